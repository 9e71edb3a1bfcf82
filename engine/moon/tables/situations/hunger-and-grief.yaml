# Evenings of starving, and the first without someone.
situations:
  - id: hunger-stops-hurting
    outcome: night/hunger
    title: Quite Comfortable
    subjects: starvation
    opening: >
      {who} had got no food down for days, and this evening it stopped hurting, which is known to be bad.
    happens: >
      {who.again} felt light and clean, like a house after the furniture has gone. Everything at {place} had a bright
      line round it. It seemed a pity that people take such trouble over eating, when one could simply sit here, and go
      on sitting. A beetle that was passing looked up, and went and fetched another beetle, and they both settled down
      to wait.
    closing: >
      {who} thought about hot buttered toast, on purpose, until the pain came back and the beetles left.
    memory: "{who}, starving, made the hunger hurt again so as not to give in."

  - id: the-grass-is-polite
    outcome: night/hunger
    title: Grass
    subjects: starvation
    when: -left-over
    opening: >
      After days with nothing eaten, {who} got down at {place} tonight and tried the grass.
    happens: >
      The grass was very nice about it. It said that {who.they} {who.was} welcome, but that it did not think it would do
      any good, as one needs four stomachs. {who} went on anyway, with {who.their} face in the wet. The grass kept
      saying, "There, you see," and "Oh, my dear." It all came up again a little later, hardly even bruised.
    closing: >
      {who} lay where {who.they} {who.was}, as empty as before, and the grass stroked {who.their} cheek.
    memory: "{who}, starving, tried to eat grass."

  - id: the-ribs-are-let
    outcome: night/hunger
    title: Rooms to Let
    subjects: starvation
    opening: >
      Short commons have brought out {who.s} ribs, and tonight a pair of wrens came to look them over.
    happens: >
      The wrens went along the outside, tapping. The hen thought it draughty, but the cock said to look at the beams,
      and that it would open up a good deal once the present people were out. They asked when that would be. They did
      not want to hurry anybody, only the hen was expecting, and they had been disappointed over a sheep.
    closing: >
      {who} covered the ribs up, firmly, and the wrens went off to look at a hollow tree.
    memory: "Two wrens looked over the starving {who} as a place to nest."

  - id: a-friend-looks-like-food
    outcome: night/hunger
    title: The Arm
    slots: {mate: party -writer -no-arm, who: writer -failing}
    when: -food
    subjects: starvation cannibalism
    opening: >
      {who} had eaten nothing for days, and tonight {mate} fell asleep nearby with one sleeve pushed up.
    happens: >
      It was only the upper part of the arm, where it is still fairly round. {who} looked at it in the ordinary way,
      fondly. It was some time before {who.they} noticed that {who.their} mouth had run, and that {who.they} had been
      thinking quite calmly about whether it would need anything with it.
    closing: >
      {who} pulled down {mate.s} sleeve, and turned over, and lay facing a thorn bush.
    memory: "{who}, starving, looked too long at {mate.s} arm."

  - id: the-writing-gets-large
    outcome: night/hunger
    title: Short Entry
    subjects: starvation
    slots: {who: writer}
    when: -left-over -food -seconds
    opening: >
      I am starving, and the pencil has got very heavy.
    happens: >
      I had something to put. It was about a loaf that I once did not finish. I left the end of it on a wall, because I
      was going somewhere. I keep working out the way back to that wall. It would be a very long way. I do not think
      that anybody would have moved it, it was quite a quiet place, and there was butter on one side.
    closing: >
      I have just found that I am crying because of the butter, and have smudged the page.
    memory: "{me}, starving, could think only of a crust once left on a wall."

  - id: carried-like-nothing
    outcome: night/hunger
    title: Light
    subjects: starvation
    slots: {who: -writer -c-padded -witched}
    changes: {who: +c-padded}
    opening: >
      {who} is wasting away, and when {who.they} stumbled tonight and I caught {who.them}, I nearly threw
      {who.them} over my shoulder.
    happens: >
      I had braced for a person. It was like picking up a jug that one thinks is full. We both pretended that I had got
      stronger. Under the coat {who.they} had tied on bunches of bracken, front and back, so as to look the same as
      usual and not worry anybody, and some of it had slipped.
    closing: >
      I tucked the bracken back into {who.s} coat, and made the shoulders even.
    memory: "{me} found that the starving {who} had been padding a coat with bracken."

  - id: the-keepsake-is-tasted
    outcome: night/hunger
    title: Not Food
    subjects: starvation
    slots: {keepsake: "keepsake of:who"}
    opening: >
      After days of hunger, {who} woke from a doze tonight with a keepsake, {keepsake.a}, halfway to {who.their} mouth.
    happens: >
      In the dream it had been a bun. There had been a kitchen, and somebody with floury arms saying that there were
      plenty more, and to sit down properly. {who} lay without moving, because if one kept quite still there was a
      little of the kitchen left round the edges.
    closing: >
      At last {who} let go of {keepsake}, and dried it, and gave it a sorry pat.
    memory: "{who}, starving, dreamed that {keepsake} was a bun."

  - id: the-menu-blows-over
    outcome: night/hunger
    title: The Menu
    subjects: starvation
    changes: {who: +plot-gilt-card}
    unless: "plot-gilt-card ?dead ?gone"
    opening: >
      {who} had eaten nothing for days when a menu blew over from the Moon People's party.
    happens: >
      It was as big as a barn door, with a gilt edge. {who} crawled along the lines. They were having Clear Soup of
      Early Morning, and then Larks' Reasons, and a Saddle of the West Wind. There were fourteen courses. Against nearly
      all of them somebody had pencilled, in a lovely hand, "Not hungry."
    closing: >
      {who} found a grease spot near the bottom of the menu, and lay down with one cheek on it.
    memory: "{who}, starving, read a menu from the Moon People's party."

  - id: the-job-nobody-knew-about
    outcome: night/grief
    title: Who Did That
    subjects: death
    opening: >
      It has turned out that it was {dead} who made the evenings work.
    happens: >
      I had thought that evenings happened by themselves. I thought that there was usually a flat place to sit, and that
      the prickles were generally somewhere else, and that at a certain point one felt that it was time to lie down.
      Tonight {we} hung about at {place} until it was quite dark. {dead.again} used to give a sort of sigh, and pat the
      ground twice. That is all that it was.
    closing: >
      In the end I patted the ground myself, twice, but it was only a noise.
    memory: "The first quiet evening without {dead} would not begin."

  - id: saving-it-up-to-tell
    outcome: night/grief
    title: Something to Tell
    subjects: death
    when: -death-today
    opening: >
      I saw a bird fall off a branch today, and look round to see who had noticed, and I saved it up for {dead}.
    happens: >
      It was only for a minute, but it was a whole one. I worked out how to do the bird's face. I knew where {dead.they}
      would start to laugh, with that wheeze, and that I should have to wait before the last part. I was actually happy.
      Then I turned round with my face all ready.
    closing: >
      {dead} is dead, and I am putting the bird down here because I do not know what else to do with it.
    memory: "{me} saved up a joke for {dead}, forgetting."

  - id: the-ground-asks
    outcome: night/grief
    title: One Short
    subjects: death
    when: -alone -shared-death
    unless: party dead mourned
    opening: >
      The night came round to count {we.obj}, as it does, and stopped at the place where {dead} should have been.
    happens: >
      It went back and started again. It looked behind a bush. Nobody had thought to tell it. It had brought {dead.s}
      sleep, the usual one, with the dream about the stairs in it, and it stood there holding it and getting colder. I
      did not know how to make it understand that it need not bring that one any more.
    closing: >
      I smoothed a place beside me, and the night put {dead.s} sleep down there, and it lay untouched.
    memory: "The night brought {dead.s} sleep as usual, and nobody could explain."

  - id: angry-with-the-dead
    outcome: night/grief
    title: A List of Faults
    subjects: death
    opening: >
      I have been making a list of what was wrong with {dead}, so as to miss {dead.them} less.
    happens: >
      {dead.they} took the middle of the path. {dead.they} would never admit to being cold, and then put the cold on
      other people. {dead.they} had a way of breathing when somebody else was doing a knot. {dead.they} let me think
      that there would be plenty of time. {dead.they} went and died, with no thought for who would have to write it
      down.
    closing: >
      That is only five, and I would give my eyes to be annoyed by any of them.
    memory: "{me} listed the faults of {dead}, and it did not help."

  - id: the-hair-on-the-blanket
    outcome: night/grief
    title: One Hair
    subjects: death
    when: -death-today
    opening: >
      I found one of {dead.s} hairs on my sleeve tonight, and there will not be any more.
    happens: >
      It had come all this way without being looked after. Now that I had seen it, everything was a danger to it. I
      could not put it down because of the wind, or in a pocket because of the other things, and I did not dare to
      breathe on it. I sat for two hours with my finger and thumb pressed together. When I opened them to look, it had
      gone, I do not know when.
    closing: >
      As soon as this is written I shall press my finger and thumb together again.
    memory: "{me} found one of {dead.s} hairs, and lost it."

  - id: mate-does-the-walk
    outcome: night/grief
    title: Doing the Walk
    subjects: death
    slots: {mate: party -writer}
    when: -death-today -dying
    opening: >
      We were not mentioning {dead} tonight, and then {mate} got up to fetch something and did {dead.s} walk.
    happens: >
      It was not on purpose. It was the little hitch, and the look at the sky, exactly. {mate} stood stock still. I made
      some sort of noise, and it turned out to be laughing, and then {mate} did {dead} getting over a stile, and {dead}
      meeting a wasp, and we howled, we lay on the ground and beat it.
    closing: >
      Then {mate} did {dead} just sitting there, being with us, and we kept that one going a long time.
    memory: "{mate} imitated {dead}, and the party laughed and then grieved."

  - id: the-one-who-loved
    outcome: night/grief
    title: The Cold Side
    subjects: death
    slots: {lover: "party -writer of:dead"}
    weight: 20
    when: -death-today
    opening: >
      {lover} loved {dead} too, and has been perfectly sensible all day, and it frightens me.
    happens: >
      {lover.again} carried more than {lover.their} share today, and pointed out a view. Tonight {lover.they} cleared a
      sleeping place, the usual size, and lay down along one edge of it. I saw {lover.them} lift the blanket behind, and
      hold it up, the way one does for somebody who is just coming. The arm stayed there until it began to shake.
    closing: >
      I went and got in, and {lover} knew quite well that I was not {dead}, and put the blanket over me.
    memory: "{lover} held the blanket open for {dead}, and {me} got in."

  - id: the-writer-who-loved
    outcome: night/grief
    title: Not Said
    subjects: death
    slots: {me: "of:dead"}
    weight: 4
    opening: >
      I loved {dead}, and when I try to write about that, all that comes is the weather.
    happens: >
      So here is the weather. It is mild, with a light wind from the west. It is a very fine evening that {dead} has
      missed. There will be a great many more, and things will be finished that were only just begun, and there
      will be new sorts of bird, and each one will be something else that I cannot pass on. I am
      being carried away from {dead.obj} at the rate of a day a day.
    closing: >
      I am sitting very still, with my eyes open, to make this one last.
    memory: "{me}, who loved {dead}, could write of nothing but the weather."

  - id: the-earlier-handwriting
    outcome: night/grief
    title: Inside the Back Cover
    subjects: death
    slots: {dead: former-writer}
    weight: 3
    when: -early
    opening: >
      This book fell open tonight at {dead.s} part.
    happens: >
      {dead.they} pressed too hard, so that it can be felt from the other side. There is a thumbprint in one margin, and
      I have put mine on it. I went looking for my own name, as anybody would, and it was like hearing {dead.them} in
      the next room. The pages ran out too soon. Then I found the inside of the back cover, where {dead.they} had begun
      a list of things to make me laugh.
    closing: >
      The third of them worked, even without {dead.obj}, and I have given it a tick.
    memory: "{me} found a list that {dead} had kept of things to make {me.them} laugh."

  - id: the-small-beasts-bring-a-dish
    outcome: night/grief
    title: Neighbours
    subjects: death
    when: -shared-death
    opening: >
      Some Small Beasts who had heard the news came to {place} this evening, to sit with the bereaved.
    happens: >
      They filed in and sat down on my coat, about thirty of them, with their hats on their knees. I waited to be bitten
      or sung at. One began to say that at least it had been a fine day for it, and was taken outside. The rest did
      nothing at all, for hours, and there was a small patch of warmth under each. I thought about {dead.obj}.
    closing: >
      When I began to cry, the Small Beasts put up their umbrellas and stayed where they were.
    memory: "Thirty Small Beasts came and sat with {me}, for {dead}."

  - id: grief-taken-in-turns
    outcome: night/grief
    title: Two Stones
    subjects: death
    slots: {second: "party dead -mourned ago:0-2"}
    changes: {second: +mourned}
    weight: 30
    opening: >
      I do not know how one is meant to miss {dead} and {second} both at once.
    happens: >
      There is only room for one at a time. I think of the back of one neck, going along the path, and then I feel the
      other standing by, being good about it, and waiting to be thought of. So I change over. It is like having two
      people to carry across a river, and whichever bank I am on, somebody is alone on the other.
    closing: >
      In the end I put two stones side by side, for {dead} and {second}, so that they should at least have each other.
    memory: >
      {me} tried to mourn {dead} and {second} at once.

  - id: grief-the-strap-is-mended
    outcome: night/grief
    title: The Strap
    subjects: death
    slots: {lover: "party -writer -carried of:dead"}
    weight: 8
    opening: >
      {lover} loved {dead} too, and has been sitting up late, mending a strap.
    happens: >
      There was not much wrong with it. When it was done {lover.they} looked about for something else, and there was
      nothing, and so {lover.they} unpicked it and began again. I moved a little nearer. The third time round the thread
      broke, and {lover.again} sat looking at the two ends, and I have never heard such a noise come out of anybody.
    closing: >
      {lover} and I held on to each other until it was over, and the strap will do as it is.
    memory: >
      {lover} mended a strap three times over, and then wept for {dead}.
