format: 1

catalogue:
  character-type:
    rogue-trader:
      name: Rogue Trader
      aliases: [trader]
      source: The Rogue Trader
      summary: An explorer and conqueror beyond the frontier, with 4D6 to 7D6 advances. 30% are psykers, and 5% of the rest are Navigators.
      race: human
      psychic_chance: 30
      navigator_chance: 5
      most_advances: 23

recipes:
  rogue-trader-advance-points: {roll: rogue-trader-advances}

  rogue-trader-background: Commands a small fleet, typically with one company of Space Marines and two of the Army.

  rogue-trader-outfit:
    all:
      pistols: {times: D4, roll: rogue-trader-pistols}
      digital: {times: D4, roll: rogue-trader-digital-weapons}
      more-digital: {chance: 10%, times: D6, roll: rogue-trader-digital-weapons}
      close-combat: {times: D3, roll: rogue-trader-close-combat}
      armour: {roll: rogue-trader-armour}
      fields: {times: D4, distinct: true, roll: rogue-trader-fields, ruling: repeated-kit}
      equipment: {roll: rogue-trader-equipment, with: {webber: "=has(pistols, 'web-gun')"}}

tables:
  rogue-trader-advances:
    title: Rogue Trader's advance points
    source: The Rogue Trader, profile
    roll: d4
    rows:
      1: 4D6
      2: 5D6
      3: 6D6
      4: 7D6

  rogue-trader-pistols:
    like: inquisitor-pistols
    title: Rogue Trader's pistols
    source: The Rogue Trader, chart 1

  rogue-trader-digital-weapons:
    title: Rogue Trader's digital weapons
    source: The Rogue Trader, chart 2
    roll: d100
    rows:
      01-33: digital-flamer
      34-66: digital-laser
      67-00: digital-needler

  rogue-trader-close-combat:
    like: inquisitor-close-combat
    title: Rogue Trader's close-combat weapons
    source: The Rogue Trader, chart 3

  rogue-trader-armour:
    like: inquisitor-armour
    title: Rogue Trader's armour
    source: The Rogue Trader, chart 4

  rogue-trader-fields:
    like: inquisitor-fields
    title: Rogue Trader's energy fields
    source: The Rogue Trader, chart 5

  rogue-trader-equipment:
    title: Rogue Trader's additional equipment
    source: The Rogue Trader, chart 6
    defaults: {teleported: false, webber: false}
    chances:
      bio-scanner: 90%
      breathing-apparatus: {chance: 90%, roll: rogue-trader-breathing-apparatus}
      cameleoline: 50%
      communicator: always
      energy-scanner: 90%
      eye-protection: {chance: 90%, roll: rogue-trader-eye-protection}
      flight-pack: {label: Flight pack, chance: always, make: random-flight-pack, ruling: traders-flight-pack}
      immune: {chance: 75%, count: D6}
      infra-vision: {chance: 75%, roll: rogue-trader-infra-vision}
      rad-counter: 75%
      rad-suit: 10%
      stimulant: {chance: 95%, count: 5D6}
      stumm-antidote: {chance: 50%, count: D6}
      syn-skin: {chance: 25%, count: D6}
      suspensor: {chance: 50%, count: D4}
      teleport-homer: {if: teleported}
      web-solvent: {chance: 90%, count: D6, else: {if: webber, value: web-solvent, count: D6}}

  rogue-trader-breathing-apparatus:
    like: inquisitor-breathing-apparatus
    title: Rogue Trader's breathing apparatus
    source: The Rogue Trader, chart 6

  rogue-trader-eye-protection:
    like: inquisitor-eye-protection
    title: Rogue Trader's eye protection
    source: The Rogue Trader, chart 6

  rogue-trader-infra-vision:
    like: inquisitor-infra-vision
    title: Rogue Trader's infra-vision
    source: The Rogue Trader, chart 6

rulings:
  traders-flight-pack:
    title: A Rogue Trader's flight pack
    book: The chart gives no chance for it, and says that one is always to hand but seldom worn.
    ruling: A Rogue Trader owns a flight pack, and pays for it.
    why: Other agents pay for packs that are as seldom worn.
