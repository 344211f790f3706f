# The single dice that some equipment calls for in play.
format: 1

tables:
  communicator-contact:
    title: Finding a communicator channel
    source: Miscellaneous equipment, communicator
    about: For two communicators with no channel agreed beforehand.
    roll: d6
    rows:
      1-5: No contact
      6: Contact

  frenzon-overdose:
    title: Repeated doses of frenzon
    source: Miscellaneous equipment, frenzon
    about: Rolled for every dose after the first.
    roll: d6
    rows:
      1-5: No ill effect
      6: {label: Collapses, let: {wounds: D4-1, turns: D4}, value: "Collapses with {plural(wounds, 'wound')}, and if alive is unconscious for {plural(turns, 'turn')}"}

  gravity-chute-landing:
    title: Gravity chute landing
    source: Miscellaneous equipment, gravity chute
    about: For a drop from a hovering vehicle. From any other, the model lands at a random point of the table.
    roll: d6
    rows:
      1-6: {label: Drifts D6", value: "Lands {score}\" from the point beneath, at {D12} o'clock"}

  phase-field-failure:
    title: Phase field failure
    source: Miscellaneous equipment, phase field generator
    about: Rolled as each of the user's turns starts.
    roll: d6
    rows:
      1-5: The field holds
      6: The field fails, and kills every model in the gap

  needler-antidote:
    title: Needler antidote
    source: Miscellaneous equipment, needler chemicals
    about: Giving it by hand takes a whole turn.
    roll: d6
    rows:
      1: No effect
      2-6: The paralysis ends

  conversion-flash:
    title: Conversion field flash
    source: Armour, conversion field
    about: Rolled for each model with unprotected eyes, within as many inches as the strength of the hit that the field stopped.
    roll: d6
    rows:
      1-3: Unharmed
      4-6: Blinded until its next turn, and defends with WS 1

  overloaded-flight:
    title: Overloaded flight pack or power board
    source: Miscellaneous equipment, flight pack and power-board
    about: Rolled each turn. Speeds are divided by the number of loads, and each load past the third adds 1 to the die.
    roll: d6
    past_ends: nearest
    columns:
      two-loads: {1-5: Stays up, 6+: Crashes}
      three-loads: {1-4: Stays up, 5+: Crashes}

  power-field-overload:
    title: Damage to a power field
    source: Miscellaneous equipment, power field generator
    about: Rolled for each point of damage. The field has T10, and is destroyed if its radius falls to 0.
    roll: d6
    rows:
      1-6: {label: Shrinks by D6", value: 'Shrinks by {score}" for the next turn'}
