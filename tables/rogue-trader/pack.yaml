format: 1
id: rogue-trader
title: "Warhammer 40,000: Rogue Trader"
version: "1.0"
about: The random charts of the 1987 rulebook, with its weapons, equipment, races and creatures.
references: [ammo, includes, rules, points_like]
