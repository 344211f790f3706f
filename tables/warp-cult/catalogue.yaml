# The combat rules have no weapon list. These entries hold the figures that their examples give, and no others.
format: 1

catalogue:
  cult-weapon:
    cult-bolt-gun:
      name: Bolt gun (Warp Cult)
      source: Range, recoil and aiming
      summary: Recoil 1, so each shot uses up one Aim action. Its Range is at least 25 cm.
      recoil: 1
    cult-heavy-bolter:
      name: Heavy bolter (Warp Cult)
      source: Autofire
      summary: A heavy weapon with autofire and a Range of 25 cm.
      range: 25
    cult-flamer:
      name: Flamer (Warp Cult)
      source: Template weapons
      summary: A template weapon with damage 4, fired with the Heavy Weapons skill.
      damage: 4
    cult-plasma-cannon:
      name: Plasma cannon (Warp Cult)
      source: Blast weapons
      summary: A heavy blast weapon. 55 cm is in its second range band.
    cult-plasma-grenade:
      name: Plasma grenade (Warp Cult)
      source: Ammunition
      summary: Thrown with Strength + Martial Arts. Its Ammunition is Auto, so one use spends it.
      ammunition: Auto

  cult-psychology:
    cult-fear:
      name: Fear (Warp Cult)
      source: Psychology
      summary: Resisted with Faith. The victim flees, at random if the source is unknown, or cowers if already in full cover.
      test: Faith
      behaviour: Spends every action running away, or cowers if already in full cover.
    cult-stupidity:
      name: Stupidity (Warp Cult)
      source: Psychology
      summary: Resisted with Intelligence + Awareness. The victim only fights on in close combat, and has +2 Willpower.
      test: Intelligence + Awareness
      behaviour: Does nothing, unless already in close combat. +2 Willpower.
    cult-hatred:
      name: Hatred (Warp Cult)
      source: Psychology
      summary: Held back for a turn with Charisma + Awareness. The victim goes for the hated foe, with +1 Willpower and Strength.
      test: Charisma + Awareness
      behaviour: Attacks the hated foe, or works towards doing so. +1 Willpower and Strength.
    cult-love:
      name: Love (Warp Cult)
      source: Psychology
      summary: Held back for a turn with Charisma + Intelligence. The victim guards the beloved and hates their attackers, with +1 Charisma and Strength.
      test: Charisma + Intelligence
      behaviour: Guards the beloved, and hates anyone who attacks them. +1 Charisma and Strength.
    cult-frenzy:
      name: Frenzy (Warp Cult)
      source: Psychology
      summary: Held back for a turn with Charisma + Intelligence. The victim charges the nearest enemy, with +2 Strength.
      test: Charisma + Intelligence
      behaviour: Charges the nearest enemy. +2 Strength.
    cult-confusion:
      name: Confusion (Warp Cult)
      source: Psychology
      summary: Resisted with Intelligence + Awareness. Each action is then ruled by fear (1-2), stupidity (3-4) or frenzy (5-6), aimed at whoever is nearest.
      test: Intelligence + Awareness

  cult-condition:
    cult-entangled:
      name: Entangled (Warp Cult)
      source: Conditions
      summary: Immobile. Once a turn, Strength + Dexterity or Larceny (Escape Artist) against the rating breaks free; any shortfall is added to physical thresholds.
    cult-stunned:
      name: Stunned (Warp Cult)
      source: Conditions
      summary: Defends with no Martial Arts, and loses each action until Willpower + Awareness meets the rating.
    cult-slowed:
      name: Slowed (Warp Cult)
      source: Conditions
      summary: -2 initiative and half Martial Arts. Counts as stationary, and treats every mobile enemy as moving quickly.
    cult-asleep:
      name: Asleep (Warp Cult)
      source: Conditions
      summary: Prone and immobile until Awareness + Charisma, or Perception, meets the rating. Natural sleep is rated 2.
    cult-fatigued:
      name: Fatigued (Warp Cult)
      source: Conditions
      summary: Anything strenuous fails unless Endurance meets the rating.
