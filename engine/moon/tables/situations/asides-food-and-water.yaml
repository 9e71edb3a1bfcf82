# Asides: food found, water found, and thirst.
situations:
  - id: food-turnips-hiding
    outcome: also/found/food
    opening: >
      In one lucky spell today {who} pulled up some stray parsnips, which had been keeping perfectly quiet until one of
      them whispered, "Has it gone?"

  - id: food-loaf-not-ripe
    outcome: also/found/food
    opening: >
      At one turn of the path there was a loaf growing on a thorn tree, and {who} picked it. It said that it was not
      ripe, but they all say that.

  - id: food-mushrooms-in-school
    outcome: also/found/food
    opening: >
      Under a log {who} came on a ring of mushrooms saying their tables, and took the back row.

  - id: food-fish-before-water
    outcome: also/found/food
    opening: >
      At one halt {who} gathered some fish from a place where a river is going to be. They had come early, to get good
      seats.

  - id: food-vain-pear
    outcome: also/found/food
    opening: >
      One pear told {who.obj} that the others were much nicer, and the others said the same of it, so they all went in
      the bag.

  - id: food-dropped-from-the-party
    outcome: also/found/food
    opening: >
      A crumb had blown over from the Moon People's party, and {who} rolled it in. It was pie crust, and kept asking who
      else was here.

  - id: food-eggs-of-nothing
    outcome: also/found/food
    opening: >
      One try for food did come off: {who} found a nest of eggs that nothing has been invented to come out of. They were
      quite glad to have a plan.

  - id: food-old-cheese
    outcome: also/found/food
    opening: >
      In a hollow tree lived an elderly cheese, who told {who.obj} that it had been expecting this for some time, and
      had no family.

  - id: food-beans-one-pod
    outcome: also/found/food
    opening: >
      The beans that {who} found asked to be eaten all together or not at all, having never been apart. No promise was
      made.

  - id: food-onion-sympathy
    outcome: also/found/food
    opening: >
      In the course of the day {who} dug up some onions. They had had such sad lives that nobody could get near them
      dry-eyed.

  - id: food-nuts-threats
    outcome: also/found/food
    slots: {who: -no-teeth}
    opening: >
      Between other things {who} gathered some nuts, which went into the bag muttering that they knew people.

  - id: food-sausage-root
    outcome: also/found/food
    opening: >
      {who} followed a small, steady grumbling to its source and dug up a root like a bolster, which said, "Oh,
      typical."

  - id: food-somebody-s-store
    outcome: also/found/food
    slots: {who: -scruple-theft}
    opening: >
      Behind a stone {who} discovered some oatcakes that had been put by. They kept saying that their owner would be
      back for them soon. They had moss on.

  - id: food-plums-jumping
    outcome: also/found/food
    opening: >
      Some plums were daring each other to jump, and {who} stood underneath with the bag open and made no sound.

  - id: food-warm-porridge
    outcome: also/found/food
    opening: >
      In an odd moment {who} came across a puddle of porridge, still warm, with a skin on. It was asleep, and was moved
      without waking.

  - id: food-cabbage-last-look
    outcome: also/found/food
    opening: >
      {who} found a cabbage as big as a footstool, and at its request nudged it once round in a circle, to see what had
      been behind it all this time.

  - id: food-potatoes-eyes
    outcome: also/found/food
    opening: >
      The potatoes that {who} turned up were shy at first, and only looked, and I put a cloth over them.

  - id: food-apple-wanting-it
    outcome: also/found/food
    opening: >
      An apple came running after {who.obj} with its whole family, crying, "Us! Us!" It was food, but I wish I knew
      why they were so keen.

  - id: food-honey-slow
    outcome: also/found/food
    opening: >
      At some point {who} got some honey out of a rock. It objected, but stickily, and the words all ran together.

  - id: quiet-out-of-habit
    outcome: also/found/quiet-food
    opening: >
      {who} filled the bag with the quiet food, and bowed to each piece out of habit.

  - id: quiet-listening
    outcome: also/found/quiet-food
    opening: >
      There was more quiet food, just where it ought to be. {who} put an ear to the bag afterwards, for the pleasure of
      it.

  - id: quiet-the-berries-are-hurt
    outcome: also/found/quiet-food
    opening: >
      {who} walked straight past some berries, who had been getting their last words ready, and gathered the quiet food
      instead.

  - id: quiet-humming
    outcome: also/found/quiet-food
    when: -death-today
    opening: >
      {who} brought in a load of the food that does not talk, and hummed all the way, to fill the gap where the talk
      would be.

  - id: quiet-almost-lonely
    outcome: also/found/quiet-food
    when: -death-today
    opening: >
      {who} came on more of the silent food. It is a great mercy, though one misses being asked how one is.

  - id: quiet-only-a-beetle
    outcome: also/found/quiet-food
    opening: >
      Something squeaked in the quiet food that {who} gathered, and my heart stopped, but it was only a beetle, and has
      been let out.

  - id: quiet-no-names
    outcome: also/found/quiet-food
    opening: >
      {who} came back with a heap of quiet food, and did not know the name of any of it, or who would miss it.

  - id: food-cress-by-signs
    outcome: also/found/food
    slots: {who: no-tongue}
    opening: >
      Some wild leeks took {who.obj} for a wonderful listener, and never noticed being picked.

  - id: food-stinking-and-good
    outcome: also/found/food
    slots: {who: no-nose}
    opening: >
      Nobody with a nose could have got near the fruit that {who} found today. It was wholesome, and touchingly
      grateful to have been asked.

  - id: food-soft-for-the-gums
    outcome: also/found/food
    slots: {who: no-teeth}
    opening: >
      Some medlars took one look at {who.s} gums and laughed, and came along thinking themselves
      safe.

  - id: food-told-on-by-a-friend
    outcome: also/found/food
    slots: {pet: small companion}
    opening: >
      {pet} showed {who.obj} where the radishes live, and stayed behind a stone while it was done, having been at school
      with some of them.

  - id: food-the-lodger-orders
    outcome: also/found/food
    slots: {lodger: small lodger of:who}
    opening: >
      {lodger} called up from inside {who.obj} that there were parsnips to the left, and there were. {lodger.they} would
      like them mashed.

  - id: water-lying-on-its-side
    outcome: also/found/water
    opening: >
      {who} found a pond leaning against a tree, not yet put down, and filled the bottles from the bottom corner.

  - id: water-in-a-footprint
    outcome: also/found/water
    opening: >
      Rain had collected in the print of a Moon Person's heel, and {who} dipped some out. It was still
      shivering in time to the band.

  - id: water-lost-stream
    outcome: also/found/water
    opening: >
      A very young stream was going round in circles, looking for its bed. {who} held the bottle open and let it think
      that this was it.

  - id: water-wrung-from-a-cloud
    outcome: also/found/water
    opening: >
      {who} caught a low, grubby cloud in some gorse and squeezed it into the bottles. It went off afterwards much
      thinner, walking.

  - id: water-from-a-sad-rock
    outcome: also/found/water
    opening: >
      There is a rock here that cries if you are nice to it. {who} stroked it until the bottles were full.

  - id: water-yesterday-s-rain
    outcome: also/found/water
    opening: >
      Some stale rain had stuck about a yard from the ground, and {who} went through it, picking the best.

  - id: water-well-asks-first
    outcome: also/found/water
    opening: >
      {who} let a can down a well, and something at the bottom filled it, and gave two tugs, and said, "Come again."

  - id: water-with-a-face-left-in
    outcome: also/found/water
    opening: >
      The water that {who} found still had somebody else's reflection in it. It had to be strained through a sock.

  - id: water-dew-by-the-drop
    outcome: also/found/water
    opening: >
      {who} got water by going round to every leaf and begging its drop, like collecting for a wedding.

  - id: water-under-a-lid
    outcome: also/found/water
    opening: >
      Lifting a turf, {who} discovered a lake underneath, folded small, and took a little off the edge where it will not
      show.

  - id: water-sound-came-first
    outcome: also/found/water
    opening: >
      {who} heard a trickle, and sat down by the noise, and after an hour the water came along and joined it.

  - id: water-asleep-in-a-stump
    outcome: also/found/water
    opening: >
      In a stump {who} found water so still that it had to be shaken by the shoulder before it would pour.

  - id: water-uphill-going-home
    outcome: also/found/water
    opening: >
      A brook was running uphill, having forgotten something, and {who} got two bottlefuls as it passed.

  - id: water-ice-from-next-winter
    outcome: also/found/water
    opening: >
      {who} found a piece of next winter lying in a ditch, and carried it until it was ditchwater.

  - id: water-from-the-frog
    outcome: also/found/water
    opening: >
      A frog let {who.obj} have the water from her spare room, and hoped that the state of it would be excused.

  - id: water-leaning-to-the-moon
    outcome: also/found/water
    opening: >
      {who} filled up at a pool where all the water is heaped at the end nearest the Moon. It leaned that way in the
      bottle too.

  - id: water-from-a-dropped-glass
    outcome: also/found/water
    opening: >
      An ice cube from the party had come down nearby, as big as a cow. {who} held the bottles under its chin.

  - id: water-not-wet-yet
    outcome: also/found/water
    opening: >
      The spring that {who} found was so new that it was not wet yet, but it came right with stirring.

  - id: water-tap-in-a-birch
    outcome: also/found/water
    opening: >
      {who} noticed a brass tap growing on a birch, quite a small one, still green, and it gave enough to fill
      everything.

  - id: water-a-cup-on-a-string
    outcome: also/found/water
    opening: >
      Somebody had left a cup on a string beside the spring that {who} found, and had scratched on the rock, THIS ONE IS
      NOT BAD.

  - id: water-brown-and-honest
    outcome: also/found/water
    opening: >
      {who} dug for water in a soft place until the hole filled. It was brown, and had legs in it, and I never saw
      anything so beautiful.

  - id: water-shower-for-one
    outcome: also/found/water
    opening: >
      A rather muddy shower was falling on one thistle and nowhere else. {who} moved the thistle and stood the bottles
      there.

  - id: water-that-screams-a-bit
    outcome: also/found/water
    opening: >
      {who} got water from a fall that screams on the way down. It quietened on being corked.

  - id: water-one-wave
    outcome: also/found/water
    opening: >
      A single wave came over the ground, not salted yet, looking for the rest. {who} headed it off into the pot.

  - id: water-from-moss-by-sitting
    outcome: also/found/water
    opening: >
      By sitting down suddenly on some moss, {who} discovered water, and was very modest about it.

  - id: water-crutch-struck
    outcome: also/found/water
    slots: {who: no-leg}
    opening: >
      {who.s} crutch went through the ground and came up dripping, so there is water, and I am putting it down as a
      method.

  - id: water-friend-on-a-thread
    outcome: also/found/water
    slots: {pet: small companion}
    opening: >
      {who} let {pet.obj} down a crack on a thread, with a thimble, ninety times. When the bottles were full {pet} had
      to lie down.

  - id: water-a-mate-s-hair
    outcome: also/found/water
    slots: {mate: party -writer}
    when: -grieving -dying
    opening: >
      {who} found a waterfall a foot high, and when the bottles were filled {mate} had a wash under it, a bit at a time.

  - id: dry-pebble
    outcome: also/thirst/dry
    opening: >
      There was no water tonight, and it is days since {who} drank any. {who.again} sucked a pebble until the pebble
      complained.

  - id: dry-bottle-listened-to
    outcome: also/thirst/dry
    opening: >
      The bottle is empty. {who} kept taking out the cork and listening to it, having had nothing to drink for days.

  - id: dry-crying
    outcome: also/thirst/dry
    opening: >
      The bottles are dry, and it is days since {who} had a drink. {who.again} cried a little, and nothing came, and it
      was just a face.

  - id: dry-blue-things
    outcome: also/thirst/dry
    opening: >
      After days with nothing to drink, {who} kept going up to anything blue.

  - id: dry-pencil
    outcome: also/thirst/dry
    slots: {who: writer -no-tongue}
    opening: >
      There is no water, and I have had none for days. My tongue has begun to rattle.

  - id: dry-rustling
    outcome: also/thirst/dry
    opening: >
      {who} rustled today when moving. It is days since {who.they} drank, and there is not a drop in the bottles.

  - id: dry-rain-elsewhere
    outcome: also/thirst/dry
    opening: >
      It rained on the next hill, and {who} watched with cracked lips until it stopped, having drunk nothing for days.

  - id: spilt-climbs-back
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      {who} tipped the cup, and the water climbed to the other side and clung there. That makes another day without a
      drink.

  - id: spilt-asks-what-it-is-like
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      The water asked {who.obj} whether it would be dark, and even after days of thirst {who} could not go through
      with it.

  - id: spilt-goes-round
    outcome: also/thirst/spilt
    opening: >
      There is water, but it went round {who.s} mouth and down {who.their} neck, after days of thirst. The collar had a
      good drink.

  - id: spilt-someone-bathing
    outcome: also/thirst/spilt
    when: -clean-water -dying
    opening: >
      Each time {who} lifted the cup there was somebody small in it, having a bath, who screamed. So {who.they} went dry
      another day.

  - id: spilt-turns-to-wool
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      After days of thirst {who} took a mouthful of water, and it turned to wool and had to be pulled out by the end.

  - id: spilt-forgotten-how
    outcome: also/thirst/spilt
    opening: >
      So long without drinking, {who} had lost the knack, and sat holding the water in {who.their} cheeks until it ran
      out.

  - id: spilt-a-dead-face
    outcome: also/thirst/spilt
    slots: {friend: friend dead of:who}
    when: -clean-water -bereaved
    opening: >
      {who} saw the face of a dead friend, {friend}, in the cup, and would not drink it away, even after days without
      water.

  - id: spilt-freezes-at-the-lip
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      The water froze whenever it touched {who.s} lip, and thawed when put down. That is days now without a drink, and
      it is getting dangerous.

  - id: spilt-bottom-of-the-cup
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      However far {who} tilted the bottle, the water was a little further down. It could be heard in there. That is
      another day's thirst.

  - id: spilt-falls-upward
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      {who.s} drink fell upwards, and hung about in a tree. {who.again} stood below, days dry, with {who.their} mouth
      open.

  - id: spilt-only-the-noise
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      {who} drank and drank, and got only the noise; the water was all still in the cup. The thirst is days old now.

  - id: spilt-shaking
    outcome: also/thirst/spilt
    opening: >
      Thirst has given {who.obj} such a shake that the cup was empty by the time it arrived. The ground said thank you.

  - id: spilt-holding-hands
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      The drops in the water bottle had all linked arms, and would go down together or not at all. {who} choked, and
      was left no less parched than yesterday.

  - id: spilt-meant-for-others
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      The water said that it was being kept for a Moon Person's flowers, so {who} went dry for yet another day.

  - id: spilt-comes-back-up
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      {who} swallowed some badly needed water, but it had a look round and came straight out again.

  - id: spilt-listening-to-the-band
    outcome: also/thirst/spilt
    when: -clean-water
    opening: >
      When the band struck up at the party, the water stood on end in the cup to listen, and {who}, dry for days, could
      not bend it.

  - id: spilt-a-mate-with-a-rag
    outcome: also/thirst/spilt
    slots: {mate: party -writer}
    opening: >
      {mate} tried to get water into {who.obj} with a spoon, and then with a rag, and it dodged off both. It has been
      days now.

  - id: spilt-writer-looks
    outcome: also/thirst/spilt
    slots: {who: writer}
    opening: >
      I have a full cup here beside the book, and my throat, after days of thirst, has shut and will not let it by. The
      water makes a nice light on the page.

  - id: spilt-the-lodger-s-carpets
    outcome: also/thirst/spilt
    slots: {lodger: small lodger of:who}
    opening: >
      {lodger} would not have water coming down {who.s} throat tonight, having just done the floors, so that is one more
      day with nothing drunk.

  - id: found-quiet-food-under-a-bank-found-more
    outcome: also/found/quiet-food
    opening: >
      Under a bank {who} found more of the quiet food, and helped {who.themself}, and the day went on exactly as before.

  - id: found-quiet-food-gathered-quiet-food-until-the
    outcome: also/found/quiet-food
    opening: >
      {who} gathered quiet food until the bag was fat. It is odd to have a bag that one can put down without its saying
      "Oof".

  - id: found-quiet-food-more-quiet-food-turned-up
    outcome: also/found/quiet-food
    opening: >
      More quiet food turned up. {who} gave each piece a moment, in case, and then picked it.

  - id: found-quiet-food-the-quiet-food-grows-here
    outcome: also/found/quiet-food
    opening: >
      The quiet food grows here too. {who} took a good supply, and nothing ran after, calling it by a pet name.

  - id: found-quiet-food-got-a-fresh-stock-of
    outcome: also/found/quiet-food
    opening: >
      {who} got a fresh stock of the food that says nothing. It is not much to look at, but then it does not look back.

  - id: clean-knowing-how
    outcome: also/found/clean-water
    opening: >
      Knowing the secret, {who} soon had some unwitched water, and filled the bottles, and nothing in them winked.

  - id: clean-held-to-the-light
    outcome: also/found/clean-water
    opening: >
      {who} fetched more of the clean water. I held it to the light and looked hard, and nothing looked back.

  - id: clean-ponds-offended
    outcome: also/found/clean-water
    opening: >
      {who} fetched more clean water, past a bog which called out that such stuff has no character.

  - id: clean-stays-put
    outcome: also/found/clean-water
    opening: >
      There was unwitched water to be had here too. {who} filled the bottles, and it stayed in them, lying down.

  - id: clean-not-a-remark
    outcome: also/found/clean-water
    opening: >
      {who} brought in clean water, and a little was spilt on a toad, who is still a toad.

  - id: clean-carried-like-eggs
    outcome: also/found/clean-water
    opening: >
      More pure water was found, and {who} bore it back as if it were asleep, keeping between it and the scenery.

  - id: clean-only-wet
    outcome: also/found/clean-water
    opening: >
      There was clean water here, just where the secret said. {who} put a finger in to make sure, and the finger only
      got wet.

  - id: clean-a-beetle-is-told
    outcome: also/found/clean-water
    opening: >
      A beetle watched {who.obj} draw the unwitched water, and wanted to know what it did. It does nothing. The beetle
      has gone to fetch his wife.

  - id: food-grave-roots
    outcome: also/found/food
    when: death-today|dying
    weight: 150
    opening: >
      {who} found some roots, and they had the tact to keep their voices down.

  - id: food-grave-windfalls
    outcome: also/found/food
    when: death-today|dying
    weight: 150
    opening: >
      There were windfalls under a tree, whispering, and {who} put them in the bag without listening.

  - id: food-grave-has-to-be-got
    outcome: also/found/food
    when: death-today|dying
    weight: 150
    opening: >
      Food has to be got, whatever else is going on, and {who} got some.

  - id: food-grave-lowered-voices
    outcome: also/found/food
    when: death-today|dying
    weight: 150
    opening: >
      {who} picked some beans. They began on the usual pleading, but had not the heart for it, and left off.

  - id: water-grave-ditch
    outcome: also/found/water
    when: death-today|dying
    weight: 150
    opening: >
      {who} found water in a ditch, and filled the bottles, hardly looking.

  - id: water-grave-seep
    outcome: also/found/water
    when: death-today|dying
    weight: 150
    opening: >
      There was a seep under a rock, and {who} held the bottles to it, and it was slow work.

  - id: water-grave-brook
    outcome: also/found/water
    when: death-today|dying
    weight: 150
    opening: >
      {who} got water from a brook, which had the decency to keep its voice down.

  - id: water-grave-hollow
    outcome: also/found/water
    when: death-today|dying
    weight: 150
    opening: >
      Some old rain was standing in a hollow, and {who} bottled it.

  - id: water-grave-overflow
    outcome: also/found/water
    when: death-today|dying
    weight: 150
    opening: >
      {who} put a bottle under a trickle, and did not notice for some time that it was full.
