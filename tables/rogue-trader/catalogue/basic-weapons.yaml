format: 1

catalogue:
  weapon:
    auto-gun:
      name: Auto-gun
      aliases: [autogun]
      group: basic
      source: Basic weapons
      summary: A rapid-firing rifle with caseless rounds and a long reach.
      profile: {short: 0-12", long: 12-32", hit_short: "+1", strength: 3, damage: 1, save_modifier: "-1"}
      tech: 6
      space: 1
      points: 1½
    bolt-gun:
      name: Bolt gun
      aliases: [bolter, boltgun, blaster]
      group: basic
      source: Basic weapons
      summary: A noisy gun whose small shells burst or pierce armour.
      profile: {short: 0-12", long: 12-24", hit_short: "+1", strength: 4, damage: 1, save_modifier: "-1"}
      tech: 6
      space: 1
      points: 2
    bow:
      name: Bow
      group: basic
      source: Basic weapons
      summary: A feral-world weapon. Explosive arrows hit at S4, -1 to saves.
      profile: {short: 0-12", long: 12-24", hit_long: "-1", strength: 3, damage: 1}
      tech: 5
      space: 1
      points: ½
    crossbow:
      name: Crossbow
      group: basic
      source: Basic weapons
      summary: Simple to build and slow to load. Explosive bolts hit at S4, -1 to saves.
      profile: {short: 0-16", long: 16-32", hit_long: "-1", strength: 4, damage: 1, type: s}
      tech: 5
      space: 1
      points: 1
    flamer:
      name: Flamer
      group: basic
      source: Basic weapons
      summary: Sets its targets alight. They take another hit each combat phase and, unless frenzied, cannot act. The fire goes out on a D6 of 6 at the start of their turn, +1 for each helper.
      profile: {short: 0-6", long: 6-12", hit_short: "+2", hit_long: "-1", strength: 4, damage: 1, save_modifier: "-2", area: 1½"}
      tech: 6
      space: 1
      points: 2
    graviton-gun:
      name: Graviton gun
      group: basic
      source: Basic weapons
      summary: No wound and no save. The target loses D6" of move for the battle, and is pinned at 0. Flyers crash for D6 times the usual damage; vehicles halve acc/dec and double their turning radius.
      profile: {short: 0-8", long: 8-16", hit_short: "+1", strength: special, area: 1½"}
      tech: 8
      space: 1
      points: 2
      points_rated_as: {strength: 2, save_modifier: -3}
    handbow:
      name: Handbow
      group: basic
      source: Basic weapons
      summary: A one-handed crossbow, of no use in close combat.
      profile: {short: 0-8", long: 8-16", hit_long: "-1", strength: 4, damage: 1, type: s}
      tech: 5
      space: 1
      points: ½
    lasgun:
      name: Lasgun
      aliases: [laser, laser gun]
      group: basic
      source: Basic weapons
      summary: The cheap, dependable laser rifle that most armies issue.
      profile: {short: 0-12", long: 12-24", hit_short: "+1", strength: 3, damage: 1, save_modifier: "-1"}
      tech: 6
      space: 1
      points: 1½
    melta-gun:
      name: Melta-gun
      aliases: [meltagun, melta, melter, fusion-gun]
      group: basic
      source: Basic weapons
      summary: A short-ranged heat weapon. Its bearer may move or fire, not both.
      profile: {short: 0-6", long: 6-12", hit_short: "+1", strength: 8, damage: D6, save_modifier: "-4", type: s, area: 1"}
      tech: 6
      space: 1
      points: 7
    musket:
      name: Musket
      group: basic
      source: Basic weapons
      summary: A black-powder long arm from a backward world.
      profile: {short: 0-6", long: 6-24", hit_long: "-1", strength: 3, damage: 1, save_modifier: "-1", type: s}
      tech: 5
      space: 1
      points: 1
    needle-gun:
      name: Needle gun
      aliases: [needler, needler gun]
      group: basic
      tags: [needler]
      source: Basic weapons
      summary: Shoots poison slivers, lethal unless paralysing ones are chosen. A hidden firer stays hidden. Even the unarmoured save on 6.
      profile: {short: 0-16", long: 16-32", hit_short: "+1", strength: 3, damage: 1, save_modifier: "+1", type: s}
      load: Lethal needles
      load_origin: house
      load_ruling: ammunition
      space: 1
      points: 1
    plasma-gun:
      name: Plasma gun
      group: basic
      source: Basic weapons
      summary: Needs two full turns to charge before it fires, and is useless meanwhile.
      profile: {short: 0-8", long: 8-24", hit_short: "+1", strength: 7, damage: 1, save_modifier: "-2", type: f}
      space: 1
      points: 5½
    shotgun:
      name: Shotgun
      group: basic
      source: Basic weapons
      summary: Carries solid and scatter shot. Gas shells allow no armour save and clear by the turn's end, but breathing gear or a sealed suit stops them.
      modes:
        solid: {short: 0-4", long: 4-18", hit_long: "-1", strength: 4, damage: 1, save_modifier: "-1", type: s, area: ½"}
        scatter: {short: 0-4", long: 4-18", hit_long: "-1", strength: 3, damage: 1, type: s, area: ½"}
        gas: {short: 0-4", long: 4-18", hit_long: "-1", strength: 3, damage: 1, save_modifier: no save, type: s, area: ½"}
      load: Solid and scatter shot
      load_origin: house
      load_ruling: ammunition
      space: 1
      points: 1
    shuriken-catapult:
      name: Shuriken catapult
      aliases: [shuriken]
      group: basic
      source: Basic weapons
      summary: Flings bursts of razor-edged discs by gravitic force.
      profile: {short: 0-12", long: 12-24", hit_short: "+1", strength: 4, damage: 1, save_modifier: "-2", type: f}
      space: 1
      points: 2
    sling:
      name: Sling
      group: basic
      source: Basic weapons
      summary: Hurls stones, or grenades at the same ranges.
      profile: {short: 0-12", long: 12-18", hit_long: "-1", strength: 3, damage: 1, type: s}
      space: 1
      points: ½
