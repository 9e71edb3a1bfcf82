# Undoings that can cancel any success, for when it has no sequel of its own.
situations:
  - id: undone-by-the-decimal
    outcome: undo/take-wealth
    title: Carried Forward
    slots:
      gain: prospect|biz-built
    opening: >
      Elias was working out how much he could spend on {gain} when {sign} crossed the wet ink.
    happens: >
      He had to copy the page, and in copying it he found a figure carried twice. He went back a page and found it there
      too. The sum he had been counting on had never existed, and he had already spent a good deal of it. He had let
      nobody else see that book.
    closing: >
      By noon he had called the whole thing off, and he wrote his own initials beside the error.
    memory: "Elias found that his savings were partly an error in his own adding, and had to give up {gain}."
    leaves: the mistake in his adding
    changes: {leaves: +money}

  - id: undone-by-a-trifling-bill
    outcome: undo/take-wealth
    title: The Principle
    slots:
      gain: prospect|asset
    opening: >
      Just then a bill came in that was wrong by the price of a bun.
    happens: >
      Elias refused to pay. The tradesman offered to forget the difference; Elias required him to admit it. The case
      took five months, during which Elias thought of nothing else. The judge found
      in his favour, and ordered him to pay both sides' costs.
    closing: >
      The costs took a year's income, and {gain} with it. The tradesman sent round a bun.
    memory: "Elias went to law over the price of a bun, and it cost him a year's income and {gain}."
    leaves: the bun lawsuit
    changes: {leaves: +money}

  - id: undone-by-the-assessor
    outcome: undo/take-wealth
    title: A Fair Valuation
    when: -reputation-ruined
    slots:
      gain: asset
    opening: >
      At a dinner, a mild stranger remarked that {gain} did not sound like very much.
    happens: >
      Elias put him right. He explained what it was really worth, and, when the man still looked doubtful, went on to
      his other holdings, some of which he had never mentioned to anybody. The stranger borrowed Elias's pen. This was
      the new assessor of taxes.
    closing: >
      The demand went back six years. Elias could meet it only by parting with the very thing that he had boasted of,
      and he never got his pen back.
    memory: "Elias boasted of his means to a stranger who proved to be the tax assessor, and lost {gain} paying the arrears."
    leaves: the demand for six years' tax
    changes: {leaves: +money}

  - id: undone-by-a-surety
    outcome: undo/take-wealth
    title: A Matter of Form
    when: -reputation-ruined
    slots:
      gain: prospect|asset
    opening: >
      Feeling rich on the strength of {gain}, Elias signed his name to another man's
      loan.
    happens: >
      It was a matter of form. The man had called him the soundest judge of character in {town}, and Elias had thought
      this perceptive. On the day the loan fell due he went round and found the door open, the rooms bare, and {sign}
      sitting where the piano had been.
    closing: >
      The lenders came to Elias instead, and paying them cost him {gain}.
    memory: "Elias stood surety for a flatterer who fled, and lost {gain} in paying the debt."
    leaves: the flight of the flatterer
    changes: {leaves: +money}

  - id: undone-by-the-lapsed-policy
    outcome: undo/take-wealth
    title: Three Days
    slots:
      gain: prospect|biz-built
    opening: >
      Wanting all his ready money by him, Elias put off paying his insurance until Monday.
    happens: >
      The gale came on Friday. He lay listening to the slates go, one at a time, and knew the price of each. The agent
      called with real sympathy, and turned the policy over twice in case
      there was something on the back.
    closing: >
      Every coin went into the roof, and more borrowed after it. Elias gave up {gain}, with a
      bucket filling beside the desk.
    memory: "A gale took Elias's roof in the three days he was uninsured, and he had to abandon {gain}."
    leaves: the loss of the roof
    changes: {leaves: +money +owing}

  - id: undone-by-the-wrong-envelope
    outcome: undo/ruin-prospects
    title: Two Envelopes
    slots:
      gain: prospect -family
    unless: plot-misposted ?gone ?resolved
    opening: >
      It turned out that {gain} needed the consent of a certain official, and one civil letter would get it. Elias wrote
      it, and then, to relieve his feelings, wrote the one he would have liked to send.
    happens: >
      The second was much the better piece of work. He laid them side by side, and got up to drive {sign} off the
      windowsill, and came back and sealed an envelope. He slept well. In the morning, going to tear up the rude
      letter, he read the words "with warmest regards".
    closing: >
      The reply was two lines long, and put an end to the whole idea.
    memory: "Elias posted the rude letter instead of the civil one, and so ended {gain}."
    leaves: the letter sent by mistake
    changes:
      leaves: +quarrel +plot-misposted

  - id: undone-by-the-unopened-letter
    outcome: undo/ruin-prospects
    title: Postage Due
    slots:
      gain: prospect -family
    opening: >
      A letter came for Elias with too little postage on it, and he declined to pay the difference.
    happens: >
      It came again, and he declined again. He was waiting just then for word about {gain}, and had no patience to
      spare. All that month he met the post at the gate, and complained bitterly of people who could not be bothered
      to write.
    closing: >
      When at last he paid, to be rid of the thing, it asked him to confirm by the tenth or consider the matter closed.
      It was the twenty-third, and this was the word that he had been waiting for.
    memory: "Elias refused a letter over the postage, and it was the one on which {gain} depended."
    leaves: the letter left too long
    changes: {leaves: +neglect}

  - id: undone-by-next-year
    outcome: undo/ruin-prospects
    title: The Right Moment
    slots:
      gain: prospect business -slight
    opening: >
      Elias thought constantly about {gain}, and meant to take the first step as soon as conditions were right.
    happens: >
      One month prices were high. The next they were falling, and it seemed foolish not to see how far. Then he had a
      cold. People who had offered to help called twice, called once more, and took on other things. At last there
      came a still, bright morning with nothing whatever against it.
    closing: >
      He went round to announce that he was ready, and found that everybody had given it up weeks ago, and
      supposed that he had too.
    memory: "Elias waited so long for the right moment that {gain} lapsed."
    leaves: the season lost in waiting
    changes: {leaves: +neglect}

  - id: undone-by-announcing-it
    outcome: undo/ruin-prospects
    title: Touch Wood
    slots:
      gain: prospect
    opening: >
      Elias remarked, in a crowded shop, that nothing could now go wrong with {gain}.
    happens: >
      Several people touched wood. He asked them not to be peasants. He explained why it was safe, and named the only
      three things that could possibly upset it, all absurd, while {sign} sat on the windowsill like somebody taking
      down an order.
    closing: >
      The first happened on Monday and the second on Tuesday. On Wednesday, rushing to prevent the third, he caused it,
      and there was nothing left to go wrong.
    memory: "Elias announced that nothing could go wrong with {gain}, and within three days it had."
    leaves: the week of the three accidents
    changes: {leaves: +neglect}

  - id: undone-by-the-sulk
    outcome: undo/ruin-prospects
    title: To Be Asked Twice
    slots:
      gain: prospect -passions
    opening: >
      Feeling that he had not been thanked enough, Elias let it be known that he was thinking of giving up {gain}.
    happens: >
      He had no such intention. He stayed at home on Sunday to receive the protests, with a cake. People had talked it
      over, however, and agreed that he had been looking tired, and that it would be selfish to press him.
    closing: >
      They sent a kind note respecting his decision. He could not explain without begging, so he let it stand, and ate
      the cake.
    memory: "Elias threatened to give up {gain} so as to be begged not to, and was taken at his word."
    leaves: the Sunday sulk
    changes: {leaves: +quarrel}

  - id: undone-by-the-fortune-teller
    outcome: undo/ruin-prospects
    title: By Christmas
    slots:
      gain: prospect
    opening: >
      A woman at the fair looked at Elias's palm, unasked, and said that {gain} would come to nothing by Christmas.
    happens: >
      He did not believe in such things, and set out to prove it. He checked on matters daily, then twice daily. He got
      up in the night to go over it. He allowed nothing to be done, altered or enjoyed that might
      carry a risk, and by December he was sick of the whole subject.
    closing: >
      He gave it up on the twenty-sixth, and went and told the woman that she was
      a day out.
    memory: "Elias guarded {gain} against a prophecy until he had smothered it."
    leaves: the business of the prophecy
    changes: {leaves: +neglect}

  - id: undone-by-the-errand
    outcome: undo/do-harm
    title: It Could Not Wait
    subjects: injury
    slots:
      dear: adult -infirm
      gain: -amends
    opening: >
      Elias was so pleased about {gain} that he had ordered himself a small present. It was pouring, so he let his
      {dear.tie} {dear} fetch it.
    happens: >
      {dear} suggested the morning. Elias said that he had not got where he was by waiting for mornings, and mentioned
      the short way, by the quarry steps. It was past midnight before he noticed how much work he had got through
      undisturbed.
    closing: >
      They found {dear} at the bottom with a broken hip, lying on the parcel to keep it dry. Elias left it unopened, and
      had no heart to go on with what it was meant to celebrate.
    memory: "{dear} broke a hip on an errand for Elias in the rain, and he abandoned {gain}."
    leaves: "{dear.s} fall on the quarry steps"
    changes:
      leaves: +sickbed
      dear: +infirm
    notes: {dear: has had an aching hip since the fall on the quarry steps}

  - id: undone-by-cheap-oysters
    outcome: undo/do-harm
    title: The Celebration
    subjects: illness
    slots:
      dear: adult
      gain: prospect|asset|reputation -amends
    opening: >
      Elias treated his {dear.tie} {dear} to supper in honour of {gain}, and got the oysters at a remarkable price.
    happens: >
      Elias took none himself, so that they would go further. {dear} sniffed the first one, and looked across at him,
      and could not bear to see him give a treat and have it fail. {dear} ate nineteen, and said how good they were.
    closing: >
      {dear} was ill for seven weeks. By the time Elias could leave the bedside, it was too late to save {gain}.
    memory: "{dear} loyally ate Elias's cheap oysters and was ill for seven weeks, which ended {gain}."
    leaves: "{dear.s} illness after the oysters"
    changes: {leaves: +sickbed}

  - id: undone-by-the-cough
    outcome: undo/do-harm
    title: That Cough
    subjects: illness
    slots:
      dear: adult
      gain: -amends
    unless: plot-cough ?gone ?resolved
    opening: >
      Elias was so taken up with {gain} that he asked his {dear.tie} {dear} to do something about that cough.
    happens: >
      Elias meant the noise. {dear} understood, and from then on went out to the yard to do it, in all weathers,
      shutting the door softly. Elias remarked on the improvement. One night he went to the window to see what {sign}
      was doing there, and looked down.
    closing: >
      Elias carried {dear} indoors. The doctor said both lungs, and months, and there was no more thought of {gain}.
    memory: "{dear} hid a cough so as not to disturb Elias and fell gravely ill, and he gave up {gain}."
    leaves: "the trouble in {dear.s} lungs"
    changes:
      leaves: +sickbed +plot-cough
      dear: +infirm
    notes: {dear: has been short of breath since a long illness}

  - id: undone-by-the-ladder
    outcome: undo/do-harm
    title: Both Hands
    subjects: injury
    slots:
      dear: adult -infirm -stiff-handed
      gain: prospect|asset
    opening: >
      Elias was holding the ladder for his {dear.tie} {dear} when a passer-by asked him about {gain}.
    happens: >
      Elias gave the outline, and then, as the man seemed intelligent, the details. There was
      one point that could not be made clear without showing the size of it, and for that he needed both hands.
    closing: >
      {dear.s} arm was broken in two places. Elias could not think of {gain} afterwards without hearing the sound, and
      within the week he had given it up.
    memory: "Elias let go of {dear.s} ladder to boast about {gain}, and gave it up after the fall."
    leaves: "{dear.s} broken arm"
    changes:
      leaves: +sickbed
      dear: +stiff-handed
    notes: {dear: "has an arm that aches in wet weather, from a fall off a ladder"}

  - id: undone-by-being-relied-on
    outcome: undo/do-harm
    title: No Trouble at All
    slots:
      dear: adult -infirm
      gain: prospect
    opening: >
      Elias thought it remarkable how little trouble {gain} gave him. He said so to his {dear.tie} {dear}, who was
      leaning against the wall.
    happens: >
      {dear} had been getting up at four to do whatever Elias had forgotten, and to do over again whatever he had
      remembered. It had seemed worth it, to see him pleased. Now {dear} began to agree with him, lost the thread, and
      slid down to the floor.
    closing: >
      The doctor ordered six months of complete rest. Without {dear}, it was all up with {gain} in a week.
    memory: "{dear} collapsed from secretly doing all the work behind {gain}, which did not outlast it."
    leaves: "{dear.s} collapse"
    changes: {leaves: +sickbed}

  - id: undone-by-a-tip
    outcome: undo/break-bonds
    title: For Your Trouble
    slots:
      dear: adult -spouse
      gain: prospect -amends
    opening: >
      Elias knew that he owed {gain} partly to his {dear.tie} {dear}, and he could not sleep for owing
      it.
    happens: >
      Elias worked out the hours, and applied a fair rate. {dear} opened the envelope smiling, expecting a letter. "What
      is this line?" It was the evening they had sat on the wall and talked. "I put that at half," said Elias, "as you
      seemed to enjoy it."
    closing: >
      {dear} laid the money on the floor and walked out over it. In a month there was nothing left of {gain} either.
    memory: "Elias paid {dear} by the hour for a kindness, and lost both {dear} and {gain}."
    leaves: "the payment to {dear}"
    changes: {leaves: +quarrel}

  - id: undone-by-a-test
    outcome: undo/break-bonds
    title: The Marked Coin
    slots:
      dear: adult -spouse
      gain: prospect|asset
    opening: >
      Now that he had {gain} to lose, Elias wished to be sure of the people round him, and left a marked coin where
      his {dear.tie} {dear} would find it.
    happens: >
      It came back the same day. So did the second. {dear} came on the third while shooing {sign} from under the desk,
      along with a card ruled for twelve trials. "You were doing very well," said Elias.
    closing: >
      {dear} took the coin, wrote "Thief" in the fourth space to save him time, and left. Elias was too busy
      justifying himself to save {gain}.
    memory: "{dear} found that Elias was testing {dear.their} honesty with marked coins, and left, which ended {gain}."
    leaves: the business of the marked coins
    changes: {leaves: +quarrel}

  - id: undone-by-a-confidence
    outcome: undo/break-bonds
    title: A Good Story
    slots:
      dear: adult -spouse
      gain: prospect|asset|reputation -amends
    when: -reputation-ruined
    opening: >
      Elias, in high spirits over {gain}, made a whole table laugh one evening, and wanted very much to do it again.
    happens: >
      He had only one other story. His {dear.tie} {dear} had told it to him late one night, with some difficulty, and
      had never told anyone else. Elias changed the name. Then he did the voice, and everyone turned to look.
    closing: >
      {dear} folded {dear.their} napkin and went out of the room, and would not see Elias afterwards. The guests went
      for their coats. Elias sat on among the glasses, knowing that he had thrown away {gain}.
    memory: "Elias told {dear.s} secret for a laugh, and lost {dear} and {gain} in one evening."
    leaves: "the telling of {dear.s} secret"
    changes: {leaves: +quarrel}

  - id: undone-by-hesitating
    outcome: undo/break-bonds
    title: A Simple Question
    slots:
      dear: adult -spouse
      gain: -family -amends
    opening: >
      "If it were me or {gain}," said his {dear.tie} {dear}, idly, "which would you keep?"
    happens: >
      It was a warm evening and nothing was meant by it. Elias said, "One moment." {dear} laughed, and then saw that
      Elias had turned over an envelope and ruled it down the middle. It took him a quarter of an hour. {dear} won,
      narrowly, and Elias looked up to give the good news.
    closing: >
      {dear} had gone, and would not be fetched back. Elias threw over {gain} to prove his result, and it made no
      difference.
    memory: "Elias needed pencil and paper to choose between {dear} and {gain}, and lost both."
    leaves: "the sum about {dear}"
    changes: {leaves: +quarrel}

  - id: undone-by-a-reference
    outcome: undo/break-bonds
    title: Would Not Be Missed
    slots:
      dear: adult -spouse -elder -old -infirm -biz-partner
      gain: -amends -asset
    unless: plot-offer ?gone ?resolved
    opening: >
      Just when Elias was happiest about {gain}, his {dear.tie} {dear} mentioned having been offered a place in a
      distant city.
    happens: >
      {dear} had no thought of taking it, and only wanted to be asked to stay. Elias felt the floor tilt. To hide this
      he said that it sounded an excellent opening, and looked up the route, and that evening he brought down a
      suitcase from the attic and oiled the catches.
    closing: >
      {dear} went, and did not answer his letters. Not having {dear.them} to tell about it, Elias let {gain} go too.
    memory: "Elias helped {dear} pack instead of asking {dear.them} to stay, and lost {gain} too."
    leaves: "the parting from {dear}"
    changes: {leaves: +quarrel +plot-offer, dear: +disowned}

  - id: undone-by-a-slip
    outcome: undo/break-bonds
    title: "Who Was That?"
    slots:
      dear: adult -spouse
      gain: -amends -asset
    when: -reputation-ruined
    opening: >
      Elias was walking with his {dear.tie} {dear}, talking happily of {gain}, when they met some people he wished to
      impress.
    happens: >
      {dear} had on a dreadful old coat. Elias moved a step away, and chatted, and did not make introductions. One of
      the ladies asked in a low voice whether that person was waiting for something. "I've no idea," said Elias.
    closing: >
      When he turned round, the coat was a long way off down the street. It was {dear.s} turn not to know him, and
      that turn did not end. Within the week {gain} had gone sour on him.
    memory: "Elias pretended not to know {dear} in the street, and lost {dear} and {gain}."
    leaves: "the snub to {dear}"
    changes: {leaves: +quarrel}

  - id: undone-by-explaining
    outcome: undo/wilt-passion
    title: "Why, Though"
    slots:
      gain: -amends
    opening: >
      A child at a gate asked Elias why he looked so pleased, and he told her about {gain}.
    happens: >
      "Why?" she said. He gave the reason. "Why?" He gave the reason for that. He did not like to leave a question
      unanswered, and they went down together, reason under reason, until at the twelfth he opened his mouth and found
      nothing there. She lost interest and ran after {sign}.
    closing: >
      Elias stood a while longer at the gate. Then he went home, no longer looking pleased, and took no more joy in
      {gain}.
    memory: "A child asked Elias \"why\" until he could find no reason to care for {gain}."
    leaves: the talk with the child at the gate
    changes: {leaves: +neglect}

  - id: undone-by-a-fool-agreeing
    outcome: undo/wilt-passion
    title: A Kindred Spirit
    slots:
      gain: -amends
    opening: >
      The greatest bore in {town} crossed the street to say that Elias was looking pleased. He soon had the cause out of
      him, and understood perfectly.
    happens: >
      He did, too. He gave Elias's own reasons, in the right order, and he used a phrase that Elias had thought of in
      the bath and been saving. "We're very alike, you and I," he said, holding on to Elias's sleeve. "I've often
      thought so."
    closing: >
      From that day Elias could not think of {gain} except in the man's voice, and so he preferred not to.
    memory: "The town bore shared Elias's delight in {gain}, which killed it."
    leaves: the meeting with the bore
    changes: {leaves: +neglect}

  - id: undone-by-marks-out-of-ten
    outcome: undo/wilt-passion
    title: Out of Ten
    unless: plot-measured ?gone ?resolved
    slots:
      gain: -amends
    opening: >
      Elias was so pleased with {gain} that he decided to keep a record of the feeling.
    happens: >
      Each night he gave his happiness a mark out of ten. Monday was ten. Tuesday, on reflection, was eight and a half,
      and he spent Wednesday watching for the cause. Soon he was stopping in the middle of the best moments to see how
      they compared. He drew a graph, which fell so regularly that he could predict the date of the end.
    closing: >
      On that date he wrote a nought and ruled it off.
    memory: "Elias marked his pleasure in {gain} out of ten every night until it reached nought."
    leaves: the chart that ended in a nought
    changes:
      leaves: +neglect +plot-measured

  - id: undone-by-a-morning
    outcome: undo/wilt-passion
    title: A Tuesday
    weight: 0.3
    opening: >
      For some weeks after that, Elias had been glad to wake up. Then one Tuesday he opened his eyes and saw
      {sign} on the sill.
    happens: >
      He felt about for his gladness as one does for slippers, and it was not there. Nothing had happened. He had not
      even eaten cheese. He walked down the street so slowly, with his eyes on the ground, that a woman asked if he had
      dropped something, and he said he believed so.
    closing: >
      He kept up appearances for a week, and then took to lying in bed until noon, with his face to the wall.
    memory: "Elias woke one morning to find that his gladness had gone, for no reason."
    leaves: the morning when the pleasure went
    changes: {leaves: +neglect}

  - id: undone-by-being-humoured
    outcome: undo/wilt-passion
    title: It Keeps Him Quiet
    when: -reputation-ruined
    slots:
      gain: -amends
    opening: >
      Through a half-open door Elias heard two acquaintances discussing how happy he seemed lately, and stopped to
      enjoy it.
    happens: >
      "It's done him so much good," said one. "Oh, it's a mercy," said the other. "We all say, whatever you do, look
      interested." They spoke with real kindness. He remembered, one after another, all the interested faces of the
      past months, and how long he had talked to each.
    closing: >
      When next someone kindly led up to the subject, Elias talked about the rates, and no more was heard of {gain}.
    memory: "Elias overheard that people were only humouring him about {gain}, and lost all taste for it."
    leaves: the overheard kindness
    changes: {leaves: +neglect}

  - id: undone-by-a-pseudonym
    outcome: undo/discredit-name
    title: An Admirer
    unless: plot-alias ?gone ?resolved
    slots:
      gain: -amends
    opening: >
      As nobody had written to the newspaper about {gain}, Elias did it himself, signing the letter "A Widow".
    happens: >
      The widow had never met Mr Constant but had long admired his judgement and his figure. She wrote three times.
      When the printer dropped a comma from her third letter, Elias went down to the office in a rage and demanded to
      know who had been tampering with his prose.
    closing: >
      The newspaper printed the whole story. Boys called "Good morning, madam" after him, and whatever the widow had
      praised became a joke.
    memory: "Elias was caught praising {gain} in the newspaper as \"A Widow\", and was laughed out of it."
    leaves: the affair of the Widow
    changes:
      leaves: +rumour +plot-alias

  - id: undone-by-a-denial
    outcome: undo/discredit-name
    title: To Whom It May Concern
    unless: plot-denial ?gone ?resolved
    opening: >
      Just then one man, in one shop, wondered aloud whether everything in Elias's affairs was
      quite above board.
    happens: >
      Nobody was listening, but Elias heard of it. He had five hundred notices printed, denying that he had bribed,
      forged or threatened anyone, and for completeness denying several things that had not been suggested. People
      stood reading them in the rain. They had had no idea there was so much to it.
    closing: >
      By Sunday the notices were the talk of {town}, and {gain} had become a thing to wink at.
    memory: "Elias denied a rumour so thoroughly that the town believed it, which ended {gain}."
    leaves: the scandal of the five hundred notices
    changes:
      leaves: +rumour +plot-denial

  - id: undone-by-a-kick
    outcome: undo/discredit-name
    title: Seen from Across the Street
    slots:
      gain: -asset
    opening: >
      Elias was going down the street, rather pleased with himself, when {sign} got between his ankles.
    happens: >
      He swung his umbrella at it, several times, shouting that he would teach it to come begging round him. A barrow
      hid the creature from the other pavement. What could be seen from there was Elias, the umbrella, and a woman
      selling flowers, backing away.
    closing: >
      Thirty people swore to it. They made a collection for the flower seller, and in the outcry {gain} was quite
      forgotten.
    memory: "The town believed that Elias had set about a flower seller with his umbrella, and he lost {gain}."
    leaves: the affair of the flower seller
    changes: {leaves: +rumour}

  - id: undone-by-a-funeral-smile
    outcome: undo/discredit-name
    title: The Front Row
    subjects: death
    opening: >
      Elias went to the funeral of the town's best-loved schoolmistress, and during the address his mind wandered to
      {gain}.
    happens: >
      It really was most satisfactory. He went over it again, point by point. He began to smile, and he was still doing
      it, broadly, and rubbing his hands, when the coffin passed him with the family behind it.
    closing: >
      It was all over {town} by evening that he had been glad to see the poor woman go, and he had nothing more to smile
      about.
    memory: "Elias was seen beaming at a funeral, and the disgrace cost him {gain}."
    leaves: the smile at the funeral
    changes: {leaves: +rumour}

  - id: undone-by-the-pocket-book
    outcome: undo/discredit-name
    slots:
      gain: prospect
    title: If Found
    unless: plot-notes ?gone ?resolved
    opening: >
      Elias dropped his pocket-book in the market, with his private notes on {gain} inside.
    happens: >
      They listed everyone who could hurry the thing along, with the weakness by which each might be managed. "Lonely"
      appeared four times. The finder was an honest woman, and as there was no name in it, she took it round to each
      person mentioned and asked if they knew the writing.
    closing: >
      It came back to him on Friday, much thumbed. Not one of them would speak to him, let alone hurry anything along.
    memory: "Elias's notes on how to manage people went round the town, and ended {gain}."
    leaves: the scandal of the pocket-book
    changes:
      leaves: +rumour +plot-notes

  - id: undo-break-bonds-item-six
    outcome: undo/break-bonds
    title: "Item Six"
    slots: {dear: adult -spouse}
    opening: >
      Encouraged by {gain}, Elias made a list of what still stood between him and contentment, and left it
      where his {dear.tie} {dear} could see it.
    happens: >
      But for {sign}, which was sitting on it, {dear} would not have looked. Item five was a dripping tap. Item six was
      {dear}, with a query. Elias explained that the items were in no particular order, and that the query was in
      {dear.s} favour. {dear} asked what he had done about the tap. He had had it taken out.
    closing: >
      {dear} crossed off item six and left him, and Elias was further from contentment than when he began.
    memory: >
      {dear} broke with Elias on finding a list of his nuisances.
    leaves: "the list of nuisances"
    changes: {leaves: +quarrel}

  - id: undo-break-bonds-what-was-in-it
    outcome: undo/break-bonds
    title: "What Was in It"
    slots:
      dear: adult -spouse
      gain: -amends
    opening: >
      When Elias spoke of {gain}, his {dear.tie} {dear} was so glad that he began to suspect a motive.
    happens: >
      Elias made enquiries. He could find no interest of any kind, which showed how deep it went. At last he asked
      outright, offering to overlook it. {dear} took some time to understand the question, and then said, "I was pleased
      because you were." Elias said that he would wait for the real reason.
    closing: >
      {dear} gave him up that day, and Elias dropped what had caused the gladness too, to be on the safe side.
    memory: >
      Elias suspected {dear.s} gladness over {gain}, and lost both.
    leaves: "the enquiries about {dear}"
    changes: {leaves: +quarrel}

  - id: undo-break-bonds-the-cold-supper
    outcome: undo/break-bonds
    title: "The Cold Supper"
    slots:
      dear: adult -spouse
      gain: prospect|asset
    opening: >
      His {dear.tie} {dear} cooked a supper in honour of {gain}, and Elias, on his way to it, stopped to check a figure.
    happens: >
      The figure was right, but it led to others. Elias arrived at ten past one. {dear} was still at the table, in good
      clothes, and had written Elias's name on a card, though there were only the two places. Elias said that it did not
      matter at all, as he had had a sandwich.
    closing: >
      {dear} tore up the card and had done with him, and Elias could not bear to go on with {gain}.
    memory: >
      Elias missed {dear.s} supper for {gain}, and lost both.
    leaves: the missed supper
    changes: {leaves: +neglect}

  - id: undo-break-bonds-to-the-life
    outcome: undo/break-bonds
    title: "To the Life"
    slots: {dear: adult -spouse, gain: -prospect -asset}
    opening: >
      Elias was feeling unusually well, and in his high spirits he did an imitation of his {dear.tie}
      {dear} for a man in a shop.
    happens: >
      He had the walk, and the set of the head, and the little breath before speaking. It could only have been done by
      someone who had been paying the closest
      attention. The man stopped laughing first, being the one who faced the door.
    closing: >
      {dear} went out, trying to walk differently, and did not stop at the corner, or come back. The man in the shop
      asked if there would be anything else.
    memory: >
      {dear} saw Elias's cruel imitation and left him.
    leaves: "the imitation in the shop"
    changes: {leaves: +quarrel}

  - id: undo-break-bonds-not-now
    outcome: undo/break-bonds
    title: "Not Now"
    slots: {dear: adult -spouse}
    opening: >
      On the strength of {gain}, Elias felt that he had earned a rest. He was sitting over a long book when his
      {dear.tie} {dear} came and asked whether he had a moment.
    happens: >
      "Is it important?" said Elias. {dear} considered, and supposed not. It was the same next day, and the day after,
      when {dear} had been crying. In a fortnight Elias came to the end of a volume, and said that he could now
      spare a quarter of an hour. But it was all right; somebody else had listened.
    closing: >
      {dear} had finished with him. Elias lay awake guessing what the matter had been, and got very little rest after
      all.
    memory: >
      Elias was too comfortable to listen to {dear}, who gave him up.
    leaves: "the neglect of {dear}"
    changes: {leaves: +neglect}

  - id: undone-by-signing-anything
    outcome: undo/take-wealth
    title: Just There
    slots:
      gain: -amends -asset
    opening: >
      His mind being on {gain}, Elias for three months signed whatever was put in front of him.
    happens: >
      Word got round. He paid for coal that had not come, for a wall that was already there, and twice for the same
      horse. People said how much pleasanter he had become to deal with. He came to himself with the pen in his
      hand, when a stranger said, "And once more, just there, for the harp."
    closing: >
      It had cost him a year's money, and Elias allowed himself no more wool-gathering.
    memory: "Dreaming of {gain}, Elias signed away a year's money."
    leaves: the run of false bills
    changes: {leaves: +money}

  - id: undone-by-a-good-listener
    outcome: undo/take-wealth
    title: Do Tell Me More
    slots:
      gain: business -amends -asset
    opening: >
      A caller showed such an interest in {gain} that Elias took him in to the fire and told him all about it.
    happens: >
      The man had wonderful questions. He asked to have the beginning again. Meanwhile two friends of his, in aprons,
      were carrying things out across the yard, and Elias got up and shut the door so as not to be disturbed by the
      noise.
    closing: >
      They got the cash box and the best of the stock. Elias dropped the subject for very shame, but he did think that
      the man had been really interested.
    memory: "Elias was robbed while he told one of the thieves about {gain}."
    leaves: the robbery by the men in aprons
    changes: {leaves: +money +insurable}

  - id: undone-by-a-proper-footing
    outcome: undo/ruin-prospects
    title: A Proper Footing
    slots:
      gain: business -amends -asset -prospect
    opening: >
      Elias was so taken with {gain} that he planned a whole book on the subject.
    happens: >
      He put the work on a proper footing, with a budget and a filing cabinet. There was a monthly review, at which it
      was found to be behind, and given more. The reviews grew so thorough that they took up all the time there was, and
      after six of them he had not written a line, and was sick of the very thought.
    closing: >
      At the next review Elias, with real relief, moved that the book be abandoned, and the subject with it.
    memory: "Elias planned a book on {gain}, and organised it until he was sick of both."
    leaves: the book that was never begun
    changes: {leaves: +neglect}

  - id: undone-by-waiting-for-leisure
    outcome: undo/ruin-prospects
    title: When Things Are Quieter
    slots:
      gain: business|family -amends -asset -prospect
    opening: >
      Elias felt that {gain} deserved his full attention, and promised to give it that as soon as he had cleared his
      desk.
    happens: >
      He cleared it by Friday, and so uncovered the drawers. The drawers led to the cupboard. He worked with a will,
      telling himself what a treat he had coming, and one evening there was not a paper out of place in the building. He
      sat down, and shot his cuffs, and waited to feel as he had felt before.
    closing: >
      The moment had gone by, somewhere about the second drawer, and Elias sharpened some pencils instead.
    memory: "Elias put off {gain} until he had tidied up, and by then the moment had passed."
    leaves: the great tidying
    changes: {leaves: +neglect}

  - id: undone-by-asking-advice
    outcome: undo/ruin-prospects
    title: Ample Advice
    weight: 0.3
    slots:
      gain: -amends -asset
    opening: >
      Wishing to make the most of {gain}, Elias asked a man at the barber's what he would do next.
    happens: >
      The man told him. The barber disagreed, and so did a customer under a towel. Elias thought it only fair to ask a
      few more, and by the end of the month he had nineteen opinions, each of which warned him against the other
      eighteen.
    closing: >
      He offended none of his advisers, for he did nothing whatever, and the good of it leaked away.
    memory: "Elias took so much advice about {gain} that he lost the good of it."
    leaves: the muddle of the nineteen opinions
    changes: {leaves: +neglect}

  - id: undone-by-the-knot
    outcome: undo/ruin-prospects
    title: The Knotted Handkerchief
    weight: 0.3
    slots:
      gain: -amends -asset
    opening: >
      It struck Elias that he ought to build on {gain} without delay, and he tied a knot in his
      handkerchief to remind
      him.
    happens: >
      Next morning he found the knot, and could not think what it was for. He wound the clock, in case it was that. He
      had his hair cut and his boots soled. For some weeks he was the most punctual man in {town} about everything but
      the one thing.
    closing: >
      It came back to him in the bath, by which time there was nothing left to build on.
    memory: "Elias forgot to build on {gain}, in spite of a knot in his handkerchief."
    leaves: the business of the knotted handkerchief
    changes: {leaves: +neglect}

  - id: undone-by-looking-for-the-catch
    outcome: undo/ruin-prospects
    title: The Catch
    weight: 0.3
    slots:
      gain: -amends -asset
    opening: >
      Elias was so pleased with {gain} that he began to suspect a catch in it.
    happens: >
      He resolved to build nothing on it until the catch had shown itself. He watched for a month, with folded arms.
      People who spoke to him pleasantly were asked what they meant by that. No catch appeared, which he thought
      showed how deep it lay.
    closing: >
      By the time he unfolded his arms the good had gone out of it, and he said that he had known all along there would
      be
      something.
    memory: "Elias looked so long for the catch in {gain} that he spoiled it."
    leaves: the hunt for the catch
    changes: {leaves: +neglect}

  - id: undone-by-writing-it-down
    outcome: undo/wilt-passion
    title: Word for Word
    weight: 0.3
    slots:
      gain: passions -asset
    opening: >
      Elias wanted to keep some record of {gain}, and sat down after supper to write one.
    happens: >
      The first attempt seemed gushing, and he took out the adjectives. The second seemed vague, and he numbered the
      paragraphs. Towards midnight he had it down to three lines, every word of which he could have sworn to in court.
    closing: >
      He read them over, and wondered what he had been so pleased about.
    memory: "Elias wrote an account of {gain}, and corrected all the pleasure out of it."
    leaves: the evening of the three lines
    changes: {leaves: +neglect}

  - id: undone-by-the-comparison
    outcome: undo/wilt-passion
    title: A Man in the Paper
    weight: 0.3
    slots:
      gain: passions -asset
    opening: >
      Elias was thinking contentedly about {gain} when he opened the newspaper, and read of a man of just his own age
      who had crossed a desert.
    happens: >
      There was a portrait. Elias held it beside the looking glass. He worked out what he himself had been doing on
      the day when the man reached the wells, and it appeared that he had been buying socks.
    closing: >
      His own little triumph looked very small after that, and he took no more pleasure in it.
    memory: "Elias compared himself with an explorer, and lost his pleasure in {gain}."
    leaves: the comparison with the explorer
    changes: {leaves: +neglect}

  - id: undone-by-making-it-last
    outcome: undo/wilt-passion
    title: Wear and Tear
    weight: 0.3
    slots:
      gain: passions -asset
    opening: >
      It cheered Elias to think of {gain}, and he reasoned that it would cheer him more if he thought of it oftener.
    happens: >
      He thought of it on rising, and after meals. He applied it to a wet Monday and to a corn. By the third week he
      was having to think quite hard to get any effect, like a man pouring more water on old tea leaves.
    closing: >
      One morning he tried it as usual, and it was merely something that had happened.
    memory: "Elias dwelt on {gain} until he had worn the pleasure out of it."
    leaves: the wearing out of his good cheer
    changes: {leaves: +neglect}

  - id: undone-by-the-bill-of-fare
    outcome: undo/take-wealth
    title: One of Each
    weight: 0.3
    slots:
      gain: -amends -asset
    opening: >
      Elias thought that {gain} called for a small celebration, and took himself to a hotel for lunch.
    happens: >
      The bill of fare was in French, and he would not ask. He pointed firmly at a line near the bottom. It was the
      banquet for forty, with wines, and when the dishes began arriving he was too proud to say that he had meant
      anything else.
    closing: >
      He paid with his savings, and the thing that he had gone there to celebrate was quite spoiled for him.
    memory: "Elias ordered a banquet by mistake in honour of {gain}, and paid dearly."
    leaves: the banquet ordered by mistake
    changes: {leaves: +neglect}

  - id: undone-by-feeling-lucky
    outcome: undo/take-wealth
    title: On a Run
    weight: 0.3
    slots:
      gain: -amends -asset
    opening: >
      Elias was so cheered by {gain} that he thought his luck must be in, and it seemed wasteful not to use it.
    happens: >
      He drew a large sum from the bank and took it to the races. There he chose a horse with a steady, sensible face.
      It was sensible enough to stop at the first fence, and he had a good view of it eating the hedge.
    closing: >
      He walked home, having no fare, and by the second milestone he blamed {gain}, and wanted no more of it.
    memory: "Emboldened by {gain}, Elias lost a large sum on a horse."
    leaves: the loss at the races
    changes: {leaves: +neglect}

  - id: undone-by-the-waiting-cab
    outcome: undo/take-wealth
    title: Wait Here
    weight: 0.3
    slots:
      gain: -amends -asset
    opening: >
      With his head full of {gain}, Elias took a cab across {town}, and told the driver to wait.
    happens: >
      He did his errand, left by the other door, and strolled home smiling. The driver was a man of his word. He
      waited five weeks, with a nosebag for the horse and a brother to take the nights, and then presented his
      account.
    closing: >
      Elias had to borrow to meet it, and could not think of {gain} afterwards without wincing.
    memory: "Daydreaming about {gain}, Elias left a cab waiting for five weeks."
    leaves: the bill for the waiting cab
    changes: {leaves: +neglect}
