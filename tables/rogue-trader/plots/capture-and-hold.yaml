format: 1

tables:
  capture-and-hold-plots:
    title: 'Plots: capture and hold'
    source: Plot generator, chart 9
    about: Before the main attack, somebody has to take the place that matters and stay there.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: The Last Bridge
          motive: Capture and hold
          situation: A beaten army is streaming towards the only bridge home. Its garrison has orders to blow it, but the commander means to wait for his comrades as long as he dares. An enemy spearhead has got there first.
          attacker_objective: Hold both ends of the bridge, intact, at the end of turn 8.
          defender_objective: Keep the bridge until stragglers cross on turn 5, then blow it from the demolition post.
          twist: The firing gear is faulty. The first attempt fails; after that a model must spend a turn at the middle of the bridge, and each new try works on a 5 or 6.
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a wide river", "a bridge", "a demolition post"]
      11-20:
        record:
          name: One Missile
          motive: Capture and hold
          situation: The enemy have lost the war, and have one virus missile left to be remembered by. An army would be seen coming, so a small team must take the silo and sit on it until relieved.
          attacker_objective: Take the control bunker, and hold it until relief comes after turn 8.
          defender_objective: Launch the missile. Once the alarm is raised it takes four turns in all at the bunker's controls.
          twist: There is a manual trigger at the foot of the silo, which needs only one turn and kills whoever uses it. Tell the defender when he loses the bunker; his volunteer must pass a Cl test.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a desert silo", "a control bunker", "a missile"]
      21-30:
        record:
          name: Hot off the Line
          motive: Capture and hold
          situation: The fighting has reached the factory district. One works is still turning out a dreadnought every turn, and each walks off the line straight into battle.
          attacker_objective: Stop the line by holding its control gantry for two turns running.
          defender_objective: Keep the line going until help arrives after turn 8. You gain one dreadnought each turn that it runs.
          twist: 'Nobody has time for inspections. Roll a D6 for each new dreadnought: on 1 or 2 it has no ammunition, on 3 it can only walk backwards, and on 4 it seizes up after a turn.'
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a factory", "a production line", "several dreadnoughts"]
      31-40:
        record:
          name: Goldberg Has Gone
          motive: Capture and hold
          situation: The robbery went perfectly until the gang reached the port, and found that Abdul Goldberg had left with the getaway ship. They have jumped aboard another, which is still being fuelled. The law is at the gate.
          attacker_objective: Shut off both pumps, or board the ship and take its bridge.
          defender_objective: Keep one model on the bridge for four turns, and pump fuel. Each pump gives 1 load a turn; lift off with the loot when you dare.
          twist: The ship needs D6+6 loads, and its gauge is broken; with fewer it comes down just beyond the fence. Goldberg sold the gang out, and is hiding in this very hold with the reward.
          deployment: "holdout"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["a spaceport", "a ship", "two fuel pumps", "loot"]
      41-50:
        record:
          name: The Appointed Hour
          motive: Capture and hold
          situation: Agents have traced a cult of psykers to the cellars under the city, and one of them has been caught. At the appointed hour he will be sacrificed, to summon something that the cult says can end the world.
          attacker_objective: Free your agent, or otherwise prevent the rite, before the end of turn 7.
          defender_objective: Have a priest and the captive at the altar at the end of turn 7.
          twist: Any psyker's death will serve. If one dies within 6" of the altar on turn 6 or 7, a warp entity arrives after all, and is hostile to everybody.
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["cellars", "an altar", "cultist psykers", "a captive agent"]
      51-60:
        origin: house
        ruling: lost-plots
        record:
          name: The Only Well
          motive: Capture and hold
          situation: Two armies are crossing the same desert towards the same well, and each has sent its fastest troops ahead. One party got there an hour sooner. Any blast within 2" of the well fouls the water, and the side that caused it loses.
          attacker_objective: Have more models than the enemy within 6" of the well at the end of turn 8.
          defender_objective: Have as many models as the enemy within 6" of the well at the end of turn 8.
          twist: Everything else in the desert drinks here at dusk. On turn 5, D6 Crawlers surface round the well, and another D3 each turn after.
          deployment: "holdout"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a walled well", "a few huts", "open desert"]
      61-70:
        origin: house
        ruling: lost-plots
        record:
          name: Going Up
          motive: Capture and hold
          situation: The cable lift is the only way to get armour down from orbit in one piece. Take its ground station, and the invasion can begin; damage it, and there is no invasion.
          attacker_objective: Hold the winch room and the platform at the end of turn 8.
          defender_objective: Hold either the winch room or the platform until the end of turn 8.
          twist: The platform runs to a timetable. It rises on turn 4 with everyone who is on it, who go on fighting in mid-air, and it comes back on turn 7 with D6 very surprised dockers.
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a great lift platform", "an anchor station", "cargo stacks"]
      71-80:
        origin: house
        ruling: lost-plots
        record:
          name: The Lighthouse
          motive: Capture and hold
          situation: A fleet is feeling its way through the asteroid shoals, steering by one beacon. Whoever has the lamp room when it passes can bring it safely in, or on to the rocks.
          attacker_objective: Hold the lamp room at the end of both turn 6 and turn 7.
          defender_objective: Hold the lamp room at the end of turn 6 or turn 7.
          twist: The keeper has tended the light for sixty years, and will see no ship wrecked. He is a mastery 3 psyker, and turns on the first side to threaten him or touch the lamp.
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a beacon tower on a crag", "a causeway", "a keeper"]
      81-90:
        origin: house
        ruling: lost-plots
        record:
          name: Hill 204
          motive: Capture and hold
          situation: The hill has changed hands five times, and is two metres lower than it was. From the top, one observer can direct guns on to every road in the valley.
          attacker_objective: Take the summit, and hold it at the end of turn 8.
          defender_objective: Keep your observer on the summit for six turns in all.
          twist: Each side's artillery believes that the enemy has the hill. On turns 3 and 6, D4 shells land 2D6" from the summit in random directions (2" radius, S5). A turn spent on a communicator cancels one barrage.
          deployment: "holdout"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a bare hill", "trenches", "craters", "an observer with a communicator"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: The Sleepers' Vault
          motive: Capture and hold
          situation: An earthquake has opened a vault in which a whole regiment has lain in stasis since some forgotten war. The inscription says that they will obey whoever wakes them.
          attacker_objective: Hold the dais for three turns in all, before the enemy does.
          defender_objective: Hold the dais for three turns in all, before the enemy does.
          twist: 'The inscription was mistranslated: it is a prison. Ten veterans with power swords wake, and obey for just one turn. After that, victory goes to the side that shuts the vault door with more of its own models outside.'
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a vault door", "a hall of stasis caskets", "a control dais"]
