# A pack as a user might have stored it in format 1. It must always load, so it is never edited.
format: 1
id: keepsake
title: Keepsake
version: "1.0"
about: Uses every part of the language once.
uses: [rogue-trader]
references: [goes_with]

values:
  tolls: {gate: 2, bridge: 1½}

rulings:
  torn-page: {title: The torn page, book: The chart stops at 4., ruling: 5-6 is fog., why: The text describes fog.}

catalogue:
  race:
    mudlark:
      name: Mudlark
      aliases: [mudder]
      profile: {M: 4, WS: 3, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 6, Int: 6, Cl: 6, WP: 7}
      rules: [wader]
  rule:
    wader: {name: Wader, summary: Ignores marsh., effects: {add: {T: 1}}}
  weapon:
    gaff: {name: Gaff, group: close-combat, tags: [plain], points: ½, goes_with: [lantern], profile: {strength: 3, damage: 1}}
  equipment:
    lantern: {name: Lantern, points: 1, points_origin: estimated, points_ruling: torn-page, weight: 2}

overrides:
  catalogue:
    lasgun: {points: 2}
  tables:
    ork-grenades:
      rows: {76-80: smoke-grenade}
  values:
    psychic_points: {mastery: 12}
