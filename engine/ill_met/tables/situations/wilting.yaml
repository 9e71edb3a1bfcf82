# Wilt Passion: something that Elias loved goes dead on him.
situations:
  - id: the-hourly-rate
    outcome: wilt-passion
    title: Per Hour
    slots:
      passion: passion
    opening: >
      Kept indoors one wet evening with {sign} for company, Elias idly worked out what {passion} had cost him by the
      hour.
    happens: >
      It was not even a large figure. But he knew it now, and the next time he went to {passion.place} it came too. He
      would be just beginning to lose himself when a small voice said, that's a loaf; that's two loaves. He tried
      enjoying himself faster.
    closing: >
      By autumn he had got {passion} down to ten minutes a week, and then he saw where a further saving could be made.
    memory: >
      Elias costed {passion} by the hour, and could never enjoy it again.
    leaves: "the costing of {passion}"
    changes:
      leaves: +money

  - id: the-gifted-beginner
    outcome: wilt-passion
    title: Beginner's Luck
    slots:
      passion: passion
    opening: >
      Elias let the boy who brought the groceries have a try at {passion}, so that he should see how difficult it was.
    happens: >
      The boy picked up {passion.gear} the wrong way round, and within the hour had done, without noticing, what Elias
      had been working towards from the start. "Is that it?" he asked. Elias said that it was not bad. The boy said that
      it was all right but he preferred being out with his friends.
    closing: >
      Elias stayed on in {passion.place} until dark, looking at what the boy had done. He locked the door behind him,
      and never went back to {passion}.
    memory: >
      A grocer's boy outdid Elias at {passion} without trying, and Elias gave it up.
    leaves: the afternoon with the grocer's boy
    changes:
      leaves: +neglect

  - id: the-rules-committee
    outcome: wilt-passion
    title: Standing Orders
    slots:
      passion: passion
    opening: >
      It pained Elias that the other {passion.fellows} went about things so loosely, and he offered to draw up a few
      rules.
    happens: >
      There were a hundred and twelve. Enforcing them took his evenings, and appeals his Sundays. He caught one old man
      enjoying himself in a way forbidden by rule sixty, and had him out. When a year had passed somebody asked how his
      own work was coming on, and for a moment he did not know what work was meant.
    closing: >
      He went to {passion.place} and took up {passion.gear}, and could think only of infringements. He was done with
      {passion} from that day.
    memory: >
      Elias wrote so many rules for {passion} that he lost all taste for it.
    leaves: the hundred and twelve rules
    changes:
      leaves: +quarrel

  - id: the-window-reflection
    outcome: wilt-passion
    title: With His Mouth Open
    slots:
      passion: passion
    opening: >
      Elias was deep in {passion}, and perfectly happy, when a tap from {sign} made him look up and catch his reflection
      in a pane of glass.
    happens: >
      He saw a man with his tongue between his teeth and his hair on end, grinning like a dog at a gate. It took him a
      second to feel sorry for the fellow, and another to know him. So that was what people had been seeing. He composed
      his face and went on, but it needed watching, and he could not attend to both.
    closing: >
      He kept the face. He gave up {passion}, and had {passion.gear} put where he would not come across it.
    memory: >
      Elias saw how foolish he looked when happy, and gave up {passion}.
    leaves: the face in the glass
    changes:
      leaves: +neglect

  - id: the-last-thing-done
    outcome: wilt-passion
    title: Finished
    slots:
      passion: passion
    opening: >
      Elias kept a list of what remained to be mastered in {passion}, and one Tuesday he crossed off the last line.
    happens: >
      He had always supposed that the list stood between him and the pleasure, and had gone at it like a man clearing a
      drive. Now he sat down in {passion.place} to begin enjoying himself. He gave it a fair trial, until nearly four.
      He turned the list over, in case there was anything on the back.
    closing: >
      He wrote "Completed" and the date, and never felt the least wish for {passion} again.
    memory: >
      Elias finished his list of things to master in {passion}, and found nothing left.
    leaves: the completed list
    changes:
      leaves: +neglect

  - id: the-one-he-showed-it-to
    outcome: wilt-passion
    title: Come and Look
    subjects: death
    slots:
      passion: passion
      who: "person close dead -baby ago:0-5"
    opening: >
      Elias had always said that {passion} was a solitary pursuit, and that {who} only got in the light.
    happens: >
      So there was no reason why the death should affect it. He went back to {passion.place}, and it went well; it went
      better than it ever had. About five o'clock something really remarkable happened, and he put his head out of the
      door and called, "Come and look at this."
    closing: >
      He stood listening for {who} rather longer than the mistake required. Then he covered up {passion.prize}, and that
      was the last of {passion}.
    memory: >
      Elias found that {passion} was nothing without {who} to show it to.
    leaves: "the silence in {passion.place}"
    changes:
      leaves: +grief

  - id: the-humouring
    outcome: wilt-passion
    title: Good for Him
    slots:
      passion: passion
      who: person close adult met
    opening: >
      Hunting {sign} behind a curtain, Elias overheard {who} coaching a visitor in what to say about {passion}.
    happens: >
      One was to ask about {passion.gear}, and gasp at {passion.prize}, and it would be over in twenty minutes. "We all
      take a turn," said {who}. "It's the only time he's nice." The visitor came up and asked about {passion.gear}.
      Elias knew the tone at once; he had been hearing it all along, and had thought it was interest.
    closing: >
      He said that he had given up {passion}, and as he spoke it became true. {who} could not think what had gone wrong.
    memory: >
      Elias overheard that {who} and the rest only humoured him about {passion}.
    leaves: the discovery that he was humoured
    changes:
      leaves: +quarrel

  - id: the-passion-pays
    outcome: wilt-passion
    title: Orders Taken
    slots:
      passion: passion
    opening: >
      A stranger offered to pay for lessons in {passion}, and Elias, who had never thought of it in that light, named a
      fee.
    happens: >
      The stranger had friends. Soon there was a waiting list, and a scale of charges on the door of {passion.place},
      and it was gratifying to have the thing stand on its own feet. One Saturday every pupil cancelled. He had the
      whole golden afternoon to himself, with everything laid out ready, and he thought: I'm not doing this for nothing.
    closing: >
      Elias heard the thought quite clearly. He refunded the fees, but {passion} did not come back.
    memory: >
      Elias made {passion} pay, and found that he would no longer do it for love.
    leaves: "the fees for {passion}"
    changes:
      leaves: +money

  - id: the-pet-s-other-house
    outcome: wilt-passion
    title: Wednesdays and Fridays
    slots:
      pet: fancy pet
    opening: >
      Elias believed that {pet} cared for nobody but him, and it was the chief thing that they had in common.
    happens: >
      Then he followed {sign} down a lane and looked over a fence. There was {pet}, in another man's yard, being called
      Buttons. It had a dish there. It was doing the thing with its head that he had thought was a private matter
      between the two of them.
    closing: >
      When {pet} came home that evening Elias was civil. Next day he sent it round to the other man, with its bedding
      and a note of its diet.
    memory: >
      Elias found that {pet} was fond of someone else too, and gave it away.
    leaves: "the faithlessness of {pet}"
    changes:
      leaves: +quarrel

  - id: the-pet-trained
    outcome: wilt-passion
    title: Perfectly Behaved
    slots:
      pet: fancy pet
    opening: >
      Every evening {pet} came and made a nuisance of itself on Elias's papers, and every evening he said that it must
      be taught.
    happens: >
      At last he taught it. He was patient and consistent, and it took eleven weeks. At the end of that time it stayed
      in its corner until it was sent for, and came without hope, and went back when told. He got through a great deal
      of work. Now and then he left a paper sticking out over the edge of the desk.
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
      Elias was sure that there was not another like {plant} in the country, and sent a leaf to a professor to have this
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
    slots:
      plant: fancy plant
    opening: >
      Elias had waited and waited for {plant} to do something, and it chose the three days when he was away on business.
    happens: >
      Everyone told him about it. It had been a sight; people had been fetched in from the street; the man who came
      about the drains had cried. By the time he had his coat off there was some brown stuff on the ground, with {sign}
      sitting in it. They said never mind, it would very likely do it again.
    closing: >
      "It may please itself," said Elias. He gave {plant} to the man who came about the drains.
    memory: >
      Elias could not forgive {plant} for being at its best while he was away.
    leaves: the three days that he missed
    changes:
      leaves: +neglect

  - id: the-project-helped
    outcome: wilt-passion
    title: A Nice Surprise
    slots:
      project: fancy project
      who: person close adult met
    opening: >
      While Elias was in bed with a cold, {who} sat up three nights and finished {project} for him.
    happens: >
      It was brought in on the last morning with a ribbon round it. He went over it inch by inch, hoping for a mistake,
      but it had been done just as he would have done it. He had been making that last part last. He had reckoned on its
      seeing him through the winter, and possibly the next.
    closing: >
      He thanked {who}, and had {project} carried up to the loft. In the evenings he sat with his hands on his knees.
    memory: >
      {who} kindly finished {project} for Elias, and so took it from him.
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
      He reached the mistake in February, and corrected it. Then he looked at the heap that had been {project}, and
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
      fancy: fancy
    opening: >
      A man who was getting the worst of a bargain with Elias remarked that he had heard he was very fond of {fancy}.
    happens: >
      He was only making conversation. But Elias felt his stomach drop, and gave way on two points before he knew it.
      Walking home, he saw that he had been going about with a handle on him, for anyone to take hold of. He set himself
      to look at {fancy} for ten minutes daily and list its defects.
    closing: >
      It took five weeks, and he was sorry to find that it worked. When {fancy} was taken away he did not get up from
      his desk.
    memory: >
      Elias deliberately cured himself of caring for {fancy}, because it made him weak.
    leaves: "the cure for {fancy}"
    changes:
      leaves: +neglect

  - id: the-fancy-in-the-newspaper
    outcome: wilt-passion
    title: The Softer Side
    slots:
      fancy: fancy
    opening: >
      A paragraph appeared in the newspaper about Elias and {fancy}, under the heading "Hard Man's Soft Spot".
    happens: >
      It was kindly meant. Strangers smiled at him. A debtor asked after {fancy} and then asked for another month. On
      Sunday there were people at the railings, hoping to see him with it, and when he came out somebody said, "Ahh." It
      had been the one thing that he did when nobody was looking.
    closing: >
      He tried once more, at midnight, with the blinds down, but he could still hear the "Ahh". He got rid of {fancy}
      that week.
    memory: >
      The newspaper made a sweet story of Elias and {fancy}, and spoiled it for him.
    leaves: "the paragraph about {fancy}"
    changes:
      leaves: +rumour
