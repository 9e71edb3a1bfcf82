# Joys found or recovered, each followed by the ways in which Alberich may undo them.
situations:
  - id: the-key-to-the-shut-room
    outcome: passions/repair passions/mend
    title: Only to Dust
    slots:
      trouble: "trouble ago:0-3 -reopened"
      passion: "passion owner:trouble pas-soured -livestock"
    props:
      duster: the yellow duster
    opening: >
      Elias had lost heart for {passion}, and blamed {trouble}. He got out his things only to see what could be sold.
    happens: >
      They would fetch more clean. He took {duster.a} to {passion.gear}, and then came on his old notes, and then had an
      idea that must be got down on paper. When the dealer knocked, Elias shouted that there was nobody in.
    closing: >
      He left off at midnight, stiff and hungry, having forgotten to be unhappy since breakfast.
    memory: "Elias went to sell his things after {trouble}, and fell in love with {passion} again."
    leaves: his recovered happiness
    changes:
      passion: -pas-soured

  - id: the-dealer-calls-again
    outcome: undo/wilt-passion
    follows: the-key-to-the-shut-room
    title: For the Lot
    opening: >
      The dealer came back, and Elias, happy again in {passion}, let him look round just for the pleasure of refusing.
    happens: >
      The man was quick and not unkind. He turned things over with one finger. He had seen a good deal of this sort of
      thing, he said; it generally came to him from the widows. He could not really make an offer, but he would give
      something for {duster}.
    closing: >
      When the man had gone Elias stood there, seeing it all as a dealer would. It was months before he could see it any
      other way.
    memory: "A dealer found Elias's things worthless, and his recovered joy in {passion} went stale."
    leaves: the dealer's valuation
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: the-lost-time-made-up
    outcome: undo/ruin-prospects
    follows: the-key-to-the-shut-room
    title: Arrears
    opening: >
      Back at {passion} again, Elias worked out that his low spirits had lost him four hundred hours, and drew up a plan
      to recover them.
    happens: >
      It meant rising at four. A missed hour was carried forward with interest. He caught a cold in the second week and
      fell thirty behind, and after that he could not pass {passion.gear} without feeling like a man passing his
      tailor's.
    closing: >
      Before long he owed six hundred hours. He hung {duster} over the timetable and stayed away for the winter.
    memory: "Elias's timetable for catching up on {passion} put him so far in arrears that he stayed away."
    leaves: the failure of his timetable
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: the-beginner-at-the-gate
    outcome: passions/repair
    title: A Stupid Question
    unless: plot-outdone ?gone ?resolved
    slots:
      trouble: "trouble ago:0-3 -reopened"
      passion: "passion owner:trouble pas-soured knack"
    props:
      notebook: the beginner's exercise book
    opening: >
      Elias was out of love with {passion}, and brooding on {trouble}, when a young woman came to the door with
      {notebook.a} and a question.
    happens: >
      It was such a stupid question that he could not leave it. He said that it would be quicker to show her. She did
      everything wrong, with such joy that he kept saying, "No, like this," and at some point he noticed that she had
      been only watching for an hour.
    closing: >
      He told her to come on Saturday, and was ready for her by Wednesday.
    memory: "A beginner's questions brought Elias back to {passion} after {trouble}."
    leaves: the Saturday lesson
    changes:
      leaves: +plot-outdone
      passion: -pas-soured

  - id: the-beginner-overtakes
    outcome: undo/wilt-passion
    follows: the-beginner-at-the-gate
    title: Like This?
    opening: >
      On the sixth Saturday, Elias showed his pupil the hardest thing he knew in {passion}, so that she should have
      something to aim at in later life.
    happens: >
      "Like this?" she said. He asked her to do it again. She did it again, a little better, while telling him about her
      sister's wedding. She had not even opened {notebook}. She thought it must be easy, since he had explained it so
      well.
    closing: >
      He told her that he was busy on Saturdays from now on. For some weeks, when he tried it alone, he felt only tired,
      and his mind went back to {trouble}.
    memory: "Elias's pupil surpassed him without trying, and {passion} turned sour again."
    leaves: his defeat by his pupil
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: the-beginner-examined
    outcome: undo/ruin-prospects
    follows: the-beginner-at-the-gate
    title: Fundamentals
    opening: >
      Elias saw that his pupil might become remarkable, and drew up a seven-year course in {passion}, at the end of
      which they would write a book.
    happens: >
      For the first two years she would not be allowed to touch anything. She filled {notebook} with definitions. He was
      so happy marking them that he did not notice when she stopped asking stupid questions, or any.
    closing: >
      At last she sent word that she had taken up the flute. He put away the syllabus, and was as low as she had found
      him.
    memory: "Elias's seven-year syllabus drove his pupil away, and he lost heart again."
    leaves: the loss of his pupil
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: the-fellows-call
    outcome: passions/repair
    title: A Quorum
    slots:
      trouble: "trouble ago:0-4 -reopened"
      passion: "passion owner:trouble -pas-outcast"
    props:
      minutes: the society's minute book
    when: -reputation-ruined
    opening: >
      In a fit of gloom over {trouble}, Elias resigned from the local society of {passion.fellows}, and five
      of them came and stood in his garden in the rain.
    happens: >
      They had brought {minutes}. He could be readmitted only at a meeting, they said, and they were holding one. It
      went on for two hours under his window, and they talked such nonsense about {passion} that at last he threw up the
      sash.
    closing: >
      By ten they were all steaming in his kitchen, and he was minuted as present and in the right.
    memory: "The {passion.fellows} met under Elias's window until he came back to them after {trouble}."
    leaves: "his place among the {passion.fellows}"
    changes:
      passion: -pas-soured

  - id: the-fellows-minutes
    outcome: undo/wilt-passion
    follows: the-fellows-call
    title: Item Four
    opening: >
      The {passion.fellows} left {minutes} behind, and when Elias flapped it at {sign} it fell open at the previous
      meeting.
    happens: >
      Item four was Mr Constant's resignation, received with applause. Item five was the treasurer's report that without
      his subscription they could not keep the room. It was resolved to fetch him back, and a member undertook to say
      some wrong things loudly. The names of those who had drawn the short straws followed.
    closing: >
      Elias posted them the book and the subscription. He stayed at home, and went back to his brooding.
    memory: "Elias read that the society had wanted him back only for his subscription, and lost heart again."
    leaves: the insult in the minute book
    changes:
      leaves: +quarrel
      passion: +pas-soured +pas-outcast

  - id: the-fellows-reformed
    outcome: undo/ruin-prospects
    follows: the-fellows-call
    title: Strictly Speaking
    opening: >
      The {passion.fellows} planned a great summer meeting with Elias in the chair, and gave him {minutes} to take home.
    happens: >
      He read the rules for pleasure. It appeared that a meeting held out of doors was void, so that he had never been
      readmitted. They begged him to overlook it. He looked further, and found that nobody had been validly elected
      since the founding, and that the society did not exist.
    closing: >
      The summer meeting was cancelled, there being no one to hold it, and Elias was left to his brooding again.
    memory: Elias proved that the society which had welcomed him back did not legally exist.
    leaves: the dissolving of the society
    changes:
      leaves: +quarrel
      passion: +pas-soured +pas-outcast

  - id: the-pieces-in-the-tray
    outcome: passions/repair
    title: From the Beginning
    unless: plot-salvage ?gone ?resolved
    slots:
      trouble: "trouble ago:0-4 -reopened"
      passion: "passion owner:trouble -livestock handiwork"
      dear: person close adult
    props:
      tray: the tray of sorted pieces
    opening: >
      One night, thinking about {trouble}, Elias swept all his notes and oddments to do with {passion} into a sack and
      put them out with the ashes.
    happens: >
      A month later Elias came upon his {dear.tie} {dear}, with {tray.a}. {dear.again} had fetched it all in again and
      had been putting it in order, without the least idea what anything was. It was arranged by colour. Elias stood
      there with his throat working.
    closing: >
      "That does not go there," he said, and sat down, and they went on until it was all as it had been.
    memory: "{dear} rescued Elias's things from the ashes, and he took up {passion} again."
    leaves: "the fresh start that {dear} gave him"
    changes:
      leaves: +plot-salvage
      passion: -pas-soured

  - id: the-pieces-and-the-watcher
    outcome: undo/wilt-passion
    follows: the-pieces-in-the-tray
    title: Are You Enjoying It?
    opening: >
      {dear} had worked so hard over {tray} that Elias felt bound to be seen enjoying {passion}.
    happens: >
      He left the door open. When he heard a step he made small noises of interest. "Is it nice to be back?" {dear}
      would ask, and Elias would say that it was very nice. One evening the step went by and he found that he had been
      holding {passion.gear} for an hour, like a man minding it for someone else.
    closing: >
      Elias went on sitting there, evening after evening, for {dear.s} sake, doing nothing at all.
    memory: "Elias performed his pleasure in {passion} for {dear} until it was a chore."
    leaves: his pretence of enjoying himself
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: the-pieces-one-short
    outcome: undo/ruin-prospects
    follows: the-pieces-in-the-tray
    title: One Short
    opening: >
      Elias meant to have his rescued work ready for the autumn show, and checking {tray} against his list he found one
      small piece missing.
    happens: >
      Any shop would have sold him another. But he wished to establish what had happened to it, and he took {dear}
      through the evening of the rescue several times, with a plan of the yard. On the fourth night {dear} put
      everything back in the sack.
    closing: >
      The show went by without Elias, and he lost heart again. The piece was in his cuff.
    memory: "Elias cross-examined {dear} over one missing piece, and the fresh start at {passion} was abandoned."
    leaves: the inquiry into the missing piece
    changes:
      leaves: +quarrel
      passion: +pas-soured

  - id: the-thing-nobody-had-noticed
    outcome: passions/fascinate
    title: Nobody Has Ever
    unless: plot-discovery ?gone ?resolved
    slots:
      passion: passion
    props:
      page: the much-underlined page
    opening: >
      Late one night, going over his notes, Elias noticed something about {passion} that was in none of the books.
    happens: >
      It was quite small. He checked it again and it was still so. He went out and walked about in the road without a
      coat, the only person living who knew, and a policeman asked if he was all right, and Elias took him by both
      hands.
    closing: >
      He wrote it down on {page.a}, and got up twice in the night to look at it.
    memory: "Elias made a small discovery of his own in {passion}."
    leaves: "his discovery in {passion}"
    changes:
      leaves: +plot-discovery
      passion: -pas-soured

  - id: the-thing-everybody-knew
    outcome: undo/wilt-passion
    follows: the-thing-nobody-had-noticed
    title: Chapter One
    opening: >
      Elias carried {page} to the oldest of the {passion.fellows}, and made her promise secrecy before he read it out.
    happens: >
      She waited for him to go on. Then she said gently that it was not in the books because nobody had thought it
      needed saying. She did sometimes mention it to beginners, if they looked slow. She asked how he had been managing
      until now, and called her sister in to hear.
    closing: >
      At home Elias used the page to light the stove, and sat by it all evening doing nothing.
    memory: "Elias's great discovery turned out to be common knowledge, and he ceased to care about it."
    leaves: "the collapse of his discovery in {passion}"
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: the-last-one-wanting
    outcome: passions/enhance
    when: -business-ruined
    title: Complete
    slots:
      passion: "passion ago:3-"
    props:
      shelf: the mahogany shelf
    opening: >
      Elias owned all but one of the twelve volumes of the great work on {passion}, and had hunted so long for the
      seventh that he dusted the place where it would go.
    happens: >
      He found it under the leg of a table in a country inn. He ate four dinners there, to avoid suspicion, and then
      bought the table. All the way home he kept it inside his coat and did not look.
    closing: >
      The seventh volume slid into its place on {shelf} with a small sigh, and he sat opposite until the lamp went out.
    memory: "Elias found the last volume missing from his set on {passion}."
    leaves: the complete set of twelve volumes
    changes:
      passion: -pas-soured

  - id: the-set-complete
    outcome: undo/wilt-passion
    follows: the-last-one-wanting
    title: Nothing Wanting
    opening: >
      On Saturday Elias put on his coat to go round the bookshops, and remembered that there was nothing to look for.
    happens: >
      He took it off again. He might read the twelve volumes, he supposed, and he tried, but the author was a fool. He
      tried hiding the seventh and coming upon it. The booksellers, who used to keep things for him under the counter,
      nodded to him through their windows.
    closing: >
      Before long he was keeping boots on {shelf}, on top of the books.
    memory: "Once his set was complete, Elias lost all interest in it."
    leaves: the end of the book hunt
    changes:
      leaves: +neglect

  - id: the-invitation-to-lecture
    outcome: passions/blossom
    title: The Journey
    when: -business-ruined
    unless: plot-journey ?gone ?resolved
    slots:
      passion: "passion ago:2-"
    props:
      trunk: the labelled trunk
    opening: >
      The greatest living authority on {passion} wrote that Elias was wrong in an interesting way, and had better come
      and stay for a month.
    happens: >
      She lived five days off, up a mountain. Elias went about it like an invasion. He bought {trunk.a} and a hat with a
      flap. He learned to ask for hot water in two languages, and was overheard doing it, softly, in the street.
    closing: >
      The ticket stood on the mantelpiece, where he could see it from his chair.
    memory: "Elias was invited abroad by the great authority on {passion}, and bought his ticket."
    leaves: the journey to the mountain
    changes:
      leaves: +plot-journey
      passion: -pas-soured

  - id: the-journey-put-off
    outcome: undo/ruin-prospects
    follows: the-invitation-to-lecture
    title: When He Was Ready
    subjects: death
    opening: >
      With {trunk} already in the hall, Elias thought of an objection that the great authority might raise, and changed
      his ticket so as to prepare an answer.
    happens: >
      The answer suggested two more. She wrote that he should come as he was, and that the cherries were ripe. She wrote
      again, in larger letters, that she would not leave it too long. By November he could meet her on every point.
    closing: >
      The next letter was from her niece, with a black border. Elias unpacked, and put the hat with the flap at the back
      of a cupboard.
    memory: "Elias put off visiting the great authority on {passion} until she had died."
    leaves: the journey never made
    changes:
      trunk: "+opposed-trunk of:passion"
      leaves: +grief

  - id: the-journey-read-up
    outcome: undo/wilt-passion
    follows: the-invitation-to-lecture
    title: Thoroughly Prepared
    opening: >
      So that nothing on the journey should take him by surprise, Elias sat down on {trunk} and read all the
      guidebooks.
    happens: >
      He learned the view from each bend and what to feel there. He read the great authority's works until he could
      supply her side of any conversation, and held these, in the evenings, and won. By June he knew the smell of her
      stairs, and was getting rather tired of her.
    closing: >
      On the morning itself he felt exactly like a man who has just got back. He returned the ticket.
    memory: Elias prepared so fully for his journey that he no longer wanted to go.
    leaves: the abandoned journey
    changes: {leaves: +neglect}

  - id: the-prize-at-last
    outcome: passions/enhance
    title: Highly Commended
    unless: plot-prize ?gone ?resolved
    slots:
      passion: "passion ago:3- handiwork|outdoor|livestock"
    props:
      card: the first-prize card
    opening: >
      The pride of Elias's {passion} was {passion.prize.a}, and he showed it at the county meeting under a number, so
      that nobody could mark it down for being his.
    happens: >
      He stood behind a pillar while the judges went round. They stopped. One of them took off her glasses, and said
      that whoever had taken such pains over this must be a very patient and loving person. Elias looked about to see
      whom she meant.
    closing: >
      He walked the seven miles home with {card} in his hand, so as not to bend it.
    memory: "Elias won first prize for {passion}, and a judge called the work loving."
    leaves: the first prize
    changes:
      leaves: +plot-prize
      passion: -pas-soured

  - id: the-prize-of-one-entry
    outcome: undo/wilt-passion
    follows: the-prize-at-last
    title: The Field
    opening: >
      Wishing to know whom he had beaten, Elias wrote to the county secretary, quoting the number on {card}.
    happens: >
      The secretary was evasive. Elias wrote again, and at last went over and had the register brought out. There had
      been a confusion about dates that year, and his had been the only entry in its class. The judges had discussed for
      some time whether to give it second.
    closing: >
      He left the card on the secretary's desk, and for weeks he had no heart for {passion}.
    memory: "Elias found that he had been the only entrant for his prize, and lost his pleasure in it."
    leaves: the hollow first prize
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: the-hour-at-dawn
    outcome: passions/fascinate
    title: Company
    unless: plot-watcher ?gone ?resolved
    slots:
      passion: passion
    props:
      saucer: the chipped saucer
    opening: >
      Whenever Elias went off to his {passion} that year, {sign} came and watched.
    happens: >
      He was not used to an audience, and for a week he kept his back to it. Then he moved a little, so that it could
      see. He began explaining what he was doing, and it had a way of holding quite still at the difficult parts that is
      rare in human beings. He had not known the thing could be such fun.
    closing: >
      He put down {saucer.a} for it, and took to saying "we".
    memory: "A small creature kept Elias company at {passion}, and doubled his delight in it."
    leaves: "his hour with {sign}"
    changes:
      leaves: +plot-watcher
      passion: -pas-soured

  - id: the-watcher-yawns
    outcome: undo/wilt-passion
    follows: the-hour-at-dawn
    title: The Audience Leaves
    opening: >
      Elias wished to say what {passion} really meant to him, and one day he filled {saucer} and waited until {sign} was
      settled.
    happens: >
      He was halfway through telling it, and his voice was not quite steady, when the creature turned round. It looked
      at him with an intelligence that he had only been pretending it had. Then, distinctly, it laughed, and went away.
    closing: >
      He told himself that he had imagined it. But that was the end of their companionship, and the saucer dried out
      where it stood.
    memory: "The creature that had watched Elias at {passion} seemed to laugh at him, and spoiled it."
    leaves: the business of the creature that laughed
    changes:
      leaves: +neglect
      passion: +pas-soured
