# Treasures, passions, fancies and plans that come to Elias, so that he has them to lose.
situations:
  - id: acquire-treasure-window
    outcome: arrival/treasure
    title: Reduced
    when: -business-ruined
    slots: {treasure: "new:treasure -heirloom"}
    opening: >
      For months Elias stopped every day at a dealer's window to see whether {treasure} had come down in price.
    happens: >
      It was {treasure.look}, which he had told the dealer was against it. One morning the window was empty. He went in
      and spoke for some minutes, in a voice that he did not know, about people who sold things to people who would not
      look after them. The dealer let him finish, and said that it was in the back, being dusted.
    closing: >
      Elias paid the full price for {treasure}, in very small coins, and would not wait for the dusting.
    memory: >
      Elias paid the full price for {treasure}, after thinking that someone else had bought it.

  - id: acquire-treasure-debt
    outcome: arrival/treasure
    title: In Lieu
    slots: {treasure: "new:treasure -heirloom"}
    when: -business-ruined
    opening: >
      An old debtor with no money offered Elias {treasure.a} instead, and he took it, meaning to sell it on Monday.
    happens: >
      The debtor sent four pages on its care. It was {treasure.look}, and it did not like draughts. Elias followed the
      instructions, to protect the value. On Monday it rained, and the Monday after he was busy. At last a buyer called,
      picked at it with his thumbnail, and offered twice the debt.
    closing: >
      Elias said that there had been a misunderstanding, showed him out, and wiped {treasure} with his sleeve.
    memory: >
      Elias took {treasure} for a debt, and found that he could not sell it.

  - id: acquire-treasure-raffle
    outcome: arrival/treasure
    title: The Thousandth
    slots: {treasure: "new:treasure small -heirloom"}
    opening: >
      Elias went to a new shop to complain of its awning, and a bell rang, for he was the thousandth person through the
      door.
    happens: >
      The prize was {treasure.a}, {treasure.look}, and worth far more than the shopkeeper knew. He asked what he had to
      do for it, and they said, "Nothing." He asked who had decided, and they said, "Nobody."
      He liked to be able to say how
      he had earned a thing, and now he stood on the mat being clapped for no reason with his ears turning red.
    closing: >
      He put {treasure} in the best light, and told visitors, unasked, that it had just come to him.
    memory: >
      Elias won {treasure} by walking into a shop, and was shaken not to have earned it.

  - id: acquire-treasure-childhood
    outcome: arrival/treasure
    title: From the Doctor's House
    slots: {treasure: "new:treasure -heirloom"}
    opening: >
      As a boy, sent with a message, Elias had once been told not to touch {treasure.a}. That was in the old doctor's
      house, which was now being cleared, and there it was among the lots.
    happens: >
      It was {treasure.look}, just as it had been. He remembered the hall, the smell of other people's dinner, and the
      lady's exact words. The clearance man wanted to be off, and let it go for next to nothing. Elias got it
      home, shut the door, and washed his hands, as he had been told that he would need to.
    closing: >
      Then he touched {treasure}, for as long as he liked.
    memory: >
      Elias bought {treasure}, which he had been forbidden to touch as a boy.

  - id: acquire-treasure-legacy
    outcome: arrival/treasure
    title: To the Rude Man
    subjects: death
    slots: {treasure: "new:treasure -heirloom"}
    opening: >
      A widow whom Elias had met once left him {treasure.a} in her will.
    happens: >
      He supposed that it was a clerical error, and went to have it put right. The executor read him the clause. "To the
      rude man at the chemist's, who told me that I looked dreadful and should see somebody. Everyone else said I looked
      well. I had time to see the sea." Elias remembered only that she had been holding up the queue.
    closing: >
      He took home {treasure}, which was {treasure.look}, and when he was alone he bowed to it, slightly.
    memory: >
      A stranger left Elias {treasure}, because his rudeness had once sent her to a doctor in time.

  - id: acquire-treasure-grime
    outcome: arrival/treasure
    title: Behind the Partition
    slots: {treasure: "new:treasure large"}
    opening: >
      Behind a boarded-up partition Elias found {treasure.a}, so filthy that he nearly paid to have it taken away.
    happens: >
      He cleaned one patch, to see what it was made of. Then he cleaned the next. It was only housework, he said. It
      took him weeks of evenings, with a feather and a saucer of oil, and there it stood at last, {treasure.look}. A
      valuer told him what it was worth, and he was surprised to find that he had not been listening.
    closing: >
      He kept the feather by {treasure}, and gave it a touch whenever he passed.
    memory: >
      Elias found {treasure} behind a partition, and spent weeks cleaning it.

  - id: acquire-treasure-minded
    outcome: arrival/treasure
    title: Until Called For
    slots: {treasure: "new:treasure -heirloom"}
    opening: >
      A traveller who was going abroad asked Elias to mind {treasure.a} for a month, and he agreed, at so much a week.
    happens: >
      It was {treasure.look}, and he felt the responsibility. He moved it to where he could keep an eye on it, and then
      moved his chair. When the month was up he found that he disliked the sound of the gate. At last a letter came,
      saying that she was staying out there, and would he take the thing in place of his fee?
    closing: >
      Elias wrote back that it was most irregular, and ran to the post before she could think better of giving him
      {treasure}.
    memory: >
      Elias minded {treasure} for a traveller, and was glad to be told to keep it.

  - id: acquire-treasure-nod
    outcome: arrival/treasure
    title: No Other Bid
    slots: {treasure: "new:treasure large"}
    opening: >
      Elias stepped into a saleroom to get out of the rain, shook the water from his hat, and found that he had bought
      {treasure.a}.
    happens: >
      There had been no other bid, and it cost less than a lunch. He went up to protest. The porter said that he quite
      understood, that it was {treasure.look} and had been through three sales already, and that they would put it out
      with the rubbish. Elias asked what exactly was supposed to be the matter with it.
    closing: >
      He wheeled {treasure} home on a handcart, telling it that those people were no judges.
    memory: >
      Elias bought {treasure} at an auction by accident, and took its part.

  - id: acquire-treasure-valued
    outcome: arrival/treasure
    title: An Honest Figure
    slots: {treasure: "new:treasure -heirloom"}
    opening: >
      An old man who was moving to one room asked Elias what he ought to get for {treasure.a}.
    happens: >
      Elias went over it for an hour. He noted that it was {treasure.look}, found the maker's mark, and showed the owner
      two beauties that he had missed. Then he named a handsome figure, and said to take no less. The old man said that
      three dealers had called, and not one had put on his spectacles.
    closing: >
      Next morning {treasure} was on Elias's step, with a label reading "No less," and he had to blow his nose before he
      could take it in.
    memory: >
      An old man gave Elias {treasure}, because he had looked at it properly.

  - id: acquire-treasure-swap
    outcome: arrival/treasure
    title: A Fair Exchange
    slots: {treasure: "new:treasure small -heirloom"}
    opening: >
      A woman with a market stall wanted a stepladder, and offered to take Elias's in exchange for {treasure.a}.
    happens: >
      He suspected a trick, and came back on three market days to look for it. {treasure} was {treasure.look}, but he
      could find nothing worse. On the fourth day she had put it at the front, where anybody might see it, and a man in
      gaiters was seeing it. Elias went home for the ladder at a trot.
    closing: >
      He could not now reach his top shelf, but he sat up late with {treasure}, and considered that he had robbed her.
    memory: >
      Elias got {treasure} at the market, in exchange for a stepladder.

  - id: acquire-passion-prescribed
    outcome: arrival/passion
    title: Twice Weekly
    slots: {passion: "new:passion -skating"}
    unless: plot-prescribed ?gone ?resolved
    opening: >
      The doctor ordered Elias to take up something new and useless, and he chose {passion} because it came first on the
      man's list.
    happens: >
      He bought {passion.gear} second-hand and set aside forty minutes on Tuesdays and Fridays. For a month he took it
      like medicine, with his watch open beside him. Then one Friday a small point puzzled him, and he stayed to clear
      it up, and when he next looked at the watch it had run down.
    closing: >
      He told the doctor that {passion} was doing no good, and that he would have to increase the dose.
    memory: >
      Elias took up {passion} on a doctor's orders, and forgot the time.
    changes:
      passion: +plot-prescribed

  - id: acquire-passion-wrong-room
    outcome: arrival/passion
    title: The Wrong Room
    slots: {passion: "new:passion -skating"}
    unless: plot-lecture ?gone ?resolved
    opening: >
      Elias meant to attend a meeting of ratepayers, opened the wrong door, and found himself among {passion.fellows}.
    happens: >
      He was too proud to get up again. An old man with a shaking hand was explaining {passion}, and explaining it so
      badly that Elias had to ask a question, and then a supplementary. They turned round in their chairs. They were not
      used to questions. Through the wall he could hear the rates going up.
    closing: >
      He walked home at midnight carrying {passion.gear.a}, which the old man had pressed on him.
    memory: >
      Elias walked into the wrong meeting, and came out devoted to {passion}.
    changes:
      passion: +plot-lecture

  - id: acquire-passion-refutation
    outcome: arrival/passion
    title: A Refutation
    slots: {passion: "new:passion -skating"}
    when: -reputation-ruined
    opening: >
      Elias remarked in company that any fool could master {passion} in a week, and was asked to show them.
    happens: >
      At the end of the week he asked for a month. It was far harder than it looked, and it did not care who he was. He
      could not bully it or get it cheaper. He stayed at it until all hours, being beaten fairly, and came
      out with a colour in his face. The company had long forgotten the matter.
    closing: >
      Elias wrote to each of them to say that he had been wrong about {passion}, and enclosed diagrams.
    memory: >
      Elias took up {passion} to prove it easy, and loved it for being hard.

  - id: acquire-passion-notes
    outcome: arrival/passion
    title: The Previous Owner
    slots: {passion: "new:passion -skating"}
    unless: plot-daybook ?gone ?resolved
    changes: {passion: +plot-daybook}
    opening: >
      In a cupboard Elias came on {passion.gear.a}, and a diary left by some earlier occupant who had gone in for
      {passion}.
    happens: >
      He read it to see if it was worth anything. The writer had been a hopeless bungler, and wildly happy. "Nearly!"
      said the entries. "Nearly again!" The last one said, "Think I see how. Tomorrow." Elias could see how, too; it was
      perfectly obvious; it would take ten minutes, and then he could get on.
    closing: >
      Some weeks later, deep in {passion}, he turned to the next clean page of the diary and wrote, "Nearly."
    memory: >
      Elias took up {passion} from a stranger's unfinished diary.

  - id: acquire-passion-sleepless
    outcome: arrival/passion
    title: Four in the Morning
    slots: {passion: "new:passion -skating"}
    opening: >
      Elias had stopped sleeping, and asked at the library for the dullest book they had. It was about {passion}.
    happens: >
      He was still awake at four, and at chapter twenty. He had not known that there was so much to it, or that people
      had given their lives to getting it right with no prospect of a return. He renewed the book twice. He began to lie
      in the dark thinking about how one would begin, where he used to think about what people had said.
    closing: >
      The day he first tried {passion} for himself, he fell asleep at supper with a fork in his hand.
    memory: >
      Elias borrowed a book on {passion} to put himself to sleep, and took it up.

  - id: acquire-pet-notice
    outcome: arrival/fancy
    title: Notice to Quit
    slots: {fancy: "new:fancy pet"}
    when: -passions-ruined
    opening: >
      {fancy.a}, {fancy.look}, appeared in Elias's yard, and he gave it until Friday.
    happens: >
      He advertised for the owner. He took it to the far side of {town}, and it was some days getting back, during
      which he was short with everybody and kept going to the window. When it came round the corner at last he told it
      that this changed nothing, and that the dish was one he had been meaning to throw out.
    closing: >
      On Friday he gave {fancy} another week, and on the next Friday another.
    memory: >
      {fancy} moved into Elias's yard, and he gave it notice every Friday.

  - id: acquire-pet-dislike
    outcome: arrival/fancy
    title: A Judge of Character
    slots: {fancy: "new:fancy pet"}
    when: -passions-ruined
    opening: >
      The man at the market said that he had {fancy.a} going cheap because it did not like anybody.
    happens: >
      Elias stopped. He asked if it had been given any reason to. The creature looked him over and turned its back, and
      he thought that he had seldom seen a thing better done. At home they kept to opposite ends of the room. The
      distance shrank by about a foot a month, and neither referred to it.
    closing: >
      In November {fancy} sat down on Elias's foot, and he missed an appointment.
    memory: >
      Elias bought {fancy} because it liked nobody, and it came to sit on his foot.

  - id: acquire-pet-minding
    outcome: arrival/fancy
    title: Back in Ten Minutes
    slots: {fancy: "new:fancy pet"}
    unless: plot-minding ?gone ?resolved
    when: -passions-ruined
    opening: >
      A sailor asked Elias to mind {fancy.a} for ten minutes, and did not come back.
    happens: >
      Elias waited until dark, and then opened an account in the sailor's name. He charged for board, bedding and damage
      to a slipper. He read the total aloud to the animal each night, and went on from there to the rest of his day. In
      the autumn he saw the sailor coming up the street, looking at the house numbers.
    closing: >
      Elias put out the lamp, and lay on the floor beside {fancy} until the knocking stopped.
    memory: >
      Elias was left minding {fancy}, and hid when its owner came back.
    changes:
      fancy: +plot-minding

  - id: acquire-pet-escort
    outcome: arrival/fancy
    title: The Escort
    slots: {fancy: "new:fancy pet"}
    when: -passions-ruined
    opening: >
      Every evening {fancy.a} was waiting at the corner of Elias's street, and saw him to his door.
    happens: >
      It belonged to nobody and was {fancy.look}. He tried coming home later, and it waited. He tried the back way, and
      from the window saw it still at the corner, in the sleet, looking up the road where he ought to be. He watched for
      as long as he could stand it.
    closing: >
      Then he put his wet coat on again, went round by the back, and came up the road properly, and this time he held
      the door for {fancy}.
    memory: >
      {fancy} waited for Elias every evening until he took it in.

  - id: acquire-plant-rubbish
    outcome: arrival/fancy
    title: Not Dead
    slots: {fancy: "new:fancy plant"}
    when: -passions-ruined
    opening: >
      Elias took a dead plant off a rubbish heap for the sake of the pot.
    happens: >
      When he came to knock it out he found one green speck, the size of a full stop. It seemed wasteful not to see what
      it meant. He gave it the end of his tea. He moved it from sill to sill after the sun, and came home at noon to do
      so. By summer it had declared itself to be {fancy.a}.
    closing: >
      The pot being now too small for {fancy}, Elias went out and paid for a bigger one.
    memory: >
      Elias nursed {fancy} back to life, having wanted only its pot.

  - id: acquire-plant-measure
    outcome: arrival/fancy
    title: Growth
    slots: {fancy: "new:fancy plant"}
    when: -passions-ruined
    opening: >
      A nurseryman's boy left {fancy.a} at Elias's door by mistake, and nobody came for it.
    happens: >
      He measured it, in case of a dispute. A week later it was a quarter of an inch taller. He had put in nothing but
      water. He worked out the rate per annum and could not think of a bank that came near it. He began a chart, and
      took to looking in last thing at night, with a lamp, hoping to catch it at work.
    closing: >
      When {fancy} put out a new leaf, Elias stopped a stranger in the street and told him.
    memory: >
      Elias was left {fancy} by mistake, and charted its growth.

  - id: acquire-plant-frost
    outcome: arrival/fancy
    title: Twenty Degrees of Frost
    slots: {fancy: "new:fancy plant"}
    when: -passions-ruined
    opening: >
      Elias took no notice of {fancy.a} that somebody had left in a tub by his door, until the night of
      the great frost.
    happens: >
      He lay listening to the pipes crack, and thought of it out there. It was no business of his. At one o'clock he
      went down and dragged the tub into the kitchen. At two he thought that the kitchen was not very warm either.
    closing: >
      Morning found Elias asleep in his overcoat, and {fancy} beside the bed, wrapped in the blanket.
    memory: >
      Elias gave {fancy} his blanket in the great frost, and was fond of it afterwards.

  - id: acquire-plant-expert
    outcome: arrival/fancy
    title: Expert Opinion
    slots: {fancy: "new:fancy plant"}
    when: -passions-ruined
    opening: >
      A judge at the flower show said that {fancy.a} on the end table would never come to anything, and Elias, passing,
      turned round.
    happens: >
      A schoolmaster had once used the same words. He bought it on the spot from its mortified owner. It was
      {fancy.look}, and he explained to it on the way home that they would have to work harder than the others, and get
      up earlier, and not expect to be liked.
    closing: >
      He gave {fancy} the only sunny window, and told it to prove the man wrong.
    memory: >
      Elias bought {fancy} because a judge said that it would never come to anything.

  - id: acquire-project-wet-sunday
    outcome: arrival/fancy
    title: A Wet Sunday
    unless: plot-absorbed ?gone ?resolved
    changes: {fancy: +plot-absorbed}
    slots: {fancy: "new:fancy project"}
    when: -passions-ruined
    opening: >
      It rained so hard one Sunday that Elias, having checked everything twice, began on {fancy.a}.
    happens: >
      He expected to have it done by tea. By tea he had seen a better way, and started again. It spread from the table
      to the floor. It was no use to anyone. He became aware of a droning noise in the room and went about looking for
      the cause. It stopped whenever he did. He was humming.
    closing: >
      The next Sunday was fine, and Elias said that it looked like rain, drew the curtains, and went back to {fancy}.
    memory: >
      Elias began {fancy} on a wet Sunday, and caught himself humming.

  - id: acquire-project-boyhood
    outcome: arrival/fancy
    title: Aged Ten
    slots: {fancy: "new:fancy project"}
    when: -passions-ruined
    opening: >
      Out of an old schoolbook fell a plan for {fancy.a}, signed "E. Constant, aged ten".
    happens: >
      It was fully costed. At the bottom the boy had written, "To be done when I have time." Elias went through it with
      a pencil, meaning to be amused, and could find nothing wrong. He remembered the cold bedroom, and how sure he had
      been that the man would get round to it. It was not pleasant to be a bad debt.
    closing: >
      That evening he cleared the table, began {fancy}, and wrote under the boy's note, "In hand."
    memory: >
      Elias began {fancy}, which he had planned at the age of ten.

  - id: acquire-project-botched
    outcome: arrival/fancy
    title: Somebody Else's Mess
    slots: {fancy: "new:fancy project"}
    when: -passions-ruined
    opening: >
      At a jumble sale Elias saw somebody's abandoned attempt at {fancy.a}, and told the stallholder everything that was
      wrong with it.
    happens: >
      She said that if he was so clever he could have it for nothing. He took it home to correct one glaring fault. That
      showed up another. By midwinter nothing remained of the original, and he was hurrying back from wherever he had
      been with ideas written on his cuff.
    closing: >
      He pinned a card to {fancy} saying "Do Not Touch", and sat down close to it with his supper on his knee.
    memory: >
      Elias took over {fancy} from a jumble sale, to put it right.

  - id: acquire-project-estimate
    outcome: arrival/fancy
    title: The Estimate
    slots: {fancy: "new:fancy project"}
    when: -business-ruined -passions-ruined
    opening: >
      Elias asked what it would cost to have {fancy.a} made, and was so offended by the answer that he resolved to do it
      himself.
    happens: >
      He had not much wanted one. By spring he had spent three times the estimate, and spoiled a waistcoat. But there
      came an evening when two parts that he had laboured at separately turned out to agree, and he got up and walked
      round the room with his hands under his arms.
    closing: >
      The tradesman wrote offering to finish {fancy} at half price, and Elias replied that he did not want it finished.
    memory: >
      Elias began {fancy} to save money, and did not want it ever to be finished.

  - id: acquire-prospect-sea
    outcome: arrival/prospect
    title: The Timetable
    leaves: the plan for a journey to the islands
    unless: plot-journey ?gone ?resolved
    opening: >
      Elias picked up a timetable to wedge a window, and noticed that a person could be in the far islands in two days.
    happens: >
      He had no reason to go. He worked out the connections merely to see whether they could be improved. Then he worked
      out the cheapest lodging, and which side to sit for the first sight of them. He found that he had been thinking of
      them as the place where he would take his boots off.
    closing: >
      He labelled a tin "Islands", dropped in the first coin, and let the window rattle.
    memory: >
      Elias began saving for a journey to the islands.
    changes:
      leaves: +plot-journey

  - id: acquire-prospect-cottage
    outcome: arrival/prospect
    title: The House with the Pear Tree
    when: -business-ruined
    leaves: the plan to buy the cottage on the hill
    unless: plot-cottage ?gone ?resolved
    opening: >
      Sheltering from a shower, Elias stood in the porch of an empty cottage above {town}, and looked through the
      letterbox.
    happens: >
      There was a patch of sun on the stairs. He came back the next week to see if it was still there. The owners said
      that he might have first refusal. Elias told them that the roof was a disgrace, and went home and drew the rooms
      from memory, with a chair in one of them.
    closing: >
      He took to walking up on Sundays, to weed the path of the cottage that he meant to buy.
    memory: >
      Elias got first refusal of a cottage on the hill, and weeded its path.
    changes:
      leaves: +plot-cottage

  - id: acquire-prospect-book
    outcome: arrival/prospect
    title: Constant on Thrift
    leaves: the plan to publish his book on thrift
    opening: >
      A printer, overhearing Elias tell a waiter how to get a second pot from the same tea leaves, said that he ought to
      write a book.
    happens: >
      It was meant unkindly, but Elias called next day with a table of contents, and the printer read it and stopped
      smiling. He thought that there might be a public. He would take it whenever it was ready. Elias walked home by way
      of the bookshop, and looked at the shelf where the Cs were.
    closing: >
      He moved two volumes a little apart, leaving room for Constant on Thrift.
    memory: >
      A printer agreed to publish Elias's book on thrift, once it was written.

  - id: acquire-prospect-ferry
    outcome: arrival/prospect
    title: Forty-One People
    leaves: the scheme for a ferry at the weir
    when: -business-ruined
    opening: >
      Elias counted forty-one people in an hour going the long way round by the weir, and saw where a ferry ought to be.
    happens: >
      He paced it out. At the smallest fare it would pay for itself in sixteen years. He found the owner of the far
      bank, who was willing, and a boatbuilder, who was cheap. What he did not put in the prospectus was that he could
      see it, painted green, with himself in the stern on summer evenings.
    closing: >
      He drove a post into each bank, and hung a bell on the near one, for people to ring when there was a ferry.
    memory: >
      Elias pegged out a crossing for the ferry that he meant to run.

  - id: acquire-prospect-dinner
    outcome: arrival/prospect
    title: Twelve Chairs
    leaves: the plan for a great dinner
    when: -family-ruined
    opening: >
      It struck Elias, eating a chop, that he might one day give a dinner that people enjoyed.
    happens: >
      It would be done properly, when things were easier, with a goose. He would ask people with whom there had been a
      misunderstanding. He would not refer to it; they would simply see the goose, and know. He drew the table on the
      back of a bill, and was up until two moving people about, so that each should be next to somebody they liked.
    closing: >
      In the morning he asked the poulterer how much notice he would need, and left a deposit.
    memory: >
      Elias put down a deposit on a goose, for a great dinner that he meant to give.

  - id: acquire-relapse-pet
    outcome: arrival/fancy
    title: Not a Pastime
    when: passions-ruined
    slots: {fancy: "new:fancy pet"}
    opening: >
      Elias had done with being fond of things, as he explained to {fancy.a} that had got into his porch.
    happens: >
      He had been into all that, he said, and it did not pay. The creature was {fancy.look}, and heard him out. He put
      down some scraps, to give it the strength to leave. Next day he had thought of some further reasons, and was put
      out not to find it there until nearly noon.
    closing: >
      By spring {fancy} had a box by the stove, and Elias had not meant anything by it.
    memory: >
      Having given up all his pastimes, Elias grew fond of {fancy} by accident.

  - id: acquire-relapse-plant
    outcome: arrival/fancy
    title: An Oversight
    when: passions-ruined
    slots: {fancy: "new:fancy plant"}
    opening: >
      Where Elias emptied his washing water, now that he had no hobbies, something began to come up.
    happens: >
      He did not look at it. He merely noticed that he was emptying the basin more slowly, and that he had begun to wash
      in dry weather oftener than he needed to. It turned out to be {fancy.a}. He had given up all that kind of thing,
      and he went over what exactly he had given up.
    closing: >
      Elias had never given up washing, and he carried {fancy} a second basin.
    memory: >
      Having given up all his pastimes, Elias found himself watering {fancy}.

  - id: acquire-relapse-project
    outcome: arrival/fancy
    title: Something for the Hands
    when: passions-ruined
    slots: {fancy: "new:fancy project"}
    opening: >
      Having done with pastimes, Elias found wet Sundays very long, and he set about making {fancy.a} purely to wear
      them down.
    happens: >
      It was not, he ruled, a hobby. He chose it as the thing that he was least likely to enjoy. For a month this
      answered well. Then one night he heard two strike from the church, and found that he had been holding his breath
      over a detail, and he looked round the room like a man who smells smoke.
    closing: >
      Elias put a cloth over {fancy}, and lifted one corner on his way to bed.
    memory: >
      Having given up all his pastimes, Elias began {fancy} to kill time, and came to care for it.

  - id: acquire-prospect-source
    outcome: arrival/prospect
    title: Where It Starts
    weight: 0.5
    opening: >
      Elias asked a man on a bridge where the river came from, and the man said that he supposed it came from further
      up.
    happens: >
      This struck Elias as slack. He looked at a map, on which the blue line grew thinner and thinner and then stopped,
      among some hills, without explanation. It could be walked in nine days. There would be a place where he could put
      his foot across it, and perhaps a place where he could stop it with his thumb.
    closing: >
      Elias wrote out the nine stages on a card, and began going round by the bridge to keep an eye on the water.
    memory: >
      Elias planned a walk to the source of the river.
    leaves: "the plan to walk to the river's source"

  - id: acquire-prospect-patent
    outcome: arrival/prospect
    title: Patent Applied For
    weight: 0.5
    opening: >
      A teapot dribbled on Elias's cuff, and he saw in a flash what was the matter with spouts.
    happens: >
      He drew it on the back of a bill and showed it to a potter, who turned it the other way up, and then went quiet
      and called his wife. They thought that it could be made. They would want a proper drawing, and Elias's word to go
      ahead, and then there need not be a wet tablecloth in the country.
    closing: >
      Elias lay awake that night deciding between the Constant Spout and the Constant Pourer.
    memory: >
      A potter offered to make a dripless spout of Elias's invention.
    leaves: "the scheme for the dripless spout"

  - id: acquire-prospect-maze
    outcome: arrival/prospect
    title: Left, Left, Right
    weight: 0.5
    opening: >
      Elias drew a maze on the back of an envelope while he was kept waiting, and a gardener in the next chair could not
      get out of it.
    happens: >
      The gardener looked after the public park, and had a bare acre and more yew cuttings than he knew what to do with.
      He said that he would plant it whenever Elias sent him a fair copy. Elias thought of whole families going wrong on
      a Sunday, exactly where he had intended them to.
    closing: >
      He walked round by the bare acre that evening, and stood for some time where the middle would be.
    memory: >
      A gardener offered to plant a maze of Elias's design in the park.
    leaves: "the plan for the maze in the park"
