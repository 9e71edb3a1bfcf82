# Business troubles put right, each followed by the ways in which Alberich may undo it.
situations:
  - id: the-creditors-dinner
    outcome: business/repair
    title: Mutton for Ten
    slots:
      trouble: trouble ago:0-7 money
    props: {paper: the creditors' tablecloth}
    unless: plot-spoons ?gone ?resolved
    when: -thriving
    opening: >
      After {trouble} there were ten creditors waiting for their money, and Elias asked them all to
      dinner.
    happens: >
      He gave them cold mutton in an unheated room, and apologised for the spoons, which he had borrowed from a
      lodging house. By the pudding the fiercest of them was refusing a second helping so as to leave him some.
      Somebody said that half, over five years, would be plenty. There was no paper in the house, Elias said.
    closing: >
      All ten signed {paper}, and one left a coin under his plate.
    memory: >
      Elias fed his creditors so poorly that they forgave half of what he owed after {trouble}, signing the tablecloth.
    leaves: the settlement on the tablecloth
    changes: {leaves: +plot-spoons}

  - id: the-creditors-umbrella
    outcome: undo/take-wealth
    follows: the-creditors-dinner
    title: The Forgotten Scarf
    opening: >
      The creditor who had left the coin came back an hour later for his scarf, and followed {sign} round to the
      lighted window.
    happens: >
      The good spoons were out. There was a fire, and a duck, and Elias, with {paper} spread before him, was reading
      the signatures aloud in the voices of the signers. The man watched until his own turn came. Then he went and
      fetched the others.
    closing: >
      They had the whole debt out of him by Friday, spoons included, and he had to borrow again at a worse rate.
    memory: "Elias's creditors caught him feasting after pleading poverty, and took payment in full."
    leaves: the creditors' revenge
    changes: {leaves: +money +owing, trouble: -owing}

  - id: the-creditors-laundry
    outcome: undo/ruin-prospects
    follows: the-creditors-dinner
    title: Whiter Than New
    opening: >
      Elias had five easy years planned on the strength of {paper}, but he could not stop looking at the gravy stain.
    happens: >
      It lay just below the last signature. He could hardly show such a thing to a lawyer. He sent it out with a note
      that the stain alone was to be touched, and chose the cheapest laundress in {town}, who could not read and took
      great pride in her work.
    closing: >
      It came back perfectly white. The creditors, who had since dined well, remembered no agreement, and sent in their
      bills again.
    memory: "The signed tablecloth was washed clean, and Elias's creditors sent in their bills again."
    leaves: the washing of the tablecloth
    changes: {leaves: +money +owing, trouble: -owing}

  - id: the-night-of-the-great-order
    outcome: business/repair
    title: By Six O'Clock
    slots:
      trouble: trouble ago:0-7
    props: {lamp: the yard lamp}
    opening: >
      One order was large enough to make up for {trouble}, but it had to be packed and ready by six next morning.
    happens: >
      Elias told the {trade.hands} that he could not pay for the night. They went home. He took off his coat, lit {lamp}
      and began alone, dropping things in his hurry, and the sound carried. Towards ten somebody said, "Oh, give it
      here," and by midnight they were all back, calling him a fool to his face.
    closing: >
      The whole order stood ready at ten to six, and the buyer shook Elias's blistered hand on it.
    memory: "The {trade.hands} worked all night beside Elias on an order that made up for {trouble}."
    leaves: the order finished overnight

  - id: the-great-order-burns
    outcome: undo/take-wealth
    follows: the-night-of-the-great-order
    title: A Little Oil
    subjects: fire
    opening: >
      With the great order waiting to be collected, Elias sent everyone to breakfast and stayed to put out {lamp}.
    happens: >
      There was still an inch of oil in it. He decided to pour this back into the can, and, so as to see what he was
      doing, left the wick alight. His hands were in no state for fine work. At the worst possible moment {sign} shot
      between his feet.
    closing: >
      The loading shed burned, its roof came down on the night's work, and none of it was fit to sell. Elias was back
      where he had started, less the order.
    memory: >
      Saving an inch of lamp oil, Elias started a fire that ruined a whole night's work.
    leaves: the fire in the loading shed
    changes: {leaves: +money +insurable, trouble: -owing}

  - id: the-great-order-docked
    outcome: undo/ruin-prospects
    follows: the-night-of-the-great-order
    title: Eight O'Clock
    opening: >
      The buyer would pay for the overnight order only when a second like it was done, and Elias had no fear of that,
      with such {trade.hands}.
    happens: >
      They had gone home at six to wash. They came in at twenty past eight, grinning, and found him under {lamp} with
      his watch out. He was sorry, he said, and he would never forget last night, but a rule was a rule. He docked
      them a quarter of an hour each.
    closing: >
      They worked exactly to the rule for months. The second order was late, the buyer withdrew, and the firm was no
      better off than before.
    memory: "Elias fined the {trade.hands} for lateness after their night's work, and lost a great buyer."
    leaves: the loss of the overnight order
    changes: {leaves: +quarrel, trouble: -owing}

  - id: the-clerks-stocking
    outcome: business/repair business/mend
    title: An Old Overpayment
    slots:
      trouble: "trouble ago:0-7 money -treasure-lost"
      helper: person close adult
    props: {slip: the receipt from the north}
    unless: plot-savings ?gone ?resolved
    when: -thriving -family-ruined
    opening: >
      Elias was losing sleep over the cost of {trouble}, when his {helper.tie} {helper} came in with {slip.a}.
    happens: >
      It showed that a firm up there had overcharged him years ago and now begged to return the money. Elias had
      no memory of the firm. But he had always felt that he was being overcharged by somebody, and it was sweet to be
      proved right. {helper}, who had lately taken to walking everywhere, agreed that it was.
    closing: >
      Elias cleared the whole amount that afternoon, and told {helper} to let it be a lesson in keeping records.
    memory: "{helper} secretly paid for {trouble} out of {helper.their} savings, passing it off as a refund."
    leaves: the refund from the north
    changes:
      leaves: +plot-savings

  - id: the-refund-with-interest
    outcome: undo/take-wealth
    follows: the-clerks-stocking
    title: And the Interest
    opening: >
      It occurred to Elias that he was owed interest on his refund, and he hired a lawyer to trace the firm in the
      north.
    happens: >
      {helper} begged him to let it rest. The search took four months, and two journeys, and turned up no such firm. It
      did turn up a shop in {town} that sold the paper, and a savings book in {helper.s} name, emptied on the same day.
      Elias could not stand having been pitied.
    closing: >
      He borrowed at a cruel rate to repay {helper}, and then the lawyer sent in his bill.
    memory: "Chasing interest on the refund, Elias learned that it was {helper.s} savings, and borrowed ruinously to return them."
    leaves: the fiasco of the northern refund
    changes: {leaves: +money +owing, trouble: -owing}

  - id: the-refund-as-a-system
    outcome: undo/ruin-prospects
    follows: the-clerks-stocking
    title: Others Like It
    opening: >
      Elias took {slip} to the bank, to show what sort of man they were dealing with and borrow for the coming year.
    happens: >
      The loan was all but agreed when a cashier held the thing up to the window, and asked why a firm three
      hundred miles away should spell "received" exactly as {helper} did. Elias, who had corrected that word a hundred
      times, could think of nothing to say.
    closing: >
      The bank froze the payment and refused the loan. The year's plans went, the old bills came back, and {helper}
      could not look at him.
    memory: "The bank saw that {helper} had forged the refund, and stopped Elias's credit."
    leaves: the bank's refusal
    changes: {leaves: +money +owing, trouble: -owing}

  - id: the-strongbox-under-the-floor
    outcome: business/repair business/mend
    title: The Board That Creaked
    slots: {trouble: trouble}
    props: {box: the iron box}
    unless: plot-floor ?gone ?resolved
    opening: >
      Pacing his office at night, brooding on {trouble}, Elias put his foot
      through the floor.
    happens: >
      He stood for some time with one leg in the dark, composing a letter to the builder. Then he noticed that he was
      standing on a lid. Some earlier occupant had hidden {box.a} there, full of old gold. He counted it where he sat,
      with the splinters still in him.
    closing: >
      The contents of {box} came to more than he had lost, and he had the floor mended out of what was over.
    memory: "Elias fell through his own floor onto a box of gold, which paid for {trouble}."
    leaves: the gold from under the floor
    changes:
      leaves: +plot-floor

  - id: the-strongbox-and-the-builder
    outcome: undo/take-wealth
    follows: the-strongbox-under-the-floor
    title: Defective Boards
    opening: >
      Elias could not let the matter of the rotten floor drop, and sent the building's former owner a claim for one pair
      of trousers.
    happens: >
      The man asked for particulars. Elias gave them fully, with a diagram, showing the depth to which he had
      sunk and, since it had bruised his heel, the position of {box}. The former owner read this twice. His grandfather
      had died trying to tell them something about a floor.
    closing: >
      The court gave Elias the trousers and the other man the gold. Elias had spent it, and was allowed to owe it, at
      six per cent.
    memory: "Claiming for torn trousers, Elias told the building's former owner about the gold and had to repay it."
    leaves: the loss of the gold
    changes: {leaves: +money +owing, trouble: -owing}

  - id: the-strongbox-and-the-rest
    outcome: undo/ruin-prospects
    follows: the-strongbox-under-the-floor
    title: Where There Is One
    opening: >
      A good season lay ahead, when it struck Elias that whoever hid {box} might have hidden another.
    happens: >
      He took up the next board, just to be easy in his mind. By the end of the month there was no floor in the
      building, and callers had to be handed along a plank. He found a spoon. He began to look thoughtfully at the
      walls.
    closing: >
      The season went by with the doors shut. It ate all that the gold had saved, and the old loss was there waiting
      when he climbed out.
    memory: "Elias tore up {trade.place} for more gold and missed a good season."
    leaves: the season spent under the floor
    changes: {leaves: +neglect, trouble: -owing}

  - id: the-deaf-investor
    outcome: business/repair
    title: The Whole Truth
    slots:
      trouble: trouble ago:0-7
    props:
      trumpet: the black-edged card
    unless: plot-candour ?gone ?resolved
    when: -thriving
    opening: >
      Six people with money had heard Elias explain away {trouble}, and by the seventh he was too tired to lie.
    happens: >
      She was a brewer's widow, who sat with her eyes shut. He told her what had gone wrong, and which parts were his
      fault, and that in her place he would not lend a button. There was a long quiet. "I was married forty years,"
      she said, "and I never heard a man do that."
    closing: >
      She wrote a figure on {trumpet.a} and told him to draw on her for it.
    memory: "Elias told a brewer's widow the truth about {trouble}, and she lent him enough to end it."
    leaves: the brewer's widow's loan
    changes:
      leaves: +plot-candour

  - id: the-widow-and-the-method
    outcome: undo/ruin-prospects
    follows: the-deaf-investor
    title: The Pause
    opening: >
      The widow's loan was to be paid over in the spring, and meanwhile Elias reflected that he had discovered a
      method.
    happens: >
      He tried the confession on two other lenders, improving it. He found where to let his voice fail. He was giving
      it for the fifth time, in a hotel lounge, and had just reached the button, when a high-backed chair by the fire
      said, "You did it better for me."
    closing: >
      She asked for {trumpet} back and dropped it in the coals. No one else would lend that year, and the firm stood
      where it had stood.
    memory: "The widow heard Elias performing his confession for other lenders, and withdrew the loan."
    leaves: the withdrawal of the widow's loan
    changes: {leaves: +quarrel, trouble: -owing}

  - id: the-widow-and-the-nephews
    outcome: undo/take-wealth
    follows: the-deaf-investor
    title: The Good Cups
    subjects: death
    opening: >
      The brewer's widow asked only one thing for her loan, that Elias should come on Thursdays and be honest with
      her.
    happens: >
      He went twice. It was not in the terms, and he was busy. She had meant to tell her lawyer that the debt was to die
      with her, but she put it off, wanting to see Elias's face when she did it. She had the good cups put out every
      Thursday that winter.
    closing: >
      Her nephews found the figure in her books the day after the funeral. They called it in, with interest, and Elias
      went to a moneylender in his black gloves.
    memory: "Elias neglected the widow who had saved him, and when she died her heirs called in the loan."
    leaves: the reckoning with the brewer's heirs
    changes: {leaves: +money +owing, trouble: -owing}

  - id: the-door-to-door-apology
    outcome: business/repair
    title: Forty Doors
    slots:
      trouble: "trouble ago:0-3 -reopened biz-custom"
    props: {list: the list of forty doors}
    unless: plot-doors ?gone ?resolved
    opening: >
      Trade was slow to come back after {trouble}, so Elias made {list.a} and went to knock on every one.
    happens: >
      He had a sentence prepared, with the word "regret" in it. It came on to rain, and he was too proud of his list to
      take shelter. By the tenth door he had lost the sentence, and by the twentieth his hat, and he simply stood there
      running with water and said, "I need the work." People had not thought to see such a thing. They called their
      families to come and look.
    closing: >
      Thirty-eight of them gave him an order, and the last lent him a towel.
    memory: "Elias begged from door to door in the rain, and won back the custom lost by {trouble}."
    leaves: the return of the thirty-eight customers
    changes:
      leaves: +plot-doors

  - id: the-two-doors
    outcome: undo/ruin-prospects
    follows: the-door-to-door-apology
    title: The Other Two
    opening: >
      Thirty-eight orders were promised, but Elias lay awake over the two names on {list} that had no tick.
    happens: >
      He called on them again. He wrote. At last, to shame them, he offered those two his {trade.goods} at a third
      off, in strict confidence, and they accepted, and were so pleased that they told their neighbours. The
      thirty-eight compared what they had been charged for being kind.
    closing: >
      Every order was cancelled within the week, and he was left with two of the forty, both at a loss.
    memory: "Elias cut his price for the two who had refused him, and lost the thirty-eight who had not."
    leaves: the affair of the two prices
    changes: {leaves: +quarrel, trouble: -owing}

  - id: the-wet-order-book
    outcome: undo/take-wealth
    follows: the-door-to-door-apology
    title: Ink
    opening: >
      Elias got home with thirty-eight orders written on {list}, and unfolded a sheet of plain blue.
    happens: >
      The rain had taken every figure. He had only to go round again and ask, but he had been humble for as long as he
      could bear to, and he had an excellent memory. He bought in on credit, and sent out what he remembered. His
      smallest customer received enough for a regiment.
    closing: >
      It all came back, at his expense, and he was deeper in than before he knocked.
    memory: "Too proud to ask again, Elias filled thirty-eight rain-blotted orders from memory and lost heavily."
    leaves: the muddle of the thirty-eight orders
    changes: {leaves: +money +biz-custom +owing, trouble: -owing}

  - id: the-rivals-umbrella
    outcome: business/repair
    title: Nobody Else to Hate
    slots:
      trouble: trouble ago:0-2 -reopened
      rival: rival
    props: {key: "the key to {rival.s} store"}
    unless: plot-rescue ?gone ?resolved
    opening: >
      {rival} came round to gloat over {trouble}, and was shocked to find how far the damage had spread.
    happens: >
      "You'll be shut by spring," {rival.they} said. "And then what am I to get up for?" Elias said that he did not want
      pity. He was told that he would have what he was given: the run of a full store, to be paid for when he was worth
      fighting again.
    closing: >
      Elias had to duck as {key} came at his head, but with that stock behind him he was busy again by Monday.
    memory: "{rival} lent Elias stock to get over {trouble}, so as to have someone to fight."
    leaves: "the loan of {rival.s} stock"
    changes:
      leaves: +plot-rescue

  - id: the-rivals-ledger
    outcome: undo/ruin-prospects
    follows: the-rivals-umbrella
    title: While He Was There
    opening: >
      Letting himself in with {key}, Elias saw that the customer book had been left out.
    happens: >
      Elias would certainly not have opened it, but {sign} had been sitting on it and he was afraid for the pages. He
      copied only the best twelve names. He wrote to them that night, offering the borrowed goods a little cheaper than
      their owner could.
    closing: >
      The lock was changed by Wednesday, with a year's supply on the other side. "That's more like it," said {rival},
      and left Elias to sink or swim.
    memory: "Elias poached customers from the rival who was helping him, and was locked out."
    leaves: "the changing of {rival.s} lock"
    changes: {leaves: +quarrel, trouble: -owing}

  - id: the-rivals-door
    outcome: undo/take-wealth
    follows: the-rivals-umbrella
    title: Left on the Latch
    opening: >
      Elias hated being seen with {key}, so he fetched his borrowed stock at night and left in a hurry.
    happens: >
      One night he heard footsteps, and hurried more than usual, and did not stop to lock up. The footsteps were
      grateful. They came back with friends, and by morning there was nothing in {rival.s} store but {sign}.
    closing: >
      Elias had to pay for the whole contents at {rival.s} own prices. It took all that he had made, and he owed the
      rest.
    memory: "Elias left {rival.s} store unlocked, and had to pay for everything stolen from it."
    leaves: "the robbery of {rival.s} store"
    changes: {leaves: +money +insurable +owing, trouble: -owing}

  - id: the-auction-of-nothing
    outcome: business/repair business/mend
    title: Sheep
    slots:
      trouble: trouble money -treasure-lost
    props: {picture: the brown picture of sheep}
    opening: >
      It came over Elias that somebody ought to pay for {trouble}, and he put the lumber from {trade.place} up for
      auction.
    happens: >
      Fifty lots fetched about enough to pay the auctioneer. The last was {picture.a}, which had been stopping a
      draught. Two strangers at the back began nodding, and went on nodding, with hatred, for a quarter of an hour.
      Elias had to be given a chair.
    closing: >
      The sheep were knocked down to the taller stranger, for more than had been lost, and Elias was heard
      to say that he had always liked them.
    memory: "An old picture of sheep fetched enough at auction to pay for {trouble}."
    leaves: the price of the sheep

  - id: the-cows-cleaned
    outcome: undo/take-wealth
    follows: the-auction-of-nothing
    title: Soap and Water
    opening: >
      The buyer was to collect {picture} on Friday, and Elias, who gave good value, decided to hand it over clean.
    happens: >
      He used soda and a stiff brush. The brown came off very satisfactorily. So did a signature, and, as he worked
      towards the middle, the nearer sheep. He stopped when he reached canvas, and for an hour he tried to put one back
      with boot polish.
    closing: >
      The stranger wept, and then sued. Elias returned the price, with damages, and was allowed to keep the frame.
    memory: "Elias scrubbed the valuable picture before delivery, and had to repay its price with damages."
    leaves: the scrubbing of the sheep picture
    changes: {leaves: +money +owing, trouble: -owing}

  - id: the-cows-held-back
    outcome: undo/ruin-prospects
    follows: the-auction-of-nothing
    title: What They Might Fetch
    opening: >
      If two men would go so high for {picture}, thought Elias, what would twenty do?
    happens: >
      He found a flaw in the conditions of sale, refused the stranger's money, and advertised a second auction in the
      capital. He lay awake spending the proceeds. The advertisement brought an expert, who said that it was a good
      copy, and that the original hung in his own dining room.
    closing: >
      The sheep went back to stopping the draught, and Elias was not a coin the better for them.
    memory: "Elias cancelled the sale of the picture in hope of more, and it proved to be a copy."
    leaves: the fiasco of the sheep picture
    changes: {leaves: +neglect, trouble: -owing}

  - id: the-dog-at-the-bank
    outcome: business/repair
    title: Kippers
    slots:
      trouble: trouble ago:0-7
    props: {collar: the studded collar}
    unless: banker
    when: -thriving
    opening: >
      Still out of pocket over {trouble}, Elias went to the bank to ask for time, and the manager's old dog put her chin
      on his knee.
    happens: >
      Elias had had kippers, and dropped some. He went on with his figures, which were not persuasive, but the manager
      was not listening. "She's bitten everyone who ever defaulted," he said. "Fourteen years. I have never known her do
      that." Elias laid two fingers on her {collar.bare}, as if taking a pulse.
    closing: >
      He was promised three more years and fresh credit, and the dog saw him to the door.
    memory: "The bank manager's dog took to Elias, who smelt of kippers, and he was promised the credit to get over {trouble}."
    leaves: the three years' grace from the bank

  - id: the-dog-at-the-signing
    outcome: undo/ruin-prospects
    follows: the-dog-at-the-bank
    title: Making Sure of the Dog
    opening: >
      For the signing of the bank's new terms, Elias took a herring in his pocket to make sure of the dog.
    happens: >
      She came to him at once. The manager beamed and dipped the pen. But she would not stop at the knee; she went in up
      to her {collar.bare}, and backed out, and laid the fish on the carpet at her master's feet, being an honest
      servant.
    closing: >
      The manager put the pen down. There would be no three years, he said, and he wished to hear by Monday how Elias
      proposed to pay.
    memory: "Elias was caught bribing the bank's dog with a herring, and the new terms were never signed."
    leaves: the affair of the herring
    changes: {leaves: +rumour, trouble: -owing}

  - id: the-dog-follows-him
    outcome: undo/take-wealth
    follows: the-dog-at-the-bank
    title: She Has Never Been Wrong
    opening: >
      The bank manager's dog took to waiting outside {trade.place}, and Elias, who had got what he wanted, grew tired
      of stepping over her.
    happens: >
      He told her so. One wet morning he took her by {collar} and ran her out into the road. She stood and thought
      about it. That afternoon, when he came in to make a deposit, she walked across the whole length of the bank and
      bit him.
    closing: >
      The manager had called in the loan, and seized the deposit against it, before Elias had finished bleeding.
    memory: "The bank's dog bit Elias for ill-using her, and the manager called in his loan."
    leaves: the calling-in of the bank loan
    changes: {leaves: +money +owing, trouble: -owing}

  - id: the-economies
    outcome: business/repair business/mend
    title: String
    slots:
      trouble: trouble owing
    props: {jar: the economy jar}
    unless: plot-jar ?gone ?resolved
    opening: >
      Some bills turned up that had gone unpaid since {trouble}. Sooner than sell anything, Elias resolved to
      clear them out of what other people threw away.
    happens: >
      He turned envelopes. He straightened nails, and read by the light from next door. Each coin saved went
      into {jar.a}, a great green thing that had held pickles. He grew thin and bright-eyed, and was really quite happy.
    closing: >
      In the tenth month the jar held the exact sum, and he wrote to tell his creditors that he would bring it round on
      Saturday.
    memory: "By ten months of tiny economies Elias saved enough in a pickle jar to pay for {trouble}."
    leaves: the sum saved in the pickle jar
    changes:
      leaves: +plot-jar

  - id: the-jar-on-the-bridge
    outcome: undo/take-wealth
    follows: the-economies
    title: Very Little Splash
    opening: >
      On Saturday a porter offered to wheel {jar} across town for one small coin, and Elias said that he had arms.
    happens: >
      It weighed as much as a calf. He got it down the hill and through the market. Halfway over the bridge he rested it
      on the parapet, only for a moment, and {sign} came along the stonework towards his fingers.
    closing: >
      Ten months went into the river with very little splash. He walked on, out of habit, and told his creditors that
      they would have to wait.
    memory: "Too mean to pay a porter, Elias dropped his savings off the bridge."
    leaves: the accident on the bridge
    changes: {jar: +opposed-sunk-jar, leaves: +money, trouble: -owing}

  - id: the-jar-counted-out
    outcome: undo/ruin-prospects
    follows: the-economies
    title: Legal Tender
    opening: >
      His creditors had agreed to settle at noon on Saturday and do business again, and Elias arrived with {jar}.
    happens: >
      He emptied it on their table. It smelt of vinegar. They said that they would take his word, but he insisted on
      counting, and whenever anyone spoke he began again. The senior partner missed his lunch, and then his daughter's
      concert. At dusk Elias made it one coin over, and started afresh.
    closing: >
      They shovelled it back and put him in the street. The offer had expired at noon, they said, and the lawyers would
      have the jar and more.
    memory: Elias counted out his settlement in small coins until the other side withdrew it.
    leaves: the quarrel with his creditors
    changes: {leaves: +quarrel, trouble: -owing}

  - id: the-childs-sum
    outcome: business/repair
    title: The Boy Who Swept
    slots: {trouble: trouble}
    props: {slate: the sweeper's drawing}
    opening: >
      Elias fell to fretting over {trouble}, and paid two experts to say how the firm might get the money back. It was
      the boy who swept up who said, "Why don't you just do it backwards?"
    happens: >
      Elias told him to get on with his corner. At three in the morning he sat up in bed. He went round to the boy's
      mother's in his slippers and had him woken, and the boy drew it on a sugar bag, yawning: the whole week's work,
      in the opposite order.
    closing: >
      Elias nailed up {slate} in {trade.place}, and in four months it had saved him all he had lost.
    memory: "The boy who swept showed Elias a way of working that made good {trouble}."
    leaves: the backwards system

  - id: the-sweeper-unpaid
    outcome: undo/take-wealth
    follows: the-childs-sum
    title: A Sweeper's Wage
    opening: >
      The boy who had invented the backwards system asked if he might have a new broom.
    happens: >
      Elias said that there was life in the old one. The boy's mother mentioned this to a lodger, who was studying
      law, and who asked whether the child had happened to sign anything. He had. He signed everything, having just
      learned how, and there it was in the corner of {slate}, nailed up for all to see.
    closing: >
      The court awarded the boy every coin the system had saved and forbade its use. Elias paid up, and did his own
      sweeping.
    memory: "Elias refused the sweeper a new broom, and the boy's family sued for all that his system had saved."
    leaves: the award to the sweeper
    changes: {leaves: +money, trouble: -owing}

  - id: the-sweeper-improved
    outcome: undo/ruin-prospects
    follows: the-childs-sum
    title: The Constant Method
    opening: >
      Elias meant to run the business on the backwards system for ever, but it galled him that it was a child's.
    happens: >
      He took down {slate} and made a few refinements, under the name of the Constant Method. He moved Thursday. He
      moved it again, added a stage, and corrected for the stage. The boy looked at the fair copy and began to say
      something, and was sent to do the yard.
    closing: >
      It was months before anyone dared tell Elias that he had worked his way round to the old system exactly, and had
      spent all the savings on the way.
    memory: "Elias improved the sweeper's system until it was the old one again."
    leaves: the failure of the Constant Method
    changes: {leaves: +money, trouble: -owing}

  - id: the-handshake-at-the-baths
    outcome: business/repair
    title: Without Their Hats
    slots: {trouble: "trouble money ago:0-7"}
    props: {towel: the hired towel}
    opening: >
      In the steam of the public baths, Elias found himself telling a fat pink stranger all about {trouble}.
    happens: >
      The stranger had worries too. He was being driven mad by some cold fish in {town} who wrote him letters with
      numbered paragraphs. They pitied each other for an hour before it dawned on them. The stranger was one of Elias's
      creditors, and it was hard to be stiff in {towel.a}.
    closing: >
      They agreed on easy terms in five minutes, and shook wet hands.
    memory: "Elias met a creditor unawares at the baths, and a handshake got him over {trouble}."
    leaves: the handshake at the baths

  - id: the-handshake-confirmed
    outcome: undo/ruin-prospects
    follows: the-handshake-at-the-baths
    title: Further to Our Conversation
    opening: >
      Dry and dressed again, Elias thought it as well to confirm what had been agreed at the baths.
    happens: >
      He meant to write a friendly line. It seemed clearer with the points numbered. Under seven he noted certain
      admissions the other man had made while relaxed, and under twelve, that he appeared to have gone off with
      {towel}, for which Elias had paid the deposit.
    closing: >
      The towel came back by return, with a lawyer's letter. There had been no conversation, it said, and the old terms
      stood.
    memory: "Elias confirmed a friendly settlement in numbered paragraphs, and it was called off."
    leaves: the towel quarrel
    changes: {leaves: +quarrel, trouble: -owing}

  - id: the-pawned-treasure
    outcome: business/repair
    title: Until the Autumn
    slots: {trouble: trouble, treasure: treasure met}
    props: {ticket: the pawn ticket}
    unless: plot-pawn ?gone ?resolved
    when: -thriving
    opening: >
      Everything else being tied up in the firm, Elias decided to pawn {treasure} to cover the cost of {trouble}.
    happens: >
      He had the pawnbroker call after dark. The man noted that it was {treasure.look}, and said that he knew a
      collector who would give a surprising sum for it. Elias talked him up by half out of loyalty. He gave instructions
      about damp. The money did its work in a week.
    closing: >
      By autumn he had enough to redeem it, and he kept {ticket} ready in his hatband.
    memory: "Elias pawned {treasure} to cover the cost of {trouble}, and earned enough to redeem it."
    leaves: "the money raised on {treasure}"
    changes:
      leaves: +plot-pawn

  - id: the-pawn-ticket-expires
    outcome: undo/take-wealth
    follows: the-pawned-treasure
    title: The Last Day
    opening: >
      Elias saw no reason to redeem {treasure} before the last day, since the charge was the same.
    happens: >
      He set out at four with the money in his hand. At the corner he raised his hat to somebody important, and
      {ticket} slid out and went down the street with {sign} after it. He reached the shop at one minute past six.
      Through the shutter he could hear it being sold.
    closing: >
      He spent the money, and borrowed more, trying to trace the buyer, and was left in debt and without {treasure}.
    memory: "Elias left it until the last day to redeem {treasure}, and lost it for good."
    leaves: the disaster at the pawnshop
    changes: {treasure: +gone, leaves: +money +owing, trouble: -owing}

  - id: the-insurers-comma
    outcome: business/mend business/repair
    title: Except Bees
    slots:
      trouble: trouble ago:0-3 insurable -reopened
    props: {policy: the insurance policy}
    unless: plot-insurers ?gone ?resolved
    opening: >
      The insurers regretted that {trouble} was not covered, so Elias took the policy to bed with him.
    happens: >
      He read it for six nights, with real pleasure. In clause nineteen there was a comma that had no business there,
      and if it meant anything, it meant that they had insured him against everything except bees. He travelled to the
      head office and showed it to a series of older and older men.
    closing: >
      The oldest looked at {policy} through a glass, and sent for the cash box.
    memory: "Elias found a stray comma in his policy, and made the insurers pay for {trouble}."
    leaves: the insurers' payment
    changes:
      leaves: +plot-insurers

  - id: the-comma-moves
    outcome: undo/take-wealth
    follows: the-insurers-comma
    title: A Speck
    opening: >
      Elias had {policy} framed, and invited the insurers' agent in to see it hung.
    happens: >
      He could not resist pointing. He went on pointing, and tapping, while he explained the importance of reading what
      one signs, and then he took it out of the frame so that the man could see better, and tapped it again. The comma
      came off on his finger. It was a speck of dirt, left there by {sign}.
    closing: >
      The company took back its payment, and the loss was once more entirely his own.
    memory: "The comma in Elias's policy proved to be a speck of dirt, and the insurers took their money back."
    leaves: the repayment to the insurers
    changes: {leaves: +money, trouble: -owing}

  - id: the-hat-goes-round
    outcome: business/mend business/repair
    title: From Well-Wishers
    slots:
      trouble: "trouble money|mark ago:0-3 -reopened -treasure-lost"
    props: {hat: the hat full of coins}
    unless: plot-hat ?gone ?resolved
    opening: >
      The {trade.hands} had watched Elias brood over {trouble}, and on pay day he found {hat.a} on his desk.
    happens: >
      He went out and demanded to know what it meant. Nobody would look up. At last the eldest said that they did not
      like him, and he need not think it, but they were used to him, and could not stand to see him going about like
      that.
    closing: >
      It was enough to make the loss good. Elias said that he would enter it under sundries, and shut his door rather
      quickly.
    memory: "The {trade.hands} made a collection that made good {trouble}."
    leaves: "the collection from the {trade.hands}"
    changes:
      leaves: +plot-hat

  - id: the-hat-as-evidence
    outcome: undo/take-wealth
    follows: the-hat-goes-round
    title: Money to Spare
    opening: >
      Counting {hat} a second time, Elias was struck by a thought. If the {trade.hands} could spare all this, he was
      overpaying them.
    happens: >
      He fought it for two days. But the arithmetic was sound, and on Friday he put up a notice, beginning with his
      thanks. They read it through in silence. The eldest came into the office and asked for the hat, which was his,
      and then for what had been in it.
    closing: >
      They stayed out five weeks. It cost Elias twice the collection, and he was further behind than ever.
    memory: "Elias cut the wages of the {trade.hands} who had collected for him, and they took it back and struck."
    leaves: the five weeks' strike
    changes: {leaves: +quarrel, trouble: -owing}

  - id: the-old-debtor
    outcome: business/mend business/repair
    title: One Chop
    slots:
      trouble: trouble money|mark ago:0-3 -reopened
    props: {note: the dinner bill}
    unless: plot-debtor ?gone ?resolved
    when: -young
    opening: >
      While Elias was still smarting from {trouble}, a sunburnt man walked into the office and asked if he was
      remembered.
    happens: >
      He was, and Elias got out {note.a}. Elias had once stood the man a chop, by mistake, and had sent the account
      every quarter since. It had followed him round the world. In some places, the man said, it was the only letter he
      got, and he had come to feel that somebody believed in him.
    closing: >
      The man had done well in copper. He paid for the chop, and then wrote a draft that covered all Elias had lost.
    memory: "A man whom Elias had dunned for years over a chop came home rich and made good {trouble}."
    leaves: the copper man's draft
    changes:
      leaves: +plot-debtor

  - id: the-old-debtor-learns
    outcome: undo/ruin-prospects
    follows: the-old-debtor
    title: Your Continued Silence
    opening: >
      Before his draft was cashed, the copper man asked to see where all those letters had been written.
    happens: >
      He was talking of a partnership. Elias showed him the desk, and, being proud of the system, pulled out the drawer.
      There were two hundred old debts in it, filed by date, with {note} among them, and a pile of reminders printed
      ready with a gap for the name. The man had always thought that "your continued silence" was meant for him.
    closing: >
      The copper man stopped the draft and sailed on Tuesday, leaving Elias the price of a chop.
    memory: "The copper man learned that Elias's letters had been a printed form, and withdrew his money."
    leaves: the stopping of the copper man's draft
    changes: {leaves: +quarrel, trouble: -owing}
