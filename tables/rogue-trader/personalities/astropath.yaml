format: 1

catalogue:
  character-type:
    astropath:
      name: Astropath
      aliases: [adeptus astra telepathica, astra telepathica]
      source: The Adeptus Astra Telepathica
      summary: A blind, soul-bound psyker who carries messages between the stars, and nothing else but a staff.
      race: human
      psychic_chance: 100
      protected: true
      habit: Green
  rule:
    near-sense:
      name: Blind with near-sense
      source: The Adeptus Astra Telepathica
      summary: Perceives whatever eyes would within 10", and shoots and fights as usual up to that distance. Bionic eyes restore full sight.

recipes:
  astropath-traits:
    ruling: soul-binding
    all:
      always: [near-sense, astrotelepathy]
      gifts: {chance: 50%, times: D4, distinct: true, roll: astropath-abilities}

  astropath-outfit: {value: hand-weapon, details: {detail: white staff}}

tables:
  astropath-abilities:
    title: Astropath's extra abilities
    source: The Adeptus Astra Telepathica, Astropath abilities
    roll: d100
    rows:
      01-25: locate-warp-gate
      26-50: psychic-beacon
      51-75: {value: resist-psychic-attack, origin: corrected, ruling: resist-warp-creature}
      76-00: warp-space-trail

rulings:
  soul-binding:
    title: An Astropath's soul-binding abilities
    book: They come on top of the usual abilities, and have no level, so the points chart gives them no price.
    ruling: Soul-binding abilities are listed as special rules, cost no points, and do not count against Int. A repeat is rolled again.
    why: The book says that most of them have little bearing on a battle.
  resist-warp-creature:
    title: Resist Warp Creature
    book: The Astropath's chart lists Resist Warp Creature, but the ability described is Resist Psychic Attack.
    ruling: Resist Warp Creature and Resist Psychic Attack are one ability.
    why: It stands in the same place in both lists, and its description covers the attacks of warp creatures.
