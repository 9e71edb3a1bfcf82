# Lonely people: helped, paid off or run from.
situations:
  - id: the-dream-in-the-jam-jar
    outcome: lonely/sleep
    title: Somebody to Hold It
    weight: 2
    props: {jar: the jar with the bad dream in it}
    changes: {jar: +c-dream-jar +luggage +motif-jar}
    unless: "motif-jar ?dead ?gone"
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, had not slept since the hills were soft, and took hold of {who.obj} about it.
    happens: >
      There was a dream in the way. It had got there first and lay across the whole bed. {who} reached in at the ear, up
      to the elbow, and felt about, and something in there shook hands. It came out grey and kicking and only just went
      into a jam jar. "It's no trouble if it's kept shut," {other.again} said, yawning.
    closing: >
      {other} pushed across a parcel of food, mumbled where to look next, and fell asleep, and {we} crept off with the
      dream in the jar.
    memory: "{who} pulled a bad dream out of {other}, who slept at last. The party kept it in a jar."

  - id: saying-goodnight-back
    outcome: lonely/sleep
    title: Goodnight
    slots: {who: "-no-tongue", other: "-helped"}
    opening: >
      "Goodnight," said {other}, from much too near. This lonely person, {other.look}, could not sleep until somebody
      said it back.
    happens: >
      {who} said it back. "Goodnight," said {other} again, to see if it was a fluke. This went on for an hour. Whenever
      {who} was slow, a long hand tightened a little round {who.their} neck, with no ill will, as one holds a blanket.
      The gaps grew wider. The last one was only the "good".
    closing: >
      {who} undid the sleeping fingers one at a time, and took the food that {other} had put out for wages, wrapped in a
      useful map.
    memory: "{who} said goodnight to {other} for an hour, and was paid in food."

  - id: minding-the-world
    outcome: lonely/sleep
    title: The Watch
    slots: {other: "-helped"}
    opening: >
      {other} wanted to sleep, and was afraid that the world would stop if nobody kept looking at it.
    happens: >
      So {who} took over. It seemed easy work. {other.again} lay down, and {who} stared at the trees, the stones and the
      far hill, in turn, until the tears came. There was only one blink. There had certainly been five trees.
      After an hour {other.again} woke, much refreshed, counted, and was nice about it.
    closing: >
      "Everyone loses a few," said {other}, and paid {who.obj} in food and directions, under the four trees.
    memory: "{who} kept watch on the world while {other} slept, and lost only one tree."

  - id: the-place-between-the-shoulders
    outcome: lonely/bathe
    title: The Place One Cannot Reach
    slots: {other: "-helped"}
    unless: plot-back ?dead ?gone
    changes: {other: +plot-back}
    opening: >
      {other}, {other.look}, turned round and held out a piece of soap to {who.obj}.
    happens: >
      There is a place between the shoulders that nobody can wash alone. This one had been left so long that it had
      soil, and a small birch. {who} weeded it, and moved the birch to a better spot. Under the roots was a patch the
      size of a saucer, as pink as a baby, that had never been touched. {who} laid a palm on it. {other.again} made a
      noise that brought down leaves.
    closing: >
      When the bath was over {other} handed across some food, and mumbled a likely way, with {other.their} face
      hidden.
    memory: "{who} washed the place on {other.s} back that had never been touched."

  - id: what-came-off-in-the-bath
    outcome: lonely/bathe
    title: The Ring
    weight: 2
    props: {ring: the ring from the bath}
    changes: {ring: +c-bath-ring +passenger, other: +plot-bath}
    slots: {other: "-helped"}
    unless: plot-bath ?dead ?gone
    opening: >
      {other}, {other.look}, had dug a bath and filled it, and needed someone to say when to stop washing.
    happens: >
      {who} did the pouring. The dirt came off, and then a grey layer, and then a layer with a face on it. {other.again}
      was getting smaller and happier all the time. {who} could see the far side of the bath through {other.them}, and
      snatched the flannel away just in time. What had come off lay round the edge in a ring, and sighed.
    closing: >
      {other} paid in food and a hint, and was clean, but the ring from the bath got up and rolled after {we.obj}, a
      long way behind, too shy to catch up.
    memory: "{who} bathed {other}, and the ring from the bath followed the party."

  - id: holding-the-towel
    outcome: lonely/bathe
    title: No Peeping
    slots: {who: "-writer", mate: party -writer, other: "-helped"}
    opening: >
      {other}, {other.look}, wished to bathe, and {who} and {mate} were to hold up the towel and not look.
    happens: >
      There was a sound of buttons, and then of other fastenings, further in. Things were hung over the towel one by
      one. The last was warm, and had eyelashes. Then something very small got into the water, and splashed, and sang to
      itself. {mate} began to turn {mate.their} head, and {who} turned it back again.
    closing: >
      {other} got dressed again, all the way out, and gave the towel-holders some food and a hint for not looking.
    memory: "{who} and {mate} held the towel while {other} bathed, and did not look."

  - id: lonely-bathe-soap-in-the-eyes
    outcome: lonely/bathe
    title: Still There
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, was afraid to wash, because it means shutting the eyes, and people go away.
    happens: >
      {who} worked up a lather, and agreed to keep tapping on the basin, so as to be known to be there. The soap went
      on. Once the tapping was a little late, and a long wet hand came out and felt all over the grass.
    closing: >
      {other} rinsed, and looked, and was so pleased to find {who.obj} there as to hand over food and a hint.
    memory: >
      {who} stayed while {other} washed with shut eyes.

  - id: lonely-bathe-the-elbow
    outcome: lonely/bathe
    title: Testing the Water
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, had a tub ready, and dared not bathe until somebody had tried the water.
    happens: >
      {who} tried it with a toe. It was perfectly cold, and had a skin on it. {other} got in by inches, and a good
      deal more went in than there had seemed to be, and the water did not rise at all. {who} scrubbed whatever came to
      the top.
    closing: >
      {other} climbed out a shade paler, and counted some food into the bag, with a hint to go with it.
    memory: >
      {who} tried the water so that {other} could bathe.

  - id: a-grave-with-nobody-for-it
    outcome: lonely/grieve
    title: The Loan
    when: -bereaved
    subjects: death
    slots: {friend: "friend dead of:who", other: "-helped"}
    opening: >
      {other}, {other.look}, showed {who.obj} a beautifully kept grave, with nobody in it.
    happens: >
      "You have some," {other.they} said. "I can smell them. Lend me one." So {who} lent a dead friend, {friend}. All
      that could be handed over was one memory: {friend.image}. {other} held that for a moment and then howled until the
      puddles shook. It was done properly, with nothing kept back. {who} could not have done it so well.
    closing: >
      {other} returned {friend} afterwards, a little damp, with some food and a hint for the loan.
    memory: "{who} lent {other} the memory of {friend} to grieve over."

  - id: the-funeral-of-a-visit
    outcome: lonely/grieve
    title: Chief Mourner
    weight: 2
    props: {band: the black armband}
    changes: {band: +c-armband +luggage}
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, had once been waved at by mistake, and needed help to get over it.
    happens: >
      The wave had been meant for somebody behind. {other} had lived on it ever since, but lately it had worn out.
      {who} dug a hole for it and stood bareheaded while {other} did the wave one last time, from memory, and lowered
      it in. It had been quite a short wave. {who} had not expected to cry.
    closing: >
      {other} handed round the funeral food, and said where to look next, and put a black armband in the bag. "Keep it,"
      {other.they} said, "to remember the wave by."
    memory: "{who} helped {other} to bury a wave, and was given food and a black armband."

  - id: the-tear-that-stuck
    outcome: lonely/grieve
    title: The First One
    slots: {other: "-helped"}
    opening: >
      There was a tear stuck in {other}, who was {other.look}, and who took hold of {who.s} collar and pointed to it.
    happens: >
      It had been coming for so long that it was as big as a turnip, and had gone hard. {who} tried sad faces, and an
      onion. In the end {who} got tired and simply leaned against {other.obj}, as you might against a wall. The weight
      did it. The tear dropped and broke a stone, and all the others came down behind it.
    closing: >
      {other} was still weeping comfortably when {we} left, with a present of wet food and some directions.
    memory: "{who} leaned on {other}, who was able to cry at last."

  - id: which-part-is-the-dinner
    outcome: lonely/eat
    when: -had-food
    title: Where the Spoon Ends
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, needed to be fed, and had never learned where a meal leaves off and the person holding it
      begins.
    happens: >
      {other.they} had a crock of something grey, that no Big Person could have kept down. {who} held some out on a long
      piece of bark. "Is this dinner?" It was. "Is this?" That was the bark. "Is this?" That was {who.s} sleeve, and the
      mouth rested there a good while, breathing, before it went back down. It had to be gone through again for every
      spoonful.
    closing: >
      {other} finished the last scrap, and thanked {who.obj} with a hint, and said that the sleeve had been the best.
    memory: "{who} fed {other}, and was very nearly part of the meal."

  - id: someone-to-sit-opposite
    outcome: lonely/eat
    when: had-food
    title: Opposite
    slots: {other: "-helped"}
    opening: >
      A table had been laid out of doors, and {other} sat at it, {other.look}, unable to swallow unless someone sat
      opposite.
    happens: >
      The other chair had straps, but {who} sat down without being made to, and passed across a whole meal out of the
      bag. {other.again} chewed, watching {who.obj} the whole time. "And how was your day?" {other.they} asked, and
      then, too excited to wait, "Mine too." There were a good many old shoes under the table.
    closing: >
      {other} cleaned the plate, and let fall a useful hint, and after some thought allowed {who.obj} to get down.
    memory: "{who} sat opposite {other} through a meal, and was allowed to leave."

  - id: the-mouth-had-healed
    outcome: lonely/eat
    when: had-food
    title: Unpicked
    subjects: body-horror
    slots: {other: "-helped -met"}
    opening: >
      {other} had gone so long without a word to anyone that {other.their} mouth had healed up, and {other.they} stood
      there, {other.look}, rubbing {other.their} stomach.
    happens: >
      {who} found the seam and unpicked it with a thorn. A great many remarks fell out first, mostly about weather that
      was long over, and one useful one. Then {who.again} took a whole meal from the bag and put it in, a pinch at a
      time, and worked the jaw until it remembered.
    closing: >
      {other} swallowed, and said, "More," and {we} left while it was still a compliment.
    memory: "{who} unpicked {other.s} mouth and fed {other.them}."

  - id: a-kind-face-for-bait
    outcome: lonely/lure
    title: A Kind Face
    subjects: death animal-harm
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, could not get anything to come near enough to be eaten, and wanted to borrow a kind face.
    happens: >
      {who} had only to sit on a log and look as if {who.they} had hurt {who.their} ankle. {other} stood behind, being
      a tree. For a long time nothing came, and {who} began to hope. Then the grass parted, and somebody very small
      came hurrying out with a dock leaf and a bit of bandage.
    closing: >
      The tree bent down. Afterwards {other} paid {who.obj} in food and a hint, and {who} took them.
    memory: "{who} sat as bait for {other}, and a Small Beast came to help and was eaten."

  - id: the-birthday-invitation
    outcome: lonely/lure
    title: Please Come
    subjects: death animal-harm
    weight: 2
    props: {gift: the very small present}
    changes: {gift: +c-present +luggage}
    slots: {other: "-helped"}
    when: -death-today
    opening: >
      {other}, {other.look}, wanted help in writing an invitation, for catching prey with.
    happens: >
      {other.their} own attempt said COME AND BE EATEN, and had had no replies. {who} changed it to a birthday party,
      and drew a cake. It was left on a toadstool. Exactly on time one guest arrived, with its fur wetted flat, and
      looked round for the other guests, and was shown where to go in.
    closing: >
      {other} gave {who.obj} a share of the larder, and a hint, and also the guest's very small present, which it does
      not seem right to unwrap.
    memory: "{who} wrote the invitation that lured a Small Beast to {other}, and was left with its unopened present."

  - id: calling-them-in
    outcome: lonely/lure
    title: Time to Come In
    subjects: death animal-harm
    slots: {who: "-no-tongue", other: "-helped"}
    opening: >
      "You had a mother," said {other}, who was {other.look}, and hungry. "Do the voice."
    happens: >
      {who} did not want to, but there was a hand on top of {who.their} head, turning it towards the meadow. So
      {who.they} called out that it was getting dark and time to come in. It came out perfectly. All over the meadow
      the grass went still, and one Small Beast, who should have known better, dropped what it was doing and ran to
      be first.
    closing: >
      {other} caught it in a hat, and paid for the voice with food and directions.
    memory: "{who} called like a mother, to lure a Small Beast for {other}."

  - id: witching-a-stump-to-stay
    outcome: lonely/witch
    title: Hold This
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, was witching a tree stump into a friend, and needed {who.obj} to hold it still.
    happens: >
      The witchery was poured from a jug, and went everywhere. The stump grew warm, and then it grew a pulse. It opened
      two knotholes and had a long look at {other.obj}. Then it pulled up its roots, mentioned that it had to be up
      early, and walked away into the wood. There were a number of other stumps in there, standing about together.
    closing: >
      That one had stayed longer than most. {other} gave {who.obj} some food and a hint, and rinsed the jug.
    memory: "{who} helped {other} to witch a stump into a friend, and it left."

  - id: the-knock-in-the-nutshell
    outcome: lonely/witch
    title: A Knock
    weight: 2
    props: {knock: the spare knock}
    changes: {knock: +c-knock +motif-knock}
    unless: "motif-knock ?dead ?gone"
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, owned a door that had never been knocked at, and had taken it off its hinges to be witched.
    happens: >
      The recipe called for a visitor's knuckles. {who} was relieved to find that they could stay on. They were rapped
      into a basin of black water until it thickened, and {other} painted it on the wood, splashing a good deal.
      Presently the door knocked. "Who can that be?" {other.again} whispered, and did not open it, so as to make it
      last.
    closing: >
      {who} was paid with food and a hint, and with one spare knock, shut up in a nutshell, in case of ever having a
      door.
    memory: "{who} helped {other} to witch a door into knocking, and was given a spare knock in a nutshell."

  - id: witching-the-path-round
    outcome: lonely/witch
    title: The Other End
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, put one end of a footpath into {who.s} hand and explained that it was going to be
      witched.
    happens: >
      It was to be bent, so that whoever went along it should arrive at {other.s} house. The path fought like an eel,
      and sparks of witchery flew off it. {who} hung on. When it was done it lay quiet, with a slight curve, and
      looked just like any pleasant way to go. Somebody will think so.
    closing: >
      {who} accepted some food and a hint from {other}, and {we} left through the brambles.
    memory: "{who} helped {other} to witch a path so that it leads to {other.their} house."

  - id: an-ear-in-the-bag
    outcome: lonely/ran
    title: Something Thrown
    subjects: body-horror
    weight: 2
    props: {ear: the lonely person's ear}
    changes: {ear: +c-ear +luggage of:other}
    opening: >
      Sooner than stay with {other.obj}, {who} backed away, nodding and smiling, and then {we} fled.
    happens: >
      There was no chase. {other.again} only put a hand up to the side of {other.their} head, and tugged, and threw
      something, underarm, which dropped into the bag. It turns out to be an ear. The ear is grey and rather large
      and has been washed for the occasion, and when I hold my breath it turns a little, to find out where I have gone.
    closing: >
      {we} got clean away from {other}, except for the ear, which has twice been thrown out and has now gone to sleep at
      the bottom of the bag.
    memory: "The party ran from {other}, who threw an ear after it."

  - id: the-second-time-of-asking
    outcome: lonely/sleep lonely/bathe lonely/grieve lonely/witch
    title: The Second Time of Asking
    slots: {other: jilted -helped}
    weight: 100
    when: "-visiting"
    opening: >
      This time {who} did not run from {other}, but stayed, and did what was wanted.
    happens: >
      It was over in ten minutes. {other.again} had come all that way for it, and had lain awake
      going over how to ask more nicely, and had cut {other.their} nails in case it was the nails. "Was it the nails?"
      {other.they} said afterwards. {who} could not think of anything kinder, and nodded.
    closing: >
      {other} handed over some food and a hint, and went away helped, looking at {other.their} fingers.
    memory: >
      {who} helped {other} at the second time of asking.

  - id: leaving-a-way-out
    outcome: lonely/sleep lonely/bathe lonely/grieve lonely/witch
    title: The Way Out
    slots: {other: jilted -helped}
    weight: 100
    opening: >
      {other} had been run from before, and so had swept a path for running away down, in case it should be wanted
      again.
    happens: >
      The stones had been picked off it. There was a drink of something put ready at the first bend. {other.they} stood
      well to one side, with {other.their} eyes shut, and began counting, so as to give a fair start. At sixty
      {other.they} looked, and {who} was still there, putting down the bag.
    closing: >
      {who} helped {other} {other.want}, and was given food and a hint for it, and left by the swept path, walking.
    memory: >
      {other} swept a path for running away down, but {who} stayed and helped.

  - id: lonely-the-usual
    outcome: lonely/sleep lonely/bathe lonely/grieve lonely/lure lonely/witch
    title: The Usual
    slots: {other: helped}
    opening: >
      {other} had been helped once, and now needed help {other.want} all over again, and called it "the usual".
    happens: >
      Everything had to be as it was the last time. {who} was moved a little to the left. A cough that somebody had
      given was asked for, and had to be done twice. "We always do this," {other} explained to a passing crow, and there
      was such a look on {other.their} face that {who} let it stand.
    closing: >
      {other} was helped, and paid in food and a hint, as {other.they} always {other.does}.
    memory: "{who} helped {other} a second time, and it was called the usual."

  - id: lonely-second-helping
    outcome: lonely/eat
    when: had-food
    title: Seconds
    slots: {other: helped}
    opening: >
      {other} had been fed once, and had been surprised to find that it wore off.
    happens: >
      {other.they} thought that it must have been done wrong. {who} gave up a meal from the bag, and got it in, and then
      drew a row of suns in the dust with a spoon under each. {other} followed the row to the end and looked over the
      edge. "Every day?" {other.they} said. "With somebody?" {who} rubbed out most of the suns.
    closing: >
      {other} swallowed, and paid with a hint, and sat down to think it over.
    memory: "{who} fed {other} a second time, and showed that it has to be done daily."

  - id: just-fetching-something
    outcome: lonely/ran
    title: Back Directly
    opening: >
      {who} gave {other.obj} to understand that {we} would be back directly, and only had to fetch something.
    happens: >
      "I'll give you an hour, then," {other.again} said. "You will find me just here." {other.they} sat down on a stone
      and folded {other.their} hands. {we} dawdled as far as the first bend and then went as fast as {we} could. From
      the top of the next hill the place could still be seen, very small, with someone in it.
    closing: >
      {other} had not been helped at all, and was just beginning to look up and down the road.
    memory: "The party pretended to {other} that it would be back directly, and ran."

  - id: always-the-same-distance
    outcome: lonely/ran
    title: Walking Pace
    opening: >
      {we} fled from {other} today, and {other.they} came after at a walk.
    happens: >
      It made no difference. The voice stayed four yards behind, explaining. It would not take long. {other.they} only
      wanted help {other.want}. Other people had helped and been hardly changed. At last {who} found a drain too narrow
      for anything so lonely, and {we} lay in it while a hand came in and patted about, an inch short.
    closing: >
      "I'm not cross," {other} said down the drain, and went away unhelped.
    memory: "The party hid in a drain from {other}, who said that {other.they} {other.was} not cross."

  - id: left-holding-a-scarecrow
    outcome: lonely/ran
    title: The Stand-In
    opening: >
      {other} shut {other.their} eyes and held out a hand to be helped, and {who} put a dead branch in it.
    happens: >
      Then {we} crept off backwards through the ferns. It was a long time before {we} {we.was} out of hearing.
      {other.again} was telling the branch that it was very cold, poor thing, and very thin, and must be looked after.
      "I knew at once that you were the sort who stays," {other.they} said.
    closing: >
      {we} had got well away when {other} opened {other.their} eyes, and all the birds went up.
    memory: "{who} left {other} holding a dead branch, and the party escaped."

  - id: lonely-ran-hide-and-seek
    outcome: lonely/ran
    title: Coming
    when: -death-today
    opening: >
      {who} covered {who.their} own eyes and peeped, until {other} understood that there was to be a game first.
    happens: >
      {other.they} had heard of games. {other.they} hurried off to a tree and began to count, in a voice that shook with
      pleasure, and asked over {other.their} shoulder how high one went. {who} was already in the ferns, and did not
      answer. So {other.again} thought it safest to go on.
    closing: >
      {we} got well away, and {other}, unhelped, had reached four hundred and six.
    memory: "The party left {other} counting for a game of hide-and-seek, and fled."

  - id: lonely-ran-the-lost-thing
    outcome: lonely/ran
    title: You Dropped This
    opening: >
      Sooner than help {other.obj} {other.want}, {we} made off, and {who} dropped a bit of string in the hurry.
    happens: >
      That gave {other.obj} a reason to follow. "You've dropped something!" {other.they} called, overjoyed, and came
      over the bushes with the string held out in front. It went on for a long time. When {other.they} had lost the way,
      {other.they} could be heard asking a tree whether it had dropped something.
    closing: >
      {we} lay low until {other} had gone by, unhelped, winding the string carefully.
    memory: "The party fled from {other}, who tried to give back a bit of string."

  - id: obliged-to-say-thank-you
    outcome: lonely/paid
    title: Much Obliged
    when: "-visiting"
    opening: >
      {who} held out a meal to {other}, who is bound to take what is offered and go.
    happens: >
      "Oh, don't," said {other}. "Please. Then I shall have to go." But {other.their} hands had already gone out for it,
      and {other.their} feet were turning round underneath. {other.they} kept {other.their} face towards {who.obj} as
      long as the neck allowed, which was a good deal longer than most necks.
    closing: >
      {other} went over the hill with the food, saying thank you, and crying with rage.
    memory: "{who} got rid of {other} with a meal that could not be refused."

  - id: the-shortest-supper
    outcome: lonely/paid
    title: Must You Go
    when: "-visiting"
    opening: >
      There is a rule that {other} must be off once fed, so {who} laid a meal on a flat stone.
    happens: >
      {other.again} knew the rule too, and ate as slowly as anyone ever has. {other.they} cut each crumb in half.
      {other.they} admired the stone. {who} sat with a stiff smile, until there was one speck left and {other.again} was
      only looking at it. Then the wind blew it away.
    closing: >
      "Well, this has been lovely," said {other}, and had to leave.
    memory: "{other} made one meal last for hours, and then had to go."

  - id: the-first-present
    outcome: lonely/paid
    title: For Me
    when: -visiting -person-meat
    opening: >
      {other} had begun to unfold, when {who} pushed a meal into the middle of {other.them} and shut
      {who.their} eyes.
    happens: >
      Nothing happened. When {who} looked, {other} was turning the food over and over. "Is it for me? How did you
      know?" {other.they} said. {other.they} did not mean to eat it. It was going on a shelf, where it could be seen
      from the bed, and it must be taken there at once before it got knocked.
    closing: >
      {other} carried the meal away like a full basin, and {we} could have done with it.
    memory: "{who} gave {other} a meal, which was carried home to be kept on a shelf."

  - id: it-came-up-behind
    outcome: also/claim/lonely
    opening: >
      I did not see {other} come. {other.they} {other.was} simply there, {other.look}, and needed help {other.want}, and
      did not look easy to refuse.

  - id: one-shadow-too-many
    outcome: also/claim/lonely
    unless: witched
    opening: >
      I counted the shadows and got one over. It belonged to {other}, {other.look}, who wanted help {other.want}, and
      stood between me and the path.

  - id: what-i-leaned-on
    outcome: also/claim/lonely
    opening: >
      Something that I had been leaning on turned out to be {other}, {other.look}. "Since you're here," {other.they}
      said, "I need help {other.want}. I get so upset when people won't."

  - id: the-birds-left-first
    outcome: also/claim/lonely
    opening: >
      There came a moment when all the Small Beasts went indoors. A lonely person had arrived: {other}, {other.look},
      who needed help {other.want}.

  - id: already-holding-my-sleeve
    outcome: also/claim/lonely
    opening: >
      I found that {other}, {other.look}, was stroking my sleeve, with nails that caught in it. {other.they} wanted help
      {other.want}.

  - id: as-i-was-saying
    outcome: also/claim/returned
    opening: >
      "As I was saying," said {other}, out of quite a different bush. {other.they} still needed help {other.want}.

  - id: with-all-the-footprints
    outcome: also/claim/returned
    opening: >
      {other} found {we.obj} again, having asked the way of every stone since the last time, and still wished
      {other.want}.

  - id: thinner-than-last-time
    outcome: also/claim/returned
    opening: >
      Round a corner stood {other} again, worn with looking, and willing to overlook last time if {we} would help
      {other.them} {other.want}.

  - id: a-lock-of-someone
    outcome: also/claim/obsessed
    opening: >
      A lonely person arrived, {other}, who has loved {about} for an age from behind a rock, and had heard how {about}
      fared with {we.obj}. That grievance might be dropped in return for help {other.want}.

  - id: dressed-as-the-other
    outcome: also/claim/obsessed
    opening: >
      Someone came along in a home-made copy of {about.s} clothes. It was {other}, who dotes on {about.obj}, and blamed
      {we.obj} for all {about.s} troubles, and by way of amends demanded help {other.want}.

  - id: returning-the-call
    outcome: also/claim/spied-on
    opening: >
      {other} came to return the call. "You know where I live," {other.they} said, "so we must be friends." As a friend,
      {other.they} needed help {other.want}, and would take a refusal very badly.

  - id: the-breath-on-the-window
    outcome: also/claim/spied-on
    opening: >
      {other} had found a breath left hanging about near {other.their} home, and had come to match it to its owner, and
      to be helped {other.want}.

  - id: at-home-with-one-cup
    outcome: also/claim/home
    opening: >
      {we} went back to where {other} lives, and there {other.they} stood,
      drying the only cup.

  - id: practising-come-in
    outcome: also/claim/home
    opening: >
      {we} went round to where {other} lives, knowing the way, and could hear {other.them} practising saying "Come
      in" in different voices.

  - id: at-home-and-undone
    outcome: also/claim/home
    opening: >
      {we} found {other} taking the air outside {other.home}, and playing both sides of a game of
      draughts.

  - id: lonely-grieve-the-dent
    outcome: lonely/grieve
    title: Where the Visitor Sat
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, had kept the dent where a visitor once sat. Now the grass had grown back, and {other.again}
      needed help to bear the loss.
    happens: >
      {who} was shown the spot. It was like all the other grass. {who} offered, by beginning to sit, to make another,
      and was lifted off by the collar, quite gently, and held over a long drop until it was understood that it would
      not be the same. So it was only looked at, from both sides, until the crying came.
    closing: >
      {other} wept the grass flat, and gave {who.obj} a hint, and the food that had been kept for the visitor.
    memory: >
      {who} helped {other} mourn the dent left by a visitor.

  - id: lonely-grieve-there-there
    outcome: lonely/grieve
    title: "There, There"
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, had all the makings of a grief, but could not begin without somebody to pat {other.them}.
    happens: >
      {who} found a place on the back that was not too wet. At the first pat a noise came out like a drain clearing. At
      the tenth the birds left. It was plain that stopping would be dangerous, so {who} kept on for an hour, and
      somewhere in the middle began to mean it.
    closing: >
      {other} hiccuped, and was done, and pushed some food and a scribbled map towards {who.obj} without looking.
    memory: "{who} patted {other} through an hour of grief."

  - id: lonely-grieve-the-echos-things
    outcome: lonely/grieve
    title: "The Echo's Things"
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, used to talk to an echo. The echo has died, and {other} asked {who.obj} for help in going
      through its things.
    happens: >
      They were in a cleft in the rock. The echo had kept everything: hundreds of Hellos, worn thin, and Is Anyone
      There, and a Good Night for every night. {who} passed them out one at a time. Right at the back was a Never
      Mind, Dear, which {other} had never said. It must have been making that one by itself.
    closing: >
      {other} held it and cried properly at last, and sent {who.obj} away with food and directions.
    memory: >
      {who} helped {other} clear out the home of a dead echo.

  - id: lonely-grieve-in-advance
    outcome: lonely/grieve
    title: "In Advance"
    slots: {other: "-helped"}
    when: -death-today
    opening: >
      {other}, {other.look}, wanted somebody fresh to mourn, and asked whether {who} would mind lying down.
    happens: >
      {who} lay with a daisy on each eye. {other} said that the departed had been taken too soon, on so short an
      acquaintance, and had had a lovely way of coming round a corner. {who} had never expected to get so handsome a
      funeral. Then came the sound of a spade, and it seemed time to stir.
    closing: >
      {other} had had a good cry by then, and let {who.obj} get up, and handed over the funeral tea and a hint.
    memory: >
      {who} lay still so that {other} could have someone to mourn.

  - id: lonely-grieve-snow
    outcome: lonely/grieve
    title: "Snow"
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, showed {who.obj} a basin of water with two coals in it, and asked when {other.their} friend
      would be better.
    happens: >
      The friend had come in the winter, very round and white, and had been a wonderful listener. {other} had brought
      him indoors because he looked cold. {who} felt the water, for a decent length of time, and then drew a leaf over
      the basin. "Was it something I did?" said {other}. {who} shook {who.their} head, and was not sorry for the lie.
    closing: >
      {other} poured him out under a tree, sobbing, and paid {who.obj} in food and a hint for having called.
    memory: >
      {who} helped {other} grieve for a melted snowman.

  - id: lonely-eat-open-wide
    outcome: lonely/eat
    when: had-food
    title: Here Comes the Bird
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, can only eat if somebody pretends that the spoon is a bird.
    happens: >
      {other.they} had brought the spoon, but nothing to put on it, so {who} loaded it from the bag and flew it round.
      It had to be a particular bird, and the first three were sent back. Then {other} opened, and went on opening, down
      past the collar and round behind, and the bird had to go a good way in, with {who.obj} after it.
    closing: >
      {who} got out before the swallow, and {other} was fed, at the cost of a whole meal, and gave a hint, and asked if
      the bird had minded.
    memory: >
      {who} fed {other} by pretending that the spoon was a bird.

  - id: lonely-eat-too-hot
    outcome: lonely/eat
    when: -had-food
    title: "Too Hot"
    slots: {other: "-helped"}
    opening: >
      {other}, {other.look}, could not eat, having nobody to blow on the food.
    happens: >
      {other.they} had some grey morsels ready on a leaf. The morsels were stone cold, but {who} blew. {other.again}
      watched with enormous attention, and said that it was still a little hot at the edge. It was so with every morsel.
      By the end {who} was quite giddy.
    closing: >
      {other} ate every one, and told {who.obj} where to look next, and that it had been just right.
    memory: >
      {who} blew on {other.s} food so that it could be eaten.

  - id: lonely-eat-the-lid
    outcome: lonely/eat
    title: The Lid
    when: -had-food
    opening: >
      {other}, {other.look}, wanted to eat, and held out a jar of pickled bark with the lid stuck.
    happens: >
      {who} got ready for a struggle, and the lid came off at a touch. It had been loosened beforehand. {other.again}
      said how strong some people were, and ate the bark a strip at a time. It was nothing that a Big Person could have
      shared, even with an empty bag.
    closing: >
      {other} gave {who.obj} a hint, and screwed the lid back on, not very tightly.
    memory: >
      {who} opened a jar so that {other} could eat.

  - id: lonely-eat-one-more-bite
    outcome: lonely/eat
    title: One for the Hill
    when: -had-food
    opening: >
      {other}, {other.look}, had a bowl of wet ashes for dinner, and could not get through it without being coaxed.
    happens: >
      The bag was empty, so there was nothing better to offer. {who} held up a spoonful for the hill, and a spoonful for
      the cloud, and a spoonful for each of the nearer stones. {other.again} ate for them all, and looked about
      anxiously in case anything had been left out.
    closing: >
      {other} showed {who.obj} the bottom of the bowl, and gave a hint about the road.
    memory: >
      {who} coaxed {other} through a bowl of ashes.

  - id: lonely-eat-cut-up-small
    outcome: lonely/eat
    title: Cut Up Small
    when: had-food
    opening: >
      {other}, {other.look}, was hungry, and could eat nothing unless somebody else had cut it up.
    happens: >
      {who} took a meal out of the bag and cut it in squares. They were too big. It was cut again, and then the corners
      had to come off. {other.again} sat with a dock leaf tucked under {other.their} chin, watching the hands and not
      the food.
    closing: >
      {other} ate the whole meal, corners and all, and paid for it with a hint.
    memory: >
      {who} cut up a meal from the bag for {other}, who ate it.

  - id: lonely-paid-not-looking
    outcome: lonely/paid
    title: "Not Looking"
    when: "-quiet-food -visiting"
    unless: eaten dead
    opening: >
      {who} offered a meal instead of help, and {other}, who is bound by a rule to take it and go, shut {other.their}
      eyes so as not to have seen.
    happens: >
      "What a fine day," said {other}. "I could stay here for ever." {who} moved the food nearer. {other} hummed, and
      talked about the clouds. Then the meal, which had been nicely brought up, cleared its throat and said that it
      believed it was expected.
    closing: >
      {other} picked up the meal and went, very slowly, in case of being called back.
    memory: >
      {other} tried not to see the meal that {who} offered, but had to take it and go.

  - id: lonely-paid-for-the-journey
    outcome: lonely/paid
    title: "For the Journey"
    when: "-visiting"
    opening: >
      {other} was very close when {who} thought of wrapping a meal in a leaf and holding it out.
    happens: >
      {other.they} had expected to be sent away, but not with food that was wrapped up. "Is it for the journey?"
      {other.they} said. "Are you seeing me off?" {who} had not thought of it like that, and nodded, and then had to
      wave for three quarters of an hour.
    closing: >
      {other} went away over the edge of the land with the meal, waving back.
    memory: >
      {who} gave {other} a meal, and waved {other.them} off.

  - id: lonely-paid-on-the-step
    outcome: lonely/paid
    title: Out
    when: visiting
    opening: >
      {other} showed signs of wanting the visit to last for ever. But a lonely person who is offered a meal must take it
      and go, so {who} set one down on the step.
    happens: >
      "But I live here," {other.they} said. It made no difference. {other.they} put the meal under one arm, and
      explained where the spoons were, and that the damp patch liked to be spoken to. At the gate {other.they} turned
      round. It was a treat to have somebody there to say goodbye to.
    closing: >
      {other} went off to walk about with the meal until {we} should have gone.
    memory: "{who} gave {other} a meal at home, and {other.they} had to go out."

  - id: lonely-paid-as-far-as-the-cupboard
    outcome: lonely/paid
    title: Not at Home
    when: visiting
    opening: >
      {other} has to take any meal that is offered, and go, and {who} offered one before the kettle could be put on.
    happens: >
      There is not far to go when one is at home already. {other} thought about it, and backed into the darkest corner,
      and pulled a cloth over {other.their} head. "I have gone," {other.they} said. "But do sit down." The cloth could
      be seen listening.
    closing: >
      {we} came away softly, one meal the poorer, and {other} called out that {other.they} would be sorry to have missed
      the visit.
    memory: "{who} gave {other} a meal at home, and {other.they} went under a cloth."

  - id: claim-home-was-at-home-in-sitting
    outcome: also/claim/home
    opening: >
      {we} went back to where {other} lives, and saw {other.them} sitting up straight with
      {other.their} hair brushed, as {other.they} must do every day.

  - id: claim-home-looked-in-at-and-found
    outcome: also/claim/home
    opening: >
      Against all sense, {we} went back to where {other} lives, and found {other.them} knocking on the table and then
      looking up in surprise.

  - id: lure-against-a-vow
    outcome: lonely/lure
    title: Not Exactly Killing
    subjects: death animal-harm
    slots: {who: scruple-beasts -lapsed, other: -helped}
    weight: 40
    opening: >
      {other}, {other.look}, wanted help in catching a Small Beast, and picked on {who.obj}, who had vowed never to kill
      one.
    happens: >
      It would not be killing, {other} explained. It would only be holding up a buttercup. {who} went over this several
      times and could not find the hole in it, and there was a hand resting on the back of {who.their} neck. So the
      buttercup was held up, and somebody came out to see if they liked butter.
    closing: >
      {other} did the rest, and paid in food and a hint, and {who} found the hole in it afterwards.
    memory: >
      {who} lured a Small Beast for {other}, in spite of a vow.

  - id: obsessed-with-a-scrapbook
    outcome: also/claim/obsessed
    opening: >
      {other}, a lonely person, turned up with a scrapbook all about {about.obj}, and had heard how {about} was treated.
      By way of amends, {other.they} would accept help {other.want}.

  - id: obsessed-name-on-every-tree
    outcome: also/claim/obsessed
    opening: >
      The name of {about} was cut on tree after tree, and at the last tree stood {other}, with a knife. {other.they}
      knew how {about} had been treated, and by way of amends required help {other.want}.

  - id: spied-on-with-a-footprint
    outcome: also/claim/spied-on
    opening: >
      {other} had dug up a footprint from outside {other.their} home, and brought it along in a pot to find its owner,
      and hoped for help {other.want}.

  - id: spied-on-sorry-to-have-missed
    outcome: also/claim/spied-on
    opening: >
      "You came all the way to my house, and then went away again," said {other}, from just behind. It could be made up
      for with help {other.want}.
