# What every race's squad has in common. A race joins by having a recipe called RACE-squad.
format: 1

generators:
  squad:
    title: Squad
    topic: Troops
    about: A named, armed and costed squad of any race.
    example: {race: ork}
    params:
      race: {entries: race, having: "{}-squad", default: ork, help: Whose squad it is.}
      identical: {type: boolean, default: false, help: Roll once for all the ordinary troopers.}
      close_combat: {type: integer, min: 0, max: 100, help: "The % chance of swapping the main weapon for a close-combat one. Left out, the race's own."}
      mission: {choices: [standard, specialist], default: standard, help: A specialist mission unlocks rarer equipment.}
      teleported: {type: boolean, default: false, help: "The squad teleported down, and has a homer."}
      usable: {type: boolean, default: false, help: Re-roll or drop kit that is too advanced for its bearer.}
      leader: {entries: rank, help: Makes the leader a champion or a hero.}
      size: {type: integer, min: 1, max: 21, help: "How many models, for a short squad."}
      typical: {type: boolean, default: false, help: "The book's typical squad, not a rolled one."}
      mutants: {type: boolean, default: false, help: Every model is a mutant.}
    make: "{race}-squad"

recipes:
  squad-trooper:
    avoid: usable and too_advanced(race)
    model: =race
    name: {make: "{race}-name"}
    usable: =usable

  squad-special:
    like: squad-trooper
    role: special

  squad-leader:
    like: squad-trooper
    avoid: usable and too_advanced(race, leader)
    role: leader
    rank: =leader

  # The size asked for, or else `full`.
  squad-strength:
    if: size and size > full
    refuse: "A squad of the {race} kind has at most {full} models, so size cannot be {size}."
    else: =size or full

rulings:
  squad-kit:
    title: Who carries a squad's equipment
    book: Some items come one to a squad, and the charts leave open who has them.
    ruling: The leader carries one-per-squad items. Suspensors and targeters go to heavy weapons first.
    why: The text says that leaders tend to keep the small devices, and the other two only help a gunner.
  close-combat-swaps:
    title: Close-combat alternatives
    book: A quarter of Orks and Gretchins swap their main weapon, and Marines or soldiers may, with no odds given.
    ruling: Only ordinary troopers swap. Orks and Gretchins do so singly, 25% of the time; Marines and the Army as a squad, and only when asked.
    why: A special-weapon trooper who gave up his weapon would not be one.
