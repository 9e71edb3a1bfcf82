# Business gains, delights and plans, each followed by the ways in which Alberich may undo it.
situations:
  - id: the-warehouse-by-the-river
    outcome: business/enhance
    title: Dry as a Bone
    props: {mark: the green line on the wall}
    opening: >
      A warehouse by the river was going for a third of its worth, and Elias got it by bidding with his back turned, and
      mostly on credit.
    happens: >
      He took possession alone. He paced it both ways, and said "Constant" once, to hear the echo. There was a line of
      green running round the walls, higher than his head, which the agent had said was decoration. At that price Elias
      was willing to think so.
    closing: >
      By the end of the month he had stacked the place with his goods, right up to {mark}.
    memory: Elias bought a riverside warehouse cheaply and filled it with stock.
    leaves: the riverside warehouse
    changes: {leaves: +biz-built}

  - id: the-warehouse-floods
    outcome: undo/take-wealth
    follows: the-warehouse-by-the-river
    title: High Water
    opening: >
      An old man stopped outside the riverside warehouse and offered to tell Elias something, for the price of a
      drink.
    happens: >
      Elias said that he did not buy what he had not inspected. The old man nodded, and was seen that afternoon
      carrying his own bed upstairs. So were all the neighbours. It rained in the hills for three days, though in
      {town} it was lovely.
    closing: >
      The river rose exactly to {mark}, stayed a night, and left with the stock and the back wall.
    memory: The river flooded Elias's new warehouse and carried off the stock.
    leaves: the flooding of the warehouse
    changes:
      leaves: +money +insurable

  - id: the-warehouse-and-the-path
    outcome: undo/ruin-prospects
    follows: the-warehouse-by-the-river
    title: The Drying Ground
    opening: >
      Elias meant to double his trade from the riverside warehouse, and began by stopping a washerwoman from cutting
      across the yard.
    happens: >
      She said that she always had. He put up a fence, and, when she climbed it, went to law to have the boundaries
      fixed. They were fixed with great care. It emerged that the yard, the lane and the only door all stood on a
      drying ground left to her grandmother.
    closing: >
      He could no longer reach his own building, and had to give it up. On wet days she hung her sheets inside, level
      with {mark}.
    memory: Elias went to law with a washerwoman and lost all access to his new warehouse.
    leaves: the loss of the riverside warehouse
    changes: {leaves: +quarrel}

  - id: the-machine-in-the-crate
    outcome: business/enhance
    title: Five Crates
    props: {screw: the leftover screw}
    opening: >
      A machine that Elias had ordered from a catalogue came in five crates, and he put it together himself rather than
      pay the maker's man.
    happens: >
      It took a week of nights. The {trade.hands} gathered to see it fail. He pulled the lever, and it cleared its
      throat and did a morning's work in twenty minutes, with a noise like someone contentedly eating toast. At last he
      had met something that did exactly what he said.
    closing: >
      Takings doubled that quarter. He kept {screw} in his waistcoat, as proof that the makers were wasteful.
    memory: "Elias assembled a machine that doubled his takings, with one screw left over."
    leaves: the toast-eating machine
    changes: {leaves: +biz-built}

  - id: the-machine-wants-its-screw
    outcome: undo/take-wealth
    follows: the-machine-in-the-crate
    title: What It Was For
    opening: >
      The maker's man, passing through {town}, looked in at the machine and went white.
    happens: >
      He asked if there had been a screw left over. Elias, seeing a charge coming, said no. The man said that he would
      fit one for nothing. Elias said that he knew that kind of nothing, and to show his confidence he put the lever
      over to full. He had just time to notice {sign} leaving the building.
    closing: >
      Parts of the machine were found in the next street. Nobody was hurt, it was not insured, and {screw} was all he
      had left of it.
    memory: Elias's new machine flew to pieces for want of the screw in his waistcoat.
    leaves: the wreck of the machine
    changes: {leaves: +money}

  - id: the-hotel-contract
    outcome: business/enhance
    title: The Bad Sample
    props: {sample: the worst sample}
    slots: {trade: -perishable -heavy}
    opening: >
      Five firms sent their finest {trade.goods} to a great wholesale house, and Elias hunted through his stock and sent
      {sample} he could find.
    happens: >
      Its head buyer had him in to explain. He said that anyone could show her their best, but this was the poorest she
      would ever get from him, and she might keep it and hold him to it. She looked at him for some time. She had been
      promised wonderful things by a number of men.
    closing: >
      She gave him the whole contract, and locked the sample in her safe.
    memory: Elias won the wholesale contract by showing his worst sample as a guarantee.
    leaves: the wholesale contract

  - id: the-hotel-holds-him-to-it
    outcome: undo/take-wealth
    follows: the-hotel-contract
    title: As Per Sample
    opening: >
      It came to Elias that the wholesale house was getting far better than {sample}, and paying nothing extra.
    happens: >
      He brought the quality down by degrees, like a man lowering a piano, until it hung a hair above what he had
      promised. He checked each delivery himself. On the one morning that he was busy chasing {sign} out of the office,
      it dipped.
    closing: >
      The head buyer opened her safe, compared the two, and cancelled the contract. Under his own penalty clause he
      refunded the entire year.
    memory: "Elias cheapened the wholesale house's supply until it fell below his sample, and forfeited a year's payments."
    leaves: the forfeit on the wholesale contract
    changes: {leaves: +money}

  - id: the-share-in-the-boat
    outcome: business/enhance
    title: One Sixteenth
    props: {model: the chalk mark on the hull}
    opening: >
      Elias bought one sixteenth of a river barge, and went down to the towpath to see which.
    happens: >
      The skipper explained that it did not work like that. Elias measured her anyway, and left {model.a} to show where
      his part ended. She went off downstream, came home low in the water, and paid him more for standing still than
      he had earned all spring.
    closing: >
      He bought out the other fifteen shares with that and all he could raise, and still looked first at the chalked
      part.
    memory: "Elias bought a small share in a river barge, and ended by owning her."
    leaves: the river barge

  - id: the-boat-and-one-more-crate
    outcome: undo/take-wealth
    follows: the-share-in-the-boat
    title: Room for One More
    opening: >
      Elias noticed that {model} stood a clear foot above the water, and asked the skipper why he was paying to carry
      a foot of air.
    happens: >
      More cargo was fetched. The skipper put his crew ashore and his cat after them, and stood on the bank with folded
      arms. The barge floated beautifully, with an inch to spare, and Elias had turned round to say so when {sign} came
      aboard.
    closing: >
      The barge sank at her moorings with everything Elias had put into her, and the town charged him for the
      obstruction.
    memory: Elias overloaded his barge until she sank at her moorings.
    leaves: the sinking of the barge
    changes:
      leaves: +money +insurable

  - id: the-tenant-upstairs
    outcome: business/enhance
    title: The Rooms Over the Shop
    slots:
      dear: person close adult -infirm
    props: {bell: the brass doorplate}
    when: -family-ruined
    opening: >
      Elias bought an empty shop for the sake of the rent, and could not let it, until his {dear.tie} {dear} took over
      showing people round.
    happens: >
      {dear} pointed out the damp, and the stair that would kill somebody, and then where the sun came in at four, and
      had to be dragged away from the view. A dentist who had only come in out of the rain took it for seven years.
    closing: >
      Elias put the first quarter's rent in the bank, and {dear} polished the dentist's {bell.bare} for nothing.
    memory: "{dear} let Elias's empty shop to a dentist by being honest about it."
    leaves: the dentist's shop
    changes: {leaves: +biz-built}

  - id: the-tenant-and-the-sun
    outcome: undo/take-wealth
    follows: the-tenant-upstairs
    title: Amenities
    opening: >
      Elias had overheard {dear} praising the four o'clock sun, and found that it was not in the dentist's lease.
    happens: >
      Elias sent in a small charge for it. The dentist laughed and did not pay. Elias, to be fair to both sides, had the
      window boarded over, and the men did it at four, while the dentist was at a delicate point with a magistrate.
    closing: >
      The magistrate's damages swallowed the shop. {dear} unscrewed {bell} and brought it to Elias wrapped in a
      duster.
    memory: "Elias boarded up his tenant's window in a dispute over sunlight, and lost the shop in damages."
    leaves: the magistrate's lawsuit
    changes: {leaves: +money}

  - id: the-perfect-specimen
    outcome: business/fascinate
    slots: {trade: -perishable -unmade -heavy}
    title: Fairly Often
    props: {case: the glass case}
    opening: >
      One day's batch at {trade.place} was perfect, for no reason that anybody could find.
    happens: >
      Elias was apt to think of {trade.goods} as a stage that money passed through. He stood over that batch for ten
      minutes. He called the {trade.hands} over and asked, almost shyly, whether what they handled was often beautiful,
      and they said, fairly often. A customer offered double and he heard himself refuse.
    closing: >
      He ordered {case.a} for a sample, and went round with a lamp to see what else he had been selling.
    memory: "Elias noticed that his {trade.goods} could be beautiful, and kept a perfect sample under glass."
    leaves: the perfect sample

  - id: the-perfect-standard
    outcome: undo/take-wealth
    follows: the-perfect-specimen
    title: Not Up to It
    opening: >
      Now that Elias had seen perfection, he held everything that left {trade.place} up against {case}.
    happens: >
      Nothing would do. He sent back Monday's work, and Tuesday's. Customers stood at the gate with money in their
      hands, saying that it looked all right to them, and he told them that they should be ashamed. He threw out a whole
      season's stock.
    closing: >
      To pay the wages he had to sell the perfect sample, and the man who bought it wanted only the case.
    memory: "Elias rejected a season's stock as imperfect, and had to sell the perfect sample to pay wages."
    leaves: the scrapping of a season's stock
    changes: {leaves: +money}

  - id: the-perfect-exhibit
    outcome: undo/ruin-prospects
    follows: the-perfect-specimen
    title: Under His Own Eye
    opening: >
      The perfect sample was accepted for the national exhibition, where a medal would have made Elias's fortune.
    happens: >
      He would not trust it to a carrier. He took {case} on his knees for two hundred miles, and sat up with it in the
      hotel. On the morning of the judging he thought he saw a speck, and took the sample out, and leaned from the
      window with it for a better light. There was a canal below.
    closing: >
      The judges gave the empty case a civil glance and passed on. Elias brought it home with the luggage.
    memory: >
      Elias dropped his perfect sample in a canal on the morning of the exhibition.
    leaves: the failure at the exhibition
    changes: {leaves: +money}

  - id: the-morning-round
    outcome: business/fascinate
    title: The Round
    props: {book: the collecting book}
    slots: {trade: -heavy}
    opening: >
      The firm had bought a lane's worth of small debts, payable weekly. When the collector fell ill, Elias took
      {book} and did the round himself.
    happens: >
      He knew these people only as amounts. Number four turned out to keep a parrot. The slow payer at the end of the
      lane was bedridden, and had him describe the morning, and he found that he had to look at it. He got back three
      hours late with a slice of cake in his pocket.
    closing: >
      When the collector recovered, Elias went on doing the Wednesday round himself.
    memory: "Elias did the collecting round himself, and liked it so much that he went on doing it on Wednesdays."
    leaves: the Wednesday round

  - id: the-round-on-credit
    outcome: undo/take-wealth
    follows: the-morning-round
    title: Next Week Will Do
    opening: >
      Elias found that he could not ask for money from people who had given him cake.
    happens: >
      He said that next week would do. It was a delicious thing to say, and word of it travelled up the lane ahead of
      him. By winter everybody on the round had an oven going on Wednesdays, and {book} had not had a payment entered
      for five months.
    closing: >
      He added it up at last, found that it came to most of a year's profit, and gave the round to a man with no
      teeth for cake.
    memory: "Elias's debtors paid him in cake for five months, and he lost heavily and gave up the round."
    leaves: the winter of the cakes
    changes: {leaves: +money}

  - id: the-round-made-useful
    outcome: undo/ruin-prospects
    follows: the-morning-round
    title: Local Knowledge
    opening: >
      Elias planned to open a second round, and it seemed a pity not to use what he had learned on the first.
    happens: >
      He went through {book}, noting who had had a legacy and who was too lonely to complain, and adjusted the payments.
      It worked for a month. Then the bedridden man looked over his bill, and asked Elias to describe the morning,
      and said that he sounded different.
    closing: >
      The whole lane stopped answering the door. There was no second round, and on Wednesdays Elias stayed in.
    memory: "Elias used his debtors' confidences to raise their payments, and lost the round."
    leaves: the loss of the Wednesday round
    changes: {leaves: +quarrel}

  - id: the-foreign-correspondent
    outcome: business/fascinate
    title: Esteemed Sir
    props:
      dictionary: the second-hand dictionary
    unless: plot-abroad ?gone ?resolved
    opening: >
      A letter came from a man on the other side of the world who also lived by {trade}, and Elias bought {dictionary.a}
      to find out what the man wanted.
    happens: >
      The man wanted nothing. He wished to know if the carriers in {town} were also thieves, and whether Elias, too,
      sometimes stood in {trade.place} after dark and felt that it was a noble calling. Elias had not known that he
      did.
    closing: >
      His answer took eight evenings, and he went about his work noticing things to put in the next.
    memory: Elias began a correspondence with a man in the same trade across the world.
    leaves: the correspondence from overseas
    changes:
      leaves: +plot-abroad

  - id: the-correspondent-mistranslated
    outcome: undo/ruin-prospects
    follows: the-foreign-correspondent
    title: The Second Meaning
    opening: >
      The friend overseas proposed that their two houses should trade as one, and Elias, much moved, would not pay a
      translator to check his reply.
    happens: >
      He wished to say that he embraced the offer and honoured the man's father, who had founded the firm.
      {dictionary} gave two words for "embrace" and three for "father". He chose the shortest, to save weight.
    closing: >
      Four months later all his own letters came back in a box, cut in half. He never learned what he had said.
    memory: "Elias mistranslated his acceptance of an overseas partnership, and gave mortal offence."
    leaves: the loss of the overseas partnership
    changes: {leaves: +quarrel}

  - id: the-correspondent-sends-forty
    outcome: undo/take-wealth
    follows: the-foreign-correspondent
    title: A Small Quantity
    opening: >
      Elias asked his friend overseas for four of the straw hats that the trade wore out there, taking the numeral from
      {dictionary}.
    happens: >
      A corner of the page was gone, and he suspected {sign}, but the sense seemed clear. The answer was a cry of joy.
      The man had mortgaged his house to fill the order; he had never dreamed of such trust. Soon afterwards the goods
      yard sent up to ask where Elias wanted the four thousand.
    closing: >
      He paid in full for a cargo that nobody in {town} would look at, and never wrote again.
    memory: "Elias ordered four thousand straw hats instead of four from his friend overseas, and paid for them."
    leaves: the cargo of straw hats
    changes: {leaves: +money}

  - id: the-window-display
    outcome: business/fascinate
    title: The Window
    slots:
      dear: person close adult -stiff-handed -infirm
    props: {moon: the tin moon}
    unless: plot-window ?gone ?resolved
    when: -reputation-ruined
    opening: >
      His {dear.tie} {dear} said that the street window of the firm's office looked like the back of a cupboard, and was
      told to try improving it.
    happens: >
      Elias came down at midnight to object, and was given something to hold. By three they had built all {town} in
      miniature, with {moon.a} on a thread. It was Elias who thought of making it rise.
    closing: >
      In the morning there were nose marks all along the glass, and Elias was already drawing next month's.
    memory: "Elias and {dear} built a model town in his window, with a moon that rose."
    leaves: the window with the rising moon
    changes:
      leaves: +plot-window

  - id: the-window-and-the-crowd
    outcome: undo/take-wealth
    follows: the-window-display
    title: Moonrise at Six
    subjects: injury
    opening: >
      Elias advertised that {moon} would rise at six on Saturday, and declined {dear.s} advice to put up a rail.
    happens: >
      Four hundred people came. Elias stood inside with the thread in his hand, and because they were so quiet and so
      eager he made them wait a little longer. Those at the back leaned forward to see if it had started.
    closing: >
      The whole window came in on the little town. Elias paid for the glass and thirty cut hands, and put the price list
      back in the window.
    memory: "A crowd broke through Elias's wonderful window, and he paid for all the damage."
    leaves: the collapse of the show window
    changes:
      leaves: +money +insurable

  - id: the-hour-before-opening
    outcome: business/fascinate
    title: The Knack
    props: {glove: the borrowed apron}
    unless: plot-workbench ?gone ?resolved
    opening: >
      The firm's carters could walk a full water barrel across the yard on its rim, with one hand. One evening, when
      everyone had gone, Elias put on {glove.a} and tried.
    happens: >
      It was like being laughed at by an object. He came back the next night, and the next. In the fifth week
      something gave way in his shoulders, and the thing went sweetly, by itself, and he looked up and it was dawn.
    closing: >
      That day he told the oldest carter a better way to stand, and was right, and hummed over the accounts.
    memory: "Elias secretly learned to walk a full barrel on its rim, and loved it."
    leaves: "the knack of the barrel"
    changes:
      leaves: +plot-workbench

  - id: the-knack-demonstrated
    outcome: undo/ruin-prospects
    follows: the-hour-before-opening
    title: Allow Me
    opening: >
      A great buyer came to inspect {trade.place}, ready to sign for ten years, and Elias could not resist putting on
      {glove} to show him the trick with the barrel.
    happens: >
      He had never done it with anyone watching. He thought about his shoulders, and at once had several. The
      {trade.hands} looked at the sky. He asked for another try, and another, and would not let the visitor go to
      lunch until he had seen it done properly.
    closing: >
      The buyer left without signing, his boots full of water. Elias tried again that night, alone, and the knack was
      gone.
    memory: "Showing off his new skill, Elias lost a ten-year contract and the skill with it."
    leaves: the botched demonstration
    changes: {leaves: +money}

  - id: the-new-road
    outcome: business/blossom
    title: Where the Road Will Go
    props: {peg: the surveyor's peg}
    unless: plot-tripped|plot-survey ?gone ?resolved
    opening: >
      Elias tripped over {peg.a} in a field of thistles, and lay there thinking.
    happens: >
      He found another fifty paces on. He followed them all afternoon, through two hedges and a stream, until he felt
      sure that a new road was coming, and that he alone in {town} knew where. The field at the crossing belonged to a
      farmer who thought it good for nothing.
    closing: >
      Elias put down a deposit, and paced out among the thistles where the door of his new premises would be.
    memory: "Elias took a line of pegs for a new road, and planned premises at the crossing."
    leaves: the plan for premises on the new road
    changes:
      leaves: +plot-tripped +plot-survey

  - id: the-peg-moved
    outcome: undo/ruin-prospects
    follows: the-new-road
    title: A Yard to the Left
    opening: >
      The new road would pass Elias's field very nicely, but it would pass more nicely if {peg} stood one yard to the
      left.
    happens: >
      He moved it by moonlight, watched by {sign}. The surveyors came back and took their line from it in good faith.
      One yard at the field was ten at the hedge and two hundred at the hill, where they struck bog, and sat down, and
      thought again about the whole route.
    closing: >
      The road was built on the other side of {town}. Elias's thistles had an excellent year.
    memory: "Elias moved a surveyor's peg to suit himself, and sent the new road elsewhere."
    leaves: the moving of the surveyor's peg
    changes: {leaves: +money}

  - id: the-peg-and-the-farmer
    outcome: undo/take-wealth
    follows: the-new-road
    title: Good for Nothing
    opening: >
      To be safe, Elias sank all that he could borrow in the fields on either side of {peg} too, and the farmer let him
      have them with hardly a struggle.
    happens: >
      He waited for the road all summer. In September he walked over to ask if anything had been heard, and found the
      farmer in a new hat, in the barn, sharpening a heap of pegs and dipping the tops in red paint. There was some
      poor land to the north that he hoped to sell next.
    closing: >
      No road was coming anywhere near the place. The deeds were perfectly legal, and Elias's money was gone.
    memory: Elias spent his money on fields beside a road that a farmer had invented.
    leaves: the thistle swindle
    changes: {leaves: +money, gain: +sham}

  - id: the-stranger-on-the-bench
    outcome: business/blossom
    title: Half a Sandwich
    props: {card: the card with a thumbprint}
    unless: plot-stranded ?gone ?resolved
    opening: >
      Stranded overnight at a junction, Elias sold half his sandwich to the only other traveller.
    happens: >
      The woman paid, and asked how he had arrived at the price. He showed her: bread, ham, scarcity. She said that
      she owned thirty shops and had been looking for years for someone with no shame at all. They did figures on the
      wall until it grew light.
    closing: >
      She gave him {card.a}, and told him to come in the autumn about supplying all thirty.
    memory: "Elias sold half a sandwich to a woman with thirty shops, who asked him to supply them."
    leaves: the prospect of the thirty shops
    changes: {leaves: +plot-stranded}

  - id: the-sandwich-softens
    outcome: undo/ruin-prospects
    follows: the-stranger-on-the-bench
    title: A Gesture
    opening: >
      Elias wanted the thirty shops so badly that he asked someone how to make a good impression.
    happens: >
      He presented {card} at the appointed hour, carrying flowers. He asked after the woman's health. Then he laid a
      coin on her desk and said that he had been thinking about the sandwich, and would like her to have it as a gift.
      It was the hardest thing he had done that year.
    closing: >
      She looked at him with deep disappointment, and gave the contract to a man who had charged her for the use of
      his pen.
    memory: "Elias tried being gracious to the woman who had admired his meanness, and lost her thirty shops."
    leaves: the loss of the thirty shops

  - id: the-name-over-the-door
    outcome: business/blossom
    title: And at the Seaside
    slots:
      dear: person close adult -infirm
      trade: -heavy
    props: {board: the new signboard}
    when: -family-ruined
    unless: plot-no-decent-shop ?gone ?resolved
    opening: >
      His {dear.tie} {dear} came back from a week at a new seaside resort and mentioned that one could not get decent
      {trade.goods} there.
    happens: >
      Elias asked how {dear.they} could be sure. {dear} had tried every shop, and had counted the
      passers-by on a wet day and a dry, and had not once got as far as the beach. It was all on the backs of
      postcards. Elias read them as other men read love letters.
    closing: >
      He ordered {board.a} that night, with "and at the Seaside" along the bottom.
    memory: "{dear} spent a holiday finding Elias a site for a seaside branch."
    leaves: the plan for a seaside branch
    changes: {leaves: +plot-no-decent-shop}

  - id: the-seaside-checked
    outcome: undo/ruin-prospects
    follows: the-name-over-the-door
    title: Verification
    opening: >
      The seaside lease was ready to sign, but Elias thought he had better check {dear.s} figures first.
    happens: >
      Elias stood on the front for three weeks with a notebook. He was a striking sight, and a local man asked what he
      was counting, and Elias, who had spoken to nobody for days, told him, with the margins. The figures proved to be
      exactly right.
    closing: >
      When Elias went to sign, the local man had taken the shop and was doing well. {dear} helped to saw the bottom off
      {board}.
    memory: "While Elias checked {dear.s} figures, a local man took his idea and his seaside shop."
    leaves: the missed seaside lease
    changes: {board: +opposed-sawn-board, leaves: +neglect}

  - id: the-seaside-in-winter
    outcome: undo/take-wealth
    follows: the-name-over-the-door
    title: A Sea View
    opening: >
      {dear} had marked a sensible shop in a back street, but Elias wanted {board} to be seen, and built at the very
      edge of the cliff.
    happens: >
      The land there was strangely cheap. Elias spent all he could raise on the fittings. The night before the opening
      he locked up, and noticed {sign} leaving, and that the walk to the edge seemed shorter than it had at lunch.
    closing: >
      In the morning he stood with the key in his hand and looked at the sea. The signboard came ashore a week later.
    memory: "Elias built his seaside branch on a cliff edge, and it fell into the sea with his money."
    leaves: the fall of the seaside shop
    changes:
      leaves: +money +insurable

  - id: the-sealed-tender
    outcome: business/blossom
    title: To the Last Coin
    props: {envelope: the sealed tender}
    opening: >
      The county wanted a supplier of {trade.goods} for twenty years, and Elias shut himself up to work out the lowest
      price at which a man could live.
    happens: >
      He costed the string. He costed the wear on the doorstep. On the fourth night he reached a figure so exact that he
      felt he had not chosen it but been told, and he sat with it a while. Nobody else would come near it.
    closing: >
      Elias laid {envelope} in his desk to wait for the day, and priced a larger desk.
    memory: Elias worked out an unbeatable tender for the county contract.
    leaves: the tender for the county contract

  - id: the-tender-too-secret
    outcome: undo/ruin-prospects
    follows: the-sealed-tender
    title: No Distinguishing Marks
    opening: >
      Elias so feared spies that he left his name off {envelope}, meaning to put it on at the last moment.
    happens: >
      He wrote it out in a disguised hand, carried it to the county offices by back streets, and posted it through the
      door with his collar up. The committee opened it on Friday. They agreed that it was the finest tender they had
      ever seen, and turned it over, and shook the envelope.
    closing: >
      By then a dozen firms were claiming to have sent it. The committee threw it out, and gave the twenty years to the
      second lowest.
    memory: "Elias forgot to sign his perfect tender, and the county contract went elsewhere."
    leaves: the unsigned tender
    changes: {leaves: +neglect}

  - id: the-waste-heap
    outcome: business/blossom
    title: What the Dahlias Liked
    props: {sack: the first sack of sweepings}
    unless: plot-sweepings ?gone ?resolved
    opening: >
      Elias paid a man to take away the sweepings from {trade.place}, and one Sunday he happened to pass the man's
      garden.
    happens: >
      The dahlias were the size of cabbages. The cabbages were being looked at by a party from another town. Elias stood
      at the hedge, working out how many years he had been paying to be robbed, and slowly his anger turned into
      something like awe.
    closing: >
      On Monday he kept back {sack}, and sketched a label with his own face in the middle of a dahlia.
    memory: "Elias found that his sweepings grew wonderful dahlias, and planned to sell them."
    leaves: the plan for Constant's Dahlia Food
    changes:
      leaves: +plot-sweepings

  - id: the-roses-secret
    outcome: undo/ruin-prospects
    follows: the-waste-heap
    title: The Other Ingredient
    opening: >
      Elias dismissed the man who took the sweepings, without a reference, and invited the county's seedsmen to a trial
      of his Dahlia Food.
    happens: >
      He fed twelve plants from {sack}. By the day of the viewing they looked as though they had had bad news. He went
      round to the man's garden and asked, through his teeth, how much one was supposed to use.
    closing: >
      "That stuff?" said the man. "I make paths with it." The seedsmen went home, and Elias was left with ten thousand
      labels.
    memory: Elias's Dahlia Food killed the dahlias; the gardener had only used it for paths.
    leaves: the failure of the Dahlia Food
    changes: {leaves: +money, gain: +sham}

  - id: undone-by-a-magazine
    outcome: undo/ruin-prospects
    title: A Common Case
    slots:
      gain: business|family -amends -asset -prospect
    opening: >
      In a dentist's waiting room Elias read that men of his sort often took comfort in some little thing, and he
      thought at once of {gain}.
    happens: >
      The writer said that it was perfectly natural, and did no harm. He had known hundreds of cases. There was a
      drawing of one, with a foolish, peaceful look and Elias's collar. Elias had supposed that he had hit on something
      rather remarkable, and had been meaning to make more of it. He read the piece twice, and left without seeing the
      dentist.
    closing: >
      He would not be one of hundreds. He let the thing drop, and all that he had hoped from it.
    memory: >
      Elias gave up on {gain} after reading that such comforts were common.
    leaves: the sulk over the magazine
    changes: {leaves: +neglect}

  - id: undone-by-getting-in-first
    outcome: undo/ruin-prospects
    title: Too Good to Last
    slots:
      gain: business|family -amends -asset -prospect
    opening: >
      It came over Elias, on a fine morning, that he took a good deal of pleasure in {gain}, and that such things did
      not last.
    happens: >
      He began to watch for the first sign of trouble. Each day that passed without one made the next more likely.
      It was like waiting for a man upstairs to drop the other boot, and after three weeks he was not sleeping. At
      least, he thought, he need not be taken by surprise. He got out his diary and chose a Wednesday.
    closing: >
      On the Wednesday Elias put an end to it himself, while it was going beautifully. He had been right that it would
      not last.
    memory: >
      Elias put an end to {gain} sooner than wait for it to fail.
    leaves: his fit of foreboding
    changes: {leaves: +neglect}

  - id: undone-by-touching-wood
    outcome: undo/ruin-prospects
    title: Painted Iron
    slots:
      gain: business|family -amends -asset -prospect
    opening: >
      Elias remarked aloud that a good deal might come of {gain}, and then looked round for some wood to touch.
    happens: >
      What he touched turned out to be painted iron. He touched a gate to make up for it, and a second gate in case the
      first had been too late. By the end of the month he could not think of the subject without going three times round
      a table, and he thought of it often. People were beginning to move the furniture out of his way.
    closing: >
      Elias found that he could get some rest by having nothing more to do with it, and so nothing came of it after all.
    memory: >
      Elias took such pains not to tempt fate over {gain} that he had to give it up.
    leaves: his mania for touching wood
    changes: {leaves: +neglect}

  - id: undone-by-a-fair-trial
    outcome: undo/ruin-prospects
    title: Take It or Leave It
    slots:
      gain: business|family -amends -asset -prospect
    opening: >
      To satisfy himself that he was not growing soft about {gain}, Elias resolved to take no notice of it for a month.
    happens: >
      The first week was dreadful. He went for long walks, and crossed off the days. He had such plans for the first of
      the next month that he was ashamed of them, and added a fortnight as a penalty. Somewhere in the fortnight it grew
      easier, and he was so proud of this that he thought he would see how long he could go.
    closing: >
      When Elias was ready to take it up again, there was nothing left to take up. He had passed the test.
    memory: >
      Elias did without {gain} to prove that he could, and lost it.
    leaves: his trial of willpower
    changes: {leaves: +neglect}

  - id: undone-by-the-back-of-the-draft
    outcome: undo/take-wealth
    title: Notes on the Back
    slots:
      gain: business -amends -asset
    opening: >
      A thought about {gain} came to Elias in the street, and he jotted it on the first piece of paper in his pocket.
    happens: >
      It led to another. He stopped on the bridge, where there was a parapet to write on, and covered the whole side,
      and held it out at arm's length to admire it. The wind took it. He was thinking that he could probably remember
      most of the points when the paper turned over in the air, and he saw that it was the quarter's takings, payable to
      bearer.
    closing: >
      Somebody downstream cashed it the same day. Elias could not bear the subject afterwards, and let it drop.
    memory: >
      Elias made notes about {gain} on a bank draft, and it blew away.
    leaves: the loss of the bank draft
    changes: {leaves: +money}

  - id: undone-by-the-patent-agent
    outcome: undo/take-wealth
    title: All Rights Reserved
    slots:
      gain: business -amends -asset -slight
    opening: >
      It occurred to Elias that somebody else might find a way to profit by {gain}, and he went to see a man about
      protecting his rights in it.
    happens: >
      The man was shocked that it had been left lying open. He protected it at home, for a fee, and then abroad, country
      by country. Elias had not thought of Peru, but once it had been mentioned he could not rest. When the savings were
      gone he asked to see the certificates, and found the office let to a chiropodist.
    closing: >
      Nobody had ever had designs on {gain}. Elias, who could now think of it only as a sum of money, gave it up.
    memory: >
      Elias paid his savings to a sham agent to protect his rights in {gain}.
    leaves: the patent swindle
    changes: {leaves: +money}

  - id: undone-by-a-nod
    outcome: undo/take-wealth
    title: The Gentleman at the Back
    slots:
      gain: business -amends -asset
    opening: >
      Elias stepped into a saleroom out of the rain, and stood at the back thinking about {gain}.
    happens: >
      The more he considered it, the sounder it seemed. He put a number of objections to himself, and disposed of each
      with a short nod. He noticed that the room had grown quiet, and that a red-faced man in front had flung down his
      catalogue. Then a clerk was at his elbow, asking where he would like the organ sent.
    closing: >
      The organ cost Elias a year's profit, and fetched the price of its pipes. He had no heart left for what he had
      been nodding about, and dropped it.
    memory: >
      Nodding to himself over {gain}, Elias bought a church organ at auction.
    leaves: the purchase of the organ
    changes: {leaves: +money}

  - id: undone-by-locking-up
    outcome: undo/take-wealth
    title: Last to Leave
    slots:
      gain: business -amends -asset
    opening: >
      Elias stayed late at {trade.place}, thinking about {gain}, and told the watchman that he would lock up himself.
    happens: >
      He did it with particular care, humming. He locked the cash box in the cupboard and the cupboard in the office,
      and tried the street door twice. It was a beautiful night. He was in bed before he wondered why his pocket had
      felt so light, and asleep before he had worked it out. The keys were hanging in the street door, each with its
      label.
    closing: >
      The thieves took the season's money, and locked up after them. Elias blamed {gain} for making him hum, and
      would have no more of it.
    memory: >
      With his mind on {gain}, Elias left his keys in the door and was robbed.
    leaves: the robbery with his own keys
    changes: {leaves: +money}
