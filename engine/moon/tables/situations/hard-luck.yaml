# Rows that fit anyone, for the long journals in which the same misfortune keeps coming.
situations:
  - id: hurt-and-inspected-by-flies
    outcome: also/hurt
    opening: >
      Sitting down after {wound.cause}, {who} found {wound.a} in {who.their} {wound.part}, and
      began to shake.
  - id: hurt-and-packed-with-moss
    outcome: also/hurt
    opening: >
      {wound.cause} cost {who.obj} {wound.a} in the {wound.part}. A strip of shirt has been tied round it, and has
      turned a bad colour.
  - id: hurt-and-foretelling-rain
    outcome: also/hurt
    opening: >
      {who} did not come away whole from {wound.cause}. There is {wound.a} in {who.their} {wound.part}, and it will not
      bear touching.
  - id: hurt-and-found-by-everything
    outcome: also/hurt
    when: -grieving
    opening: >
      {wound.cause} left {who.obj} with {wound.a} in the {wound.part}. Every twig in the world has heard about it, and
      leans out to touch it.
  - id: healed-and-looked-for
    outcome: also/healed
    opening: >
      {who} felt about today for {wound} in {who.their} {wound.part}, and it had healed, and could not be found.
  - id: healed-without-notice
    outcome: also/healed
    opening: >
      {wound} in {who.s} {wound.part} has healed in its sleep, and left without a word of thanks.
  - id: returned-with-the-footprints
    outcome: also/claim/returned
    opening: >
      {other} turned up again, with a basket of {we.s} old footprints, and needed help {other.want} as much as
      ever.
  - id: returned-as-a-tree-stump
    outcome: also/claim/returned
    opening: >
      What I had taken for a stump stood up and was {other} again, come all this way, still hoping for help
      {other.want}.
  - id: returned-out-of-breath
    outcome: also/claim/returned
    opening: >
      There was breathing round the next bend, and it was {other}, who had hurried to get ahead, and hoped for help
      {other.want}.
  - id: supper-in-single-file
    outcome: also/supper/all
    when: talking
    opening: >
      Supper went down in single file, each bite holding on to the next, and there was enough.
  - id: supper-and-a-full-stop
    outcome: also/supper/all
    opening: >
      {we} ate, and I have made a greasy mark here to prove it.
  - id: supper-sits-like-a-cat
    outcome: also/supper/all
    opening: >
      Tonight's meal turned round twice inside, like a cat, and settled.
  - id: supper-waves-from-the-spoon
    outcome: also/supper/all
    when: talking
    opening: >
      {we} had a proper supper, and the last of it waved.
  - id: law-and-the-grass-tells
    outcome: also/law
    opening: >
      For one moment {who} lost sight of the fact that {law.rule}. Somewhere a small book was written in, and
      {law.cost}.
  - id: law-and-no-excuses
    outcome: also/law
    opening: >
      The law that {law.rule} was broken today, by {who.obj}, and only slightly, but {law.cost}.

  - id: the-stone-whose-turn-it-was
    outcome: law/injury
    title: On Duty
    subjects: injury
    opening: >
      {who} forgot that {law.rule}, and a stone got up out of the path to see to it.
    happens: >
      It was quite a young stone, and had never been called on before. It looked round at the others. They lay there,
      giving it no help. It rolled a little way off, for the run-up, and stopped, and I believe that it would have been
      glad of any excuse. But a boulder coughed.
    closing: >
      The stone hit {who.obj} as hard as it could, and then lay close by, wretchedly.
    memory: "{who} broke {law}, and was struck by a young stone."
  - id: the-branch-that-was-held-back
    outcome: law/injury
    title: Held Back
    subjects: injury
    opening: >
      At {place} there is a thorn branch bent back like a bow, kept ready for anyone who forgets that {law.rule}.
    happens: >
      It is held by a very old snail. He has been holding it since the law was made, and has missed a good deal. When
      {who} made the mistake, the snail did not believe it at first. Then a look of great peace came over him.
    closing: >
      He let go, the branch laid {who.obj} flat, and the snail set off home to see how the children had turned
      out.
    memory: "{who} broke {law}, and was hit by the branch that was kept for it."
  - id: a-kiss-for-the-wrong-reason
    outcome: unwitched/kiss
    slots: {mate: party owner:who}
    title: Tucking In
    opening: >
      {who} was asleep, or nearly, and still witched with {spell.sign}, when {mate}, whom {who.they} loved, bent over
      to tuck in the coat.
    happens: >
      It was not meant for a cure. It was the sort of kiss that is put on a forehead like a lid on a jar, to keep what
      is in it until morning. But there was a small click, because a witchery knows true love even when it is only
      being tidy.
    closing: >
      {spell} was gone, and {who} kept {who.their} eyes shut a little longer, out of tact.
    memory: "A goodnight kiss freed {who} from {spell}."
  - id: paid-by-the-weight
    outcome: asking/paid
    when: -beast-meat -person-meat
    title: Fair Weight
    subjects: death
    opening: >
      {other}, {other.look}, came about {about}, dragging a pair of scales.
    happens: >
      Into one pan went everything that had been left at home: a scarf, a half-finished chair, a tooth. The other pan
      was for {we.obj} to fill. A crumb went in, and then a handful, and the scarf did not stir. It was only when a
      whole
      meal had been heaped up that {other} quietly put a foot on that side.
    closing: >
      {other} called it even, and hauled the meal away, wearing {about.s} scarf.
    memory: "{other} weighed what was left of {about} against a meal, and took the meal."
  - id: paid-and-given-change
    outcome: asking/paid
    title: The Change
    subjects: death
    opening: >
      {other} had been to every door asking for {about}, and did not need telling when {other.they} saw my face.
    happens: >
      Nothing can be the right price for such a thing. I put down a meal, because something had to be put down. {other}
      walked all round it. {about} had never owned so much food in {about.their} life, it seems, and honestly it was too
      much. {other} broke off a corner and pushed it back, and then could not let go of it.
    closing: >
      In the end {other} took the whole meal for {about}, corner and all.
    memory: "{other} was paid a meal for {about}, and tried to give change."
  - id: the-theft-by-appointment
    outcome: beast/steal/lost
    title: By Appointment
    opening: >
      {other}, {other.look}, called to say that {other.they} would be robbing the food bag in ten minutes.
    happens: >
      {who} sat on the bag, on principle. The time came, and {other} was seen a long way off, on a stone, looking at
      the sky and making no move at all. It was unbearable. In the end {who} went over to find out what had gone
      wrong, and it was only a burr with a face drawn on.
    closing: >
      By the time {who} got back, {other} had been through the bag and done it up again.
    memory: "{other} robbed the food bag by appointment."

  - id: asking-talked-the-cairn
    outcome: asking/talked
    title: Up to the Ankle
    subjects: death
    opening: >
      {other}, {other.look}, came to find out what had become of {about}, and {who} did not hide it.
    happens: >
      {other} thought that in that case there should be a monument. {who} put one pebble on another. It was not
      enough, and nor were five. At nine it was taller than {about} had ever been, and {other} walked all round it,
      looking up, and had to sit down.
    closing: >
      {other} wanted nothing further, and was last seen dusting the pebbles.
    memory: "{who} built nine pebbles into a monument to {about}, and {other} was satisfied."

  - id: asking-talked-the-measure
    outcome: asking/talked
    title: About So High
    subjects: death
    opening: >
      {other}, {other.look}, was stopping everyone to ask after {about}, holding out one paw to show the height.
    happens: >
      {who} looked at the paw, and then put out a finger and raised it very slightly. That was how {other} knew.
      It was not a thing that a stranger could have had so exactly. The paw
      stayed where it was for a good while.
    closing: >
      {other} said that it was something to have been noticed, and went home without a quarrel.
    memory: "{other} forgave {who} for the death of {about}, whose height had been remembered."

  - id: asking-talked-the-scolding
    outcome: asking/talked
    title: Somebody to Be Cross With
    subjects: death
    opening: >
      {other}, {other.look}, had come a long way to give {about} a scolding for staying out, and learned from
      {who.obj} that it was too late.
    happens: >
      It was a good scolding, and there was now nowhere to put it. {who} sat down and took it instead. It was about
      wet feet, and never thinking of other people, and what time did one call this. Towards the end it had a lot of
      gaps in it.
    closing: >
      {who} nodded to all of it, and {other} went away empty, and bearing no grudge.
    memory: "{who} took the scolding that {other} had brought for {about}, and was forgiven."

  - id: asking-talked-the-black-band
    outcome: asking/talked
    title: Mourning
    subjects: death
    opening: >
      When {other}, {other.look}, came inquiring for {about}, {who} made it plain what had happened, and waited to be
      bitten.
    happens: >
      But {other} only wanted to know what one did next, never having lost anybody. That was something {who} could
      teach. A thread was blackened with mud, and tied round the place most like an arm. Then there is sitting, and then
      there is a part where one is angry with a spoon.
    closing: >
      {other} was obliged for the information, and went off in peace to begin.
    memory: "{who} showed {other} how to mourn for {about}, and they parted in peace."

  - id: asking-talked-the-number
    outcome: asking/talked
    title: A Heavy Word
    subjects: death
    opening: >
      {other}, {other.look}, knew what had been done to {about}, and had come for an apology that could be carried home.
    happens: >
      {who} scratched SORRY on a flat stone. {other} tried the weight and said that it felt about right, and then
      could not lift it. A smaller stone was offered, and refused. In the end it was got on to its edge, like a wheel.
    closing: >
      {other} has accepted it, and is rolling it home, a little at a time.
    memory: "{other} rolled home a stone on which {who} had written an apology for {about}."

  - id: hurt-badly-looked
    outcome: also/hurt-badly
    subjects: injury
    opening: >
      {wound.cause} left {who.obj} with {wound.a} in the {wound.part}. That is only the part that shows.

  - id: hurt-badly-grey
    outcome: also/hurt-badly
    subjects: injury
    opening: >
      {who} came out of {wound.cause} with {wound.a} in the {wound.part}, and a grey look that is worse.

  - id: hurt-badly-inside
    outcome: also/hurt-badly
    subjects: injury
    opening: >
      From {wound.cause} {who} got {wound.a} in the {wound.part}, and something further in has come loose.

  - id: hurt-badly-flies
    outcome: also/hurt-badly
    subjects: injury
    opening: >
      After {wound.cause} there was {wound.a} in {who.s} {wound.part}. Even the flies are keeping their voices down.

  - id: hurt-badly-cold
    outcome: also/hurt-badly
    subjects: injury
    opening: >
      {wound.cause} gave {who.obj} {wound.a} in the {wound.part}, and it is not the kind that people show off.

  - id: hurt-too-besides
    outcome: also/hurt-too
    subjects: injury
    opening: >
      {who} got {wound.a} in the {wound.part} besides.

  - id: hurt-too-second
    outcome: also/hurt-too
    subjects: injury
    opening: >
      A second look found {wound.a} in {who.s} {wound.part} as well.

  - id: hurt-too-company
    outcome: also/hurt-too
    subjects: injury
    opening: >
      To keep that company, {who} also got {wound.a} in the {wound.part}.

  - id: hurt-too-not-all
    outcome: also/hurt-too
    subjects: injury
    opening: >
      Nor is that all, for there is {wound.a} in {who.s} {wound.part} too.

  - id: hurt-too-measure
    outcome: also/hurt-too
    subjects: injury
    opening: >
      For good measure {who} took {wound.a} in the {wound.part}.

  - id: unwitched-too-same
    outcome: also/unwitched-too
    opening: >
      The same thing rid {who.obj} of {spell}.

  - id: unwitched-too-along
    outcome: also/unwitched-too
    opening: >
      {spell} left {who.obj} at the same time, not liking to stay on alone.

  - id: unwitched-too-enough
    outcome: also/unwitched-too
    opening: >
      The same stroke took {spell} off {who.obj}.

  - id: unwitched-too-hint
    outcome: also/unwitched-too
    opening: >
      {spell} took the hint, and let go of {who.obj} too.

  - id: flesh-short-none
    outcome: also/supper/flesh-short
    subjects: cannibalism
    opening: >
      Supper was meat, and I know whose. None of it went into {who.obj}.

  - id: flesh-short-name
    outcome: also/supper/flesh-short
    subjects: cannibalism
    opening: >
      There was meat tonight that used to have a name, and {who} went without.

  - id: flesh-short-worse
    outcome: also/supper/flesh-short
    subjects: cannibalism
    opening: >
      Some of a person was eaten this evening, though not by {who.obj}. I cannot tell who came off worse.

  - id: flesh-short-quiet
    outcome: also/supper/flesh-short
    subjects: cannibalism
    opening: >
      The meat was got out, and it was a very quiet meal, and {who} had no part of it.

  - id: flesh-short-ashamed
    outcome: also/supper/flesh-short
    subjects: cannibalism
    opening: >
      {who} got none of the meat, which was somebody once, and went to bed hungry, with nothing to be ashamed of.

  - id: supper-again-tired
    outcome: also/supper/again
    opening: >
      Supper went wrong again, with food in the bag, and {who} got none, for one. I would rather not write down how.

  - id: supper-again-knack
    outcome: also/supper/again
    opening: >
      {who} could not get supper down. Eating is a knack, and it comes and goes.

  - id: supper-again-excuse
    outcome: also/supper/again
    opening: >
      The food had an excuse tonight for not going into {who.obj}, and it was not even a good one.

  - id: supper-again-spite
    outcome: also/supper/again
    opening: >
      {who} went short beside a bag with meals in it, every mouthful missing the way. I begin to think that it is spite.

  - id: supper-again-invented
    outcome: also/supper/again
    opening: >
      Nothing would stay on the spoon for {who.obj}. I wish that swallowing had been invented before appetite was.

  - id: supper-again-throat
    outcome: also/supper/again
    opening: >
      There was food, but {who.s} throat had shut for the night.

  - id: supper-again-dropped
    outcome: also/supper/again
    opening: >
      {who} dropped {who.their} supper twice, and gave it up until a luckier day.

  - id: supper-again-looked
    outcome: also/supper/again
    opening: >
      Supper looked at {who.obj} for an hour, and was looked at, and neither would begin.

  - id: supper-again-hiccups
    outcome: also/supper/again
    opening: >
      Hiccups kept {who.obj} from eating, and stopped as soon as the bag was done up.

  - id: supper-again-asleep
    outcome: also/supper/again
    opening: >
      {who} nodded off with the first bite halfway there, and woke too sick to lift it the rest of the way.

  - id: supper-again-wind
    outcome: also/supper/again
    opening: >
      A wind got up whenever {who} opened {who.their} mouth, and no supper could be got in against it.

  - id: supper-again-stomach
    outcome: also/supper/again
    opening: >
      {who.s} stomach would not come to the door tonight, though supper knocked and knocked.

  - id: supper-again-cramp
    outcome: also/supper/again
    opening: >
      A cramp took {who.obj} at the first sight of supper, and the meal had to be put by.

  - id: supper-again-ants
    outcome: also/supper/again
    opening: >
      {who} spent so long getting the ants off supper as to be too tired to eat it.

  - id: supper-again-ill
    outcome: also/supper/again
    slots: {who: critical|failing}
    weight: 20
    opening: >
      {who} lay too ill to swallow. The food is there, and might as well be a picture.

  - id: supper-again-past
    outcome: also/supper/again
    slots: {who: critical|failing}
    weight: 20
    opening: >
      Food was held to {who.s} lips, but the body has stopped taking things in.

  - id: supper-again-vow
    outcome: also/supper/again
    slots: {who: scruple-flesh}
    when: person-meat
    weight: 30
    opening: >
      The next meal in the bag used to be a person, and {who} would sooner go hungry, and did.

  - id: supper-again-vow-kept
    outcome: also/supper/again
    slots: {who: scruple-flesh}
    when: person-meat
    weight: 30
    opening: >
      {who} looked at the meat, and knew who it was, and did up the bag again.
