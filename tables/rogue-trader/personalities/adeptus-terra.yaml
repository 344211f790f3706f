format: 1

catalogue:
  character-type:
    adeptus-custodes:
      name: Adeptus Custodes
      aliases: [custodes, custodian]
      source: The Adeptus Terra
      summary: The Emperor's own guard, each at least a minor hero.
      race: human
      least_rank: minor-hero
      habit: Black
      levels: [low, high]
    adeptus-mechanicus:
      name: Adeptus Mechanicus
      aliases: [mechanicus, tech-priest]
      source: The Adeptus Terra
      summary: The priesthood's keepers of technology.
      race: human
      habit: White
      levels: [low, ordinary, high]
    adeptus-arbites:
      name: Adeptus Arbites
      aliases: [arbites, arbitrator, judge]
      source: The Adeptus Terra
      summary: The Judges, who enforce imperial law, each at least a champion.
      race: human
      least_rank: champion
      habit: Black
      levels: [low, high]
      service_chart: arbites-combat-equipment
    adeptus-astronomica:
      name: Adeptus Astronomica
      aliases: [astronomica]
      source: The Adeptus Terra
      summary: The psykers who keep the Astronomican alight.
      race: human
      psychic_chance: 100
      habit: Blue
      levels: [ordinary, high]
    administratum:
      name: Administratum
      aliases: [adeptus administratum, scribe]
      source: The Adeptus Terra
      summary: The Imperium's clerks and officials.
      race: human
      habit: "Black, grey or white"
      levels: [low, high]
    high-lord:
      name: High Lord of Terra
      aliases: [high lords of terra]
      source: The Adeptus Terra
      summary: One of the heads of the whole priesthood.
      race: human
      habit: Red
      levels: [high]

recipes:
  adeptus-custodes-outfit:
    all:
      knife: knife
      weapon: {roll: custodes-weapons}
      second: {chance: 50%, roll: custodes-weapons}

  adeptus-mechanicus-outfit:
    defaults: {level: low}
    if: level == 'low'
    make: low-adept-outfit
    else: {make: ordinary-adept-outfit}

  adeptus-astronomica-outfit: {make: ordinary-adept-outfit}
  administratum-outfit: {make: low-adept-outfit}

  adeptus-arbites-outfit:
    all:
      knife: knife
      weapon: {roll: arbites-weapon}
      extra: {chance: 50%, roll: arbites-extra-weapon}
      armour: {roll: arbites-armour}
      field: {chance: 50%, value: refractor-field}

  low-adept-outfit:
    all:
      knife: knife
      weapon: {chance: 50%, roll: low-adept-weapon}

  ordinary-adept-outfit:
    all:
      knife: knife
      weapon: {chance: 10%, roll: ordinary-adept-weapon}

  high-adept-outfit:
    all:
      knife: knife
      close-combat: {roll: high-adept-close-combat}
      pistols: {times: 2, roll: high-adept-pistols}
      armour: {roll: high-adept-armour}
      fields: {roll: high-adept-fields}

tables:
  low-adept-weapon:
    title: Low-level Adeptus Mechanicus and Administratum weapon
    source: The Adeptus Terra, chart 1
    roll: d100
    rows:
      01-60: laspistol
      61-85: needle-pistol
      86-95: hand-flamer
      96-00: web-gun

  custodes-weapons:
    title: Low-level Adeptus Custodes weapons
    source: The Adeptus Terra, chart 2
    roll: d100
    rows:
      01-75: lasgun
      76-85: laspistol
      86-90: bolt-gun
      91-95: bolt-pistol
      96-97: hand-flamer
      98-99: plasma-pistol
      00: web-gun

  arbites-weapon:
    title: Low-level Adeptus Arbites weapon
    source: The Adeptus Terra, chart 3
    roll: d100
    rows:
      01-75: bolt-pistol
      76-85: bolt-gun
      86-90: laspistol
      91-95: lasgun
      96-00: web-gun

  arbites-extra-weapon:
    title: Low-level Adeptus Arbites extra weapon
    source: The Adeptus Terra, chart 3
    roll: d100
    rows:
      01-20: hand-flamer
      21-40: plasma-pistol
      41-60: flamer
      61-80: plasma-gun
      81-00: power-axe

  arbites-armour:
    title: Low-level Adeptus Arbites armour
    source: The Adeptus Terra, chart 3
    roll: d100
    rows:
      01-90: mesh
      91-95: carapace
      96-00: powered-armour

  ordinary-adept-weapon:
    title: Ordinary Adeptus Mechanicus and Astronomica weapon
    source: The Adeptus Terra, chart 4
    roll: d100
    rows:
      01-75: laspistol
      76-95: needle-pistol
      96-00: bolt-pistol

  high-adept-close-combat:
    title: High-level Adeptus Terra close-combat weapon
    source: The Adeptus Terra, chart 5
    roll: d100
    rows:
      01-50: sword
      51-60: chainsword
      61-62: neuro-disruptor
      63-65: power-axe
      66-70: power-glove
      71-00: power-sword

  high-adept-pistols:
    title: High-level Adeptus Terra pistols
    source: The Adeptus Terra, chart 5
    roll: d100
    rows:
      01-50: laspistol
      51-60: needle-pistol
      61-80: hand-flamer
      81-90: plasma-pistol
      91-00: web-gun

  high-adept-armour:
    title: High-level Adeptus Terra armour
    source: The Adeptus Terra, chart 5
    roll: d100
    rows:
      01-25: mesh
      26-50: carapace
      51-00: powered-armour

  high-adept-fields:
    title: High-level Adeptus Terra energy fields
    source: The Adeptus Terra, chart 5
    chances:
      refractor-field: always
      conversion-field: 10%
      displacer-field: 10%
      stasis-field: 10%

  arbites-combat-equipment:
    title: Adeptus Arbites combat equipment
    source: The Adeptus Terra, chart 6
    roll: d100
    rows:
      01-10: {label: Bionic part, roll: bionic-parts}
      11-20: chainmail
      21-30: crossbow
      31-40: frenzon
      41-50: hafted-weapon
      51-60: jump-pack
      61-70: plate
      71-80: {label: Power board, make: random-power-board}
      81-90: shield
      91-00: shotgun
