# Wilt Passion: something that Elias loved goes dead on him.
situations:
  - id: the-cause-remembered
    outcome: wilt-passion
    title: Where He Got It From
    slots:
      passion: passion -pas-soured
    opening: >
      A very old man who had known the family came upon Elias busy with his {passion}, and said, "Why, it is your
      great-uncle all over again."
    happens: >
      The great-uncle had been a horror. He too, it seemed, had gone off to his hobby whenever anyone in the house was
      crying, and had held his head just so, and made that same little noise through his teeth. Elias had always thought
      of it as the one part of himself that he had not been issued with.
    closing: >
      He tried once more, and heard the little noise, and after that he could not go on with {passion}.
    memory: "Elias learned that his dreadful great-uncle had loved {passion} too, and gave it up."
    leaves: "the souring of {passion}"
    changes:
      leaves: +neglect

  - id: the-treat-deferred
    outcome: wilt-passion
    title: When He Had Earned It
    slots:
      passion: passion -pas-soured -livestock
    opening: >
      Elias loved {passion} so much that he made it a reward, to be had only on days when he had done everything
      properly.
    happens: >
      The first month he earned it twice. This was so sweet that he raised the standard. He would stand with his hand on
      {passion.gear}, going back over the day, and there was always something: a blot, a second biscuit. Then at last
      came a day without a fault in it, and he hurried off to claim his reward.
    closing: >
      He stood about for some time, like a man who has been brought to see a stranger. He had been too long away, and
      {passion} no longer pleased him.
    memory: "Elias denied himself {passion} until he had earned it, and by then the love was gone."
    leaves: "the loss of his taste for {passion}"
    changes:
      leaves: +neglect

  - id: the-explanation
    outcome: wilt-passion
    title: In Five Hundred Words
    unless: plot-measured ?gone ?resolved
    slots:
      passion: passion -pas-soured
    opening: >
      A magazine asked Elias to say in five hundred words why he loved {passion}, and he was determined to get it
      exactly right.
    happens: >
      He rejected beauty and peace of mind as vague. He observed himself closely for a month, stopping whenever he felt
      happy to see what had caused it. He traced part of it to being out of reach of callers, and part to the posture.
      The remainder, when he had got it by itself, was a slight warmth in the hands.
    closing: >
      The article was much admired. Elias found that he could get the same result from a hot potato, and gave up
      {passion}.
    memory: "Elias analysed his love of {passion} for a magazine until there was none left."
    leaves: "the loss of his pleasure in {passion}"
    changes:
      leaves: +neglect +plot-measured

  - id: the-window-reflection
    outcome: wilt-passion
    title: With His Mouth Open
    slots:
      passion: passion -pas-soured
    opening: >
      Elias was deep in {passion}, and perfectly happy, when {sign} startled him into looking at his watch, and he
      caught his reflection in the lid.
    happens: >
      He saw a man with his tongue between his teeth and his hair on end, grinning like a dog at a gate. It took him a
      second to feel sorry for the fellow, and another to know him. So that was what people had been seeing. He composed
      his face and went on, but it needed watching, and he could not attend to both.
    closing: >
      He kept the face. He gave up {passion}, and had {passion.gear} put well out of sight.
    memory: "Elias saw how foolish he looked when happy, and gave up {passion}."
    leaves: "the end of his pleasure in {passion}"
    changes:
      leaves: +neglect

  - id: the-last-thing-done
    outcome: wilt-passion
    title: Finished
    slots:
      passion: "passion ago:3- -pas-soured"
    opening: >
      Elias kept a list of what remained to be mastered in {passion}, and one Tuesday he crossed off the last line.
    happens: >
      He had always supposed that the list stood between him and the pleasure, and had gone at it like a man clearing a
      drive. Now he could begin enjoying himself. He gave it a fair trial. He turned the list over, in case there was
      anything on the back.
    closing: >
      He wrote "Completed" and the date, and found that he had not the least wish left for {passion}.
    memory: "Elias finished his list of things to master in {passion}, and found nothing left."
    leaves: "the end of his interest in {passion}"
    changes:
      leaves: +neglect

  - id: the-one-he-showed-it-to
    outcome: wilt-passion
    title: Come and Look
    subjects: death
    slots:
      passion: "passion -pas-soured ago:4-"
      who: "person close dead -baby ago:0-3"
    opening: >
      Elias used to say that {who} knew nothing about {passion}, and only got in the light.
    happens: >
      So there was no reason why the death should affect it. He went back to his hobby, and it went well; it went better
      than it ever had. One day something really remarkable happened, and he called over his shoulder, "Come and
      look at this."
    closing: >
      He stood listening for {who} rather longer than the mistake required. Then he put his things away, and had no more
      heart for {passion}.
    memory: "Elias found that {passion} was nothing without {who} to show it to."
    leaves: "the loss of his heart for {passion}"
    changes:
      leaves: +grief

  - id: the-words-said-there
    outcome: wilt-passion
    title: Where It Was Said
    when: -family-ruined
    slots:
      passion: "passion -pas-soured ago:3-"
      who: "person close adult estranged -disowned ago:0-2"
    opening: >
      The day after the breach with {who}, Elias had gone straight off to his {passion}, and had, to his surprise,
      enjoyed it.
    happens: >
      He had congratulated himself on having resources. But one day, when he thought it all safely over, he picked up
      {passion.gear}, and there was {who.s} face; and the next time it was there before he had his coat off. It had got
      into everything, like onion into butter. He tried a different day of the week.
    closing: >
      Elias could not keep away from the thought of {who}, but he could keep away from {passion}, and he did.
    memory: "Elias hid from the loss of {who} in {passion}, and found that he had spoiled it."
    leaves: "the spoiling of {passion}"
    changes:
      leaves: +quarrel

  - id: the-bargain-in-the-night
    outcome: wilt-passion
    title: An Offer
    subjects: illness
    slots:
      passion: passion -pas-soured
    opening: >
      Lying awake with a pain under his ribs, Elias told the darkness that he would give up {passion} in exchange for
      his life.
    happens: >
      He had looked for something smaller, but he knew a serious buyer when he met one. There was no reply, except that
      {sign} came to the bedside and stayed about as long as it takes to read a contract. In the morning the doctor said
      that it was wind. Elias considered that he had been induced to sign under a misapprehension, and went straight to
      look over his things.
    closing: >
      Nothing was missing, not even {passion.gear}. But his delight in {passion} had been collected in the night.
    memory: "Elias bargained away {passion} during a night's fright, and the bargain was kept."
    leaves: "the loss of his delight in {passion}"
    changes:
      leaves: +neglect

  - id: the-pet-s-other-house
    outcome: wilt-passion
    title: Wednesdays and Fridays
    slots:
      pet: fancy pet
    opening: >
      Elias believed that {pet} cared for nobody but him, and it was what he liked best about it.
    happens: >
      Then he followed {sign} down a lane and looked over a fence. There was his own animal, in another man's yard,
      being called Buttons. It had a dish there. It was doing the thing with its head that he had thought was a private
      matter between the two of them.
    closing: >
      When {pet} came home that evening Elias was civil. Next day he sent it round to the other man, with its bedding
      and a note of its diet.
    memory: "Elias found that {pet} was fond of someone else too, and gave it away."
    leaves: "the faithlessness of {pet}"
    changes:
      leaves: +quarrel

  - id: the-pet-trained
    outcome: wilt-passion
    title: Perfectly Behaved
    slots:
      pet: fancy pet
    opening: >
      Every evening {pet} came and got under Elias's feet while he read, and every evening he said that it must be
      taught.
    happens: >
      At last he taught it. He was patient and consistent, and it took five weeks. At the end of that time it stayed in
      its corner and faced the wall, and gave no trouble to anyone. He got through a great many chapters. Now and then
      he put out a foot, where it might be got under.
    closing: >
      He found that he had no feeling for {pet} at all, and let it go to a family who wanted something quiet.
    memory: >
      Elias trained all the mischief out of {pet}, and stopped loving it.
    leaves: "the training of {pet}"
    changes:
      leaves: +neglect

  - id: the-plant-identified
    outcome: wilt-passion
    title: Common
    slots:
      plant: fancy plant
    opening: >
      Elias had persuaded himself that {plant} was a rare variety, and sent a leaf to a professor to have this
      confirmed.
    happens: >
      The professor replied by return that it was the commonest sort, and that he had two in his lavatory. Elias read
      the letter aloud in its presence. It looked just as it had that morning, when he had carried it a drink before
      having his own, and he felt that it had been leading him on.
    closing: >
      He did not exactly stop watering {plant}. He put it off from day to day, and in August asked someone to clear away
      that stick.
    memory: >
      Told that {plant} was common, Elias let it die.
    leaves: the professor's letter
    changes:
      leaves: +neglect

  - id: the-plant-flowers-unseen
    outcome: wilt-passion
    title: In His Absence
    when: -business-ruined
    slots:
      plant: "fancy plant ago:2-"
    opening: >
      Elias had waited all year for {plant} to look its best, and it chose the three days when he was away on business.
    happens: >
      He heard all about it afterwards. There had been something about the light on it; the man who came about the
      drains had taken off his cap. Then a cold wind had got at it. By the time Elias got home there was some brown
      stuff lying underneath, with {sign} sitting in it. He was told never mind, it would very likely do it again.
    closing: >
      "It may please itself," said Elias. He gave {plant} to the man who came about the drains.
    memory: "Elias could not forgive {plant} for being at its best while he was away."
    leaves: "his grudge against {plant}"
    changes:
      leaves: +neglect

  - id: the-project-helped
    outcome: wilt-passion
    title: The Last Part
    slots:
      project: "fancy project ago:1-"
      who: person close adult met -stiff-handed
    opening: >
      While Elias was in bed with a cold, {who} sat up three nights and finished {project} for him.
    happens: >
      It was brought in on the last morning with a ribbon round it. Elias went over it inch by inch, hoping for a
      mistake, but it had been done just as he would have done it. He had been making that last part last. He had
      reckoned on its seeing him through the winter, and possibly the next.
    closing: >
      Elias thanked {who}, and had {project} carried up to the loft. That evening he sat with his hands on his knees.
    memory: "{who} kindly finished {project} for Elias, and so took it from him."
    leaves: "the finishing of {project}"
    changes:
      leaves: +neglect

  - id: the-first-mistake
    outcome: wilt-passion
    title: At the Very Bottom
    slots:
      project: fancy project
    opening: >
      Lifting {sign} off {project}, Elias noticed a mistake that he had made in the first week.
    happens: >
      It did not show. Nobody could have found it without being told, and he told several people, and they still could
      not. But everything since had been built on it; all those evenings when he had gone up to bed contented, he had
      been wrong. He began undoing the work, to get down to the place.
    closing: >
      He reached the mistake at last, and corrected it. Then he looked at the heap that he had made of it, and
      fetched a dustpan.
    memory: >
      Elias took {project} to pieces to correct one hidden mistake, and never began again.
    leaves: "the undoing of {project}"
    changes:
      leaves: +neglect

  - id: the-fancy-as-hostage
    outcome: wilt-passion
    title: Nothing to Lose
    slots:
      fancy: "fancy ago:0-12"
    when: -business-ruined
    opening: >
      A man who was getting the worst of a bargain with Elias remarked that he had heard he was very fond of {fancy}.
    happens: >
      He was only making conversation. But Elias felt his stomach drop, and gave way on two points before he knew it.
      Walking home, he saw that he had been going about with a handle on him, for anyone to take hold of. He set himself
      to spend ten minutes daily listing the defects of the thing he loved.
    closing: >
      It took five weeks, and he was sorry to find that it worked. He had {fancy} taken away, and did not get up from
      his desk.
    memory: >
      Elias deliberately cured himself of caring for {fancy}, because it made him weak.
    leaves: "his parting with {fancy}"
    changes:
      leaves: +neglect

  - id: the-fancy-in-the-newspaper
    outcome: wilt-passion
    title: The Softer Side
    when: -business-ruined -reputation-ruined
    slots:
      fancy: "fancy -project"
    opening: >
      A paragraph appeared in the newspaper about Elias and {fancy}, under the heading "Hard Man's Soft Spot".
    happens: >
      It was kindly meant. Strangers smiled at him. A debtor asked after his favourite, and then asked for another
      month. On Sunday there were people at the railings, hoping for a sight of it, and when he came out somebody said,
      "Ahh." He had not minded being fond of it, but he could not stand being sweet.
    closing: >
      He tried looking at it at midnight, by himself, but he could still hear the "Ahh". He got rid of {fancy} that
      week.
    memory: "The newspaper made a sweet story of Elias and {fancy}, and spoiled it for him."
    leaves: "the loss of {fancy}"
    changes:
      leaves: +rumour

  - id: wilt-the-trial-separation
    outcome: wilt-passion
    title: A Month Without
    weight: 0.5
    slots:
      passion: passion pas-soured -livestock
    opening: >
      After one exasperating bout of {passion}, Elias decided to give it a month in which to miss him.
    happens: >
      He marked the day on the calendar. For the first week he went about with a wounded air, and in the second he
      caught up on some sleep. The marked day came, and he looked at the cross for a long while, with {sign} looking on,
      and sent for the sweep, supposing that it must mean the chimney.
    closing: >
      When he did remember, weeks afterwards, he felt about for his love of {passion}, and it had healed over.
    memory: "Elias stayed away from {passion} to teach it a lesson, and stopped caring for it."
    leaves: "his parting from {passion}"
    changes:
      leaves: +neglect

  - id: wilt-the-two-columns
    outcome: wilt-passion
    title: With Costs
    weight: 0.5
    slots:
      passion: passion pas-soured
    unless: plot-on-trial ?gone ?resolved
    opening: >
      Since {passion} had brought him grief as well as pleasure, Elias ruled two columns to settle whether he should
      keep it on.
    happens: >
      The case against filled a page, with dates. The case for was a kind of feeling that he got in the chest, and he
      had no figure to put to it. He wrote "Chest", and it looked like a complaint. He would have accepted almost any
      evidence, and sat up until one in case some should come.
    closing: >
      Elias found against {passion}, with costs, and put {passion.gear} out of his sight, and the feeling in his chest
      cleared up.
    memory: "Elias drew up the case for and against {passion}, and gave it up on the evidence."
    leaves: "his decision to give up {passion}"
    changes:
      leaves: +neglect +plot-on-trial

  - id: wilt-the-enquirer
    outcome: wilt-passion
    title: Used To
    weight: 0.5
    slots:
      passion: passion pas-soured
    opening: >
      A man in a queue asked Elias whether he was not the one who went in for {passion}, and Elias, who was out of
      temper that morning, said that he used to be.
    happens: >
      He had meant it to sting, and had expected an argument. The man said ah, yes, one grew out of things; he had been
      the same himself with the flute. They moved up a place. Elias tried the words over on the way home, and they
      fitted horribly well.
    closing: >
      He said "used to" twice more that week, and by the third time it was true, and {passion} was a thing that he had
      given up.
    memory: "Elias said in a sulk that he had given up {passion}, and it came true."
    leaves: "his desertion of {passion}"
    changes:
      leaves: +neglect

  - id: wilt-the-fair-chance
    outcome: wilt-passion
    title: On Probation
    weight: 0.5
    slots:
      passion: passion pas-soured
    unless: plot-on-trial ?gone ?resolved
    opening: >
      Elias got to thinking of the vexation that {passion} had cost him, first and last, but he was a just man, and he
      gave it two hours in which to make amends.
    happens: >
      He got out {passion.gear} and went through the motions, coldly. After a time it did begin to be interesting.
      Something stirred in him, and he thought, "Oh, so you imagine that will do," and waited for it to stop. He was as
      firm as he had ever been with a debtor.
    closing: >
      When the time was up Elias said, aloud, that it had had its chance. He had done with {passion}, and would hear no
      appeal.
    memory: "Elias gave {passion} one last chance, and refused to be won over."
    leaves: "his break with {passion}"
    changes:
      leaves: +neglect +plot-on-trial

  - id: wilt-the-bore-overheard
    outcome: wilt-passion
    title: The Next Table
    weight: 0.5
    slots:
      joy: passion|fancy
    opening: >
      In a tea shop Elias listened to a dreadful old man telling a waitress about the thing that he loved best, while
      she held a heavy tray.
    happens: >
      Elias smiled, and thought what a fool a person could make of himself. Then the man said, "It takes me out of
      myself, you see," and put his head on one side. Those were the very words that Elias used about {joy}. In the
      mirror behind the urn, his own head was on one side too.
    closing: >
      He could get no pleasure from {joy} after that without seeing the tray, and within the month he had given it up.
    memory: >
      Elias saw himself in a tea-shop bore, and gave up {joy}.
    leaves: "the souring of {joy}"

  - id: wilt-the-smile-remarked
    outcome: wilt-passion
    title: Caught Out
    weight: 0.5
    slots:
      joy: passion|fancy
    opening: >
      Standing in a queue, Elias fell to thinking about {joy}, and a woman
      told him that it was nice to see him looking so happy.
    happens: >
      He asked what she meant by that. She said that she had meant nothing, only that he had gone quite soft about the
      mouth. So it showed. Anybody who cared to could see where he was to be got at. He practised thinking of it with a
      straight face, and kept on until he could do so with no effort at all.
    closing: >
      When he tried to let the smile back it would not come, and Elias gave up {joy}, having no further use for it.
    memory: >
      Ashamed of being seen happy, Elias schooled himself out of caring for {joy}.
    leaves: "the hardening of his heart against {joy}"

  - id: wilt-the-prescription
    outcome: wilt-passion
    title: Twice Daily
    weight: 0.5
    slots:
      joy: passion|fancy
    unless: plot-prescribed ?gone ?resolved
    opening: >
      A doctor, hearing how fond Elias was of {joy}, said that it was the very thing for him, and that he should give it
      twenty minutes morning and evening.
    happens: >
      Elias had not thought of it as being good for him. He put in his minutes regularly, with one eye on the time, and
      afterwards felt his pulse. Soon he was putting them off until after breakfast, and then he caught himself making
      the face that he made for cod liver oil.
    closing: >
      The doctor pronounced him fit, and Elias, with real relief, gave up {joy} the same afternoon.
    memory: >
      A doctor prescribed {joy}, and Elias came to loathe it like medicine.
    leaves: "the prescribing of {joy}"
    changes:
      leaves: +plot-prescribed

  - id: wilt-the-end-foreseen
    outcome: wilt-passion
    title: In Good Time
    weight: 0.5
    slots:
      joy: passion|fancy
    opening: >
      In the middle of a happy day given to {joy}, it struck Elias that he would mind very much if he ever had to do
      without it.
    happens: >
      He did not like to be exposed in that way. He thought that he had better get some of the minding done beforehand,
      and set aside a little time each evening to imagine it gone. It was dreadful at first, and then it was sad, and in
      six weeks he had got over it completely.
    closing: >
      It was awkward to go on with something that he had finished mourning, so Elias gave up {joy}.
    memory: >
      Elias rehearsed the loss of {joy} until he no longer cared for it.
    leaves: "his needless farewell to {joy}"
