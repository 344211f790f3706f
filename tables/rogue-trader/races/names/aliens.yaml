format: 1

recipes:
  eldar-name: "{@eldar-name-starts}{@eldar-name-ends}"
  eldar-mercenary-name: {make: eldar-name}
  eldar-pirate-name: {make: eldar-name}
  gretchin-name: "{@gretchin-name-starts}{@gretchin-name-ends}"
  slann-name: "{@slann-name-starts}{@slann-name-ends}"
  jokaero-name: "{@jokaero-name-starts}-{@jokaero-name-ends}"
  tyranid-name: "{@tyranid-name-starts}{@tyranid-name-ends}"
  zoat-name: "{@zoat-name-starts}{@zoat-name-ends}"

tables:
  eldar-name-starts:
    title: Eldar names, first half
    source: Warpdice
    rows: [Ael, Aer, Aith, Al, Amar, An, Ar, Ath, Bel, Cael, Caer, Cal, Cel, Cir, Dael, Dar, Eil, El, Elar, Er, Esh,
           Fael, Far, Fir, Gal, Gil, Hael, Hir, Iar, Id, Il, Ith, Iy, Kael, Kar, Kel, Lael, Lath, Lir, Mael, Mir, Myr,
           Nael, Nim, Nuad, Or, Quel, Rael, Rhi, Sael, Sar, Sil, Syl, Tael, Thal, Thir, Ul, Vael, Var, Yl, Yr, Ys]

  eldar-name-ends:
    title: Eldar names, second half
    source: Warpdice
    rows: ["adan", "adriel", "aeth", "ain", "alath", "amon", "andor", "andra", "anel", "anis", "aran", "areth", "aril",
           "asha", "athon", "avel", "edhel", "eith", "elan", "emar", "endil", "enna", "erion", "essa", "ethil", "evar",
           "iach", "ian", "iath", "idan", "iel", "ienne", "ilas", "imar", "indra", "ion", "ira", "irion", "isar",
           "ithar", "oc", "odel", "olas", "omir", "onath", "ora", "oreth", "orian", "osh", "uan", "uil", "ulas", "umel",
           "unir", "urien", "uviel", "yl", "yne", "yra", "yth"]

  eldar-band-starts:
    title: Eldar squad names, first half
    source: Warpdice
    rows: [Amber, Ashen, Azure, Bitter, Crimson, Crystal, Distant, Dusk, Ebon, Fading, Gilded, Hollow, Ivory, Jade,
           Laughing, Midnight, Moonlit, Opal, Pale, Sable, Scarlet, Silent, Silver, Starless, Veiled, Wandering,
           Weeping, Winter]

  eldar-band-ends:
    title: Eldar squad names, second half
    source: Warpdice
    rows: [Blades, Comets, Crescents, Dancers, Echoes, Embers, Exiles, Falcons, Flames, Harriers, Heralds, Lances,
           Masks, Mirrors, Petals, Ravens, Serpents, Shadows, Shards, Spears, Suns, Talons, Tears, Thorns, Tides,
           Vipers, Whispers, Winds]

  gretchin-name-starts:
    title: Gretchin names, first half
    source: Warpdice
    rows: [Bib, Blit, Bog, Crik, Dib, Drib, Fid, Fiz, Flib, Gib, Gig, Git, Gliz, Gnat, Gob, Grib, Grik, Grub, Ick,
           Itch, Jab, Jik, Kib, Klik, Krit, Lik, Mig, Mik, Miz, Nab, Nib, Nit, Niz, Pik, Pim, Pox, Rat, Rik, Runt,
           Scab, Sik, Skab, Skit, Skiv, Skrag, Slink, Snag, Sneek, Snib, Snit, Sniv, Snot, Spit, Squig, Stik, Tik,
           Twit, Weez, Wik, Yip, Zib, Zit]

  gretchin-name-ends:
    title: Gretchin names, second half
    source: Warpdice
    rows: ["bag", "bit", "biter", "blat", "bob", "bug", "chit", "dreg", "drip", "eye", "fingers", "flik", "gab", "gik",
           "gob", "grab", "grin", "grot", "grub", "gut", "kin", "leg", "lig", "lik", "lugs", "mite", "muk", "nab",
           "nak", "nik", "nose", "pik", "pinch", "poke", "rag", "rat", "rot", "runt", "scrap", "shank", "shiv", "skab",
           "skit", "slip", "snag", "snik", "snitch", "snout", "spit", "sprat", "squeak", "stab", "stik", "tail", "tik",
           "toof", "twitch", "wart", "weed", "whine", "wort", "zit"]

  gretchin-mobs:
    title: Gretchin squad names
    source: Warpdice
    rows: ["grots", "runts", "sneaks", "skulkers", "scavengers", "ankle-biters", "pilferers", "rabble", "gitz",
           "scrappers"]

  slann-name-starts:
    title: Slann names, first half
    source: Warpdice
    rows: [Aca, Ahu, Ama, Ato, Axa, Cal, Chal, Chi, Chima, Cipa, Coa, Cua, Cuez, Eca, Ehe, Hua, Hue, Hui, Itz, Ixa,
           Izta, Maca, Mal, Maz, Meta, Mix, Moc, Nahu, Neza, Oce, Olli, Oma, Opo, Pan, Pata, Poca, Qua, Que, Quia,
           Tec, Teno, Teo, Tepe, Tez, Tiza, Tla, Tlalo, Toch, Tona, Tzi, Uxa, Xal, Xica, Xil, Xiu, Xo, Yao, Yolo,
           Zaca, Zol]

  slann-name-ends:
    title: Slann names, second half
    source: Warpdice
    rows: ["bal", "cal", "can", "catl", "chac", "chel", "chil", "coatl", "cotl", "cuan", "huac", "hual", "huan", "itl",
           "ixa", "kan", "lan", "lin", "lipan", "lotl", "mac", "man", "matl", "mec", "mitl", "moc", "nac", "nal",
           "noch", "pac", "pan", "patl", "pec", "pilli", "poc", "qual", "quetl", "tac", "tal", "tec", "tepec", "tl",
           "tlan", "tli", "toc", "topan", "tzal", "tzin", "uac", "ulco", "xal", "xin", "xoc", "xotl", "yac", "yatl",
           "yotl", "zal", "zoma", "zuc"]

  slann-totem-starts:
    title: Slann warband names, first half
    source: Warpdice
    rows: [Ancient, Basking, Burning, Coiled, Dreaming, Drowned, Emerald, Feathered, Fifth, Golden, Hidden, Jade,
           Obsidian, Patient, Rising, Sleeping, Smoking, Spotted, Turquoise, Unblinking]

  slann-totem-ends:
    title: Slann warband names, second half
    source: Warpdice
    rows: [Caiman, Comet, Condor, Dragonfly, Eclipse, Gate, Heron, Jaguar, Lily, Mirror, Moon, Newt, Pool, Pyramid,
           Rain, Reed, Serpent, Star, Sun, Turtle]

  jokaero-name-starts:
    title: Jokaero names, first half
    source: Warpdice
    rows: [Aba, Ako, Baa, Bibi, Bolo, Buu, Chee, Choo, Dado, Doo, Duma, Eek, Eko, Fuu, Gaa, Gibo, Goo, Haa, Hoo, Huba,
           Ika, Ipo, Jaa, Jiji, Joko, Juu, Kaa, Kiki, Koo, Kuba, Lala, Loo, Maa, Mobo, Muu, Naa, Noko, Nuu, Obo, Oja,
           Ook, Paa, Pogo, Puu, Raa, Roko, Ruu, Soo, Taa, Tiko, Tuu, Ubu, Uka, Waa, Woo, Yaa, Yoko, Zaa, Zuu]

  jokaero-name-ends:
    title: Jokaero names, second half
    source: Warpdice
    rows: [Bek, Bip, Bok, Buzz, Chak, Chik, Clank, Click, Clink, Dak, Ding, Dit, Fip, Fizz, Gak, Gik, Hek, Hum, Jink,
           Jot, Kek, Kink, Klak, Klik, Lek, Lok, Mek, Mip, Nak, Nik, Nok, Pek, Ping, Pip, Plink, Pop, Rak, Rik, Snap,
           Snik, Sprok, Tak, Tap, Tek, Tik, Tink, Tok, Twang, Tweek, Vik, Vip, Wek, Whirr, Wik, Yek, Yip, Zap, Zing,
           Zip, Zok]

  tyranid-name-starts:
    title: Tyranid names, first half
    source: Warpdice
    rows: [Akh, Azz, Chak, Chir, Chth, Drax, Dzi, Ghar, Gniz, Hak, Hiss, Hrak, Ich, Ikth, Ix, Izz, Kaz, Kha, Khri,
           Kith, Klax, Kriss, Kyr, Nax, Nyk, Okh, Phag, Qir, Rax, Rhiz, Rikt, Sar, Scy, Sekh, Shas, Shri, Sik, Skar,
           Skith, Slyth, Ssa, Syth, Tch, Thax, Thri, Tik, Trax, Tsi, Tyx, Urx, Vex, Vor, Vrax, Xak, Xer, Xith, Yx,
           Zar, Zik, Zyth]

  tyranid-name-ends:
    title: Tyranid names, second half
    source: Warpdice
    rows: ["aal", "ach", "akis", "akt", "arax", "ass", "ath", "ax", "azz", "ech", "eel", "ekh", "eks", "ekt", "erix",
           "esh", "eth", "ex", "ich", "iid", "ikk", "ilax", "ion", "irr", "isk", "iss", "ith", "ix", "izz", "och",
           "okt", "olix", "orax", "orr", "osk", "oss", "oth", "ox", "ozz", "uch", "ukk", "ulax", "urr", "usk", "uss",
           "uth", "ux", "ych", "yd", "ygax", "ykk", "yll", "yr", "yss", "yth", "yx", "yzz"]

  tyranid-hives:
    title: Tyranid hive names
    source: Warpdice
    rows: [Abyss, Basilisk, Blight, Canker, Charybdis, Chimera, Cockatrice, Echidna, Famine, Grendel, Harpy, Lamia,
           Lamprey, Locust, Maelstrom, Manticore, Maw, Mantis, Nidhogg, Python, Remora, Scylla, Sphinx, Typhon, Umbra,
           Wyrm]

  zoat-name-starts:
    title: Zoat names, first half
    source: Warpdice
    rows: [Aum, Bar, Bhal, Bor, Brom, Dhar, Dol, Dom, Dor, Drum, Gaur, Ghol, Gol, Gom, Gor, Hal, Haum, Hol, Hor, Hrum,
           Jor, Kaum, Khol, Kol, Kor, Lom, Lor, Mal, Maur, Mol, Mor, Naum, Nol, Nor, Oht, Olm, Om, Orm, Raum, Rhom,
           Rol, Rum, Saur, Sol, Taum, Thol, Thor, Tol, Tor, Ulm, Um, Ur, Vaum, Vol, Vor, Wol, Zhor, Zol, Zom, Zor]

  zoat-name-ends:
    title: Zoat names, second half
    source: Warpdice
    rows: ["aba", "adon", "aga", "ahl", "akar", "amon", "andu", "arak", "aroth", "ath", "auk", "aun", "edon", "egar",
           "emnu", "enok", "erun", "oa", "obar", "odan", "odor", "oga", "ohl", "okar", "olun", "omar", "omo", "ondu",
           "onk", "orak", "oram", "oth", "ova", "ozar", "uba", "udan", "udor", "uga", "uhl", "ukar", "ulon", "umar",
           "umo", "undo", "urak", "uram", "uron", "uth", "uva", "uzar", "yon", "yrun"]
