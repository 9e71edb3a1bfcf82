# Threads about the party's own habits: an imaginary pie, a spared crumb, a hunger with legs, a laugh, a card, a pebble.
situations:
  - id: eve-pie-is-begun
    outcome: also/supper/none
    props: {pie: the imaginary pie}
    changes: {pie: +eve-pie}
    weight: 1.6
    when: "-dying -death-today"
    opening: >
      There being nothing to eat, {we} began an imaginary pie. Tonight was only the pastry, and it may never get any
      further.

  - id: eve-pie-is-filled
    outcome: also/supper/none
    slots: {pie: "eve-pie ago:1-"}
    changes: {pie: -eve-pie +eve-pie-baking}
    weight: 2
    when: "-dying -death-today"
    opening: >
      No supper, so {we} went on with the imaginary pie. It is to be plum, none of the plums can talk, and it has gone
      into the oven.

  - id: eve-pie-is-eaten
    outcome: also/supper/none
    slots: {pie: "eve-pie-baking ago:1-"}
    changes: {pie: -eve-pie-baking}
    weight: 2
    when: "-dying -death-today"
    opening: >
      With nothing else to eat, {we} took the imaginary pie out of the oven at last. It was burnt. I do not know who can
      have imagined that.

  - id: eve-pie-is-forgotten
    outcome: also/supper/all
    slots: {pie: "eve-pie|eve-pie-baking ago:1-"}
    changes: {pie: -eve-pie -eve-pie-baking}
    when: "-death-today"
    opening: >
      {we} had supper, and only afterwards remembered the imaginary pie. It had not kept, and has been put out for the
      birds.

  - id: eve-crumb-is-spared
    outcome: also/supper/all
    props: {crumb: the spared crumb}
    changes: {crumb: "+eve-crumb +eatable +motif-spared +passenger"}
    weight: 3
    when: "talking early -death-today"
    unless: "motif-spared ?dead ?gone"
    opening: >
      {we} had supper, all but one crumb, which said that it had never seen anything of the world. It is to ride on top
      of the bag until it falls off.

  - id: eve-crumb-counsels
    outcome: also/supper/all
    slots: {crumb: "eve-crumb ago:1-"}
    changes: {crumb: -eve-crumb +eve-crumb-travelled}
    when: talking
    opening: >
      Supper was nervous, so the crumb that was once spared climbed down and gave its word that there was nothing to
      fear. Then supper got eaten, and the crumb is not speaking.

  - id: eve-pie-slice-for-one
    outcome: also/supper/one-short
    slots: {pie: "eve-pie|eve-pie-baking ago:1-"}
    changes: {pie: -eve-pie -eve-pie-baking}
    when: "-dying"
    opening: >
      The real supper would not go down {who.s} throat, so {who.they} {who.was} awarded the imaginary pie, underdone as
      it was, and insisted on sharing it.

  - id: eve-crumb-looks-away
    outcome: also/supper/one-short
    slots: {crumb: "eve-crumb ago:1-"}
    changes: {crumb: -eve-crumb +eve-crumb-travelled}
    opening: >
      {who} dropped {who.their} supper down a hole, and went without. The crumb that was spared, and has been seeing the
      world, kept very still and pretended to be grit.

  - id: eve-crumb-sees-a-hill
    outcome: also/supper/none
    slots: {crumb: "eve-crumb ago:1-"}
    changes: {crumb: -eve-crumb +eve-crumb-travelled}
    opening: >
      There was nothing to eat but the crumb that was spared, and it was so taken up with the sunset that I did
      not like to interrupt.

  - id: eve-crumb-offers
    outcome: night/hunger
    title: A Full Life
    subjects: starvation
    slots: {crumb: "eve-crumb|eve-crumb-travelled ago:1-"}
    changes: {crumb: -eve-crumb -eve-crumb-travelled +gone}
    when: "-left-over"
    opening: >
      The crumb that was spared at supper so that it could see the world noticed tonight that {who} was
      starving.
    happens: >
      It climbed down and stood on {who.their} knee. It said that it had now seen the sky and both sides of a bag, which
      was more than any of its family, and that it was ready. It had been thinking that it might make all the
      difference. It honestly believed that it was quite large. It would have been cruel to explain.
    closing: >
      {who} swallowed the crumb, which made no difference at all, and lay back and patted {who.their} stomach for it to
      hear.
    memory: "The spared crumb gave itself to the starving {who}."

  - id: eve-hunger-comes-out
    outcome: night/hunger
    slots: {who: -carried -failing}
    title: It Has Got Legs
    subjects: starvation
    props: {hunger: "{who.s} hunger"}
    changes: {hunger: "+eve-hunger of:who"}
    weight: 1.1
    opening: >
      {who.s} hunger has got too big to be kept inside, and tonight it climbed out.
    happens: >
      It is about the size of a hare, and grey, and has {who.s} eyes. It sat down opposite. It was not fierce. It seemed
      to feel that it had been let down too. When {who} picked up a pebble, without thinking, it watched the pebble all
      the way. A hunger is shy, and keeps out of sight by day, and may slip off for good without a word.
    closing: >
      {who} lifted a corner of the blanket, and the hunger came in and lay against the place where it used to be.
    memory: "{who.s} hunger climbed out, the size of a hare, and follows {who.them} about."

  - id: eve-hunger-has-grown
    outcome: night/hunger
    title: Changing Places
    subjects: starvation
    slots: {hunger: "eve-hunger of:who ago:1-2"}
    changes: {hunger: +eve-hunger-grown}
    unless: eve-hunger-grown
    opening: >
      {who.s} hunger, which climbed out no bigger than a hare, is now the larger of the two.
    happens: >
      It is not shy now, and has taken to walking in front. It has {who.their} way of standing, and this evening a Small
      Beast with a question went up to it instead. {who} sat a little behind, grey and quiet, watching whatever it
      picked up. It is good to {who.them}. It remembers what it was to be small.
    closing: >
      At bedtime the hunger lifted a corner of the blanket, and {who} crept in.
    memory: "{who.s} hunger grew larger than {who.they} {who.was}."

  - id: eve-hunger-goes-in
    outcome: also/supper/all
    slots: {hunger: "eve-hunger ago:1-2", one: "party owner:hunger"}
    changes: {hunger: -eve-hunger}
    weight: 6
    opening: >
      {we} had supper. The grey hunger that has been following {one.obj} about dwindled at each mouthful, and at the
      last one it waved.

  - id: eve-hunger-is-fed
    outcome: also/supper/few
    slots: {hunger: "eve-hunger of:who ago:1-2"}
    changes: {hunger: -eve-hunger}
    weight: 6
    when: "-seconds"
    opening: >
      {who} ate, which not everybody did. The grey hunger that had been following {who.obj} saw better prospects, and
      went to sit where the plates were empty.

  - id: eve-hunger-is-left
    outcome: night/grief
    title: Taken In
    subjects: death starvation
    slots: {hunger: "eve-hunger of:dead"}
    changes: {hunger: -eve-hunger}
    weight: 12
    opening: >
      {dead} is dead, but the grey hunger that climbed out of {dead.them} is not, and tonight it came looking for
      somebody.
    happens: >
      It stopped at the edge of the camp. It has nobody to be the hunger of. I have a hunger of my own and cannot keep
      two, so I picked up a stone. But it has {dead.s} eyes, it always did have, and it put its head on one side in the
      way that {dead} used to when there might be something in the bag.
    closing: >
      I have taken in {dead.s} hunger, and it hurts, and I would not part with it.
    memory: "{me} took in the hunger that {dead} left behind."

  - id: eve-crumb-retires
    outcome: night/world
    title: Far Enough
    slots: {crumb: "eve-crumb-travelled ago:2-"}
    changes: {crumb: -eve-crumb-travelled +gone}
    weight: 0.5
    opening: >
      I held up the crumb that was once spared at supper, so that it could see the Moon bulging over the trees.
    happens: >
      It has been very stale lately, and sleeps a good deal. It looked for a long time at that great round golden top,
      rising and rising, with the warmth coming off it. The music came and went. "So it's true," it said. "There is a
      Loaf." It asked to be put down somewhere with a view, and said that it would not be coming any further.
    closing: >
      I left the crumb on a high stone at {place}, facing the Moon.
    memory: "The spared crumb saw the Moon, took it for the Loaf, and stayed behind."

  - id: eve-wish-is-planted
    outcome: night/want
    title: Sown
    opening: >
      So many things take root in this new ground that tonight {who} filled a snail shell with earth and breathed into
      it the wish {who.want}.
    happens: >
      It had been keeping {who.obj.again} awake, and might be better off outside. Nothing happened
      for an hour. Then the earth lifted, and up came a white thread with its head bent, just like anybody getting out
      of bed. It is very weak. It leans all the time in one direction, and not towards the light.
    closing: >
      {who} left the snail shell in a sheltered place, and went to bed, and found that the wish had already
      seeded itself under the breastbone, where it was before.
    memory: "{who} planted out the wish {who.want} in a snail shell, and still had it."

  - id: eve-pebble-is-sworn
    outcome: night/scruple
    title: The Witness
    props: {pebble: the white pebble}
    changes: {pebble: "+eve-pebble of:who"}
    weight: 1
    slots: {who: scruple-flesh}
    opening: >
      {who} wanted a witness tonight to the vow that {who.they} would never {who.scruple}, and chose a white pebble, as
      likely to last.
    happens: >
      The pebble took it very seriously. It had never been asked to do anything. It wished to know what it should do if
      {who} ever broke the vow, and it was settled that it would not scold, or tell anybody. It would just be there, in
      the pocket, knowing. The pebble thought that it could manage that.
    closing: >
      {who} put the white pebble in {who.their} pocket, and for the rest of the evening leaned very slightly to that
      side.
    memory: "{who} vowed to a white pebble never to {who.scruple}."

  - id: eve-pebble-knows
    outcome: night/scruple
    title: Knowing
    slots: {who: lapsed, pebble: "eve-pebble of:who"}
    changes: {pebble: -eve-pebble}
    weight: 30
    opening: >
      {who} swore to a white pebble never to {who.scruple}, and has done it, and tonight took the pebble out to get it
      over.
    happens: >
      It did not scold. That had been agreed. It had not told a soul, either, and the effort had cracked it nearly in
      two. It asked, in a small voice, whether it had been doing the knowing properly, since it did not seem to have
      helped.
    closing: >
      {who} let the white pebble off, and put it in a soft place, and will do the knowing from now on.
    memory: "{who} broke the vow sworn to the white pebble, and released it."

  - id: eve-pebble-testifies
    outcome: night/grief
    title: Evidence
    subjects: death
    slots: {pebble: "eve-pebble of:dead", dead: -stamped}
    changes: {pebble: -eve-pebble}
    weight: 30
    opening: >
      The white pebble that {dead} swore a vow to rolled up to me tonight, and said that it knew it was not to tell.
    happens: >
      It had been in the pocket the whole time, and had missed nothing. But it had hoped that at the end somebody would
      come and ask how {dead} had done. I had to let it know that I did not think anybody was coming. It was silent for
      a bit. Then it asked if I would do, and I sat up straight.
    closing: >
      "{dead} meant every word," said the pebble, and I have entered that here, as the finding.
    memory: "The white pebble gave its evidence about {dead}."

  - id: eve-pebble-hears-of-another
    outcome: sign/big
    title: Another Pebble
    subjects: death
    slots: {pebble: "eve-pebble ago:2-", one: "party -lapsed owner:pebble"}
    changes: {pebble: -eve-pebble}
    weight: 0.7
    opening: >
      A Big Person died tonight, far off, and {one} had it from the white pebble that witnessed {one.their} vow, for
      stones all hear together.
    happens: >
      The dead man had had a pebble too, and the very same vow, never to {one.scruple}. {one} wanted very much to know
      whether he had kept it. The pebble said that he had. {one} wanted to know whether that was what he had died of.
      The pebble said that it was a beautiful evening, and that it believed the wind was going round.
    closing: >
      {one} held the white pebble out over a ditch for some time, and then put it back in the pocket.
    memory: "{one} learned that a Big Person had died of keeping the same vow."

  - id: eve-place-is-kept
    outcome: memory
    title: Room for One More
    subjects: death
    changes: {friend: +fondly}
    weight: 0.6
    slots: {friend: -fondly}
    opening: >
      Today {who} thought so hard about how {who.their} old friend {friend} died that something came of it.
    happens: >
      The memory begins with {friend.sight}. It goes on to {friend.sound}, and ends with {friend.touch}. This time {who}
      went on past the end, and thought of {friend} turning up afterwards, out of breath, and saying what a near thing.
      One should be careful, with the world so soft. Footsteps began about ten yards back, very light ones, and there
      was no mistaking that walk. They came a little nearer, and a little nearer.
    closing: >
      {who} held out for as long as anybody could, and then looked round, and it was only leaves.
    memory: "{who} remembered {friend.s} death too hard, and for a while heard footsteps."

  - id: eve-hunger-takes-in-a-reef
    outcome: night/hunger
    title: The Last Hole
    subjects: starvation
    slots: {who: -carried -critical -failing -maimed}
    opening: >
      {who} has got so thin with hunger that tonight {who.their} belt asked for a word.
    happens: >
      It had come to its last hole, it said. It had been let out for feasts in its time, and had never complained, but
      it had now been twice round and had met its own buckle coming the other way, and neither had known where to look.
      It wondered whether it was giving satisfaction, or whether a piece of string would be kinder.
    closing: >
      {who} made one more hole with a thorn, and the belt held on tight and did not mention supper.
    memory: "The starving {who} made a new hole in a worried belt."

  - id: eve-hunger-sees-loaves
    outcome: night/hunger
    title: Everything Is Bread
    subjects: starvation
    slots: {who: -carried -critical}
    weight: 0.7
    when: "-left-over"
    opening: >
      {who} was so hungry that by sunset all the stones had begun to look like loaves.
    happens: >
      They saw how they were being looked at, and were sorry, and did what they could. One went a little browner on top.
      A round one split itself along the crust, and a small one at the back got itself quite warm. It was very like.
      None of them had any idea what the inside of a loaf should be.
    closing: >
      {who} took the warm stone to bed, and held it against the place where supper goes.
    memory: "The stones tried to be loaves for the starving {who}."

  - id: eve-hunger-is-answered
    outcome: night/hunger
    title: A Reply
    subjects: starvation
    when: "-din"
    weight: 0.5
    opening: >
      {who.s} stomach was so empty tonight that it growled out loud, and something in the wood growled back.
    happens: >
      The stomach tried a longer one, going up at the end. The thing in the wood came nearer and did the same. It was
      evidently very large, and had not met anybody for years who understood it. They went on for an hour, about how
      long it had been, and what each would have if it could choose.
    closing: >
      The thing went away without eating {who.obj}, for it could hear that there would be nothing in it.
    memory: "Something in the wood talked with the empty stomach of {who}, and went away."

  - id: eve-supper-is-left-blank
    outcome: also/supper/none
    opening: >
      I had left a space here for what {we} ate, and it can stay a space.
