format: 1

catalogue:
  plant:
    brainleaf:
      name: Catachan Brainleaf
      source: Alien plants
      summary: A small, plain tree whose flying leaves take root in the nerves of animals.
      profile: {M: 0, WS: 0, BS: 0, S: 4, T: 4, W: 3, I: 0, A: 0, Ld: 0, Int: 0, Cl: 0, WP: 0}
      home: Catachan
      rules: [takes-over]
      tags: [species, planet-specific]
    creeper:
      name: Creeper
      source: Alien plants
      summary: Its long limbs drag passers-by to the trunk and crush them.
      profile: {M: 0, WS: 3, BS: 0, S: 5, T: 6, W: 3, I: 3, A: nothing, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [entwines]
      tags: [species]
    floater:
      name: Floater
      source: Alien plants
      summary: A drifting ball of hydrogen, studded with triggers.
      profile: {M: nothing, WS: 0, BS: 0, S: 0, T: 1, W: 1, I: 0, A: 0, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [drifts-and-bursts]
      tags: [species]
    gas-fungus:
      name: Gas fungus
      source: Alien plants
      summary: A mushroom as tall as a man, which looks like any other until it is approached.
      profile: {M: 0, WS: 0, BS: 0, S: 4, T: 4, W: 1, I: 0, A: nothing, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [puffs-gas]
      tags: [species]
    rain-spore:
      name: Rain spore
      source: Alien plants
      summary: A giant mushroom that sleeps through drought, and erupts with the first rain.
      profile: {M: 0, WS: 0, BS: 0, S: 4, T: 4, W: 1, I: 0, A: 0, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [sprouts-in-rain]
      tags: [species]
    rubber-moss:
      name: Rubber moss
      source: Alien plants
      summary: A springy carpet with no profile, as only anti-plant weapons harm it.
      rules: [bouncy-ground]
      tags: [species]
    spiker:
      name: Spiker
      source: Alien plants
      summary: A hairy, man-sized column of spines, which used to be somebody.
      profile: {M: 0, WS: 0, BS: 4, S: 4, T: 4, W: 2, I: 0, A: 0, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [turns-to-spiker]
      tags: [species]
    spinethorn:
      name: Spinethorn
      source: Alien plants
      summary: A black, leafless thicket that writhes when touched.
      profile: {M: 0, WS: nothing, BS: 0, S: 5, T: 5, W: 1, I: 3, A: nothing, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [slashing-thorns]
      tags: [species]
    sponge-weed:
      name: Sponge weed
      source: Alien plants
      summary: Shrivelled clumps that swell into a single mat when wet.
      profile: {M: 0, WS: 0, BS: 0, S: 0, T: 4, W: 1, I: 0, A: 0, Ld: 0, Int: 0, Cl: 0, WP: 0}
      habitat: desert
      rules: [swells-in-water]
      tags: [species]
    tangle-fungus:
      name: Tangle fungus
      source: Alien plants
      summary: A harmless mat of threads, several feet deep.
      profile: {M: 0, WS: 0, BS: 0, S: 0, T: 4, W: 1, I: 0, A: 0, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [tangled-ground]
      tags: [species]
    thermotropic-vine:
      name: Thermotropic vine
      source: Alien plants
      summary: A fast-growing vine from cold worlds, which wraps itself round anything warm.
      profile: {M: 0, WS: 0, BS: 0, S: 0, T: 4, W: 1, I: 0, A: 0, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [seeks-heat]
      tags: [species]
    venus-mantrap:
      name: Venus Mantrap
      source: Alien plants
      summary: A flytrap up to thirty metres tall, whose six leaves go hunting.
      profile: {M: 0, WS: 6, BS: 0, S: 7, T: 7, W: 4, I: 5, A: 6, Ld: 0, Int: 0, Cl: 0, WP: 0}
      rules: [hunting-leaves]
      tags: [species]

  rule:
    takes-over:
      name: Takes over
      summary: If it chooses, it masters an animal within 12" on a 4+, unless armour saves. The victim serves it, weapons and all, until the plant dies.
    entwines:
      name: Entwines
      summary: Attacks up to 4 animals within 6", once each a turn. A hit drags the victim in, and he dies next turn unless he wounds it.
    drifts-and-bursts:
      name: Drifts and bursts
      summary: Moves D6" downwind, and bursts within 1" of anything for a S5 hit. Any hit destroys it; one from a flame, plasma, bolt, laser or explosive weapon gives a S8 hit on all within 3".
    puffs-gas:
      name: Poison gas
      summary: 'Movement within 3" releases a cloud of 3" radius for the rest of the game: a S4 hit on anyone without breathing apparatus.'
    sprouts-in-rain:
      name: Sprouts in rain
      summary: D6 appear at random in each turn of rain. While it lasts, anyone within 3" without breathing apparatus takes a S4 hit.
    bouncy-ground:
      name: Bouncy
      summary: Safe at 1" a turn, with no reserve move. Anything faster bounces on a 4+, helpless, D6" a turn at random until it is off the moss.
    turns-to-spiker:
      name: Infectious spikes
      summary: Shoots 6" at S4, and hits automatically in combat; armour saves. A victim starts to change on a 5+ each turn, then wanders, infecting by touch, and takes root on another 5+.
    slashing-thorns:
      name: Slashing thorns
      summary: Difficult ground, with a S5 hit for each turn in it. Each wound clears 1" of bush.
    swells-in-water:
      name: Swells in water
      summary: Has 1 wound a square inch. Wet, it doubles in size each turn, halves movement and traps vehicles.
    tangled-ground:
      name: Tangled
      summary: Movement is at quarter rate. Has 1 wound a square inch, and is harmed only by anti-plant, flame, plasma, melta and other heat weapons, not lasers.
    seeks-heat:
      name: Seeks heat
      summary: Binds any heat source within 6", leaving it unhurt but helpless in a new clump. Models avoid it on a 4+, vehicles on a 3+. Has 1 wound a square inch.
    hunting-leaves:
      name: Hunting leaves
      summary: Each leaf has 1 attack, and moves D6" a turn towards prey, up to 18" from the stem. A wounded victim is held until someone wounds that leaf.
