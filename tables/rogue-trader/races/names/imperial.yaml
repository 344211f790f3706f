format: 1

recipes:
  human-name: "{@human-given-names} {@human-family-names}"
  army-name: {make: human-name}
  marine-name: "{@marine-given-names} {@marine-family-names}"

tables:
  human-given-names:
    title: Human given names
    source: Warpdice
    rows: [Abel, Ada, Aldo, Anka, Ansel, Arno, Asha, Bastian, Berit, Bram, Calla, Casimir, Cato, Corin, Dagny, Dario,
           Davit, Dessa, Edda, Elric, Emeric, Esme, Ezra, Falk, Farah, Fenna, Gaspar, Gerda, Gideon, Hale, Hanne,
           Hideo, Idris, Ilse, Imre, Ines, Ivo, Jago, Jorun, Joss, Kasper, Katya, Kofi, Lazlo, Leda, Lorne, Lucan,
           Mabry, Marek, Mira, Nadir, Nessa, Niko, Odile, Orrin, Oskar, Petra, Piet, Quill, Rafe, Renata, Rurik,
           Sabine, Sanjay, Silas, Sunniva, Tamsin, Teodor, Tycho, Ulla, Uri, Vera, Viggo, Wren, Xanthe, Yara, Yusuf,
           Zara, Zeno, Zoltan]

  human-family-names:
    title: Human family names
    source: Warpdice
    rows: [Achterberg, Adeyo, Arkwright, Ashgrove, Balk, Barrow, Bellamar, Brandt, Brask, Calloway, Carrow, Corvane,
           Crake, Dace, Danko, Delacourt, Drummel, Eckhart, Elsinger, Fallow, Farrant, Fenwick, Garrick, Gault, Grell,
           Hadrik, Halloran, Harkness, Holt, Ibarra, Ilyan, Jarvik, Jessop, Kade, Kessler, Kovak, Krell, Lanyard,
           Larkspur, Lomax, Maddox, Marchetti, Merrow, Mordaunt, Nakamar, Navarre, Noakes, Okoro, Orlov, Ostrander,
           Pallis, Pike, Prewitt, Quarrie, Radek, Rask, Rourke, Sallow, Sarkis, Skerry, Stroud, Tallis, Tarn, Thorne,
           Trask, Ulver, Underhay, Valk, Vance, Varga, Voss, Wardle, Weyland, Wick, Xavan, Yarrow, Yelland, Zabel,
           Zane, Zoric]

  marine-given-names:
    title: Space Marine given names
    source: Warpdice
    rows: [Aetius, Alaric, Ambrus, Anselm, Arcadius, Aurel, Balthus, Barachel, Benedar, Brennus, Caius, Cassian,
           Castor, Corvin, Cyprian, Damaris, Darius, Decimus, Drusus, Eldric, Emmeran, Evander, Fabian, Faustus,
           Gaius, Galen, Gratian, Hadrian, Hektor, Horatio, Ignace, Isidor, Jovian, Justus, Kyrill, Laertes, Leontes,
           Lucius, Macer, Malachi, Marius, Maxen, Nestor, Nikanor, Octavan, Orestes, Osric, Phocas, Priam, Quintus,
           Raphen, Remus, Sabinus, Severin, Sigmund, Tancred, Thaddeus, Tiber, Ulric, Urban, Valerian, Varro, Vitus,
           Xanthus, Zadok, Zephon]

  marine-family-names:
    title: Space Marine second names
    source: Warpdice
    rows: [Acastus, Aquilon, Ardent, Argyre, Bellator, Boreal, Brontes, Caldera, Carnifer, Castellan, Corda, Cruor,
           Dolan, Draconis, Durant, Elgast, Errant, Falco, Ferrox, Fidelis, Fulmen, Galba, Gravis, Grimwald, Halcyon,
           Hastur, Helion, Ictus, Invar, Ironside, Jurgen, Kastor, Kordane, Lupan, Lycaon, Malleon, Marcellin,
           Mortain, Nerva, Noctis, Obris, Orcan, Pallador, Pyrrhan, Quillon, Rhadam, Rubicar, Sarpedes, Scaevo,
           Solenne, Stavros, Talos, Tempestan, Torvald, Umbrec, Ursan, Valcor, Vanth, Vigil, Volkan, Wulfgar, Xiphos,
           Yorvath, Zeloth]

  army-numbers:
    title: Army regiment numbers
    source: Warpdice
    rows: [1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th, 13th, 14th, 15th, 16th, 17th, 18th, 19th,
           20th, 21st, 22nd, 23rd, 24th, 27th, 31st, 33rd, 38th, 42nd, 45th, 49th, 51st, 56th, 63rd, 67th, 72nd, 79th,
           84th, 88th, 91st]

  army-home-worlds:
    title: Army home worlds
    source: Warpdice
    rows: [Ashfall, Bastion, Brannock, Caldris, Cinder, Corvax, Dunmarrow, Ebron, Ferrum, Gallowglass, Grendor,
           Halberd, Hesper, Ironmere, Jericor, Karst, Lachesis, Lodestar, Marrow, Meridian, Nadir, Orpheon, Ossuar,
           Pallas, Quorn, Rimward, Saltreach, Scoria, Tantalus, Thule, Umber, Vesper, Vorn, Wyvern, Xerxa, Zenith]
