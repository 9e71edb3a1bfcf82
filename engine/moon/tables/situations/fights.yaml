# Fights, and the wounds, maimings and medicine that follow them.
situations:
  - id: the-list-in-the-pocket
    outcome: fight/killed
    title: Things to Do
    subjects: death violence
    weight: 2
    props: {list: the list of things to do}
    changes: {list: +c-list +luggage}
    when: -sword
    slots: {other: -small}
    opening: >
      The fight with {other} was as bad as it was short, and it was {who} who struck the last blow.
    happens: >
      It was all very clumsy, but clumsy blows go in as far as the other kind. In the end {other.again} sat down, and
      then lay down. A scrap of paper had fallen out in the struggle. It said: Air blanket. See about the drip. Look at
      the sea. Only the first was crossed off.
    closing: >
      {other} is dead, and the list has been put in this book, because it seemed wrong to let it blow about.
    memory: "The party killed {other}, and kept {other.their} list: air blanket, see about the drip, look at the sea."

  - id: it-turned-into-holding
    outcome: fight/killed
    title: Held
    subjects: death violence
    slots: {other: lonely}
    unless: party down
    opening: >
      {other} fought by gathering people in. Hugged close at the very end, {who} got hold of something sharp and drove
      it upwards.
    happens: >
      It went in as if into a wasps' nest. {other.again} did not let go, and so {who} could not either, and it ended on
      the ground, with each head on the other's shoulder. "Oh," said {other}. "Is this what it is?" {Other.they} shifted
      a little, to get more comfortable. {other.they} asked whether it always went dark.
    closing: >
      {who} held on until {other} was dead, and for some time after.
    memory: "{who} killed {other} in a fight, and held {other.them} while {other.they} died."

  - id: less-inside-than-expected
    outcome: fight/killed
    title: What Was in There
    subjects: death violence
    weight: 2
    slots: {other: lonely}
    props: {cup: the second cup}
    changes: {cup: +c-second-cup +luggage}
    opening: >
      Fighting {other.obj} was like having a wardrobe fall on one, and {who} hit out blindly.
    happens: >
      Blows went back and forth, and then one of them landed on whatever it was that kept {other.obj} done up.
      {other.they} opened from top to bottom. Where the heart goes there was a draught, some dead flies, and a shelf. On
      the shelf stood two cups. One was worn nearly through, and the other was still in its tissue paper.
    closing: >
      {other} is dead, and {who} could not bear to leave the second cup there, and packed it.
    memory: "{who} killed {other}, and found inside {other.them} a second cup that had never been used."

  - id: the-mob-goes-home
    outcome: fight/killed
    unless: party down
    title: The One in Front
    subjects: death violence animal-harm
    slots: {other: small}
    opening: >
      At one squeak from {other.obj} the neighbours came out of the hedge, carrying pins, and charged.
    happens: >
      They came up the seams and in at the cuffs. It was like fighting gorse. {who} rolled and slapped and at last
      brought a fist down without looking, and there was a small, definite sound, and every one of them stopped. They
      climbed off. Someone said that {other} had only been in front because of having the loudest voice.
    closing: >
      {other} lay dead in the dent, and the neighbours stood round it, not knowing who should speak.
    memory: "{who} killed {other}, who was leading a mob of Small Beasts."

  - id: too-small-to-count
    outcome: fight/killed
    unless: party down
    title: A Famous Victory
    subjects: death violence animal-harm
    weight: 2
    slots: {other: small}
    props: {flag: the mob's little flag}
    changes: {flag: +c-flag +luggage}
    opening: >
      {other} whistled, and Small Beasts came out of the grass in rows, and attacked behind a flag made out of
      somebody's bib.
    happens: >
      They swarmed over everything that stood, and it would have been funny if they had not known just where the veins
      are. {who} was bent double under the weight of them and struck out blindly. The flag, with {other}
      under it, kept coming on. It fell over, and got up, and fell over, and got up much more slowly, and came on
      another inch. {who} had to hit it three times.
    closing: >
      When the rest drew off {other} was dead, and {who} picked up the flag, which has an egg stain on it.
    memory: "{who} killed {other} at the head of a mob, and kept the flag, which was a bib."

  - id: someone-our-own-size
    outcome: fight/killed
    title: Our Own Size
    subjects: death violence
    slots: {other: big}
    opening: >
      There are so few Big People in the world, and yet the fight with {other} was to the death.
    happens: >
      {other.again} hit the way anybody would, and got tired when anybody would. In the middle everyone stopped for
      breath, wheezing, and it could easily have been left there. Then somebody's foot slipped, and it looked like a
      lunge. It was {who} who finished it. Close to, there was a darn in the collar, done by someone who had taken
      trouble.
    closing: >
      {who} pulled it up over {other.s} dead face, and then could not get {who.their} own hand to open.
    memory: "The party fought {other}, a Big Person, and {who} killed {other.them}."

  - id: the-sword-does-it
    outcome: fight/killed
    unless: party down
    title: What It Is For
    subjects: death violence
    slots: {other: big|lonely}
    when: sword
    weight: 10
    opening: >
      {other} was hitting out at everything in reach, and hitting hard, by the time that {who} got the only sword in the
      world clear. The idea was to go carefully with it.
    happens: >
      But there has never been another sword for it to learn from, and it has no idea of going halfway. It went
      forward like a child that has seen a friend. There was hardly any feeling in the handle. The face opposite
      looked down, and then up, wanting to know what that had been, and it had been too quick to say.
    closing: >
      {other} died still puzzled, and the sword hummed while it was being wiped.
    memory: "{who} killed {other} with the only sword in the world."

  - id: nobody-knew-how-to-stop
    outcome: fight/killed
    slots: {other: -small}
    title: Enough
    subjects: death violence
    when: "-sword"
    opening: >
      {other} struck out on every side in the fight, and ended by going for {who.s} throat. {who} felt about on the
      ground and found a stick.
    happens: >
      Nothing in this country tells you when it is enough. {other.again} might get up, so there had to be another blow,
      and then {other.they} might be angry about that one. It went on until the stick was too short to use. A bird that
      had been interrupted began again from where it left off.
    closing: >
      {other} was dead, and had been for some while, and {who} dropped the end of the stick, and then dropped beside it.
    memory: "{who} killed {other} in a fight, and did not know when to stop."

  - id: killed-with-a-hiccup
    outcome: fight/killed
    title: Boo
    subjects: death violence
    slots: {other: "-small"}
    opening: >
      {other} got the hiccups in the middle of the fight, and went on fighting.
    happens: >
      It made it very hard to hate {other.them}. Every terrible thing that {other.they} did had a small, foolish noise
      at the end of it, and {other.they} looked so put out. But it also came regularly, and for that moment the eyes
      were shut. {who} noticed, and wished not to have, and counted, and struck on the next one.
    closing: >
      {other} is dead, and for some time {who} went on waiting for the one after.
    memory: "{who} killed {other} between two hiccups."

  - id: killed-with-a-hand-up
    outcome: fight/killed
    unless: party down
    title: Time
    subjects: death violence
    slots: {other: "-small"}
    opening: >
      {other} put up a hand in the thick of the fight, and {who} took it for a blow, and got in first.
    happens: >
      It was a good stroke, and it was the last. But the hand had been open. It is still open, and has been
      looked at from every side. It might have been going to seize something, or it might have meant wait, or there had
      been a wasp about. An ant who saw it all says that it could not swear either way.
    closing: >
      {other} is dead, and {who} has been trying the gesture over, to find out what it means.
    memory: "{who} killed {other}, who may have been asking to stop."

  - id: still-breathing-at-dusk
    outcome: fight/felled
    title: Still Going
    subjects: violence injury
    slots: {other: -small}
    opening: >
      It was a long, stupid fight, at too close quarters for any weapon, and at the end of it {who} knocked {other.obj}
      down. {other.again} did not get up, and did not die.
    happens: >
      Either of those would have been something to go on. {other.they} just lay with one eye open, breathing like a saw
      in wet wood. Each breath seemed to be the last, and one leaned forward, and then there was another. A leaf came
      down on {other.their} face, and {other.they} could not do anything about it.
    closing: >
      {who} went over and took the leaf off, and {other.again} lay there, barely alive, and watched.
    memory: "{who} struck {other} down, and {other.they} lay close to death."

  - id: asking-who-won
    outcome: fight/felled
    when: -sword
    title: Who Won
    subjects: violence injury
    slots: {other: -small}
    opening: >
      {other} fought hard, until {who} got in a blow from the side that folded {other.obj.again} up.
    happens: >
      After a time {other.again} stirred, and seemed to think that it was morning and {other.they} had overslept.
      {other.they} kept feeling about for the edge of a blanket. The ground underneath was getting dark in a wider and
      wider ring. Without medicine it will be a day at the most.
    closing: >
      {who} pulled some bracken within reach, and {other} drew it up to {other.their} chin, too weak to do more.
    memory: "{who} felled {other}, who lay dying under some bracken."

  - id: the-ground-starts-early
    outcome: fight/felled
    when: -sword
    title: Not Yet
    subjects: violence injury
    unless: party down
    slots: {other: -small}
    opening: >
      The fight ended when {who} tripped {other} over a root, and there was a snap that was not the root.
    happens: >
      {other.again} could move one finger. The ground here is very keen, and began at once to take {other.them} in, with
      little white rootlets coming up all round like fingers round a cake. {who} had been trying to kill {other.them} a
      minute before, but this was indecent, and {who.they} went round and round slapping them down.
    closing: >
      {other} is still above ground and still breathing, but cannot last long like this.
    memory: "{other} was left broken by the fight, and {who} kept the roots off {other.them}."

  - id: put-back-untidily
    outcome: fight/lost
    title: Put Down
    subjects: violence injury
    slots: {other: "-small"}
    opening: >
      Fighting {other} was like fighting a flight of stairs.
    happens: >
      {who} got in one blow, and {other} did not even look at the place. After that I have only pieces: sky, ground,
      sky, a noise like a cabbage being cut. I kept wanting it to be stopped, as if it were a game that had got rough.
      When things held still again the grass was flat for yards, and wet, and it had not rained.
    closing: >
      {other} stood over it all, getting {other.their} breath, and then went away without hurrying.
    memory: "The party fought {other} and was beaten."

  - id: it-only-wanted-to-play
    outcome: fight/lost
    title: Broken Already
    subjects: violence injury
    slots: {other: lonely}
    when: "-alone"
    opening: >
      {other} lost patience and picked people up, and nothing that {who} hit {other.them} with made any difference.
    happens: >
      Very likely {other.they} did not know that it was a fight. {other.they} tried to make an arm wave, and it went the
      wrong way. {other.they} sat somebody against a tree and was vexed when they slid over, and sat them up again
      harder. "They never last," {other.they} said.
    closing: >
      {other} dropped what {other.they} {other.was} holding and wandered off unbeaten, and it lay where it was
      dropped.
    memory: "{other} beat the party, and handled the fallen like dolls."

  - id: the-quiet-afterwards
    outcome: fight/lost
    title: The Wrong Way Round
    subjects: violence injury
    slots: {other: -small}
    opening: >
      {who} had a plan for fighting {other}, and it lasted until {other.again} moved.
    happens: >
      One supposes that being frightened enough would count for something. It turns out that the other side is
      frightened too, and may be better at it. There was a rush and a crack, and then the awful soft sound of a person
      landing without putting out their hands. Nobody had ever fallen like that in the plan.
    closing: >
      {other} was left standing at {place}, and the fight was lost.
    memory: "The party's plan for fighting {other} failed, and it lost."

  - id: out-of-the-coat
    outcome: fight/fled
    title: What It Got
    subjects: violence
    opening: >
      {other} had {who.obj} by the back of the collar, and the fight was going as badly as it could.
    happens: >
      Then that part of the collar, which had been thinking of leaving for some time, came off. {who} shot forward into
      a bush and kept going, and there was no more talk of fighting. {we} went through a stream, a thicket and
      somebody's washing. From far behind came the sounds of the piece of collar being dealt with.
    closing: >
      {we} did not stop until {other} was out of hearing, and then {who} was sick.
    memory: "The party fled from a fight with {other}, who was left with a piece of {who.s} collar."

  - id: where-the-world-was-not-done
    outcome: fight/fled
    title: Off the Edge
    subjects: violence
    opening: >
      Blows had been struck, and {other} was winning, when {who} saw a part of the wood that had not been coloured in.
    happens: >
      {we} plunged into it. It was white there, with a few pencil lines for trees, and no sound had been put in, so that
      one could scream quite freely. {other} went up and down the edge, feeling for a way, and did not like to trust
      {other.their} weight to it.
    closing: >
      {we} came out on the far side, a little faint, with {other} left behind.
    memory: "The party escaped a fight with {other} through an unfinished part of the wood."

  - id: the-arm-goes-on-ahead
    outcome: maimed/arm
    title: Still Holding On
    subjects: injury gore
    opening: >
      {who.s} {wound.part} was past saving after {wound.cause}, and came off. It lay a few yards away, where
      it took hold of a tuft of grass.
    happens: >
      It did not know that it was over. It had been told to hang on, and it had always been a good arm. {who} got a
      bootlace round the stump, and then went and sat by the arm, very white, and stroked the knuckles until they
      understood.
    closing: >
      The fingers opened, and {who} covered the arm over, and got up lopsided.
    memory: "{who} lost {who.their} {wound.part}, and had to persuade it to let go."

  - id: what-to-do-with-the-sleeve
    outcome: maimed/arm
    title: The Sleeve
    subjects: injury
    opening: >
      {wound.cause} cost {who.obj} {who.their} {wound.part}, and I will not describe the tying off.
    happens: >
      {who.they} bore it very well, and even looked round to see if anyone else needed anything. It was later, over a
      button. It was an ordinary button and it had come undone. {who} chased it round and round the hole with one
      thumb for a quarter of an hour, and I did not know whether it would be worse to help.
    closing: >
      Between us we did up the button, and pinned the empty sleeve across, and {who} cried on the top of my head.
    memory: "{who} lost {who.their} {wound.part}, and wept over a button."

  - id: the-arm-is-somewhere-cold
    outcome: maimed/arm
    title: News of the Arm
    subjects: injury body-horror
    opening: >
      {who} lost {who.their} {wound.part} after {wound.cause}, and when the bleeding stopped the arm was nowhere
      to be seen.
    happens: >
      But {who.they} can still feel it. It is being carried, by a good many people, downhill. Then it is indoors. It
      has been put on something like a shelf, and for a long time nothing happens, and then someone small climbs into
      the palm, turns round twice, and lies down.
    closing: >
      {who} sat nursing the stump, and kept the lost hand as still as {who.they} could.
    memory: "{who} lost {who.their} {wound.part}, and could feel something sleeping in the hand."

  - id: choosing-the-crutch
    outcome: maimed/leg
    title: A Tree Volunteers
    subjects: injury
    opening: >
      After {wound.cause} there was no saving {who.s} {wound.part}, and {who.again} lay looking at the place where the
      leg would have gone on.
    happens: >
      Nobody can lie down for long in this country, so a crutch had to be found. The oaks looked the other way. The elm
      said it had a bad back. At last a young ash, hardly old enough to know what it was offering, said that it had
      always wanted to travel. It did not cry out until the very end of the cutting.
    closing: >
      {who} stood up on one leg and the ash, and it was hard to say which shook more.
    memory: "{who} lost {who.their} {wound.part}, and a young ash tree gave itself for a crutch."

  - id: the-last-footprint
    outcome: maimed/leg
    title: The Last Pair
    subjects: injury gore
    opening: >
      There was no mending the damage from {wound.cause}. {who.s} {wound.part} gave up and came away above the knee,
      like a pear, and the stump has been tied off with a strap.
    happens: >
      {who} sat up at last, and looked back. There on the ground were the footprints from before,
      coming along with no idea. One had gone out of its way to step in a puddle. {who} looked longest at that one.
    closing: >
      {who} laid a flat stone over the lost leg's last footprint, to keep off the rain, and got up on a forked branch
      for a crutch.
    memory: "{who} lost {who.their} {wound.part}, and covered its last footprint with a stone."

  - id: it-hopped-off
    outcome: maimed/leg
    title: Parting Company
    subjects: injury body-horror
    opening: >
      {who.s} {wound.part} could not be saved after {wound.cause}, and soon it was lying a little to one side.
    happens: >
      Things are slow to learn that they are dead, the world being so new. While the stump was being bound, the leg got
      up. It stood about awkwardly, like someone on a platform. Then, since it had been going north when last it heard
      and knew of nothing else to do, it went on.
    closing: >
      {who} listened to the leg hopping away through the wood, and then took a fallen bough for a crutch and began to
      learn how it is done.
    memory: "{who} lost {who.their} {wound.part}, which went on north by itself."

  - id: measured-by-a-beetle
    outcome: sinking
    title: The Estimate
    subjects: injury death
    weight: 2
    props: {tape: the undertaker's tape measure}
    changes: {tape: +c-tape +luggage of:who}
    when: -medicine
    opening: >
      {who} was so badly hurt that a beetle in a black hat came out of the grass and began measuring {who.them}.
    happens: >
      It was very civil. It had never had such a large order and would have to take on staff. Without medicine, it
      said, tomorrow night; with medicine, of course, it would be the loser, but it did not like to think of that. It
      asked {who.obj} to hold the end of the tape, and {who} did.
    closing: >
      The beetle went off to see about timber, leaving the tape measure, and medicine must be found before it comes
      back.
    memory: "{who} was dying, and a beetle undertaker took the measurements and left its tape."

  - id: the-cork-will-not-be-hurried
    outcome: sinking
    title: It Must Stand
    when: medicine
    opening: >
      {who} has had more hurt than a body can hold, and will not see out tomorrow night unless a dose of medicine
      can be got down.
    happens: >
      The medicine has gone to pieces. It had always known that it was for something, but had pictured a cough. It has
      got right down to the bottom of the bottle and is holding on, and says that it is only a spoonful really, and what
      if it does not work, and everybody is looking? Nothing can be poured while it is in that state, and I could
      scream.
    closing: >
      {who}, though dying, must hold the bottle close and keep its courage up.
    memory: >
      {who} was dying, and the medicine had lost its nerve.

  - id: too-far-down-to-swallow
    outcome: sinking
    title: Just There
    when: medicine
    opening: >
      {who.s} own hurt has gone inwards, and {who.again} will die tomorrow night without the medicine.
    happens: >
      It has been got out of the bag and stood on a flat stone. But the shaking is so bad that it would all go in the
      grass, and there is nothing for it but to watch for a lull. An ant has been up twice to look at the cork.
    closing: >
      {who} lay facing the medicine, a foot away from it, and tried to last until the lull came.
    memory: >
      {who} lay dying, shaking too much to take the medicine.

  - id: the-page-not-to-be-read
    outcome: sinking
    title: Turned Down
    subjects: injury death
    weight: 2
    props: {page: the page that is not to be read}
    changes: {page: +c-page of:who}
    when: -medicine
    opening: >
      {who} will die of {who.their} wounds tomorrow night unless there is medicine, and knows it, and has had the loan
      of this book.
    happens: >
      {who.they} lay with it propped against a stone and wrote for an hour, with rests. It came to about four lines.
      There was a good deal of rubbing out, and once {who.they} laughed, which started the bleeding again. Then
      {who.they} folded the page over three times and stuck it down with resin.
    closing: >
      On the outside {who} has put NOT YET, and I have not held it up to the light.
    memory: "{who}, dying, wrote four lines in the journal and sealed the page."

  - id: being-no-trouble
    outcome: sinking
    title: No Trouble
    subjects: injury death
    when: -medicine
    slots: {who: "-no-tongue"}
    opening: >
      {who} will not complain, and that is how I know how bad it is.
    happens: >
      There is the damp to mind, and the midges, and the way I breathe, but {who} is comfortable, thank you. The wound
      bleeds through whatever I put on it, not fast. I dropped a bag on {who.their} foot on purpose, and {who.they}
      smiled at me. I have seen this before and it lasts until the second night.
    closing: >
      There has to be medicine by tomorrow, because I want {who.obj} to be horrid.
    memory: "{who} lay dying for want of medicine, and was frighteningly good about it."

  - id: the-shadow-packs
    outcome: sinking
    title: Giving Notice
    subjects: injury death
    when: -medicine
    slots: {who: carried -witched}
    opening: >
      {who.s} hurts had got the upper hand and laid {who.them} flat, and {who.their} shadow got up without {who.them}.
    happens: >
      It was not unkind about it. It had been very happy in the post, but it had to think of the future. It went and
      stood behind a rock for a while, to see how that would feel, and then behind a bush. It has agreed to stay on
      until tomorrow night, in case there should be medicine.
    closing: >
      {who} must lie dying with no shadow, while it sits a little way off with its coat on.
    memory: "{who} was dying, and {who.their} shadow gave a day's notice."

  - id: my-own-case
    outcome: sinking
    title: My Handwriting
    subjects: injury death
    slots: {who: writer}
    when: -medicine
    opening: >
      Please excuse the writing, as I am doing it lying down, and I am going to die tomorrow night if there is no
      medicine.
    happens: >
      I had a look under the bandage, which was a mistake. It does not hurt as much as it did, and I know enough not
      to be pleased. What I chiefly feel is that I have not been paying attention. There is a grass stalk here by my
      eye with a joint in it like a tiny knee. They must all have had them, the whole way.
    closing: >
      I am going to look at the grass for a bit, and then I must try to get up, for the medicine will not come to me.
    memory: "{me} lay dying for want of medicine, and looked at the grass."

  - id: the-grass-leans-in
    outcome: sinking
    title: Warm
    subjects: injury death
    when: -medicine
    opening: >
      The warmth is running out of {who.obj}, and the Small Beasts have come to sit in it.
    happens: >
      It spreads over the ground for about a yard. They have brought their old people, and their washing. They mean no
      harm; it is only that it would go to waste. One who seemed to know about such things put a paw in it and said
      that there was enough to last until tomorrow night, unless somebody went and stopped it with medicine.
    closing: >
      {who} moved over, dying, so that a very small one at the back could get in.
    memory: "{who} lay dying, and Small Beasts came to sit in the warmth that ran out."

  - id: sinking-the-red-line
    outcome: sinking
    title: The Red Line
    subjects: injury death
    slots: {wound: "wound deep -head -trunk -mended of:who ago:2- -c-festered"}
    weight: 40
    changes: {wound: +c-festered}
    when: "-medicine"
    opening: >
      {wound} in {who.s} {wound.part} has gone bad, and a red line has set out from it for the heart.
    happens: >
      It is in no hurry. A mark was made just ahead of it with a burnt stick, and after an hour it had reached the mark,
      and looked it over, and gone on. A caterpillar who has done the same journey on the outside says that there are no
      difficult bits, and that it should get in tomorrow night.
    closing: >
      Only medicine can head it off, and meanwhile {who} can get about a little, and must keep an eye on the line.
    memory: "{who} was dying of a wound gone bad, with a red line making for the heart."

  - id: sinking-the-fever-moves-in
    outcome: sinking
    title: Visitors
    subjects: injury death
    slots: {wound: "wound deep -mended of:who ago:2- -c-festered"}
    weight: 40
    changes: {wound: +c-festered}
    when: "-medicine"
    opening: >
      A fever has got in by {wound} in {who.s} {wound.part}, and without medicine it will make an end of {who.obj}
      tomorrow night.
    happens: >
      It burns and shivers by turns, and the snails keep well back. The fever has brought a great many people
      with it, whom nobody else can see, and they have all come a long way and must be found somewhere to sit. One of
      them will not take his coat off, and keeps looking at the sun.
    closing: >
      {who} can still totter about between bouts, though dying, and must take care not to tread on the visitors.
    memory: "{who} was dying of a fever, from a wound that had gone bad."

  - id: sinking-too-hot-to-take-it
    outcome: sinking
    title: Hot and Cold
    subjects: injury death
    when: medicine
    slots: {wound: "wound deep -mended of:who ago:2- -c-festered"}
    changes: {wound: +c-festered}
    weight: 40
    opening: >
      {wound} in {who.s} {wound.part} has turned to fits of fever, and will be the end tomorrow night unless a dose from
      the bag can be got down.
    happens: >
      That is the difficulty. It is hot and cold by turns, and the dose is no good unless it is taken when the patient
      is neither. In the hot fits, dock leaves go on green and come off cooked. A family of beetles has asked if they
      might dry a few things.
    closing: >
      {who} is dying, and can just get about, but one fit treads on the heels of the last, and the dose must wait for a
      gap.
    memory: "{who} was dying of a fever, and too ill to take the medicine."

  - id: it-tastes-of-being-scolded
    outcome: saved
    title: The Dose
    subjects: injury
    opening: >
      The medicine went down {who.s} throat a drop at a time, and for a while it only lay there.
    happens: >
      Then it could be heard going through {who.obj} like an aunt through a neglected house. Things were picked up and
      put back. Something was beaten like a carpet. Low down, a door was opened, and someone who had been waiting there
      quietly with a bag was told that they would not be wanted after all.
    closing: >
      {who} coughed, and blinked, and will not die of the wound.
    memory: "The medicine set {who} to rights, and {who.they} lived."

  - id: fetched-back-from-the-path
    outcome: saved
    title: Called Back
    subjects: injury death
    slots: {friend: "friend dead of:who", who: "-no-nose"}
    when: -bereaved
    opening: >
      {who} had gone a long way off by the time the medicine went down, and had nearly caught up with a dead friend,
      {friend}.
    happens: >
      There was a lane, and that dear dead back going along it, and it brought everything back about {friend}:
      {friend.image}, and all the rest. Another three steps would have done it. But the medicine came up behind and got
      {who.obj} by the waistband, and the back never even turned round. Then there were stones to lie on again, and
      everything hurt.
    closing: >
      The medicine had saved {who.obj}, but {who.they} turned over towards the hedge, and {who.was} not ready to be glad
      for some time.
    memory: "Medicine pulled {who} back from death, just short of {friend}."

  - id: the-first-complaint
    outcome: saved
    title: A Stone
    subjects: injury
    slots: {who: -no-tongue}
    opening: >
      As soon as it could be done I gave {who.obj} the medicine, and then sat with my hand in front of {who.their}
      mouth, feeling for breath.
    happens: >
      There was one, and a long time afterwards there was another. I made a number of offers, to nobody in particular,
      of things I would do without. I got cramp, and did not move. Then {who} said, with eyes shut, that there
      was a stone under {who.their} hip and had been all along, and did nobody care.
    closing: >
      The wound will not kill {who.obj}, and I have taken the stone out and kissed it.
    memory: "The medicine saved {who}, who woke and complained about a stone."

  - id: the-medicine-is-brave
    outcome: saved
    title: Going In
    subjects: injury
    opening: >
      The medicine asked to be shown the patient, and looked at {who.obj} for some time over the rim of the spoon.
    happens: >
      It was quite a young medicine. It said it had not realised there would be so much to do, and asked whether
      medicines generally came out again afterwards. Nobody answered. "No," it said. "Well." It asked for the spoon to
      be held steady, and went down with its eyes shut.
    closing: >
      Within the hour {who} was out of danger, and there was nothing to do but wash the spoon with great care.
    memory: "A young medicine went bravely down, and saved {who}."

  - id: hurt-and-counted
    outcome: also/hurt
    subjects: injury
    slots: {who: -critical}
    opening: >
      {wound.cause} turned out to have left {wound.a} in {who.s} {wound.part}. Dock leaves have been put on, for the
      sake of doing something.

  - id: hurt-and-ashamed
    outcome: also/hurt
    subjects: injury
    slots: {who: -critical}
    opening: >
      {who} came out of {wound.cause} with {wound.a} in {who.their} {wound.part}, and kept that part turned away, as if
      it were bad manners.

  - id: hurt-and-it-arrives-late
    outcome: also/hurt
    subjects: injury
    when: -grieving
    opening: >
      {wound.cause} left {wound.a} in {who.s} {wound.part}. The pain came along ten minutes later, out of breath, and
      made up for it.

  - id: hurt-with-sightseers
    outcome: also/hurt
    subjects: injury
    when: -grieving
    slots: {who: -critical}
    opening: >
      {who} came away from {wound.cause} with {wound.a} in the {wound.part}. Two Small Beasts have been to see it, and
      have gone to fetch their friends.

  - id: hurt-and-cobwebbed
    outcome: also/hurt
    subjects: injury
    when: -grieving
    slots: {who: -critical}
    opening: >
      {wound.cause} left {who.obj} with {wound.a} in the {wound.part}. A spider gave up her morning's work to bind the
      bandage on, and wants it back afterwards.

  - id: hurt-in-my-own-person
    outcome: also/hurt
    when: -death-today
    subjects: injury
    slots: {who: writer}
    opening: >
      I have {wound.a} in my {wound.part}, from {wound.cause}. It beats, like a second, stupider heart.

  - id: hurt-and-i-looked
    outcome: also/hurt
    subjects: injury
    opening: >
      After {wound.cause} I made {who.obj} let me see {who.their} {wound.part}. There is {wound.a} there, and I said
      that I had seen worse, which took some thinking.

  - id: hurt-and-weatherwise
    outcome: also/hurt
    subjects: injury
    when: -grieving
    slots: {who: -critical}
    opening: >
      {who} got {wound.a} in the {wound.part} out of {wound.cause}, and it hurts when it is touched, and also when it is
      not.

  - id: hurt-and-the-moss-helps
    outcome: also/hurt
    subjects: injury
    when: -grieving
    opening: >
      {who} took {wound.a} in the {wound.part} from {wound.cause}, and moss has been packed round it. The moss keeps
      whispering, "Oh dear, oh dear."

  - id: hurt-where-it-was-fine
    outcome: also/hurt
    subjects: injury
    when: -grieving
    slots: {who: -critical}
    opening: >
      {who.s} {wound.part} was doing no harm to anybody, and now has {wound.a}, thanks to {wound.cause}.

  - id: healed-like-a-purse
    outcome: also/healed
    subjects: injury
    opening: >
      Time has done its work, and {wound} in {who.s} {wound.part} has shut like a purse.

  - id: healed-in-the-wrong-colour
    outcome: also/healed
    subjects: injury
    opening: >
      {wound} that {who} had in the {wound.part} has mended. The patch is not quite a match, but it was all there was.

  - id: healed-and-itching
    outcome: also/healed
    when: -grieving
    subjects: injury
    opening: >
      All that remains of {wound} in {who.s} {wound.part} is an itch, which {who} enjoyed against a tree.

  - id: healed-overnight-stitches
    outcome: also/healed
    subjects: injury
    opening: >
      Sleep and old dinners have mended {wound} in {who.s} {wound.part}, with very small stitches.

  - id: healed-and-the-bandage-freed
    outcome: also/healed
    subjects: injury
    opening: >
      {wound} in {who.s} {wound.part} has healed, and that piece of bandage was let go. It made for the long grass.

  - id: mercy-by-the-spoon
    outcome: also/mercy
    when: -death-today
    opening: >
      {we} spent the medicine on {other}, who swallowed it, glaring, and will live.

  - id: mercy-after-all-that
    outcome: also/mercy
    when: -death-today
    opening: >
      After all the trouble that it took to knock {other} down, {we} gave {other.them} the medicine. {other.they} will
      get better, and cannot think why.

  - id: the-foe-stopped-in-the-night
    outcome: also/died/wounds
    subjects: death
    opening: >
      {dead} has died of the fight. I knew because a noise stopped, which I had been taking for the wind.

  - id: the-foe-told-by-a-wren
    outcome: also/died/wounds
    subjects: death
    opening: >
      A jackdaw came to say that {dead} had died of the fight, and that it had taken a long time, and waited to see my
      face.

  - id: the-foe-and-the-flies
    outcome: also/died/wounds
    subjects: death
    opening: >
      All the flies have gone off in one direction, so {dead} has finished dying.

  - id: medicine-in-a-snail-shell
    outcome: also/found/medicine
    opening: >
      Knowing where medicine comes from, {who} fetched another dose, in a bottle the size of an acorn. It muttered
      symptoms to itself.

  - id: medicine-carried-level
    outcome: also/found/medicine
    opening: >
      {who} went for more medicine, and carried it back very level. It looked out of
      its bottle hopefully.

  - id: medicine-with-a-label
    outcome: also/found/medicine
    opening: >
      The secret of medicine still holds good, and {who} filled a small blue bottle with it, and labelled it ONCE.

  - id: medicine-wrapped-in-a-sock
    outcome: also/found/medicine
    opening: >
      {who} got as far as the place where medicine is, and came by a spoonful. The bottle was put in a sock, to travel
      in more comfort than anyone.

  - id: pegged-out-and-forgotten
    outcome: fight/lost
    title: Tea-Time
    subjects: violence injury
    slots: {other: small}
    opening: >
      {other} called out the whole street, and they had {who.obj} down by the hair in spite of every blow aimed at them.
    happens: >
      Each did only a little. One had a pin, and one had a thorn, and one had just come to hold the coats, but was
      persuaded to have a go. They queued, and it added up to something dreadful. It went on until somebody's mother
      called from the hedge that it was on the table and getting cold, and then it turned out that nobody had thought
      what to do with the winnings.
    closing: >
      {other} led them all in to tea, and left {we.obj} lying beaten in the path.
    memory: "{other} and the neighbours beat the party, and went home to tea."

  - id: lost-to-a-grass-rope
    outcome: fight/lost
    title: Ankle Height
    subjects: violence injury
    slots: {other: small}
    opening: >
      {other} fought from the ankles upwards, with a rope of plaited grass.
    happens: >
      {who} took one stride towards the enemy, and the rope took the next. A Big Person has a long way to fall, and
      there were stones at the end of it. After that everything was within a Small Beast's reach, and {other.again} went
      round it thoroughly.
    closing: >
      {other} had won, and coiled up the rope, and took it home.
    memory: >
      {other} beat the party with a grass rope.

  - id: lost-to-something-too-quick
    outcome: fight/lost
    title: Too Small to Hit
    subjects: violence injury
    slots: {other: small}
    opening: >
      {other} was too small to hit, and knew it.
    happens: >
      {who} struck at the place where {other.again} had just been, and then at the place before that. Meanwhile a thorn
      was going in and out, very busily, wherever the skin is thin. It seemed absurd to be bleeding so much, and it went
      on seeming absurd from the ground.
    closing: >
      {other} wiped the thorn on a daisy, and walked off the winner.
    memory: >
      {other} was too quick to be hit, and beat the party.

  - id: beaten-and-tidied
    outcome: fight/lost
    title: Out of the Road
    subjects: violence injury
    slots: {other: -small}
    opening: >
      The fight with {other} went so badly that {who} saw the end of it lying down.
    happens: >
      The sky had gone round to the front. There was blood on the stones, and more on the grass. {other.again} came and
      had a look, and seemed to have expected it to feel better than this, and waited about in case there was any more.
      It had been very quick, considering how much it hurt.
    closing: >
      {other.again} went away the winner, and it was some time before anything else moved.
    memory: "{other} beat the party badly, and took no pleasure in it."

  - id: felled-and-not-looked-at
    outcome: fight/felled
    title: No Time for That
    subjects: violence injury
    slots: {fallen: party down, other: -small}
    weight: 10
    when: -shared-death
    opening: >
      With {fallen.obj} on the ground, {who} turned on {other.obj}.
    happens: >
      There was no science in it. {who} went in blindly, and kept on until there was
      nothing upright to hit. {other.again} lay making a small, steady noise, and seemed to want something moved, or
      fetched. On any other day it would have been pitiful.
    closing: >
      {who} left {other.obj} lying there, barely alive, and turned to {fallen.obj}.
    memory: >
      {who} struck down {other}, who had hit {fallen}.

  - id: killed-a-moment-late
    outcome: fight/killed
    title: One Blow Late
    subjects: death violence
    slots: {fallen: party down, other: -small}
    weight: 5
    when: -shared-death
    opening: >
      {who} won the fight with {other}, if that is the word.
    happens: >
      The blow that did it was quite an easy one. It had been there to be struck from the beginning, like a coat on a
      peg, and {who} had been too busy to see it. If it had come first instead of last, {fallen} would not have been
      touched.
    closing: >
      {other} is dead, and the winning has come too late to be any use.
    memory: >
      {who} killed {other}, too late for {fallen}.

  - id: saved-and-shuddering
    outcome: saved
    title: The Face Afterwards
    subjects: injury
    opening: >
      {who} got the medicine down at last, and lay perfectly still.
    happens: >
      Then the shudder began. It started at the top and went all the way along, and out into the ground, and a thistle
      some way off shed its down. No dying person could have made such a face. It takes health to object to anything as
      much as that.
    closing: >
      {who} is not going to die after all, and would like never to see that bottle again.
    memory: >
      The medicine was horrible, and saved {who}.

  - id: saved-and-the-crows-go
    outcome: saved
    title: Not Today
    subjects: injury
    opening: >
      A row of crows had come to wait for {who.obj}, and they watched the medicine go in with deep disapproval.
    happens: >
      For a while they thought that it might not take. Then a little colour came, and one of them looked at the sun, and
      another remembered a sheep that had been poorly. They left by ones and twos, as from a bad play.
    closing: >
      The last crow folded up its napkin, and {who}, who will not die of that wound, watched it go.
    memory: >
      Medicine saved {who}, and disappointed some crows.

  - id: saved-from-the-edges-in
    outcome: saved
    title: Coloured In
    subjects: injury
    unless: c-festered
    opening: >
      {who} had faded almost to an outline when the medicine was swallowed.
    happens: >
      It began in the middle and worked outwards, like a child with a crayon, pressing hard. It went over the lines in
      places. One ear was missed, and had to be gone back for. Then the breath, which had been coming in sips, took a
      long pull.
    closing: >
      {who} is out of danger now, and the colours are very nearly right.
    memory: >
      Medicine put the colour back into {who}, who lived.

  - id: saved-and-wound-up
    outcome: saved
    title: Going Again
    subjects: injury
    opening: >
      At last the chance came, and the dose went into {who.obj}, and there was a noise like a clock being wound.
    happens: >
      It went on until it seemed that something must snap. Then came a pause, and a whirr, and all the small works that
      had been running down caught hold of one another and started. Some of them had a good deal to make up, and struck
      several times.
    closing: >
      {who} came back to life with the hiccups, saved by the medicine.
    memory: >
      Medicine set {who} going again.

  - id: saved-and-the-grass-lets-go
    outcome: saved
    title: Not Wanted Yet
    subjects: injury
    opening: >
      {who} lay down to take the medicine, and the ground, which had been expecting {who.them}, began to draw {who.them}
      in. Then the dose went down.
    happens: >
      The ground felt the difference at once. It held on for a bit, as it had gone to some trouble and got the shape
      just right. But there is no keeping a person who has begun to fidget, and it let go with a long, wet kiss.
    closing: >
      {who} rolled out of the hollow, saved by the medicine, and the hollow is being kept for another time.
    memory: >
      Medicine saved {who}, whom the ground had begun to take.

  - id: medicine-second-visit
    outcome: also/found/medicine
    opening: >
      {who} got as far as the medicine, and came away with one dose, corked with a twist of grass.

  - id: medicine-by-the-ear
    outcome: also/found/medicine
    opening: >
      Medicine is easier to find when one knows where. {who} brought back a dose of it, and it asked all the way who was
      ill.

  - id: mercy-and-no-thanks
    outcome: also/mercy
    when: -death-today
    opening: >
      The medicine went to {other.obj}, who will recover, and who made a face at the taste.

  - id: mercy-before-thinking
    outcome: also/mercy
    when: -death-today
    opening: >
      Before there was time to think better of it, the dose had been tipped into {other.obj}, and the bleeding stopped.

  - id: mercy-and-the-cork
    outcome: also/mercy
    when: -death-today
    opening: >
      {other} is not going to die after all, having been given the medicine. The cork has been kept.

  - id: the-foe-and-the-crow
    outcome: also/died/wounds
    subjects: death
    opening: >
      A crow went over, wiping its beak, and mentioned that {dead} never got up from that fight.

  - id: the-foe-and-the-ants
    outcome: also/died/wounds
    subjects: death
    opening: >
      {dead} did not last. The ants had the news first, and were carrying it about in small pieces.

  - id: killed-after-the-pin
    outcome: fight/killed
    title: Where the Veins Are
    subjects: death violence animal-harm
    slots: {fallen: party down, other: small}
    weight: 20
    opening: >
      {other} gave a shriek, and it fetched the neighbours. They poured out of the grass, and every one of them had a
      pin.
    happens: >
      The large parts of a person did not interest them. They made for the places where the veins are, with {other.obj}
      in front. {who} swept them off by the handful, and struck at the foremost.
    closing: >
      {other} is dead, and the rest have scattered, leaving {fallen.obj} down in the grass.
    memory: >
      {who} killed {other}, whose mob had brought {fallen} down.

  - id: killed-one-blow-too-late
    outcome: fight/killed
    title: One Blow
    subjects: death violence animal-harm
    slots: {fallen: party down, other: small}
    weight: 20
    opening: >
      One blow was enough for {other.obj}, but it took a long while to land it.
    happens: >
      {other.again} had a splinter of flint, and ran up sleeves with it and out at collars, cutting all the way. There
      was blood on the grass in a wide ring before {who} guessed right.
    closing: >
      {other} lay dead, looking much too small to have felled {fallen.obj}.
    memory: >
      {who} killed {other}, too late to keep {fallen} from falling.

  - id: killed-and-would-not-let-go
    outcome: fight/killed
    title: Hanging On
    subjects: death violence animal-harm
    slots: {fallen: party down, other: small}
    weight: 20
    opening: >
      {other} went for {fallen.obj} teeth first, and hung on.
    happens: >
      It is surprising how much harm can be done by somebody who would fit in a cup, and does not care what happens
      afterwards. Shaking was no use. It ended only when {who} got in one square blow.
    closing: >
      {other} died of it, but by then {fallen} had been brought to the ground.
    memory: >
      {who} killed {other}, who had bitten {fallen} to the ground.

  - id: hurt-and-strapped
    outcome: also/hurt
    subjects: injury
    slots: {who: -critical}
    opening: >
      {who} has {wound.a} in the {wound.part} from {wound.cause}. It has been tied up in a strip of shirt, and must do
      the best it can.

  - id: hurt-and-not-noticed-at-first
    outcome: also/hurt
    subjects: injury
    opening: >
      After {wound.cause}, {who} was left with {wound.a} in the {wound.part}, and did not feel it until somebody in the
      hedge said, "Ooh."

  - id: felled-with-the-whole-street
    outcome: fight/felled
    title: Carried Off
    subjects: violence injury animal-harm
    slots: {other: small}
    opening: >
      {other} had brought the whole street to the fight, with thorns, and they knew all the soft places.
    happens: >
      It is no use being large when it comes from every side. {who} beat about like somebody on fire, and one swipe
      caught {other.obj} and went on. The thorns stopped. The street climbed down, and stood round in a ring, and
      somebody said to give {other.them} air, as if there were a shortage.
    closing: >
      {other} lay on a dock leaf, broken and barely alive, and the rest had no heart to go on.
    memory: >
      {who} struck down {other}, who had led a mob of Small Beasts.

  - id: felled-by-sitting-down
    outcome: fight/felled
    title: By Accident
    subjects: violence injury animal-harm
    slots: {other: small}
    opening: >
      At a whistle from {other.obj}, some hundreds of cousins dropped out of the branches with needles.
    happens: >
      They went for the eyes and the wrists, and they were winning. {who} did not land one blow, but only tripped, and
      sat down hard. The shouting of orders left off. It was some time before anybody, on either side, liked to suggest
      where to look.
    closing: >
      {other} was got out from underneath, still just breathing, and the cousins put away their needles.
    memory: >
      {who} fell on {other} in a fight with a mob, and left {other.them} close to death.

  - id: hurt-past-dock-leaves
    outcome: also/hurt
    subjects: injury
    slots: {who: critical}
    opening: >
      {wound.cause} gave {who.obj} {wound.a} in the {wound.part}, and it is not the kind that dock leaves are any use
      for.

  - id: hurt-and-gone-grey
    outcome: also/hurt
    subjects: injury
    slots: {who: critical}
    opening: >
      {who} had {wound.a} in the {wound.part} from {wound.cause}, and went the colour of a candle.

  - id: hurt-and-the-birds-stop
    outcome: also/hurt
    subjects: injury
    opening: >
      {wound.cause} left {wound.a} in {who.s} {wound.part}. A robin had a look at it, and left off singing.

  - id: hurt-and-tied-with-grass
    outcome: also/hurt
    subjects: injury
    opening: >
      {wound.cause} has left {wound.a} in {who.s} {wound.part}, and it has been bound up with grass.

  - id: mercy-enough-for-one-day
    outcome: also/mercy
    when: death-today
    opening: >
      There had been enough dying for one day, and that is the only reason why {other} was given the medicine, and will
      live.

  - id: mercy-without-forgiving
    outcome: also/mercy
    when: death-today
    opening: >
      The medicine is no use to the dead, so it went to {other.obj}, who will get better. It does not mean that anything
      is forgiven.

  - id: the-sword-too-late
    outcome: fight/killed
    title: In the Wrapping
    subjects: death violence
    slots: {fallen: party down, other: -small}
    when: sword
    weight: 10
    opening: >
      The only sword in the world had been tied into a wrapping that morning, against the damp, and stuck there when it
      was wanted.
    happens: >
      There was a great deal of string. {who} picked at the knot, and behind the knot {other} was going to
      and fro, and hitting hard. By the time that the string gave, {fallen} had gone down, and the rest took no time
      at all.
    closing: >
      {other} is dead of one stroke, and the string has been thrown in a bush.
    memory: >
      {who} killed {other} with the sword, after {fallen} had gone down.

  - id: sinking-the-wound-talks
    outcome: sinking
    title: A Second Opinion
    subjects: injury death
    slots: {wound: "wound deep -mended of:who ago:2- -c-festered"}
    changes: {wound: +c-festered}
    when: -medicine
    weight: 30
    opening: >
      {wound} in {who.s} {wound.part} has gone bad, and a leech came up from the ditch to give an opinion.
    happens: >
      It went all round the edge with its glasses on, and asked how long this had been going on, and why it had not been
      sent for. It was invited to have some. It said thank you, no, not that. Then it washed, and drew a dock leaf
      aside, and told the dock leaf that it would be tomorrow night.
    closing: >
      {who} can keep going for short spells, but will die unless there is medicine.
    memory: >
      {who} was dying of a wound gone bad, and a leech would not touch it.
