format: 1

tables:
  creature-chart-1:
    title: Creature chart 1
    source: Death World, creature chart 1
    about: Nuisances and small predators.
    roll: d100
    columns:
      all:
        01-06: {label: "Bouncer: D10", value: bouncer, count: D10, origin: corrected, ruling: one-range-rows}
        07-12: {label: "Carnivorous sand clam: D6", value: sand-clam, count: D6, origin: corrected, ruling: one-range-rows}
        13-19: {label: "Catachan Face-eater: D4", value: face-eater, count: D4}
        20-26: {label: "Crawler: D6", value: crawler-beast, count: D6}
        27-33: {label: "Crotalid: D6", value: crotalid, count: D6}
        34-40: {label: "Ferro-beast: D3", value: ferro-beast, count: D3, origin: corrected, ruling: one-range-rows}
        41-47: {label: "Giant insect (small): D6", value: small-giant-insect, count: D6}
        48-54: {label: "Giant insect (medium): D4", value: medium-giant-insect, count: D4}
        55-61: {label: "Giant spider (small): D6", value: small-giant-spider, count: D6}
        62-67: {label: "Lashworm: D20", value: lashworm, count: D20}
        68-73: {label: "Mimic: D6", value: mimic, count: D6, origin: corrected, ruling: one-range-rows}
        74-80: {label: "Ptera-squirrel: D10", value: ptera-squirrel, count: D10}
        81-87: {label: "Razorwing: D10", value: razorwing, count: D10}
        88-93: {label: "Rippy-fish: an area", value: rippy-fish, details: {detail: an area}}
        94-00: {label: "Sunworm: D3", value: sunworm, count: D3}
      not-planet-specific:
        01-09: {label: "Catachan Face-eater: D4", value: face-eater, count: D4}
        10-18: {label: "Crawler: D6", value: crawler-beast, count: D6}
        19-27: {label: "Crotalid: D6", value: crotalid, count: D6}
        28-37: {label: "Giant insect (small): D6", value: small-giant-insect, count: D6}
        38-46: {label: "Giant insect (medium): D4", value: medium-giant-insect, count: D4}
        47-55: {label: "Giant spider (small): D6", value: small-giant-spider, count: D6}
        56-64: {label: "Lashworm: D20", value: lashworm, count: D20}
        65-73: {label: "Ptera-squirrel: D10", value: ptera-squirrel, count: D10}
        74-82: {label: "Razorwing: D10", value: razorwing, count: D10}
        83-91: {label: "Rippy-fish: an area", value: rippy-fish, details: {detail: an area}}
        92-00: {label: "Sunworm: D3", value: sunworm, count: D3}

  creature-chart-2:
    title: Creature chart 2
    source: Death World, creature chart 2
    about: Dangerous animals.
    roll: d100
    columns:
      all:
        01-07: {label: "Ambull: D4", value: ambull, count: D4}
        08-14: {label: "Catachan Devil (small): 1", value: small-catachan-devil}
        15-21: {label: "Crotalid: D8", value: crotalid, count: D8}
        22-28: {label: "Dinosaur (small): D4", value: small-dinosaur, count: D4}
        29-35: {label: "Ferro-beast: D6", value: ferro-beast, count: D6, origin: corrected, ruling: one-range-rows}
        36-42: {label: "Genestealer: 1", value: genestealer}
        43-49: {label: "Giant insect (small): D10", value: small-giant-insect, count: D10}
        50-57: {label: "Giant insect (medium): D6", value: medium-giant-insect, count: D6}
        58-64: {label: "Giant insect (large): D3", value: large-giant-insect, count: D3}
        65-71: {label: "Giant spider (small): D10", value: small-giant-spider, count: D10}
        72-79: {label: "Giant spider (medium): D6", value: medium-giant-spider, count: D6}
        80-86: {label: "Grox: D6", value: grox, count: D6}
        87-93: {label: "Ptera-squirrel: 2D10", value: ptera-squirrel, count: 2D10}
        94-00: {label: "Razorwing: 2D10", value: razorwing, count: 2D10}
      not-planet-specific:
        01-07: {label: "Ambull: D4", value: ambull, count: D4}
        08-15: {label: "Catachan Devil (small): 1", value: small-catachan-devil}
        16-22: {label: "Crotalid: D8", value: crotalid, count: D8}
        23-30: {label: "Dinosaur (small): D4", value: small-dinosaur, count: D4}
        31-37: {label: "Genestealer: 1", value: genestealer}
        38-45: {label: "Giant insect (small): D10", value: small-giant-insect, count: D10}
        46-53: {label: "Giant insect (medium): D6", value: medium-giant-insect, count: D6}
        54-60: {label: "Giant insect (large): D3", value: large-giant-insect, count: D3}
        61-68: {label: "Giant spider (small): D10", value: small-giant-spider, count: D10}
        69-76: {label: "Giant spider (medium): D6", value: medium-giant-spider, count: D6}
        77-83: {label: "Grox: D6", value: grox, count: D6}
        84-91: {label: "Ptera-squirrel: 2D10", value: ptera-squirrel, count: 2D10}
        92-00: {label: "Razorwing: 2D10", value: razorwing, count: 2D10}

  creature-chart-3:
    title: Creature chart 3
    source: Death World, creature chart 3
    about: The worst that a Death World has.
    roll: d100
    columns:
      all:
        01-07: {label: "Ambull: D8", value: ambull, count: D8}
        08-14: {label: "Catachan Devil (small): D4", value: small-catachan-devil, count: D4}
        15-21: {label: "Catachan Devil (medium): D3", value: medium-catachan-devil, count: D3}
        22-28: {label: "Catachan Devil (large): 1", value: large-catachan-devil}
        29-35: {label: "Cthellean Cudbear: D3", value: cudbear, count: D3, origin: corrected, ruling: one-range-rows}
        36-42: {label: "Dinosaur (small): D6", value: small-dinosaur, count: D6}
        43-49: {label: "Dinosaur (medium): D3", value: medium-dinosaur, count: D3}
        50-57: {label: "Dinosaur (large): 1", value: large-dinosaur}
        58-64: {label: "Genestealer: D4", value: genestealer, count: D4}
        65-71: {label: "Giant insect (medium): 2D6", value: medium-giant-insect, count: 2D6}
        72-79: {label: "Giant insect (large): D6", value: large-giant-insect, count: D6}
        80-86: {label: "Giant spider (medium): 2D6", value: medium-giant-spider, count: 2D6}
        87-93: {label: "Giant spider (large): D6", value: large-giant-spider, count: D6}
        94-00: {label: "Grox: 2D6", value: grox, count: 2D6}
      not-planet-specific:
        01-07: {label: "Ambull: D8", value: ambull, count: D8}
        08-15: {label: "Catachan Devil (small): D4", value: small-catachan-devil, count: D4}
        16-22: {label: "Catachan Devil (medium): D3", value: medium-catachan-devil, count: D3}
        23-30: {label: "Catachan Devil (large): 1", value: large-catachan-devil}
        31-37: {label: "Dinosaur (small): D6", value: small-dinosaur, count: D6}
        38-45: {label: "Dinosaur (medium): D3", value: medium-dinosaur, count: D3}
        46-53: {label: "Dinosaur (large): 1", value: large-dinosaur}
        54-60: {label: "Genestealer: D4", value: genestealer, count: D4}
        61-68: {label: "Giant insect (medium): 2D6", value: medium-giant-insect, count: 2D6}
        69-76: {label: "Giant insect (large): D6", value: large-giant-insect, count: D6}
        77-83: {label: "Giant spider (medium): 2D6", value: medium-giant-spider, count: 2D6}
        84-91: {label: "Giant spider (large): D6", value: large-giant-spider, count: D6}
        92-00: {label: "Grox: 2D6", value: grox, count: 2D6}

  plant-chart-1:
    title: Plant chart 1
    source: Death World, plant chart 1
    about: Plants that mostly get in the way. The GM sets the size of an area.
    roll: d100
    ruling: one-range-rows
    rows:
      01-07: {label: "Rain spore: D6 in each turn of rain", value: rain-spore, details: {detail: D6 in each turn of rain}}
      08-34: {label: "Rubber moss: an area", value: rubber-moss, details: {detail: an area}}
      35-51: {label: "Spinethorn: an area", value: spinethorn, details: {detail: an area}}
      52-68: {label: "Sponge weed: D6", value: sponge-weed, count: D6}
      69-84: {label: "Tangle fungus: an area", value: tangle-fungus, details: {detail: an area}}
      85-00: {label: "Thermotropic vine: D3", value: thermotropic-vine, count: D3}

  plant-chart-2:
    title: Plant chart 2
    source: Death World, plant chart 2
    about: Dangerous plants. The GM sets the size of an area.
    roll: d100
    ruling: one-range-rows
    rows:
      01-14: {label: "Creeper: D3", value: creeper, count: D3}
      15-28: {label: "Floater: D6", value: floater, count: D6}
      29-42: {label: "Gas fungus: D6", value: gas-fungus, count: D6}
      43-57: {label: "Rubber moss: an area", value: rubber-moss, details: {detail: an area}}
      58-72: {label: "Spiker: 1", value: spiker}
      73-86: {label: "Tangle fungus: an area", value: tangle-fungus, details: {detail: an area}}
      87-00: {label: "Thermotropic vine: 1", value: thermotropic-vine}

  plant-chart-3:
    title: Plant chart 3
    source: Death World, plant chart 3
    about: Killers.
    roll: d100
    columns:
      all:
        01-17: {label: "Catachan Brainleaf: 1", value: brainleaf, origin: corrected, ruling: one-range-rows}
        18-34: {label: "Creeper: D3", value: creeper, count: D3}
        35-51: {label: "Floater: 2D6", value: floater, count: 2D6}
        52-68: {label: "Gas fungus: D8", value: gas-fungus, count: D8}
        69-84: {label: "Spiker: D3", value: spiker, count: D3}
        85-00: {label: "Venus Mantrap: 1", value: venus-mantrap}
      not-planet-specific:
        01-20: {label: "Creeper: D3", value: creeper, count: D3}
        21-40: {label: "Floater: 2D6", value: floater, count: 2D6}
        41-60: {label: "Gas fungus: D8", value: gas-fungus, count: D8}
        61-80: {label: "Spiker: D3", value: spiker, count: D3}
        81-00: {label: "Venus Mantrap: 1", value: venus-mantrap}

rulings:
  one-range-rows:
    title: Creatures and plants with one range
    book: Each chart has two columns of ranges, but some rows show only one, and the rest of the row has slid left.
    ruling: A creature or plant with only one range on its chart is planet-specific. Plant charts 1 and 2 have a single column, which serves for both.
    why: Read that way, every column runs from 01 to 00 without a gap.
