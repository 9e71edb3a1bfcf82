# Good years in trade: what Elias gains, and what he plans.
situations:
  - id: business-the-ransom-strip
    outcome: business/enhance
    title: The Ransom Strip
    unless: plot-survey ?gone ?resolved
    opening: >
      Elias bought a strip of nettles four feet wide, and {town} enjoyed the joke until spring.
    happens: >
      Then the new road was surveyed, and there was no way to bring it in except across the nettles. The committee
      offered double, then ten times. The chairman came in person and spoke of the public good. Elias said that he had
      grown fond of the spot, and sometimes took his lunch there.
    closing: >
      The town gave him the corner warehouse in exchange for the nettles, and he charged separately for the fence.
    memory: >
      Elias held up the new road with a strip of nettles until the town gave him a warehouse.
    leaves: the corner warehouse
    changes: {leaves: +plot-survey +biz-built}

  - id: business-an-honest-opinion
    outcome: business/enhance
    title: An Honest Opinion
    opening: >
      A great wholesaler had six firms to lunch, and asked what they thought of his soup, before deciding which should
      have his custom.
    happens: >
      Five thought it remarkable. Elias, who had not understood that he was being sociable, said that it was
      yesterday's, and that somebody in the kitchen was selling the meat. There was a silence. The wholesaler went
      downstairs, and they heard a door, some shouting, and a person running.
    closing: >
      The wholesaler came back with his collar torn, and signed a standing contract with Elias on the back of the menu.
    memory: >
      Elias won a wholesaler's custom by telling him the truth about his soup.
    leaves: the wholesaler's contract
    changes: {leaves: +biz-soup}

  - id: business-vacant-possession
    outcome: business/enhance
    title: Vacant Possession
    opening: >
      The old man who owned the shop next to {trade.place} had refused Elias four times, and would not say why.
    happens: >
      On the fifth visit Elias ran out of figures and merely sat there. At three o'clock the sun reached a chair by
      the window. The old man moved into it and shut his eyes. His wife had always had that chair, he said, and he had
      only lately found out what she saw in it.
    closing: >
      Elias got the shop, under a deed that reserved to the seller one chair, daily, from three until the sun went off
      it.
    memory: >
      Elias bought the shop next door by letting the old owner keep his chair in the sun.
    leaves: the shop next door
    changes: {leaves: +biz-built}

  - id: business-the-long-rain
    outcome: business/enhance
    title: Slates
    opening: >
      A month of rain came through half the roofs in {town}, but Elias had just paid to have his own seen to.
    happens: >
      One by one the other traders came and asked if they might put their stock in his loft. They had called him an old
      woman about that roof. He received them on the step, under the porch, which had room for one, and went through his
      terms slowly while the water ran down their necks.
    closing: >
      By the time the slaters had been round he had taken enough in rent to buy another loft across the lane.
    memory: "In a wet month Elias let his dry loft to the other traders, and bought another with their rent."
    leaves: the loft across the lane
    changes: {leaves: +biz-built}

  - id: business-paid-in-kind
    outcome: business/enhance
    title: Paid in Kind
    subjects: poverty
    slots:
      prize: "new:treasure"
    unless: plot-in-kind ?gone ?resolved
    opening: >
      A customer who owed for two years opened his front door and told Elias to take whatever would cover it.
    happens: >
      The family stood along the wall. Elias went through the rooms pricing the beds, and had got as far as the smallest
      when he saw {prize.a}, {prize.look}. He stood there so long that the wife asked if he was unwell. It was worth a
      third of the debt. He said that it was worth half, and asked about their paddock.
    closing: >
      Elias left them their beds, and went home with {prize} and the deed of the paddock.
    memory: >
      Elias took a paddock and {prize} for a debt, and left the debtors their beds.
    leaves: the debtor's paddock
    changes: {leaves: +plot-in-kind}

  - id: business-the-wrong-man
    outcome: business/enhance
    title: The Wrong Man
    slots:
      kin: kin|friend he adult -hurt -infirm -biz-partner
    opening: >
      His {kin.tie} {kin} was waiting for Elias in the office, feet on the desk, when a buyer from the capital walked
      in and said, "Mr Elias Constant, I presume?"
    happens: >
      "Why not?" said {kin}. Elias returned to find them sharing a pie, and was sent out for forks. Through the door he
      heard the buyer mention having been warned to expect a perfect reptile, and heard {kin} answer, quite sharply,
      that people who said that of Elias Constant had never taken any trouble to know him.
    closing: >
      The buyer placed an enormous standing order, and Elias came in and handed round the forks.
    memory: >
      {kin}, mistaken for Elias, won a great order and was overheard defending him.
    leaves: the standing order from the capital

  - id: business-dumplings
    outcome: business/enhance
    title: Dumplings
    when: -family-ruined
    unless: servant
    slots:
      cook: "new:person servant"
    opening: >
      Every noon the {trade.hands} vanished for an hour, and Elias followed them to a stall where someone called
      {cook} was selling dumplings.
    happens: >
      Elias complained that they were eating in his time. {cook}, who was {cook.look}, and not easily put out, said that
      Elias had the colour of a man who ate standing up, and put a bowl in his hands. The complaint went on until it was
      empty, and then Elias asked what {cook.again} would take to live in at the house, cook there, and send dinners
      down to the works.
    closing: >
      Output rose by a fifth once the workers had a canteen, and at home {cook} made Elias sit down for meals.
    memory: >
      Elias hired {cook} from a dumpling stall to feed his workers and himself.
    leaves: the works canteen

  - id: business-the-high-street
    outcome: business/enhance
    title: The High Street
    slots:
      kin: close adult -clerk -hurt -infirm -biz-partner
      trade: -heavy
    when: -in-disgrace -family-ruined -reputation-ruined
    opening: >
      In a slack week Elias was obliged to walk down the high street with his {kin.tie} {kin}, who
      stopped for everybody.
    happens: >
      It took two hours. {kin} asked after a knee, a lodger and a parrot. Elias stood behind, suffering, until he
      noticed that people were saying who was to be married, who was building, and who had fallen out with a supplier.
      He began to take notes on his cuff.
    closing: >
      Elias got thirty new accounts out of it, and when he proposed another walk {kin} was so pleased that he did not
      like to explain.
    memory: >
      Elias filled his order book from {kin.s} gossip, and {kin} thought that he wanted the company.
    leaves: the high street trade

  - id: business-capable-of-anything
    outcome: business/enhance
    title: Capable of Anything
    slots:
      trouble: "trouble blow reputation ago:0-6"
    opening: >
      The story of {trouble} had grown in the telling, and the executors of a large estate believed Elias to be capable
      of anything.
    happens: >
      He came to their sale meaning to offer a fair price for the stone barn. When he asked a civil question about the
      drains, they looked at one another. When he said good morning to their lawyer, they asked for a recess. He had
      not yet opened his mouth to bid when they came down by a third.
    closing: >
      Elias took the stone barn at their figure, and offered his hand, and the senior executor put his own behind his
      back.
    memory: >
      Elias got a barn cheaply because the sellers were afraid of his bad name.
    leaves: the stone barn
    changes: {leaves: +biz-built}

  - id: business-the-night-shift
    outcome: business/enhance
    title: The Night Shift
    when: -passions-ruined
    slots:
      pet: "new:fancy pet"
    opening: >
      Elias bought the east depot from a failed competitor, with all its contents, and the contents turned out to
      include {pet.a}, {pet.look}.
    happens: >
      He gave orders for its removal. Nobody had time. Working late on the inventory, he found that he was reading the
      figures aloud to it, and that it took bad news better than most. By the end of the week he was saving it the
      edge of his lunch.
    closing: >
      The depot was a bargain, and {pet} went home with Elias, entered in the books under Fixtures.
    memory: >
      Elias bought a depot, found {pet} among the contents, and kept both.
    leaves: the east depot
    changes: {leaves: +biz-built}

  - id: business-by-inch-of-candle
    outcome: business/enhance
    title: By Inch of Candle
    era: candlelit
    opening: >
      The wharf was to be sold by inch of candle, the last bid before the flame died to have it, and every merchant in
      {town} was there to shout.
    happens: >
      Elias had got hold of the auctioneer's old candle ends and spent a week of evenings timing them. He knew that the
      smoke dips just before the end. He sat silent while richer men bawled themselves hoarse and stopped for breath,
      and then the smoke dipped.
    closing: >
      "And a shilling," said Elias. The flame went out, and the wharf was his.
    memory: >
      Elias won the wharf at a candle auction, having studied how candles die.
    leaves: the canal wharf
    changes: {leaves: +biz-built}

  - id: business-forty-keys
    outcome: business/enhance
    title: Forty Keys
    when: -family-ruined late
    slots:
      kin: close adult
    unless: trouble business mark
    opening: >
      Elias bought up a firm that had laughed at him when he was starting out, and it sent round its keys in a basket.
    happens: >
      He had pictured this day often, with the old partners present. They had all long since retired, and the young man
      who brought the basket had never heard the story and had somewhere to be. Elias told it to his {kin.tie} {kin}
      instead, who had heard it before, and asked all the right questions.
    closing: >
      That evening they walked over to the old firm's counting room together, and {kin} held the lamp while Elias
      tried the keys.
    memory: >
      Elias bought a firm that had once laughed at him, and told {kin} the story.
    leaves: the old firm's building
    changes: {leaves: +biz-built}

  - id: business-pending
    outcome: business/enhance
    title: Pending
    slots:
      plan: "prospect business -biz-shared ago:6-20"
    opening: >
      Nothing had come of {plan}, and one wet afternoon Elias admitted it, and began feeding the papers to the stove.
    happens: >
      It was a thick bundle, and he read each sheet before it went, as one sees off a guest. He had been very happy
      over some of them. Near the bottom was a bank slip. He had put a sum aside for expenses, in the first excitement,
      and had hidden it so well from himself that it had been earning interest ever since.
    closing: >
      Elias let the old plan burn, and bought a coal yard with the money.
    memory: Elias gave up {plan}, and bought a coal yard with the money that he had put by for it.
    leaves: the coal yard
    changes: {plan: +gone}

  - id: business-short-handed
    outcome: business/fascinate
    title: Short-Handed
    unless: plot-workbench ?gone ?resolved
    opening: >
      With half the {trade.hands} away at a wedding and an order due, Elias took off his coat and took a place among
      them.
    happens: >
      He had grown used to giving the orders, and he was dreadful. A girl of nineteen told him so, and moved his thumb.
      Some time after dark it came right, all at once, like a stair found with the foot, and he did not think about
      money for two hours together. Somebody passed him a heel of bread without calling him sir.
    closing: >
      The order went out on time, and Elias put himself down for Friday afternoons, at the lowest rate.
    memory: >
      Elias worked a shift with his own hands, loved it, and kept Fridays for it.
    leaves: the Friday afternoon shift
    changes:
      leaves: +plot-workbench

  - id: business-the-odd-coin
    outcome: business/fascinate
    title: The Odd Coin
    unless: plot-refund ?gone ?resolved
    opening: >
      The books were out by the smallest coin there was, and in Elias's favour, and he could not sleep.
    happens: >
      He went back through the whole year. He ate at the desk and let his beard come. On the third Sunday he ran it
      down, under a squashed gnat, and gave a shout that brought the watchman. He had enjoyed every minute. The coin
      belonged to a laundress, who lived six miles off.
    closing: >
      Elias walked the six miles to hand the laundress her coin, and opened the ledger again that night in the hope of
      another.
    memory: >
      Elias hunted a tiny error through the books for weeks, and was happy.
    leaves: the hunt for odd coins
    changes:
      leaves: +plot-refund

  - id: business-yours-in-disgust
    outcome: business/fascinate
    title: Yours in Disgust
    opening: >
      A customer who signed herself Disgusted wrote four pages on the faults of Elias's {trade.goods}, with numbered
      paragraphs.
    happens: >
      He sat down to crush her, and found that she was right about two, five and six. He conceded these and fought the
      rest. She replied by return, with a diagram. One did not get such attention from satisfied customers. He improved
      everything on her list, mainly to see what she would find to say.
    closing: >
      Her next letter said only, "Better," and Elias carried it about in his hat.
    memory: >
      Elias began a happy feud by post with a customer who found fault with everything.
    leaves: the correspondence with Disgusted
    changes: {leaves: +biz-disgusted}

  - id: business-before-opening
    outcome: business/fascinate
    title: Before Opening
    opening: >
      Misreading the clock, Elias arrived at {trade.place} two hours early, and found the charwoman singing.
    happens: >
      She had a huge, grave voice, and knew just where to stand so that the building sang too. He had had the place all
      this while and never known that it did that. He stayed behind the door with his key in his hand. Afterwards the
      ledgers, the shelves and even the damp patch looked to him like things worth having.
    closing: >
      Elias took to doing his accounts at that hour on the back stairs, where the charwoman could not see him.
    memory: "Elias heard the charwoman singing before dawn, and made a habit of listening."
    leaves: the early hour on the back stairs
    changes: {leaves: +biz-charwoman}

  - id: business-where-it-all-goes
    outcome: business/fascinate
    slots:
      trade: -perishable
    title: Where It All Goes
    opening: >
      Suspecting his carrier of dawdling, Elias followed one consignment of {trade.goods} all the way to its buyer.
    happens: >
      It took three days, and the carrier did not dawdle. The road ended at a house on a hill, where a whole family came
      out to look. The grandfather read out the delivery note. "Constant," he said. "I've always liked the sound of
      him." He supposed there was no such person really, and Elias, at the gate, said that he believed there was.
    closing: >
      At home Elias hung up a map, and put in a pin for every place that his name had got to.
    memory: >
      Elias followed a delivery to its end, heard his name praised, and began a map of his customers.
    leaves: the map with the pins in it
    changes: {leaves: +biz-map}

  - id: business-the-window
    outcome: business/fascinate
    title: Through the Glass
    slots:
      kin: kin|friend adult -hurt
    unless: plot-window ?gone ?resolved
    when: -reputation-ruined
    opening: >
      His {kin.tie} {kin} said that the firm's street window looked like a place where one came to identify somebody.
    happens: >
      Elias invited {kin.them} to do better. {kin} came on Sunday with blue paper and a quantity of wool, and built a
      sea with the firm's price list going down in it. Elias called it frivolous. Then he said that the waves were wrong
      for that wind, and climbed in, in his socks, to see to them.
    closing: >
      Crowds stopped all week, and Elias sent {kin} a note marked Urgent, asking whether next month they might attempt
      a volcano.
    memory: >
      {kin} dressed the firm's window as a shipwreck, and Elias climbed in to help.
    leaves: the monthly window display
    changes:
      leaves: +plot-window

  - id: business-a-cutting
    outcome: business/fascinate
    title: A Cutting
    when: -passions-ruined
    unless: fancy plant
    slots:
      plant: "new:fancy plant"
    opening: >
      A departing tenant left {plant.a} on the sill of Elias's office, with a note that said, "Sorry about the rent."
    happens: >
      Elias watered it in order to protect his security. It put out a shoot. He measured the shoot, and ruled a column
      for it beside the daily takings, and found that the two rose together. He knew perfectly well that this meant
      nothing. All the same he had the ruler out each morning before his coat was off.
    closing: >
      At the end of a good quarter he moved his own chair into the draught, so that {plant} could have the sun.
    memory: >
      Elias took {plant} in place of rent, and charted its growth beside the takings.
    leaves: "the daily measuring of {plant}"

  - id: business-only-looking
    outcome: business/fascinate
    title: Only Looking
    when: -family-ruined
    slots:
      pal: "new:person friend"
    opening: >
      Every Tuesday someone named {pal} came in, asked the price of everything, and bought nothing.
    happens: >
      Elias took over the case personally. He tried discounts, samples and silence. He lay awake composing arguments,
      and learned more about his own {trade.goods} than he had ever needed to know. In the autumn he offered a whole
      load for nothing, and {pal} confessed to having nowhere to put it, but did so like to hear Elias talk.
    closing: >
      Elias put a second chair in the office for {pal}, and began preparing for next Tuesday.
    memory: >
      Elias failed all year to sell anything to {pal}, and made a friend.
    leaves: the Tuesday argument

  - id: business-lost-property
    outcome: business/fascinate
    title: Lost Property
    weight: 0.7
    slots:
      kin: close adult
      keep: "new:keepsake"
    when: -family-ruined
    opening: >
      Under the office stairs Elias found a cupboard full of things that customers had left behind, and asked his
      {kin.tie} {kin} to help him price them.
    happens: >
      {kin} would not price anything without first deciding who had lost it. By midnight there was a bigamist, a spy
      and a bishop, and Elias heard himself insisting that the bishop would never have worn that glove. He had not
      known that his customers were so interesting. At the very back was {keep.a}, {keep.look}, and {kin}, who had
      wanted just such a one as a child, went quiet.
    closing: >
      Elias wrote out a ticket saying that {keep} had been claimed by {kin}, and kept the cupboard.
    memory: >
      Elias and {kin} made up lives for his customers, and he gave {kin.them} {keep}.
    leaves: the lost property cupboard
    changes:
      keep: "of:kin"

  - id: business-applied-science
    outcome: business/fascinate
    title: Applied Science
    slots:
      joy: passion -pas-soured
    opening: >
      Halfway through being refused by a dull buyer, Elias noticed under the man's blotter a page of notes on {joy}.
    happens: >
      The buyer shut the door. He lowered his voice and asked how long Elias had been at it. They sent out for
      sandwiches. It turned out that there were {joy.fellows} all through the trade, respectable people with families,
      and that they had been placing their orders with each other for years.
    closing: >
      Elias was given a list of their names, and set out on his next sales journey whistling, with every one of them
      down for a call.
    memory: >
      Elias found that his trade was full of secret {joy.fellows}.
    leaves: "the trade with the {joy.fellows}"

  - id: business-what-it-is-for
    outcome: business/fascinate
    title: What It Is For
    weight: 6
    slots:
      kid: kin child -little -hurt
    unless: biz-share
    opening: >
      One wet day Elias took {kid} along to {trade.place} and said not to touch anything.
    happens: >
      {kid} asked what it was all for. Elias said, to make money. {kid} asked what that was for, and he said, to buy
      more stock. After the fourth time round he got up, and they went to look. They saw every shelf and
      drain. He had forgotten how much of it he had thought of himself.
    closing: >
      {kid} drew the whole works, with an arrow to show where Elias sat, and Elias pinned the drawing over his desk and
      worked under it gladly.
    memory: >
      Elias showed {kid} round the works, and kept the child's drawing of it.
    leaves: the pride in the works

  - id: business-the-slow-connection
    outcome: business/blossom
    title: The Slow Connection
    unless: plot-no-decent-shop|plot-stranded ?gone ?resolved
    slots: {trade: -heavy}
    opening: >
      Stranded overnight in a town he had never heard of, Elias asked where one went for decent {trade.goods}, and was
      told, "Oh, we have to go to the next town."
    happens: >
      He asked how many of them had to do that. Eight thousand, the landlady thought. He left his supper and went out
      in the dark to pace the frontage of an empty shop, and a constable, who had watched him do it three times, took
      him in for questioning.
    closing: >
      Elias came out in the morning with a plan for a new branch, and the constable's name down as its first customer.
    memory: >
      Stranded in a strange town, Elias found eight thousand people in want of a good shop.
    leaves: the plan for a new branch
    changes: {leaves: +plot-no-decent-shop +biz-branch +plot-stranded}

  - id: business-in-a-foreign-hand
    outcome: business/blossom
    title: In a Foreign Hand
    slots: {trade: -perishable}
    unless: plot-abroad ?gone ?resolved
    opening: >
      A letter came from overseas in a language that nobody in {town} could read, except for one very large number.
    happens: >
      Elias tried the schoolmaster and the chemist. In the end he was sent to a woman who gutted fish, and who had not
      seen her own language written down in thirty years. She read it through twice to herself before he could get a
      word out of her. They might take all that he could send, if the price was right. They also said that the almonds
      were out.
    closing: >
      Elias dictated his bid for the foreign order, and let her add a page of her own.
    memory: >
      A fish-gutter translated a great enquiry from her own country for Elias.
    leaves: the bid for the foreign order
    changes: {leaves: +biz-export +plot-abroad}

  - id: business-sweepings
    outcome: business/blossom
    title: Sweepings
    unless: plot-sweepings ?gone ?resolved
    opening: >
      Elias had been paying a man to take away the firm's rubbish, and one day he saw the man's house.
    happens: >
      It had a conservatory. Elias rang the bell and was shown round without embarrassment. Straw, sacking, broken
      crates: somebody would pay for anything once it had been sorted, and the man had put three sons through college on
      what Elias threw out. He was getting stiff now, and none of the sons would touch it.
    closing: >
      He and Elias shook hands among the ferns on a sorting works, to be built jointly, and Elias took home a piece of
      string that he recognised.
    memory: >
      Elias found that his rubbish man had grown rich, and planned a sorting works with him.
    leaves: the scheme for a sorting works
    changes:
      leaves: +biz-sorting +plot-sweepings

  - id: business-room-six
    outcome: business/blossom
    title: Room Six
    unless: plot-read-it-all ?gone ?resolved
    opening: >
      The government's invitation to tender ran to eighty pages, and Elias was the only man in the country who read it
      for pleasure.
    happens: >
      On page seventy-one, in the middle of a sentence about packing, it said that anyone who had got this far should
      write to Room Six. He wrote. Room Six was a small grey woman who had been putting that sentence in for twelve
      years. When he came in she had to find her handkerchief.
    closing: >
      She put Elias at the head of the list for the next government contract, and asked shyly what he had thought of
      the appendix.
    memory: >
      Elias read a tender to the end, and was promised first chance of a government contract.
    leaves: the bid for the government contract
    changes: {leaves: +biz-room-six +plot-read-it-all}

  - id: business-the-inventor
    outcome: business/blossom
    title: The Inventor
    unless: biz-inventor ?gone ?resolved
    opening: >
      A young woman had sat outside Elias's office for six days with something under a cloth, and on the seventh he
      tripped over it.
    happens: >
      It was a contrivance to do the work of six {trade.hands}. It ran for fourteen seconds and threw a bolt through the
      window. She began packing it up, saying that it usually did that, and that she was sorry to have troubled him.
      Elias had not moved. He was working out what it had got done in the fourteen seconds.
    closing: >
      He gave her the end shed to perfect the machine in, and charged her for the window.
    memory: >
      Elias backed a young inventor whose machine ran for fourteen seconds.
    leaves: the plan for the inventor's machine
    changes: {leaves: +biz-inventor}

  - id: business-the-wrong-funeral
    outcome: business/blossom
    title: The Wrong Funeral
    subjects: death
    unless: plot-mourner ?gone ?resolved
    opening: >
      Elias went to a supplier's funeral to see about an unpaid credit note, mistook the hour, and found himself the
      only mourner of a stranger.
    happens: >
      It seemed rude to leave. He stood through it all, and when the gravedigger looked at him he threw some earth. A
      lawyer then stepped out from behind a tree. His late client had owned the old maltings, and had directed that
      first refusal of it should go to anybody who turned up.
    closing: >
      Elias signed for the option on the maltings, and went back to read the name on the coffin.
    memory: >
      By attending a stranger's funeral in error, Elias got first refusal of the old maltings.
    leaves: the option on the old maltings
    changes:
      leaves: +biz-maltings +plot-mourner

  - id: business-a-picnic
    outcome: business/blossom
    title: A Picnic
    unless: biz-meadow ?gone ?resolved
    slots:
      kin: kin|friend adult -hurt -infirm
    opening: >
      His {kin.tie} {kin} got Elias out to the water meadow for one whole day, on his oath not to mention business.
    happens: >
      Elias kept it. He ate an egg. But he went on looking at the level ground, and the stream, and the nearness of the
      road, until the sweat stood on his forehead. {kin} lay with a hat over {kin.their} face and bore it until four
      o'clock, and then said, "Oh, go on. Where would the gates be?"
    closing: >
      {kin} stood in the buttercups being a gatepost while Elias paced out the new works.
    memory: >
      On a picnic, {kin} let Elias off his oath and helped him pace out a new works.
    leaves: the plan for the works in the meadow
    changes: {leaves: +biz-meadow}

  - id: business-over-the-wall
    outcome: business/blossom
    title: Over the Wall
    unless: neighbour
    slots:
      next: "new:person neighbour"
    when: -family-ruined
    opening: >
      Elias called on his new neighbour, {next}, to complain of a ladder left against his wall.
    happens: >
      A voice from the top said that he had better come up and complain there. From the wall one could see that their
      two back plots, each useless, made between them a clear way through to the main road. {next} had noticed it a week
      ago, and had been leaving the ladder out ever since, being shy of knocking.
    closing: >
      Sitting astride the wall, Elias and {next} agreed to build a goods entrance and go halves.
    memory: >
      Elias met his neighbour {next} up a ladder, and they planned a road through their back plots.
    leaves: the plan for a shared goods entrance

  - id: business-evenings
    outcome: business/blossom
    title: Evenings
    slots:
      toy: fancy pet|plant
    opening: >
      A rich and silent investor had sat through an hour of Elias's figures, and was reaching for her gloves, when she
      asked what he did in the evenings.
    happens: >
      He had prepared nothing on that. He told her about {toy}, {toy.look}, and what it needed, and how he could tell
      when it was out of sorts. He went on for some time. She said that she had met any number of men who could add, and
      liked to know that they could look after something.
    closing: >
      She said that she might put something into a showroom, if he cared to draw one up, and asked to be remembered to
      {toy}.
    memory: >
      An investor warmed to Elias after hearing him talk about {toy}.
    leaves: the plan for a showroom

  - id: business-the-railway-is-coming
    outcome: business/blossom
    title: The Railway Is Coming
    era: candlelit
    slots:
      kin: close adult home -infirm
    unless: plot-survey ?gone ?resolved
    opening: >
      {kin} came in from a walk muddy to the knees, with an armful of little red flags, which somebody had left all
      across the common.
    happens: >
      They would do for the beans, {kin.they} thought. Elias asked, very gently, whether they had been in a straight
      line. He had {kin} show him the holes by lantern. They ran dead level from the main line to a turnip field, where
      there had been four in a square, the size of a goods yard.
    closing: >
      Before dawn Elias and {kin} had put back every flag, and by noon Elias had an option on the turnip field, for a
      railway siding.
    memory: "{kin} pulled up the railway surveyors' flags, and so showed Elias where the goods yard would be."
    leaves: the plan for a railway siding
    changes:
      leaves: +biz-siding +plot-survey

  - id: business-five-more-minutes
    outcome: business/enhance
    title: Five More Minutes
    slots:
      kin: sibling|spouse adult -hurt
    opening: >
      {kin} came to the office door in {kin.their} best coat, with two tickets, just as the owner of the timber yard
      began to weaken.
    happens: >
      Elias held up five fingers. {kin} nodded and sat down on the bench in the passage. It was a lovely piece of
      bargaining, and now and then, through the glass, Elias could see the top of a hat. Some way off a band played, and
      later there were people going home. The hat had tilted to one side.
    closing: >
      Elias got the timber yard at his own price, and woke {kin}, who said at once that it had probably not been very
      good.
    memory: >
      Elias bought a timber yard while {kin} waited all evening in the passage with two tickets.
    leaves: the timber yard
    changes: {leaves: +biz-timber}

  - id: business-a-small-account
    outcome: business/fascinate
    title: A Small Account
    weight: 0.8
    slots:
      gone: "close adult estranged -disowned -hurt ago:2-"
      trade: -heavy
    opening: >
      Among the orders was a very small one that kept coming from a Mr Smith, and one day Elias noticed how Mr Smith
      made his sevens.
    happens: >
      {gone} made them like that, and was supposed to have finished with Elias. Anybody else would have sold the same
      goods for less. Elias began a letter and burned it, in case the orders should stop. Instead he went down to the
      floor and chose the goods himself, and was an hour about it.
    closing: >
      Mr Smith kept it up until the winter. Elias saw each order off in person, and sent rather better than was paid
      for.
    memory: >
      Elias found that {gone} was ordering from him under a false name, and filled the orders himself.
    leaves: Mr Smith's little order

  - id: business-from-the-sofa
    outcome: business/blossom
    title: From the Sofa
    subjects: illness
    weight: 1.5
    slots:
      kin: "close adult hurt ago:1-5"
    opening: >
      {kin} was laid up again, and Elias, who did not know what one said, brought the order book and worked through it
      at the bedside, muttering.
    happens: >
      He came every evening, believing that the patient was asleep, and that he was being no trouble. On the fifth night
      {kin} said, with {kin.their} eyes shut, that all the people who ordered twice lived along the canal, and had Elias
      ever wondered why? Elias had been through those pages a hundred times.
    closing: >
      They planned a canal depot on the back of the doctor's bill, and {kin} sat up and asked for toast.
    memory: "Elias muttered over the order book at {kin.s} bedside, and {kin.they} saw where a depot should go."
    leaves: the plan for a canal depot

  - id: business-fascinate-the-knot
    outcome: business/fascinate
    title: "The Knot"
    opening: >
      A parcel came in from a supplier tied with a knot that Elias could not undo, and he would not have it cut.
    happens: >
      It took him until Thursday. He sent off a small order, for nothing that he needed, tied with a knot of his own.
      The next parcel had a worse one, and a slip tucked under it that said "Not bad". He had no idea which of the
      packers it was.
    closing: >
      Elias carried a length of string everywhere that winter, and practised under the desk, in business hours only.
    memory: >
      Elias traded ever harder knots with a supplier's unknown packer.
    leaves: "the contest of knots"
    changes: {leaves: +biz-knots}

  - id: business-fascinate-by-weight
    outcome: business/fascinate
    title: "By Weight"
    when: -reputation-ruined
    unless: plot-scales ?gone ?resolved
    opening: >
      The office scales went away to be mended, and Elias found that he could weigh a packet in his hand.
    happens: >
      He supposed that anybody could. It turned out that nobody could. Customers began bringing things in from home to
      try him with: a boot, a cheese, a tortoise. He shut his eyes, and a look of peace came over him. When the scales
      came back they disagreed with him about the tortoise, and he forgave them.
    closing: >
      Elias weighed the post by hand that evening, and was sorry when there was not much.
    memory: >
      Elias discovered that he could guess weights by hand, and delighted in it.
    leaves: the evening game of weighing
    changes: {leaves: +plot-scales}

  - id: business-fascinate-reasons-given
    outcome: business/fascinate
    title: "Reasons Given"
    unless: plot-sayings ?gone ?resolved
    opening: >
      Elias began writing down the excuses of people who owed him money, meaning to use them in court.
    happens: >
      By spring he had sixty, and had arranged them in families. Most were floods and aunts. Then a plasterer told him
      that he had dreamed of paying, so vividly that it would feel like paying twice. Elias asked him to say it again
      slowly. He had not known that there were any new ones.
    closing: >
      He gave the plasterer another month, and bought a handsome green book for the excuses, strictly as a business
      expense.
    memory: >
      Elias collected his debtors' excuses, and grew to love a good one.
    leaves: "the book of excuses"
    changes: {leaves: +biz-excuses +plot-sayings}

  - id: business-fascinate-the-previous-tenant
    outcome: business/fascinate
    title: "The Previous Tenant"
    unless: plot-daybook ?gone ?resolved
    opening: >
      Behind a shelf in his office Elias found the daybook of a woman who had traded there before he was born.
    happens: >
      He read it to see where she had gone wrong. She had his trouble with the damp, and his opinion of Mondays. In her
      third year she gave credit to a man whom Elias could see through at once, and he said "Don't" in the empty room.
      He would not look ahead to learn whether she got it back.
    closing: >
      Elias rationed himself to one page of the old daybook each morning, and worried about her on Sundays.
    memory: >
      Elias found an earlier trader's daybook, and followed her fortunes a page a day.
    leaves: the morning reading of the old daybook
    changes: {leaves: +plot-daybook}

  - id: business-fascinate-umbrellas
    outcome: business/fascinate
    title: Early Signs
    opening: >
      Elias noticed that customers who added up their bills wrong in his favour were generally married within the year.
    happens: >
      He ruled a new column. It appeared that paying early meant a legacy, and that anyone who disputed the cartage had
      relations staying. One morning an elderly bachelor paid the same account twice, and Elias congratulated him. The
      man said that he had no idea what was meant, and went away thoughtful.
    closing: >
      The engagement was announced in June, and Elias ticked it off in his ledger of predictions, perfectly happy.
    memory: >
      Elias learned to foretell his customers' weddings from their accounts.
    leaves: "the ledger of predictions"

  - id: business-by-the-half-day
    outcome: business/blossom
    title: By the Half Day
    unless: biz-hire ?gone ?resolved
    opening: >
      A tradesman down the lane asked to borrow Elias's handcart, and Elias, to get rid of him, named a price.
    happens: >
      The man paid it. Next day he was back about the ladder. Elias was inclined to think of borrowers as a kind of
      vermin, and it shook him to learn that they could be milked. He went round {trade.place} that night with a lamp,
      counting the things that stood idle half the week, and stopped a long time in front of the watchman.
    closing: >
      By morning he had drawn up a tariff for a hire department, with everything on it but his hat.
    memory: >
      Elias was paid for the loan of a handcart, and planned to hire out all that he owned.
    leaves: the plan for a hire department
    changes: {leaves: +biz-hire}

  - id: business-wrongly-listed
    outcome: business/blossom
    title: Wrongly Listed
    unless: biz-capital ?gone ?resolved
    opening: >
      A trade directory printed by mistake that Elias had an office in the capital, and he sat down to demand a
      correction.
    happens: >
      Before he had finished, the post brought three enquiries from firms that had never troubled to answer him. One
      had always admired his premises there. Another believed that it had met his manager. Elias read the entry again,
      and began to feel that it was not so much false as early.
    closing: >
      He tore up his complaint, and wrote instead to ask the rent of the smallest room in the best street.
    memory: >
      A misprint gave Elias an office in the capital, and he set about making it true.
    leaves: the plan for an office in the capital
    changes: {leaves: +biz-capital}

  - id: business-the-lighthouse-list
    outcome: business/blossom
    title: Nineteen Lighthouses
    opening: >
      A letter meant for another firm was delivered to Elias, asking whether anybody would undertake to supply nineteen
      lighthouses.
    happens: >
      He took it round to the right address, where they laughed, and said that he was welcome to it. There was no
      landing at six of them, and things had to go up on a rope. Elias asked where else the keepers could take their
      custom. Nowhere, he was told; they were on rocks. He had to sit down for a moment.
    closing: >
      That night Elias wrote to offer his terms, and bought a table of the tides.
    memory: >
      Elias offered to supply nineteen lighthouses, whose keepers could not shop elsewhere.
    leaves: the bid to supply the lighthouses

  - id: business-the-blank-wall
    outcome: business/blossom
    title: Forty Feet of Brick
    opening: >
      Held up for a quarter of an hour at the toll bridge, Elias noticed that he and sixty other people were all staring
      at the same blank wall.
    happens: >
      There was nothing else to look at. He came back on three mornings with a watch, and counted the eyes, and divided
      by two. The wall belonged to an old woman, who had always thought of it as the back of her kitchen. She said that
      he might have first refusal of the outside, so long as it did not come through.
    closing: >
      Elias went home and tried the word CONSTANT in letters of different sizes, until he ran out of floor.
    memory: >
      Elias got first refusal of a wall by the toll bridge, to paint his name on.
    leaves: the plan for the painted wall

  - id: business-the-new-streets
    outcome: business/blossom
    title: Ninety Front Doors
    unless: plot-tripped ?gone ?resolved
    opening: >
      Taking a short cut across a cabbage field, Elias fell over a string, and was told that he was lying in somebody's
      pantry.
    happens: >
      There were to be ninety houses. The builder helped him up and walked him round, by the streets, which were also
      string. Elias asked where all these people were to get their {trade.goods}, and the builder said that he did not
      suppose it had been thought of. There was a corner plot still open, with a cabbage in it.
    closing: >
      Elias put his name down for the corner, and took the cabbage on account.
    memory: >
      Elias put his name down for a corner plot among ninety new houses.
    leaves: the plan for the corner plot
    changes: {leaves: +plot-tripped}

  - id: business-the-hospital-matron
    outcome: business/blossom
    title: Matron
    opening: >
      The matron of the county orphanage sent for Elias, to tell him that his price list had a mistake in the grammar.
    happens: >
      He said that it had not. She fetched a book, and he sent out for a bigger one. They went at it until the lamps
      were lit, and it was not settled, but she had by then read his prices eleven times and could not help noticing
      that they were lower than she paid. The governors would be choosing a supplier in due course, and did as she told
      them.
    closing: >
      She said that Elias might put in a bid, if he could get somebody to look over the wording.
    memory: >
      Elias argued grammar with a matron, and was invited to bid for her orphanage's custom.
    leaves: the bid to supply the orphanage
