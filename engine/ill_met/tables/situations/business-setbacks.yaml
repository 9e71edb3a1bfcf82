# Elias stumbles in trade, then falls, and it is his own doing.
situations:
  - id: business-the-last-word
    outcome: business/mark-1
    title: The Stamp
    opening: >
      Elias's best customer paid a year's account in full, less the price of a stamp.
    happens: >
      Elias wrote for the stamp. The customer, amused, sent back a drawing of one. Elias wrote again, adding the cost of
      writing, and the customer stopped being amused. Sixteen letters passed. The firm's own carter pointed out what the
      account was worth, and Elias said that it was not a question of money.
    closing: >
      In October the stamp arrived, stuck to a notice closing the account, and Elias steamed it off and used it.
    memory: >
      Elias lost his best customer by dunning him for a stamp.
    leaves: the affair of the stamp
    changes:
      leaves: +quarrel

  - id: business-five-minutes
    outcome: business/mark-1
    title: Five Minutes
    slots: {trade: -perishable}
    opening: >
      Having timed the {trade.hands} from behind a door, Elias abolished the morning break.
    happens: >
      It would gain him six days a year. He had not known what they did in the break, which was to tell each other
      things: that a batch looked wrong, that a measure was out, that the new boy was not safe with {trade.tool}. Now
      they worked in silence, just as he had asked, and very fast.
    closing: >
      A whole season's {trade.goods} came back as faulty, and every one of the {trade.hands} could have told him why.
    memory: >
      Elias abolished the morning break, and a season's goods came back faulty.
    leaves: the return of the faulty batch
    changes: {leaves: +money +biz-custom}

  - id: business-a-corner
    outcome: business/mark-1
    title: A Corner
    unless: plot-outbid ?gone ?resolved
    opening: >
      Somebody was quietly buying up all the packing cases in the county, and Elias, scenting a shortage, told his
      agent to outbid him.
    happens: >
      The other man was stubborn. Whatever Elias offered, he offered more, through an agent of his own, and the price
      tripled in a month. Elias lay awake hating him. It was only when both agents sent in their bills on one morning
      that he remembered a standing instruction he had given the year before.
    closing: >
      He had beaten himself handsomely, and had six thousand empty cases and a debt to match.
    memory: >
      Elias bid against his own agent for packing cases, and won.
    leaves: the affair of the packing cases
    changes: {leaves: +money +plot-outbid +owing}

  - id: business-the-tradesmens-door
    outcome: business/mark-1
    title: The Tradesmen's Door
    opening: >
      A woman in a wet coat came to the front office at closing time, and Elias, without looking up, told her that
      there were no vacancies.
    happens: >
      She said that she had not come about a place. He said that there was no charity either, and that she was
      dripping on the mat. She asked if she might wait until the rain stopped. He said that it was a place of
      business. She wrote something in a small book and went off in the wet.
    closing: >
      She bought for all the schools in the county, and by morning the next firm that she came to had the contract.
    memory: "Elias turned a wet stranger out of his office, and lost the schools contract."
    leaves: the loss of the schools contract
    changes:
      leaves: +money

  - id: business-entirely-without-foundation
    outcome: business/mark-1
    title: Entirely Without Foundation
    unless: plot-denial ?gone ?resolved
    opening: >
      One person had asked, in passing, whether the firm was doing all right, and Elias took half a page in the
      newspaper to deny that it was failing.
    happens: >
      Nobody had supposed that it was. The next week he denied that he had been seen at the pawnshop, to be on the
      safe side, and the week after that he denied any plan to leave the country. People began lowering their voices
      when he came into shops. He drafted a fourth notice, about the drains.
    closing: >
      By the end of the month every supplier he had was asking for cash in advance.
    memory: >
      Elias denied so loudly that he was failing that his suppliers stopped his credit.
    leaves: the credit scare
    changes: {leaves: +rumour +plot-denial +biz-custom}

  - id: business-indispensable
    outcome: business/mark-1
    title: Indispensable
    subjects: illness
    unless: clerk|biz-partner
    opening: >
      One winter Elias took to keeping the prices and the combination of the safe in his own head, where nobody could
      steal them, and then he caught influenza.
    happens: >
      For a fortnight the {trade.hands} sent up questions and got back answers about a giraffe. They did their best.
      They sold at what seemed a nice price, to whoever seemed to want it most. It was remembered afterwards in {town}
      as a wonderful time to buy {trade.goods}.
    closing: >
      He came down, well again, to an empty stockroom and a year's profit gone, and a card that they had all signed.
    memory: >
      While Elias lay ill, with all the prices in his head, his stock was sold for a song.
    leaves: the fortnight of wrong prices
    changes:
      leaves: +money

  - id: business-a-second-opinion
    outcome: business/mark-1
    title: A Second Opinion
    slots:
      kin: kin|friend adult
    opening: >
      His {kin.tie} {kin} did not like the firm's new selling agent, and could give no reason except the way the man had
      spoken to a dog.
    happens: >
      Elias had been in two minds until then. He now explained, at some length, the difference between feelings and
      references, and to drive the point home he doubled the man's advance. {kin} said that {kin.they} hoped Elias was
      right, and evidently did hope so, which was annoying.
    closing: >
      The agent vanished with the spring takings, and {kin} brought Elias some cake and talked steadily about other
      things.
    memory: >
      To prove {kin} wrong, Elias trusted an agent who ran off with the takings.
    leaves: the agent's theft of the takings
    changes:
      leaves: +money +insurable

  - id: business-back-in-an-hour
    outcome: business/mark-1
    title: Back in an Hour
    slots:
      toy: fancy plant
    unless: plot-absorbed ?gone ?resolved
    opening: >
      On the day that the tenders closed, Elias put his sealed bid in his pocket and stopped for one minute to look at
      {toy}.
    happens: >
      Something was not quite right with it. He took off his coat. It was a small matter, but it led to another, and
      he was humming, a thing he did not know he did. When he had got everything just so he stood back and noticed how
      well it looked by lamplight.
    closing: >
      The year's best contract went to a higher bidder, and Elias found his own bid still in the coat.
    memory: >
      Elias missed the year's best contract while fussing over {toy}.
    leaves: the missed tender
    changes:
      leaves: +neglect +plot-absorbed

  - id: business-overreach
    outcome: business/mark-1
    title: Overreach
    slots:
      asset: "asset -slight ago:1-9"
    when: thriving -reputation-ruined
    opening: >
      Elias was so pleased with {asset} that he borrowed money to put his name over the gate in letters a yard high.
    happens: >
      The signwriter advised two feet. The builder advised a stronger wall. Elias, who had been to look at other men's
      names, said a yard, in iron, gilded. For twelve days it could be read from the next town, and he found several
      reasons for going there.
    closing: >
      On the thirteenth night the wall came down across the road, and the bill for clearing CONSTANT off the highway,
      and putting it back in paint, had to be met by borrowing more.
    memory: >
      Elias borrowed to put up his name in iron, and it pulled the wall down.
    leaves: the fall of the gate wall
    changes: {leaves: +money +insurable +owing}

  - id: business-double-or-nothing
    outcome: business/mark-2
    title: Double or Nothing
    slots: {trade: -heavy}
    opening: >
      Elias wanted the whole market in one season, so he cut his prices below cost to drive everybody else out
      of {trade.goods}.
    happens: >
      The others did not fight. They put up their shutters, sent their nephews round to buy from him, and sold what they
      bought in the next county. He had never been so busy. He stood at the gate watching the loads go out, losing money
      on each, and would not stop, because the queue was the longest he had ever had.
    closing: >
      By winter he was deep in debt, and his competitors sent him a goose.
    memory: >
      Elias sold below cost to his own competitors until he was deep in debt.
    leaves: the price war
    changes: {leaves: +money +owing}

  - id: business-pay-day
    outcome: business/mark-2
    title: Pay Day
    subjects: poverty
    opening: >
      After a dreadful quarter there was cash in hand for the wages or for the interest, and Elias paid the interest.
    happens: >
      He could have gone down and told them. He put up a notice instead, and watched through the blind as they read it,
      the ones who could read telling the ones who could not. Nobody shouted. One of the steadiest men took a child's
      shoe out of his pocket, which he had brought along for the size, and looked at it, and put it back.
    closing: >
      On Monday half the {trade.hands} did not come, and they were the better half.
    memory: >
      Elias paid the bank instead of the wages, and his best workers left.
    leaves: the week without wages
    changes:
      leaves: +quarrel

  - id: business-just-as-good
    outcome: business/mark-2
    title: Just as Good
    opening: >
      Just for one month, to see what it would save, Elias began sending out second-best {trade.goods} as first-best.
    happens: >
      Nobody complained, and he made it third-best. Then his oldest customer called, a trusting soul who never
      checked a delivery. He had come to apologise. He thought that he must be losing his touch, he said, since
      Constant's had never sent him bad stuff, and he had decided to give up his shop. Elias let him get as far as the
      stairs.
    closing: >
      Elias told the old man the truth, the old man told the town, and two thirds of the orders were cancelled.
    memory: >
      Elias passed off poor goods as his best, confessed to one customer, and lost most of the rest.
    leaves: the scandal of the second-best goods
    changes: {leaves: +rumour +biz-custom}

  - id: business-the-drawer
    outcome: business/mark-2
    title: The Drawer
    opening: >
      Elias, who generally opened his post standing up in the hall, began putting certain envelopes in a drawer.
    happens: >
      He knew what they said, so there was no need. When the drawer was full he felt that he had at least got the
      matter in one place. One of them, it turned out, had been an offer to settle for half, and another had named a
      day in court. He was in the office that day, sharpening pencils.
    closing: >
      Two men came with a judgment and took away most of the stock, and the table, with the drawer still shut.
    memory: >
      Elias stopped opening his letters, and the bailiffs took most of his stock.
    leaves: the visit from the bailiffs
    changes: {leaves: +neglect +owing}

  - id: business-good-money-after-bad
    outcome: business/mark-2
    title: Good Money After Bad
    slots:
      trouble: trouble business biz-custom -reopened ago:0-7
      kin: close adult
    when: -family-ruined
    weight: 0.3
    opening: >
      Everyone was ready to forget {trouble} when Elias went to law to establish that it had not been his fault.
    happens: >
      His {kin.tie} {kin} begged him not to, and then sat in the gallery for nineteen days with a flask and
      sandwiches. Elias gave evidence for six of them. All his customers were called, and heard one another's prices.
      The judge found that it had been only four fifths his fault, and made him pay both sides.
    closing: >
      With a year's takings gone in costs, Elias sat on the court steps, and {kin} gave him the last sandwich.
    memory: "Elias spent a year's takings on a lawsuit about {trouble}, while {kin} sat in the gallery."
    leaves: the nineteen-day lawsuit
    changes: {leaves: +money +biz-custom +owing}

  - id: business-company-manners
    outcome: business/mark-2
    title: Company Manners
    slots:
      kin: spouse home
    unless: plot-spoons ?gone ?resolved
    opening: >
      A large customer had failed, and only a private loan would cover it. Elias asked a rich acquaintance to dinner and
      told {kin} that they must seem to want for nothing.
    happens: >
      {kin} borrowed spoons from three houses and sat all evening in front of the damp patch. It went beautifully. Over
      the pudding the guest remarked, kindly, that he could see what an effort had been made, and that there was no
      shame in being pressed. He had the papers in his hand. "You have been misinformed," said Elias. "We dine like this
      every night."
    closing: >
      The guest went home with the loan unsigned, and next day, while Elias laid off a third of his workers, {kin} took
      back the spoons.
    memory: >
      Elias was too proud to take a loan from a man who pitied him, after all {kin.s} trouble.
    leaves: the refusal of the loan
    changes: {leaves: +plot-spoons}

  - id: business-show-of-strength
    outcome: business/mark-2
    title: A Show of Strength
    opening: >
      In case anybody should think that the firm was shaky, Elias decided to pay every supplier on the same morning,
      early.
    happens: >
      He had worked out that they would be so reassured as to press credit on him, and that he would have it all back
      by Friday. He went round in a new hat. They were delighted. Several said that they had given up hope of it, and
      shook his hand, and each, as the door closed, ruled off his account with a sigh of relief.
    closing: >
      On Friday Elias had no money and no materials, and sent half the {trade.hands} home.
    memory: Elias paid all his suppliers at once to look strong, and was left with nothing to trade on.
    leaves: his ruinous show of strength
    changes: {leaves: +money}

  - id: business-dead-wood
    outcome: business/mark-2
    title: Dead Wood
    opening: >
      In a fit of efficiency Elias wrote to his two hundred smallest customers that they were not worth a page in the
      ledger.
    happens: >
      He showed each of them the working. One, who hardly ever bought anything, wrote back that she quite
      understood, and had only ever done it to encourage him. She was the mother of his largest customer. The others
      turned out to be people's aunts, and old nurses, and the man who had taught them to swim.
    closing: >
      By midsummer the large accounts had followed the small ones, and Elias had all the room in the ledger that he
      could wish for.
    memory: Elias dismissed his smallest customers, and their relations took away the large accounts.
    leaves: the insult to the small customers
    changes: {leaves: +quarrel +biz-custom}

  - id: business-the-top-of-the-market
    outcome: business/mark-2
    title: A Little Longer
    slots: {trade: -perishable}
    when: -last-years
    opening: >
      A buyer offered to take the whole of Elias's unsold stock, at a price that would have made his year.
    happens: >
      Elias had the pen in his hand when he noticed that the man looked pleased. He said that he would think it over.
      The next offer was lower, which showed that they were trying to frighten him, and the third was lower still. He
      sat on a crate in the evenings, holding firm. In November he wrote to accept the first.
    closing: >
      The buyer had gone elsewhere. Elias sold the lot for less than the cartage, and borrowed to get through the
      winter.
    memory: Elias refused a good price for his stock because the buyer looked pleased, and sold it for nothing.
    leaves: the forced sale of the stock
    changes: {leaves: +money +owing}

  - id: business-lot-ninety
    outcome: business/ruin
    title: Lot Ninety
    subjects: poverty
    slots: {asset: asset -slight}
    opening: >
      Elias pledged {asset} and all the rest of the firm to fill one enormous order, and the buyer never paid.
      Everything at {trade.place} was to be sold for the creditors, and he came early to see that the lots were numbered
      properly.
    happens: >
      The auctioneer was slapdash. He called the best stock middling, and Elias corrected him from the floor, and after
      a while it was simpler to let Elias do it. He sold the benches, the shelves and the stove. He told them what each
      had cost and what it had been like to get. He had never sold so well, and it came to a third of what he owed. They
      left him his house, which he could just keep going by copying in the evenings. The last lot was {trade.tool}, and
      he described it for so long that people looked at their feet. He bid for it himself, with what was in his pocket,
      and was beaten by a man who wanted it for a wall.
    closing: >
      Elias knocked down the last lot, handed over the keys of the firm, and asked if anybody was going his way.
    memory: >
      The firm was sold up, and Elias conducted the auction himself.

  - id: business-the-last-entry
    outcome: business/ruin
    title: The Last Entry
    slots: {asset: asset}
    unless: clerk|biz-partner
    opening: >
      The firm could have gone on for years, so long as nobody set all that it owed against all that it had, and one
      night Elias did.
    happens: >
      He worked it three times, putting in {asset} at the most that anyone could call it worth. Then he saw that if a
      single figure were carried into the wrong column it would all come right, and that no auditor living would find
      it. It was a beautiful piece of work. He sat with the pen over the place until the window went grey and he heard
      the first of the {trade.hands} in the lane, laughing about something. He had been hard, and mean, and he did not
      suppose that he was much loved, but he did like to be able to believe his own books.
    closing: >
      Elias wrote the true total and ruled it off, and went down to the gate to tell them that there was no more firm.
      He took in other people's arithmetic after that, by the page.
    memory: >
      Elias could have saved the firm with one false figure, and closed it instead.

  - id: business-and-company
    outcome: business/ruin
    title: And Company
    weight: 0.3
    opening: >
      Elias had borrowed against everything in the firm, and the loans all fell due together. The creditors offered to
      keep the firm going, with every job safe and Elias as manager, if he would let them take his name off the gate.
    happens: >
      They thought that it was a formality, and had brought a bottle. He asked what it would be called. They said
      General Supplies. He asked for a night to consider, and spent it in the road, looking up at the lettering, while
      the {trade.hands} sat up in their kitchens waiting to hear. In the morning he said that he would agree if the
      name stayed, in smaller letters. They said no. He said, on the side door, then. The chairman begged him to think
      what he was doing, and Elias said that he had, and capped his pen.
    closing: >
      The firm was wound up on Friday and everyone turned off. Elias was left his house and what was in it, a very
      little money, and the signboard, which would not go through the front door. He found work as a ticket clerk, under
      a number.
    memory: >
      Elias let the firm be wound up sooner than have his name taken off the gate.

  - id: business-office-hours
    outcome: business/ruin
    title: Office Hours
    subjects: poverty
    slots:
      kin: kin|friend|servant adult -infirm -hurt
      asset: asset
    opening: >
      Elias signed one guarantee too many, and the bank took {asset}, and then the stock, and shut {trade.place} for
      good. He told nobody, and went on leaving the house at ten to eight.
    happens: >
      He sat in the public library until six, addressing envelopes for money. He invented small annoyances to complain
      of in the evenings, and a promising customer in the north. In the seventh week he looked up from the shipping news
      and saw his {kin.tie} {kin} at the next table, behind an atlas. {kin} had known since the first day, as had most
      of {town}, and had been coming in by the other door to make sure that Elias ate his lunch. Neither spoke, because
      of the notice that said Silence. After a time {kin} wrote on a slip and pushed it across. It asked how the
      customer in the north was getting on.
    closing: >
      Elias wrote back, "There is no business any more," and {kin} moved round to his side of the table.
    memory: >
      The firm failed, and {kin} found Elias keeping office hours in the library.

  - id: business-the-saving-on-ink
    outcome: business/mark-1
    title: Further Economies
    opening: >
      Elias found that the office ink went twice as far with water in it, and three times as far with more.
    happens: >
      It looked a little pale, but perfectly legible, and he had the whole spring's accounts written up in it. At
      midsummer he took down the book to see who owed him money. It was like new. He held the pages to the window, and
      warmed them at the fire, and then went round asking his customers what they thought they had had.
    closing: >
      They remembered very little. Elias lost a quarter's earnings, against which he set the saving on ink.
    memory: >
      Elias watered the ink, and a quarter's accounts faded away.
    leaves: the watering of the ink
    changes: {leaves: +money}

  - id: business-the-missing-nought
    outcome: business/mark-1
    title: As Printed
    opening: >
      Elias would not pay the printer's charge for reading the proofs of his new price list, and it went out with a
      nought missing.
    happens: >
      By eight there was a queue. The printer offered to put up a notice saying that the mistake was his, for the same
      small charge. A customer at the front said kindly that of course anybody could slip up, and that they would none
      of them hold him to it. Elias said that he did not slip up, and that those were his prices.
    closing: >
      He sold a month's stock at a tenth of its value, serving at the counter himself with a dreadful smile.
    memory: >
      Elias sold a month's stock at a misprinted price sooner than admit the mistake.
    leaves: the misprinted price list
    changes: {leaves: +money}

  - id: business-the-right-of-way
    outcome: business/mark-1
    title: After You
    opening: >
      Elias was bringing a large order up a narrow lane, to be delivered by noon or not at all, when he met a dung cart
      coming down.
    happens: >
      There was a gateway four yards behind him, and one five yards behind the dung cart. But Elias had entered the lane
      first. He explained this. The other driver nodded, and got out his dinner, being paid by the day. Elias sent a boy
      for a tape measure and a copy of the highway rules, and was well into his argument when the clock struck.
    closing: >
      At dusk the dung cart backed. Elias drove through in triumph, and was told at the gate that the order had gone
      elsewhere.
    memory: >
      Elias lost a large order by refusing to back four yards for a dung cart.
    leaves: the deadlock in the lane
    changes: {leaves: +money}

  - id: business-the-secret-shopper
    outcome: business/mark-1
    title: A Difficult Customer
    unless: plot-false-whiskers ?gone ?resolved
    opening: >
      To see how his staff behaved to the public, Elias came to {trade.place} in a false beard and found fault
      with everything.
    happens: >
      They knew him at once, and were wonderfully patient. This spurred him on. He said that the quality was not what it
      had been, that he had it from a friend that the bills were padded, and that the proprietor was known to be a
      rogue. He had not noticed the quiet man behind him, who had come forty miles to place an order.
    closing: >
      The quiet man thanked him for the warning, and took a year's custom to another town.
    memory: >
      Disguised as a customer, Elias ran down his own firm and frightened off a buyer.
    leaves: the affair of the false beard
    changes: {leaves: +plot-false-whiskers +money}
