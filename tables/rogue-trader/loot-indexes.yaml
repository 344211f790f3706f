# The same lists by index number, for a pick at even odds. They hold the weapons that the D100 charts leave to the GM.
format: 1

tables:
  basic-weapons-index:
    title: Basic weapons, by index number
    source: Index to weapons
    rows: [auto-gun, bolt-gun, bow, crossbow, flamer, graviton-gun, handbow, lasgun, melta-gun, musket, needle-gun,
           plasma-gun, shotgun, shuriken-catapult, sling]

  close-combat-weapons-index:
    title: Close combat weapons, by index number
    source: Index to weapons
    rows: [antique-pistol, auto-pistol, bolt-pistol, chainsword, combat-accessory, force-rod, force-sword, hafted-weapon,
           hand-flamer, hand-weapon, improvised-weapon, {label: Jokaero digital weapon, roll: digital-weapons}, laspistol,
           needle-pistol, neuro-disruptor, plasma-pistol, power-axe, power-glove, power-sword, sawn-off-shotgun, stub-gun,
           sword, web-gun]

  heavy-weapons-index:
    title: Heavy weapons, by index number
    source: Index to weapons
    rows: [auto-cannon, conversion-beam-projector, distortion-cannon, grenade-launcher, heavy-bolter, heavy-plasma-gun,
           heavy-stub-gun, heavy-webber, las-cannon, missile-launcher, multi-laser, multi-melta]

  very-heavy-weapons-index:
    title: Very heavy weapons, by index number
    source: Index to weapons
    rows: [defence-laser, macro-cannon, plasma-cannon]

  grenades-index:
    title: Grenades, by index number
    source: Index to weapons
    rows: [anti-plant-grenade, blind-grenade, choke-grenade, crack-grenade, frag-grenade, hallucinogen-grenade,
           haywire-grenade, knock-out-grenade, melta-bomb, photon-grenade, plasma-grenade, psyk-out-grenade, rad-grenade,
           scare-grenade, smoke-grenade, stasis-grenade, stumm-grenade, tanglefoot-grenade, toxin-grenade, virus-grenade,
           vortex-grenade]

  support-weapons-index:
    title: Support weapons, by index number
    source: Index to weapons
    rows: [barrage-bomb, bio-wire-bomb, disruptor-beacon, holographs, homing-beacon, mine-missile, support-missile,
           nightlight, plasma-bomb, scatter-missile]

  armour-index:
    title: Armour, by index number
    source: Index of armour
    rows: [carapace, chainmail, conversion-field, displacer-field, flak, mesh, plate, powered-armour, refractor-field,
           stasis-field, shield]

  field-armour-index:
    title: Field armour, by index number
    source: Index of armour
    rows: [conversion-field, displacer-field, refractor-field, stasis-field]

  primitive-armour-index:
    title: Primitive armour, by index number
    source: Index of armour
    rows: [chainmail, plate, shield]

  modern-armour-index:
    title: Modern armour, by index number
    source: Index of armour
    rows: [carapace, flak, mesh, powered-armour, {label: Shield plus pistol, make: shield-with-pistol}]

  equipment-index:
    title: Miscellaneous equipment, by index number
    source: Index of miscellaneous equipment
    rows:
      1: auto-sense
      2: {label: Auto-systems, roll: auto-systems}
      3: bio-scanner
      4: bombot
      5: {label: Breathing apparatus, roll: breathing-apparatus}
      6: cameleoline
      7: communicator
      8: ejector-seats
      9: energy-scanner
      10: {label: Eye protectors, roll: eye-protectors}
      11: {label: Flight pack, make: random-flight-pack}
      12: frenzon
      13: gravity-chute
      14: immune
      15: {label: Infra-vision, roll: infra-vision}
      16: {value: jump-pack, origin: reconstructed, ruling: equipment-chart}
      17: {value: las-cutter, origin: reconstructed, ruling: equipment-chart}
      18: {value: medi-pack, origin: reconstructed, ruling: equipment-chart}
      19: {value: needler-chemical, origin: reconstructed, ruling: equipment-chart}
      20: {value: parawing, origin: reconstructed, ruling: equipment-chart}
      21: {value: phase-field-generator, origin: reconstructed, ruling: equipment-chart}
      22: {value: polymorphine, origin: reconstructed, ruling: equipment-chart}
      23: {value: porta-rack, origin: reconstructed, ruling: equipment-chart}
      24: {label: Power board, make: random-power-board, origin: reconstructed, ruling: equipment-chart}
      25: {value: power-canopy, origin: reconstructed, ruling: equipment-chart}
      26: {label: Power field generator, make: random-power-field, origin: reconstructed, ruling: equipment-chart}
      27: {value: rad-counter, origin: reconstructed, ruling: equipment-chart}
      28: {value: rad-suit, origin: reconstructed, ruling: equipment-chart}
      29: {value: sealed-suit, origin: reconstructed, ruling: equipment-chart}
      30: {value: stimulant, origin: reconstructed, ruling: equipment-chart}
      31: {value: stumm-antidote, origin: reconstructed, ruling: equipment-chart}
      32: {value: syn-skin, origin: reconstructed, ruling: equipment-chart}
      33: {value: suspensor, origin: reconstructed, ruling: equipment-chart}
      34: {value: targeter, origin: reconstructed, ruling: equipment-chart}
      35: {value: teleporter, origin: reconstructed, ruling: equipment-chart}
      36: {value: teleport-homer, origin: reconstructed, ruling: equipment-chart}
      37: {value: tendril-sensors, origin: reconstructed, ruling: equipment-chart}
      38: {value: web-anaesthetic, origin: reconstructed, ruling: equipment-chart}
      39: {label: Web solvent, value: web-solvent, count: 10, origin: reconstructed, ruling: equipment-chart}
