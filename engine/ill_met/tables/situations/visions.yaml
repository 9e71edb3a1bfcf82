# The visions. The first slot is the subject; the three plain rows of each kind rest on different fixtures, so one is always free.
situations:
  - id: vision-past-dead
    outcome: vision/past
    title: An Ordinary Tuesday
    weight: 3
    subjects: death
    slots:
      lost: close dead met -offspring ?estranged ago:6-
    opening: >
      Alberich had kept a wet Tuesday for Elias, from long ago, on which nothing had happened. {lost} was alive in it.
    happens: >
      A younger Elias was adding something up, and {lost} had put {lost.their} head round the door to ask him to come
      and look at a rainbow. "In a minute," said the man at the desk. {lost.again} waited, quite good-humouredly, for
      the whole minute, and then went to look at it alone. The old man had not known about the waiting. He had not
      raised his head.
    closing: >
      "Turn round," he said to his own back. "Turn round, you fool," and Alberich showed it to him again.
    memory: >
      Alberich showed Elias a day when {lost} was alive and he would not look up.

  - id: vision-past-estranged
    outcome: vision/past
    title: Behind His Back
    weight: 3
    slots: {lost: founding|spouse close estranged met adult -offspring -ward}
    opening: >
      The dark cleared, and there was {lost}, years ago, standing in a shop and shouting.
    happens: >
      Somebody had said that Elias Constant had no heart. {lost} was telling them what they could do with their
      opinion, and their bacon. {Lost.they} said that Elias was worth ten of them, that you only had to know how to
      read him, and that {lost.they} for one would never give him up. Elias remembered the day. {lost} had seemed
      flushed afterwards, and Elias had said something about self-control.
    closing: >
      He asked how long {lost} had gone on like that, and Alberich said, "Until you made it impossible."
    memory: >
      Alberich showed Elias how {lost} had once defended him.

  - id: vision-past-treasure
    outcome: vision/past
    title: Whichever You Liked
    weight: 2
    slots:
      thing: treasure gone met ago:6-
    opening: >
      Alberich set {thing} in front of Elias, {thing.look}, and round it, with no regard for dates, they built the
      room in which he had been happiest.
    happens: >
      Elias hardly glanced at the room. He found that he had every mark on {thing} by heart.
      Behind
      him there were voices, and somebody laying a table, and a laugh that he had not heard for years. He thought that
      he would just finish looking. It was in wonderful condition. When he did turn round the room was already going,
      and he saw only a sleeve.
    closing: >
      "You could have looked at whichever you liked," said Alberich, and took it all away.
    memory: >
      Shown a happy evening, Elias looked at {thing} and missed the people.

  - id: vision-past-passion
    outcome: vision/past
    title: Who Is That
    weight: 3
    slots:
      passion: passion gone met ago:6-
    unless: passion|fancy forgotten ?gone
    opening: >
      Alberich took Elias back a good many years, to where a man was busy with {passion.gear}, and Elias asked who
      it was.
    happens: >
      The fellow had his collar undone and his tongue between his teeth. Something went right, and he did a little
      stamping dance, all alone. Elias said that he looked half-witted. He said that he seemed to have no idea of the
      time. He came closer, and saw the scar on the thumb, and for a moment felt what {passion} had been, like warmth in
      a chair that someone has left.
    closing: >
      He put out his hand for {passion.gear}, and the happy man, not seeing him, moved it out of reach.
    memory: >
      Alberich showed Elias himself, happy at {passion}, and he did not know the man.

  - id: vision-past-quarrel
    outcome: vision/past
    title: The Gap
    weight: 2
    slots: {trouble: trouble quarrel parting ago:6- -reopened, other: "person owner:trouble estranged|dead"}
    opening: >
      Elias knew the day at once. It was the one on which he had lost {other}, and Alberich was holding it still.
    happens: >
      "Just here," said the monarch. Elias had told himself that nothing could have been done. Alberich took him where
      he could see {other.s} face as it had been that night, when he was not there to look. It was ready to forgive him.
      It wanted one word, and almost any would do. That look lasted four minutes, and Alberich let him count them.
    closing: >
      The younger Elias did not come, and the old one covered his eyes.
    memory: >
      Alberich showed Elias the four minutes in which {other} would have forgiven him.

  - id: vision-past-keepsake
    outcome: vision/past
    title: Left on the Stairs
    weight: 2
    slots: {keepsake: "keepsake met ?gone", lost: "person owner:keepsake dead|estranged kin"}
    opening: >
      Alberich showed Elias his own staircase, one evening years ago. On the fourth step lay {keepsake},
      {keepsake.look}.
    happens: >
      {lost} had left it there, and Elias remembered speaking about it; somebody would break their neck. There was no
      one in sight. But if it was on the stairs then {lost} was in the house, in one of those rooms, and would be along
      for it shortly. Elias sat down on the fifth step.
    closing: >
      He was still waiting there, with his face to the landing, when Alberich took the stairs away.
    memory: >
      Alberich showed Elias {keepsake} on the stairs, where {lost} had once left it.

  - id: vision-past-road
    outcome: vision/past
    title: Ten Minutes Before
    weight: 0.1
    slots: {road: ""}
    opening: >
      Alberich rolled the years back, and there was Elias at the start of it, walking home through the night, ten
      minutes short of {road}.
    happens: >
      He was going very fast, on nothing but a bun. Nobody had died or left. Thinking himself alone, he jumped to touch
      a branch, and missed, and went back and got it. Elias had forgotten that he ever did that. He hobbled alongside,
      saying that there was another way round, by the fields, that it was hardly any longer.
    closing: >
      The young man stopped at the field gate, calculated the wear on his boots, and kept to the road.
    memory: >
      Alberich showed Elias himself, young, on the way to {road}.

  - id: vision-past-town
    outcome: vision/past
    title: The Lamp in the Window
    weight: 0.1
    slots: {town: ""}
    opening: >
      It was {town} as it used to be, at dusk, and Alberich walked Elias up to his own front door.
    happens: >
      He could smell onions. Someone inside said, "Is that him?" and someone's feet came along the passage, though he
      had been disagreeable at breakfast and would be again at supper. He had supposed in those days that this was
      simply what houses did in the evening. He wiped his boots, and got ready a remark about how nice the onions
      smelled.
    closing: >
      The door opened, and a young man walked through him from behind, saying that it was letting the heat out.
    memory: >
      Alberich showed Elias his old front door, and someone hurrying to open it.

  - id: vision-past-boy
    outcome: vision/past
    title: The Sandwich
    weight: 0.1
    slots: {quarrel: ""}
    opening: >
      Alberich went back further than Elias expected, to a school yard, and a boy of six giving away his sandwich.
    happens: >
      He had been asked for it, that was all. He watched it eaten with great interest, and was hungry until night, and
      thought it well worth while. "I looked everywhere for the start of you," said Alberich, "and I kept finding this."
      Elias said that the other boy had never paid it back. He was surprised to hear how his voice shook.
    closing: >
      The child turned and held out the apple too, and Elias could not make his hand close on it.
    memory: >
      Alberich showed Elias himself at six, giving away his lunch.

  - id: vision-future-prospect
    outcome: vision/future
    title: To the Letter
    weight: 3
    slots:
      hope: prospect gone met ago:6- business -slight -sham
    unless: biz-share|plot-supper ?gone
    changes: {hope: +plot-supper}
    opening: >
      Alberich reminded Elias of {hope}, which had come to nothing, and showed him next summer as it
      would have been if all had gone to the letter.
    happens: >
      It had all happened so long ago that people took it for granted. There was a small supper for the anniversary. An
      old man with Elias's ears was telling how nearly it had all fallen through, and everyone joined in at the good
      parts. Elias looked about for something to dislike, since it would have been a comfort to think that he had not
      missed much.
    closing: >
      "You would have loved it," said Alberich, and let him see the figures.
    memory: >
      Alberich showed Elias what {hope} might have come to.

  - id: vision-future-child
    outcome: vision/future
    title: The Age They Would Be
    weight: 12
    subjects: death
    slots: {lost: "offspring|ward dead met ?estranged ago:10-"}
    opening: >
      In a year that would never come there was a stranger up a ladder. Alberich said nothing, and Elias knew by the
      back of the neck that it was {lost}.
    happens: >
      {Lost.they} had got older. That was all the vision consisted of. {Lost.they} had a bad knee, and a way of grunting
      that came from Elias, and {lost.was} clearing a gutter and thinking about lunch. Somebody indoors called out to
      ask what {lost.their} old man used to say about gutters, and {lost} said it, in the voice, and laughed.
    closing: >
      Elias went and held the foot of the ladder, and Alberich had to undo his fingers one at a time.
    memory: >
      Alberich showed Elias {lost}, alive and growing old.

  - id: vision-future-reconciled
    outcome: vision/future
    title: Next Thursday
    when: survived
    weight: 3
    slots:
      lost: close estranged met adult -elder -disowned ago:2-
    opening: >
      "This is next Thursday," said Alberich, "if you had sent a letter," and {lost} came up the path.
    happens: >
      Elias had torn up eleven such letters. In the vision there was no scene at all. {lost} said that the place was a
      disgrace, and made him open a window; the other Elias said that there was a draught. They had a boiled egg each.
      Later on {lost} fell asleep in the chair, and was looked at for a long time over the newspaper.
    closing: >
      Elias asked which of the eleven it had been, and Alberich said, "Any."
    memory: >
      Alberich showed Elias that {lost} would have come back for any letter.

  - id: vision-future-passion
    outcome: vision/future
    title: Ten Years On
    weight: 2
    slots: {passion: passion gone met}
    opening: >
      "Here you are ten years from now," said Alberich, "if you had kept up {passion}," and there he was, older than
      ever.
    happens: >
      He had got very slow, and had nothing to prove. A boy from down the road had been allowed a turn with
      {passion.gear}, and was being told that he was doing it wrong, and did not seem to mind. The old man said that he
      thought he was just beginning to see how the thing should be done, and that they would try it the other way
      tomorrow.
    closing: >
      "What other way?" Elias called out. "Which way?" But Alberich was already folding it up.
    memory: >
      Alberich showed Elias himself at eighty, still learning {passion}.

  - id: vision-future-dead
    outcome: vision/future
    title: The Longer Life
    weight: 2
    subjects: death
    slots: {lost: "close dead met -elder -offspring -ward ?estranged"}
    unless: plot-alive-again ?dead ?estranged
    changes: {lost: +plot-alive-again}
    opening: >
      Alberich found Elias a seat at his own funeral, as it should have been, some years off. {lost} was alive and in
      the front row.
    happens: >
      That was how it had been meant to go. {lost} had grown very old and rather stout, and had brought sandwiches.
      {Lost.they} told the person alongside that Elias had been impossible, and that {lost.they} did not know what
      {lost.they} would find to complain of now. Afterwards {lost.they} walked home the long way, in the sun, and bought
      a pair of
      slippers.
    closing: >
      Elias asked if he might have that one instead, and Alberich said that it was no longer in stock.
    memory: >
      Alberich showed Elias a future in which {lost} outlived him.

  - id: vision-future-fancy
    outcome: vision/future
    title: Given Time
    weight: 2
    slots: {fancy: fancy plant gone met}
    opening: >
      A green shade fell over Elias. It was {fancy}, Alberich said, as it would have been in thirty years if he had gone
      on caring for it.
    happens: >
      He had to step back. It had outgrown all that the books allowed for, and people had built round it. They
      gave directions by it. Two of them had met under it and were telling a third, and it seemed that cuttings had gone
      all over the country, and that every one was called a Constant, though nobody knew why.
    closing: >
      Elias reached up to pinch off a dead shoot, and was holding Alberich's sleeve.
    memory: >
      Alberich showed Elias what {fancy} would have grown into.

  - id: vision-future-wishes
    outcome: vision/future
    title: The Other List
    weight: 0.1
    slots: {road: ""}
    opening: >
      "I had something else ready for you at {road}," said Alberich, "in case you were civil," and they showed Elias the
      end of it.
    happens: >
      It was a garden, twenty years from now. A man of ninety was being wheeled about it at dangerous speed by several
      children. He had all his teeth. People kept arriving with dishes, and Elias knew some of them, and others had his
      chin and had never been born. It had been worked out to the last wasp. Alberich had plainly taken trouble.
    closing: >
      Elias asked the name of the smallest child, and Alberich said that there had been no need to choose one.
    memory: >
      Alberich showed Elias the blessing that they had had ready for him.

  - id: vision-future-morning
    outcome: vision/future
    title: Tomorrow
    weight: 0.1
    slots: {town: ""}
    opening: >
      Elias had braced himself for palaces, but Alberich only showed him tomorrow morning in {town}, with himself in it.
    happens: >
      It was going to be fine. He went out for a loaf. The baker's girl said, "The usual?" and somebody across the
      street lifted a stick to him, and he stopped to hear about a hip. It took him an hour and a half to go two hundred
      yards, there were so many who had a word for him. The real Elias could do it in four minutes.
    closing: >
      He watched the other Elias break the end off the loaf and give it to a dog, and then Alberich put the sun out.
    memory: >
      Alberich showed Elias a morning on which everyone stopped to talk to him.

  - id: vision-future-story
    outcome: vision/future
    title: Against Himself
    weight: 0.1
    slots: {quarrel: ""}
    opening: >
      Suppose, said Alberich, that Elias had turned back that night and begged pardon; and there was a winter evening
      still to come, with that Elias in the middle of it.
    happens: >
      He was telling it to a roomful, as he evidently did every year. "And do you know what I said?" They all knew, and
      roared it together. "{quarrel.insult}" The old man wiped his eyes. What a little stick he had been! He had got a
      hundred yards, he said, and then thought, no; and he often wondered what would have become of him otherwise.
    closing: >
      Elias stepped forward to tell him, but the room was laughing too loudly.
    memory: >
      Alberich showed Elias an old age in which the insult had become a family joke.

  - id: vision-present-estranged
    outcome: vision/present
    title: In the Next Room
    weight: 3
    slots: {lost: close kin|friend estranged met adult -elder}
    opening: >
      It was the same night in a warmer house, and Alberich held back the curtain on another Elias quarrelling with
      {lost}.
    happens: >
      It was about a window. They were going at it hammer and tongs, and Elias was glad, and said that it came to the
      same in the end, then. Sure enough, {lost} went out and slammed the door. The other Elias sat for a moment. Then
      he got up, with a groan, and followed.
    closing: >
      Through the wall came the sound of two cups being put on a tray, and Alberich made Elias listen to both being
      filled.
    memory: >
      Alberich showed Elias another self, who went after {lost} when the door slammed.

  - id: vision-present-trade
    outcome: vision/present
    title: Poor Fellow
    weight: 3
    slots: {trade: gone}
    unless: plot-supper ?gone
    changes: {trade: +plot-supper}
    opening: >
      At a word from Alberich, {trade.place} stood as it might have stood that night, lit from end to end, with Elias's
      name over the gate.
    happens: >
      The {trade.hands} were giving a supper. Elias slipped into the office and went through the books, to learn how the
      other man had done it. They were full of errors. He had let people off; he had paid a woman for a year while she
      was ill; he had twice been swindled and had written "Poor fellow". By every rule of business he should have been
      in the gutter.
    closing: >
      Elias added up the last page three times, while next door they sang to the other man, and Alberich held the lamp.
    memory: >
      Alberich showed Elias {trade.place} thriving under a kinder self.

  - id: vision-present-treasure
    outcome: vision/present
    title: In Daily Use
    weight: 2
    slots:
      thing: treasure gone met ago:14-
    opening: >
      In the house that Elias might have had that night, the first thing he saw was {thing}, which he had lost.
    happens: >
      It was in a shocking state. There was jam on it. Children had been at it for years, and somebody had
      scratched a name. The master of the house, a rich, untidy man, went by without so much as a glance, with a
      baby on his arm. Elias asked how such a person had been allowed to keep it.
    closing: >
      "He wouldn't have minded losing it," said Alberich, "so there was no point," and Elias tried to wipe off the jam.
    memory: >
      Alberich showed Elias {thing}, safe in the house of a self who did not need it.

  - id: vision-present-trouble
    outcome: vision/present
    title: Never Heard of It
    weight: 1.5
    slots: {trouble: "trouble money|rumour business|reputation -reopened ago:3-"}
    opening: >
      Alberich brought Elias face to face with the Elias who had never been cursed, and allowed him one question. He
      asked about {trouble}.
    happens: >
      It was not the worst thing, but it was one that he could bear to mention, and he wanted to know how it ought to
      have been handled. The other, who was pink and wore a flowered waistcoat, had to think. Yes, he had once had
      something of the kind, and it had looked nasty for a day or two. He had gone round to a friend's, and said that he
      had been a fool, and they had
      thought of something.
    closing: >
      Elias began to ask how one brought it out so easily, and Alberich told him that he had had his question.
    memory: >
      An uncursed Elias told him that he had got over something like {trouble} by asking a friend.

  - id: vision-present-dead
    outcome: vision/present
    title: Snoring
    weight: 3
    subjects: death
    slots: {lost: "close dead met -elder ?estranged kin"}
    unless: plot-alive-again ?dead ?estranged
    changes: {lost: +plot-alive-again}
    opening: >
      At that very hour, in a fine house that Alberich opened like a cupboard, another Elias lay awake because {lost},
      down the passage, was snoring.
    happens: >
      In that life there had been no funeral. The other Elias had money in three banks and thought himself ill used. He
      put the pillow over his head. He said aloud that he would give anything for one night's quiet. The snore rose,
      caught, hung for a dreadful moment, and went on.
    closing: >
      Elias sat down on the floor outside {lost.s} door, and asked Alberich not to talk.
    memory: >
      Alberich showed Elias a night on which {lost} was alive and snoring.

  - id: vision-present-name
    outcome: vision/present
    title: The Chair
    when: reputation-ruined
    weight: 3
    slots: {elias: ""}
    unless: plot-supper ?gone
    changes: {elias: +plot-supper}
    opening: >
      Elias heard his name and flinched, but it was a toast. Alberich had brought him to the town hall as it might have
      been that evening, with all {town} on its feet.
    happens: >
      He knew every face. There was the man who crossed the road, and the woman who counted her change twice. They were
      looking at the old fellow in the chair with simple love. Elias had consoled himself that they were spiteful
      people, incapable of anything else, and he went up and down the tables hunting for some sign of it.
    closing: >
      The woman who counted her change was crying into her napkin, and Alberich asked if he had seen enough.
    memory: >
      Alberich showed Elias the town that shunned him drinking his health.

  - id: vision-present-door
    outcome: vision/present
    title: A Caller
    weight: 0.1
    slots: {guise: ""}
    opening: >
      Alberich stood Elias on the step of a handsome house, that same night, and rang the bell. It was opened by
      himself.
    happens: >
      This one had done well, and had a napkin in his collar. There was a noise of people behind him. He saw a thin old
      man in the cold, and did not recognise him. Elias knew what was coming, and shut his eyes to receive it. "My dear
      sir," said the other, "you're perished. Come in, there's masses."
    closing: >
      Elias lifted his foot to the mat, and Alberich drew him back by the collar.
    memory: >
      Alberich showed Elias a prosperous self, who asked him in.

  - id: vision-present-ledger
    outcome: vision/present
    title: The Difference
    weight: 0.1
    slots: {secrecy: ""}
    opening: >
      "That is you, tonight, otherwise," said Alberich, and Elias saw a rich old man asleep by a fire, with somebody's
      knitting on his knee.
    happens: >
      Elias asked what the fellow had given up for it. He supposed that he had had to be a saint. Not at all, said
      Alberich: he was close with money and a bore about drains. They had been over both lives with a comb, and the
      whole difference came to about eleven minutes a week, generally spent in asking people how they were.
    closing: >
      Elias multiplied it out, and it came to nineteen days, and Alberich said that they made it the same.
    memory: >
      Alberich showed Elias a happy self, who differed from him by eleven minutes a week.

  - id: vision-present-noise
    outcome: vision/present
    title: No Peace
    weight: 0.1
    slots: {form: ""}
    opening: >
      "This is where you live tonight," said Alberich, "in the other version," and Elias could not at first get into the
      hall for boots.
    happens: >
      There were nineteen pairs. Every lamp was burning. Someone was practising the trumpet, and someone else was
      shouting to know where Grandfather had got to. He found the man at last in the larder, hiding, eating a pickled
      onion, wealthy and worn out. "Five minutes to myself," the man was saying. "That's all I ask."
    closing: >
      Then they called again, and Elias answered, "Here I am," and only Alberich heard.
    memory: >
      Alberich showed Elias a crowded house in which he was wanted every minute.

  - id: vision-remains-treasure
    outcome: vision/remains
    title: Lot Forty
    when: survived
    weight: 2
    subjects: death
    slots: {thing: treasure met}
    unless: close kin home
    opening: >
      A shop bell rang. It was a year after Elias's death, Alberich said, and there at the back, among the junk, was
      {thing}.
    happens: >
      A young couple had stopped. She liked its being {thing.look}. They asked if it had a history, and Elias drew
      himself up. The dealer said that it had belonged to a sea captain, a great laughing man with seven children, who
      was mourned by the whole coast. "You can tell," the girl said. "It feels loved."
    closing: >
      "It was," said Elias. "It was me," and Alberich watched them carry it off to remember the captain by.
    memory: >
      Alberich showed Elias {thing} being sold with another man's history.

  - id: vision-remains-estranged
    outcome: vision/remains
    title: The News
    weight: 3
    subjects: death
    slots:
      lost: close kin estranged met adult -elder -disowned -stiff-handed ago:3-
    opening: >
      {lost} would be peeling potatoes when the news of Elias's death came, and Alberich carried Elias a week ahead to
      watch.
    happens: >
      Elias had often pictured this, and had expected either tears or triumph. {lost} said, "Oh," and asked whether it
      had been his chest. When the caller had gone {lost.they} went on with the potatoes. {Lost.they} peeled them very
      thin, as somebody had once insisted, and noticed, and stood looking at the peel.
    closing: >
      Then {lost} took the next potato and cut it thick, and Alberich said that that was the last of Elias in that
      house.
    memory: >
      Alberich showed Elias how {lost} would take the news of his death.

  - id: vision-remains-trouble
    outcome: vision/remains
    title: The Expression
    weight: 1.5
    slots: {trouble: trouble reputation}
    unless: plot-byword
    when: reputation-ruined
    opening: >
      Sixty years on, in a street of {town} where Alberich set him down, one child was telling another not to be such an
      Elias.
    happens: >
      So the name had lasted. Elias followed, and heard them ask a teacher where the saying came from. She believed that
      there had been a real person, something to do with {trouble}, among other things; and she told the story, with the
      facts the wrong way round. She had nothing to add. He had lived seventy years, and been up every day at six.
    closing: >
      He was still giving the correct version when the bell rang, and Alberich led him out through the wall.
    memory: >
      Alberich showed Elias that he would be a byword, on account of {trouble}.

  - id: vision-remains-grave
    outcome: vision/remains
    title: The Grass
    weight: 3
    subjects: death
    when: alone
    slots: {lost: "close dead met"}
    unless: offspring|ward ?estranged
    opening: >
      Elias expected to be shown his own grave, but Alberich took him to {lost.s}, as it would be ten years from that
      night.
    happens: >
      He could not find it at first for nettles. The stone had tipped, and moss had got into the name. He asked who was
      supposed to be seeing to this, and Alberich said that he had been. There was nobody about who could say what
      {lost} had been like on a wet Sunday, or what had made {lost.them} laugh. That had all been kept in one place.
    closing: >
      Elias went down on his knees and pulled at the nettles, and not one of them bent.
    memory: >
      Alberich showed Elias {lost.s} grave, with nobody left to tend it.

  - id: vision-remains-alms
    outcome: vision/remains
    title: Effects
    weight: 0.2
    subjects: death
    slots: {alms: refused-alms}
    when: survived
    unless: spouse
    changes: {alms: -refused-alms}
    opening: >
      "The day after tomorrow," said Alberich, and the undertaker's two men were going through Elias's coat.
    happens: >
      It did not take them long to get to {alms}. One of them thought that it must have meant something, for an old man
      to have carried it about like that; a sweetheart, very likely. The other asked what he should put for the value.
      They looked at it from both sides. When they left, a beggar was sitting on the step.
    closing: >
      One of them handed the thing over without even slowing down, and Alberich said, "Like that, you
      see."
    memory: >
      Alberich showed Elias {alms} being given away at last, by a stranger.

  - id: vision-remains-passion
    outcome: vision/remains
    title: By an Unknown Hand
    weight: 2
    slots: {passion: "passion met"}
    opening: >
      Alberich led Elias to a glass case, a century off, and in it was his own {passion.gear.bare}, a relic of
      {passion}.
    happens: >
      The card said Owner Unknown. A woman was pointing out to her son how nicely it had been kept. You could see, she
      said, that this had been a gentle, patient sort of person, who was never in a hurry and did not care about money.
      She would have liked to know him. The boy asked if they could have lunch.
    closing: >
      Elias said that he would have liked to know him too, and Alberich turned off the light in the case.
    memory: >
      Alberich showed Elias {passion.gear} in a museum, taken for a gentle man's.

  - id: vision-remains-dear
    outcome: vision/remains
    title: Some Mention
    weight: 2
    subjects: death
    slots: {dear: close kin|friend met adult -elder -offspring -ward -spouse -staff}
    when: survived
    unless: spouse
    opening: >
      Alberich showed Elias the month after his own funeral, and his {dear.tie} {dear} on the floor of his study.
    happens: >
      {dear.again} had offered to go through the papers, and {dear.was} doing it very slowly, shaking out every book.
      Elias asked what there could be to look for; the will was perfectly clear. "Some mention," said Alberich. {dear}
      came at last on {dear.their} own name, in Elias's writing, and carried it to the window. It was a note that
      {dear.they} had not returned a pie dish.
    closing: >
      Elias begged for a pencil, just for a moment, while {dear} folded the note and put it away to keep.
    memory: >
      Alberich showed Elias {dear} searching his papers for a kind word.

  - id: vision-remains-stone
    outcome: vision/remains
    title: By the Letter
    weight: 0.1
    subjects: death
    slots: {town: ""}
    opening: >
      In the cemetery at {town}, where Alberich had brought them both, a mason was reading the instructions that Elias
      had lodged with him in better days.
    happens: >
      The charge was by the letter, so Elias had kept it short. He had counted on somebody's overruling him. He had
      thought that they might put Beloved, or at least Sadly Missed, and had even left room for it on the drawing. The
      mason asked his boy whether anyone had been in about this one, and the boy said no, people supposed that he had
      meant it.
    closing: >
      The mason cut "E. C.", blew off the dust, and went to his dinner, with Alberich admiring the workmanship.
    memory: >
      Alberich showed Elias his gravestone, with two letters on it.

  - id: vision-remains-room
    outcome: vision/remains
    title: To Let
    weight: 0.1
    slots: {sign: ""}
    unless: close kin home
    opening: >
      It was next spring, by Alberich's arrangement, and there were strangers in the room where Elias had lived longest.
    happens: >
      They were painting it yellow. They had found a dark patch on the wall, at the height of a seated man's head, where
      he had leaned back so often to think what he should have said. The woman wondered what it was. Damp,
      the man thought. Their little girl had found {sign} on the doorstep and was trying to give it a crumb.
    closing: >
      The patch took two coats, and Alberich made Elias stay until the second was dry.
    memory: >
      Alberich showed Elias strangers painting out the mark of his head on the wall.

  - id: vision-remains-tale
    outcome: vision/remains
    title: As It Is Told
    weight: 0.1
    slots: {quarrel: ""}
    opening: >
      "You will be remembered for ever," said Alberich, and showed Elias a nursery under a hill, a thousand years on.
    happens: >
      Some small things with wings were being put to bed, and wanted the one about the Rude Man. The nurse did the
      voice. "{quarrel.insult}" They shrieked, and got under the covers. One asked what the Rude Man's name was, and
      whether he had ever done anything else, and the nurse said no, dear, that was all he was for.
    closing: >
      "I kept very accurate books," Elias told them, and Alberich blew out the night light.
    memory: >
      Alberich showed Elias that he would survive as the Rude Man of a fey bedtime story.
