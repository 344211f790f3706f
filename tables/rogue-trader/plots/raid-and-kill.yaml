format: 1

tables:
  raid-and-kill-plots:
    title: 'Plots: raid and kill'
    source: Plot generator, chart 7
    about: One life stands in the way.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: A Reception for the Warlord
          motive: Raid and kill
          situation: An alien warlord has united several planets, and is looking for more. He is no danger yet, and is not to become one. Imperial troops have quietly taken the port where he is about to land.
          attacker_objective: Kill the warlord. You start hidden, and he must walk 12" from his shuttle before he may suspect anything.
          defender_objective: Get the warlord off the table, or back aboard with two turns to start the engines.
          twist: 'The tip came from his own lieutenant, who is the abler of the two. If the warlord dies and the lieutenant leaves alive, the attacker has only a draw. Hint at it: the lieutenant always hangs back.'
          deployment: "ambush"
          attacker_sides: ["imperial"]
          defender_sides: ["alien"]
          needs: ["a spaceport", "a shuttle", "a warlord and bodyguard"]
      11-20:
        record:
          name: Tour of Inspection
          motive: Raid and kill
          situation: A high official of the Adeptus Terra shows every sign of alien control. He is touring the provinces by ship, and some of its crew are Assassins. It must seem that nothing happened at all.
          attacker_objective: Kill the official and his bodyguard, and let nobody reach the signal room.
          defender_objective: Keep the official alive to the end of turn 8, or spend a turn in the signal room calling for help.
          twist: 'He behaves oddly because he is terrified: it is his chief bodyguard who carries an Astral Spectre. It will try to pass into the first attacker whom that guard hits.'
          deployment: "ambush"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a ship's interior", "an official and bodyguard", "Assassins", "crew"]
      21-30:
        record:
          name: Notice of Dismissal
          motive: Raid and kill
          situation: The taxes are late, the draft is short, and psykers walk the streets. The Imperial officials on the planet have agreed that the governor must be replaced, and that the palace must be stormed to do it.
          attacker_objective: Kill the governor, and hold his audience chamber at the end of turn 8.
          defender_objective: Keep the governor alive until the end of turn 8.
          twist: The governor is a copy, made by aliens who live under the palace. Five of them, one a psyker, appear when he is first wounded. The real one is in the cellar, and freeing him also wins the game.
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["any"]
          needs: ["a palace", "an Inquisitor", "Adeptus Arbites", "the governor"]
      31-40:
        record:
          name: One-Way Trip
          motive: Raid and kill
          situation: Deep in a secret bunker, an alien technologist is perfecting a space drive that could decide the next war. Marines and Assassins are going in with vortex grenades. No pick-up has been arranged.
          attacker_objective: Kill the technologist by turn 8, at any cost.
          defender_objective: Keep the technologist alive. He will not leave his workshop until an enemy is within 12".
          twist: The drive on his bench works. When a vortex opens within 8" of it, each model in the workshop is thrown 3D6" in a random direction, through walls and unharmed.
          deployment: "raid"
          attacker_sides: ["imperial"]
          defender_sides: ["alien"]
          needs: ["a bunker complex", "a technologist and staff", "Assassins with vortex grenades"]
      41-50:
        record:
          name: He Saw the Map
          motive: Raid and kill
          situation: An Inquisitor and his friends have foiled an alien plot against the Emperor's palace. In doing so he glimpsed a plan of the building. It was burnt at once, but he may remember some of it, and so the Assassins have been sent.
          attacker_objective: Kill the Inquisitor, and anyone who helps him.
          defender_objective: Get the Inquisitor off the far edge, or keep him alive until the end of turn 8.
          twist: His Navigator saw the plan as well, and has drawn a copy. The Inquisitor finds out on turn 4. If he hands over the Navigator and the copy, the Assassins may accept, and both sides draw.
          deployment: "ambush"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["an Inquisitor and companions", "Assassins", "a lodging house"]
      51-60:
        record:
          name: Before He Talks
          motive: Raid and kill
          situation: One of your leaders has been taken, and is on the way to a prison where everybody talks. The convoy is too strong to beat, but it has to pass through a tubeway, and you need destroy only one vehicle.
          attacker_objective: Destroy the vehicle that holds the prisoner. You do not know which of the three it is.
          defender_objective: Note which vehicle holds the prisoner, and drive it off the far end.
          twist: The prisoner has picked his lock. He jumps out the first time that his vehicle stops, and runs for the nearest attacker. Bringing him home alive is the greater victory.
          deployment: "ambush"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a covered tubeway", "three armoured vehicles", "a prisoner"]
      61-70:
        origin: house
        ruling: lost-plots
        record:
          name: The Old Gunner
          motive: Raid and kill
          situation: One enemy marksman has held up your advance for a month, and killed eleven officers. Your troops will not cross the square while he lives. He is somewhere in the three towers.
          attacker_objective: Find the marksman and kill him by turn 8.
          defender_objective: Note which tower hides the marksman (a champion with BS6), and keep him alive. He is placed only when an enemy enters it.
          twist: He died weeks ago, and his rifle has been worked ever since by a Mimic that used to watch him. It has learnt well, but flees when found, and copies the first attacker that it meets.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a ruined town", "three tall buildings", "a marksman"]
      71-80:
        origin: house
        ruling: lost-plots
        record:
          name: The Wedding of the Year
          motive: Raid and kill
          situation: Two houses that you have kept at each other's throats for a century are about to be joined by marriage. The match was the work of one old envoy, and without him the treaty will never be signed.
          attacker_objective: Kill the envoy before the ceremony ends on turn 7. Harm to the couple would unite the houses for ever, and loses you the game.
          defender_objective: Keep the envoy alive, and within 6" of the couple, until the end of turn 7.
          twist: Every guest came armed, each house expecting treachery from the other. At the first shot they draw pistols, and each turn fire at the nearest model of either side or the other family.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a pavilion", "a couple", "a dozen guests", "a priest"]
      81-90:
        origin: house
        ruling: lost-plots
        record:
          name: The Augur
          motive: Raid and kill
          situation: The enemy's seer has foretold your last five attacks to the hour. Once a year she travels to a mountain shrine. You have chosen the place of ambush by throwing dice, so that not even you knew it in advance.
          attacker_objective: Kill the seer before her litter, moving 4" a turn, reaches the shrine.
          defender_objective: Bring the seer to the shrine. Once in the game you may make the attacker throw any one roll again.
          twist: 'She has no powers, only a spy on the attacker''s staff. Pick one of his unit leaders: that model misses every shot at the litter, and deserts if it comes within 6" of her.'
          deployment: "ambush"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a mountain road", "a covered litter", "a shrine"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: Under the Knife
          motive: Raid and kill
          situation: The enemy's best general was carried from the field this morning, and lies open on a table in a farmhouse. He cannot be moved until the surgeons have finished. His army has already fallen back without him.
          attacker_objective: Kill the general, or stop the generator (T5, 4 damage) for two turns running.
          defender_objective: Keep a surgeon at work for six turns in all. A model can restart the generator in one turn.
          twist: The surgeons are not mending him, but moving his brain into a dreadnought in the next room. After the fifth turn of work it stands up, in great confusion, and acts for the defender on a 3 or more each turn.
          deployment: "holdout"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a field hospital", "a generator", "two surgeons"]
