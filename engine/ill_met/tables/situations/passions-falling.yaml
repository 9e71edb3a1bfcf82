# Elias spoils what he does for love, and at last gives it all up.
situations:
  - id: pas-the-hourly-rate
    outcome: passions/mark-1
    title: By the Hour
    unless: plot-measured ?gone ?resolved
    slots:
      passion: passion
    opening: >
      One wet evening, meaning no harm, Elias worked out what {passion} cost him by the hour.
    happens: >
      He put in his own time at what he thought it worth. It came to rather more than keeping a yacht. He was not going
      to give it up; he only thought that at that price he should be enjoying it more, and next time he kept his watch
      beside him and checked at intervals whether he was.
    closing: >
      After forty minutes Elias put down {passion.gear}, and entered the session as a loss.
    memory: "Elias costed {passion} by the hour, and could not enjoy it afterwards."
    leaves: the business of the hourly rate
    changes:
      leaves: +money +plot-measured
      passion: +pas-soured

  - id: pas-the-beginner
    outcome: passions/mark-1
    title: Beginner's Luck
    unless: plot-outdone ?gone ?resolved
    slots:
      passion: "passion ago:3-"
    opening: >
      A toll keeper who had taken up {passion} only at Easter asked whether Elias would see how he was getting on.
    happens: >
      Elias put aside the afternoon to be kind. It took him about a minute to see that the man had done, without
      noticing, what Elias had been working towards for so long. "Is that all right?" said the toll keeper. "I only do
      it on my half day." Elias said that it showed promise.
    closing: >
      When the toll keeper had gone Elias put {passion.gear} under a cloth, and felt no hurry to take it out.
    memory: "A careless beginner outdid Elias at {passion}, and he sulked."
    leaves: his defeat by the toll keeper
    changes:
      leaves: +neglect +plot-outdone
      passion: +pas-soured

  - id: pas-the-one-more-touch
    outcome: passions/mark-1
    title: One More Touch
    slots:
      passion: "passion ago:3- -livestock"
    unless: plot-prize ?gone ?resolved
    opening: >
      The best thing that Elias had to show for {passion} was {passion.prize.a}, and he thought it perfect, until one
      night he noticed something very small.
    happens: >
      Nobody else would ever have seen it. He put it right, which showed up something next to it. He was calm and
      careful throughout, and at each stage there was just one more thing to do. Towards morning he stopped, and
      remembered quite clearly how it had been at supper time.
    closing: >
      Elias had spoiled the best thing he had, and told callers that it was not at present available.
    memory: "Elias damaged {passion.prize} by trying to improve it."
    leaves: "the damage to {passion.prize}"
    changes:
      leaves: +neglect +plot-prize
      passion: +pas-soured

  - id: pas-the-rule-book
    outcome: passions/mark-1
    title: A Point of Order
    slots:
      passion: passion -pas-outcast
    when: -reputation-ruined
    opening: >
      The {passion.fellows} met over a baker's shop once a month, and had no rules. Elias, who loved those
      evenings, wished to do something for them.
    happens: >
      He wrote a constitution. It had fifty clauses, and he had it printed at his own expense. Under it the talk was
      taken in order of seniority, and the buns became a sub-committee. They thanked him very much. Attendance was poor
      the next month, and the month after he had the room to himself.
    closing: >
      Walking home, Elias heard them all laughing in a room above the chemist's, and stood a little while on the other
      side of the road.
    memory: "Elias wrote rules for the {passion.fellows}, and they began meeting elsewhere without him."
    leaves: the fiasco of the fifty rules
    changes:
      leaves: +quarrel +pas-wronged
      passion: +pas-soured +pas-outcast

  - id: pas-the-yawn
    outcome: passions/mark-1
    title: The Short Version
    slots:
      passion: passion
      listener: person close adult
    opening: >
      One evening Elias's {listener.tie} {listener} asked what he saw in {passion}, and Elias was so pleased that he
      answered.
    happens: >
      He left nothing out. He fetched {passion.gear}; he did the voices of rival authorities. In the third hour, coming
      to the part that mattered most, he turned round and saw {listener} yawning with {listener.their} mouth shut, out
      of kindness, so that {listener.their} eyes watered.
    closing: >
      "That is all there is to it," said Elias, and for months he could not begin without seeing how it looked.
    memory: "Elias caught {listener} hiding a yawn while he poured out his love of {passion}."
    leaves: the evening of the yawn
    changes:
      leaves: +quarrel
      passion: +pas-soured

  - id: pas-the-bargain
    outcome: passions/mark-1
    title: A Unique Opportunity
    slots:
      passion: passion
    opening: >
      Elias, who could price most things at a glance, met a man at an inn who had a great rarity to sell, of interest
      only to {passion.fellows}.
    happens: >
      In any other line he would have smelled the fraud across the room. But the man said he could tell that Elias
      really cared, and Elias paid what he could ill spare. He wrapped his treasure in a blanket and took it to an old
      collector. She turned it over and showed him, as gently as possible, the stamp of a toy factory.
    closing: >
      Elias put his fake in the dustbin, and for a long time could not think of {passion} without feeling a fool.
    memory: "Elias was sold a fake because he cared so much about {passion}."
    leaves: the swindle at the inn
    changes:
      leaves: +money
      passion: +pas-soured

  - id: pas-the-tidying
    outcome: passions/mark-1
    title: A Nice Surprise
    slots:
      passion: "passion ago:3- -livestock"
      helper: person close adult -infirm
    opening: >
      While Elias was away his {helper.tie} {helper} spent three days putting everything to do with {passion} in order,
      as a surprise.
    happens: >
      It had been in order. The heaps had meant things. The scraps of paper, now lining a drawer, had been his latest
      notes, and {passion.gear} had been polished. {helper} stood by with red hands, waiting to see Elias's face, and
      saw it.
    closing: >
      Elias bought a padlock, and was so ashamed of the padlock that all that summer he hardly cared to go and unlock
      it.
    memory: "{helper} tidied away Elias's notes on {passion} as a treat, and Elias bought a padlock."
    leaves: the affair of the padlock
    changes:
      leaves: +quarrel
      passion: +pas-soured

  - id: pas-the-demonstration
    outcome: passions/mark-1
    title: It Usually Works
    when: -reputation-ruined
    slots:
      passion: "passion ago:3- -outdoor knack"
    opening: >
      Elias let the Institute talk him into a public demonstration of {passion}, and secretly had his hair cut for it.
    happens: >
      He had done it a thousand times alone. Now {passion.gear} felt like something handed to him by a stranger. He
      began again, and then again. Somebody at the back called out, not unkindly, "Take your time," and he explained
      that the fault lay in the hall, the weather and the class of audience.
    closing: >
      At home Elias tried once more with nobody watching, and his hands were still shaking, and it went wrong there too.
    memory: "Elias failed at {passion} before an audience, and lost his nerve in private as well."
    leaves: the fiasco at the Institute
    changes:
      leaves: +rumour
      passion: +pas-soured

  - id: pas-the-corrected-letter
    outcome: passions/mark-1
    title: Errata
    slots:
      passion: passion
      letters: "standing-letters of:passion ago:1-"
      custom: standing-correspondence
    opening: >
      Wishing to give something to the colleague abroad who wrote to him about {passion}, Elias went through {letters}
      and corrected the English.
    happens: >
      It took a week of evenings, in red. He had never worked so hard on a present. He did wonder, at the sentence "I
      am glad in my whole house when you write," whether to let it stand, but it was not idiomatic. The reply took the
      usual five months.
    closing: >
      It said, "Dear Sir, I acknowledge receipt of your corrections," and Elias could not find a single mistake in it.
    memory: "Elias corrected his foreign colleague's English, and the letters turned cold."
    leaves: the coldness of the colleague abroad
    changes:
      letters: -standing-letters +standing-cold-letters
      leaves: +quarrel +pas-colleague-cold
      passion: +pas-soured
      custom: +gone

  - id: pas-the-cheat
    outcome: passions/mark-2
    title: First Place
    slots:
      passion: "passion ago:1- knack -outdoor"
    opening: >
      Having entered a county competition in {passion}, Elias was left alone with the marks, saw that he had not won,
      and did something about it.
    happens: >
      It was only a matter of one figure on the judges' sheet. He was never suspected. The woman who would have won came
      over afterwards with shining eyes and said that she did not mind a bit, for she had thought her own effort the
      better, and it showed how much she had to learn.
    closing: >
      Elias put the trophy at the back of a cupboard, and for months he could not look at {passion.gear} either.
    memory: "Elias cheated to win a contest in {passion}, and it sickened him."
    leaves: his cheating at the contest
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: pas-the-expulsion
    outcome: passions/mark-2
    title: Forty Pages
    slots:
      passion: "passion -pas-outcast ago:2-"
    opening: >
      The gentlest of the county's {passion.fellows} brought out a little book, the work of his whole life, and asked
      Elias to review it as a friend.
    happens: >
      Elias thought the best compliment was close attention. The book had thirty-two pages and the review had forty. He
      sent the old man an early copy, with his regards, and heard that he had read it through twice, thanked the
      postman, and given all his things to the rag man.
    closing: >
      The other {passion.fellows} returned Elias's subscription, to the day, in an envelope with no note.
    memory: >
      Elias destroyed an old man's book on {passion} in a review, and was expelled by the other {passion.fellows}.
    leaves: the forty-page review
    changes:
      leaves: +quarrel +pas-wronged
      passion: +pas-soured +pas-outcast

  - id: pas-made-to-pay
    outcome: passions/mark-2
    title: Admission Charged
    slots:
      passion: "passion ago:1- knack|livestock"
    when: -reputation-ruined
    opening: >
      It struck Elias that {passion} might be made to pay for itself, and he put up a board and sold tickets.
    happens: >
      For one summer it did. Parties came on Saturdays, and he did the same four things for them, with the same joke. He
      dropped whatever was slow or uncertain, which had been the parts he liked. One Saturday nobody came, and he was
      free to do just as he liked, with everything to hand.
    closing: >
      Elias sat beside {passion.gear} until closing time, and did not touch it, as there was no one to charge.
    memory: "Elias sold tickets to watch him at {passion}, and it became a job."
    leaves: the ticket scheme
    changes:
      leaves: +money
      passion: +pas-soured

  - id: pas-the-marks
    outcome: passions/mark-2
    title: Could Do Better
    slots:
      passion: passion
    opening: >
      Wishing to get on faster at {passion}, Elias began writing himself a report at the end of every week.
    happens: >
      The first said that he tried hard. This seemed to him soft, and the second went into his character. He knew just
      where it would hurt, and the pupil could not answer back. By the sixth week he was feeling sick
      on Fridays, and the seventh report remarked on that too.
    closing: >
      The eighth advised that he was wasting his time, and Elias, who respected the writer, hardly went near his hobby
      for months.
    memory: >
      Elias wrote himself such cruel reports on {passion} that he lost heart.
    leaves: the business of the weekly reports
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: pas-the-mimic
    outcome: passions/mark-2
    title: To the Life
    slots:
      passion: passion
    opening: >
      Waiting at a junction, Elias heard a porter behind the luggage doing an imitation, and went nearer to enjoy it.
    happens: >
      It was of some fool talking about {passion}. The porter had the little cough, and the way the hands flew up at
      the best part. Elias had got as far as smiling when he remembered who had carried his bag that morning, and how
      kindly the man had asked questions.
    closing: >
      The next time that Elias settled to his hobby he heard the little cough, and he put everything away and left it
      for months.
    memory: "Elias overheard a porter mimic his talk of {passion}, and was too ashamed to enjoy it."
    leaves: the porter's imitation
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: pas-the-fair-copy
    outcome: passions/mark-2
    title: A Fair Copy
    slots:
      passion: passion
    opening: >
      Elias thought his notes on {passion} a disgrace, all blots and exclamation marks, and paid a copyist to put them
      in order.
    happens: >
      He told her to leave out whatever was not a fact. She was very conscientious. He got
      back a page and a half. He turned it over, looking for the day when it had all gone right and he had missed his
      dinner, and found the date.
    closing: >
      Elias paid the copyist and filed her page and a half on top of the originals, and for months he could not see the
      use of adding to either.
    memory: "Elias had his notes on {passion} cut down to the facts, and lost heart at what was left."
    leaves: the affair of the fair copy
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: pas-the-letter-box
    outcome: passions/mark-2
    title: Not at Home
    slots:
      passion: passion
    opening: >
      A shy man walked nine miles to talk to Elias about {passion}, and Elias, seeing a bag, took him for a salesman.
    happens: >
      He spoke through the letter box. He said that whatever it was, he did not want it, and that a grown man should be
      ashamed to go about with such stuff. The caller said that he had often thought so himself. Later Elias found a
      card on the step, with a question on it that he would have loved to be asked.
    closing: >
      The card had no address. Elias stood it against {passion.gear}, and then could not bear to go near either.
    memory: "Elias turned away a stranger who had come to talk about {passion}, and shame spoiled his hobby."
    leaves: his rudeness through the letter box
    changes:
      leaves: +quarrel
      passion: +pas-soured

  - id: pas-the-treat
    outcome: passions/mark-2
    title: When It Was Earned
    slots:
      passion: passion
    opening: >
      Elias made it a rule that he might have an evening of {passion} whenever he had deserved one.
    happens: >
      On Monday he had been short with a shop girl. On Tuesday he had done nothing wrong, but nothing remarkable. On
      Friday he really had a strong case, and got as far as taking off his coat, but he noticed how pleased with himself
      he was, and that could hardly be rewarded.
    closing: >
      Five months went by without an evening being granted, and Elias put in for no more that year.
    memory: "Elias allowed himself {passion} only when he had deserved it, and found that he had not."
    leaves: the rule of the earned evening
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: pas-the-temper
    outcome: passions/mark-2
    title: Only a Hobby
    subjects: violence
    slots:
      passion: "passion -outdoor -handiwork"
      witness: person close adult
    opening: >
      Things had been going wrong with {passion} for a month, and when his {witness.tie} {witness} said that it was
      only a hobby, Elias fetched the coal hammer and took it to {passion.gear}.
    happens: >
      He had no gift for breaking things, and had to do it three times. It made less noise than he needed. {witness} had
      backed away with one arm up, and Elias saw what, for a moment, he had been thought capable of.
    closing: >
      The wreck went off to be mended, and when it came back Elias left the parcel in the hall for weeks, with the
      string on.
    memory: "Elias smashed {passion.gear} in a rage, and frightened {witness}."
    leaves: his outburst with the coal hammer
    changes:
      leaves: +quarrel
      passion: +pas-soured

  - id: pas-the-forerunner
    outcome: passions/mark-2
    title: Already Known
    unless: plot-discovery ?gone ?resolved
    slots:
      passion: "passion ago:3-"
    opening: >
      Elias had made one real discovery in {passion}, and had hugged it in secret, and at last he went to the great
      library to make sure of his claim.
    happens: >
      The attendant brought a thin brown pamphlet, eighty years old. It was all there. It was by a schoolmistress, who
      had put it better, and who added that it was hardly worth printing, since anyone of ordinary patience must soon
      notice it. Its pages had never been cut.
    closing: >
      Elias left his own manuscript under the seat going home, and when it was kindly returned to him he said that it
      was not his.
    memory: "Elias found that his one discovery in {passion} had been made eighty years before."
    leaves: the disappointment of the brown pamphlet
    changes:
      leaves: +neglect +plot-discovery
      passion: +pas-soured

  - id: pas-the-absence
    outcome: passions/mark-2
    title: Just Finishing
    unless: plot-seat ?gone ?resolved
    slots:
      passion: passion
      kin: person close adult
    opening: >
      Elias had promised to be there when his {kin.tie} {kin} got up to speak in public, and before setting out he
      thought that he would just glance at his notes on {passion}.
    happens: >
      One thing led to another, wonderfully, for three hours. Elias was still glowing when he met {kin} coming back
      alone, with the speech rolled up tight, and before he remembered he had said, "You'll never guess what I've done."
      {kin.again} had kept a seat with a hat, and had told people whose it was.
    closing: >
      {kin} did not reproach him, but for months, when Elias reached for {passion.gear}, he saw that empty seat, and
      drew back his hand.
    memory: "Busy with {passion}, Elias missed {kin.s} speech, and guilt spoiled his hobby."
    leaves: the evening of the missed speech
    changes:
      leaves: +neglect +plot-seat
      passion: +pas-soured

  - id: pas-the-wrist
    outcome: passions/mark-2
    title: Six Weeks' Rest
    subjects: injury
    slots:
      passion: "passion knack|livestock -skating"
    opening: >
      Elias sprained his wrist, and the doctor said that for six weeks he was not so much as to lift {passion.gear}.
      Elias asked what could be done in two.
    happens: >
      He rested four days. Then he strapped the arm to a ruler and went back to {passion}, in secret, biting a
      handkerchief, since he did not intend to be dictated to by a wrist. In the third week something in it went,
      quietly, like a stitch. The doctor did not say anything about six weeks this time.
    closing: >
      Elias told his fingers to close on {passion.gear}, and they would not. They recovered sooner than his nerve did.
    memory: "Elias would not rest his wrist, and hurt it too badly to enjoy {passion}."
    leaves: the business of the sprained wrist
    changes:
      leaves: +sickbed
      passion: +pas-soured

  - id: pas-the-boy-at-the-gate
    outcome: passions/mark-2
    title: Trespass
    slots:
      passion: "passion ago:2- -outdoor"
    opening: >
      Somebody had been getting into {passion.place}, where Elias kept his things for {passion}, and handling them. He
      lay in wait with a policeman.
    happens: >
      It was a delivery lad of about twenty. He had taken nothing. At his lodging they found a copy of {passion.gear},
      made out of rubbish, and a notebook of what Elias did, headed "How He Does It." The policeman looked at Elias
      hopefully. But Elias had said that he would press charges, and he was a man of his word.
    closing: >
      The lad was fined and lost his place. Elias had {passion.place} entirely to himself, and that year he could not
      stay there ten minutes.
    memory: "Elias prosecuted a young man who admired his {passion}."
    leaves: the prosecution of the delivery lad
    changes:
      leaves: +quarrel +pas-wronged
      passion: +pas-soured

  - id: pas-the-pupil-passes
    outcome: passions/mark-2
    title: The Second Peg
    slots:
      passion: passion
      pupil: "person standing-pupil of:passion ago:1- -stiff-handed"
      custom: standing-lessons
    unless: plot-outdone ?gone ?resolved
    opening: >
      {pupil} had begun by holding things for Elias, and was now better at {passion} than Elias was, and had been hiding
      it.
    happens: >
      Elias found out by coming back for his hat. {pupil} was alone, doing easily what Elias had never done at all; and
      then, hearing the step, fumbled it on purpose and said, "Oh, bother." Elias understood that he had been hearing
      "Oh, bother" for about a year.
    closing: >
      Elias said that there would be no more lessons, and for a time went on alone, badly.
    memory: "Elias found that {pupil} had been pretending to be worse at {passion}, and ended the lessons."
    leaves: "the end of the lessons with {pupil}"
    changes:
      pupil: -standing-pupil +standing-old-pupil
      leaves: +quarrel +pas-pupil-lost +plot-outdone
      passion: +pas-soured
      custom: +gone

  - id: pas-the-question-answered
    outcome: passions/mark-2
    title: See Overleaf
    slots:
      passion: passion
      page: "standing-question of:passion ago:2-"
      custom: standing-riddle
    opening: >
      There was one riddle in {passion} that Elias meant to solve before he died, and he still kept {page} for the
      purpose. Then a student wrote to say that she had solved it.
    happens: >
      She thought he would like to be the first to know. The answer was overleaf. He need not have turned over; he knew
      that, and held the letter for most of a day. It was perfectly correct, and rather dull, and had to do with damp.
    closing: >
      Elias wrote "Damp" under the question mark, and next morning, for want of any reason to get up, he did not.
    memory: "A student solved Elias's cherished riddle in {passion}, and the answer was dull."
    leaves: the dull answer to his riddle
    changes:
      page: -standing-question
      leaves: +neglect
      passion: +pas-soured
      custom: +gone

  - id: pas-the-sale
    outcome: passions/ruin
    title: No Reserve
    slots:
      passion: "passion -pas-outcast -pas-soured ago:2-"
    opening: >
      Somebody remarked that Elias would be lost without {passion}, and to show how little he needed any hobby he sent
      everything that he had for the purpose to auction.
    happens: >
      He expected to be stopped. He had thought that the other {passion.fellows} would send a deputation, and had
      decided to give way about the third time of asking. On the day he stood by the door where they could find him.
      They came, and nodded, and looked at the lots. It all went briskly, down to the boxes that it had come in. When
      the porter held up {passion.gear}, Elias's arm went up by itself, and the auctioneer said that the vendor could
      not bid.
    closing: >
      The sale made a little over the estimate. Elias checked the total, and then it was four in the afternoon, and he
      went to bed.
    memory: "Elias auctioned all his hobbies, expecting to be stopped, and nobody stopped him."

  - id: pas-the-verdict
    outcome: passions/ruin
    title: A Laundry List
    slots:
      passion: "passion -livestock ago:3-"
    when: -business-ruined
    opening: >
      Elias sent for the best judge of {passion} alive, and paid her fee in advance, so that she should have no reason
      to be kind.
    happens: >
      She watched him for a day, and read all his notes. She said that it had clearly given him a great deal of
      pleasure. He said that he had not asked that. She said, then, that he was painstaking, and that she had met a good
      many like him, and that he had about as much inspiration as goes into a laundry list. "But you were happy," she
      said. "I don't see that it matters." He thanked her. He did not keep things that were no good merely because they
      made him happy.
    closing: >
      Elias had every trace of a hobby out of the house by Saturday, and his notes on {passion} went out with the ashes.
    memory: "Told that his {passion} was ordinary, Elias gave up that and every other pastime."

  - id: pas-the-bonfire
    outcome: passions/ruin
    title: A Clean Start
    subjects: fire
    slots:
      passion: "passion ago:2-"
    opening: >
      Elias decided that most of his notes and relics of {passion} were unworthy of him, and that he would burn them and
      begin again with only what was good.
    happens: >
      It was a still evening and he enjoyed the first hour. But each thing that went made the next worst look worse. The
      early pages went, and then the later, which depended on them. To be fair he threw on what he had of any other
      pastime. About midnight there was only one thing left, the best, and he looked it over by that excellent light.
    closing: >
      In the morning Elias raked the ashes level. There was nothing to begin again with, and he found that he did not
      want to.
    memory: "Elias set out to burn his failures in {passion}, and could not stop until he had no pastime left."

  - id: pas-the-good-day
    outcome: passions/ruin
    title: Ideal Conditions
    slots:
      passion: passion
    opening: >
      Determined that nothing should spoil it, Elias cleared a whole day for {passion}, and the conditions were
      perfect.
    happens: >
      Nobody called, and {passion.gear} lay ready to his hand. Everything went just as it should, and he waited for the
      feeling. He thought it might be hunger, and had a sandwich. Then he tried other amusements, like a man trying the
      doors of a shut street. He was not even unhappy. He wondered what he could have been thinking of.
    closing: >
      Elias let a junk dealer take away all that belonged to his pastimes, and did not
      ask where. Then he went indoors and sat.
    memory: "On a perfect day Elias found that he felt nothing for {passion} or any other pastime."

  - id: pas-the-oath
    outcome: passions/ruin
    title: The Renunciation
    slots:
      passion: "passion ago:2-"
      witness: person close adult ago:3-
    opening: >
      "You never cared for any living soul as you have for your hobbies," said his {witness.tie} {witness}, at the end
      of a long day, and Elias said that he would disprove it.
    happens: >
      He drew up a paper, renouncing {passion} and every other hobby and fancy, the stock to go to the milkman.
      {witness} told him to put down the pen. {witness.again} said that it had only been a thing one says, and then that
      Elias's hobbies were the best of him, and please. Elias was by now too far into the wording. He went out and got
      two passers-by to witness it, and came back and laid it down like a winning card.
    closing: >
      {witness} rescued {passion.gear} from the rubbish and left it on his chair. Elias, who regarded himself as bound,
      ate his dinner standing up.
    memory: "To win an argument with {witness}, Elias signed away all his hobbies."

  - id: pas-the-daily-hour
    outcome: passions/mark-1
    title: Without Fail
    slots:
      passion: passion
    opening: >
      Afraid that he might come to neglect {passion}, Elias bound himself to an hour of it daily, with a fine for
      lateness.
    happens: >
      He had not known that being free to stay away was
      half the pleasure. In the second month he paid the fine on purpose, and sat on the stairs doing nothing, and
      thought it good value.
    closing: >
      Elias paid three weeks of fines in advance, and hung a towel over {passion.gear}, which had begun to look at him.
    memory: "Elias made {passion} a daily duty, and began to shirk it."
    leaves: the rule of the daily hour
    changes:
      leaves: +neglect
      passion: +pas-soured

  - id: pas-all-risks
    outcome: passions/mark-1
    title: All Risks
    slots:
      passion: passion
    opening: >
      Elias thought of insuring the things that he used for {passion}, and asked the agent what could possibly happen
      to them.
    happens: >
      The agent was delighted to be asked. He began with damp and went on to mice, and he had a little book of pictures.
      Elias asked when the danger was greatest. The agent said that nine losses in ten took place while the owner was
      enjoying himself.
    closing: >
      Elias put a blanket over {passion.gear}, and for months he lifted it only to make sure that nothing had happened.
    memory: "An insurance agent made Elias too anxious to enjoy {passion}."
    leaves: the insurance scare
    changes:
      leaves: +neglect
      passion: +pas-soured
