# Elias gets over a trouble in his pastimes, and sometimes finds a lost one again.
situations:
  - id: pas-the-waiting-room
    outcome: passions/repair
    title: A Stranger Going the Other Way
    slots:
      trouble: trouble
    opening: >
      Stuck for a night in a waiting room, Elias told a stranger all about {trouble}, since he would never see her
      again.
    happens: >
      She was eating cherries. She heard him to the end, and asked what he had enjoyed, before any of that,
      and he told her that too, which took until it was light. "Well, that all still happened," she said. He looked for
      the flaw in this for several hundred miles.
    closing: >
      Elias came home with a cherry stone in his pocket, and found that he could think of the whole affair and go on
      with his dinner.
    memory: "A stranger in a waiting room talked Elias out of brooding on {trouble}."
    leaves: his new peace of mind

  - id: pas-written-off
    outcome: passions/repair passions/mend
    title: Written Off
    slots:
      trouble: trouble
    when: -business-ruined
    opening: >
      Every New Year's Eve Elias wrote off the debts that he would never collect, and this year, at the bottom of the
      page, he found an entry for {trouble}.
    happens: >
      It was irregular. He considered who the debtor was, and it appeared to be himself. He went into the man's
      circumstances, as he would with anyone: not much liked, few pleasures, unlikely to improve. There was clearly
      nothing to be got by pressing him.
    closing: >
      Elias ruled a red line through the entry and initialled it, and slept until ten.
    memory: "Elias wrote off {trouble} as a bad debt, and forgave himself."
    leaves: his new ease of mind

  - id: pas-the-worst-ever
    outcome: passions/repair
    title: The Wooden Spoon
    slots:
      trouble: "trouble -reopened"
    opening: >
      Elias was lured to a supper in another town, at which people with hobbies told their worst disasters, and the
      worst of all won a spoon.
    happens: >
      He meant only to eat. A man had blown up a greenhouse; a woman had given fifteen years to the wrong beetle. They
      seemed to him to be making a great fuss. He said so, and was asked if he could do better, and stood up and took
      them through {trouble}, sparing himself nothing. Someone groaned aloud in sympathy.
    closing: >
      Elias won by a distance, and hung the spoon over the sink.
    memory: "Elias told the story of {trouble} at a supper, won a spoon for it, and was cured."
    leaves: his recovered good humour

  - id: pas-doing-it-wrong
    outcome: passions/repair
    title: Give It Here
    weight: 0.3
    slots:
      trouble: "trouble ago:0-3 -reopened"
      passion: "passion owner:trouble pas-soured -livestock"
      helper: person close adult
    opening: >
      Elias had let {passion} drop, and blamed {trouble}, so his {helper.tie} {helper} began fiddling with
      {passion.gear}, just outside Elias's window.
    happens: >
      {helper.again} had everything upside down, and hummed. Elias drew the curtain. He could still hear it being done
      wrong. On the third day {helper} remarked loudly that {passion} was much easier than people made out, and there
      was a sound of feet on the stairs.
    closing: >
      "Not like that," said Elias, and was still demonstrating at dusk, when {helper} slipped away and returned the
      beginner's manual to the library.
    memory: "{helper} did {passion} so badly on purpose that Elias took it up again."
    leaves: "the cure that {helper} worked"
    changes:
      passion: -pas-soured

  - id: pas-lesson-one
    outcome: passions/repair
    title: Lesson One
    slots:
      trouble: "trouble ago:0-4 -reopened"
      passion: "passion owner:trouble"
    opening: >
      To get over {trouble} Elias enrolled in a beginners' class in {passion}, in another town, under a false name.
    happens: >
      He was shown {passion.gear.a} and told what it was called. He sat between a plumber and a midwife, and was not
      expected to be any good. In the third week the midwife got something right for the first time and clutched his
      arm, and he remembered it, the very feeling, like the smell of a house.
    closing: >
      Elias came home and went straight back to his hobby, with a certificate in his pocket saying that somebody else
      showed aptitude.
    memory: "Elias got past {trouble} by joining a beginners' class under a false name."
    leaves: his recovered enthusiasm
    changes:
      passion: -pas-soured

  - id: pas-the-apology
    outcome: passions/repair
    title: On the Step
    weight: 0.4
    slots:
      trouble: "trouble pas-wronged ago:0-7"
      passion: "passion owner:trouble"
    opening: >
      Elias knew that he had been to blame for {trouble}, and as he could not say so he set out with {passion.gear}, to
      ask advice of the man whom it had hurt most.
    happens: >
      He had smeared the thing with treacle on purpose. He stood on the step and said that he could not think what was
      the matter with it, and the man looked at it, and then for some time at Elias. It was quite obvious what had
      been done.
    closing: >
      The man wiped off the treacle, and said that Elias had better come in, in case it came back.
    memory: "Elias made up {trouble} by pretending to need advice."
    leaves: the peace made on the doorstep
    changes:
      passion: -pas-soured

  - id: pas-the-burglar
    outcome: passions/repair
    title: Nothing Taken
    weight: 0.3
    slots:
      trouble: "trouble neglect|money ago:0-4 -reopened"
      passion: "passion owner:trouble pas-soured knack -outdoor"
    opening: >
      A noise woke Elias one night, when {trouble} had put him off {passion}, and he came down to find a burglar making
      off with {passion.gear}.
    happens: >
      The man had the spoons as well. Elias heard himself say that he could keep the spoons. He said that it needed
      careful handling, and was no use unless one knew the trick, and the burglar, who was nervous and wished to be
      agreeable, asked what the trick was.
    closing: >
      Elias was still showing him when the milk came, and after breakfast, with no spoons, he went on by himself.
    memory: "A burglar's attempt on {passion.gear} showed Elias that he still loved {passion}."
    leaves: his revived enthusiasm
    changes:
      passion: -pas-soured

  - id: pas-passed-on
    outcome: passions/repair passions/mend
    title: To a Good Home
    slots:
      trouble: trouble
      passion: "passion gone owner:trouble"
    opening: >
      Elias had finished with {passion}, and did not care to be reminded of it, when a young
      woman wrote to ask whether he had any old notes that he did not want.
    happens: >
      He turned out a cupboard, and found a boxful. He meant to leave it in the porch, but she would never have followed
      the abbreviations, so he went through them with her, and came on his own remarks in the margins: "Oh, well done,"
      and once, "Happy." It was like hearing of someone who had emigrated and done well.
    closing: >
      She carried the box away in both arms, and Elias waved, and slept that night straight through.
    memory: "Elias gave his old notes on {passion} to a beginner, and stopped grieving at {trouble}."
    leaves: his new contentment

  - id: pas-the-bench-there
    outcome: passions/repair
    title: Only Passing
    slots:
      trouble: trouble pas-wronged|rumour
      passion: "passion gone owner:trouble"
    opening: >
      Although he had given up {passion}, Elias still went a long way round to avoid the other {passion.fellows}, on
      account of {trouble}. One day he met them all in a lane.
    happens: >
      There was no gate to go through. He prepared himself. They cried out that it was Constant, and how they missed
      being told that they were wrong; and when he brought up the old business himself, stiffly, they had it confused
      with something that another man had done.
    closing: >
      Elias walked with them as far as the crossroads, and after that he took the short way to everywhere.
    memory: "Elias met the {passion.fellows} by chance, and found that they had forgotten {trouble}."
    leaves: "the truce with the {passion.fellows}"

  - id: pas-with-mistakes
    outcome: passions/repair
    title: With Mistakes
    weight: 6
    slots:
      trouble: trouble pas-colleague-cold
      letters: "standing-cold-letters ago:1-"
    opening: >
      Brooding on {trouble}, Elias took out {letters}, was sorry that he had ever corrected their English, and
      bought a dictionary.
    happens: >
      He wrote in the colleague's own language. It took him the winter, and he knew that he sounded like a child of
      four. He believed that he had said, "I was a fool, and nothing is any good without you to tell it to." He enclosed
      a red pencil.
    closing: >
      The letter came back with one mark on it, a tick, and six pages of news, and Elias read them standing in the road.
    memory: "Elias apologised to his colleague abroad in the colleague's own language, and was forgiven."
    leaves: the renewed correspondence
    changes:
      letters: -standing-cold-letters

  - id: pas-the-peg-put-back
    outcome: passions/repair
    title: Show Me
    weight: 6
    slots:
      trouble: trouble pas-pupil-lost
      pupil: person standing-old-pupil
      passion: "passion owner:pupil"
    opening: >
      Elias regretted having stopped the lessons, and went to find {pupil}, whose only fault had been to be better at
      {passion} than the teacher.
    happens: >
      Elias stood turning his hat round. He said that there was a thing he had once seen {pupil} do, when nobody was
      supposed to be looking, and that he had been trying it ever since and could not. {pupil} waited. "Show me," said
      Elias.
    closing: >
      {pupil} put {passion.gear} into Elias's hands and moved his thumb half an inch, and the lessons began again, the
      other way round.
    memory: "Elias asked {pupil}, once his pupil, to teach him {passion}."
    leaves: "the lessons from {pupil}"
    changes:
      pupil: -standing-old-pupil
      passion: -pas-soured

  - id: pas-the-itch
    outcome: passions/mend
    title: In His Sleep
    slots:
      trouble: trouble
      passion: "passion gone owner:trouble knack"
    opening: >
      Ever since {trouble} Elias had considered himself cured, until he noticed what he was doing during a long speech.
    happens: >
      He was going through all the motions of {passion}, very small, under the table. He made himself sit still. It
      happened again at a concert, and in bed; and on Tuesday his limbs hit on a dodge that had never occurred to him
      when he cared. He held out for two more days, so that it should not look like weakness.
    closing: >
      On Friday Elias walked to {passion.place} and said, aloud, "Only to see if it works," and was late for every meal
      that week.
    memory: "Elias's limbs remembered {passion}, and he went back to it."
    leaves: "his return to {passion}"
    changes:
      passion: -gone -pas-soured

  - id: pas-the-shop-window
    outcome: passions/mend
    title: Some Fool's
    slots:
      trouble: trouble
      passion: "passion gone owner:trouble"
    opening: >
      Elias had done with {passion}, and was only passing when he saw {passion.gear.a} in a junk-shop window, with a
      flowerpot standing on it.
    happens: >
      He went in only to tell them what it was. The shopman said that it had belonged to some fool with nothing better
      to do. Elias said that there was nothing better to do. He said it rather loudly, and went on to give reasons, and
      a small crowd formed, and he noticed that he was using the present tense.
    closing: >
      He paid what was asked, and had taken up {passion} again before he had his coat off.
    memory: "Defending {passion} to a junk dealer, Elias found that he loved it again."
    leaves: "the fresh start at {passion}"
    changes:
      passion: -gone -pas-soured

  - id: pas-kept-going
    outcome: passions/mend
    title: Every Other Day
    unless: plot-salvage ?gone ?resolved
    slots:
      trouble: "trouble -reopened ago:0-7"
      passion: "passion gone owner:trouble -livestock"
      keeper: person close adult home met
    opening: >
      Elias had not looked at his old things since {trouble}, and he went at last expecting to find everything
      gone to ruin.
    happens: >
      It was all in order. Somebody had gathered up what was left and been keeping it ready, ignorantly and faithfully,
      and there was a notebook in the writing of his {keeper.tie} {keeper}. "Dusted. Don't know what this is for."
      "Dusted. E. looked tired today." It went on for pages.
    closing: >
      Elias wrote the date underneath, and "Came back," and took up {passion} where he had left off.
    memory: "Elias found that {keeper} had kept everything ready for his return to {passion}, and returned."
    leaves: "his return to {passion}"
    changes:
      passion: -gone -pas-soured
      leaves: +plot-salvage

  - id: pas-something-else
    outcome: passions/mend
    title: Doctor's Orders
    when: -passions-ruined
    unless: plot-prescribed ?gone ?resolved
    slots:
      trouble: "trouble ago:0-4 -reopened"
      second: "new:passion -skating"
    opening: >
      Elias had been so flat since {trouble} that the doctor told him to take up something, anything, and he stuck a pin
      in a list to show his contempt.
    happens: >
      The pin said {second}. He obtained {second.gear.a} and put in the prescribed half hour daily, like a man taking a
      powder. At the end of the month he called to report that it was doing no good whatever, and that the half hour was
      absurdly short, as one had barely got started.
    closing: >
      The doctor asked after his low spirits, and Elias, who was looking at the clock, had to be reminded of them.
    memory: "Elias took up {second} on doctor's orders, and got past {trouble}."
    leaves: the doctor's cure
    changes:
      leaves: +plot-prescribed

  - id: pas-not-a-replacement
    outcome: passions/mend
    title: Until Monday
    when: -passions-ruined
    unless: plot-minding ?gone ?resolved
    slots:
      trouble: "trouble ago:0-4 -reopened"
      pet: "new:fancy pet"
    opening: >
      After {trouble} Elias gave notice that he would not be growing fond of anything new. A woman down the road asked
      him to mind {pet.a} until Monday.
    happens: >
      It was {pet.look}. He explained to it that the arrangement was temporary. On Sunday night he was seen following it
      round the yard, telling it about his disappointment, and pausing for its views. On Monday the woman came, and he
      spoke to her through the letter box.
    closing: >
      The owner went away with twice what the animal was worth, and Elias came in to breakfast hungry.
    memory: "Elias minded {pet} for a weekend and kept it, and it consoled him for {trouble}."
    leaves: "the company of {pet}"
    changes:
      leaves: +plot-minding

  - id: pas-the-last-rites
    outcome: passions/mend
    title: A Decent Interval
    slots:
      trouble: "trouble -reopened ago:0-3"
    opening: >
      People did not condole with Elias about {trouble}, supposing that a man like that would not feel it, until the
      woman who brought the eggs said that she was sorry.
    happens: >
      He said that it was of no consequence. She said no, and that she had once had a piano. They stood in the doorway.
      After a time he found that he was telling her how much he had minded, which was more than he had told himself,
      and she put down the basket.
    closing: >
      Elias blew his nose and took an extra half dozen, and that evening he boiled two of them and enjoyed both.
    memory: "The egg woman was the only one to condole with Elias about {trouble}, and it eased him."
    leaves: his new calm

  - id: pas-the-complaint
    outcome: passions/repair passions/mend
    title: Fourteen Sheets
    slots:
      trouble: trouble
    unless: plot-written-out ?gone ?resolved
    opening: >
      Thinking over {trouble}, Elias felt that there ought to be somebody to complain to, and he sat down to write a
      stiff letter, leaving the address to be filled in later.
    happens: >
      He set out the pleasure that had been spoiled. To establish its value he had to describe it, and there was more
      than he had thought: the looking forward to it on a bad day, the way an afternoon would vanish. It ran to fourteen
      sheets. Somewhere about the tenth he noticed that he was no longer complaining.
    closing: >
      Elias changed "I demand" to "I am obliged to you," put the letter in the drawer where he kept receipts, and went
      out for a walk.
    memory: "Elias began a letter of complaint about {trouble}, and it turned into thanks."
    leaves: his better temper
    changes:
      leaves: +plot-written-out

  - id: pas-the-mud-pies
    outcome: passions/repair passions/mend
    title: The Dam
    slots:
      trouble: trouble
    when: -mourning
    opening: >
      Something had reminded Elias of {trouble}, and he was trying to walk it off when he came on some children damming
      a stream, and stopped to tell them that it would not hold.
    happens: >
      They said that they knew; it never did. He asked what, in that case, was the point. The smallest one looked at him
      with pity and handed him a turf. It went at about five o'clock, with a noise like applause, taking one of his
      shoes, and they all screamed for joy and began collecting stones.
    closing: >
      Elias limped home plastered to the thighs, and it was bedtime before he remembered what he had gone out to be
      miserable about.
    memory: "An afternoon damming a stream with some children cured Elias of brooding on {trouble}."
    leaves: his new cheerfulness

  - id: pas-the-box-on-the-stairs
    outcome: passions/repair
    title: In the Way
    slots:
      trouble: trouble
    when: -mourning
    opening: >
      Feeling sore one day about {trouble}, Elias filled a box with odds and ends from his hobbies, and got it as far as
      the stairs, where he barked his shin on it daily.
    happens: >
      It could not go up, which would be keeping it, or down, which would be throwing it out. One day he tripped on it
      properly, and it burst, and he lay at the bottom while the things came down one at a time and joined him. They
      were smaller than he remembered. One of them made him smile.
    closing: >
      Elias sat on the hall floor until midnight, sorting, and next day everything had a place and the stairs were
      clear.
    memory: "Elias fell over a box of relics of his hobbies, sorted it, and got over {trouble}."
    leaves: his happier frame of mind

  - id: pas-the-mended-bowl
    outcome: passions/repair
    title: Where It Went Wrong
    slots:
      trouble: trouble
    opening: >
      Elias told the old woman who mended his china that he liked a thing perfect or not at all, and that he had felt
      cracked himself ever since {trouble}.
    happens: >
      She went on drilling. She said that she had been married fifty years to a man who had once run off for a
      fortnight, and that she would not have missed the rest. Then she gave him back his bowl with a row of rivets in
      it, and filled it with water, and made him hold it until he admitted that he was dry.
    closing: >
      Elias had his breakfast out of the riveted bowl next day, and afterwards sat in the sun for an hour, cautiously,
      and found that he did not leak either.
    memory: "A china mender persuaded Elias that {trouble} had not spoiled everything."
    leaves: his new hopefulness

  - id: pas-the-street-tune
    outcome: passions/repair passions/mend
    title: To Go Away
    when: -mourning
    slots:
      trouble: trouble
    opening: >
      Elias had set aside an afternoon for brooding on {trouble} when a man began playing a
      pipe under his window.
    happens: >
      He sent down a coin for him to move on. The man, who was foreign, took it as a compliment and played the tune
      again. A second coin had the same effect. It was a silly, hopping tune, and one could not be really miserable to
      it; Elias kept getting as far as the worst part and finding that his foot was going.
    closing: >
      The third coin was for the music. When Elias looked for his trouble at bedtime it had shrunk so that he could not
      get into it.
    memory: "A street musician made it impossible for Elias to go on brooding on {trouble}."
    leaves: his new lightness of heart

  - id: pas-the-cloakroom-ticket
    outcome: passions/repair passions/mend
    title: Not Called For
    slots:
      trouble: trouble
    unless: plot-written-out ?gone ?resolved
    opening: >
      Something had put Elias in mind of {trouble}. He wrote out all that he felt about it, made a parcel of the pages,
      and handed it in at the left-luggage office, so as to have one day's rest.
    happens: >
      It answered very well, and he left it a second day. There was a small charge for each. At the month's end he
      called, and the attendant told him what it would now cost to get the parcel back. Elias said that it was not worth
      half that. He heard himself say it.
    closing: >
      He gave up the ticket, and walked home swinging both arms.
    memory: "Elias left his feelings about {trouble} at a luggage office, and would not pay to get them back."
    leaves: his new lightness of heart
    changes:
      leaves: +plot-written-out

  - id: pas-the-donkey
    outcome: passions/repair passions/mend
    title: In the Strictest Confidence
    slots:
      trouble: trouble
    when: -mourning
    opening: >
      Alone in a field, as he thought, Elias said aloud exactly what he felt about {trouble}, and a donkey looked over
      the hedge.
    happens: >
      Having begun, he went on. It did not tell him that worse things happened at sea, or that it had an uncle who was
      just the same. At the saddest part it took hold of his lapel and started eating, and he had to finish the story
      pulling, with one foot against the gate. He could not afterwards get it to sound like a tragedy.
    closing: >
      Elias walked home with half a lapel, and was surprised to find that he wanted his tea.
    memory: "Elias told a donkey about {trouble}, and could not take it so hard afterwards."
    leaves: his return to good spirits

  - id: pas-the-swing
    outcome: passions/repair passions/mend
    title: Under Twelves Only
    slots:
      trouble: trouble
    when: -mourning
    opening: >
      One night Elias could not sleep for thinking of {trouble}, and he walked to the park and sat down on the only dry
      seat, which was a swing.
    happens: >
      It seemed to him, at that hour, that he was not made for enjoying things. He shifted his feet, to think it over,
      and the swing moved. It seemed inefficient to let it stop. Some time later the park keeper's lantern picked out a
      pair of boots, level with the top of the hedge, and then not, and then again.
    closing: >
      Elias paid the fine on the spot, still out of breath, and asked whether it covered the rest of the night.
    memory: "Brooding on {trouble}, Elias sat on a swing, and found that he could still enjoy himself."
    leaves: his new taste for life

  - id: pas-the-peas
    outcome: passions/mend
    title: A Basin Between Them
    weight: 0.5
    slots:
      trouble: trouble
    opening: >
      Elias was brooding on {trouble} at one end of a bench, when the woman at the other end put a basin in his lap and
      told him that he might as well shell.
    happens: >
      He said that he was in no mood. She said that the peas would not mind. The pods opened with a small, exact pop,
      and there they all were in a row, like a committee. He ate one. Somewhere in the second basin he noticed that he
      was trying to go faster than she did.
    closing: >
      Elias went off with green thumbs, and when he felt for the sore place in his mind it had closed over.
    memory: >
      Shelling peas with a stranger eased Elias's mind about {trouble}.
    leaves: "the peace that he got from the peas"

  - id: pas-the-hat-chased
    outcome: passions/mend
    title: A Following Wind
    weight: 0.5
    slots:
      trouble: trouble
    opening: >
      Elias had gone up on the common to think bitterly about {trouble}, and the wind took his hat.
    happens: >
      It let him come within a yard, and went on. It did this across two fields and a ditch. He called it things that he
      had not known he had in him, some of which had plainly been meant for other occasions. When it lay down at last
      under a hedge he lay down beside it, quite empty, and watched the clouds go over.
    closing: >
      Elias tried to take up his bitterness where he had left off, but could think of nothing except how much he wanted
      his tea.
    memory: >
      Chasing his hat across the common rid Elias of his bitterness over {trouble}.
    leaves: "the good of his day on the common"

  - id: pas-the-knot
    outcome: passions/mend
    title: Loose Ends
    weight: 0.5
    slots:
      trouble: trouble
    opening: >
      Elias was waiting in a draper's, low in his mind about {trouble}, when he noticed a tangle of wool that was going
      to be thrown away.
    happens: >
      He only meant to find the end. The draper brought him a stool, and later on a lamp. It could not be hurried or
      argued with, and each loop had to be taken back the way that it had come. While his fingers were busy he went
      through his own affair in the same manner, and it proved to be shorter than it had looked.
    closing: >
      At closing time Elias laid a neat red ball on the counter, and left without a knot in him.
    memory: >
      Untangling some wool at a draper's, Elias made his peace with {trouble}.
    leaves: "his untangled mind"
