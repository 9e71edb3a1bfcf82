# Blows that can fall when the only one left to Elias is a child.
situations:
  - id: the-airing
    outcome: do-harm
    title: Fresh Air
    slots:
      who: -adult
    subjects: child-harm illness
    opening: >
      Elias had read that the young need fresh air, and fixed the window of {who.s} room open by four inches, with a
      screw.
    happens: >
      The book had been written in a warmer country. When the frost came he thought of the screw, but he had announced
      the system to several people. On the third night he heard a noise like a small saw. He had the window shut and the
      doctor fetched in a quarter of an hour, and sat holding a kettle until the breathing eased, a week later.
    closing: >
      {who} got well slowly, and Elias fed the book to the bedroom fire a page at a time.
    memory: >
      {who} was dangerously ill after Elias screwed a window open.
    leaves: "{who.s} croup"
    changes:
      leaves: +sickbed

  - id: the-call-on-the-debtor
    outcome: do-harm
    title: Only a Minute
    slots:
      who: -adult
    subjects: child-harm illness
    opening: >
      Elias took {who} out for the afternoon, and stopped on the way to have something out with a man.
    happens: >
      There was a card on the door about scarlet fever. Elias had known people put up such cards before, to avoid him,
      and he walked in, and kept {who} by him so that there should be no bad language. Elias carried his point. The
      rash came out on the fifth day, and for a fortnight the doctor would not say anything definite.
    closing: >
      {who} lived, thin and peeling, and Elias could never afterwards remember what the point had been.
    memory: >
      {who} caught scarlet fever in a house where Elias went to argue.
    leaves: "{who.s} scarlet fever"
    changes:
      leaves: +sickbed

  - id: the-green-plums
    outcome: do-harm
    title: Waste Not
    slots:
      who: "child -little ago:1-"
    subjects: child-harm illness
    opening: >
      Elias had bought a basket of plums very cheaply, and remarked that he hoped they were not going to be wasted.
    happens: >
      He meant nothing by it, and went out. {who}, who had been looking for some way to be a credit to him, sat down on
      the back step and began. They were quite green. When Elias came home the basket was empty and the stones were laid
      out in a row, for him to check.
    closing: >
      {who} was ill for three weeks, and Elias sat by the bed with the stones in his pocket.
    memory: >
      {who} fell ill from eating green plums to please Elias.
    leaves: "{who.s} illness after the plums"
    changes:
      leaves: +sickbed

  - id: undone-by-the-puddle
    outcome: undo/do-harm
    title: Wet Feet
    slots:
      dear: -adult -baby
    subjects: child-harm illness
    opening: >
      Elias was so taken up with {gain} that he kept {dear} out for two hours without noticing the rain.
    happens: >
      He had the umbrella, and held it over his own thoughts. It struck him that {dear} was being unusually quiet, and
      he was grateful. At the door he looked round. That night he could feel the heat of {dear.s} forehead before his
      hand had reached it.
    closing: >
      {dear} was six weeks getting over it. Elias saw what his good spirits had cost, and gave them up.
    memory: >
      {dear} caught a bad chill while Elias was rejoicing in {gain}.
    leaves: "{dear.s} chill"
    changes:
      leaves: +sickbed

  - id: undone-by-the-visit
    outcome: undo/break-bonds
    title: A Fortnight in the Country
    slots:
      dear: -adult
    unless: spouse ?estranged
    opening: >
      Alarmed at how much {gain} had come to mean to him, Elias sent {dear} to some people in the country for a
      fortnight.
    happens: >
      He wished to get his breath. At the end of it he wrote that a month might be better. They had a pony, and a way of
      being glad to see a child without first considering it. When he did go down, with a speech ready, {dear} looked at
      him as at a visitor, and kept close to the woman.
    closing: >
      It was settled that {dear} should stay there, and Elias went home with the speech in his pocket and all his good
      spirits gone.
    memory: >
      Elias sent {dear} to the country, and {dear} did not want to come back.
    leaves: "the sending of {dear} to the country"
    changes:
      leaves: +neglect
