# A law of the land is broken, and the land takes what it is owed.
situations:
  - id: road-a-sporting-chance
    outcome: law/injury
    title: A Sporting Chance
    subjects: injury
    opening: >
      {who} offended against the law that {law.rule}, and a flinty stone got up out of the path and stood waiting.
    happens: >
      It was about as big as a loaf, and seemed embarrassed. It let {who.obj} put down the bag. It let {who.them} move
      away from the nettles, and take off anything breakable. Then it went back a good way, to get a run.
    closing: >
      The stone hit {who.obj} as hard and as often as the law requires, and lay down again with its face to the ground.
    memory: "{who} broke {law}, and a stone carried out the sentence."

  - id: road-to-see-if-it-was-true
    outcome: law/injury
    title: On Purpose
    subjects: injury
    slots: {law: -broken}
    opening: >
      The law says that {law.rule}, and today {who} was so sick of laws as to flout it on purpose.
    happens: >
      Nothing happened. The sun shone. {who} made a face at the hills, and began to think of all the other things that
      might have been called off too, such as hunger, and people staying dead. It was a very happy minute.
      The land had only been looking for something to do it with.
    closing: >
      It used a whole tree, and {who} was under it, and came out in a bad way.
    memory: "{who} broke {law} on purpose, and was hit with a tree."

  - id: road-it-was-me
    outcome: law/injury
    title: It Was Me
    subjects: injury
    slots: {mate: party -writer}
    opening: >
      The ground began to growl at {place}, because somebody had forgotten that {law.rule}, and it made for {mate}, who
      had done nothing.
    happens: >
      It went along under the turf like a foot under a blanket. {mate} saw it coming, and looked at {who.obj}, and
      understood, and then looked away and stood quite still to be mistaken. That was more than could be borne. {who}
      jumped in front, and owned up, with a thump on the chest.
    closing: >
      The land struck {who.obj} down, and {mate} has been too cross to do anything but hold on to {who.them}.
    memory: "{who} broke {law}, and would not let {mate} be hurt for it."

  - id: road-the-form
    outcome: law/witchery
    title: The Form
    opening: >
      No sooner had {who} broken the law that {law.rule} than a moth arrived with a tray.
    happens: >
      On the tray were three seeds. The moth said that offenders were allowed to choose, it being a free country. It
      could not say what any of them did. It did say that the last gentleman had taken the middle one, and it nodded at
      a gatepost, and the gatepost looked away. {who} tried not choosing, but the moth said that that was the worst one.
    closing: >
      {who} swallowed the seed on the left, and felt the witchery turn round inside and get comfortable.
    memory: "{who} broke {law}, and had to choose a witchery from a tray."

  - id: road-looked-at
    outcome: law/witchery
    title: Looked At
    opening: >
      Here {law.rule}, and {who} was too tired to remember, and everything at {place} turned round and looked.
    happens: >
      The leaves did, and the pebbles, and the little holes in the mud. They looked the way one looks at a picture that
      is not hanging straight. If {who} would not fit the country, then it was clearly {who} that had been made wrong,
      and the world is still soft enough to have another try. There was a feeling of thumbs.
    closing: >
      When the land had finished, {who} had been witched, and the pebbles seemed to think it an improvement.
    memory: "{who} broke {law}, and the land made an alteration."

  - id: road-catching
    outcome: law/witchery
    title: Catching
    opening: >
      A rhyme started up in the reeds when {who} broke the law that {law.rule}.
    happens: >
      It was a counting-out rhyme. It went round everything in sight, a thistle, a puddle, a crow, and each thing that
      it passed let out its breath. {who} worked out where it was going to end, and changed places with the thistle. The
      reeds saw that, and put in an extra "and out goes you", as any child would.
    closing: >
      The last word landed on {who.obj} like a wet leaf, and it was a witchery, and would not peel off.
    memory: "{who} broke {law}, and was counted out and witched."

  - id: road-with-thanks
    when: had-food
    outcome: law/forfeit
    title: With Thanks
    props: {chit: the receipt for the supplies}
    changes: {chit: "+road-receipt"}
    opening: >
      {who} broke the law that {law.rule}, and two bailiff beetles came up out of the ground for the supplies.
    happens: >
      They were thorough. They turned the food bag inside out. They did the bottles, and the
      corners of pockets, and one of them went along {who.s} collar for a smell of old soup. The younger was new to it,
      and kept whispering that it seemed a lot. The elder said that one got used to it, and that the trick was never to
      come back and see how they had got on.
    closing: >
      There is not a scrap or a drop, but {we} {we.has} the receipt for the supplies, written on a leaf.
    memory: "{who} broke {law}, and bailiffs took the supplies and left a receipt."

  - id: road-a-slight-tilt
    outcome: law/forfeit
    title: A Slight Tilt
    opening: >
      The land did not say anything when {who} forgot that {law.rule}. It just picked {we.obj} up by the wrong end.
    happens: >
      It was done as one empties a boot. There was a shake, and a pause, and another shake. Whatever would do for a meal
      or a drink went down into a crack that had opened for it, and everything else was caught and handed back. {who}
      had a good view of the crack, which was lined with other people's dinners, going down for miles, none of them
      touched.
    closing: >
      {we} {we.was} set down the right way up, without any food or water at all.
    memory: "{who} broke {law}, and the land shook all food and water out of the party."

  - id: road-they-could-not-stay
    when: had-food had-water
    outcome: law/forfeit
    title: They Could Not Stay
    opening: >
      After {who} had broken the law that {law.rule}, there was a stiff little cough from the food bag.
    happens: >
      It was the bag itself. It said that it had been brought up respectably, and could not be seen carrying for a
      criminal. The water bottle said that it felt the same. They went off behind a bush together, and there was a sound
      of shaking out and pouring away, and some sobbing. {who} stood and looked at the hills.
    closing: >
      The bag and the bottle have come back, having nowhere else to go, but there is no food or water in them.
    memory: "{who} broke {law}, and the bag and bottle emptied themselves for shame."

  - id: road-nothing-said
    when: had-food
    outcome: law/forfeit
    title: Nothing Said
    slots: {mate: party -writer}
    opening: >
      It was {who} who forgot that {law.rule}, and when the food bag was opened at {place} there was sand in it, and
      sand in the bottles.
    happens: >
      {mate} had packed that bag, and had been so careful. {mate.again} poured the sand all out on a flat stone
      and went through it with one finger, to the last grain, in case. {who} stood by, waiting to be blamed, and would
      have given anything for it. {mate} only shook out the food bag and folded it small.
    closing: >
      There is no food and no water, and {mate} has given {who.obj} the place out of the wind.
    memory: "{who} broke {law} and the supplies turned to sand, and {mate} laid no blame."

  - id: road-left-luggage
    outcome: law/delay
    title: Left Luggage
    props: {ticket: the ticket for one afternoon}
    changes: {ticket: "+road-afternoon +motif-ticket"}
    weight: 2
    unless: "motif-ticket ?dead ?gone"
    opening: >
      Because {who} forgot that {law.rule}, a badger in an apron came and took away the rest of the day.
    happens: >
      He started at one end and rolled it up. It had been going to be a good one, too. As it went by one could see bits
      of it, some sun on a bank, and somebody laughing with their mouth full. He said that it would be kept in the dry,
      and could be claimed when there was a change of management.
    closing: >
      {who} was left standing in the dusk with the ticket for one afternoon, which is now pinned in this book.
    memory: "{who} broke {law}, and the afternoon was taken away in exchange for a ticket."

  - id: road-lines
    outcome: law/delay
    title: Lines
    opening: >
      {who} broke a law at {place}, and was kept in.
    happens: >
      There was nothing to be kept in, but it made no difference, one simply could not leave. A slate came up out of the
      ground. {who} had to write that {law.rule}, five hundred times, while the rest of creation could be heard playing
      outside. At four hundred and ninety a slug went across the top line, and it was ruled that those would have to be
      done again.
    closing: >
      By the time {who} was let out the day was over, and the dusk had been put on.
    memory: "{who} broke {law}, and was kept writing lines until dark."

  - id: road-the-sun-takes-offence
    outcome: law/delay
    title: The Sun Takes Offence
    opening: >
      The sun saw {who.obj} forget that {law.rule}, and it stopped where it was, and went red, and set.
    happens: >
      It took about as long as a dropped plate. Birds fell into bed with worms still in their mouths. Flowers shut on
      bees. On every side small voices were asking who it had been, and a mayfly, who had been saving the afternoon
      for getting married and seeing the world, came and sat on {who.s} sleeve and did not reproach anybody.
    closing: >
      So the day was lost, and {who} kept that sleeve still for as long as it mattered.
    memory: "{who} broke {law}, and the sun set on the spot."

  - id: road-the-hearing
    outcome: law/delay
    title: The Hearing
    opening: >
      For breaking the law that {law.rule}, {who} was tried at {place} before a bench of tortoises.
    happens: >
      {who} pleaded guilty at once, by nodding, to save time. The court said that it would come to that. It took an hour
      to be seated. One of the witnesses was still on his way from the scene, four yards off, and it was felt that he
      should be heard. The shadows went round. At last the eldest woke, and put a black leaf on his head.
    closing: >
      He sentenced {who.obj} to lose the rest of the day, and it was found to have been served.
    memory: "{who} broke {law}, and was tried by tortoises until nightfall."

  - id: road-long-enough
    outcome: law/delay
    title: Long Enough
    subjects: death
    slots: {friend: "friend dead of:who", who: "-no-nose"}
    changes: {friend: +fondly +mourned}
    opening: >
      {who} did not remember in time that {law.rule}, and the land's way of taking the day was to put a dead friend,
      {friend}, on the path ahead.
    happens: >
      It was only the back of {friend.them}, going round a bend. {who} knew perfectly well who is dead and who is not.
      But the walk was exactly right, and brought back everything else about {friend} ({friend.image}), and the next
      bend was so near. The path was a ring, about a hundred yards round, and after a few turns {who} could see that,
      too.
    closing: >
      {who} followed {friend} until the day was used up, and thought it cheap.
    memory: "{who} broke {law}, and lost the day following the likeness of {friend}."

  - id: road-one-step
    outcome: law/delay
    title: One Step
    slots: {who: "-no-leg"}
    opening: >
      {who} had one foot in the air when the land noticed a breach of the law that {law.rule}.
    happens: >
      The foot was not allowed down. Nothing hurt, and nothing else was the matter. A spider came and looked over the
      gap between sole and ground, and sent for her things. She had a web up within the hour, and caught something, and
      had people in. {who} got to know them all by sight, and heard a good deal about a sister.
    closing: >
      At dusk, with the rest of the day wasted, the step was let go, and {who} took care to put it somewhere else.
    memory: "{who} broke {law}, and was stopped in mid-step until night."

  - id: law-witchery-by-return
    outcome: law/witchery
    title: "By Return"
    opening: >
      It is the law here that {law.rule}, and {who} broke it, and nothing happened for nearly an hour.
    happens: >
      {who} had begun to look rather smug when a thistledown came over the hill, against the wind, stopping at each
      bush to ask. {who} dodged behind a rock. The thistledown waited, and checked something, and settled.
    closing: >
      It sank into {who.obj}, and that was the witchery delivered.
    memory: >
      {who} broke {law}, and a witchery was delivered by thistledown.

  - id: law-witchery-somebody-has-to
    outcome: law/witchery
    title: "Somebody Has To"
    opening: >
      {who} broke the law that {law.rule}, and a toad came out from under a stone, putting on a cap.
    happens: >
      It said that it hated this. It had hoped to get through to its pension without another. It asked whether {who} had
      perhaps not known, and {who} nodded hard, and it looked that up, and found that it made it worse.
    closing: >
      The toad breathed on {who.obj}, and the witchery took, and the toad went in and shut its stone.
    memory: >
      {who} broke {law}, and was witched by an unwilling toad.

  - id: law-forfeit-the-straw
    outcome: law/forfeit
    title: The Straw
    opening: >
      {who} forgot that {law.rule}, and a reed came up out of the ground beside the baggage.
    happens: >
      It felt about, found the way into the bottle, and sucked. There was the noise that children are told not to make.
      It tried the food bag too, going well into the corners, and then it came and hung for a moment in front of {who.s}
      face, in case of tears.
    closing: >
      It went down again with a small hiccup, and there is nothing left to eat or drink.
    memory: "{who} broke {law}, and a reed sucked up the supplies."

  - id: law-forfeit-the-cloud
    when: had-water
    outcome: law/forfeit
    title: Called In
    opening: >
      A small brown cloud pulled up overhead as soon as {who} had broken the law that {law.rule}.
    happens: >
      It rained, but upwards. The cork went first, and then the water, in a string of beads, and whatever it could get
      out of the food bag. {who} put a sock over the bottle and lost the sock. The cloud looked through what it had got,
      and seemed to have expected better.
    closing: >
      It let the cork and the sock drop, and went off with all that there was to live on.
    memory: "{who} broke {law}, and a cloud took up the supplies."

  - id: long-dusk-overlooked
    outcome: also/long-dusk
    opening: >
      The land had overlooked the dusk, however, and a good deal can be got into a dusk.

  - id: long-dusk-stretch
    outcome: also/long-dusk
    opening: >
      With the day lost there was only the twilight, which turned out to have plenty of stretch in it.

  - id: long-dusk-hours
    outcome: also/long-dusk
    opening: >
      What came next had to be done after hours, by such light as had been left lying about.

  - id: long-dusk-puddles
    outcome: also/long-dusk
    opening: >
      Enough light had been spilt in the hollows to see by, and things went on happening in it.

  - id: long-dusk-told
    outcome: also/long-dusk
    opening: >
      The evening, having come so early, had hours to fill, and stayed light to fill them.

  - id: long-dusk-lining
    outcome: also/long-dusk
    opening: >
      A day has a grey lining, which is left behind when it is taken, and the rest happened in that.
