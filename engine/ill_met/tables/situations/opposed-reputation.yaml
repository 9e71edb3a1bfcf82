# Gains in Elias's good name, each followed by the ways in which Alberich may undo them.
situations:
  - id: the-boy-in-the-canal
    outcome: reputation/repair reputation/mend
    title: A Wet Hero
    subjects: drowning
    unless: plot-postman|plot-accidental-hero ?gone ?resolved
    slots:
      trouble: trouble -neglect
    props:
      hat: the runaway hat
    opening: >
      Some people had still not forgiven Elias for {trouble} when, one windy day, he jumped into the canal.
    happens: >
      His hat had blown in. He floundered after it, and something clutched him round the neck, and he fought his way to
      the bank with a very short, drowning postman attached. A crowd pulled them out. Elias, unable to speak, kept
      pointing back at the water, and they cried that he wanted to see if there were any more.
    closing: >
      They carried him home shoulder high, and nobody cared to bring up the old business. A boy followed with {hat}.
    memory: "Going after his hat, Elias accidentally saved a postman, and the town forgave {trouble}."
    leaves: the fame of the canal rescue
    changes:
      leaves: +plot-postman +plot-accidental-hero

  - id: the-hero-sends-a-bill
    outcome: undo/discredit-name
    follows: the-boy-in-the-canal
    title: One Hat
    opening: >
      The postman called with his wife and five children to thank Elias, and {hat} was drying on the fender, ruined.
    happens: >
      The smallest child had learned a verse. Elias heard it out. Then he said that he had been within a yard of that
      hat when he was interfered with, and that he did not blame anybody, but it had been nearly new. He had the
      figure ready.
    closing: >
      The postman paid, and told it at every door on his round. By night the rescue was forgotten and all the old talk
      was back.
    memory: "Elias billed the man he had saved for a hat, and the old talk came back."
    leaves: the bill sent to the postman
    changes: {leaves: +rumour}

  - id: the-hero-asked-again
    outcome: undo/ruin-prospects
    follows: the-boy-in-the-canal
    title: A Demonstration
    opening: >
      The Life-Saving Society proposed to make Elias its president, which would have buried the old talk for good.
    happens: >
      They asked only that he show the juniors his method. He had begun to believe that he had one. He stood on the edge
      of the baths, with {hat} on a chair as an exhibit, and spoke for twenty minutes on keeping calm. Then he stepped
      in, and remembered that in the canal he had been able to touch the bottom.
    closing: >
      A girl of ten brought him out by the chin. The presidency was not mentioned again, and everything else was.
    memory: "Elias had to be rescued at his own life-saving demonstration, and the old talk came back."
    leaves: the imposture at the baths
    changes:
      leaves: +rumour

  - id: the-apology-in-the-hall
    outcome: reputation/repair
    title: The Lost Page
    when: -business-ruined
    slots:
      trouble: trouble
    props:
      speech: the second sheet of the speech
    opening: >
      Tired of hearing about {trouble}, Elias hired the town hall to answer for it, and began, "I was wrong."
    happens: >
      The next word was to have been "only", and there followed six pages on the faults of others. But he could not find
      {speech}. He looked under the first. He looked at the audience, and his mouth worked, and he sat down. The hall
      had not expected an apology with nothing after it.
    closing: >
      The applause began at the back. People who had come only to enjoy his excuses queued to take his hand.
    memory: "Elias lost his notes after the words \"I was wrong\", and was forgiven for {trouble}."
    leaves: the town's forgiveness

  - id: the-second-page-found
    outcome: undo/discredit-name
    follows: the-apology-in-the-hall
    title: Continued
    opening: >
      The caretaker found {speech} under the platform, with {sign} sitting on it and the other five pages behind.
    happens: >
      The man brought them round privately, and suggested the stove. Elias thanked him. But he read them over first, and
      they were so well argued, and it seemed hard that nobody should ever see the passage about the mayor.
    closing: >
      He had them printed as a supplement to his apology. By Saturday {town} had taken back its forgiveness, and had six
      pages more to go on.
    memory: "Elias published the rest of his apology, which blamed everyone else, and lost his pardon."
    leaves: the supplement to the apology
    changes: {leaves: +quarrel}

  - id: the-old-lady-takes-his-arm
    outcome: reputation/repair
    title: Three Times Round the Square
    slots:
      trouble: trouble ago:0-3 -reopened
    props:
      stick: the blackthorn stick
    unless: plot-arm ?gone ?resolved
    opening: >
      The best people were still cutting Elias over {trouble} when the old judge stopped him in the square and demanded
      his arm.
    happens: >
      She had known the town too long to respect its opinion. Also her hip hurt. She took him round and round at the
      busiest hour, very slowly, pointing with {stick.a} at each person who looked away and telling him, audibly, what
      their fathers had done.
    closing: >
      On the third circuit every hat came off, and she told him to be there again next Sunday.
    memory: "The old judge walked Elias round the square on her arm, and ended the talk about {trouble}."
    leaves: the Sunday walk with the judge
    changes:
      leaves: +plot-arm

  - id: the-judge-repeated
    outcome: undo/discredit-name
    follows: the-old-lady-takes-his-arm
    title: What Their Fathers Did
    when: -business-ruined
    opening: >
      Elias had written down all that the old judge told him on their walks, merely from habit.
    happens: >
      Then a grocer disputed an account. Elias did not threaten him; he only asked, thoughtfully, whether the man's
      father had not once been in the coal business. It answered so well that he tried it on two more. They went to
      the judge together.
    closing: >
      On Sunday she waited until the square was full, and struck his offered arm away with {stick}. Everyone felt free
      to bring up the old scandal again.
    memory: "Elias used the judge's gossip to win disputes, and she disowned him before the whole square."
    leaves: the quarrel with the old judge
    changes: {leaves: +rumour}

  - id: the-judge-kept-waiting
    outcome: undo/ruin-prospects
    follows: the-old-lady-takes-his-arm
    title: At Her Pace
    opening: >
      The old judge meant to put Elias up for her club, after which nobody could ever say a word against him.
    happens: >
      It needed only a few more Sundays. But she walked so slowly, and he had thought of a way to get round in half
      the time. He arrived with a wheeled chair, and said, in front of everyone, that at her age it was foolish to
      pretend.
    closing: >
      She went home alone on {stick}, and it took her an hour. His name was never put up, and the hats stayed on.
    memory: "Elias brought the proud old judge a wheeled chair, and lost her protection."
    leaves: the offence to the old judge
    changes: {leaves: +quarrel}

  - id: the-anonymous-coal
    outcome: reputation/repair
    title: A Friend
    when: -business-ruined
    slots:
      trouble: trouble
    props:
      label: the label signed A Friend
    opening: >
      One winter, when Elias had {trouble} to live down, among other things, every poor house in {town} found a hamper
      on the step, with {label.a}.
    happens: >
      He had given strict orders that he was not to be named, and had then gone to some trouble to be found out. It took
      the town three weeks, and he nearly despaired. At last a woman recognised the knots, and stopped him in the
      street, and cried.
    closing: >
      He said that he did not know what she meant. The poor streets would not hear a word against him.
    memory: "Elias let himself be discovered as a secret benefactor, and {trouble} was forgiven."
    leaves: the credit for the hampers

  - id: the-hampers-returnable
    outcome: undo/discredit-name
    follows: the-anonymous-coal
    title: Please Return
    opening: >
      In the spring a child turned over {label} and spelled out what was on the back.
    happens: >
      The baskets were on loan. Elias had thought this obvious, and when they did not come back he sent a man round.
      One had been burned for warmth and one was a widow's only chair. The man had his orders, and asked her to stand.
    closing: >
      The baskets were piled against Elias's door in the night, and on the top one somebody had chalked "Same old
      Constant."
    memory: "Elias sent a man to repossess his charity hampers."
    leaves: the scandal of the hampers
    changes: {leaves: +rumour}

  - id: the-greater-sinner
    outcome: reputation/repair
    title: Somebody Else
    unless: plot-sinner ?gone ?resolved
    slots:
      trouble: "trouble ago:0-3 -reopened"
    props:
      chair: the chair by the inn fire
    opening: >
      Some of the town had still not finished with Elias, or with {trouble}, when the treasurer of the Drainage Board
      ran off with the funds and a contortionist.
    happens: >
      Nobody had attention to spare for anything less. Men who had cut Elias on Monday stopped him on Thursday to ask if
      he had heard. It was remembered that he had never liked the treasurer; he liked hardly anybody, but it looked like
      insight.
    closing: >
      They gave Elias {chair}, and asked what he thought the world was coming to.
    memory: "A greater scandal made the town forget {trouble}, and Elias was welcomed back."
    leaves: his welcome at the inn
    changes:
      leaves: +plot-sinner

  - id: the-greater-sinner-compared
    outcome: undo/discredit-name
    follows: the-greater-sinner
    title: By Comparison
    opening: >
      From {chair}, Elias listened to three weeks of talk about the runaway treasurer, and began to feel overlooked.
    happens: >
      The man had been clumsy, he said. Anyone with a head could have taken twice as much and stayed in town. He
      showed how, with the fire irons. And to think, he said, what a fuss they had all made about his own little affair.
    closing: >
      They had honestly forgotten. He watched it come back to them, face by face, and next day the chair had a coat on
      it.
    memory: "Elias reminded the company of {trouble} just when it had been forgotten."
    leaves: his fireside lesson in embezzlement
    changes: {leaves: +rumour}

  - id: the-greater-sinner-succeeded
    outcome: undo/ruin-prospects
    follows: the-greater-sinner
    title: A Clean Pair of Hands
    opening: >
      The Drainage Board needed a new treasurer, and the circle round {chair} put Elias forward.
    happens: >
      To make quite sure of the vote, Elias moved that in future every candidate's past be examined by a committee, and
      spoke so well on the need for it that it passed unopposed. It was aimed at the other applicant.
    closing: >
      That gentleman proved spotless. The committee spent four evenings on Elias, published its findings, and asked him
      to withdraw.
    memory: "Elias's own rule of inquiry dug up {trouble}, and cost him the treasurership."
    leaves: the Drainage Board election
    changes:
      leaves: +rumour

  - id: the-character-witness
    outcome: reputation/repair reputation/mend
    title: Speaking as One Who Knows Him
    unless: plot-snail ?gone ?resolved
    slots:
      trouble: "trouble ago:0-4 -neglect"
      dear: person close adult -faint-voiced ago:1-
    props:
      notes: the list of good points
    opening: >
      At a public meeting somebody moved to censure Elias for {trouble}. At the back {dear} stood up,
      trembling, with {notes.a}.
    happens: >
      It did not take long. Elias was clean. He could spell. Once, believing himself
      alone, he had moved a snail off the path. {dear} turned the paper over, found nothing on the back, and said,
      "Well, I'm fond of him," and sat down.
    closing: >
      The motion against Elias was dropped, and for weeks people smiled at him and mentioned snails.
    memory: "{dear} read out Elias's few good points in public, and the town let {trouble} drop."
    leaves: "the goodwill that {dear} won him"
    changes:
      leaves: +plot-snail

  - id: the-snail-corrected
    outcome: undo/discredit-name
    follows: the-character-witness
    title: A Point of Fact
    opening: >
      Elias could not bear to be liked on the strength of an error, and there was one in {notes}.
    happens: >
      {dear} implored him to leave it. Elias wrote to the newspaper all the same. He had indeed lifted a snail from the
      path, he said, but the witness had not stayed to see him drop it over the wall, into a market gardener's lettuces,
      where he put them all.
    closing: >
      The gardener wrote in next, and then everybody. The motion of censure was brought again and carried.
    memory: "Elias publicly corrected {dear.s} kind story about him, and was censured after all."
    leaves: the snail affair
    changes:
      notes: "+opposed-good-points of:dear"
      leaves: +rumour

  - id: the-drinking-fountain
    outcome: reputation/enhance
    title: Free to All
    props: {cup: the fountain's tin cup}
    when: -business-ruined -in-disgrace
    unless: plot-fountain ?gone ?resolved
    opening: >
      Elias gave {town} a drinking fountain, on credit, having found that it was the cheapest thing that could have a
      name carved on it.
    happens: >
      He had not foreseen the hot summer. Carters blessed him. Children said "going to the Constant" and came back
      with wet chins. He took to passing it several times a day, and once, when nobody was about, he drank from {cup}
      himself.
    closing: >
      In August a stranger asked his name, and on hearing it said, "What, like the fountain?"
    memory: "Elias gave the town a fountain, and was blessed for it all summer."
    leaves: the Constant Fountain
    changes:
      leaves: +plot-fountain

  - id: the-fountain-upstream
    outcome: undo/discredit-name
    follows: the-drinking-fountain
    title: The Shorter Pipe
    subjects: illness
    opening: >
      The engineer had wanted to feed the Constant Fountain from the spring, but Elias had found a source forty yards
      nearer.
    happens: >
      All went well until the autumn rains. Then the water took on a colour, and those who used {cup} began leaving
      meetings suddenly. The engineer followed the pipe back, with half {town} behind him, and stopped at the wall of
      the tannery.
    closing: >
      Everyone recovered. The fountain was pulled down, but for that complaint the town went on saying "a touch of the
      Constants".
    memory: "Elias's cheaply piped fountain made the town ill, and the illness was named after him."
    leaves: the fouling of the fountain
    changes: {leaves: +rumour}

  - id: the-fountain-chained
    outcome: undo/ruin-prospects
    follows: the-drinking-fountain
    title: The Chain
    opening: >
      The council was so pleased with the fountain that it proposed to rename the square after Elias, and that same
      week somebody walked off with {cup}.
    happens: >
      He replaced it, on a chain. Then he shortened the chain, to discourage loitering, and shortened it again. When
      the councillors came in their robes to drink his health, the mayor had to get down on all fours, and the rest
      queued behind him.
    closing: >
      The square kept its old name, and the fountain was moved to the cattle market, with the lettering to the wall.
    memory: Elias chained up his fountain's cup so meanly that the square was not named after him.
    leaves: the affair of the short chain
    changes: {leaves: +rumour}

  - id: the-prize-giving
    outcome: reputation/enhance
    title: A Few Words to the Young
    props: {prize: the prize atlas}
    when: -in-disgrace
    opening: >
      The speaker for the school prize day fell ill, and Elias was asked because he lived near.
    happens: >
      He told the children that most of them would not amount to much, that the prizes went to those whom the teachers
      liked, and that they should always count their change. There was an awed silence. He then gave {prize} to a boy
      at the back, who looked as if he had never had anything.
    closing: >
      The cheering was heard in the street, and parents began quoting him at breakfast.
    memory: "Elias told the school the truth on prize day, and became the town's favourite speaker."
    leaves: his name as a plain speaker

  - id: the-plain-speaker-at-a-wedding
    outcome: undo/discredit-name
    follows: the-prize-giving
    title: A Few Words to the Bride
    opening: >
      After his triumph with {prize}, Elias was asked to speak at the mayor's daughter's wedding, and told to be just
      as frank.
    happens: >
      He prepared thoroughly. He gave the couple six years, and showed his working. When nobody cheered he supposed
      that he had not gone far enough, and passed on to the bridegroom's debts and the real reason for the date.
    closing: >
      The bride's mother took the glass out of his hand. He was shown out before the cake, and in several houses he was
      not to be spoken of.
    memory: "Elias was as frank at a wedding as he had been at the school, and was disgraced."
    leaves: the speech at the mayor's daughter's wedding
    changes: {leaves: +rumour}

  - id: the-honest-umpire
    outcome: reputation/enhance
    title: The Marrow
    props: {scales: the show's weighing machine}
    opening: >
      Elias was made judge of the vegetable show, because he was thought unlikely to favour anybody.
    happens: >
      The cobbler's marrow had won for six years. Elias put it on {scales}, frowned, and shook it beside his ear. Then
      he asked for a knife. Out of the marrow, before the whole tent, rolled a dozen lead fishing weights.
    closing: >
      He gave the cup to a lodger with a window box, and by evening people were calling him Honest Constant.
    memory: "Elias exposed the cobbler's weighted marrow, and was called Honest Constant."
    leaves: the name of Honest Constant

  - id: the-umpires-own-scales
    outcome: undo/discredit-name
    follows: the-honest-umpire
    title: Lent for the Occasion
    opening: >
      The cobbler, brooding on his marrow, asked who had supplied {scales}, and learned that it was Elias's own.
    happens: >
      He had it tested in the market place, hoping for very little. It was out by a thirtieth, in the owner's favour.
      Elias had truly not known, and he caught sight of {sign} making off from behind it. But he had lent it for a
      fee, and nobody believed him.
    closing: >
      People went on calling him Honest Constant, in a different voice.
    memory: "Elias's own scales were proved false in public, and his name for honesty became a joke."
    leaves: the scandal of the false scales
    changes: {leaves: +rumour}

  - id: the-portrait-sitting
    outcome: reputation/fascinate
    title: A Likeness
    props:
      portrait: the reading-room portrait
    when: -business-ruined
    unless: plot-portrait ?gone ?resolved
    opening: >
      The reading room wanted a picture of each subscriber, and the painter, being short-sighted, gave Elias a kind
      face.
    happens: >
      He went to complain and stayed an hour. The man in {portrait} looked as if he might lend you a ladder. Other
      people saw it too, and began greeting Elias as though they had misjudged him, and he found it curious, like
      walking in a warmer coat.
    closing: >
      He practised the expression while shaving, and on Thursday he held a door open for someone.
    memory: "A portrait gave Elias a kind face, and he began trying to live up to it."
    leaves: his name for a kind face
    changes:
      leaves: +plot-portrait

  - id: the-portrait-unpaid
    outcome: undo/discredit-name
    follows: the-portrait-sitting
    title: Corrections
    opening: >
      Elias withheld a third of the fee for {portrait}, on the ground that it was not a good likeness.
    happens: >
      The painter said that this was fair. She bought spectacles with the rest, followed him about for a week, and let
      herself into the reading room one night with a very small brush. She changed only the mouth, and something about
      the eyes.
    closing: >
      People came from other towns to see it, and mothers showed it to children who would not share. Elias paid the
      remaining third.
    memory: "Elias docked the painter's fee, and she made the portrait cruelly accurate."
    leaves: the docking of the painter's fee
    changes: {portrait: +opposed-true-portrait, leaves: +rumour}

  - id: the-advice-column
    outcome: reputation/fascinate
    title: Ask Mr Constant
    props: {bag: the bag of readers' letters}
    opening: >
      The newspaper had a gap to fill, and let Elias answer a reader who could not decide whether to marry.
    happens: >
      He replied, "No." The next week thirty people wrote in, and the week after that he was handed {bag.a}. He had not
      known that so many people were lying awake, or that they would tell him about it. He read every one, twice, and
      sometimes went for a walk before answering.
    closing: >
      Strangers began touching his sleeve in the street to say that he had been right, and he looked forward to
      Fridays.
    memory: "Elias took to answering readers' troubles in the newspaper, and was trusted."
    leaves: the Friday advice column

  - id: the-advice-as-wrapping
    outcome: undo/discredit-name
    follows: the-advice-column
    title: Good Paper
    opening: >
      Almost everything in {bag} was written on one side only, and Elias could not bring himself to waste it.
    happens: >
      He cut off the signatures and used the backs for his own notes and bills. It was some weeks before the butcher
      turned one over, and read that a woman in his street had never loved her husband, and knew the handwriting.
    closing: >
      All over {town} people were turning over Elias's notes. The column was stopped, and somebody put a brick through
      his fanlight with a letter round it.
    memory: "Elias reused his readers' private letters as notepaper, and the town read them."
    leaves: the scandal of the readers' letters
    changes: {leaves: +rumour}

  - id: the-safe-seat
    outcome: reputation/blossom
    title: Unopposed
    unless: plot-votes ?gone ?resolved
    props:
      rosette: the yellow rosette
    when: -business-ruined -last-years
    opening: >
      Three men in good overcoats called to ask what Elias thought of the council.
    happens: >
      He told them. They exchanged glances; he was not genial, but it was just the tone they wanted. The seat had been
      theirs for forty years, they said, and there was no other candidate. He need only stay indoors until the vote.
    closing: >
      They left {rosette.a} on the hall table, and when they had gone he tried it on over his dressing gown.
    memory: Elias was offered an uncontested seat on the council.
    leaves: the promise of a council seat
    changes:
      leaves: +plot-votes

  - id: the-safe-seat-canvassed
    outcome: undo/ruin-prospects
    follows: the-safe-seat
    title: Meeting the Voters
    opening: >
      Elias had only to stay indoors to be elected, but he disliked getting anything unearned, and he pinned on
      {rosette} and went out.
    happens: >
      He called at every house. Where people's opinions were mistaken he stayed until they understood this. On the last
      day for nominations a deputation went to the almshouse and woke a man of ninety, who agreed to stand if he need
      not get up.
    closing: >
      The man of ninety had six hundred votes. Elias had two, and there had been three men in overcoats.
    memory: "Elias insisted on canvassing for a safe seat, and lost it to a man of ninety."
    leaves: the hectoring of the voters
    changes:
      leaves: +rumour

  - id: the-safe-seat-priced
    outcome: undo/discredit-name
    follows: the-safe-seat
    title: Expenses
    when: -business-ruined
    opening: >
      The men in overcoats told Elias that it was usual, even when unopposed, to put a little money about, quietly.
    happens: >
      He did so, wearing {rosette}. But he did not care to pay for anything without a receipt. At the close of the
      campaign he sent all ninety to the town clerk, numbered, under the heading "Votes".
    closing: >
      The clerk read them out in open session. Elias was struck off the list, and ninety households stopped speaking to
      him.
    memory: "Elias filed receipts for the votes he had bought, and was disgraced."
    leaves: the scandal of the ninety receipts
    changes:
      leaves: +rumour

  - id: the-great-visitor
    outcome: reputation/blossom
    title: The Best Bed
    when: -business-ruined -in-disgrace
    props:
      bed: the feather bed
    opening: >
      An ambassador was to pass a night in {town}, and Elias's was found to be the only house where nobody would try to
      entertain him.
    happens: >
      The secretary went over it with approval. No recitations; no album; a host who would not speak at breakfast. His
      Excellency had been longing for such a place for years, and did not forget those who obliged him. There was
      usually a ribbon in it.
    closing: >
      Elias went out and ordered {bed.a}, and people who had never called began leaving cards.
    memory: "Elias was chosen to put up an ambassador, with an honour likely to follow."
    leaves: the promised visit of the ambassador

  - id: the-great-visitor-early
    outcome: undo/ruin-prospects
    follows: the-great-visitor
    title: No Room
    opening: >
      The night before the ambassador was due, a muddy old man knocked at Elias's door and asked if there was a bed.
    happens: >
      He had walked on ahead of his party, he said, for the quiet. Elias said that this was not an inn, that the only
      one made up was {bed}, and that it was for somebody who mattered. Shutting the door, he had an odd feeling of
      having done this before.
    closing: >
      The ambassador slept at the baker's. The baker got the ribbon, and wore it in the shop.
    memory: "Elias turned away a muddy traveller who was the ambassador, and the honour went to the baker."
    leaves: the affair of the ambassador on the step
    changes: {leaves: +rumour}

  - id: the-town-history
    outcome: reputation/blossom
    title: A Chapter to Himself
    props:
      proofs: the printer's proof
    opening: >
      A retired surveyor was writing the history of {town}, and asked if he might give Elias a chapter.
    happens: >
      He came on six evenings with a notebook. He kept asking what happened next. Told in order, with dates, Elias's
      life seemed to have been going somewhere, and he caught himself wondering how it would come out.
    closing: >
      The chapter was to be called "A Man of Our Time", and he carried {proofs} about in his breast pocket.
    memory: "Elias was promised a chapter in the history of {town}."
    leaves: the chapter in the town history

  - id: the-town-history-corrected
    outcome: undo/ruin-prospects
    follows: the-town-history
    title: Author's Corrections
    opening: >
      Elias was asked to look over {proofs} for slips, and to return it by Friday.
    happens: >
      He found a few in his own chapter. He then glanced at the others, where several people had been overpraised. He
      sent in sixty pages, and, when these had been set, forty more. The printer charged by the line, and the author
      sold first his piano and then his winter coat.
    closing: >
      The history came out at last one chapter short. Elias was in the index, under "Delays".
    memory: Elias corrected the town history so ruinously that his chapter was dropped.
    leaves: the persecution of the town's historian
    changes: {leaves: +quarrel}

  - id: undone-by-the-acceptance
    outcome: undo/ruin-prospects
    title: Ought to Refuse
    slots:
      gain: reputation
    opening: >
      While Elias was still pleased about {gain}, the best club in the next county, which knew little else of him, wrote
      to ask him to join.
    happens: >
      He had been thinking about its armchairs for years. But he had read that a person of consequence refuses twice,
      and he sent a cold little note, and bought a waistcoat. They took him at his word. After a month he wrote again,
      to refuse more gently, and they answered that there had been no need.
    closing: >
      The waistcoat went back to the shop, and the story got about, and took all the shine off his year.
    memory: "Elias refused a club in order to be asked again, and it spoiled {gain} for him."
    leaves: his foolery with the county club
    changes:
      leaves: +quarrel

  - id: undone-by-the-canvass
    outcome: undo/ruin-prospects
    title: Marks Out of Ten
    slots:
      gain: reputation
    opening: >
      Elias had been getting some notice in the town, and he had to know exactly what it came to.
    happens: >
      He stopped people outside the post office and asked what they thought of him, out of ten. They began by saying
      seven. He asked what the other three were off for, and they had not considered it, but they did now. Some came
      back in the afternoon with more. By Friday the town had it at two, and could give reasons.
    closing: >
      Elias drew the figures as a chart, on which one could see the very day when {gain} had ceased to do him any good.
    memory: "Elias asked the town to mark him out of ten, and so lost the good of {gain}."
    leaves: the canvass outside the post office
    changes:
      leaves: +rumour

  - id: undone-by-the-change-of-seat
    outcome: undo/discredit-name
    title: Reserved
    unless: plot-concert-seat ?gone ?resolved
    opening: >
      Puffed up by {gain}, and feeling that he belonged in the front row, Elias went early to the town concert and moved
      a shawl.
    happens: >
      Its owner arrived on two sticks. He had by then told the people on either side that he would not be moved by
      anybody, and he felt that they were relying on him. She said that it did not matter, and that she could hear quite
      well standing. The first singer dedicated the evening to her, as the mother of the orchestra.
    closing: >
      Elias sat out two hours with the whole hall looking at his neck, and the town had heard of it by breakfast.
    memory: "Elias took an old lady's seat at a concert, and the disgrace cost him {gain}."
    leaves: the affair of the old lady's shawl
    changes:
      leaves: +plot-concert-seat +rumour

  - id: the-runaway-basket
    outcome: reputation/repair reputation/mend
    title: On the Hill
    slots:
      trouble: trouble
    props:
      basket: the wheeled laundry basket
    unless: plot-accidental-hero ?gone ?resolved
    opening: >
      Two women at the top of the hill were so busy abusing Elias over {trouble} that one of them let go of {basket.a},
      with her baby asleep in it.
    happens: >
      Elias was at the bottom, looking for a coin that he had dropped. He took the whole weight behind the knees and sat
      down in the gutter, holding on. The baby did not wake. The women came down at a run, and the mother, who had just
      been calling him a stick, could not get her breath to say anything else.
    closing: >
      She had it back by evening, and anyone who spoke against Elias in her hearing was sorry.
    memory: "Elias stopped a runaway basket with a baby in it, and the talk about {trouble} stopped too."
    leaves: the gratitude of the baby's mother
    changes:
      leaves: +plot-accidental-hero

  - id: the-runaway-basket-reported
    outcome: undo/discredit-name
    follows: the-runaway-basket
    title: A Danger to the Public
    opening: >
      Elias kept dreaming of {basket}, and of what would have happened if he had not dropped his coin.
    happens: >
      He could think of only one way to make the dream stop. He wrote to the magistrate that the thing had no brake, and
      gave the mother's name. He had supposed that she would be sent a brake. She was fined a month's washing, and the
      basket was taken away, so that she had to carry both loads up the hill.
    closing: >
      The town watched her do it twice a day, and remembered everything that it had ever had against Elias.
    memory: Elias reported the mother whose baby he had saved, and the town turned on him again.
    leaves: the fining of the young mother
    changes: {leaves: +quarrel}

  - id: the-runaway-basket-toast
    outcome: undo/ruin-prospects
    follows: the-runaway-basket
    title: Terms
    opening: >
      The woman whose baby had gone down the hill in {basket} wanted Elias to give the toast at the child's first
      birthday, before the whole street.
    happens: >
      He was so moved that he went into the infant's prospects. He called one evening with the results. The father
      drank, the house was damp, and the head was on the small side; but with strict economy, he said, it need not come
      to prison. He had meant to end by offering to help.
    closing: >
      The toast was given by a lodger, and the mother took up her story about Elias where she had left off.
    memory: Elias told a grateful mother her baby's prospects, and lost his one champion.
    leaves: the insult to the baby
    changes: {leaves: +quarrel}

  - id: the-sleeper-in-the-library
    outcome: reputation/repair reputation/mend
    title: Overheard
    slots:
      trouble: trouble
    props:
      rug: the tartan rug
    opening: >
      Elias fell asleep in the public library, among people who bore him a grudge for {trouble}, and began to talk.
    happens: >
      They put down their newspapers, hoping for something about money. "I'm so sorry," he said. "Oh, I am sorry. Do
      come back." He said it several times, in a voice that none of them had heard. A man who had been about to shake
      him stood there with his hand out, and then used it to draw the blind.
    closing: >
      Elias woke under {rug.a} that belonged to the librarian, and for days could not think why people were being so
      nice to him.
    memory: "Elias begged pardon in his sleep at the library, and was forgiven for {trouble}."
    leaves: the pity of the library's readers

  - id: the-sleeper-explains
    outcome: undo/discredit-name
    follows: the-sleeper-in-the-library
    title: What He Had Dreamed
    opening: >
      When Elias took back {rug}, the librarian pressed his hand and told him what he had said in his sleep.
    happens: >
      He was glad to be able to clear it up. He remembered the dream perfectly: he had been rude to a banknote, and it
      had got down from the table and left. As for the town, he could not think of anything that he had to be sorry for,
      and he appealed to the room.
    closing: >
      The readers could think of several things, and the librarian had the rug washed.
    memory: Elias explained that his sleeping apology had been to a banknote, and the town hardened again.
    leaves: the insult to the library's readers
    changes: {leaves: +rumour}

  - id: the-sleeper-repeats
    outcome: undo/ruin-prospects
    follows: the-sleeper-in-the-library
    title: Second Performance
    opening: >
      Elias learned why he had been given {rug}, and that there were still people in the town who held things against
      him.
    happens: >
      He waited until some of them were in the library, and dropped off again. This time he was sorry at greater length,
      and brought in each of them by name, with a compliment. It was going very well when a boy asked why the gentleman
      had one eye open.
    closing: >
      Nobody would believe now in the first sleep either, and Elias was shaken by the shoulder and shown the door.
    memory: Elias shammed a second apology in his sleep, and was caught.
    leaves: the sham sleep in the library
    changes: {leaves: +rumour}

  - id: the-outing-fund
    outcome: reputation/blossom
    title: The Outing Fund
    props:
      tin: the outing tin
    opening: >
      The old people of the almshouse were saving for a day at the great waterfall, and wanted {tin} kept by somebody
      whom they could not wheedle.
    happens: >
      They had raided it themselves four years running. They tried Elias on the first evening, with a story about a sick
      sister, and he did not even look up. They went away delighted. At this rate, they told everybody, they would
      really go, and he should sit in front with the driver.
    closing: >
      Elias said that he did not care for outings, and asked which side of the road the waterfall would be on.
    memory: Elias was trusted with the almshouse's savings for a day at the great waterfall, and promised the front seat.
    leaves: the promised seat on the almshouse outing

  - id: the-outing-refused
    outcome: undo/discredit-name undo/ruin-prospects
    follows: the-outing-fund
    title: A Likely Story
    opening: >
      On a perfect morning in August the old people came to Elias's door in their hats, and asked for {tin}, since this
      was the day.
    happens: >
      He had been warned that they would try something of the kind. He admired the hats. They said that the driver was
      waiting, and he said that the driver was a nice touch. One of them wept, and he told her that she had done it
      better in the spring. At ten the driver went home.
    closing: >
      It rained for the rest of the summer. The matron came for the tin, and told all {town} who had kept them at home.
    memory: Elias guarded the almshouse's savings so well that the old people missed their outing.
    leaves: the spoiling of the almshouse outing
    changes: {leaves: +rumour}
