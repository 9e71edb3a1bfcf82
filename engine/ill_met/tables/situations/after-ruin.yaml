# Blows that fall on what is left after a ruin.
situations:
  - id: the-death-in-the-wrapping
    outcome: ruined/do-harm
    title: Old News
    subjects: death
    slots:
      who: "adult -bore-child"
    unless: plot-late-news ?dead ?estranged
    opening: >
      Elias was unwrapping a piece of fish when he saw {who.s} name on the newspaper, upside down, with a black line
      round it.
    happens: >
      It was five weeks old. He smoothed it on the table, moving {sign} aside. Peacefully, it said, after a short
      illness, surrounded by; and there the fishmonger had torn it. He put on his hat and went back and asked to go
      through the rest of the pile, and stood turning over wet sheets until the shop shut.
    closing: >
      The other half of {who.s} death notice was not among them. He dried the scrap on the fender and kept it, though it
      smelt.
    memory: >
      Elias learned of {who.s} death from the paper round a piece of fish.
    changes:
      who: +dead -home +plot-late-news

  - id: the-list-at-the-ward-door
    outcome: ruined/do-harm
    title: Relation to Patient
    subjects: illness
    slots:
      who: "-baby -hurt -disowned -little"
    opening: >
      Hearing that {who} was dangerously ill, Elias went to the hospital, where a porter asked his name and looked down
      a list.
    happens: >
      He was on it. His heart turned over; he had not hoped for so much. The porter explained that it was not that kind
      of list. It had only the one name, and the patient had asked for it specially, when hardly able to speak.
    closing: >
      {who} lived, with one lung. Elias learned as much from the porter, whom he went on visiting every day for seven
      weeks.
    memory: >
      {who} nearly died, and left orders that Elias was not to be let in.
    notes:
      who: has only one good lung
    changes:
      who: +infirm

  - id: the-crossing-of-the-street
    outcome: ruined/do-harm
    title: The Other Side
    subjects: injury
    slots:
      who: adult -hurt -infirm -disowned
    opening: >
      Elias saw {who} coming along the pavement, and before he could think he had called out.
    happens: >
      He had nothing ready. It was just the name. {who} looked up, saw who it was, and stepped straight off the kerb to
      avoid him, without a glance at what was coming. Elias got there first of anyone and knelt in the road. A policeman
      asked whether he knew the injured party.
    closing: >
      "No, he doesn't," said {who}. It was four ribs and a fractured skull, and Elias's flowers were sent on to another
      ward.
    memory: >
      {who} stepped into the road to avoid Elias, and was run over.
    notes:
      who: has a scar under the hair from being run over
    changes:
      who: +infirm

  - id: the-money-refused
    outcome: ruined/do-harm
    title: From a Well-Wisher
    subjects: illness poverty
    slots:
      who: adult -hurt -disowned -old
    opening: >
      {who} had come down in the world and was wintering in a damp room with no fire, and Elias sent money, anonymously,
      from a well-wisher.
    happens: >
      Elias disguised his writing and posted it in another town. But he could not stop himself from working out what was
      needed, and it came to an odd amount, with the coal allowed for at the summer price. Only one man alive would have
      sent such a sum. It was back in two days.
    closing: >
      By March {who} was in the infirmary with both lungs inflamed. A round figure would have been accepted, and Elias
      knew it.
    memory: >
      {who} recognised Elias's anonymous gift and returned it, and nearly died of a cold winter.
    notes:
      who: has had a weak chest since a winter without a fire
    changes:
      who: +infirm

  - id: the-funeral-by-the-wall
    outcome: ruined/do-harm
    title: A Stranger at the Back
    subjects: death
    slots:
      who: "adult ago:4- -infirm -bore-child -neighbour"
    unless: plot-not-told ?dead ?estranged
    opening: >
      Nobody told Elias that {who} had died, but he saw the procession from his window, and followed it at the distance
      of a bill collector.
    happens: >
      He stood at the back. A man he had never seen got up and spoke of {who.s} last years: the dancing, the terrible
      jokes, the singing on the stairs. There had been some unhappiness earlier on, the man
      believed, but it was never spoken of. Elias thought at first that he had come to the wrong funeral.
    closing: >
      At the gate a woman asked whether he had known {who} well. "No," said Elias.
    memory: >
      At {who.s} funeral Elias heard how happy {who.they} had been without him.
    changes:
      who: +dead -home +plot-not-told

  - id: the-mind-gone-kind
    outcome: ruined/do-harm
    title: Such a Nice Man
    subjects: illness madness
    slots:
      who: adult old -hurt ago:3-
    opening: >
      {who} stopped Elias in the park with a smile of pure welcome, and for a moment he thought that he had been
      forgiven.
    happens: >
      Then he saw the slippers, and the address pinned to the coat. They sat on a bench and watched {sign}. {who} found
      him very easy to talk to, and confided that there had been somebody once who was dreadfully unkind, though the
      name had gone. "You'd never be like that," said {who}, patting him.
    closing: >
      A nurse came running, and said that {who} would not get better, and that Elias was on no account to come again.
      {who} waved until the corner.
    memory: >
      {who} lost {who.their} memory, and was kind to Elias, not knowing him.
    changes:
      who: +disowned +infirm
    notes:
      who: "has lost {who.their} memory, and does not know Elias"

  - id: the-handbell-by-post
    outcome: ruined/do-harm
    title: No Message
    subjects: death illness
    slots:
      who: adult -disowned
      bell: "blows-bell of:who"
    opening: >
      A parcel came for Elias with {bell} in it, the one that he had once told {who} to ring if anything was wanted.
    happens: >
      There was no letter. He thought it a reproach, and a cheap one, and spent five days composing a reply. On the
      sixth he picked the thing up to put it away, and it sounded, in the empty hall, and he understood what it was to
      send somebody a bell.
    closing: >
      Elias ran the whole way. They told him that {who} had lasted until Thursday, and had kept asking whether anyone
      had come.
    memory: >
      The dying {who} sent Elias the handbell to call him, and he understood too late.
    changes:
      who: +dead -home
      bell: "-blows-bell of:elias"

  - id: the-keepsake-on-the-stall
    outcome: ruined/do-harm
    title: House Clearance
    subjects: death
    slots:
      who: "adult -bore-child"
      keepsake: "keepsake of:who met"
    unless: plot-not-told ?dead ?estranged
    opening: >
      Stepping round {sign} in the market, Elias saw {keepsake} on a stall, between a colander and some boots.
    happens: >
      He told the stallholder that it was stolen, since {who} would never part with it while there was breath in
      {who.their} body. The stallholder said that was about the size of it; he had cleared the room on Monday. The man
      named a price. Elias, from sheer habit, with the street going round him, offered half, and turned away as one
      does.
    closing: >
      When he turned back a woman had bought {keepsake} and gone. It was all the notice that he was given of {who.s}
      death.
    memory: >
      Elias learned that {who} was dead by seeing {keepsake} on a stall, and haggled and lost it.
    changes:
      who: +dead -home +plot-not-told
      keepsake: +gone

  - id: the-unopened-bundle
    outcome: ruined/break-bonds
    title: Return of Correspondence
    slots:
      who: adult ago:2-
    opening: >
      Though they no longer spoke, Elias took to writing to {who} every Sunday, and took comfort from the fact that the
      letters did not come back.
    happens: >
      He grew franker as he went on. By the twentieth he was saying things that he would not have believed he had in
      him, and he felt that they were slowly coming to understand each other. Then a box arrived. {who} had been moving
      house, and had found them all behind the boiler, where the landlady put circulars.
    closing: >
      Not one had been opened. The covering note said that {who} would not be giving him the new address.
    memory: >
      {who} sent back all Elias's letters unread, and moved without leaving an address.

  - id: the-lawyer-s-distance
    outcome: ruined/break-bonds
    title: Two Hundred Yards
    slots:
      who: adult -stiff-handed -neighbour
    opening: >
      A lawyer wrote that {who} wished Elias to stop walking past the house.
    happens: >
      Elias replied that it was a public street and on his way. Asked on his way to what, he could not say. An agreement
      was drawn up, and he fought it line by line for months, quite happily, because {who} had to initial every change
      and Elias could see the initials.
    closing: >
      In the end there was nothing left to dispute, and he signed away all right to see or write to {who}. He asked if
      he might keep the drafts.
    memory: >
      Elias signed an agreement never to approach {who} again.

  - id: the-story-of-his-death
    outcome: ruined/break-bonds
    title: The Anniversary
    slots:
      who: adult ago:5-
    opening: >
      A woman on a bench, a stranger to {town}, told Elias that she had met {who} on a journey. The poor soul had lost
      somebody called Elias, and had been very brave about the funeral.
    happens: >
      He asked what the man had died of. She understood that it was the heart. He had been a lovely man, by all
      accounts, and {who} had talked of him for forty miles, and kept the anniversary. Elias went round at once with the
      good news, and {who} opened the door as far as the chain.
    closing: >
      "I'm fond of him now," said {who}. "Please don't spoil it." Elias raised his hat, and stayed dead.
    memory: >
      {who} had told a stranger that Elias was dead, and asked him to remain so.

  - id: the-forgiveness
    outcome: ruined/break-bonds
    title: No Hard Feelings
    slots:
      who: "adult ago:6- -kin -spouse"
    opening: >
      Elias liked to think that {who} was still angry with him, and had come to lean on it. Then one day {who.again}
      crossed the street and shook his hand.
    happens: >
      It had all been a long time ago, and nobody's fault; {who.they} had moved across town, and had woken one morning
      and it had simply gone, like a cold. Elias reminded {who.them} of some of the worst things that he, Elias, had
      done. "Did you really?" said {who}, glancing at a shop window. Elias mentioned one that had never been found out.
    closing: >
      "Well, take care of yourself, Ellis," said {who}, and had forgotten him by the corner.
    memory: >
      {who} stopped even minding about Elias, and got his name wrong.

  - id: the-cut-picture
    outcome: ruined/break-bonds
    title: His Share
    slots:
      who: "kin|friend -staff -baby -child -stiff-handed"
    opening: >
      An envelope came addressed in {who.s} writing, and Elias carried it about all day so as to have it still to open.
    happens: >
      Elias laid a cloth for the occasion, and put {sign} out of the room. Inside were a dozen little scraps of card. He
      turned them over, and they were all himself: on a beach, at a table, squinting in a garden. They had been cut out
      of larger pictures, very carefully, so as not to damage the other people.
    closing: >
      On one of his shoulders were the tips of four fingers, which {who} had not been able to save. There was no note.
    memory: >
      {who} cut Elias out of every picture and posted him the pieces.

  - id: the-name-changed
    outcome: ruined/break-bonds
    title: Formerly Known As
    slots:
      who: kin adult
    opening: >
      Among the legal notices, which he read for company, Elias found that {who} had taken a new surname and renounced
      all connection with him.
    happens: >
      It was nobody's name in particular. It seemed to have been got off a tin. Elias could have understood its being
      for money, and wrote to ask if it was; and since the notice had a mistake in it that made it void, he felt bound
      to point that out as well.
    closing: >
      It appeared again the next week, corrected. Elias cut it out to keep, since it was in a way an answer from {who}.
    memory: >
      {who} publicly renounced Elias, and he corrected the notice.

  - id: the-doorpost-collected
    outcome: ruined/break-bonds
    title: A Length of Timber
    slots:
      who: adult -stiff-handed
      post: "blows-doorpost of:who"
    opening: >
      {who} came back to the house just once, with a saw, for {post} where Elias used to measure {who.them} as a child.
    happens: >
      Elias thought it a hopeful sign, and held the door steady. He pointed out the morning after the measles, and the
      mark that said "Elias, kneeling". {who} worked without speaking, got the whole length out, and then turned it over
      and measured off a few inches with a thumb.
    closing: >
      {who} sawed off the piece with Elias's name on it, left that on the mat, and took the rest away for ever.
    memory: >
      {who} took away the pencilled doorpost, all but the piece with Elias's name.
    changes:
      post: "-blows-doorpost +gone"

  - id: the-last-instalment
    outcome: ruined/break-bonds
    title: Nothing Further to Pay
    slots:
      who: adult
      account: "blows-account of:who ago:3-"
    opening: >
      Every month {who} sent a payment against {account} of {who.their} upbringing, and every month Elias had at least
      the envelope.
    happens: >
      Elias had been dreading the end for years. He had tried discovering errors in {who.s} favour, but that only
      brought it nearer, and he could not bring himself to invent one the other way. The last came in a wet week, with a
      stamped envelope for the receipt. He held it back for as long as he decently could.
    closing: >
      He wrote "Received in full" and posted it. On the first of the next month he was at the door as usual, and {who}
      owed him nothing.
    memory: >
      {who} paid off the last of {who.their} upbringing, and the envelopes stopped.
    changes:
      account: "-blows-account"

  - id: the-pawn-ticket
    outcome: ruined/take-wealth
    title: The Pawn Ticket
    subjects: poverty
    slots:
      thing: "treasure -large"
    opening: >
      Being short one week, Elias pawned {thing}, strictly until Friday.
    happens: >
      He had the money in time. But the pawnbroker turned out to have once swept his yard,
      and said, "That's all right, sir, you just take it, I wouldn't dream." Elias said that he would pay the interest
      like anybody else. The man said he could not accept it. Neither would give way, and the shop closed.
    closing: >
      Elias did not go back to be pitied. Before long he saw {thing} in the window, and a week later he saw the gap.
    memory: >
      Elias lost {thing} sooner than accept it back from a pawnbroker as a kindness.

  - id: the-bailiff-s-oversight
    outcome: ruined/take-wealth
    title: You Have Missed One
    subjects: poverty
    slots:
      thing: treasure
    opening: >
      The men who came about one of Elias's old debts were decent sorts, and one of them left {thing} off the list and
      winked.
    happens: >
      They made up the sum out of odds and ends. The head bailiff brought him the paper to sign, where it said that this
      was a full and true account of his goods. Elias read it through twice. Whatever he had come to, he had not come to
      signing a wrong total; and {sign} was sitting on the windowsill, looking at him.
    closing: >
      "There is one more item," he said. They took {thing}, and the man who had winked would not look at him.
    memory: >
      The bailiffs tried to leave Elias {thing}, and he corrected their list.

  - id: the-dinner-he-stood
    outcome: ruined/take-wealth
    title: On Me
    subjects: poverty
    slots:
      thing: treasure
    when: -reputation-ruined
    opening: >
      Three men who had known Elias in business met him in the street and asked him to dine, and he saw them agree by a
      glance that he would not be paying.
    happens: >
      Elias ate nothing but the cheapest dish, and it choked him. When the bill came he heard a voice say, "No, no, this
      is mine," and it was his own. They protested. He became quite sharp. Afterwards he had a word with the proprietor
      in the passage, about what he had at home.
    closing: >
      The restaurant sent for {thing} in the morning. The three men told everyone that Constant must have plenty put by,
      and needed no help.
    memory: >
      Ruined, Elias insisted on paying for a dinner, and it cost him {thing}.

  - id: the-sure-thing
    outcome: ruined/take-wealth
    title: The Way Back
    subjects: poverty
    slots:
      thing: treasure
    when: -reputation-ruined
    opening: >
      A young man with a cold came to ask the ruined Elias for advice on a scheme, and called him the best head for
      business that {town} had ever seen.
    happens: >
      It was like being handed back his own hat. The scheme was a fraud, as he saw in a minute; he showed the young man
      the three places where it gave itself away, and how to mend them. They had a wonderful week. By the end it was so
      sound that Elias sold {thing} and begged to be let in.
    closing: >
      The young man left by night with the price of {thing}. Elias heard that he did very well with the scheme
      elsewhere.
    memory: >
      Elias improved a swindler's scheme, then sold {thing} to invest in it.

  - id: the-bluff-at-the-door
    outcome: ruined/take-wealth
    title: Name Your Price
    slots:
      thing: treasure
    opening: >
      A dealer called to ask whether Elias would part with {thing}, and Elias, to be rid of him, named an insulting
      price.
    happens: >
      He had meant it to be insultingly high. But he had been counting in small change of late, and had lost his ear for
      sums; the dealer said "Done" before he had shut his mouth. He could still have explained. It would only have meant
      saying that he had not known what a thing was worth.
    closing: >
      Elias said that he had been wanting the space. The price of {thing} kept him in coal until Thursday week.
    memory: >
      Elias sold {thing} for a trifle sooner than admit that he had mispriced it.

  - id: the-collection-for-the-needy
    outcome: ruined/take-wealth
    title: A Deserving Case
    slots:
      thing: treasure
    opening: >
      Two ladies came to the door about the relief of the needy, and Elias did not let them finish.
    happens: >
      He said that he was always glad to give. Having no money by him, he told them that they should have {thing}. They
      tried to say something, and he held up his hand. When it had gone he found the card that they had left on the mat,
      with his own name filled in, entitling him to soup.
    closing: >
      The charity sold {thing} for a handsome sum, and crossed Elias off its list as a person of means.
    memory: >
      Elias gave {thing} to a charity that had called to offer him soup.

  - id: the-wager-on-a-spelling
    outcome: ruined/take-wealth
    title: Two Ls
    slots:
      thing: treasure
    opening: >
      Elias fell into a dispute with a stranger over the spelling of a word, and the stranger asked if he would care to
      put money on it.
    happens: >
      Elias had none to put, and did not wish that to be noticed. He said that he never bet in cash, and staked {thing}.
      They walked together to a bookshop, where the dictionary was against him. So was a larger one. He had the man get
      down a third, with the ladder.
    closing: >
      The stranger took possession of {thing} that afternoon. Elias wrote to all three publishers.
    memory: >
      Elias staked {thing} on the spelling of a word, and was wrong.

  - id: the-lodging-too-small
    outcome: ruined/take-wealth
    title: Storage
    subjects: poverty
    slots:
      thing: treasure
    opening: >
      Elias took it into his head that {thing} would be stolen, and it preyed on him so that he sat up with it at night.
    happens: >
      A museum offered to house it free. He took it there himself, and signed what they gave him without reading it,
      which was not like him, because his eyes were not clear. On Sunday he put on a collar and went to visit.
    closing: >
      There was a charge for admission. Elias stood on the steps and went through his pockets, and then asked someone
      coming out how {thing} was looking.
    memory: >
      Elias signed {thing} over to a museum that he could not afford to enter.

  - id: the-unknown-tool
    outcome: ruined/wilt-passion
    title: "What Is It For?"
    slots:
      passion: passion ago:10-
    unless: plot-amnesia ?gone
    changes: {passion: +plot-amnesia}
    opening: >
      Under a loose board in the loft, where it must have slipped, Elias came upon a spare {passion.gear.bare}, with
      {sign} sitting beside it, and could not think how such a thing had got into the house.
    happens: >
      He supposed that the last people had left it. It was worn in one place, and his thumb went to that place and
      fitted, which he thought unhygienic. The rag man, when he called, said that somebody had put in a great many hours
      at {passion}. Elias wondered that a grown man could have had so little to do.
    closing: >
      He let the thing go for nothing, and washed his hands.
    memory: >
      Elias found an old {passion.gear.bare}, and did not remember that he had ever cared for {passion}.

  - id: the-disciple-calls
    outcome: ruined/wilt-passion
    title: Some Other Constant
    slots:
      passion: passion ago:2-
    unless: plot-denial ?gone
    changes: {passion: +plot-denial}
    opening: >
      A woman travelled two days to thank Elias, who had once talked to her for an hour about {passion} and changed her
      life.
    happens: >
      She could still repeat what he had said, and did, with shining eyes, on the doorstep. It struck him as overheated
      stuff. He searched his mind honestly, as one feels along a shelf in the dark, and there was only shelf.
    closing: >
      He told her that she must want some other Constant, since he had never had any interest in {passion}, and directed
      her to the next street.
    memory: >
      Elias sincerely told an admirer that he had never cared for {passion}.

  - id: the-unexplained-outlay
    outcome: ruined/wilt-passion
    title: Irregularities
    slots:
      love: passion ago:2-
    unless: plot-amnesia ?gone
    changes: {love: +plot-amnesia}
    opening: >
      Going through a spike of old bills, Elias found sum after sum spent in his name on {love}, and concluded that he
      had been robbed.
    happens: >
      His signature had been beautifully forged. But the thief had given himself away by adding remarks in the margin,
      such as "Worth it!" and in one place a small drawing. Elias took the bills to the police. The sergeant compared
      the writing for some time, and asked if there was anybody at home with him.
    closing: >
      Elias withdrew the charge, but he was not convinced. He went through the bills with a ruler, and struck out every
      item.
    memory: >
      Elias took his own old spending on {love} for a forgery.

  - id: the-hour-left-over
    outcome: ruined/wilt-passion
    title: Six O'Clock
    slots:
      love: passion ago:0-6
    opening: >
      Even after he had finished with {love}, Elias still stood up every day at six o'clock, which had been the time for
      it.
    happens: >
      He would get as far as the door, with a light, expectant feeling, and then remember, and sit down. It was the best
      moment of his day. One evening {sign} crossed the floor just as he rose, and he watched it out of sight, and then
      could not think what he had got up for.
    closing: >
      He decided that it must have been to shut the window. He went and shut it, and thought no more about {love}.
    memory: >
      Elias forgot that six o'clock had once been the time for {love}.

  - id: the-doctor-s-question
    outcome: ruined/wilt-passion
    title: Interests
    slots:
      love: passion ago:4-20
    unless: plot-denial ?gone
    changes: {love: +plot-denial}
    opening: >
      The doctor could find nothing wrong with Elias, and asked what he did for pleasure, or had ever done.
    happens: >
      Elias asked for examples. The doctor gave a good many, and at last, having lived in {town} some time, said,
      "Wasn't there {love}?" Elias said it over. It was like the name of a station that he had once been
      through at night. He said that he believed that must have been some other patient.
    closing: >
      The doctor's form had a space for interests. Elias watched him draw a line through it, and asked him to make it
      straighter.
    memory: >
      Asked what he had ever enjoyed, Elias could not recall {love}.

  - id: the-happy-man-in-the-picture
    outcome: ruined/wilt-passion
    title: Unknown Man
    slots:
      fancy: "fancy ago:2- -plant"
    unless: plot-amnesia ?gone
    changes: {fancy: +plot-amnesia}
    opening: >
      In a junk shop Elias turned up a picture of a man with {fancy.a}, and stood for some time disliking him.
    happens: >
      The man had not noticed that he was being looked at. He had his sleeves rolled, and was gazing at {fancy} as
      though it might be about to speak. The shopkeeper glanced from the picture to Elias and said, well, there was a
      likeness; a brother, perhaps? Elias said that there had been nobody of that sort in the family.
    closing: >
      He bought it for the frame. The picture he folded small, and wedged under a leg of his table.
    memory: >
      Elias did not recognise himself in a picture with {fancy}.

  - id: the-namesake-calls
    outcome: ruined/discredit-name
    title: No Relation
    opening: >
      A mild stranger called on Elias to say that he too was named Constant, and had just opened a shop in {town}, and
      that it was very hard.
    happens: >
      People would not be seen being civil to the name, and boys had been at the
      stranger's windows. The man had children at the school. He did not like to ask, but he had had a card printed,
      and if Elias would only sign it, it could go by the till. Elias read the card, and could find nothing in it that
      was not so.
    closing: >
      It went up next day: "I, Elias Constant, am the one you are thinking of." People came in specially to see it, and
      the shop did well.
    memory: >
      Elias signed a card to certify that he, and not a namesake, was the hated Constant.

  - id: the-good-deed-reassigned
    outcome: ruined/discredit-name
    title: The Unknown Benefactor
    opening: >
      As a boy Elias had pulled a dog out of the canal, and in his disgrace he took to mentioning it. Then a local
      historian looked into it.
    happens: >
      She found it out of character. Witnesses, asked again, thought that it had been a taller boy, or that Elias had
      been after the collar. He still had the scar on his wrist, and went to show her, and she said that being bitten by
      a dog was entirely consistent with her findings.
    closing: >
      Her book gave the rescue to a passing sailor. Elias read the page so often that he began to remember the sailor.
    memory: >
      A good deed of Elias's boyhood was credited to someone else.

  - id: the-paid-opposition
    outcome: ruined/discredit-name
    title: A Small Favour
    opening: >
      A candidate for the council called on Elias, in broad daylight, and asked for his help in the election.
    happens: >
      Elias got out the good glasses. He had views on drainage, and had begun on them when the candidate explained. All
      that was wanted was for Mr Constant to be seen supporting the other man. A word or two in the street would do it;
      there would be a fee.
    closing: >
      Elias showed him out, and next day spoke up warmly for him in the market, to teach him a lesson. The candidate got
      seven votes, and nobody in {town} was surprised.
    memory: >
      Elias's support had become so poisonous that it sank a candidate.

  - id: the-house-on-the-tour
    outcome: ruined/discredit-name
    title: On Your Left
    unless: plot-own-account ?gone ?resolved
    opening: >
      A man began showing visitors round {town} for a fee, and Elias, behind his curtain, found that he was the fourth
      stop.
    happens: >
      He learned that he had starved a lodger and kept a widow's teeth as security. He bore it for a month, and then
      went out in his slippers and told them what he had really done, all of it, with dates. It took some time. The
      visitors had been enjoying the teeth, but now they grew quiet, and one led her child away.
    closing: >
      The guide dropped the house from his round, as unsuitable. After that people crossed the road before they came to
      it.
    memory: >
      Elias corrected a guide's lies about him with the truth, which was thought worse.
    changes: {elias: +plot-own-account}

  - id: the-witness-not-wanted
    outcome: ruined/discredit-name
    title: Unsupported
    opening: >
      Elias saw a shed roof about to come down in the market, and told the people under it to move.
    happens: >
      They asked what he stood to gain. One said that he probably wanted the pitch. He had been called hard and mean and
      had grown used to it, but this was a matter of fact, and he stood there repeating it with his voice cracking. Then
      a drunk wandered by and said the same, and they all moved at once.
    closing: >
      The roof fell on nobody. The drunk was given a dinner, and it was generally believed that Elias had loosened
      something.
    memory: >
      Nobody would believe Elias's true warning, and he was blamed for what he foresaw.

  - id: the-name-painted-out
    outcome: ruined/discredit-name
    title: Making Good
    opening: >
      An overlooked board of old subscribers in the library still had Elias's name on it in gold. He
      sometimes went in to be near it.
    happens: >
      One morning a man was up a ladder in front of it, with {sign} watching from the foot. There had been complaints.
      Not knowing who he was talking to, the man asked if he would mind holding the pot, and Elias held it, and after a
      while pointed out that the C still showed through.
    closing: >
      It took three coats. When they had done, the man thanked Elias and gave him something for a drink.
    memory: >
      Elias held the paint pot while his name was painted off the library board.

  - id: the-worse-man
    outcome: ruined/discredit-name
    title: By Association
    slots:
      who: "person close adult estranged -old -disowned -ward -neighbour -spouse ago:0-12"
    opening: >
      {who} was refused a lodging, and then a job, on account of Elias, who wrote to the newspaper
      to put it right.
    happens: >
      He stated that {who} was in no way to blame for him, and had been treated abominably. To make it convincing he
      gave instances. When those ran out he thought it still looked thin, and he made some up.
    closing: >
      {who} got the job, and did not write. The invented parts were the ones that {town} remembered, and a brick came
      through Elias's window.
    memory: >
      Elias blackened his own name with lies to clear {who} of all connection with him.

  - id: the-envelope-filled
    outcome: ruined/do-harm
    title: To Be Opened Now
    subjects: death
    slots:
      who: adult -stiff-handed
      envelope: "blows-envelope of:who"
    opening: >
      A lawyer wrote that {who} had died, and had left Elias a letter in place of the one that he had steamed open.
    happens: >
      Elias still had {envelope}, with nothing in it, and had the first letter by heart: "I know perfectly well that you
      care." He had lived on it for a long time. The new one came folded small, and he carried it to the window, where
      {sign} was, and then to the lamp. He held it over the kettle, in case there was something that heat would bring
      out.
    closing: >
      The sheet was blank, except that {who} had signed it.
    memory: >
      {who} died, and left Elias a blank sheet in place of the letter that he had read too soon.
    changes:
      who: +dead -home
      envelope: "-blows-envelope"

  - id: the-card-returned
    outcome: ruined/do-harm
    title: Insufficiently Addressed
    subjects: death
    slots:
      who: "adult -disowned -bore-child -neighbour"
    unless: plot-late-news ?dead ?estranged
    opening: >
      Elias brought himself to send {who} a card, with nothing on it but the weather, and it came back marked
      "Deceased".
    happens: >
      He took it to the post office and said that there had been a mistake in the sorting. The woman looked it up. He
      asked for her superior, and filled in a form, and was perfectly calm so long as the inquiry lasted. It lasted a
      month. They wrote that the card had been correctly handled, and had been two days too late.
    closing: >
      {who} was dead, and they enclosed the price of the stamp.
    memory: >
      Elias learned of {who.s} death when a card came back undelivered.
    changes:
      who: +dead -home +plot-late-news

  - id: the-next-of-kin
    outcome: ruined/do-harm
    title: Person to Be Informed
    subjects: death
    slots:
      who: "adult -disowned -stiff-handed -infirm ago:3-"
    opening: >
      A hospital sent for Elias to sign for {who.s} things, since his was the name on the form.
    happens: >
      He said that it must be an old form. The nurse said no, it had been filled in on Monday. The patient had lain
      a long while with the pen, and had then asked whether the person would be told before or only after. Only after,
      if that was preferred, the nurse had said.
    closing: >
      {who} had preferred it, and had died on Wednesday. Elias checked the things against the list, and carried them
      home in both arms.
    memory: >
      {who} died in hospital, having asked that Elias be told only afterwards.
    changes:
      who: +dead -home

  - id: ruined-break-bonds-the-other-pavement
    outcome: ruined/break-bonds
    title: "The Other Pavement"
    slots: {who: "-baby -infirm"}
    opening: >
      Elias had found that by standing at a certain corner on Tuesdays he could see {who} go by, and that {who} would
      sometimes nod.
    happens: >
      Elias lived on it for months. Then, with {sign} keeping him company by the railings, it struck him that the
      arrangement could be improved, and he sent a note pointing out that the nod had twice been omitted. He suggested a
      fixed time. {who.again} had thought that they were meeting by chance.
    closing: >
      The next Tuesday {who.they} went by another street, and there were no more nods.
    memory: >
      Elias complained of a missed nod, and {who} stopped passing his way for good.

  - id: ruined-break-bonds-corrected-copy
    outcome: ruined/break-bonds
    title: "Corrected Copy"
    slots: {who: "-baby -little"}
    opening: >
      Out of the blue {who} sent Elias four lines, asking whether he was sorry.
    happens: >
      Elias was. He sat up all night with the note before him, and covered a sheet of his own with saying so, though it
      sounded like other people. Towards morning, merely to steady himself, he put right a spelling mistake in {who.s}
      second line. Then he saw a comma. He posted the two sheets together, as he thought, and next day found his apology
      still on the table.
    closing: >
      {who} got back four lines with the errors marked, and opened nothing from Elias afterwards.
    memory: >
      Elias returned {who.s} last appeal with the spelling corrected, and was cut off for good.

  - id: ruined-break-bonds-a-good-home
    outcome: ruined/break-bonds
    title: "A Good Home"
    slots: {who: "-baby -stiff-handed -sold-up ago:2-"}
    opening: >
      A carter brought Elias a box, and in it were some presents that he had given {who}.
    happens: >
      They were all useful, and as good as new. The carter said that the party had come across them in clearing a loft,
      and wanted nothing for them. Elias asked whether the party had hesitated over any. The carter thought, being a
      kind man, and said that the party had asked for the box back.
    closing: >
      Elias sent them round again, and {who} had them left in the road, where it rained on them.
    memory: >
      {who} got rid of Elias's presents, and refused to have them back.

  - id: ruined-break-bonds-ten-minutes
    outcome: ruined/break-bonds
    title: Three O'Clock
    slots: {who: "-baby"}
    opening: >
      {who} agreed to see Elias once more, on a public bench, at three o'clock.
    happens: >
      Elias was there at two, with a bag of plums. He had resolved to say nothing but that he was glad. Three struck,
      and the quarter; {who} had been behind a tree the whole time, getting up the courage, and came across the grass at
      last, trying to smile. Elias heard himself say, "Nineteen minutes."
    closing: >
      {who} turned round without sitting down, and would never agree to meet Elias again.
    memory: >
      Elias greeted {who} at their last meeting by remarking on the time.

  - id: ruined-break-bonds-person-to-be-informed
    outcome: ruined/break-bonds
    title: In Case of Accident
    slots: {who: "adult -stiff-handed -spouse"}
    opening: >
      A form required Elias to name a relation or old friend to be told if anything happened to him, and though they
      were not on speaking terms he put {who}.
    happens: >
      It gave him a settled feeling. He took to crossing roads with less care, thinking of the knock at the door, and of
      {who.s} face. But the office was thorough, and wrote to the person named, to ask whether the person was willing.
      The clerk turned the answer round on the counter so as not to have to read it out.
    closing: >
      {who} had written "Do not tell me", and Elias was given a fresh form.
    memory: >
      {who} refused even to be told if anything happened to Elias.

  - id: the-name-on-the-bottle
    outcome: ruined/do-harm
    title: As Directed
    subjects: illness
    slots:
      who: -hurt
    opening: >
      Waiting his turn at the chemist's, Elias read {who.s} name on a bottle behind the counter.
    happens: >
      He asked what it was for. The chemist said that he could tell only those close to the patient, and was he? Elias
      could not find the tense. He learned the label by heart and looked it up at the library, and then in two other
      editions, in case one of them took a more cheerful view.
    closing: >
      It was the heart, and {who} would be taking those drops for life. Elias went in every week for a cake of soap, to
      see that the bottle was still being made up.
    memory: >
      Elias learned from a chemist's label that {who} had a bad heart.
    notes:
      who: takes drops for a weak heart
    changes:
      who: +infirm

  - id: the-condolence
    outcome: ruined/do-harm
    title: Very Sudden
    subjects: death
    slots:
      who: "adult -bore-child -neighbour"
    unless: plot-not-told ?dead ?estranged
    opening: >
      A man whom Elias hardly knew stopped him in the street, pressed his hand, and said that he had been so sorry to
      hear.
    happens: >
      Elias thanked him. He would not have it known that he had not been told, so he agreed that it had
      been a blow, and that one had to bear up. He asked, feeling his way, whether it had been thought sudden. He kept
      the man there for a quarter of an hour, and got the day of the funeral and the kind of wood.
    closing: >
      At parting the man said, "Poor {who}," and Elias raised his hat, and got as far as the railings.
    memory: >
      Elias learned from a stranger's condolences that {who} was dead.
    changes:
      who: +dead -home +plot-not-told

  - id: the-mason-s-query
    outcome: ruined/do-harm
    title: By Return
    subjects: death
    slots:
      who: "adult -bore-child -offspring"
    unless: plot-late-news ?dead ?estranged
    opening: >
      A tradesman wrote to ask whether Elias happened to know in what year {who} had been born, as there was some doubt.
    happens: >
      So he was still thought to be the authority. He answered at once, with the day and the month, and added one or two
      other particulars that might be of interest, and ran to a second sheet. He was humming when he posted it. As it
      dropped he remembered the heading on the man's notepaper, which had had an urn on it.
    closing: >
      Elias stood with his arm in the letter box. {who} had been dead a month, and the stone came out correct.
    memory: >
      Elias learned of {who.s} death from a mason who wanted a date.
    changes:
      who: +dead -home +plot-late-news

  - id: the-bearers
    outcome: ruined/do-harm
    title: Much of a Height
    subjects: death
    slots:
      who: adult
    opening: >
      {who} died in the night, and Elias, who had it from the milkman, went round and asked to be one of the bearers.
    happens: >
      The undertaker had his instructions, and was sorry. He said, to soften it, that the bearers had to be much of a
      height. Elias said that he could stoop. He showed how, and went the length of the yard and back with his knees
      bent and one hand up by his ear, holding nothing, quite steadily.
    closing: >
      Six other men carried {who}. Elias walked on the far pavement, and kept in step.
    memory: >
      {who} died, and Elias was not allowed to help carry the coffin.
    changes:
      who: +dead -home

  - id: the-straw-in-the-street
    outcome: ruined/do-harm
    title: Quiet, Please
    subjects: illness
    slots:
      who: -baby
    opening: >
      {who} lay ill with a fever of the brain, and the doctor had ordered perfect quiet and no Elias.
    happens: >
      Elias could see to the quiet, at any rate. He took up a post at the end of the street. He turned back carts,
      reasoned with a muffin man, and stood for two nights with his hand round the muzzle of somebody's dog. On the
      third day he had a dispute with a barrel organ, and won it at the top of his voice.
    closing: >
      {who} heard him, and had a relapse, and was not out of bed until the spring.
    memory: >
      Elias kept the street quiet for {who}, who was ill, and caused a relapse by shouting.
