# The nine types of vehicle and the book's named examples. A figure left out of a profile is a dash in the book.
format: 1

catalogue:
  vehicle-type:
    bike:
      name: Bike
      aliases: [motorbike]
      source: Vehicle profiles, bikes
      summary: A fast one-seater that runs on wheels or hovers. It comes in one size, small.
      rules: [bike-handling]
      flight_chance: 25
      typical:
        small: {land_speed: 32, land_acc: 16, TRR: ½, Cp: 1, T: 4, D: 1, Eq: 1, W: 1}
    crawler:
      name: Crawler
      aliases: [tunneller]
      source: Vehicle profiles, crawlers
      summary: A slow, very tough machine that tunnels under the battlefield.
      rules: [crawler-movement, crawler-tunnelling]
      flight_chance: 1
      typical:
        small: {land_speed: 16, land_acc: 4, TRR: 2, Cp: 2, T: 9, D: 20, Sv: 5, Eq: 2, W: 2}
        medium: {land_speed: 12, land_acc: 4, TRR: 2, Cp: 6, T: 9, D: 40, Sv: 4, Eq: 3, W: 5}
        large: {land_speed: 8, land_acc: 4, TRR: 2, Cp: 12, T: 9, D: 60, Sv: 3, Eq: 6, W: 8}
    flyer:
      name: Flyer
      aliases: [aircraft, flier]
      source: Vehicle profiles, flyers
      summary: A pure aircraft, with no ground speed and no save.
      rules: [aircraft-movement]
      flight_chance: 100
      typical:
        small: {air_speed: 300, air_min: 0, air_acc: 12, TRR: 2, Cp: 2, T: 6, D: 15, Eq: 3, W: 3}
        medium: {air_speed: 300, air_min: 12, air_acc: 24, TRR: 3, Cp: 8, T: 6, D: 20, Eq: 5, W: 5}
        large: {air_speed: 300, air_min: 36, air_acc: 36, TRR: 4, Cp: 20, T: 6, D: 30, Eq: 8, W: 8}
    hoverer:
      name: Hoverer
      aliases: [hover, hovercraft, skimmer]
      source: Vehicle profiles, hoverers
      summary: Rides up to a metre off the ground on jets or anti-gravity.
      rules: [hoverer-movement]
      flight_chance: 20
      typical:
        small: {land_speed: 24, land_acc: 8, TRR: 1, Cp: 2, T: 7, D: 15, Eq: 2, W: 2}
        medium: {land_speed: 20, land_acc: 6, TRR: 1, Cp: 8, T: 7, D: 20, Sv: 6, Eq: 4, W: 4}
        large: {land_speed: 16, land_acc: 4, TRR: 1, Cp: 12, T: 7, D: 30, Sv: 5, Eq: 5, W: 5}
    juggernaut:
      name: Juggernaut
      source: Vehicle profiles, juggernauts
      summary: A moving factory, mine or fortress. Even a small one needs a model about 24" long.
      rules: [juggernaut-movement, juggernaut-damage, juggernaut-garage]
      flight_chance: 1
      typical:
        small: {land_speed: 12, land_acc: 4, TRR: 3, Cp: 100, T: 10, D: 100, Sv: 3, Eq: 30, W: 20}
        medium: {land_speed: 12, land_acc: 4, TRR: 4, Cp: 200, T: 10, D: 200, Sv: 3, Eq: 40, W: 30}
        large: {land_speed: 12, land_acc: 4, TRR: 5, Cp: 300, T: 10, D: 300, Sv: 3, Eq: 50, W: 40}
    landing-pod:
      name: Landing pod
      aliases: [pod, drop pod]
      source: Vehicle profiles, landing pods
      summary: Drops troops from space, then stays where it fell.
      rules: [pod-descent, pod-shelter]
      flight_chance: 0
      typical:
        small: {Cp: 1, T: 8, D: 5, Sv: 5, Eq: 0, W: 0}
        medium: {Cp: 5, T: 8, D: 10, Sv: 4, Eq: 0, W: 2}
        large: {Cp: 10, T: 8, D: 15, Sv: 3, Eq: 0, W: 4}
    road-wheeler:
      name: Road-wheeler
      aliases: [wheeled, car]
      source: Vehicle profiles, road-wheelers
      summary: Quick on a road and helpless off it. Usually civilian.
      rules: [road-wheeler-movement]
      flight_chance: 10
      typical:
        small: {land_speed: 32, land_acc: 12, TRR: 1, Cp: 2, T: 7, D: 15, Eq: 1, W: 0}
        medium: {land_speed: 28, land_acc: 8, TRR: 1, Cp: 6, T: 7, D: 20, Sv: 6, Eq: 1, W: 0}
        large: {land_speed: 24, land_acc: 6, TRR: 1, Cp: 12, T: 7, D: 30, Sv: 5, Eq: 3, W: 0}
    tracked:
      name: Tracked vehicle
      aliases: [track, wide-wheeler, tank]
      source: Vehicle profiles, tracks and wide-wheelers
      summary: Tracks, or wheels big enough to do the same job. Slowish, but at home on rough ground.
      rules: [tracked-movement]
      flight_chance: 10
      typical:
        small: {land_speed: 24, land_acc: 6, TRR: ½, Cp: 2, T: 8, D: 15, Sv: 6, Eq: 2, W: 2}
        medium: {land_speed: 20, land_acc: 4, TRR: 1, Cp: 6, T: 8, D: 25, Sv: 5, Eq: 3, W: 6}
        large: {land_speed: 16, land_acc: 3, TRR: 1, Cp: 12, T: 8, D: 40, Sv: 4, Eq: 5, W: 10}
    walker:
      name: Walker
      source: Vehicle profiles, walkers
      summary: Strides over almost anything on two legs or more.
      rules: [walker-movement]
      flight_chance: 10
      typical:
        small: {land_speed: 20, land_acc: 10, TRR: ½, Cp: 2, T: 7, D: 15, Sv: 6, Eq: 2, W: 2}
        medium: {land_speed: 16, land_acc: 8, TRR: ½, Cp: 6, T: 8, D: 25, Sv: 5, Eq: 3, W: 3}
        large: {land_speed: 12, land_acc: 6, TRR: ½, Cp: 12, T: 8, D: 40, Sv: 4, Eq: 6, W: 6}

  # A pattern's standard fittings are the recipe PATTERN-fittings. Without one, they are rolled.
  vehicle-pattern:
    vincent-black-shadow:
      name: Vincent Black Shadow
      aliases: [black shadow, vincent]
      source: Vehicle profiles, bikes
      summary: An armoured bike with two bolt guns or one heavy bolter, auto-drive and a communicator.
      type: bike
      profile: {land_speed: 32, land_acc: 16, TRR: ½, Cp: 1, T: 5, D: 1, Sv: 5, Eq: 2, W: 2}
    sand-crawler:
      name: Sand Crawler
      source: Vehicle profiles, crawlers
      summary: A small crawler with two auto-guns, auto-aim for one of them, and a communicator.
      type: crawler
      profile: {land_speed: 16, land_acc: 4, TRR: 2, Cp: 2, T: 9, D: 20, Sv: 5, Eq: 2, W: 2}
    orgus-flyer:
      name: Orgus Flyer
      aliases: [orgus]
      source: Vehicle profiles, flyers
      summary: A two-seat attack aircraft. Las-cannon with targeter, missile launcher, auto-drive, communicator, ejector seats.
      type: flyer
      profile: {air_speed: 240, air_min: 24, air_acc: 24, TRR: 2, Cp: 2, T: 4, D: 30, Eq: 4, W: 4}
    land-speeder:
      name: Land Speeder
      source: Vehicle profiles, hoverers
      summary: A two-seat scout. Melta-gun, multi-melta with auto-aim and targeter, auto-drive, communicator.
      type: hoverer
      profile: {land_speed: 24, land_acc: 8, TRR: 1, Cp: 2, T: 7, D: 15, Sv: 6, Eq: 4, W: 3}
    siege-juggernaut:
      name: Siege Juggernaut
      aliases: [imperial juggernaut]
      source: Vehicle profiles, juggernauts
      summary: The Imperium's breaker of cities, with room inside for three large vehicles. It has no standard fittings.
      type: juggernaut
      profile: {land_speed: 12, TRR: 7, Cp: 100, T: 10, D: 140, Sv: 3, Eq: 48, W: 32}
    city-car:
      name: City Car
      source: Vehicle profiles, road-wheelers
      summary: An unarmed ten-seater with auto-drive, auto-facilities and a communicator.
      type: road-wheeler
      profile: {land_speed: 25, land_acc: 11, TRR: 1, Cp: 10, T: 5, D: 25, Eq: 3, W: 0}
    land-raider:
      name: Land Raider
      source: Vehicle profiles, tracks and wide-wheelers
      summary: A ten-seat battle tank. A las-cannon with targeter on each flank, a forward bolt gun, auto-drive.
      type: tracked
      profile: {land_speed: 20, land_acc: 7, TRR: 1, Cp: 10, T: 8, D: 30, Sv: 5, Eq: 3, W: 5}
    stegatank:
      name: Stegatank
      source: Vehicle profiles, walkers
      summary: A walker whose twin forward las-cannon share one auto-aim, one targeter and one target. It has a communicator.
      type: walker
      profile: {land_speed: 17, land_acc: 7, TRR: ½, Cp: 6, T: 7, D: 32, Sv: 5, Eq: 4, W: 8}

  rule:
    bike-handling:
      name: Bike
      summary: An open target. Short-range shots choose bike or rider; long-range ones are randomised. A pillion passenger can only jump off, and makes the turn ratio 1. Pivots freely when halted.
    crawler-movement:
      name: Crawler
      summary: On the surface, woods bar it and no other difficult ground slows it. Flattens linear obstacles. Half collision damage from buildings.
    crawler-tunnelling:
      name: Tunnels
      summary: Full rate in loose ground, half in packed earth, never through rock or concrete. When due to surface, 1 in 6 it is a turn late; 5 in 6 it strays D6" (at most half the distance dug). It may fire as it surfaces, and unloads at half rate.
    aircraft-movement:
      name: Flies
      summary: Ignores terrain in the air. It may cross the whole table in one turn, shooting and being shot at from any point of its path.
    hoverer-movement:
      name: Hovers
      summary: No penalty for water, bog or loose ground. Cannot enter woods or the like. Crossing a hedge or low wall above half speed puts it out of control next turn.
    juggernaut-movement:
      name: Juggernaut
      summary: No difficult ground slows it, and it flattens woods and obstacles. Half collision damage from buildings.
    juggernaut-damage:
      name: No special damage
      summary: Each turret, track or other part is a target of its own, with a tenth of the vehicle's damage points. Hatches can be blown in, and the hull cut like a wall.
    juggernaut-garage:
      name: Garage
      summary: A small juggernaut holds 3 small, 2 medium or 1 large vehicle. Double that for a medium one, treble for a large.
    pod-descent:
      name: Drops from orbit
      summary: D6 each turn. 1 lands off the table, and its troops walk on next turn; 2-4 still falling; 5-6 lands at a random spot and skids D6". Troops get out within half a move. It never moves again.
    pod-shelter:
      name: Strongpoint
      summary: A medium or large pod opens into hard cover, and may have a gun bunker (the pod's T, 5 damage points). A large one can bring a small vehicle and its crew.
    road-wheeler-movement:
      name: Road wheels
      summary: Linear obstacles and woods stop it dead, as a collision. In difficult ground it makes 4" at most, and sticks fast on a D6 roll of 6 each turn.
    tracked-movement:
      name: Tracks
      summary: Crosses streams, rivers, obstacles and most difficult ground freely, but not woods. Sticks in bog or very loose ground on a D6 roll of 6. Crossing a stone wall above half speed puts it out of control next turn.
    walker-movement:
      name: Legs
      summary: Only woods and deep water slow it. Both are taken at half rate, the water along the bottom.
