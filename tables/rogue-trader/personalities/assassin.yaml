format: 1

catalogue:
  character-type:
    assassin:
      name: Assassin
      aliases: [imperial assassin]
      source: The Assassins
      summary: An imperial killer, at least a minor hero, who seldom wears armour. 25% are psykers, and 5% of the rest are Navigators.
      race: human
      psychic_chance: 25
      navigator_chance: 5
      least_rank: minor-hero
      least_advances: 14
      most_advances: 23
      protected: true

recipes:
  assassin-advance-points: {roll: assassin-advances}

  assassin-outfit:
    all:
      pistols: {times: D4, roll: assassin-pistols}
      digital: {times: D4, roll: assassin-digital-weapons}
      more-digital: {chance: 10%, times: D6, roll: assassin-digital-weapons}
      close-combat: {times: D4, roll: assassin-close-combat}
      grenades: {times: 2D6, distinct: true, roll: grenades}
      armour: {chance: 25%, roll: assassin-armour}
      fields: {times: D4, distinct: true, roll: assassin-fields, ruling: repeated-kit}
      equipment: {roll: assassin-equipment, with: {webber: "=has(pistols, 'web-gun')"}}

tables:
  assassin-advances:
    like: rogue-trader-advances
    title: Assassin's advance points
    source: The Assassins, profile

  assassin-pistols:
    like: inquisitor-pistols
    title: Assassin's pistols
    source: The Assassins, chart 1

  assassin-digital-weapons:
    like: rogue-trader-digital-weapons
    title: Assassin's digital weapons
    source: The Assassins, chart 2

  assassin-close-combat:
    like: inquisitor-close-combat
    title: Assassin's close-combat weapons
    source: The Assassins, chart 3

  assassin-armour:
    title: Assassin's armour
    source: The Assassins, chart 5
    roll: d100
    rows:
      01-25: flak
      26-40: mesh
      41-60: carapace
      61-00: powered-armour

  assassin-fields:
    like: inquisitor-fields
    title: Assassin's energy fields
    source: The Assassins, chart 6

  assassin-equipment:
    title: Assassin's additional equipment
    source: The Assassins, chart 7
    defaults: {teleported: false, webber: false}
    chances:
      bio-scanner: 90%
      breathing-apparatus: {chance: 90%, roll: assassin-breathing-apparatus}
      cameleoline: 90%
      communicator: always
      energy-scanner: 90%
      infra-vision: {chance: 90%, roll: assassin-infra-vision, origin: corrected, ruling: assassin-eyes}
      polymorphine: {chance: 90%, count: D6}
      rad-counter: 75%
      rad-suit: 10%
      stimulant: {chance: 95%, count: 5D6}
      stumm-antidote: {chance: 50%, count: D6}
      syn-skin: {chance: always, count: D6}
      suspensor: {chance: 50%, count: D4}
      teleport-homer: {if: teleported}
      web-solvent: {chance: 90%, count: D6, else: {if: webber, value: web-solvent, count: D6}}

  assassin-breathing-apparatus:
    like: inquisitor-breathing-apparatus
    title: Assassin's breathing apparatus
    source: The Assassins, chart 7

  assassin-infra-vision:
    like: inquisitor-infra-vision
    title: Assassin's infra-vision
    source: The Assassins, chart 7

rulings:
  assassin-eyes:
    title: The Assassin's eye protection
    book: The row is headed eye protection, but offers surgery, a visor or contacts.
    ruling: The Assassin's row for eye protection gives infra-vision.
    why: Those are the options and ranges of infra-vision on every other agent's chart, and eye protection has no surgery.
