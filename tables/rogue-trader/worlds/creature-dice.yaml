# The dice that creatures and plants throw during a game.
format: 1

tables:
  astral-hound-manifestation:
    title: Astral Hounds break through
    source: Warp creatures, Astral Hound
    about: Roll each turn until the score beats the psyker's WP.
    roll: 2d6
    rows:
      2-12: {label: Beats any lower WP, value: 'If the psyker''s WP is under {score}, a pack of {D6} appears within {D6+4}" of him'}

  astral-hound-hop:
    title: Astral Hound's warp hop
    source: Warp creatures, Astral Hound
    roll: d6
    rows:
      1-2: Lands on target
      3-6: {label: Lands D6-2" off, value: "Lands {score - 2}\" off, towards {D12} o'clock"}

  spectre-possession:
    title: Astral Spectre's possession
    source: Warp creatures, Astral Spectre
    roll: 2d6
    rows:
      2-12: {label: Beats any lower WP, value: "Possesses a victim whose WP is under {score}, and drains {D6} WP or psi-points on the first day"}

  spectre-survival:
    title: Astral Spectre without a body
    source: Warp creatures, Astral Spectre
    roll: d6
    rows: {1-5: Lingers, 6: Perishes}

  enslaving:
    title: Enslaving
    source: Warp creatures, Enslavers
    roll: 2d6
    rows:
      2-12: {label: Beats any lower WP, value: "Enslaves a victim whose WP is under {score}"}

  enslaver-gate-creation:
    title: Making an Enslaver gate
    source: Warp creatures, Enslavers
    roll: d6
    rows: {1-5: The psyker holds out, 6: The psyker becomes a gate}

  enslaver-gate-passage:
    title: Passage through an Enslaver gate
    source: Warp creatures, Enslavers
    roll: d6
    rows: {1-3: Nothing comes, 4-6: Three Enslavers come through}

  psychneuein-infection:
    title: Psychneuein infection
    source: Warp creatures, Psychneuein
    about: For a psyker within 50" of an adult female.
    roll: d6
    rows:
      1-5: Not infected
      6: {label: Infected, value: "Infected with a clutch of {D6}, which can breed after {plural(D6, 'day')} as adults"}

  vampire-drain:
    title: Vampire's drain
    source: Warp creatures, Vampires
    origin: reconstructed
    ruling: vampire-dice
    roll: 2d6
    rows:
      2-12: {label: Beats any lower WP, value: "Drains up to {D6} from a victim whose WP is under {score}; he needs {plural(D10, 'day')} of rest before any WP returns"}

  vampire-shape-change:
    title: Vampire's change of shape
    source: Warp creatures, Vampires
    roll: d6
    rows:
      1-6: {label: Takes D6 turns, value: "Takes {plural(score, 'turn')}"}

  warp-entity-influence:
    title: Warp entity's influence
    source: Warp creatures, Warp Entities
    roll: 2d6
    rows:
      2-12: {label: Beats any lower WP, value: "Wins over a victim whose WP is under {score}"}

  sand-clam-attack:
    title: Crossing a sand clam bed
    source: Alien creatures, Carnivorous Sand Clam
    roll: d6
    rows: {1-4: Nothing stirs, 5-6: A clam attacks}

  face-eater-attack:
    title: Passing a Face-eater
    source: Alien creatures, Catachan Face-Eater
    roll: d6
    rows: {1-3: Nothing stirs, 4-6: It leaps}

  crawler-emergence:
    title: Where a Crawler or Ambull emerges
    source: Alien creatures, Crawlers
    roll: d6
    rows:
      1: "Directly underneath its prey, attacking at once"
      2-6: {label: D6-1" from its prey, value: "{score - 1}\" from its prey, towards {D12} o'clock"}

  dinosaur-turn:
    title: A dinosaur's move, initiative and attacks
    source: Alien creatures, Dinosaurs
    about: The die is its initiative. Roll afresh for each move and each round of combat.
    roll: d6
    columns:
      small: {1-6: {label: "M 2D4, I D6, A D3", value: "M {2D4}, I {score}, A {D3}"}}
      medium: {1-6: {label: "M 2D6, I D6, A D4", value: "M {2D6}, I {score}, A {D4}"}}
      large: {1-6: {label: "M 2D6, I D6, A D6", value: "M {2D6}, I {score}, A {D6}"}}

  ferro-beast-feeding:
    title: Ferro-beast feeding
    source: Alien creatures, Ferro-Beast
    roll: d6
    rows: {1-3: The item survives, 4-6: The item is ruined}

  genestealer-hatching:
    title: Genestealer egg
    source: Alien creatures, Genestealer
    roll: d6
    rows: {1-5: Not yet, 6: "It hatches, and the host dies"}

  spider-ambush:
    title: Entering a giant spider's territory
    source: Alien creatures, Giant Spiders
    roll: d6
    rows: {1-3: Nothing stirs, 4-6: A spider attacks}

  spider-web:
    title: Giant spider's web
    source: Alien creatures, Giant Spiders
    roll: d6
    columns:
      entering: {1-5: Passes through, 6: Stuck}
      escaping: {1-5: Still stuck, 6: Breaks free}

  spider-glide:
    title: Giant spider's glide
    source: Alien creatures, Giant Spiders
    roll: d6
    rows:
      1-3: Lands on target
      4-6: {label: Lands D6" off, value: "Lands {D6}\" off, towards {D12} o'clock"}

  grox-behaviour:
    title: Grox behaviour
    source: Alien creatures, Grox
    about: Lobotomised and wired Grox count as sedated.
    roll: d6
    columns:
      wild:
        1-5: {label: Charges or wanders, value: "Goes for the nearest creature within 12\", or else wanders towards {D12} o'clock"}
        6: Stands and glares
      sedated:
        1: {label: Charges or wanders, value: "Goes for the nearest creature within 12\", or else wanders towards {D12} o'clock"}
        2-6: Stands and glares

  gyrinx-bonding:
    title: Befriending a Gyrinx
    source: Alien creatures, Gyrinx
    roll: 2d6
    rows:
      2-12: {label: Suits an equal or higher Cl, value: "Takes to anyone with a Cl of {score} or more, and bonds fully in {plural(D6, 'week')}"}

  lashworm-attacks:
    title: Lashworm attacks
    source: Alien creatures, Lashworms
    about: For each model within 2" of a hiding place.
    roll: d6
    rows: {1-3: None attack, 4: One attacks, 5: Two attack, 6: Three attack}

  rippy-fish-attacks:
    title: Rippy-fish attacks
    source: Alien creatures, Rippy-Fish
    about: For each model in the water, every turn.
    roll: d6
    columns:
      undisturbed: {1-6: {label: Attacked by D6 fish, value: "Attacked by {score} fish"}}
      grenaded: {1-3: Left alone, 4-6: {label: Attacked by D6 fish, value: "Attacked by {D6} fish"}}

  swarm-movement:
    title: Swarm movement
    source: Alien creatures, Swarms
    roll: d6
    rows:
      1-6: {label: Moves D6" at random, value: "Moves {score}\" towards {D12} o'clock"}

  sunworm-length:
    title: Sunworm length
    source: Alien creatures, Sunworm
    roll: d6
    rows:
      1-6: {label: "D6 x 30cm, with D6 attacks", record: {name: "{score * 30}cm long, with {plural(score, 'attack')}", attacks: =score}}

  brainleaf-attack:
    title: Brainleaf attack
    source: Alien plants, Catachan Brainleaf
    roll: d6
    rows: {1-3: The leaf misses, 4-6: "Taken over, unless armour saves"}

  rain-spore-growth:
    title: Rain spores in a turn of rain
    source: Alien plants, Rain Spores
    defaults: {length: 6, width: 4}
    about: Positions are for a table of 6 feet by 4.
    roll: d6
    rows:
      1-6: {label: D6 spring up at random, times: score, make: table-position}

  spiker-transformation:
    title: Turning into a Spiker
    source: Alien plants, Spiker
    about: Roll each turn for a model that a spike has pierced.
    roll: d6
    columns:
      infected: {1-4: No change yet, 5-6: "Starts to change, and wanders at random"}
      changing: {1-4: Wanders on, 5-6: Takes root as a Spiker}

rulings:
  vampire-dice:
    title: A Vampire's roll to drain
    book: The Vampire must roll above its victim's WP, but no dice are named.
    ruling: A Vampire rolls 2D6 against its victim's WP.
    why: Every other warp creature tests against WP on 2D6.
