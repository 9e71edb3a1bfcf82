# Evenings on which the party learns that someone whom it once met has died far off.
situations:
  - id: the-page-goes-cold
    outcome: sign/known
    title: The Name on the Page
    subjects: death
    opening: >
      I was reading back through this book, and in one place the name of {dead} came off on my thumb.
    happens: >
      It came away whole, like a dead gnat. That is how I know. I tried to fill the gap, and the pencil slid about on
      that spot and would not take. The rest of the entry is still there, but it is only what could be seen from
      outside. There must have been a whole life on either side.
    closing: >
      {dead} is dead, and I have put the name under a stone, and washed my thumb.
    memory: "{dead} died far off, and the name came loose from the journal."

  - id: seen-going-the-other-way
    outcome: sign/known
    title: Going the Other Way
    subjects: death
    slots: {dead: "ago:2-"}
    opening: >
      I saw {dead} again at dusk, {dead.look}, going along the top of the next bank.
    happens: >
      I waved before I had thought. {dead.again} did not look round, and I was beginning to be offended. Then I noticed
      that the bank comes to an end, and that {dead.again} had gone on at the same height for some way past it.
    closing: >
      So {dead} has died, and I kept waving until there was nothing to wave at.
    memory: "{me} saw {dead} walk off the end of a bank into the air, and knew of the death."

  - id: the-wind-returns-things
    outcome: sign/known
    title: Returned with Thanks
    subjects: death
    slots: {dead: "ago:3-"}
    weight: 0.7
    opening: >
      The wind brought back tonight every look that this party ever gave {dead}, who has died and has no more use for
      them.
    happens: >
      Looks are returned to the sender, like letters. One was surprised, and one was wary, and one was wondering how
      late it was getting. Each had been kept very nicely. There was a quite ordinary one, given in passing, that had
      been taken out and unfolded so often that it was coming apart.
    closing: >
      I tried that look on again, for {dead}, and held it towards the hills as long as I could.
    memory: "{dead} died far off, and had kept every look that the party gave."

  - id: news-among-other-news
    outcome: sign/known
    title: Among Other News
    subjects: death
    opening: >
      A wagtail stopped at {place} to give the news, and between the weather and a wedding it said that {dead} was dead.
    happens: >
      I had it go back. "{dead}, {dead.look}," it said. "Quite lately. No flowers." It wanted to get on to the
      wedding. I wished to know whether it had been quick, and what of, but the
      wagtail had only been given so many words. It offered to say them more slowly.
    closing: >
      The wagtail told me three times, slowly, that {dead} was dead, and then I let it do the wedding.
    memory: "A wagtail mentioned among its other news that {dead} had died."

  - id: the-place-in-the-mind
    outcome: sign/known
    title: One Less to Wonder About
    subjects: death
    opening: >
      Tonight I went over everyone I have met, putting them to bed in my mind, and {dead} would not go.
    happens: >
      I could manage the lying down. But the eyes stayed open, and there was a leaf on the face that nobody brushed off.
      I began again from the beginning, with a warmer blanket. It was the same leaf.
    closing: >
      {dead} is dead, somewhere, under a tree, and I have thought the leaf away and the eyes shut.
    memory: "{me} tried to picture {dead} asleep, and could only see {dead.them} dead."

  - id: the-path-closes-up
    outcome: sign/known
    title: Wanted for Somebody Else
    subjects: death
    opening: >
      Some moles came through the camp tonight with a barrow, taking up all the footprints of {dead}, who has died.
    happens: >
      There are only so many, and they are needed for somebody new. The moles had started at the far end and were
      working back. They let me look in the barrow. The last few were very close together, and then there was one where
      {dead.again} had turned half round, as if somebody had called.
    closing: >
      I kept back one of {dead.s} footprints, and have bedded it in the moss, pointing somewhere nice.
    memory: "{dead} died far off, and moles came to collect the footprints."

  - id: the-name-is-free
    outcome: sign/known
    title: Hardly Worn
    subjects: death
    opening: >
      A newt went by at dusk with a name much too big for it, and the name was {dead}.
    happens: >
      It had only just been given it. There are not enough to go round yet, and one has to wait until somebody has
      finished. It asked if I had known the last owner, and whether there was anything that it ought to be keeping up. I
      did the walk for it, as well as I could remember.
    closing: >
      So {dead} is dead, and the newt went off down the bank, doing the walk.
    memory: "{dead} died far off, and a newt was given the name."

  - id: mate-had-been-saving-it
    outcome: sign/known
    title: For Next Time
    subjects: death
    slots: {mate: party -writer -maimed -hurt, dead: "kindly|helped ago:2-"}
    weight: 1.5
    when: "-grieving -death-today"
    opening: >
      A patch of frost formed on the grass tonight in the shape of {dead}, who must have died.
    happens: >
      It came out that {mate} had been practising a bow, in case of running
      into {dead.obj.again} further on, a deep one with a flourish at the bottom. In so small a world it had seemed
      bound to come in useful.
    closing: >
      {mate} did the bow to the frost, for {dead}, and it was very good.
    memory: "{dead} died far off, and {mate} bowed to a shape in the frost."

  - id: the-kindly-one-had-kept-none
    outcome: sign/known
    title: What Was in the Bag
    slots: {dead: big kindly ago:1-}
    weight: 4
    subjects: death starvation
    opening: >
      A food bag blew along to {place} tonight, and I knew it for {dead.s}, out of which this party was once fed.
    happens: >
      It looked as fat as ever, and I turned it out. It had been stuffed with moss, so that the next person to be
      offered something should not feel badly about taking. Some of it had been chewed. A bag does not leave its person
      while they are alive.
    closing: >
      {dead} is dead, and I have folded the bag small and buried it with the moss inside.
    memory: "{dead}, who had shared food with the party, died, and the bag proved to be stuffed with moss."

  - id: the-robbed-one-counts
    outcome: sign/known
    title: Both Pockets
    slots: {dead: big robbed}
    weight: 5
    subjects: death starvation
    when: "-din"
    opening: >
      All evening there has been a sound on the wind of someone going through a coat, and it is {dead}, whom this party
      robbed.
    happens: >
      First the big pocket, then the two small ones, then the big pocket again. There was no anger in it. {dead.again}
      seemed to think that a crust might have been missed, if one only looked properly. It went on more and more slowly.
      I stopped my ears, but it is a sound that goes in at the stomach.
    closing: >
      A little after dark {dead} died, halfway through the big pocket.
    memory: "{dead}, whom the party robbed, died still searching for a crust."

  - id: the-missing-part-comes-by
    outcome: sign/known
    title: Catching Up
    slots: {dead: big}
    weight: 1
    subjects: death body-horror
    opening: >
      A little toe came past {place} tonight in a great hurry. It belonged to {dead}, and had been left behind at a
      ford, years ago.
    happens: >
      It was travel-stained, and had been following ever since, always a day or two behind. It asked the road, and had
      got as far as the edge of the camp when it stopped. All the hurry went out of it.
    closing: >
      That was the moment when {dead} died, and I have covered the poor toe with leaves.
    memory: "A toe that {dead} once lost had nearly caught up when {dead.they} died."

  - id: the-friends-come-to-fetch
    outcome: sign/known
    title: Called For
    subjects: death
    slots: {dead: big}
    opening: >
      Five or six dead people came through the camp tonight, asking the way to {dead}.
    happens: >
      They were in high spirits, and had brought a spare coat. They had all been fond of {dead}, and had been told to
      come about now. One had weed in her hair, and one was very flat. They asked if the old thing had got any more
      sensible, and then laughed until they had to hold each other up.
    closing: >
      Later they came back the other way with one more, who had the coat on, and so {dead} has died.
    memory: "Dead friends came to fetch {dead}, and went back with {dead.them} among them."

  - id: the-song-from-far-off
    outcome: sign/known
    title: The Crumb at Sea
    subjects: death
    slots: {dead: small wants-song ago:1-}
    weight: 1.5
    when: "-din"
    opening: >
      From a very long way off tonight came the voice of {dead}, the Small Beast whose singing I have heard from closer
      to.
    happens: >
      At that distance it was the right loudness. It was a new song, about a crumb that goes to sea, and I put down the
      pencil to listen. It got to where the crumb sights land. There it stopped, and the grass bowed all the way from
      there to here.
    closing: >
      {dead} is dead, and nobody else knows whether the crumb gets ashore.
    memory: "{dead} died far off, in the middle of a song that was lovely at a distance."

  - id: the-tooth-by-post
    outcome: sign/known
    title: With Compliments
    subjects: death
    slots: {dead: small wants-bite}
    weight: 1.5
    opening: >
      Two ants delivered a tooth tonight, from {dead}, the Small Beast who came about a bite, and who has died.
    happens: >
      It was wrapped in a petal. The ants had been told to say that it was good for one more, and was for this party,
      and that {dead} had no further use for it. They stood there, and one of them coughed, and I saw that there was
      something that I was expected to do.
    closing: >
      I pressed the tooth into my arm until it left a dent, and the ants went back to tell {dead.s} family.
    memory: "{dead} died, and left the party a tooth."

  - id: the-loop-of-grass
    outcome: sign/known
    title: A Testimonial
    subjects: death
    slots: {dead: small wants-trip|wants-steal}
    weight: 1.2
    opening: >
      The relations of {dead} came by with a handcart, clearing up after the death, and that is how I heard of it.
    happens: >
      It had all gone into the one load: a cushion for lying in wait on, a flask, and a book of hints. The family takes
      a pride in that sort of work, and likes to have something in writing. They wondered whether I could see my way to
      a few words. They had put on clean collars to ask.
    closing: >
      I stretched a point, and wrote out that {dead} was a most thorough nuisance, and the relations are going to have
      it framed.
    memory: "{dead} died, and {me} gave the family a testimonial calling {dead.them} a nuisance."

  - id: the-small-one-told-everyone
    outcome: sign/known
    title: Well Known Here
    subjects: death
    slots: {dead: small wants-song|wants-bite|wants-steal|wants-trip ago:3-}
    weight: 0.3
    opening: >
      A strange Small Beast stopped at {place} to break it to me that {dead} had died, knowing how the party would feel
      the loss of such a friend.
    happens: >
      That is not how the meeting is put down in this book. But it seems that {dead} had talked of nothing else. The
      visit had grown into a whole summer, and there had been a boat. At the end the door had to be left open, because
      somebody tall might be along at any moment. The stranger asked if it was true about the boat.
    closing: >
      I nodded, for {dead.s} sake, and I have been remembering the boat ever since.
    memory: "{dead} died, having told everyone of a great friendship with the party."

  - id: the-helped-one-does-it-alone
    outcome: sign/known
    title: As You Showed Me
    subjects: death
    slots: {dead: lonely helped -jilted ago:1-}
    weight: 4
    opening: >
      A long wet leaf was lying on the bags tonight, with writing on it. It was from {dead}, who had needed
      help {dead.want}.
    happens: >
      "I have been going over your visit," it said. "I do all the parts. I had thought that I should need another, and
      was coming to get you, and had got one boot on. But I find that one was enough. I am going to lie down now while I
      still have it exactly." The leaf turned black as I read, which they do when the writer dies.
    closing: >
      {dead} is dead, and I am sorry, and I keep thinking about the other boot.
    memory: "{dead}, whom the party helped, died content with the one visit."

  - id: the-jilted-one-stops
    outcome: sign/known
    title: Nobody Behind
    subjects: death
    slots: {dead: lonely jilted -helped}
    weight: 4
    when: "-din"
    opening: >
      There was a very faint calling at the back of the wind tonight, from {dead}, whom this party ran from.
    happens: >
      It was only the one thing, that {dead.again} needed help {dead.want}. After an hour I hardly heard it.
      Towards the end it changed, and I sat up to listen. The voice was saying that it did not matter about
      that any more, and that if somebody would just come and stand at a distance, that would do.
    closing: >
      {dead} has died, and I have been standing at a distance for an hour.
    memory: "{dead}, from whom the party ran, died still calling."

  - id: the-lonely-home-falls-in
    outcome: sign/known
    title: Nobody at Home
    subjects: death
    slots: {dead: lonely}
    opening: >
      A soft crash came from a long way off, and the rooks say that it was {dead.home}, where {dead} lived.
    happens: >
      Those places are held up by waiting, and fall as soon as the person dies. The rooks had been through it already.
      They had expected bones, and there were bones. But they had also found a drawing, done with a burnt stick, of this
      party, from memory, and much better looking. It had been hung opposite the bed.
    closing: >
      {dead} is dead, and the rooks have had the picture for a nest.
    memory: "{dead} died, and had kept a drawing of the party."
