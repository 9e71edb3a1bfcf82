# Threads of the road: what becomes of the things picked up on the first page, in manors and from the law.
situations:
  - id: road-another-notch
    outcome: night/world
    title: Another Notch
    slots: {stick: "road-stick ago:2-"}
    changes: {stick: "+road-stick-short"}
    weight: 2
    opening: >
      I got out {stick} tonight, to see how much the Moon has grown since the journal began.
    happens: >
      I held it out in the usual way. Then I held it nearer. Then I thought that the ground might be higher here, and
      went and stood in a hole. It was no use: the top of the Moon is well past the last notch. While I was looking,
      something inside it turned over, slowly, and a shape like a heel slid across the gold and was drawn in again.
    closing: >
      I have cut a new notch, and there is not much stick left.
    memory: "The Moon had nearly outgrown the measuring stick, and {me} saw it kick."

  - id: road-dress-rehearsal
    outcome: night/world
    title: Dress Rehearsal
    slots: {card: "road-card ago:3-", me: -carried}
    changes: {card: "+road-card-tried"}
    weight: 2
    when: "-din"
    opening: >
      The band was so clear tonight that I took {card} out of the book, and practised arriving at the Moon's party.
    happens: >
      I used a thorn bush for the footman. I gave it the birch bark, and it looked me up and down, and I gave it to
      understand that the motor had broken down. Then I went in, and stood about, and was handed a dock leaf. It went
      very well. Somebody thought they had met me at the sea. Then the real music stopped, far off, and they all laughed
      at something, together, like a wave going up a beach.
    closing: >
      I took the invitation back from the bush, and lay down in my coat.
    memory: "{me} practised arriving at the party with the forged invitation."

  - id: road-ticks
    outcome: night/world
    title: Ticks
    slots: {roll: road-roll -road-roll-leaf, lost: "party dead ago:3-"}
    changes: {roll: "+road-roll-kept"}
    subjects: death
    weight: 2
    opening: >
      There is {roll} to tick, inside the cover, where the whole party has signed, and it has never been settled what
      to do about {lost}.
    happens: >
      A cross seems rude. A line through would spoil the signature, which {lost.they} took such trouble over. Blanks
      have been tried, but they are joining up into a sort of white road, going off the edge of the page. The Moon was
      humming behind the trees, and I sat so long that a moth went to sleep on the pencil.
    closing: >
      I have ticked {lost} with the rest, and filled in the nights that were missed.
    memory: "{me} went on ticking {lost} as present on the roll."

  - id: road-all-present
    outcome: night/world
    title: All Present
    slots: {roll: "road-roll ago:3-", mate: party -writer}
    when: "-bereaved -din"
    weight: 2
    opening: >
      I fell asleep over the book before I had ticked {roll}, and woke to find {mate} sitting bolt upright in the dark.
    happens: >
      I had thought that {mate} did not care about the roll. But it turned out that {mate.they} {mate.does} not like
      to shut {mate.their} eyes until it has been done, and had been waiting for hours, with the Moon creaking away
      behind the trees, sooner than wake me. I found the pencil. I made the mark good and black, and tilted the page to
      show it.
    closing: >
      {mate} was asleep before I had shut the cover.
    memory: "{mate} could not sleep until ticked off on the roll."

  - id: road-hatched
    outcome: night/world
    title: Hatched
    slots: {egg: "road-egg ago:1-"}
    props: {chick: the dove chick}
    changes: {egg: "-road-egg +gone", chick: "+road-chick of:me +passenger"}
    weight: 2
    opening: >
      {egg}, the one from the manor that knocked back, hatched tonight in its sock.
    happens: >
      What came out was wet and purple and mostly beak. It looked at the black trees, and the great gold bulge of the
      Moon behind them, and me. Then it tried to get back in. I had to get it across that it is all like this, but that
      one gets interested. It listened with half the shell on its head.
    closing: >
      The dove chick has gone to sleep in my collar, and believes that I am the manor.
    memory: "The egg spared at the manor hatched, and the chick moved into {me.s} collar."

  - id: road-read-without-permission
    outcome: night/world
    title: Read Without Permission
    slots: {letter: "road-letter ago:1-"}
    changes: {letter: "+road-letter-read"}
    weight: 2
    opening: >
      The damp has unstuck {letter}, which the old lady at the manor wanted taken to her niece, and tonight I read it.
    happens: >
      I had expected reproaches. It says that the niece is to be sure and stand where she can see, and not to catch
      cold, and not to give a thought to anyone at home. Then it says, "If it is no trouble, notice what colour it is
      just as it comes out, and tell me some time." The rest is a thumb. I looked across at the glow where they are all
      dancing.
    closing: >
      I stuck the letter down again with resin, and have made a note to notice the colour.
    memory: "{me} read the aunt's letter, which asks what colour the Moon is when it comes out."

  - id: road-answering-back
    outcome: night/world
    title: Answering Back
    slots: {thunder: "road-thunder ago:1-"}
    changes: {thunder: "-road-thunder -passenger"}
    weight: 2
    opening: >
      The Moon groaned in the ground tonight, and {thunder} from the manor got out of the bag
      and barked at it.
    happens: >
      It is no bigger than a bun. It stood in front of the camp with its edges bristling, and made a noise like a drawer
      being shut. The Moon groaned again, so that the stones hopped. The thunder looked round at me, and trembled, and
      then went a step further forward and did it again. As it happened, the Moon left off.
    closing: >
      The small thunder has gone off home across the sky, very proud, to tell its mother.
    memory: "The small thunder defended the camp against the Moon."

  - id: road-the-way-it-rolls
    outcome: night/world
    title: The Way It Rolls
    slots: {taw: "road-marble ago:1-"}
    weight: 2
    opening: >
      I untied {taw} from the manor nursery tonight, and put it on a flat stone, to watch it roll towards the Moon.
    happens: >
      It used to amble. Now it goes off like a mouse, and I only just got a leaf over it in time. I tried a twig, and
      the twig went too, more slowly. So did a crumb of earth. I lay down to think about this, and noticed that the
      fringe of the blanket was all lying one way, and that so was the grass, and that it has been easier lately to walk
      in that direction.
    closing: >
      I have tied up the marble again, and tied my own belt to a root.
    memory: "The blue marble showed {me} that everything is beginning to slide towards the Moon."

  - id: road-a-visit-from-the-city
    outcome: night/world
    title: A Visit from the City
    slots: {key: "road-key ago:2-"}
    changes: {key: "-road-key +gone"}
    weight: 2
    when: "-manor"
    opening: >
      Six Small Beasts in chains of office came into camp tonight, footsore, to ask if they might have back {key}.
    happens: >
      They had not thought, when they presented it at the manor. It was the only one. They had all come out to wave, and
      the gate had swung to, and the whole population has been living on the landing ever since. The mayor said that the
      honour still stood. I turned out everything by the glow of the Moon on the clouds, and found it at last in a seam.
    closing: >
      They have started home with the key, and I hope that someone has told them not to drop it in the grass.
    memory: "The mayor of the little city came to ask for its key back."

  - id: road-paid-back
    outcome: night/world
    title: Paid Back
    slots: {chit: "road-receipt ago:2-"}
    changes: {chit: "-road-receipt +gone"}
    weight: 2
    when: hungry
    opening: >
      The younger of the two bailiff beetles came to {place} after dark, out of uniform, to see how {we} had got on.
    happens: >
      He knew he was not supposed to. He looked at the bags, and at my wrists, and at the Moon swelling behind the
      trees. He had brought something out of his own dinner, and had carried it for days, and he put it down on {chit}
      and stood back. It was too small to see. I bowed to him, and moved my jaw.
    closing: >
      He wrote REFUNDED across the receipt and took it away, walking much more lightly.
    memory: "The young bailiff came back to repay the party with a crumb too small to see."

  - id: road-half-a-lesson
    outcome: night/world
    title: Half a Lesson
    slots: {bird: "road-bird ago:2-", me: -no-arm -no-leg -carried -hurt}
    weight: 2
    opening: >
      {bird} woke up tonight and saw the bats, and it climbed out of the blankets with its one wing and looked at me.
    happens: >
      So I took it round. I held it over my head and went up and down {place} in the dusk, banking at the corners, while
      it flapped its side and I flapped the other. It shut its eyes. Against the shine of the Moon on the far clouds the
      whole arrangement made quite a good shadow, and an owl said good evening to it as to an equal.
    closing: >
      It is asleep now, worn out with flying, and my shoulder aches.
    memory: "{me} carried the one-winged bird about so that it could fly."

  - id: road-shutting-the-door
    outcome: night/world
    title: Shutting the Door
    slots: {knob: "road-knob ago:3-"}
    weight: 2
    when: "-shelter -din"
    opening: >
      It was so wide and dark at {place} tonight that I screwed {knob} from the old house into a tree.
    happens: >
      Then I went out, and came in again, and shut it behind me. It was remarkable what a difference it made. The Moon
      went on bulging and the band went on playing, but they were outside. Later something large came through the
      bracken, breathing, and stopped. It could have walked round on either side. I saw the knob turn a little, one way
      and then the other.
    closing: >
      It went away. I am glad that I thought to lock up, and have unscrewed the door again.
    memory: "{me} fixed the old doorknob to a tree, and something tried it in the night."

  - id: road-carried-chick
    outcome: also/arrive
    slots: {chick: "road-chick of:me ago:1-"}
    weight: 2
    opening: >
      {chick} put its head out of my collar when {we} got to {place}, said "Do, do," and was sick from the journey.

  - id: road-carried-thunder
    outcome: also/arrive
    slots: {thunder: "road-thunder ago:1-"}
    weight: 2
    opening: >
      {thunder} ran ahead to {place} and could be heard there, rolling in something.

  - id: road-carried-letter
    outcome: also/arrive
    slots: {letter: "road-letter ago:1-"}
    weight: 2
    opening: >
      {we} came to {place}, {place.look}. I looked for a pillar box, for {letter}, but they have not been thought of
      yet.

  - id: road-carried-stick
    outcome: also/arrive
    slots: {stick: "road-stick ago:1-", me: -carried}
    unless: road-stick-short
    weight: 2
    opening: >
      I got as far as {place} by leaning on {stick}, which is better at hills than I am.

  - id: road-carried-waltz
    outcome: also/moonlit
    slots: {programme: "road-dance ago:1-"}
    weight: 2
    opening: >
      {we} came to {place}, and some moonlight was passing, with a waltz coming down it. I looked at {programme} from
      the manor, but it is not the last one yet.

  - id: road-carried-card
    outcome: also/moonlit
    slots: {card: "road-card ago:1-"}
    weight: 2
    opening: >
      {we} came to {place}, and some moonlight was moving about there. {card} slid half out of the book, and
      went back in on seeing what had been trodden into the grass.

  - id: road-carried-knob-failed
    outcome: also/failed
    slots: {knob: "road-knob ago:1-"}
    opening: >
      {who} had no luck {task}, and afterwards sat for a while holding {knob} from the old house, and turning it.

  - id: road-carried-bird-failed
    outcome: also/failed
    slots: {bird: "road-bird ago:1-"}
    opening: >
      {who} tried {task}, and it would not go right. {bird} fell over on purpose, to be
      company.

  - id: road-carried-thunder-failed
    outcome: also/failed
    slots: {thunder: "road-thunder ago:1-"}
    weight: 2
    opening: >
      {task} went badly for {who.obj}, and {thunder} said the word that {who.they} had been thinking.

  - id: road-carried-egg-spared
    outcome: also/supper/none
    slots: {egg: road-egg}
    weight: 2
    opening: >
      For want of any supper I took {egg} out of its sock and looked at it, and it tapped, and I put it back.

  - id: road-carried-card-refreshments
    outcome: also/supper/none
    slots: {card: "road-card ago:1-"}
    opening: >
      No supper. {card} says "Light Refreshments" at the bottom, and I wish now that it said heavy.

  - id: road-carried-receipt-read
    outcome: also/supper/none
    slots: {chit: road-receipt}
    weight: 2
    opening: >
      Having no supper, I read over {chit}. It is a printed form, and has a space for puddings.

  - id: road-carried-roll-stranger
    outcome: also/sign/big
    slots: {roll: "road-roll ago:1-"}
    subjects: death
    weight: 0.5
    opening: >
      The pencil rolled to the blank at the foot of {roll} and would not leave it, so a Big Person has died. I wrote
      "Somebody" there, and crossed it out.

  - id: road-a-nice-straight-piece
    outcome: sign/small
    title: A Nice Straight Piece
    slots: {stick: "road-stick -inherited ago:2-"}
    subjects: death
    changes: {stick: +motif-burial}
    unless: "motif-burial ?dead ?gone"
    opening: >
      A Small Beast, a woodlouse in a black armband, came to {place} tonight and asked if he might have the end off
      {stick}, the one that is notched for the Moon.
    happens: >
      It was for his brother, who had died that afternoon, over beyond the hill. They had looked everywhere for a nice
      straight piece. I turned it round to the bottom, where the first notches are, from when the Moon was only a
      blister and might have gone down by itself. He lay beside it to judge the length, his brother having been much the
      same.
    closing: >
      I cut off the whole of last spring for him, and he dragged it home to bury his brother in.
    memory: "{me} gave the end of the measuring stick for a woodlouse's coffin."

  - id: road-every-door-in-the-world
    outcome: sign/lonely
    title: Every Door in the World
    slots: {knob: "road-knob ago:2-"}
    subjects: death
    weight: 2
    opening: >
      {knob} from the old house rattled in the bag tonight, and I knew that a lonely person had died, for they try every
      door in the world on their way out.
    happens: >
      It is the only time that they dare. Far off one could hear it going across the country, latch after latch, all the
      little doors in the banks and roots, and every one bolted. But nobody had locked the bag. I took the knob out and
      held it, and it turned in my palm, very timidly, and stopped, and could not believe it.
    closing: >
      I pulled it towards me and stood aside, and something long and cold went in, wiping its feet.
    memory: "A dead lonely person tried the old doorknob, and {me} let them in."

  - id: road-and-guest
    outcome: sign/big
    title: And Guest
    slots: {card: "road-card ago:2-"}
    subjects: death
    opening: >
      A Big Person died tonight somewhere in the east, and I know because she came past {place} afterwards, quite
      transparent, asking the way to the party.
    happens: >
      She had only just thought that it could not hurt her now. She had done something to her hair. But she was afraid
      that they would want to see a card, and kept smoothing down her skirt, through which I could see a thistle. I got
      {card} out of this book. She could not hold it, but she read it until she had it by heart.
    closing: >
      The dead woman went off through the black trees towards the music, saying it over.
    memory: "{me} let a dead stranger learn the forged invitation by heart."

  - id: road-the-signature
    outcome: night/grief
    title: The Signature
    slots: {roll: road-roll, dead: -eaten}
    subjects: death
    weight: 2
    changes: {roll: "+road-roll-leaf"}
    opening: >
      I opened the cover tonight to tick {roll}, and there was {dead.s} name, in {dead.their} own writing, not knowing
      anything about it.
    happens: >
      It goes uphill. There is a smudge after it, where {dead.they} leaned to see how it looked, and in the smudge are
      the lines of a thumb. I had been ready for the name, but not for a thumb. I went over it with my own thumb, very
      lightly, and then saw that each time I did so there was a little less.
    closing: >
      I have laid a leaf over {dead.s} name, and am going to look only on special occasions.
    memory: "{me} found {dead.s} thumbprint on the roll."

  - id: road-admitted
    outcome: epilogue
    title: Admitted
    slots: {card: road-card}
    changes: {card: "-road-card +gone"}
    weight: 3
    opening: >
      The Moon was born some nights after the last entry, and the wind of it found the book, and opened it, and took out
      {card}.
    happens: >
      It went up over the black trees, among the stones and roots that were falling off the Moon, a scrap of birch bark
      with the edges nicely done. Left behind, inside the cover, was a guess in the writing of {seer}:
      "{prophecy.words}" {prophecy.came}
    closing: >
      The birch bark came down at last on the Moon People's lawn, and a footman picked it up, and read it, and looked
      about for the guests.
    memory: "The Moon was born, and the forged invitation reached the party alone."

  - id: road-nobody-to-turn-it
    outcome: epilogue
    title: Nobody to Turn It
    slots: {knob: road-knob}
    changes: {knob: "-road-knob -luggage"}
    weight: 3
    opening: >
      When the Moon tore free of the earth, there was nobody to write it down. There was the book, much the worse for
      weather, and {knob} that had been saved to start a new house with.
    happens: >
      The light rose over both. Inside the cover was a guess that {seer} had made, which was, "{prophecy.words}"
      {prophecy.came}
    closing: >
      In the autumn a family of voles found the doorknob, and thought it too good to waste, and dug a home behind it.
    memory: "The Moon was born, and voles made a house behind the old doorknob."

  - id: road-the-last-notch
    outcome: epilogue
    title: The Last Notch
    slots: {stick: road-stick}
    changes: {stick: "-road-stick -luggage"}
    weight: 3
    opening: >
      {stick} was left sticking in the ground where the journey ended, with nobody to hold it at arm's length on the
      night when the Moon was born.
    happens: >
      The Moon climbed the stick notch by notch, shedding hills, and went off the top into the sky. A book lay at the
      foot, and inside the cover {seer} had written, "{prophecy.words}" {prophecy.came}
    closing: >
      The stick has since taken root, and the notches are going up with it, a little nearer to the Moon each year.
    memory: "The Moon was born, and the measuring stick took root."

  - id: road-absent
    outcome: epilogue
    title: Absent
    slots: {roll: road-roll}
    changes: {roll: "-road-roll"}
    subjects: death
    weight: 3
    when: "-early"
    opening: >
      The Moon came out of the ground at last, and the gale of it tumbled the book out into the open, and left it lying
      wide at {roll}.
    happens: >
      The ticks go along, night after night, and then there is clean paper. The light went down the names
      slowly, stopping at each. On the back of the page was a guess of {seer.s}: "{prophecy.words}" {prophecy.came}
    closing: >
      Towards morning a snail crossed the page from top to bottom, and left a silver mark against every one.
    memory: "The Moon was born, and a snail ticked the roll."
