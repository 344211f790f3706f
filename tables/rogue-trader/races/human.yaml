format: 1

catalogue:
  race:
    human:
      name: Human
      aliases: [man, men]
      source: Humans
      tags: [soldier]
      summary: The measure of every other race. Their squads are the Army's.
      profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7, Int: 7, Cl: 7, WP: 7}
      psychic_chance: 5
      squad_size: 10
      printed_points: {basic: 5, champion: 7, minor-hero: 36, major-hero: 84}

recipes:
  human-squad: {make: army-squad, with: {race: army}}
