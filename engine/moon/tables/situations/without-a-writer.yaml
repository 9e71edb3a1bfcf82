# The journal breaks off, and the Moon is born with nobody to write it down.
situations:
  - id: the-book-as-a-shield
    slots: {other: -small}
    outcome: last/fight
    title: The Dent in the Cover
    subjects: death violence
    opening: >
      The writing stops here, and there is a hole through the remaining pages, as if the book had been held up in
      front of someone.
    happens: >
      The ground at {place} tells the rest. It is torn up in a ring. There is a place where somebody slipped, and a
      place where somebody might have got away, and the marks go a few steps in that direction and then turn round and
      come back.
    closing: >
      The quarrel was with {other}. That fight was the end of {dead}, and the pencil was found
      a long way off, freshly sharpened.
    memory: "{dead} died in a fight, and the journal broke off."

  - id: as-told-by-a-witness
    slots: {other: -small}
    outcome: last/fight
    title: From a Witness
    subjects: death violence
    opening: >
      This is put in by another hand, on the word of a Small Beast who was under a leaf when the quarrel with {other}
      came to blows.
    happens: >
      The beast says that the fight was not long, and that it shut its eyes for the end. It says that Big People make a
      great deal of noise and then none. It had been meaning to come out and do some biting itself, and had been looking
      forward to it, and afterwards it did not feel like it. It would like that written down.
    closing: >
      Nobody larger was left to bury {dead}, so the Small Beast did a little of it.
    memory: "A Small Beast saw {dead} killed in a fight."

  - id: the-bag-set-down-neatly
    slots: {other: -small}
    outcome: last/fight
    title: To Be Called For
    subjects: death violence
    opening: >
      The bag was found at {place}, set down neatly under a bush, with this book on top and a stone on the book.
    happens: >
      That is how people leave their things when they expect to be a minute. Ten yards further on, the way had been
      barred by {other}, {other.look}. It came to a fight, and the grass there has come up thicker. The strap of the bag
      had been tucked in, out of the wet.
    closing: >
      Nothing more was ever heard of {dead}, killed within sight of the luggage.
    memory: "{dead} put down the bag, went to a fight, and died."

  - id: pressed-like-a-flower
    outcome: last/stamped
    title: Pressed
    subjects: death
    opening: >
      This book was dragged out of the bottom of a footprint, and has never since been more than half as thick.
    happens: >
      The journey had got as far as {place}, and the footprint is there. It is narrow and graceful, and was made by an
      evening shoe. Moonlight lies there most nights. Whoever wore the shoe will not remember it, though there may have
      been a moment, going back in to supper, of scraping something off on the step.
    closing: >
      That was the end of {dead}, and the footprint has filled with rain and has newts in it.
    memory: "{dead} died under a Moon Person's foot, and the journal was found in the print."

  - id: writing-by-a-good-light
    outcome: last/stamped
    title: A Good Light
    subjects: death
    opening: >
      The last page is much neater than the others, because for once there was enough light to write by.
    happens: >
      It must have come on gradually, from the side. It would have been a pleasure not to have to guess where the lines
      were. There are a few words about the weather, and then the word "lovely", and then "oh", and a long stroke going
      off the edge of the paper.
    closing: >
      A Moon Person had noticed {dead}, and did what anybody would.
    memory: "A Moon Person stamped out {dead} in the light, and the journal stopped."

  - id: mentioned-at-the-party
    outcome: last/stamped
    title: Small Talk
    subjects: death
    opening: >
      There are no more entries, but the matter was mentioned at the party.
    happens: >
      A lady of the Moon People, coming back from a stroll, said that there were things living out there, had anyone
      noticed? One had been standing in the light, holding a tiny book. It had looked almost as if it were reading.
      Somebody said how sweet, and what had she done? She showed them her shoe.
    closing: >
      So ended {dead}, and the talk turned to the ices.
    memory: "A Moon Person stamped out {dead}, and mentioned it at the party."

  - id: only-the-date
    outcome: last/worn
    title: The Next Day
    subjects: death
    opening: >
      At the top of the next page is the number of the next day, written out ready, and nothing under it.
    happens: >
      The figure is very carefully made, and has been gone over twice. It must have taken a long time, with rests. The
      pencil was laid in the fold of the book, at {place}, where it could be reached without sitting up. Hunger, thirst
      and hurts all come to the same thing in the end, which is lying still.
    closing: >
      Morning came for {dead} as usual, and waited about, and went on to the next valley.
    memory: "{dead} lay down worn out, and died in the night."

  - id: the-beasts-move-in
    outcome: last/worn
    title: Vacant
    subjects: death
    opening: >
      The journal ends here. The Small Beasts of {place} waited three days, out of politeness, before deciding that
      {dead} would not be getting up.
    happens: >
      There had been no noise. It had all happened lying down. They came in by the cuffs, in families, and were very
      pleased with everything. The pockets were dry and faced south. They could tell that the book had been important,
      from the way it was being held.
    closing: >
      They put a leaf over it, in memory of {dead}, who made such a good village.
    memory: "{dead} died worn out, and Small Beasts looked after the journal."

  - id: fainter-and-fainter
    outcome: last/worn
    title: Pencil
    subjects: death
    opening: >
      From here the pencil is pressed so lightly that the page has to be tilted.
    happens: >
      It seems to be a list of things to do in the morning. Get up, it says, and go on, and something that may
      be "mend strap". Lower down it says get up again. The last line is only a row of small dents, evenly spaced,
      made by someone who believed that they were still writing.
    closing: >
      The night was a mild one, and it was the last for {dead}.
    memory: "{dead} died in the night, after making a list for the morning."

  - id: the-handwriting-grows
    outcome: last/ascended
    title: A Larger Hand
    subjects: death cannibalism
    opening: >
      On a loose leaf, after the words "I have eaten some", the handwriting gets larger and much more beautiful.
    happens: >
      There are six words on the next page and two on the next. They are about swans. Then there is part of one
      letter, a curve, so lovely that people who have seen it have had to sit down. After that the book must have
      become too small to find.
    closing: >
      There is one more Moon Person at the party now, who does not answer to {dead}.
    memory: "{dead} ate the Moon Person and became one, and the journal was dropped."

  - id: clothes-in-a-heap
    outcome: last/ascended
    title: Left in the Cloakroom
    subjects: death cannibalism
    opening: >
      At {place} were found some very worn clothes, burst at the seams, and this book, and what was left of a Moon
      Person.
    happens: >
      Footprints lead away from the heap. The first are those of {dead}, and go badly. The tenth is as long as a boat.
      They make straight for the music, and they do not stop or turn round, except once, where something small seems
      to have been noticed and trodden on.
    closing: >
      It is said that {dead} made a great success at the party.
    memory: "{dead} ate the Moon Person, and went to the party as one."

  - id: the-wind-turns-the-pages
    outcome: epilogue
    title: The Wind Reads On
    subjects: death
    opening: >
      The Moon was born on a mild night some time later, with a sound like a boot coming out of a bog, and none of the
      travellers was there to write it down.
    happens: >
      It went up streaming with earth and roots, and for the first time moonlight fell from above. It fell on {place},
      and on a book that something had dragged out and left open. The wind had been reading it, backwards, and had got
      to the part where everyone is alive. Inside the cover was a guess of {seer.s}: "{prophecy.words}"
    closing: >
      {prophecy.came} {seer} was past being told, so the wind turned the page.
    memory: "The Moon was born after the party had gone, and {seer.s} guess came true."

  - id: a-beast-keeps-the-bet
    outcome: epilogue
    title: The Winner
    subjects: death
    opening: >
      When at last the Moon tore loose and went up, the only one awake at {place} was a Small Beast who had once
      seen the travellers go by.
    happens: >
      It had also found some guesses about the Moon, folded up inside the cover of their book, and had got them by
      heart. It stood on the book to be higher. The ground rang, and the black trees turned white one after another. It
      recited {seer.s} guess: "{prophecy.words}"
    closing: >
      {prophecy.came} The Small Beast ran round and round, looking for the one to congratulate.
    memory: "The Moon was born, and a Small Beast remembered that {seer} had guessed right."

  - id: it-was-not-very-long
    outcome: epilogue
    title: A Little Longer
    subjects: death
    opening: >
      It was not so very much longer, as it turned out, before the Moon was born.
    happens: >
      The band stopped. The hills drew back like lips, and it came up out of the world, wet and gold and enormously
      young, and hung there with nothing holding it. Its light went over all the places where the travellers had
      camped, one patch of flattened grass after another, and on to {place}. "{prophecy.words}" So
      {seer} had once guessed.
    closing: >
      {prophecy.came} Then the Moon went on, having a great deal to look at.
    memory: "The Moon was born without the party, and it was as {seer} had guessed."

  - id: last-stamped-the-pencil
    outcome: last/stamped
    title: "The Pencil"
    subjects: death
    opening: >
      The writing ends here, with a line that goes off the edge of the page.
    happens: >
      Those who live at {place} say that the light came round the trees quite suddenly, and that a Moon Person came with
      it, walking backwards, calling to somebody to hurry up and see the view. It was a very good view. The Moon Person
      stood admiring it for some time, on the one spot.
    closing: >
      The spot was {dead}, and the pencil was found a little way off, still sharp.
    memory: >
      A Moon Person stood on {dead} to admire the view.

  - id: last-stamped-a-new-step
    outcome: last/stamped
    title: "A New Step"
    subjects: death
    opening: >
      There is no more in this hand, for a Moon Person came out to {place}, where the journey had got to, to practise
      a dance step in private.
    happens: >
      It goes forward, and to the side, and then there is a little stamp. The light showed up everything on the ground,
      but one is taught not to look at one's feet. The step was tried eleven times, and is said to have been much
      admired afterwards.
    closing: >
      The little stamp killed {dead}, and was not felt through the shoe.
    memory: >
      A Moon Person practising a dance stamped out {dead}.

  - id: left-luggage-moss
    outcome: also/left/luggage
    opening: >
      The travellers left behind {load}, and the moss has taken charge of the estate.

  - id: left-luggage-unclaimed
    outcome: also/left/luggage
    opening: >
      The grass has grown over what the travellers carried, including {load}.

  - id: left-passengers-taken-in
    outcome: also/left/passengers
    opening: >
      A family of voles took in {load}, and asked no questions.

  - id: left-passengers-waited
    outcome: also/left/passengers
    opening: >
      The travellers were outlived by {load}, who waited a good while before going on.

  - id: last-fight-a-matter-of-size
    outcome: last/fight
    title: A Matter of Size
    subjects: death violence
    slots: {other: small}
    opening: >
      The writing stops here, for there was a quarrel with a Small Beast called {other}, {other.look}.
    happens: >
      It will be asked how anything so little could do it. But a Big Person is mostly out of reach of a Big Person's own
      fingers, and there is a place behind the ear that every Small Beast is shown when young, and told never to use. It
      took a long climb and one bite.
    closing: >
      That was the end of {dead}, and the fall shook down acorns all over {place}.
    memory: "{dead} died of a fight with {other}, a Small Beast."

  - id: last-fight-the-bootlace
    outcome: last/fight
    title: The Bootlace
    subjects: death violence
    slots: {other: small}
    opening: >
      There are no more entries. It came to blows with {other}, who was only a Small Beast, but was in earnest.
    happens: >
      The marks at {place} show a great deal of stamping, all of it just too late. They show where something ran in with
      the end of a bootlace, and twice round a root. Big People have such a long way to fall, and the stones were left
      lying about when the world was made.
    closing: >
      The fight was the death of {dead}, and the lace is still tied to the root.
    memory: "{dead} fell in a fight with {other}, a Small Beast."
