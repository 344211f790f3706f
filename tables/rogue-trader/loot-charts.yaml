# The general charts, weighted by how common each item is.
format: 1

tables:
  basic-weapons:
    title: Basic weapons
    source: Index to weapons
    about: Bows, crossbows, muskets and slings have no score here, and appear only if the GM wishes.
    roll: d100
    rows:
      01-25: auto-gun
      26-35: bolt-gun
      36-40: flamer
      41-45: graviton-gun
      46-47: handbow
      48-65: lasgun
      66-70: melta-gun
      71-75: needle-gun
      76-85: plasma-gun
      86-90: shotgun
      91-00: shuriken-catapult

  close-combat-weapons:
    title: Close combat weapons
    source: Index to weapons
    about: Antique pistols, force weapons and hafted weapons have no score here, and appear only if the GM wishes.
    roll: d100
    rows:
      01-10: auto-pistol
      11-20: bolt-pistol
      21-25: chainsword
      26-40: combat-accessory
      41-45: hand-flamer
      46-55: hand-weapon
      56-57: {label: Jokaero digital weapon, roll: digital-weapons}
      58-70: laspistol
      71-75: needle-pistol
      76-77: neuro-disruptor
      78-80: plasma-pistol
      81-83: power-axe
      84-85: power-glove
      86-87: power-sword
      88-90: sawn-off-shotgun
      91-93: stub-gun
      94-96: sword
      97-00: web-gun

  pistols:
    title: Pistols
    source: Index to weapons
    about: The close combat chart with only its pistols, each as likely against the others as it is there.
    origin: reconstructed
    ruling: random-pistols
    weights:
      auto-pistol: 10
      bolt-pistol: 10
      hand-flamer: 5
      laspistol: 13
      needle-pistol: 5
      neuro-disruptor: 2
      plasma-pistol: 3
      sawn-off-shotgun: 3
      stub-gun: 3
      web-gun: 4

  digital-weapons:
    title: Jokaero digital weapons
    source: Inquisitors, chart 2
    roll: d100
    rows:
      01-33: digital-needler
      34-66: digital-laser
      67-00: digital-flamer

  heavy-weapons:
    title: Heavy weapons
    source: Index to weapons
    roll: d100
    rows:
      01-15: auto-cannon
      16-20: conversion-beam-projector
      21-25: distortion-cannon
      26-35: grenade-launcher
      36-45: heavy-bolter
      46-50: heavy-plasma-gun
      51-55: heavy-stub-gun
      56-57: heavy-webber
      58-75: las-cannon
      76-90: missile-launcher
      91-95: multi-laser
      96-00: multi-melta

  very-heavy-weapons:
    title: Very heavy weapons
    source: Index to weapons
    roll: d100
    rows:
      01-34: defence-laser
      35-67: macro-cannon
      68-00: plasma-cannon

  grenades:
    title: Grenades
    source: Index to weapons
    about: The GM may refuse psyk-out and vortex grenades.
    roll: d100
    rows:
      01-02: anti-plant-grenade
      03-05: blind-grenade
      06-10: choke-grenade
      11-20: crack-grenade
      21-30: frag-grenade
      31-35: hallucinogen-grenade
      36-40: haywire-grenade
      41-45: knock-out-grenade
      46-55: melta-bomb
      56-60: photon-grenade
      61-63: plasma-grenade
      64-65: psyk-out-grenade
      66-68: rad-grenade
      69-73: scare-grenade
      74-80: smoke-grenade
      81-82: stasis-grenade
      83-85: stumm-grenade
      86-93: tanglefoot-grenade
      94-96: toxin-grenade
      97-99: virus-grenade
      00: vortex-grenade

  support-weapons:
    title: Support weapons
    source: Index to weapons
    roll: d100
    rows:
      01-10: barrage-bomb
      11-20: bio-wire-bomb
      21-30: disruptor-beacon
      31-40: holographs
      41-50: homing-beacon
      51-60: mine-missile
      61-70: support-missile
      71-80: nightlight
      81-90: plasma-bomb
      91-00: scatter-missile

  armour:
    title: Armour
    source: Index of armour
    roll: d100
    rows:
      01-15: carapace
      16-20: chainmail
      21-25: conversion-field
      26-30: displacer-field
      31-50: flak
      51-70: mesh
      71-75: plate
      76-85: powered-armour
      86-90: refractor-field
      91-95: stasis-field
      96-00: shield

  field-armour:
    title: Field armour
    source: Index of armour
    roll: d100
    rows:
      01-25: conversion-field
      26-50: displacer-field
      51-75: refractor-field
      76-00: stasis-field

  primitive-armour:
    title: Primitive armour
    source: Index of armour
    roll: d100
    rows:
      01-33: chainmail
      34-66: plate
      67-00: shield

  modern-armour:
    title: Modern armour
    source: Index of armour
    about: The shield's built-in pistol is optional, and fires only in close combat.
    roll: d100
    rows:
      01-20: carapace
      21-45: flak
      46-70: mesh
      71-90: powered-armour
      91-00: {label: Shield plus pistol, make: shield-with-pistol}

  equipment:
    title: Miscellaneous equipment
    source: Index of miscellaneous equipment
    roll: d100
    rows:
      01-03: auto-sense
      04-06: {label: Auto-systems, roll: auto-systems}
      07-09: bio-scanner
      10-11: bombot
      12-14: {label: Breathing apparatus, roll: breathing-apparatus}
      15-16: cameleoline
      17-26: communicator
      27-28: ejector-seats
      29-30: energy-scanner
      31-32: {label: Eye protectors, roll: eye-protectors}
      33-34: {label: Flight pack, make: random-flight-pack}
      35: frenzon
      36: gravity-chute
      37-38: immune
      39-41: {label: Infra-vision, roll: infra-vision}
      42-45: {value: jump-pack, origin: reconstructed, ruling: equipment-chart}
      46-47: {value: las-cutter, origin: reconstructed, ruling: equipment-chart}
      48-51: {value: medi-pack, origin: reconstructed, ruling: equipment-chart}
      52-53: {value: needler-chemical, origin: reconstructed, ruling: equipment-chart}
      54-55: {value: parawing, origin: reconstructed, ruling: equipment-chart}
      56: {value: phase-field-generator, origin: reconstructed, ruling: equipment-chart}
      57: {value: polymorphine, origin: reconstructed, ruling: equipment-chart}
      58: {value: porta-rack, origin: reconstructed, ruling: equipment-chart}
      59-60: {label: Power board, make: random-power-board, origin: reconstructed, ruling: equipment-chart}
      61-62: {value: power-canopy, origin: reconstructed, ruling: equipment-chart}
      63-64: {label: Power field generator, make: random-power-field, origin: reconstructed, ruling: equipment-chart}
      65-68: {value: rad-counter, origin: reconstructed, ruling: equipment-chart}
      69-71: {value: rad-suit, origin: reconstructed, ruling: equipment-chart}
      72-75: {value: sealed-suit, origin: reconstructed, ruling: equipment-chart}
      76-79: {value: stimulant, origin: reconstructed, ruling: equipment-chart}
      80-81: {value: stumm-antidote, origin: reconstructed, ruling: equipment-chart}
      82: {value: syn-skin, origin: reconstructed, ruling: equipment-chart}
      83-87: {value: suspensor, origin: reconstructed, ruling: equipment-chart}
      88-92: {value: targeter, origin: reconstructed, ruling: equipment-chart}
      93: {value: teleporter, origin: reconstructed, ruling: equipment-chart}
      94-95: {value: teleport-homer, origin: reconstructed, ruling: equipment-chart}
      96: {value: tendril-sensors, origin: reconstructed, ruling: equipment-chart}
      97-98: {value: web-anaesthetic, origin: reconstructed, ruling: equipment-chart}
      99-00: {label: Web solvent, value: web-solvent, count: 10, origin: reconstructed, ruling: equipment-chart}

  auto-systems:
    title: Auto-systems
    source: Index of miscellaneous equipment
    roll: d100
    rows:
      01-33: auto-aim
      34-66: auto-drive
      67-00: auto-facilities

  breathing-apparatus:
    title: Breathing apparatus
    source: Index of miscellaneous equipment
    roll: d100
    rows:
      01-20: artificial-gill
      21-40: filters
      41-60: gills
      61-80: mask
      81-00: respirator

  eye-protectors:
    title: Eye protectors
    source: Index of miscellaneous equipment
    roll: d100
    rows:
      01-25: photochromatic-visor
      26-50: photochromatic-contacts
      51-75: photochromatic-drops
      76-00: photochromatic-injections

  infra-vision:
    title: Infra-vision
    source: Index of miscellaneous equipment
    roll: d100
    rows:
      01-33: infra-vision-surgery
      34-66: infra-vision-visor
      67-00: {value: infra-vision-contacts, origin: reconstructed, ruling: equipment-chart}

recipes:
  shield-with-pistol:
    all:
      shield: shield
      pistol: {roll: pistols, details: {detail: built into the shield}}

  random-flight-pack:
    let: {speed: 8D6, acceleration: 2D4}
    value: flight-pack
    details: {air_speed: =speed, air_acc: =acceleration, detail: 'top speed {speed}", acc/dec {acceleration}"'}

  random-power-board:
    let: {speed: 10D10, acceleration: 5D4}
    value: power-board
    details: {air_speed: =speed, air_acc: =acceleration, detail: 'top speed {speed}", acc/dec {acceleration}"'}

  random-power-field:
    defaults: {emplaced: false}
    let:
      inches: {if: emplaced, value: 4D6, else: D6}
    value: power-field-generator
    details: {radius: =inches, points: =it.points * inches, space: =ceil(inches / 3), detail: '{inches}" radius'}

rulings:
  equipment-chart:
    title: The end of the equipment chart
    book: The chart stops at 41, part of the way through infra-vision.
    ruling: On the equipment chart, the 24 items from jump pack to web solvent share 42-00 (index numbers 16-39), everyday items more widely than rare ones. Infra-vision 67-00 is contacts.
    why: The surviving rows follow the order of the descriptions, and favour common kit in the same way.
  random-pistols:
    title: A random pistol
    book: Jokaero and shields are given a random pistol, but no chart lists pistols alone.
    ruling: A random pistol comes from the close combat chart, with everything but its pistols left out.
    why: That keeps the printed odds of one pistol against another.
