# `tech` is the Int needed to use an item. `fitting_tech` is the surgeon's or the injector's, not the bearer's.
format: 1

catalogue:
  equipment:
    auto-sense:
      name: Auto-sense
      aliases: [auto-senses]
      source: Miscellaneous equipment
      summary: Artificial senses, fed straight to the brain. No flash can blind them, but they lack infra-vision.
      tech: 7
      space: 1
      points: ½
    auto-aim:
      name: Auto-aim
      group: auto-system
      source: Miscellaneous equipment
      summary: Works a weapon in place of its gunner.
      space: 1
      points: 10
    auto-drive:
      name: Auto-drive
      group: auto-system
      source: Miscellaneous equipment
      summary: Steers a vehicle in place of its driver.
      space: 1
      points: 10
    auto-facilities:
      name: Auto-facilities
      aliases: [auto-fac]
      group: auto-system
      source: Miscellaneous equipment
      summary: Runs the doors, radios and other fittings with no crew.
      space: 1
      points: 10
    bio-scanner:
      name: Bio-scanner
      source: Miscellaneous equipment
      summary: Shows life within 4" of a point up to 10" away, through as much as 5 m of rock or metal.
      tech: 7
      space: 1
      points: 5
    bombot:
      name: Bombot
      source: Miscellaneous equipment
      summary: A walking bomb (M4, S3, T3, W1, I3, and 10 in Ld, Int, Cl and WP) that cannot fight. Its owner sets it off in his own turn, as a frag grenade unless another type is chosen.
      load: Frag charge
      load_origin: house
      load_ruling: ammunition
      tech: 7
      space: 1
      points: 5
    artificial-gill:
      name: Artificial gill
      group: breathing-apparatus
      source: Miscellaneous equipment
      summary: A backpack that draws oxygen from water, smoke or foul air.
      tech: 6
      penalty: 2
      space: 1
      points: 1
    filters:
      name: Filters
      aliases: [nose filters]
      group: breathing-apparatus
      source: Miscellaneous equipment
      summary: Nostril plugs that stop inhaled gases, such as choke and knock-out. No help under water or in vacuum.
      tech: 5
      space: 1
      points: ½
    gills:
      name: Gills
      aliases: [gill]
      group: breathing-apparatus
      source: Miscellaneous equipment
      summary: An implant for breathing under water.
      fitting_tech: 10
      space: 1
      points: 5
    mask:
      name: Mask
      aliases: [gas mask]
      group: breathing-apparatus
      source: Miscellaneous equipment
      summary: Covers the face and stops inhaled gases, such as choke and knock-out. No help under water or in vacuum.
      tech: 5
      space: 1
      points: ½
    respirator:
      name: Respirator
      group: breathing-apparatus
      source: Miscellaneous equipment
      summary: Bottled oxygen for 12 hours, proof against inhaled gases. Spare bottles cost ½" of move.
      tech: 6
      space: 1
      points: ½
    cameleoline:
      name: Cameleoline
      aliases: [cameleoline cloak]
      source: Miscellaneous equipment
      summary: Cloth that takes on its background. The wearer is at -1 to be hit while still, and is spotted from 1" less when hidden.
      space: 1
      points: ½
    communicator:
      name: Communicator
      source: Miscellaneous equipment
      summary: A radio good for 50 miles, or planet-wide from a vehicle. Raising a set with no agreed channel takes a D6 of 6. A backpack set costs ½" of move for each further 50 miles.
      tech: 5
      space: 1
      points: ½
    ejector-seats:
      name: Ejector seats
      source: Miscellaneous equipment
      summary: When the vehicle is destroyed, each occupant is thrown clear on 4+, landing within D6".
      space: 1
      points: 5
    energy-scanner:
      name: Energy-scanner
      source: Miscellaneous equipment
      summary: Shows working machines, mines and psychic activity within 4" of a point up to 10" away.
      tech: 7
      space: 1
      points: 5
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [bio-scanner]
    photochromatic-visor:
      name: Photochromatic visor
      group: eye-protection
      source: Miscellaneous equipment
      summary: Saves against blinding on 4+.
      tech: 5
      space: 1
      points: ½
    photochromatic-contacts:
      name: Photochromatic contacts
      group: eye-protection
      source: Miscellaneous equipment
      summary: Unseen lenses that save against blinding on 3+.
      tech: 5
      space: 1
      points: 1
    photochromatic-drops:
      name: Photochromatic drops
      group: eye-protection
      source: Miscellaneous equipment
      summary: Save against blinding on 5+, for about a day.
      tech: 5
      space: 1
      points: ½
    photochromatic-injections:
      name: Photochromatic injections
      group: eye-protection
      source: Miscellaneous equipment
      summary: Undetectable, and save against blinding on 3+ for about 28 days.
      fitting_tech: 7
      space: 1
      points: 5
    flight-pack:
      name: Flight pack
      source: Miscellaneous equipment
      summary: Flies or hovers with one wearer and one heavy weapon. A typical pack makes 30", with acc/dec 6" and turn ratio 1. A double load halves that, and crashes on a 6 each turn.
      tech: 5
      space: 1
      points: 4
    frenzon:
      name: Frenzon
      source: Miscellaneous equipment
      summary: A dose brings on frenzy, confusion, fear or hatred with no test, or ends it. On each use after the first, a D6 of 6 means D4-1 wounds and D4 turns unconscious.
      unit: dose
      tech: 5
      space: 1
      points: ½
    gravity-chute:
      name: Gravity chute
      aliases: [grav-chute]
      source: Miscellaneous equipment
      summary: Floats its wearer down from any height, to a random spot, or to within D6" below a hovering vehicle.
      tech: 4
      space: 1
      points: 1
    immune:
      name: Immune
      source: Miscellaneous equipment
      summary: A dose saves against disease and virus weapons on 4+, for about 100 days.
      unit: dose
      tech: 4
      space: 1
      points: 1
    infra-vision-surgery:
      name: Infra-vision surgery
      group: infra-vision
      source: Miscellaneous equipment
      summary: Grafted eyes that see heat, so that darkness, smoke and most soft cover hide nothing.
      fitting_tech: 10
      space: 1
      points: 30
    infra-vision-visor:
      name: Infra-vision visor
      group: infra-vision
      source: Miscellaneous equipment
      summary: Shows heat, so that darkness, smoke and most soft cover hide nothing.
      tech: 5
      space: 1
      points: 1
    infra-vision-contacts:
      name: Infra-vision contacts
      aliases: [infra-vision contact lenses]
      group: infra-vision
      source: Miscellaneous equipment
      summary: Unseen lenses that show heat through darkness, smoke and most soft cover, out to 20".
      tech: 5
      space: 1
      points: ½
    jump-pack:
      name: Jump pack
      source: Miscellaneous equipment
      summary: Replaces a move with a leap of 18", 12" over woods and low buildings, or about 6" over tall ones, and allows no reserve move. The wearer may shoot, drop grenades or charge. On 4+ he lands D6" astray, by no more than half the leap.
      tech: 5
      space: 1
      points: 2
    las-cutter:
      name: Las-cutter
      aliases: [lascutter]
      source: Miscellaneous equipment
      summary: Cuts a hole within 3" that passes one model a turn. As a weapon it hits a ½" area automatically, for D10 automatic wounds at -6 to saves.
      tech: 6
      penalty: 3
      space: 3
      points: 35
    medi-pack:
      name: Medi-pack
      aliases: [medipack]
      source: Miscellaneous equipment
      summary: In a stationary turn it ends or causes a psychological state, cures a passing disability, or restores 1 wound to a living model, once only. In a vehicle it treats 4 at a time.
      tech: 7
      penalty: 1
      space: 1
      points: 5
    needler-chemical:
      name: Needler chemical
      aliases: [needler chemicals]
      source: Miscellaneous equipment
      summary: Lethal or paralysing needles. Paralysis passes within a day; the antidote, given in a turn or shot from a needler, ends it on 2+.
      tech: 7
      space: 1
      points: 1
    parawing:
      name: Parawing
      source: Miscellaneous equipment
      summary: A glider with a speed of 6-12", acc/dec 3" and turn ratio ½. Its pilot may fire except when landing, and can carry nothing heavy.
      tech: 4
      space: 1
      points: 1
    phase-field-generator:
      name: Phase field generator
      source: Miscellaneous equipment
      summary: After a stationary turn, warps away a 1" radius of anything within 6", killing those caught. The gap passes two models or a medium vehicle a turn. It closes, fatally, if the machine moves or on a 6 at the start of each turn.
      tech: 7
      penalty: 2
      space: 2
      points: 50
    polymorphine:
      name: Polymorphine
      aliases: [polymorphine drug]
      source: Miscellaneous equipment
      summary: A dose lets a trained Assassin remould face and body. Anyone else is left in agony and disfigured.
      unit: dose
      tech: 7
      space: 1
      points: 15
    porta-rack:
      name: Porta-rack
      source: Miscellaneous equipment
      summary: An interrogator's box, set up in a turn. The subject tests WP on 2D6 each turn, and tells everything at the first failure.
      tech: 8
      space: 1
      points: 7
    power-board:
      name: Power board
      source: Miscellaneous equipment
      summary: A sky-surfing board that can hover, for one rider with nothing heavy. A typical board makes 60", with acc/dec 12" and turn ratio ¼. A double load halves that, and crashes on a 6 each turn.
      tech: 5
      space: 1
      points: 3
    power-canopy:
      name: Power canopy
      source: Miscellaneous equipment
      summary: Seals a vehicle against the outside air. It stops no damage, and while it is on the crew cannot fire out.
      tech: 5
      space: 2
      points: 5
    power-field-generator:
      name: Power field generator
      aliases: [power field]
      source: Miscellaneous equipment
      summary: An invisible T10 bubble that nothing can cross. Each point of damage shrinks it by D6" for a turn, and at 0 it is destroyed. It costs 10 points an inch of radius, and takes 1 space for each 3" or part.
      tech: 7
      space: 1
      points: 10
    rad-counter:
      name: Rad-counter
      source: Miscellaneous equipment
      summary: Reads the radiation level at any point within 18".
      tech: 5
      space: 1
      points: 3
    rad-suit:
      name: Rad-suit
      source: Miscellaneous equipment
      summary: A loose, sealed oversuit that stops all radiation damage. It fits over armour.
      tech: 5
      space: 1
      points: 2
    sealed-suit:
      name: Sealed suit
      source: Miscellaneous equipment
      summary: A thin oversuit with its own respirator, proof against all gases. It fits over armour.
      tech: 5
      space: 1
      points: 1
    stimulant:
      name: Stimulant
      source: Miscellaneous equipment
      summary: A dose takes a turn to give, and wakes the unconscious or ends confusion.
      unit: dose
      tech: 5
      space: 1
      points: ½
    stumm-antidote:
      name: Stumm antidote
      source: Miscellaneous equipment
      summary: A dose takes a turn to give, and is proof against stumm gas for about a day.
      unit: dose
      tech: 5
      space: 1
      points: ½
    syn-skin:
      name: Syn-skin
      source: Miscellaneous equipment
      summary: A sprayed-on skin, proof against gas, vacuum and blinding, with 12 hours of oxygen. While worn it adds 1 to WS, S, T and I, which the profile does not show. It takes 10 turns to apply and 5 to remove.
      unit: use
      tech: 9
      space: 1
      points: 8
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [polymorphine, sealed-suit]
    suspensor:
      name: Suspensor
      source: Miscellaneous equipment
      summary: An anti-gravity disc. Each cancels ½" of a heavy item's movement penalty.
      lifts: ½
      tech: 5
      space: 1
      points: 1
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [gravity-chute]
    targeter:
      name: Targeter
      source: Miscellaneous equipment
      summary: Gives +1 to hit with one weapon, or with a set of the same kind mounted to fire together.
      tech: 7
      penalty: ½
      space: 1
      points: 5
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [bio-scanner]
    teleporter:
      name: Teleporter
      source: Miscellaneous equipment
      summary: Built into a ship or building, it sends 6 models up to 100 km between ship and ship or planet, deviating D6" on 2+. It recalls all within 3" of a signal that has kept still for a turn, on 5+; a second 1 means an accident.
      tech: 8
      space: 1
      points: 50
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [phase-field-generator]
    teleport-homer:
      name: Teleport homer
      source: Miscellaneous equipment
      summary: After a stationary turn, teleports its bearer, or all within 3", back with no roll.
      tech: 7
      space: 1
      points: 3
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [bio-scanner, communicator]
    tendril-sensors:
      name: Tendril sensors
      source: Miscellaneous equipment
      summary: Implants that replace the natural senses. They find everything within 12", hidden or not; give sight, and show heat, radiation and signals, to 60"; and know a psyker by touch.
      tech: 3
      space: 1
      points: 30
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [infra-vision-surgery]
    web-anaesthetic:
      name: Web anaesthetic
      source: Miscellaneous equipment
      summary: Added to a web, it knocks out any victim whose skin is not sealed. A stimulant wakes him.
      tech: 7
      space: 1
      points: 1
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [needler-chemical]
    web-solvent:
      name: Web solvent
      source: Miscellaneous equipment
      summary: Each use frees one webbed model. A full can holds 10.
      unit: use
      tech: 7
      space: 1
      points: ½
      points_origin: estimated
      points_ruling: equipment-costs
      points_like: [stumm-antidote]

rulings:
  equipment-costs:
    title: Estimated equipment costs
    book: The price list leaves out the energy-scanner, and stops at syn-skin.
    ruling: Equipment whose price is lost has an estimate, the mean of the comparable printed items that its entry names, to the nearest ½.
    why: Those items do a like job or share its workings. Bionic eyes, for one, pay the same for a targeter, a bio-scanner or an energy-scanner.
