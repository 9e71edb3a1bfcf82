# What the set-up suggests. A player's own answer stands in the same place in a sentence as these do.
stock:
  elias:
    rows:
      - {name: Elias, pronouns: he, born: [-23, -21], facts: {look: "@elias-looks", habit: "@elias-habits"}}
  alberich:
    rows:
      - {name: Alberich, pronouns: they}
  # How Alberich shows in the mortal world between visits.
  sign:
    rows:
      - {name: the ash-white crow, tags: winged}
      - {name: the one-eyed magpie, tags: winged}
      - {name: the grey hare, tags: legged}
      - {name: the silver wren, tags: winged}
      - {name: the white-faced jackdaw, tags: winged}
      - {name: the green-eyed stoat, tags: legged}
      - {name: the gold-eyed toad, tags: legged}
      - {name: the tailless white mouse, tags: legged}
  town:
    rows:
      - {name: "@towns"}
  # "Alberich went abroad as ..."
  guise:
    rows:
      - {name: a beggar in three coats and one shoe}
      - {name: a beggar with a kettle for a hat}
      - {name: a barefoot beggar with a tray of bent pins}
      - {name: a beggar with burrs in both eyebrows}
      - {name: a beggar wrapped in a wet curtain}
      - {name: a beggar with a fiddle and no bow}
      - {name: a very small beggar in very large boots}
      - {name: a beggar who smelled of apples}
      - {name: a beggar carrying a collar with no dog in it}
      - {name: a vagrant under the ribs of an umbrella}
      - {name: a beggar stuffed with last year's almanacs}
      - {name: a stooped beggar with a doormat for a shawl}
      - {name: a beggar in the ruins of a wedding suit}
      - {name: a beggar with moss in every seam}
  # "Alberich was ..."
  form:
    rows:
      - {name: a heron-legged giant crowned with frost}
      - {name: an antlered giant hung with small bells}
      - {name: a child-sized terror with a shadow a mile long}
      - {name: an owl-faced ruler in a cloak of rain}
      - {name: a living blackthorn in full flower}
      - {name: a fox-headed dandy gloved in gold leaf}
      - {name: a tall blue flame with beautiful manners}
      - {name: a whirl of thistledown with eyes like wells}
      - {name: a swan-necked figure armoured in mussel shells}
      - {name: a column of starlings wearing a crown}
      - {name: a glass-boned beauty lit from within}
      - {name: a lynx-eyed dancer with ivy for hair}
      - {name: a tall darkness with the new moon for a face}
      - {name: a long green figure dripping with pearls}
  # "They met at ..."
  road:
    rows:
      - {name: the ford below the old tannery}
      - {name: the crossroads by the split oak}
      - {name: the ninth milestone on the salt road}
      - {name: the humpbacked bridge}
      - {name: the bend behind the reservoir}
      - {name: the gate on the old drove road}
      - {name: the top of Cold Harbour Hill}
      - {name: the marsh causeway}
      - {name: the dry fountain on the north road}
      - {name: the mouth of the quarry lane}
      - {name: the last lamp on the north road}
      - {name: the stile by the leaning stones}
      - {name: the cutting where the road runs under the yews}
      - {name: the shut tollhouse on the moor}
  # "Alberich could not say who they were, because ..."
  secrecy:
    rows:
      - {name: they had wagered their crown that nobody would know them}
      - {name: they had lent their name to a cousin until morning}
      - {name: they were hiding from their own wedding}
      - {name: there was an iron nail in the hem of their coat}
      - {name: they had told the whole court that they were in bed with a cold}
      - {name: they had sworn to find one kind mortal without prompting}
      - {name: they were too ashamed of having been locked out of their own hill}
      - {name: the moon was listening and they owed her money}
      - {name: an old treaty forbade them to reign in that particular week}
      - {name: their own hounds were out and would come at the name}
      - {name: they had left their sceptre with a pawnbroker}
      - {name: they had given their herald that night off and nobody else might announce them}
      - {name: they were carrying a stolen egg that any magic would hatch}
      - {name: the disguise had stuck and would not come off before dawn}
  quarrel:
    rows:
      - name: paid in full
        facts:
          insult: I pay what I owe, and I owe you nothing.
          curse: May you be paid in full.
          retort: Send me the bill.
      - name: in the way
        facts:
          insult: You are in my way.
          curse: May nobody ever be in your way again.
          retort: I should like nothing better.
      - name: the light
        facts:
          insult: You are in my light.
          curse: May you have it all to yourself.
          retort: Then I shall save on lamps.
      - name: keeping
        facts:
          insult: What I have, I keep.
          curse: May you keep it, and may it not keep you.
          retort: It will keep better than you have.
      - name: missed
        facts:
          insult: Nobody would miss you.
          curse: May you learn who would be missed.
          retort: I shall make a list.
      - name: no time
        facts:
          insult: I have no time for you.
          curse: May you have all the time in the world.
          retort: I shall put it out at interest.
      - name: worth
        facts:
          insult: I have priced you, and you come to nothing.
          curse: May you always know what things were worth.
          retort: I generally do.
      - name: alone
        facts:
          insult: Be so good as to leave me alone.
          curse: May you be left alone.
          retort: That is the first sensible thing you have said.
      - name: deserts
        facts:
          insult: People get what they deserve, and look at you.
          curse: May you get what you deserve.
          retort: I am counting on it.
      - name: asking
        facts:
          insult: I never asked anyone for anything.
          curse: May you never ask until it is too late.
          retort: I do not expect to need the practice.
      - name: change
        facts:
          insult: I have nothing small enough for you.
          curse: May everything you have grow small enough.
          retort: Call again when it has.
      - name: warmth
        facts:
          insult: You look cold. Walk faster.
          curse: May you walk fast and never get warm.
          retort: I have a good coat.
      - name: strangers
        facts:
          insult: I do not give to people I do not know.
          curse: May all your people be strangers.
          retort: They would come cheaper.
      - name: mistakes
        facts:
          insult: You are the sum of your own mistakes.
          curse: May you live to do the sum.
          retort: I was always quick at figures.
      - name: the last word
        facts:
          insult: There is nothing you could say that I need to hear.
          curse: May you always have the last word.
          retort: I shall.
      - name: room
        facts:
          insult: There is no room at my table for your sort.
          curse: May there always be room at your table.
          retort: I like to spread my papers.
  # A trade or passion that a player names takes these neutral facts. Goods may be heavy (never in a parcel), durable
  # (not bought every week), unmade (only dealt in) or fireproof.
  trade:
    tags: trade
    facts: {goods: stock, place: the office, hands: workers, tool: the order book, buyers: customers}
    rows:
      - name: selling ice
        tags: perishable unmade fireproof
        facts: {goods: ice, place: the ice-house, hands: cutters, tool: the long saw, buyers: fishmongers}
      - name: making rope
        facts: {goods: rope, place: the ropewalk, hands: spinners, tool: the tarring kettle, buyers: riggers}
      - name: boiling soap
        facts: {goods: soap, place: the soapworks, hands: soap hands, tool: the cutting wire, buyers: laundresses}
      - name: making mustard
        facts: {goods: mustard, place: the mustard works, hands: grinders, tool: the silk sieve, buyers: grocers}
      - name: making buttons
        facts: {goods: buttons, place: the button works, hands: stampers, tool: the hand press, buyers: tailors}
      - name: brewing vinegar
        tags: fireproof
        facts: {goods: vinegar, place: the vinegar yard, hands: vatmen, tool: the tasting ladle, buyers: picklers}
      - name: firing bricks
        tags: heavy durable fireproof
        facts: {goods: bricks, place: the brickyard, hands: moulders, tool: the beechwood mould, buyers: builders}
      - name: making umbrellas
        tags: durable
        facts: {goods: umbrellas, place: the umbrella works, hands: stitchers, tool: the rib bender, buyers: drapers}
      - name: selling salt
        tags: unmade fireproof
        facts: {goods: salt, place: the salt store, hands: rakers, tool: the wooden shovel, buyers: bakers}
      - name: making ink
        tags: fireproof
        facts: {goods: ink, place: the inkworks, hands: bottlers, tool: the copper funnel, buyers: stationers}
      - name: making locks
        tags: durable fireproof
        facts: {goods: locks, place: the lock shop, hands: filers, tool: the master key, buyers: landlords}
      - name: importing tea
        tags: unmade
        facts: {goods: tea, place: the tea warehouse, hands: packers, tool: the tasting spoon, buyers: hoteliers}
      - name: selling seed
        tags: unmade
        facts: {goods: seeds, place: the seed loft, hands: sorters, tool: the little brass scoop, buyers: gardeners}
      - name: silvering mirrors
        tags: durable
        facts: {goods: mirrors, place: the silvering shop, hands: polishers, tool: the diamond cutter, buyers: barbers}
      - name: baking biscuits
        facts: {goods: biscuits, place: the biscuit factory, hands: bakers, tool: the docking iron, buyers: shopkeepers}
      - name: printing wallpaper
        facts: {goods: wallpaper, place: the print shop, hands: printers, tool: the pearwood block, buyers: decorators}
      - name: dyeing cloth
        facts: {goods: cloth, place: the dyeworks, hands: dyers, tool: the stirring pole, buyers: dressmakers}
      - name: casting bells
        tags: heavy durable fireproof
        facts: {goods: bells, place: the foundry, hands: casters, tool: the tuning fork, buyers: schoolmasters}
      - name: smoking herring
        tags: perishable
        facts: {goods: kippers, place: the smokehouse, hands: splitters, tool: the gutting knife, buyers: innkeepers}
      - name: making mattresses
        tags: heavy durable
        facts: {goods: mattresses, place: the stuffing shed, hands: stuffers, tool: the curved needle, buyers: landladies}
      - name: dipping candles
        era: candlelit
        facts: {goods: candles, place: the chandlery, hands: dippers, tool: the wick trimmer, buyers: churchwardens}
      - name: making steel pens
        era: candlelit
        facts: {goods: pens, place: the pen works, hands: slitters, tool: the fly press, buyers: attorneys}
      - name: making blacking
        era: candlelit
        facts: {goods: boot blacking, place: the blacking warehouse, hands: labellers, tool: the paste pot, buyers: ostlers}
      - name: making starch
        era: candlelit
        facts: {goods: starch, place: the starch mill, hands: steepers, tool: the skimming paddle, buyers: washerwomen}
  passion:
    tags: passion
    facts: {place: the back room, gear: the notebook, prize: the best thing he had done, fellows: enthusiasts}
    rows:
      - name: beekeeping
        tags: outdoor livestock
        subjects: insects
        facts: {place: the orchard, gear: the bee smoker, prize: the glass-sided hive, fellows: beekeepers}
      - name: astronomy
        facts: {place: the attic, gear: the brass telescope, prize: the map of the northern sky, fellows: stargazers}
      - name: chess
        facts: {place: the window seat, gear: the boxwood chess set, prize: the problem in five moves, fellows: chess players}
      - name: rose-growing
        tags: outdoor livestock
        facts: {place: the walled garden, gear: the budding knife, prize: the striped rose, fellows: rose growers}
      - name: clock-mending
        tags: handiwork knack
        facts: {place: the box room, gear: the bench vice, prize: the skeleton clock, fellows: clock menders}
      - name: fossil-hunting
        tags: outdoor
        facts: {place: the old quarry, gear: the little hammer, prize: the stone fish, fellows: fossil hunters}
      - name: bookbinding
        tags: handiwork knack
        facts: {place: the back kitchen, gear: the sewing frame, prize: the green leather atlas, fellows: binders}
      - name: angling
        tags: outdoor knack
        facts: {place: the fishing hut, gear: the split-cane rod, prize: the stuffed pike, fellows: anglers}
      - name: bird-watching
        tags: outdoor
        facts: {place: the reed beds, gear: the spyglass, prize: the book of first arrivals, fellows: bird-watchers}
      - name: kite-flying
        tags: outdoor knack
        facts: {place: the top field, gear: the ash reel, prize: the twelve-foot kite, fellows: kite fliers}
      - name: watercolour painting
        tags: handiwork knack
        facts: {place: the painting room, gear: the tin paintbox, prize: the view of the weir, fellows: painters}
      - name: cello-playing
        tags: knack
        facts: {place: the music room, gear: the cello, prize: the manuscript sonata, fellows: musicians}
      - name: wood-turning
        tags: handiwork knack
        facts: {place: the shed, gear: the long gouge, prize: the nest of seven bowls, fellows: turners}
      - name: map-making
        tags: handiwork
        facts: {place: the map room, gear: the surveying chain, prize: the map of the footpaths, fellows: map-makers}
      - name: pigeon-racing
        tags: outdoor livestock
        facts: {place: the pigeon loft, gear: the wicker basket, prize: the book of pedigrees, fellows: pigeon fanciers}
      - name: weather-watching
        tags: outdoor
        facts: {place: the weather hut, gear: the rain gauge, prize: the great chart of the winds, fellows: weather-watchers}
      - name: conjuring
        tags: knack
        facts: {place: the spare room, gear: the false-bottomed box, prize: the vanishing egg, fellows: conjurors}
      - name: skating
        tags: skating outdoor knack
        facts: {place: the flooded meadow, gear: the pair of skates, prize: the album of figures, fellows: skaters}
      - name: fern-collecting
        era: candlelit
        facts: {place: the fernery, gear: the japanned collecting tin, prize: the crested hart's-tongue, fellows: fern hunters}
      - name: bell-ringing
        tags: knack
        era: candlelit
        facts: {place: the ringing chamber, gear: the practice handbell, prize: the gilded peal board, fellows: ringers}
      - name: microscopy
        era: candlelit
        facts: {place: the study, gear: the brass microscope, prize: the cabinet of slides, fellows: microscopists}
      - name: barrow-digging
        tags: outdoor
        era: candlelit
        facts: {place: the barrow field, gear: the short spade, prize: the bronze brooch, fellows: antiquaries}
      - name: silhouette-cutting
        tags: handiwork knack
        era: candlelit
        facts: {place: the back parlour, gear: the silhouette knife, prize: the album of profiles, fellows: profilists}
      - name: flower-pressing
        tags: outdoor handiwork
        era: candlelit
        facts: {place: the water meadow, gear: the pocket press, prize: the folio of wild orchids, fellows: botanists}

lists:
  elias-looks:
    - "long, pale and very clean"
    - "small, neat and grey-eyed"
    - narrow as a shut door
    - "square-jawed, with a thin smile"
    - handsome from a distance
    - "stooped, with beautiful cuffs"
    - sandy and unblinking
    - "tall, with cold red hands"
    - sharp-nosed and closely shaved
    - heavy-browed and light on his feet
    - "spare, and buttoned to the chin"
    - "smooth-faced, with a bitten thumb"
  elias-habits:
    - counts things when he is frightened
    - straightens whatever is nearest when he is moved
    - looks at his watch instead of apologising
    - corrects people's figures when he is fond of them
    - saves string
    - turns down lamps in rooms where people are sitting
    - writes down what he should have said
    - asks the price of anything that makes him happy
    - polishes his spectacles when he is ashamed
    - folds paper smaller and smaller while he listens
    - tries every lock twice
    - becomes more polite as he is more hurt
  # What a trouble comes to be called when events have overtaken it, by focus. Each is indefinite, so that the
  # reader does not look for a scene that was never told.
  worn-business: [a spoiled consignment, a bad bargain, a mislaid order, an unlucky speculation]
  worn-reputation: [one of his old offences, an old scandal]
  worn-passions: [an old disappointment, a wasted summer, a failed attempt at something fine]
  worn-family: [an old unkindness, an old wrong]
  # For an insult that a player has typed.
  curses:
    - May you get exactly what you ask for.
    - May you never be wrong.
    - May you live long and remember everything.
    - May you notice it all a day too late.
    - May you be taken at your word.
    - May you be spoken to as you have spoken.
    - May you have a great deal to lose.
    - May you win every argument.
    - May your house be very quiet.
    - May you save it all for later.
  retorts:
    - Good night to you.
    - Put it in writing.
    - I have been cursed by better.
    - "Is that all?"
    - I shall try to bear it.
    - You may keep the change.
    - My hours are nine to six.
    - I do not expect that we shall meet again.
    - Mind the ditch.
    - And yet I am the one with the dinner waiting.
