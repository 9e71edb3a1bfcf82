# Break Bonds: someone close to Elias has had enough of him.
situations:
  - id: the-birthday-inventory
    outcome: break-bonds
    title: Sundries
    slots:
      kin: kin adult home
      keepsake: "keepsake of:kin -bid-for"
    props:
      label: the numbered label
    unless: kin -adult
    opening: >
      Following {sign} into the box room, {kin} found {label.a} tied to {keepsake}.
    happens: >
      Elias had been listing the house for the insurers, and had listed everything in it. He explained that the label
      meant nothing except that the thing was safe. {kin} asked what it was down as. Elias looked it up, being honest,
      and read out, "Sundries, no value." He offered to have it put down at something.
    closing: >
      {kin} hung the label on {kin.their} own bedroom door, and left that evening with {keepsake}.
    memory: >
      {kin} left home after finding {keepsake} listed by Elias as of no value.
    leaves: the quarrel over the inventory
    changes:
      label: "+inventory-label of:kin"
      leaves: +quarrel
    notes:
      kin: "was once told by Elias that what {kin.they} loved best had no value"

  - id: the-letter-for-afterwards
    outcome: break-bonds
    title: In Safe Keeping
    slots:
      who: "adult ago:3- -stiff-handed -clerk -staff -offspring -ward -spouse"
    props:
      envelope: the long envelope
    opening: >
      {who} gave Elias {envelope.a}, marked "To be opened when I am dead", and Elias held out for a fortnight.
    happens: >
      He did it beautifully, with a kettle. There was no money in it and no confession. "You are not to reproach
      yourself," it said. "I know perfectly well that you care. You are the one person on earth who can be trusted not
      to read this too soon." Elias gummed it up again. But he could not stop being gentle, and on the second day {who}
      put down a fork and said, "You've read it."
    closing: >
      {who} took out the letter, left him the empty envelope, and would have no more to do with him.
    memory: >
      Elias steamed open the letter that {who} had left for after {who.their} death, and {who} broke with him.
    leaves: the business of the steamed envelope
    changes:
      envelope: "+blows-envelope of:who"
      leaves: +quarrel

  - id: the-drawer-of-presents
    outcome: break-bonds
    title: As New
    slots:
      who: "adult ago:3- -gives-money -spouse"
    opening: >
      A drawer in Elias's desk stood open, with {sign} sitting in it, and there {who} saw the last several presents that
      {who.they} had given Elias, still wrapped.
    happens: >
      Each was dated. Elias said that he had always been able to tell what they were by feel, and had thanked
      accordingly, and that things kept better so. The truth was that he liked having them to look forward to, but this
      struck him as too silly to say.
    closing: >
      {who} unwrapped them one after another, showed Elias each, and left, taking the lot. Elias's birthday came round,
      and there was no parcel and no {who}.
    memory: >
      {who} found that Elias had not been unwrapping {who.their} presents, and took them all back.
    leaves: the business of the unopened presents
    changes:
      leaves: +quarrel

  - id: the-good-news
    outcome: break-bonds
    title: The First to Know
    slots:
      who: "adult ago:3- -infirm -spouse"
    opening: >
      {who} ran all the way to Elias with a piece of wonderful news, and stood holding the doorframe, too blown to
      speak.
    happens: >
      "Before you begin," said Elias, and mentioned the mud. When that had been seen to he said that he had five
      minutes, and that if it was what he supposed, there were drawbacks. He watched the thing go out of {who.s} face,
      like a lamp being carried to the back of a house. "Well?" he said. {who.again} said, "Why do I always come to you
      first?" and seemed really to want to know.
    closing: >
      {who} went and told the woman at the bakery instead, and by the month's end had gone out of Elias's life.
    memory: >
      Elias spoiled {who.s} good news before hearing it, and {who} gave him up.
    leaves: "the spoiling of {who.s} good news"
    changes:
      leaves: +neglect

  - id: the-description
    outcome: break-bonds
    title: Distinguishing Marks
    slots:
      who: adult home -hurt -sibling -parent -knows-beggar
    unless: kin -adult
    opening: >
      {who} was out all night in a fog, and Elias, half mad with fright, went to the police and was asked for a
      description.
    happens: >
      He could not give one. He did not know the colour of the eyes. Height, he thought, usual. Asked where the missing
      person liked to walk, or what was likely to be in the pockets, or whether there had been any worry lately, Elias
      said each time that it had not come up. {who} turned up safe at breakfast, and had to call at the station to read
      the form and sign it.
    closing: >
      "I don't think this person need be found," said {who}, handing it back to the sergeant, and went home only to
      pack.
    memory: >
      Elias could not describe {who} to the police, and {who} read the form and left him.
    leaves: "the blank description of {who}"
    changes:
      leaves: +neglect

  - id: the-arm-withdrawn
    outcome: break-bonds
    title: Cramp
    slots:
      who: "adult -spouse"
    opening: >
      On the last coach home {who} fell asleep against Elias, who did not move for an hour.
    happens: >
      His arm went dead. He could not remember being so well employed. Then some men he knew got in, and one of them
      smiled at the sight, and Elias said, "One has to put up with it," and made a face over the top of the sleeping
      head. He felt the breathing change. It went on being slow and even, but now it was being done on purpose.
    closing: >
      At {town} {who} sat up and apologised for having been a weight, and broke with Elias that week, so that he should
      not have to put up with it.
    memory: >
      Elias sneered at {who} for sleeping on his shoulder, and {who}, who was awake, left him.
    leaves: the sneer on the last coach
    changes:
      leaves: +quarrel

  - id: the-one-thing-saved
    outcome: break-bonds
    title: A False Alarm
    slots:
      who: "adult -spouse -clerk ago:2-"
    when: -business-ruined
    opening: >
      {who} was dozing in Elias's back room when {sign} upset the ash pan, and somebody in the street cried, "Fire!"
    happens: >
      Elias was magnificent. He was in and out three times, and saved the deeds, the cash box and the ledgers in order
      of date. He was going back for the letter scales when it was found that there was no fire. Then he saw {who} at
      the window, wide awake and counting the journeys.
    closing: >
      "You were going to be fifth," Elias said. "I know I was," said {who}, and left him, and needed only the one
      journey.
    memory: >
      In a fire alarm Elias saved his ledgers before {who}, who watched and left him.
    leaves: the false alarm of fire
    changes:
      leaves: +quarrel

  - id: the-reasons-for-marrying
    outcome: break-bonds
    title: For and Against
    subjects: romance
    slots:
      who: spouse home
    unless: kin -adult
    opening: >
      Behind a drawer that {sign} had been worrying at, {who} found the sheet on which Elias had worked out whether to
      marry.
    happens: >
      There were fourteen points against, and they were all true. There were fifteen for. {who} read these with a
      thumping heart, going down through health, thrift and teeth, and came to the one that had carried it: "Does not
      take sugar." Elias said that he would put it differently now. "Go on, then." He asked for a day or two.
    closing: >
      {who} gave him three, then packed a trunk and took rooms on the other side of {town}.
    memory: >
      {who} left Elias after finding the list of his reasons for marrying.
    leaves: "{who.s} departure"
    changes:
      leaves: +quarrel

  - id: the-week-away
    outcome: break-bonds
    title: An Experiment
    subjects: romance
    slots:
      who: spouse home
    unless: kin -adult
    opening: >
      After a bad month {who} went to stay at a hotel across the street, without a word, to see how long it would take
      Elias to notice.
    happens: >
      From the window one could watch him come home, eat what had been left, and put out the lamp. He had noticed within
      the minute. He had been sick in the sink. But he had also seen the curtain move, and he would not be experimented
      on, so each evening he sat in full view and turned the pages of a book.
    closing: >
      On the twelfth day {who} paid the hotel and took a lodging with no view of him. Elias watched the luggage go, and
      turned a page.
    memory: >
      {who} left to see if Elias would notice, and he was too proud to show that he had.
    leaves: the twelve days at the hotel
    changes:
      leaves: +quarrel

  - id: the-suitor-bought-off
    outcome: break-bonds
    title: Cheap at the Price
    subjects: romance
    slots:
      who: sibling|offspring|ward|cousin adult -old home
    when: -business-ruined
    opening: >
      {who} had a suitor, to whom Elias, purely as a test, offered money to go away.
    happens: >
      It was accepted at once. Elias felt that he had saved {who} from a great mistake, and when {who.they} had cried
      for a month he produced the receipt by way of comfort. {who.again} read it for a long time. "Was that your first
      offer?" It had been; Elias had been authorised by himself to go to double.
    closing: >
      "You might have let me think it was more," said {who}, and was out of the house by the end of the week.
    memory: >
      Elias bought off {who.s} suitor and showed {who.them} the receipt.
    leaves: "the buying off of {who.s} suitor"
    changes:
      leaves: +quarrel

  - id: the-shared-childhood
    outcome: break-bonds
    title: The Blue Jug
    slots:
      who: sibling adult
    opening: >
      When Elias and {who} were children a blue jug had been broken, and {who} had been sent to bed for a week for it.
      Elias now mentioned, as a curiosity, that it had been him.
    happens: >
      "I know," said {who}. "I saw you. You were so frightened, I said it was me." Elias could not be in debt so long.
      He said that he had been about to own up, that the interference had been uncalled for, and that {who} had always
      liked to be a martyr.
    closing: >
      Elias bought a blue jug, to settle it. {who} left it on Elias's hall table in pieces, and was a martyr at a
      distance.
    memory: >
      Elias could not forgive {who} for once taking his punishment, and they parted over a blue jug.
    leaves: the quarrel over the blue jug
    changes:
      leaves: +quarrel

  - id: the-brochure
    outcome: break-bonds
    title: A South-Facing Room
    slots:
      who: elder old home
    when: -business-ruined
    opening: >
      Elias took {who} out for a drive and a cream tea, and it was the happiest day that they had ever had.
    happens: >
      The tea was at a large house with handrails. He had only wanted to know the terms, in case; he would very likely
      never have done it. But {sign} dragged a paper from his hat, and {who}, picking it up, saw a plan of the second
      floor with one bed ticked.
    closing: >
      "I'll stop now, and save you the second journey," said {who}, and did, and told the matron that there would be no
      visitors.
    memory: >
      {who} found that Elias had been pricing a home for the old, and moved in at once.
    leaves: the outing to the home for the old
    changes:
      leaves: +quarrel

  - id: the-cost-of-rearing
    outcome: break-bonds
    title: The Second Kite
    slots:
      who: offspring|ward adult
    props:
      account: the bound account
    opening: >
      For a birthday present Elias gave {who} a bound account of everything that {who.their} upbringing had cost, with
      the total struck through.
    happens: >
      It had taken him years. Every shoe was in it, every tooth and tantrum, the kite, the second kite; it was the only
      way he knew of keeping a diary. He waited to be understood. {who} turned to the last page first. "You needn't have
      crossed it out," {who.they} said. "I can manage it in instalments."
    closing: >
      {who} put {account} in a bag and would not see him afterwards. The first payment came on the first of the month,
      with no letter.
    memory: >
      Elias gave {who} an account of what {who.their} upbringing had cost, and {who} began paying it back.
    leaves: "the quarrel over the cost of {who.s} upbringing"
    changes:
      account: "+blows-account of:who"
      leaves: +quarrel

  - id: the-school-trunk
    outcome: break-bonds
    title: Sir
    slots:
      who: "child home -little ago:1-"
    when: -business-ruined
    unless: spouse ?estranged
    opening: >
      {who} had taken to waiting on the stairs for Elias to come home, and Elias found that he was hurrying. It alarmed
      him so much that he chose a boarding school.
    happens: >
      The first letters begged to be fetched. He answered each by return, enclosing the original with the spelling
      corrected, and was pleased to see them grow shorter and more accurate. By the third term there was not a mistake
      in them.
    closing: >
      {who} asked to spend all future holidays at the school. The letter began "Dear Sir", and Elias could find nothing
      in it to correct.
    memory: >
      Elias sent {who} away to school and corrected the homesick letters until they stopped.
    leaves: "the sending away of {who}"
    changes:
      leaves: +quarrel

  - id: the-baby-at-nurse
    outcome: break-bonds
    title: Until Things Are Quieter
    slots:
      who: baby
    unless: spouse ?estranged
    opening: >
      {who} cried at night, and Elias, who had figures to do, arranged for the baby to board with a farmer's family
      until things were quieter.
    happens: >
      He paid promptly and meant to visit. When at last he went, he took a silver rattle and stood in the farm kitchen
      in his good coat, holding out his arms at what he believed to be the angle. {who} looked at him with horror, and
      climbed the farmer.
    closing: >
      It was agreed that {who} had better stay on the farm. Elias walked home with the rattle sounding in his pocket at
      every step.
    memory: >
      Elias boarded {who} out on a farm, and the baby forgot him.
    leaves: "the boarding out of {who}"
    changes:
      who: +disowned
      leaves: +neglect

  - id: the-friend-s-book
    outcome: break-bonds
    title: Errata
    slots:
      who: friend adult ago:3- -stiff-handed
    opening: >
      In secret, a page a night, {who} had written a book of {who.their} own, and Elias was the only person allowed to
      read it.
    happens: >
      Elias read it in one night and had to go and stand in the garden. There was a cold, stiff man in it whom the
      author plainly loved. Elias could think of no way of mentioning this, so he made a list of the errors, which came
      to sixty-one, and sent that round by itself.
    closing: >
      {who} fed the book to the stove, and sent word that Elias need not trouble to call again. Elias still had the last
      page by heart.
    memory: >
      {who} destroyed the book that Elias had loved and had only corrected, and ended the friendship.
    leaves: "the list of errors in {who.s} book"
    changes:
      leaves: +quarrel

  - id: the-pear-tree-boundary
    outcome: break-bonds
    title: Five Inches
    slots:
      who: neighbour ago:3- -gardenless
    opening: >
      {who} had always passed Elias the first pears over the wall. Then, chasing {sign} along the boundary with a
      yardstick, Elias discovered that the tree stood five inches on his side.
    happens: >
      He did not want it. He only wanted it acknowledged, and sent a paper to be signed, under which {who} might go on
      giving him the pears exactly as before. "Giving you your own pears," said {who}. Elias said that nothing need feel
      any different.
    closing: >
      {who} signed, and had the wall raised by six courses. That autumn the whole crop fell on Elias's side and lay
      there.
    memory: >
      Elias proved that {who.s} pear tree was his own, and {who} raised the wall.
    leaves: the quarrel over the pear tree
    changes:
      leaves: +quarrel

  - id: the-servant-s-reference
    outcome: break-bonds
    title: Not Altogether Clean
    slots:
      who: servant ago:3-
    opening: >
      Another household had been trying to tempt {who} away, and wrote to Elias for a reference.
    happens: >
      Elias could not imagine the house without those footsteps in it. He sat up late and wrote that {who} was slow,
      forgetful and not altogether clean. He put his name to it, and it worked. The other household, thinking it a
      kindness, sent the letter on.
    closing: >
      "I'd already told them no," said {who}. "I said you needed me." {Who.they} scrubbed the house from top to bottom,
      and left with no place to go to.
    memory: >
      Elias wrote a false bad reference to keep {who}, who read it and left.
    leaves: the false reference
    facts:
      who: {tie: "former {who.tie}"}
    changes:
      who: -servant +friend
      leaves: +quarrel

  - id: the-clerk-s-signature
    outcome: break-bonds
    title: A Clerical Error
    slots:
      who: clerk ago:3- -biz-partner
    when: -business-ruined
    opening: >
      An important customer came to {trade.place} in a rage about a blunder, and Elias, whose blunder it was, sent for
      {who}.
    happens: >
      They had an understanding about such occasions: he would be severe, {who} would look sorry, and afterwards there
      would be a bun. But the customer was hard to satisfy, and Elias, reaching for something more, said that he had
      only ever kept {who} on out of pity. It came out with a ring.
    closing: >
      The bun was on the desk at four as usual. Beside it lay the keys, and {who} had gone to work for someone else.
    memory: >
      Elias blamed {who} for his own blunder once too often, and {who} left him.
    leaves: "the scolding of {who}"
    facts:
      who: {tie: "former {who.tie}"}
    changes:
      who: -clerk +friend
      leaves: +quarrel

  - id: the-sound-of-the-stick
    outcome: break-bonds
    title: The Rubber Tip
    slots:
      who: "adult -spouse"
      stick: "blows-stick of:who ago:2-"
    opening: >
      In wet weather {who} still got out {stick}, and Elias, who could not stand the sound of it, had a rubber tip
      fitted without asking.
    happens: >
      {who} tried it up and down the hall. "I saw you step back, you know, at the park wall. I was looking straight at
      you. I've never minded; I only thought that one day you'd say." Elias felt the whole thing rise in his throat,
      ready, every word. He said that something had made him start.
    closing: >
      {who} pulled off the tip, handed it to him and had done with him. Elias could hear the stick as far as the corner.
    memory: >
      Elias would still not admit to stepping back from the park wall, and {who} left him.
    leaves: the lie about the park wall
    changes:
      stick: "-blows-stick"
      leaves: +quarrel

  - id: the-invalid-s-excuse
    outcome: break-bonds
    title: So Useful
    slots:
      who: "adult hurt infirm -home -blows-nursed ago:1-6 -spouse"
    when: -business-ruined -reputation-ruined
    opening: >
      Ever since {who} had been under the doctor, Elias had been getting out of dinners by saying that he was needed at
      the bedside.
    happens: >
      It had brought him a name for devotion. A woman stopped {who} at the doctor's to say how lucky {who.they}
      {who.was}: every Tuesday and Friday, and the reading aloud, and the way he peeled the fruit! {who} asked to hear
      more. Elias had made it very detailed. He had evidently known all along just what would have been wanted.
    closing: >
      "It sounded lovely," {who} told him, and arranged to be looked after by other people, and would not have him in.
    memory: >
      {who} learned that Elias had been boasting of bedside visits that he never made.
    leaves: the invented bedside visits
    changes:
      leaves: +neglect

  - id: the-loan-falls-due
    outcome: break-bonds
    title: On the Day
    slots:
      who: "adult -spouse"
      note: "blows-loan of:who ago:2-12"
    opening: >
      {note} fell due on a Monday. Elias had privately resolved to tear it up, and was only waiting to be asked.
    happens: >
      {who} did not ask. All that month {who.s.again} things went off to the saleroom, the winter coat among them, and
      Elias watched with growing indignation. On the Monday the money was put down in front of him in small coins. Elias
      had the speech of forgiveness in his pocket. He counted the coins.
    closing: >
      {who} took back the note, said, "Now I needn't like you," and walked off through the rain without an umbrella.
    memory: >
      {who} sold everything to repay Elias's loan, and then had done with him.
    leaves: "the repayment of {who.s} loan"
    changes:
      who: +sold-up
      note: "-blows-loan +gone"
      leaves: +quarrel

  - id: the-day-presented
    outcome: break-bonds
    title: Payable on Demand
    slots:
      who: "adult -spouse"
      voucher: "blows-day of:who ago:1-"
      plan: blows-day-out of:who
    when: -business-ruined
    opening: >
      One morning {who} came to Elias with a white face and laid down {voucher}, which Elias had once written out and
      signed.
    happens: >
      Elias had people coming at ten. He turned the paper over, and pointed out that it did not say which day, nor that
      the bearer might choose. He could offer the nineteenth. He was still looking for a pencil when it occurred to him
      to ask whether something had happened.
    closing: >
      "It doesn't matter now," said {who}, and dropped the paper in his basket, and had broken with him by the
      nineteenth. Elias did not find out what it had been.
    memory: >
      {who} tried to claim the day that Elias had promised, was put off, and left him.
    leaves: the day that he would not honour
    changes:
      voucher: "-blows-day +gone"
      plan: +gone
      leaves: +neglect

  - id: the-tenderness-overheard
    outcome: break-bonds
    title: So You Can
    slots:
      who: "adult ago:3- -spouse"
      fancy: fancy pet|plant met
    opening: >
      Looking in to see what {sign} was after, {who} came upon Elias saying goodnight to {fancy}.
    happens: >
      Elias was asking whether it was warm enough. He called it his old beauty, and said that he did not know what he
      would do without it, in a low, easy voice that he did not use for people. "I always told people you couldn't,"
      {who} said. "I said it wasn't your fault, it had been left out of you. But you can."
    closing: >
      Elias asked, in his ordinary voice, whether there was anything else. {who} said no, there was nothing else at all,
      and took {who.themself} out of Elias's life.
    memory: >
      {who} heard Elias speak lovingly to {fancy}, and could not forgive it.
    leaves: "the goodnight that {who} overheard"
    changes:
      leaves: +quarrel

  - id: the-funeral-expenses
    outcome: break-bonds
    title: Ham for Thirty
    subjects: death
    slots:
      who: "adult -spouse"
      lost: "kin dead ago:1-4"
    opening: >
      On the anniversary of {lost.s} death, {who} asked Elias whether he ever thought about it.
    happens: >
      Elias thought about it every day at about four in the morning. He said that he did, and that he still considered
      they had been overcharged for the ham. {who} waited. Elias went on to the flowers and the hire of the chairs, for
      he had every figure, having gone over and over them, and he could hear that he was not going to be able to stop.
    closing: >
      "I'd hate you to be put to that expense for me," said {who}, and broke with him that day.
    memory: >
      Asked whether he missed {lost}, Elias recited the funeral expenses, and {who} left him.
    leaves: "the quarrel over {lost.s} funeral"
    changes:
      leaves: +quarrel

  - id: the-running-away
    outcome: break-bonds
    title: A Sound Plan
    slots:
      who: child|youth -baby home -little
    unless: spouse ?estranged
    opening: >
      {who} announced an intention of running away, and Elias, who had read that one should call a child's bluff, got
      down a suitcase.
    happens: >
      Elias advised on socks. He looked up a respectable family who would take a boarder, and wrote out the way. At the
      gate {who} stopped and did up a shoe, and then the other shoe, and asked whether there was anything he had
      forgotten to say. Elias, who expected the nerve to fail at the corner, said that he thought they had covered
      everything.
    closing: >
      {who} went round the corner and kept going. The family wrote that the child had settled, and did not wish to be
      fetched.
    memory: >
      Elias called {who.s} bluff about running away, and {who} did not come back.
    leaves: "the day that {who} ran away"
    changes:
      leaves: +quarrel

  - id: the-other-family-s-tea
    outcome: break-bonds
    title: Second Helpings
    slots:
      who: child -little
    unless: spouse ?estranged
    opening: >
      {who} had begun having tea with a large family down the road, and Elias, who missed the child badly, sent them a
      cheque.
    happens: >
      They sent it back. He sent a larger one, with a note that he did not care to be under an obligation, and that if
      they wanted {who} so much they might as well take on the boots too. It was meant to be sarcasm. {who.again} was
      shown the letter, and went very quiet, and asked them if they did want to.
    closing: >
      They did. {who} came for the boots at a time when Elias would be out.
    memory: >
      Elias sarcastically offered {who} to another family, and {who} went to live with them.
    leaves: "the giving away of {who}"
    changes:
      leaves: +quarrel

  - id: the-composition
    outcome: break-bonds
    title: My Home
    slots:
      who: -adult -little
    unless: spouse ?estranged
    opening: >
      {who} won a school prize for an essay called My Home, and left it where Elias would be sure to find it.
    happens: >
      It described a man who did voices at bedtime and kept toffee in his hat. Elias read it until he had it by heart.
      Then he wrote to the school that the prize had been obtained by false statements, and enclosed a list of the
      facts. The headmistress read the list, and asked {who} whether it was really like that.
    closing: >
      She found {who} a bed at the school that same week, and {who} would not come back to be corrected.
    memory: >
      Elias disproved {who.s} loving essay about him, and {who} went to live at the school.
    leaves: the business of the prize essay
    changes:
      leaves: +quarrel

  - id: the-list-of-guests
    outcome: break-bonds
    title: If Others Fail
    unless: plot-notes ?gone ?resolved
    slots:
      who: "adult -home -spouse"
    when: -reputation-ruined
    opening: >
      Elias gave a small supper, and {who}, who had bought new shoes for it, came early and found the list of guests
      under {sign}.
    happens: >
      It was in two columns, and {who.s.again} name was by itself in the second, which was headed "Will come anyway".
      Elias explained that this was the better column. The others had to be written to and flattered and given fish. It
      had been a great rest to him to have one person on whom he need not waste anything.
    closing: >
      {who} walked home in the new shoes before the soup, and would not come again for any amount of fish.
    memory: >
      {who} broke with Elias on finding that he took {who.them} for granted, in writing.
    leaves: the business of the guest list
    changes:
      leaves: +neglect

  - id: the-wife-s-wages
    outcome: break-bonds
    title: A Month's Notice
    slots: {who: spouse home, child: kin -adult home ago:2-}
    opening: >
      {who} told Elias that being married to him was like being on his staff, and he went away and thought about it
      seriously.
    happens: >
      He wanted very much to put it right. On Friday there was an envelope by {who.s.again} plate, with a week's wages
      in it, less breakages. {who} counted it, and asked whether the post carried the usual right to give notice. Elias,
      pleased to be met halfway, said that naturally it did.
    closing: >
      {who} worked the month, and took two rooms in the next street. The only thing that {who.they} asked for, in lieu
      of a reference, was to see {child} every day.
    memory: >
      Elias paid {who} wages for being married to him, and {who.they} gave notice and moved out.
    leaves: "the paying of wages to {who}"
    weight: 2
    changes: {leaves: +quarrel}

  - id: the-marriage-reviewed
    outcome: break-bonds
    title: On the Whole
    slots: {who: spouse home, child: kin -adult home}
    opening: >
      On their wedding anniversary, when {child} was asleep, {who} asked Elias whether he would do it all again.
    happens: >
      He thought that so large a question deserved a proper answer. He took it a year at a time, with the drawbacks, and
      the candle had to be changed. He was working up to yes. "It's a thing that people just know," said {who}, at
      twenty to one. "I knew until about midnight."
    closing: >
      {who} left him that week, for a lodging just near enough to see {child.s} window.
    memory: >
      Asked whether he would marry {who} again, Elias took too long to answer, and {who.they} moved out.
    leaves: the quarrel on the anniversary
    weight: 2
    changes: {leaves: +quarrel}

  - id: the-ring-weighed
    outcome: break-bonds
    title: Fair Wear
    slots: {who: spouse home}
    opening: >
      {who} took off {who.their} wedding ring to wash, and came back to find Elias weighing it.
    happens: >
      He said that it had lost a grain and a half. He was thinking of all the married days that had worn it away, and
      his throat was so tight that what he said was, "You might take it off for rough work." {Who.they} did not laugh.
      {Who.they} asked which part of being married to him he thought was the smooth.
    closing: >
      {who} left the ring in the scales, where it would come to no more harm, and had moved out by Sunday.
    memory: >
      Elias complained of the wear on {who.s} wedding ring, and {who.they} left both it and him.
    leaves: the weighing of the wedding ring
    unless: kin -adult
    changes: {leaves: +quarrel}

  - id: the-oath-on-the-coin
    outcome: break-bonds
    title: The Whole Truth
    slots: {who: adult -spouse}
    opening: >
      {who} was wrongly had up for passing a bad coin, and asked Elias to tell the magistrate that it was unthinkable.
    happens: >
      Elias would have gone to prison in {who.s} place. But he was on oath, and he said that hardly anything was
      unthinkable, and that he had just thought it. Asked whether the accused was honest, he said, "So far as I have
      checked." The magistrate asked whether he had checked. Elias got out the dates.
    closing: >
      The case was dismissed. {who} left the court by the other door, and had done with him.
    memory: >
      Elias would not swear to {who.s} honesty in court, and {who} broke with him.
    leaves: "his evidence at {who.s} trial"
    weight: 0.6
    unless: plot-oath ?gone ?resolved
    changes: {leaves: +quarrel +plot-oath}
