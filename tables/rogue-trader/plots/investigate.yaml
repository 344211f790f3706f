format: 1

tables:
  investigate-plots:
    title: 'Plots: investigate an oddity'
    source: Plot generator, chart 3
    about: Something is amiss on an Imperial planet, and you are to find it and deal with it.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: The Slavers' Harvest
          motive: Investigate an oddity
          situation: Pirates have set down on a backward world and put a whole community in chains. The governor has nothing that can scratch their armour, and has asked for help.
          attacker_objective: Open the pen (one turn in contact), and have six captives free at the end of turn 8.
          defender_objective: Load six captives aboard your ship. Two may be led out of the pen each turn, and they walk 3".
          twist: The village headman sold his people, and is in the pen to avoid suspicion. Once freed, he shoots the nearest attacking leader in the back with a hidden laspistol.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["a primitive village", "a slave pen", "ten captives", "a landed ship"]
      11-20:
        record:
          name: The New Lords
          motive: Investigate an oddity
          situation: Aliens have swept away the government of a backward world, and now collect its taxes themselves. The governor, who is living in a barn, would like his planet back.
          attacker_objective: Take the throne room, and bring the governor to it alive by turn 8.
          defender_objective: Hold the throne room, or capture the governor.
          twist: The aliens' taxes are lower. Each turn that the governor is in plain sight, D3 peasants with hand weapons come out of the houses to join the defence.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["alien"]
          needs: ["a castle or stockade", "a throne room", "native levies"]
      21-30:
        record:
          name: Vacant Possession
          motive: Investigate an oddity
          situation: A popular rising has left a backward world with no government at all. A new administration is waiting in orbit, and needs somewhere to put its desks.
          attacker_objective: Clear two of the three government buildings, and hold them at the end of turn 8.
          defender_objective: Keep a model in two of the three buildings.
          twist: 'The only copy of the tithe rolls is in the smallest building. Tell both sides on turn 3: it now counts double, unless a flamer or grenade is used inside, when the attacker cannot do better than a draw.'
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["three government buildings", "barricades", "a mob"]
      31-40:
        record:
          name: The Witch-Kings
          motive: Investigate an oddity
          situation: Decades ago a disaster wiped out the orbital government of a medieval world. With nobody to cull them, its psykers have multiplied and taken the throne, and behind the throne stand things from the warp.
          attacker_objective: Destroy every warp entity in the keep by turn 8.
          defender_objective: Keep one of your masters alive to the end.
          twist: The entities only want to go home, and need psychic deaths to pay the way. From turn 4 each kills a friendly psyker within 6" if it can, and the surviving psykers change sides on a 4 or more.
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a keep", "several psykers", "warp entities"]
      41-50:
        record:
          name: The Message Breaks Off
          motive: Investigate an oddity
          situation: A minor world broadcast a short call for help, with no details. Its governor now explains that there was a small rebellion, happily over, and that no visit is necessary. You have landed anyway.
          attacker_objective: Find the sender of the message in one of three outbuildings (one turn to search each), and act on what you learn.
          defender_objective: Keep these trespassers out of the outbuildings, and protect the governor.
          twist: The governor is a Vampire, and his own guards do not know. The sender is dead, but left proof in the last building searched. Once it is found, the Vampire's death wins the game for the attacker, and each guard unit that sees him fight must pass a Cl test or desert.
          deployment: "meeting"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["a governor's residence", "a landing pad", "household guards"]
      51-60:
        record:
          name: A Rash of Witches
          motive: Investigate an oddity
          situation: Psykers are appearing on this world by the hundred, and roam it openly in gangs. The governor has asked for troops. One of the largest gangs has been run to ground.
          attacker_objective: Kill or capture two thirds of the psykers by turn 8.
          defender_objective: Get half of your psykers off the far edge.
          twist: 'So many untrained minds have drawn hunters. Whenever a power is used, roll 2D6: above the user''s WP, D6 Astral Hounds appear D6+4" from him. This happens only once.'
          deployment: "meeting"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["slum streets or farmland", "a band of psykers"]
      61-70:
        record:
          name: Before the Harvest
          motive: Investigate an oddity
          situation: Aliens have fallen on a farming world a week before harvest. Three hive cities depend on that grain, and the governor has begged for troops to save it.
          attacker_objective: Burn four of the six fields (one turn in each). The granary counts as two.
          defender_objective: Limit the loss to three fields by the end of turn 8.
          twist: The crop is drier than anyone thinks. Roll a D12 for the wind; each turn, fire spreads to the next field downwind on a 5 or 6, with a S3 hit on all who are in it.
          deployment: "holdout"
          attacker_sides: ["alien"]
          defender_sides: ["human"]
          needs: ["six fields", "a granary", "farm machines"]
      71-80:
        record:
          name: The Late Report
          motive: Investigate an oddity
          situation: A research station has missed its regular report. Troops sent to ask why have been met at the fence by gunfire from the staff.
          attacker_objective: Reach the Astropath's quarters in the heart of the station, and find the cause. Spare the staff if you can.
          defender_objective: Let nobody into the station. You do not need a reason.
          twist: The Astropath has become a warp gate (T10, W10), and three hidden Enslavers hold ten staff each. Killing one frees its ten; the attacker wins by destroying all three, or the gate.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["a research station", "30 armed staff"]
      81-90:
        record:
          name: Level Ninety
          motive: Investigate an oddity
          situation: A hive world has collapsed into civil war. The governor cannot hope to retake it all, and has asked only that the insurgents be cleared from the places that keep it alive.
          attacker_objective: Hold two of the three installations at the end of turn 8.
          defender_objective: Hold two of the three installations, and the governor will have to talk.
          twist: The installations depend on each other. Any shot that misses a target inside the power station puts the lights out on a 6, limiting sight to 6" until someone spends a turn on repairs.
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["hive corridors and gantries", "an air plant, a lift head and a power station"]
      91-00:
        record:
          name: Safe for Scholars
          motive: Investigate an oddity
          situation: A small research station has found the remains of a dead civilisation. Before the scientists go in, somebody with a gun has to. There are fresh footprints at the entrance.
          attacker_objective: Search all four chambers (one turn in each), and have no enemy in them after turn 8.
          defender_objective: You found it first. Hold two chambers, or carry a relic from the deepest one off your edge.
          twist: The builders left caretakers. When the third chamber is entered, D3 robots wake and attack anyone who is carrying anything out.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["ancient ruins with four chambers", "a research hut"]
