# Bad years at home, from a stumble to the day when everyone goes.
situations:
  - id: the-stair-not-mended
    outcome: family/mark-1
    title: A Matter of Remembering
    weight: 2
    slots:
      who: adult home
    props:
      stair: the loose third stair
    opening: >
      Elias resolved to be more use at home, and asked his {who.tie} {who} to name one thing. {who} said that the third
      stair was loose.
    happens: >
      Elias had been hoping for something larger. He examined the stair and reported that it was perfectly safe if
      stepped over, and that a carpenter would only encourage carelessness. Then he put up a notice. "I did ask for just
      one thing," said {who}, and Elias said that it had been looked into.
    closing: >
      When Elias next asked whether there was anything he could do, {who} said no, thank you, and stepped over {stair}.
    memory: >
      {who} asked Elias to mend one loose stair, and he put up a notice instead.
    leaves: the business of the loose stair
    changes:
      stair: "+blows-stair of:who"
      leaves: +neglect

  - id: the-loan-in-writing
    outcome: family/mark-1
    title: Between Ourselves
    weight: 2
    slots:
      who: "adult -spouse"
    props:
      note: "{who.s} note of hand"
    when: -business-ruined
    opening: >
      It took his {who.tie} {who} a whole evening to ask for a small loan, and Elias said yes at once.
    happens: >
      He was so happy to be asked that he wanted to do it properly. He drew up the note there and then, with a modest
      rate of interest and a clause in case of death, and called in a man from the street to witness it. The man read it
      through, and looked at the borrower's shoes.
    closing: >
      Elias locked {note} in his desk and saw the witness out. When he came back, {who.again} stood up, as one does for
      a creditor.
    memory: >
      Elias lent {who} money, and made {who.them} sign for it before a stranger.
    leaves: the business of the loan
    changes:
      note: "+blows-loan of:who"
      leaves: +money

  - id: the-improved-picnic
    outcome: family/mark-1
    title: "Enjoyment, 2.15"
    slots:
      who: adult -infirm
    opening: >
      Elias took his {who.tie} {who} on a picnic, and issued the timetable the night before.
    happens: >
      They were at the view by noon and had finished with it by ten past. At the stream {who} took off both shoes, lay
      back and said that this was perfect, that one could stay here for ever. Elias let nearly a minute go by. Then he
      mentioned that they were due at the ruins.
    closing: >
      They got home twenty minutes early. When he proposed another outing, {who} said that {who.they} expected to have a
      headache.
    memory: >
      Elias ran a picnic with {who} to a timetable, and spoiled it.
    leaves: the timetabled picnic
    changes:
      leaves: +quarrel

  - id: the-present-returned
    outcome: family/mark-1
    title: The Change
    slots:
      who: adult
    opening: >
      His {who.tie} {who} saved for months to give Elias a fine pair of gloves, and Elias was so touched that he went to
      find out what they had cost.
    happens: >
      It was a scandal. He made the shop take them back, got a pair nearly as warm for a third of the price, and hurried
      back with the change. He put it into {who.s} hand and folded the fingers over it. Elias had seldom felt so
      tender towards anyone.
    closing: >
      {who} said that it was very sensible. In future, {who.they} said, it had better be the exact money, in an
      envelope.
    memory: >
      Elias exchanged {who.s} present for a cheaper one and handed back the change.
    leaves: "the exchanging of {who.s} present"
    changes:
      who: +gives-money
      leaves: +money

  - id: the-empty-seat
    outcome: family/mark-1
    title: Row C
    slots:
      who: "-baby -faint-voiced -little"
    when: -business-ruined
    unless: plot-seat ?gone ?resolved
    opening: >
      His {who.tie} {who} had four lines in a play at the town hall, and Elias promised to be in the third row.
    happens: >
      Elias came early. In the lobby he met a man who was thinking of selling something, and they stepped outside for a
      moment. He got back for the clapping, and clapped hard. Afterwards he said that {who} had spoken up beautifully
      and that he had heard every word.
    closing: >
      "I forgot them," said {who}. "I was looking at your seat." They walked home on opposite pavements.
    memory: >
      Elias missed {who.s} four lines in a play, and pretended to have heard them.
    leaves: the empty seat at the play
    changes:
      leaves: +neglect +plot-seat

  - id: the-comfort-offered
    outcome: family/mark-1
    title: Under Three Heads
    slots:
      who: adult home
    opening: >
      Elias came upon his {who.tie} {who} crying on the back step, and for once he did not go round by the front.
    happens: >
      He sat down. He asked what the matter was, and listened closely, and was able to show that it came under three
      heads, of which two were {who.s} own fault and the third would not matter in fifty years. The crying stopped
      altogether. Elias went in, thinking that there was not so much to this kind of thing as people made out.
    closing: >
      {who} took to crying in the coal shed, which had a bolt.
    memory: >
      Elias tried to comfort {who} by explaining whose fault it was.
    leaves: the talk on the back step
    changes:
      leaves: +neglect

  - id: the-keepsake-improved
    outcome: family/mark-1
    title: Good as New
    slots:
      who: adult
      keepsake: "keepsake of:who met"
    opening: >
      As a surprise for {who}, Elias sent {keepsake} away to be thoroughly restored.
    happens: >
      It came back spotless. They had got out every stain and scratch, and it smelt of a shop. {who} turned it over and
      over, hunting for something. "There used to be a mark just here," {who.they} said. Elias said yes, and it had been
      the very devil to remove.
    closing: >
      {who} thanked him, put {keepsake} on a high shelf, and for the rest of the evening did not look at it, or very
      much at him.
    memory: >
      Elias had {keepsake} restored, and wiped out what {who} had loved in it.
    leaves: "the restoring of {keepsake}"
    changes:
      leaves: +quarrel
    notes:
      keepsake: "has been restored, and looks brand new"

  - id: the-drawing-corrected
    outcome: family/mark-1
    title: Five Fingers
    slots:
      who: little -baby home
    opening: >
      {who} brought Elias a drawing of him, with enormous arms, and he cleared his desk to give it proper attention.
    happens: >
      Elias said that it was promising. He showed how the arms should reach only to the thigh, and rubbed them out, and
      put in the right ones lightly for {who} to go over. He asked why they had been so long. {who.again} said that they
      had been for going round people.
    closing: >
      Elias pinned up the corrected drawing. {who} did a great many more that year, and showed them to the man who
      brought the milk.
    memory: >
      Elias corrected the arms in {who.s} drawing of him.
    leaves: the correcting of the drawing
    changes:
      leaves: +neglect

  - id: the-joke-assisted
    outcome: family/mark-1
    title: It Was a Goat
    slots:
      who: -little
    opening: >
      His {who.tie} {who} began telling a funny story at tea, and Elias, who knew it, resolved to be a help.
    happens: >
      He put the day of the week right. He pointed out that the man could not have seen the bishop from there. When
      {who} had been brought safely to within a line of the end, and was pausing for effect, Elias feared a lapse of
      memory and said, "It was a goat."
    closing: >
      "Yes," said {who}. "It was a goat." Elias asked for another, and was passed the bread and butter.
    memory: >
      Elias helped {who} with a funny story until there was nothing left of it.
    leaves: the spoiling of the goat story
    changes:
      leaves: +quarrel

  - id: the-last-piece-put-in
    outcome: family/mark-1
    title: A Thousand Pieces
    slots:
      who: -little
    opening: >
      His {who.tie} {who} had spent three weeks on a jigsaw of a harbour, and was saving the lighthouse for Sunday.
    happens: >
      On Saturday Elias was left alone with it for a quarter of an hour. He did not like to see work hanging over
      anyone. He did the lighthouse, checked the whole against the lid, and then, since it was finished with and the
      table might be wanted, broke it up and put it back in the box.
    closing: >
      "It came out quite correctly," he said. {who} asked what it had looked like, and Elias handed over the lid.
    memory: >
      Elias finished {who.s} jigsaw and put it away before {who.they} had seen it.
    leaves: the business of the jigsaw
    changes:
      leaves: +quarrel

  - id: the-scarf-marked
    outcome: family/mark-1
    title: Eleven Places
    slots:
      who: -little -stiff-handed
    opening: >
      His {who.tie} {who} knitted Elias a scarf, and asked him to say honestly whether he liked it.
    happens: >
      He liked it so much that he could not speak, and asked for time. That night he went over it under the lamp, stitch
      by stitch, as he would not have troubled to do for a bought one. Wherever a stitch had been dropped he tied a bit
      of white cotton. He gave it back in the morning with eleven bits on it.
    closing: >
      {who} said that it could easily be put right, and took hold of the loose end, and pulled until it was a ball of
      wool.
    memory: >
      {who} knitted Elias a scarf, and he marked the mistakes in it.
    leaves: the fault-finding over the scarf
    changes:
      leaves: +quarrel

  - id: the-hider-not-sought
    outcome: family/mark-1
    title: Coming, Ready or Not
    slots:
      who: little -baby
    opening: >
      Elias agreed to play hide-and-seek with {who}, and shut his eyes to count a hundred.
    happens: >
      It was restful, and the figures were good company. Somewhere in the sixties they put him in mind of a bill that he
      had been meaning to query, and he went to look for that instead. He found it almost at once. He was thinking how
      peaceful the afternoon had been when the boot cupboard sneezed.
    closing: >
      Elias said that {who} had won. {who.again} came out, very stiff in the legs, and did not want another turn.
    memory: >
      Elias played hide-and-seek with {who}, and forgot to seek.
    leaves: the forgotten game of hide-and-seek
    changes:
      leaves: +neglect

  - id: the-wrong-perambulator
    outcome: family/mark-1
    title: Much the Same Size
    slots:
      who: baby
    opening: >
      Elias took {who} out for an airing, and left the perambulator outside the post office with some others.
    happens: >
      He was pleased, on the way back, to see how the air had done the child good. It had more colour, and more hair. He
      was remarking on this to a policeman when a woman came round the corner at a run, pushing {who}, and Elias raised
      his hat to them both and stood aside.
    closing: >
      The exchange was made on the pavement. Elias held out a finger to {who}, who howled and clung to the policeman.
    memory: >
      Elias wheeled away the wrong baby, and did not know {who} when they met.
    leaves: the muddle over the perambulators
    changes:
      leaves: +neglect

  - id: the-umbrella-shared
    outcome: family/mark-2
    title: Room for Two
    slots:
      who: -little
    opening: >
      Caught in a downpour, Elias offered his {who.tie} {who} half of his umbrella, and began to explain the water
      rates.
    happens: >
      He had seldom been so well listened to. He went on for a mile, holding the umbrella where he could be sure of it,
      and all that ran off the edge ran down {who.s} neck. Twice there was a pull at his sleeve, and he said that he was
      coming to that. At the end he observed that it had hardly been worth calling rain.
    closing: >
      "Look at me," said {who}, standing in a puddle of {who.their} own. Elias looked, and asked how anyone could be so
      careless.
    memory: >
      Elias let {who} get soaked beside him under one umbrella, and then found fault.
    leaves: the walk in the downpour
    changes:
      leaves: +neglect

  - id: the-secret-as-an-instance
    outcome: family/mark-2
    title: To Take a Case
    slots:
      who: -little
    opening: >
      His {who.tie} {who} confessed to Elias, in strict confidence, to being afraid of the dark.
    happens: >
      Elias was proud to have been told. It kept rising in him, like good news, and on Saturday, in a full shop, when
      somebody said that he did not look like a man whom people confided in, he was able to give an instance. He gave
      the name too, so that it could be checked.
    closing: >
      On Monday a stranger handed {who} a candle end, with a grin. {who.again} brought it to Elias, set it down in front
      of him, and walked out of the room.
    memory: >
      Elias gave away {who.s} secret to prove that he was trusted with secrets.
    leaves: the betrayal of {who.s} secret
    changes:
      leaves: +quarrel

  - id: the-cake-declined
    outcome: family/mark-2
    title: A Clerical Error
    slots:
      who: -little
    opening: >
      His {who.tie} {who} baked Elias a birthday cake in secret, and carried it in alight.
    happens: >
      His throat closed. To gain time he counted the candles, and there was one too many. He said so. He said that he
      could not very well blow them out as they stood, since that would be agreeing to the figure, and he was still
      explaining this when they burned down into the icing.
    closing: >
      {who} carried the cake out again. Elias sat on with his fork, and heard the lid of the dustbin.
    memory: >
      Elias disputed the candles on the cake that {who} had baked him, until it was spoiled.
    leaves: the dispute over the birthday cake
    changes:
      leaves: +quarrel

  - id: the-opened-letters
    outcome: family/mark-2
    title: Taking an Interest
    slots:
      who: adult home
    opening: >
      Told that he took no interest in his {who.tie}, Elias began reading {who.s} letters.
    happens: >
      It answered wonderfully. Elias knew what to ask about and which subjects to avoid, and for two months {who} went
      round telling people that Elias was a changed man. Then one day Elias inquired kindly after a lump. {who.again}
      had told one person about that, in writing, and had not yet posted it.
    closing: >
      The lump proved to be nothing. {who} bought a box with a lock, and to Elias's next "How are you?" said, "Look it
      up."
    memory: >
      Elias read {who.s} letters in order to seem attentive, and was found out.
    leaves: "the reading of {who.s} letters"
    changes:
      leaves: +quarrel

  - id: the-feast-day-audit
    outcome: family/mark-2
    title: While We Are All Here
    slots:
      who: adult -clerk -staff
      other: person kin|friend met
    when: -few-left
    opening: >
      His {who.tie} {who} cooked for three days to get everyone round Elias's table at midwinter, and Elias rose to say
      a few words.
    happens: >
      Elias had meant to say that they were dear to him. To lead up to it, he went round the table mentioning what he
      had had to overlook in each. He had notes. It took longer than he had allowed, and people began to go for their
      coats, so that he reached the part about their being dear with only the goose in front of him.
    closing: >
      {who} came back in, but it was for the dish. Nothing was said about next winter.
    memory: >
      Elias's speech of affection at {who.s} midwinter dinner drove every guest from the table.
    leaves: the midwinter speech
    changes:
      leaves: +quarrel

  - id: the-post-declined
    outcome: family/mark-2
    title: On Your Behalf
    slots:
      who: adult -old -spouse -servant -ward -offspring home|clerk
    unless: plot-offer ?gone ?resolved
    opening: >
      His {who.tie} {who} was offered a fine position a long way off, and the letter came into Elias's hands first.
    happens: >
      Elias declined it, with thanks. The climate was bad, and he would have missed {who}; he gave the first reason. For
      weeks he watched {who} listen for the post and slowly conclude that {who.they} had not been good enough, and Elias
      was especially nice. Then the people wrote again, to say how sorry they had been.
    closing: >
      The position was filled by then, so {who} stayed. Elias saw {who.them} every day, just as he had wished, and for a
      month was not spoken to.
    memory: >
      Elias secretly turned down a position offered to {who}, who found out too late.
    leaves: the business of the intercepted offer
    changes:
      leaves: +quarrel +plot-offer

  - id: the-missing-purse
    outcome: family/mark-2
    title: Pockets
    slots:
      who: adult ago:2-
    when: -business-ruined
    opening: >
      Some money went from Elias's desk, and he said that in fairness anybody who had been near it must turn out their
      pockets, even his {who.tie} {who}.
    happens: >
      {who} laughed, and then saw that Elias meant it. Out came a handkerchief, a key, and a newspaper cutting about
      Elias, folded until it was soft as cloth. Elias unfolded it to see whether there was anything inside. That evening
      he found the money in his other ledger, and announced that the matter was closed.
    closing: >
      Next day, on the way out to the post, {who} stopped in front of Elias and silently pulled both pockets inside out.
    memory: >
      Elias searched {who.s} pockets for money that he had mislaid himself.
    leaves: "the searching of {who.s} pockets"
    changes:
      leaves: +money

  - id: the-fines-box
    outcome: family/mark-2
    title: The Schedule of Fines
    slots:
      who: adult home -ward ago:3- -faint-voiced
    opening: >
      To put an end to quarrelling at home, Elias brought in a schedule of small fines: so much for a slammed door, so
      much for a tone of voice.
    happens: >
      There was a month of peace. Then his {who.tie} {who} came to breakfast with a bag of small change, emptied it into
      the box, and asked how much that would buy. Elias, who could not help it, said about twenty minutes. {who.again}
      had evidently been preparing for years, and did not repeat anything.
    closing: >
      With a minute still in hand {who} stopped, and said that the rest could wait. Elias carried the box upstairs, and
      could not get his collar undone.
    memory: >
      {who} paid Elias's household fines in advance, and told him what {who.they} thought of him.
    leaves: the schedule of fines
    changes:
      leaves: +quarrel

  - id: the-will-read-early
    outcome: family/mark-2
    title: Subject to Revision
    slots:
      who: kin|friend adult -elder
    when: -business-ruined
    opening: >
      Wishing his {who.tie} {who} to feel valued, Elias read {who.them} his will.
    happens: >
      {who} was moved. It went so well that Elias took to mentioning the figure whenever it changed: up a little after a
      pleasant Sunday, down after a remark. He thought of it as keeping in touch. One day {who} brought him soup for a
      cold, and Elias said warmly that this would not be forgotten, and reached for the pen.
    closing: >
      {who} took the soup back off the tray and poured it out of the window. "There," {who.they} said. "Now you needn't
      put me down for anything."
    memory: >
      Elias kept adjusting {who.s} share of his will, until {who} poured a bowl of soup out of the window sooner than be
      paid for it.
    leaves: the quarrel over the will
    changes:
      leaves: +money

  - id: the-laughter-stops
    outcome: family/mark-2
    title: Do Go On
    slots:
      who: adult -faint-voiced home
    opening: >
      Coming home with a box of cakes, Elias heard his {who.tie} {who} and several others helpless with laughter
      in his kitchen.
    happens: >
      He had not known that the house could make such a noise. He stood smiling in the passage, then opened the door,
      and it was like putting a lid on a pan. He said, "Do go on." He sat down and waited. At last he asked who had
      authorised the second lamp, and whether these people had no homes.
    closing: >
      {who} showed them all out, and stopped asking people there. The cakes stayed in the passage until they were hard.
    memory: >
      Elias broke up {who.s} happy party because it fell silent when he came in.
    leaves: "the turning out of {who.s} friends"
    changes:
      leaves: +quarrel

  - id: the-board-overturned
    outcome: family/mark-2
    title: The Score
    slots:
      who: adult
      board: "blows-draughts of:who ago:1-"
      custom: "blows-thursdays of:who"
    opening: >
      After all their Thursdays over {board}, {who} at last beat Elias fairly, and crowed.
    happens: >
      Elias had told {who} many things across that board, and been told many. He now picked out the worst that he had
      been told, and asked pleasantly whether {who.again} had felt as clever on that occasion. It had been understood
      that nothing said over the draughts was ever heard. {who.again} went slowly red, right up into the hair.
    closing: >
      They still played on Thursdays, since neither would be the one to stop. {who} said "Your move", and nothing else.
    memory: >
      Beaten at draughts, Elias used one of {who.s} confidences against {who.them}.
    leaves: the broken confidence
    changes:
      leaves: +quarrel

  - id: the-meeting-of-creditors
    outcome: family/ruin
    title: A Meeting of Creditors
    slots:
      who: adult ago:3-
      other: person kin|friend met
    when: -few-left
    opening: >
      His {who.tie} {who} came to Elias on behalf of those who were still fond of him, to say that they would try
      once more if he would say that he needed them.
    happens: >
      They had held a meeting. Elias need not be sorry, or different; it was only
      the three words, and he could say them looking out of the window. Elias asked who had been present, and whether
      there were minutes. He asked what was meant by need. He observed that a man needed air, water and about a pound of
      food a day. {who} had promised the others to wait until the clock struck, and waited a quarter of an hour beyond
      it.
    closing: >
      By the week's end {who} had left him, and so had all the others. Elias said the
      three words on the Sunday, quite easily, while winding the clock. 
    memory: >
      Asked by {who} only to say that he needed them, Elias quibbled, and lost all his family and friends.
    changes:
      who: +estranged -home

  - id: the-changed-locks
    outcome: family/ruin
    title: They Have Only to Knock
    slots:
      who: kin adult home
      other: person kin|friend met adult
    opening: >
      After one quarrel too many Elias had the locks changed while the house was empty, and sat down in the hall to be
      apologised to.
    happens: >
      He intended it to last about an hour. He had ordered a supper for afterwards, with all {who.s} favourite
      things. At dusk he heard the step on the path, and the key going in, and being tried the other way up. He stood
      with his hand an inch from the bolt; one knock would have done, or even a cough. Then there came a long, light
      sigh, like someone putting down shopping.
    closing: >
      {who} pushed the old key through the letter box and went away. {other} came to reason with him, and was told to
      apologise too, and before the month was out Elias had no family or friends left to knock. He hung the key on its
      hook.
    memory: >
      Elias changed the locks to force an apology, and lost {who} and the rest of his family and friends.

  - id: the-final-settlement
    outcome: family/ruin
    title: In Full and Final Settlement
    slots:
      who: adult
      other: person kin|friend met adult
    when: -business-ruined
    opening: >
      Elias could not rest for wondering whether people put up with him for what they might get. So he offered those
      nearest to him a sum down, on condition of never seeing him again.
    happens: >
      They would refuse, of course, and then he would know. He lay awake imagining how {other} would tear the thing
      across. The forms went out on a Monday, and on Friday {who} brought them back by hand, signed, and Elias asked,
      when he could speak, whether it was to be cash. "Nobody wants the money," said {who}. "We just thought, if you
      could write that, you must want it very much."
    closing: >
      Elias had only to explain. He blotted the signatures one by one, and from that Friday he was rid of
      family and friends.
    memory: >
      As a test, Elias offered his family and friends money to leave him; they left, and refused the money.
    changes:
      who: +estranged -home

  - id: the-choice-of-sides
    outcome: family/ruin
    title: Him or Me
    slots:
      who: adult kin|friend
      outcast: person close adult estranged -disowned -old -spouse
    when: -few-left
    opening: >
      Elias found out that {who} had been visiting {outcast}, with whom he had fallen out, and he let it be known that
      his relations and old friends must choose.
    happens: >
      He named a Sunday. Those who were for him would dine at his house at one; those who preferred {outcast} might go
      there. He thought it would clear the air, and ordered a large joint. {who} came to him the night before and begged
      him to call it off, and Elias took this for a sign that the other side was weakening. At two he put the soup to
      keep warm. At four he went out, and walked past the other house, and heard the knives and forks.
    closing: >
      {who} noticed him from the window, and after a moment drew the curtain. Everyone whom he had invited was behind
      it, and none of them came back to him.
    memory: >
      Elias made his family and friends choose between him and {outcast}, and they all chose {outcast}.
    changes:
      who: +estranged -home

  - id: the-false-deathbed
    outcome: family/ruin
    title: Sinking Fast
    slots:
      who: "adult -home -infirm -spouse -clerk"
    unless: spouse
    opening: >
      Feeling that he was not made enough of, Elias went to bed in perfect health and sent word to {who} that he was
      sinking.
    happens: >
      It was the best night of his life. {who} came running without a coat, and held his hand, and said things that he
      had never dreamed were there. Elias lay with his eyes shut and tears running into his ears. Towards dawn {who}
      whispered that the funeral would be the finest in {town}, oak and brass, whatever it cost. "Elm," said Elias, in
      his ordinary voice.
    closing: >
      {who} let go of his hand and laid it on the sheet. The story went round, and whatever family and friends he had
      left were finished with him: they had had his deathbed, and saw no need to wait for another.
    memory: >
      Elias shammed dying to hear that he was loved, and was left without {who} or any family or friends.
    changes:
      who: +estranged -home

  - id: the-week-unnoticed
    outcome: family/ruin
    title: A Clear Run
    slots:
      who: kin adult home
    opening: >
      Elias shut himself in the study to draw up a scheme for the happiness of those dear to him, and gave orders that
      he was not to be disturbed.
    happens: >
      It took eight days, and he slept on the sofa. On the second day, {who} knocked and said that they must talk, that
      it could not wait; Elias called out that it was all in hand. Whoever else tried the door was told to go away. On
      the fourth day there was some bumping on the stairs. On the fifth, {who} stood a long time outside and said
      something in a low voice, and Elias said, "Yes, yes." After that he got on much faster. It ran to sixty pages, and
      provided for an outing every month.
    closing: >
      He came out to read it aloud. {who} was gone, bag and baggage, and he had no family or friends left who would hear
      a page of it.
    memory: >
      While Elias was shut away drafting a scheme for their happiness, {who} and all the rest left him.

  - id: the-last-go-between
    outcome: family/ruin
    title: The Interpreter
    slots:
      who: adult ago:3-
      other: person kin|friend met adult
    when: -few-left
    opening: >
      {who} had been going round after Elias, telling anyone who still cared what Elias had really meant. One day
      Elias heard about it.
    happens: >
      He had been sending his love, it appeared. He had been sorry on fifteen occasions, and had once wept. He said that
      he would not be misrepresented, and {who} said that it was all that was holding the thing together. So Elias wrote
      a circular. It listed each kind message by date, stated that he had not sent it, and gave what he had actually
      said. It was accurate throughout, and he had a queer feeling, sealing the envelopes, that {who.s} versions had
      been nearer.
    closing: >
      There were no replies. "Now they know you," said {who}, and took {who.their} umbrella from the stand, and left
      him. The circular did the rest, beginning with {other}, and Elias had run out of family and friends.
    memory: >
      Elias disowned every kind message that {who} had invented for him, and lost all his family and friends.
    changes:
      who: +estranged -home

  - id: the-promise-in-the-small-print
    outcome: family/mark-2
    title: Weather Permitting
    slots:
      who: child -little
    opening: >
      All year {who} was good, because Elias had promised a day at the circus for it, and had kept the score on the
      kitchen wall.
    happens: >
      On the last evening the child, wild with joy, knocked over the salt. Elias had not wanted it to happen. But he had
      said a whole year, and he believed that children needed above all to know that a person's word could be relied on.
      They could hear the band from the house.
    closing: >
      {who} did not cry, but went and rubbed the score off the wall, and gave up being good for him.
    memory: >
      Elias cancelled {who.s} circus, earned by a year's goodness, over some spilt salt.
    leaves: the business of the circus
    changes:
      leaves: +quarrel

  - id: the-callers-turned-away
    outcome: family/mark-2
    when: -reputation-ruined -few-left
    title: Soup
    subjects: illness
    slots:
      who: close -hurt home -little
      other: person kin|friend met
    opening: >
      When {who} was feverish for a week, people came round to help, and Elias met them at the door.
    happens: >
      He was so frightened that he could not have borne a kind word. He told one that she was a carrier of gossip and
      worse, and another that he knew a free meal when he saw one being angled for. He left their soups on the step in a
      row. Then he went back and sat by the bed, listening for someone to knock a second time.
    closing: >
      The patient was up in ten days, none the worse. The dishes were collected after dark, and when {who} found out why
      the callers had stopped, Elias was not soon forgiven.
    memory: >
      Elias insulted everyone who came to help when {who} had a fever.
    leaves: the business of the soups
    changes:
      leaves: +quarrel

  - id: the-word-of-a-stranger
    outcome: family/ruin
    title: Pending Inquiries
    slots:
      who: kin|friend adult
    opening: >
      An unsigned note, left where {sign} had been sitting, told Elias that somebody was only pretending to be fond of
      him.
    happens: >
      It did not say who. Elias watched {who}, and set little traps, and found that there is no smile that cannot be
      accounted for. In the end he gave notice that all ties of affection were suspended until the guilty party came
      forward.
    closing: >
      Nobody came forward. So the notice stood, against {who} and the whole world, and he was left without family or
      friends. Some months later Elias took out the note, and saw how like his own the writing was.
    memory: >
      On the word of an unsigned note, Elias sent away {who} and all his family and friends.

  - id: the-acquaintance
    outcome: family/mark-2
    title: Somebody I Know
    slots:
      who: -little
    opening: >
      Elias was out with his {who.tie} {who}, and enjoying it, when they met a man who admired him for being hard.
    happens: >
      The man looked at {who}, and at the paper of hot chestnuts that they were sharing, and waited to be introduced.
      Elias had the proper words ready, and they seemed to him suddenly like undressing. "Oh, this is nobody," he said.
      "We happened to be going the same way."
    closing: >
      {who} said that here was the turning, as it happened, and went down it. Elias had to finish the chestnuts.
    memory: >
      Elias told a stranger that {who} was nobody.
    leaves: the business of the chestnuts
    changes:
      leaves: +quarrel

  - id: the-loyalty-test
    outcome: family/mark-2
    title: Under the Clock
    slots:
      who: "adult -infirm"
    opening: >
      Wishing to know how much his {who.tie} {who} cared for him, Elias made an appointment under the market clock, and
      watched from a tea shop.
    happens: >
      Elias had thought that twenty minutes would be a good result. At forty he ordered a bun. At an hour and a half it
      was raining, and {who} had begun stopping people to ask if there had been an accident, and Elias was so happy that
      he could not move. Then somebody wiped the tea shop window.
    closing: >
      {who} came across, dripping, and read the time off Elias's own notebook. "Make a fair copy," {who.they} said. "You
      won't get that figure again."
    memory: >
      Elias left {who} waiting in the rain, to measure how long {who.they} would.
    leaves: the test under the market clock
    changes:
      leaves: +quarrel

  - id: the-apology-accepted
    outcome: family/mark-2
    title: Without Prejudice
    slots:
      who: adult
    opening: >
      After a tiff that had been entirely Elias's fault, his {who.tie} {who} came to him and apologised, to save time.
    happens: >
      Elias knew what it was worth, and meant to say so. But he had never liked to see a thing done by halves, and he
      asked which parts exactly {who} was sorry for. {who.again} thought of some. Elias suggested another. By the time
      it was complete he had begun to believe it, and to feel that he had been badly treated.
    closing: >
      Elias said that he would try to forgive it. {who} looked at him for a long moment, and said that Elias need not
      strain himself.
    memory: >
      {who} apologised for a quarrel of Elias's making, and he asked for more.
    leaves: the business of the apology
    changes:
      leaves: +quarrel
