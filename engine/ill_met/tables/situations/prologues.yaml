# The meeting on the road, and the house that Elias goes home to. What he refuses the beggar is tagged refused-alms.
situations:
  - id: prologue-spare-glove
    outcome: prologue
    title: The Third Glove
    props: {alms: the spare glove}
    changes: {alms: +refused-alms}
    opening: >
      Elias Constant of {town}, who lived by {trade}, was walking home under a full moon with three gloves. At {road} he
      met {guise}. The beggar asked for the glove that he was not using.
    happens: >
      Elias had found it that afternoon and hoped in time to find its fellow. He considered the request on its merits.
      Then he said, "{quarrel.insult}" Now this was Alberich, monarch of the fey, who at home was {form}, and who had
      once moved a river for a smaller remark. They could not mention it, because {secrecy}. They had to stand there
      with one cold hand held out while a young man looked at it. Slowly they closed the hand.
    closing: >
      The beggar said, "{quarrel.curse}" Elias put {alms} back in his pocket and answered, "{quarrel.retort}"
    memory: >
      Elias refused a beggar {alms} at {road}, and was cursed; the beggar was Alberich.

  - id: prologue-smallest-coin
    outcome: prologue
    title: Small Change
    props:
      alms: the small coin
    changes: {alms: +refused-alms}
    opening: >
      A coin fell out of Elias Constant's pocket at {road}, on a night of full moon, and rolled to the feet of {guise}.
    happens: >
      It was the smallest coin there was. The beggar picked it up, wiped it, and handed it back, and then waited, as
      anyone would, to be told to keep it. Elias had already earned a good many larger coins by {trade}, and meant to
      have
      all the others in {town}. He held this one to the light to see that it had not been changed. Then he said,
      "{quarrel.insult}" Alberich, monarch of the fey, had never in their life stooped for anybody. They longed to rise
      over him as {form}, and could not, because {secrecy}.
    closing: >
      "{quarrel.curse}" The beggar said it quite softly. Elias buttoned {alms} into his pocket and said,
      "{quarrel.retort}"
    memory: >
      A beggar handed Elias back {alms} at {road}, was insulted for it, and cursed him; the beggar was Alberich.

  - id: prologue-last-match
    outcome: prologue
    title: A Light
    props:
      alms: the single match
    changes: {alms: +refused-alms}
    opening: >
      Alberich, monarch of the fey, was sitting at {road} as {guise}, very cold, when young Elias Constant came by under
      the full moon. They asked him for a match.
    happens: >
      Among their own people they were {form}, and fires lit themselves out of respect. Tonight they could claim
      nothing, because {secrecy}. They had gathered the sticks personally and were rather proud of them. Elias, who was
      getting on well in {town} by {trade}, took out his box and shook it. One match rattled. He pointed out that the
      sticks were badly laid. The beggar asked again, and this time said please. Elias
      said, "{quarrel.insult}"
    closing: >
      Over the unlit sticks the beggar said, "{quarrel.curse}" Elias, walking off with {alms} rattling in its box,
      called back, "{quarrel.retort}"
    memory: >
      Elias would not give {alms} to a cold beggar at {road}, and was cursed; the beggar was Alberich.

  - id: prologue-peppermint
    outcome: prologue
    title: Two Miles in Company
    props: {alms: the wrapped peppermint}
    changes: {alms: +refused-alms}
    opening: >
      Even with a full moon Elias Constant had managed to lose the road to {town}, and he was led back to it by {guise}.
    happens: >
      It took two miles. He talked the whole way about {trade}, by which he meant to be rich, and the beggar, who had
      never been told about margins, began to like him. This was Alberich, monarch of the fey, properly {form}, and
      obliged to keep quiet about it because {secrecy}. Alberich had half decided to give him three wishes. At {road}
      Elias knew where he was. He took out two peppermints and ate one, and the beggar looked at the other. It was a
      cold night, and the look was as good as asking. Elias said, "{quarrel.insult}"
    closing: >
      The beggar thought for a moment and said, "{quarrel.curse}" Elias pocketed {alms}. "{quarrel.retort}"
    memory: >
      A beggar guided Elias to {road}, was refused {alms}, and cursed him; the beggar was Alberich.

  - id: prologue-bootlace
    outcome: prologue
    title: In Case
    props: {alms: the spare bootlace}
    changes: {alms: +refused-alms}
    opening: >
      There was a full moon that night at {road}, so Elias Constant could see perfectly well that he was stepping over
      {guise}.
    happens: >
      The beggar's bundle had burst, and everything they had was lying in the road. They asked if he had such a thing as
      a bit of string. He had a spare bootlace, and being truthful he said so. He explained that he carried it in case
      of emergency. The beggar asked what he would call this. Elias had been up since five, {trade} in {town}, and was
      tired enough to say what he thought. "{quarrel.insult}" It was the first time that Alberich, monarch of the fey,
      had been stepped over. They were by rights {form}, and must not say so, because {secrecy}.
    closing: >
      Still kneeling, the beggar said, "{quarrel.curse}" Elias answered, "{quarrel.retort}" Then he wound {alms} round
      two fingers and put it away.
    memory: >
      Elias stepped over a beggar at {road}, refused them {alms}, and was cursed; the beggar was Alberich.

  - id: prologue-handkerchief
    outcome: prologue
    title: The Clean One
    props: {alms: the clean handkerchief}
    changes: {alms: +refused-alms}
    opening: >
      Someone was crying at {road}. By the full moon Elias Constant, on his way home to {town}, made out {guise}.
    happens: >
      Alberich, monarch of the fey, and in better times {form}, had taken up crying an hour before as part of the
      costume, and had found that they could not stop. Nor could they tell anyone who they were, because {secrecy}.
      Eleven people had gone by. The twelfth stopped. He even took out a clean handkerchief, bought with his first
      profits from {trade}, and for a moment both of them thought that he was going to hold it out. Then he saw the
      state of the face. He was ashamed, and it made him speak very distinctly. "{quarrel.insult}"
    closing: >
      The beggar stopped crying and said, "{quarrel.curse}" Elias folded {alms} in four and replied, "{quarrel.retort}"
    memory: >
      Elias nearly gave {alms} to a weeping beggar at {road}, insulted them instead, and was cursed; it was Alberich.

  - id: prologue-sugar-lump
    outcome: prologue
    title: A Fortune Told
    props: {alms: the sugar lump}
    changes: {alms: +refused-alms}
    opening: >
      At {road}, under a full moon, {guise} offered to tell Elias Constant's fortune for whatever he had in his left
      pocket.
    happens: >
      He had a sugar lump, saved from somebody else's tea. He asked for a sample first. The beggar told him that he came
      from {town} and lived by {trade}, and he said he knew that. The beggar told him that he would be loved by several
      people. He asked if there was anything about prices. It was a good fortune, and Alberich, monarch of the fey, had
      been ready to make it true. They could not show him that they were {form}, because {secrecy}. They simply held out
      a shivering hand for the sugar. Elias said, "{quarrel.insult}"
    closing: >
      "Then here is another fortune," said the beggar. "{quarrel.curse}" Elias, with his fist closed on {alms}, said,
      "{quarrel.retort}"
    memory: >
      Elias had his fortune told at {road}, would not pay {alms} for it, and was cursed; the beggar was Alberich.

  - id: prologue-safety-pin
    outcome: prologue
    title: Shelter
    props: {alms: the safety pin}
    changes: {alms: +refused-alms}
    opening: >
      The rain had stopped and the full moon come out when Elias Constant noticed who had been keeping the wind off him
      at {road}. It was {guise}.
    happens: >
      The two had stood an hour side by side, and the beggar had taken the wet side without being asked. Now the beggar
      wondered whether Elias could spare the pin in his lapel, to hold their rags shut at the neck. Elias was known in
      {town} for {trade}, and hoped to be known for more. It came to him that he might have been seen in this company.
      He stepped well away and said loudly, for anyone who was listening, "{quarrel.insult}" His whole audience was
      Alberich, monarch of the fey, who would then and there have turned into {form}, and could not, because {secrecy}.
    closing: >
      Water ran down the beggar's neck. "{quarrel.curse}" Elias moved {alms} from his lapel to his pocket and said,
      "{quarrel.retort}"
    memory: >
      A beggar sheltered Elias at {road}, was refused {alms}, and cursed him; the beggar was Alberich.

  - id: household-kept-supper
    outcome: household
    title: Kept Warm
    weight: 20
    slots: {one: founding adult home, two: founding adult, three: founding adult, passion: passion, keepsake: "new:keepsake"}
    changes: {keepsake: "of:one"}
    opening: >
      Three people had waited up for Elias that night, and all three pretended to be doing something else.
    happens: >
      His {one.tie} {one} was dusting {keepsake}, {keepsake.look}, which nobody else might touch. His {two.tie} {two}
      was reading a newspaper upside down. His {three.tie} {three} had been winding the same watch since nine. They
      asked if he had met anyone on the road, and he said nobody. He observed that two lamps were burning
      where one would do, and took the second away to his own room, to be happy for an hour with a book on {passion}.
    closing: >
      He found his supper there before him, under a hot plate, with three kinds of pickle, one from each.
    memory: >
      {one}, {two} and {three} waited up for Elias, and left his supper in his room.

  - id: household-shareholders
    outcome: household
    title: The Shareholders
    weight: 20
    slots: {one: founding adult, two: founding adult, three: founding adult, passion: passion, treasure: "new:treasure -heirloom"}
    opening: >
      Elias came home to find that it was his birthday, and that his {one.tie} {one}, his {two.tie} {two} and his
      {three.tie} {three} had clubbed together.
    happens: >
      They had got him {treasure.a}, {treasure.look}. {one} had gone without lunches for it and {two} without a winter
      coat, and {three} had been bursting with the secret since spring. Elias asked what they had paid, and told them
      what they should have paid. Then he said that he had to see to his {passion.gear.bare}, having got behind with
      {passion}, and
      left the room rather fast.
    closing: >
      At two in the morning {one} came upon him sitting in the dark with one hand on {treasure}, and crept away.
    memory: >
      {one}, {two} and {three} clubbed together to give Elias {treasure}, and he could not thank them.

  - id: household-imitation
    outcome: household
    title: Doing Elias
    weight: 20
    slots: {one: founding adult, two: founding adult, three: founding adult, passion: passion, keepsake: "new:keepsake"}
    changes: {keepsake: "of:one"}
    opening: >
      Through his own kitchen window Elias saw his {one.tie} {one} doing an imitation of him.
    happens: >
      The dearest thing that {one} owned was {keepsake.a}, and {one.they} {one.was} holding it to the light and valuing
      it. Elias's {two.tie} {two} was weeping with laughter. "Now do him at {passion}," said Elias's {three.tie}
      {three}, and Elias braced himself. But {one} only bent over an imaginary {passion.gear.bare}, and let {one.their}
      face go slowly soft and open, like a child's at a shop window. Nobody laughed. "I do like that one," said {two}.
    closing: >
      Elias went back to the gate and came in again, noisily, to give them time.
    memory: >
      Elias saw {one} imitate him, lovingly, for {two} and {three}, and never said so.

  - id: household-rules
    outcome: household
    title: The Rules of the House
    weight: 20
    slots: {one: founding adult home, two: founding adult, three: founding adult, passion: passion, keepsake: "new:keepsake"}
    changes: {keepsake: "of:one"}
    opening: >
      Seven rules hung in Elias's hall, and when he got home that night six of them were being broken.
    happens: >
      His {one.tie} {one} had left {keepsake.a} on the stairs, and was sitting beside it to keep it company. Elias's
      {two.tie} {two} was frying something after ten. His {three.tie} {three} was singing. They had thought that Elias
      was lying in a ditch, {two} explained, and it had made them hungry. Only the seventh rule had been kept, which
      said that nobody was to meddle with {passion.gear}, or speak to him during {passion}.
    closing: >
      He wrote out an eighth, against worrying, and then sat down and ate what {two} had fried.
    memory: >
      Elias came home late to find {one}, {two} and {three} breaking all his rules out of worry.

  - id: household-lecture
    outcome: household
    title: Any Questions
    weight: 20
    slots: {one: founding adult, two: founding adult, three: founding adult, passion: passion, keepsake: "new:keepsake"}
    changes: {keepsake: "of:two"}
    opening: >
      On Sundays Elias addressed those nearest to him on the subject of {passion}, and the Sunday after the beggar was
      no exception.
    happens: >
      His {one.tie} {one} slept with {one.their} eyes open, a gift. His {two.tie} {two} nursed {keepsake},
      {keepsake.look}, as {two.they} did through all ordeals. His {three.tie} {three} took notes, which were a list for
      the grocer. They drew lots beforehand for who should ask the question, because once nobody had, and Elias had been
      off his food for a week.
    closing: >
      {three} asked how one ought to look after {passion.gear}, and all three watched Elias's face light up.
    memory: >
      {one}, {two} and {three} sat through Elias's talk on {passion}, having drawn lots to ask him a question.

  - id: household-curse-remedies
    outcome: household
    title: Remedies
    weight: 20
    slots: {one: founding adult, two: founding adult, three: founding adult, passion: passion, keepsake: "new:keepsake"}
    changes: {keepsake: "of:three"}
    opening: >
      Elias mentioned at Sunday breakfast, to which everybody came, that some beggar had been impertinent to him, and
      asked for the marmalade.
    happens: >
      His {one.tie} {one} made him repeat the words, and threw salt over him. His {two.tie} {two} wanted him to go back
      at once and apologise, and offered to come and do the talking. Elias said that he had set the day aside for
      {passion}. His {three.tie} {three} said nothing at all, but slipped away from the table. {three} set
      great store by {keepsake}, {keepsake.look}, and believed it to be lucky.
    closing: >
      That night Elias found {keepsake} hidden under his bed, and returned it to {three} with a note about tidiness.
    memory: >
      When Elias mentioned the beggar, {one} and {two} fussed, and {three} hid {keepsake} under his bed for luck.

  - id: household-two-sentries
    outcome: household
    title: The Long Way Round
    slots: {one: founding adult, two: founding, passion: passion, keepsake: "new:keepsake"}
    changes: {keepsake: "of:two"}
    opening: >
      Elias's {one.tie} {one} was at the gate when he got home, looking at the moon, {one.they} said, and wet through
      with dew.
    happens: >
      Indoors his {two.tie} {two} had fallen asleep in the best chair, clutching {keepsake}, {keepsake.look}. It was
      Elias's chair, and he had been looking forward to it for six miles, and to an hour's reading about {passion}. He
      said that this was intolerable. He said it in a whisper. {one} offered to do the waking, and he told {one.them}
      not to be officious.
    closing: >
      Elias read on the stairs in his shirtsleeves, his coat being spread over {two}.
    memory: >
      Elias came home to {one} waiting at the gate, and gave up his chair and coat to {two}.

  - id: household-two-accounts
    outcome: household
    title: The Right Unit
    slots: {one: founding adult, two: founding, passion: passion, treasure: "new:treasure small"}
    opening: >
      Elias kept an account of what everyone cost him, and he made it up that night before bed.
    happens: >
      His {one.tie} {one} stood at so much a year, chiefly in butter. His {two.tie} {two} came to less, but was rising.
      Against these he set {passion}, which he entered as a necessity, and {treasure}, {treasure.look}, the one fine
      thing he owned. There was a column for what each brought in. {one}, passing with the lamp, asked why he had left
      theirs blank, and he said that he had not found the right unit.
    closing: >
      {one} kissed the top of his head, and Elias blotted the page.
    memory: >
      Elias reckoned up what {one} and {two} cost him, and could find no unit for what they brought in.

  - id: household-one-listener
    outcome: household
    title: Second Opinion
    weight: 0.05
    slots: {one: founding, passion: passion, keepsake: "new:keepsake"}
    changes: {keepsake: "of:one"}
    opening: >
      Elias told the whole affair of the beggar to his {one.tie} {one}, who was asleep.
    happens: >
      It was how he told {one.them} most things. He gave both sides, and showed that he had been in the right. He went
      on to {passion}, and what he hoped to do in {passion.place} when he could afford it, which he had never told
      anyone awake. {one} breathed in and out. {keepsake}, {keepsake.look}, had slid from under {one.their} arm and was
      about to fall.
    closing: >
      Elias caught {keepsake}, tucked it back, and said that he was glad they agreed.
    memory: >
      Elias told {one} about the beggar while {one.they} slept.

  - id: household-one-demonstration
    outcome: household
    title: Not to Be Touched
    weight: 0.05
    slots: {one: founding, passion: passion, treasure: "new:treasure small"}
    opening: >
      There were two things in Elias's house that nobody might touch, and when he got home his {one.tie} {one} had hold
      of both.
    happens: >
      One was {passion.gear}, which he needed for {passion}. The other was {treasure}, {treasure.look}. He had silenced
      a beggar that evening with a single sentence, and he drew breath to do it again. {one} looked up and saw him, and
      was so plainly delighted that he had come home that he lost his place.
    closing: >
      "Both hands, at least," said Elias, and sat down to show {one} how {treasure} should be held.
    memory: >
      Elias found {one} handling {treasure}, and could not be angry.

  - id: aside-sign-courtier
    outcome: also/sign
    opening: >
      Alberich had a kingdom to run, and could seldom get to {town}. For the times between, one of their courtiers was
      turned into {sign.a}, which would never age and could get in anywhere, and was told to keep an eye on Elias.

  - id: aside-sign-left-behind
    outcome: also/sign
    opening: >
      A curse needs somebody on the spot. Alberich brought {sign.a} from under the hill, a deathless creature and
      stronger than it looked, and gave it the run of Elias's life.

  - id: aside-sign-agent
    outcome: also/sign
    opening: >
      That year {sign.a} began to be seen about Elias, indoors and out. It was Alberich's agent in {town}, and being fey
      it would be good for fifty years.
