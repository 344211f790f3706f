# The 94 mutations. Effects that need a roll are added by the recipes in mutants/.
format: 1

catalogue:
  mutation:
    acid-excretion:
      name: Acid excretion
      source: Mutants
      summary: Its close-combat hits have +4 S and do D6 wounds (+D6 if already more than 1). Melts through 10cm of steel a turn.
    albino:
      name: Albino
      source: Mutants
      summary: White skin, red eyes. No infra-vision, natural or worn, and photochromatic eye protection saves at -1.
      ruling: albino-saves
    arms-elongate-at-will:
      name: Arms elongate at will
      source: Mutants
      summary: Can make one close-combat attack from 1+D6" away. The victim cannot strike back, and is not left engaged.
    atrophied-limbs:
      name: Atrophied limbs
      source: Mutants
      summary: One to three parts are useless. -1 I a limb, and -1 T for every two. Half move on one leg, none on neither. A withered head counts as Muddled.
    beaked:
      name: Beaked
      aliases: [beak]
      source: Mutants
      summary: One extra close-combat attack (counted in A), a bite at its own S that is never improvised.
      effects: {add: {A: 1}}
      ruling: mutant-attacks
    bestial-face:
      name: Bestial face
      source: Mutants
      summary: An animal's features, as Beastmen have. No effect in play.
    beweaponed-extremities:
      name: Beweaponed extremities
      source: Mutants
      summary: Its arms end in bony clubs. It cannot hold a weapon, but its blows are never improvised.
    big-ears:
      name: Big ears
      source: Mutants
      summary: Hears well enough to count as having a bio-scanner for animals. Hardly any helmet fits.
    bird-feet:
      name: Bird feet
      aliases: [birds feet]
      source: Mutants
      summary: Scaly, taloned feet. No effect in play.
    light-drinking-skin:
      name: Light-drinking skin
      aliases: [black skin, black skinned]
      source: Mutants
      summary: Reflects nothing, so it shows only as a silhouette, and cannot be seen at all in the dark.
      ruling: mutation-names
    breathes-fire:
      name: Breathes fire
      source: Mutants
      summary: A flame attack, hand to hand or up to 8" away, at its own S for 1 wound.
    brightly-patterned-skin:
      name: Brightly patterned skin
      source: Mutants
      summary: Stripes, spots or patches. No effect in play.
    bulging-eyes:
      name: Bulging eyes
      source: Mutants
      summary: Eyes like a frog's, which give it infra-vision.
    burning-body:
      name: Burning body
      source: Mutants
      summary: Immune to ordinary fire; half damage from laser, plasma and melta weapons (an odd half is a wound on 4-6). In close combat foes are -2 to hit, and its wounding hits do +1 wound.
    cloud-of-flies:
      name: Cloud of flies
      source: Mutants
      summary: A swarm feeds on its hide. Close-combat foes are -1 to hit.
    cloven-feet:
      name: Cloven feet
      source: Mutants
      summary: A goat's hooves, often on shaggy legs. No effect in play.
    cowardice:
      name: Cowardice
      source: Mutants
      summary: Never chooses close combat, and flees a charge whenever it can.
    crest:
      name: Crest
      source: Mutants
      summary: A tall plume, quite the fashion on hive worlds. No effect in play.
    crystalline-body:
      name: Crystalline body
      source: Mutants
      summary: Hard but brittle. +1 T, no more than 1 W, and -1 to its saves.
      effects: {add: {T: 1}, most: {W: 1}, save: -1}
    emits-poisonous-gas:
      name: Emits cloud of poisonous gas
      aliases: [emits clouds of poisonous gas, poisonous gas]
      source: Mutants
      summary: >-
        On a 5-6 in any turn, lets out a cloud of 2" radius, up to D6 a game. Clouds drift D6" a turn, downwind or at random,
        and hit with WS 3. Poisonous kills; paralysing holds until a 6 is rolled; noxious gives -1 on all dice for the game;
        oily black blocks all sight; hallucinogen acts as the grenade.
    enormous-involuntary-noise:
      name: Enormous involuntary noise
      source: Mutants
      summary: Its gut erupts on a 6 each turn. All within 6", bar its own unit, are -1 on every die that turn.
    enormous-leonine-mane:
      name: Enormous leonine mane of hair
      aliases: [mane]
      source: Mutants
      summary: A lion's ruff, and perhaps its face too. No effect in play.
    enormously-fat:
      name: Enormously fat
      source: Mutants
      summary: Takes two places in a vehicle. Sticks in an ordinary door or hatch on a 4-6, and needs a 6 to get free.
    evil-eye:
      name: Evil eye
      source: Mutants
      summary: May gaze in place of shooting, range 4", rolling to hit. The victim is -1 on all dice until the game ends.
    extra-joints:
      name: Extra joints
      source: Mutants
      summary: Its limbs bend in too many places. No effect in play.
    extremely-thin:
      name: Extremely thin
      source: Mutants
      summary: Skin and bone. -1 S.
      effects: {add: {S: -1}}
    eyestalks:
      name: Eyestalks
      source: Mutants
      summary: A crab's eyes, which standard infra-vision and photochromatic gear will not fit.
    feathered-hide:
      name: Feathered hide
      source: Mutants
      summary: Gaudy plumage all over. No effect in play.
    featureless-face:
      name: Featureless face
      source: Mutants
      summary: Has no face, and is blind. It feeds and breathes through an opening elsewhere.
    furry:
      name: Furry
      source: Mutants
      summary: A long, thick pelt. No effect in play.
    great-fangs:
      name: Great fangs
      source: Mutants
      summary: Can fight with its teeth, which are never improvised weapons.
    great-horns:
      name: Great horns
      source: Mutants
      summary: Can fight with its horns, which are never improvised weapons.
    growth:
      name: Growth
      source: Mutants
      summary: Two, three or four times the usual size, with more M, S, T and W, and less I and perhaps WS.
    headless:
      name: Headless
      source: Mutants
      summary: Its brain and senses are in its trunk. No effect in play.
    hideous-appearance:
      name: Hideous appearance
      source: Mutants
      summary: Causes fear in anything with Int 5 or more.
    hopper:
      name: Hopper
      source: Mutants
      summary: Bounds along on one great foot at its usual rate, but cannot climb ladders.
    horrible-stench:
      name: Horrible stench
      source: Mutants
      summary: All within D6", bar its own unit, are -1 on every die.
    huge-head:
      name: Huge head
      source: Mutants
      summary: A swollen, swaying skull. +1 Int.
      effects: {add: {Int: 1}}
    humped-back:
      name: Humped back
      aliases: [hunchback]
      source: Mutants
      summary: A great hump between the shoulders. No effect in play.
      ruling: mutation-names
    hypnotic-gaze:
      name: Hypnotic gaze
      source: Mutants
      summary: Once a turn, a foe within 12" must roll WP or less on 2D6 or be held helpless, until the mutant lets go, leaves that range or tries another victim.
    illusion-of-normality:
      name: Illusion of normality
      source: Mutants
      summary: Looks quite ordinary until touched. It always hides at least one other mutation.
    invisibility:
      name: Invisibility
      source: Mutants
      summary: Cannot be seen, so the GM tracks where it is. Only what it carries or uses betrays it.
    iron-hard-skin:
      name: Iron hard skin
      source: Mutants
      summary: Saves on 5-6, or adds 2 to the save that it has.
      effects: {save: 2}
    irrational-fear:
      name: Irrational fear
      source: Mutants
      summary: Subject to fear of one kind of thing.
    irrational-hatred:
      name: Irrational hatred
      source: Mutants
      summary: Subject to hatred of one kind of thing.
    levitation:
      name: Levitation
      source: Mutants
      summary: Floats up to 1m above the ground, at its usual move.
    limb-loss:
      name: Limb loss
      source: Mutants
      summary: Lacks one or both arms, or one or both legs. -1 I a limb, and -1 T for two. Half move on one leg, none on neither.
    limb-transference:
      name: Limb transference
      source: Mutants
      summary: Up to four limbs or features grow in the wrong places. No set effect in play.
    long-legs:
      name: Long legs
      source: Mutants
      summary: Halves the penalty for difficult and very difficult ground.
    long-neck:
      name: Long neck
      source: Mutants
      summary: A neck like a giraffe's. No effect in play.
    long-nose:
      name: Long nose
      source: Mutants
      summary: A drooping snout. No effect in play.
    long-spines:
      name: Long spines
      source: Mutants
      summary: Bristles with quills. Close-combat foes are -1 to hit.
    mace-tail:
      name: Mace tail
      source: Mutants
      summary: One extra close-combat attack (counted in A), at its own S.
      effects: {add: {A: 1}}
      ruling: mutant-attacks
    massive-intellect:
      name: Massive intellect
      source: Mutants
      summary: Int 10, whatever its race's limit.
      effects: {set: {Int: 10}}
    metal-body:
      name: Metal body
      source: Mutants
      summary: Its skin is living metal. +1 T.
      effects: {add: {T: 1}}
    mindless:
      name: Mindless
      source: Mutants
      summary: Int 0, and immune to psychology. Obeys whoever is nearest within 4" (roll for ties).
      effects: {set: {Int: 0}}
    muddled:
      name: Muddled
      aliases: [moronic]
      source: Mutants
      summary: Keeps its Int, but must test each time that it uses any equipment, even a sword or a door handle.
      ruling: mutation-names
    multiple-arms:
      name: Multiple arms
      source: Mutants
      summary: Two or four extra arms, each good for one more close-combat attack (counted in A). It still shoots only one weapon.
    multiplication:
      name: Multiplication
      source: Mutants
      summary: Once a battle, under stress and on a 6, it gains D6 copies, kit and all. After D6 turns they merge midway between them, unhurt if any one survives.
    one-eye:
      name: One eye
      source: Mutants
      summary: A single great eye. A further -1 to hit beyond short range.
    overgrown-body-part:
      name: Overgrown body part
      source: Mutants
      summary: One part is two, three or four times its proper size. The effect depends on which, and how large.
    tiny-head:
      name: Tiny head
      aliases: [pin head, pinhead]
      source: Mutants
      summary: Scarcely room for a face. -1 Int.
      effects: {add: {Int: -1}}
      ruling: mutation-names
    pointed-head:
      name: Pointed head
      source: Mutants
      summary: A skull that few helmets fit. -1 Int.
      effects: {add: {Int: -1}}
    powerful-legs:
      name: Powerful legs
      aliases: [powerful]
      source: Mutants
      summary: Hops like a kangaroo at its usual rate, and can leap its whole move, up or along.
    prehensile-tail:
      name: Prehensile tail
      source: Mutants
      summary: Its tail can wield a close-combat weapon, for one extra attack (counted in A).
      effects: {add: {A: 1}}
      ruling: mutant-attacks
    quadrupedal-bipedal:
      name: Quadrupedal/bipedal
      aliases: [quadrupedal, bipedal]
      source: Mutants
      summary: A biped goes on all fours and cannot use its arms. A quadruped stands up and gains a pair.
    rapid-regeneration:
      name: Rapid regeneration
      source: Mutants
      summary: Regains 1 lost wound every turn, so long as it has one left.
    razor-sharp-claws:
      name: Razor sharp claws
      source: Mutants
      summary: Can fight with its claws, which are never improvised weapons.
    rearranged-face:
      name: Rearranged face
      source: Mutants
      summary: Eyes, nose and mouth are shuffled. No effect in play.
    regeneration:
      name: Regeneration
      source: Mutants
      summary: Regains 1 lost wound on a 5-6 as each of its turns starts, so long as it has one left.
    rotting-flesh:
      name: Rotting flesh
      source: Mutants
      summary: Decays as it lives. -1 S, T and I.
      effects: {add: {S: -1, T: -1, I: -1}}
    scaly-skin:
      name: Scaly skin
      source: Mutants
      summary: A reptile's hide, which half the time is hard enough for +1 T.
    scorpion-tail:
      name: Scorpion tail
      source: Mutants
      summary: One extra close-combat attack (counted in A), a sting at +1 S.
      effects: {add: {A: 1}}
      ruling: mutant-attacks
    short-legs:
      name: Short legs
      source: Mutants
      summary: Doubles the penalty for difficult and very difficult ground.
    shrink:
      name: Shrink
      source: Mutants
      summary: A half, third or quarter of the usual size, with more I, and less M, S and perhaps T and W. Nothing falls below 1.
    silly-voice:
      name: Silly voice
      source: Mutants
      summary: It squeaks, honks or trumpets. No effect in play.
    silly-walk:
      name: Silly walk
      source: Mutants
      summary: A preposterous stride. No effect in play.
    skull-face:
      name: Skull face
      source: Mutants
      summary: A death's head. No effect in play.
    snake-tail:
      name: Snake tail
      source: Mutants
      summary: One extra close-combat attack (counted in A), a serpent's bite at its own S.
      effects: {add: {A: 1}}
      ruling: mutant-attacks
    spits-acid:
      name: Spits acid
      source: Mutants
      summary: One extra close-combat attack (counted in A) at +2 S, -2 to saves.
      effects: {add: {A: 1}}
      ruling: mutant-attacks
    subject-to-fits:
      name: Subject to fits
      source: Mutants
      summary: When charged it must roll Cl or less on 2D6, or be helpless until it starts a round with a 6.
    suckers:
      name: Suckers
      source: Mutants
      summary: Any close-combat hit latches on. Its attacks are then doubled and the foe has none, but may make a roll to hit to be free next round.
    long-tail:
      name: Tail
      source: Mutants
      summary: A long, plain tail. No effect in play.
    tentacles:
      name: Tentacles
      source: Mutants
      summary: Coils in place of arms, which serve just as well.
    three-eyes:
      name: Three eyes
      source: Mutants
      summary: One eye to spare. No effect in play.
    timeline-slip:
      name: Timeline slip
      source: Mutants
      summary: May vanish as its turn starts, and return to that spot after D6 turns. The roll is secret, and it may add or take 1.
    transparent-skin:
      name: Transparent skin
      source: Mutants
      summary: Its organs are on show. No effect in play.
    very-agile:
      name: Very agile
      source: Mutants
      summary: +2 A, and +1 to its saves.
      effects: {add: {A: 2}, save: 1}
    very-fast:
      name: Very fast
      source: Mutants
      summary: Four times the M and A, and four times as quick at anything but thought and psionics. Can move and fire a slow weapon for a quarter of its move.
      effects: {multiply: {M: 4, A: 4}}
    very-strong:
      name: Very strong
      source: Mutants
      summary: +D4 S. A roll of 3 or 4 also gives +1 T.
    very-warty-skin:
      name: Very warty skin
      source: Mutants
      summary: Warts from head to foot. No effect in play.
    vividly-coloured-skin:
      name: Vividly coloured skin
      source: Mutants
      summary: A startling hue, plain or patterned. No effect in play.
    walking-head:
      name: Walking head
      source: Mutants
      summary: All head, with limbs growing straight from it. No effect in play.
    wings:
      name: Wings
      source: Mutants
      summary: Flies at up to 4x2D4", and can hover. Acc/dec is a quarter of that speed; turn radius ratio 1.
      effects: {flying: true}

rulings:
  mutation-names:
    title: Four mutations renamed
    book: Four mutations have names that are also used to insult real people.
    ruling: They are Light-drinking skin, Humped back, Muddled and Tiny head. Their effects stand, and the printed names still find them.
    why: The game loses nothing by it.
  mutant-attacks:
    title: Extra attacks from mutations
    book: Beaks, tails, acid and extra arms give further attacks, but the text does not say how many an arm gives, or what they cost.
    ruling: Each such attack, and each extra arm, adds 1 to A and is paid for as A is. Very fast does not multiply them.
    why: The profile then shows every blow that the mutant can strike, and the points formula has a price for it.
  albino-saves:
    title: The albino's saving throw
    book: An albino saves at -1, in a passage about eye protection that does not say which saves are meant.
    ruling: Only saves from photochromatic eye protection suffer. Armour is as good as ever.
    why: The penalty is given as the measure of how much less that protection helps.
