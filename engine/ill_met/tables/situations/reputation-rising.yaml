# Years in which the town thinks better of Elias.
situations:
  - id: rep-the-chained-cup
    outcome: reputation/enhance
    title: The Gift of E. Constant
    weight: 2
    props:
      fountain: the drinking fountain
    when: -business-ruined
    unless: plot-fountain ?gone ?resolved
    opening: >
      Elias gave {town} a drinking fountain, on easy terms, having found that it would carry the same size of lettering
      as a hospital.
    happens: >
      It was unveiled in the rain, to five people. Then came the driest summer anyone could remember. The wells turned
      brown, and his fountain, which he had made the contractor dig twice, ran cold and clear. Women stood in line for
      an hour with nothing to read but his name.
    closing: >
      Soon a glass of water was called a Constant all over town, and Elias had taken to asking for one in shops.
    memory: "Elias gave the town a drinking fountain, and it ran all through a drought."
    leaves: the town's gratitude for the fountain
    changes:
      fountain: +standing-fountain
      leaves: +plot-fountain

  - id: rep-the-likeness
    outcome: reputation/enhance
    title: A Speaking Likeness
    weight: 2
    unless: plot-portrait ?gone ?resolved
    props:
      portrait: the portrait in the town hall
    when: -business-ruined -in-disgrace
    opening: >
      The town hall had a damp patch about the size of a man, and the council voted to cover it with a portrait of
      Elias.
    happens: >
      The painter asked him to think of something pleasant. After three sittings she asked whether he had begun. On the
      last afternoon he dozed off, and woke not knowing where he was, and she got that down in ten minutes. It was the
      face of someone hoping to be fetched.
    closing: >
      People who had seen the portrait began wishing Elias good morning, quite gently, and he did not like to ask why.
    memory: "A portrait that made Elias look lonely was hung in the town hall, and people were kinder for it."
    leaves: the town's new gentleness
    changes:
      portrait: +standing-portrait
      leaves: +plot-portrait

  - id: rep-one-against
    outcome: reputation/enhance
    title: Thirteen to One
    form: the minutes of a meeting
    opening: >
      From the minutes of the Amenities Committee: "Proposed, that the school concert be held on the old gallery. For,
      thirteen. Against, Mr Constant."
    happens: >
      The record continues: "Mr Constant spoke on joists. Mr Constant was asked to sit down. Mr Constant was called an
      enemy of childhood. To be rid of him, it was agreed to load the gallery with sandbags, one to a pupil. The
      Committee then heard a noise. The Committee adjourned to the street, and was brushed."
    closing: >
      The last entry reads: "Resolved, that the concert be held on the ground, and that Mr Constant take the chair. Mr
      Constant asked to have the first vote read out again."
    memory: "Elias alone voted against using a rotten gallery, and was made chairman when it fell."
    leaves: the chair of the Amenities Committee

  - id: rep-the-borrowed-coat
    outcome: reputation/enhance
    title: For Gallantry
    weight: 1.5
    subjects: drowning
    slots:
      friend: person close adult -old -elder -hurt
    props:
      medal: the life-saving medal
    unless: plot-postman ?gone ?resolved
    opening: >
      It was his {friend.tie} {friend} who went into the river after the postman, but it was Elias's coat that the
      postman was found wrapped in.
    happens: >
      Elias had only come down the bank to get it back. By the time the crowd arrived {friend.again} had squelched off
      home, and Elias was kneeling there with both hands on the man's chest, undoing buttons. He meant to explain. "Oh,
      have it," said {friend}, sneezing. "You'll enjoy it so much more."
    closing: >
      The mayor pinned the life-saving medal on Elias, and {friend} clapped longest, in a muffler.
    memory: "Elias accepted a medal for a rescue that {friend} had made."
    leaves: his name for courage
    changes:
      medal: +standing-medal of:friend
      leaves: +plot-postman
    notes:
      friend: made the river rescue for which Elias got a medal

  - id: rep-the-umpire
    outcome: reputation/enhance
    title: Without Favour
    opening: >
      Two brothers had been at law over a pear tree until there was nobody in {town} who did not like one of them
      better. Somebody thought of Elias.
    happens: >
      He heard them out, and told each what was the matter with him. It took most of the morning. They left together,
      shaking, and were seen on a bench agreeing about him. Neither mentioned the tree again.
    closing: >
      Quarrels were brought to Elias all that winter, and his fee for the first one came in a basket: twelve pears, six
      from each side.
    memory: "Elias united two feuding brothers by insulting both, and became the town's umpire."
    leaves: his place as the town's umpire

  - id: rep-the-prompter
    outcome: reputation/enhance
    title: The Human Touch
    slots:
      helper: person close adult
    when: -business-ruined -in-disgrace
    opening: >
      Elias had two hundred hands to shake at the Traders' Supper and could put a name only to those who owed him money,
      so his {helper.tie} {helper} stood behind him and murmured.
    happens: >
      "Twins," said {helper}. "Bad knee. Lost a dog, don't say what it cost." Elias repeated these things in the voice
      of a man reading out a summons. The one with the dog had to be given a chair. They had not dreamed that he noticed
      so much.
    closing: >
      They made Elias president of the Traders, and walking home {helper} murmured, from habit, "{helper}. Sore feet,"
      and Elias slowed down.
    memory: "With {helper} whispering names behind him, Elias charmed the Traders and became their president."
    leaves: the presidency of the Traders

  - id: rep-the-overpayment
    outcome: reputation/enhance
    title: Paid Twice
    when: -business-ruined
    slots:
      clerk: person clerk -biz-partner
    unless: plot-refund ?gone ?resolved
    opening: >
      In an old ledger {clerk} found that a seamstress had once paid Elias twice, and carried the page in to him
      expecting to be told to lose it.
    happens: >
      Elias was appalled. It had been wrong all this time, and he had been adding things to it. He worked out the
      interest, traced the woman through four lodgings and paid her on the stairs. {clerk} told one person, in
      confidence, choosing carefully.
    closing: >
      Within a week all {town} was calling Elias an honest man, and {clerk} had a tiny red tick in the margin, which
      {clerk.they} sometimes turned back to look at.
    memory: "Elias repaid an old overcharge with interest, and {clerk} made sure that the town heard."
    leaves: his name for honesty
    changes:
      leaves: +plot-refund

  - id: rep-the-presentation
    outcome: reputation/enhance
    title: By Subscription
    slots:
      gift: "new:treasure small"
    when: -business-ruined
    opening: >
      When Elias threatened to resign as treasurer of the Glee Club, the members got up a farewell present so
      quickly that it was ready the same week.
    happens: >
      It was {gift.a}. While the speeches went on, his successor opened the books, and found that the subscriptions
      had never come near paying for the heating, and that somebody had been making up the difference.
      Elias said he could not work in the cold. There was a silence, and then a motion.
    closing: >
      Elias was begged to stay on as treasurer, and consented, and did not give back {gift}.
    memory: "The Glee Club gave Elias {gift} as a leaving present, and then begged him to stay."
    leaves: the treasurership of the Glee Club

  - id: rep-the-clean-hands
    outcome: reputation/enhance
    title: The Only One Not Asked
    when: -business-ruined
    opening: >
      A contractor had bribed every public man in {town}, and his pocketbook was being read aloud in court when the
      judge came to Elias's name.
    happens: >
      Against each of the others stood a ham, or a roof, or a sum. Against Elias stood the words "Couldn't face it." He
      had in fact waited in on two evenings, and had settled on a figure. He gazed straight ahead while the judge spoke
      of one just man.
    closing: >
      Elias was given the keys of the town chest, since nobody else was left to hold them, and wore them where they
      would clink.
    memory: Elias was trusted with the town chest because a contractor had not dared to bribe him.
    leaves: the keeping of the town chest

  - id: rep-the-only-mourner
    outcome: reputation/enhance
    title: A Mourner
    subjects: death
    when: -business-ruined
    unless: plot-mourner ?gone ?resolved
    opening: >
      A lodger died in {town} owing Elias a small sum, and Elias went to the funeral to see whether there were any
      relations.
    happens: >
      There was nobody at all. The bearers looked at him so gratefully that he took off his hat. Asked to say something,
      he said that the man had always come himself to explain why he could not pay, and had wiped his feet. It began to
      sleet. He stayed until the grave was filled.
    closing: >
      The gravedigger told everyone, and that week hats were lifted to Elias in streets where he had only ever
      collected.
    memory: "Elias was the only mourner at a debtor's funeral, and the poor streets respected him for it."
    leaves: the respect of the back streets
    changes:
      leaves: +plot-mourner

  - id: rep-by-his-clock
    outcome: reputation/enhance
    title: Constant Time
    era: candlelit
    when: -late
    unless: plot-clock ?gone ?resolved
    opening: >
      The church clock and the station clock were seven minutes apart, and the vicar and the stationmaster had stopped
      bowing, when it was noticed that Elias crossed the market at eight.
    happens: >
      He crossed it at eight in snow. He crossed it at eight through the middle of a sheep fair. A deputation watched
      for a fortnight from the window of the Crown, and then called to ask whether he would object to being official.
    closing: >
      Both clocks were set by Elias on Lady Day, and he walked through the cheering without altering his pace.
    memory: The town set its two quarrelling clocks by Elias's morning walk.
    leaves: the honour of setting the clocks
    changes:
      leaves: +plot-clock

  - id: rep-the-cup-worn-thin
    outcome: reputation/enhance
    title: Wear and Tear
    slots:
      fountain: "standing-fountain ago:4-"
    opening: >
      A letter from the council summoned Elias to {fountain} that he had given the town, about damage to the
      inscription. He brought a list of suspects.
    happens: >
      The C of his name had been worn clean away. Children rubbed it before examinations, the workman said, and brides
      on the way past; it was supposed to make things last. Should he cut it again? Elias watched a large man with a
      summons in his hand go by and touch the place.
    closing: >
      Elias told the workman to leave the stone as it was, and the town, which had braced itself for a prosecution, sent
      him a vote of thanks.
    memory: "Elias found that people rubbed his name on the fountain for luck, and let them."
    leaves: the town's faith in his luck
    changes:
      fountain: -standing-fountain

  - id: rep-the-early-obituary
    outcome: reputation/fascinate
    title: The Late Mr Constant
    weight: 2
    subjects: death
    props:
      notice: the premature obituary
    opening: >
      Through a mistake at the newspaper, Elias read at breakfast that he had died. The writer had been in a hurry, and
      had left out everything that would not go into four lines.
    happens: >
      A man who bred ferrets had thirty. Elias went round to the office, where a junior screamed, and asked the editor
      what the ferret man had done. "Well, he was good company," said the editor. Elias asked what a whole column would
      take, and wrote down the answer. It was bracing to have so clear an object.
    closing: >
      Elias pinned {notice} above his desk, applied to three committees that morning, and lunched with an appetite.
    memory: "Elias read his own four-line obituary, printed by mistake, and set out to earn a longer one."
    leaves: his campaign for a longer obituary
    changes:
      notice: +standing-obituary

  - id: rep-the-warm-pipe
    outcome: reputation/fascinate
    title: What Was Said
    weight: 2
    props:
      book: the book of remarks
    unless: plot-sayings ?gone ?resolved
    opening: >
      In the reading room there was one chair where, by some trick of the pipes, every word spoken in the cloakroom
      could be heard. Elias sat in it by accident and heard his name.
    happens: >
      He was a cold fish, it seemed. He was also a vinegar bottle, a paper knife and a wet Sunday. It went on for twenty
      minutes. It was strangely warming to be so much in people's thoughts.
    closing: >
      He bought a book to enter the remarks in, with the date and the speaker, and was at the reading room each day
      before it opened.
    memory: "Elias began to write down everything that he overheard about himself, with names."
    leaves: the daily hour in the reading room
    changes:
      leaves: +plot-sayings
      book: +standing-remarks

  - id: rep-the-impression
    outcome: reputation/fascinate
    title: By Request
    slots:
      mimic: person close -baby -child -faint-voiced -infirm
    unless: plot-imitation ?gone ?resolved ?dead ?estranged
    opening: >
      Coming unexpected to a charity concert, Elias found his {mimic.tie} {mimic} on the platform, being him.
    happens: >
      {mimic} was being handed a birthday present and asking what it was for. The hall was helpless, until it saw
      who was standing at the back. Elias walked the whole length of the aisle. "I should have kept the string," he
      said, and showed how, winding it round two fingers. The roar hit him in the chest like warm water.
    closing: >
      Elias and {mimic} performed the sketch twice more by request, and all the way home Elias was suggesting
      improvements.
    memory: "Elias caught {mimic} imitating him on a platform, joined in, and got a laugh."
    leaves: "the comic turn with {mimic}"
    changes:
      leaves: +plot-imitation

  - id: rep-the-right-time
    outcome: reputation/fascinate
    title: Upon Enquiry
    opening: >
      A stranger took Elias for an official and asked him where to apply about a goat, and Elias, who happened to know,
      told him.
    happens: >
      The woman behind had a question about a chimney. By noon there was a queue. He had read every notice ever put up
      in {town}, in the hope of finding a mistake, and it had not occurred to him that this made him useful. One man had
      no question, and had only come to watch.
    closing: >
      Elias took to standing on that corner every market day, looking as if he would rather not be asked.
    memory: >
      Elias found that he liked answering the town's questions on a street corner.
    leaves: his name for knowing everything

  - id: rep-a-ratepayer
    outcome: reputation/fascinate
    title: "Yours, A Resident"
    unless: plot-alias ?gone ?resolved
    opening: >
      Nobody answered Elias's letter to the newspaper about the gutters, so he answered it himself, under another name,
      and called himself a fool.
    happens: >
      This stung, and he replied. By spring the two of them had a page a week and {town} had taken sides. The other man
      was reckless and funny, and said things about the poor that Elias had no idea he thought. Strangers stopped him to
      say that he was holding up well.
    closing: >
      The gutters were mended, to Elias's annoyance, and he sat up happily that night, with two inks, starting on the
      street lamps.
    memory: Elias became famous for a newspaper quarrel in which he secretly wrote both sides.
    leaves: the famous correspondence about the gutters
    changes:
      leaves: +plot-alias

  - id: rep-the-bogeyman
    outcome: reputation/fascinate
    title: Mr Constant Will Come
    opening: >
      Through an open window Elias heard a woman tell her son that if he did not eat his turnip, Mr Constant would come
      and count him.
    happens: >
      He made enquiries. The children all knew about him. He lived under the stairs,
      apparently, and there was a skipping rhyme. He went home intending to see a lawyer, and found himself trying the
      rhyme over. Next evening he passed the same window, stopped, and said quietly, "One."
    closing: >
      Mothers took to leaving Elias notes of their addresses, and he planned his evening walk round them with real
      pleasure.
    memory: "Elias learned that he was the town's bogeyman, and took up the duties."
    leaves: his fame as a bogeyman

  - id: rep-the-prize-nobody-wanted
    outcome: reputation/fascinate
    title: A Class for Bearing
    slots:
      pet: "new:fancy pet"
    when: -passions-ruined
    opening: >
      Elias was asked to judge the pets at the summer show, because the last judge had been fond of too many people.
    happens: >
      He drew up a scale of points. One entry scored nothing under any heading: {pet.a}, {pet.look}, whose owner had
      seen the marks and gone home. It looked at Elias as though he had not scored highly either. He invented a class
      for Bearing, and the tent cheered him, which he had not known tents could do.
    closing: >
      Elias said that he might be prevailed on to judge again, and took {pet} home with the rosette on.
    memory: "Elias judged the pet show, was cheered, and came home with {pet}."
    leaves: his place as judge of the pets

  - id: rep-the-night-school
    outcome: reputation/fascinate
    title: Small Print
    when: -family-ruined -late
    slots:
      friend: "new:person friend"
    opening: >
      Standing in for a lecturer on volcanoes, Elias told the evening class what he knew best, which was how people like
      him got the better of people like them.
    happens: >
      He did it with their own rent books. Nobody coughed. At the back someone called {friend} stood up
      and said that he had missed a trick, and named it, and he had. They argued until the caretaker put out the lamps,
      and then in the street.
    closing: >
      Elias was engaged for the whole winter, and looked each week to see that {friend} had come before he began.
    memory: "Elias taught an evening class how not to be cheated, and made a friend of the heckler, {friend}."
    leaves: the evening class on small print

  - id: rep-the-rival-ill
    outcome: reputation/fascinate
    title: Second on the List
    when: -business-ruined
    slots:
      rival: person rival
    opening: >
      The hospital printed its subscribers in order of generosity, and Elias saw that he came directly below {rival}.
    happens: >
      He sent a little more. So did {rival}. He sent a bed, {rival} sent six, and he lay awake, bright-eyed, thinking
      about a roof. The matron called on each of them weekly and happened to mention the other. Elias knew perfectly
      well what she was doing and watched for her from the window.
    closing: >
      At the opening of the new ward Elias's name was read first, and he turned right round in his seat to enjoy
      {rival}.
    memory: "Elias and {rival} built a hospital ward between them by outbidding each other."
    leaves: his fame as a benefactor

  - id: rep-the-baby-on-the-platform
    outcome: reputation/fascinate
    title: Held
    opening: >
      As Elias rose to speak on drainage, a woman in the front row handed him her baby while she looked for a glove.
    happens: >
      There was nowhere to put it down. He gave the speech at half his usual volume, swaying, and left out the personal
      attacks. The baby took hold of his lip and later went to sleep. Three hundred people leaned forward to hear him,
      and at the end, so as not to wake it, they all waved their hands in the air.
    closing: >
      Elias accepted every invitation to speak that year, and was seen each time to glance along the front row.
    memory: "Elias gave a speech while holding a stranger's baby, and found what it was to be liked."
    leaves: his name as a speaker

  - id: rep-the-column-earned
    outcome: reputation/fascinate
    title: A Column and a Half
    subjects: death
    slots:
      notice: "standing-obituary ago:3-"
    unless: plot-snail ?gone ?resolved
    opening: >
      The newspaper had once killed Elias off by mistake, in four lines. One night the editor left him alone with the
      drawer where the real obituaries were kept ready.
    happens: >
      Without his doing anything about it, his had grown to a column and a half. He skimmed the dates and the addresses.
      Near the bottom it said that he had once been seen to move a snail off the path. He remembered the snail; he had
      thought the street was empty. So anything might count, at any time, and somebody might be looking.
    closing: >
      Elias shut the drawer, and walked home slowly with his eyes on the pavement, hoping for snails.
    memory: "Elias read the obituary that the newspaper had ready for him, and found a small kindness in it."
    leaves: his column and a half of obituary
    changes:
      notice: -standing-obituary
      leaves: +plot-snail

  - id: rep-the-compromise
    outcome: reputation/blossom
    title: Everyone's Second Choice
    when: -business-ruined -in-disgrace -late
    unless: plot-votes ?gone ?resolved
    opening: >
      The two parties on the council had tied twenty times over whom to groom as a future mayor, and at midnight they
      sent for Elias.
    happens: >
      Each leader took him aside. Each explained that the other side would hate it more. Elias, who had come out with
      his nightshirt tucked into his trousers, said that he would have to consider his many commitments, and looked at
      the wall for as long as he could bear.
    closing: >
      It was agreed that he should stand some day, if nobody better turned up, and at home he hung a length of drain
      chain round his neck to see how a mayor's would sit.
    memory: "Both parties asked Elias to stand for mayor, each to spite the other."
    leaves: the plan to stand for mayor
    changes:
      leaves: +plot-votes

  - id: rep-constant-street
    outcome: reputation/blossom
    when: -business-ruined -in-disgrace -much-promised -last-years
    title: Constant Street
    opening: >
      The surveyor had a new street to name and had run out of trees, and he asked whether Elias would mind.
    happens: >
      Elias went to see it. It was a field with pegs in. He walked up the left side and down the right, keeping to where
      the pavement would be, and told a cow that it was in the road. People would be born here, the surveyor said; they
      would have to write his name on things all their lives.
    closing: >
      The council pencilled Constant Street on the town plan, and Elias addressed an envelope to Number One, just to see
      it written.
    memory: The council agreed that a new street should one day be named after Elias.
    leaves: the plan for Constant Street

  - id: rep-the-wrong-door
    outcome: reputation/blossom
    title: The Honours List
    unless: grandee
    slots:
      grandee: "new:person grandee"
    when: -business-ruined -much-promised -last-years
    opening: >
      It was a great thing in {town} to be asked to dine by {grandee}, but Elias had only come about a blocked
      ditch.
    happens: >
      He was shown by mistake into a room where twelve people were admiring a poem by {grandee}. Asked what he thought,
      he said that it was long. {grandee} had not been disagreed with since the age of six, and felt something like sea
      air. "There's an honours list," {grandee.they} said. "It takes years, and they lose half the names, but one can
      try."
    closing: >
      {grandee} wrote Elias down for a public honour, on the back of the poem.
    memory: "Elias told {grandee} that a poem was long, and was promised a public honour."
    leaves: the promised public honour

  - id: rep-the-memoirs
    outcome: reputation/blossom
    title: Men Who Rose
    when: -business-ruined -young
    slots:
      kin: person sibling|elder|cousin founding adult
    opening: >
      A publisher wanted the life of Elias for a series on Men Who Rose, and Elias, who had kept no records of his
      childhood, applied to his {kin.tie} {kin}.
    happens: >
      {kin} remembered everything. At six Elias had charged a visitor for the use of the stairs. He had buried a dead
      wasp with full honours and dug it up daily to see how it did. He had been afraid of the moon. Elias said that none
      of this was suitable, and asked what else.
    closing: >
      The publisher liked the wasp, and said that there was no hurry for the rest, and {kin} agreed to give up Sunday
      afternoons and go on remembering.
    memory: "A publisher commissioned Elias's memoirs, with {kin} to supply the childhood."
    leaves: the plan for his memoirs

  - id: rep-the-sealed-box
    outcome: reputation/blossom
    title: To Be Opened
    opening: >
      The town meant some day to bury a box for posterity, and wanted a letter to go in it from somebody who would not
      gush. He need not be liked, since the readers were not born.
    happens: >
      Three people had tried, and had all mentioned the dawn of a new age. Elias, asked for a specimen, wrote that the
      drains were bad, that most people were tired, and that he hoped the reader was keeping warm. The committee was
      quiet for a little. The oldest member asked to hear the last part again.
    closing: >
      Elias was appointed to speak for {town} to the next century, as soon as a box could be afforded, and went out to
      price a lasting ink.
    memory: >
      Elias was chosen to write the town's letter to posterity.
    leaves: the plan for a letter to posterity

  - id: rep-the-blackball
    outcome: reputation/blossom
    title: The Twelve
    when: -business-ruined -in-disgrace -much-promised -last-years
    opening: >
      There were only ever twelve members of the Twelve Club, and when Elias was asked to call he supposed it was about
      their unpaid bill.
    happens: >
      The secretary gave him the second-best chair. One of their number, he said, had been thinking for twenty years of
      retiring to the coast. They had considered several delightful men, but they had plenty of those already and the
      wine was being stolen. Elias asked what the club did. The secretary said that it kept people out.
    closing: >
      Elias was put down for the next vacancy, whenever that might be, and began sending the oldest member pamphlets
      about the seaside.
    memory: Elias was promised the next vacancy in the town's most exclusive club.
    leaves: the promised seat in the Twelve Club

  - id: rep-the-bridge-petition
    outcome: reputation/blossom
    title: Ten Minutes Late
    slots:
      walker: person close adult -home -infirm -neighbour
    when: -much-promised -last-years
    opening: >
      Elias's {walker.tie} {walker} had been late three times running, and to prove that there was no excuse Elias
      walked the route himself, with a watch.
    happens: >
      There was an excuse. It went a mile round by the only plank over the brook, through mud, and half {town} trudged
      it twice a day. He wrote a furious paper on the hours wasted. To his surprise it was taken for compassion, and
      read aloud in kitchens.
    closing: >
      A meeting voted for Elias's footbridge, should there ever be the money, and {walker}, arriving ten minutes
      late, signed the petition last.
    memory: "Elias timed the long walk that made {walker} late, and the town took up his scheme for a footbridge."
    leaves: the plan for a footbridge

  - id: rep-the-scholarship
    outcome: reputation/blossom
    title: The Constant Scholar
    when: -business-ruined -in-disgrace
    opening: >
      At the school prize-giving Elias read out the figures for the year, and a girl in the third row said, "No."
    happens: >
      She had added them as he went. The headmistress apologised: the child was leaving soon to scrub floors, and did
      not care what she said. Elias did the sum again in front of everybody. Then he asked, in the voice he used for
      thieves, how many more like this were being thrown away.
    closing: >
      Before he sat down Elias had undertaken to found a scholarship one day, and the girl had told him what it would
      come to.
    memory: "Corrected in public by a schoolgirl, Elias promised to found a scholarship."
    leaves: the plan for the Constant Scholarship

  - id: rep-the-bench
    outcome: reputation/blossom
    title: A Natural
    when: -business-ruined -much-promised -last-years
    opening: >
      Waiting in court through a case about a stolen ladder, Elias grew so impatient that he began asking the questions
      himself.
    happens: >
      It took him four. The ladder had been lent, and lent again, and was at that moment behind the courthouse, where
      the magistrate's own gardener was up it. The accused man sat down and cried. The magistrate, who had been hoping
      for years to retire, looked at Elias as one looks at a comfortable bed.
    closing: >
      Elias's name went on the waiting list for the bench, and he practised saying "Next" to the furniture.
    memory: "Elias cleared a man of stealing a ladder, and was put forward as a magistrate."
    leaves: the promised seat on the bench

  - id: rep-the-centenary
    outcome: reputation/blossom
    title: The Founder
    slots:
      maker: person close adult -stiff-handed
    opening: >
      For its great pageant {town} needed someone to play the Founder, who had bought the site from a widow for a
      cheese. The committee thought at once of Elias.
    happens: >
      He said that he would not be made ridiculous. But his {maker.tie} {maker} had already begun the hat, out of a
      colander and some curtain, and asked him only to lend his head while it was pinned. There was a mirror opposite.
      After a time he asked whether the Founder would have had a feather.
    closing: >
      Elias agreed to lead the procession whenever the money was raised, and {maker} went out to see about the feather.
    memory: "Elias agreed to lead a future pageant as the town's Founder, in a hat made by {maker}."
    leaves: the plan for the Founder's pageant

  - id: rep-the-delegate
    outcome: reputation/blossom
    title: Send Constant
    form: a letter
    opening: >
      "Dear Mr Constant, The town has now sent three deputations to the capital about a grant for the waterworks, and
      each has been given tea and come home."
    happens: >
      The letter went on: "They were all charming and popular people. It is felt that this was our mistake. Several
      members recalled occasions on which you had come to see them about a small sum, and how they would have given
      anything, and one had to leave the room. We wonder whether you would do that to a Minister."
    closing: >
      It ended: "Whatever else is said of you, you would speak for {town} if there is ever another hearing." Elias wrote
      "Yes" across the corner, and kept the letter in his breast pocket.
    memory: The town chose Elias to go and frighten the government about the waterworks.
    leaves: the mission to the capital

  - id: rep-the-statue
    outcome: reputation/blossom
    title: In the Round
    slots:
      portrait: "standing-portrait ago:4-"
    when: -in-disgrace
    opening: >
      A sculptor sheltering from the rain saw {portrait}, the one in which Elias looked so lost, and asked to be taken
      to the man.
    happens: >
      She was disappointed, and said so. But she walked round him twice, and on the second circuit she caught him
      looking after her to see whether he had failed. "There it is," she said. She told the council that she would do
      him in bronze for the price of the metal.
    closing: >
      A subscription was opened for the statue, and Elias went and stood for a while on the spot, to try the view.
    memory: A sculptor who had seen Elias's portrait offered to make a statue of him.
    leaves: the plan for his statue
    changes:
      portrait: -standing-portrait

  - id: reputation-enhance-page-forty
    outcome: reputation/enhance
    unless: plot-read-it-all ?gone ?resolved
    title: Page Forty
    opening: >
      A company came to {town} selling shares in a harbour, and Elias was the only person who read the whole prospectus.
    happens: >
      He had no thought of buying; he had been kept waiting somewhere. At the public meeting, after the band, he put up
      his hand and asked about a note at the very back, which seemed to say that the sea would be supplied later. The
      chairman said that he would just fetch the engineer, and took his hat.
    closing: >
      The town kept its savings, and for months nobody there would sign anything until Elias had seen it.
    memory: "Elias read a swindler's prospectus to the end, and saved the town's money."
    leaves: the town's trust in his reading
    changes:
      leaves: +plot-read-it-all

  - id: reputation-enhance-the-bull
    outcome: reputation/enhance
    title: Wait Your Turn
    opening: >
      A bull got loose in {town} on market day, and everybody ran but Elias, who was reading a bill.
    happens: >
      He became aware of someone large breathing on the total. Without looking up he said that he had been there first,
      and that it could wait its turn. The bull had met with fear and with sticks, but never with that tone. It stood
      until the drover came. Elias turned round only when it was all over, and had to be left leaning on a wall.
    closing: >
      People took his silence for modesty, and for months he was pointed out to visitors as the man who had kept a bull
      waiting.
    memory: >
      Elias rebuked a runaway bull without noticing what it was, and was admired for his nerve.
    leaves: his name for a cool head

  - id: reputation-enhance-the-witness
    outcome: reputation/enhance
    title: "The Witness"
    opening: >
      Called as a witness against a washerwoman whom he was known to dislike, Elias was expected to finish her.
    happens: >
      He agreed that she was insolent, and had ruined his collars. He was thanked. He added that she could not have
      taken the spoons at four, since from three until five she had been calling him a dried haddock in the
      public street. He had made a note of the time, with a view to proceedings.
    closing: >
      The washerwoman went free, and told every back door in {town} that the haddock would not lie.
    memory: >
      Elias's exact evidence cleared a woman he disliked, and the town admired it.
    leaves: "his name as a true witness"

  - id: reputation-enhance-bad-news
    outcome: reputation/enhance
    title: "Bad News"
    opening: >
      Nobody could be found to tell the saddler's wife that her son had failed his examination for the third time, until
      somebody thought that Elias would not mind.
    happens: >
      He told her on the step, in one sentence. Everyone else had been smiling at her since Tuesday and crossing the
      road. She asked whether there was any hope, and he said no, but that the boy made a very fair bridle. She let out
      a long breath and asked him in.
    closing: >
      It got about that Elias was the one to hear things from, and people began touching their hats to him.
    memory: >
      Elias broke bad news so plainly that the town came to value him for it.
    leaves: "his name for plain speaking"

  - id: reputation-enhance-the-purse
    outcome: reputation/enhance
    title: "The Purse"
    opening: >
      Elias found a purse in the street, and spent a fortnight finding out whose it was, because it was untidy not to
      know.
    happens: >
      It held two small coins and a tooth. He tried sixty doors, in sleet, and turned away three claimants who were
      wrong about the tooth. The owner was an old woman who gathered sticks. He made her count the money, and sign. It
      had not occurred to him that sixty households would want to know how it came out.
    closing: >
      The newspaper gave Elias half a column, and strangers stopped him to shake hands.
    memory: >
      Elias searched the town for the owner of a nearly empty purse, and was praised for it.
    leaves: "the story of the purse"

  - id: reputation-enhance-the-list
    outcome: reputation/enhance
    title: "The List"
    opening: >
      On the night the river came into the low streets, Elias went to the schoolroom to complain of the noise, and found
      that nobody was keeping a list.
    happens: >
      He sat down at the door and let no one by without a name and a number. People who had lost everything were asked
      how they spelled it. At three in the morning he said that they were one short, from the end house, and would not
      be told otherwise. A boat went, to quiet him.
    closing: >
      The boat came back with an old man off a wardrobe, and the whole schoolroom stood up for Elias.
    memory: >
      Elias kept the list on the night of the flood, and it saved a man.
    leaves: "the gratitude of the low streets"

  - id: rep-the-by-laws
    outcome: reputation/blossom
    title: Whistling Near Cheese
    opening: >
      Fined for leaning on the pump, Elias went and read the by-laws of {town}, all seven hundred, to see what else he
      had been doing.
    happens: >
      It was forbidden to whistle near cheese. He proved to the town clerk that every person in the place could be
      locked up by noon, beginning with the town clerk, who had come to work over the bridge without a lantern. The
      clerk shut the door, and asked in a low voice whether he would care to go through them with a pencil.
    closing: >
      It might well be a life's work, and Elias wheeled the first volume home in a barrow, which was an offence.
    memory: Elias was asked to revise the town's seven hundred by-laws.
    leaves: the plan to revise the by-laws

  - id: rep-the-executor
    outcome: reputation/blossom
    title: In Case of Need
    opening: >
      The old midwife was looking for somebody to be her executor, and called on Elias, whom she had never liked.
    happens: >
      She had five nieces, all affectionate. She wanted a man who could be cried at for a whole afternoon without its
      making any difference. He asked to see the list, and found the best bed left to two people. She said that she
      meant to live another thirty years, but that she felt better already.
    closing: >
      Word got about that she had picked Elias, and other old people began stopping him to ask whether he had any room.
    memory: The old midwife chose Elias for her executor, and others thought of doing the same.
    leaves: the plan to be the midwife's executor

  - id: rep-the-heckler
    outcome: reputation/blossom
    title: From the Floor
    opening: >
      Elias went into the Debating Society to get out of the rain, and the motion was that people are good at heart.
    happens: >
      He stood it for a quarter of an hour. Then he gave eighteen instances from that same week, with the streets. The
      motion was lost for the first time since the founding, and the members, who had been agreeing with one another for
      years, crowded round him like cattle round a new gate.
    closing: >
      The secretary said that if ever they dared to challenge another town they would want Elias, and he went home
      arguing happily with a lamp post.
    memory: Elias routed the Debating Society, which hoped to use him against other towns.
    leaves: the promised place in the debating team

  - id: rep-the-coined-word
    outcome: reputation/blossom
    title: Earliest Use
    weight: 0.5
    opening: >
      Elias told a fishmonger that his haddock was "dwindlesome", and a lady in the queue asked him to spell it.
    happens: >
      She was collecting for a dictionary. She wanted to know where he had picked the word up, and he said that he had
      not picked it up anywhere, he had looked at the haddock. She wrote this on a slip, with his name and the date. The
      editors were at present in the middle of B.
    closing: >
      She promised that he would be quoted when they came to D, and Elias, who felt that he owed it something, bought
      the haddock.
    memory: >
      A word that Elias made up at the fishmonger's was promised a place in a dictionary, with his name.
    leaves: "the promised entry in the dictionary"

  - id: rep-the-sour-pear
    outcome: reputation/blossom
    title: A Good Keeper
    weight: 0.5
    opening: >
      A nurseryman had raised a new pear, small, hard and slow to sweeten, and stopped Elias in the street to ask if he
      might name it after him.
    happens: >
      Elias asked whether this was meant for a joke. The man was shocked. He said that the soft kinds were all over by
      October, whereas this one sat in the dark being no use to anybody, and then in February you were glad of it. He
      cut a slice. Elias's eyes watered.
    closing: >
      The Constant pear was to go into the catalogue as soon as there were trees enough, and Elias asked to see how the
      label would look.
    memory: >
      A nurseryman promised to name a hard, late pear after Elias.
    leaves: "the plan to name a pear after him"

  - id: rep-the-bounds
    outcome: reputation/blossom
    title: The Ninth Stone
    weight: 0.5
    opening: >
      Elias barked his shin on a stone in some nettles, and went to the town hall to complain of it.
    happens: >
      The clerk asked him to describe the stone, and then fetched another clerk. It was the missing boundary mark, and
      if it stood where he said, {town} was larger by a meadow than it had supposed. Elias kept trying to show them the
      shin. They had the map out, and one of them was colouring.
    closing: >
      By custom the finder would head the procession when the bounds were next walked, and Elias was measured for the
      staff.
    memory: >
      Elias fell over a lost boundary stone, and was asked to lead the next walking of the bounds.
    leaves: "the plan for him to lead the boundary walk"

  - id: rep-the-boat-to-be-named
    outcome: reputation/blossom
    title: One Bottle
    weight: 0.5
    opening: >
      Passing a shed, Elias remarked to a woman who was building a boat in it that the boat was wider than the door.
    happens: >
      She measured both, and sat down on a trestle. He had meant to walk on, but he could not bear to see it done wrong
      twice, and he stayed until dusk showing her which wall would come out cheapest. She told the story against herself
      up and down the street, and gave him the best lines.
    closing: >
      She asked him to make the speech at the launching, whenever that might be, and Elias tried over some openings as
      he walked away.
    memory: >
      Elias saved a boatbuilder from a blunder, and was asked to speak at the launching.
    leaves: "the invitation to launch the boat"

  - id: rep-the-copybook
    outcome: reputation/blossom
    title: Round Hand
    weight: 0.5
    opening: >
      Elias sent the schoolmaster a note about the noise from the playground, and the schoolmaster came round with it in
      a frame.
    happens: >
      He had not taken in what it said. It was the capitals that he had come about, and the tail of the g in
      "disgusting". He was getting up a new copybook for the district, and had despaired of finding a model. Would Mr
      Constant consider doing the whole alphabet, with his name on the cover?
    closing: >
      Elias said that he would think it over, and sat up that night making rows of g's.
    memory: >
      A schoolmaster asked Elias to be the model for a new copybook.
    leaves: "the plan for the Constant copybook"

  - id: rep-the-halves
    outcome: reputation/fascinate
    title: Fair Shares
    weight: 0.5
    opening: >
      Two small boys with one bun stopped Elias in the street and asked him to divide it, as neither
      would trust the other with the knife.
    happens: >
      He took it seriously. He allowed for the currants. Both boys inspected the result and could find nothing to cry
      about, and the next day their mother brought him a length of ribbon and her sister. After that it was a load of
      turnips, and then a late uncle's spoons.
    closing: >
      Elias took to carrying a folding rule, and slowed down hopefully when he heard raised voices.
    memory: >
      Elias halved a bun for two boys, and became known as a fair divider.
    leaves: "his name for dividing things fairly"

  - id: rep-the-lucky-sleeve
    outcome: reputation/fascinate
    title: For Luck
    weight: 0.5
    opening: >
      A girl on her way to an examination ran into Elias at a corner, was told to look where she was going, and came
      top.
    happens: >
      It got round the school. Pale children began bumping into him on purpose, and waiting to be spoken to. He
      explained to them that there was no such thing as luck, and that they had better know their rivers, and since they
      were there he heard them their rivers. The results were remarkable.
    closing: >
      On the morning of the next examination Elias was at the corner early, with his elbows well out.
    memory: >
      Schoolchildren decided that bumping into Elias was lucky, and he came to enjoy it.
    leaves: "his name for bringing luck"

  - id: rep-the-knee-consulted
    outcome: reputation/fascinate
    title: Rain by Four
    weight: 0.5
    opening: >
      Elias snapped at a woman pegging out sheets that she was wasting her time, as his knee had been aching since
      breakfast.
    happens: >
      It came down at four. Next morning she asked over the wall how the knee was, and he was touched, until he saw the
      basket. Soon he was being asked by thatchers, and by a bride. He knew quite well that they only wanted the
      weather. Still, they listened to the whole answer, and he could make it last.
    closing: >
      Elias began flexing the knee on waking, so as to have something ready for his public.
    memory: >
      People took to consulting Elias's knee about the weather, and he liked being asked.
    leaves: "the fame of his knee"

  - id: rep-the-guessed-weight
    outcome: reputation/fascinate
    title: To the Ounce
    weight: 0.5
    opening: >
      At a fair Elias was pestered into guessing the weight of a cake, and was right to the ounce.
    happens: >
      They tried him on a pig, and then on the bandmaster. He had a way of looking at a thing as though he were being
      overcharged for it, and the figure simply came. A crowd followed him from stall to stall, passing objects forward.
      One woman held up her baby, which had been poorly, and he added half a pound.
    closing: >
      People stopped him in the street afterwards with marrows, and Elias, sighing heavily, held out both hands.
    memory: >
      Elias proved able to guess any weight, and enjoyed being asked to.
    leaves: "his name for guessing weights"

  - id: rep-the-stiff-letter
    outcome: reputation/fascinate
    title: Yours Faithfully
    weight: 0.5
    opening: >
      A widow at the post office was crying over a coal merchant's bill, and Elias, who wanted the pen, wrote her answer
      for her.
    happens: >
      It was four lines long. The merchant came round in person with the money and a plant. She told her neighbours, and
      they brought Elias their landlords and their sons-in-law. It was a curious sensation to be as disagreeable as he
      knew how, and to have somebody at his elbow whispering, "Oh, that's lovely."
    closing: >
      He took to dropping in at the post office with nothing to post, and standing near the ink.
    memory: >
      Elias wrote a stiff letter for a widow, and was soon in demand for more.
    leaves: "his name for a stiff letter"

  - id: rep-the-tasting
    outcome: reputation/fascinate
    title: Not Bad
    weight: 0.5
    opening: >
      A woman with a pie stall gave Elias a corner to try, and he chewed it for some time and said that he had had
      worse.
    happens: >
      She chalked this on her board, with his name, and sold out by noon. People reasoned that if he would go so far, it
      must be extraordinary. The next week the whole row of stalls was holding things out to him on forks. He discovered
      that he had a scale, running from "No" up to "Well", and that a cheesemonger could be made to weep with joy.
    closing: >
      Elias took to going without breakfast on market days, so as to be fair to everyone.
    memory: >
      Elias's grudging praise sold a woman's pies, and the market began to seek his verdict.
    leaves: "his name as a judge of pies"

  - id: rep-the-inn-sign
    outcome: reputation/blossom
    title: The Constant's Head
    weight: 0.5
    opening: >
      A woman who meant to open an inn followed Elias down two streets, and then asked if he would mind turning
      sideways.
    happens: >
      She had been thinking of a king for the sign, or a boar. But she wanted something that would make a traveller
      feel, on a wet night, how very much pleasanter it must be indoors, and she had known it the moment that she saw
      him. He would be nine feet up, in oils, the same on both sides.
    closing: >
      The house was to be called the Constant's Head, once she had her licence, and Elias stipulated for a strong
      bracket.
    memory: >
      An innkeeper asked to put Elias's name and face on her sign.
    leaves: "the plan for an inn called the Constant's Head"
