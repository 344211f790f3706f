format: 1

catalogue:
  character-type:
    imperial-psyker:
      name: Imperial psyker
      aliases: [sanctioned psyker, psyker]
      source: Psykers
      summary: A human psyker who works alone or as an agent of the Imperium, with the advances of a random hero.
      race: human
      psychic_chance: 100

recipes:
  imperial-psyker-advance-points: {make: any-hero-advance-dice}

  imperial-psyker-outfit:
    all:
      pistols: {all: {first: {roll: psyker-pistols}, second: {chance: 25%, roll: psyker-pistols}}}
      close-combat: {chance: 75%, all: {first: {roll: psyker-close-combat}, second: {chance: 25%, roll: psyker-close-combat}}}
      grenades: {chance: 10%, times: D4, distinct: true, roll: psyker-grenades, ruling: repeated-kit}
      armour: {chance: 25%, roll: psyker-armour}
      field: {chance: 25%, roll: psyker-fields}
      equipment: {roll: psyker-equipment, with: {webber: "=has(pistols, 'web-gun')"}}

tables:
  psyker-pistols:
    title: Psyker's pistols
    source: Psykers, chart 1
    roll: d100
    rows:
      01-10: auto-pistol
      11-30: bolt-pistol
      31-40: hand-flamer
      41-70: laspistol
      71-75: {label: Needler and chemicals, value: [needle-pistol, needler-chemical]}
      76-80: neuro-disruptor
      81-90: plasma-pistol
      91-00: web-gun

  psyker-close-combat:
    title: Psyker's close-combat weapons
    source: Psykers, chart 2
    roll: d100
    rows:
      01-10: chainsword
      11-15: force-sword
      16-20: force-rod
      21-25: power-axe
      26-40: power-glove
      41-80: power-sword
      81-00: sword

  psyker-grenades:
    title: Psyker's grenades
    source: Psykers, chart 3
    roll: d100
    rows:
      01-50: frag-grenade
      51-75: crack-grenade
      76-90: blind-grenade
      91-00: {roll: grenades}

  psyker-armour:
    title: Psyker's armour
    source: Psykers, chart 4
    roll: d100
    rows:
      01-50: flak
      51-00: mesh

  psyker-fields:
    like: inquisitor-fields
    title: Psyker's energy fields
    source: Psykers, chart 5

  psyker-equipment:
    title: Psyker's additional equipment
    source: Psykers, chart 6
    defaults: {teleported: false, webber: false}
    chances:
      bio-scanner: 50%
      breathing-apparatus: {chance: 50%, roll: psyker-breathing-apparatus}
      cameleoline: 10%
      communicator: 90%
      energy-scanner: 90%
      eye-protection: {chance: 50%, roll: psyker-eye-protection}
      flight-pack: {label: Flight pack, chance: 10%, make: random-flight-pack}
      immune: {chance: 75%, count: D6}
      infra-vision: {chance: 50%, roll: psyker-infra-vision}
      rad-counter: 50%
      rad-suit: 10%
      suspensor: {chance: 10%, count: D4}
      teleport-homer: {if: teleported}
      web-solvent: {chance: 90%, count: D6, else: {if: webber, value: web-solvent, count: D6}}

  psyker-eye-protection:
    title: Psyker's eye protection
    source: Psykers, chart 6
    roll: d100
    rows:
      01-10: photochromatic-visor
      11-35: photochromatic-contacts
      36-75: photochromatic-drops
      76-00: photochromatic-injections

  psyker-breathing-apparatus:
    like: inquisitor-breathing-apparatus
    title: Psyker's breathing apparatus
    source: Psykers, chart 6

  psyker-infra-vision:
    like: inquisitor-infra-vision
    title: Psyker's infra-vision
    source: Psykers, chart 6
