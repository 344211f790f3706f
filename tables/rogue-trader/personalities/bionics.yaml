format: 1

recipes:
  # Bionics, mixed with the weapons that are built into them. `certain` rules out a result of none.
  random-bionics:
    defaults: {rank: nothing, certain: false, issued: nothing}
    let:
      parts: {roll: bionic-part-count, column: "=rank.id if rank else 'champion'", only: it > 0 or not certain}
    all:
      part:
        times: parts
        roll: bionic-parts
        only: not any([has([so_far, issued], part.id) for part in those(it, 'bionic')])
      ruling: {if: parts > 1, ruling: bionic-repeats, value: nothing}

  fitted-arm:
    defaults: {side: right}
    all:
      arm: {value: bionic-arm, details: {detail: =side}}
      weapons:
        each: {roll: bionic-arm-extras}
        value: =this
        details: {detail: "in the {side} arm"}

  fitted-eyes:
    let:
      extras: {roll: bionic-eye-extras}
    if: extras
    else: bionic-eyes
    value: bionic-eyes
    details:
      detail: "with {lower(listed(extras))}"
      points: =it.points + it.points_per_extra * len(extras)

tables:
  bionic-part-count:
    title: Number of bionic parts
    source: Bionics
    roll: d100
    columns:
      champion: {01-90: 0, 91-95: 1, 96-98: 2, 99: 3, 00: 4}
      minor-hero: {01-80: 0, 81-90: 1, 91-95: 2, 96-98: 3, 99: 4, 00: D4+4}
      major-hero: {01-70: 0, 71-85: 1, 86-90: 2, 91-95: 3, 96-99: 4, 00: D4+4}

  bionic-parts:
    title: Bionic parts
    source: Bionics
    roll: d100
    rows:
      01-10: {label: Single arm, make: fitted-arm, with: {side: {pick: ["left", "right"]}}}
      11-25: {label: Both arms, all: {left: {make: fitted-arm, with: {side: "left"}}, right: {make: fitted-arm, with: {side: "right"}}}}
      26-35: bionic-ears
      36-60: {label: Bionic eyes, make: fitted-eyes}
      61-85: bionic-legs
      86-00: bionic-lungs

  bionic-arm-extras:
    title: Weapons in a bionic arm
    source: Bionics
    chances:
      inbuilt-weapon: {chance: 10%, roll: close-combat-weapons, except: [improvised-weapon]}
      digital-weapons: {chance: 1%, times: D4, roll: digital-weapons}

  bionic-eye-extras:
    title: Extras in bionic eyes
    source: Bionics
    chances: {targeter: 50%, bio-scanner: 10%, energy-scanner: 10%}

rulings:
  bionic-repeats:
    title: A bionic part rolled twice
    book: A hero may have up to eight parts, from a chart of arms, ears, eyes, legs and lungs.
    ruling: A bionic part that the model has already is rolled again, until none is left. Both arms count as one roll, and cost as two arms.
    why: A second set of lungs would add 50 points and nothing else.
