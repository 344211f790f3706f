format: 1

catalogue:
  creature:
    astral-hound:
      name: Astral Hound
      source: Warp creatures
      summary: Hunts unprotected psykers from the warp, in packs of D6.
      profile: {M: 6, WS: 4, BS: 0, S: 4, T: 4, W: 1, I: 5, A: 2, Ld: 9, Int: 3, Cl: 9, WP: 9}
      rules: [scents-psykers, paralysing-bite, warp-hop]
      printed_points: {basic: 24½}
      tags: [species, warp-creature, innate-psychic]
    astral-spectre:
      name: Astral Spectre
      source: Warp creatures
      summary: A bodiless mind that lives by wearing other creatures. Its profile is built on that of its host.
      rules: [possesses-host]
      tags: [species, warp-creature]
    enslaver:
      name: Enslaver
      source: Warp creatures
      summary: A hidden puppet-master that enters a world, three at a time, through the body of a psyker. It uses no tools, and has no heroes.
      profile: {M: 6, WS: 3, BS: 3, S: 5, T: 5, W: 3, I: 4, A: 1, Ld: 10, Int: 10, Cl: 10, WP: 10}
      rules: [psychic-shock, enslaves, makes-gates]
      printed_points: {basic: 69}
      tags: [species, warp-creature, innate-psychic]
    enslaver-gate:
      name: Enslaver gate
      aliases: [warp gate]
      source: Warp creatures
      summary: 'What is left of a psyker: a living arch that three particular Enslavers can pass through. From the warp, one takes 50-75 hours to form.'
      profile: {M: 0, WS: 0, BS: 0, S: 0, T: 10, W: 10, I: 0, A: 0, Ld: 0, Int: 0, Cl: 0, WP: 0}
      tags: [species, warp-creature]
    psychneuein:
      name: Psychneuein (adult)
      aliases: [adult psychneuein]
      source: Warp creatures
      summary: A mindless, black and yellow wasp, 2½ metres long, which lays its eggs in psykers' brains.
      profile: {M: 4, WS: 6, BS: 0, S: 5, T: 6, W: 2, I: 6, A: 3, Ld: 10, Int: 3, Cl: 10, WP: 10}
      rules: [lays-in-minds]
      printed_points: {basic: 83}
      tags: [species, warp-creature, flying, innate-psychic]
    psychneuein-grub:
      name: Psychneuein (grub)
      source: Warp creatures
      summary: A white maggot of up to half a metre, which eats its host in a day and is adult the next.
      profile: {M: 2, WS: 3, BS: 0, S: 2, T: 2, W: 1, I: 3, A: 1, Ld: 10, Int: 3, Cl: 10, WP: 10}
      printed_points: {basic: 3}
      tags: [species, warp-creature]
    vampire:
      name: Vampire
      source: Warp creatures
      summary: A bat-like psychic shape-changer that lives unnoticed among its prey. Its powers cost extra.
      profile: {M: 4, WS: 6, BS: 6, S: 5, T: 5, W: 3, I: 6, A: 3, Ld: 10, Int: 10, Cl: 10, WP: 10}
      rules: [drains-life, changes-shape]
      printed_points: {basic: 124}
      tags: [species, warp-creature]
    greater-warp-entity:
      name: Warp entity
      aliases: [greater warp entity, daemon]
      source: Warp creatures
      summary: A mighty being marooned in a borrowed shape. M to A are each D6+4, the rest 10. It has mastery D4, and half have wings.
      dice: {M: D6+4, WS: D6+4, BS: D6+4, S: D6+4, T: D6+4, W: D6+4, I: D6+4, A: D6+4}
      rules: [exerts-influence, feeds-on-psykers, inspires-dread]
      tags: [species, warp-creature]
    lesser-warp-entity:
      name: Lesser warp entity
      aliases: [servile entity]
      source: Warp creatures
      summary: A servant of greater things. M is D6+4, WS to A are each D4+2, the rest 10. It has mastery 1, and half have wings.
      dice: {M: D6+4, WS: D4+2, BS: D4+2, S: D4+2, T: D4+2, W: D4+2, I: D4+2, A: D4+2}
      rules: [exerts-influence, feeds-on-psykers, inspires-dread]
      tags: [species, warp-creature]
    zombie:
      name: Zombie
      source: Warp creatures
      summary: A rotting corpse moved by another's will. It keeps the profile that it had in life, but no powers and no speech.
      rules: [walking-dead]
      tags: [species, warp-creature]

  rule:
    scents-psykers:
      name: Scents psykers
      summary: Each turn the pack tries to beat its prey's WP on 2D6, and then appears within D6+4" of him. It leaves with its catch unless another psyker is within 100 metres.
    paralysing-bite:
      name: Paralysing bite
      summary: A hit that armour does not save paralyses, and the Hound may carry its victim into the warp.
    warp-hop:
      name: Warp hop
      summary: Jumps to any point within 12", landing D6-2" from it in a random direction.
    possesses-host:
      name: Possession
      summary: Enters an unprotected psyker, or anyone of Int 5+ whom its host touches or hits, by beating his WP on 2D6. The host has +2 WS and BS, +1 S, T, W, I and A, and 10 in Ld, Int, Cl and WP, and loses D6 WP or psi-points a day. It dies with him; bodiless, it cannot be hurt, but perishes on a 6 each turn.
      effects: {add: {WS: 2, BS: 2, S: 1, T: 1, W: 1, I: 1, A: 1}, set: {Ld: 10, Int: 10, Cl: 10, WP: 10}}
    psychic-shock:
      name: Psychic shock
      summary: Range 24", radius 1", S5, no deviation and no armour save; in combat it may be centred on the Enslaver. Only psykers save, by scoring their WP or more on 2D6.
    enslaves:
      name: Enslaves
      summary: Holds up to 10 slaves, each taken within 12" by beating its WP on 2D6, one try a victim each turn. A slave is free beyond 24", and then misses a turn.
    makes-gates:
      name: Makes gates
      summary: With a psyker as its only slave, within 12", it turns him into a gate on a 6 each turn. Three more Enslavers come through on a 4+ in a later turn.
    lays-in-minds:
      name: Lays eggs in minds
      summary: Any psyker within 50" is infected on a 6; an unprotected one is in reach at ten light years. A clutch gives D6 young, half of them female, which breed D6 days after becoming adult.
    drains-life:
      name: Drains life
      summary: Must take 1 WP or psi-point a day or fall into a trance. A minute's contact and a roll above the victim's WP drains up to D6, and the surplus adds to its psi-points. At WP 0 the victim dies, and can be raised as a Zombie; otherwise he regains 1 a day after D10 days' rest.
    changes-shape:
      name: Changes shape
      summary: In D6 turns it becomes any man-sized creature that it knows, and moves as that does. Its profile stays the same, and it gains no powers or special attacks.
    exerts-influence:
      name: Influence
      summary: Once a turn it may win the lasting loyalty of a creature within 6", by beating its WP on 2D6. Only the entity's death or departure ends this.
    feeds-on-psykers:
      name: Feeds on psykers
      summary: Takes the psi-points of any psyker who dies within 6". With 100 above its psi-level it can go home.
    inspires-dread:
      name: Dreadful
      summary: Causes fear or terror in intelligent creatures, whenever it chooses.
    entity-wings:
      name: Winged
      summary: Flies at up to 24", acc/dec 8", turn radius ratio 1.
      effects: {flying: true}
    walking-dead:
      name: Walking dead
      summary: Takes no rout or psychology tests, and keeps no formation. It is destroyed if it is ever more than 24" from its master.
