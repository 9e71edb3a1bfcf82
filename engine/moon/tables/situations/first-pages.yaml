# The first page of the journal, and the first sight of each land with its two laws.
situations:
  - id: road-admit-bearer
    outcome: opening
    title: Admit Bearer
    props: {card: the home-made invitation}
    changes: {card: "+road-card"}
    opening: >
      I am {me.name}, and I was not invited to see the Moon born, so I have made an invitation myself out of birch bark.
    happens: >
      You can see the Moon from anywhere now, bulging out of the earth behind the black trees, silver and gold. The Moon
      People have all gone to dance round it. If its light falls on you they notice you, and tread on you, as one would.
      I know all that. But the music carries so at night, and the world is so new and so short of food, and I did the
      edges very carefully.
    closing: >
      The home-made invitation is keeping my place in this book, and {we} {we.has} started walking, with empty bags.
    memory: "{me} began the journal, and forged an invitation to the Moon People's party."

  - id: road-something-to-start-from
    outcome: opening
    title: Something to Start From
    props: {knob: the china doorknob}
    changes: {knob: "+road-knob"}
    opening: >
      My name is {me.name}. Until Tuesday {we} lived in a valley, but it turned out to be only a crease, and it has been
      smoothed.
    happens: >
      That happens, with the world so new. It is the Moon that pulls things tight. It is not born yet, but it is pushing
      up through the ground beyond the forest, huge and golden, and the Moon People are giving it a party. Where its
      light reaches, they step on you. The larder went, and the well, and the bed. I was just going in at the time, and
      had hold of the door.
    closing: >
      So {we} must find food, and somewhere to put the china doorknob, which is all that is left of the building.
    memory: "{me} began the journal when the party's home was smoothed away, all but the doorknob."

  - id: road-four-inches
    outcome: opening
    title: Notches
    props: {stick: the measuring stick}
    changes: {stick: "+road-stick"}
    opening: >
      This is the journal of {me.name}, who has been measuring the Moon, and does not like the results.
    happens: >
      You notch a stick, and hold it at arm's length. In spring the Moon was a shining blister on the ground, a long
      way off behind the firs. Now it is over their tops, and still not born. The Moon People stand round it in evening
      dress, and stamp out anyone they see by its light. Yesterday that light came in at the end of the bean row, and I
      watched a shoe come down on the beans.
    closing: >
      {we} left before dawn with nothing to eat, and I brought the measuring stick.
    memory: "{me} began the journal, and set out with a stick notched to measure the Moon."

  - id: road-to-the-finder
    outcome: opening
    title: To the Finder
    subjects: death
    opening: >
      Dear whoever you are, my name is {me.name}, and if you found this book on the ground, please look about in case I
      am near it.
    happens: >
      I had better explain how things stand, as you may have them better arranged. The world is only just made. The food
      talks. There is nothing in the night sky but stars, because the Moon is still in the earth, swelling, with its own
      tall People holding a party all round. Keep out of its light. They do not hate us, any more than you hate what is
      on the path.
    closing: >
      {we} {we.is} setting off to look for something to eat. If there are bones with the book, I should like them put in
      the shade.
    memory: "{me} began the journal with a letter to whoever finds it."

  - id: road-the-roll
    outcome: opening
    title: The Roll
    when: "-alone"
    props: {roll: the roll of names}
    changes: {roll: "+road-roll"}
    opening: >
      I, {me.name}, have been given the book to keep, because Big People are so few that somebody ought to count us.
    happens: >
      There were more at the last camp, and more again at the one before. The world is new and has sharp edges left on.
      Now the Moon is swelling out of the ground, all gold behind the trees, and nobody knows when it will be born, and
      its People tread on whatever its light shows them. We have no food. I thought it might help to be written down.
      Things on paper seem to stay put.
    closing: >
      Everyone has signed the roll of names inside the cover, and I have given us each a tick.
    memory: "{me} began the journal, and had everyone sign a roll inside the cover."

  - id: road-what-the-turnips-said
    outcome: opening
    title: What the Turnips Said
    opening: >
      The turnips left in the night, and so I, {me.name}, am leaving too, and shall keep an account.
    happens: >
      They put a note under a stone. It said that they could feel the Moon kicking, down there, and would advise anybody
      to move. I climbed the bank and looked. There it was beyond the black wood, half out of the ground and not yet
      born, as big as weather, with the Moon People going to and fro in front of it carrying little plates. One of them
      stopped in the light, and looked down, and ground something out with a toe.
    closing: >
      I swept the camp, I do not know for whom, and {we} took the road without a crumb.
    memory: "{me} began the journal on the day that the turnips fled from the Moon."

  - id: road-things-i-know
    outcome: opening
    title: Things I Know
    opening: >
      I am called {me.name}, and I shall begin with everything that is known so far, the world being new. It will not
      take long.
    happens: >
      Water is often witched. Small Beasts are everywhere, and all related. Lonely people need you for something. The
      great bright swelling on the edge of the earth is the Moon, which is going to be born, and the tall lovely ones
      dancing round it will stamp on you if its light touches you. That is the lot. It came to less than I expected, and
      none of it is where to get breakfast.
    closing: >
      There are a great many pages left, so {we} {we.is} going out, hungry, to find what goes on them.
    memory: "{me} began the journal with a list of all that is known."

  - id: road-the-customs-shed
    outcome: region
    title: The Customs Shed
    opening: >
      At {place} a vole in a peaked cap stopped {we.obj}, and said that this was {land}, and was there anything to
      declare.
    happens: >
      I put down tiredness. He said that it could come in if it was for personal use. Then he climbed on his stool and
      gave the laws, that {first.rule}, and that {second.rule}. "Break the first, and {first.penalty}," he said. "My
      wife broke the second, and has never got over it." There was a sniff from inside the shed.
    closing: >
      He inked his paw and stamped this page, and {we} waited for him to raise the barrier, which was four inches high.
    memory: "A vole admitted the party to {land}, and gave its laws."

  - id: road-skipping
    outcome: region
    title: Skipping
    slots: {me: -no-arm}
    weight: 0.6
    opening: >
      {we} heard the laws of {land} before arriving properly, because some young hedgehogs were skipping to them at
      {place}.
    happens: >
      One went that {first.rule}, and the other that {second.rule}. They did not rhyme, and had to be sung very fast to
      fit. At the end of each the rope was pulled tight, and whoever was in lay down with her tongue out while the rest
      walked round her, howling. I thought it a silly game. "It isn't a game," the smallest said. "It's school."
    closing: >
      I took one end of the rope, and turned it until I thought I had both laws by heart.
    memory: "The party learned the laws of {land} from hedgehogs skipping."

  - id: road-good-advice
    outcome: region
    title: Good Advice
    subjects: death
    opening: >
      Just inside {land}, at {place}, a Big Person was sitting against a post with a board round his neck, and had been
      dead a long while.
    happens: >
      He had lettered it himself. It said that {first.rule}, and that {second.rule}, and underneath, more faintly, I
      HAVE TRIED BOTH. He could have crawled somewhere more comfortable. Instead he had picked the spot where anyone
      coming in would be sure to see, and wedged his own arm up with a forked stick, pointing at the words.
    closing: >
      The stick had slipped, so I set it straight before {we} went on.
    memory: "A dead traveller's board gave the party the laws of {land}."

  - id: road-one-wing
    outcome: region
    title: One Wing
    props: {bird: the unfinished bird}
    changes: {bird: "+road-bird +motif-pet +passenger"}
    unless: "motif-pet ?dead ?gone"
    opening: >
      {we} crossed into {land}, {land.look}, and at {place} I nearly trod on a bird that had not been finished.
    happens: >
      It had one wing, and a pencil line where the other was to go. It had not been given a song either, so it used the
      laws. It sang that {first.rule}, and then, on a falling note, that {second.rule}. It had been told to wait there
      and somebody would be back with the rest. Moss had grown on its feet.
    closing: >
      I left a note to say where it had gone, and put the unfinished bird in with the blankets, where it went straight
      to sleep.
    memory: "In {land} the party took up a bird with one wing, which sang the laws."

  - id: road-scattered-showers
    outcome: region
    title: Scattered Showers
    opening: >
      It came on to rain on the way to {place}, and that is one way in which the laws are given out in {land}.
    happens: >
      Each drop has a word in it, which you hear as it hits you, and which spoils it for drinking. It took a thorough
      soaking to get them in order. The first shower said that {first.rule}, or {first.penalty}. The second, which was
      colder, said that {second.rule}. There was the beginning of a third, with the words "above all, never", and then
      the sun came out.
    closing: >
      {we} stood about for an hour, dripping, with two laws, hoping for a cloud.
    memory: "The rain told the party two laws of {land}."

  - id: road-taken-aside
    outcome: region
    title: Taken Aside
    slots: {mate: party -writer}
    weight: 0.7
    opening: >
      At the very edge of {land}, the ground opened and took {mate} in up to the neck.
    happens: >
      I dug, and got nowhere. {mate} had the look of someone being spoken to by a headmistress, and nodded several
      times, which was difficult. After ten minutes {mate.again} came up again, brushed. The ground had only wanted to
      go over the rules, and had printed them in clay on {mate.s.again} back: that {first.rule}, and that {second.rule}.
    closing: >
      I read them off aloud at {place}, and went on holding {mate.s} collar long after I had finished.
    memory: "The ground of {land} swallowed {mate} briefly, to explain its laws."

  - id: road-the-other-side-of-the-line
    outcome: region
    title: The Other Side of the Line
    opening: >
      Two old newts were sitting at {place}, one on each side of the border of {land}.
    happens: >
      The inside one explained that here {first.rule}, and {second.rule}. The outside one said that she could never live
      like that. They had been engaged since the mud was warm. Every day they came and sat as near as the laws allowed,
      and each described how pleasant it was on their own side, and every evening they went home.
    closing: >
      {we} stepped over into {land}, and I carried a kiss across, on my thumb, a distance of three inches.
    memory: "Two newts, parted by the border, told the party the laws of {land}."

  - id: road-still-being-decided
    outcome: region
    title: Still Being Decided
    weight: 0.7
    opening: >
      The laws of {land} were not ready when {we} got to {place}, and {we} had to wait while a committee of rooks
      finished them.
    happens: >
      They had a hat with bits of paper in it. The first out said that {first.rule}, and they all cried "Naturally!" The
      next said that {second.rule}, and an old rook wept, and said that his father had died for that. I saw one slip
      blow away, and went and looked. It said that nobody need be hungry.
    closing: >
      I brought it back, but they had their two, and the hat had been put on.
    memory: "The party watched rooks draw the laws of {land} from a hat."

  - id: road-lullaby
    outcome: region
    title: Lullaby
    opening: >
      {we} {we.has} come to {land}, {land.look}. The first thing to be heard there was somebody being put to bed under a
      leaf, at {place}.
    happens: >
      It was a mother's voice, very small. "And what do we remember?" it said. "That {first.rule}," said a smaller one.
      "And?" "That {second.rule}." "And what comes if we forget?" "Nothing comes, it's here already." "Good boy. And
      what's that thumping overhead?" "Big People." "And are they real?" He had to think. "No," he said bravely.
    closing: >
      {we} crept off with both laws, as quietly as possible, so as to go on not being.
    memory: "The party overheard the laws of {land} at a Small Beast's bedtime."

  - id: road-a-sampler
    outcome: region
    title: A Sampler
    subjects: insects
    opening: >
      At {place}, on the way into {land}, a spider had worked the laws into a web across the path, with a border of
      forget-me-nots.
    happens: >
      The web said that {first.rule}, and below, in a fancier stitch, that {second.rule}. There was no way round. The
      spider came down and explained that everybody had to walk into it, and that she did it again every night, and that
      in all this time nobody had mentioned the forget-me-nots. They were made of the wings of things.
    closing: >
      I admired them for as long as I could, and then {we} went through, and wore the laws for a mile.
    memory: "The party walked through a web worked with the laws of {land}."

  - id: road-return-post
    outcome: region
    title: Return Post
    opening: >
      {we} came to {place}, {place.look}. I coughed there, and the echo came back with the laws of {land} instead.
    happens: >
      It said that {first.rule}. I coughed again, and it said that {second.rule}, or else {second.penalty}. It had a
      woman's voice, hoarse, with a Big Person's way of breathing. She must have stood here and shouted them until they
      stuck, for whoever came next. I tried once more, to see if there was any more of her. "That's all," it said. "Mind
      how you go, my dear."
    closing: >
      I coughed twice more, only to hear the last part.
    memory: "An echo left by a stranger gave the party the laws of {land}."

  - id: road-found-out
    outcome: region
    title: Found Out
    subjects: insects
    opening: >
      {we} came to {place}, {place.look}. Nobody tells you the laws of {land}, so {we} sat down and watched a beetle.
    happens: >
      He had lived there all his life and had a limp, one feeler, and a hunted look. By noting what he flinched at, I
      soon got it that {first.rule}. It took longer to be sure that {second.rule}. At last he came over and wanted to
      know what I was staring at, and I showed him the page. He read it through twice. "Is that all it is?" he said.
      "Two?"
    closing: >
      He has gone home to tell his family, running, and {we} {we.has} the laws of the place.
    memory: "The party worked out the laws of {land} by watching a beetle."

  - id: road-made-to-measure
    outcome: region
    title: Made to Measure
    opening: >
      Two heavy things settled on my shoulders at {place}, and I understood that {we} had come into {land}.
    happens: >
      They were the laws. You cannot see them, but they have claws, and they shift their grip when you turn a corner.
      The left one breathed in my ear that {first.rule}. The right one, which is younger, said that {second.rule}, and
      that if you forget, {second.penalty}, and it did so hope I would. Then they tucked their heads in.
    closing: >
      I wrote this hunched, until both laws woke and flapped off to watch from a tree.
    memory: "The laws of {land} settled on the party's shoulders."

  - id: road-the-sign-for-it
    outcome: region
    title: The Deaf Heron
    slots: {mate: party -writer no-tongue, me: -no-tongue}
    weight: 2
    opening: >
      The keeper of {land} is a deaf old heron, who was at {place} today. It gives the laws in signs, of an
      old-fashioned sort that few can follow.
    happens: >
      {mate} understood at once. The two were at it for an hour, wing and finger, and I had never seen {mate.obj.again}
      go so fast, or known how slowly it is usually done for me. At one point both of them doubled up laughing. It was
      passed on to me afterwards, in baby signs, that {first.rule}, and that {second.rule}.
    closing: >
      I wanted to know the joke, but {mate} only patted me, and kept looking back at the heron.
    memory: "{mate} had the laws of {land} from a deaf heron, in signs."

  - id: road-tea-towel
    outcome: region
    title: Tea Towel
    opening: >
      There is a stall at {place} where a shrew sells souvenirs of {land} to people who have only just arrived.
    happens: >
      She said that it was best to get them now. She had a leaf pricked with the words that {first.rule}, and a pebble
      painted to say that {second.rule}. She had once kept a second stall at the far side, for people on their way out,
      but it had not paid.
    closing: >
      Having no money, I read both laws slowly and put them back.
    memory: "A shrew's souvenirs told the party the laws of {land}."

  - id: road-site-for-a-house
    outcome: region
    title: Site for a House
    slots: {knob: "road-knob ago:2-"}
    opening: >
      {land} looked as if one might live there, so at {place} I got out {knob} from the old house and held it up where a
      door would be.
    happens: >
      It was a good height. I could see where the stove would go. A snail who was passing asked if I knew that
      here {first.rule}, and that {second.rule}, and that it was for life. I thought of doing all that every morning
      before breakfast. Meanwhile my wrist had turned the knob, by habit, and I had wiped my feet.
    closing: >
      I put the doorknob back in the bag. A house is not a thing to decide on in one afternoon.
    memory: "{me} tried the old doorknob in {land}, and could not decide about living there."

  - id: road-not-valid-here
    outcome: region
    title: Not Valid Here
    slots: {chit: "road-receipt ago:1-"}
    changes: {chit: "-road-receipt -luggage"}
    opening: >
      There was a hatch in the ground at {place}, on the edge of {land}, so I presented {chit} and applied to have the
      supplies back.
    happens: >
      A mole read it and said that it was foreign. Here, he said, {first.rule}, and {second.rule}, and they had never
      heard of the other thing. He thought it barbarous. He called his colleagues to look, and they all said how
      dreadful, to go through a person's bags for that, and one of them cried. It was very comforting. They could do
      nothing.
    closing: >
      They have kept the receipt to frame, and {we} came away with two new laws.
    memory: "Moles in {land} gave the party their laws, and kept the old receipt."

  - id: road-papers
    outcome: region
    title: Papers
    slots: {card: "road-card ago:2-"}
    opening: >
      A stoat at {place} would let nobody into {land} without papers, so I got out {card} to the
      Moon's party.
    happens: >
      He held it by the edges. He had never seen a real one either. He took off his hat and told me in a whisper that
      {first.rule}, and that {second.rule}, though naturally he did not suppose it applied. Then he asked whether, when
      I got there, I would mention that there were stoats.
    closing: >
      I have written STOATS on the back of the invitation, and feel sick about it.
    memory: "A stoat took the forged invitation for real, and let the party into {land}."

  - id: road-a-new-song
    outcome: region
    title: A New Song
    slots: {bird: "road-bird ago:2-"}
    opening: >
      At {place} {bird}, which was riding in the blankets, put out its head and changed its tune, so {we} knew that this
      was {land}.
    happens: >
      It sang, just the once, that {first.rule}, and that {second.rule}. It seemed startled to hear itself. A flock of
      the finished kind went over while it was singing, and it beat its one wing and went round and round on the ground
      until they had gone by.
    closing: >
      I went over the pencil line where the other wing should be, pressing hard, in case that helps.
    memory: "The one-winged bird sang the laws of {land}, and {me} drew it a wing."
