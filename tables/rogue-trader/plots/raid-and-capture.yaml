format: 1

tables:
  raid-and-capture-plots:
    title: 'Plots: raid and capture'
    source: Plot generator, chart 8
    about: Someone or something has to be brought back in one piece.
    ruling: plots-retold
    roll: d100
    rows:
      01-10:
        record:
          name: A Better Grox
          motive: Raid and capture
          situation: Two governors in one system have feuded for years. Now one of them has bred a bigger, tastier, faster-growing Grox, and the other has sent his household troops to fetch a pair.
          attacker_objective: Get a male and a female off your edge. Two models in contact can drive a Grox 4" a turn.
          defender_objective: Stop any pair from leaving by the end of turn 8.
          twist: None of the Grox is sedated or wired, since it spoils the flavour. Once a pen is opened they behave as wild ones, and can be driven only on a turn when they stand and stare.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["human"]
          needs: ["a farm", "pens", "six Grox"]
      11-20:
        record:
          name: The Man from Tomorrow
          motive: Raid and capture
          situation: A grinning stranger in peculiar clothes has been asking awkward questions all over the city, and says that he comes from the far future. The governor, at a loss, has sent the guard for him and any friends he has made.
          attacker_objective: Take the stranger alive, and bring him off your edge.
          defender_objective: Get the stranger to his lodgings, across the table, and keep him there for a turn.
          twist: He is telling the truth, and has read about today. Twice in the game the GM moves him up to 6" just before something bad would happen to him.
          deployment: "raid"
          attacker_sides: ["human"]
          defender_sides: ["any"]
          needs: ["city streets", "an eccentric stranger and companions"]
      21-30:
        record:
          name: Maiden Voyage
          motive: Raid and capture
          situation: The aliens have finished a ship of enormous power, and are running the last tests. The Imperium would like to study it. A team of agents is inside the fence, dressed as maintenance staff.
          attacker_objective: Get your pilot to the bridge, and keep him at the controls for three turns. Guards ignore you until you fire or come within 4".
          defender_objective: Keep the ship on the ground until the end of turn 8.
          twist: Today's test is of the self-destruct system. A countdown starts when the controls are touched, and both sides are told that it has four turns to run. At zero it announces that the test was a success.
          deployment: "raid"
          attacker_sides: ["imperial"]
          defender_sides: ["alien"]
          needs: ["a research dock", "a ship's bridge", "technicians", "a Navigator or other agent"]
      31-40:
        record:
          name: Two Wrecks
          motive: Raid and capture
          situation: A human ship and an alien one have crashed on a waterless world, and either could fly with parts from the other. The humans will die in 10 days without the aliens' solar still. The air gives each alien a 5% chance of death a day, which a human medi-pack would cure.
          attacker_objective: Carry the solar still back to your wreck, and keep your medi-pack.
          defender_objective: Carry the medi-pack back to your wreck, and keep your still.
          twist: Sharing would save everyone, but the crews will not have it. Whenever the players try, take over one ordinary model, who fires during the talks or tampers with the gift.
          deployment: "meeting"
          attacker_sides: ["human"]
          defender_sides: ["alien"]
          needs: ["two crashed ships", "a solar still", "a medi-pack", "desert"]
      41-50:
        record:
          name: Fragile, This Way Up
          motive: Raid and capture
          situation: An Assassin has taken the place of a disloyal governor, and the real one was crated up for shipment to Earth. He has got out of the crate, found a gun, and is loose in the terminal with a few old friends.
          attacker_objective: Recapture the governor quietly. The port's security guards take your orders.
          defender_objective: Get the governor out through the main doors, or to the public address desk for one turn.
          twist: The guards know his face. Each guard who comes within 4" of him recognises him on a 4 or more, and changes sides along with any others in sight.
          deployment: "meeting"
          attacker_sides: ["imperial"]
          defender_sides: ["human"]
          needs: ["a spaceport terminal", "crates", "travellers", "security guards", "a fugitive"]
      51-60:
        origin: house
        ruling: lost-plots
        record:
          name: The Defector
          motive: Raid and capture
          situation: The enemy's chief engineer wants to change sides, and is waiting in a house by the frontier. His guards have begun to wonder why he has packed.
          attacker_objective: Reach the engineer, and escort him off your edge by turn 8.
          defender_objective: Keep the engineer on the table and alive. Shooting him earns only a draw.
          twist: He will not go without his mother, who is in another building, moves 2" a turn and has not been told. She has a shotgun and is a patriot.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a border post", "a safe house", "an engineer", "three trunks"]
      61-70:
        origin: house
        ruling: lost-plots
        record:
          name: The Flight Recorder
          motive: Raid and capture
          situation: A scout ship came back from beyond the frontier with news so urgent that it did not slow down to land. Its recorder is somewhere in a mile of wreckage, and two search parties have arrived.
          attacker_objective: Find the recorder and carry it off your edge. A piece of wreckage takes a turn to search; the GM knows which one hides it.
          defender_objective: Find the recorder first (a turn to search each piece), and carry it off your own edge.
          twist: A Ferro-beast has swallowed it. The fourth piece searched hides the beast, which bleeps. It wanders towards the nearest vehicle or heavy weapon.
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a trail of wreckage in six pieces", "marsh"]
      71-80:
        origin: house
        ruling: lost-plots
        record:
          name: The Exchange
          motive: Raid and capture
          situation: Each side holds the other's heir, and they are to be swapped on a bridge at dawn. Both commanders have had the same idea, and brought rather more than the agreed escort. Mist limits sight to 12" for the first three turns.
          attacker_objective: Get both heirs off your edge. They start at the middle of the bridge; holding only your own is a draw.
          defender_objective: Get both heirs off your edge.
          twist: The heirs have been exchanging letters, and have plans of their own. Whenever neither is held, both run 4" towards a boat under the bridge. If they reach it, everybody loses.
          deployment: "meeting"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a bridge", "two prisoners", "mist"]
      81-90:
        origin: house
        ruling: lost-plots
        record:
          name: The Egg of State
          motive: Raid and capture
          situation: A neutral prince will ally with whoever presents him with a live Razorwing of the royal breed. The only egg within fifty light years is in your rival's menagerie, waiting to be wrapped.
          attacker_objective: Carry the egg from the hothouse off your edge. It breaks on a 1 or 2 whenever its bearer is hit.
          defender_objective: Have the egg, unbroken, at the end of turn 8.
          twist: It hatches after two turns of being carried, and adopts the nearest model, following him wherever he goes. Its cries bring both parents out of the cages.
          deployment: "raid"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a menagerie with five cages", "a hothouse", "an egg"]
      91-00:
        origin: house
        ruling: lost-plots
        record:
          name: Payroll Express
          motive: Raid and capture
          situation: Six months' pay for an entire army crosses the salt flats tonight in one land train. If it fails to arrive, that army will probably go home.
          attacker_objective: Board the train, and get the strongbox off any side edge. The train moves 6" a turn, and stops if you take the cab.
          defender_objective: Bring the strongbox off the far end of the track, by train or on foot.
          twist: A third party had the same idea, and posted themselves as freight. When the strongbox car is opened, five thieves with auto-pistols are already in it, halfway through the lock.
          deployment: "ambush"
          attacker_sides: ["any"]
          defender_sides: ["any"]
          needs: ["a land train of three cars", "a track", "a strongbox"]
