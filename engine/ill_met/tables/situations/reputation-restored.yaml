# Elias lives something down.
situations:
  - id: rep-the-apology-drafts
    outcome: reputation/repair reputation/mend
    title: The Wrong Draft
    unless: plot-misposted ?gone ?resolved
    slots:
      trouble: "trouble ago:0-4 -neglect"
    opening: >
      Elias wrote seven drafts of a statement about {trouble}, each stiffer than the last, and sent the newspaper the
      first by mistake.
    happens: >
      The seventh regretted any misunderstanding on the part of others. The first had been written at three in the
      morning, and said, "I do not know why I am like this." It was printed just so, in the middle of a good deal of
      white. He stayed indoors for two days.
    closing: >
      When Elias came out, the greengrocer said, "Nor do I, about myself," and put in an extra onion.
    memory: "Elias sent the newspaper an honest apology by mistake, and was forgiven for {trouble}."
    leaves: the town's sympathy
    changes:
      leaves: +plot-misposted

  - id: rep-the-ducking-stool
    outcome: reputation/repair
    title: Three Throws
    when: -late
    slots:
      trouble: "trouble ago:0-7 -reopened"
    opening: >
      With {trouble} still held against him by some, Elias offered the fair committee his advice. They said that they
      would rather have him, on a plank, over a tank.
    happens: >
      He wore his good suit, having no other idea of how to appear in public. The queue went twice round the field. He
      went in a hundred and twelve times, and each time climbed out, straightened his tie, and told the thrower whether
      their foot had been over the line. Towards evening people began aiming to miss.
    closing: >
      Elias walked home in a borrowed blanket, and was wished good night from every gate.
    memory: "Elias let the town duck him at the fair, and so lived down {trouble}."
    leaves: the town's forgiveness at the fair

  - id: rep-door-to-door
    outcome: reputation/repair
    title: House to House
    unless: plot-doors ?gone ?resolved
    slots:
      trouble: trouble
    opening: >
      Having worked out that {trouble} had upset about four
      hundred households, Elias set out to apologise to them in street order.
    happens: >
      He allowed two minutes each. He used the same words at every door, and ticked it off in front of them. But people
      would ask him in, and show him their damp, and their son's drawings, and by the second month he was badly behind.
      At one house they had heard nothing against him, and he had to go through it all.
    closing: >
      The last household had been told to expect Elias, and had baked.
    memory: "Elias apologised for {trouble} at four hundred doors."
    leaves: the goodwill of four hundred households
    changes:
      leaves: +plot-doors

  - id: rep-a-worse-man
    outcome: reputation/repair
    title: A Stranger's Opinion
    slots:
      trouble: trouble ago:0-7
    opening: >
      A visiting journalist collected stories of Elias, beginning with {trouble}, and told the whole country that here
      was the meanest man alive, and just what one would expect of {town}.
    happens: >
      The town had been saying the first half for a long time, and was outraged. Who was this person? Had he ever had to
      sit next to Elias? It took years to know how bad he was, and he had his points. A letter went off with three
      hundred signatures, and finding the points had kept the committee up until two.
    closing: >
      Elias was stood a dinner as a local institution, and had the sense, for once, to say nothing.
    memory: "The town rallied round Elias when an outsider attacked him about {trouble}."
    leaves: his standing as a local institution

  - id: rep-the-snow
    outcome: reputation/repair
    title: Before Anyone Was Up
    slots:
      trouble: "trouble ago:0-3 -reopened"
    opening: >
      That winter Elias took his walk at five in the morning, so as not to hear about {trouble}, and he found the
      pavements intolerable.
    happens: >
      He brought a shovel. He did the hill first, and then the steps by the old people's houses, because they were done
      so badly. The town put it down to various saints until a nurse, coming off duty, saw who it was, swearing steadily
      in the dark and squaring off the corners.
    closing: >
      Next morning there was a mug of something hot on the top step, and by the thaw Elias was walking at noon again.
    memory: "Elias was caught clearing the town's snow before dawn, and {trouble} was let drop."
    leaves: the credit for clearing the snow

  - id: rep-the-lost-child
    outcome: reputation/repair
    title: Under the Stairs
    unless: plot-missing ?gone ?resolved
    slots:
      trouble: "trouble ago:0-3 -reopened"
    opening: >
      There were people still not speaking to Elias because of {trouble}, so nobody told him that a child was missing,
      and he had to ask what all the lanterns were for.
    happens: >
      They were searching the woods. Elias had been a child who hid, and he asked what she had been scolded for, and
      then went alone to the cupboard under the school stairs. He did not coax. He sat down outside it and remarked that
      it was hard to know how to come out, once one had left it so long.
    closing: >
      Elias and the missing girl walked into the square together, and her father took his hand and would not give it
      back.
    memory: "Elias found a hiding child, and the town forgave him {trouble}."
    leaves: the thanks of the lost girl's family
    changes:
      leaves: +plot-missing

  - id: rep-arm-in-arm
    outcome: reputation/repair reputation/mend
    title: Arm in Arm
    unless: plot-arm ?gone ?resolved
    slots:
      trouble: "trouble ago:0-3 -neglect"
      ally: person close adult -infirm
    opening: >
      "Get your hat," said Elias's {ally.tie} {ally}, who had heard enough about {trouble}. "We are going to be seen."
    happens: >
      It was market day. {ally} had everybody's good will, and now spent it, stall by stall, saying, "You know Elias, of
      course," and waiting. Some of them took a long time. Elias could feel through his sleeve that {ally.again} was
      shaking. On the second circuit the cheese woman nodded, and then it went along the row.
    closing: >
      Elias had been greeted by thirty people when they got home, and {ally} had to lie down on the floor.
    memory: "{ally} walked Elias round the market until the town forgave him {trouble}."
    leaves: "the peace that {ally} made with the town"
    changes:
      leaves: +plot-arm

  - id: rep-the-song
    outcome: reputation/repair
    title: All the Verses
    slots:
      trouble: trouble rumour
    opening: >
      There was a song about {trouble}, and one night Elias walked into the public house where it was being sung.
    happens: >
      It stopped. He asked them to go on, and listened with his head on one side. The third verse did not scan, he said,
      and the fifth let him off too lightly. He borrowed a pencil. What he wrote about himself was so much crueller than
      anything they had thought of that the singer did not like to use it.
    closing: >
      The song went out of fashion within the month, and the landlord kept a stool for Elias.
    memory: "Elias killed a song about {trouble} by improving it."
    leaves: his welcome at the public house

  - id: rep-paid-in-coppers
    outcome: reputation/repair reputation/mend
    title: To the Last Fraction
    when: -business-ruined
    slots:
      trouble: "trouble money ago:0-7 -neglect"
    opening: >
      Elias set up a table in the market with a notice: anyone out of pocket through {trouble} might name a figure, and
      he would not check it.
    happens: >
      The not checking nearly killed him. He sat on his hands. The first man asked double, and was paid, and stood
      there; then he said he might have been thinking of something else, and put half back. After that they were
      scrupulous. A woman went home for her receipts, and insisted.
    closing: >
      At dusk Elias folded the table with money left over, and two of the claimants carried it home for him.
    memory: "Elias paid every claim about {trouble} without checking, and was not cheated."
    leaves: the trust won at the market table

  - id: rep-the-other-side
    outcome: reputation/repair
    title: The Case Against
    unless: plot-prosecutor ?gone ?resolved
    slots:
      trouble: "trouble quarrel ago:0-4"
    opening: >
      A public meeting was at last got up about {trouble}, and the man who was to speak against Elias lost his notes and
      then his nerve.
    happens: >
      Elias bore it for five minutes. Then he said, "No, no, you are leaving out the worst of it," and got up, and did
      it properly. He was calm, and had the dates. He had never heard the case so well put, and towards the end his
      voice slowed, and he was seen to be convinced.
    closing: >
      The motion of censure was withdrawn as needless, and Elias was asked to stay for the sandwiches.
    memory: "Elias made the case against himself about {trouble}, and the town let it go."
    leaves: the truce made at the public meeting
    changes:
      leaves: +plot-prosecutor

  - id: rep-the-medal-returned
    outcome: reputation/repair reputation/mend
    title: The Rightful Owner
    subjects: drowning
    slots:
      trouble: "trouble ago:0-4 -neglect"
      medal: "standing-medal ago:1-"
      friend: "person owner:medal"
    opening: >
      Called before the council about {trouble}, Elias said that while they were about it they had better know that he
      had never pulled the postman out of the river.
    happens: >
      He laid {medal} on the table and told them who had. Nobody had asked him; nobody would ever have found out. The
      councillors had come prepared for a man who admitted nothing, and had no idea what to do. Somebody was sent to
      fetch {friend}, who arrived with floury hands.
    closing: >
      The complaint was dropped, and Elias pinned the medal on {friend} himself, taking pains to get it level.
    memory: "Elias confessed that his medal belonged to {friend}, and the council dropped {trouble}."
    leaves: the respect won by giving up the medal
    changes:
      medal: -standing-medal

  - id: rep-the-book-burned
    outcome: reputation/repair reputation/mend
    title: Unread
    slots:
      trouble: "trouble -neglect ago:0-4 -reopened"
      book: "standing-remarks ago:1-"
    opening: >
      Three councillors came to rebuke Elias for {trouble}, and saw lying on his desk {book}, in which he had entered so
      much cloakroom talk.
    happens: >
      He told them what it was. All three were in it, at length, and he had got it out on purpose. Then he noticed that
      the eldest, who had once called him a boiled owl, was trying to keep his hat from trembling. It was much less
      enjoyable than he had planned.
    closing: >
      Elias tore the book up in front of them, and the councillors went back and reported that he had been greatly
      misunderstood.
    memory: "Elias destroyed his book of overheard remarks instead of using it, and was cleared of {trouble}."
    leaves: the gratitude of three councillors
    changes:
      book: -standing-remarks

  - id: rep-the-kitchen-door
    outcome: reputation/repair
    title: Below Stairs
    slots:
      trouble: "trouble ago:0-3 -reopened"
      servant: person servant
    opening: >
      {servant} was getting the gristle at the butcher's because of {trouble}, and decided that something must be done
      about Elias.
    happens: >
      It was done in queues. {servant} let fall that Elias was off his food. {servant.again} should not really say, but
      the master had been heard walking about at night, and had been found looking at a picture of a lamb. There was not
      a word of truth in it except the walking, which {servant} discovered afterwards, lying awake.
    closing: >
      Elias could not think why people had begun pressing his hand, and on Sunday there was sirloin.
    memory: "{servant} spread word of Elias's remorse about {trouble}, and the town softened."
    leaves: the town's belief in his remorse

  - id: rep-the-sermon
    outcome: reputation/repair
    title: The Offertory
    era: candlelit
    subjects: religion
    slots:
      trouble: "trouble ago:0-4"
    opening: >
      The vicar let it be known that he would preach on a certain parishioner, naming no names, and would begin with
      {trouble}, and the church had not been so full since the earthquake.
    happens: >
      Elias came early and sat in front. He had brought a pencil. At each fresh description of the sinner he nodded and
      made a note, and when the vicar, unnerved, dropped a page, Elias picked it up, glanced over it, and handed it
      back, saying, "This is fair."
    closing: >
      The vicar finished hastily on mercy, and in the porch the churchwardens asked Elias whether he would give out the
      hymn books next Sunday.
    memory: "Elias sat meekly through a sermon on {trouble}, and was taken back by the parish."
    leaves: the churchwardens' good opinion

  - id: rep-the-lowest-office
    outcome: reputation/mend
    title: Inspector of Drains
    slots:
      trouble: "trouble -neglect ago:0-3 -reopened"
    opening: >
      Elias was made Inspector of Drains on account of {trouble}, and it was meant as an insult.
    happens: >
      He went down them. No Inspector ever had. He was seen at all hours rising out of the road with a notebook, and he
      found two wedding rings, a stream that was on no map, and the reason for the smell in the infants' school. People
      began to call down gratings to ask if he would like some tea.
    closing: >
      At the annual meeting Elias was thanked by name, and those nearest to him hardly moved away at all.
    memory: "Elias worked off {trouble} by being an excellent Inspector of Drains."
    leaves: his good name as Inspector of Drains

  - id: rep-the-source
    outcome: reputation/mend
    title: Who Told You?
    slots:
      trouble: trouble -neglect
    opening: >
      Elias resolved to find out who was still talking about {trouble}, and went from one talker to the next, asking
      each who had told them.
    happens: >
      The trail ended in a back room, with an old man who could no longer get downstairs. It was the only story he had
      that made visitors stay. Elias had a stiff letter in his pocket. He sat down on the bed and, after some thought,
      told him a much better one about an admiral.
    closing: >
      Within a fortnight {town} had dropped the old story for the admiral, and Elias was calling on Mondays with fresh
      material.
    memory: "Elias traced the talk about {trouble} to a lonely old man, and gave him other stories to tell."
    leaves: his truce with the gossips

  - id: rep-the-same-seat
    outcome: reputation/mend
    title: The Usual Table
    when: -business-ruined
    slots:
      trouble: "trouble -neglect ago:0-3 -reopened"
    opening: >
      That year, on account of {trouble}, nobody would sit near Elias at the dining rooms, and he went on going every
      day at one.
    happens: >
      There was a ring of empty tables. He ate slowly, with a straight back, and left the usual tip. Weeks went by. Only
      the waitress, clearing, knew that he could not swallow much, and was hiding it under the knife and fork. One wet
      day she told the doctor that there was no other seat, though there were several.
    closing: >
      The doctor sat down opposite Elias and asked for the salt, and before long it was hard to get a table near
      him.
    memory: "Elias sat out {trouble} at his usual table until somebody joined him."
    leaves: his welcome at the dining rooms

  - id: rep-damages
    outcome: reputation/mend
    title: Damages
    slots:
      trouble: "trouble -neglect ago:0-4"
    opening: >
      In attacking Elias over {trouble} the newspaper had got one fact wrong, and a lawyer said that it was
      enough to close the paper down.
    happens: >
      Elias went to look over what he would be getting. It was two rooms. The editor's mother was folding copies, and
      the editor, who had not slept, showed him where the roof leaked so that he should not be deceived in it. Elias
      picked up a proof and found three mistakes.
    closing: >
      He settled for a printed apology, which he corrected himself, and the editor put it on the front page with a
      border.
    memory: "Elias spared the newspaper that had libelled him about {trouble}, and got a front-page apology."
    leaves: the front-page apology

  - id: rep-the-quarantine
    outcome: reputation/repair reputation/mend
    title: The Marked Door
    subjects: illness
    slots:
      trouble: "trouble -neglect ago:0-3 -reopened"
    opening: >
      There was fever in one street of {town} and nobody would take the bread in. Elias, who had {trouble} to live down,
      said that he had no time to catch it.
    happens: >
      He went in every morning for five weeks. He was no comfort. He told the sick that they were lying crookedly, and
      read them the prices, and when one woman said that she was going to die he asked what her evidence was. She said
      afterwards that she got up to spite him.
    closing: >
      On the day the rope was taken down the whole street came out behind Elias, and stood there until the mayor had
      shaken his hand.
    memory: "Elias carried bread into a fever street, and {trouble} was forgotten."
    leaves: the loyalty of the fever street

  - id: rep-the-next-man
    outcome: reputation/repair
    title: Room on the Bench
    slots:
      trouble: trouble ago:0-3 -reopened
    unless: plot-sinner ?gone ?resolved
    opening: >
      The town had not done scolding Elias for {trouble} when the chemist was caught watering the cough mixture, and
      Elias was invited to join in against him.
    happens: >
      It was meant as a way back, and he knew it. He had a remark ready, a beauty. But he had seen the chemist crossing
      the square by the edges, at the hour when it was emptiest, and had recognised the route. He went into the shop at
      noon and asked loudly for a large bottle.
    closing: >
      A few people followed Elias in, looking at their feet, and that evening somebody moved along a bench for him.
    memory: "Elias stood by the next man to be disgraced, and the town let go of {trouble}."
    leaves: the credit for standing by the chemist
    changes:
      leaves: +plot-sinner

  - id: rep-in-his-absence
    outcome: reputation/repair reputation/mend
    title: Apologies for Absence
    form: the minutes of a meeting
    slots:
      trouble: trouble -neglect ago:0-3 -reopened
    opening: >
      From the minutes of the Improvement Society: "Mr Constant having been asked to stay away because of {trouble}, the
      meeting was very pleasant."
    happens: >
      The entries go on: "March. Very pleasant. Everything was agreed to. April. The Treasurer asked if anyone knew what
      had been agreed to. May. It appears that the Society has bought two bandstands. June. A third bandstand has come.
      The Secretary wept, and said that she kept waiting for somebody to say that it was a stupid idea, and nobody did."
    closing: >
      And then, in a firmer hand: "July. Mr Constant, attending by request, said that it was a stupid idea. Prolonged
      applause."
    memory: "A society that had shut Elias out for {trouble} found that it could not do without him."
    leaves: his recall to the Improvement Society

  - id: rep-the-wall
    outcome: reputation/repair reputation/mend
    title: Whitewash
    slots:
      trouble: "trouble ago:0-4 -neglect"
    opening: >
      Elias woke to find painted along his wall, in letters a yard high, a full account of {trouble}. The town waited
      to see him send for the police.
    happens: >
      He went out and read it through. Then he left it. When the frost took off part of a word he was seen on a stool
      with a small brush, putting it back, since it was true. People began going round by another street. After a month
      they could hardly bear it.
    closing: >
      One morning Elias heard buckets, and saw twenty of his neighbours whitewashing the wall, and stayed behind the
      curtain until they had done.
    memory: "Elias left an accusation about {trouble} on his wall until the town itself painted it out."
    leaves: his neighbours' change of heart

  - id: rep-the-lame-horse
    outcome: reputation/repair reputation/mend
    title: The Milk Round
    slots:
      trouble: trouble
    opening: >
      The milkman, who liked to remind Elias of {trouble}, was found in the road one morning with his horse gone lame
      and the whole round to do.
    happens: >
      Elias said only that the milk would turn. Then, since nobody else seemed to grasp this, he picked up the ladle.
      The milkman pulled and Elias poured, for four hours without a word, and at every door in the district somebody
      came out with a jug and saw who it was.
    closing: >
      The milkman had a new story about Elias after that, and {town} had it from him with the milk.
    memory: "Elias helped the milkman round the town, and the talk about {trouble} stopped."
    leaves: the milkman's good word

  - id: rep-the-lost-property
    outcome: reputation/repair reputation/mend
    title: Found
    slots:
      trouble: trouble
    opening: >
      Elias hung a row of lost keys along his railings, and those who remembered {trouble} were suspicious.
    happens: >
      He had been picking them up for years, because he could not bear waste. Each had a ticket saying where and when.
      People came to see what the catch was, and then a ploughman found his own, and a dressmaker found the one to her
      late sister's workbox and had to be brought a chair. She asked what there was to pay. It was seen to be a
      struggle.
    closing: >
      "Nothing," said Elias. By dusk the railings were bare, and people were opening things all over the district.
    memory: "Elias gave the town back its lost keys for nothing, and was forgiven {trouble}."
    leaves: the credit for the lost keys

  - id: rep-the-wasp-on-the-platform
    outcome: reputation/repair reputation/mend
    title: Without a Sound
    slots:
      trouble: trouble
    opening: >
      At the Choral Society's concert, where a steward who remembered {trouble} had put him behind a pillar, a wasp went
      down Elias's neck just as the smallest girl began her solo.
    happens: >
      She had broken down twice in rehearsal. There were five verses. The people on either side watched the tears run
      down his face and his knuckles whiten, and thought that they had misjudged him. When she had curtsied he walked
      out to the yard and took off his collar, and the caretaker counted seven stings.
    closing: >
      The caretaker told {town}, and at the next concert Elias was shown to a seat with a view.
    memory: "Elias bore a wasp in silence rather than spoil a child's song, and {trouble} was let drop."
    leaves: the credit for the seven stings

  - id: rep-the-second-opinion
    outcome: reputation/repair reputation/mend
    title: A Cautionary Tale
    slots:
      trouble: trouble
    opening: >
      A mother brought her son to Elias's door. She had been telling the boy about Elias and {trouble}, as a warning,
      and wanted him to see how such people ended.
    happens: >
      Elias asked them in. He said that she was perfectly right, and stood under the lamp so that the boy could see
      properly. The boy asked whether it hurt. Elias thought, and said that it did rather, in the evenings. The mother
      had begun to wish that she had not come.
    closing: >
      She sent round a seed cake, and went about telling people that Elias had been punished enough.
    memory: "Elias was shown to a boy as a warning on account of {trouble}, and the boy's mother took his part."
    leaves: the sympathy of the town's mothers
