situations:
  - id: the-birthday-inventory
    outcome: break-bonds
    title: Sundries
    slots:
      kin: kin adult home
      keepsake: keepsake of:kin
    props: {label: the numbered label}
    opening: >
      Following {sign} into the box room, {kin} found a numbered label tied to {keepsake}.
    happens: >
      Elias had been listing the house for the insurers, and had listed everything in it. He explained that the label
      meant nothing except that the thing was safe. {kin} asked what it was down as. He looked it up, being honest, and
      read out, "Sundries, no value." He offered to have it put down at something.
    closing: >
      {kin} left that evening with {keepsake} under one arm, and hung the label on {kin.their} own bedroom door.
    memory: "{kin} left home after finding {keepsake} listed by Elias as of no value."
    leaves: the quarrel over the inventory
    changes: {label: +inventory-label of:kin}
    notes: {kin: "believes that Elias sets no value on {kin.them}"}
