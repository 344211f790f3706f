format: 1

tables:
  sub-plots:
    title: Sub-plots
    source: Plot generator, sub-plots
    about: A complication for any plot. The players may hear the situation; the twist is for the GM alone.
    ruling: plots-retold
    roll: d100
    rows:
      01-05:
        record:
          name: A Touch of Fever
          situation: One of the troops was off his food this morning.
          twist: He has MACS, Mysteriously Acquired Crazy Syndrome. At a moment of your choosing he runs amok, and attacks at random until he is killed. Anyone of his race who comes within 2" catches it on a 1 in 6, through any armour or wall, and it breaks out on a D6 roll of 6 at the start of any later turn.
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: []
      06-10:
        record:
          name: Firm Discipline
          situation: One unit's leader runs it strictly, and says that it has never been in better order.
          twist: 'His troops loathe him. Whenever one of them draws a line of fire within 2" of him, roll in secret: 50% of the time the shot is meant for him, and strikes if the player''s roll would have hit him. Treat the rest as ordinary misses, and say nothing until he is hit.'
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: ["a unit with a leader"]
      11-15:
        record:
          name: Fresh from the Workshop
          situation: One vehicle has come back from the mechanics just in time for the battle.
          twist: Roll a D6 in secret every turn. On a 6 it breaks down and cannot move, and on a later 6 it starts again, whatever anyone does to it. This goes on all game. Its weapons and equipment still work.
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: ["a vehicle"]
      16-20:
        record:
          name: Old Ground
          situation: This is not the first battle to have been fought here.
          twist: The field is strewn with unexploded mines, and neither side knows. Mark D4+2 patches, each 4" across, on your map, and use the usual rules for mines.
          bears_on: "both"
          sides: ["any"]
          needs: []
      21-25:
        record:
          name: A Colourful Past
          situation: One of the characters does not care to talk about his life before the service.
          twist: Someone whom he ruined has hired killers. D3+1 of them, well armed, enter at the moment that suits them best. They want only him, and leave when he is dead.
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: ["a character"]
      26-30:
        record:
          name: A Small Galaxy
          situation: There are still a few civilians in the area.
          twist: 'One of them belongs to a main character''s past: a spouse, an old accomplice, an enemy or a long-lost Gyrinx. They meet when he first enters a building or wood. The newcomer knows a hidden route, but must be seen safely off the table by him in person.'
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: ["a character"]
      31-35:
        record:
          name: A Quiet Spot
          situation: The battlefield is well off the beaten track, and hardly anyone ever comes here.
          twist: That is why two criminal gangs chose it for a deal. Five of each meet near the centre on turn 2, with a case of money and a case of goods. Each assumes that the soldiers are the other's treachery. Whoever carries off a case may keep it.
          bears_on: "both"
          sides: ["any"]
          needs: []
      36-40:
        record:
          name: A Familiar Face
          situation: Some of those here today have served in the same places before.
          twist: Choose two models, on the same side or not. One killed the other's brother, or robbed or betrayed him. As soon as they are within 12" and in sight, the wronged one is subject to hatred of the other.
          bears_on: "both"
          sides: ["any"]
          needs: []
      41-45:
        origin: house
        ruling: lost-plots
        record:
          name: New Issue
          situation: One unit has been issued with brand-new ammunition.
          twist: It is rubbish. Whenever that unit fires, each hit roll of 1 jams the weapon for a turn. The troops can take sound rounds from any casualty by spending a turn beside him.
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: []
      46-50:
        origin: house
        ruling: lost-plots
        record:
          name: The Observer
          situation: An official from headquarters has come along to watch, and is not to be hurt.
          twist: He is selling what he sees. While he lives and has his communicator, tell the enemy where one hidden unit is each turn, or let them throw one missed shot again. A model that stays within 2" of him for two turns catches him at it.
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: ["an unarmed official"]
      51-55:
        origin: house
        ruling: lost-plots
        record:
          name: The Mascot
          situation: One unit has adopted a Ptera-squirrel, and thinks that it brings luck.
          twist: It has just had a litter in the baggage, and they are the blood-drinking kind. On turn D3+2, 2D6 of them burst out and attack the nearest models. The unit will not shoot at them.
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: ["a small animal"]
      56-60:
        origin: house
        ruling: lost-plots
        record:
          name: New Orders
          situation: The link to the attackers' headquarters has been poor all day.
          twist: On turn 3, hand the attacker a message ordering him to withdraw at once. It is an enemy fake, and misspells his commander's name. If he asks for confirmation, it takes two turns to come, and denies all knowledge.
          bears_on: "attacker"
          sides: ["any"]
          needs: []
      61-65:
        origin: house
        ruling: lost-plots
        record:
          name: Headaches
          situation: A young trooper has been having headaches, and small things go missing around him.
          twist: 'He is an untrained psyker. The first time that he is shot at, he gains mastery 1, 10 psi-points and one random ability. Each time he uses it, roll 2D6: above his WP, an Astral Hound arrives for him.'
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: []
      66-70:
        origin: house
        ruling: lost-plots
        record:
          name: Mining Country
          situation: This used to be mining country, though the pits closed long ago.
          twist: Galleries run just under the surface. Any blast of 2" radius or more opens a shaft on a 5 or 6, and those under the template fall in with a S3 hit. All shafts join up, and troops can walk unseen from one to another.
          bears_on: "both"
          sides: ["any"]
          needs: []
      71-75:
        origin: house
        ruling: lost-plots
        record:
          name: Smoke in the Ruins
          situation: Smoke has been seen rising from a ruin that is supposed to be empty.
          twist: An old soldier lives there, who was never told that his war ended forty years ago. He is a minor hero with a lasgun and six mines, and fires on everyone. A leader who comes within 6" without shooting, and passes a Ld test, can relieve him of his post and gain his help.
          bears_on: "both"
          sides: ["any"]
          needs: ["a ruin or wood"]
      76-80:
        origin: house
        ruling: lost-plots
        record:
          name: Shut Doors
          situation: The locals have shut up their animals and gone indoors, though it is broad day.
          twist: An eclipse begins on turn D3+2 and lasts for two turns. Sight falls to 6" without infra-vision. As the light returns, D6 Razorwings take it for dawn and come out to feed.
          bears_on: "both"
          sides: ["any"]
          needs: []
      81-85:
        origin: house
        ruling: lost-plots
        record:
          name: A Hasty Handover
          situation: The defenders were ordered here at short notice, and the last garrison left in a hurry.
          twist: It left its pay under a floor. The first defending unit to spend a turn in that building finds it, and must then pass a Ld test to leave without it. Carrying it halves the unit's move, and whoever has it at the end wins a drawn game.
          bears_on: "defender"
          sides: ["any"]
          needs: ["a building"]
      86-90:
        origin: house
        ruling: lost-plots
        record:
          name: The Quiet Recruit
          situation: A replacement joined one squad last week. He is older than most, and asks a lot of questions.
          twist: 'He is an Inquisitor, assessing the commander. The first time that a unit of his side routs, or on turn 5, he declares himself: a minor hero with a refractor field. If his side is losing by then, he tries to arrest its leader.'
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["human"]
          needs: []
      91-95:
        origin: house
        ruling: lost-plots
        record:
          name: Good Manners
          situation: The aliens' second in command has been unusually polite of late.
          twist: By their custom, a leader who sheds blood or gives ground may be challenged on the spot. When the leader is first wounded, or a unit routs in his sight, the deputy attacks him. Nobody may interfere, and the winner's side ignores its next rout test.
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["alien"]
          needs: ["a leader and a second in command"]
      96-00:
        origin: house
        ruling: lost-plots
        record:
          name: Friends in High Places
          situation: A warship in orbit has promised one salvo in support, to be called by any model with a communicator.
          twist: Its maps are printed the wrong way round. The salvo (3" radius, S6) arrives a turn after it is called, at the matching spot on the opposite side of the table's centre. The ship apologises, and offers a second, which is accurate.
          bears_on: {pick: ["attacker", "defender"]}
          sides: ["any"]
          needs: ["a communicator"]
