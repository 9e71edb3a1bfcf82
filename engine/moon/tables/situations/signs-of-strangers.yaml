# Evenings on which a stranger's death, far off, makes itself known.
situations:
  - id: the-warmth-is-shared-out
    outcome: sign/big
    title: Left-Over Warmth
    subjects: death
    slots: {me: -no-leg}
    opening: >
      At about bedtime the air went warm in one spot, the size and shape of a Big Person lying on one side.
    happens: >
      That is what happens when a Big Person dies in the open. The warmth has to go somewhere, and it drifts until it
      finds company. This one had its knees drawn up. It had been rather stout. I knew that it was not decent, and I
      held out for some time, but it was a bitter night.
    closing: >
      I lay down inside the dead stranger's warmth, and drew up my knees to fit, and stayed until it was all used.
    memory: "A dead Big Person's warmth drifted into camp, and {me} lay down in it."

  - id: the-end-of-a-sentence
    outcome: sign/big
    title: The Rest of It
    subjects: death
    opening: >
      A voice that I did not know said, quite close to my ear, "And whatever you do, don't," and stopped.
    happens: >
      Last words go on travelling until somebody hears them. These were a Big Person's, a woman's, out of breath, and
      worn smooth by a good many miles. I waited for the rest. I went and stood where they had come from, and then a
      little to the left, in case it had been blown off course. But she had died just there, at "don't".
    closing: >
      {we} {we.has} been sitting very still this evening, and doing as little as possible.
    memory: "Half of a dead Big Person's last warning reached the party."

  - id: a-childhood-goes-by
    outcome: sign/big
    title: Somebody's Summers
    subjects: death
    opening: >
      A Big Person died somewhere tonight, and everything that he remembered came past {place} on its way to wherever it
      goes.
    happens: >
      It was low to the ground, like mist. There was a red bucket, and a wasp, and being carried. There was a girl on a
      gate, and the same girl on the same gate, forty or fifty times. Towards the end it was mostly walking. One small
      piece caught on a thistle, and I went and looked, and it was only somebody drying his hair with a towel.
    closing: >
      I unhooked the dead man's memory from the thistle, and it hurried after the rest.
    memory: "A dead Big Person's memories blew through the camp, and {me} freed one from a thistle."

  - id: the-midge-with-a-message
    outcome: sign/big
    title: Next of Kin
    subjects: death
    opening: >
      A midge arrived at dusk with news of a death, and orders to give it to the nearest Big Person.
    happens: >
      "Are you the family?" it asked. I shook my head. It had tried eleven valleys, it said, and there did not seem to
      be anybody nearer, and it only lived until morning. It had been told to wait until someone had cried. The deceased
      was a tall man who was good at whistling. It knew nothing further. I thought about the whistling, and about nobody
      hearing it, and that was enough.
    closing: >
      The midge measured one tear, thanked me on behalf of the dead man, and went to see a little of the world.
    memory: "A midge could find no family for a dead Big Person, so {me} did the crying."

  - id: the-tug-on-the-hair
    outcome: sign/big
    when: several
    title: How Few
    subjects: death
    slots: {mate: party -writer}
    opening: >
      {mate} and I both sat up at the same moment tonight, because a Big Person had died, and now and then one feels it
      in the scalp.
    happens: >
      It is like a tweak on a thread. There are so few of our sort that we are all tied on somewhere. {mate} liked to
      suppose that there were hundreds more, over the hills, living in rows and lending each other things. But one would
      not feel it so plainly, out of hundreds. I watched {mate.them} work that out.
    closing: >
      {mate} went round the camp and touched each of us on the head, counting, although it does not take long.
    memory: "The party felt a Big Person die, and {mate} understood how few are left."

  - id: the-last-bramble
    outcome: sign/big
    title: Going First
    subjects: death
    slots: {me: -carried}
    when: "-dying"
    opening: >
      There have been small kindnesses all along the path hereabouts, and this evening I came to where they stop.
    happens: >
      Some Big Person has been walking ahead. Whoever it is has bent back the brambles, and put a flat stone in each
      soft place, for whoever might be coming. I had thought that it was just the country. The last was
      a bramble tied halfway back, with the knot not finished. I could not find the body, but the grass all leaned one
      way, as it does for a death.
    closing: >
      I finished the dead stranger's knot, and then went on a few yards and did the next bramble.
    memory: "A Big Person who had been clearing the path ahead died, and {me} took up the work."

  - id: the-shadow-asks-for-work
    outcome: sign/big
    title: Seeking a Position
    subjects: death
    opening: >
      A shadow came into camp with nobody casting it, and stood about, holding the shadow of a hat.
    happens: >
      Its Big Person had died at noon, when it was at its smallest and could do nothing. It showed me what it knew. It
      could do walking, and digging, and a very good one of lifting up a child. It did not mind long hours. But I have a
      shadow already, which had gone stiff and was holding on to my heel.
    closing: >
      I had to shake my head, and the dead stranger's shadow bowed and walked into the larger dark.
    memory: "A dead Big Person's shadow asked for a place, and {me} had none to give."

  - id: birds-with-a-new-song
    outcome: sign/big
    title: What the Starlings Had
    subjects: death
    opening: >
      The starlings came in to roost with a new noise tonight, and it was a Big Person calling for help.
    happens: >
      They had it beautifully. They had the catch in the breath, and the name that she was calling, which was something
      like Anna. Some had learned it early, when it was loud. The young ones had only got there for the end, and did a
      small, reasonable voice, saying that it was all right now, it had stopped hurting. They were very proud, and went
      through it several times.
    closing: >
      Last of all the starlings did the quiet after she died, the whole tree together, and put their heads under their
      wings.
    memory: "Starlings roosted over the camp, mimicking the last hours of a Big Person."

  - id: the-spare-years
    outcome: sign/big
    title: Unused Days
    subjects: death
    slots: {mate: party -writer, me: -carried}
    opening: >
      Some Big Person has died young, for all the days that she had not used came down on {place} like leaves.
    happens: >
      We turned them over. Most were quite ordinary, with some rain in the afternoon. {mate} found a birthday. I
      found one on which nothing happened except that a shelf got put up, and I could not stop looking at it. They do
      not work for anybody else; we tried. By dark they had begun to go brown.
    closing: >
      {mate} swept the dead stranger's days into a heap, and laid the birthday on top.
    memory: "The unused days of a Big Person who died young fell on the camp."

  - id: the-funeral-crosses-my-leg
    outcome: sign/small
    title: Right of Way
    subjects: death
    when: "-dying"
    opening: >
      A Small Beast's funeral came past {place} at dusk, and its road lay over my shin.
    happens: >
      They had carried him from a long way off, in a pea pod. I thought it best to be landscape. The bearers had a hard
      climb, and at the top they set him down, and the widow looked about her and said that he would have loved it here.
      There was talk of digging. Somebody tried the ground with a very small spade, and I did not make a sound.
    closing: >
      They buried the Small Beast in the moss just beyond me, where he has a view of the hill.
    memory: "A Small Beast's funeral climbed over {me}, who kept still and was taken for a hill."

  - id: whoever-did-the-dusk
    outcome: sign/small
    title: Nobody Had Known
    subjects: death
    changes: {me: +motif-dark}
    unless: "motif-dark ?dead ?gone"
    when: "-day-lost"
    opening: >
      The dark was late tonight, because the Small Beast who lets it in had died.
    happens: >
      Nobody had known that it was anybody's job. The sun sat on the edge of the world, getting redder and more
      embarrassed. The birds sang their last song four times. It seems that she lived under a root, a long way west, and
      pulled a bit of thread, and had never been thanked or missed a day. At last some neighbour must have broken in and
      found her, and the thread.
    closing: >
      Night came down all at once, crooked, let in by someone who was crying.
    memory: "The dark was late, because the Small Beast who let it in had died."

  - id: left-to-the-first-comer
    outcome: sign/small
    title: The Bequest
    subjects: death
    when: "-dying"
    opening: >
      A Small Beast has died beyond the hills, and a weevil came tonight to say that I am in the will.
    happens: >
      Everything was left "to the big thing that went by and did not tread on me". It was long before this journey, and
      I barely remember it. The deceased had spoken of it often, the weevil said, and had had people to tea to show them
      the footprint, and how it swerved. The estate was one dry seat under a toadstool, four days' walk away. I am
      nearly sure that I only swerved because of a puddle.
    closing: >
      I signed the weevil's leaf, and did not mention the puddle.
    memory: "A dead Small Beast left everything to {me}, for not having trodden on it."

  - id: the-goodnights-stop-short
    outcome: sign/small
    unless: beast-goodnight ?dead ?gone
    title: Good Night, Good Night
    subjects: death
    when: "-din"
    opening: >
      On still evenings the Small Beasts say good night to each other in order, right across the world, and tonight it
      stuck.
    happens: >
      One hears it coming, like wind in barley. It got as far as a tussock near my head, and the one in the tussock
      said, "Good night, Minch," towards the hills, and waited. He said it again, louder. Minch was dead. Everybody knew
      by then, but nobody beyond could go to bed until it was answered, and thousands of them were standing about in
      their nightshirts.
    closing: >
      I said it for the dead beast, in the smallest voice I have, and the good nights went on eastward.
    memory: "The Small Beasts' good nights stuck at one who had died, and {me} answered instead."

  - id: the-washing-nobody-takes-in
    outcome: sign/small
    title: Still Out
    subjects: death
    opening: >
      Across the valley from {place} there is a Small Beast's washing line, and nobody has come to take the washing in.
    happens: >
      I could just make it out: six socks and a vest. The light went, and it came on to blow, and I found that I was
      getting cross, and thinking that some people do not deserve socks. Then a neighbour came out and stood at the
      door, and knocked, and went in, and came out again slowly.
    closing: >
      The neighbour unpegged the dead beast's six socks, and paired them, and then did not know where to put them down.
    memory: "{me} watched a dead Small Beast's washing being taken in by a neighbour."

  - id: the-bite-stops-itching
    outcome: sign/small
    title: The Old Bite
    subjects: death
    slots: {mate: party -writer}
    opening: >
      {mate} has an old bite behind one ear, from before we set out, and tonight it stopped itching.
    happens: >
      An itch lasts as long as the Small Beast that gave it. {mate} never saw this one, and has hated it faithfully, and
      scratched it every night before sleeping. I offered my congratulations. {mate} sat feeling the place. It seems
      that on bad nights it had been something to know that somebody, somewhere, had once wanted {mate.them} so much.
    closing: >
      The beast is dead, and {mate} has been scratching the smooth skin where the bite was.
    memory: "{mate} knew by an old bite that the Small Beast who gave it had died."

  - id: the-cry-goes-by-in-relays
    outcome: sign/small
    title: Too Heavy for One
    subjects: death
    opening: >
      A Small Beast has died far off, and the grief was too big for the family, so it is being passed round.
    happens: >
      It came to {place} after dark, carried by two voles. It was grey and about the size of a plum. Everybody holds it
      for as long as they can and then hands it on, and in that way it gets worn down. They were doubtful about letting
      me, but I am large. It was for somebody's youngest brother. I had not thought that anything so small could weigh
      so much.
    closing: >
      I held the Small Beasts' grief until my arm shook, and gave it back the size of a pea.
    memory: "{me} took a turn at holding the grief for a dead Small Beast."

  - id: the-owl-apologises
    outcome: sign/small
    title: A Word from the Owl
    subjects: death animal-harm
    opening: >
      An owl came down at {place} this evening, wanting to tell somebody that it had killed a Small Beast.
    happens: >
      It had happened miles away. The owl had only just been made, and had thought that its feet were for standing on.
      It had seen someone running in the grass and had gone down to ask the way. "And then I seemed to know what to do,"
      it said. It asked if that would be happening again. I looked at its beak, and its beautiful soft edges, made so as
      not to be heard.
    closing: >
      I nodded, and the owl sat by me a little longer, and then something rustled and its head went round.
    memory: "A new-made owl confessed to killing a Small Beast."

  - id: a-kind-goes-out
    outcome: sign/small
    title: The Only One
    subjects: death
    opening: >
      The Small Beast who died tonight, somewhere to the south, was the only one of its kind that had been made so far.
    happens: >
      I know, because things that were meant for it have started giving up. A long blue flower near me, with a bend in
      it, had been shaped for that one nose. There is a sort of hole in the banks here that nothing else fits. I even
      had a word for it on the tip of my mind, ready for when I should meet one, and I felt that go.
    closing: >
      The blue flower stayed open very late for the dead beast, and then dropped off its stalk.
    memory: "The only Small Beast of its kind died, and the flower made for it fell."

  - id: the-children-play-funerals
    outcome: sign/small
    title: Playing at It
    subjects: death
    when: "-dying"
    opening: >
      Some young Small Beasts were playing funerals at {place}, having heard of a real death over the hill.
    happens: >
      They took turns at being the body. The smallest kept sitting up to see how it was going. When they had all had a
      go, they asked me how long the real one would have to lie there before it was somebody else's turn. They had sent
      a message to say that he had won. I looked at the ground for so long that the eldest understood.
    closing: >
      The eldest beast took the smallest by the paw, and went home, and would not let it be the body again.
    memory: "Young Small Beasts played at funerals, until one understood that a real death lasts."

  - id: a-word-for-the-gravestone
    outcome: sign/small
    title: Something for the Stone
    subjects: death
    opening: >
      A mason came tonight, no taller than a thimble, to borrow some words for a dead Small Beast's gravestone.
    happens: >
      He had heard that I had a book full. The deceased had lived a long way off and been, frankly, horrible. She bit
      the postman and told the young ones that they were adopted. But she was ninety days old, and had come to every
      single thing that was ever held, to disapprove, and now nobody felt that it was worth holding anything. I went
      through all my pages.
    closing: >
      I tore out a corner with the word "here" on it, and the mason said that it was her all over.
    memory: "{me} gave one word from the journal for a disagreeable Small Beast's gravestone."

  - id: the-lamp-in-the-toadstool
    outcome: sign/small
    title: Sitting Up
    subjects: death
    slots: {mate: party -writer}
    opening: >
      {mate} noticed a speck of light on the far hill, where some Small Beasts were sitting up with one who was ill.
    happens: >
      It was none of our business. We watched it instead of lying down. Now and then it dimmed, when somebody walked in
      front of it with a basin. About midnight it moved to another window, and {mate} took that for a good sign, and
      gripped my sleeve. Then all the other windows lit, one by one, right down the hill.
    closing: >
      The first light was put out, so the Small Beast had died, and {mate} did not let go of my sleeve.
    memory: "{mate} and {me} watched a far window until the Small Beast behind it died."

  - id: the-second-cup
    outcome: sign/lonely
    title: Laid for Two
    subjects: death
    when: "-dry"
    opening: >
      A cup of tea came floating past {place} at the height of a table, quite cold, with a skin on it.
    happens: >
      Another followed, and then hundreds. Some lonely person whom I never met had died, and everything that had been
      got ready for a visitor was being let go. There was a cup for every afternoon. The early ones had biscuits in the
      saucers. Later there were no biscuits, and then no saucers, and the last dozen had not been properly washed. But
      the very last was steaming.
    closing: >
      I stood up for the dead lonely person's last cup, and stayed standing until it had gone by.
    memory: "Every cup of tea that a dead lonely person had poured for a visitor floated past."

  - id: everybody-comes-out
    outcome: sign/lonely
    title: A Holiday
    subjects: death
    when: "-dying"
    opening: >
      A lonely person died today in the next valley, and the Small Beasts have been dancing since sunset.
    happens: >
      It used to call them in by name, they told me, very sweetly, and keep them. They have hung out flags. Mothers were
      taking their children to look at the path where one was never to go. I was glad for them, and beat time. Later on
      I came across a very old beast behind a stone. She had once got away from the lonely person. Nobody since, she
      said, had ever been so pleased to see her.
    closing: >
      I sat with the old beast, out of sight of the dancing, while she wept for the dead.
    memory: "The Small Beasts danced at a lonely person's death, all but one."

  - id: the-need-comes-loose
    outcome: sign/lonely
    title: Downwind
    subjects: death
    slots: {mate: party -writer}
    opening: >
      A lonely person died upwind of us tonight, and the loneliness, having nobody to be in, came down the hill.
    happens: >
      It got into {mate}, who looked at me across four feet of grass as if it were the sea, and whose neck began to
      lengthen. So that is how lonely people are made, and anybody will do. I crawled over, and it was a very long way,
      and I got {mate} round the middle and held on.
    closing: >
      By the time that the dead one's loneliness had blown over, {mate} was the right length again, and rather cross at
      being squashed.
    memory: "A dead lonely person's loneliness blew into {mate}, and {me} held on until it passed."

  - id: the-house-walks-by
    outcome: sign/lonely
    title: Vacant
    subjects: death
    unless: "home ?gone"
    opening: >
      A lonely person's house went past in the night, on its own, with the door hanging open.
    happens: >
      It was low and wet and made mostly of hair. Its owner was dead inside; I could see the feet. It went from tree to
      tree, kneeling a little at each, trying to get somebody to look in and do whatever is done. When it found {we.obj}
      it knelt right down. It had wiped its own step. I know what becomes of people who go into those houses, and it
      knew that I knew.
    closing: >
      I reached in just far enough to pull the blanket over the dead feet, and the house got up and went away.
    memory: "A house came by with its lonely person dead inside, and {me} covered the feet."

  - id: the-face-in-the-puddles
    outcome: sign/lonely
    title: Seen at Last
    subjects: death
    when: "-dry"
    opening: >
      Every puddle at {place} had the same face in it tonight, and it was nobody's that I know.
    happens: >
      When a lonely person dies, the face is shown everywhere for a few minutes, so that it shall have been seen. This
      one was long and grey, with far too much mouth. It had done something to its hair. It kept glancing off to the
      side, to where it thought the people would be, and I do not think that anyone else in the world had looked down.
    closing: >
      I knelt and looked at the dead lonely person as hard as I could, until there was only water.
    memory: "A dead lonely person's face appeared in the puddles, and {me} looked at it."

  - id: the-fishing-lines-go-slack
    outcome: sign/lonely
    title: The Grey Threads
    subjects: death
    opening: >
      All over {place} at nightfall, fine grey threads that I had taken for cobweb went slack together and lay down.
    happens: >
      They ran off towards the north. Some lonely person had been sitting at the other end of them all, feeling for
      anyone who might come near, and had died. I had never noticed a thing. When I stood up, one slid off my own neck.
      It had been tied there in a bow, very gently, and had been drawn in so far that it had left a mark.
    closing: >
      I had been wondering why I wanted to go north, and now I do not want to.
    memory: "A lonely person died far off, and a thread fell from {me.s} neck."
