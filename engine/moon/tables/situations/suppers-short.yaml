# Suppers that left one member hungry, or several.
situations:
  - id: share-goes-up-a-tree
    outcome: also/supper/one-short
    when: talking
    opening: >
      {who.s} share of supper ran up a tree, and {who.they} sat underneath until dark, trying to look
      like somebody who had eaten.

  - id: short-straw-apologises
    outcome: also/supper/one-short
    opening: >
      Only {who} went without supper. It was settled by drawing blades of grass, and the short one has been apologising
      ever since.

  - id: share-knew-the-family
    outcome: also/supper/one-short
    when: talking
    opening: >
      {who.s} supper turned out to have known {who.their} grandmother. After that it could not very well be eaten,
      though nobody else had any trouble.

  - id: short-and-facing-the-view
    outcome: also/supper/one-short
    opening: >
      There was supper for all but {who.obj}, and {who.they} took a great interest in the view until the noises had
      stopped.

  - id: short-holds-the-leaf
    outcome: also/supper/one-short
    opening: >
      {who} got no supper, but was allowed to keep the leaf that it had been served on, and folded it very small.

  - id: share-comes-back-up-for-its-hat
    outcome: also/supper/one-short
    when: talking
    opening: >
      {who.s} share went down, came back up for something that it had forgotten, and was not seen again. The rest of the
      supper stayed eaten.

  - id: short-moves-the-jaw
    outcome: also/supper/one-short
    opening: >
      There was no supper for {who.obj}, though there was for the rest. {who.they} moved {who.their} jaw in time with
      the others, to keep in practice.

  - id: short-and-apologised-to
    outcome: also/supper/one-short
    opening: >
      By the time that supper got round to {who.obj} it was only a warm place on a stone. {who.they} sat on that.

  - id: share-would-prefer-another
    outcome: also/supper/one-short
    when: talking
    opening: >
      The food was willing to be eaten by anybody except {who.obj}. It would not give a reason, and said that {who.they}
      knew very well.

  - id: short-by-a-crack
    outcome: also/supper/one-short
    opening: >
      A crack opened in the ground, took {who.s} supper, and closed again with a satisfied look. Nobody else lost a
      crumb.

  - id: short-stomach-answered
    outcome: also/supper/one-short
    opening: >
      {who} alone had nothing to eat, and {who.their} stomach growled so long that something in the woods growled back,
      hopefully.

  - id: short-does-the-washing-up
    outcome: also/supper/one-short
    opening: >
      {who} had no supper and did the washing-up, taking a long time over each thing, and holding it rather close.

  - id: short-says-had-a-big-lunch
    outcome: also/supper/one-short
    slots: {who: -writer}
    opening: >
      {who} said that {who.they} had eaten on the way. I was there for all of the way. I ate mine.

  - id: short-and-i-did-not-look
    outcome: also/supper/one-short
    slots: {who: -writer}
    opening: >
      I had supper and {who} did not. I kept my eyes on my lap, and could hear {who.them} not minding.

  - id: short-pats-my-back
    outcome: also/supper/one-short
    slots: {who: -writer}
    opening: >
      Only {who} got nothing. When some of mine went down the wrong way, {who.they} came round and patted my back.

  - id: short-writer-is-not-hungry
    outcome: also/supper/one-short
    slots: {who: writer}
    opening: >
      I was the one who got no supper. I wish it recorded that I was very nice about it.

  - id: short-writer-chews-the-pencil
    outcome: also/supper/one-short
    slots: {who: writer}
    opening: >
      Supper reached everyone except me. If the writing is fainter from here on, it is because I have been sucking the
      pencil.

  - id: short-writer-counts-swallows
    outcome: also/supper/one-short
    slots: {who: writer, mate: party -writer}
    opening: >
      I went without supper. {mate} swallowed thirty-one times. I am very fond of {mate.obj}, and did not mean to count.

  - id: short-no-teeth
    outcome: also/supper/one-short
    slots: {who: no-teeth}
    when: talking
    opening: >
      Supper saw that {who} had no teeth, and went hard on purpose. It behaved for everybody else.

  - id: short-no-tongue
    outcome: also/supper/one-short
    when: -fire
    slots: {who: no-tongue -writer}
    opening: >
      {who} was passed over at supper in the dark, and could not call out. We only found out when it was all put away.

  - id: short-no-arm
    outcome: also/supper/one-short
    slots: {who: no-arm}
    when: talking
    opening: >
      It takes one hand to hold a supper down and another to eat it. {who} was the only one to go without.

  - id: short-no-leg
    outcome: also/supper/one-short
    slots: {who: no-leg}
    when: talking
    opening: >
      {who.s} share made off across rough ground, having noticed the missing leg. It was the only one that got away.

  - id: few-eats-behind-a-bush
    outcome: also/supper/few
    opening: >
      {who} got some supper, and took it behind a bush to spare those who had not. It was a thin bush.

  - id: few-supper-shouts
    outcome: also/supper/few
    when: talking
    opening: >
      {who} ate, and tried to do it quietly for the sake of the hungry ones, but the supper kept calling out how
      delicious it was.

  - id: few-asked-to-describe
    outcome: also/supper/few
    slots: {who: -no-tongue}
    opening: >
      Not all of us ate. {who} did, and was made to go through it afterwards, mouthful by mouthful, leaving nothing out.

  - id: few-pretends-it-was-nasty
    outcome: also/supper/few
    opening: >
      {who} had supper, and pulled dreadful faces over it, so that those who had none might think they were well out of
      it.

  - id: few-warm-one-in-the-middle
    outcome: also/supper/few
    opening: >
      Some of us got no supper. {who} did, and so was warmer, and was put in the middle to be leaned on.

  - id: few-crumb-on-the-chin
    outcome: also/supper/few
    opening: >
      There was a crumb on {who.s} chin after supper, and those who had not eaten addressed all their remarks to it.

  - id: few-food-picks
    outcome: also/supper/few
    when: talking
    opening: >
      The food walked along the row of us, looking in each mouth, and chose {who.obj}. The rest were not chosen.

  - id: few-stomachs-in-parts
    outcome: also/supper/few
    opening: >
      {who} was fed and others were not. The empty stomachs took up a sort of round, and the full one kept shamefully
      silent.

  - id: few-cries-and-eats
    outcome: also/supper/few
    opening: >
      {who} cried all through supper because others had none, but did not stop eating. Nobody would have.

  - id: few-given-the-bags
    outcome: also/supper/few
    opening: >
      Supper went to {who.obj} and did not go round. It has been agreed, without any discussion, who is carrying the
      bags tomorrow.

  - id: few-a-little-gap
    outcome: also/supper/few
    opening: >
      We sat down to supper close together. {who} ate and some did not, and by the end there was a gap that a sheep
      could have used.

  - id: few-writer-ate
    outcome: also/supper/few
    slots: {who: writer}
    opening: >
      I ate tonight, and at least two of us did not. I would like to put that it stuck in my throat, but it was lovely.

  - id: few-writer-is-smelled
    outcome: also/supper/few
    slots: {who: writer}
    opening: >
      I had supper, and those who had none have asked me to sleep downwind.

  - id: few-writer-is-told-go-on
    outcome: also/supper/few
    slots: {who: writer}
    opening: >
      "Go on," said the faces of the ones with no supper, and I went on. I do not know how one ever pays that back.

  - id: few-writer-meant-to-stop
    outcome: also/supper/few
    slots: {who: writer}
    opening: >
      I meant to stop halfway through my supper and pass it to the hungry ones. I looked down to see if it was halfway,
      and it was gone.
