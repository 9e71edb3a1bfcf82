# Moon People seen, dodged, named and eaten.
situations:
  - id: the-dropped-dance-card
    outcome: moon/glimpse
    title: Engaged for Every Dance
    weight: 2
    unless: "motif-dance ?dead ?gone"
    props: {card: the dance card}
    changes: {card: +c-card +luggage +motif-dance}
    opening: >
      {who} was {task}, and making heavy work of it, when a Moon Person came by, {other.look}.
    happens: >
      {other.again} happened to be on the very same errand, and needed about a second for it. All round, the
      stones sighed. Something slid from that enormous wrist and came down through the branches like a door: a dance
      card, with a silk cord. Every dance was taken but the last.
    closing: >
      Nobody up there noticed, and {who} folded the dance card in eight and put it in the bag, as one cannot often get
      such good paper.
    memory: "A Moon Person outdid {who} without noticing, and dropped a dance card with the last dance free."

  - id: the-sequin
    outcome: moon/glimpse
    title: Off a Hem
    weight: 2
    props: {sequin: the Moon Person's sequin}
    changes: {sequin: +c-sequin +luggage}
    opening: >
      A hem went overhead today like a change in the weather, while {who} was {task}.
    happens: >
      There was a Moon Person at the top of it, {other.look}. {other.again} was {task} too, and succeeded without
      breaking step, and {who} was no better off for that. A thorn caught at the hem and got one sequin. It is as big as
      a plate, and whatever you look at in it is having a better time.
    closing: >
      {who} lay unnoticed until the rustling had gone, and then took the sequin from the thorn.
    memory: "A Moon Person passed over {who} without noticing, and left a sequin on a thorn."

  - id: who-it-was-made-for
    outcome: moon/glimpse
    title: The Right Size
    opening: >
      {who} had been {task} for an hour, and it was like wearing somebody else's shoes, and then the somebody came.
    happens: >
      It was a Moon Person, {other.look}. {other.again} wanted just the same thing, and the whole
      countryside rolled over on its back to make it easy. So nothing is the matter with the world after all, and it is
      not even difficult; it has only been keeping itself for other people.
    closing: >
      The Moon Person was gone without a glance, and {who} went back to doing it the ugly way.
    memory: "{who} saw a Moon Person do without effort what {who.they} had been labouring at."

  - id: used-as-a-ledge
    outcome: moon/glimpse
    title: Somewhere to Put It Down
    opening: >
      While {who} was {task}, a Moon Person, {other.look}, stooped out of the sky and stood a glass on {who.s} head.
    happens: >
      The Moon Person wanted a hand free, being also engaged in {task}, which took one idle moment and went perfectly.
      The glass was as cold as January and weighed as much as a calf. Somehow it stayed level. It was something, to be
      of use to anyone so beautiful.
    closing: >
      The Moon Person took back the glass, never having seen {who.obj}, and the ring that it left took a good deal of
      rubbing off.
    memory: "A Moon Person rested a glass on {who} without noticing."

  - id: copying-it-afterwards
    outcome: moon/glimpse
    title: How It Is Done
    opening: >
      {who} was {task}, and I was watching, when a Moon Person did it too, just behind, like a swan behind a duck.
    happens: >
      The Moon Person, {other.look}, succeeded at once, and never saw us. Afterwards {who}
      thought I was not looking, and tried the little turn of the wrist that the Moon Person had finished with. {who}
      tried it four or five times, with burrs all down {who.their} back.
    closing: >
      I have not said so, but of the two I would sooner watch {who.obj}.
    memory: "A Moon Person did {who.s} task perfectly, and {me} saw {who} trying to copy the flourish."

  - id: one-who-had-been-crying
    outcome: moon/glimpse
    title: Out for Some Air
    opening: >
      A Moon Person, {other.look}, had come away from the party to be alone, and stood right overhead while {who} was
      {task}.
    happens: >
      Somebody had said something, evidently. {other} pulled the top off a fir tree and picked it to bits. Then, just
      for something to do, {other.they} tried {task} too, and succeeded at once, and it was no comfort. A
      tear came down and flattened a bush. {who} had got a handkerchief half out before seeing the size of it.
    closing: >
      The Moon Person put on a bright face and went back, and never knew that anyone had been sorry.
    memory: "{who} pitied a weeping Moon Person, who did not notice."

  - id: the-lost-tennis-ball
    outcome: moon/glimpse
    title: Out
    weight: 2
    props: {fluff: the fluff off the tennis ball}
    changes: {fluff: +c-fluff +luggage}
    opening: >
      A tennis ball came through the trees, felling them, and stopped a yard from where {who} was {task}.
    happens: >
      After it came a Moon Person in white flannel, parting what was left like long grass. A spring, a footpath, a dry
      cave and much else that travellers pray for turned up under the great hand, and each was tossed over the hills
      for not being a ball. "Found the ball!" the Moon Person called, and every word had a sunset in it. Ball and hand
      went up together. A tuft of white fluff stayed on a stump, still warm from the game.
    closing: >
      {who} had not been seen at all, and gathered up the fluff, which is as big as a pillow.
    memory: "A Moon Person fetched a tennis ball from beside {who}, and the party kept some fluff off it."

  - id: only-the-reflection
    outcome: moon/glimpse
    title: In the Puddle
    opening: >
      {who} was {task} and dared not raise {who.their} head, so a passing Moon Person was seen only in a puddle, one
      too muddy to be any other use.
    happens: >
      There the Moon Person stood, {other.look}. {other.they} {other.was} {task} as well, and succeeded as lightly as
      breathing on a spoon, and left by the other side of the water. The puddle could not get over it. It went on
      showing {other.them} for a long time afterwards, from memory, a little taller each time.
    closing: >
      When {who} leaned over it afterwards, the puddle asked {who.them} to get out of the way.
    memory: "{who} saw a Moon Person in a puddle, doing {who.their} task with no trouble."

  - id: the-arch-of-the-shoe
    outcome: moon/dodged
    title: Under the Instep
    opening: >
      The moonlight found {who.obj} in the open, and overhead a Moon Person, {other.look}, said, "Ugh."
    happens: >
      There was no time to get anywhere. The sole came down like a ceiling, and {who} dived the wrong way, towards the
      heel, and so was in the gap under the instep when it landed. It was quite roomy. The maker's name was there in
      gold. The shoe ground a little to the left and a little to the right, and rose.
    closing: >
      {who} rolled into the shadow of a ditch while the Moon Person was examining the sole.
    memory: "{who} was stamped at, and survived under the arch of the shoe."

  - id: hauled-in-by-a-friend
    outcome: moon/dodged
    title: The Clod
    slots: {mate: party -writer}
    opening: >
      {who} blundered straight into a bar of moonlight, and stood there, lit up, with a foolish, peaceful look.
    happens: >
      A Moon Person had already gathered up {other.their} hem. {mate} was nearest, and threw a clod, and it hit
      {who.obj} on the ear. {who} spun round in a rage and came storming out of the light to see about it. Behind
      {who.them} the foot came down, and every tree in sight dropped its leaves.
    closing: >
      {who} reached {mate} alive, with a fist still raised, and did not know what to do with it.
    memory: "{mate} threw a clod to get {who} out of the moonlight, just before the foot fell."

  - id: there-it-goes
    outcome: moon/dodged
    title: There It Goes
    opening: >
      "There's one," said a Moon Person, and {who} looked down and saw that {who.they} had turned silver.
    happens: >
      The first stamp missed. "By your foot," called another, laughing, and they all began, holding up their lovely
      clothes. It made a kind of dance, and the band took it up. {who} went between the shoes like a crumb between
      brooms, and dived under a root, into the good black dark, where nobody is anybody.
    closing: >
      {who} lay there unsquashed, and listened to the new dance catching on.
    memory: "{who} dodged the feet of several Moon People, who made a dance of it."

  - id: taken-for-a-flower
    outcome: moon/dodged
    title: Keeping Still
    opening: >
      Moonlight slid over {who.obj} at {place}, and a face came down through the treetops to see what that was.
    happens: >
      It belonged to a Moon Person, and was so beautiful that {who} wanted very much to stay and be
      disliked by it. The Moon Person passed {other.their} glass to a friend, to be free to balance. That took about as
      long as a leaf takes to fall, and {who} spent nearly all of it.
    closing: >
      {who} made a dive for the shadows, and the stamp blew {who.them} the rest of the way.
    memory: "{who} nearly stayed to be stamped on, and jumped clear at the last."

  - id: it-knows-my-name
    outcome: moon/delighted
    title: Oh, Do It Again
    opening: >
      {who} stood up as tall as possible and called the Moon Person by name, which is {other}.
    happens: >
      Everything stopped, high up. "Oh, listen!" {other.they} cried. "It knows me!" {Other.they} knelt, across two
      fields, and had {who.obj} do it again, and again, and once more for a friend. To be liked by {other.them} was like
      standing in a warm wind with no skin on. Then somebody mentioned ices.
    closing: >
      {other} left behind the corner of a sandwich, which will make four meals.
    memory: "{who} named {other}, who was delighted and left four meals."

  - id: what-do-they-eat
    outcome: moon/delighted
    title: What Do They Eat
    opening: >
      {other} was the name, and {who} got it across at the second try, and the whole sky smiled.
    happens: >
      {who} was picked up between a finger and thumb and turned over. From there the Moon People's party could be seen:
      the lanterns, the long tables, the Moon like the top of a great head. The Moon Person wondered whether one could
      keep it, and remembered what had happened to the last, and thought perhaps not.
    closing: >
      {who} was put back nearly in the same place, beside a crumb of cake big enough for four dinners.
    memory: "{who} was picked up and admired by {other}, and put back with a crumb of cake."

  - id: and-what-is-yours
    outcome: moon/delighted
    title: And What Is Yours
    opening: >
      When {who} offered up the name {other}, the Moon Person clapped, and it snowed a little.
    happens: >
      "And have you one too?" {other.they} asked. It seemed too small a name to be heard up there, so {who} scratched it
      in the earth, very large. The Moon Person read it aloud, and it turned out to have been poetry all along, with a
      river in it and somebody coming home. Then {other.they} said it again slightly wrong, and then {other.they} had
      forgotten it.
    closing: >
      {other} shook out a napkin over {who.obj}, delighted, and four meals fell from the folds.
    memory: "{other} was delighted to be named, read {who.s} name aloud, and left food."

  - id: bending-down-to-hear
    outcome: moon/slain
    title: Closer
    subjects: death violence
    opening: >
      {who} had made up {who.their} mind to kill a Moon Person, and went to
      find one. The name was {other}, and {who} gave it so faintly that its owner lay down on the grass to have it
      again.
    happens: >
      The Moon Person put {other.their} hair behind one ear. {other.they} {other.was} smiling, with eyes shut, and in
      the throat a place was going in and out like a bird in a curtain. {who} had brought something sharp. It went in
      with no more trouble than a pin into a poem, and all the rhymes ran out over the ground, shining.
    closing: >
      {other} died still waiting to hear it, and far off somebody called that {other.they} would miss the fireworks.
    memory: "{who} killed {other}, who had lain down to hear {other.their} name."

  - id: the-name-with-a-word-left-out
    outcome: moon/slain
    title: The Last Word
    subjects: death violence
    opening: >
      {who} went up to a Moon Person today, meaning murder. The Moon Person was so pleased
      to be called {other} as to lift {who.obj} up to one cheek.
    happens: >
      From there it could be seen that the face was made of lines, each resting on the one before. {who} took hold of a
      small word near the eye and pulled it out. The Moon Person stopped making sense from the top downwards. "But I
      liked you," {other.they} said, and that was the last part that scanned.
    closing: >
      {who} rode the hand down to the ground, where {other} lay dead across three fields.
    memory: "{who} killed {other} by pulling out a word."

  - id: for-all-the-small-things
    outcome: moon/slain
    title: A Game
    subjects: death violence
    opening: >
      {who} had had enough of being something to be stamped on, and kept something sharp ready, and greeted {other} by
      name. The Moon Person, enchanted, held out a wrist to be climbed on.
    happens: >
      {who} climbed on, and got out the sharp thing, and began to saw. The Moon Person took it for a trick that {who}
      had been taught, and watched with {other.their} chin on {other.their} other hand, and said how busy it was, and
      how it tickled, and later on that {other.they} felt a little sleepy. Harm never crossed {other.their} mind.
    closing: >
      {other} is dead, and the dew for a mile round has come up silver.
    memory: "{who} killed {other}, who thought to the end that it was a game."

  - id: growing-out-of-us
    outcome: moon/ascended
    title: Going Up
    subjects: death cannibalism
    opening: >
      {dead} ate the Moon Person, beginning with a very small piece, just to see.
    happens: >
      {dead.they} stood up, and went on standing up. Everything that had ever been missing or mended came right. The
      old clothes dropped off at about the height of the firs, and there was evening dress underneath. I shouted, and
      {dead.they} looked about, at the level of the hills, with a slight frown, like someone who thinks they may have
      left something on.
    closing: >
      {dead} is a Moon Person now, and has gone to the party, and I had to jump out of the way.
    memory: "{dead} ate the Moon Person, became one, and went to the party."

  - id: i-shall-bring-you-something
    outcome: moon/ascended
    title: I Shall Not Be Long
    subjects: death cannibalism
    slots: {we: "?alone"}
    opening: >
      Since the Moon Person was dead anyhow, it was agreed that {dead} should eat some, and go to the party, and bring
      back food in a napkin.
    happens: >
      We went over it carefully. {dead.they} tied a knot of grass round one finger so as to remember. Then {dead.they}
      ate, and grew tall and clear and lovely, and began to sound like rain on a lake. I saw the grass snap. It came
      turning down for a long time, and I caught it.
    closing: >
      {dead} walked off towards the music, a Moon Person, and I have waited up, though I know better.
    memory: "{dead} ate the Moon Person, meaning to come back with food, and forgot."

  - id: the-bracken-takes-it
    outcome: moon/dodged
    title: Got It
    opening: >
      The moonlight caught {who.obj} halfway across an open place, and a Moon Person, {other.look}, put down
      {other.their} plate.
    happens: >
      {who} dropped an armful of sticks and bracken and fell sideways into a rut. It was the bracken that got the
      foot. It crackled in a very lifelike way. "Got it," said the Moon Person, and then, more softly, "Poor little
      thing," and stood for a moment feeling sad, and enjoying it.
    closing: >
      {who} crawled away along the rut, untrodden, and rather touched.
    memory: "A Moon Person stamped on some bracken in mistake for {who}."

  - id: down-somebodys-chimney
    outcome: moon/dodged
    title: Callers
    opening: >
      {who} was lit from head to heel before {who.they} knew it, and the stars began going out in the shape of a shoe.
    happens: >
      There was a burrow, much too small. {who} went into it anyway, as far as the waist and then, when the ground
      jumped, all the way. A family was at table. They looked at the enormous face that had come through the wall, and
      at the dust sifting into the soup, and the mother said, "We lost two that way. Stop as long as you like."
    closing: >
      {who} backed out when the light had gone, alive, and mended the wall.
    memory: "{who} escaped a Moon Person's foot by diving into a Small Beast's dining room."

  - id: a-shadow-to-stand-in
    outcome: moon/dodged
    title: Its Own Shadow
    slots: {who: -no-leg}
    opening: >
      {who} was caught in the open with no time to get behind anything, and saw a Moon Person look round and
      wrinkle {other.their} nose.
    happens: >
      The nearest shadow was the Moon Person's own. {who} made for it, straight at the lifted foot, and got in. "Where
      did it go?" said the Moon Person, and turned, and {who} had to go round too. It lasted for three whole turns, and
      from a distance it must have looked like a waltz.
    closing: >
      The shadow brushed a wood at last, and {who} slipped off into it and lay down.
    memory: "{who} escaped a Moon Person by keeping inside {other.their} shadow."
