# Mutations that change the size of the body, or of one part of it.
format: 1

recipes:
  growth-mutation:
    ruling: half-wounds
    let:
      size: {roll: growth-size}
    value: growth
    details: {detail: =size.name, effects: =size.effects}

  shrink-mutation:
    let:
      size: {roll: shrink-size}
    value: shrink
    details: {detail: =size.name, effects: =size.effects}

  overgrown-body-part-mutation:
    let:
      part: {roll: overgrown-body-part}
    value: overgrown-body-part
    details: {detail: =part.name, effects: =part.effects}

tables:
  growth-size:
    title: Growth
    source: Mutants, growth
    roll: d3+1
    rows:
      2: {record: {name: "Size x2: M x1½, +2 S, +1 T, W x1½, -1 I", effects: "={'multiply': {'M': 1.5, 'W': 1.5}, 'add': {'S': 2, 'T': 1, 'I': -1}}"}, origin: corrected, ruling: size-charts}
      3: {record: {name: "Size x3: M x2, -1 WS, +3 S, +2 T, W x2, -3 I", effects: "={'multiply': {'M': 2, 'W': 2}, 'add': {'WS': -1, 'S': 3, 'T': 2, 'I': -3}}"}}
      4: {record: {name: "Size x4: M x2½, -2 WS, +4 S, +3 T, W x2½, -5 I", effects: "={'multiply': {'M': 2.5, 'W': 2.5}, 'add': {'WS': -2, 'S': 4, 'T': 3, 'I': -5}}"}}

  shrink-size:
    title: Shrink
    source: Mutants, shrink
    about: No characteristic falls below 1.
    roll: d3+1
    rows:
      2: {record: {name: "Half size: -½ M, -1 S, +1 I", effects: "={'add': {'M': -0.5, 'S': -1, 'I': 1}}"}, origin: corrected, ruling: size-charts}
      3: {record: {name: "One-third size: -1 M, -1 S, -1 T, -1 W, +2 I", effects: "={'add': {'M': -1, 'S': -1, 'T': -1, 'W': -1, 'I': 2}}"}}
      4: {record: {name: "Quarter size: -1½ M, -2 S, -1 T, -2 W, +3 I", effects: "={'add': {'M': -1.5, 'S': -2, 'T': -1, 'W': -2, 'I': 3}}"}}

  overgrown-body-part:
    title: Overgrown body part
    source: Mutants, overgrown body part
    roll: d10
    rows:
      1: {label: Arm, roll: overgrown-arm}
      2: {label: Arms, roll: overgrown-arms}
      3: {label: Leg, roll: overgrown-leg}
      4: {label: Legs, roll: overgrown-legs}
      5: {label: Head, roll: overgrown-head}
      6: {label: Hand, roll: overgrown-hand}
      7: {label: Hands, roll: overgrown-hands}
      8: {label: Foot, roll: overgrown-foot, origin: house, ruling: overgrown-chart}
      9: {label: Feet, roll: overgrown-feet, origin: house, ruling: overgrown-chart}
      10: {label: Torso, roll: overgrown-torso, origin: house, ruling: overgrown-chart}

  overgrown-arm:
    title: Overgrown arm
    source: Mutants, overgrown body part
    roll: d6
    rows:
      1-2: {record: {name: "One arm x2: no effect"}}
      3-4: {record: {name: "One arm x3: +1 S", effects: "={'add': {'S': 1}}"}}
      5-6: {record: {name: "One arm x4: +2 S, -1 I", effects: "={'add': {'S': 2, 'I': -1}}"}}

  overgrown-arms:
    title: Overgrown arms
    source: Mutants, overgrown body part
    roll: d6
    rows:
      1-2: {record: {name: "Both arms x2: +1 S", effects: "={'add': {'S': 1}}"}}
      3-4: {record: {name: "Both arms x3: +1 S, +1 A", effects: "={'add': {'S': 1, 'A': 1}}"}}
      5-6: {record: {name: "Both arms x4: +2 S, +1 A, -1 I", effects: "={'add': {'S': 2, 'A': 1, 'I': -1}}"}}

  overgrown-leg:
    title: Overgrown leg
    source: Mutants, overgrown body part
    roll: d6
    rows:
      1-2: {record: {name: "One leg x2: M x½", effects: "={'multiply': {'M': 0.5}}"}}
      3-4: {record: {name: "One leg x3: M x½, -1 WS", effects: "={'multiply': {'M': 0.5}, 'add': {'WS': -1}}"}}
      5-6: {record: {name: "One leg x4: M x½, -2 WS", effects: "={'multiply': {'M': 0.5}, 'add': {'WS': -2}}"}}

  overgrown-legs:
    title: Overgrown legs
    source: Mutants, overgrown body part
    roll: d6
    rows:
      1-2: {record: {name: "Both legs x2: M x1½", effects: "={'multiply': {'M': 1.5}}"}}
      3-4: {record: {name: "Both legs x3: M x2", effects: "={'multiply': {'M': 2}}"}}
      5-6: {record: {name: "Both legs x4: M x2½", effects: "={'multiply': {'M': 2.5}}"}}

  overgrown-head:
    title: Overgrown head
    source: Mutants, overgrown body part
    roll: d6
    rows:
      1-2: {record: {name: "Head x2: no effect"}}
      3-4: {record: {name: "Head x3: -2 I", effects: "={'add': {'I': -2}}"}}
      5-6: {record: {name: "Head x4: -4 I", effects: "={'add': {'I': -4}}"}}

  overgrown-hand:
    title: Overgrown hand
    source: Mutants, overgrown body part
    roll: d6
    rows:
      1-2: {record: {name: "One hand x2: no effect"}}
      3-4: {record: {name: "One hand x3: no effect"}}
      5-6: {record: {name: "One hand x4: +1 S, -2 I", effects: "={'add': {'S': 1, 'I': -2}}"}}

  overgrown-hands:
    title: Overgrown hands
    source: Mutants, overgrown body part
    roll: d6
    rows:
      1-2: {record: {name: "Both hands x2: no effect"}}
      3-4: {record: {name: "Both hands x3: +1 S, -1 I", effects: "={'add': {'S': 1, 'I': -1}}"}, origin: corrected, ruling: overgrown-chart}
      5-6: {record: {name: "Both hands x4: +2 S, -2 I", effects: "={'add': {'S': 2, 'I': -2}}"}, origin: house, ruling: overgrown-chart}

  overgrown-foot:
    title: Overgrown foot
    source: Mutants, overgrown body part
    origin: house
    ruling: overgrown-chart
    roll: d6
    rows:
      1-2: {record: {name: "One foot x2: no effect"}}
      3-4: {record: {name: "One foot x3: -1 I", effects: "={'add': {'I': -1}}"}}
      5-6: {record: {name: "One foot x4: M x½, -1 I", effects: "={'multiply': {'M': 0.5}, 'add': {'I': -1}}"}}

  overgrown-feet:
    title: Overgrown feet
    source: Mutants, overgrown body part
    origin: house
    ruling: overgrown-chart
    roll: d6
    rows:
      1-2: {record: {name: "Both feet x2: no effect"}}
      3-4: {record: {name: "Both feet x3: -1 I", effects: "={'add': {'I': -1}}"}}
      5-6: {record: {name: "Both feet x4: +1 M, -2 I", effects: "={'add': {'M': 1, 'I': -2}}"}}

  overgrown-torso:
    title: Overgrown torso
    source: Mutants, overgrown body part
    origin: house
    ruling: overgrown-chart
    roll: d6
    rows:
      1-2: {record: {name: "Torso x2: no effect"}}
      3-4: {record: {name: "Torso x3: +1 T, -1 I", effects: "={'add': {'T': 1, 'I': -1}}"}}
      5-6: {record: {name: "Torso x4: +1 T, +1 W, -2 I", effects: "={'add': {'T': 1, 'W': 1, 'I': -2}}"}}

rulings:
  size-charts:
    title: The first rows of Growth and Shrink
    book: In the first row of each chart, the figures have slid left over the blank cells.
    ruling: Double size is M x1½, +2 S, +1 T, W x1½ and -1 I. Half size is -½ M, -1 S and +1 I.
    why: Read so, every column runs evenly into the two rows below it.
  overgrown-chart:
    title: The end of the overgrown body part chart
    book: The chart breaks off in the second row for Hands, which reads only "+1 -1". Scores of 8-10 are lost.
    ruling: That row is +1 S and -1 I. The last row for Hands is ours, and so are Foot (8), Feet (9) and Torso (10).
    why: A single hand changes S and I. The new rows are graded like the printed ones, from harmless to clumsy.
  half-wounds:
    title: Half a wound
    book: Growth can multiply W by 1½ or 2½, and the text does not round the result.
    ruling: A half in W stands and is costed as a half. It takes a whole wound to remove it.
    why: The giant is then harder to kill than its kin, as the chart intends.
