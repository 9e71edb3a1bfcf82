# Small Beasts are killed for the pot, and their people come asking.
situations:
  - id: it-came-when-called
    outcome: beast/caught
    title: It Came When It Was Called
    subjects: death animal-harm
    opening: >
      {who} held out a hand, flat, with nothing on it, and {other}, {other.look}, climbed up to see the nothing.
    happens: >
      "Where?" {other.they} said. "Is it very small?" {Other.they} went over the whole palm, and looked between the
      fingers, wanting to be able to say that it was nice. {who} had thought that there would be a chase, and that the
      chase would make it easier. The feet tickled.
    closing: >
      {who} closed the hand, and {other} is dead, and comes to a third of a meal.
    memory: "{other} climbed trustingly into {who}'s hand, and was killed for food."

  - id: let-me-finish-the-row
    outcome: beast/caught
    title: To the End of the Row
    subjects: death animal-harm
    props: {knitting: the unfinished sock}
    changes: {other: +beast-knitter}
    opening: >
      {other}, {other.look}, was knitting when {who} caught {other.them} for the pot, and asked to finish the row.
    happens: >
      It was a sock, about as long as a grain of barley. {who} waited. {other} knitted more and more slowly, and at the
      end of the row looked up, and {who} looked away, so {other.they} did another. It went on like that until the heel
      was turned. Then {other} said, "This is silly," and stuck the needles through the ball.
    closing: >
      {who} killed {other.obj}, for a third of a meal, and shut the unfinished sock in the back of this book.
    memory: "{who} killed {other} for food, and kept the sock that {other.they} had been knitting."

  - id: asleep-in-a-foxglove
    outcome: beast/caught
    title: Without Waking
    subjects: death animal-harm
    unless: law on-hunt
    opening: >
      {who} found {other.obj}, {other.look}, asleep in a foxglove with one foot hanging out.
    happens: >
      The name was on a card pinned to the stalk, and under it, PLEASE CALL ME AT FOUR. {who} stood there so long that a
      bee came and went. It is supposed to be better if they do not know. It is better for them, perhaps. {who} pinched
      the flower shut, and then pinched lower down.
    closing: >
      {other} is dead, and is not even a whole meal, and there is nobody to be called at four.
    memory: "{who} killed {other}, asleep in a foxglove, for food."

  - id: the-key-under-the-tongue
    outcome: hunt
    title: The Stove Is On
    subjects: death animal-harm
    props: {key: the pin-sized latchkey}
    changes: {other: +beast-latchkey}
    opening: >
      {who} went hunting Small Beasts, and got {other}, {second} and {third} under one hat.
    happens: >
      Two of them screamed. {other} only kept saying that {other.they} had left the stove on, and pushed a key out under
      the brim. "It's the green door in the alder root. You needn't go in, you can reach it from the step. It's just
      that there's next door to think of." {who} took the key. That seemed to be a relief to {other.obj}.
    closing: >
      {who} killed all three, and kept {other.s} pin-sized latchkey, but there are so many alders that the stove must
      take its chance.
    memory: >
      {who} killed {other}, {second} and {third}, and was left with {other}'s latchkey and a stove to turn off.

  - id: three-who-played-hide-and-seek
    outcome: hunt
    title: Coming, Ready or Not
    subjects: death animal-harm
    opening: >
      Three Small Beasts, {other}, {second} and {third}, thought that {who} had come to play hide-and-seek.
    happens: >
      They were very bad at it. {other} was behind a stalk, sticking out on both sides. {second} giggled. {third} had a
      really good place, and would never have been found, but after a while the quiet worried {third.them}, and
      {third.they} came out and called, "Here I am! Where have the other two got to?"
    closing: >
      {who} had killed them for the pot, and now killed {third} as well.
    memory: "{who} killed {other}, {second} and {third}, who thought it was a game."

  - id: each-begs-for-the-others
    outcome: hunt
    title: After You
    subjects: death animal-harm
    opening: >
      {who} trapped three Small Beasts in a hollow log, and each came out in turn to ask that the other two be spared.
    happens: >
      {other} said that {other.they} {other.was} the fattest. {second} said that {second.they} had a cough and would not
      see the winter anyhow. {third} said that nobody was expecting {third.them} home. Each asked that the others should
      not be told. But one is no use, and two is no use. It takes three to make a meal.
    closing: >
      {who} nodded to each of them, and killed {other}, {second} and {third} one at a time, behind the log.
    memory: "{other}, {second} and {third} each offered to die for the others, and {who} killed all three."

  - id: the-egg-they-were-carrying
    outcome: hunt
    title: What They Were Carrying
    subjects: death animal-harm
    props: {egg: the speckled egg}
    changes: {egg: +beast-egg +luggage +motif-egg of:who}
    unless: "motif-egg ?dead ?gone"
    opening: >
      Three Small Beasts, {other}, {second} and {third}, were easy for {who.obj} to catch, because they were carrying
      something in a blanket and would not drop it.
    happens: >
      Even at the last they did not drop it. They set it down, all together, on a count of three, and then ran, and by
      then it was too late. Afterwards {who} undid the blanket. It was an egg no bigger than a pea, and it was ticking,
      very slowly, and getting cold.
    closing: >
      The three are dead and in the bag. The speckled egg has been packed in moss, but I do not suppose that anything
      will come of it now.
    memory: "{who} killed {other}, {second} and {third}, and kept the egg that they had been carrying."

  - id: the-ferry
    outcome: hunt
    title: The Ferry
    subjects: death animal-harm drowning
    opening: >
      Three Small Beasts were waiting beside a puddle, and took {who.obj} for the ferry.
    happens: >
      {who} put down a pot, and they got in. {other} paid for everybody. {second} had the seat by the handle, and
      {third} had never been abroad and kept standing up. About halfway over, {other} remarked that ferries did not
      usually have lids, and then, in a different voice, told the others to look at the lovely view.
    closing: >
      {who} did not take the lid off until {other}, {second} and {third} had stopped being passengers and were one
      dinner.
    memory: "{who} killed {other}, {second} and {third}, who took the pot for a ferry."

  - id: getting-good-at-it
    outcome: hunt
    title: Quite Quick Now
    subjects: death animal-harm
    slots: {who: writer -no-tongue, earlier: small eaten dead of:who ago:1-}
    opening: >
      I killed three Small Beasts today, and it took no time at all.
    happens: >
      I thought that I should always mind, after {earlier}. Today I was
      thinking about a blister. I have found out that there is a place behind the head. I was humming, I believe, and I
      had wiped my fingers and stood up before it struck me that I had not asked who they were.
    closing: >
      I went back and inquired of a woodlouse, and this meal is {other}, {second} and {third}.
    memory: "{me} killed {other}, {second} and {third} without feeling it, and had to ask their names afterwards."

  - id: the-band-on-its-way
    outcome: hunt
    title: A Trio
    subjects: death animal-harm
    opening: >
      {who} heard music in the grass, and got near it with a stone.
    happens: >
      It was a band of Small Beasts, with {other} on the grass-blade, {second} on the husk and {third} keeping time.
      They were practising for a wedding. There was one hard bit that they kept going back to, and {who} lay with the
      stone lifted, meaning just to let them get it right. On the ninth try they got it right, and looked at each other,
      shining.
    closing: >
      {who} brought the stone down on all three, and afterwards had to pick the instruments out of the dinner.
    memory: "{who} killed the musicians {other}, {second} and {third} for a meal."

  - id: the-friend-looks-at-a-leaf
    outcome: hunt
    title: Not Anyone I Know
    subjects: death animal-harm
    slots: {pet: small companion}
    weight: 10
    opening: >
      Before {who} went hunting, {pet} was put in a pocket and the flap was buttoned, for {pet.they} would come along,
      and a friend who is a Small Beast need not see everything.
    happens: >
      It is not a thick pocket. {other} went quietly, and so did {second}, but {third} ran about for a long time calling
      for help, and calling people by name. When the flap was undone {pet} was sitting facing the seam. "I
      didn't know them," {pet.they} said. "Not to speak to." Later {pet.they} said, "{third} had a boat."
    closing: >
      {who} carried the three dead beasts on the side away from {pet.obj}.
    memory: "{who} killed {other}, {second} and {third} while {pet} listened from a pocket."

  - id: done-so-that-another-need-not
    outcome: hunt
    title: Mushrooms
    subjects: death animal-harm
    slots: {mate: party -writer scruple-beasts -no-tongue -lapsed}
    opening: >
      {mate} would never kill a Small Beast, so {who} went round behind a rock and did it alone.
    happens: >
      It was {other}, {second} and {third}, who had been hanging out washing. {who} took off their aprons and everything
      else that showed, and cut them into plain shapes. {mate} looked at the shapes for a long while. "Mushrooms,"
      {mate} said. "How clever of you." There was a clothes-peg the size of an eyelash stuck to {who.s} cuff.
    closing: >
      The three dead beasts went into the bag as mushrooms, and {mate} picked the peg off {who.obj} without remark.
    memory: "{who} killed {other}, {second} and {third}, and {mate} agreed to call them mushrooms."

  - id: they-fought
    outcome: hunt
    title: The Battle
    subjects: death animal-harm violence
    opening: >
      Three Small Beasts, {other}, {second} and {third}, saw {who.obj} coming, and instead of running they formed a
      line.
    happens: >
      They had a thorn, a pin and a lid. {other} made a short speech. Behind them a great many smaller people were being
      hurried down a hole, and the line held until the last tail was in, which was about four seconds. The pin was
      stopped by a cuff. It seemed right to go back a step, though, and let them see it.
    closing: >
      {who} killed all three for the pot, and stuck the pin upright in the ground where they had stood.
    memory: "{other}, {second} and {third} stood and fought, and {who} killed them for a meal."

  - id: the-cook-gives-advice
    outcome: hunt
    title: With a Little Parsley
    subjects: death animal-harm
    changes: {other: +beast-cook}
    opening: >
      {who} had killed two Small Beasts, {second} and {third}, for the pot when {other}, who was next, asked how they
      were going to be done.
    happens: >
      {who} had not thought of doing them any way. {other} was appalled. {other.they} had cooked for those two all their
      lives, and was not going to see them go down anyhow. {other.they} made {who.obj} pick parsley, and throw it away,
      and pick the young parsley. {other.they} laid them on it and put their paws straight. Then {other.they} lay down
      alongside.
    closing: >
      {who} killed {other.obj} last, and put the three of them in the bag, with the parsley.
    memory: "{other} taught {who} to pick parsley for {second} and {third}, and then was killed too."

  - id: counted-in-at-dusk
    outcome: hunt
    title: Three Short
    subjects: death animal-harm
    opening: >
      A long file of Small Beasts went by, holding tails, and {who} took the last three off the end.
    happens: >
      It was like picking currants. {third}, then {second}, then {other}, and each was too polite to do more than
      squeak, for fear of holding everybody up. The file went on over the bank. The one who was now last still had its
      tail stuck out behind, for somebody to hold, and kept giving it little encouraging shakes.
    closing: >
      {who} had killed and bagged all three before the one on the end looked round.
    memory: "{who} took {other}, {second} and {third} off the end of a procession, and killed them for a meal."

  - id: somebody-must-say-goodnight
    outcome: asking/talked
    title: The Usual Thing
    subjects: death
    changes: {about: +beast-goodnight}
    weight: 2
    slots: {who: "-no-tongue", about: "-slain -beast-latchkey"}
    opening: >
      {other} came asking for {about}, and would not believe what people were saying, and {who} could not pretend.
    happens: >
      {other} did not seem to take it in. {other.they} kept saying that {about} could not settle without the usual
      thing, and would be lying awake. The usual thing is two pats and "Mind the edges". It has to be done at bedtime.
      {who} tried it on the ground, and {other} said, "Slower," and then, "Yes. Like that," and then took it in.
    closing: >
      {other} will ask for nothing more, so long as {about} is told "Mind the edges" at bedtime, whenever it can be
      managed.
    memory: "{other} forgave the death of {about}, on condition of two pats and a goodnight every night."

  - id: the-last-words-improved
    outcome: asking/talked
    title: What Was Said
    subjects: death
    slots: {who: -no-tongue}
    opening: >
      {other} had found out what happened to {about}, and had only come to ask if there had been any message.
    happens: >
      There had been none for {other.obj}. {who} said that there had. {who} said that {about} had spoken of {other.obj}
      at the end, most warmly, and had been sorry about everything. {other} thought this over. "That doesn't sound like
      {about}," {other.they} said. {who} tried again, and said that perhaps it had been more of a squeak. "Ah," said
      {other}, and broke down. "That's {about} all over."
    closing: >
      {other} had {who.obj} do the squeak twice more, and went home in peace.
    memory: "{other} came for {about}'s last words, and was comforted with a squeak."

  - id: something-to-bury
    outcome: asking/talked
    title: Something to Bury
    subjects: death
    slots: {about: "-slain"}
    opening: >
      {other} came for {about} with a barrow, having dug the grave already, and there was nothing fit to put in the
      barrow.
    happens: >
      {other} said that people were coming directly, and there were sandwiches. {who} thought for a bit, and then
      followed {other.them} to the grave, which was the size of an egg-cup, and lay down and put one finger in it. They
      filled it in. Some forty mourners stood round the knuckle and sang, and an old one said that {about} had never
      looked so well.
    closing: >
      {who} stayed buried until everybody had gone, and {other} said that it would do.
    memory: "{who} lent a finger to be buried in place of {about}, and {other} was satisfied."

  - id: the-chores-left-undone
    outcome: asking/talked
    title: In Place Of
    subjects: death
    slots: {about: "-beast-latchkey"}
    opening: >
      {other} came to say that with {about} gone the wood was not chopped, and who was going to do it?
    happens: >
      {other.they} had wheeled the wood along in a barrow to make the point. It was nine twigs. {who} snapped them, and
      then a good many more, and in four minutes had done all that {about} would have done in a lifetime. {other}
      looked at the woodpile. "{about} used to take all day," {other.they} said. "I used to bring out a cushion."
    closing: >
      {other} got the cushion out of the barrow anyway, and {who} rested one fingertip on it for as long as possible,
      and peace was made.
    memory: "{who} did the dead {about}'s chores, and {other} made peace."

  - id: the-latchkey-handed-over
    outcome: asking/talked
    title: Next Door
    subjects: death
    slots: {about: beast-latchkey}
    changes: {about: -beast-latchkey}
    weight: 40
    opening: >
      {other} lives next door to {about}, and came to ask why there was no answer and the wall was getting so hot.
    happens: >
      {who} got out the latchkey that {about} pushed out from under the hat, and laid it on the ground. {other} knew
      what that meant. But {who} made it understood that {about.s} last thought had been for the neighbour. "We had
      not spoken since spring," said {other}. "And the quarrel was only about a gutter."
    closing: >
      {other} had no anger left, and ran home with the latchkey to turn off the stove.
    memory: "{other} was given the dead {about}'s latchkey, and went to turn off the stove."

  - id: the-other-sock
    outcome: asking/talked
    title: The Other Foot
    subjects: death
    slots: {about: beast-knitter}
    changes: {about: -beast-knitter}
    weight: 40
    opening: >
      {other} came asking for {about}, and was wearing one sock.
    happens: >
      It was the same wool as the one that {about} was knitting when {about.they} {about.was} caught. {who} got that
      out, needles and all, and there was no need for anything to be said. It stops just after the heel. {other} put it
      on, and stood looking down at the bare toes. "{About.they} turned the heel," {other.they} said. "You let
      {about.them} turn the heel."
    closing: >
      {other} went away in a sock and a half, and will take it no further.
    memory: "{other} was given the sock that {about} died knitting, and made peace."

  - id: told-it-is-wages
    outcome: asking/paid
    when: -person-meat
    title: Gone Into Service
    subjects: death
    slots: {who: "-no-tongue", about: "-slain -talked-of -beast-latchkey"}
    changes: {other: +beast-deceived of:about}
    opening: >
      {other} asked if anyone had seen {about}, and {who} said that {about} had found a good position abroad.
    happens: >
      It just came out. {other} was so proud. Was it indoor work? {who} said that it was. Were they kind? {other}
      supposed there would be something sent home, then, not that it mattered, only the neighbours had been saying such
      dreadful things. There was nothing for it but to open the bag.
    closing: >
      {other} went off under a whole meal, calling it {about.s} wages, and is going to write.
    memory: "{other} was told that the dead {about} had a job abroad, and took a meal as wages."

  - id: asking-paid-the-empty-chair
    outcome: asking/paid
    when: -person-meat
    title: A Place Laid
    subjects: death
    slots: {about: "-beast-latchkey"}
    opening: >
      {other}, {other.look}, means to go on laying a place for {about} every evening, and had come to say that this
      would take a good deal of food.
    happens: >
      {other} knew that it was foolish. But it has to be a proper helping, or {about} would notice, and then it will go
      cold and have to be scraped out for the ants. There did not seem to be any end to it. {who} opened the bag.
    closing: >
      {who} handed over a meal, well wrapped up, and {other} said that it would keep {about.obj} until the spring.
    memory: "{who} gave {other} a meal to lay before the empty chair of {about}."

  - id: the-funeral-tea
    outcome: asking/paid
    when: -person-meat
    title: Ham for Sixty
    subjects: death
    opening: >
      {other} knew perfectly well what had become of {about}, and had come about the funeral tea.
    happens: >
      {who} tried to be sorry, but {other} said that sorry would not go round sixty. There were cousins coming from the
      far side of the log. {other.they} got into the bag, pinching the parcels, quite brisk and dry, until {other.they}
      caught {other.themself} putting one bit aside because it was the size that {about} liked.
    closing: >
      {other} took a whole meal for the mourners, and carried that one bit separately.
    memory: "{other} took a meal for {about}'s funeral tea."

  - id: the-same-question
    outcome: asking/paid
    when: -person-meat
    title: Where Is
    subjects: death
    slots: {about: -beast-latchkey}
    opening: >
      {other} stood in the path and said, "Where is {about}?" to anyone who would meet {other.their} eye. {who} did
      {who.their} best to show that it was no use.
    happens: >
      {other.again} waited until that was over and said, "Where is {about}?" Then a stone said it, or someone under the
      stone. Then it was in the trees, and in the lining of {who.s} coat, not loudly, all in the same reasonable voice.
      One forgets how many of them there are. It was just beginning inside the left ear when {who} got the bag open.
    closing: >
      {who} put a whole meal on the ground, without looking at it, and it sank into the grass, and {other} stopped
      asking.
    memory: "The whole wood asked where {about} was, until {who} gave up a meal to {other}."

  - id: keeping-the-little-ones
    outcome: asking/paid
    when: -person-meat
    title: Until They Are Bigger
    subjects: death
    slots: {about: "-beast-latchkey"}
    opening: >
      {other} has been minding {about.s} old father, and brought him along in a nutshell to ask after his child.
    happens: >
      The old one is blind. He felt {who.s} thumb all over and said, "There you are. You've been a long time." {other}
      looked hard at {who.obj}, and {who} kept the thumb still. The old one told the thumb that it had got fat, and that
      he had not been worried. "He eats more than you would think," {other} said quietly.
    closing: >
      {who} gave {other.obj} a meal, done up in a leaf, for the old father's keep, and had to draw the thumb away from
      him.
    memory: "{who} paid {other} a meal to keep the blind father of the dead {about}."

  - id: the-likeness
    outcome: asking/ran
    slots: {about: eaten}
    title: Have You Seen
    subjects: death
    opening: >
      {other} was going about with a drawing of {about}, showing it to everybody, and showed it to {who.obj}.
    happens: >
      It was not a good drawing, but it had been folded and unfolded until it was as soft as cloth. "Take your time,"
      said {other}. "{About.they} might have been thinner." {who} took some time. Then a strap of the bag creaked, a
      particular, rising creak, a good deal like a small voice, and {other} turned round joyfully and said, "Where are
      you?"
    closing: >
      {we} got away, and could hear {other.obj} calling {about.s} name for a long way.
    memory: "{other} showed {who} a drawing of the dead {about}, and the party ran."

  - id: the-search-party-asks-for-help
    outcome: asking/ran
    title: Help With the Search
    subjects: death
    slots: {about: "-slain -talked-of"}
    opening: >
      {other} was getting up a search for {about}, and asked {who.obj} to join, as someone who could see over things.
    happens: >
      So {who} searched. It went on for an hour, in a line, beating the clover. They were all so grateful. Somebody
      brought {who.obj} a hot drink in a seed-case, and {other} said that it just showed that what people said about Big
      People was not true. After that {who} went to try a bit further off.
    closing: >
      As soon as there was a bush between, {we} made off, and left {other.obj} searching.
    memory: "{who} helped {other} search for the dead {about}, and then the party ran away."

  - id: no-need-to-hurry
    outcome: asking/ran
    title: At a Walk
    subjects: death
    opening: >
      {other} came to ask about {about.obj}, and had got as far as "I believe you were the last to see" when {who}
      bolted.
    happens: >
      It is easy to get away from a Small Beast. One stride is a morning's walk to them. From the top of the rise
      {other} could still be seen, a speck on the path, and {other.they} had not shouted or shaken a fist. {other.they}
      had sat down and was changing into stouter shoes.
    closing: >
      {we} kept on until {other} was out of sight, and for a little while after that.
    memory: "The party ran from {other}, who had come to ask about {about}."

  - id: beast-caught-directions
    outcome: beast/caught
    title: "Directions"
    subjects: death animal-harm
    opening: >
      {other}, {other.look}, saw {who.obj} looking under things, and asked what had been lost.
    happens: >
      {other.they} would not hear of not helping. Was it about so big? Was it alive? {other} tried the long grass and
      the hollow stump, and said that it was always in the last place, and then stopped, with {other.their} paws still
      held apart. The gap between them was exactly the size of {other.obj}.
    closing: >
      {who} killed {other.obj} for the pot before the paws came down.
    memory: >
      {other} helped {who} search, and was killed for food.

  - id: beast-caught-the-kettle
    outcome: beast/caught
    title: "The Kettle"
    subjects: death animal-harm
    unless: law on-hunt
    opening: >
      {who} waited over a hole until {other}, {other.look}, came up to shake a mat.
    happens: >
      {who} struck once with a stick, and {other} never saw it coming. {who} was glad of that, and was getting up to go,
      when a kettle began to whistle under the ground. It was a very small one. There was no way of reaching it, and
      nobody took it off.
    closing: >
      {other} is dead, and has gone into the bag to be eaten.
    memory: >
      {who} killed {other} for food, and left a kettle boiling.

  - id: asking-ran-a-message
    outcome: asking/ran
    title: "A Message"
    subjects: death
    slots: {about: "-slain", who: "-no-tongue"}
    opening: >
      {other} could not find {about}, and asked if {who} would take a message, being tall and likely to see {about.them}
      first.
    happens: >
      It was that the thing on the shelf did not matter, and had been cracked anyway, and that {about} was to come home.
      {other} went through it twice. Then {other.they} asked to have it back, to be sure, and looked up, and began to
      notice {who.s} face.
    closing: >
      {we} bolted, and {other} was left calling out the part about the shelf.
    memory: >
      {other} gave {who} a message for the dead {about}, and the party ran.

  - id: asking-ran-warmer
    outcome: asking/ran
    title: "Warmer"
    subjects: death
    slots: {about: "-slain"}
    opening: >
      {other} was searching for {about}, who is very good at hiding, and asked {who.obj} just to show whether
      {other.they} {other.was} getting warm.
    happens: >
      {other} tried a tussock, and looked round. {other.they} tried a stone. Then {other.they} came towards {who.obj}, a
      step at a time, and {who} must have changed colour, for {other} cried, "Warmer! Oh, I'm boiling, aren't I?" and
      began to climb.
    closing: >
      {we} shook {other.obj} off and fled, getting colder at every step.
    memory: >
      The party fled from {other}, who thought that the dead {about} was hiding.

  - id: asking-ran-room-for-it
    outcome: asking/ran
    title: Bygones
    subjects: death
    opening: >
      {other} knew what had happened to {about}, and had come to forgive Big People for it, beginning with {who.obj}.
    happens: >
      {other.again} had been working at it ever since the news came, and thought that it was nearly ready. {other.they}
      climbed on to a stone, and shut {other.their} eyes, and held out both paws, which shook. "I forg," {other.they}
      said. "Wait. I for." {who} had been prepared for teeth, or a bill, but not to stand there while this was got out.
    closing: >
      {we} slunk away through the ferns, and left {other.obj} on the stone, beginning again.
    memory: "{other} tried to forgive the death of {about}, and the party fled."

  - id: asking-ran-the-scarf
    outcome: asking/ran
    title: The Scarf
    subjects: death
    opening: >
      {other} stopped {who.obj} to ask after {about.obj}, who had gone out without a scarf.
    happens: >
      {other.again} had brought it along. It was an inch and a half long, and had been darned. It was held up to be
      looked at, and then it went on being held up, and a question was plainly coming after it.
    closing: >
      {we} ran before the question came, and {other} was too small to follow far.
    memory: >
      {other} came with a scarf for the dead {about}, and the party ran.

  - id: asking-ran-the-list-of-questions
    outcome: asking/ran
    title: Question One
    subjects: death
    opening: >
      {other} had some questions to put about {about.obj}, and had written them on a leaf so as not to cry.
    happens: >
      The first was only whether it had been a fine day. {who} could have managed that one. But the leaf was written on
      both sides, and the light came through it, and the last question could be read backwards from where {who.again}
      stood.
    closing: >
      {we} took to the bushes while {other} was finding the place.
    memory: >
      The party fled from {other.s} questions about {about}.

  - id: hunt-in-few-words
    outcome: hunt
    title: Three More
    subjects: death animal-harm
    slots: {earlier: small eaten dead ago:1-}
    opening: >
      There was more hunting today, done by {who.obj}, and I am not going to describe it.
    happens: >
      I have noticed that when these things are written down nicely, one feels afterwards that something has been done
      for them. It did nothing for {earlier}. I dare say I shall go back
      to it, but today here are only the names, spelt right.
    closing: >
      {other}, {second} and {third} were killed today, to make one meal.
    memory: >
      {who} killed {other}, {second} and {third}, and only their names were written down.

  - id: hunt-no-names-please
    outcome: hunt
    title: Ears Stopped
    subjects: death animal-harm
    slots: {earlier: small eaten dead ago:1-}
    opening: >
      Small Beasts will speak at the last moment, so {who} went hunting today with both ears full of moss.
    happens: >
      It answered very well. Three mouths opened and shut, and it might have been about anything. It was only on the way
      back that the collars turned out to have name tapes in them, sewn on with tiny, loving stitches.
    closing: >
      So the dead are {other}, {second} and {third}, and they go down in this book with {earlier} and the rest.
    memory: >
      {who} killed {other}, {second} and {third} without listening, and found their name tapes.

  - id: hunt-heard-from-indoors
    outcome: hunt
    title: The Lodger Asks
    subjects: death animal-harm
    slots: {lodger: small lodger of:who}
    weight: 10
    opening: >
      {who} killed three Small Beasts for the pot today, as softly as possible, because of {lodger}, who lives inside.
    happens: >
      It was no good. There was a knock on a rib, and {lodger}, who does not as a rule ask questions, wanted to know
      what that squeaking had been. {who} tried to pass it off with a cough. After a time the voice said that it had
      been at school with {second}, and that if anything should be coming down later, it would rather not be told what.
    closing: >
      {other}, {second} and {third} went into the bag, and indoors a blind was drawn.
    memory: >
      {who} killed {other}, {second} and {third}, and the lodger {lodger} overheard.

  - id: asking-paid-and-the-latchkey
    outcome: asking/paid
    when: -person-meat
    title: Damages
    subjects: death
    slots: {about: beast-latchkey}
    changes: {about: -beast-latchkey}
    weight: 40
    opening: >
      {other} came about {about.s} stove, which has been on all this time and has scorched the wall between the two
      houses.
    happens: >
      {who} brought out the pin-sized latchkey. {other} looked at it, and did not ask how it had been come by. There was
      the wallpaper to be thought of, {other.they} said, rather loudly. It was a mercy to have the wallpaper.
    closing: >
      {other} took a meal for the damage, and the key to see to the stove.
    memory: >
      {other} was paid a meal, and took away the dead {about}'s latchkey.

  - id: caught-against-a-vow
    outcome: beast/caught
    title: Never
    subjects: death animal-harm
    slots: {who: scruple-beasts -beast-vow-owned}
    changes: {who: +beast-vow-owned}
    weight: 40
    opening: >
      {other}, {other.look}, sat down to rest on {who.s} knee, having heard that this was the Big Person who had vowed
      not to kill Small Beasts.
    happens: >
      "It is so nice to be able to," {other.they} said, and took off {other.their} shoes. {who} had meant every word of
      that vow. But it had been made by somebody who had dined, and {other} was plump, and was looking the other
      way, at the view.
    closing: >
      {who} broke the vow and killed {other.obj}, for a third of a meal, and stood the shoes side by side on a stone.
    memory: >
      {who} broke a vow, and killed the trusting {other} for food.

  - id: asking-paid-in-kind
    outcome: asking/paid
    title: What There Was
    subjects: death
    when: beast-meat
    slots: {about: -beast-latchkey}
    weight: 4
    opening: >
      {other} came about {about}, and would not go without a meal to make up for it, and the meal that {who} got out of
      the bag was made of Small Beast.
    happens: >
      {who} wrapped it in a leaf, and then in two more, and tied it with a great deal of grass. {other} watched all this
      being done. "I shan't open it," {other.they} said. "It is only so as to have been given something." But
      {other.they} picked it up with both paws underneath, and took care to keep it the right way up.
    closing: >
      {other} carried the parcel off slowly, towards where the ground is soft.
    memory: >
      {who} paid {other} for the death of {about} with a meal of Small Beast, to be buried.

  - id: hunt-the-rent-collectors
    outcome: hunt
    title: Quarter Day
    subjects: death animal-harm
    weight: 2
    opening: >
      {who} came on three Small Beasts, {other}, {second} and {third}, turning a widowed shrew out of her hole for the
      rent.
    happens: >
      They had her bed in the road and were laughing at the patches. {other} told {who.obj} to move along, or be charged
      for the shade. One so seldom gets a chance like that. All down the hedge the shutters were opening, and somebody
      called out, "The fat one has gone behind the dock leaf!"
    closing: >
      {who} killed all three for the pot, to cheers from the tenants, and put the bed back with one finger.
    memory: >
      {who} killed the rent collectors {other}, {second} and {third} for a meal, and was cheered.

  - id: hunt-the-other-party
    outcome: hunt
    title: The Other Hunt
    subjects: death animal-harm
    weight: 2
    opening: >
      {who} was hunting in the long grass, and slowly became aware of being hunted.
    happens: >
      There was a rustle to the left that stopped a moment late. There was a pit, neatly dug, with stakes. Further on, a
      diagram had been pegged out, of a Big Person divided into joints, and most of the joints had been spoken for.
      {who} lay down beside it and pretended to be dead. By and by three Small Beasts came out with a saw.
    closing: >
      {who} got {other}, {second} and {third} at one blow, and it might easily have been the other dinner.
    memory: >
      {other}, {second} and {third} meant to eat {who}, who killed them for a meal instead.

  - id: hunt-made-a-fool-of
    outcome: hunt
    title: Sport
    subjects: death animal-harm
    weight: 2
    when: -death-today
    opening: >
      {who} went hunting Small Beasts, and {other}, {second} and {third} had not enjoyed themselves so much in all their
      lives.
    happens: >
      They led the way through a bog, and then through the same bog. They sat on the club while it was being looked for.
      {second} did an imitation of {who.obj} falling over a root, and it was so like that the others begged for it
      again, and lay holding their sides, just by the root. {who} came up at last, plastered with mud, and fell over it
      again, on top of them.
    closing: >
      All three were killed outright, and {who} would like it to be thought that this was the plan.
    memory: >
      {other}, {second} and {third} made a fool of {who}, who fell on them and so got a meal.

  - id: hunt-a-lovely-day-for-it
    outcome: hunt
    title: A Lovely Day for It
    subjects: death animal-harm
    weight: 2
    slots: {who: writer -hurt -no-leg -no-tongue -scruple-beasts}
    when: -grieving -dying
    unless: law on-hunt
    opening: >
      I ought to be sorry about the hunting today, but the truth is that it was glorious.
    happens: >
      The wind was right, and everything shone. I knew which way {other} would turn before {other.they} did. I took
      {second} in the air, going over a ditch, and {third} with a throw that I shall think about when I am old. For ten
      minutes I was an animal that is good at something, and I believe that I barked.
    closing: >
      I came back with three dead Small Beasts, who make one meal, and I am still grinning.
    memory: >
      {me} killed {other}, {second} and {third} for a meal, and enjoyed it.

  - id: hunt-an-affair-of-honour
    outcome: hunt
    title: An Affair of Honour
    subjects: death animal-harm
    weight: 2
    when: -death-today
    opening: >
      {who} went out after meat, and found two Small Beasts, {other} and {second}, about to fight a duel over the right
      way to say "scone".
    happens: >
      {third} was umpire, and asked {who.obj} to drop the handkerchief, as it would take longer from up there. {who}
      dropped a leaf. The two ran each other through at once, and both looked thoroughly satisfied. {third} wrote down
      the time, and turned round, and said, "I suppose you will be wanting them. It is a pity that it takes three." Then
      there was a silence.
    closing: >
      {who} killed the umpire, and that made up the meal.
    memory: >
      {who} got a meal out of a duel, in which {other}, {second} and the umpire {third} all died.

  - id: hunt-they-did-not-run
    outcome: hunt
    title: They Did Not Run
    subjects: death animal-harm
    weight: 2
    opening: >
      Three Small Beasts were standing in a row on a flat stone when {who} came by, hunting, and they had already taken
      off their hats.
    happens: >
      "You are late," said {other}. The hats stood in a row too, labelled for the heirs. {second} moved {who.s} thumb to
      a better place, and {third} looked {who.obj} slowly up and down, like somebody being shown over a house. "We know
      just where we are going," they said, all together, and smiled. No bird was singing anywhere near that stone.
    closing: >
      {who} killed the three of them for the pot, and came away quickly, without turning round.
    memory: >
      {other}, {second} and {third} were waiting to be killed, and {who} was frightened, and killed them.

  - id: hunt-the-committee
    outcome: hunt
    title: Any Other Business
    subjects: death animal-harm
    weight: 2
    opening: >
      {who} put a pot down over three Small Beasts, who at once formed a committee of escape.
    happens: >
      {other} was voted into the chair. There was a gap under the rim that a frog could have walked through, and
      {second} moved that they go out by it. {third} objected that the gap was not on the agenda. {who} listened for
      half an hour, at first with some sympathy. They had then got back to whether {other} had been properly elected.
    closing: >
      {who} closed the meeting with a stone, and the whole committee comes to one meal.
    memory: >
      {other}, {second} and {third} debated how to escape until {who} killed them for a meal.

  - id: hunt-cursed-by-experts
    outcome: hunt
    title: Language
    subjects: death animal-harm
    slots: {who: -scruple-beasts}
    weight: 2
    opening: >
      {who} snared three Small Beasts, {other}, {second} and {third}, and got ready to be pleaded with.
    happens: >
      They did not plead. {other} hoped to stick in somebody's throat. {second} had been eating bitter things on
      purpose, and looked forward to repeating. {third}, who was very old and wore a shawl, used a word that took the
      skin off a mushroom, and then explained it. It was wonderfully bracing, like a cold bath.
    closing: >
      {who} killed them with real respect, and the three make one meal, which is sure to be tough.
    memory: >
      {other}, {second} and {third} cursed {who} heartily, and were killed for a meal.

  - id: caught-the-boaster
    outcome: beast/caught
    title: The Uncatchable
    subjects: death animal-harm
    weight: 2
    opening: >
      {other}, {other.look}, strolled up to {who.obj} and said, "I bet you can't catch me."
    happens: >
      Owls had tried. {other} had once gone in at one end of a stoat and out at the other, for a dare. The whole
      art, {other.they} said, lay in never taking your eye off the enemy, and {other.they} turned round to see whether
      the people in the hedge had got that.
    closing: >
      {who} killed {other.obj} with a stone, and won a third of a meal.
    memory: >
      {other} boasted of being uncatchable, and {who} killed {other.them} for food.

  - id: caught-after-a-siege
    outcome: beast/caught
    title: A Worthy Opponent
    subjects: death animal-harm
    weight: 2
    opening: >
      It took {who.obj} two hours to catch one Small Beast, who was {other}, {other.look}.
    happens: >
      {other.they} doubled back through a log, and swam a puddle under water, and left a false tail sticking out of a
      hole. At the end hunter and hunted lay panting on the same bank. "The tail nearly had you," said {other}, and
      {who} nodded. "Well, I would sooner it was you than some owl."
    closing: >
      {who} shook the paw first, and then killed {other.obj}, for a third of a meal.
    memory: >
      {who} killed {other} for food, after a long and well-fought chase.

  - id: asking-paid-one-for-one
    outcome: asking/paid
    title: One for One
    subjects: death cannibalism
    when: person-meat
    weight: 10
    opening: >
      {other} wanted a meal for the loss of {about}, and the meal that {who} got out of the bag had been a person.
    happens: >
      {other} walked all round it, and stopped. "Who was this?" {who} did not like to say. {other} had come with
      a good deal to say about people who eat people, and stood there with it all ready. "So you do it to your own as
      well," {other.they} said at last. "I had thought that it was just us."
    closing: >
      {other} dragged the meal away, going round by the smooth part of the path.
    memory: >
      {who} paid {other} for the death of {about} with a meal of human flesh.

  - id: asking-paid-the-heavy-parcel
    outcome: asking/paid
    title: Letting Go
    subjects: death cannibalism
    when: person-meat
    weight: 10
    opening: >
      {other} would take one meal for {about}, and {who} held out a parcel of what used to be somebody.
    happens: >
      {other} took hold of the string. {who} had not let go of the other end, and was surprised to see it. It had seemed
      to be only meat by now. "You have to let go," said {other}, not unkindly. "I have just had to do it myself."
    closing: >
      {who} undid the fingers, and {other} took the meal home.
    memory: >
      {who} found it hard to hand {other} a meal that had been a person.
