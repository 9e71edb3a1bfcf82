# A Small Beast wants one of its six things, and gets it or is managed.
situations:
  - id: shown-over-the-premises
    outcome: beast/inside/won
    title: To Let
    slots: {who: "-host"}
    opening: >
      {other}, {other.look}, had heard that {who} had rooms to let, and asked to be shown over the premises.
    happens: >
      {who} lay down and let {other.them} look in at one ear with a glow-worm. {other} was a long time about it. "There
      are people in here already," {other.they} said. "Sitting in the dark. Did you know?" {who} knew. They are old
      friends, and have been there ever since they died. {other} said that {other.they} would not like to crowd them.
    closing: >
      {other} had half an hour in a pocket instead, and paid for it with a secret.
    memory: "{other} looked into {who}, saw dead friends there, and made do with a pocket."

  - id: only-until-the-hawk-goes
    outcome: beast/inside/won
    title: Until It Has Gone Over
    opening: >
      A shadow was going round and round {place}, and {other}, {other.look}, begged to be let down {who.s} throat.
    happens: >
      The shadow had no bird to it yet, but it had already had most of {other.s} street. {who} kept {who.their} mouth
      shut, and lay down on top of {other.obj} like a lid. The shadow went over twice. It was cold, and it felt about.
      Underneath there was a heart going so fast that it hummed.
    closing: >
      {other} crawled out, said that underneath was nearly as good as inside, and whispered the one secret {other.they}
      had.
    memory: "{who} lay on top of {other} while a shadow hunted, and was told a secret."

  - id: to-see-where-the-knocking-is
    outcome: beast/inside/won
    title: The Knocking
    props: {stick: the knocking twig}
    changes: {other: +beast-knocker +motif-knock of:who}
    unless: "motif-knock ?dead ?gone"
    slots: {who: "-witched -host"}
    opening: >
      {other}, {other.look}, had heard somebody knocking inside {who.s} chest, and wanted to go in and let them out.
    happens: >
      {other.they} had brought a twig to prise with. It was hard to make {other.them} see that the somebody had better
      stay. In the end {who} opened two buttons, and {other} knocked back with the twig, and listened, and knocked
      again. "He says he's tired," {other} said, "but he'll go on for now."
    closing: >
      {other} left a secret to cheer the prisoner up, and went off with the knocking twig, promising to call again.
    memory: "{other} took {who}'s heart for a prisoner, knocked to it, and promised to call again."

  - id: in-on-a-yawn
    outcome: beast/inside/lost
    title: The Yawn
    subjects: body-horror
    opening: >
      {other}, {other.look}, asked if there was room to live in {who.obj}, and was refused, and sat down to wait.
    happens: >
      {other.they} did not argue. {other.they} began to tell, in a low, even voice, the history of a drain. There was a
      part about who had the upkeep of it. {who} held out as far as the second blockage, and yawned. Afterwards there
      was a small noise, low down, of a bed being pushed against a wall.
    closing: >
      {other} lives inside {who.obj} now, and has sent up word that meals are to be shared, and that {other.they}
      {other.does} not expect to be heard from again.
    memory: "{other} bored {who} into yawning, and moved in."

  - id: in-by-the-old-gap
    outcome: beast/inside/lost
    title: Where There Was Room
    subjects: body-horror
    slots: {who: no-arm|no-leg|no-teeth|no-tongue|no-nose -no-friends -host}
    opening: >
      {other}, {other.look}, noticed that {who} was missing {who.missing}, and asked if the space was being used.
    happens: >
      {who} had never thought of it as a space. But {other} paced it out, and hung up a coat in it, on nothing, and the
      coat stayed up. From there it seems there is a passage through to the rest. It did not hurt. The shameful thing is
      that the place has been cold for so long, and now it is warm.
    closing: >
      {other} has gone right inside {who.obj}, to stay, and will be no more noticed than a pip, except at meals.
    memory: "{other} moved into {who} through the place where something was missing."

  - id: the-parcel-for-the-interior
    outcome: beast/inside/lost
    title: Sign Here
    slots: {who: -host}
    subjects: body-horror
    opening: >
      There was a very small parcel on the path, addressed to {who.s} stomach, and {who} swallowed it, since it was
      marked URGENT.
    happens: >
      It unwrapped itself about halfway down. "Thank you," said a voice. "That's the cheapest way to travel." It was a
      Small Beast, {other}, whom nobody is likely to get a look at now. Coughing did no good, and nor did hanging from a
      branch. After a time the string was sent back up, neatly wound.
    closing: >
      {other} has unpacked inside {who.obj}, and says that apart from a share of the meals one will never know that
      there is anybody there.
    memory: "{who} swallowed a parcel with {other} in it, who stayed."

  - id: the-song-with-a-hole-in-it
    outcome: beast/song/won
    title: The Other Part
    changes: {other: +beast-duet of:who}
    opening: >
      {other}, {other.look}, stood on a stump and sang at {who.obj} so loudly that the bark came off.
    happens: >
      Every other line was silence. {other.again} kept time through the silences, looking at a spot on the stump, and it
      dawned on {who.obj} that the song was for two. At the next gap {who} beat out the missing line with a stick. It
      was all wrong. "My sister always got it wrong there too," said {other}, and the song was gone through again.
    closing: >
      When the duet was done, {other} told {who.obj} a secret, hoarsely, and dusted the other half of the stump.
    memory: "{who} filled the gaps in a duet that {other} had been singing alone."

  - id: the-first-applause
    outcome: beast/song/won
    title: What to Do at the End
    opening: >
      {other}, {other.look}, had been roaring the same song since spring, because nobody had told {other.them} how songs
      stop.
    happens: >
      The leaves were off all the trees near by. {other} looked out over the top of the noise with dreadful, tired eyes.
      {who} sat through fourteen verses, and then had an idea, and stood up, and threw a daisy. {other} looked at the
      daisy. {other.they} bowed, without knowing why, and the song fell off.
    closing: >
      In the quiet, {other} thanked {who.obj} with a secret, and fell asleep holding the daisy.
    memory: "{who} threw a daisy, and so let {other} finish a song."

  - id: a-song-about-the-listener
    outcome: beast/song/won
    title: All Forty Verses
    opening: >
      {other}, {other.look}, had made up a song about {who.obj}, and delivered it from a distance of one inch.
    happens: >
      It was called "The Great Sad Lump". It told how the Lump goes about the world looking under things, and never
      finds its dinner, and cries when it thinks that the grass is not looking. Stones split. {who} stayed for all of
      it, because it was accurate, and because in the last verse the Lump gets home.
    closing: >
      {who} bowed to the singer, and {other} was so pleased as to throw in a secret.
    memory: "{other} sang a song in which {who} got home, and was heard out."

  - id: from-the-beginning-then
    outcome: beast/song/lost
    title: From the Beginning
    opening: >
      {other}, {other.look}, said that {other.they} had just the one song, and that it must not be interrupted.
    happens: >
      It was like being inside a kettle. It went on for an hour, and a fern died. {other} had drawn breath for the very
      last note, with tears of happiness running down, when {who} coughed. There was a silence, and I shall always
      remember it. "Never mind," said {other} bravely. "From the beginning."
    closing: >
      {other} got to the end at last and went home, but the song has stayed in the ears, and will last until morning.
    memory: "{who} coughed before the last note, and {other} sang the whole song again."

  - id: the-lullaby-at-full-strength
    outcome: beast/song/lost
    title: Hush
    opening: >
      {other}, {other.look}, thought that {who} looked worn out, and offered a lullaby.
    happens: >
      The first HUSH brought down a nest. {who} shut {who.their} eyes and pretended, but {other} lifted one of the lids
      and looked under it, and said, "Poor thing, it needs it louder." It was all meant so kindly. {other} had nine
      little ones once, and says that after this song they none of them ever gave any more trouble, but moved away.
    closing: >
      {other} bellowed all nineteen verses at {who.obj} before going home, and {who.s} ears will be ringing until it is
      light.
    memory: "{other} bellowed a lullaby at {who}, and it rang until morning."

  - id: singing-where-everyone-is
    outcome: beast/song/lost
    title: Here They Are
    slots: {who: writer}
    opening: >
      I told {other}, {other.look}, that I would rather not have a song, as something with teeth might hear.
    happens: >
      {other.they} quite understood, and made one up on the subject. It goes, HERE IS SOMEONE HIDING, HERE, JUST HERE,
      BY THIS TREE. When I moved, the tree was changed. A long way off in the wood, something that had been walking
      steadily stopped walking for a bit.
    closing: >
      {other} has gone now, but the echoes have taken it up, and mean to go on all night.
    memory: "{other} sang out where {me} was hiding, and it rang all night."

  - id: a-bite-of-the-book
    outcome: beast/bite/won
    title: The Corner of This Page
    slots: {who: writer}
    props: {corner: the bitten corner of the book}
    changes: {other: +beast-ate-a-word}
    opening: >
      {other}, {other.look}, wanted a bite of me, just to find out what I was like.
    happens: >
      I said that there was more of me in the book, and held it out. {other.they} took the corner off a page and chewed
      slowly. "Frightened," {other.they} said. "Bit of onion. Fond of people." I had hoped that it did not show. There
      was a word on that corner, and now I cannot think what it was, though I keep needing it.
    closing: >
      {other} gave me a secret in exchange for the bitten corner of the book, and went off with my word inside.
    memory: "{other} bit a word out of the book instead of biting {me}."

  - id: the-tooth-coming-through
    outcome: beast/bite/won
    title: Something to Bite On
    opening: >
      {other}, a Small Beast, came at {who.obj} open-mouthed, crying, "I'm sorry, I've got to, I'm sorry."
    happens: >
      {who} held {other.them} off with a stick and looked in. Right at the back a new tooth was coming, of a kind meant
      for some much larger animal. There has been a muddle somewhere, and a bear is going about with a tiny one. {who}
      soaked a strap in cold mud and offered that, and held the other end for an hour.
    closing: >
      {other} bit the strap until the tooth was through, and then told {who.obj} a secret, lisping.
    memory: "{who} gave {other} a strap to cut a tooth on."

  - id: bitten-in-the-shadow
    outcome: beast/bite/won
    when: -death-today
    title: The Dark Meat
    slots: {who: "-witched"}
    opening: >
      {other}, {other.look}, had been promised a Big Person for {other.their} birthday, and had come to bite {who.obj}.
    happens: >
      Several relations had come to watch. It seemed a shame to spoil the day, so {who} turned side on to the sun and
      pointed out the shadow, which was longer and had no bones in it. {other} took a run, and bit it in the neck. {who}
      made a suitable face. The relations wept with pride, and one had to be fanned.
    closing: >
      {other} bit nothing but shadow, and slipped {who.obj} a secret afterwards for being so good about it.
    memory: "{who} let {other} bite a shadow for a birthday treat."

  - id: just-a-kiss-goodbye
    outcome: beast/bite/lost
    title: A Little Kiss
    subjects: injury
    opening: >
      {other}, {other.look}, said that {who} was the image of {other.their} late mother, and asked for one kiss.
    happens: >
      {who} was touched, and lay down in the grass to make it easier. {other} walked up and down, choosing a place, and
      tucked a leaf under {other.their} chin. It was the leaf that should have warned anybody. It turns out that {other}
      did not get on with {other.their} mother.
    closing: >
      {other} bit {who.obj} as deep as {other.they} could go, and had to be unscrewed.
    memory: "{other} asked {who} for a kiss, and bit."

  - id: to-see-if-it-is-done
    outcome: beast/bite/lost
    title: Not Quite Done
    subjects: injury
    changes: {other: +beast-taster of:who}
    opening: >
      {other}, {other.look}, stepped out and explained that {other.they} had been sent ahead to try {who.obj}.
    happens: >
      Sent by whom, {other.they} {other.was} not allowed to say. It was somebody large, who did not care to come all
      that way for nothing. The bite was given without any malice, but very hard and right to
      the middle, the way you would test a potato, and then {other} stood working it round {other.their} mouth and
      gazing at the sky.
    closing: >
      {other} swallowed the bite of {who.obj}, said, "A few more days," and ran off to report.
    memory: "{other} bit {who} on behalf of somebody large, and said it would be a few more days."

  - id: let-out-of-the-briar
    outcome: beast/bite/lost
    title: Out of the Briar
    subjects: injury animal-harm
    opening: >
      {other}, {other.look}, was hanging in a briar, and called out that {other.they} would bite anyone who helped.
    happens: >
      {other.they} had been there three days, warning people. {who} thought that it was only pride, and undid the thorns
      one at a time, and lifted {other.them} down, and smoothed what had been rumpled. {other} leaned against the warm
      thumb and shut {other.their} eyes. "That was lovely," {other.they} said. "I did tell you."
    closing: >
      Then {other} chose a place and bit {who.obj}, very hard, crying the whole time.
    memory: "{who} freed {other} from a briar, and was bitten as promised."

  - id: the-burglar-is-shocked
    outcome: beast/steal/won
    title: Nothing Worth Taking
    when: hungry
    opening: >
      {who} opened the bag and found {other} in it, {other.look}, with a sack and a dark lantern.
    happens: >
      {other} had come to steal food, but had heard somebody's stomach through the canvas, and had sat down. "How long
      has it been making that noise?" {other.they} asked. {who} only sighed. {other} has been in the
      trade from a child, and said that there are some houses you just do not do.
    closing: >
      {other} took nothing, mended a hole in the bag, and left a secret on the way out.
    memory: "{other} came to steal, pitied an empty stomach, and took nothing."

  - id: stealing-the-smell
    outcome: beast/steal/won
    title: The Smell of Toast
    opening: >
      {other}, {other.look}, held {who.obj} up with a thorn and demanded food, as {other.they} could not go home again
      with an empty sack.
    happens: >
      {who} thought about it, and then thought about toast: thick, and a bit burnt, with the butter going through. {who}
      thought so hard that it could be smelt. {other} got the sack over it and tied the neck. It was a wrench, and
      for the rest of the afternoon {who} could not picture toast at all.
    closing: >
      {other} staggered home with no food but the idea of toast, and left a secret as a receipt.
    memory: "{other} stole the thought of toast from {who}, and nothing else."

  - id: a-lesson-in-thieving
    outcome: beast/steal/won
    title: The Family Trade
    opening: >
      {other}, {other.look}, tried to steal food from {who.obj}, and fell in a pocket that had never had any, and had to
      be helped out.
    happens: >
      {other} had never had the knack. {other.their} father was watching from a dock leaf with his face in his paws. So
      {who} put {other.them} back at the beginning, and looked the other way, and it was gone over until {other} could
      get in and out without saying "Excuse me". By then {other.they} had forgotten what it was for.
    closing: >
      {other} ran home with empty paws, having first told {who.obj} the family secret out of sheer joy.
    memory: "{who} let {other} practise stealing, and lost nothing by it."

  - id: the-note-of-hand
    outcome: beast/steal/lost
    title: I Owe You
    props: {note: the thief's note of hand}
    changes: {other: +beast-debtor}
    when: had-food
    opening: >
      {other}, {other.look}, went through the bags for food in broad day, saying that it was only a loan.
    happens: >
      {who} grabbed, and got a fistful of the place where {other.they} had been. From the top of a tree {other} called
      down that it had been a bad year, that {other.they} came of honest people, and that whatever had been in the bag
      would be paid back to the last crumb. By and by a leaf came down with a mark on it.
    closing: >
      {other} made off with a meal, and {who} was left holding the note of hand.
    memory: "{other} rifled the bags, and left a note promising to pay it back."

  - id: the-inspector-of-bags
    outcome: beast/steal/lost
    when: had-food
    title: The Inspector
    opening: >
      {other}, {other.look}, stopped {who.obj} at a line drawn in the dust, and said that all food must be handed over
      to be looked at.
    happens: >
      {other.they} had a badge. {who} put down the bag and stood well back, as directed, facing a tree, and waited to be
      called. It was some time before {who.again} began to wonder. The badge was lying in the road, and was a ladybird,
      who said that she had been promised a share.
    closing: >
      {other} had been through the bag from end to end, and was gone, and so was a whole meal.
    memory: "{other} posed as an inspector, and went through {who}'s bag."

  - id: followed-to-the-door
    outcome: beast/steal/lost
    title: Eleven Bowls
    subjects: starvation
    when: had-food
    opening: >
      {other}, {other.look}, dived into the bag after food and out again, and {who} gave chase as far as a hole in a
      bank.
    happens: >
      {who} lay down and put an eye to the hole, meaning to dig. There was a table inside, with eleven bowls on it. Four
      of the bowls had been turned upside down, not long ago. At the other seven sat seven people, very straight, with
      their spoons ready, and {other} was saying brightly, "Now, let's see what we've got."
    closing: >
      {who} got up quietly, and let {other.obj} keep the meal.
    memory: "{who} chased the thief {other} home, saw the table, and came away."

  - id: a-fall-by-arrangement
    outcome: beast/trip/won
    when: -death-today
    title: The Great Fall
    changes: {other: +beast-feller of:who}
    opening: >
      {other}, {other.look}, had stretched one hair across the path, and was waiting beside it, grey-whiskered and full
      of hope.
    happens: >
      {other.they} had been trying all {other.their} life and had never brought down so much as a beetle. {who} saw the
      hair, and saw the face. Then {who} came along, admiring the view, and went over like a tree, with a roll at the
      end, into some soft moss. "Oh," whispered {other}. "Oh, I wish Father had seen."
    closing: >
      {other} sat on {who.s} chest to be looked at by the neighbours, and afterwards told a secret.
    memory: "{who} fell over {other}'s hair on purpose, and made an old beast famous."

  - id: wanting-to-see-a-face
    outcome: beast/trip/won
    title: The Top End
    opening: >
      {other}, {other.look}, kept flinging {other.themself} under {who.obj}, trying to bring {who.them} down.
    happens: >
      After the ninth try {other.they} lay panting and explained. {other.they} had seen several Big People, but only the
      bottom ends. There was said to be a face. So {who} got down by easy stages and laid a cheek on the ground, and
      {other} walked all round it, and looked in each eye. "Why, it looks worried," {other.they} said.
    closing: >
      {other} had no more need to trip anyone, and told the face a secret.
    memory: "{who} lay down so that {other} could see a Big Person's face."

  - id: tripping-the-crutch
    outcome: beast/trip/won
    title: The Wrong One
    slots: {who: no-leg}
    opening: >
      {other}, {other.look}, leapt out with a loop of grass to trip {who.obj}, and lassoed the leg that is not there.
    happens: >
      {other.they} pulled, and sat down. Then {other.they} looked up, and saw, and went quite limp. "Did I do
      that?" It was tempting. But {who} shook {who.their} head, and then, as {other} still looked so ill, stood the
      crutch up by itself and let {other.them} trip that. It went down beautifully.
    closing: >
      {other} helped the crutch up again, begged its pardon, and told {who.obj} a secret.
    memory: "{other} tripped {who}'s crutch instead of {who}."

  - id: down-is-not-finished
    outcome: beast/trip/lost
    when: -death-today
    title: A Long Way Down
    opening: >
      {other}, {other.look}, put out a foot, and {who} went over it.
    happens: >
      It was one of those spots where falling has not been properly timed yet. {who} set off for the ground at about the
      pace of a candle burning. Nothing could be done to hurry it. {other} fetched some friends, and they had a picnic
      underneath, and moved the cloth at the last moment. A spider made use of one ear.
    closing: >
      {who} landed some hours later, and the best of the day was gone.
    memory: "{other} tripped {who}, who took hours to land."

  - id: everything-rolled
    outcome: beast/trip/lost
    title: Everything Out of the Bag
    slots: {keepsake: keepsake of:who}
    opening: >
      {other}, {other.look}, tripped {who.obj} at the top of a slope, and {who.s} keepsake, {keepsake.a}, flew out into
      the long grass.
    happens: >
      {other} laughed until {other.they} saw how {who} was looking for it: face to the ground, in rows, parting every
      blade. "It's only a thing," {other.they} said. An hour later {other.they} said, "Whose was it?" and got no answer.
      An hour after that {other.they} had taken a row {other.themself}.
    closing: >
      {who} found {keepsake} at last, with hours wasted, and {other} slunk off.
    memory: "{other} tripped {who}, who spent hours hunting for {keepsake}."

  - id: it-was-easier-to-stay-down
    outcome: beast/trip/lost
    title: Lying There
    opening: >
      {other}, {other.look}, tied two grasses together, and {who} came down full length.
    happens: >
      Nothing was broken. It was only that, once down, {who} could not think of a reason for the other thing. The ground
      was warm and did not need looking for. {other} did a dance, and then a shorter one, and then came and peered. "You
      get up now," {other.they} said. "That's how it goes. Please. They always get up."
    closing: >
      It was hours before {who} did get up, and {other} had untied the grasses and gone.
    memory: "{other} tripped {who}, who lay there for hours without wanting to get up."

  - id: the-list-of-duties
    outcome: beast/friend/won
    title: What a Friend Does
    opening: >
      {other}, {other.look}, asked to be {who.s} friend, and had brought a list of what {other.they} could do.
    happens: >
      It said: 1. Sit near. 2. Notice things. 3. Be sorry. There had been a 4, but it was crossed out, and {other} said
      that {other.they} had been told {other.they} did it too much. {who} held the list up to the light. It was "Worry".
      {who} wrote it back in.
    closing: >
      {other} climbed on to {who.s} shoulder, with a hint ready, and will come along, off and on, as duties allow.
    memory: "{other} became {who}'s friend, with leave to worry."

  - id: what-became-of-the-last-ones
    outcome: beast/friend/won
    title: The Vacancy
    subjects: death
    slots: {friend: friend dead of:who}
    when: "-bereaved"
    opening: >
      {other}, {other.look}, wished to know whether {who} had ever had a best friend, and if so, what had become of the
      last one.
    happens: >
      It seemed only fair to be truthful. {who} scratched in the dirt the name of {friend}, who is dead, and then
      smoothed it over. {other} looked at the smooth place for some time. "Well, I'm very small," {other.they} said. "If
      I go the same way, it won't leave nearly such a hole." That is not how it works, but {who} let it stand.
    closing: >
      {who} held a pocket open, and {other} got in, with a tip about where to look, and means to come and go very
      quietly, so as not to be a trouble.
    memory: "{other} offered to be a smaller friend than {friend}, and {who} accepted."

  - id: friends-for-some-time
    outcome: beast/friend/won
    when: -grieving -death-today -early
    title: Since Tuesday
    opening: >
      {other}, {other.look}, came out of {who.s} hair today and confessed to having been {who.their} friend for some
      time.
    happens: >
      It was {other} who had been turning the collar up against the wind, and moving the sharp stones out of the way.
      {other.they} had not liked to say so, in case the feeling was not returned. {who} had thought that the world was
      simply getting a little kinder, and was sorry for a moment to lose that. Then {who} put up one finger.
    closing: >
      {other} shook the finger, and told a secret, and will be somewhere about from now on, as a friend, though mostly
      out of sight, from habit.
    memory: "{other}, who had been looking after {who} in secret, became a friend openly."

  - id: the-present-was-eaten
    outcome: beast/friend/lost
    title: The Present
    opening: >
      {other}, {other.look}, came up to {who.obj} holding out a seed, and asked to be friends.
    happens: >
      {who} took it for refreshments, and had eaten it before the end of the sentence. {other} went on holding out
      {other.their} paws. The seed had been painted, it turned out, all over, with a picture of a big person and a small
      one on a hill, and it had taken since the winter. "Did you see any of it?" {other} asked.
    closing: >
      {other} walked away from {who.obj} very upright, and will be telling people.
    memory: "{who} ate the painted seed that {other} had brought as a gift of friendship."

  - id: no-more-friends-thank-you
    outcome: beast/friend/lost
    title: No More
    subjects: death
    unless: companion
    opening: >
      {other}, {other.look}, asked to be {who.s} friend for always, and it was the "always" that did it.
    happens: >
      {who} had been told that before, by people a good deal harder to kill. {who} looked at {other.obj} and could see
      all the ways: the puddle, the boot, a hungry Big Person's pot, the small stiff weight in the pocket. So {who}
      looked straight over {other.s} head, and went on looking, as if nobody had spoken. {other} tried once more,
      louder.
    closing: >
      {other} went off through the grass bitterly hurt, and {who} watched to see that {other.they} got past the puddle.
    memory: "{who} ignored {other}'s offer of friendship, for fear of another death."

  - id: taken-for-another
    outcome: beast/friend/lost
    when: -death-today
    title: The Wrong One Entirely
    opening: >
      {other}, {other.look}, spent an hour making friends with {who.obj}, and then ran home to pack.
    happens: >
      While {other.they} {other.was} gone, somebody else came by, about the same size. {who} picked this person up, and
      tucked it into a collar, and stroked it. It was a burr. {who} was still being nice to it when there came a small
      thud from the path, which was a suitcase being put down.
    closing: >
      "I see," said {other}, and dragged the suitcase all the way home again, deeply offended.
    memory: "{who} mistook a burr for {other}, who went home offended."

  - id: flicked
    outcome: beast/driven-off
    title: One Finger
    subjects: animal-harm
    opening: >
      {other}, {other.look}, wanted {other.want}, and would keep on about it, and {who} was very tired.
    happens: >
      It only took one finger. {other.again} went a surprisingly long way, and hit a tree, and came down through it
      branch by branch. For a while nothing moved. Then {other.they} got up and began looking about in the grass for a
      hat, or something, that had come off. All round, the little noises that go on all day had stopped.
    closing: >
      {other} limped away from {who.obj} without a word, and the whole hedge watched {other.them} go.
    memory: "{who} flicked {other} against a tree."

  - id: the-house-was-kicked-in
    outcome: beast/driven-off
    title: Go Home
    subjects: animal-harm
    opening: >
      {other}, {other.look}, wanted {other.want}, and would not go home, so {who} threw a clod.
    happens: >
      It missed, and landed on a tussock, and {who} threw another at the same place for the sake of hitting something.
      The tussock fell in. There had been a staircase in it, and a shelf with a row of tiny jugs. "I was going," said
      {other}. "That's where I was going."
    closing: >
      {other} picked out one jug that was whole, gave {who.obj} a long look, and fled.
    memory: "{who} drove {other} off with clods, and smashed a house."

  - id: the-face-that-was-pulled
    outcome: beast/driven-off
    title: The Face
    when: -death-today
    opening: >
      {other}, {other.look}, would not leave {who.obj} alone, so {who.they} bent down and showed {other.them} how hungry
      a Big Person can look.
    happens: >
      It was meant for a sort of joke. {who} only let it come up into the eyes for a moment, and looked at the plump
      part. But it came up very easily, and it was slow to go down again. A puddle appeared under {other.obj.again}.
      {who} had to wipe {who.their} chin.
    closing: >
      {other} ran screaming from {who.obj}, to tell everybody what Big People are.
    memory: "{who} frightened {other} away with a hungry look."

  - id: inside-won-the-sleeve
    outcome: beast/inside/won
    title: "The Sleeve"
    slots: {who: "-no-arm"}
    opening: >
      {other}, {other.look}, wanted to go inside {who.obj}, having heard that it is warm and that nothing can get at
      you.
    happens: >
      {who} put {other.them} down a sleeve instead, and pinched the cuff shut, and made stomach noises. After a while a
      voice asked if this was really it. {who} gurgled. "It's just as Mother said," said the voice, and there was no
      more for an hour but breathing.
    closing: >
      {other} came out of the sleeve much rested, and told {who.obj} a secret.
    memory: >
      {who} let {other} take a sleeve for a stomach, and was told a secret.

  - id: inside-won-unfurnished
    outcome: beast/inside/won
    title: "Unfurnished"
    slots: {who: "-host"}
    opening: >
      {other}, {other.look}, was all ready to move into {who.obj}, and only wished to listen at the wall first.
    happens: >
      {other.they} put a tumbler to {who.s} stomach and knocked. The knock went a long way down, and came back. {other}
      asked how often there were deliveries, and whether that was wind or the people next door. Then {other.they} said,
      kindly, that the place had a great deal of character.
    closing: >
      {other} settled for a sit under {who.s} collar, and left a secret for the trouble.
    memory: >
      {other} found {who} too empty to live in, and told a secret.

  - id: inside-lost-just-the-ball
    outcome: beast/inside/lost
    title: "Just the Ball"
    subjects: body-horror
    slots: {who: -host}
    when: -death-today
    opening: >
      {other}, {other.look}, said that {other.their} ball had gone into {who.s} ear, and might {other.they} go in and
      get it.
    happens: >
      {who} had felt nothing, but did not like to be the sort of person who keeps a ball. {other} went in. Presently
      {other.they} came out for a lamp, and then for a chair to stand on, and then for a rolled-up mattress, in case it
      should be a long search.
    closing: >
      {other} lives quietly in {who.obj} now, on a share of meals, and there never was a ball.
    memory: >
      {other} went into {who} after a ball, and stayed.

  - id: inside-lost-the-gasp
    outcome: beast/inside/lost
    slots: {who: -host}
    title: "The Gasp"
    subjects: body-horror
    when: -death-today
    opening: >
      {other}, {other.look}, having been refused a home inside {who.obj}, climbed a tall tree and said goodbye to
      everybody.
    happens: >
      {other.they} went out to the very end of a twig. {who} hurried underneath, looking up, in horror, with {who.their}
      mouth open. It was noticed too late that {other} had luggage, and was holding it close to {other.their} sides.
    closing: >
      {other} dropped straight into {who.obj}, and has settled down without a sound, on a share of meals.
    memory: >
      {other} dived into {who} from a tree, and stayed.

  - id: inside-lost-the-wrong-ear
    outcome: beast/inside/lost
    title: The Other Door
    subjects: body-horror
    opening: >
      {other}, {other.look}, walked up {who.s} collar with a carpet bag, meaning to move in.
    happens: >
      {who} stopped the nearer ear with a finger. There was a polite knock on the finger, and a pause, and then small
      steps going round by the back of the neck. By the time {who.again} saw what that meant, somebody was wiping their
      feet in the other ear.
    closing: >
      {other} has found a quiet corner inside {who.obj}, and asks only for a taste of each meal.
    memory: >
      {other} moved into {who} by the unguarded ear.

  - id: inside-lost-the-draught
    outcome: beast/inside/lost
    title: The Draught
    subjects: body-horror
    opening: >
      {other}, {other.look}, wanted lodgings inside {who.obj}, and would not be put off.
    happens: >
      {who} clamped {who.their} mouth shut. {other.again} climbed up to the chin, and sat down on a bundle, and admired
      the view. One can hold one's breath for about a minute. At the end of it there was a strong draught inwards, and
      the chin was unoccupied.
    closing: >
      {other} is living in {who.obj}, bundle and all, and will take a little of whatever is sent down.
    memory: >
      {other} was breathed in by {who}, and stayed.

  - id: song-won-the-only-copy
    outcome: beast/song/won
    title: "The Only Copy"
    opening: >
      {other}, {other.look}, is the last who knows {other.their} family's song, and sang it at {who.obj} hard enough to
      make it stay in.
    happens: >
      It has a verse for each of them and what ate them. {who} leaned into it as into a gale. The last verse was only
      the tune, as that one is {other.s} own, and the words are not known yet. {who} tapped the whole thing back on a
      stone, with two mistakes.
    closing: >
      {other} said that it was a weight off, and told {who.obj} a secret.
    memory: >
      {who} learned {other.s} family song, and was told a secret.

  - id: song-won-a-quiet-one
    outcome: beast/song/won
    title: "A Quiet One"
    opening: >
      {other}, {other.look}, asked {who.obj} to listen to a little thing about dew.
    happens: >
      The first note took the seeds off every dandelion in sight. {who} got hold of a root and stayed for all eleven
      verses, streaming slightly. {other} had always sung with {other.their} eyes shut, and was not used to opening them
      and finding anybody there. It gave {other.them} quite a fright.
    closing: >
      {other} told {who.obj} a secret, and had to tell it twice, because of the ringing.
    memory: >
      {who} stayed to the end of {other.s} song, and was told a secret.

  - id: song-lost-encore
    outcome: beast/song/lost
    title: "Encore"
    when: -death-today
    opening: >
      {other}, {other.look}, sang at {who.obj} like a saw going through a bucket, and {who} threw a sod.
    happens: >
      It had a buttercup in it. {other} picked out the buttercup and pressed it to {other.their} heart, and said that
      {other.they} had not meant to do the long one, but how could {other.they} refuse. The long one made the stones
      hum, and then it got into {who.s} skull.
    closing: >
      {other} bowed and left, and the humming will go on in there until morning.
    memory: >
      {other} took {who.s} sod for a bouquet, and sang again.

  - id: song-lost-left-running
    outcome: beast/song/lost
    title: "Left Running"
    opening: >
      {other}, {other.look}, started a very loud song at {who.obj}, and then remembered an appointment.
    happens: >
      {other.they} said that the song would be all right by itself, and stepped out from behind it, and went. The song
      stayed where it was, a foot off the ground, bawling. {who} put a bag over it, and tried creeping away, but it has
      been brought up to follow people, and at last it got in at one ear.
    closing: >
      {other.s} song is still in {who.s} head, and is not due to end before morning.
    memory: >
      {other} left a song going beside {who} all night.

  - id: bite-won-the-stand-in
    outcome: beast/bite/won
    title: "The Stand-In"
    opening: >
      {other}, {other.look}, had sworn to bite a Big Person, and stood in front of {who.obj} trembling all over.
    happens: >
      {who} rolled a toadstool in a sleeve and held it out, looking the other way. {other} took a run, and bit in up to
      the ears. {who} writhed a little. "Oh, I've hurt you," said {other}, "oh, how horrible, I never will again," and
      had to be fanned.
    closing: >
      {other} told {who.obj} a secret to make up for the bite, and has not been told about the toadstool.
    memory: >
      {who} gave {other} a toadstool to bite, and was told a secret.

  - id: bite-won-nothing-on-it
    outcome: beast/bite/won
    title: "Nothing on It"
    opening: >
      {other}, {other.look}, went all over {who.obj} looking for somewhere to bite, and could not find a clean place.
    happens: >
      It was mud here, and burrs there. {other} said that it was like being asked to dine off a doormat. {who} felt
      obscurely ashamed, and hunted about, and found a fat green rush with some give in it, and held it steady.
    closing: >
      {other} bit the rush to ribbons, and told {who.obj} a secret, and to wash.
    memory: "{other} found {who} too dirty to bite, and had a rush instead."

  - id: bite-lost-does-this-hurt
    outcome: beast/bite/lost
    title: "Does This Hurt"
    subjects: injury
    opening: >
      {other}, a Small Beast, had a loose tooth, and asked {who.obj} to look at it.
    happens: >
      It was at the back. No, further. {who} settled down alongside and peered, and could see nothing the matter with
      any of them; they were unusually good, and went in three rows. {other} said, indistinctly, that it was easier to
      tell when they were shut.
    closing: >
      {other} darted round and bit {who.obj} with all three rows, and said that it seemed to be all right after all.
    memory: >
      {who} looked at {other.s} tooth, and was bitten.

  - id: bite-lost-fair-warning
    outcome: beast/bite/lost
    title: "Fair Warning"
    subjects: injury
    opening: >
      {other}, {other.look}, announced that {other.they} would bite {who.obj} on the count of ten.
    happens: >
      {who} thought that there was plenty of time, and began looking round in a leisurely way for a stick. But the
      numbers have not all been given out in these parts, and the Small Beasts are making do with what they have. "One,"
      said {other}. "Ten."
    closing: >
      {other} bit {who.obj} hard, and hung on for some time.
    memory: >
      {other} counted to ten very quickly, and bit {who}.

  - id: steal-won-held-open
    outcome: beast/steal/won
    title: "Held Open"
    opening: >
      {who} came upon {other}, {other.look}, stuck halfway into the food bag, in hopes, and eased {other.them} out
      backwards.
    happens: >
      {other} said that {other.they} had been passing and had fallen. Then {other.they} said that {other.they} had come
      about the strap. Then {other.they} put out both wrists to be tied. {who} only picked the fluff off {other.them},
      and set {other.them} down facing the way home.
    closing: >
      {other} went off with nothing, and came back, and told {who.obj} a secret in a cross voice.
    memory: >
      {who} let {other} off for stealing, and was told a secret.

  - id: steal-won-something-to-show
    outcome: beast/steal/won
    title: "Something to Show"
    opening: >
      {other}, {other.look}, had been sent to steal food from {who.obj}, and dared not go home without.
    happens: >
      The whole family would be at the door. {who} thought about it, and then dug up some ground as if there had been a
      struggle, and rubbed mud on {other.obj}, and tore the little sack. By the end it looked as though the thief had
      got clean away with a cheese and lost it to a heron.
    closing: >
      {other} took no food, and told {who.obj} a secret, and limped home rehearsing.
    memory: >
      {who} gave {other} an excuse instead of food, and was told a secret.

  - id: trip-won-the-apparatus
    outcome: beast/trip/won
    when: -death-today
    title: "The Apparatus"
    opening: >
      {other}, {other.look}, had built a machine for tripping {who.obj}, and it had not gone off.
    happens: >
      {who} was already some way past, but heard the silence, and came back. There was a twig in the pulley. It took
      both parties to get it out, and {who} took up a position, and a flap came round and gave the smallest tap. {who}
      sat down slowly in the ferns.
    closing: >
      {other} wrote down the result, and told {who.obj} a secret.
    memory: >
      {who} helped mend {other.s} tripping machine, and was told a secret.

  - id: trip-won-the-noise
    outcome: beast/trip/won
    title: "The Noise"
    opening: >
      {other}, {other.look}, wanted to trip {who.obj}, because the thump brings up the worms.
    happens: >
      It was nothing personal; there were people at home to feed. {who} looked at the ground, which was flinty, and then
      heaved a log on end and let {other} put a foot in front of that. It came down splendidly. All over the path small
      heads came up to ask who had fallen.
    closing: >
      {other} filled a basket, and paid {who.obj} with a secret.
    memory: >
      {who} let {other} trip a log instead, and was told a secret.

  - id: trip-lost-the-hill-again
    outcome: beast/trip/lost
    title: "The Hill Again"
    when: -death-today
    opening: >
      {who} had just reached the top of a long hill when {other}, {other.look}, stuck out a foot.
    happens: >
      Everything that had been passed on the way up went by again, in the other order. There was the thorn bush, and the
      stone like a loaf, and a snail who had been overtaken halfway and said nothing, pointedly. {who} fetched up, none
      the worse, at the very bottom.
    closing: >
      It took {who.obj} hours to get back up, and {other} had gone.
    memory: >
      {other} tripped {who} down a hill, and hours were lost.

  - id: trip-lost-an-enquiry
    outcome: beast/trip/lost
    when: -death-today
    title: "An Enquiry"
    opening: >
      {other}, {other.look}, tripped {who.obj} flat, and then blew a whistle and said that nothing must be moved.
    happens: >
      There had been an accident. Beetles came and chalked round it, which took an age. Witnesses were called, and an
      ant who had seen nothing was heard at length. Whenever {who} lifted {who.their} head, the chalking had to be begun
      again.
    closing: >
      {other} found that nobody was to blame, and {who} was let up with hours gone.
    memory: >
      {other} tripped {who}, and held an enquiry that took hours.

  - id: friend-won-on-approval
    outcome: beast/friend/won
    title: "On Approval"
    opening: >
      {other}, {other.look}, asked to be {who.s} friend just as far as the next tree.
    happens: >
      It went quite well. At the tree {other} said that there was a rock further on, if it was no trouble. At the rock
      neither looked at the other. There was nothing ahead at all but the horizon, and after a moment {who} nodded at
      that.
    closing: >
      {other} gave {who.obj} a hint, and is to be a friend as far as the horizon, following at {other.their} own pace.
      Nobody has mentioned that the horizon moves.
    memory: >
      {other} became {who.s} friend as far as the horizon.

  - id: friend-won-half
    outcome: beast/friend/won
    title: "Half"
    when: -death-today
    opening: >
      {other}, {other.look}, offered {who.obj} half of everything {other.they} had, to be friends.
    happens: >
      It was a piece of blue shell. {other} had broken it already, so as not to be able to think better of it, and was
      holding out the larger piece with {other.their} face turned away. {who} looked at it on both sides, and took the
      smaller.
    closing: >
      {other} threw in a secret, and is following {who.obj} through the grass, and will look in now and then to fit the
      pieces together.
    memory: >
      {other} shared a piece of shell with {who}, and came along as a friend.

  - id: friend-lost-the-laugh
    outcome: beast/friend/lost
    title: "The Laugh"
    when: -death-today
    opening: >
      {other}, {other.look}, asked to be {who.s} friend, and promised to protect {who.them}.
    happens: >
      {other} had brought a thorn for the purpose, and showed how it would be used. The laugh came up out of
      {who.obj} with no warning. It went on and on, like being sick, and by the time it could be stopped the thorn had
      been laid down on the path.
    closing: >
      {other} told {who.obj} to get killed, then, and went off into the grass.
    memory: >
      {who} laughed at {other.s} offer of friendship.

  - id: friend-lost-too-far-down
    outcome: beast/friend/lost
    title: "Too Far Down"
    opening: >
      {other}, {other.look}, spent an hour asking to be {who.s} friend, from the ground, and {who} did not hear.
    happens: >
      {other} climbed a thistle and tried again, and ran ahead and climbed a post. At last {other.they} got up as far as
      the collar, quite worn out, and took a breath to say it properly. {who} felt a tickle, and brushed it off.
    closing: >
      {other} landed in a puddle, and climbed out, and told {who.obj} what the question had been going to be, and left.
    memory: >
      {who} brushed off {other}, who had come to be a friend.

  - id: beast-driven-off-under-a-cup
    outcome: beast/driven-off
    title: "Under a Cup"
    subjects: animal-harm
    opening: >
      {other}, {other.look}, wanted {other.want}, and {who} put a cup over {other.them} for some peace.
    happens: >
      It was only meant to be for a minute. The cup went about a little, and then there was some knocking, and then a
      voice saying that it did not care for the dark. {who} went on resting. It was a lovely rest. When the cup was
      lifted, {other} had been sick.
    closing: >
      {who} shook {other.obj} out into the nettles, and {other.again} crawled off, raging.
    memory: >
      {who} shut {other} under a cup, and then threw {other.them} out.

  - id: beast-driven-off-by-water
    outcome: beast/driven-off
    title: "By Water"
    opening: >
      {other}, {other.look}, had come {other.want} and would not be put off, so {who} put {other.them} on a piece of
      bark in a ditch.
    happens: >
      {other} thought that it was an outing, and moved up to make room. {who} gave the bark a push. It was some yards
      before {other} understood, and then {other.they} did not call out, but sat down with {other.their} back turned,
      going slowly round.
    closing: >
      {who} watched {other.obj} out of sight, and each time the bark turned the face was angrier.
    memory: >
      {who} set {other} adrift in a ditch.

  - id: steal-lost-the-complaint
    outcome: beast/steal/lost
    title: A Wasted Journey
    when: -had-food
    opening: >
      {other}, {other.look}, cut a way into the food bag while {who} was carrying it, and was gone for some time.
    happens: >
      Footsteps could be heard going from corner to corner. Then {other.they} came out, very red, and said that it had
      taken a week to plan, and that a barrow had been hired. People had no business to go about with a bag like that,
      raising hopes. {who} made a grab, and missed.
    closing: >
      {other} got away with no food, there being none, and took the barrow round by the lane so as not to be seen.
    memory: >
      {other} broke into the empty food bag, and complained.

  - id: steal-lost-the-crumb-s-place
    outcome: beast/steal/lost
    title: Habit
    when: -had-food
    opening: >
      {other}, {other.look}, ran up {who.s} sleeve and down into the food bag, which was empty.
    happens: >
      {who} knew perfectly well that it was empty. But the thief went in with such confidence that it began to seem as
      if there must be something after all, and {who} fought for the bag like a fury. In the end the thief and the
      robbed were both head first in it, feeling along the same seam.
    closing: >
      {other} left with nothing, and called back that some people ought to be ashamed.
    memory: >
      {who} and the thief {other} fought over an empty bag.
