# People who come into Elias's life, so that he has them to lose.
situations:
  - id: newcomer-wife-errors
    outcome: arrival/person
    title: Errors Excepted
    when: young|middle -family-ruined
    unless: spouse ?estranged ?dead ?gone
    weight: 5
    subjects: romance
    slots: {wife: "new:person spouse", keepsake: "new:keepsake"}
    changes: {keepsake: "of:wife"}
    opening: >
      Elias proposed to {wife} in writing, under twelve headings, and she sent it back corrected.
    happens: >
      He had met her four times. She had found a mistake in his addition, and struck out the
      seventh heading, which said that he would not expect affection. In the margin she had put, "Expect it." He read
      this on the stairs, and again on the next stair. Under Assets of the Other Party she had entered {keepsake.a}, and
      nothing else.
    closing: >
      They were married in six weeks, and {wife} carried {keepsake} over the threshold herself.
    memory: >
      Elias married {wife}, who corrected his written proposal and told him to expect affection.

  - id: newcomer-wife-auction
    outcome: arrival/person
    title: The Underbidder
    when: young|middle -family-ruined
    unless: spouse ?estranged ?dead ?gone
    weight: 5
    subjects: romance
    slots: {wife: "new:person spouse", keepsake: "new:keepsake"}
    changes: {keepsake: "of:wife"}
    opening: >
      At a house sale a woman called {wife} bid against Elias for a box of oddments until she had nothing left.
    happens: >
      He had wanted the box. She had wanted {keepsake.a} that lay at the bottom, for the house had been her father's.
      Elias offered to sell it to her by instalments, so small that she would have to call every Friday for a year.
      She saw through this at once, and came. By the thirtieth Friday she was staying to tea and telling him what was
      wrong with him, with great interest.
    closing: >
      On their wedding morning {wife} paid the last instalment, and made him sign for it.
    memory: >
      Elias married {wife}, after selling her back {keepsake} in weekly instalments so that she would call.

  - id: newcomer-wife-laugh
    outcome: arrival/person
    title: The Joke
    when: young|middle -reputation-ruined -family-ruined
    unless: spouse ?estranged ?dead ?gone
    weight: 5
    subjects: romance
    slots: {wife: "new:person spouse"}
    opening: >
      Elias said something cutting at a dinner, and a stranger named {wife} laughed until she had to be thumped.
    happens: >
      She thought that he was doing it on purpose. She thought that he was doing all of it on purpose, the face, the
      remarks about the price of the fish, and that he was the funniest man in {town}. After three months his conscience
      made him tell her that he meant every word. "I know," she said. "I found out in the second week. It was too late
      by then."
    closing: >
      He married {wife} that autumn, and when he said "I will" she had to be thumped again.
    memory: >
      Elias married {wife}, who had taken his coldness for a joke and loved him before she learned better.

  - id: newcomer-wife-rain
    outcome: arrival/person
    title: The Same Way
    when: young|middle -family-ruined
    unless: spouse ?estranged ?dead ?gone
    weight: 5
    subjects: romance
    slots: {wife: "new:person spouse"}
    opening: >
      Every evening for a year Elias walked home beside a woman called {wife}, because she happened to be going his way.
    happens: >
      She did not mind silence. Sometimes she pointed at a dog. At his corner she would nod and go
      on. One night he found her glove in the gutter and ran after her, and saw her turn at the next lamp and start back
      the way they had come. She lived three miles off, on the other side of {town}. He stood there working out the
      total.
    closing: >
      "It would save you eighteen hundred miles a year," he said, and {wife} married him in the spring.
    memory: >
      Elias married {wife}, who had walked miles out of her way each evening to keep him company.

  - id: newcomer-baby-weighed
    outcome: arrival/person
    title: Net Weight
    when: young
    weight: 6
    subjects: childbirth
    slots: {wife: spouse she home, baby: "new:person offspring"}
    opening: >
      {wife} gave birth at ten past four, and Elias was handed a {baby.tie} and asked to say something.
    happens: >
      He said that the child seemed small for the time it had taken. He carried {baby.them} down to the kitchen scales,
      took off the weight of the shawl, and wrote the figure down. Then he thought that he had better check it. On the
      third weighing {baby} opened one eye, took hold of his cuff, and went back to sleep in the pan.
    closing: >
      At seven {wife} sent to ask where they were, and Elias was still bent over the scales, unable to move his arm.
    memory: >
      {wife} bore Elias a {baby.tie}, {baby}, who fell asleep in the kitchen scales holding his cuff.
    changes: {wife: +bore-child}

  - id: newcomer-baby-prices
    outcome: arrival/person
    title: Closing Prices
    when: young
    weight: 6
    subjects: childbirth
    slots: {wife: spouse she home, baby: "new:person offspring", keepsake: "new:keepsake"}
    changes: {wife: +bore-child, keepsake: "of:baby"}
    opening: >
      Elias's {baby.tie} {baby} was born in February and screamed until April, when {wife} put {baby.them} in Elias's
      lap and went to lie on the floor.
    happens: >
      They had tried songs, and rocking, and showing the baby {keepsake.a} that had been given for when {baby.they}
      {baby.was} older. Elias knew no songs. He went on with what he had been doing, which was reading out the market
      prices. At tallow there was a hiccup. At tin there was silence. He stopped, and the lip trembled, and he hurried
      on to wool.
    closing: >
      For weeks {baby} would sleep for nobody but Elias, who took in a second newspaper.
    memory: >
      Elias's newborn {baby.tie} {baby} would sleep only when he read out the market prices.

  - id: newcomer-baby-breath
    outcome: arrival/person
    title: Forty Seconds
    when: young
    weight: 6
    subjects: childbirth child-harm
    slots: {wife: spouse she home, baby: "new:person offspring"}
    opening: >
      When {wife.s} baby was born there was no cry, and Elias, outside the door, had his watch in his hand.
    happens: >
      He heard the midwife say, "Come on, now." He heard a slap, and water. He was not a man to ask favours, but he
      found that he was offering the wallpaper everything he had, item by item, beginning with the house. At forty
      seconds there came a creak like a small gate, and then a roar. It was a {baby.tie}, in perfect health and furious.
    closing: >
      They called {baby.them} {baby}, and Elias went and sat in the coal cupboard until his face was fit to be seen.
    memory: >
      Elias's {baby.tie} {baby} was born to {wife}, and took forty seconds to breathe.
    changes: {wife: +bore-child}

  - id: newcomer-baby-early
    outcome: arrival/person
    title: Before the Date
    when: young
    weight: 6
    subjects: childbirth
    slots: {wife: spouse she home, baby: "new:person offspring"}
    opening: >
      Elias had put the baby down for the nineteenth, and on the sixth, with the street blocked by snow, {wife} said
      that it was now.
    happens: >
      He said that there must be some mistake. She told him to wash his hands and do exactly as he was bid, and for five
      hours he did, and was called things. So it was Elias who saw {baby} first, before anyone in the world: purple,
      creased, and looking at him as though he were late.
    closing: >
      He crossed out the nineteenth in his diary, and under the sixth he wrote "{baby}", and went over it twice.
    memory: >
      Elias delivered his own {baby.tie}, {baby}, when {wife.s} time came early in the snow.
    changes: {wife: +bore-child}

  - id: newcomer-baby-fortnight
    outcome: arrival/person
    title: A Fortnight at Most
    when: middle
    weight: 4
    slots: {spouse: spouse home, baby: "new:person offspring"}
    opening: >
      {spouse} came home from the infirmary committee with the minutes and a baby whom nobody had claimed.
    happens: >
      Elias allowed a fortnight. They were too set in their ways, he said, and it was not to be named. It slept in a
      drawer of his desk, so that he was obliged to work there at night, and to have his finger held. On the fourteenth
      day a very suitable couple called. He went through their income, their drains and their characters until the woman
      cried.
    closing: >
      "Nobody suitable came," he told {spouse}, and he registered the child as {baby} Constant, his {baby.tie}.
    memory: >
      Elias and {spouse} adopted a foundling, {baby}, after he drove off everyone else who applied.

  - id: newcomer-ward-label
    outcome: arrival/person
    title: Carriage Paid
    era: candlelit
    slots: {ward: "new:person ward", keepsake: "new:keepsake"}
    changes: {keepsake: "of:ward"}
    when: -family-ruined -last-years
    opening: >
      The carrier set down a child of {ward.age} at Elias's door, with a label saying that this was {ward}, and that
      Elias was the nearest relation.
    happens: >
      Elias said that he was a very distant one. The child agreed. {Ward.they} had been to three nearer ones already,
      and had found it saved time not to unpack. {Ward.they} sat on the step with {keepsake.a}, {keepsake.look}, and
      offered to help write the next label, being good at it by now.
    closing: >
      Elias took a long time finding a pen, and then wrote his own address, and tied it on {ward} again.
    memory: >
      Elias took in {ward} as his ward, after three nearer relations had sent {ward.them} on.

  - id: newcomer-ward-debt
    outcome: arrival/person
    title: The Balance
    slots: {ward: "new:person ward"}
    when: -family-ruined -last-years
    opening: >
      A child called {ward} came to Elias's door with a jar of coppers, to settle what {ward.their} father had owed
      Elias before going abroad.
    happens: >
      It was about a hundredth of the sum. {ward} proposed to work off the rest, and had brought a brush. Elias asked
      who was looking after {ward.them}, and {ward} said that {ward.they} had been seeing to that {ward.themself}. Elias
      looked at the wrists. He said that he could not have a debtor wandering about loose, and that the terms would
      include breakfast.
    closing: >
      By the month's end {ward} was legally his ward, and the jar stood unopened on the shelf.
    memory: >
      {ward}, a deserted child, came to pay off a father's debt, and Elias made {ward.them} his ward.

  - id: newcomer-ward-homework
    outcome: arrival/person
    title: Long Division
    subjects: poverty
    slots: {ward: "new:person ward", keepsake: "new:keepsake"}
    changes: {keepsake: "of:ward"}
    when: -family-ruined -last-years
    opening: >
      Somebody was doing sums in chalk on Elias's back step, and getting them wrong.
    happens: >
      He corrected them. Next morning there were more, with "Thank you" under them. This went on until the frosts, when
      he rose early and found {ward}, aged {ward.age}, who slept behind the bakery and had been hoping to get as far as
      fractions before anybody noticed. The child owned the chalk and {keepsake.a}. Elias said that fractions could
      not be done out of doors.
    closing: >
      He signed the guardian's papers that week, and {ward} checked the date for him.
    memory: >
      Elias became guardian to {ward}, a stray who did sums on his back step.

  - id: newcomer-friend-bench
    outcome: arrival/person
    title: The Other End
    slots: {friend: "new:person friend"}
    opening: >
      For months Elias had shared a public bench with a stranger, without a word, and one Tuesday the stranger did not
      come.
    happens: >
      He was annoyed. On Wednesday he could not eat his bread and cheese. On Thursday he described the person at a dozen
      shops and climbed four flights to a door. It was opened by {friend}, who had been having a chimney swept. "You
      came to see if I was all right," {friend.they} said. Elias said that he had been passing.
    closing: >
      On Friday {friend} sat down in the middle of the bench, and cut an apple in two.
    memory: >
      Elias made a friend of {friend}, who shared his bench, by going to look for {friend.them}.

  - id: newcomer-friend-letters
    outcome: arrival/person
    title: "Sir, I Must Protest"
    slots: {friend: "new:person friend"}
    opening: >
      Of late, whenever Elias wrote to the newspaper, somebody signing as Fair Play wrote in to say that he was wrong.
    happens: >
      They had fought over drains, dogs and the spelling of {town}. At last he got the address and went round to be
      unpleasant. Fair Play turned out to be {friend}, who had all his letters pasted in an album.
      "Nobody else ever answers," {friend.they} said. "Have you eaten? You were quite wrong about the dogs."
    closing: >
      Elias stayed until one, and {friend} walked him home so as to finish a point, and Elias walked {friend.them} back.
    memory: >
      Elias became friends with {friend}, who had always contradicted him in the newspaper.

  - id: newcomer-friend-school
    outcome: arrival/person
    title: Inky
    slots: {friend: "new:person friend", keepsake: "new:keepsake"}
    changes: {keepsake: "of:friend"}
    opening: >
      "Inky!" cried someone across the street, and Elias, who had not been called that since he was eight, was embraced.
    happens: >
      It was {friend}, newly back in {town}, who had sat next to him at school and remembered him as a lovely boy. Elias
      said that there was some confusion. No, said {friend}, it was Elias who had climbed the wall to rescue
      {keepsake.a} from the big ones, and been beaten for it. {friend} had it still. Nothing that anyone in town could
      say made the least impression.
    closing: >
      {friend} took to coming to supper, and on those evenings Elias tried to be a little like the boy.
    memory: >
      {friend}, a schoolfellow who remembered Elias as kind, came back to {town} and became his friend.

  - id: newcomer-friend-coat
    outcome: arrival/person
    title: The Wrong Coat
    slots: {friend: "new:person friend he"}
    opening: >
      Elias went home from a meeting in another man's coat, and went through the pockets for an address.
    happens: >
      He found a dog biscuit, half a comb, and a list headed People to Cheer Up. His own name was fourth, with a query.
      He was still looking at it when the owner knocked, wearing Elias's coat, which did not meet. This was {friend}. "I
      had been wondering how to begin with you," he said. "So I took yours."
    closing: >
      Elias let {friend} in for five minutes, and at midnight saw him rub out the query.
    memory: >
      {friend} swapped coats with Elias on purpose, in order to befriend him.

  - id: newcomer-neighbour-soup
    outcome: arrival/person
    title: Too Much Soup
    slots: {neighbour: "new:person neighbour"}
    unless: neighbour|spouse|servant
    opening: >
      The new neighbour, {neighbour}, could not get the knack of cooking for one, and asked if Elias would help by
      taking some soup.
    happens: >
      Elias said that he did not accept charity. {neighbour} said that it was the other way about, and that it would
      only go down the drain. Waste Elias could not stand. There was too much again on Tuesday, and on Friday too much
      pie. In the third week he saw into that kitchen, and the bowls set out side by side, and his being filled first.
    closing: >
      Elias said nothing about it, but he took a hammer round and mended {neighbour.s} gate.
    memory: >
      His neighbour {neighbour} began feeding Elias, pretending always to have cooked too much.

  - id: newcomer-neighbour-wall
    outcome: arrival/person
    title: Two Knocks
    slots: {neighbour: "new:person neighbour", keepsake: "new:keepsake"}
    changes:
      keepsake: of:neighbour
      neighbour: +gardenless
    unless: neighbour
    opening: >
      Elias knocked twice on his bedroom wall to complain of the new tenant's singing, and the new tenant, delighted,
      knocked back.
    happens: >
      It happened again the next night. In the street a young person introduced {neighbour.themself}
      as {neighbour}, and thanked him. {Neighbour.they} had come to {town} with {keepsake.a} and no acquaintance, and
      had been on the point of giving up and going home, until somebody took the trouble to say good night. Elias opened
      his mouth to explain.
    closing: >
      At ten that evening there was no singing, and he waited a little, and knocked twice for {neighbour}.
    memory: >
      His neighbour {neighbour} mistook Elias's knock of complaint for a good night, and he kept it up.

  - id: newcomer-neighbour-ladder
    outcome: arrival/person
    title: The Gutter
    slots: {neighbour: "new:person neighbour"}
    unless: neighbour
    opening: >
      Rather than pay a man to clear his gutter, Elias went up himself, and the ladder fell over.
    happens: >
      He sat on the roof for two hours, since calling out would have meant saying help. Then a head rose over the ridge.
      It belonged to {neighbour}, just moved in next door, who said that {neighbour.they} often came up for the view,
      and wasn't it fine, and had he noticed that there was a way down through {neighbour.their} skylight? {neighbour}
      had shut {neighbour.their} eyes tight, and was gripping the tiles.
    closing: >
      Elias guided {neighbour} back to the skylight by the sleeve, and each went to bed pleased at having rescued the
      other.
    memory: >
      His neighbour {neighbour}, terrified of heights, climbed up to get Elias off his roof.

  - id: newcomer-neighbour-key
    outcome: arrival/person
    title: In Case of Anything
    slots: {neighbour: "new:person neighbour"}
    props: {key: the neighbour's spare key}
    unless: neighbour
    opening: >
      On {neighbour.their} first day next door, {neighbour} gave Elias a spare key.
    happens: >
      Elias asked whether any enquiries had been made about him. Oh yes, said {neighbour}, everybody had been most
      forthcoming; and a man who was said to be so bad at parting with things seemed just the person. Elias pointed out
      that he might rob the place. {neighbour} said that in that case the step was loose, and he should mind it. Within
      a week {neighbour} had been locked out three times, and had stayed to tea after each.
    closing: >
      Elias hung {key} by his bed, where he could get at it quickly.
    memory: >
      His new neighbour {neighbour} trusted Elias with a spare key, and kept coming for it.

  - id: newcomer-servant-character
    outcome: arrival/person
    title: A Character
    slots: {servant: "new:person servant", keepsake: "new:keepsake"}
    when: -business-ruined
    changes: {keepsake: "of:servant"}
    unless: servant
    opening: >
      Elias advertised for a {servant.tie}, and the only applicant, {servant}, asked to see his references.
    happens: >
      Elias had none. {servant} had therefore taken them up {servant.themself}, from the last five, and read them out:
      mean, silent, counts the eggs. "But the fourth says you sat up with her when she had toothache." Elias said that
      the noise had been keeping him awake. {servant} looked at him for some time, and said that he could have a month's
      trial.
    closing: >
      {servant} unpacked {keepsake.a}, and at the end of the month told Elias that he might stay.
    memory: >
      {servant} came as Elias's {servant.tie}, and gave him a month's trial.

  - id: newcomer-servant-room
    outcome: arrival/person
    title: Board and Lodging
    slots: {servant: "new:person servant"}
    when: -business-ruined
    unless: servant
    opening: >
      {servant} came to the wrong house about a place as {servant.tie}, and had the stove lit before Elias could get a
      word in.
    happens: >
      Elias said that he could offer nothing but the back room. {servant} said that was less than the advertisement, and
      put an omelette in front of him. Elias had not known that eggs could do that. Halfway through it his honesty got
      the better of him, and he said that the house with the vacancy was number forty, where there were carpets.
    closing: >
      "I've seen number forty," said {servant}, hanging up {servant.their} coat. "They'll manage."
    memory: >
      {servant} came to the wrong door, made Elias an omelette, and stayed as his {servant.tie}.

  - id: newcomer-clerk-mistake
    outcome: arrival/person
    title: The Deliberate Mistake
    slots: {clerk: "new:person clerk"}
    unless: clerk
    opening: >
      Elias tested everyone who applied to be his {clerk.tie} with a page of figures in which he had hidden one mistake.
      {clerk} found two.
    happens: >
      There was a long silence. {clerk} had walked seven miles to the interview, in borrowed shoes, and had plainly
      understood what {clerk.they} had done. {Clerk.they} offered to have found only one. Elias went over the page three
      times, and there it was, a seven, in his own hand. He asked what {clerk} knew about {trade}, and was told,
      "Nothing whatever."
    closing: >
      "Monday," said Elias, and advanced {clerk} the price of a pair of shoes.
    memory: >
      Elias took on {clerk} as his {clerk.tie}, for finding a mistake that he had not put there on purpose.

  - id: newcomer-clerk-pupil
    outcome: arrival/person
    title: The Pupil
    when: business-ruined
    weight: 2
    slots: {clerk: "new:person clerk"}
    unless: clerk
    opening: >
      Although there was no business left to do, a young person named {clerk} applied to be Elias's {clerk.tie}.
    happens: >
      Elias explained that he had failed. {clerk} knew; {clerk.they} had bought the firm's old ledgers as waste paper,
      to wrap fish, and had started reading one, and had never seen anything so beautiful. All those years and not a
      blot. {Clerk.they} wanted no wages, having the fish. {Clerk.they} only wanted to be shown how Elias did his
      sevens.
    closing: >
      Elias ruled a page for {clerk}, and between them they entered a loaf and some tea.
    memory: >
      {clerk}, who admired his old ledgers, came to be Elias's unpaid {clerk.tie}.

  - id: newcomer-cousin-tree
    outcome: arrival/person
    title: Twice Removed
    slots: {cousin: "new:person cousin", keepsake: "new:keepsake"}
    changes: {keepsake: "of:cousin"}
    when: -family-ruined
    unless: cousin ?estranged ?dead ?gone
    opening: >
      A stranger on the doorstep unrolled six feet of family tree and pointed to Elias, low down on the left.
    happens: >
      This was his cousin {cousin}, who had been working through the relations for years and had only this branch to
      go. Elias said that there was no money in it. {cousin} said no, there never was, and gazed at him. "You've got
      the ears," {cousin.they} said, and had to sit down on the luggage. It was the first time that {cousin.they} had
      seen them on anybody else.
    closing: >
      {cousin} came in for one night with {keepsake.a}, and in the spring Elias put up a shelf for it.
    memory: >
      His cousin {cousin} traced Elias through the family tree, and came to live with him.

  - id: newcomer-friend-waiting
    outcome: arrival/person
    title: Take a Number
    when: late
    weight: 2
    slots: {friend: "new:person friend"}
    opening: >
      In the queue for spectacles, Elias was asked by the next person to read out what number they had.
    happens: >
      He could not see it either. Nor could he see his own. Between them, at arm's length, they made out that they had
      both been called an hour ago. The other, whose name was {friend}, laughed so much that Elias made a noise too.
      They took fresh numbers, and had got through their childhoods and most of their knees when the spectacles came.
    closing: >
      {friend} put them on, had a good look at Elias, and said, "Well, never mind. Same time next week?"
    memory: >
      In old age Elias made a friend, {friend}, in the queue for spectacles.

  - id: newcomer-neighbour-unwarned
    outcome: arrival/person
    title: Fair Warning
    when: family-ruined
    weight: 3
    slots: {neighbour: "new:person neighbour"}
    opening: >
      When {neighbour} from across the way brought him a cutting in a jam jar, Elias thought it right to warn
      {neighbour.them}.
    happens: >
      Elias said that he had had people who were fond of him, and that they had left, and that he had been into the
      matter and it was not their fault. He gave instances. It took twenty minutes, on the step, in a wind. {neighbour}
      listened to the end and asked whether he had ever told them that. Elias said that it had not come up.
    closing: >
      "It wants water every other day," said {neighbour}. "I'd better come and see that it gets it."
    memory: >
      Elias warned his neighbour {neighbour} that he drove everyone away, and {neighbour.they} kept calling.
    changes:
      neighbour: +gardenless

  - id: newcomer-friend-invalid
    outcome: arrival/person
    title: The Next Bed
    subjects: illness
    slots: {friend: "new:person friend"}
    opening: >
      A bad chest put Elias in the infirmary for a week, where he forbade anyone to call, and at visiting time pretended
      to be asleep.
    happens: >
      The patient across the corridor, {friend}, had more visitors than chairs. On the third day a large aunt sat down
      by Elias, gave him a pear, and told him about her roof. On the fourth he had two nephews. He discovered that
      {friend} was sending them over in rotation, with notes on what he liked.
    closing: >
      Elias was discharged quite well on the Monday, and on the Tuesday he was back, with a pear for {friend}.
    memory: >
      {friend} lent Elias visitors in the infirmary, and they stayed friends.

  - id: passing-last-word
    outcome: passing
    title: The Thursday List
    subjects: death
    slots: {elder: -estranged}
    changes: {elder: +dead}
    opening: >
      Elias's {elder.tie} {elder} died at {elder.age}, after lunch, halfway through writing a list.
    happens: >
      Elias went over it for anything outstanding. Soap, it said; see about the gutter; thank the woman for the plums.
      He bought the soap. He saw about the gutter, and found the woman, who was surprised. It took him two days, and he
      felt perfectly well throughout. That left only the last line, where the pencil had run off the page. It said,
      "Tell Elias".
    closing: >
      He held the paper up to the lamp, and then to the window, and then he turned it over again.
    memory: >
      {elder} died of old age, leaving a list that ended "Tell Elias".

  - id: passing-haircut
    outcome: passing
    title: Needs Cutting
    subjects: death
    slots: {elder: -estranged}
    changes: {elder: +dead}
    opening: >
      At {elder.age}, {elder} took to {elder.their} bed, and Elias came with a speech prepared.
    happens: >
      It expressed his obligations, under four heads. He had reached the second when {elder} put up a hand and felt the
      back of his neck. "That needs cutting," {elder.they} said. Elias said that he would see to it, and went on. The
      hand stayed where it was. Somewhere in the third head he noticed that it had grown heavy, and he finished that
      head, and the fourth too.
    closing: >
      On the morning of {elder.s} funeral Elias was waiting outside the barber's when it opened.
    memory: >
      {elder} died of old age with a hand on Elias's neck, having told him to get his hair cut.

  - id: passing-peas
    outcome: passing
    title: Early Peas
    subjects: death
    slots: {elder: -estranged}
    changes: {elder: +dead}
    opening: >
      {elder}, who was {elder.age}, sowed a row of peas in March and died in {elder.their} sleep in April.
    happens: >
      Elias had said at the time that it was a waste of seed, since {elder} could no longer chew them. Elias remembered
      saying it. He did not go near the row, and it came up regardless, and climbed the sticks that {elder} had thought
      to put in. In June he found the marker, with his own name on it.
    closing: >
      He ate {elder.s} peas raw, standing in the rain, down to the last pod.
    memory: >
      {elder} died of old age, having sown a row of peas for Elias.

  - id: passing-notice
    outcome: passing
    title: In the Second Column
    subjects: death
    slots: {elder: estranged}
    changes: {elder: +dead}
    opening: >
      Elias learned from the newspaper that his {elder.tie} {elder} had died, aged {elder.age}, and had been buried on
      Tuesday.
    happens: >
      The two of them had not been reconciled. The notice named those who would miss {elder.them}, including a
      chiropodist and a cat. Elias read it through for errors, and found that it had the birthday wrong by a day.
      Whatever else he had failed to notice, he had always known that.
    closing: >
      He wrote to the editor about {elder.s} birthday, and in the space for his connection with the deceased he put
      "Reader".
    memory: >
      {elder} died of old age unreconciled, and Elias read of it in the newspaper.

  - id: passing-doorstep
    outcome: passing
    title: Across the Street
    subjects: death
    slots: {elder: estranged -disowned}
    changes: {elder: +dead}
    opening: >
      Word came that {elder}, at {elder.age}, was sinking, and Elias went and stood across the street from the house.
    happens: >
      He had decided to go in as soon as he was sent for. The lamp upstairs burned until five, and then somebody opened
      the window. The nurse, coming out, asked if he was the gentleman. {elder} had had the bed moved so as to see him,
      she said, and had meant to have him up the moment he knocked. The last words had been that Elias ought to be
      wearing a scarf.
    closing: >
      Elias crossed the street and knocked at the door, though the nurse had left it open.
    memory: >
      {elder} died of old age while Elias stood outside, each waiting for the other to give way.
