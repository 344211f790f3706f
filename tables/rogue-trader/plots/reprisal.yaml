format: 1

tables:
  reprisal-plots:
    title: 'Plots: reprisal'
    source: Plot generator, chart 1
    about: Somebody has wronged you, and is about to regret it.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: Short on the Tithe
          motive: Reprisal
          situation: Raiders from a rival Imperial world have made off with most of a farming planet's produce. Earth takes no excuses, and will replace a governor who misses his quota, so his troops have followed the trail to the rival's stockyards.
          attacker_objective: Lead at least three of the six stock markers off your own edge by turn 8. A marker moves 4" a turn while a model walks beside it.
          defender_objective: Keep four of the six stock markers, which you have already entered in your own accounts.
          twist: Two of the markers, noted in secret, are diseased stock set out as bait. They count for nobody, and a model that spends a whole turn inspecting one can tell.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["herd animals or crop haulers", "farm buildings", "pens"]
      11-20:
        record:
          name: The Founder's Statue
          motive: Reprisal
          situation: Human and alien farmers share a new colony, and the promised peacekeepers have never come. This morning an insult about apes and Grox dung appeared on the humans' wall. The aliens have just unveiled a statue of their founder.
          attacker_objective: Get the statue off your own edge. Three models can drag it 3" a turn, and a vehicle takes one turn to load.
          defender_objective: Have the statue on its plinth, or within 6" of it, at the end of turn 8.
          twist: The founder is inside it, in a stasis field. If the statue is hit by a heavy or area weapon he steps out as a minor hero, appalled at both sides, and attacks whoever fired last.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["alien"]
          needs: ["a statue", "an alien farmstead", "a cart or truck"]
      21-30:
        record:
          name: Hostages of the Slime-Jungle
          motive: Reprisal
          situation: Outlaws have waylaid and robbed the governor's daughter on the jungle road. Nobody can find their camp, but the village that feeds them is easy to reach. The household guard has been sent to burn it and bring back hostages.
          attacker_objective: Burn three huts (one turn in contact for each), and march five villagers off your edge.
          defender_objective: 'Defend your friends in the village: see that most of the huts stand and most of the people stay free.'
          twist: The villagers have dug slime pits. Mark four 2" circles in secret; an attacker who enters one is stuck until he rolls 5 or 6 at the start of a turn.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["village huts", "ten villagers", "jungle"]
      31-40:
        record:
          name: The Great White Worm
          motive: Reprisal
          situation: A governor's new tubeway runs from the capital to a garrison, straight across the sacred stomping grounds of the local tribes. Nobody asked them. They and their allies have sworn to kill the white worm that lies on their land.
          attacker_objective: Bring down one of the three pylons (T6, 10 damage) by turn 8.
          defender_objective: Keep all three pylons standing.
          twist: An unscheduled munitions train comes through on turn D3+4. If a pylon is down or damaged it derails there, with a S6 hit on everything within 4".
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["human"]
          needs: ["a raised tubeway with three pylons", "primitive weapons", "standing stones"]
      41-50:
        record:
          name: The Yam Scotch Feud
          motive: Reprisal
          situation: The settlers have one bar, too much Yam Scotch and plenty to quarrel about. The Brangwens have smashed the Jamesons' stills. Tonight the Jamesons mean to poison the algae in the Brangwens' sewage plant. Darkness limits sight to 12".
          attacker_objective: Have a model spend one turn at each of the two algae tanks, then get him home.
          defender_objective: Keep at least one tank clean, and take a raider alive to shame his family.
          twist: The Joneses live downwind. Two turns after a tank is poisoned, six of them arrive with shotguns and fire on whoever is nearest the smell.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["homesteads", "a sewage plant", "night fighting"]
      51-60:
        record:
          name: Technical Assistant, Third Class
          motive: Reprisal
          situation: The survey team locked up their technical assistant, Lucan Dork, for his own good, and went out for the day. He had already taught every robot on the base to obey him alone. Now the team is back, and the doors will not open.
          attacker_objective: Get inside and take Dork, alive if you can, or spend two turns at the control desk.
          defender_objective: Hold the base for Dork until the end of turn 8, when its supply ship calls and he can give his side of things.
          twist: 'Dork''s programming is as good as his grade. Roll a D6 for each robot every turn: on a 1 it goes back to its chores, and carries the nearest model 4" towards the laundry.'
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["a research base", "several robots", "Lucan Dork"]
      61-70:
        origin: house
        ruling: lost-plots
        record:
          name: The Stolen Standard
          motive: Reprisal
          situation: The enemy took your standard in the last battle, and have hung it upside down over their victory feast. The feast is in its third night.
          attacker_objective: Take the standard from the hall and carry it off your own edge by turn 8.
          defender_objective: Keep the standard. Half your force starts at table, and cannot act until a shot is fired or a sentry sees a raider.
          twist: The one in the hall is a copy, as anyone who touches it will know. The defending leader has the real one, and is using it as a blanket in the smallest building.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a banner", "a feasting hall", "sentry posts"]
      71-80:
        origin: house
        ruling: lost-plots
        record:
          name: Paid in Lead
          motive: Reprisal
          situation: You won their war for them, and the pay chests turned out to be full of scrap under one layer of coin. Your late employers are taking the real treasury home by the canyon road.
          attacker_objective: Stop the convoy and carry off two of its three chests. A chest needs two bearers or a vehicle.
          defender_objective: Bring two of the three chests off the far end of the road.
          twist: The paymaster robbed both sides. The chests hold scrap again, as a turn spent opening one shows; the money is in the lining of the first wagon, and counts as two chests.
          deployment: "ambush"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a road", "three wagons or trucks", "rocks and scrub"]
      81-90:
        origin: house
        ruling: lost-plots
        record:
          name: The Truce-Breaker's Funeral
          motive: Reprisal
          situation: An enemy chief shot your envoys under a flag of truce, then died in his bed before you could reach him. His people are carrying him to a hero's tomb. You have sworn that he will not lie in it.
          attacker_objective: Seize the bier and hold it for two turns, or destroy it (T5, 6 damage).
          defender_objective: Carry the bier, 4" a turn, to the tomb at the centre of the table, and spend a turn sealing the door.
          twist: 'He is not dead: the funeral is meant to draw out his enemies. When an attacker comes within 3" he sits up, a champion with a pistol in each hand.'
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a bier with four bearers", "a pyre or tomb", "a burial ground"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: Upstream
          motive: Reprisal
          situation: The neighbours have dammed the river, and offered to sell it back by the barrel. Your wells have been dry for nine days. You are bringing your answer in person.
          attacker_objective: Open both sluices by turn 7. Each takes one model two full turns.
          defender_objective: Keep at least one sluice shut until the end of turn 7.
          twist: 'The dam was built on the cheap. A turn after the first sluice opens, or any heavy weapon hits the wall, a flood fills the river bed: everyone in it takes a S3 hit and is swept 2D6" downstream.'
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a dam with two sluice wheels", "a dry river bed", "a guardhouse"]
