# What vehicles, robots and dreadnoughts mount.
format: 1

values:
  mounting:
    basic: 1
    heavy: 2
    very_heavy: 6
    widest_column: 12
    # The equipment of which a machine can use one for each weapon.
    one_per_weapon: [auto-aim, targeter]

recipes:
  # Reads weapon_points.
  machine-weapons:
    defaults: {weapon_points: 1}
    checks:
      - {if: weapon_points > mounting.widest_column, value: true, ruling: mounted-weapons}
    times: ceil(weapon_points / mounting.widest_column)
    roll: weapon-points
    column: =min(mounting.widest_column, weapon_points - mounting.widest_column * (index - 1))

  # One cell of the weapon-points chart. The first very heavy weapon is rolled first, as a defence laser displaces the rest.
  weapon-mounts:
    defaults: {basic: 0, heavy: 0, very_heavy: 0, laser: false, limbs: false}
    let:
      main: {if: very_heavy, roll: very-heavy-weapons, only: laser or it != 'defence-laser'}
      displaced: =main == 'defence-laser'
      room: =basic * mounting.basic + heavy * mounting.heavy + very_heavy * mounting.very_heavy
    all:
      main-gun: =main
      second-gun: {if: very_heavy > 1 and not displaced, roll: very-heavy-weapons, except: [defence-laser]}
      heavy-gun: {if: not displaced, times: heavy, roll: heavy-weapons}
      basic-gun: {times: room - main.space if displaced else basic, make: light-mount}

  light-mount:
    defaults: {limbs: false}
    if: limbs
    roll: robot-light-weapons
    else: {roll: basic-weapons}

  # Reads equipment_points, guns (its weapons) and fitted (what it has already).
  machine-equipment:
    defaults: {equipment_points: 1, guns: [], fitted: []}
    if: equipment_points > len(fitted)
    ruling: mounted-equipment
    budget: equipment_points - len(fitted)
    cost: it.space or 1
    only: >-
      len(those(fitted + so_far, it)) < (len(guns) if it in mounting.one_per_weapon else 1)
      and not (has(it, 'field') and has(so_far, 'field'))
    roll: vehicle-equipment

  robot-systems: {like: machine-equipment, roll: robot-equipment}

tables:
  weapon-points:
    title: Weapon points
    source: Generating weaponry for vehicles
    about: The column is the machine's weapon points. A basic weapon takes 1, a heavy 2, a very heavy 6 and a defence laser 10. Only a starred result can be a defence laser, and basic weapons then fill what is left.
    roll: d6
    columns:
      1:
        1-6: {label: 1 basic, make: weapon-mounts, with: {basic: 1}}
      2:
        1-4: {label: 2 basic, make: weapon-mounts, with: {basic: 2}}
        5-6: {label: 1 heavy, make: weapon-mounts, with: {heavy: 1}}
      3:
        1: {label: 3 basic, make: weapon-mounts, with: {basic: 3}}
        2-6: {label: 1 basic + 1 heavy, make: weapon-mounts, with: {basic: 1, heavy: 1}}
      4:
        1: {label: 4 basic, make: weapon-mounts, with: {basic: 4}}
        2-3: {label: 2 basic + 1 heavy, make: weapon-mounts, with: {basic: 2, heavy: 1}}
        4-6: {label: 2 heavy, make: weapon-mounts, with: {heavy: 2}}
      5:
        1: {label: 5 basic, make: weapon-mounts, with: {basic: 5}}
        2: {label: 3 basic + 1 heavy, make: weapon-mounts, with: {basic: 3, heavy: 1}}
        3-6: {label: 1 basic + 2 heavy, make: weapon-mounts, with: {basic: 1, heavy: 2}}
      6:
        1: {label: 6 basic, make: weapon-mounts, with: {basic: 6}}
        2: {label: 4 basic + 1 heavy, make: weapon-mounts, with: {basic: 4, heavy: 1}}
        3: {label: 2 basic + 2 heavy, make: weapon-mounts, with: {basic: 2, heavy: 2}}
        4: {label: 3 heavy, make: weapon-mounts, with: {heavy: 3}}
        5-6: {label: 1 very heavy, make: weapon-mounts, with: {very_heavy: 1}}
      7:
        1: {label: 7 basic, make: weapon-mounts, with: {basic: 7}}
        2: {label: 3 basic + 2 heavy, make: weapon-mounts, with: {basic: 3, heavy: 2}}
        3-4: {label: 1 basic + 3 heavy, make: weapon-mounts, with: {basic: 1, heavy: 3}}
        5-6: {label: 1 basic + 1 very heavy, make: weapon-mounts, with: {basic: 1, very_heavy: 1}}
      8:
        1: {label: 8 basic, make: weapon-mounts, with: {basic: 8}}
        2: {label: 4 basic + 2 heavy, make: weapon-mounts, with: {basic: 4, heavy: 2}}
        3: {label: 2 basic + 3 heavy, make: weapon-mounts, with: {basic: 2, heavy: 3}}
        4: {label: 4 heavy, make: weapon-mounts, with: {heavy: 4}}
        5: {label: 2 basic + 1 very heavy, make: weapon-mounts, with: {basic: 2, very_heavy: 1}}
        6: {label: 1 heavy + 1 very heavy, make: weapon-mounts, with: {heavy: 1, very_heavy: 1}}
      9:
        1: {label: 9 basic, make: weapon-mounts, with: {basic: 9}}
        2: {label: 3 basic + 3 heavy, make: weapon-mounts, with: {basic: 3, heavy: 3}}
        3-4: {label: 1 basic + 4 heavy, make: weapon-mounts, with: {basic: 1, heavy: 4}}
        5-6: {label: 1 basic + 1 heavy + 1 very heavy, make: weapon-mounts, with: {basic: 1, heavy: 1, very_heavy: 1}}
      10:
        1: {label: 10 basic, make: weapon-mounts, with: {basic: 10}}
        2: {label: 4 basic + 3 heavy, make: weapon-mounts, with: {basic: 4, heavy: 3}}
        3: {label: 2 basic + 4 heavy, make: weapon-mounts, with: {basic: 2, heavy: 4}}
        4: {label: 5 heavy, make: weapon-mounts, with: {heavy: 5}}
        5-6: {label: 2 heavy + 1 very heavy*, make: weapon-mounts, with: {heavy: 2, very_heavy: 1, laser: true}}
      11:
        1: {label: 11 basic, make: weapon-mounts, with: {basic: 11}}
        2: {label: 3 basic + 4 heavy, make: weapon-mounts, with: {basic: 3, heavy: 4}}
        3-4: {label: 1 basic + 5 heavy, make: weapon-mounts, with: {basic: 1, heavy: 5}}
        5-6: {label: 1 basic + 2 heavy + 1 very heavy*, make: weapon-mounts, with: {basic: 1, heavy: 2, very_heavy: 1, laser: true}}
      12:
        1: {label: 12 basic, make: weapon-mounts, with: {basic: 12}}
        2: {label: 4 basic + 4 heavy, make: weapon-mounts, with: {basic: 4, heavy: 4}}
        3: {label: 2 basic + 5 heavy, make: weapon-mounts, with: {basic: 2, heavy: 5}}
        4: {label: 6 heavy, make: weapon-mounts, with: {heavy: 6}}
        5: {label: 3 heavy + 1 very heavy*, make: weapon-mounts, with: {heavy: 3, very_heavy: 1, laser: true}}
        6: {label: 2 very heavy*, make: weapon-mounts, with: {very_heavy: 2, laser: true}}

  vehicle-equipment:
    title: Vehicle equipment
    source: Generating equipment for vehicles
    about: For vehicles and dreadnoughts. A las-cutter takes 3 equipment points, a phase field generator or power canopy 2, the rest 1.
    roll: d100
    rows:
      01-10: auto-aim
      11-30: auto-drive
      31-40: auto-facilities
      41-45: bio-scanner
      46-65: communicator
      66-70: ejector-seats
      71-75: las-cutter
      76-80: phase-field-generator
      81-85: power-canopy
      86-95: targeter
      96-00: {label: Other equipment, roll: equipment}

  robot-equipment:
    title: Robot equipment
    source: Equipment for robots
    about: A las-cutter takes 3 equipment points, a phase field generator 2, the rest 1.
    roll: d100
    rows:
      01-10: bio-scanner
      11-40: communicator
      41-50: {label: Field armour, roll: field-armour}
      51-55: flight-pack
      56-65: jump-pack
      66-70: las-cutter
      71-75: phase-field-generator
      76-80: rad-counter
      81-00: targeter

  robot-light-weapons:
    title: Robot's one-point weapons
    source: Random weaponry for robots
    origin: reconstructed
    ruling: robot-light-weapons
    roll: d6
    rows:
      1-4: {label: Basic weapon, roll: basic-weapons}
      5-6: {label: Close-combat weapon, roll: close-combat-weapons}

rulings:
  mounted-weapons:
    title: More than 12 weapon points
    book: The weapon-points chart ends at 12, though a juggernaut can have 50.
    ruling: Roll the last column for each full 12 points, then the column for what is left.
    why: Every point is spent, in the chart's own proportions.
  mounted-equipment:
    title: Filling a machine's equipment points
    book: An item rolled twice may be kept or rolled again, as the player likes.
    ruling: Repeats, a second energy field and anything too big for the space left are rolled again. A machine may have one auto-aim and one targeter for each weapon.
    why: A second communicator does nothing, but those two each serve a single gun.
  robot-light-weapons:
    title: A robot's close-combat weapons
    book: A basic or a close-combat weapon takes one of a robot's points, with no odds between them.
    ruling: Each one-point weapon is a close-combat one on a D6 roll of 5 or 6.
    why: One of the Imperial Battle Robot's three one-point weapons is for close combat.
