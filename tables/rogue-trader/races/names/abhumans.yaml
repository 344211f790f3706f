format: 1

recipes:
  beastman-name: "{@beastman-given-names} {@beastman-bynames}"
  halfling-name: "{@halfling-given-names} {@halfling-family-names}"
  ogryn-name: "{@ogryn-bynames} {@ogryn-given-names}"
  squat-name: "{@squat-given-names} {@squat-family-names}"

tables:
  beastman-given-names:
    title: Beastman given names
    source: Warpdice
    rows: [Ark, Baal, Barg, Bhor, Brakk, Bray, Bruhn, Darg, Dhur, Drugh, Garn, Ghar, Ghorm, Gnash, Gorr, Grah, Grall,
           Gruff, Harg, Haur, Horg, Hrun, Karn, Khal, Khur, Korr, Kraal, Kurg, Marg, Mhor, Morg, Murr, Narr, Orn, Oxx,
           Raag, Rakh, Rauk, Rhun, Rorg, Skarn, Sorr, Tarr, Thog, Thurn, Torg, Ukh, Ull, Urr, Vargh, Vhor, Vrak, Warr,
           Wurm, Yarr, Zhur]

  beastman-bynames:
    title: Beastman bynames
    source: Warpdice
    rows: [Ashmane, Blackhorn, Bloodmuzzle, Bonegnawer, Bramblehide, Brasshoof, Bristleback, Brokenhorn, Bullneck,
           Burrcoat, Cloven, Crookhorn, Curlhorn, Dunhide, Dustmane, Fellhoof, Flinthoof, Foamjaw, Goreson,
           Greymuzzle, Halfear, Hardskull, Highhorn, Ironbrow, Longtooth, Loudbray, Mudhoof, Nosering, Oathkept,
           Onehorn, Penitent, Piebald, Quickhoof, Ramshead, Redeye, Redmane, Ropetail, Roughpelt, Scarflank, Shaggy,
           Sharphorn, Snaggle, Splithoof, Stamper, Stonebrow, Tanglebeard, Thickhide, Thornpelt, Threehorn, Trampler,
           Twisthorn, Whiteblaze, Wildeye, Yellowfang]

  halfling-given-names:
    title: Halfling given names
    source: Warpdice
    rows: [Alby, Barney, Bertie, Bess, Bodo, Bramble, Bunty, Clover, Cob, Corky, Daisy, Dibs, Dilly, Dob, Dot, Eppie,
           Fennel, Fitch, Flick, Gilly, Gus, Hazel, Hob, Hetty, Ivy, Jem, Jolly, Kip, Lob, Lottie, Mab, Midge, Milo,
           Mungo, Nan, Ned, Nib, Odo, Olive, Peg, Perkin, Pip, Poppy, Posy, Rolo, Rue, Sorrel, Tansy, Tib, Toby, Tuck,
           Wat, Wilf, Winnie]

  halfling-family-names:
    title: Halfling family names
    source: Warpdice
    rows: [Applejack, Barleycorn, Batterby, Berrywick, Brewster, Broadbean, Buttercup, Candlewick, Cheesewright,
           Cobnut, Crumble, Crustworthy, Damson, Deadeye, Dumpling, Fairweather, Figgis, Fullpot, Gammon, Goodbarrel,
           Gooseberry, Greenhedge, Hamhock, Hayrick, Honeydew, Hopwood, Keenshot, Kettleby, Ladle, Lightfinger,
           Longlunch, Maltby, Marrowfat, Mutton, Nettlebed, Oatcake, Parsnip, Pickle, Piecrust, Plumtree, Pottle,
           Quince, Rasher, Rushlight, Saffron, Sixmeals, Smallbeer, Suet, Thimble, Treacle, Turnspit, Twopenny,
           Whortle, Yeastman]

  ogryn-given-names:
    title: Ogryn given names
    source: Warpdice
    rows: [Bash, Blod, Bolg, Bonk, Borg, Bront, Bruk, Bulk, Chug, Clod, Clonk, Crump, Dob, Dolt, Donk, Drub, Dug,
           Dunk, Flub, Glob, Gonk, Grob, Grog, Gronk, Grum, Grunt, Gub, Hogg, Hulk, Hunk, Jub, Klod, Krug, Lob, Lug,
           Lump, Lunk, Mogg, Mung, Munt, Nog, Nork, Oaf, Ogg, Plod, Pug, Rumble, Slab, Slog, Stodge, Thud, Thump,
           Trog, Tub, Ugg, Wodge]

  ogryn-bynames:
    title: Ogryn bynames
    source: Warpdice
    rows: [Bald, Barrel, Big, Bigger, Boulder, Brave, Brick, Broad, Bumpy, Careful, Cheery, Clever, Clumsy, Dozy,
           Gentle, Glum, Good, Great, Grinning, Growly, Grumpy, Hairy, Handsome, Happy, Hard, Heavy, Honest, Huge,
           Hungry, Iron, Little, Lofty, Long, Loud, Loyal, Lucky, Mighty, Muddy, Old, One-Tooth, Proud, Quiet, Red,
           Rusty, Scabby, Sleepy, Slow, Smelly, Steady, Stone, Thirsty, Tiny, Toothy, Wide, Young]

  squat-given-names:
    title: Squat given names
    source: Warpdice
    rows: [Agna, Arnulf, Baldrek, Bodil, Borri, Brokk, Brynja, Dagmar, Dorn, Drommi, Durgan, Egil, Eitri, Embla,
           Finnur, Frida, Garrod, Geir, Gorm, Grimma, Gudrun, Gunnar, Haki, Haldor, Helga, Hroth, Ingvar, Ivaldi,
           Jorma, Kari, Ketil, Knut, Kragi, Leif, Lodin, Magni, Modi, Njal, Norri, Odd, Orm, Ragna, Rolf, Runa,
           Sigrid, Skalli, Snorri, Steinar, Thora, Torvi, Ulf, Unna, Vidar, Yngvi]

  squat-family-names:
    title: Squat family names
    source: Warpdice
    rows: [Anvilhand, Axlegrease, Bedrock, Blackseam, Boltwright, Brassbeard, Cinderbrow, Coalheart, Cogturner,
           Copperlode, Crucible, Deepshaft, Drillmaster, Emberforge, Firedamp, Flintlock, Gantry, Gearhart, Granite,
           Greyslag, Grudgekeeper, Hammerfall, Hardrivet, Hearthward, Holdfast, Ingot, Ironvein, Kilnborn, Leadfoot,
           Lodeseeker, Longwinch, Millstone, Nickelseam, Oathstone, Orebreaker, Pickhaft, Pigiron, Pitprop, Quarryman,
           Quenchblade, Redforge, Rockjaw, Shalefoot, Slatebeard, Smelter, Sootbeard, Steelgirth, Stoutheart,
           Tinbeard, Tongs, Truegauge, Tungsten, Underhill, Zincbeard]
