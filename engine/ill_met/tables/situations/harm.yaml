# Do Harm: illness, injury and death among his people.
situations:
  - id: the-jump-from-the-wall
    outcome: do-harm
    title: I'll Catch You
    subjects: injury
    slots:
      who: adult -old -elder -hurt
    props:
      stick: the ash walking stick
    opening: >
      Locked into the park at dusk, Elias climbed down the outside of the wall and told {who} to jump, for he would
      catch {who.them}.
    happens: >
      Elias meant it. He held out his arms, and {who} laughed and came off the top with perfect confidence. It was only
      that Elias had not had anyone come at him so fast, with arms wide open, and his feet did what they always did. It
      was a very small step.
    closing: >
      The hip was months in mending, and ached afterwards in the wet. Elias said that {sign} had made him start, and
      bought {who} {stick.a}, which could be heard coming a street away.
    memory: >
      Elias promised to catch {who} and stepped back, and {who} broke a hip.
    leaves: the fall from the park wall
    changes:
      stick: +blows-stick of:who
      leaves: +sickbed
      who: +infirm
    notes:
      who: has a hip that aches in wet weather, from the fall at the park wall

  - id: the-second-opinion
    outcome: do-harm
    title: A Fair Price
    subjects: illness
    slots:
      who: adult -hurt
    when: -business-ruined
    opening: >
      When {who.s} eyes began to cloud, Elias said that he would see to everything, and wrote to three surgeons for
      their prices.
    happens: >
      The best could operate at once. Elias thought him dear, and by playing him against the others through a whole
      winter brought him down by a fifth. He took the final letter to {who} in triumph. "Read it to me," said {who}, who
      was sitting by the window in full sun.
    closing: >
      It took three operations to save {who.s} sight. The surgeon said that one would have done in the autumn, and
      honoured the discount.
    memory: >
      {who} nearly went blind while Elias haggled with the surgeon.
    leaves: the delay over {who.s} eyes
    changes:
      who: +hurt-by-thrift
      leaves: +sickbed
    notes:
      who: "sees well enough after three operations, but is subject to headaches"

  - id: the-handbell
    outcome: do-harm
    title: Ring If You Want Anything
    subjects: illness
    slots:
      who: adult home -hurt
    props:
      bell: the brass handbell
    opening: >
      {who} took to bed with a sore throat, and Elias put {bell.a} on the blanket, remarking that he was extremely busy.
    happens: >
      He gave out that the patient was not to be fussed over. It did not ring all week, which he thought very
      considerate. On the eighth day he followed {sign} upstairs and found {who} grey and soaking, one fist closed round
      the clapper so that the shivering should not disturb him.
    closing: >
      The fever went to the heart, and that winter {who} had to rest halfway up the stairs. Elias put a chair there.
    memory: >
      {who} would not ring the handbell for fear of disturbing Elias, and was left with a weak heart.
    leaves: "the fever that went to {who.s} heart"
    changes:
      bell: +blows-bell of:who
      leaves: +sickbed
      who: +infirm
    notes:
      who: "has a weak heart since a fever, though it seldom shows"

  - id: the-umbrella
    outcome: do-harm
    title: Ten Minutes
    subjects: illness
    slots:
      who: adult -hurt
    unless: plot-cough ?gone ?resolved
    opening: >
      "I shall be ten minutes," said Elias, and left {who} outside the bank in the sleet.
    happens: >
      Inside he found an error in his favour, and being exact stayed to prove it. They fought him for two hours. He won,
      paid back the price of a bun, and left by the side door feeling clean all through. He was in his slippers before
      he remembered. {who} was still there, having thought that Elias would worry otherwise.
    closing: >
      It was pleurisy, and it left a cough that came back with the sleet. When {who} first tried to apologise for the
      noise, Elias looked at the floor.
    memory: >
      Elias forgot {who} outside the bank in the sleet, and {who} caught pleurisy.
    leaves: the wait in the sleet
    changes:
      leaves: +sickbed +plot-cough
      who: +infirm
    notes:
      who: "has a bad chest, and coughs in cold weather"

  - id: the-slammed-door
    outcome: do-harm
    title: The Study Door
    subjects: injury
    slots:
      who: adult -hurt
    opening: >
      {who} was winning an argument, so Elias said that the subject was closed and went to shut the study door on it.
    happens: >
      Something stopped the door. He supposed it to be the mat, and put his shoulder to it. There was a small sound from
      the passage, and then {who.s} voice, very polite, asking if Elias would open it again for a moment. All the way to
      the doctor's Elias heard himself explaining what he had meant about the argument.
    closing: >
      {who.s} right hand was in splints for two months. The first note written with the left took an hour, and said,
      "You were still wrong."
    memory: >
      Elias slammed a door to end an argument, and {who} had two fingers broken in it.
    leaves: the accident with the study door
    changes:
      leaves: +sickbed
      who: +stiff-handed
    notes:
      who: "has two fingers that ache in a frost"

  - id: the-finished-sentences
    outcome: do-harm
    title: Spoon
    subjects: illness
    slots:
      who: adult old -hurt
    opening: >
      Halfway through telling Elias something, {who} said "spoon" instead of "Tuesday", and Elias corrected it.
    happens: >
      It happened twice more, and he corrected those. He had begun on some remarks about carelessness when he saw that
      tea was running out of one side of {who.s} mouth, and that {who.they} {who.was} terrified. Elias ran for the
      doctor in his socks.
    closing: >
      It was a stroke, and the words took some weeks to come back. Elias sat by the bed and asked what it was that had
      been going to happen on Tuesday, but {who} could not tell him.
    memory: >
      {who} had a stroke while Elias was correcting {who.their} words.
    leaves: "{who.s} stroke"
    changes:
      leaves: +sickbed
      who: +infirm +faint-voiced
    notes:
      who: has had a stroke, and tires easily

  - id: the-cheap-lamp
    outcome: do-harm
    title: Perfectly Good
    subjects: injury fire
    slots:
      who: servant -hurt
    opening: >
      {who} had asked three times for a new kitchen lamp, and each time Elias had examined the old one and found it
      perfectly good.
    happens: >
      It burst on a Friday, when {sign} ran against the table leg. The flame ran along the table towards the chair where
      Elias had left his coat, and {who}, who could have stepped back, beat it out barehanded. The coat was hardly
      marked.
    closing: >
      Both of {who.s} hands were in bandages for six weeks. Elias bought six new lamps, and could not bring himself to
      wear the coat or to give it away.
    memory: >
      {who} burned both hands saving Elias's coat from a lamp that he had refused to replace.
    leaves: the fire in the kitchen
    changes:
      leaves: +sickbed
      who: +stiff-handed
    notes:
      who: "has a small burn scar on each palm"

  - id: the-missing-figure
    outcome: do-harm
    title: Out by Three
    subjects: illness
    slots:
      who: clerk -hurt -biz-partner
    unless: biz-refused ago:0-1
    opening: >
      The books at {trade.place} were out by three, and Elias said that he was sure {who} would not wish to go home
      until they were right.
    happens: >
      He meant that evening. {who} took him to mean it altogether, and worked six nights running, and on the seventh
      morning was found on the floor, still adding. Elias went through the columns himself while the doctor was there.
      It was one of his own eights, badly closed.
    closing: >
      {who} was two months in bed, and came back a stone lighter. By then Elias had gone over the faulty figure in fresh
      ink.
    memory: >
      {who} collapsed hunting for an error that was Elias's own, and he hid it.
    leaves: "{who.s} collapse over the books"
    changes:
      leaves: +sickbed
      who: +stiff-handed
    notes:
      who: has slept badly since collapsing at work

  - id: the-earache
    outcome: do-harm
    title: Arithmetic Day
    subjects: illness child-harm
    slots:
      who: child -little home -hurt
    opening: >
      {who} had an earache on the morning of the arithmetic test, and Elias, who could put two and two together, sent
      {who.them} to school.
    happens: >
      The child was carried home at noon. For five nights Elias walked up and down outside the bedroom, and on the
      sixth, when the fever broke, he bent over the pillow and whispered that he had been wrong and was sorry. It had
      taken him all five nights to get it ready. {who} went on looking at the wall.
    closing: >
      The doctor explained that the left ear would not hear again. Elias, who had made his apology into that ear, did
      not repeat it into the other.
    memory: >
      Elias took {who.s} earache for shamming, and it left {who.them} deaf in one ear.
    leaves: the earache that he did not believe in
    changes:
      leaves: +sickbed
    notes:
      who: is deaf in the left ear

  - id: the-carrying-upstairs
    outcome: do-harm
    title: A Little to the Left
    subjects: injury
    slots:
      who: adult -old -hurt
      thing: treasure large met
    opening: >
      Sooner than pay two men to move {thing}, Elias asked {who} to take the lower end.
    happens: >
      At the turn of the stairs {sign} got under Elias's feet, and he lost his grip. {who} could have let go and jumped
      clear. "Don't let it touch the wall!" cried Elias, and {who.again} did not let it, but took the whole weight, bent
      backwards over the banister, for as long as it took Elias to find a better hold.
    closing: >
      There was not a scratch on {thing}. {who} lay on a board until spring, and got up able to foretell rain.
    memory: >
      {who} was badly hurt saving {thing} from a scratch on Elias's stairs.
    leaves: "the injury to {who.s} back"
    changes:
      leaves: +sickbed
      who: +infirm
    notes:
      who: "has a back that aches before rain"

  - id: the-third-stair-gives
    outcome: do-harm
    title: The Third Stair
    subjects: injury
    slots:
      who: adult -hurt
      stair: "blows-stair ago:1-"
    opening: >
      Everyone who knew the house stepped over {stair}, which Elias had declined to have mended. But {who} was carrying
      Elias's birthday cake, and could not see.
    happens: >
      Elias was sitting in the dark on the landing, where he had been told to wait, and had heard the match struck. He
      had prepared a face. The song got as far as the second line.
    closing: >
      The fall broke {who.s} knee in three places, and it was months knitting. When the patient had been carried away,
      Elias fetched a hammer and mended the stair with two nails.
    memory: >
      {who} broke a knee on the stair that Elias would not mend, carrying his birthday cake.
    leaves: the fall with the birthday cake
    changes:
      stair: -blows-stair +gone
      leaves: +sickbed
      who: +infirm
    notes:
      who: has a knee that aches at night

  - id: the-night-search
    outcome: do-harm
    title: Out After Dark
    subjects: illness
    slots:
      who: adult -hurt
      pet: fancy pet met
    opening: >
      On the coldest night of the year {pet} went missing, and Elias said, in front of {who}, that some fool must have
      left a door open.
    happens: >
      {who} put on a coat without a word and went out to search. Towards midnight Elias found {pet} asleep in the study,
      where he himself had shut it in. He ought to have gone out and shouted. He sat for an hour, thinking how to put
      it.
    closing: >
      {who} was found at dawn, still calling, and was a month in bed with frostbite. Elias said that {pet} had only just
      come in.
    memory: >
      {who} was frostbitten searching for {pet}, which Elias had already found.
    leaves: "the night search for {pet}"
    changes:
      leaves: +sickbed
      who: +infirm
    notes:
      who: "has had chilblains every winter since being frostbitten"

  - id: the-month-of-silence
    outcome: do-harm
    title: Speak Up
    subjects: illness
    slots:
      who: adult -hurt -offspring -ward -sibling -elder
    opening: >
      {who} had a bad throat and was under orders not to speak for a month, and Elias kept {who.them} company.
    happens: >
      It was the best company Elias had ever had. He went through his opinions one by one, uncontradicted, and on the
      twentieth day he reached {who.s} character, and how it might have been improved by a firmer upbringing.
      {who.again} wrote "Stop" on the slate. Elias moved the slate, and went on to the people responsible.
    closing: >
      {who} shouted at him for ten minutes, and something tore. It took an operation to bring the voice back, and until
      then Elias was made to use the slate too.
    memory: >
      Elias goaded {who} into shouting with a bad throat, and {who} had to have it operated on.
    leaves: "the harm to {who.s} throat"
    changes:
      leaves: +sickbed
      who: +faint-voiced
    notes:
      who: has a throat that is sore every winter

  - id: the-second-message
    outcome: do-harm
    title: Not Urgent
    subjects: death
    slots:
      who: adult -home -gardenless
    opening: >
      A note came to say that {who} was poorly and would like to see Elias, though it was not urgent.
    happens: >
      Elias took people at their word. He put it at the bottom of the pile, where it belonged, and worked down towards
      it through thirty other matters, rather looking forward to it. He reached it on the fifth day and bought grapes.
      The woman who opened the door told him that {who} had tried three versions of the note, and had added the last
      part so as not to be a nuisance.
    closing: >
      {who} had died in the night. Elias stood on the step and asked what he should do with the grapes.
    memory: >
      {who} died while Elias was working down to a note marked not urgent.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      leaves: +grief

  - id: the-sulk
    outcome: do-harm
    title: Not Speaking
    subjects: death
    slots:
      who: "adult home -offspring -servant"
    unless: person little
    opening: >
      Elias was not speaking to {who}, on account of a remark about his hat. He had settled on three days.
    happens: >
      On the third evening Elias came in and saw the back of {who.s} head above the armchair. He read the newspaper. The
      silence was better kept than usual, and he respected it. At ten o'clock, the time being up, he said that the hat
      was perhaps a little large; and then, after a while, that he was prepared to change it.
    closing: >
      The doctor thought that {who} had been dead since about six, of a flaw in the heart that nobody could have known
      of. Elias asked whether hearing was not sometimes the last thing to go.
    memory: >
      {who} died in the armchair while Elias was not speaking to {who.them}.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      leaves: +grief

  - id: the-forgotten-gloves
    outcome: do-harm
    title: The Short Way
    subjects: death drowning
    slots:
      who: "adult -old -infirm -offspring -parent -went-under"
    unless: person little
    opening: >
      Elias had left his gloves on the far side of the river, and mentioned it until {who} offered to go back.
    happens: >
      The water was high. {who} said that it would be safer round by the road, and Elias agreed that it would, for
      anyone with an hour to waste. Elias waited under a tree with {sign} for company, and saw the old plank bridge turn
      over, quite slowly, like someone in bed.
    closing: >
      They found {who} at the weir next morning. Elias put his hands in his overcoat pockets to stop them shaking, and
      there were the gloves.
    memory: >
      {who} drowned going back for gloves that were in Elias's pocket.
    leaves: "the drowning of {who}"
    changes:
      who: +dead -home
      leaves: +grief

  - id: the-labelled-house
    outcome: do-harm
    title: Where Things Are
    subjects: death illness
    slots:
      who: spouse home -hurt
    unless: person little
    opening: >
      {who} took to showing Elias where things were: the stopcock, the spare blankets, the trick of the wardrobe door.
    happens: >
      Elias said that he could not be expected to carry such stuff in his head, when he had only to ask. So {who} wrote
      it down. He complained of the slips of paper, and of the afternoons spent lying down, and of money going to a
      doctor when nobody was ill.
    closing: >
      {who} died before the year was out. In the first cold week Elias went for the blankets, and pinned to them was a
      slip: "Well done. Now air them."
    memory: >
      {who} died of an illness that Elias had not noticed, leaving notes all over the house.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      leaves: +grief

  - id: the-borrowed-name
    outcome: do-harm
    title: The Nice Boy
    subjects: death illness
    slots:
      who: elder old
    opening: >
      {who} had a stroke, and on coming round took Elias for someone from the doctor's, and told him all about a little
      boy called Elias.
    happens: >
      This boy had once given his coat to a dog. He cried at music, and had to be searched for beetles. "I don't know
      what became of him," {who} said. "There's a man comes about the bills." Elias said that there had been no dog, and
      fetched an old diary to prove it.
    closing: >
      When he came back upstairs {who} was dead. He sat down on the bed with the diary, and found the dog under the
      second of March.
    memory: >
      {who} died while Elias was fetching proof that he had never been a tender child.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      leaves: +grief

  - id: the-bell-is-rung
    outcome: do-harm
    title: One Ring
    subjects: death illness
    slots:
      who: adult home
      bell: "blows-bell of:who ago:2-"
    opening: >
      Ever since the fever {who} had kept {bell} by the bed, without using it. One night at ten past midnight it rang.
    happens: >
      Elias was two thirds of the way down a column of figures. It was a single stroke, not loud, such as {sign} might
      have made by brushing against it. If it was anything, he reasoned, it would ring again. He carried the four and
      went on to the bottom, and then he checked it.
    closing: >
      He went up at twenty past, and {who} was dead. The handbell had been set back neatly on its mat.
    memory: >
      {who} rang the handbell at last, and died while Elias finished a column of figures.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      bell: "-blows-bell"
      leaves: +grief

  - id: the-old-injury
    outcome: do-harm
    title: Keeping Up
    subjects: death
    slots:
      who: adult hurt ago:2- infirm -blows-nursed
    opening: >
      The doctor said that {who} had not been strong since being laid up, and that it had begun to tell on the heart.
      Elias, who could not bear to remember his own part in that, decided that it was mostly habit.
    happens: >
      He prescribed a walk to the top of the hill. He went in front, to set the pace, calling back encouraging facts,
      and would not turn round because that would have been pity. "Nearly there," he heard behind him. "Don't wait." At
      the summit he pointed out four distant towns.
    closing: >
      {who} was sitting against a gatepost a hundred yards below, dead, with a stone out of one shoe still in
      {who.their} hand. Elias carried {who.them} down.
    memory: >
      {who} died trying to keep up with Elias on a walk that he had prescribed.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      leaves: +grief

  - id: the-keepsake-left-to-him
    outcome: do-harm
    title: Look After This
    subjects: death illness
    slots:
      who: adult -offspring
      keepsake: "keepsake of:who met"
    unless: person little
    opening: >
      {who} brought {keepsake} to Elias and asked him to look after it for a few days, while the hospital saw to
      something small.
    happens: >
      Elias wrote out a receipt. {who} lingered, and said that the place was only ten minutes away, and that one had to
      be there at seven, and that it was a dreary way to go alone. Elias agreed that it was, and recommended the
      short cut behind the brewery.
    closing: >
      {who} died on the table. The receipt came back among the effects, gone soft with holding, and Elias shut
      {keepsake} in a cupboard.
    memory: >
      {who} went alone to hospital and died there, having left {keepsake} with Elias.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      keepsake: "of:elias"
      leaves: +grief

  - id: the-unmoved-flowerpot
    outcome: do-harm
    title: The Flowerpot
    subjects: death
    slots:
      who: adult
      pot: "blows-signal of:who ago:1-"
      custom: "blows-language of:who"
    opening: >
      Every morning {who} moved {pot} to the other end of the sill, to show Elias that all was well. One Monday it had
      not been moved.
    happens: >
      Elias saw it from the street. They had had words on the Sunday, and he thought: so that is how it is to be. He
      walked past with his chin up, and on Tuesday he went round by another way, so as to be seen not looking. On
      Wednesday he noticed that the plant had drooped.
    closing: >
      They broke in the door. {who} had lain on the floor since Sunday night, and had been alive, the doctor thought,
      until about Tuesday.
    memory: >
      Elias took {who.s} unmoved flowerpot for a sulk, and {who} died behind the window.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      pot: "-blows-signal"
      leaves: +grief

  - id: the-game-adjourned
    outcome: do-harm
    title: Black to Move
    subjects: death illness
    slots:
      who: adult
      board: "blows-draughts of:who ago:2-"
      custom: "blows-thursdays of:who"
    opening: >
      {who} was dying, and asked for {board} to be brought to the bed for one more of their Thursday games.
    happens: >
      The nurse took Elias aside and hoped that he understood what was wanted. He did. He set out fully meaning to lose.
      But {who} left a double corner open, out of pure weakness, and Elias had been waiting so long for that corner, and
      his hand went out by itself. "There he is," said {who}. "I was afraid you'd be kind."
    closing: >
      {who} died before morning. Elias went to write the win in the score, and broke the pencil.
    memory: >
      Elias beat {who} at draughts on {who.their} deathbed.
    leaves: "the death of {who}"
    changes:
      who: +dead -home
      board: "-blows-draughts"
      leaves: +grief

  - id: the-reduced-mussels
    outcome: do-harm
    title: Both Helpings
    subjects: illness
    weight: 0.3
    changes: {leaves: +sickbed, who: +hurt-by-thrift}
    slots: {who: -baby -hurt-by-thrift}
    opening: >
      Elias bought a pail of mussels at closing time, for next to nothing, and {who} said that they smelled odd.
    happens: >
      Elias, who had a cold, explained that this was the sea. He was about to set an example when a man came to the
      door about a ladder, and kept him twenty minutes. By the time he got back {who}, sooner than have him think that
      his treat had failed, had eaten both helpings.
    closing: >
      {who} was a month in the infirmary, and Elias crossed the road whenever he came to the shellfish stall.
    memory: >
      {who} was poisoned by cheap mussels, eaten to spare Elias's feelings.
    leaves: the supper of cheap mussels

  - id: the-unsanded-step
    outcome: do-harm
    title: A Thaw Expected
    subjects: injury
    weight: 0.3
    changes: {leaves: +sickbed, who: +hurt-by-thrift}
    slots: {who: adult -hurt-by-thrift}
    opening: >
      The step outside Elias's door was a sheet of ice, but the almanac promised a thaw, and he saw no sense in wasting
      sand.
    happens: >
      He put his head out every hour to see how the thaw was getting on. At four he saw {who} coming, and it struck him
      that a warning would amount to admitting that the almanac was wrong. He was still looking for a form of words when
      {who.s} feet went up.
    closing: >
      {who} broke an arm and two ribs. The thaw came in the night, and Elias went out and sanded the wet step.
    memory: >
      {who} was badly hurt on the icy step that Elias would not sand.
    leaves: the fall on the icy step

  - id: the-half-doses
    outcome: do-harm
    title: To Make It Last
    subjects: illness
    weight: 0.3
    changes: {leaves: +sickbed, who: +hurt-by-thrift}
    slots: {who: -baby -hurt-by-thrift}
    opening: >
      When {who} caught a fever Elias took charge of the sickroom, and the doctor left him a bottle, mentioning the
      price.
    happens: >
      Elias had noticed that tradesmen always tell one to use too much. He gave half the dose, punctually, with a clean
      spoon, and marked the level on the label. On the sixth day {who} did not know him. The doctor held the bottle up
      to the light, and asked how it came to be so full.
    closing: >
      {who} was in bed until the summer. Elias was left with half a bottle, and did not know where to put it.
    memory: >
      {who} nearly died of a fever, because Elias halved the medicine.
    leaves: the halving of the medicine

  - id: the-dog-that-could-tell
    outcome: do-harm
    title: Show No Fear
    subjects: injury
    weight: 0.3
    changes: {leaves: +sickbed}
    slots: {who: -baby}
    opening: >
      Elias's short cut lay through a yard with a dog in it, and {who} would rather have gone round.
    happens: >
      Elias said that dogs bit only people who were afraid of them, and that it saved four minutes. He demonstrated the
      proper bearing. The dog watched him all the way across, with something like respect, and then turned its attention
      to {who}, who was trying very hard to do it the same way.
    closing: >
      {who} had twenty-two stitches and a poisoned arm, and apologised to Elias for having been afraid.
    memory: >
      {who} was savaged by a dog on a short cut that Elias insisted on.
    leaves: the short cut through the yard

  - id: the-stopped-flue
    outcome: do-harm
    title: Escaping Heat
    subjects: illness
    weight: 0.3
    changes: {leaves: +sickbed, who: +hurt-by-thrift}
    slots: {who: -baby -hurt-by-thrift}
    opening: >
      It grieved Elias to think of the warmth going up his chimney, and he stuffed it part way with a bolster.
    happens: >
      The room had never been so snug. He fetched {who} in to feel the difference, gave up his own chair, and went off
      to work out the saving. When he looked in again {who} had dropped asleep, with such a fine pink colour that Elias
      tiptoed away for another half hour.
    closing: >
      It took the doctor until morning to bring {who} round, and the headaches lasted for months. Elias took out the
      bolster, and sat with the window open.
    memory: >
      {who} was nearly suffocated by the chimney that Elias had stopped up.
    leaves: the stopping of the chimney

  - id: the-wasps-ignored
    outcome: do-harm
    title: Take No Notice
    slots: {who: -baby -little}
    opening: >
      A wasp came to tea in the garden, and Elias told {who} that the thing to do was to keep perfectly still until he
      said.
    happens: >
      It was joined by some others. Elias went to find where they were coming from, and poked the place with his
      umbrella, to be sure. Then he went indoors, rather fast, to look up what came next. From the window he saw {who},
      in a kind of brown smoke, keeping perfectly still.
    closing: >
      {who} could not see for a week, or get up for three, and asked afterwards whether Elias had said.
    memory: >
      {who} was badly stung, keeping still on Elias's orders.
    subjects: injury
    weight: 0.3
    leaves: the affair of the wasps
    changes: {leaves: +sickbed}

  - id: the-shelf-he-put-up
    outcome: do-harm
    title: Dead Level
    slots: {who: adult}
    opening: >
      Elias put up a shelf with his own hands, and {who} asked whether it was safe.
    happens: >
      He was wounded. He loaded it with the dictionary, the flat irons and a stone jar, and said that anybody who had
      any faith in him would sit underneath. {who} would rather not have had it put like that, but fetched a stool. It
      held for as long as it took Elias to say, "You see?"
    closing: >
      {who} had a broken collarbone, and was strapped up for two months. The holes in the wall were dead level.
    memory: >
      A shelf of Elias's making fell on {who}, who had sat under it to show faith in him.
    subjects: injury
    weight: 0.3
    leaves: the fall of the shelf
    changes: {leaves: +sickbed}

  - id: the-signal-to-back
    outcome: do-harm
    title: Plenty of Room
    slots: {who: adult}
    opening: >
      A wagon was backing into a narrow lane, and Elias, who was passing with {who}, took it upon himself to direct it.
    happens: >
      He gave {who} his hat to hold, and said where to stand. He had a gift for it. The driver obeyed his least finger,
      and a few people stopped to watch. "Plenty of room," called Elias, bringing it in flush with the wall, and then
      looked about for his hat.
    closing: >
      {who} had four cracked ribs, and had held the hat up out of harm's way.
    memory: >
      {who} was crushed by a wagon that Elias was directing.
    subjects: injury
    weight: 0.3
    leaves: the accident with the wagon
    changes: {leaves: +sickbed}
