format: 1

tables:
  raid-and-destroy-plots:
    title: 'Plots: raid and destroy'
    source: Plot generator, chart 6
    about: One target threatens everything, and has to go at once.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: The Pirates' Nest
          motive: Raid and destroy
          situation: The pirates who have bled this region for years have been traced to their home port. A strike force has landed beyond the ridge.
          attacker_objective: 'Destroy two of these by turn 8: the headquarters, the ship, the fuel dump. Each takes a charge, set in one turn.'
          defender_objective: 'Save two of these: the headquarters, the ship, the fuel dump. The ship can lift off after four turns with a crew aboard, and then counts as saved.'
          twist: A dozen wealthy captives are held for ransom under the headquarters. Anyone setting a charge there hears them; they take two turns to free, and their deaths reduce a win to a draw.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["a headquarters", "a landed ship", "a fuel dump"]
      11-20:
        record:
          name: Spike the Guns
          motive: Raid and destroy
          situation: Rebels have dragged defence lasers out of their silos, and are levelling the capital with them. Tonight a party of volunteers goes over the wall. Nobody has planned for their return. Darkness limits sight to 12".
          attacker_objective: Destroy all three guns, each with a charge set in one turn. Losses do not matter.
          defender_objective: Have a gun fit to fire at dawn, after turn 8.
          twist: One gun is a dummy of pipes and canvas, as anyone within 2" can see. The real third gun is under nets in the rearmost building.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["three defence lasers", "earthworks", "night fighting"]
      21-30:
        record:
          name: The Quiet Freighter
          motive: Raid and destroy
          situation: A freighter has landed, and neither unloads nor answers. Psykers report an alien crew, and enough explosive to flatten the city. It can only be a fault that has stopped them setting it off.
          attacker_objective: Storm the ship, and spend two turns disarming the bomb in the hold.
          defender_objective: Mend the detonator. A model working on it rolls a D6 each turn, and you need a total of 24.
          twist: Most of the crew were told that there would be time to get away. When the total passes 15 they learn better, and each unit must pass a Ld test or run for the hatch.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["alien"]
          needs: ["a freighter's interior", "a cargo hold", "a bomb"]
      31-40:
        record:
          name: Burn the Notes
          motive: Raid and destroy
          situation: Rumour says that a hidden installation on an alien world is working on a new weapon. Nothing of it is to survive, on the bench or on paper.
          attacker_objective: Destroy both the laboratory and the archive, each with a charge set in one turn.
          defender_objective: Save the laboratory or the archive until the end of turn 8, or carry the records off your edge.
          twist: The prototype is on the test range, and anyone may pick it up. It fires as a conversion beam projector, but on a hit roll of 1 it vanishes, along with everything within 2".
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["alien"]
          needs: ["a laboratory", "an archive", "a test range"]
      41-50:
        record:
          name: The Slipways
          motive: Raid and destroy
          situation: The aliens are building a war fleet, and there is little doubt where it will sail. You cannot stop the work, but you can set it back by years.
          attacker_objective: 'Score 6 points by turn 8: 2 for a hull and 1 for a crane. Each takes a charge, set in one turn.'
          defender_objective: Hold the damage to 5 points or fewer by turn 8, counting 2 for a hull and 1 for a crane.
          twist: One hull is nearer completion than it looks. From turn 4 a defender inside can fire its las-cannon, but a charge set in it wrecks everything within 6".
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["alien"]
          needs: ["a shipyard", "cranes", "three hulls"]
      51-60:
        record:
          name: The Giant in Dry Dock
          motive: Raid and destroy
          situation: One of the deadliest warships in the galaxy lies helpless in a yard built for its refit. It has killed more of your people than anyone has counted. There will never be another chance.
          attacker_objective: Reach the reactor hatch, spend two turns setting charges, and keep them in place for one more.
          defender_objective: Keep the raiders from the hatch until the end of turn 8. A charge takes one turn to remove.
          twist: The ship's own defences are awake, and have not been told about the dockers. Every model of either side on the hull is shot at on a D6 roll of 6 each turn, with a S4 hit.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["alien"]
          needs: ["part of a huge ship", "scaffolding", "a reactor hatch"]
      61-70:
        record:
          name: Cut the Tubes
          motive: Raid and destroy
          situation: An alien world is mustering for war. Its launch site is too strong to attack, but every soldier and shell gets there by enclosed tubes, across country that nothing can march through.
          attacker_objective: Break the tubes in three places at least 12" apart. A 4" section has T8 and takes 10 damage, or one charge.
          defender_objective: Allow no more than two breaks by turn 8. Your troops can ride an unbroken tube at 16" a turn.
          twist: The tubes also keep the wildlife out. Each break draws a roll on creature chart 1, and the creatures use the tube too.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["alien"]
          needs: ["two travel tubes", "a junction", "desert or jungle"]
      71-80:
        record:
          name: No Safe Harbour
          motive: Raid and destroy
          situation: A fleet action is raging overhead, and the alien ships depend on scattered ground bases to refuel and rearm. This one is yours to deal with.
          attacker_objective: Destroy the tower and the fuel store by turn 7. Each takes a charge, set in one turn.
          defender_objective: Keep the tower or the fuel store working until the end of turn 7.
          twist: A crippled ship is coming in, whether or not there is a port. It lands on turn 5, and adds D6 crew to the defence; if the tower is down it crashes 2D6" from the pad, with a S8 hit on all within 4".
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["alien"]
          needs: ["a small spaceport", "a fuel store", "a control tower"]
      81-90:
        origin: house
        ruling: lost-plots
        record:
          name: The Weather Engine
          motive: Raid and destroy
          situation: 'It has rained on your army for ninety days, and on theirs not at all. Scouts have found the reason: an ancient terraforming engine on a hilltop, with an enemy garrison round it. Rain limits sight to 12", except within 6" of the engine.'
          attacker_objective: Smash all three cooling vanes (T6, 5 damage each) by turn 8.
          defender_objective: Keep one vane intact.
          twist: The engine has been holding back far worse than rain. Roll a weather feature whenever a vane breaks, and one every turn once all three are gone.
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a tall machine with three cooling vanes", "mud and flooded ground"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: A Little Something in the Vats
          motive: Raid and destroy
          situation: The enemy's troops will put up with anything so long as the drink ration comes. All of it is brewed in one place, and their great offensive starts in a week.
          attacker_objective: Spoil three of the four vats by turn 8, either by one turn in contact or by gunfire (T5, 4 damage).
          defender_objective: Save two vats. Your troops need take no rout test while they are within 3" of a sound one.
          twist: The brew is spiked with frenzon. A vat burst by gunfire drenches everyone within 4", who are subject to frenzy for the rest of the game.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a brewery with four vats", "barrels", "a barracks"]
