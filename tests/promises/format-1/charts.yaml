format: 1

tables:
  weather:
    title: Weather
    source: The margin
    about: Roll at dawn.
    roll: d6
    past_ends: wrap
    rows:
      1-3: No
      4: "{2D6} hours of {@drizzles}"
      5-6: {value: Fog, label: Thick fog, origin: house, ruling: torn-page}
  evening: {like: weather, title: Evening weather}
  drizzles: {rows: [rain, {value: sleet, weight: 2}, {text: "{soot}"}]}
  finds: {weights: {gaff: 3, lantern: 2, lasgun: 1}}
  depths:
    roll: 2d6-2
    past_ends: nearest
    columns:
      shore: {2 or less: 0, 3-9: D4, 10+: 10x D6}
      channel: {2 or less: 1, 3+: =score * 2}
  pockets:
    defaults: {rich: false}
    chances:
      gaff: always
      lantern: {chance: 1 in 3, count: D2, to: all}
      purse: {if: rich, value: A purse}
  omens: {roll: d66, rows: {11-65: nothing, 66: {times: 2, roll: drizzles}}}

recipes:
  mudlark-name: {pick: [Silt, Reed, Eel, Tench]}
  mudlark-squad:
    squad: mudlark
    members:
      leader: {make: squad-leader}
      crew: {times: 3, make: mudlark-crew}
    shared: {roll: pockets}
  mudlark-crew:
    like: squad-trooper
    kit: {alike: identical, main: {roll: finds}, armour: {chance: 50%, value: flak}}

generators:
  tide:
    title: Tide
    topic: Marsh
    about: A day on the flats.
    example: {place: channel}
    load: days / 10
    params:
      place: {choices: {shore: [beach], channel: []}, default: shore, help: Where.}
      days: {type: integer, min: 1, max: 9, otherwise: D3, help: How long.}
      names: {type: text, repeat: true, help: Who goes.}
    checks:
      - {if: days > 8, refuse: "{days} days is too long."}
    let:
      depth: {roll: depths, column: =place, modifier: 1}
    record:
      kind: tide
      name: "{capital(place)} tide"
      depth: =depth
      skies: {times: days, until: it == 'Fog', roll: weather}
      haul: {times: 2, distinct: true, roll: finds, except: [lasgun], details: {worth: =it.points + D4}}
      load: {budget: 4, cost: it.weight or 1, roll: finds, only: it != 'lasgun'}
      spare: {avoid: [gaff], times: 3, most: 2, roll: finds}
      hails: {each: names, as: who, value: "Ho, {who}"}
      toll: {case: place, of: {shore: =tolls.gate}, else: =tolls.bridge, note: Tolls are paid in eels.}
      gulls: {per: 4, chance: 50%, value: gull}
      gear: {all: {first: {roll: finds, total: 1}, second: {roll: pockets, with: {rich: true}}}}
      boats: {fill: 10, price: it, from: {punt: {weight: 1, options: [4, 3], value: =option}}}
      guide: {let: {race: mudlark}, make: "{race}-name", fallback: mudlark-name}
