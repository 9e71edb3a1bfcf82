# Finding out the six things worth knowing, each at some risk.
situations:
  - id: road-the-only-one
    outcome: discovery/sword
    title: The Only One
    opening: >
      {who} found the only sword in the world not far from {place}, where a family of dormice were using it to dry socks
      on.
    happens: >
      Nobody had told them what it was. It had cut every sock in two, and they had just supposed that socks were like
      that. As {who} took the hilt it woke, and swung round, and went for the nearest warm thing like a pike going for
      a duckling. It took all {who.s} weight to get the point down. The dormice asked what it was for, then, and {who}
      had not the heart to show them. They said to take it, and welcome.
    closing: >
      {who} carried the sword away wrapped in bracken, where it went back to sleep.
    memory: "{who} took the only sword in the world from some dormice."

  - id: road-where-edges-come-from
    outcome: discovery/sword
    title: Where Edges Come From
    opening: >
      A little way off from {place} everything had been sliced, the stones, the puddles, the wind, and {who} followed
      the cuts inward to the sword.
    happens: >
      It lay in the grass, being sharp. There is only the one, and the sharpness has nowhere else to go. A leaf came
      down a yard away and landed as two leaves. {who} went in flat, breathing out, with the sharpness slicing at
      whatever stuck out, and felt about for the one end that it is possible to be friends with.
    closing: >
      {who} stood up holding the only sword in the world, and all round the puddles began to heal.
    memory: "{who} crawled in under the sharpness of the only sword, and took it."

  - id: road-your-turn
    outcome: discovery/sword
    title: Your Turn
    subjects: death
    opening: >
      The only sword in the world was at {place}, in the lap of the last person who had wanted it, and {who} got to her
      across the bones of the rest.
    happens: >
      They lay in rings. She had sat with her back to a rock and beaten them all, and then had not been able to go for
      water, in case of more. Her finger bones were still tight. When {who} undid the last one the arm flew up by
      itself, from practice, and the blade came whistling down. Then the whole of her sank together, with a sound like
      getting into bed.
    closing: >
      {who} took the sword, and looked about for a rock to put {who.their} back against.
    memory: "{who} took the only sword in the world from the bones of its last keeper."

  - id: road-under-the-tongue
    outcome: discovery/medicine
    title: Under the Tongue
    slots: {who: -critical}
    opening: >
      Medicine comes from under the tongue of a great toad at {place}, and {who} found it out by watching where the sick
      animals went.
    happens: >
      They queue. The toad opens her mouth, and the patient walks in, and mostly walks out again. She does not do it on
      purpose, a hare explained, it is only that she sometimes swallows. {who} went in after a coughing weasel. It was
      like a wet chapel. The stuff was in a little pool at the back, and just as the bottle filled, the floor began to
      lift.
    closing: >
      {who} scraped out as the jaws came down, with one dose, which will mend a mortal wound and nothing less, and knew
      now what sort of toad to look for.
    memory: "{who} got medicine from under the tongue of a toad."

  - id: road-the-well-tree
    outcome: discovery/medicine
    title: The Well Tree
    slots: {who: -critical}
    opening: >
      {who} noticed that one willow at {place} had been struck by lightning nine times and was in excellent health.
    happens: >
      Its sap is medicine, though only for mortal wounds. The tree was quite open about it, and said that anyone might
      have some who would cut it, only it was bound to say that it lashed out, and could not help that, and was sorry
      beforehand. {who} was sorry beforehand too. There was a moment while both parties got ready. Then
      {who.again} cut into the bark, and every branch came round at once.
    closing: >
      {who} rolled out from under the willow with a dose of medicine in a bottle, knowing now what willows to look for,
      and it called after to ask if that was enough.
    memory: "{who} learned that a certain willow's sap is medicine, and cut a dose."

  - id: road-the-dispensary
    outcome: discovery/medicine
    title: The Dispensary
    subjects: insects
    slots: {who: -critical}
    opening: >
      At {place} there are bees who visit only graves, and {who} guessed that their honey must be medicine.
    happens: >
      They gather the health that people had not finished using. The comb hangs down a crack in the ground, grey, and
      humming on one low note. {who} went in head first, hooked on by a root. The bees asked who was ill, and how ill,
      and whether it was someone who would be missed, and then said that it made no difference, they went for everybody.
    closing: >
      {who} scraped up through the rocks with the whole hive behind, bringing one dose, enough for one mortal wound, and
      knowing now what bees to look for.
    memory: "{who} took medicine from the bees who visit graves."

  - id: road-nastier
    outcome: discovery/medicine
    title: Nastier
    when: -bereaved
    slots: {who: -critical}
    opening: >
      It is well known that medicine is nasty, and the kind for mortal wounds nastiest, so {who} went about {place},
      always choosing the nastier direction.
    happens: >
      That led past the slime and the thing with the hairs, and down a bank, and under a ledge that dripped. The ledge
      was held up by one pebble, and had been waiting all its life for somebody to brush against it. At the very back
      oozed a yellow fungus so horrible that looking at it would cure hiccups. {who} reached in with a bottle, and
      brushed against the pebble.
    closing: >
      The ledge came down with a roar, and out of the dust came {who.s} fist, with the medicine in it.
    memory: "{who} found where medicine grows, by always going the nastier way."

  - id: road-what-the-hill-keeps
    outcome: discovery/medicine
    title: What the Hill Keeps
    slots: {who: -critical}
    opening: >
      A hedgehog with a mended back told {who.obj} that medicine for mortal wounds drips from the roof of a cave at
      {place}, a drop now and then, and that the cave shuts.
    happens: >
      It does not shut at any special time. {who} lay inside with the bottle held up, and the stone lips ground together
      a little, and parted, like someone about to speak in their sleep. A dose is five drops. After the fourth the
      daylight was no thicker than a plate, and {who} thought of everybody who had ever needed it, and stayed.
    closing: >
      {who} got the fifth drop of medicine and dived for the daylight, just as the cave snapped shut.
    memory: "{who} waited in a closing cave for a dose of medicine."

  - id: road-before-it-has-heard-anything
    outcome: discovery/clean-water
    title: Before It Has Heard Anything
    opening: >
      Water gets witched by listening to things, and at {place} {who} found out how to catch it before it has heard
      anything.
    happens: >
      You go down to where it is born, through a hole like a sleeve, and you must not make a sound. {who} slid a long
      way in the dark with stones coming loose all round. At the bottom was a trickle that knew nothing whatever. A rock
      fell on the way back, and {who} did not so much as gasp, with the bottles so near.
    closing: >
      {who} brought up clean water, knowing now what sort of hole to look for, and {we} must be careful what it
      overhears.
    memory: "{who} learned to catch water before it has heard anything and been witched."

  - id: road-the-dull-pool
    outcome: discovery/clean-water
    title: The Dull Pool
    opening: >
      Of all the pools at {place} there was one that did not sparkle or beckon or show {who.obj} anybody dead.
    happens: >
      The others were furious when {who} walked past them. They called out in dear voices, and climbed their banks, and
      came on through the grass with wet hands. The dull pool lay there with a leaf in it. {who} put in a finger and
      waited to turn into something, and stayed exactly the same.
    closing: >
      {who} went headlong over the rocks with the other pools snatching behind, but that is the secret: unwitched water
      is the kind that does not want you.
    memory: "{who} learned that the water which does not beckon is never witched."

  - id: road-the-taster
    outcome: discovery/clean-water
    title: The Taster
    slots: {who: -witched}
    opening: >
      {who} saw a very old frog leaving {place}, and followed, on the grounds that it was still a frog.
    happens: >
      It has been drinking all its life and has never once been a prince or a teapot. It did not care to be followed,
      and went by way of a rotten log over a gorge. When the log broke, {who} went down too, and arrived alongside. The
      frog sighed, and showed how it is done. You look for the place where your reflection is just as tired as you are.
    closing: >
      {who} found such a place and drew clean water there, and will know it again.
    memory: "An old frog showed {who} how to tell water that is not witched."

  - id: road-no-remarks
    outcome: discovery/quiet-food
    title: No Remarks
    opening: >
      High on a crumbling bank at {place} {who} found a brown root, and bowed to it in apology, and it made no remark.
    happens: >
      {who} pinched it. It did not mention any children. It did not offer to show where a fatter one lived, or ask to
      see the sky once more. It was only a root, and there was a whole seam of them, going in under the overhang. {who}
      was crying so hard as to pull out the one that held up the bank.
    closing: >
      {who} came out from under the landslide with a great bundle of food that does not talk, and will know the leaf
      again.
    memory: "{who} found a root that is food and says nothing."

  - id: road-already-said
    outcome: discovery/quiet-food
    title: Already Said
    slots: {who: "-no-leg -no-arm -hurt -no-teeth"}
    opening: >
      There is a tree at {place} whose nuts talk themselves out by the time they are ripe, and {who} climbed it to make
      sure.
    happens: >
      The low ones were unbearable. Halfway up they were down to reminiscences, and higher still to an occasional "Well,
      well." At the very top, on twigs no thicker than string, hung a few that had said everything and gone. {who}
      listened to each, and shook it, and listened again, and then heard the twig say, "Oh, I can't."
    closing: >
      {who} arrived at the bottom very fast with a shirt full of quiet food, and it only remains to find more such
      trees.
    memory: "{who} learned that the topmost nuts have finished talking."

  - id: road-the-loaf-stones
    outcome: discovery/quiet-food
    title: The Loaf Stones
    opening: >
      {who} saw a boar at {place} eating his dinner in complete silence, and crept up to learn how it was done.
    happens: >
      He was turning over flat stones. Under each was a pale, soft slab like the crumb of a loaf, which the world seems
      to have been packed in. It has never been alive and has no views. {who} had got a good armful when the chewing
      stopped. The boar had kept the place secret from his own mother, and he came across the clearing like a thrown
      stove.
    closing: >
      {who} went through a thorn hedge and did not drop any, so there is quiet food now, whenever the right flat stone
      can be found.
    memory: "{who} learned from a boar where to find food that does not talk."

  - id: road-two-cups
    outcome: discovery/home
    title: Company
    opening: >
      Craning out from a bush near {place}, {who} saw where {other} lives, which is {other.home}.
    happens: >
      {other.they} {other.was} at home, {other.look}, laying the table for two. {other.again} poured for the other
      person, and laughed at something the other person had said, and then sat for a while. Then {other.they} drank both
      cups. {who} leaned too far, and the bush gave way, and it was a long drop into the rubbish heap, which was all of
      visitors' shoes.
    closing: >
      {who} knew the road to that door now, and {other} had looked up at the crash, and smiled.
    memory: "{who} found the home of {other}, and was noticed."

  - id: road-the-worn-path
    outcome: discovery/home
    title: The Worn Path
    opening: >
      {who} found a path at {place} that had been worn by one person, going a little way to see if anyone was coming,
      and going back.
    happens: >
      It was as deep as a ditch. {who} followed it to the end, and there sat {other}, {other.look}, facing the other
      way, at home in {other.home}. There was a mat that said WELCOME. It had never been trodden on, and {who} trod on
      it, and it screamed for joy and shut like a trap.
    closing: >
      {who} tore loose, knowing now where {other} lives, and the mat has certainly told.
    memory: "{who} followed a worn path to the home of {other}."

  - id: road-nobody-goes-there
    outcome: discovery/home
    title: Nobody Goes There
    opening: >
      The Small Beasts at {place} would not tell {who.obj} where {other} lives, but they were all so careful not to look
      in one direction that it came to the same.
    happens: >
      {who} went that way until the birds left off. The home is {other.home}. Nobody was in, and it was very clean, and
      laid out in rows were drawings of everyone who has ever gone by in the distance. None had a face, but they had all
      been kissed. Then a long shadow came in, and {who} left by the back, downhill, in far too much of a hurry.
    closing: >
      {who} can find the house of {other} again, but was certainly seen leaving.
    memory: "{who} went into the home of {other}, and was nearly caught there."

  - id: road-the-place-card
    outcome: discovery/name
    title: The Place Card
    changes: {who: +plot-gilt-card}
    unless: "plot-gilt-card ?dead ?gone"
    opening: >
      A place card had blown all the way from the Moon's party to {place}, and lay face down, as big as a door, and
      {who} got underneath to read it.
    happens: >
      The ink was still shining. It had to be read by crawling along, and each word went in like cold water into a bad
      tooth. By the end {who} was lit up from inside, faintly, and the card had begun to press down as though a finger
      were on it, and the gilt edge was like a saw. Far off, somebody tall stopped dancing and looked round.
    closing: >
      {who} squeezed out with a Moon Person's name, which is {other}, and the moonlight seemed to edge nearer.
    memory: "{who} read a Moon Person's name on a place card: {other}."

  - id: road-called-across-a-lawn
    outcome: discovery/name
    title: Called Across a Lawn
    opening: >
      One Moon Person called to another today, miles away, and {who} was standing in the one spot at {place} where it
      came down.
    happens: >
      It flattened the grass in a ring. It was not loud, it was only meant for somebody so much larger. {who} was blown
      along like a leaf, and afterwards lay there knowing what it would be to be wanted on the other side of a lawn by
      someone who had never heard of dying.
    closing: >
      The name is {other}. It is safe in this book now, and the moonlight seems to know.
    memory: "{who} was knocked down by a Moon Person's name: {other}."

  - id: road-the-snail-who-overheard
    outcome: discovery/name
    title: The Snail Who Overheard
    opening: >
      There is a snail at {place} who once overheard a Moon Person's name, and has stayed indoors ever since, with light
      coming out round the door.
    happens: >
      {who} knocked. The snail said that it could not sleep, and that its friends dared not visit, and that it would
      give anything to be rid of the thing, but it could not in conscience. {who} put an ear to the shell and waited. It
      came out all at once, like a cork, and knocked {who.obj} over backwards.
    closing: >
      So {who} had the name, {other}, and the shine that goes with it, and the snail went dark and began to snore.
    memory: "{who} took a Moon Person's name off a snail: {other}."

  - id: discovery-sword-the-two-streams
    outcome: discovery/sword
    title: "The Two Streams"
    opening: >
      At {place} a stream comes down as one and goes on as two, and {who} felt about under the water to learn why.
    happens: >
      Fish were arriving at that spot and leaving in both directions. {who} went very slowly, from behind, with the
      current shoving. There was something cold and flat, and then, further back, a part that had plainly been made for
      a hand, before there were any hands. Just then the current knocked {who.obj} over on top of it.
    closing: >
      {who} drew out the only sword in the world, and the stream has not joined up again.
    memory: >
      {who} found the only sword in the world dividing a stream.

  - id: discovery-sword-hanging-fruit
    outcome: discovery/sword
    title: "Hanging Fruit"
    opening: >
      The only sword in the world was hanging from a tree at {place}, point down, and very nearly ripe.
    happens: >
      The grass beneath had all moved away. {who} could only reach it by getting directly under, and giving the little
      twist that one gives a pear. The stalk creaked. A wasp who had been waiting all summer to see it fall on somebody
      came and sat close by.
    closing: >
      The sword dropped all at once, and {who} went down with it, but got up holding the hilt. The tree has no other
      buds.
    memory: >
      {who} picked the only sword in the world from a tree.

  - id: discovery-clean-water-the-wrong-face
    outcome: discovery/clean-water
    title: "The Wrong Face"
    slots: {who: -witched}
    opening: >
      Leaning out from a slippery ledge at {place}, {who} noticed that one pool gave a very unflattering reflection.
    happens: >
      In all the others {who} looked well, and fed, and about to be sent for. In this one there was only a dirty,
      frightened person hanging on to a fern. {who} tried them all again, to be sure, and the fern came out by the
      roots, and there were rocks below.
    closing: >
      {who} knows now that water which shows you as you are is never witched.
    memory: >
      {who} learned that water with an honest reflection is never witched.

  - id: discovery-clean-water-where-they-wash-the-baby
    outcome: discovery/clean-water
    title: "Where They Wash the Baby"
    opening: >
      {who} slithered after a mother otter down a steep bank at {place}, to see where she would bath her young.
    happens: >
      She passed six lovely springs without turning her head. The path kept leaving in pieces, and {who} did the last
      part in a shower of stones. At the bottom the otter stopped by a trickle with a grey weed in it, and tried it with
      her elbow, and put the whole family in.
    closing: >
      {who} has learned the grey weed, which grows only in water that is never witched.
    memory: >
      {who} learned from an otter how to find water that is never witched.

  - id: discovery-quiet-food-the-rude-one
    outcome: discovery/quiet-food
    title: "The Rude One"
    opening: >
      Over a bog at {place} grows a grey pod, which the other plants told {who.obj} not to bother with, as it never
      speaks to anyone.
    happens: >
      They had tried it with the weather. They had asked it to things. They thought that it considered itself above
      them. {who} was already crawling out along a rotten branch, with the mud smacking its lips below, and split one
      open, and there was nobody in it at all. Then the branch broke.
    closing: >
      {who} got back to the bank dragging the branch, loaded with food that does not talk, and will know the pod again.
    memory: >
      {who} found a pod that is food and has nobody in it.

  - id: discovery-quiet-food-before-the-voice
    outcome: discovery/quiet-food
    title: "Before the Voice"
    opening: >
      {who} squeezed under a rocking boulder at {place}, and found where the mushrooms are kept before they are given
      their voices.
    happens: >
      They stood in rows in the dark, quite finished otherwise. {who} prodded one, and waited, with the stone coming
      down a little at every breath. It was not being brave, or sulking. It simply was not anyone yet.
    closing: >
      The boulder came down with a spray of splinters, just after {who} had backed out with a great armful. So there is
      food that does not talk, and it is kept under rocking boulders.
    memory: >
      {who} learned where to find mushrooms that have no voices yet.

  - id: discovery-home-the-signposts
    outcome: discovery/home
    title: "The Signposts"
    opening: >
      Near {place} {who} came on a little sign saying THIS WAY, and then one saying NOT FAR NOW.
    happens: >
      They had been repainted again and again. After NEARLY THERE came DO COME, and then, on a plank over a dreadful
      drop, PLEASE. {who} got across on {who.their} stomach and parted the leaves. The plank rang a bell, and somebody
      indoors dropped a plate. The way back was much quicker, and partly by the drop.
    closing: >
      {who} has seen that {other} lives in {other.home}, and the bell has given the visit away.
    memory: >
      {who} followed signs to the home of {other}, and was heard.

  - id: discovery-home-one-of-everything
    outcome: discovery/home
    title: "One of Everything"
    opening: >
      {who} slid down a bank near {place} and landed under a washing line, with one sock on it, as long as a boat.
    happens: >
      The line belonged to {other}, whose home is {other.home}. Out {other.they} came, {other.look}, mumbling through
      some pegs, and {who} got into the sock. {other.again} felt the sock, to see if it was dry, and felt it again, more
      slowly, all the way down, and then went in and began to sing.
    closing: >
      {who} fell out of the sock from a good height, and got away knowing the address. The visit has certainly been
      noticed.
    memory: >
      {who} found the home of {other}, and hid in a sock.

  - id: discovery-name-the-handkerchief
    outcome: discovery/name
    title: "The Handkerchief"
    opening: >
      What {who} took for a frost at {place} was a Moon Person's handkerchief, and there was a name sewn in the corner.
    happens: >
      It had been cried into, from happiness, and was still wet enough to kill the grass. {who} went along the stitches,
      which were as thick as ropes, keeping to the dry parts. It is hard to read a thing like that without stopping to
      lie down in it, and at the last letter a fold came down, as heavy as a wet haystack.
    closing: >
      The name is {other}, and since {who} has known it the moonlight has seemed to lean this way.
    memory: >
      {who} read a Moon Person's name on a handkerchief.

  - id: discovery-name-cut-in-the-bark
    outcome: discovery/name
    title: "Cut in the Bark"
    slots: {who: "-no-leg -no-arm -hurt"}
    opening: >
      High on a tree at {place}, two Moon People once cut their names, and {who} went up to look.
    happens: >
      One had been scratched out since. The other still ran with light, like sap, and the birds who had perched in the
      letters had turned to glass. {who} hung by a dead bough and spelled it through, and at the last word, a long way
      off, the band missed a beat, and the bough snapped.
    closing: >
      {who} came down knowing the name {other}, and the moonlight knows who has it.
    memory: >
      {who} read a Moon Person's name cut in a tree.

  - id: medicine-where-the-hare-went
    outcome: discovery/medicine
    title: Where the Hare Went
    slots: {who: critical}
    weight: 20
    opening: >
      {who} could only crawl, and so was low enough to see a thin trail at {place}, where other dying things had dragged
      themselves.
    happens: >
      It went under a bramble. There were the marks of a hare going in on its elbows, and the marks of the same hare
      coming out in bounds. {who} went in by inches, with rests, and the thorns closed behind and took hold. In the
      middle stood a white flower, leaning over, with one drop on its lip.
    closing: >
      {who} tore free with the drop in a bottle. It is medicine for one mortal wound, and the flower will be easy to
      know again.
    memory: >
      {who}, dying, crawled under a bramble and found medicine.

  - id: medicine-by-falling
    outcome: discovery/medicine
    title: The Pit
    slots: {who: critical}
    weight: 20
    opening: >
      Dying is slow work, and {who} had dragged {who.themself} only a little way from {place} when the ground gave.
    happens: >
      It was a pit with stony sides. At the bottom lay a number of animals who had fallen in before, from a great
      height, all in the best of health and rather bored. They pointed out a green ooze on the wall. It mends mortal
      wounds, they said, and nothing less. Then they got underneath and pushed, being glad of the room.
    closing: >
      {who} was bundled up over the stones with one dose of medicine, knowing now what kind of pit to look for.
    memory: >
      {who}, dying, fell into a pit where medicine oozes.

  - id: medicine-from-the-undertaker
    outcome: discovery/medicine
    title: Bad for Trade
    slots: {who: critical}
    weight: 20
    opening: >
      A burying beetle came to measure {who.obj} at {place}, and let slip that his trade was being ruined by a certain
      blue moss.
    happens: >
      He saw at once what he had done, and said that it was a long way off, and that he had been thinking of something
      else. But he had glanced at a rock. {who} got there lying down, in the course of an hour. The moss grew on the
      underside, and the rock was not fixed to anything.
    closing: >
      The rock rolled, but {who} had wrung out a dose of medicine, and the beetle has put away his tape.
    memory: >
      A burying beetle let the dying {who} know where medicine grows.
