# Alberich's seven visits. Threads: refused-alms (from the prologue), kind-to-beggar and beggar-tally.
situations:
  - id: visit-first-inventory
    outcome: visit
    title: Asking the Way
    when: first-visit summer
    slots:
      dear: close adult
      passion: passion
    opening: >
      Alberich entered {town} at midsummer as {guise}, so full of power that the gateposts came into leaf behind them.
    happens: >
      They wanted to know where to begin, and asked a passer-by what sort of man Elias was. It happened to be his
      {dear.tie} {dear}, who set down the shopping. People got him wrong, {dear.they} said. You should see him at his
      {passion}, when he thinks that nobody is looking. And he was fond of his own people, really; it would about kill
      him to lose any of it. "Any of what?" said the beggar. "Go slowly."
    closing: >
      {dear} told them everything that Elias loved, and gave them a plum for listening.
    memory: "Alberich first came in summer, and {dear} innocently told them everything that Elias loved."

  - id: visit-first-tally
    outcome: visit
    title: The Gatepost
    when: first-visit
    slots:
      dear: close home
    props:
      tally: the chalk tally on the gatepost
    opening: >
      Alberich came to {town} as {guise}, and sat down opposite Elias's house with a piece of chalk.
    happens: >
      They had expected a man like that to have nothing worth taking. But at eight he came out, and went back to say
      something unnecessary to his {dear.tie} {dear}, and came out again. Alberich made a stroke on the gatepost. Elias
      looked in at {trade.place} as other men look into a cradle, and that was another. By dusk the chalk was a stub and
      they were feeling much better.
    closing: >
      Elias scrubbed at {tally} for an hour, and it was there again when the wood dried.
    memory: On their first visit Alberich chalked on Elias's gatepost a stroke for each thing that he loved.
    changes:
      tally: +beggar-tally

  - id: visit-first-kindness
    outcome: visit
    title: The Back Door
    when: first-visit
    slots: {dear: close adult home}
    changes: {dear: +kind-to-beggar}
    notes: {dear: "once gave a beggar Elias's dinner"}
    opening: >
      Alberich went round to Elias's back door as {guise}, intending to be turned away and to feel justified.
    happens: >
      It was opened by his {dear.tie} {dear}, who brought them in, sat them by the stove and gave them Elias's chop.
      This was most awkward. Alberich asked whether the master of the house was not a hard man. "He's like a new boot,"
      said {dear}. "Somebody has to wear him." "And would he miss you, if you were gone?" said Alberich. "A good deal,"
      said {dear}, "though not aloud."
    closing: >
      "What a pity," said Alberich, and meant it, and finished the chop.
    memory: >
      On Alberich's first visit {dear} gave them Elias's dinner, and let slip that Elias would miss {dear.them}.

  - id: visit-first-seedling
    outcome: visit
    title: A Free Sample
    when: first-visit spring -passions-ruined
    slots:
      fancy: "new:fancy plant"
    opening: >
      With the spring, and their strength rising like sap, Alberich came to {town} as {guise}, to see whether Elias
      could be hurt.
    happens: >
      A man who could not get fond of anything would be a waste of a curse, and they thought that they had better try
      him with something small. They breathed on a crack in his doorstep and went to wait behind the pump. Elias came
      out, saw {fancy.a} where none had been, and fetched a knife. Then he stood there. Then he fetched a pot.
    closing: >
      "He can," said Alberich, watching him carry {fancy} indoors. "That is all I wanted to know."
    memory: "Alberich first came in spring, and raised {fancy} on Elias's doorstep to see if he could grow fond."

  - id: visit-first-apology
    outcome: visit
    title: One Chance
    when: first-visit autumn
    opening: >
      It was autumn, and Alberich's power was on the ebb, so they thought that they might let Elias off if he was sorry.
    happens: >
      The night at {road} had been the worst of their life. They stood in his way in the market at {town}, as {guise},
      exactly as before. They had prepared a gracious few words. He came towards them through the leaves, reading an
      invoice, and stepped round them without lifting his eyes from the total. In passing he said, "{quarrel.insult}" He
      evidently said it to everyone.
    closing: >
      Alberich sat down on the kerb, and began to plan in sevens.
    memory: >
      Alberich first came in autumn, ready to forgive, and Elias did not even look at them.

  - id: visit-first-frost
    outcome: visit
    title: A Small Hole
    when: first-visit winter
    slots: {dear: close}
    opening: >
      Alberich reached {town} in January, as {guise}, with about enough power to curdle a jug of milk.
    happens: >
      It had been a mistake to come in winter. They spent most of what they had on melting a hole in the frost on
      Elias's window, and put an eye to it. Elias was scolding his {dear.tie} {dear} about a wasted crust. All the while
      he scolded he was moving the firescreen, an inch at a time, until the whole of the heat went to {dear} and none to
      himself.
    closing: >
      "Oh, I see," said Alberich, with chattering teeth. "I shan't need much."
    memory: >
      Alberich first came in winter, weak, and saw through the window that Elias cared for {dear}.
    changes: {dear: +seen-dear}

  - id: visit-first-pedlar
    outcome: visit
    title: A Bargain
    when: first-visit
    slots: {treasure: "new:treasure small -heirloom"}
    opening: >
      On the first market day of the curse, Alberich spread a sack on the pavement in {town} and sat behind it as
      {guise}.
    happens: >
      There was one good thing among the rubbish on the sack: {treasure.a}, {treasure.look}. Elias did not look at the
      seller, but he looked at that. He asked the price, and the beggar named about a twentieth of its worth. An honest
      man would have said so. Elias struggled, and offered half of what was asked. Alberich had been wondering whether
      the curse was not a little hard on him, and thought it cheap at the price to have the point settled.
    closing: >
      Elias hurried off with {treasure} before the beggar could think better of it, and Alberich folded the sack with a
      clear conscience.
    memory: >
      On their first visit Alberich sold Elias {treasure} for almost nothing.

  - id: visit-summer-shade
    outcome: visit
    title: The Only Cloud
    when: return summer
    slots:
      dear: "close -seen-dear"
    opening: >
      Alberich came back in July, so strong that they had to walk carefully for fear of setting the hay alight.
    happens: >
      They found Elias at a picnic, in a black coat, waiting for it to be over. His {dear.tie} {dear} had gone to sleep
      in the sun. Elias consulted his watch, got up, and stood a yard to the left. Some minutes later he moved again.
      Alberich, who could have turned the river to glass that day, watched for an hour before they understood that he
      was keeping his shadow on {dear.s} face.
    closing: >
      They hurried the sun along a little, for the pleasure of seeing him shuffle.
    memory: "Alberich came in high summer, and watched Elias keep his shadow over {dear} asleep."
    changes: {dear: +seen-dear}

  - id: visit-summer-fair
    outcome: visit
    title: The Hoop
    when: return summer
    opening: >
      At the summer fair in {town} the hoopla stall was kept by {guise}, and the hoops went wherever they were told.
    happens: >
      Alberich was at full strength, and had been making the mayor miss all afternoon. Elias stopped only to say
      that the thing was a swindle. He took a hoop to demonstrate, and flung it away over his shoulder. It went twice
      round the bandstand and dropped over the neck of a piglet. He said that he did not want it. It leaned on him. He
      sold it to a farmer at the gate, for a good price, and then ran after the cart to say that it liked to be
      scratched behind the left ear.
    closing: >
      Alberich shut up the stall, pleased to find him as easy to hurt as ever.
    memory: >
      Alberich came in summer, and saw to it that Elias won a piglet at the fair, and was sorry to sell it.

  - id: visit-summer-evening
    outcome: visit
    title: A Perfect Evening
    when: return summer -passions-ruined
    slots:
      passion: passion met -pas-soured
    opening: >
      Having more power that summer than they knew what to do with, Alberich spent some on giving Elias a perfect
      evening.
    happens: >
      They lay under a wall within earshot, in their rags, and held off the damp, the midges and the church clock. He
      had five hours of {passion}, and every minute of it went right. He laughed out loud, once, and looked round. At
      last he came by, and actually said good night to the heap by the wall.
    closing: >
      "Remember it well," said Alberich, and let the clock strike all the hours that it had missed.
    memory: >
      Alberich came in summer and gave Elias one perfect evening of {passion}, so that he would remember it.

  - id: visit-summer-thunder
    outcome: visit
    title: Counting
    when: return summer
    opening: >
      Alberich brought their own thunderstorm to {town} that August, and walked about under it in rags, perfectly dry.
    happens: >
      Elias had been caught in a doorway. They got in beside him. They dropped a bolt on the weathercock, and another on
      the pump, and felt him flinch through both their sleeves. His lips were moving. "Praying?" they asked. He said
      that he was working out the damage, and what his share of the rates would be. They were sorely tempted to finish
      him there and then.
    closing: >
      "No," said Alberich, "by instalments," and the rain stopped like a tap.
    memory: "Alberich came with a summer storm, shared a doorway with Elias, and decided against being quick."

  - id: visit-summer-swimmer
    outcome: visit
    title: The Heat
    when: return summer -family-ruined
    unless: neighbour
    slots:
      neighbour: "new:person neighbour"
    opening: >
      The tar ran in the streets of {town} the week that Alberich came back, at the height of their powers.
    happens: >
      They leaned on Elias's fence, and it fell flat. On the other side was a new neighbour, {neighbour}, sitting in a
      washtub fully dressed and eating cherries. Elias came out to discuss liability. {neighbour} said that he looked
      boiled, and that there was room for feet. Elias refused for a quarter of an hour. The beggar turned the heat up
      slightly.
    closing: >
      Alberich left Elias with his trousers rolled, accepting a cherry from {neighbour}, and added one to their list.
    memory: "Alberich came in summer and flattened a fence, and so Elias came to know his neighbour {neighbour}."

  - id: visit-spring-nest
    outcome: visit
    title: Building
    when: return spring
    slots:
      hope: "prospect ago:0-4"
    opening: >
      The sap was rising in Alberich when they next saw {town}, and the buds cracked open over them as they passed.
    happens: >
      They found Elias in the park, with papers. He was shy of boasting, but a beggar was nobody, and so he told them
      all about {hope}. He went into every particular. He drew on the path with a stick. He had gone pink, and kept
      saying "when". Alberich asked several intelligent questions, and for nearly an hour forgot to hate him.
    closing: >
      They had meant to make a note of it, for spoiling, and were a mile out of {town} before they found that they had
      not.
    memory: "Alberich came in spring, and Elias told them all about {hope}."

  - id: visit-spring-cleaning
    outcome: visit
    title: Out on the Pavement
    when: return spring
    slots:
      treasure: treasure met
      dear: close adult -infirm home met -kind-to-beggar -knows-beggar
    opening: >
      It was spring-cleaning when Alberich returned, and half of Elias's house had been put out on the pavement for them
      to see.
    happens: >
      They strolled through it in their old disguise, stronger by the hour, reading the backs of things. His {dear.tie}
      {dear} was beating a mat, and called out that they were welcome to sit down. Then it came on to drizzle. Elias ran
      out of the house, past his papers, past his bed, and did not draw breath until he had got his coat over
      {treasure}. He looked round, and took a sack to put over {dear}.
    closing: >
      Alberich made a note of the order.
    memory: "Alberich came in spring, and saw Elias shelter first {treasure} and then {dear} from the rain."

  - id: visit-spring-hat
    outcome: visit
    title: The Wind
    when: return spring -family-ruined
    slots:
      friend: "new:person friend"
    opening: >
      Alberich, back in {town} and gaining strength with the spring, thought that Elias could do with more people to
      lose.
    happens: >
      They whistled up a small wind and took his hat off. They bowled it down two streets and over a wall, and tried
      it against a postman and a pair of sisters before settling on {friend}, who stopped
      it with a foot. Elias said that it would never be the same shape. {friend} said that few of us were, and what
      about a hot drink?
    closing: >
      Alberich saw the two of them through the steam of a tea-shop window, still talking at five, and called off the
      wind.
    memory: "Alberich came in spring and blew Elias's hat to {friend}, who became his friend."

  - id: visit-spring-swallows
    outcome: visit
    title: Sitting Tenants
    when: return spring
    opening: >
      Alberich came in with the first warm wind that year, begging, and found Elias up a ladder with a broom.
    happens: >
      There was a sparrows' nest in his gutter. He had been about to knock it down for three weeks, he said, not looking
      to see who was there, but there was always some bird in it. He was waiting until they were all out together.
      Alberich, whose strength was coming back nicely, felt a horrible doubt: suppose that the man was improving? They
      asked if he could spare anything. He said, "{quarrel.insult}"
    closing: >
      "Thank you," said Alberich, greatly relieved, and held the ladder while he came down.
    memory: "Alberich came in spring, feared that Elias was softening, and was reassured."

  - id: visit-autumn-apples
    outcome: visit
    title: Not Quite Ripe
    when: return autumn
    slots:
      dear: close adult -infirm met -kind-to-beggar -knows-beggar
    opening: >
      Alberich came at apple time, a little past their best, and got a beggar's wage to hold a basket for Elias's
      {dear.tie} {dear}.
    happens: >
      Elias had come out to see that no apples were eaten. {dear} threw one, and Elias caught it, to everyone's
      surprise, and was so pleased that he put it in his pocket and kept feeling it. Alberich asked how one knew when a
      thing was ready. You lifted it gently, {dear} said, and if it had got as heavy and sweet as it was going to, it
      came away in your hand.
    closing: >
      Alberich looked Elias up and down, and said that they had learned a great deal.
    memory: "Alberich came in autumn, and picked apples with {dear} while Elias looked on, almost happy."

  - id: visit-autumn-fog
    outcome: visit
    title: Seen Home
    when: return autumn
    opening: >
      Alberich arrived that November with a fog, and Elias got lost in it within sight of his own street.
    happens: >
      He took the arm of a passer-by, who was {guise}, and did not look. They led him three times round {town}. In the
      dark he grew talkative. He said that he sometimes had the feeling of being disliked, personally, by events. He
      could not see that he had ever done anything to deserve it. "Nothing on a road?" said the beggar. He said no,
      nothing that mattered.
    closing: >
      Alberich left him facing a wall, and told him that it was his front door.
    memory: >
      Alberich came in an autumn fog, and Elias told them that he had never done anything to deserve his luck.

  - id: visit-autumn-evenings
    outcome: visit
    title: Something for the Evenings
    when: return autumn -passions-ruined
    unless: passion|fancy
    slots:
      fancy: "new:fancy project"
    opening: >
      The nights were drawing in, and Alberich's power with them, when they stopped under Elias's window.
    happens: >
      He was sitting with his hands on his knees, waiting for it to be bedtime. There was no hurting a man in that
      condition. They thought for a while, and then remarked loudly to the lamp post that nobody nowadays had the
      patience for {fancy.a}; it took a better head than any in {town}. The hands stirred. A drawer was pulled out.
    closing: >
      By the time the last leaves were down Elias was deep in {fancy}, and Alberich went home content to wait.
    memory: "Alberich came in autumn, and goaded Elias into beginning {fancy}."

  - id: visit-autumn-gleaning
    outcome: visit
    title: Old Work
    when: return autumn
    slots:
      trouble: "trouble blow -grief ago:1-7 reputation|business -reopened"
    opening: >
      Alberich came to {town} in October, tired and shedding a little, to see how their work had worn.
    happens: >
      They mentioned Elias at the baker's, and brought up {trouble}. Oh, that was Mr Constant's own doing, said the
      woman; he had nobody to blame but himself. Alberich suggested that there might have been some unseen hand in it,
      some artist. She said no. They tried the barber, and got the same. Going over it on a doorstep, they were annoyed
      to find how very like him it looked.
    closing: >
      When Elias passed they put out a foot, so as to have something that was all their own.
    memory: "Alberich came in autumn, and found that {town} gave Elias all the credit for {trouble}."

  - id: visit-winter-stove
    outcome: visit
    title: By the Stove
    when: return winter
    slots:
      dear: close adult -infirm home met -kind-to-beggar -knows-beggar
    opening: >
      The winter had left Alberich so weak that they fell down in Elias's street, like any other beggar, and could not
      get up.
    happens: >
      It was his {dear.tie} {dear} who found them, and, without asking a single question, got them into the kitchen,
      and rubbed their terrible feet. Elias's step was heard. "He'll be rude," {dear} whispered, "but he'll leave the
      coal cupboard unlocked. He thinks I don't know." Elias put in his head, and said that this was not a hotel.
      Presently there came a small click from the passage.
    closing: >
      Alberich lay by Elias's fire all night, getting back just enough strength to go on hating him.
    memory: "Alberich collapsed in the winter street, and {dear} warmed them with Elias's coal."
    changes:
      dear: +kind-to-beggar

  - id: visit-winter-carol
    outcome: visit
    title: One Verse
    when: return winter
    opening: >
      In the dead of the year, with their power at its lowest, Alberich stood at Elias's door and sang.
    happens: >
      It was the song with which they had once drawn a whole city into a hill. In winter it came out as a wheeze. Still,
      behind the door the pen stopped. Elias found himself thinking of a red mitten that he had had, and of somebody
      blowing on his fingers. He came down the passage. He stood so close that they could hear him breathe.
    closing: >
      The flap of the letterbox lifted, and Elias's voice asked Alberich to try next door.
    memory: "Alberich sang at Elias's door in winter, and he very nearly opened it."

  - id: visit-winter-footprints
    outcome: visit
    title: Tracks
    when: return winter
    slots:
      dear: "close -home adult met -neighbour -seen-dear"
    opening: >
      Too feeble in February to see through walls, Alberich went round {town} on foot and read the snow.
    happens: >
      Elias's prints were easy, being all the same distance apart. They went where he had to go and they came back. But
      each night one line turned off, and went half a mile out of its way, and stopped across the road from where {dear}
      lived. There was a trodden place there, about the size of a man making sure that a lamp was lit. By day he might
      knock like anybody else, but this was private.
    closing: >
      Alberich stood in the trodden place, and was annoyed to find it the warmest spot in {town}.
    memory: >
      Alberich came in winter, and learned from the snow that Elias walked past {dear.s} window every night.
    changes: {dear: +seen-dear}

  - id: visit-winter-icicle
    outcome: visit
    title: The Thaw
    when: return winter
    slots:
      treasure: "new:treasure small -heirloom"
    opening: >
      Alberich had only a little magic to spare that winter, and they carried it to {town} inside their rags.
    happens: >
      They could have spent it on Elias's roof. After thought they put it into the puddle by his gate, where he found it
      next morning: {treasure.a}, {treasure.look}, under three inches of ice. He looked up and down the street. He tried
      his heel. Then he knelt, in his good trousers, and began to breathe on it.
    closing: >
      It took him until noon to free {treasure}, and Alberich, who liked to see him on his knees, stayed for all of it.
    memory: "Alberich came in winter, and froze {treasure} into a puddle for Elias to thaw out on his knees."

  - id: visit-alms-again
    outcome: visit
    title: Such a Thing
    weight: 0.08
    when: return
    slots:
      alms: refused-alms
    opening: >
      Alberich, returning to {town} in the very same rags, stopped Elias outside the bank and asked whether he had such
      a thing as {alms.a}.
    happens: >
      As it happened he still had the very one that he had carried away from {road}. It had gone from coat to coat for
      years, and he had forgotten why. His hand went to the pocket. Alberich held their breath; if he gave it, the whole
      thing was off, and they had been looking forward to so much. "I might need it," Elias said.
    closing: >
      He walked on with his fingers round {alms}, and Alberich let the breath go.
    memory: "Alberich asked Elias for {alms}, which would have ended the curse, and he kept it."

  - id: visit-tally-again
    outcome: visit
    title: Brought Forward
    weight: 0.4
    when: return
    slots:
      tally: beggar-tally
      dear: close kin|friend|servant met -founding -baby -seen-dear
    opening: >
      Back in {town}, Alberich went to bring their accounts up to date, and found that someone had been at {tally}.
    happens: >
      On their first visit they had left a stroke for each thing that Elias loved. He had never learned what the marks
      were for, but he could not see a tally without keeping it, and he had ruled a line underneath and put the total.
      Just then Elias came out with {dear}, and put {dear.s.again} collar straight, roughly, like a man shutting a box.
    closing: >
      Alberich rubbed out with a wet thumb whatever no longer applied, put in what was missing, and went twice over the
      stroke for {dear}.
    memory: "Alberich found that Elias had added up their chalk tally, and added a stroke for {dear}."
    changes:
      tally: -beggar-tally

  - id: visit-kindness-again
    outcome: visit
    title: You Haven't Changed
    weight: 0.4
    when: return|last-visit
    slots:
      dear: "kind-to-beggar adult ago:2-"
    opening: >
      Alberich did not expect to be known again in {town}, but in the street {dear} stopped {guise}, and said, "I have
      placed you at last. I had you in the kitchen."
    happens: >
      It had been years, and the beggar was not a day older. {dear} noticed that. {Dear.they} had noticed, too, how the
      luck ran afterwards. "Elias doesn't mean it, you know," {dear.they} said. "He only says things." Alberich
      replied that Elias had meant it very much. "Yes," said {dear}, "I suppose he did. Could you take it out of me
      instead?"
    closing: >
      Alberich said that it did not work like that, and could not look at the bun that {dear} had put in their hand.
    memory: "{dear} recognised the beggar, and asked to be punished in Elias's place."
    changes:
      dear: -kind-to-beggar +knows-beggar

  - id: visit-business-gone
    outcome: visit
    title: The Pitch
    weight: 2
    subjects: poverty
    when: return business-ruined
    slots:
      trade: "?gone"
    opening: >
      Alberich went to {trade.place} in their beggar's clothes, and found Elias, who had no more business there, sitting
      on the step, as he sometimes did.
    happens: >
      They sat down too. After a while a lady came by and dropped a coin between them, and it was not clear whose it
      was. Elias said that there had been a mistake, that he had been for years in a large way, {trade}. Alberich said
      that they too had been somebody, once. The two of them looked at the coin.
    closing: >
      Elias put his foot on it, very gently, and kept it there until Alberich had gone.
    memory: "Alberich sat with Elias on the step of {trade.place}, and a passer-by took both for beggars."

  - id: visit-name-gone
    outcome: visit
    title: The Worst Seat
    weight: 2
    when: return reputation-ruined
    opening: >
      When Alberich came again, in all their dirt, they found that there was now somebody in {town} whom people would
      less like to sit next to.
    happens: >
      The public lecture was packed, except for a ring of empty chairs with Elias in the middle. Alberich took the one
      beside him. They dripped, and scratched. Elias stared straight ahead through the whole of The Wonders of
      the Deep, and at the end he said, still not turning, that it had been civil of them, and that he would not forget
      it.
    closing: >
      Alberich, who had come to gloat, stayed behind and kicked over all the empty chairs.
    memory: "Alberich took the seat beside the disgraced Elias, and he thanked them."

  - id: visit-family-gone
    outcome: visit
    title: Places
    weight: 2
    when: return family-ruined
    unless: person home
    slots:
      lost: kin estranged adult
    opening: >
      Seven years having gone round, Alberich looked in at Elias's window, and thought for a moment that somebody had
      come back to him.
    happens: >
      He was talking away quite easily. Of all whom he had lost, it was {lost} tonight. He asked what sort of day it
      had been, and left a gap, and said that he was sorry to hear it. He said that he had been thinking, and had
      perhaps been hasty. Elias passed the salt. Alberich had never heard him so pleasant, and moved to the other pane
      to see how {lost} was taking it.
    closing: >
      The chair was empty, and Alberich watched Elias reach over and pass the salt back.
    memory: "Alberich saw Elias at supper, talking pleasantly to {lost.s} empty chair."

  - id: visit-passions-gone
    outcome: visit
    title: A Hobby
    weight: 2
    when: return passions-ruined
    slots:
      passion: passion gone met -forgotten -plot-denial
    opening: >
      To test their work, Alberich sat down in Elias's path with a begging bowl and began talking nonsense about
      {passion}.
    happens: >
      They got everything wrong on purpose. They muddled the simplest terms, and said that the whole art was in the
      elbow. Once he would have missed a meal to put them right. Now he listened as one does to a foreign language, and
      said that he dared say.
    closing: >
      Alberich followed him the length of the street, saying worse and worse things about {passion}, but he did not turn
      round.
    memory: "Alberich talked nonsense about {passion}, and Elias no longer cared to correct them."

  - id: visit-grave
    outcome: visit
    title: Upkeep
    subjects: death
    when: return
    slots:
      lost: "close kin|friend dead ?estranged ago:0-7"
    opening: >
      Alberich, in {town} again, could not find Elias in any of the places where money was.
    happens: >
      They ran him to earth in the cemetery. He was picking the moss out of the lettering on {lost.s} stone with a pin.
      Without looking up he explained that he paid for upkeep and it was not done properly, and that he came only to be
      able to complain. The beggar asked how often. He said that it varied; some days only once.
    closing: >
      Alberich pointed out a speck that he had missed.
    memory: "Alberich found Elias cleaning {lost.s} gravestone with a pin."

  - id: visit-census
    outcome: visit
    title: The Form
    when: return
    slots:
      dear: "close met -baby -seen-dear"
    opening: >
      Alberich called at Elias's door as {guise}, and produced a board with a paper on it. Elias answered everything,
      because of the board.
    happens: >
      They asked his age and his number of windows. They asked what he would save in a flood, and what he thought about
      when he could not sleep. He said that he supposed this was for the government. They asked whether he knew
      anybody's step on the path. "{dear.s}, for one," he said at once, and then, "Is that usual?" They said that it was
      very useful.
    closing: >
      Elias read the paper over, corrected the spelling of {dear.s} name, and signed it.
    memory: >
      Alberich called with a questionnaire, and Elias signed a list of what he cared for, with {dear} on it.
    changes: {dear: +seen-dear}

  - id: visit-loitering
    outcome: visit
    title: Good Advice
    when: return
    opening: >
      Alberich, as {guise}, was taken up for loitering in {town}, and found Elias in the same waiting room, come to
      report a noise.
    happens: >
      He moved his hat, and asked what they had done. They said that they had been standing outside a house, waiting for
      a man to settle an old account. Elias asked how long the debt had been outstanding, and was shocked. He said that
      they had been far too patient. Such people understood nothing but pressure, steadily applied, where it would be
      most felt.
    closing: >
      Alberich thanked him for the advice, and promised to follow it.
    memory: >
      Alberich was had up for loitering, and Elias advised them to press their debtor harder.

  - id: visit-ages-guessed
    outcome: visit
    title: Ages Guessed
    when: return
    opening: >
      Alberich came back begging, and set up on a corner in {town} with a card that said Ages Guessed, Nothing to Pay If
      Wrong.
    happens: >
      Elias could not pass a thing that might be free. The beggar walked round him. They looked at the line between his
      eyes, which they had put there, and at one by the mouth, which he had done himself. Then they told him his age to
      the day, and on how many days he had been happy from morning to night since they last met. He said that he did not
      recall being introduced, and that it was four.
    closing: >
      "Three," said Alberich. "The other was a rebate," and Elias thought about it and paid.
    memory: "Alberich guessed Elias's age at a street corner, and how often he had been happy."

  - id: visit-offer
    outcome: visit
    title: Not for Sale
    when: return
    slots:
      dear: close adult met -kind-to-beggar -knows-beggar
      keepsake: "keepsake of:dear"
    changes: {keepsake: +bid-for}
    opening: >
      Alberich came back to {town} in rags, and offered Elias's {dear.tie} {dear} a purse of real gold for {keepsake}.
    happens: >
      They wished to learn what things were worth in that circle. {dear} said no. They doubled it. Elias, who had come
      up, took {dear} aside and went through the figures in an anguished whisper, and {dear.again} still said no. Elias
      walked back to the beggar, grey in the face. It was a great deal to turn down. "It is not for sale," he said, "and
      you will stop pestering {dear}."
    closing: >
      Alberich had found out what they came for, and tipped the gold into the gutter, where it was leaves.
    memory: "Alberich bid gold for {keepsake}, and Elias backed {dear} in refusing it."

  - id: visit-last-stairs
    outcome: visit
    title: Getting On
    when: last-visit
    opening: >
      On their seventh visit Alberich stood in the main street of {town}, and let an old man go by while they waited for
      Elias.
    happens: >
      It was some minutes before they went after him. They had not been told that it happened so fast. He had stopped
      halfway up the hill and was pretending to read a poster. They had seven years of plans for him, some of the best
      that they had ever made, and it came to them that after that there would be nobody in the world whom they knew so
      well.
    closing: >
      "Take care on the step," said Alberich sharply. "You have to last."
    memory: "On the seventh visit Alberich did not at first know Elias, he had grown so old."

  - id: visit-last-almost
    outcome: visit
    title: On the Tip of the Tongue
    when: last-visit
    opening: >
      On Alberich's seventh visit Elias stopped in the street, looked hard at {guise}, and said, "Where was it that we
      first met?"
    happens: >
      Alberich's heart, or what they had, stood still. Elias said that it would come to him. He had seen them about,
      of course, but there had been a time before that, and he had an idea that he had been annoyed. His face worked.
      "Did you once sell me a bad pie?" he said.
    closing: >
      Alberich said yes, that would be it, and gave themself seven more years.
    memory: "On the seventh visit Elias almost recognised Alberich, and settled on a pie seller."

  - id: visit-last-leavings
    outcome: visit
    title: What Was Left
    when: last-visit
    slots:
      dear: close adult -stiff-handed
    opening: >
      Alberich came to {town} for the seventh time, like someone going through a house on the morning of the move.
    happens: >
      They looked in all the corners. In one of them was Elias, having a button sewn on by his {dear.tie} {dear}, with
      himself still inside the coat. He was complaining that it was higher than the others. {dear.again} bit off the
      thread and patted the place, and Elias shut his eyes, and stood there some time after there was any need.
    closing: >
      "Dear me," said Alberich at the window. "After all I have done, he still has afternoons."
    memory: "On the seventh visit Alberich saw {dear} sewing a button on Elias."

  - id: visit-last-summer
    outcome: visit
    title: The Growing Season
    when: last-visit summer|spring -passions-ruined
    slots:
      fancy: "new:fancy plant"
    opening: >
      Alberich made their seventh visit while everything was growing.
    happens: >
      They found Elias on his knees, putting in {fancy.a}. He said that he had plans for it covering the next twenty
      years. The beggar asked how old he was, and he said that his age was beside the point, as the plant had been going
      cheap. He firmed the earth with his thumbs. Then he found that he could not get up, and remained there, admiring
      it.
    closing: >
      Alberich lifted him by the elbow, as easily as a leaf, and stepped round {fancy} more carefully than they had
      meant to.
    memory: "On the seventh visit Alberich found old Elias planting {fancy}."

  - id: visit-last-winter
    outcome: visit
    title: Two Old Parties
    when: last-visit autumn|winter
    opening: >
      The year was failing and so was Alberich, when they let themself down on a bench in {town}, beside Elias.
    happens: >
      Both of them got their breath. Elias said that it was a bad time of year for the chest. Alberich said that they
      were never themself until April. He asked what kept them on the road, at their age, and they said a job that was
      nearly finished. Had it been worth doing? They said that they had thought so at the start. He said that he knew
      exactly.
    closing: >
      They sat on until the lamps were lit, and Alberich, rising first, said that they would call for him when the job
      was done.
    memory: "On the seventh visit Alberich shared a cold bench with Elias, and they agreed about work."

  - id: visit-last-road
    outcome: visit
    title: The Old Road
    when: last-visit
    opening: >
      Alberich began their seventh visit at {road}, for sentiment, as {guise}, and was put out to find Elias there
      already.
    happens: >
      The doctor had told him to walk. He had taken to turning back at this spot, he said; he had a feeling that he had
      lost something here once. He poked about in the verge with his umbrella. Alberich asked what sort of thing. He
      said that it could not have been much, or he would have noticed at the time.
    closing: >
      Alberich helped him look until it got dark.
    memory: >
      On the seventh visit Alberich found Elias at {road}, looking for something that he felt he had lost.

  - id: visit-the-knife-grinder
    outcome: visit
    title: Anything to Grind
    when: return
    slots:
      dear: "close adult met home -seen-dear"
    opening: >
      Alberich came back to {town} pushing a grindstone, and Elias, hearing that the first blade was free, brought out a
      pair of scissors.
    happens: >
      They were not his, he said. They belonged to his {dear.tie} {dear}, who had been sawing away with them in a manner
      that got on his nerves. He had abstracted them, and would put them back, and nothing was to be said. Alberich gave
      them an edge that would have parted a soul from a body. Elias tried it on a hair, and asked if the points could be
      rounded a little, as {dear.again} was careless.
    closing: >
      Alberich rounded the points, and for the rest of the day was short with everybody.
    memory: "Alberich came as a knife-grinder, and Elias secretly had {dear.s} scissors sharpened."
    changes: {dear: +seen-dear}

  - id: visit-the-wrong-window
    outcome: visit
    title: The Wrong House
    when: return
    opening: >
      After seven years away Alberich mistook the street, and spent an evening in a flower bed, gloating through the
      wrong window.
    happens: >
      The man inside was bald, and sat with his feet in mustard, weeping over a letter. Alberich had not dared to hope
      for so much. They were hugging their rags when somebody stopped at the railings and told them that they were
      standing on the wallflowers. It was Elias, quite dry-eyed, with a parcel of chops. He added that the poor fellow
      in there had troubles enough.
    closing: >
      Alberich climbed out of the flower bed, and was reduced to following Elias home to get the address.
    memory: "Alberich gloated at the wrong window, and Elias told them to get off the wallflowers."

  - id: visit-the-fortune-told
    outcome: visit
    title: Cross My Palm
    when: return
    slots:
      dear: "close adult met -seen-dear"
    unless: kin estranged ago:0-3
    opening: >
      Alberich, back in {town} in the old rags, caught hold of Elias's hand in the street and began to read it.
    happens: >
      He had a low opinion of fortune-tellers, and did not look at this one. They told him that he had an enemy. He said
      that he should hope so. They told him that he had once been rude to a great personage, and he asked them to be
      more exact. They said that he would come to grief, and he said that he was not paying for that. But he left the
      hand where it was, and presently asked, looking at a chimney, whether it said anything about his {dear.tie}
      {dear}.
    closing: >
      Alberich said that it was the wrong hand for that, and Elias, in the open street, held out the other.
    memory: "Alberich read Elias's palm, and he asked only about {dear}."
    changes: {dear: +seen-dear}

  - id: visit-the-weighing-machine
    outcome: visit
    title: Try Your Weight
    opening: >
      Alberich came back to {town} with a weighing chair, and Elias sat in it because the first go was free.
    happens: >
      They slid the weight along the bar, and further along, and hung on another. He said that it was absurd, as anyone
      could see that he was a thin man. They said that this chair counted what a person had not said. Elias emptied his
      pockets, and took off his boots, and asked whether a remark about the weather would help.
    closing: >
      Alberich wrote the figure on a ticket, and Elias walked off with it, keeping to the strongest part of the
      pavement.
    memory: >
      Alberich weighed Elias in a chair that counted everything he had left unsaid.
    when: return

  - id: visit-the-lost-property
    outcome: visit
    title: Handed In
    opening: >
      Alberich, in {town} again and in rags, dropped a gold piece in front of Elias, to have the pleasure of seeing him
      steal it.
    happens: >
      He picked it up, and followed them. They walked faster. He followed them through the market and across a field,
      calling out that they had dropped something, and they had to climb a gate. He caught them at the second stile,
      gave it back, and told them at some length that this was how people came to be beggars.
    closing: >
      Then Elias mentioned the wear on his shoe leather, and Alberich felt able to go on with the curse.
    memory: >
      Alberich dropped a gold piece to tempt Elias, who chased them a mile to return it.
    when: return

  - id: visit-the-rival-beggar
    outcome: visit
    title: An Old Hand
    opening: >
      Alberich took up a pitch in Elias's street, and was told by the regular beggar that it was no good waiting for
      that one.
    happens: >
      She had been trying him for years, she said. He had not given her anything yet, but he stopped every morning to
      explain why not, and when she was off with her leg he had come round to the lodging house and explained it there.
      Alberich said that they meant him no good. She asked them to leave her the mornings.
    closing: >
      Elias came by at eight, and explained it to both of them.
    memory: >
      Alberich learned from another beggar that Elias refused her every morning, and that she would miss it.
    when: return
