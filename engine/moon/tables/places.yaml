# Lands and their laws, the places in them, and the Moon People's manors.
stock:
  land:
    tags: land
    rows:
    - {name: the Unhemmed Marshes, facts: {look: where the land and the mud have not been told apart}}
    - {name: the Pencil Woods, facts: {look: where the trees are only sketched in}}
    - {name: the Salt Meadows, facts: {look: where the grass is white and creaks}}
    - {name: the Upside Fells, facts: {look: where some of the hills were put in point first}}
    - {name: the Country of Thaw, facts: {look: where the ice has lately gone and everything is limp}}
    - {name: the Long Shallows, facts: {look: where every hollow has an inch of brine in it}}
    - {name: the Spare Mountains, facts: {look: stacked close together until they are wanted}}
    - {name: the Whispering Barrens, facts: {look: 'windy, and full of small remarks'}}
    - {name: the Orchard Waste, facts: {look: where the trees have not been told about fruit}}
    - {name: the Low Sky Country, facts: {look: where the clouds have to be ducked under}}
    - {name: the Black Firs, facts: {look: so dark that the trunks are found by hand}}
    - {name: the Damp Beginning, facts: {look: where things are still coming up out of the mud}}
    - {name: the Shingle Coast, facts: {look: where the sea has not arrived yet}}
    - {name: the Wool Hills, facts: {look: 'soft, grey and slightly warm'}}
    - {name: the Left-Over Lands, facts: {look: made from the ends of other places}}
    - {name: the Reed Kingdom, facts: {look: all corridors and no rooms}}
    - {name: the Glass Heath, facts: {look: where the heather rings underfoot}}
    - {name: the Slow Valley, facts: {look: where echoes take a day to come back}}
    - {name: the Rookeries, facts: {look: 'loud, tall and streaked with white'}}
    - {name: the Bracken Sea, facts: {look: 'brown, and higher than a head'}}
    - {name: the Cinder Downs, facts: {look: still warm from being made}}
    - {name: the Blue Distance, facts: {look: which stays blue even when you get there}}
  place:
    tags: place
    rows:
    - {name: the stopped waterfall, facts: {look: hanging out of reach like washing}}
    - {name: the hollow oak, facts: {look: big enough to have an upstairs}}
    - {name: the ford of spoons, facts: {look: glittering where the river is to be}}
    - {name: the leaning stones, facts: {look: where every stone is listening to the same thing}}
    - {name: the half-made bridge, facts: {look: finished only in the middle}}
    - {name: the mushroom stairs, facts: {look: going down a bank in good order}}
    - {name: the pond with a lid, facts: {look: 'round, black and screwed down tight'}}
    - {name: the field of doors, facts: {look: each standing by itself in the grass}}
    - {name: the beached cloud, facts: {look: 'grey, and going soft underneath'}}
    - {name: the nettle garden, facts: {look: laid out in tidy beds}}
    - {name: the whale's ribs, facts: {look: a long way from any sea}}
    - {name: the warm boulder, facts: {look: rising and falling a little}}
    - {name: the crossroads, facts: {look: where only three of the roads have come}}
    - {name: the drowned birches, facts: {look: standing to their chins in mud}}
    - {name: the wind's nest, facts: {look: lined with other people's hats}}
    - {name: the clay pit, facts: {look: full of first tries at animals}}
    - {name: the island with no lake, facts: {look: standing in a dry field}}
    - {name: the root cellar, facts: {look: with no house ever built on top}}
    - {name: the thistle fair, facts: {look: 'crowded, purple and silent'}}
    - {name: the singing gravel, facts: {look: shrill wherever it is dry}}
    - {name: the stained rocks, facts: {look: where a sunset was once tried out}}
    - {name: the owl quarry, facts: {look: with owls half out of the stone}}
    - {name: the jetty, facts: {look: which runs out over long grass}}
    - {name: the frost hollow, facts: {look: where winter is kept}}
    - {name: the fallen star, facts: {look: 'rusty, and about the size of a barn'}}
    - {name: the bramble tunnel, facts: {look: hung with scraps of wool}}
    - {name: the seven puddles, facts: {look: 'long dry, but each still reflecting a different day'}}
    - {name: the hill with a seam, facts: {look: where the turf has been badly joined}}
    - {name: the rain shed, facts: {look: 'padlocked, with a pattering inside'}}
    - {name: the heron's parlour, facts: {look: a room of reeds with a mud carpet}}
    - {name: the bare orchard, facts: {look: with labels where the fruit will go}}
    - {name: the echo heap, facts: {look: muttering at the foot of a cliff}}
    - {name: the seaweed wood, facts: {look: with a tide mark along the trunks}}
    - {name: the ant road, facts: {look: 'paved, with a ditch on either side'}}
    - {name: the split rock, facts: {look: as warm as new bread in the crack}}
    - {name: the willow cage, facts: {look: grown shut at the top}}
    - {name: the empty riverbed, facts: {look: 'swept, and ready'}}
    - {name: the fern cathedral, facts: {look: 'green, dim and hushed'}}
    - {name: the snail's mile, facts: {look: shining from end to end}}
    - {name: the last hedge, facts: {look: with nothing decided on the other side}}
  manor:
    tags: place manor
    rows:
    - {name: Evenlode Manor, facts: {look: a white house with a glass verandah and a tennis lawn}}
    - {name: Fairlight Manor, facts: {look: a red-brick house with a motor car asleep in the drive}}
    - {name: Plover Court, facts: {look: 'a long, low manor with striped awnings'}}
    - {name: Silverhithe Manor, facts: {look: 'a house with a landing stage, and a gramophone on the steps'}}
    - {name: Candlemas Lodge, facts: {look: a pebble-dashed manor with every electric lamp left on}}
    - {name: Quietways Manor, facts: {look: a house with croquet hoops as tall as doors}}
    - {name: Belvedere Manor, facts: {look: a cream-coloured house with a palm court and a brass lift}}
    - {name: Overwater Manor, facts: {look: a gabled house with deckchairs still dented}}
    - {name: Halcyon House, facts: {look: a manor with a sunken garden and a telephone ringing}}
    - {name: Whitsun Hall, facts: {look: a manor with French windows open all along one side}}
    - {name: Lullington Manor, facts: {look: a tile-hung house with a billiard room and a pergola}}
    - {name: Cedar Hall, facts: {look: 'a manor with tea laid under a cedar, for giants'}}
  # A law is broken by failing at its deed, so each can be broken with no food, water or prey in hand.
  law:
    tags: law
    rows:
    - name: the law of setting out
      tags: on-travel
      facts:
        rule: every journey must be begun backwards
    - name: the law of paths
      tags: on-travel
      facts:
        rule: a path must be thanked before it is left
    - {name: the law of shadows, tags: on-travel, facts: {rule: nobody may step on a shadow}}
    - name: the law of looking back
      tags: on-travel
      facts:
        rule: nobody may look at where they have been
    - {name: the law of hills, tags: on-travel, facts: {rule: uphill has right of way}}
    - {name: the law of showing the way, tags: on-travel, facts: {rule: nobody may point the way}}
    - {name: the law of every third bush, tags: on-food, facts: {rule: every third bush must be left unsearched}}
    - name: the law of bowing to bushes
      tags: on-food
      facts:
        rule: a bush must be bowed to before it is searched
    - name: the law of not shaking trees
      tags: on-food
      facts:
        rule: no tree may be shaken for its fruit
    - name: the law of paying for roots
      tags: on-food
      facts:
        rule: whoever digs for roots must bury something in exchange
    - name: the law of ripeness
      tags: on-food
      facts:
        rule: nothing may be pinched to see if it is ripe
    - name: the law of pointing
      tags: on-food
      facts:
        rule: it is forbidden to point at anything in the hope of eating it
    - {name: the law of asking twice, tags: on-water, facts: {rule: a stone must be asked twice before one looks under it for water}}
    - name: the law of shut mouths
      tags: on-water
      facts:
        rule: nobody may look for water with their mouth open
    - name: the law of downhill
      tags: on-water
      facts:
        rule: water may only be looked for downhill
    - {name: the law of bottles, tags: on-water, facts: {rule: an empty bottle must be carried upside down}}
    - name: the law of sleeves
      tags: on-water
      facts:
        rule: sleeves must be rolled up before water is looked for
    - {name: the law of corks, tags: on-water, facts: {rule: no cork may be drawn until water is in sight}}
    - name: the law of sticks
      tags: on-fire
      facts:
        rule: no two sticks from the same tree may be laid in one fire
    - {name: the law of smoke, tags: on-fire, facts: {rule: a way out must be left for the smoke before a fire is laid}}
    - {name: the law of sparks, tags: on-fire, facts: {rule: every spark has to be given a name}}
    - name: the law of the dark
      tags: on-fire
      facts:
        rule: the dark must be warned before a light is struck
    - name: the law of kindling
      tags: on-fire
      facts:
        rule: only wood that has agreed to it may be used for kindling
    - name: the law of where not to lay a fire
      tags: on-fire
      facts:
        rule: a fire may not be laid where anyone has sat
    - {name: the law of peeping, tags: on-seek, facts: {rule: nobody may peep without coughing first}}
    - name: the law of stones
      tags: on-seek
      facts:
        rule: a stone that is turned over must be turned back
    - name: the law of knocking
      tags: on-seek
      facts:
        rule: one must knock before looking into anything
    - name: the law of secrets
      tags: on-seek
      facts:
        rule: whoever looks for a secret must leave one
    - name: the law of wondering
      tags: on-seek
      facts:
        rule: nobody may wonder about the same thing twice
    - {name: the law of lids, tags: on-seek, facts: {rule: whatever is found shut must be left shut}}
    - name: the law of the head start
      tags: on-hunt
      facts:
        rule: whatever is chased must be given until ten
    - name: the law of burrows
      tags: on-hunt
      facts:
        rule: nobody may be chased within sight of their own door
    - {name: the law of humming, tags: on-hunt, facts: {rule: a hunter must hum}}
    - {name: the law of kneeling, tags: on-hunt, facts: {rule: whoever hunts anything smaller must do it kneeling}}
    - name: the law of mealtimes
      tags: on-hunt
      facts:
        rule: nobody may be hunted while they are eating
    - name: the law of not pouncing in mid-sentence
      tags: on-hunt
      facts:
        rule: nobody may be pounced at in the middle of a sentence
