# The other mutations that have dice: those thrown when the mutant is made, and those thrown in play.
format: 1

recipes:
  arms-elongate-at-will-mutation:
    ruling: mutation-dice
    let: {reach: D6+1}
    value: arms-elongate-at-will
    details: {detail: 'reach {reach}"'}

  emits-poisonous-gas-mutation:
    ruling: mutation-dice
    let:
      cloud: {times: D6, roll: mutant-gas-cloud}
    value: emits-poisonous-gas
    details: {detail: "{plural(len(cloud), 'cloud')}: {join([lower(gas.name) for gas in cloud], ', then ')}"}

  horrible-stench-mutation:
    let: {reach: D6}
    value: horrible-stench
    details: {detail: 'range {reach}"'}

  irrational-fear-mutation:
    let:
      subject: {roll: irrational-fear}
    value: irrational-fear
    details: {detail: "fears {lower(subject)}"}

  irrational-hatred-mutation:
    let:
      subject: {roll: irrational-hatred}
    value: irrational-hatred
    details: {detail: "hates {lower(subject)}"}

  multiplication-mutation:
    ruling: mutation-dice
    let: {copies: D6, turns: D6}
    value: multiplication
    details: {detail: "{plural(copies, 'copy', 'copies')} for {plural(turns, 'turn')}"}

  scaly-skin-mutation:
    let:
      scales: {roll: scaly-skin}
    value: scaly-skin
    details: {detail: =scales.name, effects: =scales.effects}

  very-strong-mutation:
    let:
      strength: {roll: very-strong}
    value: very-strong
    details: {detail: =strength.name, effects: =strength.effects}

  wings-mutation:
    let: {speed: 4x2D4}
    value: wings
    details: {detail: 'top speed {speed}", acc/dec {speed // 4}"', speed: =speed}

tables:
  mutant-gas-cloud:
    title: Mutant's gas cloud
    source: Mutants, poisonous gas
    about: A cloud has a 2" radius and hits with WS 3.
    roll: d6
    rows:
      1-2: {record: {name: Poisonous, effect: Kills any model that it hits.}}
      3: {record: {name: Paralysing, effect: A model hit is helpless until it starts a turn with a 6.}}
      4: {record: {name: Noxious, effect: A model hit is -1 on every die until the game ends.}}
      5: {record: {name: Oily black, effect: "Blocks sight and shooting, infra-vision included."}}
      6: {record: {name: Hallucinogen, effect: A model hit rolls on the hallucinogen chart.}}

  irrational-fear:
    title: Irrational fear
    source: Mutants, irrational fear
    roll: d6
    rows:
      1: Larger creatures
      2: Aliens
      3: Its own race
      4: Anyone noisy or firing a gun
      5: Plants
      6: Other mutants

  irrational-hatred:
    like: irrational-fear
    title: Irrational hatred
    source: Mutants, irrational hatred

  scaly-skin:
    title: Scaly skin
    source: Mutants, scaly skin
    roll: d6
    rows:
      1-3: {record: {name: "Soft scales: no effect"}}
      4-6: {record: {name: "Hard scales: +1 T", effects: "={'add': {'T': 1}}"}}

  very-strong:
    title: Very strong
    source: Mutants, very strong
    roll: d4
    rows:
      1: {record: {name: +1 S, effects: "={'add': {'S': 1}}"}}
      2: {record: {name: +2 S, effects: "={'add': {'S': 2}}"}}
      3: {record: {name: "+3 S, +1 T", effects: "={'add': {'S': 3, 'T': 1}}"}}
      4: {record: {name: "+4 S, +1 T", effects: "={'add': {'S': 4, 'T': 1}}"}}

  burning-body-half-wound:
    title: Burning body, an odd half-wound
    source: Mutants, burning body
    about: Heat weapons do half damage to a burning body. Roll for a half that is left over.
    roll: d6
    rows: {1-3: No damage, 4-6: 1 wound}

  mutant-gas-release:
    title: Poisonous gas, each turn
    source: Mutants, poisonous gas
    roll: d6
    rows:
      1-4: No cloud
      5-6: {label: A cloud, roll: mutant-gas-cloud}

  involuntary-noise:
    title: Enormous involuntary noise, each turn
    source: Mutants, enormous involuntary noise
    roll: d6
    rows:
      1-5: Quiet
      6: {label: A noise, value: 'A noise: other units within 6" are -1 on every die this turn'}

  enormously-fat-doorway:
    title: Enormously fat, in a doorway
    source: Mutants, enormously fat
    roll: d6
    columns:
      going-through: {1-3: Gets through, 4-6: Stuck}
      stuck: {1-5: Still stuck, 6: Gets free}

  multiplication-under-stress:
    title: Multiplication, under stress
    source: Mutants, multiplication
    about: A mutant can split only once in a battle.
    roll: d6
    rows:
      1-5: Stays whole
      6: {label: Splits, let: {copies: D6, turns: D6}, value: "Splits: {plural(copies, 'copy', 'copies')} for {plural(turns, 'turn')}"}

  mutant-regeneration:
    title: Regeneration, each turn
    source: Mutants, regeneration
    roll: d6
    rows: {1-4: No change, 5-6: Regains 1 wound}

  mutant-fit-recovery:
    title: Subject to fits, recovery
    source: Mutants, subject to fits
    about: A fit starts when the mutant is charged and rolls over its Cl on 2D6. Roll here as each later round starts.
    roll: d6
    rows: {1-5: Still helpless, 6: Recovers}

  timeline-slip:
    title: Timeline slip
    source: Mutants, timeline slip
    about: Roll in secret.
    roll: d6
    rows:
      1-6: {label: Returns after that many turns, value: "Returns after {plural(score, 'turn')}, or one sooner or later if it chooses"}

rulings:
  mutation-dice:
    title: When a mutation's dice are thrown
    book: The reach of elongating arms, the clouds of gas and the copies made by multiplication are left to dice, most of them thrown in play.
    ruling: They are thrown when the mutant is made. For another battle, the GM may keep them or throw again.
    why: The mutant is then ready to play from its sheet.
