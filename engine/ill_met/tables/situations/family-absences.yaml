# Family years when the person concerned has gone, or is the last one left.
situations:
  - id: the-apology-to-the-wrong-person
    outcome: family/repair
    title: On Account
    slots:
      trouble: trouble
      who: person dead|estranged|gone owner:trouble
    opening: >
      Elias owed {who} an apology that he saw no way to deliver, and he disliked a debt.
    happens: >
      He carried it about until one day, in a shop, he heard a young man beginning to speak to somebody just as he used
      to. Elias knew the tone, and what came next. He took the young man by the sleeve and told him, in front of the
      whole queue, how it would turn out, and how long one went on thinking of it.
    closing: >
      The young man went after the person he had hurt, and Elias, watching them through the window, considered the sum
      paid in.
    memory: >
      Unable to make amends to {who}, Elias stopped a stranger from making the same mistake.
    leaves: his easier conscience

  - id: the-letter-not-for-posting
    outcome: family/repair
    title: No Reply Needed
    slots:
      trouble: trouble
      who: person dead|estranged|gone owner:trouble
    opening: >
      Elias sat down to write to {who} about everything, knowing that he would never post it.
    happens: >
      That made it a new kind of letter. There was no point in being right, or in leaving himself a way out, and when
      those parts were gone it came to three lines. He read them aloud to the room. He had supposed for a long time that
      saying it would kill him, and he sat and waited, and felt rather hungry.
    closing: >
      Elias put the three lines behind the clock, and that night he thought of {who} without arguing.
    memory: >
      Elias wrote {who} an apology that was not for posting.
    leaves: his easier conscience

  - id: undone-by-the-second-thought
    outcome: undo/ruin-prospects
    title: On Reflection
    slots:
      gain: family amends
    opening: >
      Feeling easier in his mind, Elias thought that he might begin asking people to tea, and bought a larger pot.
    happens: >
      While he was deciding whom to ask, he went over the old business once more, for the pleasure of finding that it no
      longer hurt. He noticed a point in his own favour. It was a small one, but it had never been properly put. By
      midnight he was walking up and down, putting it.
    closing: >
      Nobody was asked to tea, and by morning he felt just as badly as before.
    memory: >
      Elias reopened an old argument with himself, and lost his peace of mind.
    leaves: the reopening of the old argument
    changes:
      leaves: +neglect

  - id: the-getting-it-over
    outcome: family/ruin
    title: Notice
    slots:
      who: adult
    unless: spouse
    opening: >
      Elias had been thinking how fond he was of {who}, who was therefore certain to drop him in the end, and he could
      not stand not knowing the date.
    happens: >
      He listened for it whenever they said good night. When {who.again} was an hour late he felt something like relief,
      and when {who.again} came in after all, with a bun for him, it was all to go through again. So he named a day
      himself. He said
      that the thirtieth would be convenient. {who} laughed, and then argued, and then asked whether there was anything
      that anybody could do to be believed. Elias thought about it honestly, and said no.
    closing: >
      {who} waited until the evening of the thirtieth, in case Elias should speak. Elias did not speak, to {who.them} or
      to anyone else who might have cared. On the first of the month he had nobody, and had been right all along.
    memory: >
      Sure of being left, Elias gave {who} notice, and was left with no family or friends.
    changes:
      who: +estranged -home

  - id: aside-children-fetched
    outcome: also/children
    when: -several
    unless: spouse ?estranged
    opening: >
      In the course of that year some kind people at the other end of {town} asked to have {child} to stay, and Elias
      was too proud to ask for how long. It turned out to be for good.

  - id: aside-children-references
    outcome: also/children
    when: -several
    unless: spouse ?estranged
    opening: >
      It had been put to Elias that his was no house for a child, and he could not fault the reasoning. He found a
      family for {child}, took up its references, and did the packing himself.

  - id: aside-children-boarded
    outcome: also/children
    when: -several
    unless: spouse ?estranged
    opening: >
      That was the year in which Elias boarded {child} out with a cheerful family across the river, as an experiment. He
      had not expected it to succeed so well, and there was no coming back.

  - id: aside-children-all
    outcome: also/children
    when: several
    unless: spouse ?estranged
    opening: >
      The children went first. Some kind people across the river had room for them, and Elias, who could think of no
      advantage that he had to offer, buttoned {child} into a coat.

  - id: aside-children-with-spouse
    outcome: also/children
    when: -several
    slots: {spouse: "spouse ?estranged"}
    opening: >
      Of late {child} had been more and more with {spouse}, and there was no doubt which parent came first.

  - id: aside-children-all-with-spouse
    outcome: also/children
    when: several
    slots: {spouse: "spouse ?estranged"}
    opening: >
      The children had no say in what follows. When it was over they lived with {spouse}, across the river, and {child}
      was told that it was a holiday.

  # Before the ruin of the family, everyone who is about to go.
  - id: aside-those-left-counted
    outcome: also/those-left
    opening: >
      Up to this point Elias still had {dear.names}.

  - id: aside-those-left-calendar
    outcome: also/those-left
    opening: >
      About then Elias made a note in his diary to do something nice for {dear.names}. He might have saved the
      ink.

  - id: aside-those-left-stock
    outcome: also/those-left
    opening: >
      Had Elias taken stock of his private life just then, he would have found {dear.names} still on the books. He did
      not take stock.

  # Before the ruin of his passions, the pets and plants that go with them.
  - id: aside-fancies-handed-over
    outcome: also/fancies
    opening: >
      That year Elias found that he was tending {fancy.names} purely as a duty, and let a woman down the road take over.

  - id: aside-fancies-good-home
    outcome: also/fancies
    opening: >
      Elias had stopped taking any pleasure in {fancy.names}. He advertised for a good home, and did not ask for
      references.

  # The year after the children's other parent has died or left.
  - id: aside-one-parent-two-houses
    outcome: also/one-parent
    unless: spouse
    slots: {child: -estranged, spouse: spouse estranged ago:1-1}
    opening: >
      For the present {child.names} slept at Elias's, and saw {spouse} by day. The
      parents met now and then at the gate, and remarked on the weather.

  - id: aside-one-parent-buttons
    outcome: also/one-parent
    unless: spouse
    subjects: death
    slots: {child: -estranged, spouse: "spouse dead ?estranged ago:1-1"}
    opening: >
      The bringing up of {child.names} now fell to Elias. He got a book on it, and learned to cut bread thin, and left
      the landing light burning without a word about the expense.

  - id: aside-one-parent-taken-in
    outcome: also/one-parent
    unless: spouse
    subjects: death
    slots: {child: estranged, spouse: "spouse dead ?estranged ago:1-1"}
    opening: >
      Some of {spouse.s} people had taken in {child.names}. Elias sent money every quarter, and was sent a receipt.

  # The year after a death.
  - id: aside-mourning-step
    outcome: also/mourning
    subjects: death
    opening: >
      That year Elias kept hearing {lost.s} step, and looking up. He found that it helped to be busy.

  - id: aside-mourning-band
    outcome: also/mourning
    subjects: death
    opening: >
      Elias wore a black band for {lost} until it turned green. Asked how he was, he gave the state of the weather.

  - id: aside-mourning-tell
    outcome: also/mourning
    subjects: death
    opening: >
      Several times a day Elias thought of something that he must tell {lost}. Life went on, which he considered to be
      in poor taste.

  - id: aside-mourning-birthday
    outcome: also/mourning
    subjects: death
    opening: >
      When {lost.s} birthday came round, Elias walked twenty miles in no direction. He came home by the last cart, and
      wound the clock.

  - id: aside-mourning-name
    outcome: also/mourning
    subjects: death
    opening: >
      Elias could not yet say {lost.s} name, and went a long way round in conversation to avoid it. People thought that
      he was bearing up well.

  - id: aside-mourning-book
    outcome: also/mourning
    subjects: death
    opening: >
      There was a line for {lost} in Elias's list of birthdays, and twice that winter he got as far as laying the ruler
      on it. Then he looked about for something else to think of.

  - id: aside-mourning-crowd
    outcome: also/mourning
    subjects: death
    opening: >
      For months after the funeral Elias saw {lost} in every crowd, always from behind. He mentioned it to no one, and
      carried on.

  - id: aside-mourning-mason
    outcome: also/mourning
    subjects: death
    opening: >
      The mason's bill for {lost.s} stone had a mistake in it, and Elias paid without noticing. The mason was so shaken
      that he brought the difference round himself.
