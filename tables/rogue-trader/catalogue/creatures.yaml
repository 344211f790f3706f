format: 1

catalogue:
  creature:
    ambull:
      name: Ambull
      source: Alien creatures
      summary: A barrel-chested, ape-like tunneller from the hot rock deserts, which lives in family warrens and eats anything.
      profile: {M: 6, WS: 5, BS: 0, S: 5, T: 5, W: 3, I: 5, A: 3, Ld: 8, Int: 4, Cl: 8, WP: 8}
      habitat: desert
      home: Luther McIntyre IX
      rules: [ambull-attacks, tunnels-up]
      printed_points: {basic: 78}
      tags: [species, animal, burrowing]
    bouncer:
      name: Bouncer
      source: Alien creatures
      summary: A playful, fragile red balloon, 1-2 metres across, with hidden talons. It mimics speech, and fights only if provoked.
      profile: {M: 12, WS: 3, BS: 0, S: 3, T: 1, W: 1, I: 6, A: 1, Ld: 7, Int: 4, Cl: 7, WP: 7}
      home: Chbal
      rules: [bounces]
      printed_points: {basic: 8¼}
      tags: [species, animal, planet-specific]
    sand-clam:
      name: Carnivorous sand clam
      aliases: [sandclam, carnivorous sandclam]
      source: Alien creatures
      summary: A two-metre shellfish that waits under coastal mud for footsteps.
      profile: {M: 0, WS: 6, BS: 0, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 0, Int: 0, Cl: 0, WP: 0}
      habitat: aquatic
      home: Salutation
      rules: [clam-trap, mindless-and-rooted]
      printed_points: {basic: 1}
      tags: [species, animal, planet-specific]
    small-catachan-devil:
      name: Catachan Devil (small)
      source: Alien creatures
      summary: A young, many-legged jungle hunter with a scorpion tail and stinging tentacles. It has 2 stomps.
      profile: {M: 4, WS: 3, BS: 0, S: 5, T: 5, W: 4, I: 8, A: 5, Ld: 10, Int: 2, Cl: 10, WP: 7}
      habitat: jungle
      home: Catachan
      rules: [devil-attacks]
      printed_points: {basic: 144}
      tags: [species, animal]
    medium-catachan-devil:
      name: Catachan Devil (medium)
      aliases: [catachan devil]
      source: Alien creatures
      summary: A half-grown, many-legged jungle hunter with a scorpion tail and stinging tentacles. It has 4 stomps.
      profile: {M: 5, WS: 3, BS: 0, S: 6, T: 6, W: 6, I: 8, A: 7, Ld: 10, Int: 2, Cl: 10, WP: 7}
      habitat: jungle
      home: Catachan
      rules: [devil-attacks]
      printed_points: {basic: 348}
      tags: [species, animal]
    large-catachan-devil:
      name: Catachan Devil (large)
      source: Alien creatures
      summary: Up to thirty metres of legs, sting and tentacles, with 6 stomps. Half are clawed males, listed at 747 points.
      profile: {M: 6, WS: 3, BS: 0, S: 7, T: 7, W: 8, I: 8, A: 9, Ld: 10, Int: 2, Cl: 10, WP: 7}
      habitat: jungle
      home: Catachan
      rules: [devil-attacks]
      printed_points: {basic: 600}
      tags: [species, animal]
    face-eater:
      name: Catachan Face-eater
      source: Alien creatures
      summary: It looks like a damp flannel, until it leaps on to a face to smother and digest it.
      profile: {M: 4, WS: 3, BS: 0, S: 3, T: 1, W: 1, I: 5, A: 1, Ld: 10, Int: 2, Cl: 0, WP: 0}
      habitat: jungle
      home: Catachan
      rules: [face-leap]
      printed_points: {basic: 1}
      tags: [species, animal]
    crawler-beast:
      name: Crawler
      source: Alien creatures
      summary: A squid-like burrower, driven through loose soil by a screw tail and drawn by vibration. It has one bite.
      profile: {M: 4, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 4, Int: 1, Cl: 4, WP: nothing}
      habitat: desert
      home: Luther McIntyre IX
      rules: [tunnels-up, dives-for-cover]
      printed_points: {basic: 1}
      tags: [species, animal, burrowing]
    crotalid:
      name: Crotalid
      source: Alien creatures
      summary: An outsized crocodile of warm rivers. Crowded herds of about 100 migrate through the warp, up to 10 light years.
      profile: {M: 4, WS: 3, BS: 0, S: 4, T: 5, W: 3, I: 2, A: 2, Ld: 8, Int: 2, Cl: 10, WP: 10}
      habitat: aquatic
      rules: [river-hunter]
      printed_points: {basic: 63}
      tags: [species, animal]
    cudbear:
      name: Cthellean Cudbear
      source: Alien creatures
      summary: A huge, purple, shaggy killer of cold woods and mountains, which will take on an army.
      profile: {M: 6, WS: 6, BS: 0, S: 7, T: 7, W: 3, I: 5, A: 3, Ld: 10, Int: 3, Cl: 10, WP: 10}
      habitat: cold
      home: Cthelle
      rules: [attacks-nearest]
      printed_points: {basic: 128}
      tags: [species, animal, planet-specific]
    small-dinosaur:
      name: Dinosaur (small)
      source: Alien creatures
      summary: A dim, erratic reptile up to 5 metres long. M 2D4, I D6, A D3.
      profile: {M: 5, WS: 6, BS: 0, S: 5, T: 5, W: 2, I: 3, A: 2, Ld: 9, Int: 1, Cl: 9, WP: 9}
      profile_origin: estimated
      profile_ruling: random-characteristics
      natural_save: 5
      dice: {M: 2D4, I: D6, A: D3}
      rules: [erratic-beast]
      printed_points: {basic: 34}
      tags: [species, animal]
    medium-dinosaur:
      name: Dinosaur (medium)
      aliases: [dinosaur]
      source: Alien creatures
      summary: A dim, erratic reptile up to 10 metres long. M 2D6, I D6, A D4.
      profile: {M: 7, WS: 6, BS: nothing, S: 6, T: 6, W: 3, I: 3, A: 2, Ld: 9, Int: 1, Cl: 9, WP: 9}
      profile_origin: estimated
      profile_ruling: random-characteristics
      natural_save: 5
      dice: {M: 2D6, I: D6, A: D4}
      rules: [erratic-beast]
      printed_points: {basic: 84}
      tags: [species, animal]
    large-dinosaur:
      name: Dinosaur (large)
      source: Alien creatures
      summary: A dim, erratic reptile over 10 metres long. M 2D6, I D6, A D6.
      profile: {M: 7, WS: 6, BS: 0, S: 7, T: 7, W: 4, I: 3, A: 3, Ld: 9, Int: 1, Cl: 9, WP: 9}
      profile_origin: estimated
      profile_ruling: random-characteristics
      natural_save: 5
      dice: {M: 2D6, I: D6, A: D6}
      rules: [erratic-beast]
      printed_points: {basic: 152}
      tags: [species, animal]
    ferro-beast:
      name: Ferro-beast
      source: Alien creatures
      summary: A placid, armoured ore-eater, two metres long, which smells refined metal from miles off and goes wild for it.
      profile: {M: 6, WS: 3, BS: 0, S: 4, T: 6, W: 2, I: 3, A: 2, Ld: 9, Int: 3, Cl: 9, WP: 6}
      home: Yimbo-bim
      rules: [eats-metal]
      printed_points: {basic: 34}
      tags: [species, animal, planet-specific]
    genestealer:
      name: Genestealer
      source: Alien creatures
      summary: A blue, four-armed, leech-like parasite. Its young take after their host, with a profile and psychic chance between the two (a pure one has 0%).
      profile: {M: 6, WS: 6, BS: 0, S: 5, T: 4, W: 2, I: 5, A: 2, Ld: 10, Int: 3, Cl: 10, WP: 8}
      home: Ymgarl
      rules: [implants-eggs]
      printed_points: {basic: 38}
      tags: [species, animal]
    small-giant-insect:
      name: Giant insect (small)
      aliases: [small giant insectoid]
      source: Alien creatures
      summary: A chitinous creature up to 1 metre long, which bites and gores. 10% of kinds spit, and 10% fly.
      profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8, Int: 2, Cl: 8, WP: 8}
      natural_save: 5
      rules: [hunts-together]
      printed_points: {basic: 5½}
      tags: [species, animal]
    medium-giant-insect:
      name: Giant insect (medium)
      aliases: [medium giant insectoid, giant insect, giant insectoid]
      source: Alien creatures
      summary: A chitinous creature up to 2 metres long, which bites and gores. 10% of kinds spit, and 10% fly.
      profile: {M: 5, WS: 3, BS: 3, S: 4, T: 4, W: 2, I: 3, A: 2, Ld: 8, Int: 2, Cl: 8, WP: 8}
      natural_save: 5
      rules: [hunts-together]
      printed_points: {basic: 32}
      tags: [species, animal]
    large-giant-insect:
      name: Giant insect (large)
      aliases: [large giant insectoid]
      source: Alien creatures
      summary: A chitinous creature over 2 metres long, which bites and gores. 10% of kinds spit, and 10% fly.
      profile: {M: 6, WS: 3, BS: 3, S: 5, T: 5, W: 3, I: 3, A: 3, Ld: 8, Int: 2, Cl: 8, WP: 8}
      natural_save: 5
      rules: [hunts-together]
      printed_points: {basic: 73}
      tags: [species, animal]
    small-giant-spider:
      name: Giant spider (small)
      source: Alien creatures
      summary: A solitary web-spinner with a body up to 1 metre across. Its attacks are stomps.
      profile: {M: 4, WS: 3, BS: 3, S: 5, T: 4, W: 1, I: 3, A: 1, Ld: 10, Int: 2, Cl: 10, WP: 10}
      rules: [spins-webs, rides-threads]
      printed_points: {basic: 9}
      tags: [species, animal]
    medium-giant-spider:
      name: Giant spider (medium)
      aliases: [giant spider]
      source: Alien creatures
      summary: A solitary web-spinner with a body up to 2 metres across. Its attacks are stomps.
      profile: {M: 5, WS: 3, BS: 3, S: 6, T: 5, W: 2, I: 3, A: 2, Ld: 10, Int: 2, Cl: 10, WP: 10}
      rules: [spins-webs, rides-threads]
      printed_points: {basic: 40}
      tags: [species, animal]
    large-giant-spider:
      name: Giant spider (large)
      source: Alien creatures
      summary: A solitary web-spinner with a body over 2 metres across. Its attacks are stomps.
      profile: {M: 6, WS: 3, BS: 3, S: 7, T: 6, W: 3, I: 3, A: 3, Ld: 10, Int: 2, Cl: 10, WP: 10}
      rules: [spins-webs, rides-threads]
      printed_points: {basic: 90}
      tags: [species, animal]
    grox:
      name: Grox
      source: Alien creatures
      summary: A five-metre reptile, farmed everywhere because it is delicious and eats anything. It has 2 claws, 1 stomp and a vile temper.
      profile: {M: 6, WS: 4, BS: 0, S: 5, T: 5, W: 3, I: 6, A: 3, Ld: 7, Int: 0, Cl: 7, WP: 9}
      natural_save: 5
      home: Soloman
      rules: [grox-temper]
      printed_points: {basic: 78}
      tags: [species, animal]
    gyrinx:
      name: Gyrinx
      source: Alien creatures
      summary: A large, ginger, empathic cat with one claw attack. Its Ld, Int, Cl and WP are its owner's, or 7 if it has none.
      profile: {M: 4, WS: 3, BS: 0, S: 3, T: 2, W: 1, I: 5, A: 1, Ld: 7, Int: 7, Cl: 7, WP: 7}
      rules: [empathic-bond]
      printed_points: {basic: 8¾}
      tags: [species, animal]
    riding-horse:
      name: Horse (riding)
      aliases: [horse]
      source: Alien creatures
      summary: The usual transport of frontier worlds and Orks. A rare, trained warhorse has 1 stomp attack.
      profile: {M: 8, WS: 3, BS: 0, S: 4, T: 3, W: 1, I: 3, A: 0, Ld: 2, Int: 2, Cl: 2, WP: 2}
      least_points: 5
      rules: [ridden-animal]
      printed_points: {basic: 5}
      tags: [species, animal]
    draught-horse:
      name: Horse (draught)
      source: Alien creatures
      summary: A great carthorse, which can also be ridden. One trained for war has 1 stomp attack.
      profile: {M: 8, WS: 2, BS: 0, S: 5, T: 4, W: 3, I: 2, A: 0, Ld: 2, Int: 2, Cl: 2, WP: 2}
      least_points: 5
      rules: [ridden-animal]
      printed_points: {basic: 5}
      tags: [species, animal]
    lashworm:
      name: Lashworm
      source: Alien creatures
      summary: A fist-sized crevice dweller with a saw-edged tongue five metres long.
      profile: {M: 0, WS: 3, BS: 0, S: 1, T: 3, W: 1, I: nothing, A: 1, Ld: 0, Int: 0, Cl: 0, WP: 0}
      home: Lost Hope
      rules: [lashes-out, mindless-and-rooted]
      printed_points: {basic: 1}
      tags: [species, animal]
    mimic:
      name: Mimic
      aliases: [yamnan mimic]
      source: Alien creatures
      summary: A friendly, gibbon-like shape-changer that cannot help copying whoever is near.
      profile: {M: 4, WS: 3, BS: 3, S: 2, T: 2, W: 1, I: 3, A: 1, Ld: 6, Int: 3, Cl: 6, WP: 6}
      home: Yamnan
      rules: [copies-others]
      printed_points: {basic: 1¼}
      tags: [species, animal, planet-specific]
    ptera-squirrel:
      name: Ptera-squirrel
      source: Alien creatures
      summary: A fluffy gliding pet, which every few generations turns into a blood-drinker. It never attacks its own kind.
      profile: {M: 4, WS: 4, BS: 0, S: 2, T: 2, W: 1, I: 5, A: 1, Ld: 5, Int: 3, Cl: 8, WP: 8}
      rules: [squirrel-flight, attacks-nearest]
      printed_points: {basic: 2¼}
      tags: [species, animal, flying]
    razorwing:
      name: Razorwing
      source: Alien creatures
      summary: A carnivorous bird with saw-edged wings. A flock acts as a unit, and never attacks its own kind.
      profile: {M: 2, WS: 5, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 6, Int: 2, Cl: 7, WP: 7}
      rules: [razorwing-flight, attacks-nearest]
      printed_points: {basic: 3½}
      tags: [species, animal, flying]
    rippy-fish:
      name: Rippy-fish
      source: Alien creatures
      summary: A fearless little flesh-eater of salt or fresh water, in shoals of hundreds.
      profile: {M: 4, WS: 3, BS: 0, S: 3, T: 1, W: 1, I: 3, A: 1, Ld: 10, Int: 2, Cl: 10, WP: 10}
      habitat: aquatic
      home: Lost Hope
      rules: [shoals]
      printed_points: {basic: 2¼}
      tags: [species, animal]
    swarm:
      name: Swarm
      source: Alien creatures
      summary: Ten models on one 50mm base, each standing for 100 to 1,000 insects, rodents, birds or fish.
      profile: {M: 3, WS: 3, BS: 0, S: 1, T: 1, W: 10, I: 1, A: 10, Ld: 10, Int: 2, Cl: 10, WP: 10}
      profile_origin: corrected
      profile_ruling: swarm-profile
      rules: [swarms-over]
      printed_points: {basic: 120}
      tags: [species, animal]
    sunworm:
      name: Sunworm
      source: Alien creatures
      summary: A fat, blind maggot that stores sunlight, lies under rocks, and shocks whatever comes too close.
      profile: {M: 1, WS: 3, BS: 0, S: 4, T: 4, W: 3, I: 6, A: nothing, Ld: 4, Int: 4, Cl: 4, WP: 4}
      habitat: desert
      home: Luther McIntyre
      rules: [electric-shock]
      printed_points: {basic: 66}
      tags: [species, animal]

  rule:
    ambull-attacks:
      name: Claws and heat sight
      summary: Attacks with 2 claws and 1 bite. Has infra-vision at any range.
    tunnels-up:
      name: Tunnels
      summary: May enter anywhere on the table, D6-1" from its chosen prey. At 0" it comes up underneath and attacks at once.
    dives-for-cover:
      name: Dives for cover
      summary: When pushed back it burrows, and does nothing for 1 turn.
    bounces:
      name: Bounces
      summary: Leaps up to 12", as high as a second storey. It lands on its victim, fights one round with a stomp, and bounces off.
    clam-trap:
      name: Snaps shut
      summary: Attacks a model crossing its sands on a 5 or 6. A hit traps the victim, who is attacked once a turn until one of them dies. Any weapon may be used on it.
    mindless-and-rooted:
      name: Mindless and immobile
      summary: Ignores psychology, and is never pushed back or routed.
    devil-attacks:
      name: Sting and tentacles
      summary: Has 1 tail attack (D6 damage to the living, otherwise 1), 1 tentacle (D4) and 1 bite (1). The rest are stomps (1).
    devil-claws:
      name: Clawed male
      summary: Has 2 more attacks, with claws that do D4 damage.
      effects: {add: {A: 2}}
    fiddler-claws:
      name: Fiddler
      summary: Has 2 more attacks, with claws that do D6 damage.
      effects: {add: {A: 2}}
    face-leap:
      name: Leaps at faces
      summary: On a 4+ it leaps 8" at a passing model, who cannot run; it has no reserve move. After one hit it clings and hits every turn, and the victim can only claw at it (improvised attacks; weapons hurt both). A closed helmet is proof.
    river-hunter:
      name: River hunter
      summary: Attacks with 2 bites, and seldom goes far from the water.
    attacks-nearest:
      name: Attacks the nearest
      summary: Always makes for the closest target.
    erratic-beast:
      name: Erratic
      summary: Roll M before each move, with no reserve move or charge bonus. Roll I and A for each round of combat. It stomps, so fights all round.
    eats-metal:
      name: Eats metal
      summary: Makes for the nearest equipment, vehicle or building. Each turn it ruins an item that it touches on a 4+, besides its stomps. Three successes make a man-sized hole.
    implants-eggs:
      name: Implants eggs
      summary: A hit may plant an egg in place of damage. It hatches on a 6 in any later turn, killing the host. The young can breed after eating three man-sized victims, at a turn each.
    hunts-together:
      name: Hunts in packs
      summary: Goes for the closest target with its fellows, or wanders at random if none is within charge reach.
    insect-spit:
      name: Spits venom
      summary: Has a missile attack with a range of 6", at its own S.
    insect-flight:
      name: Flies
      summary: Speed 6" to 24", acc/dec 6", turn radius ratio 1.
      effects: {flying: true}
    spins-webs:
      name: Spins webs
      summary: Attacks a model in its territory on a 4+. Anyone entering a web sticks on a 6, needs a 6 to get free, and is attacked by one spider next turn. A flamer or plasma hit burns the web.
    rides-threads:
      name: Rides a thread
      summary: Glides from a height to a point within 12". On a 4+ it lands D6" off, in a random direction.
    grox-temper:
      name: Mean and stupid
      summary: Charges the nearest creature within 12" (another Grox only if nothing else is in sight), or else wanders. It stands idle for the turn on a 6, or on a 2+ if sedated, wired or lobotomised.
    empathic-bond:
      name: Empathic bond
      summary: An owner within 6" has +1 to hit and +1 I. A psyker's telepathy with it is free, and within 2" he can store or draw up to 5 psi-points. It guards his body for D6 turns.
    ridden-animal:
      name: Mount
      summary: Uses its rider's psychology. Shots pick horse or rider at short range, and hit either at random at long. The rider shoots only at short range, at -1. Each extra rider costs a riding horse half its move and a draught horse a quarter; harness halves it.
    lashes-out:
      name: Lashes out
      summary: D6-3 attack each model within 2" of their lair. They strike first, can be struck only if they miss, and then hide for hours.
    copies-others:
      name: Copies others
      summary: Takes the shape, move and number of attacks of a creature within 6", but no special powers, and reverts with none in 12". It steals kit, and takes the weapon of anyone it pushes back, but never starts a fight.
    squirrel-flight:
      name: Flies
      summary: Speed 6" to 18", acc/dec 6", turn radius ratio 1.
    razorwing-flight:
      name: Flies
      summary: Speed 6" to 24", acc/dec 6", turn radius ratio 1.
    shoals:
      name: Shoals
      summary: D6 fish attack each model in their water every turn, and cannot be driven back or routed. After a frag or crack grenade they attack only on a 4+.
    swarms-over:
      name: Swarms
      summary: Has 1 W and 1 stomp for each model left on the base. Moves D6" at random through any troops or scenery, attacking all it touches. Ignores psychology, and is never pushed back or routed.
    electric-shock:
      name: Electric shock
      summary: Has 1 attack for each 30cm of its length, which is D6 x 30cm. It never retreats or follows up.

rulings:
  random-characteristics:
    title: Characteristics that are dice
    book: A dinosaur's M, I and A are rolled afresh in play, and the points formula needs a figure.
    ruling: A dinosaur's profile shows the average M, I and A, rounded down. Roll them in play as usual.
    why: One lucky roll should not change what the beast costs.
  swarm-profile:
    title: The swarm's profile
    book: The row has eleven cells for twelve characteristics, and dashes for W and A.
    ruling: A swarm's M is D6, shown as 3. Its W and A are 10, for a base of ten models.
    why: The text gives a swarm a D6" move and a wound and an attack for each model, and the points list prices ten.
