format: 1

tables:
  quell-rebellion-plots:
    title: 'Plots: quell a rebellion'
    source: Plot generator, chart 4
    about: Hives riot, farmers get ideas and governors go mad. Keeping order is steady work.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: The Compound
          motive: Quell a rebellion
          situation: A rising on a backward world has penned the governor, his guards and a few priests in the Imperial compound. The gate will not last the day. A passing force of Space Marines has been diverted to help.
          attacker_objective: Cut through the siege lines, and have a unit inside the compound with the governor alive at the end of turn 8.
          defender_objective: Hold off the relief while your ram breaks the gate (T6, 8 damage), then seize the governor.
          twist: One of the priests preached the rising. On turn 4 he unbars the postern, unless a loyal model is standing beside it.
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a walled compound", "the governor and his staff", "a primitive horde"]
      11-20:
        record:
          name: Bread Riot
          motive: Quell a rebellion
          situation: The food ships are late, and a hive of billions has turned on its rulers and on itself. The barracks are safe, but the governor is trapped in his palace with the mob on every side.
          attacker_objective: Clear all rebels from within 6" of the palace doors by the end of turn 8.
          defender_objective: Hold the square, and get five models through the palace doors.
          twist: The palace cellars hold a year's food. The first model inside finds it. If either side spends a turn handing it out, each gang within 12" must pass a Ld test or leave with its arms full.
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a palace", "barricaded streets", "several gangs"]
      21-30:
        record:
          name: Whoever Holds the Water
          motive: Quell a rebellion
          situation: The workers of a small colony want a co-operative, and the management wants its colony back. Each has half the settlements. The crew of the only water plant has declared for neither, and has armed itself.
          attacker_objective: 'For the management: hold the plant''s control room at the end of turn 8.'
          defender_objective: 'For the workers: hold the control room at the end of turn 8.'
          twist: The plant crew care only for the machinery. They fire on whoever last damaged it, and join the other side for good if anyone uses a heavy weapon or a grenade within its fence.
          deployment: "meeting"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["a recycling plant", "a third force of plant workers"]
      31-40:
        record:
          name: Nothing to Report
          motive: Quell a rebellion
          situation: Rebels have taken the spaceport, hours before a great dignitary arrives from Earth. To keep him waiting would finish the governor. He must never know that anything happened.
          attacker_objective: Hold the tower and clear the pad by the end of turn 7.
          defender_objective: Have a model in the tower or on the pad when the ship lands, after turn 7, and be heard.
          twist: He came early, in disguise, and is one of the travellers sheltering in the terminal. Place five of them; a side that harms any of them has hit him on a 5 or 6, and loses.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["a spaceport", "a control tower", "a landing pad"]
      41-50:
        record:
          name: The Last Stronghold
          motive: Quell a rebellion
          situation: The civil war is all but over. The last rebels have dug in around an old ruin deep in the forest, where guns cannot be brought up. It will have to be stormed.
          attacker_objective: Take the ruin, and kill or capture the rebel leader, by turn 8.
          defender_objective: Hold out to the end of turn 8, or get your leader away to fight again.
          twist: A forgotten drain runs from the cellar to a spot 18" away in the forest. Any model that stops within 2" of either end finds it, whichever side he is on.
          deployment: "assault"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["a large ruin", "trenches", "thick forest"]
      51-60:
        record:
          name: Out of the Sewers
          motive: Quell a rebellion
          situation: A popular new regime has killed the governor and freed the psykers. A handful of Arbites and loyal troops, hiding in the sewers, have learnt that its leaders answer to something inhuman. They have strength for one attack.
          attacker_objective: Come up through any of three hatches, and kill the three members of the ruling committee.
          defender_objective: Keep at least one of the committee alive until help comes, after turn 8.
          twist: The committee are dupes. Their quiet secretary is a lesser warp entity, which shows itself when two of them are dead. Only its death saves the planet.
          deployment: "raid"
          attacker_sides: ["imperial"]
          defender_sides: ["any"]
          needs: ["a headquarters building", "sewer hatches", "Adeptus Arbites"]
      61-70:
        record:
          name: No Negotiation
          motive: Quell a rebellion
          situation: Fanatics have broken into the palace and taken the governor's whole household prisoner. The commander of the local Marine base is sure that the governor would not want that to delay an assault.
          attacker_objective: Kill or capture the rebel leader, and hold the great hall by turn 8. Each hostage saved is a bonus.
          defender_objective: Hold the hall until your demands have been broadcast, which takes six turns at the transmitter.
          twist: The governor staged the affair, to be rid of his relatives and collect a ransom. He has a pistol and a refractor field, and runs for the roof once the attackers are inside.
          deployment: "assault"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a palace", "six hostages"]
      71-80:
        origin: house
        ruling: lost-plots
        record:
          name: The Gun Deck
          motive: Quell a rebellion
          situation: The lower decks of a warship have mutinied over the rations, and hold the forward magazine. A battle is six hours away, and the captain wants his shells back.
          attacker_objective: Take the magazine by turn 8. A shut bulkhead needs two turns to cut, or a melta weapon.
          defender_objective: Hold the magazine until the captain has to grant your terms.
          twist: 'The mutineers have cut the wrong cable. From turn 3, gravity fails for the turn on a 5 or 6: all moves are halved, and anyone who fires drifts D6" backwards.'
          deployment: "assault"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["ship corridors", "a magazine", "three bulkhead doors"]
      81-90:
        origin: house
        ruling: lost-plots
        record:
          name: The Auxiliaries Go Home
          motive: Quell a rebellion
          situation: Troops levied from a subject people were promised release after ten years. It has been fourteen. They have taken their weapons and started walking, and one loyal garrison stands in the pass.
          attacker_objective: Lead half your models and one wagon off the far edge by turn 8.
          defender_objective: Turn the deserters back. Every deserter routed or captured is worth two dead, since the army needs them.
          twist: Their discharge was granted four years ago, and lies in the fort's strongbox with their back pay. Whoever first enters the fort's office finds it; read aloud, it makes each garrison unit test Ld or stand aside.
          deployment: "holdout"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a mountain pass", "a toll fort", "baggage wagons"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: Three Places at Once
          motive: Quell a rebellion
          situation: The revolt follows a chief whom you have already executed twice. Now he is to speak in a market town, and your spies report him in three places at once.
          attacker_objective: Capture the real chief, and take him off your edge. A turn in contact tells you if a captive is a double.
          defender_objective: Have any one of your three leaders speak from the shrine for three turns in all.
          twist: All three are actors; the chief died the first time. The revolt is run by the old servant who holds their cloaks, as the second captive will confess. Taking her wins the game.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a market town", "three identical leaders", "a shrine"]
