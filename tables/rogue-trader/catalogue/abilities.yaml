format: 1

catalogue:
  ability:
    aura-of-resistance:
      {name: Aura of Resistance, level: 1, psi_points: 2, range: Self, tags: [aura], source: Psionics,
       summary: "A save of 6, or +1 to an armour save. One aura at a time, dropped at will; it leaves the psyker free to use other abilities. A force weapon's touch destroys it."}
    cure-injury:
      {name: Cure Injury, level: 1, psi_points: 3, range: Touch, source: Psionics,
       summary: "Heals the psyker or another who has lost exactly 1 wound; useless on the worse hurt or the dead. A failed attempt inflicts 1 wound, with no save of any kind."}
    hammerhand:
      {name: Hammerhand, level: 1, psi_points: 2, range: Self, source: Psionics,
       summary: "Doubles the psyker's close-combat attacks and gives them +2 S, until he takes a wound."}
    immunity-from-poison:
      {name: Immunity from Poison, level: 1, psi_points: 2, range: '3"', source: Psionics,
       summary: "Until the day ends, one creature (or the psyker) ignores poison, venom, web toxin, needler chemicals, frenzon and stimulant, and these grenades: choke, hallucinogen, scare, stumm, toxin, virus."}
    mental-blow:
      {name: Mental Blow, level: 1, psi_points: 1, range: '24"', source: Psionics,
       summary: "Pick a target as for shooting: one automatic S3 hit for D3 wounds. Psychic save only; armour is no help."}
    steal-mind:
      {name: Steal Mind, level: 1, psi_points: 4, range: '12"', source: Psionics,
       summary: "One victim is mindless for D6 of its turns (the GM may roll in secret): it cannot act, defends at WS 1 and wanders at random at half rate."}
    telekinesis-1:
      {name: Telekinesis 1, level: 1, psi_points: 1, range: '12"', source: Psionics,
       summary: "Shifts one loose object of up to 1 kilo, such as a grenade, by 6\", or holds it in the air. Also works levers and buttons."}
    telepathy-1:
      {name: Telepathy 1, level: 1, psi_points: 1, range: '24"', source: Psionics,
       summary: "Sends one person a one-way message of some 10 words."}
    teleport-1:
      {name: Teleport 1, level: 1, psi_points: 3, range: '24"', source: Psionics,
       summary: "The psyker jumps up to 24\" at once. Walls and other solids block the jump."}
    wind-blast:
      {name: Wind Blast, level: 1, psi_points: 2, range: '24"', source: Psionics,
       summary: "A 2\" radius, with no deviation: anyone out of cover is floored, and cannot move or fire. It holds until the psyker moves, is engaged or uses another ability. In a melee, both sides' hits are halved next round (round down)."}

    aura-of-protection:
      {name: Aura of Protection, level: 2, psi_points: 3, range: Self, tags: [aura], source: Psionics,
       summary: "A save of 5+, or +2 to an armour save. One aura at a time, dropped at will. A force weapon's touch destroys it."}
    ectoplasmic-mist:
      {name: Ectoplasmic Mist, level: 2, psi_points: 4, range: Anywhere on the table, source: Psionics,
       summary: "A fog 6\" across, lasting 2D6 turns. It blocks all sight in, out and through, and halves movement inside."}
    jinx:
      {name: Jinx, level: 2, psi_points: 4, range: '24"', source: Psionics,
       summary: "Jams one mechanism (a door sticks, a gun will not fire, a vehicle goes out of control) until another Jinx frees it. It can unlock or mend one instead."}
    mental-bolt:
      {name: Mental Bolt, level: 2, psi_points: 4, range: '24"', source: Psionics,
       summary: "Pick a target as for shooting: one automatic S4 hit for D4 wounds. Psychic save only; armour is no help."}
    rally:
      {name: Rally, level: 2, psi_points: 4, range: Not stated, source: Psionics,
       summary: "One routing friendly unit rallies when the turn ends, with no test and no psychic save."}
    sense-presence:
      {name: Sense Presence, level: 2, psi_points: 3, range: '12"', source: Psionics,
       summary: "Locates every living thing in range. The psyker may use it ahead of his shooting, to find a hidden target."}
    smash:
      {name: Smash, level: 2, psi_points: 3, range: Touch, source: Psionics,
       summary: "One S10 hit for D4 damage on a door, wall or other lifeless thing."}
    telekinesis-2:
      {name: Telekinesis 2, level: 2, psi_points: 3, range: '12"', source: Psionics,
       summary: "Shifts loose objects of under 10 kilos in all by 6\", or holds them in the air. Hurled debris is a S3 hit for D4 wounds."}
    telepathy-2:
      {name: Telepathy 2, level: 2, psi_points: 3, range: '24"', source: Psionics, origin: reconstructed, ruling: telepathy-2,
       summary: "A moment's two-way contact with one person: a message of some 10 words, and a reply as long."}
    teleport-2:
      {name: Teleport 2, level: 2, psi_points: 6, range: 1 mile, source: Psionics,
       summary: "The psyker jumps up to a mile at once, through as much as a metre of solid matter."}

    aura-of-recalcitrance:
      {name: Aura of Recalcitrance, level: 3, psi_points: 3, range: Self, tags: [aura], source: Psionics,
       summary: "A save of 4+, or +3 to an armour save. One aura at a time, dropped at will. A force weapon's touch destroys it."}
    animate-weapon:
      {name: Animate Weapon, level: 3, psi_points: 6, range: Not stated, source: Psionics,
       summary: "One weapon or device floats, moves and fights by itself (M6 WS6 BS6 S4 T6 I6 A1) until the psyker's next psionics phase. Each further turn costs 2 psi-points, and he may use other abilities meanwhile."}
    cause-confusion:
      {name: Cause Confusion, level: 3, psi_points: 5, range: Not stated, source: Psionics,
       summary: "One unit is confused at once, as though it had failed the test. It tests again each turn until it passes."}
    cause-fear:
      {name: Cause Fear, level: 3, psi_points: 5, range: '24"', source: Psionics,
       summary: "One unit that fails a psychic save fears every close-combat opponent, testing each time it charges or is charged."}
    destroy-aura:
      {name: Destroy Aura, level: 3, psi_points: 4, range: '24"', source: Psionics,
       summary: "Dispels one level 1 or level 2 aura, with no psychic save. Stronger auras are untouched."}
    mental-blitz:
      {name: Mental Blitz, level: 3, psi_points: 6, range: '24"', source: Psionics,
       summary: "Pick a target as for shooting: one automatic S6 hit for D6 wounds. Psychic save only; armour is no help."}
    rout:
      {name: Rout, level: 3, psi_points: 6, range: '24"', source: Psionics,
       summary: "One unit that fails a psychic save routs, as though beaten in close combat. No other unit is affected, even its opponents."}
    telekinesis-3:
      {name: Telekinesis 3, level: 3, psi_points: 6, range: '24"', source: Psionics,
       summary: "Shifts loose objects as heavy as a small vehicle by 12\", or holds them in the air. A small vehicle on the move tests for loss of control. Hurled debris is a S5 hit for D6 wounds."}
    telepathy-3:
      {name: Telepathy 3, level: 3, psi_points: 6, range: '24"', source: Psionics,
       summary: "A two-way link with one person, kept up while both are willing. A wound to either breaks it."}
    transfer-aura:
      {name: Transfer Aura, level: 3, psi_points: 5, range: '2"', source: Psionics,
       summary: "Hands an aura that the psyker has already raised to another character."}

    aura-of-invulnerability:
      {name: Aura of Invulnerability, level: 4, psi_points: 8, range: Self, tags: [aura], source: Psionics,
       summary: "A save of 3+, or +4 to an armour save. One aura at a time, dropped at will. A force weapon's touch destroys it."}
    change-allegiance:
      {name: Change Allegiance, level: 4, psi_points: 8, range: '24"', source: Psionics,
       summary: "One unit or character that fails a psychic save fights for the psyker's side until the day ends."}
    cure-wounds:
      {name: Cure Wounds, level: 4, psi_points: 10, range: Touch, source: Psionics,
       summary: "Heals the psyker or one other living character, at 10 psi-points a wound."}
    limbo:
      {name: Limbo, level: 4, psi_points: 8, range: Self, source: Psionics,
       summary: "The psyker leaves reality, blind to it and powerless in it, for D6 days or as much longer as he likes, then returns anywhere in the universe. Each use lowers his psi-level by D6."}
    mental-blast:
      {name: Mental Blast, level: 4, psi_points: 10, range: '24"', source: Psionics,
       summary: "Pick a target as for shooting: one automatic S8 hit for D6 wounds. Psychic save only; armour is no help."}
    stasis:
      {name: Stasis, level: 4, psi_points: 12, range: '24"', source: Psionics,
       summary: "A 2\" radius: models that fail their save are frozen in time for about 24 hours. No one can move or shoot through the area meanwhile."}
    strength-of-mind:
      {name: Strength of Mind, level: 4, psi_points: 6, range: Self, source: Psionics,
       summary: "+1 to Ld, Int, Cl or WP, even past 10, until the day ends. It cannot be used again while the bonus lasts."}
    telekinesis-4:
      {name: Telekinesis 4, level: 4, psi_points: 9, range: '24"', source: Psionics,
       summary: "Shifts loose objects as heavy as one large, two medium or three small vehicles by 12\", or holds them in the air. Vehicles on the move test for loss of control. Hurled debris is a S7 hit for D10 wounds."}
    telepathy-4:
      {name: Telepathy 4, level: 4, psi_points: 8, range: '24"', source: Psionics,
       summary: "A two-way link with as many people in range as the psyker likes, kept up while all are willing. A wound to any of them breaks it."}
    temporal-distort:
      {name: Temporal Distort, level: 4, psi_points: 12, range: The whole battle, source: Psionics,
       summary: "Either the psyker's side repeats one phase (movement, shooting, close combat or psionics) when this turn ends, or the enemy loses one phase of his next turn. In that close combat, only the psyker's side strikes."}

  rule:
    innate-abilities:
      name: Innate psychic abilities
      aliases: [psychic sense, psychic awareness]
      source: Psionics
      summary: "Free and certain, in place of the turn's ability. Sense: a touch shows whether a creature or object is psychic, or psychically affected. Awareness: a wholly idle turn gives the rough direction of each psyker within 48\"."
    using-abilities:
      name: Using psychic abilities
      aliases: [psychic save, psychic test, psi-points]
      source: Psionics
      summary: "With under 12 psi-points left, an ability needs 2D6 no higher than those left, and is paid for even if it fails. A victim saves on 2D6 no higher than WP; each extra psi-point from attacker or defender moves that WP by 1. A full turn's rest restores 1 psi-point."

    # Soul-binding gifts have no level, and count against neither mastery nor Int, so they are rules.
    astrotelepathy:
      {name: Astrotelepathy, psi_points: 4, range: "50,000 light years", tags: [soul-binding], source: Astropath abilities,
       summary: "Sends or receives up to 10 words in one turn, across as much as 50,000 light years. It works half the time."}
    locate-warp-gate:
      {name: Locate Warp Gate/Portal, aliases: [locate warp portal], psi_points: 4, range: 10 light years, tags: [soul-binding], source: Astropath abilities,
       summary: "Finds any gate or portal within 10 light years without fail. From inside the warp, it finds a way out 10% of the time."}
    psychic-beacon:
      {name: Psychic Beacon, psi_points: 4, range: 10 light years, tags: [soul-binding], source: Astropath abilities,
       summary: "Navigators within 10 light years can steer by the Astropath, with no need of the Astronomican. It cannot be lit from inside the warp."}
    resist-psychic-attack:
      {name: Resist Psychic Attack, aliases: [resist warp creature], psi_points: 4, range: Self, tags: [soul-binding], source: Astropath abilities,
       summary: "Usable at any moment of either side's turn. For that turn the Astropath ignores every psychic attack, a warp creature's special ones included."}
    warp-space-trail:
      {name: Warp Space Trail, psi_points: 4, range: "1,000 km", tags: [soul-binding], source: Astropath abilities,
       summary: "Tags an unwitting crewman from up to 1,000 km (10 km in a busy port). For D6+4 days the Astropath can track him within 1,000 km, and learns where his ship jumps to."}

rulings:
  telepathy-2:
    title: Telepathy 2
    book: The level 2 chart lists it, but its description is lost.
    ruling: Telepathy 2 costs 3 psi-points, reaches 24", and carries a short message and a reply.
    why: That falls between level 1 (1 point, one way) and level 3 (6 points, a lasting link). Telekinesis costs 1, 3 and 6 at those levels.
