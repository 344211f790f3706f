format: 1

tables:
  support-rebellion-plots:
    title: 'Plots: support a rebellion'
    source: Plot generator, chart 5
    about: A world has been lost, but some on it fight on, and a little help may tip the scales.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: The Way In
          motive: Support a rebellion
          situation: Aliens have conquered this world and enslaved its people. The resistance has stolen the plans of the overlord's headquarters, and will guide a squad of Marines in through the drains. Its fall is the signal for a general rising.
          attacker_objective: Take the signal room, and hold it for two turns running.
          defender_objective: Keep the signal room until the end of turn 8, and take a rebel guide alive.
          twist: The plans are out of date. One of the three hatches, chosen in secret, now opens in the barracks; another opens in the slave kitchens, where D6 cooks with knives will join in.
          deployment: "raid"
          attacker_sides: ["imperial"]
          defender_sides: ["alien"]
          needs: ["a headquarters building", "sewer hatches", "human rebels"]
      11-20:
        record:
          name: To the Hills
          motive: Support a rebellion
          situation: The new free government began well, until something crept into the minds of its ministers. Those who noticed fled to the hills. Government troops have found their base, and Space Marines are on their way to save it.
          attacker_objective: Destroy the camp's transmitter and both of its stores (T5, 4 damage each) by turn 8.
          defender_objective: 'Keep two of these intact: the transmitter and the two stores. Half your force arrives as relief on turn 3.'
          twist: The attackers' political officer carries an Astral Spectre. If he lands a blow it tries to pass into his victim, and once he is dead or empty his troops take rout tests at -2.
          deployment: "holdout"
          attacker_sides: ["human"]
          defender_sides: ["imperial"]
          needs: ["a hill camp", "caves", "rebel fighters"]
      21-30:
        record:
          name: Camp Seventeen
          motive: Support a rebellion
          situation: Zealots have seized the planet, and the loyalists who are still alive await execution behind wire. Marines have been sent to free them, and make an army of them.
          attacker_objective: Open the three cell blocks (one turn each), and bring eight prisoners off your edge.
          defender_objective: Keep at least five prisoners inside the wire until the end of turn 8.
          twist: One block holds the last regime's real criminals. Freed, they make for the armoury, then fight anyone between them and the nearest vehicle.
          deployment: "raid"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a prison camp", "watchtowers", "twelve prisoners"]
      31-40:
        record:
          name: The Drop in the Glade
          motive: Support a rebellion
          situation: Loyalist rebels have lit their signal fires in a lonely glade, and a pod full of arms and men is on its way down. Government troops are lying in the trees all round.
          attacker_objective: Spring the trap, and hold three of the four crates at the end of turn 7.
          defender_objective: Carry two crates off any edge. The pod lands at the start of turn 2.
          twist: The rebels were betrayed by their own second in command. He deserts with the first crate that he reaches, unless his leader is within 4".
          deployment: "ambush"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["a forest clearing", "a landing pod", "four supply crates"]
      41-50:
        record:
          name: The Supply Column
          motive: Support a rebellion
          situation: Loyalist rebels lie beside an open stretch of highway. A government convoy is due, with food and weapons that neither side can do without.
          attacker_objective: Capture two of the three trucks in working order.
          defender_objective: Drive two trucks off the far end of the road.
          twist: The middle truck carries no food, only unstable shells. If it takes any damage it explodes on a 4 or more, with a S6 hit on everything within 3".
          deployment: "ambush"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["an exposed road", "three trucks", "ditches and rocks"]
      51-60:
        record:
          name: The Price of Friendship
          motive: Support a rebellion
          situation: Loyalists on a feral world need the hill tribes, and the tribes will join whoever kills the dinosaur that flattened their village. It has been tracked to a cave, which would also make a fine headquarters. Others have made their camp at its mouth.
          attacker_objective: Kill the largest dinosaur, and hold the inner cave at the end of turn 8.
          defender_objective: Keep the hunters out. The beasts are used to your smell, and attack you only if you come within 3".
          twist: It was looking for its eggs, which the tribe's own shaman stole and still carries. Every dinosaur makes for him. Handing the eggs back quiets them all, and satisfies the tribe as well as a kill.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["a cave system", "dinosaurs", "stone-age guides"]
      61-70:
        record:
          name: Compulsory Kindness
          motive: Support a rebellion
          situation: The ruling sect commands everyone to be nice, and has stoned thousands for falling short. Now it is burning the villages that feed the loyalist rebels. If the rebels let this one burn, no farmer will help them again.
          attacker_objective: Burn four of the six houses (one turn in contact for each) by turn 8.
          defender_objective: Keep three houses standing and half the villagers alive.
          twist: 'The sect''s troops are bound by their scripture to accept hospitality. A villager suggests it on turn 3: a unit offered a meal from a doorway within 6" must pass a Ld test or miss its turn.'
          deployment: "holdout"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["a large village", "ten villagers", "a road"]
      71-80:
        origin: house
        ruling: lost-plots
        record:
          name: Agricultural Machinery
          motive: Support a rebellion
          situation: Your enemy's subjects are ready to rise, and lack only guns. You have shipped them five crates marked as plough parts. The customs patrol has reached the quay at the same moment as you.
          attacker_objective: Carry three crates from the barge to the rebels' warehouse by turn 8.
          defender_objective: Seize three crates, or one crate and a smuggler to testify.
          twist: 'A clerk has muddled the consignments. Roll a D6 when a crate is first moved: on 1 or 2 it really is plough parts, and is replaced by another in the barge''s hold; on a 6 it has a loaded heavy weapon on top.'
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a river quay", "a barge", "five crates", "warehouses"]
      81-90:
        origin: house
        ruling: lost-plots
        record:
          name: The Voice of the Hills
          motive: Support a rebellion
          situation: A thousand rebel cells are waiting for one voice to give the word. Her foreign backers have seized a relay mast, and must hold it while she speaks. The garrison is already on the road.
          attacker_objective: 'Silence the broadcast: take the hut, or fell the mast (T7, 10 damage).'
          defender_objective: Keep the speaker on the air for six turns in all.
          twist: After her third turn she starts to denounce her backers too. Tell the defender, who may cut her off for a draw. If he lets her go on, D6 armed locals join him each turn.
          deployment: "holdout"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a hilltop mast", "a transmitter hut", "a rebel speaker"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: Shift Change
          motive: Support a rebellion
          situation: The mine that feeds your enemy's foundries is worked by captives. They have sent word that they will fight, if someone takes the winding tower and brings the cage up.
          attacker_objective: Hold the tower for three turns in all. Each turn raises D6 miners with picks, who join you.
          defender_objective: Have the tower in your hands at the end of turn 8. You may not damage it, as the ore must flow.
          twist: The miners are in a hurry because of what they dug into. The third cage also brings up a Genestealer, and so does every cage after it.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a pithead", "a winding tower", "slag heaps", "twenty miners"]
