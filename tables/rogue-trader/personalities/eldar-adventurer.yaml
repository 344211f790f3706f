format: 1

catalogue:
  character-type:
    eldar-adventurer:
      name: Eldar adventurer
      aliases: [adventurer]
      source: Eldar
      summary: A lone, well-equipped wanderer from the craft-worlds, with the advances of a random hero. 75% are psykers.
      race: eldar

recipes:
  eldar-adventurer-advance-points: {make: any-hero-advance-dice}

  eldar-adventurer-outfit:
    all:
      pistols: {times: 2, roll: eldar-adventurer-pistols}
      digital: {roll: eldar-adventurer-digital-weapons}
      close-combat: {roll: eldar-adventurer-close-combat}
      grenades: {times: D6, distinct: true, roll: eldar-adventurer-grenades, ruling: repeated-kit}
      armour: {roll: eldar-adventurer-armour}
      field: {roll: eldar-adventurer-fields}
      equipment: {roll: eldar-adventurer-equipment, with: {webber: "=has(pistols, 'web-gun')"}}

tables:
  eldar-adventurer-pistols:
    title: Eldar adventurer's pistols
    source: Eldar adventurer, chart 1
    roll: d100
    rows:
      01-10: auto-pistol
      11-50: bolt-pistol
      51-60: hand-flamer
      61-70: laspistol
      71-75: {label: Needler and chemicals, value: [needle-pistol, needler-chemical]}
      76-80: neuro-disruptor
      81-90: plasma-pistol
      91-00: web-gun

  eldar-adventurer-digital-weapons:
    like: rogue-trader-digital-weapons
    title: Eldar adventurer's digital weapons
    source: Eldar adventurer, chart 2

  eldar-adventurer-close-combat:
    like: inquisitor-close-combat
    title: Eldar adventurer's close-combat weapons
    source: Eldar adventurer, chart 3

  eldar-adventurer-grenades:
    title: Eldar adventurer's grenades
    source: Eldar adventurer, chart 4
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
      81-85: stumm-grenade
      86-93: tanglefoot-grenade
      94-96: toxin-grenade
      97-99: virus-grenade
      00: vortex-grenade

  eldar-adventurer-armour:
    title: Eldar adventurer's armour
    source: Eldar adventurer, chart 5
    roll: d100
    rows:
      01-10: flak
      11-70: mesh
      71-90: carapace
      91-00: powered-armour

  eldar-adventurer-fields:
    title: Eldar adventurer's energy fields
    source: Eldar adventurer, chart 6
    roll: d100
    rows:
      01-20: conversion-field
      21-30: displacer-field
      31-80: refractor-field
      81-00: stasis-field

  eldar-adventurer-equipment:
    title: Eldar adventurer's additional equipment
    source: Eldar adventurer, chart 7
    defaults: {webber: false}
    chances:
      bio-scanner: 90%
      breathing-apparatus: {chance: 90%, roll: eldar-adventurer-breathing-apparatus}
      cameleoline: 50%
      communicator: always
      energy-scanner: 90%
      eye-protection: {chance: 90%, roll: eldar-adventurer-eye-protection}
      flight-pack: {label: Flight pack, chance: 50%, make: random-flight-pack}
      immune: {chance: 75%, count: D6}
      power-board: {label: Power board, chance: 5%, make: random-power-board}
      rad-counter: 75%
      rad-suit: 50%
      stumm-antidote: {chance: 50%, count: D6}
      syn-skin: {chance: 25%, count: D6}
      suspensor: {chance: 50%, count: D4}
      web-solvent: {chance: 90%, count: D6, else: {if: webber, value: web-solvent, count: D6}}

  eldar-adventurer-breathing-apparatus:
    like: inquisitor-breathing-apparatus
    title: Eldar adventurer's breathing apparatus
    source: Eldar adventurer, chart 7

  eldar-adventurer-eye-protection:
    like: inquisitor-eye-protection
    title: Eldar adventurer's eye protection
    source: Eldar adventurer, chart 7
