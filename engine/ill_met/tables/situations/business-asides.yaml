# A second piece of luck in a good year's trade, told in passing.
situations:
  - id: business-aside-spring
    outcome: also/business/enhance
    opening: >
      That year a workman digging a drain behind {trade.place} struck a spring of good water. Elias had a lock on it
      before the man had dried his boots.
    leaves: the spring in the yard

  - id: business-aside-cottages
    outcome: also/business/enhance
    opening: >
      A row of six cottages came to Elias that year for a bad debt. He inspected them in the rain, so as to know which
      rents could not be raised.
    leaves: the row of cottages
    changes: {leaves: +biz-built}

  - id: business-aside-seamen
    outcome: also/business/enhance
    slots: {trade: -heavy}
    opening: >
      It was the year Elias got the contract for the county home for retired seamen, who complained of everything and
      paid on the day.
    leaves: the seamen's home contract

  - id: business-aside-patent
    outcome: also/business/enhance
    opening: >
      One morning Elias fell against the latch of the loading door and knocked a piece off, found that it worked better,
      and took out a patent before lunch.
    leaves: the patent

  - id: business-aside-stall
    outcome: also/business/enhance
    slots: {trade: -heavy}
    opening: >
      The best stall in the covered market fell vacant that year. Elias had been asking after its tenant's health
      for so long that he was first to hear.
    leaves: the market stall

  - id: business-aside-ferry
    outcome: also/business/enhance
    when: thriving -amends
    opening: >
      Tired of being overcharged at the weighbridge, Elias bought it. He looked into the costs, and put the charge up
      the same week.
    leaves: the weighbridge
    changes: {leaves: +biz-built}

  - id: business-aside-boundary
    outcome: also/business/enhance
    opening: >
      A new survey showed that the wall had always been in the wrong place, and Elias woke one morning the owner of a
      quarter of an acre and some rhubarb.
    leaves: the quarter acre

  - id: business-aside-shares
    outcome: also/business/enhance
    when: -amends
    opening: >
      Some quarry shares that Elias had been using to level his desk turned out that year to be worth more than the
      desk, and the room round it. He substituted a book of poems.
    leaves: the holding in the quarry

  - id: business-aside-bequest
    outcome: also/business/enhance
    opening: >
      An old competitor retired that year and made over his customer list to Elias, explaining that he had never
      liked any of them.
    leaves: the old competitor's customer list

  - id: business-aside-reserve
    outcome: also/business/enhance
    when: -amends
    opening: >
      Elias bought a bond in the waterworks that year, and one wet afternoon he walked up to the reservoir to see
      how it was doing.
    leaves: the waterworks bond

  - id: business-aside-gable
    outcome: also/business/enhance
    opening: >
      A tree came down and uncovered the blank end of the firm's premises, and people began paying Elias to paint their
      names on it. It was the best worker that he had.
    leaves: the income from the advertising wall

  - id: business-aside-scales
    outcome: also/business/fascinate
    when: -amends
    unless: plot-scales ?gone ?resolved
    opening: >
      That was the year of the new scales, which could weigh a hair. Elias made a game of weighing the post, his lunch,
      and his signature, before and after it dried.
    leaves: the game with the new scales
    changes: {leaves: +plot-scales}

  - id: business-aside-roof
    outcome: also/business/fascinate
    when: -late
    opening: >
      Going up to see about a gutter, Elias found that from the roof he could watch every one of his deliveries at
      once. He had a chair taken up.
    leaves: the lookout on the roof

  - id: business-aside-index
    outcome: also/business/fascinate
    opening: >
      Elias discovered the card index that year, and for some weeks went about with the softened, inattentive look
      of a man in love.
    leaves: the card index

  - id: business-aside-disguise
    outcome: also/business/fascinate
    unless: plot-false-whiskers ?gone ?resolved
    opening: >
      Elias took to calling at his own firm in a false moustache, to test the service. Everybody knew him, and he was
      treated beautifully.
    leaves: the game of the false moustache
    changes: {leaves: +plot-false-whiskers}

  - id: business-aside-rhyme
    outcome: also/business/fascinate
    opening: >
      Needing a line for an advertisement, Elias accidentally made it rhyme. He was seen for weeks at his desk,
      counting on his fingers, with his lips moving.
    leaves: the writing of rhymed advertisements

  - id: business-aside-swallows
    outcome: also/business/fascinate
    opening: >
      Swallows nested over the loading door that year. Elias, who timed them, found that they made forty deliveries an
      hour, and gave orders that they were not to be disturbed.
    leaves: the timing of the swallows

  - id: business-aside-old-ledger
    outcome: also/business/fascinate
    unless: plot-daybook ?gone ?resolved
    opening: >
      Behind a partition Elias found the daybook of a trader a century gone, and read a page every night, groaning
      aloud when the man gave credit.
    leaves: the nightly reading of the old daybook
    changes: {leaves: +plot-daybook}

  - id: business-aside-haggler
    outcome: also/business/fascinate
    opening: >
      A very small old woman beat Elias down by a fifth that year. He went over it afterwards move by move, and sent
      to ask when she might be coming again.
    leaves: the haggling with the old woman

  - id: business-aside-bell
    outcome: also/business/fascinate
    slots: {trade: -heavy}
    opening: >
      Elias had a speaking tube run from the till to his desk, and on busy days he sat with it to his ear and his eyes
      closed, as at a concert.
    leaves: the music of the till

  - id: business-aside-words
    outcome: also/business/fascinate
    unless: plot-sayings ?gone ?resolved
    opening: >
      The {trade.hands}, Elias learned that year, had thirty words of their own for things going wrong. He collected
      them in a notebook, and was gratified to find that he was one.
    leaves: the collection of workroom words
    changes: {leaves: +plot-sayings}

  - id: business-aside-exhibition
    outcome: also/business/blossom
    opening: >
      The firm was invited to enter a wagon in the next great procession of trades. Elias called it a waste of money,
      and measured the wagon out on the floor.
    leaves: the plan for a wagon in the procession

  - id: business-aside-bridge
    outcome: also/business/blossom
    when: -mourning
    opening: >
      There began to be talk of a new bridge upriver, which would bring a whole valley within reach of the firm. Elias
      went across by boat and counted the chimneys.
    leaves: the plan for the valley trade

  - id: business-aside-catalogue
    outcome: also/business/blossom
    slots: {trade: -heavy -perishable}
    opening: >
      A shepherd wrote to ask whether one could order by post. Elias replied that one could not, lay awake,
      and got up at three to draft a catalogue.
    leaves: the plan for a postal catalogue

  - id: business-aside-expedition
    outcome: also/business/blossom
    opening: >
      An explorer called that year, wanting money for boots, and promised in return to name something after the firm.
      Elias stipulated that it should not be a swamp.
    leaves: the plan to back an explorer
    changes: {leaves: +biz-explorer}

  - id: business-aside-sisters
    outcome: also/business/blossom
    when: -amends
    opening: >
      The two sisters who were the firm's chief suppliers let fall that they might sell, once they had agreed on a price
      with each other. Elias began sending them separate hampers.
    leaves: the plan to buy out the sisters

  - id: business-aside-school
    outcome: also/business/blossom
    when: -amends
    opening: >
      Unable to find anyone who did things properly, Elias had the idea of catching them young, and went to look over
      a disused schoolroom.
    leaves: the plan for a trade school

  - id: business-aside-resort
    outcome: also/business/blossom
    when: -amends
    opening: >
      A doctor declared the mud at a nearby village to be good for the nerves. Elias, foreseeing hotels, went down and
      put a deposit on the only corner site.
    leaves: the plan for a shop at the spa

  - id: business-aside-luxury
    outcome: also/business/blossom
    opening: >
      A consignment went out with the wrong bill, at three times the price, and the buyers wrote to say how much better
      it was. Elias began planning a superior line.
    leaves: the plan for a superior line

  - id: business-aside-fleet
    outcome: also/business/blossom
    opening: >
      One wet day Elias shared an umbrella with a stranger, who proved to do the buying for a fleet of ships, and who
      told him to send in his prices.
    leaves: the bid for the fleet's custom

  - id: business-aside-small-size
    outcome: also/business/blossom
    slots: {trade: -heavy -perishable}
    opening: >
      A child came in with one coin and asked what she could get for it. Elias sent her away, stood thinking, and by
      evening was planning to bring out a very small size.
    leaves: the plan for a very small size

  - id: business-aside-traveller
    outcome: also/business/blossom
    opening: >
      A travelling saleswoman sold Elias something that he did not want. As soon as he had recovered he began planning a
      northern round, with her to work it.
    leaves: the plan for a northern round

  - id: business-aside-balloon
    outcome: also/business/blossom
    opening: >
      A balloon passed over {town} that year, and everybody looked up for an hour. Elias looked at them looking, and
      wrote to ask what it would cost to put a name on one.
    leaves: the plan to advertise by balloon

  - id: business-aside-palace
    outcome: also/business/blossom
    opening: >
      A letter arrived from a royal household, meant for some other firm. Elias sent it on, with his price list inside,
      and started choosing a place for the coat of arms.
    leaves: the bid for royal custom

  - id: business-aside-carts
    outcome: also/business/blossom
    opening: >
      It dawned on Elias that his carts came home empty. He could hardly eat until he had thought of something for them
      to carry.
    leaves: the plan for a carrying trade

  - id: business-aside-club
    outcome: also/business/blossom
    slots: {trade: -heavy}
    opening: >
      A customer asked if she might pay a little every week, in advance, and Elias made her repeat the last two words.
      He began drawing up rules for a club.
    leaves: the plan for a customers' club

  - id: business-aside-yard
    outcome: also/business/enhance
    opening: >
      A circus wintered in the waste ground behind {trade.place}, and liked it so well that it took a long lease.
      Elias charged the elephant as a building.
    leaves: the lease to the circus
    changes: {leaves: +biz-circus}

  - id: business-aside-lane
    outcome: also/business/enhance
    opening: >
      Going through his deeds for pleasure, Elias learned that he owned the lane by which three other firms got their
      coal. He called on them in a neighbourly way.
    leaves: the toll on the back lane

  - id: business-aside-prison
    outcome: also/business/enhance
    opening: >
      The governor of the county prison put the firm on his list of suppliers, remarking that Elias had a face he felt
      at home with.
    leaves: the prison contract

  - id: business-aside-footsteps
    outcome: also/business/fascinate
    opening: >
      Elias found that he could tell from a step on the office stairs whether it had come to pay or to explain. He kept
      score, and was seldom out.
    leaves: the game of the footsteps

  - id: business-aside-stamp
    outcome: also/business/fascinate
    opening: >
      The firm acquired a rubber stamp that said RECEIVED. Elias would let nobody else use it, and saved things up for
      it until after tea.
    leaves: the ceremony of the rubber stamp
