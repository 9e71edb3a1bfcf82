# Elias damages his own good name, and at last destroys it.
situations:
  - id: rep-the-collection-plate
    outcome: reputation/mark-1
    title: Change
    when: -business-ruined
    unless: plot-took-change ?gone ?resolved
    opening: >
      When the plate came round at the meeting for the flooded cottages, Elias had only a large coin, so he put it in
      and took out change.
    happens: >
      It was not easy, with the plate so poorly stocked. He had to ask the man next to him to hold his gloves, and in
      the end to wait while a flooded cottager, who had not meant to give anything, found some small money. The hall was
      very quiet. He had given more than anyone there, and said so.
    closing: >
      At the next meeting the plate was carried round behind Elias's chair, with a hand over it.
    memory: Elias took change out of a charity plate in front of the whole town.
    leaves: the raid on the collection plate
    changes:
      leaves: +plot-took-change +rumour

  - id: rep-the-eulogy
    outcome: reputation/mark-1
    title: The Kind Part
    opening: >
      Asked to say a few words at the old organist's retirement, Elias took the trouble to make sure that they were
      true.
    happens: >
      He had gone through the programmes. In forty years, he said, the choir had produced no one of any note, but this
      was probably not all the organist's fault. He had meant to go on to a kind thing that the old man had once
      said to him, and what it had been to him, but chairs were already scraping.
    closing: >
      The organist went home without his cake, and Elias was left on the platform with the kind part still in his hand.
    memory: "Elias wounded a retiring organist in a speech, and never reached the kind part."
    leaves: the insult to the organist
    changes:
      leaves: +quarrel

  - id: rep-the-stile
    outcome: reputation/mark-1
    title: Right of Way
    when: -business-ruined
    opening: >
      Elias discovered from an old map that the path by which all {town} went to market crossed one yard of his land,
      and he put a gate on it.
    happens: >
      He did not want a toll. He only wanted to be asked. For a week he stood there from seven, ready to say
      "Certainly," and for a week the town, with its baskets and its bad hips, climbed a wall and went round by the
      brambles, looking straight ahead.
    closing: >
      On Sunday Elias found his gate in the duck pond, and no one in a town of thousands had seen a thing.
    memory: "Elias gated the market path so that people would have to ask him, and they threw the gate in the pond."
    leaves: the market path dispute
    changes:
      leaves: +quarrel

  - id: rep-the-egg-and-spoon
    outcome: reputation/mark-1
    title: Rule Four
    opening: >
      They gave Elias the children's races to judge, thinking that he could do no harm there.
    happens: >
      The egg-and-spoon was won by a very small boy in spectacles who had never won anything, and whose grandmother had
      been carried out in her chair to see it. People were embracing. Elias had observed a thumb on the egg. He waited
      for some other official to mention it, and then, with real reluctance, blew his whistle.
    closing: >
      The boy handed back the ribbon politely, and Elias crossed the field to his tea through a storm of booing.
    memory: "Elias disqualified a small boy from the egg-and-spoon race, and was booed."
    leaves: the scandal of the egg-and-spoon race
    changes:
      leaves: +rumour

  - id: rep-the-other-umbrella
    outcome: reputation/mark-1
    title: An Umbrella
    opening: >
      Coming out of a concert, Elias saw a blind piano tuner walking off with his umbrella, and called out, "Stop that
      man."
    happens: >
      The man was stopped. Elias told the crowd that his had a nick in the handle, and this one had a nick too. He said
      some things about the abuse of sympathy. The tuner, who had made the nick himself so as to know it, said nothing,
      and gave it up. It was then that somebody asked what Elias had hooked over his other arm.
    closing: >
      Elias went home alone under his umbrella, and the piano tuner was seen home under about thirty.
    memory: Elias publicly accused a blind man of stealing an umbrella that was on his own arm.
    leaves: the umbrella affair
    changes:
      leaves: +rumour

  - id: rep-the-darned-cuff
    outcome: reputation/mark-1
    title: Kept Short
    weight: 0.6
    slots:
      kin: person spouse|elder adult home ago:3-
    opening: >
      A parcel of cast-off clothes came from the Benevolent Society, addressed to Elias's {kin.tie} {kin}, who had been
      noticed.
    happens: >
      {kin} had worn one coat for years because the pockets were right, and thought the parcel the funniest thing that
      had ever happened. Elias wrote to the newspaper. He set out exactly what {kin.again} cost him by the week, with
      soap, to show that it was ample. Until then the town had only guessed.
    closing: >
      Pies began to be left on the step for {kin}, who ate them at the window, to Elias's distress, in full view.
    memory: "Elias published what he spent on {kin}, and the town began leaving food at the door."
    leaves: the affair of the charity parcel
    changes:
      leaves: +rumour

  - id: rep-the-uninvited
    outcome: reputation/mark-1
    title: Regrets
    weight: 0.6
    when: -business-ruined
    unless: plot-notes ?gone ?resolved
    slots:
      guest: person close adult -home
    opening: >
      Elias asked forty people to dinner, nearly all of them important, and by an oversight sent out the cards on which
      he had noted what each was good for.
    happens: >
      "Knows a judge," read one lady. "Stupid, but owns a bank." At eight the soup was brought in. An hour later his
      {guest.tie} {guest} arrived, whose card had said, "Eats a lot. Ask anyway," and who had put it in {guest.their}
      hatband.
    closing: >
      {guest} had three helpings, moving from chair to chair to make the table look used, and Elias was cut by all the
      rest.
    memory: "Elias sent out invitations with his private opinions on them, and only {guest} came."
    leaves: the blunder of the dinner cards
    changes:
      leaves: +quarrel +plot-notes

  - id: rep-the-silence
    outcome: reputation/mark-1
    title: During the Silence
    opening: >
      The whole of {town} stood bareheaded in the square for its yearly silence, and Elias, in the front row, had a sum
      on his mind.
    happens: >
      It had been out by a trifle since Tuesday. He had never had such perfect conditions. About a minute in, with the
      flags down and an old man near him trembling to attention, he saw where the seven had gone, and said, "Ha!" and
      laughed aloud for joy.
    closing: >
      The people on either side of Elias drew away, until he had a good part of the square to himself.
    memory: "Elias laughed aloud during the town's silence, having solved a sum."
    leaves: the disgrace at the yearly silence
    changes:
      leaves: +rumour

  - id: rep-the-bailiff-and-the-band
    outcome: reputation/mark-1
    title: The Big Drum
    when: -business-ruined
    opening: >
      The town band owed Elias money, and he had warned it three times that he would take goods to the value.
    happens: >
      He chose the morning of the carnival only because all the goods would be in one place. The value came to one drum.
      He had not considered that the drum kept the rest together, and the procession, setting off without it, drew
      slowly apart and went down two different streets.
    closing: >
      Elias carried the drum home himself, and for months, wherever he walked, somebody behind him said "Boom."
    memory: Elias seized the band's big drum for debt on carnival morning.
    leaves: the seizure of the big drum
    changes:
      leaves: +money

  - id: rep-the-obituary-improved
    outcome: reputation/mark-1
    title: Beloved By All
    subjects: death
    slots:
      notice: "standing-obituary ago:1-"
    opening: >
      Elias had never forgotten the four lines that the newspaper gave him when it thought him dead, and he sent in an
      obituary of his own, to be kept on file.
    happens: >
      It ran to fifteen pages, and he had got carried away. Children followed him about in it. He had a rare smile, and
      a way with the sick. The editor, who was short of copy and could not resist it, printed it that Saturday under
      Fiction, with the covering note.
    closing: >
      Elias took the four lines down from over his desk, but for weeks people stopped him in the street and asked to
      see the rare smile.
    memory: The newspaper printed the glowing obituary that Elias had written for himself.
    leaves: his home-made obituary
    changes:
      notice: -standing-obituary
      leaves: +rumour

  - id: rep-the-portrait-corrected
    outcome: reputation/mark-1
    title: Retouching
    slots:
      portrait: "standing-portrait ago:1-"
    opening: >
      At last Elias overheard why people were so fond of {portrait}. They thought that he looked lonely in it.
    happens: >
      He let himself in that night with a dark lantern and a small tin of brown. He meant only to firm the mouth. The
      mouth then needed a different eye, and the eye its fellow, and towards four he tried to get back to where he had
      started. The caretaker found him on the mayor's chair, standing, with paint to the elbow.
    closing: >
      The picture, which now resembled an angry potato, was left up by a unanimous vote, with Elias's name beneath it.
    memory: Elias was caught repainting his portrait by night so that it would not look lonely.
    leaves: the repainting of the portrait
    changes:
      portrait: -standing-portrait
      leaves: +rumour

  - id: rep-the-fountain-locked
    outcome: reputation/mark-1
    title: Not for Dogs
    slots:
      fountain: "standing-fountain ago:1-"
    opening: >
      Passing {fountain} that he had given the town, Elias saw a tramp washing his feet in it, directly under the name.
    happens: >
      He put up a notice. When that was ignored he put up a list, and then opening hours, and at last he had a lid made
      and carried the key himself. He was away on the hottest day of the year. He came back to find a line of people
      sitting quietly along the kerb with their jugs.
    closing: >
      Elias unlocked the fountain, and they got up one by one and went to the river.
    memory: "Elias put a lock on the fountain that he had given, and people stopped using it."
    leaves: the grievance of the locked fountain
    changes:
      fountain: -standing-fountain
      leaves: +quarrel

  - id: rep-the-anonymous-letter
    outcome: reputation/mark-2
    title: A Well-Wisher
    subjects: confinement
    opening: >
      A bookseller had beaten Elias to the chair of the Literary Society, and soon afterwards the members each had an
      unsigned letter about her father's time in prison.
    happens: >
      It was all true; he had checked. She stood up at the next meeting, very white, and read it aloud herself. Then she
      said that she had seen a good deal of correspondence, and knew only one person in {town} who would number
      the paragraphs of a poison-pen letter.
    closing: >
      The man next to Elias picked up his chair, carried it across the room, and sat down beside the bookseller.
    memory: Elias was exposed as the writer of an anonymous letter against a bookseller.
    leaves: the disgrace of the unsigned letter
    changes:
      leaves: +rumour

  - id: rep-the-relief-fund
    outcome: reputation/mark-2
    title: Deserving Cases
    subjects: poverty
    when: -business-ruined
    opening: >
      In the hard winter Elias was given charge of the relief fund, nobody else wanting the work, and he determined that
      none of it should go to anyone who did not deserve it.
    happens: >
      He devised a form. He visited, and looked in cupboards. One family was refused for owning a canary, and another
      sold its table to qualify and was refused for improvidence. In April he was proud to tell the subscribers that the
      fund was larger than when he had received it.
    closing: >
      Nobody moved the vote of thanks, and that night every window at the front of Elias's house was broken, without any
      shouting.
    memory: "Elias ran the winter relief fund so strictly that it made a profit, and his windows were broken."
    leaves: the scandal of the relief fund
    changes:
      leaves: +money

  - id: rep-the-witness
    outcome: reputation/mark-2
    title: Character
    weight: 0.7
    slots:
      accused: person close adult
    unless: plot-oath ?gone ?resolved
    opening: >
      Wrongly accused of passing a bad note, Elias's {accused.tie} {accused} needed just one person to swear that
      it was unthinkable.
    happens: >
      Elias took the oath seriously. He said that he could think of it quite easily. He said that anybody might do
      anything, and that he had not had {accused} under observation at all times. The case collapsed anyway, on the
      evidence of a fishwife who had met {accused} twice and would stake her life.
    closing: >
      The gallery hissed Elias down the stairs, and {accused} had to take his arm to get him through the crowd.
    memory: "In court Elias would not swear that {accused} was honest, and the town hissed him."
    leaves: "the betrayal of {accused} in court"
    changes:
      leaves: +rumour +plot-oath
    notes:
      accused: "once heard Elias decline, on oath, to vouch for {accused.them}"

  - id: rep-the-bought-votes
    outcome: reputation/mark-2
    title: Receipts
    when: -business-ruined
    unless: plot-votes ?gone ?resolved
    opening: >
      Everyone who stood for the council bought a few votes, but only Elias asked for receipts.
    happens: >
      He bought two hundred and six and received thirty-one. It was the shortfall that he could not bear. He brooded for
      a month, and then, against the advice of a lawyer who actually knelt, he sued a hundred and seventy-five electors
      for failing to deliver, and put the receipts in evidence.
    closing: >
      The judge barred Elias from the next election, and asked the usher to open a window.
    memory: "Elias sued the voters whom he had bribed, and was barred from the next election."
    leaves: the case of the bought votes
    changes:
      leaves: +money +plot-votes

  - id: rep-the-fire-bucket
    outcome: reputation/mark-2
    title: The Ladder
    subjects: fire
    opening: >
      On the night the cooper's burned, a man ran to Elias's door for the long ladder, and Elias asked him who would be
      responsible for it.
    happens: >
      It took perhaps a minute. He had always thought of it as less. The cooper's family got down by a drainpipe and
      nobody was hurt, and he carried the ladder there himself, running, and arrived as the roof fell in on everything
      they had. The whole street turned and looked at him holding it.
    closing: >
      For weeks afterwards shopkeepers served Elias last, and asked who would be responsible for the paper bag.
    memory: Elias haggled over lending his ladder while the cooper's shop burned.
    leaves: the affair of the long ladder
    changes:
      leaves: +rumour

  - id: rep-the-doorkeeper
    outcome: reputation/mark-2
    title: Thirty Years on the Door
    when: -business-ruined
    unless: plot-clock ?gone ?resolved
    opening: >
      The old porter at the town hall failed one morning to recognise Elias, and Elias, who was with people he wished to
      impress, had him dismissed.
    happens: >
      The man had been hiding his bad eyes for two years, and the whole building had been helping. Clerks said their
      names as they came in. The mayor wore squeaking boots on purpose. It had occurred to nobody to tell Elias, because
      people did not tell him anything of that kind.
    closing: >
      For months every official in {town} failed to recognise Elias, and he had to spell his name at each counter.
    memory: "Elias had the town hall's half-blind porter dismissed, and the officials all refused to know him."
    leaves: the dismissal of the old porter
    changes:
      leaves: +quarrel +plot-clock

  - id: rep-the-correction
    outcome: reputation/mark-2
    title: For the Record
    subjects: poverty
    opening: >
      A young woman had been saying that Elias once paid her mother's rent in secret, and half {town} was beginning to
      think that it had misjudged him.
    happens: >
      It was some other benefactor, and Elias could not leave another person's error standing. He attended her
      engagement party to put it right. He explained that he remembered the mother well, had been applied to, and had
      refused; he had brought the letter, and to settle the matter he read out the part where the mother begged.
    closing: >
      The daughter's young man fetched Elias's hat and threw it into the road.
    memory: "To disprove a kind story about himself, Elias read out a poor woman's begging letter at her daughter's party."
    leaves: the reading of the begging letter
    changes:
      leaves: +quarrel

  - id: rep-the-book-left-behind
    outcome: reputation/mark-2
    title: Dates and Speakers
    slots:
      book: "standing-remarks ago:1-"
    opening: >
      Elias left {book} on a bench, with everything that he had overheard about himself in the cloakroom, and who had
      said it.
    happens: >
      Being thorough, he had also put down what they said about each other. It went round {town} in four days. Two
      partnerships ended, and a pair of sisters divided a house with chalk. Nobody could afford to be angry with
      everyone, so by common consent they settled on the man who had taken notes.
    closing: >
      The book came back through Elias's window, and all that winter rooms fell silent when he was still outside the
      door.
    memory: Elias's book of overheard remarks was found and read by the whole town.
    leaves: the affair of the book of remarks
    changes:
      book: -standing-remarks
      leaves: +quarrel

  - id: rep-the-postman-remembers
    outcome: reputation/mark-2
    title: My Dear
    subjects: drowning
    slots:
      medal: "standing-medal ago:2-20"
      friend: "person owner:medal ?estranged"
    opening: >
      The postman was brought to a dinner to thank Elias once more for pulling him out of the river. But he had been
      thinking.
    happens: >
      He remembered a voice, he said, telling him to kick, and calling him "my dear." He wondered if Mr Constant would
      say it, just once. Elias said it. The postman listened with his eyes shut, and shook his head, and somebody
      recalled that {friend} had come home wet through on the day of the rescue.
    closing: >
      Elias unpinned {medal} before two hundred people, and the catch stuck, and nobody helped.
    memory: "The town found out that Elias had taken a medal for {friend.s} rescue."
    leaves: the disgrace of the medal
    changes:
      medal: -standing-medal
      leaves: +rumour

  - id: rep-the-vindication
    outcome: reputation/ruin
    title: A Full Reply
    when: -business-ruined
    opening: >
      Elias hired the largest hall in {town} to answer, once and for all, everything that had ever been said against
      him.
    happens: >
      Six hundred came, and many of them were ready to forgive him; it had gone on so long, and they were tired. He had
      the charges under forty heads. Several were new to the audience. He stated each one fairly, with names and
      dates, and showed that he had been within his rights. Around the twelfth a woman realised what had happened to her
      father's shop. They did not shout. They left by ones and twos, as each came to the part that concerned them.
    closing: >
      Elias read the fortieth head to the caretaker, who waited until he had finished, and then washed the place where
      he had stood.
    memory: "Elias defended his whole life at a public meeting, and the town had done with him."

  - id: rep-the-motion
    outcome: reputation/ruin
    title: One Voice Against
    form: the minutes of a meeting
    opening: >
      From the minutes of the town meeting: "Proposed, that the name of Mr Constant be removed from all boards, rolls,
      lists and walls."
    happens: >
      The debate is given in full. "The Chairman said that it was a heavy thing to do to a man, and that one voice
      against would be enough to stop it, Mr Constant and his own people not to count. The Chairman waited. The Chairman
      said that it need not be a speech; any small kindness since the last meeting would do. A member thought that Mr
      Constant had held a door, but on reflection he had been holding it shut. Mr Constant, from the floor, said that
      the meeting was four short of a quorum and could decide nothing. Four persons were fetched in from the street."
    closing: >
      The page ends: "Carried. Mr Constant asked that it be recorded that he had been right about the quorum. It was not
      recorded."
    memory: "The town voted to strike Elias's name from everything, and the motion was not opposed."

  - id: rep-the-effigy
    outcome: reputation/ruin
    title: A Good Likeness
    subjects: fire
    opening: >
      Once a year {town} burned a straw figure of some old traitor, and this time Elias, watching from the edge of the
      crowd, recognised the hat.
    happens: >
      People had put up with him one thing at a time, but that year somebody had added them up. The sewing circle had
      done the hands, and the school had done the face. Somebody had known about the way he held his left elbow when he
      was unhappy, which he had thought a secret. He pushed through to the mayor and said that he would have the law on
      every person present, and began taking names. They gave them gladly. They queued, and spelled them, and held up
      their children to give theirs. He ran out of paper.
    closing: >
      The straw Elias went up with a cheer, and next day the other one was struck off every list in the town.
    memory: "The town burned Elias in effigy, and had done with him."

  - id: rep-the-last-defender
    outcome: reputation/ruin
    title: One More Hearing
    slots:
      friend: person close adult met
    opening: >
      That year every old grievance against Elias was raked up at once, and {friend} went from door to door until {town}
      agreed to give him a hearing.
    happens: >
      All Elias had to say was that he was sorry. {friend} had written it on a card. Elias stood up in the hall, and saw
      the faces getting ready to be generous, people who could not do long division, and he could not stand it. He said
      that he had nothing to regret, that he needed nobody to plead for him, and that he would not be forgiven by such a
      roomful of fools. {friend} was still nodding encouragement, a little behind.
    closing: >
      That finished Elias with {town}, and the hall emptied. {friend} stayed to stack the chairs, and
      picked the card up off the floor.
    memory: "Elias threw away the last hearing that {friend} had begged for him, and was shut out by the town."
    notes:
      friend: "begged the town to give Elias a last hearing, and saw him throw it away"

  - id: rep-the-verb
    outcome: reputation/ruin
    title: Common Usage
    unless: plot-fountain ?gone ?resolved
    slots: {elias: ""}
    opening: >
      Elias went to law against a market woman for telling her son not to be such a constant, and the case turned on
      what the word meant.
    happens: >
      It was new to Elias, but the defence called sixty witnesses. A constant was the last, thinnest slice.
      It was a wind that got in under doors. To constant somebody was to visit them in trouble and mention a debt. A
      schoolteacher said that she no longer marked it wrong. Elias had expected malice, and could have borne it, but
      several of the witnesses bore him none, and were sorry. The judge found that the name had passed into the
      language, and that the plaintiff had no further rights in it.
    closing: >
      Elias signed for the costs, and the clerk, reading the signature, said that there was no call to be offensive.
    memory: A court ruled that Elias's name had become a common word for meanness.
    changes: {elias: +plot-byword}

  - id: rep-word-of-honour
    outcome: reputation/ruin
    title: Word of Honour
    subjects: child-harm
    opening: >
      Elias dreaded being shown up before a committee. Having insisted on counting the takings at a
      jumble sale, he came out short, and said that the caretaker's boy had been near the box.
    happens: >
      It was his own mistake, a seven read as a one. He had found it the same night. He could have stood being thought a
      thief, but he could not say in public that he had added wrongly, and for a week he let the boy's mother go about
      with her head down. Then the committee turned over a page, and there was the error, neatly corrected, with the
      date, in Elias's hand.
    closing: >
      The boy was carried home on people's shoulders. When Elias next remarked in a shop that it was raining, the
      shopkeeper went to the door to look.
    memory: "Elias blamed a caretaker's boy for his own mistake, was found out, and lost his good name."

  - id: rep-the-raffle-checked
    outcome: reputation/mark-1
    title: The Winning Number
    opening: >
      Elias was asked to draw the raffle at the orphans' bazaar, and drew his own ticket.
    happens: >
      There was some kindly laughter, and everyone waited for him to put it back. He had been about to. But the draw had
      been perfectly fair, and he did not see how he could do so without casting doubt on it. The prize was a rocking
      horse. Several orphans had been allowed to name it.
    closing: >
      Elias carried the horse up the high street on his back, and shop after shop came to its door to see him go by.
    memory: "Elias won the orphans' rocking horse in a raffle that he drew himself, and kept it."
    leaves: the business of the orphans' raffle
    changes:
      leaves: +rumour

  - id: rep-the-hundredth-birthday
    outcome: reputation/mark-2
    title: Ninety-Seven
    opening: >
      All {town} had subscribed to a feast for its oldest woman's hundredth birthday, and Elias, wishing to contribute
      something, looked her up in the register.
    happens: >
      She was ninety-seven. He thought that she would be glad to have the three years back, and saved it for the moment
      when the cake came in. She had been holding on for that day since Easter, and had told the doctor so. She asked,
      in a small voice, whether she must give back the shawl.
    closing: >
      The band packed up without playing, and people who had known Elias all his life asked each other loudly who that
      man was.
    memory: Elias proved at an old woman's hundredth birthday feast that she was only ninety-seven.
    leaves: the spoiling of the birthday feast
    changes:
      leaves: +rumour

  - id: rep-the-post-office-dog
    outcome: reputation/mark-2
    title: Without a Licence
    unless: plot-town-dog ?gone ?resolved
    opening: >
      An old dog slept on the post office step, and belonged to everybody. Elias tripped over it, and wrote to ask who
      held the licence.
    happens: >
      He wanted only a name to be annoyed with. But the letter went to a higher office, which had no way of
      understanding a dog that belonged to everybody, and sent a man with a net. It took a petition and a fortnight to
      get the animal back. It came home thinner, and wagged its tail at Elias along with the rest.
    closing: >
      Somebody pinned Elias's letter up over the step, and each person who stooped to pat the dog read it again.
    memory: Elias's complaint had the town's favourite dog taken away in a net.
    leaves: the arrest of the post office dog
    changes:
      leaves: +rumour +plot-town-dog

  - id: rep-the-guess-confirmed
    outcome: reputation/mark-2
    title: Neither Confirm nor Deny
    when: -business-ruined
    opening: >
      Somebody had left a large sum at the orphanage door, and when Elias was asked whether it was he, he looked at his
      boots and said that he would rather not discuss it.
    happens: >
      It was the exact truth. He went on preferring not to discuss it through a vote of thanks, a supper and a song by
      the orphans. Then the real giver was traced by her handwriting. She was a charwoman, it had been her savings, and
      she had handed him his potatoes at the supper.
    closing: >
      The orphanage wrote to Elias asking for the song back, and the newspaper printed the letter.
    memory: Elias let himself be thanked for a charwoman's gift to the orphanage, and was found out.
    leaves: the scandal of the charwoman's gift
    changes:
      leaves: +rumour

  - id: rep-the-place-in-the-queue
    outcome: reputation/mark-2
    title: First Come
    opening: >
      Elias had waited an hour to see the dentist when a carter was helped in, grey and groaning, and the whole room
      looked at the man whose turn it was.
    happens: >
      Elias explained that if one exception were made there would be no end to it. He had come only to query a bill. It
      was a complicated bill, and he went through it line by line, raising his voice a little to be heard over the noise
      from the waiting room. He got a trifle taken off.
    closing: >
      By evening the carter's mates had told it in every yard in {town}, and no cart there could pass Elias without
      finding a puddle.
    memory: Elias kept a man in agony waiting at the dentist's while he queried a bill.
    leaves: the ill-treatment of the carter
    changes:
      leaves: +quarrel

  - id: rep-the-sailor-home
    outcome: reputation/mark-2
    title: Home Is the Sailor
    opening: >
      A sailor given up for lost came home to {town} after three years, and Elias was the first to reach him on the
      platform.
    happens: >
      He had been afraid of missing him in the crush. It concerned a borrowed stepladder. The man's mother had got as
      far as Elias's back, and was trying to see round it, with her arms already out; and Elias, without turning, told
      her that he had been there first.
    closing: >
      A porter lifted Elias aside like a trunk, and the cheer that went up was not for the sailor.
    memory: Elias stood between a lost sailor and his mother to ask about a stepladder.
    leaves: the scene at the sailor's homecoming
    changes:
      leaves: +rumour

  - id: rep-the-second-verse
    outcome: reputation/mark-2
    title: The Author
    opening: >
      The lamplighter's daughter had a poem in the newspaper, and {town} was so proud of her that Elias felt somebody
      should check it.
    happens: >
      It took him six evenings to find the second verse in an old annual. He published the two side by side. She had
      been read to from that annual in her cradle, it turned out, by the mother whom the poem was about, and had
      honestly thought that the words came from her own heart.
    closing: >
      The girl burned her notebooks, and for weeks the lamp outside Elias's door was left unlit, with the full approval
      of the street.
    memory: Elias exposed a girl's poem about her mother as partly borrowed, and she gave up writing.
    leaves: the hounding of the lamplighter's daughter
    changes:
      leaves: +quarrel

  - id: rep-the-conjuror
    outcome: reputation/mark-1
    title: The Left Sleeve
    weight: 0.5
    opening: >
      A conjuror was performing for the children's hospital, and asked for a gentleman from the audience. He got Elias.
    happens: >
      Elias had been told to watch closely, and he did. He said where the card was. He said where the egg was. He
      thought that he was doing rather well, and took the hush for admiration, until he drew the dove out of the old
      man's coat himself and saw how carefully the lining had been patched.
    closing: >
      The conjuror packed up without finishing, and Elias walked back to his seat past row after row of turned
      shoulders.
    memory: >
      Elias exposed an old conjuror's tricks at a charity show.
    leaves: "the shaming of the conjuror"
    changes:
      leaves: +rumour

  - id: rep-the-last-seat
    outcome: reputation/mark-1
    title: The Last Chair
    weight: 0.5
    unless: plot-concert-seat ?gone ?resolved
    opening: >
      Elias had got the last chair at a crowded concert when a very old woman on two sticks came and stood beside it.
    happens: >
      He had arrived early on purpose, and he felt that there was a principle in it. He studied the programme. After ten
      minutes he would have given anything to get up, but that would have been to admit the ten minutes. In the interval
      the conductor came down and led her to the platform, for she had founded the orchestra.
    closing: >
      She thanked the town for its many kindnesses, and the whole hall turned round and looked at Elias.
    memory: >
      Elias kept his seat at a concert while a lame old woman stood.
    leaves: "the affair of the concert chair"
    changes:
      leaves: +plot-concert-seat +rumour

  - id: rep-the-hat-passed
    outcome: reputation/mark-1
    title: Change
    weight: 0.5
    unless: plot-took-change ?gone ?resolved
    opening: >
      A hat went round the market for a pedlar whose barrow had overturned, and Elias put in a coin and took out his
      change.
    happens: >
      He had worked it out fairly. But the coins were small and the hat was deep, and he had to rummage, and the people
      who turned round at that moment saw only the second half of the transaction. He offered to go through the
      arithmetic. It was the offer that they could not forgive.
    closing: >
      By evening it was all over {town} that Elias had been caught with his hand in the hat.
    memory: >
      Elias took change out of a collection for a pedlar, and was thought to be robbing it.
    leaves: "the scandal of the pedlar's hat"
    changes:
      leaves: +plot-took-change +rumour

  - id: rep-the-ending-told
    outcome: reputation/mark-1
    title: The Last Chapter
    weight: 0.5
    opening: >
      Half of {town} was following a story in the newspaper, and a crowd was waiting outside the shop for the last
      instalment when Elias wished to get by.
    happens: >
      He said that they might as well go home, as it was obviously the nephew, and the lame sister would die. He had
      glanced at one number and it stood to reason. Some of those people had been living on that story for eleven
      months. The bundle came, and they opened their copies without hope, and it was the nephew.
    closing: >
      A woman folded her paper and told Elias that he was a wicked man, and the queue said, "Hear, hear."
    memory: >
      Elias gave away the ending of a serial that half the town was reading.
    leaves: "the spoiling of the serial"
    changes:
      leaves: +rumour
