format: 1

catalogue:
  character-type:
    navigator:
      name: Navigator
      source: Navigators
      summary: A mutant who steers ships through the warp. Half have the basic human profile, and none is a psyker.
      race: human
      psychic_chance: 0
      most_advances: 23
  rule:
    navigator-gene:
      name: Navigator
      source: Navigators
      summary: Can steer a ship through warp space by the Astronomican, and never has psychic powers.

recipes:
  navigator-advance-points: {chance: 50%, roll: navigator-advances, else: 0}

  navigator-traits: navigator-gene

  navigator-outfit:
    all:
      pistols: {all: {first: {roll: navigator-pistols}, second: {chance: 50%, roll: navigator-pistols}}}
      digital: {chance: 25%, roll: navigator-digital-weapons}
      close-combat: {chance: 75%, all: {first: {roll: navigator-close-combat}, second: {chance: 25%, roll: navigator-close-combat}}}
      armour: {chance: 25%, roll: navigator-armour}
      field: {chance: 25%, roll: navigator-fields}
      equipment: {roll: navigator-equipment, with: {webber: "=has(pistols, 'web-gun')"}}

tables:
  navigator-advances:
    title: Navigator's advance points
    source: Navigators, profile
    roll: d10
    rows:
      1-3: D6
      4-5: 2D6
      6: 3D6
      7: 4D6
      8: 5D6
      9: 6D6
      10: 7D6

  navigator-pistols:
    title: Navigator's pistols
    source: Navigators, chart 1
    roll: d100
    rows:
      01-10: auto-pistol
      11-20: bolt-pistol
      21-30: hand-flamer
      31-70: laspistol
      71-75: {label: Needler and chemicals, value: [needle-pistol, needler-chemical]}
      76-80: neuro-disruptor
      81-90: plasma-pistol
      91-00: web-gun

  navigator-digital-weapons:
    like: inquisitor-digital-weapons
    title: Navigator's digital weapons
    source: Navigators, chart 2

  navigator-close-combat:
    like: inquisitor-close-combat
    title: Navigator's close-combat weapons
    source: Navigators, chart 3

  navigator-armour:
    title: Navigator's armour
    source: Navigators, chart 4
    roll: d100
    rows:
      01-20: flak
      21-40: mesh
      41-60: carapace
      61-00: powered-armour

  navigator-fields:
    like: inquisitor-fields
    title: Navigator's energy fields
    source: Navigators, chart 5

  navigator-equipment:
    title: Navigator's additional equipment
    source: Navigators, chart 6
    defaults: {teleported: false, webber: false}
    chances:
      bio-scanner: 50%
      breathing-apparatus: {chance: 50%, roll: navigator-breathing-apparatus}
      cameleoline: 10%
      communicator: always
      energy-scanner: 50%
      eye-protection: {chance: 50%, roll: navigator-eye-protection}
      flight-pack: {label: Flight pack, chance: 10%, make: random-flight-pack}
      immune: {chance: 75%, count: D6}
      infra-vision: {chance: 50%, roll: navigator-infra-vision}
      rad-counter: 90%
      rad-suit: 90%
      sealed-suit: {chance: always, value: [sealed-suit, auto-sense]}
      suspensor: {chance: 25%, count: D4}
      teleport-homer: {if: teleported}
      web-solvent: {chance: 90%, count: D6, else: {if: webber, value: web-solvent, count: D6}}

  navigator-breathing-apparatus:
    like: inquisitor-breathing-apparatus
    title: Navigator's breathing apparatus
    source: Navigators, chart 6

  navigator-eye-protection:
    like: inquisitor-eye-protection
    title: Navigator's eye protection
    source: Navigators, chart 6

  navigator-infra-vision:
    like: inquisitor-infra-vision
    title: Navigator's infra-vision
    source: Navigators, chart 6
