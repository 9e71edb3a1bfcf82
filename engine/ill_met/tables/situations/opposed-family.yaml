# Warmth won at home, each time followed by the ways in which Alberich may undo it.
situations:
  - id: the-peace-on-the-ice
    outcome: family/repair
    title: Holding Each Other Up
    unless: skating ?gone
    slots:
      trouble: trouble -reopened
      dear: "person close adult -old owner:trouble -infirm"
    props:
      skates: the ticket for the skates
    opening: >
      Elias could not manage an apology for {trouble}, so he asked his {dear.tie} {dear} to come skating.
    happens: >
      Neither of them could skate. It is hard to be dignified with someone who is all that is holding you up, and by the
      second time round they were gripping each other by the elbows and breathing hard. "I am sorry," said Elias, on the
      way down, and {dear} chose to take it as covering everything.
    closing: >
      They sat on the bank with {skates} stuck to Elias's wet coat, and laughed until it hurt.
    memory: "Elias and {dear} made up {trouble} while falling over on the ice."
    leaves: the peace made on the ice

  - id: the-ice-and-the-hour
    outcome: undo/do-harm
    follows: the-peace-on-the-ice
    title: Ten Minutes Left
    subjects: injury drowning
    slots: {dear: adult}
    opening: >
      {dear} was ready to go home, but {skates} was good until four.
    happens: >
      Elias pointed out that there were ten minutes left. The sun had been on the pond all afternoon, and everyone
      else had come off. To please him, {dear} laced up and went wobbling out towards
      the middle, where {sign} was sitting, and turned to wave.
    closing: >
      They got {dear} out with a ladder, barely alive. Elias could not face the sickroom, and his staying away undid all
      the good of the afternoon.
    memory: "{dear} went through the ice using up Elias's last ten minutes, and their peace did not survive it."
    leaves: "{dear.s} fall through the ice"
    changes: {dear: +hurt-by-thrift +went-under, leaves: +sickbed}
    notes: {dear: has felt the cold badly since going through the ice}

  - id: the-ice-and-the-apology
    outcome: undo/break-bonds
    follows: the-peace-on-the-ice
    title: What It Covered
    slots:
      dear: "adult -spouse"
    opening: >
      On the way to hand in {skates}, {dear} said how much it had meant to hear Elias say he was sorry.
    happens: >
      Elias had only to keep walking. He managed forty yards. Then he said that, to prevent misunderstanding, he had
      been referring to kicking {dear.s} ankle; as regarded {trouble}, his position was unchanged. {dear.again} asked
      him to think carefully whether he wanted to have said that. Elias thought carefully.
    closing: >
      {dear} handed him both pairs and walked off across the park, having done with him.
    memory: "Elias explained that his apology had been only for a kicked ankle, and {dear} left him."
    leaves: the apology he took back
    changes:
      leaves: +quarrel

  - id: the-ice-mastered
    outcome: undo/ruin-prospects
    follows: the-peace-on-the-ice
    title: Lessons
    opening: >
      Elias and {dear} had agreed to skate every Saturday until the thaw, and he kept {skates} in his hatband.
    happens: >
      He did not care to be bad at things. He took lessons all week, in secret, before dawn. On Saturday {dear}
      tottered out with both arms ready, and Elias went by backwards with his hands behind him, calling out advice.
      There was no longer any reason to hold on.
    closing: >
      {dear} had a cold the next Saturday, and the one after. By the thaw the subject of {trouble} had frozen over
      again.
    memory: "Elias secretly learned to skate, which ended the Saturdays that were healing {trouble}."
    leaves: the end of the Saturday skating
    changes: {leaves: +quarrel}

  - id: the-dinner-he-cooked
    outcome: family/repair
    title: Made by Hand
    slots:
      trouble: trouble
      dear: "person close adult owner:trouble"
    props:
      pan: the burnt saucepan
    opening: >
      Elias shut himself in the kitchen and cooked dinner for his {dear.tie} {dear}, by way of amends.
    happens: >
      He had {trouble} to make up for. He attempted a stew, following a newspaper cutting exactly, and the newspaper
      lied to him. At ten o'clock he came in with no eyebrows and set down something grey. He did not explain or blame
      the stove. He stood there with the cloth over his arm, waiting to be told.
    closing: >
      {dear} ate all of it, scraped {pan}, and said that they might do this every Sunday.
    memory: "Elias cooked {dear} a dreadful dinner, and was forgiven for {trouble}."
    leaves: the Sunday dinner

  - id: the-dinner-with-mushrooms
    outcome: undo/do-harm
    follows: the-dinner-he-cooked
    title: Free for the Picking
    subjects: illness
    slots:
      dear: "adult -hurt-by-thrift"
    opening: >
      For the next Sunday dinner Elias gathered the mushrooms himself, having seen what the shop was asking.
    happens: >
      He checked them against a book. One differed from the picture, but only slightly, and {sign} had been sitting
      beside it in a recommending way. There were not enough in {pan} for two, and with a real effort he gave {dear} the
      whole helping.
    closing: >
      {dear} was four days in danger. That was the end of the Sunday dinners, and Elias had more to make amends for than
      when he began.
    memory: "Elias poisoned {dear} with mushrooms he had picked to save money, which ended their Sundays."
    leaves: "{dear.s} poisoning"
    changes:
      dear: +hurt-by-thrift
      leaves: +sickbed
    notes:
      dear: has had a weak stomach since Elias's mushrooms

  - id: the-dinner-in-the-diary
    outcome: undo/break-bonds
    follows: the-dinner-he-cooked
    title: Paid Off
    slots:
      dear: "adult -spouse"
    opening: >
      On the eighth Sunday {dear} came in with a bottle, and found the kitchen dark and {pan} hung up.
    happens: >
      Elias was reading. He explained that he had thought seven dinners a handsome apology for {trouble}, and that the
      last had been served a week ago. He had thought {dear} would be relieved; he knew that he could not cook. "I
      thought you liked it," said {dear}. Elias had, but did not see what that had to do with it.
    closing: >
      {dear} said that in that case it had been a long way short, and that Elias might consider them strangers.
    memory: "Elias stopped the Sunday dinners once he judged his debt paid, and {dear} broke with him."
    leaves: the stopping of the Sunday dinners
    changes:
      leaves: +quarrel

  - id: the-dinner-improved
    outcome: undo/ruin-prospects
    follows: the-dinner-he-cooked
    title: From the Hotel
    opening: >
      With a whole winter of Sundays ahead, Elias could not face failing at every one, and he had the next dinner sent
      in from the hotel.
    happens: >
      He tipped it into {pan} and rubbed some flour on his cuff. It was delicious. {dear} took one mouthful and asked
      how he had done the sauce, and listened to the whole answer, and then drew a small printed ticket out from under
      the fish.
    closing: >
      "It was the effort I liked," said {dear}. No more Sundays were arranged, and Elias's amends were left unmade.
    memory: "Elias passed off a hotel's dinner as his own, and {dear} ended their Sundays."
    leaves: the dinner sent in from the hotel
    changes:
      leaves: +quarrel

  - id: the-word-not-to-be-said
    outcome: family/repair
    title: The Burial
    slots: {trouble: trouble -reopened, dear: "person close adult owner:trouble"}
    props:
      tin: the biscuit tin
    opening: >
      There was still some soreness over {trouble}. {dear} proposed that they each write down all they had to say about
      it, and bury the papers unread.
    happens: >
      Elias called this childish and filled seventeen sheets. {dear} needed one. They put both in a biscuit tin and
      Elias dug a hole for it, at dusk, under the hedge, and stamped the earth flat. It was odd how much lighter Elias
      felt, walking back with the spade.
    closing: >
      That night they played cards over a pot of tea, with {tin} out in the dark where it belonged.
    memory: "Elias and {dear} buried their grievances about {trouble} unread, in a tin."
    leaves: the truce under the hedge

  - id: the-tin-dug-up
    outcome: undo/break-bonds
    follows: the-word-not-to-be-said
    title: One Sheet
    slots:
      dear: "adult -spouse"
    opening: >
      Elias held out for three weeks before he took a lamp and went to see what {dear} had put in {tin}.
    happens: >
      He had to know what could be said against him in a single sheet. He knelt in the hole and unfolded it. It said, "I
      knew you would." When he looked up, {dear} was standing on the path in a coat, having hoped very much to be wrong.
    closing: >
      {dear} took Elias's seventeen sheets to read elsewhere, and told him not to follow.
    memory: "Elias dug up the tin to read {dear.s} grievance, and {dear} caught him and left."
    leaves: the quarrel over the biscuit tin
    changes:
      leaves: +quarrel

  - id: the-tin-and-the-hole
    outcome: undo/do-harm
    follows: the-word-not-to-be-said
    title: Left Open
    subjects: injury
    slots:
      dear: adult
    opening: >
      Elias thought of another point about {trouble}, and went out after dark to add it to {tin}.
    happens: >
      He had got the hole open when he found that he had no pencil. He meant to be indoors only a minute, but the
      sentence needed work. Meanwhile {dear}, seeing a lamp left burning in the garden and knowing how Elias hated
      waste, went out to fetch it in.
    closing: >
      {dear} trod in the hole and lay beside it with a broken leg, and had time to read all seventeen sheets before
      Elias came back.
    memory: "{dear} broke a leg in the hole where Elias had dug up their quarrel, and the truce was over."
    leaves: "{dear.s} broken leg"
    changes:
      leaves: +sickbed
      dear: +infirm
    notes:
      dear: has a shin that aches in the cold, from a fall in Elias's garden

  - id: the-tin-in-duplicate
    outcome: undo/ruin-prospects
    follows: the-word-not-to-be-said
    title: The Office Copy
    opening: >
      With {tin} safely underground, Elias and {dear} began planning a summer's outings, and disagreed slightly about a
      date.
    happens: >
      "That is just what you did before," said Elias. "See page seven." {dear} put down the teapot and asked how anyone
      could see page seven, when it was under the hedge. Elias said that he did not bury documents without keeping a
      copy.
    closing: >
      {dear} asked him to fetch it. They went through the old quarrel point by point until morning, and there were no
      outings.
    memory: "Elias had kept a copy of the grievances he buried, and the truce with {dear} collapsed."
    leaves: the copy of the seventeen sheets
    changes:
      leaves: +quarrel

  - id: the-swing-in-the-garden
    outcome: family/enhance
    title: Somewhere to Sit
    slots:
      dear: person close adult
    props:
      seat: the hanging seat
    opening: >
      His {dear.tie} {dear} remarked that there was nowhere to sit in Elias's garden, and a week later Elias
      led the way outside without a word.
    happens: >
      Elias had built {seat} himself and slung it from the big tree. It was exactly the right height, for he had
      measured {dear} by stealth against a door. {dear.again} sat, and swung a little, and then moved over.
    closing: >
      They were out there most evenings that summer, not saying much, with their feet off the ground.
    memory: "Elias built {dear} a hanging seat, and they spent the summer's evenings in it."
    leaves: the evening hour in the garden

  - id: the-swing-and-the-rope
    outcome: undo/do-harm
    follows: the-swing-in-the-garden
    title: Perfectly Good Rope
    subjects: injury
    slots:
      dear: adult -infirm
    opening: >
      Elias had slung {seat} with old rope, having calculated that it would bear two people until October.
    happens: >
      He had the new rope in the shed, and a note in his diary. He did wonder why {sign} had taken to sitting by the
      knot, as if waiting. One evening in August {dear} came out first, feeling happy, and swung higher than usual.
    closing: >
      {dear} lay flat on a board until the new year. Elias burned the seat, and stayed indoors in the evenings.
    memory: "The old rope of Elias's hanging seat broke, and {dear} was badly hurt."
    leaves: "the injury to {dear.s} back"
    changes:
      leaves: +sickbed
      dear: +infirm
    notes:
      dear: has had a bad back since the hanging seat fell

  - id: the-swing-put-to-use
    outcome: undo/break-bonds
    follows: the-swing-in-the-garden
    title: Whose Seat It Was
    slots:
      dear: "adult -spouse"
    opening: >
      A visitor admired {seat} and asked what Elias would take for it, and Elias, as a joke, named a ridiculous price.
    happens: >
      The visitor paid it. There was nothing to be done after that; it was twenty times the cost of the timber. He was
      sure that {dear} would see the point, and he went out that evening quite eager to tell the story, and found {dear}
      standing under the two cut ropes with a cushion.
    closing: >
      He offered {dear} half. {dear} put down the cushion, went out by the garden gate, and had nothing more to say to
      him.
    memory: "Elias sold the seat he had built for {dear}, who broke with him."
    leaves: the sale of the hanging seat
    changes:
      leaves: +quarrel

  - id: the-swing-and-the-summerhouse
    outcome: undo/ruin-prospects
    follows: the-swing-in-the-garden
    title: Under Cover
    when: -business-ruined
    opening: >
      {dear} said it was a pity that they could not use {seat} in the winter, and Elias began drawing a summerhouse.
    happens: >
      It would have a stove, and a window for each of them. Elias showed {dear} where their feet would go. The only
      level site was shaded by a tree, so he had that dealt with first, on a day when he was too busy to come out and
      see which tree it was.
    closing: >
      The builder's estimate proved far too high. They were left with a stump, and only room on it for one.
    memory: "Clearing ground for a summerhouse he never built, Elias felled the tree that held their seat."
    leaves: the felling of the big tree
    changes: {leaves: +neglect}

  - id: the-reading-aloud
    outcome: family/fascinate
    title: Doing the Voices
    slots: {dear: person close adult}
    props:
      novel: the coverless novel
    opening: >
      His {dear.tie} {dear} had a heavy cold, and Elias agreed to read aloud one chapter of {novel.a}, under protest.
    happens: >
      Elias read it like a summons. But the heroine was being so badly advised about her inheritance that he went on to
      the second, and in the third, without noticing, he gave the wicked uncle a voice. {dear} kept very still, as one
      does when a bird comes near.
    closing: >
      The cold was gone in a week. Neither of them mentioned it, and Elias went on reading every night.
    memory: "Elias read a novel aloud to {dear}, and came to love the evenings."
    leaves: the nightly chapter

  - id: the-reading-ahead
    outcome: undo/break-bonds
    follows: the-reading-aloud
    title: The Last Chapter
    slots:
      dear: "adult -spouse"
    opening: >
      They had promised each other not to look ahead in {novel}, and {dear} had been saving the last chapter for a
      birthday.
    happens: >
      There was a cake. {dear} said, shyly, that these had been the best evenings of {dear.their} life, and that
      {dear.they} almost did not want to know. Elias, who had finished it in March, said that it was the uncle, and that
      as they need not now sit up he had asked a man to call about the drains.
    closing: >
      {dear} could have forgiven Elias far worse, and could not explain why this was the thing to break with him over.
      But it was.
    memory: "Elias spoiled the ending of their shared novel on {dear.s} birthday, and {dear} gave him up."
    leaves: the spoiled last chapter
    changes:
      leaves: +quarrel

  - id: the-reading-in-the-dark
    outcome: undo/do-harm
    follows: the-reading-aloud
    title: One More Page
    subjects: injury
    slots:
      dear: adult -infirm
    opening: >
      They had reached the best part of {novel} when {dear} had to go down for more coal, and asked for the lamp.
    happens: >
      Elias said that he would just finish the page. He said that {dear} knew the cellar steps perfectly well. He read
      on, a little ahead, to get the uncle's voice ready, and it was so exciting that he heard the noise and thought
      for a moment that it was in the book.
    closing: >
      {dear} was unconscious for two days, and could not afterwards bear being read to. The marker stayed at chapter
      thirty.
    memory: "Elias kept the lamp to read by, and {dear} fell down the cellar steps."
    leaves: "{dear.s} fall in the cellar"
    changes: {leaves: +sickbed}
    notes: {dear: gets headaches since a fall in the cellar}

  - id: the-reading-second-volume
    outcome: undo/ruin-prospects
    follows: the-reading-aloud
    title: The Sequel
    opening: >
      There were six sequels to {novel}, enough for years of evenings, and Elias wrote to the author to order them and
      point out an error.
    happens: >
      It concerned the law of inheritance, and it made nonsense of the plot. The author replied rudely. Elias replied
      with cases. Soon the evenings were given over to reading {dear} his drafts, in his own voice, and when the six
      books came he returned them on principle.
    closing: >
      {dear} took to going early to bed, and they never learned whom the heroine married.
    memory: "Elias quarrelled with the author of their novel, and the reading aloud came to an end."
    leaves: the feud with the novelist
    changes: {leaves: +quarrel}

  - id: the-holiday-planned
    outcome: family/blossom
    title: Two Tickets
    slots: {dear: person close adult -clerk -staff -servant -neighbour}
    props:
      map: the pencilled map
    unless: plot-holiday ?gone ?resolved
    opening: >
      Elias asked his {dear.tie} {dear}, for the sake of conversation, where {dear.they} would go if {dear.they} had a
      fortnight to spare.
    happens: >
      {dear} left the room and came back with {map.a}. It had worn through at the folds. There was a lake on it, with an
      island, and the route had been inked, rubbed out and pencilled again as the fares changed. Elias studied it for
      some time and said that there was a better connection.
    closing: >
      Elias wrote "Lake" across a fortnight of his diary, and let {dear} see him do it.
    memory: "Elias promised to go with {dear} to the lake {dear.they} longed to see."
    leaves: the fortnight at the lake
    changes:
      leaves: +plot-holiday

  - id: the-holiday-by-deputy
    outcome: undo/break-bonds
    follows: the-holiday-planned
    title: A Competent Substitute
    when: -business-ruined
    slots:
      dear: "adult -spouse"
    opening: >
      On the morning they were to leave for the lake, {dear} was waiting with {map} when a strange young man came up and
      raised his hat.
    happens: >
      Mr Constant was detained, he said, but had engaged him for the fortnight. He had been given a list of the remarks
      that Mr Constant would have made, and was to take an interest in the island. Everything was paid for. Elias, at
      his desk, was feeling that he had behaved rather handsomely.
    closing: >
      The map came back by the young man, torn across. {dear} sent no message, and would not see Elias.
    memory: "Elias hired a stranger to take his place on {dear.s} holiday, and {dear} broke with him."
    leaves: the hired companion
    changes:
      leaves: +quarrel

  - id: the-holiday-in-training
    outcome: undo/do-harm
    follows: the-holiday-planned
    title: In Training
    subjects: illness
    slots:
      dear: adult -infirm
    opening: >
      Elias noticed from {map} that they could save two fares by walking the last thirty miles to the lake, and he put
      {dear} into training.
    happens: >
      They went out every dawn, with bricks in their knapsacks. {dear} mentioned a tightness, and Elias said that it
      would pass off on the hill. {dear.again} was so afraid of losing the holiday that it was not mentioned again.
    closing: >
      It was the heart, the doctor said, and there must be no question of the lake. Elias rubbed out the fortnight in
      his diary.
    memory: "Training for the holiday strained {dear.s} heart, and they never went to the lake."
    leaves: "the strain on {dear.s} heart"
    changes:
      leaves: +sickbed
      dear: +infirm
    notes: {dear: takes drops for a strained heart}

  - id: the-holiday-priced
    outcome: undo/ruin-prospects
    follows: the-holiday-planned
    title: A Nearer Lake
    opening: >
      Going over {map} one evening, Elias found a lake that was a hundred miles nearer and very nearly the same shape.
    happens: >
      {dear} agreed that it was. The next week Elias found a reservoir. It had no island, but it could be done in a
      weekend, and from there it was a short step to the pond behind the brickworks, which they could see any day and
      so need not fix a date for.
    closing: >
      {dear} folded up the map and said that it had only been an idea. They never did get to the pond.
    memory: "Elias whittled down {dear.s} holiday until nothing was left of it."
    leaves: the holiday that shrank to nothing
    changes: {leaves: +neglect}

  - id: the-secret-told
    outcome: family/enhance
    title: The Small Hours
    slots:
      dear: person close adult
    props:
      cocoa: the brown teapot
    opening: >
      Shut in together by a storm, Elias and his {dear.tie} {dear} finished what was in {cocoa}, and Elias said suddenly
      that he was often afraid.
    happens: >
      He had not planned to. He said what of, and since when. {dear} did not tell him that it was nonsense, or that
      everyone felt so, but only said, "Yes, I thought you might be," and went on sitting there until the wind dropped.
    closing: >
      Next day {dear} was just the same as usual, and Elias felt like a man who has put down two suitcases.
    memory: "Elias told {dear} what he was afraid of, and was understood."
    leaves: "his new closeness to {dear}"

  - id: the-secret-secured
    outcome: undo/break-bonds
    follows: the-secret-told
    title: An Undertaking
    slots:
      dear: "adult -spouse"
    opening: >
      Elias could not see {cocoa} on its shelf without remembering that {dear} now knew what he was afraid of.
    happens: >
      He began listening at doors. When {dear} laughed with anyone, Elias asked what about. At last he had a paper drawn
      up, binding {dear} to silence under a penalty, and, as further security, mentioned something he had found out
      about {dear.them}.
    closing: >
      {dear} signed, and said, "I would never have told." Then the door shut, and Elias had all the silence that he had
      asked for.
    memory: "Elias made {dear} sign a bond of silence about his fears, and {dear} left him."
    leaves: the bond of silence
    changes:
      leaves: +quarrel

  - id: the-secret-acted-on
    outcome: undo/do-harm
    follows: the-secret-told
    title: Nothing There
    subjects: illness
    slots:
      dear: adult -infirm
    opening: >
      One thing Elias had confessed over {cocoa} was that he feared someone was standing in the lane at night, looking
      at the house.
    happens: >
      He had felt better for saying it, and slept soundly all that winter. He did not know that {dear}, in order to be
      able to tell him truthfully that there was nobody, was going out each night to look. There never was anyone,
      unless one counted {sign}. The lane was under water for most of January.
    closing: >
      {dear} went down with rheumatic fever. Elias saw what came of telling people things, and wished that he had held
      his tongue.
    memory: "{dear} fell ill keeping watch against Elias's fears, and he was sorry to have confided them."
    leaves: "{dear.s} rheumatic fever"
    changes:
      leaves: +sickbed
      dear: +infirm
    notes:
      dear: has dreaded the damp since a rheumatic fever

  - id: the-dancing-lesson
    outcome: family/fascinate
    when: -passions-ruined
    title: "One, Two, Three"
    slots:
      dear: person close adult -infirm
    props:
      chalk: the chalk diagram on the landing
    opening: >
      His {dear.tie} {dear} discovered that Elias could not dance, and rolled back the carpet on the landing.
    happens: >
      Elias said that he had not the legs for it. {dear} said that it was only counting, and Elias looked up sharply; he
      had not thought of it in that light. He had the steps drawn out on the boards and numbered. Somewhere in the
      second hour he stopped saying the numbers aloud.
    closing: >
      They went round and round over {chalk}, with {dear} humming, and Elias asked if there were any other dances.
    memory: "{dear} taught Elias to dance on the landing."
    leaves: the dancing on the landing

  - id: the-dancing-reversed
    outcome: undo/do-harm
    follows: the-dancing-lesson
    title: The Reverse Turn
    subjects: injury
    slots:
      dear: adult
    opening: >
      Elias had been studying a manual in secret, and meant to surprise {dear} with the reverse turn.
    happens: >
      It needed a yard more than {chalk} allowed. He had noticed this, and intended to make it up by precision. {dear}
      was going backwards with both eyes shut, trusting him completely, when {sign} crossed the landing and Elias lost
      count.
    closing: >
      There were fourteen stairs. While the doctor set {dear.s} wrist, Elias washed the landing and nailed the
      carpet down.
    memory: "Elias danced {dear} off the top of the stairs, and gave up dancing."
    leaves: "{dear.s} fall down the stairs"
    changes:
      leaves: +sickbed
    notes:
      dear: "has a crooked wrist, from a fall while dancing"

  - id: the-dancing-in-public
    outcome: undo/break-bonds
    follows: the-dancing-lesson
    title: A Better Partner
    slots: {dear: "adult -spouse"}
    when: -reputation-ruined
    opening: >
      After three months on {chalk}, Elias and {dear} went to the winter ball, where Elias saw for the first time how it
      was done by others.
    happens: >
      It came to him that {dear} was not very good. He mentioned this during the first dance, with examples. For the
      second he engaged a professional, and he was magnificent, and each time he came round he nodded to {dear}, who
      was holding his coat.
    closing: >
      At midnight the coat was on a chair by itself. {dear} had finished with Elias, who went home and rubbed out the
      chalk.
    memory: "Elias dropped {dear} for a better dancer at the ball, and {dear} broke with him."
    leaves: the slight at the winter ball
    changes: {leaves: +quarrel}

  - id: undone-by-telling-his-wife-last
    outcome: undo/break-bonds
    title: It Had Not Come Up
    slots: {dear: spouse home -hurt}
    opening: >
      Elias was so pleased about {gain} that he told the coalman how happy he was, and the coalman told {dear}.
    happens: >
      {dear.again} would have liked to hear it first, and asked him to say it again, indoors. Elias said that it had
      been a business conversation. "Say it about anything," said {dear}. "Say it about the soup." He tasted the soup,
      and said that it was adequate.
    closing: >
      {dear} packed a trunk and left him, and Elias, alone with the tureen, could not think what he had been so pleased
      about.
    memory: >
      Elias could not tell {dear} that he was happy, and {dear.they} moved out; that was the end of {gain}.
    leaves: "{dear.s} leaving home"
    unless: kin -adult
    weight: 2
    changes: {leaves: +quarrel}

  - id: undone-by-the-spare-room
    outcome: undo/break-bonds
    title: Separate Arrangements
    slots: {dear: spouse home}
    opening: >
      Elias was so pleased about {gain} that he moved into the spare room, to be pleased undisturbed.
    happens: >
      He did not give the reason, which seemed undignified. {dear} asked through the door whether it was something
      {dear.they} had done. He said that it was nothing to do with {dear.them} at all, and that he had never been so
      comfortable. "No," said {dear}, after a time. "I don't believe you have."
    closing: >
      {dear} gave him the rest of the house too, and took lodgings. Elias lay awake with every room to himself, and was
      not pleased about anything.
    memory: >
      Elias took to the spare room to gloat over {gain}, and {dear} moved out altogether.
    leaves: the move to the spare room
    unless: kin -adult
    weight: 2
    changes: {leaves: +quarrel}

  - id: undone-by-the-credit-taken
    outcome: undo/break-bonds
    title: Entirely Unaided
    slots: {dear: spouse home, child: kin -adult home, gain: -family}
    opening: >
      Elias was holding forth to a caller about {gain}, and said that a man could do anything if he was not hampered at
      home.
    happens: >
      {dear} was in the doorway with the tray, having been up three nights with {child}. The caller said hastily that he
      was sure Elias had had every help. Elias considered, wishing to be fair, and said that there had been very little
      actual obstruction.
    closing: >
      {dear} set down the tray and went to live across {town}, leaving him the nights with {child}, to see how he got
      on. Within the month he had nothing left to boast of.
    memory: >
      Elias boasted of {gain} and gave {dear} no credit, and {dear.they} moved out.
    leaves: the remark about obstruction
    weight: 2
    changes: {leaves: +quarrel}

  - id: undone-by-the-household-timetable
    outcome: undo/break-bonds
    title: By Appointment
    slots: {dear: spouse home, child: kin -adult home}
    opening: >
      Made bold by {gain}, Elias resolved to get his marriage on as good a footing, and pinned up a timetable.
    happens: >
      Conversation was at ten past seven. Affection had Sundays. {dear} came to him on a Wednesday, in tears, and he
      pointed out, kindly, that there were only four days to wait. On Sunday he was in the appointed chair five minutes
      early, with his hair brushed.
    closing: >
      {dear} had moved out on the Friday, leaving a note about what {child} would not eat. Elias took down the
      timetable, and had no more joy of {gain}.
    memory: >
      Elias put his marriage on a timetable, and lost both {dear} and {gain}.
    leaves: the timetable for his marriage
    weight: 2
    changes: {leaves: +quarrel}
