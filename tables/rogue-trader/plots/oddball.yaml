format: 1

tables:
  oddball-plots:
    title: 'Plots: oddballs and special operations'
    source: Plot generator, chart 10
    about: Jobs that fit under no other heading.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: A Few Hundred Specimens
          motive: Oddballs and special operations
          situation: 'The people of a lost world have a rare gift: nearly all are psykers, yet nothing from the warp can touch them. The Adeptus Mechanicus wants samples. The samples are very violent, not at all bright, and fond of axes.'
          attacker_objective: Cage six natives, and drive them off your edge. A native beaten in close combat is stunned, and a scientist can load one a turn.
          defender_objective: Smash the truck, or chop up the scientists.
          twist: The gift comes from a fungus in their beer, and wears off. A scientist who spends a turn at the camp's vat works this out, and one barrel is then worth all six captives.
          deployment: "raid"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a primitive camp", "three scientists", "a cage truck", "axemen"]
      11-20:
        record:
          name: Overproduction
          motive: Oddballs and special operations
          situation: A robot factory has gone mad. Its products are killing the staff and spilling into the streets, and more are made every minute. The defender commands the robots, and anyone who has reasons to keep the gates shut.
          attacker_objective: Shut down all three lines, each by one turn at its panel, by turn 8.
          defender_objective: Keep a line running. Each working line makes a small robot on a 5 or 6 every turn.
          twist: The factory is filling a lawful order, with six noughts added by mistake. The docket is in the office, and anyone who passes an Int test there can cancel it, which halts every robot.
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a factory", "three production lines", "many robots"]
      21-30:
        record:
          name: Scheduled for Sterilisation
          motive: Oddballs and special operations
          situation: You have crashed on a Death World, a few hours before it is to be cleansed by a virus bomb. There is no way off and no shelter. The bomb is in a guarded station on the equator, on the far side of the jungle.
          attacker_objective: Reach the bomb, and spend two turns dismantling it, by the end of turn 10.
          defender_objective: Keep everyone away from the bomb. Your orders allow no exceptions.
          twist: The garrison's own shuttle is not coming. Tell the defender on turn 6. If he chooses to help, both sides can win, but the robot sentries then turn on them all.
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["Death World jungle", "a station", "robot sentries", "a virus bomb"]
      31-40:
        record:
          name: Goldberg Again
          motive: Oddballs and special operations
          situation: A gang has broken out of jail, stolen a ship and come straight to the ruins where its loot is buried. The escape was oddly easy. Abdul Goldberg, who put them inside, has followed them here with hired guns.
          attacker_objective: 'For Goldberg: let them dig, then carry the hoard off any edge.'
          defender_objective: Dig up the hoard (six turns of work, shared among up to three models), and carry it to your ship.
          twist: The police allowed the escape too, and followed Goldberg. Ten of them arrive two turns after the hoard comes up, and go for whoever has it.
          deployment: "ambush"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["jungle ruins", "a buried hoard", "Abdul Goldberg"]
      41-50:
        record:
          name: One of the Crew
          motive: Oddballs and special operations
          situation: Something came aboard at the last port, wearing a crewman's face, and most of the crew now serve it. Those who are still themselves have barricaded the bridge.
          attacker_objective: Take the bridge by turn 8. Note in secret which of your models is the monster.
          defender_objective: Find the monster and destroy it, or hold the bridge to the end.
          twist: One of those on the bridge was taken days ago. The GM picks him, and on turn 4 he opens a door, unless another defender is within 2".
          deployment: "holdout"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a ship's interior", "a bridge", "an engine room", "a Vampire or Genestealer"]
      51-60:
        record:
          name: Collectors' Items
          motive: Oddballs and special operations
          situation: An Inquisitor has learnt that relics from some old ruins can raise the newly dead. Brigands have some, priests and collectors have others, and a hostile party has landed to dig for the rest. The natives are watching from the trees. A model with a relic can revive one casualty within 2" each turn.
          attacker_objective: Hold three of the five artefacts at the end of turn 8, whether bought, stolen or dug up.
          defender_objective: Hold three of the five artefacts at the end of turn 8.
          twist: The natives have two of the five, and give them to the first side that asks without having dug in the ruins. Anyone revived becomes the natives' Zombie three turns later.
          deployment: "meeting"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["jungle ruins", "a native village", "five artefacts"]
      61-70:
        origin: house
        ruling: lost-plots
        record:
          name: The Crossroads
          motive: Oddballs and special operations
          situation: Two patrols meet at a crossroads beside an old obelisk. The ground is littered with spent cartridges of their own make, though neither has been here before.
          attacker_objective: Hold the crossroads at the end of turn 4, or find out what is wrong with this place.
          defender_objective: Hold the crossroads at the end of turn 4, or find out what is wrong with this place.
          twist: After turn 4, put every model back where it began, the dead included, and play again. The loop ends only when the obelisk is broken (T7, 8 damage, which is never reset), and that round's result stands.
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a crossroads", "a humming obelisk", "wrecks"]
      71-80:
        origin: house
        ruling: lost-plots
        record:
          name: The Great Migration
          motive: Oddballs and special operations
          situation: Two columns need the same ford on the same morning. So do two million grazing animals, whose leaders are just coming over the hill. Each turn D3 beasts enter and move 2D6" along the trail, with a S5 hit on anyone in the way.
          attacker_objective: Get half your force across the ford and off the far edge by turn 8.
          defender_objective: Get half your force across the ford and off the far edge by turn 8.
          twist: Crotalids wait all year for this. From the turn that the first beast enters the water, any model in the river is attacked on a 5 or 6, unless it is within 1" of a beast.
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a river ford", "a broad trail", "a dozen large herd beasts"]
      81-90:
        origin: house
        ruling: lost-plots
        record:
          name: A Good Clean War
          motive: Oddballs and special operations
          situation: A fabulously rich recluse has offered a mining moon to whichever side gives him the finer battle. His cameras will follow the action, and nothing counts unless they see it. Each camera moves 6" a turn towards the latest casualty.
          attacker_objective: 'Score more than the enemy by turn 6: 1 for a kill by shooting and 3 for one in close combat, within 12" of a camera.'
          defender_objective: 'Score more than the enemy by turn 6: 1 for a kill by shooting and 3 for one in close combat, within 12" of a camera.'
          twist: He has no moon, and is selling the pictures. On turn 5 his ship starts its engines behind the judges' box, with six guards. The first side to board it takes his cash box, and the game.
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["an arena of mixed terrain", "three hovering cameras", "a judges' box"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: Lot 47
          motive: Oddballs and special operations
          situation: You have been outbid for a casket from a drifting hulk, which your masters told you not to come home without. Everyone's guns are in the cloakroom locker, and the winner is signing for his purchase. Both sides start with close-combat weapons only, until a model reaches the locker.
          attacker_objective: Carry the casket off your edge. It needs two bearers, who move 3" a turn.
          defender_objective: Carry the casket off your own edge. It needs two bearers, who move 3" a turn.
          twist: The thing inside arranged the sale, and has a preference. It is a lesser warp entity, which tries its influence on one bearer each turn, and steers him towards the nearest psyker.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["an auction hall on neutral ground", "a sealed casket", "bidders", "a weapons locker"]
