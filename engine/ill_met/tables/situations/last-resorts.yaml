# Plain situations, for when the story has left little to choose from: one child, one invalid, one soured passion.
situations:
  - id: the-sundays-across-town
    outcome: break-bonds
    title: Overdue
    slots: {who: offspring -adult -little, spouse: spouse estranged -old}
    opening: >
      {spouse} had moved across the town, and {who} went there on Sundays. Elias, who dreaded Sundays, sent word that
      {who} was to be back by six or not at all.
    happens: >
      He had thought it a firm, clear way of putting it. One Sunday there was a pudding that took longer than expected.
      He stood in the hall and heard six strike, and at ten past he heard steps on the path. It was a question of
      whether his word meant anything. He put up the chain.
    closing: >
      The steps went away again. {who} lived with {spouse} after that, and Elias's word was known to be good.
    memory: >
      Elias shut {who} out for being ten minutes late, and {who} went to live with {spouse}.
    leaves: "the ten minutes at the door"
    changes: {leaves: +quarrel}

  - id: the-two-columns
    outcome: break-bonds
    title: The Better Home
    slots: {who: offspring -adult, spouse: spouse estranged -old}
    opening: >
      Afraid that {spouse} would one day ask for {who}, Elias drew up a comparison of the two households, so as to be
      ready.
    happens: >
      He won on drains, meat and distance from the river. But he was a fair man, and added a line for being sung to, and
      one for being asked about one's day, and after that the lines came faster than he could rule them. He checked the
      total twice. Nobody had asked him for anything.
    closing: >
      He sent {who} to {spouse} with the paper, and no other explanation. The child concluded that it was a dismissal,
      and would not visit.
    memory: >
      Elias proved that {who} would be better off with {spouse}, and sent the child away.
    leaves: "the handing over of {who}"
    changes: {leaves: +neglect}

  - id: the-aunt-from-the-north
    outcome: break-bonds
    title: No Objection
    slots: {who: ward -adult}
    unless: spouse
    opening: >
      An aunt of {who.s}, whom nobody had known of, came to see whether the child was wanted.
    happens: >
      She asked Elias to his face, with {who} listening on the stairs. He would have given her the house to go away. But
      he did not like to influence anybody, so he said that the child had been no great expense, and that he had no
      objection either way. There was a small creak overhead, and the sound of a drawer being opened.
    closing: >
      {who} came down packed, shook hands, and went to live at the aunt's.
    memory: >
      Elias would not say that he wanted {who}, who went to live with an aunt.
    leaves: "the interview with {who.s} aunt"
    changes: {leaves: +neglect}

  - id: the-guardian-s-return
    outcome: break-bonds
    title: Nature of Relationship
    slots: {who: ward -adult}
    unless: spouse
    opening: >
      Elias had to send in a report on {who} to the guardians' office, and left it lying on the table to dry.
    happens: >
      Under Nature of Relationship he had tried several things on the blotter, and been frightened by all of them. In
      the end he had put "Temporary". {who} had it explained by a neighbour, and then by another, in case there was a
      second meaning.
    closing: >
      {who} asked the office for somewhere permanent, and was found a place over a dairy. Elias kept the blotter.
    memory: >
      Elias described {who} on a form as temporary, and {who} went to another home.
    leaves: "the word on the guardian's report"
    changes: {leaves: +quarrel}

  - id: the-woman-who-minded
    outcome: break-bonds
    title: By the Day
    slots: {who: little}
    unless: spouse ?estranged
    opening: >
      Elias paid a woman down the road to mind {who} by the day, and fetched the child a little later each evening.
    happens: >
      It was not that he did not want to come. He liked to stand outside her window first, where he could watch {who}
      being happy without having to cause it. One night he stood there until the lamp was put out, and it seemed a pity
      to knock. After that it often seemed a pity.
    closing: >
      When at last he did knock, {who} hid from him behind the mangle, and it was thought kinder to leave the child
      there.
    memory: >
      Elias left {who} with a minder until the child no longer knew him.
    leaves: "the leaving of {who} with the minder"
    changes: {leaves: +neglect}

  - id: undone-by-the-quiet-house
    outcome: undo/break-bonds
    title: Peace and Quiet
    slots: {dear: offspring -adult, spouse: spouse estranged -old}
    opening: >
      Wanting a quiet week in which to enjoy {gain}, Elias sent {dear} round to sleep at {spouse.s}.
    happens: >
      By the second day he could not bear the quiet, and by the third he had nothing else in his head. But he had said
      that he needed it, and did not like to seem changeable. He sent word that he was getting on splendidly, and that
      there was no hurry at all. This was read out at breakfast.
    closing: >
      {dear} did not hurry, and in the end the bed was sent for. After that, {gain} was dust and ashes
      to Elias.
    memory: >
      Elias sent {dear} to {spouse} so as to enjoy {gain}, and lost both.
    leaves: "the quiet week without {dear}"
    changes: {leaves: +neglect}

  - id: undone-by-the-best-thing
    outcome: undo/break-bonds
    title: The Best Thing
    slots: {dear: ward -adult}
    unless: spouse
    opening: >
      Elias was telling a visitor about {gain}, and said, in {dear.s} hearing, that it was the one thing he had to be
      glad of.
    happens: >
      He was not counting {dear}, any more than he would have counted his own feet. The child thought it over for some
      days, and then asked a schoolteacher whether there were houses where one might be more of a success. The teacher
      had a spare bed.
    closing: >
      {dear} moved into it on Saturday, and then Elias was not glad of the one thing either.
    memory: >
      Elias prized {gain} above {dear}, who went to live with a teacher.
    leaves: "the remark that {dear} overheard"
    changes: {leaves: +neglect}

  - id: undone-by-the-wrong-coat
    outcome: undo/break-bonds
    title: Left Till Called For
    slots: {dear: -adult}
    unless: spouse
    weight: 0.3
    opening: >
      Very pleased with himself, Elias left {dear} at the baker's while he went to post a letter, and walked home
      alone.
    happens: >
      He had a pleasant evening, with a faint sense of having put something down. It came to him at bedtime. The baker's
      wife had by then bathed the child and formed an opinion, and she gave it to him from an upstairs window, and next
      day to the magistrate.
    closing: >
      {dear} stayed on at the baker's, and did not ask for him. That was the end of {gain}.
    memory: >
      In a happy mood, Elias forgot {dear} at the baker's, and lost the child.
    leaves: "the forgetting of {dear}"
    changes: {leaves: +neglect}

  - id: the-wager-on-patience
    outcome: break-bonds
    title: Evens
    slots: {who: adult -spouse}
    opening: >
      Elias bet a man that there was nothing he could say that would make {who} give him up.
    happens: >
      He meant it as a compliment. For a week he was as disagreeable as
      he could manage, and {who} bore it, and asked whether he was sleeping. On the last day the man came round to pay,
      and counted out the money in front of them both.
    closing: >
      "You won by about a minute," said {who}, and broke with him on the spot.
    memory: >
      Elias bet on how much {who} would put up with, and {who} found out and left him.
    leaves: "the bet on {who.s} patience"
    changes: {leaves: +quarrel}

  - id: the-thanks-in-full
    outcome: break-bonds
    title: Quits
    slots: {who: adult -home -clerk -spouse}
    opening: >
      {who} did Elias a small kindness on a bad day, and Elias was so much moved that he asked what he owed.
    happens: >
      {who} would not hear of it. Elias left the money under a plate, and it came back; he put it in a coat pocket,
      and it came back. At last he sent it by a messenger who had orders to get a signature, with a note saying that
      he preferred not to have this sort of thing hanging over him.
    closing: >
      {who} signed, and took care that nothing should hang over Elias again. They were not on speaking terms after that.
    memory: >
      Elias insisted on paying {who} for a kindness, and {who} broke with him.
    leaves: "the paying off of {who.s} kindness"
    changes: {leaves: +quarrel}

  - id: the-faults-exchanged
    outcome: break-bonds
    title: You First
    slots: {who: adult -spouse}
    opening: >
      One comfortable evening {who} proposed that each should tell the other one fault, and said that Elias worried too
      much.
    happens: >
      Elias had not understood that it was a game. He was touched to be asked, and wished to give good value, so he
      fetched a pencil. He had noticed everything, it turned out, down to a way of breathing over soup. Only a man who
      hardly looked at anybody else could have done it, but he did not put that in.
    closing: >
      {who} heard him as far as number thirty, then walked out, and would not speak to Elias afterwards.
    memory: >
      Asked for one of {who.s} faults, Elias listed thirty, and {who} left him.
    leaves: "the list of {who.s} faults"
    changes: {leaves: +quarrel}

  - id: undone-by-the-kettle
    outcome: undo/do-harm
    title: Say When
    slots: {dear: adult}
    subjects: injury
    opening: >
      Elias was holding forth to {dear} about {gain}, and filling the teapot as he talked.
    happens: >
      Enthusiasm was new to him, and he had not learned to manage it with his eyes open. {dear} was holding the pot, and
      did not like to interrupt. Elias made a wide gesture with the hand that had the kettle in it.
    closing: >
      {dear.s} scald took two months to heal. Elias could not return to the subject, and all the
      good of it was lost.
    memory: >
      Elias scalded {dear} while talking of {gain}.
    leaves: "the scalding of {dear}"
    changes: {leaves: +sickbed}

  - id: undone-by-the-good-bottle
    outcome: undo/do-harm
    title: Your Health
    slots: {dear: adult}
    subjects: illness
    opening: >
      To drink to {gain}, Elias got down a bottle that he had been saving, and poured {dear} a glass.
    happens: >
      He took none himself, to make it last. He had forgotten that he had drunk the cordial one hard winter, and had
      kept the bottle, as too good to waste, for furniture polish. {dear} knew what the occasion meant to him, and
      finished the glass, and said that it was very dry.
    closing: >
      {dear} was three weeks in bed, and by the time the doctor had done Elias had nothing left to celebrate.
    memory: >
      Toasting {gain}, Elias gave {dear} polish to drink.
    leaves: "the glass of polish"
    changes: {leaves: +sickbed}

  - id: undone-by-the-polished-floor
    outcome: undo/do-harm
    title: A Fresh Start
    slots: {dear: adult}
    subjects: injury
    opening: >
      Elias woke in such spirits that he got up early and waxed his own hall.
    happens: >
      He gave it three coats, and put the mat back on top. Then he called to {dear} to come and see something. He had
      meant the shine. {dear} came in with an expectant look, and kept it for some way along the floor.
    closing: >
      It was two cracked ribs. Elias sanded the boards grey again, and that was the end of {gain}.
    memory: >
      In high spirits, Elias waxed the floor on which {dear} fell.
    leaves: "{dear.s} fall in the hall"
    changes: {leaves: +sickbed}

  - id: the-last-pang
    outcome: ruined/wilt-passion
    title: Cured
    slots: {love: passion|fancy}
    opening: >
      There was one corner in {town} that Elias had taken to avoiding, because it had begun to put him in mind of
      {love}.
    happens: >
      Going round cost him four minutes a day, and he had come to depend on the twinge, as on a bad tooth. One morning
      he was late and went straight on. He braced himself at the lamp post. He went back and tried it again more slowly,
      and then from the other side.
    closing: >
      It was a corner. Elias had his four minutes back, and could not even miss {love}.
    memory: >
      Elias lost even the pang of missing {love}.

  - id: the-dream-discontinued
    outcome: ruined/wilt-passion
    title: A Good Night
    slots: {love: passion|fancy}
    opening: >
      Though he had given up {love} by day, Elias began to dream of it, and to wake with a foolish look on his
      face.
    happens: >
      He mentioned this to the chemist as a disturbance of sleep. The chemist asked whether the dreams were unpleasant,
      and Elias said no, that was the trouble. He was sold a brown mixture, to be taken last thing. He held the spoon
      for some time.
    closing: >
      It worked from the first night. Elias dreamed of stairs, like other people, and {love} troubled him no more.
    memory: >
      Elias took a mixture to stop dreaming of {love}.

  - id: the-story-worn-out
    outcome: ruined/wilt-passion
    title: A Funny Story
    slots: {love: passion|fancy}
    opening: >
      A stranger on a bench asked Elias whether he had ever been foolish about anything, and he told her about {love}.
    happens: >
      He had meant only to state the facts. But she laughed at the beginning, and it was such a pleasant sound that he
      made it sillier, and did the face that he used to wear. She wiped her eyes. On the way home he tried to call up
      the old feeling, and could find only the story.
    closing: >
      Elias told it twice more that year, and then it wore through, and he had not even the memory of {love} to call his
      own.
    memory: >
      Elias made a joke of {love}, and lost what it had meant to him.

  - id: the-hours-added-up
    outcome: ruined/wilt-passion
    title: Time Spent
    slots: {love: passion|fancy}
    opening: >
      One wet evening Elias worked out how many hours he had given to {love}, in the days when he cared for it.
    happens: >
      That was all over, but as he counted them some of the hours came back to him, and they had been good ones. Once he
      had the total, however, it was natural to put a rate against it, and then to see what the money would have come to
      at four per cent. He looked at the answer until he was thoroughly angry.
    closing: >
      Elias wrote off those hours as a bad debt, and could not be glad of them any more.
    memory: >
      Elias priced the hours that he had given to {love}, and ceased to be glad of them.

  - id: the-letter-to-the-young
    outcome: ruined/wilt-passion
    title: A Word of Warning
    slots: {love: passion}
    opening: >
      The newspaper invited its readers to name one thing that the young should avoid, and Elias, for want of anything
      else, put {love}.
    happens: >
      He had done with it himself, and meant only to fill a postcard. But he could never make a case by halves,
      and by the second page he had found some very strong arguments. He remembered one perfect afternoon that told
      against him, and went over it until he had found what was wrong with it.
    closing: >
      The letter was not printed. It had convinced one reader, however, who had not a kind thought left for {love}.
    memory: >
      Elias argued himself out of ever having been happy with {love}.

  - id: the-page-reused
    outcome: ruined/wilt-passion
    title: Good on One Side
    slots: {love: passion|fancy}
    opening: >
      In the lining of an old hat Elias found a page that he had once written about {love}, and had put there to be
      safe.
    happens: >
      The thing itself was over and done with, but here was how it had felt. He began it, and was stopped by the
      punctuation. He corrected that, and took out the exaggerations, and then whatever could not be proved. This left
      the date.
    closing: >
      The back was still good, and Elias used it for the laundry list. He could not afterwards remember what he had seen
      in {love}.
    memory: >
      Elias corrected away the one happy page that he had written about {love}.

  - id: pas-the-bad-habit-dropped
    outcome: passions/enhance
    title: The Other Way Round
    slots: {passion: passion}
    opening: >
      Elias came to {passion} one day too tired to take pains, and it went better than it ever had.
    happens: >
      He suspected a fluke, and took pains, and was as bad as before. It appeared that one of the things that he
      had always been most careful to do was the very thing that had been holding him back. He had invented it himself,
      and had been rather proud of it.
    closing: >
      He gave it up with a good grace, there being nobody to see, and improved more in a month than in all the time
      before.
    memory: >
      Elias dropped a pet method, and got much better at {passion}.
    leaves: "his new ease at {passion}"

  - id: pas-the-hard-part
    outcome: passions/enhance
    title: Chapter Twelve
    slots: {passion: passion knack}
    opening: >
      There was one part of {passion} that Elias went carefully round, telling himself that it was merely showy.
    happens: >
      At length he admitted that he could not do it. He went at it in private, like a man learning to walk, and failed
      so regularly that it became restful. He had reached the two hundred and sixth attempt, and was thinking about his
      supper, when he noticed that he had just done it.
    closing: >
      Elias did it again, to be sure, and decided that it was not showy in the least.
    memory: >
      After two hundred failures Elias mastered the hardest part of {passion}.
    leaves: "his mastery of the hard part"

  - id: pas-the-margin-answered
    outcome: passions/enhance
    title: See Over
    slots: {passion: passion}
    opening: >
      Elias bought an old handbook of {passion}, and found that some earlier owner had disagreed with it in pencil all
      the way through.
    happens: >
      He began by rubbing out the remarks, and had got to page ten when he tried one. The pencil was right. It was right
      again on page fourteen, and very rude. He went back and wrote in again, from memory, what he had rubbed out, and
      did as he was told for weeks together.
    closing: >
      By the last page Elias was twice as good as he had been, and under the final remark he put "Thank you."
    memory: >
      A stranger's pencil notes made Elias much better at {passion}.
    leaves: "his progress with the pencilled handbook"

  - id: the-view-from-the-window
    outcome: family/enhance family/fascinate
    title: The Man with the Ladder
    slots: {who: -baby}
    weight: 0.3
    opening: >
      Elias found {who} at the front window, keeping count of a man who went by every day with a ladder and never came
      back with it.
    happens: >
      He said that there was certainly a simple explanation, and stayed to point it out. There was the man; there was
      the ladder. By the end of the week they had made it six ladders, and Elias had brought a second chair. {who}
      thought that he was building something very tall. Elias held out for a back lane.
    closing: >
      Either could have asked the man, and each privately begged the other not to.
    memory: >
      Elias and {who} took to watching together for a man with a ladder.
    leaves: "the watch at the window"

  - id: the-knock-on-the-table
    outcome: family/enhance family/fascinate
    title: The Knock on the Table
    slots: {who: -baby}
    weight: 0.3
    opening: >
      Elias happened to knock twice on the table while thinking, and {who}, without looking up, knocked twice back.
    happens: >
      He tried it again next day, as a check. It worked on a banister, and through a door, and once across a crowded
      shop, on a tin of biscuits. Neither of them ever referred to it. He could not have said what it meant, but he
      noticed that it was always true.
    closing: >
      Elias, who could not manage good night with any warmth, took to doing it with his knuckles.
    memory: >
      Elias and {who} fell into a private language of two knocks.
    leaves: "the two knocks"

  - id: the-frown-inherited
    outcome: family/enhance family/fascinate
    title: The Family Frown
    slots: {who: -adult}
    opening: >
      Elias noticed that {who} had a way of frowning at a spoon before using it, and wondered where {who.they} had
      picked that up.
    happens: >
      It was a severe, doubting look, as if the spoon had come without references. He thought it very sensible. He had
      watched for it at several meals before he caught sight of himself in the teapot, about to begin on his egg. It had
      not occurred to him that he was being attended to.
    closing: >
      He took to coming home early for meals, and they doubted their spoons together.
    memory: >
      Elias found that {who} had caught his way of frowning at a spoon.
    leaves: "the likeness at the table"

  - id: the-family-resemblance
    outcome: family/ruin
    title: Catching
    slots: {who: kin -adult}
    unless: kin|friend adult
    opening: >
      Elias saw {who} count the biscuits before handing them round, with a look that he knew from his shaving glass. It
      was not a look that he would wish on anybody, and he concluded that he was catching.
    happens: >
      He lay awake over it. There was still time, he thought, if the source were removed. He found a large, careless,
      laughing family with a bed to spare, and watched them through their window to make sure. He half hoped that they
      would refuse. Then he packed a small bag, and was very brisk about it, so as not to set an example of crying.
    closing: >
      {who} was sent to live across the river, and believed that it was because of the biscuits. Elias shut his door, so
      as not to give it to anybody else.
    memory: >
      Afraid that {who} would grow up like him, Elias sent the child away and shut his door.
