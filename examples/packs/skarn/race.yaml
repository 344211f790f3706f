# yaml-language-server: $schema=../../../docs/pack.schema.json
format: 1

catalogue:
  race:
    skarn:
      name: Skarn
      aliases: [rock-eater]
      summary: Slow, stone-skinned miners who hollow out asteroids and fight with their tools.
      profile: {M: 3, WS: 3, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 8, Int: 7, Cl: 8, WP: 7}
      natural_save: 6
      ignores_penalty: 1
      rules: [tunnel-sense]
      psychic_chance: 1
      squad_size: 6
  rule:
    tunnel-sense: {name: Tunnel sense, summary: "Feels movement through rock, and spots hidden models within 6\"."}
  weapon:
    rock-drill:
      name: Rock drill
      group: close-combat
      summary: A two-handed mining drill that cracks armour as well as it does ore.
      profile: {short: C, strength: 5, damage: 1, save_modifier: "-2", type: c}
      tech: 4
      points: 3

recipes:
  # `squad`, `hero` and the rest find a race's recipes by their names: RACE-name, RACE-squad, RACE-hero-kit.
  skarn-name: "{@skarn-name-starts}{@skarn-name-ends}"

  skarn-squad:
    let:
      strength: {make: squad-strength}
      specials: {if: typical, value: 1, else: D2}
    squad: skarn
    members:
      leader: {make: skarn-foreman}
      special: {times: "min(specials, strength - 1)", make: skarn-blaster}
      miner: {times: "max(strength - 1 - specials, 0)", make: skarn-miner}
    shared: {if: not typical, roll: skarn-equipment, else: {make: typical-equipment}}
    name: "{members[0].name}'s shift"

  skarn-hero-kit:
    all:
      tool: rock-drill
      sidearm: {roll: pistols}
      armour: {roll: skarn-armour}

  skarn-miner:
    like: squad-trooper
    kit:
      alike: identical
      if: not typical
      else: [hafted-weapon, {chance: close_combat or 0, value: rock-drill, else: shotgun}, flak]
      tool: hafted-weapon
      main: {chance: close_combat or 0, value: rock-drill, else: {roll: skarn-guns}}
      armour: {roll: skarn-armour}

  skarn-blaster:
    like: squad-special
    kit:
      if: not typical
      else: [knife, melta-gun, flak]
      tool: knife
      main: {roll: skarn-special-weapons}
      charges: {chance: 50%, value: crack-grenade}
      armour: {roll: skarn-armour}

  skarn-foreman:
    like: squad-leader
    kit: [rock-drill, bolt-pistol, carapace]

tables:
  skarn-guns:
    title: Skarn miner's gun
    roll: d100
    rows:
      01-55: shotgun
      56-90: auto-gun
      91-00: {roll: basic-weapons, except: [bow, crossbow, sling]}

  skarn-special-weapons:
    title: Skarn blaster's weapon
    roll: d6
    rows: {1-3: melta-gun, 4-5: grenade-launcher, 6: multi-melta}

  skarn-armour:
    title: Skarn armour
    roll: d6
    rows: {1-2: nothing, 3-5: flak, 6: carapace}

  skarn-equipment:
    title: Skarn squad's equipment
    defaults: {teleported: false}
    chances:
      communicator: always
      las-cutter: 50%
      rad-counter: 75%
      respirator: {chance: 25%, to: all}
      teleport-homer: {label: Teleport homer (if teleported), if: teleported}

  skarn-transport:
    title: Skarn transport
    roll: d6
    rows: {1-3: crawler, 4-5: tracked, 6: walker}

  skarn-name-starts:
    title: Skarn names, first half
    rows: [Bas, Chal, Dol, Feld, Gab, Gneis, Hem, Kar, Mal, Obs, Pyr, Quar, Rhy, Schis, Tuf, Zir]

  skarn-name-ends:
    title: Skarn names, second half
    rows: [ak, bro, dun, eth, gar, im, kon, lith, mund, ok, rax, tor, um, vek]
