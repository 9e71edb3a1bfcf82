# Big People met on the road, and quarrels settled with Big People and Small Beasts.
situations:
  - id: the-end-of-the-jersey
    outcome: big/shared
    title: The Loose End
    props: {wool: the end of grey wool}
    changes: {other: +beast-wool +motif-wool}
    unless: "motif-wool ?dead ?gone"
    opening: >
      {other}, {other.look}, had not been near another Big Person for a long time, and had to sit down.
    happens: >
      {who} sat down too, and leaned, and was leaned on, like a thing in a shed. {other.again} was going the other way
      and could not be talked out of it. But there was a loose end at the hem of {other.their} jersey, and this was tied
      to my book. One tug is to mean "Still here". I expect that it will snap on the first bramble, but it was a nice
      thought.
    closing: >
      {other} left two meals and a hint of where to look, and walked off unravelling.
    memory: "{other} shared food, and went away with the wool of a jersey tied to the journal."

  - id: cooking-for-five
    outcome: big/shared
    title: Too Much Again
    subjects: death
    opening: >
      {who} followed some smoke and found {other}, {other.look}, ladling soup into five bowls and sitting down to one.
    happens: >
      {other} cannot get the amounts to come out smaller. {who} went to the nearest bowl, and {other} flinched, so it
      had to be the next. That one had belonged to someone who put their elbow on the table, and {other} reached over
      and arranged {who.obj} in the same way, and then looked for a while with {other.their} eyes nearly shut. The soup
      was only hot water, for the look of the thing.
    closing: >
      {other} got out two real meals, added a hint, and carried the five bowls off down a different road.
    memory: "{who} sat in a dead person's place for {other}, who gave food."

  - id: the-itch
    outcome: big/shared
    title: A Little to the Left
    unless: plot-back ?dead ?gone
    changes: {other: +plot-back}
    when: -death-today
    opening: >
      {other}, {other.look}, came out from behind a tree with a club, and then dropped it and turned round and pointed
      over {other.their} shoulder.
    happens: >
      It was an itch. It had been there since {other.their} last companion went, in the autumn. Trees are no good,
      because they do not listen. {who} found it at the third try. {other.again} stood a long time with {other.their}
      back turned, though the itch had gone.
    closing: >
      {other} gave {who.obj} two meals and a hint about where to search, and went on alone.
    memory: "{who} scratched {other}'s back, and was given food."

  - id: half-a-story
    outcome: big/shared
    title: To Be Continued
    slots: {other: -no-tongue}
    changes: {other: +beast-half-story}
    opening: >
      {who} shared a log with {other}, {other.look}, who had a story and nobody to tell it to.
    happens: >
      It is about a girl who goes down a well after a spoon. {who} listened so hard that {other} put in voices. But when
      the girl had got to the bottom, and there was a door, and somebody behind it was stirring something, {other} stood
      up. The end is not to be told. People who are waiting for the end of something, {other.again} said, take more
      care.
    closing: >
      {other} handed over two meals and some advice on where to look, and went away with the girl still at the door.
    memory: "{other} gave food, and half a story about a girl who went down a well after a spoon."

  - id: comparing-what-is-missing
    outcome: big/shared
    title: Between Us
    slots: {who: no-arm|no-leg|no-teeth|no-tongue|no-nose -no-friends, other: no-friends}
    when: -bereaved
    opening: >
      {other}, {other.look}, saw at once that {who} was missing {who.missing}, and waited to be looked over in return.
    happens: >
      {who} went all round {other.obj} and could find nothing gone. So {other} stood a little to one side of the path,
      as you do when you are walking three abreast. Then it was quite plain that two friends were missing. {who} was
      careful not to step in either gap, and nodded to each, and {other} went pink with pleasure.
    closing: >
      {other} brought out the two meals that had been put by for those two, added a hint, and went on.
    memory: "{who} nodded to {other}'s dead friends, and was given their two meals."

  - id: what-do-i-look-like
    outcome: big/shared
    title: The Looking-Glass
    opening: >
      {other}, {other.look}, had no looking-glass, and was unsure of still having a face, and held out a burnt stick
      to {who.obj}.
    happens: >
      {who} drew the face on a flat stone. It took some tact. {who} left out a little of what the winter had done, and
      put in a look that {other} did not have at the time, of being about to be pleased. {other} studied the stone, and
      felt {other.their} own cheek, and by degrees got the look exactly.
    closing: >
      {other} paid two meals for the portrait, threw in a hint, and went off carrying it face upwards.
    memory: "{who} drew {other}'s face on a stone, and was given food."

  - id: a-haircut-on-the-road
    outcome: big/shared
    when: -death-today
    title: Short at the Back
    slots: {who: -no-arm -hurt, mate: party -writer -no-tongue}
    opening: >
      {other}, {other.look}, was caught by the hair in a thorn tree, and was trying to look as if {other.they} lived
      there.
    happens: >
      {who} sawed away at the hair while {mate} held the thorns back. Then it looked so lopsided that the other side
      had to be done. Then {mate} had views about the back, and for an hour it was like being people in a village,
      with somebody giving advice and clippings on the ground. Nobody looked over their shoulder once.
    closing: >
      {other} gave two meals and a hint of where to look, and went off feeling the back of {other.their} neck.
    memory: "{who} and {mate} cut {other} out of a thorn tree, and were given food."

  - id: eating-it-all-at-once
    outcome: big/refused
    title: Nothing Left
    opening: >
      A Big Person called {other}, {other.look}, was sitting on a bank with a loaf, and saw {who.obj} coming.
    happens: >
      It was a week's loaf. {other.again} began to eat it. {who} stopped, and smiled, and stood at a polite distance,
      and the bread went down faster, in lumps, with two streaming eyes staring over the top. It must have hurt very
      much. There would be nothing for tomorrow, and still the last crust went after the rest.
    closing: >
      {other} showed {who.obj} that there was nothing to give, and crawled away.
    memory: "{other} choked down a week's bread so as not to share it with {who}."

  - id: shared-once-before
    outcome: big/refused
    title: Once Before
    subjects: death
    slots: {other: "-no-tongue", who: "-no-tongue"}
    opening: >
      {other}, {other.look}, had plenty of food, and told {who.obj} so without being asked, and said that none of it was
      to be had.
    happens: >
      {other.again} had fed somebody once. It was a young man with a cough, and he got his colour back, and made jokes,
      and stayed eleven days. "If I'd let him alone he'd have been a stranger when it happened," {other} said,
      shouldering the pack. "Don't tell me your name. I can see you're going to."
    closing: >
      {other} gave nothing, and walked off humming loudly so as not to hear.
    memory: "{other} would not feed {who}, for fear of getting fond."

  - id: being-a-tree
    outcome: big/refused
    title: Nobody Here
    opening: >
      A Big Person called {other}, {other.look}, saw {who.obj} coming, and pretended to be a tree, in case of being
      asked for anything.
    happens: >
      It was not a good tree. It had a bag of food on one branch, and it was sweating. {who} went round it, and coughed,
      and at last sat down in its shade, to shame it. A bird came and went. Once a tear ran down the trunk and dripped
      on {who.s} neck, but the tree kept on.
    closing: >
      {who} went away with nothing, and {other} was still standing there when the path turned.
    memory: "{other} pretended to be a tree until {who} went away."

  - id: saving-it-for-someone
    outcome: big/refused
    title: Spoken For
    subjects: death
    changes: {other: +beast-waiting}
    opening: >
      {who} found {other}, {other.look}, guarding a basket of food that was all for somebody under a blanket.
    happens: >
      The somebody was asleep, and was not to be disturbed. A spoonful had been put ready by the mouth, and beside it
      yesterday's spoonful, and the day before's. Grass had come up through the blanket. {who} looked at the grass, and
      {other} saw {who.them} looking, and picked it, quickly, blade by blade.
    closing: >
      {other} would not spare a crumb, and {who} went off softly, so as not to wake anyone.
    memory: "{other} kept all the food for a dead companion under a blanket, and gave {who} none."

  - id: felt-like-a-hen
    outcome: big/refused
    slots: {who: -maimed}
    title: Not Worth It
    opening: >
      {other}, {other.look}, seemed about to give {who.obj} something, but first took hold of {who.their} wrist and
      measured it with finger and thumb.
    happens: >
      Then {other.again} pulled down an eyelid and looked in there. It was done quite gently. Next a sum was worked on
      the ground, with days along the top, and checked, and sighed over, and a cheese that had been half out went back
      in {other.s} pack. {who} leaned over to see the answer, but the pack had been stood on top of it.
    closing: >
      {other} rubbed out the sum and left, without giving {who.obj} anything.
    memory: "{other} worked out that {who} was not worth feeding."

  - id: the-jar-with-the-label
    outcome: big/robbed
    title: For When It Gets Bad
    props: {jar: the labelled jar}
    changes: {jar: +beast-jar +luggage +motif-jar of:who}
    unless: "motif-jar ?dead ?gone"
    opening: >
      {other}, {other.look}, was asleep at {place}, and {who} drew a bag of food out from under the sleeper's head.
    happens: >
      {who} slid a stone in instead, with moss on it, and was rather proud of the moss. It was some time before
      {who.again} looked in the bag. There was enough for three meals, and at the bottom was a jar, labelled FOR WHEN IT
      GETS BAD. The jar had nothing in it. It had been opened so often that the lid was worn bright.
    closing: >
      {who} kept the three stolen meals, and could not think what to do with the labelled jar, and kept that.
    memory: "{who} robbed the sleeping {other} of three meals and an empty jar labelled FOR WHEN IT GETS BAD."

  - id: holding-the-bag-for-a-stranger
    outcome: big/robbed
    title: Mind My Things
    opening: >
      {other}, {other.look}, wanted to wash in a pool, and was so glad of someone to mind {other.their} bag.
    happens: >
      {who} did mind it, for a time. {other} went in up to the neck, and then right under, and came up blowing, and
      waved. It must have been the first proper wash in months, with never anyone to leave things with. {who} waved
      back. The next time, {other} stayed under for a count of twenty, to show off.
    closing: >
      By twenty, {who} was among the trees with three of {other.s} meals.
    memory: "{who} was trusted with {other}'s bag, and stole three meals from it."

  - id: the-food-calls-for-help
    outcome: big/robbed
    title: Stop, Thief
    opening: >
      {who} crept up behind {other}, {other.look}, and took three dumplings off a stone, and the dumplings began to call
      out.
    happens: >
      They called {other.obj} by a pet name. They had been together a long way, it seems, and {other.they} had been
      putting off eating them. {who} stuffed them inside {who.their} shirt and lay in the bracken while {other} went up
      and down, quite close, turning over leaves. Being squashed, they could only whisper, "Here. We're here."
    closing: >
      {other} went to look in the wrong direction, and {who} got away with three meals, all sobbing.
    memory: "{who} stole three dumplings that {other} was fond of."

  - id: go-on-then
    outcome: big/talked
    title: Go On, Then
    slots: {other: "-no-arm"}
    when: -sword
    opening: >
      {other} did not think much of the excuses, and picked up a rock. {who} could only get down and bow
      {who.their} head.
    happens: >
      That made things very convenient. The rock was held high, and began to wobble. There
      was a bit of twig in {who.s} hair. Anyone who has ever looked after anyone will know how it is. {other.again}
      tried not to see it, and then moved the rock to the crook of an elbow, and picked the twig out.
    closing: >
      After that {other} could not get angry again, and put the rock back where it came from, and left.
    memory: "{other} meant to brain {who}, but picked a twig out of {who.their} hair instead."

  - id: counting-big-people
    outcome: big/talked
    title: How Many Are Left
    slots: {who: -no-tongue, other: -no-tongue}
    when: -death-today
    opening: >
      {who} asked {other.obj}, before anything was done that could not be undone, how many Big People {other.again}
      knew.
    happens: >
      {other} said dozens, and began on them. But that one had been stamped on, and that one had gone through the ice,
      and the two with the goat had not been seen since the goat was seen. {who} put in some, and had to take them out
      again. It was done with pebbles, and in the end there were hardly any, even counting the two who were counting.
    closing: >
      {other} looked at the pebbles, and said that there were not enough to quarrel with, and went in peace.
    memory: "{who} and {other} counted the Big People left, and gave up their quarrel."

  - id: the-speech-runs-out
    outcome: big/talked
    title: The Whole Speech
    slots: {other: -no-tongue}
    opening: >
      {other} got no satisfaction, and worked up to a rage, and began on a terrible speech against {who.obj}, and forgot
      it halfway through.
    happens: >
      {other.again} went back to "lower than a slug" and took another run, and stuck in the same place. {other.their}
      chin began to go. {who} pointed helpfully at {who.their} own heart, and then at a stone. "Heart of stone," said
      {other}. "Thank you." With a little more help {other.they} got to the end, where {who} was cursed for ever.
    closing: >
      {other} felt so much better as to take the curse off again, and went away wanting nothing.
    memory: "{who} helped {other} through an angry speech, and they parted in peace."

  - id: too-tired-to-be-angry
    outcome: big/talked
    title: Sitting Down First
    opening: >
      Getting nothing, {other} came at {who.obj} in a fury, but it was
      uphill, and {other.they} had to stop for breath on arriving.
    happens: >
      {who} moved along the bank to make room. {other} sat, on the understanding that the fight would begin in a moment.
      The sun was on the bank. By and by there was a weight on {who.s} shoulder, and it was {other.s} head. Nobody had
      kept watch for {other.them} in a long time, and {who} kept it, and hardly breathed.
    closing: >
      {other} woke with a creased cheek, was too ashamed to go on with the quarrel, and left.
    memory: "{other} fell asleep on {who}'s shoulder in the middle of a quarrel."

  - id: eaten-on-the-spot
    outcome: big/paid
    when: -person-meat
    title: Then and There
    opening: >
      {other} would not budge until {who} got a meal out of the bag.
    happens: >
      {other} had meant to take the meal scornfully and stride off. One could see that. But {other.they} got no further
      than turning round, and then crouched and ate it there, with {other.their} back heaving. A good part of the
      grievance had been hunger, wearing a hat.
    closing: >
      {other} went away with a whole meal inside {other.them}, and could not look anybody in the face.
    memory: "{other} was bought off with a meal, and wolfed it on the spot."

  - id: the-one-with-the-face
    outcome: big/paid
    unless: eaten dead
    title: That One
    when: "-quiet-food"
    opening: >
      {other} would be bought off with one meal, and insisted on choosing it.
    happens: >
      {who} laid the food out on a stone, crumbs and all, and took care not to look at the piece that said "Oops"
      whenever the bag was bumped. {other} did not look at the food at all. {other.they} watched {who.s} face, moving a
      finger slowly along, and stopped when the face changed.
    closing: >
      {other} carried the meal off over the rough ground, and it said "Oops" until it was out of hearing.
    memory: "{other} was paid a meal, and chose the one that {who} was fond of."

  - id: put-down-and-walk-backwards
    outcome: big/paid
    when: -person-meat
    title: Twenty Paces
    opening: >
      Getting no satisfaction, {other} would not go away, but stood a little way off knocking a stick against a tree.
    happens: >
      {who} put a meal on the ground and went back twenty paces. {other} came forward twenty. It was like a dance, and
      for a moment {other} noticed that, and very nearly made a little bow. Then {other} remembered the quarrel, and
      snatched, and backed away.
    closing: >
      {other} has gone with a meal, still showing the stick from a long way off.
    memory: "{who} left a meal on the ground for {other}, who took it and went."

  - id: a-mate-does-the-wrapping
    outcome: big/paid
    when: -person-meat
    title: Properly Wrapped
    slots: {mate: party -writer -no-tongue}
    opening: >
      It was going to come to blows between {who.obj} and {other.obj}, when {mate} said, "You'll take something for the
      road."
    happens: >
      {mate} wrapped up a meal in a dock leaf, with the corners tucked in, and told {other.obj} not to bolt it and not
      to go by the marsh. {other} stood there, still shaking with rage, being told to keep warm. Afterwards {mate} went
      behind a rock, and could be heard thumping it.
    closing: >
      {other} took the meal and left, and did not go by the marsh.
    memory: "{mate} packed {other} off with a meal, to stop a fight."

  - id: the-chase-at-a-walk
    outcome: big/ran
    title: The Chase
    subjects: starvation
    slots: {who: "-no-leg", other: "-no-leg", we: "-lame"}
    opening: >
      {who} ran, and {other} ran after, and it soon came out how little running there was in anybody.
    happens: >
      It sank to a trot, and then to a walk. {other.again} was never more than ten yards behind. When {who} had to hold
      on to a tree, {other} held on to another, and then it went on. It lasted most of an hour. At last there was a
      slope, quite a slight one, such as you might put a shawl on to dry.
    closing: >
      {we} got up the slope, and {other} could not, and was left at the bottom.
    memory: "The party got away from {other}, who was too weak to climb a slope."

  - id: come-back-come-back
    outcome: big/ran
    title: Come Back
    slots: {other: -no-tongue}
    opening: >
      There was no reasoning with {other.obj}, so {who} threw dust in the air and rolled into a thicket among the black
      trees.
    happens: >
      {other} went crashing past, shouting, "Come back!" and what would be done when {other.they} caught up. Further on
      it was only "Come back." Then it began to get dim under the branches, and the crashing stopped, and it came once
      more, in quite another voice, from somebody alone in a wood.
    closing: >
      {we} lay still, and then crept the other way until {other} could not be heard.
    memory: "The party ran from {other}, and left {other.them} calling in a wood."

  - id: over-the-wet-paint
    outcome: big/ran
    title: Where It Is Still Wet
    opening: >
      {other} made a grab at {who.obj}, and the only way out was over a hill that had not set.
    happens: >
      It was like crossing a rice pudding. {who} went gingerly, keeping to the skin. {other} is heavier, or was angrier,
      and went in to the waist, and stood there beating slow dents in the view. The marks will be there for good. People
      will have picnics in them one day, and think that they are valleys.
    closing: >
      {we} got clean away while {other} was climbing out of the hill.
    memory: "The party escaped {other} over a hill that had not set."

  - id: the-trial-under-the-dock-leaf
    outcome: small/talked
    title: The Sentence
    opening: >
      {other} would be content with nothing less than a trial, so {who} lay down, on behalf of all Big People, and put
      {who.their} head in the court.
    happens: >
      It filled the court. The jury sat along one eyebrow. {other} spoke for an hour, and {who} was found guilty, and
      nodded, which threw the jury off. The sentence was prison for life. They built it then and there, of straws, round
      the end of one finger, and as nobody present expects to live past Thursday it was agreed to count that as served.
    closing: >
      {other} unlocked the finger, and went home satisfied, whatever the rest of the wood may say.
    memory: "{other} had {who} tried and imprisoned by one finger, and was satisfied."

  - id: hit-as-hard-as-you-like
    outcome: small/talked
    title: Satisfaction
    opening: >
      {other} demanded to fight a Big Person, and {who} would do. {other.they} had already taken off {other.their} coat.
    happens: >
      {who} put down a thumb. {other} hit it, and went on hitting it, left and right, sobbing, for all the things that
      Big People do without even noticing, and {who} kept it there and did not smile. It was like being rained on
      slightly. Some time after the blows had stopped, {other} was still there, holding on.
    closing: >
      {who} helped {other.obj} back into the coat, and there is no more quarrel.
    memory: "{who} let {other} beat a thumb until the anger was gone."

  - id: shown-the-view
    outcome: small/talked
    title: From Up There
    opening: >
      {other} was shouting from down in the grass, and {who} lifted {other.obj} up to hear better.
    happens: >
      The shouting stopped. {other} had never been higher than a thistle. {other.they} saw the black woods going on and
      on, and the great gold side of the Moon standing out of the earth, and then {other.they} looked down, for home.
      "Where is everybody?" {other.they} said. "You can't see us at all. You can't see any of us." And then, "How awful
      for you."
    closing: >
      {other} asked to be put down, and patted {who.obj}, and dropped the complaint.
    memory: "{who} lifted {other} up to see the view, and was forgiven."

  - id: the-bill-presented
    outcome: small/paid
    title: The Account
    opening: >
      {other} would not be soothed, and unrolled a bill that went twice round {who.obj}.
    happens: >
      It began with the present matter, but it went back a long way. There was Shadow, Cast Without Warning. There was
      Breathing On. There were four hundred items of Treading, and one that only said My Sister, with no amount, because
      {other} had not been able to work it out. The rest came to one meal exactly.
    closing: >
      {who} paid the meal, and {other} took it away, and tore off the one item and kept it.
    memory: "{other} presented a bill, and {who} paid a meal."

  - id: more-than-can-be-carried
    outcome: small/paid
    title: Carriage
    opening: >
      {who} offered a meal to settle it, and {other} said that that was the least {who.they} could do, and then could
      not lift it.
    happens: >
      {other} tried pushing. {other.they} tried getting underneath, and for a while there was just the meal, trembling.
      {who} put out a finger and was told to keep it to {who.themself}. So there was nothing to do but sit and watch
      dinner leave at about a yard an hour.
    closing: >
      {other} got the meal round a corner at last, and could be heard resting.
    memory: "{other} took a meal from {who}, very slowly."

  - id: thrown-in-the-stream
    outcome: small/paid
    unless: eaten dead
    title: Not to Eat
    when: "-quiet-food"
    opening: >
      {other} wanted one meal for the wrong that had been done, and {who} handed it over.
    happens: >
      {other} had it rolled to the edge of a deep crack in the ground. Then {other.they} made sure that {who} was
      watching, and pushed it in. It could be heard for some time, asking what it had done. "I wasn't hungry," said
      {other}. "I wanted you to have had something, and then not to."
    closing: >
      {other} dusted {other.their} paws and went home, and the meal is gone.
    memory: "{other} took a meal in payment, and pushed it down a crack."

  - id: the-grass-stands-up
    outcome: small/ran
    title: All the Relations
    opening: >
      {who} tried stepping over {other.obj}, and {other} whistled, and what had seemed to be the ground turned out to be
      relations.
    happens: >
      They did not make any noise. They just came on, like something spilt, over the stones and up the stalks, each with
      a little pin. {who} plunged ahead through the nettles, and all the way there were small things letting go and
      dropping off. One hung on to the very end, in an eyebrow, saying, "Shame."
    closing: >
      {we} got clear of {other.obj} and the whole family, and {who} put the last one down on a leaf.
    memory: "The party ran from {other} and a host of relations."

  - id: running-from-a-crumb
    outcome: small/ran
    title: Retreat
    opening: >
      {other} stood in the middle of the path, an inch or two high and entirely in the right.
    happens: >
      {who} looked for an answer, and there was not one. {other} waited, tapping a foot. It is possible to face a thing
      with claws, because then you have something else to think about. {who} looked at the sky, as if it might rain, and
      edged backwards, and then edged again, and was off over the tussocks in a most undignified way.
    closing: >
      {we} fled from {other.obj}, who never moved.
    memory: "The party ran away from {other}, who was in the right."

  - id: paid-with-a-receipt
    outcome: big/paid
    when: -person-meat
    title: Settled
    opening: >
      After some wrangling it came down to one meal, which {who} held out to {other.obj} at arm's length.
    happens: >
      But {other} did not go. It had been company, having a quarrel, and now it was over. {other.again} turned the meal
      about, and found one corner squashed, and looked up full of hope. {who} began to look sorry about the corner.
      {other} took fright at that, and patted the corner until it hardly showed, since an apology would have left
      nothing to quarrel about.
    closing: >
      {other} went off with the one meal, slowly, in case there should be anything else.
    memory: "{who} paid {other} a meal, and {other} was sorry to have the quarrel end."

  - id: paid-and-it-was-not-that
    outcome: big/paid
    when: -person-meat
    title: Not That
    opening: >
      It took one meal to quiet {other.obj}, and {who} put it on a flat stone between the two sides.
    happens: >
      {other} looked at it for a long time. Anyone could see that it was not what was really wanted. {other.again}
      looked behind it, and under the stone, in case there should be something else. But there was only the meal, and
      the ants were beginning.
    closing: >
      {other} brushed off the ants, and put the meal inside {other.their} coat, and went on looking, among the trees.
    memory: "{other} took a meal from {who}, though it was not what {other.they} wanted."

  - id: small-paid-the-receipt
    outcome: small/paid
    title: "The Receipt"
    opening: >
      {other} would take one meal to drop the matter, and {who} laid it on the grass.
    happens: >
      {other} went all over it with a piece of knotted thread, measuring. It came out one crumb too much. {who} tried to
      wave it away, but {other} was not going to be beholden to a person like that, and sawed the crumb off, and put it
      on a leaf.
    closing: >
      {other} dragged the meal away, and left {who.obj} the change.
    memory: >
      {who} paid {other} a meal, and was given a crumb in change.

  - id: small-paid-the-rest-of-the-speech
    outcome: small/paid
    title: "The Rest of the Speech"
    opening: >
      {who} put a meal in front of {other} before {other.they} had got properly started.
    happens: >
      That was awkward, for {other} had been practising the whole way, and there was a part coming with a stamp in it.
      {other.they} looked at the food, and at {other.their} notes. In the end {who} sat down again and was called a
      great soft wicked hill, and the stamp went very well.
    closing: >
      {other} took the meal and went home, hoarse and satisfied.
    memory: >
      {who} gave {other} a meal, and heard the speech as well.

  - id: small-paid-behind-the-dock-leaf
    outcome: small/paid
    title: "Behind the Dock Leaf"
    opening: >
      {other} said that no meal could settle it, and {who} got one out all the same.
    happens: >
      {other} said that it was an insult. Then a dock leaf coughed. Behind it was a row of very thin relations, who had
      been told to keep out of sight, and each had brought a spoon. {other} did not turn round, but {other.their} ears
      went slowly red.
    closing: >
      {other} accepted the meal under protest, and the relations bore it away at a run.
    memory: >
      {other} took a meal from {who} for some hungry relations.

  - id: small-paid-changing-sides
    outcome: small/paid
    title: "Changing Sides"
    when: "-quiet-food"
    unless: eaten dead
    opening: >
      To be rid of {other}, {who} gave up a meal, and the meal was delighted.
    happens: >
      It said that it had never been happy in the bag. It had been sat on, and kept next to a sock. {other} said, "You
      poor thing, they do it to everyone," and the two of them went over {who.s} faults together and found that they
      agreed about nearly all.
    closing: >
      {other} led the meal off down the path, and had not yet mentioned what it was for.
    memory: >
      {who} paid {other} a meal, which was glad to go.

  - id: small-paid-on-the-premises
    outcome: small/paid
    title: "On the Premises"
    opening: >
      {other} agreed to go for the price of a meal, but would not trust {who.obj} not to follow, and ate it there.
    happens: >
      The meal was nine times the size of {other.obj}, and took a very long time. {who} watched every mouthful go up and
      in. Near the end {other} slowed, and lay back, and there was one corner left, and it began to seem that it might
      be left altogether. But that was only a rest.
    closing: >
      {other} finished the meal and went away, touching the ground in the middle.
    memory: >
      {who} paid {other} a meal, and had to watch it eaten.

  - id: big-ran-look-behind-you
    outcome: big/ran
    title: "Look Behind You"
    opening: >
      {who} stared over {other.s} shoulder, as if a Moon Person were coming, and {other} dropped flat.
    happens: >
      It is a trick that decent people do not play. Nobody can afford to look round and make sure. {other}
      lay with {other.their} face in the dirt, keeping perfectly still, and had even reached out to pull {who.obj} down
      too, where it would be safe.
    closing: >
      {we} made off while {other} was still lying there, and got clean away.
    memory: "The party escaped {other} by pretending that a Moon Person was coming."

  - id: big-ran-the-reeds
    outcome: big/ran
    title: "The Reeds"
    opening: >
      {who} plunged into the reeds to get away from {other}, who came in after.
    happens: >
      Reeds will tell anybody anything. "Over here," they said, and "Just missed," and "Left, left." But they so wanted
      to be of use that soon the ones who had seen nothing were joining in, and then the whole marsh was at it, and
      {other} could be heard going eagerly the wrong way.
    closing: >
      {we} crept out on the far side, and left {other.obj} to the reeds.
    memory: >
      The party lost {other} among some talkative reeds.

  - id: back-to-back-for-an-hour
    outcome: big/shared
    title: Facing Front
    opening: >
      {other}, {other.look}, could not go ten steps without turning round, having nobody to watch behind.
    happens: >
      {who} sat down back to back with {other.obj}, and took over that half of the world. Nothing came out of it but a
      bee. Little by little the other back let go, one knob at a time. {other} faced the same way for a whole
      hour, and seemed to think it a great luxury.
    closing: >
      {other} paid for the hour with two meals and a hint, and got nearly to the bend before looking round.
    memory: >
      {who} watched {other.s} back for an hour, and was given food.

  - id: the-other-end-of-the-blanket
    outcome: big/shared
    title: Corners
    slots: {who: -no-arm -no-leg -hurt, other: -no-arm}
    when: -death-today
    opening: >
      {other}, {other.look}, was trying to fold a blanket, and had given one end to a bush.
    happens: >
      The bush would not come forward when it should. {who} took the end away from it. There is a moment in folding when
      the two people meet in the middle, and {other} had forgotten about that, and was quite overcome. The blanket
      was shaken out and folded five times before it was found to be straight.
    closing: >
      {other} left two meals and a hint on the grass, and took the blanket away with the creases showing.
    memory: >
      {who} helped {other} fold a blanket, and was given food.

  - id: something-in-the-eye
    outcome: big/shared
    title: Look Up
    opening: >
      {other}, {other.look}, had had a gnat in one eye for ever so long, and nobody to look for it.
    happens: >
      {who} twisted a leaf to a point. It meant coming closer than {other} was used to, and all
      breathing stopped. The gnat came out with its luggage, complaining. The eye went on watering for some time
      afterwards, and so did the other one, which had had nothing in it.
    closing: >
      {other} counted out two meals, with a hint on top, and went off blinking at things.
    memory: >
      {who} got a gnat out of {other.s} eye, and was given food.

  - id: the-plank-over-the-log
    outcome: big/shared
    when: -death-today
    title: The Other End of the Plank
    opening: >
      {other}, {other.look}, had laid a plank across a log, and was sitting on the low end of it.
    happens: >
      There was moss on the high end. {who} pulled it down and got on, and {other} rose slowly into the air with a look
      of terror. Then it was the other way about. Two grown people went up and down for a quarter of an hour, quite
      gravely, and a rabbit fetched its children to see.
    closing: >
      {other} got off carefully, so as not to bump anyone, and parted with two meals and a hint before going.
    memory: >
      {who} sat on the other end of {other.s} seesaw, and was given food.

  - id: the-birthday-by-the-notches
    outcome: big/shared
    title: Many Happy Returns
    when: -death-today
    opening: >
      {other}, {other.look}, held out a notched stick to {who.obj}, and by the notches it was {other.s} birthday.
    happens: >
      {other.again} had already wrapped up a pebble, and hidden it, and had been trying all morning to forget where.
      {who} found it and hid it somewhere else. It took {other.obj} twenty minutes, and the surprise was real. It was
      just the pebble that {other.they} had wanted.
    closing: >
      {other} sent {who.obj} away with two meals and a hint, and took the pebble off by another road.
    memory: >
      {who} hid {other.s} birthday present, and was given food.

  - id: small-paid-and-not-unwrapped
    outcome: small/paid
    title: Do Not Open
    when: beast-meat
    weight: 4
    opening: >
      {other} would settle for a meal, and {who} had handed one over before remembering what it was made of.
    happens: >
      It was made of Small Beasts. {other} began picking at the knot. {who} put a finger on the parcel, and made it
      understood that this sort is best kept, and gets better the longer it is not looked at. {other} said that
      {other.they} knew all about that, thank you, and had an uncle with a cellar.
    closing: >
      {other} went off to lay the meal down for twenty years, and {who} breathed again.
    memory: >
      {who} paid {other} a meal of Small Beast, and kept it from being unwrapped.

  - id: paid-and-asked-no-questions
    outcome: big/paid
    title: Pork
    subjects: death cannibalism
    when: person-meat
    weight: 10
    opening: >
      {other} would go for a meal and for nothing less, and the meal that {who} got out had been a person.
    happens: >
      {other} lifted a corner of the wrapping, and put it down again. There are no pigs yet, and everybody knows it. But
      giver and taker stood there with their bones showing, and after a time {other.again} nodded at the parcel,
      politely, as one does at pork.
    closing: >
      {other} took the meal, and went away holding it a little out from the body.
    memory: >
      {who} paid {other} a meal of human flesh, and neither remarked on it.

  - id: paid-and-told-the-name
    outcome: big/paid
    title: With a Label
    subjects: death cannibalism
    when: person-meat
    weight: 10
    opening: >
      The price of peace with {other} was one meal, and it came out of the meat that was once a person.
    happens: >
      {who} was a long time doing it up. It seemed wrong to hand anybody over like a pound of sausages, so the name was
      scratched on the wrapping. {other} read it, and went rather grey, but was too hungry to give it back.
    closing: >
      {other} carried the meal away with the name turned inwards.
    memory: >
      {who} paid {other} a meal of human flesh, with the name written on it.

  - id: talked-out-of-a-knot
    outcome: big/talked
    title: The Knot
    opening: >
      {other} meant to have it out with {who.obj}, and began by taking off a cloak, and the string went into a knot.
    happens: >
      It was under the chin, where it could not be seen. {other.again} pulled, and it got smaller. After a time {who}
      came and picked at it, and {other} stood with {other.their} head back, glaring at the sky and being breathed on.
      It is hard to go on from there to hitting.
    closing: >
      When the knot was out, {other} tied it again in a bow, and let the quarrel drop.
    memory: "{who} undid a knot for {other}, and the quarrel was dropped."

  - id: talked-by-not-hearing
    outcome: big/talked
    title: Nothing Was Heard
    opening: >
      {other} was advancing on {who.obj} with a stick when an enormous noise of hunger broke out.
    happens: >
      It came from under {other.s} belt. It came again, lower down the scale, and {other.again} pressed the stick
      against the place and went red. {who} studied the distance, like a person who has heard nothing whatever. That
      was handsome, and {other} knew it.
    closing: >
      {other} found that the stick had only been wanted for walking with, and went off on it in peace.
    memory: "{who} pretended not to hear {other.s} stomach, and there was no fight."
