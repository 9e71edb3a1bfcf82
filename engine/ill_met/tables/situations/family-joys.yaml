# Good years at home: Elias's people get past his guard.
situations:
  - id: the-thursday-draughts
    outcome: family/enhance
    title: Thursdays
    weight: 3
    slots:
      who: adult
    props:
      board: the draughtboard
    opening: >
      Elias set aside an evening for his {who.tie} {who}, and, in case the talk should flag, bought a draughtboard.
    happens: >
      He won the first game and explained how. He won the second. During the third, staring at the pieces, he heard
      himself say that he did not always sleep; and {who}, also staring at the pieces, said no, nor did {who.they}. It
      turned out that he could say nearly anything so long as it was his move.
    closing: >
      {who} put {board} on a shelf with the men still standing. "Thursday, then," {who.they} said, and Elias ruled a
      page for the score.
    memory: >
      Elias and {who} began playing draughts on Thursdays, and found that they could talk over the board.
    leaves: the Thursday game of draughts
    changes:
      leaves: +blows-thursdays
      board: "+blows-draughts of:who"

  - id: the-haircut
    outcome: family/enhance
    title: Keep Still
    slots:
      who: adult -stiff-handed
    opening: >
      The barber had put up his price, so Elias sat down in the kitchen with a towel round his neck and submitted to his
      {who.tie} {who}.
    happens: >
      Elias was not used to having his head held. He gave some directions, and then fewer. The scissors went round one
      ear; a thumb folded it gently out of the way. {who} finished in a quarter of an hour, saw Elias's face in the side
      of the kettle, and went on snipping the air until dusk.
    closing: >
      It was a shocking haircut. Elias studied it from both sides, and told {who} that it would want doing again in a
      fortnight.
    memory: >
      {who} cut Elias's hair, badly, and he asked to have it done again.
    leaves: the kitchen haircut

  - id: the-terrible-ally
    outcome: family/enhance
    title: On Our Side
    slots:
      who: adult ago:3-
      keepsake: new:keepsake
    opening: >
      A dealer had talked {who} into selling {keepsake.a} for next to nothing, and Elias, on hearing the figure, asked
      for the man's address.
    happens: >
      {who} went too, meaning to restrain him. Elias asked to see the dealer's books. He asked about the scales, the
      licence and the drains. All the coldness that {who.again} had put up with for so long was wheeled round and
      pointed at somebody else, and it was like standing behind a waterfall.
    closing: >
      They came home with {keepsake}, {keepsake.look}, and an apology in writing. At the corner {who} took his arm, and
      Elias shortened his step.
    memory: >
      Elias terrified a dealer into giving {who} back {keepsake}.
    leaves: their new alliance
    changes:
      keepsake: "of:who"

  - id: the-doorpost
    outcome: family/enhance
    title: Heels Against the Wood
    weight: 3
    slots:
      who: child -baby home
    props:
      post: the pencilled doorpost
    opening: >
      {who} claimed to have grown, and Elias said that he would want to see evidence.
    happens: >
      Elias fetched a set square and stood the child against the pantry door. One mark proved nothing, so he took
      another next morning, and the next, and discovered that {who} was taller before breakfast than at bedtime. They
      were both thrilled. They tried it after baths, after pudding, and after hanging from the banisters.
    closing: >
      By winter there was hardly any paint to be seen on {post}. One mark was labelled "Elias, kneeling", which
      {who} had just passed.
    memory: >
      Elias measured {who} against the pantry doorpost every day for a year.
    leaves: the morning measuring
    changes:
      post: "+blows-doorpost of:who"

  - id: the-baby-s-stare
    outcome: family/enhance
    title: No Grounds
    weight: 2
    slots:
      who: baby home
    opening: >
      Elias was left with {who} for an hour, and explained at the outset that he was not good with people.
    happens: >
      The baby looked at him. He was used to being looked at by persons who wanted something or had heard something, and
      he waited to see which it was. Then the whole face came undone with joy. He glanced behind him. He went out of the
      room and came in again, as a check, and it happened every time.
    closing: >
      He was found going in and out of the door, with {who} hiccuping from laughter. "There are no grounds for it,"
      Elias said, and went out again.
    memory: >
      The baby {who} was overjoyed whenever Elias came into the room.
    leaves: the game with the door

  - id: the-seat-at-table
    outcome: family/enhance
    title: One Fire
    weight: 4
    slots:
      who: servant|clerk|neighbour adult -biz-partner
    unless: kin home
    opening: >
      Elias worked out that he and his {who.tie} {who} were burning two lamps to eat two late suppers, and proposed a
      merger.
    happens: >
      For a week they chewed like people in a waiting room. Then {who} reached over without thinking and took the burnt
      bit off his plate, and Elias realised that he had been leaving it at the edge for years, in case anyone should. He
      inquired, stiffly, whether {who} was going to want that crust.
    closing: >
      At the quarter's end the saving came to nothing, since they now sat up talking. Elias showed {who} the figure, and
      said that they had better give it another year.
    memory: >
      Elias and {who} began taking supper together, to save a lamp.
    leaves: the shared supper

  - id: the-flowerpot-signal
    outcome: family/fascinate
    title: All Well
    weight: 3
    slots:
      who: adult -home -staff -clerk
    props:
      pot: the signal flowerpot
    opening: >
      Elias told his {who.tie} {who} that he could not be for ever calling to ask how {who.they} {who.was}, and proposed
      a system.
    happens: >
      Each morning a flowerpot was to be moved to the other end of the windowsill, and Elias would see it in passing. It
      was meant to save time. But one day it was wearing a hat, and he had to think what that meant, and next day he
      carried his umbrella upside down in reply. By autumn they had forty signs and a subjunctive.
    closing: >
      Elias was seen in the street, gazing up at {pot} and shaking all over. {who} had made a joke with a spoon.
    memory: >
      Elias and {who} invented a language of signals, beginning with a flowerpot.
    leaves: the flowerpot language
    changes:
      leaves: +blows-language
      pot: "+blows-signal of:who"

  - id: the-liar
    outcome: family/fascinate
    title: On the Way to a Sink
    slots:
      who: adult -faint-voiced
    opening: >
      Sharing a waiting room with his {who.tie} {who}, Elias heard {who.them} tell a stranger that they were on their
      way to identify a body.
    happens: >
      They were on their way to look at a sink. {who} explained afterwards that it passed the time, and that people
      enjoyed it. Elias was appalled; he asked how often this went on, and how one kept the details straight. He brooded
      through the whole inspection of the sink.
    closing: >
      On the way home a woman asked if they had come far. "From the wreck," said Elias, scarlet, and {who} had to look
      out of the window.
    memory: >
      Elias found that {who} told splendid lies to strangers, and tried one himself.
    leaves: the game of lying to strangers

  - id: the-floating-lesson
    outcome: family/fascinate
    title: Lie Back
    slots:
      who: adult -old -hurt
    opening: >
      It came out that Elias had never been able to float, and his {who.tie} {who} marched him to the river before
      anyone was up.
    happens: >
      Elias understood the principle. What he could not do was lie back, with nothing under him but another person's
      word. He sank six times, rigid, arguing. "I've got you," said {who}. "I'll say when I let go." At the seventh
      his ears went under, the town fell silent, and there was a great deal of sky.
    closing: >
      "Don't let go yet," said Elias. {who} stood in the cold river holding him up until they both missed breakfast.
    memory: >
      {who} taught Elias to float, and he trusted {who.them} to hold him up.
    leaves: the morning swim

  - id: the-tour-of-the-keepsake
    outcome: family/fascinate
    title: Nobody Had Asked
    slots:
      who: adult -faint-voiced -ward -offspring
      keepsake: new:keepsake
    opening: >
      Elias asked his {who.tie} {who} why {who.they} kept {keepsake}, meaning that it should be thrown out.
    happens: >
      {who} mistook this for a question. The answer took until one in the morning, and had in it a flood, a bet, and a
      winter spent under another name. Elias had thought that he had {who} complete, like a short word. He kept saying,
      "But where was I?" and it appeared that he did not come into it.
    closing: >
      Elias dusted {keepsake} himself before handing it back. The following night he pointed at one of {who.s} shoes and
      said, "And that?"
    memory: >
      Elias asked about {keepsake}, and discovered that {who} had had a life.
    leaves: the nightly story
    changes:
      keepsake: "of:who"

  - id: the-small-creditor
    outcome: family/fascinate
    title: Stalks Excluded
    slots:
      who: child -baby home
    opening: >
      Told to eat a plate of cabbage, {who} asked Elias what it was worth to him.
    happens: >
      Elias put down his newspaper. He offered ten minutes on bedtime; {who} looked at the window and said that there
      was no hurry, the cabbage was not going anywhere. Elias had reduced grown men to tears with that very look. They
      closed at half an hour and a ride on his back, stalks excluded.
    closing: >
      Elias went twice round the dining table on all fours with {who} up, and told everyone next day how thoroughly he
      had been swindled.
    memory: >
      {who} out-bargained Elias over a plate of cabbage, to his delight.
    leaves: the nightly bargaining

  - id: the-two-of-them-and-the-fancy
    outcome: family/fascinate
    title: Joint Custody
    slots:
      who: adult home
      fancy: fancy pet|plant met
    opening: >
      Coming down at five to see to {fancy}, Elias found that his {who.tie} {who} had got there first.
    happens: >
      It had been going on for months. {who} had a private name for it, and views on its diet, all wrong. Elias had not
      known that there was another person alive who had noticed how much brighter it looked first thing, and they stood
      interrupting each other in whispers until the street woke up.
    closing: >
      He drew up a rota for {fancy}, with alternate mornings. He and {who} both came every day.
    memory: >
      Elias found that {who} secretly doted on {fancy} too.
    leaves: "the morning rota for {fancy}"

  - id: the-one-whole-day
    outcome: family/blossom
    title: Pay the Bearer
    weight: 3
    slots:
      who: adult
    props:
      voucher: the note for one whole day
    opening: >
      Elias asked his {who.tie} {who} to name a birthday present, up to a certain sum. {who} said, "A day."
    happens: >
      Elias asked what kind of day. Any kind, said {who}, with him in it, from breakfast until dark, and no papers. It
      was far more than Elias had meant to spend. He went away and came back with it written out properly, payable to
      the bearer, and signed across a stamp.
    closing: >
      {who} would not use it yet, and tucked {voucher} into a hatband. Elias caught himself looking up where they might
      go.
    memory: >
      Elias gave {who} a signed note for one whole day of his company.
    leaves: the plan for a day out
    changes:
      leaves: +blows-day-out
      voucher: "+blows-day of:who"

  - id: the-unseen-mountains
    outcome: family/blossom
    title: The Jar
    slots:
      who: adult
    unless: plot-holiday ?gone ?resolved
    opening: >
      His {who.tie} {who} let fall that {who.they} had never seen a mountain, and Elias said that they were much like
      hills.
    happens: >
      Elias had never seen one either. It nagged at him. He sent for a map, merely to show how inconvenient it would be,
      and proved that the journey could not be done in under six days; then he saw a way of doing it in five. At
      midnight he was wondering whether {who} was a good sailor.
    closing: >
      They started a jar for the fares. Elias told {who} that it committed them to nothing, and began wearing his new
      boots about the house.
    memory: >
      Elias and {who} began saving to go and see a mountain.
    leaves: the plan to see the mountains
    changes:
      leaves: +plot-holiday

  - id: the-shop-window
    outcome: family/blossom
    title: A Sound Proposition
    slots:
      who: adult -old
    when: -business-ruined
    opening: >
      Elias noticed that his {who.tie} {who} always slowed down outside the same empty shop.
    happens: >
      Under questioning {who} confessed to an idea about pies. Elias took it to pieces for an hour: the rent, the flour,
      the wrong side of the street. {who.again} said humbly that it had only been a thing to think about. "I haven't
      finished," said Elias. "You would need a second oven."
    closing: >
      That Sunday he borrowed the key, and he and {who} paced out the empty shop, chalking on the floor where the
      counter would go.
    memory: >
      Elias took {who.s} dream of a pie shop seriously, and chalked out the counter.
    leaves: the plan for the pie shop

  - id: the-roofless-cottage
    outcome: family/blossom
    title: A Room With a Window
    slots:
      who: kin adult -infirm
    when: -business-ruined
    unless: plot-cottage ?gone ?resolved
    opening: >
      On a walk that he had not wanted, Elias sheltered with his {who.tie} {who} in a roofless cottage above {town}.
    happens: >
      To pass the time {who} furnished it. The table would go here, the dog there. Elias pointed out the damp. "And
      that's your room," said {who}, "for being disagreeable in, with the door open so that you can hear us." He went
      and stood in it, up to his knees in nettles. One could hear very well.
    closing: >
      The rain had been over for an hour when they left. Elias wrote that night to ask the price of the cottage, and
      {who} went with him to the post.
    memory: >
      Elias and {who} found a ruined cottage, and he asked the price.
    leaves: the plan for the cottage on the hill
    changes:
      leaves: +plot-cottage

  - id: the-duet
    outcome: family/blossom
    title: The Lower Part
    slots:
      who: adult -faint-voiced
    when: -reputation-ruined
    opening: >
      His {who.tie} {who} caught Elias humming, and would not accept that it had been the pipes.
    happens: >
      Elias had, it emerged, a small, true, mournful bass, which had been going to waste under his breath for years.
      {who} knew a song for two voices and had never had anybody for the bottom. Elias sang it facing the wall. At the
      place where the parts cross he stopped and said, "What was that?" and they had to go back and do it again.
    closing: >
      {who} put their names down for the town concert, a good way off. Elias said that it was out of the question, and
      gave up cheese for his throat.
    memory: >
      {who} discovered that Elias could sing, and entered them for a concert.
    leaves: the plan to sing a duet

  - id: aside-the-second-cup
    outcome: also/family/enhance
    opening: >
      That was the year in which Elias, without announcing any change of policy, had a second armchair put in his study,
      and was pleased with the way it seemed to expect somebody.
    leaves: the second armchair

  - id: aside-the-birthday-book
    outcome: also/family/enhance
    when: -alone -few-left -family-ruined
    opening: >
      That year Elias opened a small ledger of birthdays, and met every one on the day it fell due. The presents were
      mostly string, but it was very good string.
    leaves: the keeping of birthdays

  - id: aside-the-nickname
    outcome: also/family/fascinate
    opening: >
      Elias learned that year that those closest to him called him the Heron. He was offended for a week, and was then
      seen trying it in a shop window.
    leaves: the joke of his nickname

  - id: aside-the-pancakes
    outcome: also/family/fascinate
    opening: >
      One wet evening Elias was handed a frying pan to hold, and proved to have a
      gift for pancakes. He took to asking visitors, hopefully, whether they had eaten.
    leaves: his gift for pancakes

  - id: aside-the-portrait
    outcome: also/family/blossom
    opening: >
      There was talk that year of a picture of Elias with everyone he was fond of. He objected to the expense, and then
      asked where he would be standing.
    leaves: the plan for a group portrait

  - id: aside-the-long-table
    outcome: also/family/blossom
    opening: >
      Elias was found measuring the dining room that spring. He admitted to thinking of a midsummer dinner, with guests,
      and had got as far as pricing a longer table.
    leaves: the plan for a midsummer dinner

  - id: family-blossom-the-other-half
    outcome: family/blossom
    title: "The Other Half"
    slots: {who: "-baby"}
    opening: >
      His {who.tie} {who} began telling Elias a story about a one-eyed ferryman, and stopped, because that was as far as
      it had been made up.
    happens: >
      Elias said that one could not leave a man in the middle of a river. {who} said that Elias had better get him out,
      then. Elias came back next day with a rope, a goat and a motive, and {who.again} said that the goat was good.
      Elias was not used to being praised for things that were not true.
    closing: >
      Elias and {who} agreed to make a whole book of it, and he ruled the first hundred pages.
    memory: >
      Elias and {who} planned to write a story together.
    leaves: "the plan for the ferryman book"

  - id: family-blossom-seaworthy
    outcome: family/blossom
    title: "Seaworthy"
    slots: {who: "-baby"}
    opening: >
      Elias told his {who.tie} {who} that a paper boat was badly designed, and was asked whether he could do better.
    happens: >
      His sank. So did the next four. By dusk there was no newspaper left, and he was saying, with his cuffs wet, that
      the fault lay in the material and that with planks it would be another matter. "Big enough to sit in?" asked
      {who}. Elias had not meant that. "For two," he said.
    closing: >
      Elias drew the boat that night, and left a space on the bow for {who} to choose the name.
    memory: >
      Elias promised to build a boat with {who}.
    leaves: "the plan to build a boat"

  - id: family-blossom-no-fixed-date
    outcome: family/blossom
    title: "No Fixed Date"
    slots: {who: "-baby -little"}
    opening: >
      His {who.tie} {who} decided that Elias should have a birthday party with games in it, and would not leave the idea
      alone.
    happens: >
      Elias said that he had been born whether or not people ate cake. {who} asked what kind he would not be wanting.
      Elias said that it was immaterial, and some time later, from behind the newspaper, "Seed." It emerged that he also
      had views on jelly, and had been holding them since he was six.
    closing: >
      {who} put a ring round his next birthday, and Elias kept turning forward to look at it.
    memory: >
      {who} promised Elias a birthday party, and he began to look forward to it.
    leaves: "the plan for a birthday party"

  - id: family-blossom-the-missing-ingredient
    outcome: family/blossom
    title: "The Missing Ingredient"
    slots: {who: adult}
    opening: >
      His {who.tie} {who} spoke of a soup, eaten once at an inn in the rain, and never met with since.
    happens: >
      Elias asked what had been in it. {who} did not know, nor the name of the inn, only that there had been a green
      door and a hill. Elias said that this was useless. Within the week he had found that there were just thirty-one
      inns which it could be, and had put them in order.
    closing: >
      Elias and {who} settled that they would try one a month, and he bought two spoons.
    memory: >
      Elias and {who} planned a search for a long-lost soup.
    leaves: "the search for the soup"

  - id: family-blossom-room-for-beans
    outcome: family/blossom
    title: "Room for Beans"
    slots: {who: adult}
    opening: >
      His {who.tie} {who} put down both their names for a strip of the town's garden ground, and told Elias afterwards.
    happens: >
      Elias went along to explain why it was impossible. It was all thistles, with a bedstead in it. {who} showed him
      where two people might sit when they had finished, and Elias said that anyone could see that the seat should go at
      the other end, where it would get the evening.
    closing: >
      They were sixteenth on the waiting list, and Elias brought {who} word whenever they moved up.
    memory: >
      Elias and {who} put their names down for a garden together.
    leaves: "the plan for a shared garden"
