format: 1

catalogue:
  bionic:
    bionic-arm:
      name: Bionic arm
      source: Bionics
      points: 30
      summary: Strikes one close-combat blow at +1 S, for D6 wounds and -1 to saves, and is not an improvised weapon. It can wield no close-combat weapon but digital ones.
    bionic-ears:
      name: Bionic ears
      source: Bionics
      points: 30
      summary: Work as a bio-scanner, unless a full helmet is worn or the GM finds the din too great.
    bionic-eyes:
      name: Bionic eyes
      source: Bionics
      points: 30
      points_per_extra: 10
      summary: Have infra-vision, and cannot be blinded by a flash. Some also serve as a targeter (+1 to hit with every weapon), bio-scanner or energy-scanner, at 10 points each.
    bionic-legs:
      name: Bionic legs
      source: Bionics
      points: 30
      effects: {move: 2}
      summary: Double the move, and add one kick at +3 S, for D6 wounds and -2 to saves. In place of moving, they leap D4+2" across or one storey up.
    bionic-lungs:
      name: Bionic lungs
      source: Bionics
      points: 50
      summary: Proof against every gas, and a respirator for 12 hours, under water or in airless places.
