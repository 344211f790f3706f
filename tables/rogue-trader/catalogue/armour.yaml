format: 1

catalogue:
  armour:
    carapace:
      name: Carapace
      aliases: [carapace armour, carapace body armour]
      source: Armour profiles
      summary: Thick moulded plates, too bulky to wear with another suit. With a respirator it keeps out gas.
      save: 4
      penalty: 1
      tech: 5
      space: 1
      points: 1½
    chainmail:
      name: Chainmail
      aliases: [chainmail armour, mail]
      source: Armour profiles
      summary: Linked rings over padding, heavy for the little that they stop.
      save: 6
      penalty: ½
      tech: 5
      space: 1
      points: ½
    flak:
      name: Flak
      aliases: [flak armour]
      source: Armour profiles
      summary: A light ablative garment, which can be worn with mesh or powered armour.
      save: 6
      tech: 5
      space: 1
      points: ½
    mesh:
      name: Mesh
      aliases: [mesh armour]
      source: Armour profiles
      summary: A fabric of tiny plastic scales. With flak it saves on 4+, for a 1" penalty in all.
      save: 5
      penalty: ½
      over: {flak: {save: 4, penalty: 1}}
      tech: 5
      space: 1
      points: 1
    plate:
      name: Plate
      aliases: [plate armour]
      source: Armour profiles
      summary: A medieval harness. Its save allows for any mail beneath.
      save: 5
      penalty: 1
      tech: 5
      space: 1
      points: 1
    powered-armour:
      name: Powered armour
      aliases: [powered, power armour]
      source: Armour profiles
      summary: A sealed suit that carries its own weight, fit for any air or none. With flak it saves on 3+, for a ½" penalty.
      save: 4
      over: {flak: {save: 3, penalty: ½}}
      includes: [auto-sense, communicator, respirator]
      tech: 6
      space: 1
      points: 6
    shield:
      name: Shield
      source: Armour profiles
      summary: Saves on 6, or adds 1 to a suit's save, against frontal attacks with no area. It takes an arm, so its bearer can fire only pistols; one built into it works only in close combat. Slung, it costs ½" of move.
      save: 6
      save_bonus: 1
      tech: 4
      space: 1
      points: ½

    conversion-field:
      name: Conversion field
      aliases: [conversion, conversion armour]
      tags: [field]
      source: Armour profiles
      summary: A saved hit becomes a flash, as many inches in radius as its strength. Others there with unprotected eyes are blinded on 4+ until their next turn (no attacks, WS 1). It also serves as a photochromatic visor.
      save: 4
      tech: 6
      space: 1
      points: 3
    displacer-field:
      name: Displacer field
      aliases: [displacer, displacer armour]
      tags: [field]
      source: Armour profiles
      summary: Its save is taken first. Success throws the wearer D6" in a random direction, never into anything solid, and reveals him if hidden.
      save: 4
      tech: 6
      space: 1
      points: 2
    refractor-field:
      name: Refractor field
      aliases: [refractor, refractor armour, distort, distort field]
      tags: [field]
      source: Armour profiles
      summary: Turns blows and shots aside. Its glow reveals a hidden wearer.
      save: 5
      tech: 5
      space: 1
      points: 1½
    stasis-field:
      name: Stasis field
      aliases: [stasis armour]
      tags: [field]
      source: Armour profiles
      summary: Switched on as the wearer's turn starts, it leaves him unable to act or be harmed until his next. Using it two turns running destroys him.
      tech: 6
      space: 1
      points: 25

rulings:
  several-armours:
    title: Several armours and fields
    book: The charts can give one model several suits and fields. The armour rules keep a field's save apart, while the introductory battle adds a refractor field to the armour save.
    ruling: Flak combines with mesh or powered armour, and a shield with any suit; otherwise the best suit is worn. A field's save is a separate roll. A model may own several fields, but only one is active.
    why: Those are the combinations that the armour rules allow, and they forbid running two fields at once.
