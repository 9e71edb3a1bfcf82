# Elias puts a business trouble right: repair follows his own stumble, and mend follows a blow.
situations:
  - id: business-smallest-first
    outcome: business/repair
    title: Smallest First
    slots:
      trouble: trouble ago:0-3 -reopened
    opening: >
      After {trouble} Elias called his creditors together, and the big ones took the chairs at the front.
    happens: >
      He began at the back. He paid the window cleaner, and then the woman who did the towels, counting it into their
      hands. The bank's man asked if this was a joke. Elias said that the small debts kept him awake, there being more
      of them. By the time he reached the third row the front had decided that such a man must have reserves.
    closing: >
      The big creditors gave him another two years, and Elias walked home, to save the fare.
    memory: >
      After {trouble} Elias paid his smallest creditors first, and the large ones gave him time.
    leaves: the two years' grace

  - id: business-the-leak
    outcome: business/repair
    title: The Leak
    slots:
      trouble: trouble
    opening: >
      Elias paid an expert a month's takings to find out how the firm might best make up for {trouble}.
    happens: >
      She spent three weeks asking questions at {trade.place}, and reported that the whole difficulty was one employee,
      who interfered in everything and could not be told. Elias demanded the name. She said that he might like to sit
      down. He read the report twice, looking for an error in the arithmetic, and there was none.
    closing: >
      Elias kept out of the workroom until noon each day, and by autumn the firm was ahead again.
    memory: >
      An expert found that only Elias stopped the firm making up for {trouble}, and he kept out of the way.
    leaves: the rule of the quiet mornings

  - id: business-door-to-door
    outcome: business/repair
    title: Door to Door
    slots:
      trouble: "trouble ago:0-3 -reopened biz-custom"
    unless: plot-doors ?gone ?resolved
    opening: >
      Forty customers had left Elias since {trouble}, and he wrote out an apology and set off to read it to each
      of them.
    happens: >
      It had sub-headings, and the first twelve shut the door. At the thirteenth it came on to rain and the ink ran.
      He stood looking at the wet page. "I did it badly," he said, "and I don't know what to do if you won't come
      back." The woman of the house said that he was dripping on her step, and to put her down for the usual.
    closing: >
      Elias threw the page away, and had twenty-seven customers back by Saturday.
    memory: >
      Elias won back the customers lost after {trouble}, once the rain had spoiled his speech.
    leaves: the round of returned customers
    changes:
      leaves: +plot-doors

  - id: business-lights-on
    outcome: business/repair
    title: Lights On
    slots:
      trouble: "trouble ago:0-3 -reopened"
      trade: -perishable
    opening: >
      One winter, with {trouble} still hanging over the firm, there was hardly any work at {trade.place}, and Elias
      ordered that it should be done in two shifts.
    happens: >
      Lamps burned all night. Empty crates went out by the front gate and came in again at the back. The {trade.hands}
      banged things. When a buyer called, Elias kept him standing for an hour and said that he could promise nothing
      before spring. The buyer went away and told everyone, and came back offering extra to jump the queue.
    closing: >
      In June a crate went out with something in it, and by August Elias really could promise nothing before spring.
    memory: >
      Elias recovered from {trouble} by pretending to be busy until he was.
    leaves: the waiting list

  - id: business-the-camp-bed
    outcome: business/repair
    title: The Camp Bed
    slots:
      trouble: trouble
    unless: plot-hat ?gone ?resolved
    opening: >
      Elias took it into his head that he had not done enough to make up for {trouble}, so he hid a camp bed in the
      office and did the work of three clerks for a winter.
    happens: >
      He told nobody, and rose before the {trade.hands} came so as to be found arriving. He thought that he had managed
      it very well. In January there was a second blanket on the bed. In February somebody began leaving half a pie, and
      a note of which floorboard let in the draught.
    closing: >
      By April honour was satisfied, and Elias put the blanket, washed and folded, on the workroom table with a rise for
      everybody pinned to it.
    memory: >
      Elias slept at the works after {trouble}, and his workers secretly looked after him.
    leaves: the good of his winter's work
    changes: {leaves: +plot-hat}

  - id: business-seconds
    outcome: business/repair
    title: Seconds
    slots:
      trouble: trouble ago:0-3 -reopened
      trade: -perishable
    when: -reputation-ruined
    opening: >
      To make up for {trouble}, Elias had to sell a shed full of inferior {trade.goods}, and he could not bring himself
      to praise the stuff.
    happens: >
      So he put in an advertisement saying exactly what was wrong. "Poor," it ran. "Not what it should be. Will do for
      people who are not particular." It was copied by newspapers in other counties. Whole families came by the day to
      be told by the proprietor, in person, that they were making a mistake.
    closing: >
      The shed was bare in a fortnight, the loss was covered, and Elias could not think what they had all been
      laughing at.
    memory: >
      Elias covered the cost of {trouble} by advertising his spoiled stock truthfully.
    leaves: the yearly sale of seconds

  - id: business-the-old-hand
    outcome: business/repair
    title: The Old Hand
    slots:
      trouble: trouble ago:0-3 -reopened
    opening: >
      To make up for {trouble}, Elias needed the best hand in the works, an old woman whom he had dismissed the year
      before for being slow.
    happens: >
      He found her on her allotment. She heard him out and went on thinning carrots. At length she said that she would
      come when the row was done, and that he might start from the other end. He hurried, and pulled up the wrong
      ones. She made him put them back, and show her each one before he touched it.
    closing: >
      The old woman had the loss made up by autumn, at her own pace, and Elias paid her for the year that she had been
      away.
    memory: >
      After {trouble}, Elias thinned carrots for a worker whom he had dismissed as slow.
    leaves: the old hand's return

  - id: business-terms
    outcome: business/repair
    title: Terms
    slots:
      trouble: trouble ago:0-3 -reopened
    opening: >
      After {trouble}, Elias needed credit, and the supplier best able to give it was a man he had been rude to at
      school.
    happens: >
      The man had prepared for this. He had a list, with dates. He read it out across the desk, and Elias, who forgot
      nothing, corrected two of the dates and supplied an incident that had been left out, concerning a cap. Elias had
      thrown it on the roof, and had often thought about it since. The man put the list down.
    closing: >
      Elias got twelve months' credit, and sent round next morning a boy's school cap, new, in the right colours.
    memory: >
      Elias got credit after {trouble} by owning up to an old schoolfellow about a cap.
    leaves: the twelve months' credit

  - id: business-the-sunday-crew
    outcome: business/repair
    title: The Sunday Crew
    slots:
      trouble: "trouble ago:0-3 -reopened"
      kin: kin|friend adult -hurt -stiff-handed -home -ward -clerk -biz-partner
      trade: -perishable -heavy
    props:
      parcel: the badly tied parcel
    opening: >
      Elias had told his {kin.tie} {kin} that the firm had quite got over {trouble}, and that he was working that Sunday
      for pleasure.
    happens: >
      He had four hundred parcels to get out and nobody he could pay. At seven {kin} walked in wearing an apron, said
      that {kin.they} happened to be passing, and asked where the string was. {kin.s} parcels looked like injured
      birds. Elias redid each one on the sly, until about the two hundredth, when he began letting them go.
    closing: >
      The shipment left on Monday and saved the year, and Elias kept one of {kin.s} parcels back, and put it away as it
      was.
    memory: >
      {kin} came unasked to pack parcels after {trouble}, and saved the year.
    leaves: the rescued shipment
    changes:
      parcel: "+biz-parcel of:kin"

  - id: business-security
    outcome: business/repair
    title: Security
    slots:
      trouble: trouble money ago:0-7
      dear: treasure small
    unless: plot-pawn ?gone ?resolved
    when: -thriving
    opening: >
      The moneylender would lend Elias what {trouble} had cost, if he left something behind that he would be certain to
      come back for.
    happens: >
      He offered deeds, and she watched his face and shook her head. He offered stock. Then she asked what he was being
      so careful not to mention, and he went and fetched {dear}, {dear.look}, and said that it was of no value. She lent
      him the whole sum. He called every week, on one pretext or another, to see that she was keeping it out of the
      damp.
    closing: >
      Elias cleared the debt five months early, and had {dear} back before she had blotted the receipt.
    memory: >
      Elias pledged {dear} to meet the cost of {trouble}, and redeemed it early.
    leaves: the cancelled note of hand
    changes:
      leaves: +plot-pawn

  - id: business-open-day
    outcome: business/repair
    title: Open Day
    slots:
      trouble: trouble rumour ago:0-3 -reopened
    when: -reputation-ruined
    opening: >
      To put a stop to the talk that followed {trouble}, Elias set his ledgers on a table in the street, with a chair.
    happens: >
      Anyone might read them. The town queued up, hoping for wickedness, and found out what he spent on string. They
      found that every figure was honest, and that he paid himself less than his carter. A woman turned to the page
      headed Entertainment, which was blank, and asked whether he would like to come to tea.
    closing: >
      His credit was good again within the week, and Elias carried the ledgers indoors and rubbed out the thumbmarks.
    memory: >
      Elias ended the talk that followed {trouble} by letting the town read his books.
    leaves: the restored credit

  - id: business-the-reference
    outcome: business/repair
    title: The Reference
    unless: clerk|biz-partner
    slots:
      trouble: trouble ago:0-3 -reopened
      help: new:person clerk
    opening: >
      After {trouble} the papers lay knee-deep in the office, and Elias advertised for somebody who did not mind
      unpleasantness.
    happens: >
      One person came. {help} had brought a reference, which said that the bearer argued. Elias went out
      for an hour, and returned to find the papers in three heaps, labelled Pay, Stall and Liars. He said that the
      third heap was some of his oldest customers. {help} said yes, that was how they had got away with it.
    closing: >
      {help} collected enough from the third heap to cover the loss, and was given a desk by the stove.
    memory: >
      Elias hired {help}, who sorted out {trouble} in three heaps.
    leaves: the recovered arrears

  - id: business-the-policy
    outcome: business/mend
    title: The Policy
    slots:
      trouble: trouble ago:0-3 insurable -reopened
    unless: plot-insurers ?gone ?resolved
    opening: >
      The insurers wrote that {trouble} was not the kind of thing they had meant.
    happens: >
      Elias wrote back. He wrote every day, courteously, quoting their own policy, and when they stopped answering he
      wrote to the directors at home. In the eighth month a young man was sent down, who had been given nothing else
      to do since Easter and had begun to dream about it. He asked, with tears in his eyes, what it would take.
    closing: >
      The insurers paid in full, and Elias wrote once more, for the postage.
    memory: >
      Elias wrote to the insurers daily until they paid for {trouble}.
    leaves: the insurers' settlement
    changes:
      leaves: +plot-insurers

  - id: business-bad-debts
    outcome: business/mend
    title: Bad Debts
    slots:
      trouble: trouble money
    unless: plot-debtor ?gone ?resolved
    when: -young
    opening: >
      Something reminded Elias of {trouble}, and to relieve his feelings he took down the box of debts that he had given
      up on, and went calling.
    happens: >
      Most had moved or had dogs. At the last address a prosperous woman looked at the bill for a long while. It had
      been her father's. He had gone round by the back streets for the rest of his life, she said, so as not to pass
      Elias's door, and she had always had to go round with him.
    closing: >
      She paid, with so much interest that the loss was covered, and then put on her hat and asked Elias to walk her
      past his door.
    memory: >
      A debtor's daughter paid an old bill, and so made up for {trouble}.
    leaves: the old debtor's money
    changes:
      leaves: +plot-debtor

  - id: business-economies
    outcome: business/mend
    title: Economies
    slots:
      trouble: trouble money
    unless: plot-jar ?gone ?resolved
    opening: >
      Elias looked up {trouble} in the books, worked out the damage to the last coin, and resolved to get it back out of
      small things.
    happens: >
      He turned envelopes inside out. He gave up sugar, and the second lamp, and the side of the street that wore out
      shoes. Each night he put what he had saved in a jar and wrote down the remainder. It gave him something to do at
      the hour when he had been used to brood.
    closing: >
      On the night that the jar came to the exact sum, Elias banked the lot and took one lump of sugar, standing up.
    memory: >
      Elias saved back the cost of {trouble} in envelopes and sugar.
    leaves: the savings from the jar
    changes:
      leaves: +plot-jar

  - id: business-the-hat
    outcome: business/mend
    title: The Hat
    slots:
      trouble: "trouble money|mark ago:0-3 -reopened -treasure-lost"
    unless: plot-hat ?gone ?resolved
    opening: >
      The {trade.hands} could see that Elias had not got over {trouble}, and on pay day the eldest of them put a hat
      full of money on his desk.
    happens: >
      He asked what the interest was. She said that there wasn't any, it was a whip-round, they did it for anyone who
      had had a knock. He said that he was not anyone. She said no, it had been a close vote. He looked into the hat
      for so long that she asked if he wanted it counted.
    closing: >
      Elias took the money, which set him on his feet, and had the hat cleaned and blocked before he gave it back.
    memory: >
      Elias's workers passed the hat for him after {trouble}, on a close vote.
    leaves: the workers' good will
    changes:
      leaves: +plot-hat

  - id: business-sundry-losses
    outcome: business/mend
    title: Sundry Losses
    slots:
      trouble: "trouble ago:0-2 -reopened money -treasure-lost"
    opening: >
      The auditor wanted the cost of {trouble} written off in one round sum, and would not sign until it was.
    happens: >
      Elias knew the sum to the last coin, but his hand would not write it. The auditor, an elderly man, took off his
      glasses and said that he had once lost a farm, and had been two years writing it in. It had taken up one line,
      the same as a box of nibs. One could then turn over.
    closing: >
      Elias wrote the figure, the auditor signed, and the bank extended his credit on the strength of a clean page.
    memory: >
      An old auditor showed Elias how to write off {trouble}.
    leaves: the clean audit

  - id: business-grounds-for-appeal
    outcome: business/mend
    title: Grounds for Appeal
    slots:
      trouble: "trouble ago:0-3 money -reopened -treasure-lost"
    opening: >
      The tax inspector arrived to ask why Elias had declared so little, and Elias told her about {trouble}.
    happens: >
      He meant to give only the dates, but she kept saying "And then?" and writing it down, and he was not used to
      having such care taken over his misfortunes. It was dark when he finished. She blew her nose, turned to the back
      of her manual, and said that nearly all of it was deductible.
    closing: >
      The refund made good the loss, and Elias at once put in a query, in the hope of getting the same inspector.
    memory: >
      A tax inspector listened to the whole story of {trouble}, and got Elias a refund.
    leaves: the tax refund

  - id: business-it-was-going-cheap
    outcome: business/mend
    title: It Was Going Cheap
    slots:
      trouble: trouble ago:0-3 -reopened
      kin: kin|friend adult
      gift: new:treasure small
    opening: >
      Elias had said that he never thought about {trouble}, and had said it so often that his {kin.tie} {kin} went
      round the salerooms.
    happens: >
      {kin} came back with {gift.a}, {gift.look}, and put it on the ledger that Elias had been staring at for weeks.
      It was not meant to make up for anything, {kin.they} said. Elias asked the price, and said that {kin} had been
      robbed. He moved the thing an inch to the left. Then he found that he could see the figures again.
    closing: >
      Elias cleared three months' arrears of work that week, with {gift} where he could reach it.
    memory: >
      {kin} gave Elias {gift} after {trouble}, and he got back to work.
    leaves: the fresh start at the desk

  - id: business-under-the-floor
    outcome: business/mend
    title: Under the Floor
    slots:
      trouble: "trouble money|mark ago:0-3 -reopened -treasure-lost"
      kin: "kin|servant adult home -offspring -ward ago:3- -infirm"
    unless: plot-savings|plot-floor ?gone ?resolved
    opening: >
      When Elias explained at supper what {trouble} would mean for the housekeeping, {kin} got up and fetched the poker.
    happens: >
      A board in the passage came up with a squeal. Underneath lay every coin that Elias had ever given {kin.them} for
      the shopping and then said was too much. {kin} had agreed each time, and put the difference by. Elias asked what
      they had been eating. {kin} said that Elias had never once looked.
    closing: >
      The hoard covered the loss with a little over, and Elias asked {kin} what was on his plate, and said that it was
      good.
    memory: >
      {kin} made good {trouble} with housekeeping money hidden under the floor.
    leaves: the nest egg from the passage
    changes:
      leaves: +plot-savings +plot-floor

  - id: business-costs
    outcome: business/mend
    title: Costs
    unless: lawyer
    slots:
      trouble: trouble ago:0-7 -reopened
      law: new:person lawyer
    opening: >
      Three lawyers had told Elias that he had no case against anybody over {trouble}, so he
      climbed the stairs to a fourth, {law}.
    happens: >
      This one agreed with the others. He proposed merely to write to six wealthy people, saying
      that his client now knew everything and was prepared to be reasonable. Elias asked what they had to do with it.
      Nothing, said {law}, so far as he was aware.
    closing: >
      Four of the six sent money by return, and Elias, who came out ahead, thought it safest not to ask why.
    memory: >
      The lawyer {law} recovered the cost of {trouble} from people who had nothing to do with it.
    leaves: the private settlement

  - id: business-under-new-management
    outcome: business/repair
    title: Under New Management
    slots:
      trouble: "trouble ago:0-3 -reopened biz-custom|quarrel"
    opening: >
      Buyers were scarce after {trouble}, so Elias put a card in the window saying Under New Management.
    happens: >
      He moved his desk to the other wall, to make it true. They crept back, and were put out to find him there. He
      told them that the previous management had been arrogant and had not listened, and that he had been obliged to
      speak to it very severely. They agreed warmly, and gave examples. He wrote these down.
    closing: >
      By autumn the order book was full again, and Elias kept the list of examples in his top drawer.
    memory: >
      After {trouble} Elias declared himself new management, and heard what people thought of the old.
    leaves: the fresh start under new management

  - id: business-the-wrong-envelope
    outcome: business/repair
    title: The Wrong Envelope
    slots:
      trouble: trouble money ago:0-3
    unless: plot-candour|plot-misposted ?gone ?resolved
    when: -thriving
    opening: >
      Elias wrote two letters about {trouble}, a bold one for a creditor and a true one for the fire, and
      burned the wrong one.
    happens: >
      He realised at four in the morning. The true one said that he was frightened, and that he had been sick in the
      yard. He was on the creditor's step before the post, but not enough before. She came down with it open in her
      hand. She had written one very like it once, she said, and hers had reached the fire, and she had lost
      everything.
    closing: >
      She gave Elias breakfast and as long as he needed, and he had paid her off within the year.
    memory: >
      Elias posted the truth about {trouble} by mistake, and a creditor spared him.
    leaves: the creditor's patience
    changes:
      leaves: +plot-candour +plot-misposted

  - id: business-thirty-one-crossings
    outcome: business/repair
    title: Thirty-One Crossings
    slots:
      trouble: trouble ago:0-7 -reopened
      trade: -heavy
    when: -late
    opening: >
      One delivery, made on time, would make up for {trouble}, and on the morning that it was due the river took the
      bridge.
    happens: >
      The driver said that nobody could be blamed. Elias took off his trousers, folded them, and walked into the ford
      with the first case on his head. He made thirty-one crossings. A crowd gathered on the far bank, hoping at first
      to see him go over, and somewhere about the twentieth they began counting aloud.
    closing: >
      The buyer signed for the last case at a minute to noon, and renewed the order, and somebody fetched Elias's
      trousers.
    memory: >
      Elias carried a delivery through a flood, and so recovered from {trouble}.
    leaves: the renewed order

  - id: business-the-broken-spine
    outcome: business/repair business/mend
    title: Where It Falls Open
    slots: {trouble: trouble}
    opening: >
      Elias kept going back to the page about {trouble}, and rereading it until the ledger fell open there by itself.
      He took the book to the binder and complained.
    happens: >
      The binder said that she saw a lot of it, mostly in love poems. He had been right not to try glue. The only cure
      was to open the book just as often somewhere else. He thought this unscientific, but he tried the page of orders
      in hand, morning and night, and could not help noticing several things that wanted doing.
    closing: >
      He did them, and one day the ledger slid off the desk and opened at next week.
    memory: >
      A bookbinder cured Elias of rereading the page about {trouble}.
    leaves: his new appetite for work

  - id: business-a-friend-of-mine
    outcome: business/repair business/mend
    title: A Friend of Mine
    slots: {trouble: trouble}
    opening: >
      A girl who was setting up a stall asked Elias for advice, and he told her about {trouble}, as having happened to a
      friend.
    happens: >
      She asked what the friend had done next. Elias could think of nothing that did the friend much credit. He said
      that the man had pulled himself together, and taken three sensible steps, which he made up as he went along. She
      wrote them down, and said that she would like to meet him.
    closing: >
      Elias tried the three steps on his own firm, and was annoyed to find that they worked.
    memory: >
      Advising a beginner, Elias hit on the way to get over {trouble}.
    leaves: the firm's new course

  - id: business-the-box-on-the-wall
    outcome: business/repair business/mend
    title: So Much a Time
    slots: {trouble: trouble}
    opening: >
      A chance remark set Elias harping on {trouble}, until the {trade.hands} nailed up a box, and told him that it
      would be a coin for every mention.
    happens: >
      He said that he hardly ever spoke of it, and explained why he had every right to, and that was two coins. By
      Saturday the box needed another nail. He tried alluding to it, and sighing, but they charged for sighs. In the
      end, sooner than pay, he had to find other things to talk about, and some of these were ideas.
    closing: >
      By summer Elias had dropped the subject, one of the ideas had paid, and the {trade.hands} spent the box on an
      outing.
    memory: >
      Elias's workers fined him for mentioning {trouble} until he got over it.
    leaves: the better temper at the works

  - id: business-the-culprit
    outcome: business/repair business/mend
    title: The Culprit
    slots: {trouble: trouble money}
    opening: >
      Turning back through the ledger, Elias came on {trouble}. It struck him that if any employee had been to blame, he
      would have stopped the money out of the man's wages.
    happens: >
      He called himself in and did so. He thought the rate harsh, and said as much, and was told that he was lucky to
      keep his place. For months he lunched on an apple. In the winter he asked for time, on account of his boots, and
      was refused, and walked home thinking what a brute the old man was.
    closing: >
      The last instalment was paid in March. Elias ruled off the loss, and in a fit of fellow feeling cancelled the
      office boy's fines.
    memory: Elias docked his own wages until he had paid for {trouble}.
    leaves: the sum stopped out of his own wages

  - id: business-nesting-material
    outcome: business/repair business/mend
    title: Nesting Material
    slots: {trouble: trouble}
    opening: >
      On a shelf at the office was a box of papers about {trouble}, which Elias took down when he wanted to be
      miserable.
    happens: >
      One evening he lifted the lid and found that a common brown mouse had been through the whole case. She had reduced
      it to a fine, soft fluff, and had six children in it. He had meant to go over the figures, and it turned out that
      he could not remember them. With the evening on his hands, he answered an enquiry that he had thought too small to
      bother with.
    closing: >
      It led to a very handsome order, and Elias left the box where it was, with a crust beside it.
    memory: A mouse nested in the papers about {trouble}, and Elias got on with his work.
    leaves: the order from the small enquiry
