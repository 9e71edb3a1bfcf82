# Suppers that left one member hungry, or several.
situations:
  - id: refused-and-sat-upwind
    outcome: also/supper/flesh-refused
    subjects: cannibalism
    opening: >
      The meat was got out at supper. {who} would not touch that, and sat facing the other way until it was wrapped up.

  - id: refused-and-no-reproach
    outcome: also/supper/flesh-refused
    subjects: cannibalism
    opening: >
      There was meat for supper, and none of it was eaten by {who.obj}. Nobody was reproached, and it was very hard to
      bear.

  - id: refused-in-disguise
    outcome: also/supper/flesh-refused
    subjects: cannibalism
    opening: >
      A slice of the meat was passed to {who.obj} folded in a leaf, as if it were salad. It was passed back, still folded.

  - id: refused-but-kept-company
    outcome: also/supper/flesh-refused
    subjects: cannibalism
    opening: >
      {who} would not eat what had been a person, but stayed near while it was eaten, so that it should have somebody
      there.

  - id: refused-with-both-eyes-shut
    outcome: also/supper/flesh-refused
    subjects: cannibalism
    opening: >
      There was meat tonight, and no secret about whose. {who} took none, and counted leaves overhead until it was over.

  - id: share-goes-up-a-tree
    outcome: also/supper/one-short
    when: talking -seconds
    opening: >
      {who.s} share of supper ran up a tree, and would not come down until it had been promised that {who.again} should
      not have it.

  - id: short-straw-apologises
    outcome: also/supper/one-short
    when: -left-over -seconds
    opening: >
      The last share of supper was wanted twice over, and {who} went without. It was settled by drawing blades of grass,
      and the short one apologised all evening.

  - id: share-knew-the-family
    outcome: also/supper/one-short
    when: talking -seconds
    opening: >
      It turned out that {who.s} grandmother had been a great friend of the supper. After that it had to be handed back,
      and {who.again} went without.

  - id: short-and-facing-the-view
    outcome: also/supper/one-short
    when: -left-over -seconds -dying
    opening: >
      Supper got eaten before {who} could manage any, and {who.again} took a great interest in the view until the noises
      had stopped.

  - id: short-holds-the-leaf
    outcome: also/supper/one-short
    when: -left-over -seconds -person-meat
    opening: >
      {who} got no supper, but was allowed to keep the leaf that it had been served on, and folded it very small.

  - id: share-comes-back-up-for-its-hat
    outcome: also/supper/one-short
    when: talking left-over -seconds
    opening: >
      {who.s} share of supper got as far as the lips, remembered something that it had left in the bag, and went back
      for it. {who.again} waited all evening.

  - id: short-moves-the-jaw
    outcome: also/supper/one-short
    when: -left-over -person-meat
    opening: >
      There was no supper for {who.obj}, though there was for the rest. {who.again} moved {who.their} jaw in time with
      the others, to keep in practice.

  - id: short-and-apologised-to
    outcome: also/supper/one-short
    when: -left-over
    opening: >
      By the time that {who} reached for some supper it was only a warm place on a stone. {who.again} sat on that.

  - id: share-would-prefer-another
    outcome: also/supper/one-short
    when: talking -seconds
    opening: >
      The food was willing to be eaten by anybody except {who.obj}. It would not give a reason, and said that
      {who.again} knew very well.

  - id: short-stomach-answered
    outcome: also/supper/one-short
    when: -left-over -seconds
    opening: >
      The last of the supper was tossed for, and {who} lost, and {who.their} stomach growled that it should have been
      best of three.

  - id: short-does-the-washing-up
    outcome: also/supper/one-short
    slots: {who: -carried}
    when: -left-over -dry -person-meat
    opening: >
      {who} had no supper and did the washing-up, taking a long time over each thing, and holding it rather close.

  - id: short-says-had-a-big-lunch
    outcome: also/supper/one-short
    slots: {who: -writer}
    when: -seconds -left-over -dying
    opening: >
      {who} made out that {who.they} did not want anything. I knew better, and I ate my supper.

  - id: short-and-i-did-not-look
    outcome: also/supper/one-short
    slots: {who: -writer}
    when: -left-over -seconds -person-meat
    opening: >
      I had supper, and {who} did not get to it in time. I kept my eyes on my lap, and could hear {who.obj.again} not
      minding.

  - id: short-pats-my-back
    outcome: also/supper/one-short
    slots: {who: -writer}
    when: -left-over -seconds
    opening: >
      {who} got no supper. When some of mine went down the wrong way, {who.again} came round and patted my back.

  - id: short-writer-is-not-hungry
    outcome: also/supper/one-short
    slots: {who: writer}
    when: -left-over -seconds
    opening: >
      I was the one who got no supper. I wish it recorded that I was very nice about it.

  - id: short-writer-chews-the-pencil
    outcome: also/supper/one-short
    slots: {who: writer}
    when: -left-over
    opening: >
      Supper was eaten, but not by me. If the pencil is shorter tomorrow, that is why.

  - id: short-writer-counts-swallows
    outcome: also/supper/one-short
    slots: {who: writer, mate: party -writer}
    when: -seconds -left-over
    opening: >
      I pressed my share of supper on {mate.obj}, who swallowed thirty-one times. I did not
      mean to count.

  - id: short-no-teeth
    outcome: also/supper/one-short
    slots: {who: no-teeth}
    when: talking
    opening: >
      {who.s} share of supper saw that {who.they} had no teeth, and went hard on purpose. Not a bite could be got off
      it, even with a stone.

  - id: short-no-tongue
    outcome: also/supper/one-short
    when: -fire
    slots: {who: no-tongue -writer, we: -pair}
    opening: >
      {who} was passed over at supper, in the dark, and could not call out. I only found out when everything was put
      away.

  - id: short-no-arm
    outcome: also/supper/one-short
    slots: {who: no-arm}
    when: talking
    opening: >
      {who.s} share of supper got round to the side with no arm, and stayed there, so {who.they} went without.

  - id: short-no-leg
    outcome: also/supper/one-short
    slots: {who: no-leg}
    when: talking
    opening: >
      {who.s} share of supper noticed the crutch, made off across rough ground, and gave itself up to somebody else.

  - id: few-eats-behind-a-bush
    outcome: also/supper/few
    when: -left-over -seconds
    opening: >
      {who} got some supper, and took it behind a bush to spare those who had not. It was a thin bush.

  - id: few-supper-shouts
    outcome: also/supper/few
    when: talking -left-over
    opening: >
      {who} ate, and tried to do it quietly for the sake of the hungry ones, but the supper kept calling out how
      delicious it was.

  - id: few-asked-to-describe
    outcome: also/supper/few
    slots: {who: -no-tongue}
    when: -left-over -person-meat
    opening: >
      Not all of us ate. {who} did, and was made to go through it afterwards, mouthful by mouthful, leaving nothing out.

  - id: few-pretends-it-was-nasty
    outcome: also/supper/few
    when: -left-over -seconds -person-meat
    opening: >
      {who} had supper, and pulled dreadful faces over it, so that those who had none might think they were well out of
      it.

  - id: few-warm-one-in-the-middle
    outcome: also/supper/few
    when: -left-over
    opening: >
      Not everybody got supper. {who} did, and so was warmer, and was put in the middle to be leaned on.

  - id: few-crumb-on-the-chin
    outcome: also/supper/few
    when: -left-over
    opening: >
      There was a crumb on {who.s} chin after supper, and those who had not eaten could look at nothing else.

  - id: few-food-picks
    outcome: also/supper/few
    when: talking
    opening: >
      The food walked along the row of us, looking in each mouth, and chose {who.obj}. Those it did not choose went
      hungry.

  - id: few-stomachs-in-parts
    outcome: also/supper/few
    when: -left-over -seconds
    opening: >
      {who} got to the supper first, and it was soon over. The empty stomachs took up a sort of round, and the full one
      kept shamefully silent.

  - id: few-cries-and-eats
    outcome: also/supper/few
    when: -left-over -seconds
    opening: >
      {who} cried all through supper because others had none, but did not stop eating. Nobody would have.

  - id: few-given-the-bags
    outcome: also/supper/few
    when: -left-over -seconds
    opening: >
      Only {who} had supper. There was no discussion about who should put the things away.

  - id: few-a-little-gap
    outcome: also/supper/few
    when: -left-over
    opening: >
      We sat down to supper close together. {who} ate while the unlucky ones watched, and by the end there was a gap
      that a sheep could have used.

  - id: few-writer-ate
    outcome: also/supper/few
    slots: {who: writer}
    when: -left-over -person-meat
    opening: >
      I ate tonight, and there were those who did not. I would like to put that it stuck in my throat, but it was
      lovely.

  - id: few-writer-is-smelled
    outcome: also/supper/few
    slots: {who: writer}
    when: -left-over
    opening: >
      I had supper, and those who had none have asked me to sleep downwind.

  - id: few-writer-is-told-go-on
    outcome: also/supper/few
    slots: {who: writer}
    when: -seconds -left-over
    opening: >
      "Go on," said the faces of the ones with no supper, and I went on. I do not know how one ever pays that back.

  - id: few-writer-meant-to-stop
    outcome: also/supper/few
    slots: {who: writer}
    when: -seconds -left-over
    opening: >
      I meant to stop halfway through my supper and pass it to the hungry ones. I looked down to see if it was halfway,
      and it was gone.

  - id: short-unfinished-helping
    outcome: also/supper/one-short
    when: left-over|seconds
    opening: >
      {who.s} helping of supper had only been sketched in, and went between the lips like smoke. So did the next that
      {who.they} tried.

  - id: short-mouth-is-to-let
    outcome: also/supper/one-short
    when: left-over
    opening: >
      A Small Beast stood on {who.s} lip all through supper, showing another round the mouth, and so {who.again} got
      nothing to eat.

  - id: short-hiccups-both-ways
    outcome: also/supper/one-short
    when: left-over|seconds
    opening: >
      {who} had a cough on its way up all through supper, and every mouthful was met on the stairs and turned back.

  - id: short-wind-takes-a-dislike
    outcome: also/supper/one-short
    when: left-over|seconds
    opening: >
      A small wind took a dislike to {who.obj} at supper, and blew each piece back into the bag, so that not one
      arrived.

  - id: short-somebody-on-the-spoon
    outcome: also/supper/one-short
    when: left-over
    opening: >
      Somebody very small had fallen asleep on {who.s} share. By the time that it woke, supper had been put away.

  - id: short-forgot-the-way
    outcome: also/supper/one-short
    when: left-over|seconds
    opening: >
      {who} tried twice to eat, and the food could not find the way down, the signpost having got turned round.

  - id: short-too-heavy-in-that-spot
    outcome: also/supper/one-short
    when: left-over
    opening: >
      All evening things weighed more just where {who} was sitting, and {who.their} supper could not be got off the
      ground. It has been saved.

  - id: short-ants-with-a-warrant
    outcome: also/supper/one-short
    when: left-over
    opening: >
      Some ants had a paper to say that {who} was not to eat tonight. It was all in order, and they stayed to see it
      obeyed.

  - id: short-turns-to-wood
    outcome: also/supper/one-short
    when: left-over|seconds
    opening: >
      Whatever {who} picked up at supper turned to painted wood, and was food again when put down. {who.again} gave up
      at last.

  - id: few-only-one-right-way-up
    outcome: also/supper/few
    when: left-over|seconds
    opening: >
      Eating works only in patches here. {who} happened to be sitting on one, and those who were not got no supper.

  - id: few-gnats-in-the-way
    outcome: also/supper/few
    when: left-over -seconds
    opening: >
      A cloud of gnats was dancing in front of every mouth at supper. {who} managed to eat between two figures of the
      dance, and the rest missed their chance.

  - id: few-food-goes-to-stone
    outcome: also/supper/few
    when: left-over|seconds
    opening: >
      The supper set hard a minute after it was got out. {who} had been quick, but the slower ones were left tapping it.

  - id: few-dark-mixes-the-mouths
    outcome: also/supper/few
    when: left-over|seconds
    opening: >
      The dark came down in the middle of supper and muddled the mouths. {who} got fed, and others got only a sleeve.

  - id: few-a-lecture-on-diet
    outcome: also/supper/few
    when: left-over
    opening: >
      A Small Beast went round at supper explaining what is in food. {who} did not attend, and ate. Those who listened
      could not.

  - id: few-bag-plays-favourites
    outcome: also/supper/few
    when: left-over
    opening: >
      The food bag has taken a fancy to {who.obj}, and opened for {who.them}, and then clenched. Those it does not care
      for went hungry.

  - id: short-and-seconds-were-had
    outcome: also/supper/one-short
    when: seconds -left-over
    weight: 4
    opening: >
      {who} was slow in starting supper, and that share went as a second helping. It has not been referred to.

  - id: short-thought-to-have-finished
    outcome: also/supper/one-short
    when: seconds -left-over
    weight: 4
    opening: >
      {who} was thought to have had supper already, and so there were seconds. The mistake came out when the last
      mouthful had gone.

  - id: few-and-seconds
    outcome: also/supper/few
    when: seconds -left-over
    weight: 4
    opening: >
      {who} ate, and second helpings were well under way before it was noticed that not everybody had had a first.

  - id: short-past-swallowing
    outcome: also/supper/one-short
    slots: {who: failing}
    when: left-over|seconds
    weight: 200
    opening: >
      {who} needed supper more than anyone, and was too weak to swallow it. It was tried whole, and it was tried mashed.

  - id: short-the-one-who-needed-it
    outcome: also/supper/one-short
    slots: {who: failing -writer}
    weight: 100
    when: -left-over -seconds
    opening: >
      The one who got no supper was {who.obj}, who could least spare it, and would not be talked into taking any.

  - id: few-and-not-where-needed
    outcome: also/supper/few
    when: dying left-over|seconds
    weight: 100
    opening: >
      {who} ate. Others tried, and could not, and there was nothing funny about it tonight.

  - id: short-it-would-not-stay
    outcome: also/supper/one-short
    slots: {who: failing}
    when: left-over|seconds
    weight: 200
    opening: >
      There was food for {who.obj}, but a stomach that has been empty so long does not know it any more, and none would
      stay down.

  - id: few-and-none-over
    outcome: also/supper/few
    when: dying -left-over -seconds
    weight: 60
    opening: >
      Lots were drawn for the last of the food, and {who} won, and was made to eat it. There were other stomachs here
      that needed it terribly.

  - id: short-seconds-waste
    outcome: also/supper/one-short
    when: seconds
    weight: 12
    opening: >
      {who} was too queasy to eat, and that share was finished up so as not to waste it. That was the reason given.

  - id: short-seconds-looking-on
    outcome: also/supper/one-short
    when: seconds
    weight: 12
    opening: >
      {who} had a stitch, and could get nothing down, and had to look on at second helpings, which were taken rather
      guiltily.

  - id: short-seconds-long-evening
    outcome: also/supper/one-short
    when: seconds
    weight: 12
    opening: >
      Nothing would go past {who.s} throat tonight. It did not stop there being seconds, and I am not proud of that.

  - id: short-seconds-waved-on
    outcome: also/supper/one-short
    when: seconds
    weight: 12
    opening: >
      {who} choked on the first mouthful of supper and could not face another, and waved the dish on. It was scraped
      clean, with apologies.
