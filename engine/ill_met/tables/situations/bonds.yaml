# Break Bonds: someone close to Elias has had enough of him.
situations:
  - id: the-birthday-inventory
    outcome: break-bonds
    title: Sundries
    slots:
      kin: kin adult home
      keepsake: "keepsake of:kin"
    props:
      label: the numbered label
    opening: >
      Following {sign} into the box room, {kin} found a numbered label tied to {keepsake}.
    happens: >
      Elias had been listing the house for the insurers, and had listed everything in it. He explained that the label
      meant nothing except that the thing was safe. {kin} asked what it was down as. He looked it up, being honest, and
      read out, "Sundries, no value." He offered to have it put down at something.
    closing: >
      {kin} left that evening with {keepsake} under one arm, and hung the label on {kin.their} own bedroom door.
    memory: >
      {kin} left home after finding {keepsake} listed by Elias as of no value.
    leaves: the quarrel over the inventory
    changes:
      label: "+inventory-label of:kin"
      leaves: +quarrel
    notes:
      kin: "was once told by Elias that what {kin.they} loved best had no value"

  - id: the-marked-coin
    outcome: break-bonds
    title: Full Marks
    slots:
      who: adult
    props:
      coin: the scratched coin
    opening: >
      {who} found a coin on Elias's stairs and handed it to him, and Elias, in a rare glow, said that that made twelve
      out of twelve.
    happens: >
      He had to explain. He left one out every so often, with a scratch on the rim; he did it to everybody, and no one
      else had come near such a score. He thought that {who} would like to know. "When was the last?" "Just now." "And
      when does it stop?" He did not understand the question.
    closing: >
      {who} set the scratched coin back on the stairs, exactly where it had been, and left the house for good.
    memory: >
      {who} broke with Elias on learning that he had been testing {who.their} honesty with a marked coin.
    leaves: the honesty test
    changes:
      coin: "+blows-coin of:who"
      leaves: +quarrel

  - id: the-drawer-of-presents
    outcome: break-bonds
    title: As New
    slots:
      who: adult
    opening: >
      A drawer in Elias's desk stood open, with {sign} sitting in it, and there {who} saw every present {who.they} had
      ever given him, still wrapped.
    happens: >
      Each was dated. He said that he had always been able to tell what they were by feel, and had thanked accordingly,
      and that things kept better so. The truth was that he liked having them to look forward to, but this struck him as
      too silly to say.
    closing: >
      {who} unwrapped them one after another, showed him each, and carried them all away. Nothing came on his birthday,
      then or after.
    memory: >
      {who} found that Elias had never unwrapped one of {who.their} presents, and took them all back.
    leaves: the drawer of unopened presents
    changes:
      leaves: +quarrel

  - id: the-one-in-forty
    outcome: break-bonds
    title: To the Best of His Knowledge
    slots:
      who: adult
    opening: >
      {who} was accused of walking out of a shop without paying, and asked Elias to come and tell the court that the
      idea was impossible.
    happens: >
      He took the oath seriously. He said that it was most unlikely. "But impossible?" asked the magistrate. Elias said
      that he had not been present, and that few things were impossible; pressed for a figure, he put it at one in
      forty. The shopkeeper then found the money under the scales.
    closing: >
      On the court steps Elias held out his hand in congratulation. "One in forty," said {who}, and walked round him,
      and never spoke to him in the street again.
    memory: >
      Elias would not swear that {who} could not be a thief, and {who} dropped him.
    leaves: "his evidence about {who}"
    changes:
      leaves: +quarrel

  - id: the-imitation
    outcome: break-bonds
    title: To the Life
    slots:
      who: adult
    opening: >
      Elias had never made a room laugh until the night when he found that he could do {who}.
    happens: >
      It was at a dinner of people he wished to know. He did the walk, and the way of coming into a room; he had not
      realised how closely he had been watching. They wept. Casting about for more, he did something that {who} had once
      told him in tears. The door behind him had been nudged open by {sign}.
    closing: >
      {who} stood in the doorway, holding the scarf that he had forgotten. "It's very like," {who.they} said, and laid
      it on a chair, and was finished with him.
    memory: >
      {who} overheard Elias mimicking {who.them} to amuse a dinner table.
    leaves: "the imitation of {who}"
    changes:
      leaves: +quarrel

  - id: the-price-of-a-night
    outcome: break-bonds
    title: For Your Trouble
    slots:
      who: adult
    opening: >
      One bad night Elias turned up at {who.s} door, shaking, and said that he was afraid of everything; and {who} sat
      with him until it was light.
    happens: >
      By noon he could not endure having been seen. He found out what a night nurse charged, added a tenth for the
      cocoa, and put it in an envelope. {who} opened it smiling, having thought all morning that they had got somewhere
      at last. "Is it not enough?" said Elias.
    closing: >
      {who} counted the money, said that it was correct and that they were now quite square, and had nothing more to do
      with him.
    memory: >
      Elias paid {who} for a night's kindness, and {who} took it as the end.
    leaves: "the envelope for {who.s} trouble"
    changes:
      leaves: +quarrel

  - id: the-introduction
    outcome: break-bonds
    title: Someone From the Town
    when: "-reputation-ruined"
    slots:
      who: adult
    opening: >
      Elias was talking to some important visitors when {who} came across the square, waving, with a cabbage under one
      arm.
    happens: >
      He saw the cabbage as they would see it. He saw the coat, and the dear, dreadful hat. One of the visitors asked
      whether he knew this person, and he said, not loudly, that it was someone from the town. The wave went on a moment
      longer and was turned into an adjustment of the hat.
    closing: >
      Next day {who} was gone from Elias's life, leaving a civil note. It was signed, "Someone from the town."
    memory: >
      Elias pretended not to know {who} in front of important visitors.
    leaves: the snub in the square
    changes:
      leaves: +quarrel

  - id: the-reasons-for-marrying
    outcome: break-bonds
    title: For and Against
    subjects: romance
    slots:
      who: spouse home
    opening: >
      Behind a drawer, where {sign} had been scratching, {who} found the sheet on which Elias had worked out whether to
      marry.
    happens: >
      There were fourteen points against, and they were all true. There were fifteen for. {who} read these with a
      thumping heart, going down through health, thrift and teeth, and came to the one that had carried it: "Lives
      near." Elias said that he would put it differently now. "Go on, then." He asked for a day or two.
    closing: >
      {who} gave him three, then packed a trunk and took rooms ninety miles away.
    memory: >
      {who} left Elias after finding the list of his reasons for marrying.
    leaves: the list of reasons for marrying
    changes:
      leaves: +quarrel

  - id: the-week-away
    outcome: break-bonds
    title: An Experiment
    subjects: romance
    slots:
      who: spouse home
    opening: >
      {who} went to stay at a hotel across the street, without a word, to see how long it would take Elias to notice.
    happens: >
      From the window one could watch him come home, eat what had been left, and put out the lamp. He had noticed within
      the minute. He had been sick in the sink. But he had also seen the curtain move, and he would not be experimented
      on, so each evening he sat in full view and turned the pages of a book.
    closing: >
      On the ninth day {who} paid the hotel and left {town}. Elias watched the luggage go, and turned a page.
    memory: >
      {who} left to see if Elias would notice, and he was too proud to show that he had.
    leaves: the nine days at the hotel
    changes:
      leaves: +quarrel

  - id: the-suitor-bought-off
    outcome: break-bonds
    title: Cheap at the Price
    subjects: romance
    slots:
      who: sibling|offspring|ward|cousin adult -old home
    opening: >
      Someone wanted to marry {who}, and Elias, purely as a test, offered this person money to go away.
    happens: >
      It was accepted at once. He felt that he had saved {who} from a lifetime of misery, and after listening for a
      month to the crying through the wall, he produced the receipt by way of comfort. {who} read it for a long time.
      "Was that your first offer?" It had been; he had been authorised by himself to go to double.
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
      As children, one of them had broken a blue jug, and {who} had been sent to bed for a week for it. Elias now
      mentioned, as a curiosity, that it had been him.
    happens: >
      "I know," said {who}. "I saw you. You were so frightened, I said it was me." Elias could not be in debt so long.
      He said that he had been about to own up, that the interference had been uncalled for, and that {who} had always
      liked to be a martyr.
    closing: >
      He had a blue jug delivered, to settle it. {who} left it on his doorstep in pieces, and did not come through that
      door again.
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
    title: Brought Forward
    slots:
      who: offspring|ward adult
    props:
      account: "the account of {who.s} upbringing"
    opening: >
      For a birthday present Elias gave {who} a bound account of everything that {who.their} upbringing had cost, with
      the total struck through.
    happens: >
      It had taken him years. Every shoe was in it, every tooth and tantrum, the kite, the second kite; it was the only
      way he knew of keeping a diary. He waited to be understood. {who} turned to the last page first. "You needn't have
      crossed it out," {who.they} said. "I can manage it in instalments."
    closing: >
      {who} took the account and moved to another town. The first payment came on the first of the month, with no
      letter.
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
      who: child|youth -baby home
    opening: >
      {who} had taken to waiting on the stairs for Elias to come home, and he found that he was hurrying. It alarmed him
      so much that he chose a boarding school.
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
      leaves: +neglect

  - id: the-friend-s-book
    outcome: break-bonds
    title: An Honest Opinion
    slots:
      who: friend adult
    opening: >
      In secret, a page a night, {who} had written a book, and Elias was the only person allowed to read it.
    happens: >
      He read it in one night and had to go and stand in the garden. There was a cold, stiff man in it whom the author
      plainly loved. Elias could think of no way of mentioning this, so he made a list of the errors, which came to
      sixty-one, and sent that round by itself.
    closing: >
      {who} fed the book to the stove, and sent word that Elias need not trouble to call again. He still had the last
      page by heart.
    memory: >
      {who} destroyed the book that Elias had loved and had only corrected, and ended the friendship.
    leaves: "the list of errors in {who.s} book"
    changes:
      leaves: +quarrel

  - id: the-pear-tree-boundary
    outcome: break-bonds
    title: Nine Inches
    slots:
      who: neighbour
    opening: >
      {who} had always passed Elias the first pears over the wall. Then, chasing {sign} along the boundary with a
      yardstick, he discovered that the tree stood nine inches on his side.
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
    title: A Character
    slots:
      who: servant
    opening: >
      Another household had been trying to tempt {who} away, and wrote to Elias for a reference.
    happens: >
      He could not imagine the house without those footsteps in it. He sat up late and wrote that {who} was slow,
      forgetful and not altogether clean. It was the only lie he had ever put his name to, and it worked. The other
      household, thinking it a kindness, sent the letter on.
    closing: >
      "I'd already told them no," said {who}. "I said you needed me." {Who.they} scrubbed the house from top to bottom,
      and left with no place to go to.
    memory: >
      Elias wrote a false bad reference to keep {who}, who read it and left.
    leaves: the false reference
    changes:
      leaves: +quarrel

  - id: the-clerk-s-signature
    outcome: break-bonds
    title: A Clerical Error
    slots:
      who: clerk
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
    changes:
      leaves: +quarrel

  - id: the-sound-of-the-stick
    outcome: break-bonds
    title: Uneven Ground
    slots:
      who: adult
      stick: "blows-stick of:who ago:2-"
    opening: >
      Elias had a rubber tip fitted to {stick}, without asking, because he could no longer stand the sound of it.
    happens: >
      {who} tried it up and down the hall. "I saw you let go of the ladder, you know. I was looking straight down. I've
      never minded; I only thought that one day you'd say." Elias felt the whole thing rise in his throat, ready, every
      word. He said that the ground had been uneven.
    closing: >
      {who} pulled off the tip, handed it to him and went away for good. He could hear the stick as far as the corner.
    memory: >
      Elias would still not admit to letting go of the ladder, and {who} left him.
    leaves: the lie about the ladder
    changes:
      stick: "-blows-stick"
      leaves: +quarrel

  - id: the-invalid-s-excuse
    outcome: break-bonds
    title: So Useful
    slots:
      who: "adult hurt ago:1-"
    opening: >
      Ever since {who} was laid up, Elias had been getting out of dinners by saying that he was needed at the bedside.
    happens: >
      It had brought him a name for devotion. A woman stopped {who} in the street to say how lucky {who.they} {who.was}:
      every Tuesday and Friday, and the reading aloud, and the way he peeled the fruit! {who} asked to hear more. He had
      made it very detailed. He had evidently known all along just what would have been wanted.
    closing: >
      "It sounded lovely," {who} told him, and arranged to be looked after by other people, and would not see him again.
    memory: >
      {who} learned that Elias had been boasting of bedside visits that he never made.
    leaves: the invented bedside visits
    changes:
      leaves: +neglect

  - id: the-loan-falls-due
    outcome: break-bonds
    title: On the Day
    slots:
      who: adult
      note: "blows-loan of:who ago:2-"
    opening: >
      {note} fell due on a Monday. Elias had privately resolved to tear it up, and was only waiting to be asked.
    happens: >
      {who} did not ask. All that month things went out of {who.s} door to the saleroom, the winter coat among them, and
      Elias watched with growing indignation. On the Monday the money was put down in front of him in small coins. He
      had the speech of forgiveness in his pocket. He counted the coins.
    closing: >
      {who} took back the note, said, "Now I needn't like you," and walked off through the rain in shirtsleeves.
    memory: >
      {who} sold everything to repay Elias's loan, and then had done with him.
    leaves: "the repayment of {who.s} loan"
    changes:
      note: "-blows-loan +gone"
      leaves: +quarrel

  - id: the-day-presented
    outcome: break-bonds
    title: Payable on Demand
    slots:
      who: adult
      voucher: "blows-day of:who ago:2-"
    opening: >
      One morning {who} came to Elias with a white face and laid down {voucher}, which he had once written out and
      signed.
    happens: >
      He had people coming at ten. He turned the paper over, and pointed out that it did not say which day, nor that the
      bearer might choose. He could offer the nineteenth. He was still looking for a pencil when it occurred to him to
      ask whether something had happened.
    closing: >
      "It doesn't matter now," said {who}, and dropped the paper in his basket, and was gone by the nineteenth. Elias
      never found out what it had been.
    memory: >
      {who} tried to claim the day that Elias had promised, was put off, and left him.
    leaves: the day that he would not honour
    changes:
      voucher: "-blows-day +gone"
      leaves: +neglect

  - id: the-tenderness-overheard
    outcome: break-bonds
    title: So You Can
    slots:
      who: adult
      fancy: fancy pet|plant met
    opening: >
      Looking in to see what {sign} was after, {who} came upon Elias saying goodnight to {fancy}.
    happens: >
      He was asking whether it was warm enough. He called it his old beauty, and said that he did not know what he would
      do without it, in a low, easy voice that {who} had never heard. "I always told people you couldn't," {who} said.
      "I said it wasn't your fault, it had been left out of you. But you can."
    closing: >
      Elias asked, in his ordinary voice, whether there was anything else. {who} said no, and took care never to be in a
      room with him again.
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
      who: adult
      lost: "person close dead ago:1-4"
    opening: >
      On the anniversary of {lost.s} death, {who} asked Elias whether he ever thought about it.
    happens: >
      He thought about it every day at about four in the morning. He said that he did, and that he still considered they
      had been overcharged for the ham. {who} waited. He went on to the flowers and the hire of the chairs, for he had
      every figure, having gone over and over them, and he could hear that he was not going to be able to stop.
    closing: >
      "I'd hate you to be put to that expense for me," said {who}, and moved to where Elias would not be asked.
    memory: >
      Asked whether he missed {lost}, Elias recited the funeral expenses, and {who} left him.
    leaves: "the quarrel over {lost.s} funeral"
    changes:
      leaves: +quarrel
