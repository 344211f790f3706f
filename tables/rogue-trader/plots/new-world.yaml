format: 1

tables:
  new-world-plots:
    title: 'Plots: investigate a new world'
    source: Plot generator, chart 2
    about: A world has just come within reach, and someone is there already.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: Welcome Back
          motive: Investigate a new world
          situation: A small human world has managed very well on its own for thousands of years. The Imperium has found it again, and has already chosen a governor.
          attacker_objective: Hold the council hall at the end of turn 8, with the new governor alive inside it.
          defender_objective: Keep the hall, or capture the would-be governor and bargain with him.
          twist: 'The hall''s ceremonial bell is a working relic. Tell the defender on turn 4: rung once, it knocks out every vehicle and suit of powered armour within 12" for a turn.'
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a town with a council hall", "a militia of any tech level"]
      11-20:
        record:
          name: Good Land
          motive: Investigate a new world
          situation: The new world is green, rich and already inhabited. The first settlers have fenced their fields, and the troops sent to guard them have seen movement in the hills.
          attacker_objective: Wreck three of the four huts (one turn in contact for each), or drive the settlers off the table.
          defender_objective: Keep two huts standing and four settlers alive until the end of turn 8.
          twist: The fields have been ploughed over the natives' burial ground. Any attacker standing in them passes every rout test, and a defender who offers to move the fences can end the battle as a draw.
          deployment: "holdout"
          attacker_sides: ["alien"]
          defender_sides: ["human"]
          needs: ["six settlers", "prefabricated huts", "fields"]
      21-30:
        record:
          name: Soil Samples
          motive: Investigate a new world
          situation: The survey office wants air, soil and rock from a Death World, and wants them gathered by hand. The scientists have an escort. Whoever else has been living down there does not want the place surveyed.
          attacker_objective: Take a sample at each of three marked sites (one turn for a scientist), and bring two samples off your edge.
          defender_objective: Stop the samples from leaving. You also move any wildlife that appears.
          twist: The soil sample is full of eggs. From the turn that it is dug, wildlife arrives on a 4 or more, and always makes for whoever carries it.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["four scientists", "dense jungle", "Death World plants and creatures"]
      31-40:
        record:
          name: Prior Claim
          motive: Investigate a new world
          situation: The colony ships came down after a voyage of years, and found alien chimneys smoking across the valley. Neither party has the fuel to go anywhere else.
          attacker_objective: Destroy more of the aliens' four buildings than you lose of your own, by turn 8.
          defender_objective: Destroy more of the humans' four buildings than you lose of your own, by turn 8.
          twist: 'Both settlements draw on one spring, in the middle of the table. Reveal on turn 4 that the rest of the water is foul: holding the spring counts as two buildings.'
          deployment: "meeting"
          attacker_sides: ["human"]
          defender_sides: ["alien"]
          needs: ["two settlements", "settlers for each side"]
      41-50:
        record:
          name: Heirs of the Builders
          motive: Investigate a new world
          situation: The natives keep their herds among the towers of a civilisation far beyond our own. A science team has begun to measure the ruins, and the local lords have called out their warriors.
          attacker_objective: Drive the intruders out of the central ruin, or kill the scientists.
          defender_objective: Keep a scientist at work in the central ruin for six turns in all.
          twist: 'The ruins still know their owners. After the third turn of study, doors open for natives alone: they may step from any ruin to any other in place of a move.'
          deployment: "holdout"
          attacker_sides: ["alien"]
          defender_sides: ["human"]
          needs: ["vast ruins", "three scientists", "medieval weapons"]
      51-60:
        record:
          name: First Spaceport
          motive: Investigate a new world
          situation: No heavy ship can land until the engineers finish the field. The natives have pulled up the marker poles every night for a month, and tonight they have come in force.
          attacker_objective: Wreck the beacon (T5, 6 damage), or see that the work is unfinished after turn 8.
          defender_objective: Earn 20 points of work by the end of turn 8. Each engineer on the field earns 1 a turn if he does nothing else.
          twist: 'The natives have been trying to give warning: the field is the roof of an Ambull warren. When the work reaches 12 points, D3 Ambulls break through beneath the engineers.'
          deployment: "holdout"
          attacker_sides: ["alien"]
          defender_sides: ["human"]
          needs: ["a half-built landing field", "four engineers", "a beacon"]
      61-70:
        record:
          name: The Scramble
          motive: Investigate a new world
          situation: Several races have planted flags on this planet, and you are the last to arrive. Any alliance is allowed, for as long as it is useful. A third party is camped between you and your chief rival, and open to offers. Either player may bid for the third party's help, by a note to the GM.
          attacker_objective: Hold two of the three claim beacons at the end of turn 8.
          defender_objective: Hold two of the three beacons.
          twist: The third party accepts both offers. It fights for the higher bidder until turn 5, and after that for whoever is losing.
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["three claim beacons", "a third small force"]
      71-80:
        record:
          name: Fit for Resettlement
          motive: Investigate a new world
          situation: The people of this world forgot their machines long ago, and have since fallen wholly under the sway of things from the warp. The planet is wanted for colonists, and the order is to clear it.
          attacker_objective: Destroy the warp creature in the shrine by turn 8.
          defender_objective: Keep your master alive. Your troops never rout while they can see the shrine.
          twist: The thing in the shrine is only an ornament with a voice. The true master hides in the humblest hut, and when it dies every defender within 12" lays down his arms.
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["any"]
          needs: ["a primitive village", "a shrine", "a warp creature"]
      81-90:
        record:
          name: The Mountain Spirit
          motive: Investigate a new world
          situation: Every machine fails in this planet's air. Your ship has crashed, your guns are clubs, and the natives say that it is the will of the spirit in the mountain. Your psyker's Jinx works as usual (one item, 24"), or can free all devices in a 6" area for one turn.
          attacker_objective: Break into the temple and put an end to whatever stops the machines. There is no other way home.
          defender_objective: Keep the unbelievers out of the inner shrine until the end of turn 10.
          twist: The spirit is a powerful warp entity, which jinxes the whole planet. Roll it up, and place it when the shrine is entered. Each wound that it takes lets all machines work for the next turn.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["a temple fortress", "priests and guards", "primitive weapons", "a psyker with Jinx"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: The Island That Was Not on the Chart
          motive: Investigate a new world
          situation: An ocean world has just one piece of dry land, and two expeditions have sighted it on the same morning. Whoever holds it holds the planet.
          attacker_objective: Raise your flag on the hill (one turn), and have it flying at the end of turn 7.
          defender_objective: Raise your flag on the hill (one turn), and have it flying at the end of turn 7.
          twist: The island is an animal, and the flagpole wakes it. From the turn after the first flag goes in, the sea advances 3" a turn from every edge. Only a side that gets half its models back aboard can claim anything.
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["an island with a central hill", "two boats or landing pods", "two flagpoles"]
