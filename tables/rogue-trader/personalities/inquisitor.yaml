format: 1

catalogue:
  character-type:
    inquisitor:
      name: Inquisitor
      aliases: [inquisition]
      source: Inquisition
      summary: A roving agent of the Imperium, with 14 to 23 advances and the pick of every armoury. Half are psykers.
      race: human
      psychic_chance: 50
      least_rank: minor-hero
      least_advances: 14
      most_advances: 23
      protected: true

recipes:
  inquisitor-advance-points: {roll: inquisitor-advances}

  inquisitor-outfit:
    all:
      pistols: {times: D4, roll: inquisitor-pistols}
      digital: {times: D4, roll: inquisitor-digital-weapons}
      more-digital: {chance: 10%, times: D6, roll: inquisitor-digital-weapons}
      close-combat: {times: D4, roll: inquisitor-close-combat}
      grenades: {times: 2D6, distinct: true, roll: grenades}
      armour: {roll: inquisitor-armour}
      fields: {times: D4, distinct: true, roll: inquisitor-fields, ruling: repeated-kit}
      equipment: {roll: inquisitor-equipment, with: {webber: "=has(pistols, 'web-gun')"}}

tables:
  inquisitor-advances:
    title: Inquisitor's advance points
    source: Inquisition, profile
    roll: d10
    rows:
      1-4: 4D6
      5-7: 5D6
      8-9: 6D6
      10: 7D6

  inquisitor-pistols:
    title: Inquisitor's pistols
    source: Inquisition, chart 1
    roll: d100
    rows:
      01-10: auto-pistol
      11-50: bolt-pistol
      51-60: hand-flamer
      61-70: laspistol
      71-75: {label: Needler and chemicals, value: [needle-pistol, needler-chemical]}
      76-80: neuro-disruptor
      81-90: plasma-pistol
      91-00: {label: Webber and chemicals, value: [web-gun, web-anaesthetic], ruling: webber-chemicals}

  inquisitor-digital-weapons:
    title: Inquisitor's digital weapons
    source: Inquisition, chart 2
    roll: d100
    rows:
      01-33: digital-needler
      34-66: digital-laser
      67-00: digital-flamer

  inquisitor-close-combat:
    title: Inquisitor's close-combat weapons
    source: Inquisition, chart 3
    roll: d100
    rows:
      01-15: chainsword
      16-20: power-axe
      21-40: power-glove
      41-80: power-sword
      81-00: sword

  inquisitor-armour:
    title: Inquisitor's armour
    source: Inquisition, chart 5
    roll: d100
    rows:
      01-10: flak
      11-20: mesh
      21-30: carapace
      31-00: powered-armour

  inquisitor-fields:
    title: Inquisitor's energy fields
    source: Inquisition, chart 6
    roll: d100
    rows:
      01-25: conversion-field
      26-40: displacer-field
      41-60: stasis-field
      61-00: {value: refractor-field, origin: corrected, ruling: distort-field}

  inquisitor-equipment:
    title: Inquisitor's additional equipment
    source: Inquisition, chart 7
    defaults: {teleported: false, webber: false}
    chances:
      bio-scanner: 90%
      breathing-apparatus: {chance: 90%, roll: inquisitor-breathing-apparatus}
      cameleoline: 10%
      communicator: always
      energy-scanner: 90%
      eye-protection: {chance: 90%, roll: inquisitor-eye-protection}
      flight-pack: {label: Flight pack, chance: 10%, make: random-flight-pack}
      immune: {chance: 75%, count: D6}
      infra-vision: {chance: 75%, roll: inquisitor-infra-vision}
      porta-rack: 95%
      power-board: {label: Power board, chance: 1%, make: random-power-board}
      rad-counter: 75%
      rad-suit: 10%
      stimulant: {chance: 95%, count: 5D6}
      stumm-antidote: {chance: 50%, count: D6}
      syn-skin: {chance: 25%, count: D6}
      suspensor: {chance: 50%, count: D4}
      teleport-homer: {if: teleported}
      web-solvent: {chance: 90%, count: D6, else: {if: webber, value: web-solvent, count: D6}}

  inquisitor-breathing-apparatus:
    title: Inquisitor's breathing apparatus
    source: Inquisition, chart 7
    roll: d100
    rows:
      01-50: filters
      51-75: gills
      76-80: mask
      81-00: {value: respirator, details: {detail: "implant"}}

  inquisitor-eye-protection:
    title: Inquisitor's eye protection
    source: Inquisition, chart 7
    roll: d100
    rows:
      01-10: photochromatic-visor
      11-45: photochromatic-contacts
      46-75: photochromatic-drops
      76-00: photochromatic-injections

  inquisitor-infra-vision:
    title: Inquisitor's infra-vision
    source: Inquisition, chart 7
    roll: d100
    rows:
      01-50: infra-vision-surgery
      51-75: infra-vision-visor
      76-00: infra-vision-contacts

rulings:
  distort-field:
    title: The distort field
    book: The agents' charts of energy fields list a "distort" field, which is described nowhere.
    ruling: The charts' "distort" field is the refractor field.
    why: Those charts name the other three fields, and the Eldar's chart has the refractor in its place.
  repeated-kit:
    title: The same item rolled twice
    book: An agent rolls several times on one chart, and nothing is said of repeats.
    ruling: Pistols, digital weapons and close-combat weapons may repeat. A repeated energy field or type of grenade is rolled again.
    why: A brace of pistols has its uses. Only one field works at a time, and one roll of a grenade is already a battle's supply.
  webber-chemicals:
    title: A webber's chemicals
    book: Some agents' webbers come with chemicals, which are not named.
    ruling: The chemicals that come with an agent's webber are web anaesthetic.
    why: The only other is solvent, which the same agents get from their equipment chart.
