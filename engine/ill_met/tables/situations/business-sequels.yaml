# What became of the plans, bargains and pleasures of earlier years.
situations:
  - id: business-still-going
    outcome: business/enhance
    title: Still Going
    weight: 2
    slots: {plan: "biz-inventor ago:1-12"}
    opening: >
      The inventor in the end shed sent for Elias at midnight. Her machine, which had once run for fourteen
      seconds, had been going since tea.
    happens: >
      They stood behind a mattress and watched it. Neither liked to speak. Towards four she admitted that she had never
      given any thought to making it stop, the question not having come up, and Elias said that he did not consider that
      a fault.
    closing: >
      It had paid for itself by the time they found the way, and Elias refunded her the price of the window.
    memory: The inventor's machine worked at last, and could hardly be stopped.
    leaves: the inventor's machine
    changes: {plan: -prospect -gain +gone}

  - id: business-the-chief-mourner
    outcome: business/enhance
    title: The Chief Mourner
    subjects: death
    weight: 2
    slots: {plan: "biz-maltings ago:1-12"}
    opening: >
      Elias took up his option on the old maltings, which he had got by going to a stranger's funeral, and went over the
      place with a candle.
    happens: >
      In the office was one chair, one cup, and a ledger so beautifully kept that he sat down and read it through. He
      could not find a single thing that he would have done differently. He wondered why nobody had come to see such a
      man buried, and then he stopped wondering, and shut the book.
    closing: >
      The maltings paid from the first month. Elias had the grave weeded, and put it down under Repairs.
    memory: Elias bought the dead stranger's maltings, and found that they had been much alike.
    leaves: the old maltings building
    changes: {plan: -prospect -gain +gone, leaves: +biz-built}

  - id: business-page-ninety-four
    outcome: business/enhance
    title: The Revised Edition
    weight: 2
    slots: {plan: "biz-room-six ago:1-12"}
    opening: >
      The government sent out a fresh invitation to tender, and Elias, who had once read one to the end and so met the
      woman in Room Six, took it to bed.
    happens: >
      There was nothing on page seventy-one. He went on, more hurt than he would have expected, through Packing, Damp
      and Acts of God. It was nearly dawn when he reached the last footnote of the appendix. It said, "Good morning, Mr
      Constant. You have got it."
    closing: >
      He signed the government contract that week, and mentioned a misprint on page eighty, to give her pleasure.
    memory: Room Six awarded Elias the government contract in a footnote.
    leaves: the government contract
    changes: {plan: -prospect -gain +gone}

  - id: business-why-it-was-called-that
    outcome: business/mark-1 business/mark-2
    title: Rushes
    weight: 0.7
    slots: {plan: "biz-meadow ago:1-12"}
    opening: >
      Elias at last began building the new works that he had paced out on a picnic, and saved the cost of a surveyor by
      having seen the ground himself.
    happens: >
      He had seen it on one fine day. A cowman leaned on the gate and asked whether he knew why it was called the water
      meadow, and Elias said that he had no time for folklore. The walls were shoulder high when the stream came up to
      look at them, as it did every year.
    closing: >
      He was left with the builder's bill, and a square pond that was much admired by ducks.
    memory: Elias began his new works in the water meadow, and the stream took them.
    leaves: the flooding of the meadow works
    changes: {plan: -prospect -gain +gone, leaves: +money +owing}

  - id: business-first-customer
    outcome: business/enhance
    title: First Customer
    weight: 2
    slots: {plan: "biz-branch ago:1-12"}
    opening: >
      Elias opened his new branch, in the town where he had been arrested for pacing out the shop, and all morning
      nobody came in.
    happens: >
      They had always gone to the next town, it seemed, and liked the outing. At noon the constable arrived, who had put
      his name down that night in the cells, and stood in the doorway in uniform while he made up his mind. A crowd
      collected to see who was being taken up. Having come so far, it bought things.
    closing: >
      The branch was soon thriving, and Elias gave the constable a discount for standing there on market days.
    memory: Elias opened his branch, and the constable who had arrested him drew the crowd.
    leaves: the branch shop
    changes: {plan: -prospect -gain +gone, leaves: +biz-built}

  - id: business-her-page
    outcome: business/enhance
    title: Her Page
    weight: 2
    slots: {plan: "biz-export ago:1-4"}
    opening: >
      The answer to Elias's bid for the foreign order came at last, and he took it to the fish-gutter who had written
      the bid out and added a page of her own.
    happens: >
      His price was too high, she read, and his terms were insulting. But the buyer's mother had been at school with
      her, and had cried all night over that page, and the old house was still standing. Elias waited while she went
      through that part again. He asked if there was anything further about the price.
    closing: >
      They would pay it. The first shipment went in the spring, and Elias sent her with it, as a necessary expense.
    memory: Elias won the foreign order through the fish-gutter's letter, and paid her passage home.
    leaves: the overseas trade
    changes: {plan: -prospect -gain +gone}

  - id: business-nothing-to-sort
    outcome: business/mark-1
    title: Nothing to Sort
    slots: {plan: "biz-sorting ago:1-12"}
    opening: >
      The sorting works that Elias had planned with his rubbish man was built at last, and he made a speech at the
      opening.
    happens: >
      He was asked only to declare it open. But he was proud of the figures, and he told the assembled traders exactly
      what their straw was worth, and their sacking, and what fools they had been to pay to have it taken away. Several
      asked him to go more slowly.
    closing: >
      Not a wisp was thrown out in {town} that year. The works shut, and Elias's half of the loss was the larger.
    memory: Elias told the town what its rubbish was worth, and so ruined his sorting works.
    leaves: the failure of the sorting works
    changes: {plan: -prospect -gain +gone, leaves: +money}

  - id: business-all-out
    outcome: business/mark-1
    title: All Out
    slots: {plan: "biz-hire ago:1-10"}
    opening: >
      Elias opened the hire department that had begun with the loan of a handcart, and it did so well that by Friday
      everything was out.
    happens: >
      He was sitting on the floor, adding up the takings, when the best order of the year came in, to be delivered at
      once. He went round to the man who had his carts. The man was very pleasant, and had a tariff. It was Elias's own,
      with a nought added, and the scales and the ladder were extra.
    closing: >
      Elias hired back his own belongings at a heavy loss, and closed the department.
    memory: Elias hired out everything that he owned, and had to hire it back.
    leaves: the fiasco of the hire department
    changes: {plan: -prospect -gain +gone, leaves: +money}

  - id: business-our-mr-nobody
    outcome: business/enhance
    title: Just Stepped Out
    weight: 2
    slots: {plan: "biz-capital ago:1-12"}
    opening: >
      Elias made an honest book of the trade directory, and took the office in the capital that it had given him by
      mistake. The room had been built for brooms.
    happens: >
      There was no space for a manager, so he furnished it with a hat on a peg and a card saying Back Shortly. Callers
      put their orders through the door. The man who was always out got a name for being run off his feet, and two other
      firms wrote privately to offer him a place.
    closing: >
      The office cleared its rent ten times over, and at New Year Elias sent it a better hat.
    memory: Elias opened an office in the capital, managed by a hat.
    leaves: the office in the capital
    changes: {plan: -prospect -gain +gone}

  - id: business-the-top-floor
    outcome: business/enhance
    title: The Top Floor
    weight: 2
    slots: {plan: "biz-storey ago:1-12", bank: banker}
    opening: >
      The new storey was finished, and {bank}, the banker with the sawn-off chair, climbed up to see
      what he had paid for.
    happens: >
      Elias had counted the bricks, and wished to go through them. But the banker had gone to the window. He had lent on
      nearly every roof in {town}, he said, and had never seen them from on top. They stayed until dusk, pointing out to
      each other who was behind with what.
    closing: >
      The floor was full of work within the month, and Elias paid off the loan early, to the banker's annoyance.
    memory: Elias built his new storey, and looked at the view with {bank}.
    leaves: the new top floor
    changes: {plan: -prospect -gain +gone}

  - id: business-the-turnip-field
    outcome: business/enhance
    title: The Turnip Field
    era: candlelit
    weight: 2
    slots: {plan: "biz-siding ago:2-12"}
    opening: >
      The railway came, just where the little red flags had said, and found Elias waiting for it in the turnip field.
    happens: >
      The company's agent offered him the price of turnips. Elias said that they were unusually good ones, and that he
      had thought of going in for them seriously. He pulled one, and ate it raw, looking at the view, while two hundred
      navvies leaned on their shovels at the company's expense.
    closing: >
      He had begun on a second when the agent gave in, and built him a siding for nothing.
    memory: Elias held up the railway in his turnip field until it built him a siding.
    leaves: the railway siding
    changes: {plan: -prospect -gain +gone}

  - id: business-paragraph-one
    outcome: business/repair business/mend
    title: Paragraph One
    weight: 0.5
    slots: {trouble: "trouble ago:0-7 -treasure-lost", feud: "biz-disgusted ago:1-20"}
    opening: >
      Elias fell to brooding on {trouble}, and had not the heart to answer the customer who signed herself Disgusted. He
      let three of her complaints go by.
    happens: >
      The fourth was short. Paragraph one said that she did not write for her own amusement. Paragraphs two to twelve
      said exactly what he should do, whom he should see, and what he should stop wearing when he saw them. He was so
      angry that he tried it all, to prove her wrong.
    closing: >
      By autumn he had his money back and more, and wrote to tell her that paragraph eight had been unnecessary.
    memory: The customer called Disgusted bullied Elias into getting over {trouble}.
    leaves: the good of Disgusted's advice

  - id: business-one-of-his-own
    outcome: business/repair business/mend
    title: From the Collection
    weight: 0.5
    slots: {trouble: "trouble money ago:0-3 -treasure-lost", book: "biz-excuses ago:1-25"}
    opening: >
      Elias could not meet a bill after {trouble}, and took down the green book in which he collected his debtors'
      excuses.
    happens: >
      It was like spending a coin from a museum. He sent off a flood, and a month later an aunt. The third month he used
      the plasterer's dream. His creditor came in person, and asked in a low voice where he had got it, and whether
      there were any more. She had a small collection herself.
    closing: >
      She cancelled the debt for the loan of the book, and returned it with two of her own pasted in.
    memory: Elias got clear of {trouble} by lending a creditor his book of excuses.
    leaves: the cancelled bill

  - id: business-the-pins
    outcome: business/repair business/mend
    title: Pins
    weight: 0.5
    slots: {trouble: "trouble ago:0-7 -treasure-lost", map: "biz-map ago:2-25"}
    opening: >
      Brooding one evening on {trouble}, Elias sat staring at the map on which he had pinned every place that bought
      from him.
    happens: >
      There was a bald patch in the middle, the size of his hand. He had always taken it for a lake. He got up to see
      what the lake was called, and it was a grease spot, with four good-sized towns underneath, in which
      nobody had ever been asked to buy anything.
    closing: >
      One journey there filled the order book, and Elias sent out for another paper of pins.
    memory: Elias made up for {trouble} in four towns that a smudge on his map had hidden.
    leaves: the trade with the four towns

  - id: business-by-request
    outcome: business/mark-1
    title: The Missing Verse
    weight: 0.5
    slots: {hour: "biz-charwoman ago:1-15"}
    opening: >
      Elias was listening as usual from the back stairs while the charwoman sang, when he forgot himself and
      called out that she had missed a verse.
    happens: >
      There was a clank. She asked how long he had been there, and he gave her the date. She had thought that she had
      one hour in the day to herself, she said. She put on her hat and went, leaving the tap running into the bucket,
      and he was too much ashamed to come down and see to it.
    closing: >
      The water had been through two ceilings and the order books by opening time, and the next charwoman only sniffed.
    memory: Elias let the singing charwoman know that he listened, and she left with the tap running.
    leaves: the affair of the charwoman's tap
    changes: {hour: +gone, leaves: +money +insurable}

  - id: business-not-to-be-cut
    outcome: business/mark-1
    title: Not to Be Cut
    weight: 0.5
    slots: {game: "biz-knots ago:1-12"}
    opening: >
      The unknown packer with whom Elias traded knots sent him a masterpiece, and Elias forbade anyone to go near it
      with a knife.
    happens: >
      It was round the parts for an urgent repair. The works stood idle while he walked about it with his hands behind
      him. He was offered scissors on the third day, and on the tenth a customer offered to bite it. In the fourth week
      he pulled a short end that he had thought too obvious, and it fell open like a flower.
    closing: >
      A month's orders had gone elsewhere. The slip inside said, "Knew you'd get it."
    memory: Elias kept the works idle for a month sooner than cut a knot.
    leaves: the month lost over a knot
    changes: {leaves: +money}

  - id: business-the-soup-again
    outcome: business/mark-1 business/mark-2
    title: The Soup Again
    weight: 0.5
    slots: {deal: "biz-soup ago:2-20"}
    opening: >
      The wholesaler whose custom Elias had won by telling the truth about his soup asked him to lunch again, to meet
      his bride.
    happens: >
      Elias understood that he was valued for his frankness, and had prepared. He dealt with the soup, the fish and the
      curtains. The wholesaler kept trying to catch his eye. At last the poor man took the lady's hand and said that he
      need hardly ask what his old friend thought of her, and Elias put down his fork.
    closing: >
      The contract, on its old menu, was torn up before the pudding.
    memory: Elias gave the wholesaler his honest opinion of a bride, and lost the contract.
    leaves: the quarrel with the wholesaler
    changes: {deal: +gone, leaves: +quarrel +money}

  - id: business-the-elephants-share
    outcome: business/repair business/mend
    title: In Lieu of Rent
    weight: 0.5
    slots: {trouble: "trouble money ago:0-7 -treasure-lost", lease: "biz-circus ago:1-9"}
    opening: >
      Needing money after {trouble}, Elias went to ask the circus behind the works for its rent in advance.
    happens: >
      The circus had no money either, and offered him the elephant on weekdays. He took her, meaning to distrain on her
      later, and since she had to be exercised he sent her round with his overdue accounts. She did nothing. She merely
      waited outside each house, looking in at the bedroom.
    closing: >
      Everything owing to the firm was paid in a fortnight, and Elias allowed her one bun.
    memory: Elias made up for {trouble} by sending the circus elephant to collect his debts.
    leaves: the money that the elephant collected

  - id: business-mount-constant
    outcome: business/fascinate
    title: Not a Swamp
    weight: 0.5
    slots: {plan: "biz-explorer ago:2-12"}
    opening: >
      The explorer who had wanted money for boots came back, much thinner, and unrolled a map on Elias's desk.
    happens: >
      He had promised to name something after the firm. The mountains had gone to larger subscribers. But there was a
      cold, bitter little spring, he said, which gave the least that it could, and had given it every day when all the
      rivers were dry. They had lived on it for a month, cursing it. He had thought of Elias at once.
    closing: >
      Elias put Constant's Drip on the firm's notepaper, and looked up its weather every morning.
    memory: The explorer named a small, unfailing spring after Elias.
    leaves: the daily news of Constant's Drip
    changes: {plan: -prospect -gain +gone}

  - id: business-two-tickets
    outcome: business/mark-1
    title: Seasoning
    weight: 0.4
    slots: {yard: "biz-timber ago:2-20"}
    opening: >
      Elias had spent a whole evening beating down the price of the timber yard, and had never liked to sell anything
      out of it for less than that evening was worth.
    happens: >
      Builders made offers, and he said that it improved with keeping. He would go down on Sundays and pat it. One day,
      showing a man how sound it was, he leaned on a stack of best oak, and went in up to the shoulder. A great many
      beetles looked out.
    closing: >
      He had to pay to have the timber carted off, and the yard was sold to meet the bill.
    memory: Elias hoarded the stock of his timber yard until the beetles had eaten it.
    leaves: the loss of the timber yard
    changes: {yard: +gone, leaves: +money}

  - id: business-the-thing-forgotten
    outcome: business/repair business/mend
    title: Carried Forward
    slots: {trouble: "trouble money ago:0-7 -treasure-lost", asset: "asset slight ago:4-"}
    opening: >
      To cover the cost of {trouble} Elias resolved to put {asset} up for sale, and wrote out the particulars.
    happens: >
      A buyer would want to know what it brought in, so he had to go into the matter. It had been doing a little better
      than he supposed, and the little had been going into a column over the page, which he had ruled in a hopeful
      moment and forgotten. He turned over.
    closing: >
      It came to more than the price that he had meant to ask. Elias withdrew the sale, and felt that he owed somebody
      an apology.
    memory: Elias found that {asset} had quietly earned enough to make up for {trouble}.
    leaves: the money over the page

  - id: business-each-upon-the-other
    outcome: business/ruin
    title: Each Upon the Other
    weight: 3
    slots: {first: asset -slight, second: asset}
    opening: >
      Elias had borrowed on {first} to pay for improvements, and on {second} to pay the interest, and on the firm itself
      to keep the two lenders apart.
    happens: >
      It was the cleverest thing that he had ever built, and would stand for ever so long as nobody wanted anything
      back. Then an old lady asked for a very small sum, to buy a canary. He could have paid it out of his pocket. But
      it was not due until the first of the month, and he told her so, and she mentioned at the bank that Mr Constant
      could not pay. It took four days. He went round after the bailiffs, telling them how he had come by each thing,
      and they were quite nice about it.
    closing: >
      The firm was wound up, leaving Elias his house and some evening work as a copyist. On the first of the month he
      called and paid the old lady.
    memory: The firm fell, with {first} and {second}, because Elias would not pay a small debt early.

  - id: business-now-or-never
    outcome: business/ruin
    title: Now or Never
    weight: 4
    slots: {plan: "prospect business -slight ago:1-20"}
    opening: >
      The firm might have lived, if Elias had been willing to give up {plan}. The bank made that its one condition.
    happens: >
      He took the papers home to burn, and read them first. They had been written on a very good day. The man in them
      was afraid of nothing, and had underlined things, and Elias did not see how he could face him. In the morning he
      drew out all that was left, wages included, and spent it on the scheme before lunch. It was not enough. For that
      one afternoon he had something in hand again, and people who met him in the street thought that he had come into
      money.
    closing: >
      The bank shut {trade.place} on Monday. Elias kept his house, took in other men's accounts to live, and did them on
      the backs of the plans.
    memory: Elias lost the firm sooner than give up {plan}.

  - id: business-the-schedule
    outcome: business/ruin
    title: Of No Value to the Creditors
    weight: 3
    slots: {joy: "gain business -asset -prospect -amends ago:1-", asset: asset}
    opening: >
      Elias put off the evil day with one loan after another, and when it came a receiver sat down at his desk and asked
      him to declare everything of value in the firm.
    happens: >
      He declared the stock, the carts, {asset}, and so on down to the doormat. The receiver asked whether that was all,
      and reminded him that he was on oath. Elias struggled, and then said that there was also {joy}. The man asked what
      that brought in. Elias explained it, at some length, and said that he had often been very happy. The receiver had
      wound up three hundred firms, and there was generally something. He said gently that the creditors would not be
      claiming it. Elias asked how he was to go on with it, without the rest.
    closing: >
      The receiver did not know. He locked up {trade.place}, and told Elias of a coal merchant who wanted his books done
      in the evenings.
    memory: The firm was wound up, and Elias declared {joy} among its valuables.
