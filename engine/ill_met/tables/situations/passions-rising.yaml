# Years in which Elias is happy in what he does for love.
situations:
  - id: pas-under-a-number
    outcome: passions/enhance
    title: Entry Nineteen
    unless: plot-prize ?gone ?resolved
    slots:
      passion: passion
    opening: >
      Elias wrote an essay on {passion} for the yearly prize of the {passion.fellows}, and sent it in under a number, so
      that nobody could mark it down for being his.
    happens: >
      He stood at the back to hear the report. The judge said that one could always tell. Number Nineteen was a patient,
      humble, affectionate sort of person, probably a widow, and she would very much like to have her for a friend.
      Would Nineteen come forward? Elias stayed where he was for as long as he could, to go on being her.
    closing: >
      He collected the first prize, and afterwards asked the judge if he might have the report.
    memory: "Elias won a prize for {passion} under a number, and the judge took him for a lovable widow."
    leaves: the first prize
    changes:
      leaves: +plot-prize
      passion: -pas-soured

  - id: pas-the-thousandth-try
    outcome: passions/enhance
    title: Nobody to Tell
    slots:
      passion: "passion ago:3- knack -outdoor"
      sleeper: person close home adult
    opening: >
      There was one knack in {passion} that had always beaten Elias, and early one morning, for no reason, he had it.
    happens: >
      He did it again. He looked round, but there was only {passion.gear}. The next thing he knew he was standing at the
      foot of the bed of his {sleeper.tie} {sleeper}, explaining, with gestures. {sleeper} asked if the house was on
      fire, and then, having had a look at Elias's face, felt about for a pair of shoes.
    closing: >
      {sleeper}, wrapped in a quilt, watched Elias do it four times, and could see no difference, and said that it was
      marvellous.
    memory: "Elias mastered a knack in {passion} and woke {sleeper} to see it."
    leaves: his new knack
    changes:
      passion: -pas-soured

  - id: pas-the-old-master
    outcome: passions/enhance
    title: Not Bad
    slots:
      passion: "passion knack -skating"
    opening: >
      The best teacher of {passion} in the country was ninety and rude, and Elias travelled two days to be told what he
      was doing wrong.
    happens: >
      She told him for three hours. She rapped his knuckles with a spoon. He did not let people speak to him like that,
      and he said "Yes" and "I see" and "How stupid of me," and felt like a man in a hot bath. As he was leaving she
      said that he had the hands for it, at any rate.
    closing: >
      Elias came home twice as good at {passion}, and spent most of the journey looking at his hands.
    memory: "A rude old expert on {passion} took Elias to pieces and told him that he had the hands for it."
    leaves: the old teacher's praise
    changes:
      passion: -pas-soured

  - id: pas-the-widows-price
    outcome: passions/enhance
    title: The Asking Price
    subjects: death
    when: -business-ruined
    slots:
      passion: "passion outdoor"
    opening: >
      A widow was selling everything that her husband had gathered for {passion}, and had no idea what it was worth.
      Elias had never seen such an opening.
    happens: >
      She named a sum that would have bought a good ham. He had the money out. Then he saw how the man had wrapped each
      thing, and the small labels, one of which said, "No luck, try again next year." He heard himself tell her,
      angrily, that she was being robbed.
    closing: >
      Elias haggled the widow up to twenty times her price, carried it all home, and wrote on the last page of his
      diary, "Try again."
    memory: "Elias insisted on paying a widow the true price of her husband's things for {passion}."
    leaves: the dead man's collection
    changes:
      passion: -pas-soured

  - id: pas-a-footnote
    outcome: passions/enhance
    title: Page 412
    slots:
      passion: "passion ago:3-"
    opening: >
      The standard book on {passion} had a mistake on page 412, and Elias had written to say so every January without
      reply.
    happens: >
      A new edition came out. He went through it standing in the shop, ready to be angry. The mistake was gone, and at
      the bottom, in the smallest type there was, it said, "I owe this to Mr E. Constant." A good many people owed Elias
      things, but they did not usually seem pleased about it.
    closing: >
      He paid the full price without a word, and at home the book soon fell open at that page by itself.
    memory: "Elias was thanked in a footnote to the standard book on {passion}."
    leaves: the footnote
    changes:
      passion: -pas-soured

  - id: pas-the-duffer
    outcome: passions/enhance
    title: Hold This
    weight: 4
    slots:
      passion: "passion knack -outdoor"
      pupil: person close -baby -child -old -infirm -stiff-handed
    opening: >
      Needing somebody to hold things one day, Elias called his {pupil.tie} {pupil} to help with {passion}, and said,
      "Hold this, and don't take an interest."
    happens: >
      {pupil} held it, watched, and asked why one did it that way round. Elias said because one did. He lay awake, and
      next day tried it the other way round, and it was better. He mentioned this as a thing he had been considering for
      some time. {pupil.again} asked why about something else.
    closing: >
      Elias got on wonderfully, and took to putting out a second stool, without remark, for {pupil}.
    memory: "{pupil} began helping Elias with {passion}, and asked the questions that made him better."
    leaves: "the partnership with {pupil}"
    changes:
      pupil: "+standing-pupil of:passion"
      passion: -pas-soured
      leaves: +standing-lessons

  - id: pas-the-case
    outcome: passions/enhance
    title: Made to Measure
    slots:
      passion: passion -outdoor -pas-outcast -pas-soured
      maker: person close adult -stiff-handed
    when: -reputation-ruined
    opening: >
      For weeks things had been very slightly moved, and Elias was sure that someone had been at {passion.gear}. He laid
      a hair across it and waited.
    happens: >
      The culprit was his {maker.tie} {maker}, with a tape measure. Elias had reached the second part of his speech when
      {maker} fetched out a case, home-made, lined with a piece of old dressing gown, and said that it had been meant
      for Elias's birthday. The lid was crooked. The fit was perfect.
    closing: >
      Elias took the case to the next meeting of the {passion.fellows}, and when they asked who his maker was, said that
      {maker} was not taking orders.
    memory: "{maker} secretly made a case for {passion.gear}, and Elias showed it off."
    leaves: the home-made case
    changes:
      passion: -pas-soured

  - id: pas-the-wrong-result
    outcome: passions/enhance
    title: Beautifully Wrong
    slots:
      passion: passion -pas-outcast
    opening: >
      Elias had a theory about {passion}, and spent months collecting the evidence that would silence the other
      {passion.fellows}.
    happens: >
      It came out against him, cleanly, however he added it up, and showed what the truth must be instead, which was
      simpler and had been there all along. He waited to feel as he did when he lost money. He walked about. He found
      that he kept going back for another look.
    closing: >
      Proved wrong, Elias read a paper called "My Error" to a full room in the next county, beaming, and it was the
      making of him there.
    memory: "Elias disproved his own theory about {passion}, and was delighted."
    leaves: the success of his paper
    changes:
      passion: -pas-soured

  - id: pas-the-answer
    outcome: passions/enhance
    title: The Question Mark
    slots:
      passion: passion
      page: "standing-question of:passion ago:3-"
      custom: standing-riddle
    opening: >
      For {page.ago} years Elias had kept {page}, the one thing in {passion} that nobody could explain. The answer came
      while he was looking for a sock.
    happens: >
      He sat down on the floor. It was quite small, and it had been in front of him every day. He went through it for
      faults and there were none. He noticed that he was rather sorry, as when a lodger leaves whom one has always
      complained of, and he let it stay unsolved until after breakfast.
    closing: >
      Then Elias wrote the answer under the question mark, and the {passion.fellows} came from three counties to be
      shown.
    memory: "Elias at last answered his old question about {passion}."
    leaves: his great discovery
    changes:
      page: -standing-question
      passion: -pas-soured
      custom: +gone

  - id: pas-the-missed-appointment
    outcome: passions/fascinate
    title: What Time Is It?
    when: -business-ruined
    unless: plot-absorbed ?gone ?resolved
    slots:
      passion: "passion -pas-soured handiwork|livestock"
    opening: >
      Elias stopped to see to one small matter in his {passion}, on his way to be unpleasant to a man at noon.
    happens: >
      Something was not quite as he had left it, and he took off his coat. At one point he ate what was in his pocket.
      He became aware of an irritating noise, and stopped to listen, and it stopped too; it was some time before he
      caught himself at it, humming. When he looked up he thought that his eyes were failing, but it was the evening.
    closing: >
      The man he was to see had waited until three and gone home reprieved. Elias wrote to put him off for another week,
      and rolled up his sleeves again.
    memory: "Elias lost a whole day to {passion}, and caught himself humming."
    leaves: "his new absorption in {passion}"
    changes:
      leaves: +plot-absorbed
      passion: -pas-soured

  - id: pas-the-far-letter
    outcome: passions/fascinate
    title: Dear Colleague
    weight: 2
    unless: plot-abroad ?gone ?resolved
    slots:
      passion: passion
    props:
      letters: the foreign letters
    opening: >
      A letter came from the other side of the world, from someone who had seen Elias's name in a list of
      {passion.fellows} and had learned English out of a dictionary.
    happens: >
      "Dear Colleague, Here nobody cares for it but me. Is it also with you so, that you are all day a hard person and
      then at this you are not?" Elias began a reply on technical points. At the end he put, "It is also with me so,"
      and posted it quickly.
    closing: >
      An answer took five months, and Elias cleared a drawer for the letters and began meeting the postman at the
      corner.
    memory: "Elias began writing to a stranger abroad who loved {passion} as he did."
    leaves: the correspondence with the colleague abroad
    changes:
      letters: "+standing-letters of:passion"
      leaves: +plot-abroad +standing-correspondence
      passion: -pas-soured

  - id: pas-the-question
    outcome: passions/fascinate
    title: Nobody Knows
    weight: 2
    unless: plot-discovery ?gone ?resolved
    slots:
      passion: "passion outdoor|handiwork"
    props:
      page: the page with the question mark
    opening: >
      Elias noticed a small odd thing in the course of {passion}, and wrote to the leading authority for the
      explanation, enclosing a stamp.
    happens: >
      The reply was two words: "Nobody knows." He thought this slovenly and wrote to two more. Nobody did. He had
      supposed that everything was known by somebody, and was merely being withheld. He went back and looked again, and
      there was the odd thing still, with only himself to wonder at it.
    closing: >
      Elias ruled a fresh page, put a question mark at the top, and was up before the birds for weeks.
    memory: "Elias found a question in {passion} that nobody could answer, and was enchanted."
    leaves: "his puzzle in {passion}"
    changes:
      page: "+standing-question of:passion"
      leaves: +plot-discovery +standing-riddle
      passion: -pas-soured

  - id: pas-the-wrong-room
    outcome: passions/fascinate
    title: The Room Across the Passage
    when: -passions-ruined
    unless: plot-lecture ?gone ?resolved
    slots:
      passion: passion
      second: "new:passion -skating"
    opening: >
      Elias went to a lecture on {passion}, mistook the door, and was too proud to get up when it proved to be about
      {second}.
    happens: >
      He folded his arms. The speaker was a mumbler with a cold, and there were five in the audience. After twenty
      minutes Elias put up his hand to point out that what had just been said was impossible. The speaker wiped his
      nose, said, "Yes, isn't it?" and showed him.
    closing: >
      The caretaker turned them both out at midnight, and Elias went home with {second.gear.a} bought from the speaker,
      a lesson fixed for Monday and another passion to support.
    memory: "Elias went to the wrong lecture and came out devoted to {second}."
    leaves: the weekly lesson from the mumbler
    changes:
      leaves: +plot-lecture
      passion: -pas-soured

  - id: pas-the-observer
    outcome: passions/fascinate
    title: The Observer
    when: -passions-ruined
    unless: plot-watcher ?gone ?resolved
    slots:
      passion: passion
      pet: "new:fancy pet"
    opening: >
      Elias liked to be alone for {passion}, and was put out to find that he was being watched by {pet.a}, {pet.look}.
    happens: >
      It belonged to nobody. He removed it daily. It came back, and attended so closely that he began, in self-defence,
      to explain what he was doing, and in explaining he saw the whole thing fresh, as he had at the start. It never
      said that it must be getting along.
    closing: >
      One day {pet} was late, and Elias waited, with {passion.gear} all ready, and would not begin.
    memory: "{pet} took to watching Elias at {passion}, and he took to explaining it."
    leaves: "his hour with {pet}"
    changes:
      leaves: +plot-watcher
      passion: -pas-soured

  - id: pas-first-names
    outcome: passions/fascinate
    title: The Outing
    unless: fellow
    slots:
      passion: passion -pas-outcast
      fellow: "new:person fellow"
    opening: >
      On the annual outing of the {passion.fellows} it poured, and Elias spent six hours in a shelter with a stranger
      called {fellow}, {fellow.look}.
    happens: >
      They disagreed about everything that mattered, beginning with how to look after {passion.gear}. They shared a wet
      pie. {fellow} called Elias a blockhead, and Elias drew a diagram on the wall. It came to him that {fellow} had
      never heard of him, and that he was being shouted at purely on his merits.
    closing: >
      The sun had been out for two hours when the others found them, and Elias asked {fellow} whether Thursday would
      suit, to continue.
    memory: "Elias spent a wet outing in blissful argument with {fellow} about {passion}."
    leaves: "the Thursday argument with {fellow}"
    changes:
      passion: -pas-soured

  - id: pas-by-touch
    outcome: passions/fascinate
    title: In Words
    slots:
      passion: passion
    opening: >
      A blind woman sitting next to Elias at a tea asked him to tell her what was so good about {passion}. He gave her
      the figures.
    happens: >
      She said that she would wait. He tried again, and had to stop and think, and then said that it was like the moment
      when a noise you have not noticed leaves off. He had not known that. He went on for an hour, finding things out,
      while her tea went cold.
    closing: >
      Elias hurried off without his hat, to see whether it was all true, and it was. He took to reporting to her on
      Sundays.
    memory: "Describing {passion} to a blind woman, Elias found out why he loved it."
    leaves: the Sunday talk with the blind woman
    changes:
      passion: -pas-soured

  - id: pas-the-laugh
    outcome: passions/fascinate
    title: Flat on His Back
    slots:
      passion: "passion knack|outdoor"
      witness: person close -baby -child
    opening: >
      Showing his {witness.tie} {witness} how one went about {passion}, Elias stepped back to make a point, and
      there was a bucket.
    happens: >
      He went down in stages, explaining the whole way. {witness} stood rigid, not daring
      to breathe. From the ground there came a creak, like a gate, and then another. {witness.again} had started off for
      a doctor before understanding that Elias was laughing.
    closing: >
      Elias lay there until he had finished, and for weeks, when he went off to his {passion}, he said that he was going
      to see about the bucket.
    memory: "Elias fell over a bucket while teaching {passion} to {witness}, and laughed."
    leaves: his new sense of fun
    changes:
      passion: -pas-soured

  - id: pas-the-packing
    outcome: passions/fascinate
    title: Packing Material
    when: -passions-ruined
    slots:
      passion: passion
      plant: "new:fancy plant"
    opening: >
      A book that Elias had ordered on {passion} came with a seedling of some kind caught in the packing, and he put it
      in water so as to return it.
    happens: >
      The bookseller did not reply. He stood it beside {passion.gear}, to keep an eye on it, and got into the way of
      showing it things. One could not go in to water it and not stay. In time it declared itself to be {plant.a}.
    closing: >
      When the bookseller wrote at last, asking for {plant} back, Elias replied that no such item had been received.
    memory: "{plant} came by accident in a parcel, and drew Elias back to {passion} daily."
    leaves: "the daily hour beside {plant}"
    changes:
      passion: -pas-soured

  - id: pas-the-book-to-be
    outcome: passions/blossom
    title: A Short Pamphlet
    slots:
      passion: "passion ago:2-"
    opening: >
      A beginner asked Elias for one or two hints on {passion}, and he said that he would jot something down.
    happens: >
      The jotting reached sixty pages and had not yet got as far as {passion.gear}. The beginner, who had meanwhile
      lost interest, passed it to an aunt in publishing. She wrote that it was the only love story she had read that
      year in which she believed, and was there more?
    closing: >
      Elias replied that she had misunderstood the work and that it would need three volumes and a great many years, and
      ordered the paper.
    memory: "A publisher asked Elias for a whole book on {passion}."
    leaves: "the plan for a book on {passion}"
    changes:
      passion: -pas-soured

  - id: pas-the-pilgrimage
    outcome: passions/blossom
    title: Connections
    unless: plot-journey ?gone ?resolved
    slots:
      passion: passion
    opening: >
      There was one place in the world that all {passion.fellows} hoped to see, and Elias worked out the journey purely
      to show that it was impractical.
    happens: >
      It took twelve changes. But if one stayed the night at the sixth, there was a saving; and there was said to be a
      woman near the tenth who let rooms. He found that he knew what he would have for breakfast there. Nobody in the
      whole place would owe him anything.
    closing: >
      Elias wrote to the woman about the room, and bought a sun helmet, which he kept in its paper on top of the
      wardrobe.
    memory: "Elias planned a long journey for the sake of {passion}, and bought a hat for it."
    leaves: the plan for the great journey
    changes:
      leaves: +plot-journey
      passion: -pas-soured

  - id: pas-the-north-light
    outcome: passions/blossom
    title: Pegs and String
    when: -business-ruined
    slots:
      passion: passion
      helper: person close -baby -child -infirm
    opening: >
      Elias had decided to build a proper room for everything to do with {passion}, and his {helper.tie} {helper} was
      brought out to hold the other end of the string.
    happens: >
      They pegged it out on the grass. Here would be the shelves, and here the table; {helper} was told not to walk
      through the wall. There was a small square by the window that Elias hurried over. Pressed, he said that it was for
      a second chair, in case anyone should ever care to look in.
    closing: >
      It would be years before a builder could be afforded, but {helper} sat down in the small square and said that it
      was very comfortable.
    memory: "Elias pegged out a room for {passion}, with a place in it for {helper}."
    leaves: the plan for a room with two chairs
    changes:
      passion: -pas-soured

  - id: pas-the-museum
    outcome: passions/blossom
    title: Lent by the Owner
    slots:
      passion: "passion ago:2-"
    opening: >
      A curator from the capital, stranded overnight in {town}, was taken to see the notes and relics that Elias had
      to show for his {passion}, there being nothing else.
    happens: >
      She had her coat buttoned to go. After a minute she undid it. She asked whether there was any more, and he said
      that there was a good deal. She missed her connection. There was to be a great exhibition some day, she said, if
      the money could be found, and she had been wondering what to build it round.
    closing: >
      The curator promised Elias the best room in her exhibition, and he sat up until two composing his label, and got
      it down to his name.
    memory: "A curator asked to make Elias's {passion} the heart of a great exhibition."
    leaves: the promised place in the great exhibition
    changes:
      passion: -pas-soured

  - id: pas-the-society
    outcome: passions/blossom
    title: Any Interested Persons
    slots:
      passion: "passion ago:1-"
    opening: >
      Elias advertised a meeting for anyone who would like to try {passion}, put out fifty chairs, and sat facing them
      for an hour.
    happens: >
      He had begun stacking when a dustman came in, and asked if it was too late, and if it mattered that he had only
      ever read about it. Then came a girl who had been outside all along, getting up courage. Elias had prepared an
      address on standards. He looked at them, and unwrapped {passion.gear} instead.
    closing: >
      The three of them voted to found a beginners' club when there were enough of them, and Elias entered the
      attendance as "encouraging."
    memory: "Two people came to Elias's meeting about {passion}, and they planned a club."
    leaves: the plan for a beginners' club
    changes:
      passion: -pas-soured

  - id: pas-the-swap
    outcome: passions/blossom
    title: An Exchange
    when: -passions-ruined
    slots:
      passion: "passion ago:1-"
      second: "new:passion -skating"
    opening: >
      A retired ferryman wanted lessons in {passion} and could not pay, so he offered to teach Elias {second} in
      exchange. Elias agreed only so that the account should balance.
    happens: >
      Each thought the other's subject a waste of a life. Each was a shocking pupil. But in the fifth week Elias was
      found to have been practising, and in the sixth they both stopped dead, having seen that the two things were at
      bottom the same, and that nobody had ever said so.
    closing: >
      They shook hands on a joint lecture to astonish the world some day, and the ferryman presented Elias with
      {second.gear.a}.
    memory: >
      Elias traded lessons with an old ferryman, took up {second}, and planned a lecture joining it to {passion}.
    leaves: the plan for the joint lecture
    changes:
      passion: -pas-soured

  - id: pas-the-wet-week
    outcome: passions/blossom
    title: Until Friday
    when: -passions-ruined
    slots:
      passion: "passion outdoor ago:2-"
      project: "new:fancy project"
    opening: >
      Kept indoors by a heavy cold, and missing his {passion}, Elias looked about for something to do with his head, and
      began {project.a}.
    happens: >
      It was to take until Friday. By Friday it was all over the dining table, and he had seen how it could be done
      properly, which would take six years. The doctor called and said that he might go out now. Elias coughed,
      unconvincingly, and asked him to mind where he put his bag.
    closing: >
      He drew up a programme dividing his leisure fairly between the two, and chose a distant date for finishing
      {project}.
    memory: "Laid up with a cold, Elias began {project} and planned years of work on it."
    leaves: "the plan to finish {project}"
    changes:
      passion: -pas-soured

  - id: pas-the-colleague-comes
    outcome: passions/blossom
    title: I Have Saved the Fare
    slots:
      passion: passion
      letters: "standing-letters of:passion ago:2-"
      custom: standing-correspondence
    opening: >
      On top of {letters}, from the stranger across the world who shared his love of {passion}, Elias laid one that he
      had read six times.
    happens: >
      "Dear Colleague, I have now saved one half of the fare. When I have the other I will come and see how you do it.
      You will know me because I am small and look cross. We need not talk." Elias was not used to being saved up for.
      He went and lay on the spare bed, to see what it was like.
    closing: >
      He wrote back, "Come. I also look cross," and had the mattress restuffed.
    memory: Elias's colleague abroad began saving to visit him.
    leaves: the promised visit from the colleague abroad
    changes:
      letters: -standing-letters
      passion: -pas-soured

  - id: pas-the-pair-of-them
    outcome: passions/blossom
    title: Both Names
    slots:
      passion: passion
      pupil: "person standing-pupil of:passion ago:2-"
      custom: standing-lessons
    opening: >
      The national contest for {passion.fellows} had a class for pairs, and Elias left the form lying where {pupil}, who
      had been his third hand for so long, would see it.
    happens: >
      {pupil} put a cup on it. Elias moved the cup. This went on for a week, until {pupil} asked if he had thought of
      anyone, and he said that it would have to be someone who was used to him. "That does narrow it," said {pupil}.
    closing: >
      They entered for the first year in which there was a place, and Elias, filling in the form, put {pupil.s} name
      above his own.
    memory: "Elias and {pupil} entered a national contest in {passion} as a pair."
    leaves: "the plan to compete with {pupil} as a pair"
    changes:
      pupil: -standing-pupil
      passion: -pas-soured

  - id: pas-the-free-week
    outcome: passions/blossom
    title: Engaged
    slots:
      passion: passion
    opening: >
      Ruling up a new diary, Elias came on a week with nothing in it, and wondered what it would be like to give the
      whole of it to {passion}.
    happens: >
      He wrote it in pencil, as a joke. A man called wanting the Wednesday, and Elias heard himself say that it was out
      of the question. The man asked if it was something serious. Elias said that he was afraid so, and that it might
      well recur.
    closing: >
      When the man had gone, Elias went over all seven days in ink.
    memory: "Elias set aside a whole week for {passion}, and defended it."
    leaves: "the plan for a week of {passion}"
    changes:
      passion: -pas-soured

  - id: pas-the-makers-list
    outcome: passions/blossom
    title: To Order Only
    when: -business-ruined
    slots:
      passion: passion -skating
    opening: >
      A catalogue came for Elias by mistake, and on the last page was {passion.gear.a} far finer than his own.
    happens: >
      It was made to order by two sisters, who finished one a year and did not answer letters. He wrote to tell them
      that the price was an outrage, and explained at some length what a person would really want from the thing. They
      answered. They said that he seemed to understand it, and that they would put him on the list, though it was a long
      one.
    closing: >
      Elias cut out the picture, and assured his old {passion.gear.bare} that nothing would happen for years.
    memory: "Elias got on the waiting list for the finest {passion.gear.bare} made."
    leaves: "the plan for a finer {passion.gear.bare}"
    changes:
      passion: -pas-soured

  - id: pas-the-ward-talk
    outcome: passions/blossom
    title: Ten Minutes, With Questions
    slots:
      passion: passion
    opening: >
      The matron of the cottage hospital, who had run out of jigsaws, asked Elias to come and tell the men's ward about
      {passion}.
    happens: >
      He supposed that they listened because they could not get away. Then a man with both legs in plaster asked what
      happened next, and another, who had been lying with his face to the wall since Easter, turned over to say that he
      could not see. Elias held {passion.gear} higher. The supper trolley was sent back twice.
    closing: >
      The matron said that he might give a whole course some winter, and Elias had it divided into twelve parts before
      he reached the gate.
    memory: "Elias talked to a hospital ward about {passion}, and was asked for a course."
    leaves: the plan for a course of talks at the hospital
    changes:
      passion: -pas-soured

  - id: pas-the-old-words
    outcome: passions/fascinate
    title: Terms of Art
    weight: 0.5
    slots:
      passion: passion
    opening: >
      Sheltering in a bookshop, Elias opened an old glossary and found nineteen pages on {passion}.
    happens: >
      There was a word for the bad start that turns out well. There was a word for the ache between the shoulders
      afterwards, and another, marked as vulgar, for a person who stands behind you and advises. He had taken these for
      private troubles of his own. People had been having them for three hundred years.
    closing: >
      Elias copied out the lot on his feet, and could hardly wait for something to go wrong so that he could call it by
      its name.
    memory: >
      Elias discovered the old vocabulary of {passion}, and delighted in it.
    leaves: "his hoard of old words"
    changes:
      passion: -pas-soured

  - id: pas-the-dream-lesson
    outcome: passions/fascinate
    title: Night Work
    weight: 0.5
    slots:
      passion: passion
    opening: >
      Elias dreamed about {passion}, and in the dream he went about it in a way that was perfectly absurd.
    happens: >
      He woke indignant. Over breakfast he listed the reasons why it could not answer, and the fourth reason, when he
      looked at it again, was only that it was not usual. He held out until the afternoon. It did not answer, but it
      failed in such an interesting direction that he forgot to have supper.
    closing: >
      That night Elias went to bed early, with a pencil, in case there was any more.
    memory: >
      A dream set Elias experimenting with {passion}.
    leaves: "his bedside notes on {passion}"
    changes:
      passion: -pas-soured

  - id: pas-the-slow-day
    outcome: passions/fascinate
    title: Half Speed
    weight: 0.5
    slots:
      passion: passion
    opening: >
      A stiff back obliged Elias to go about {passion} at half his usual pace, and he expected to get half the good of
      it.
    happens: >
      But there turned out to be things in between the things that he did. There was a small pause, just before the
      difficult part, that he had been treading on like a stair. He stopped in it and looked round. It was extremely
      pleasant there, and he went back to the beginning so as to come to it again.
    closing: >
      The back was better in a week, and Elias went on dawdling for the pure joy of it.
    memory: >
      Forced to go slowly, Elias found a new pleasure in {passion}.
    leaves: "the pleasure of going slowly"
    changes:
      passion: -pas-soured

  - id: pas-the-cancelled-day
    outcome: passions/enhance
    title: Unavoidably Detained
    weight: 0.5
    slots:
      passion: passion
    opening: >
      A man who was to have taken up the whole of Elias's day sent word that he had a cold, and Elias gave the day to
      {passion}.
    happens: >
      The first hour went in feeling that he ought to be somewhere. In the second he got past the place where he
      generally had to stop, and found that all the stiffness was in that first stretch, like the cold at the edge of a
      lake. Beyond it he could do nearly anything that he tried.
    closing: >
      Elias left off at dusk a good deal better at it, and sent the man a note urging him not to get up too soon.
    memory: >
      An unexpected free day brought Elias on wonderfully at {passion}.
    leaves: "his great stride in {passion}"

  - id: pas-the-misprint
    outcome: passions/enhance
    title: For Never Read Always
    weight: 0.5
    slots:
      passion: passion
    opening: >
      Elias had been following a handbook on {passion} to the letter, and getting nowhere, when a slip of paper fell out
      of the back.
    happens: >
      It said that on page forty, for "never", the reader should read "always". He sat looking at it. He had been
      fighting page forty with his whole strength, and had very nearly made it work. He now tried the thing the right
      way, and it was like putting down two suitcases.
    closing: >
      Elias came on so fast that month that he forgave the printer, in writing.
    memory: >
      A correction slip in a handbook made Elias much better at {passion}.
    leaves: "his mastery of page forty"

  - id: pas-the-mistakes-listed
    outcome: passions/enhance
    title: Errors and Omissions
    weight: 0.5
    slots:
      passion: passion
    opening: >
      Elias made a list of his mistakes at {passion}, meaning to depress himself thoroughly and have done.
    happens: >
      It came to fifty-three. Being unable to leave a list unsorted, he sorted it, and they fell into two heaps, and
      then he saw that the second heap was only the first in a hurry. He had one fault. He had known men to get into the
      government with more.
    closing: >
      Elias spent a fortnight on the one fault, and then had the pleasure of ruling a line through fifty-three items.
    memory: >
      Elias traced his mistakes at {passion} to one fault, and cured it.
    leaves: "his surer hand at {passion}"
