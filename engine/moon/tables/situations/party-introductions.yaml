# Asides that bring on each member of the party, and say what the party is looking for.
situations:
  - id: road-member-portrait
    outcome: also/member
    slots: {who: writer}
    weight: 0.45
    opening: >
      If you need to identify me, I am {who.look}, and missing {who.missing}. I hope you will not need to.

  - id: road-member-puddle
    outcome: also/member
    slots: {who: writer}
    weight: 0.45
    opening: >
      I have checked in a puddle, and can report that I am {who.look}, and missing {who.missing}, and look more
      frightened than I feel.

  - id: road-member-own-fault
    outcome: also/member
    slots: {who: writer}
    weight: 0.45
    opening: >
      The smudges are mine. I am {who.look}. I am also missing {who.missing}, and would rather you heard it from me.

  - id: road-member-inventory
    outcome: also/member
    slots: {who: writer -no-teeth -no-friends}
    opening: >
      Of myself there is nearly a full set. I am {who.look}, and missing only {who.missing}.

  - id: road-member-last-in-line
    outcome: also/member
    slots: {who: "-writer"}
    opening: >
      {who.name}, {who.look}, is missing {who.missing}, and holds brambles back for other people long after they have
      gone by.

  - id: road-member-brave
    outcome: also/member
    slots: {who: "-writer"}
    opening: >
      Next is {who.name}, {who.look}, who is missing {who.missing} and wishes to be put down as brave. Brave.

  - id: road-member-snails
    outcome: also/member
    slots: {who: "-writer"}
    opening: >
      You would like {who.name}, {who.look}. {who.they} {who.is} missing {who.missing}, and delayed us twice by moving
      snails off the path.

  - id: road-member-short-way
    outcome: also/member
    slots: {who: "-writer"}
    unless: road-knob
    opening: >
      {who.name}, {who.look}, and missing {who.missing}, came along only to see us off, and has not yet found a good
      moment to turn back.

  - id: road-member-sleeve
    outcome: also/member
    slots: {who: "-writer no-arm"}
    weight: 2
    opening: >
      {who.name}, {who.look}, has one arm, and keeps interesting stones in the spare shirt sleeve, with a knot at the
      bottom.

  - id: road-member-applause
    outcome: also/member
    slots: {who: "-writer no-arm", me: -no-arm}
    weight: 2
    opening: >
      I give you {who.name}, {who.look}, who is missing an arm and claps, when something deserves it, on the nearest
      tree.

  - id: road-member-track
    outcome: also/member
    slots: {who: "-writer no-leg"}
    weight: 2
    opening: >
      The track that goes foot, dot, foot, dot is {who.name}, {who.look}, who has one leg and a crutch and is usually
      waiting for us.

  - id: road-member-crutch-leaf
    outcome: also/member
    slots: {who: "-writer no-leg"}
    weight: 2
    opening: >
      {who.name}, {who.look}, is missing a leg. The crutch was cut too green and has come into leaf, and is on no
      account to be pruned.

  - id: road-member-gums
    outcome: also/member
    slots: {who: "-writer no-teeth"}
    weight: 2
    opening: >
      {who.name}, {who.look}, has not one tooth, and smiles so widely that small things come out of the hedge to look.

  - id: road-member-nut
    outcome: also/member
    slots: {who: "-writer no-teeth"}
    weight: 2
    opening: >
      {who.name}, {who.look}, has not a tooth left, but likes to be told about crusts.

  - id: road-member-two-tugs
    outcome: also/member
    slots: {who: "-writer no-tongue", me: -no-tongue}
    weight: 2
    opening: >
      Having no tongue, {who.name}, {who.look}, tugs my sleeve once for "look" and twice for "don't look".

  - id: road-member-eyebrows
    outcome: also/member
    slots: {who: "-writer no-tongue"}
    weight: 2
    opening: >
      {who.name}, {who.look}, is missing a tongue, and has won every argument so far by eyebrow.

  - id: road-member-flowers
    outcome: also/member
    slots: {who: "-writer no-nose", me: -no-nose -no-tongue}
    weight: 2
    opening: >
      {who.name}, {who.look}, has no nose, and brings me flowers to be told whether they are any good.

  - id: road-member-downwind
    outcome: also/member
    slots: {who: "-writer no-nose"}
    weight: 2
    opening: >
      {who.name}, {who.look}, walks downwind of us, has no nose, and thinks well of everybody.

  - id: road-member-room-on-path
    outcome: also/member
    slots: {who: "-writer no-friends"}
    weight: 2
    opening: >
      {who.name}, {who.look}, has every limb, but is missing some dead friends, and leaves room for them on the path.

  - id: road-member-miscount
    outcome: also/member
    slots: {who: "-writer no-friends"}
    weight: 2
    opening: >
      {who.name}, {who.look}, is missing nothing that shows, only some dead friends. Whenever
      {who.they} counted us today it came out two over.

  - id: road-member-good-coat
    outcome: also/member
    slots: {who: "-writer"}
    opening: >
      I must put in {who.name}, {who.look}, who is missing {who.missing} and pretended this morning to be too warm,
      because I looked cold.

  - id: road-member-worst
    outcome: also/member
    slots: {who: "-writer"}
    opening: >
      {who.name}, {who.look}, is missing {who.missing}, expects the worst, and has been humming ever since we started
      towards it.

  - id: road-newcomer-gap
    outcome: also/newcomer
    slots: {who: -writer}
    opening: >
      Somebody new has fallen into step: {who.name}, {who.look}, and missing {who.missing}. There was a gap just that
      size.

  - id: road-newcomer-following
    outcome: also/newcomer
    slots: {who: -writer}
    opening: >
      {who.name}, {who.look}, and missing {who.missing}, had been following at a polite distance, and now belongs to the
      party.

  - id: road-newcomer-writes
    outcome: also/newcomer
    slots: {who: writer}
    opening: >
      I have only just joined, so I had better say that I am {who.look}, and missing {who.missing}.

  - id: road-wish-twig
    outcome: also/aim/wish
    when: -death-today
    opening: >
      A twig was spun to decide what to look for. {who} kept spinning it until it meant {quest}.

  - id: road-wish-dust
    outcome: also/aim/wish
    slots: {quest: -name}
    when: -death-today
    opening: >
      With a stick, in the dust, {who} drew a picture of {quest}, and could not bear to rub it out. So that is what {we}
      {we.is} looking for.

  - id: road-wish-before
    outcome: also/aim/wish
    opening: >
      It would be a pity to die without one good try at finding {quest}. That was {who.s} view, and the search has
      begun.

  - id: road-wish-pocket
    outcome: also/aim/wish
    opening: >
      {who} turned out one pocket and left it empty, for luck in finding {quest}. It is being kept free of crumbs.

  - id: road-wish-mine
    outcome: also/aim/wish
    slots: {who: writer}
    opening: >
      I am going after {quest}. I have longed for that so much that the longing has worn a smooth place, like a step.

  - id: road-wish-margin
    outcome: also/aim/wish
    slots: {who: writer}
    when: -death-today
    opening: >
      I find I have written "{quest}" eleven times down the margin, so I had better go and look for it.

  - id: road-wish-never-asks
    outcome: also/aim/wish
    slots: {who: -writer -shown-want}
    opening: >
      {who} is not one to ask for things, so when it came out that {who.they} longed for {quest}, I undertook to keep an
      eye open as we go.

  - id: road-wish-ears
    outcome: also/aim/wish
    slots: {who: -writer -shown-want}
    when: -death-today
    opening: >
      We are to look for {quest}. {who} pretended not to care, and went pink to the ears.

  - id: road-wish-vote
    outcome: also/aim/wish
    when: several -death-today
    opening: >
      There was a vote on whether to seek {quest}. {who} voted for it, and then went round behind a bush and came and
      voted again.

  - id: road-wish-mate
    outcome: also/aim/wish
    slots: {mate: party -writer}
    opening: >
      {mate} thought it madness to hope for {quest}, but saw {who.s} face, and has agreed to keep an eye out on the way.

  - id: road-wish-rumour
    outcome: also/aim/wish
    when: -death-today
    opening: >
      Two thistles were overheard discussing {quest}. That set off an old longing in {who.obj}, and the search is on.

  - id: road-wish-sensible
    outcome: also/aim/wish
    slots: {who: "-writer"}
    opening: >
      Sensible people would stay put and look for roots. {who} wants {quest}, and keeps swinging round after it, like a
      weathercock.

  - id: road-wish-knot
    outcome: also/aim/wish
    when: -death-today
    opening: >
      {who} wished on a bit of thistledown for {quest}, and it blew away, so the search goes after it.

  - id: road-need-list
    outcome: also/aim/need
    opening: >
      I made a list of what else there is to look for, and crossed out everything impossible. That left {quest}, so the
      search is for that.

  - id: road-need-next
    outcome: also/aim/need
    opening: >
      One must be looking for something, or it is only wandering. For the present {we} shall look for {quest}.

  - id: road-need-pebbles
    outcome: also/aim/need
    opening: >
      {who} worked it out with pebbles, and every way the pebbles went, the next thing to find was {quest}.

  - id: road-need-earwig
    outcome: also/aim/need
    opening: >
      "What you want," said an earwig, unasked, "is {quest}." It is galling, but {we} shall have to look.

  - id: road-need-ditch
    outcome: also/aim/need
    opening: >
      After a long think in a ditch, {who} decided what was most worth being frightened for: {quest}.

  - id: road-need-top-of-page
    outcome: also/aim/need
    opening: >
      The next thing to look for is {quest}. I have given it a clean page, with room for directions.

  - id: road-dying-nothing-else
    outcome: also/aim/dying
    opening: >
      Medicine, or {who} will die. I have turned down the corner of every other plan.

  - id: road-dying-every-leaf
    outcome: also/aim/dying
    opening: >
      There is no thinking of anything now but medicine. Without some, {who} cannot last.

  - id: road-dying-no-trouble
    outcome: also/aim/dying
    slots: {who: "-writer"}
    opening: >
      {who} would prefer us not to go to any trouble. We are going to find medicine, and {who.they} can complain
      afterwards, alive.

  - id: road-member-like-me-tongue
    outcome: also/member
    slots: {who: -writer no-tongue, me: no-tongue}
    weight: 600
    opening: >
      {who.name}, {who.look}, has no tongue any more than I have, and is thought, in signs, to be rather a chatterbox.

  - id: road-member-both-tongue
    outcome: also/member
    slots: {who: -writer no-tongue, mate: party -writer no-tongue}
    weight: 100
    opening: >
      {who.name}, {who.look}, has no tongue, and has to stop quarrelling with {mate.name} at dusk, when neither can see
      the signs.

  - id: road-member-like-me-nose
    outcome: also/member
    slots: {who: -writer no-nose, me: no-nose}
    weight: 600
    opening: >
      {who.name}, {who.look}, has no nose any more than I have, so we have to take flowers on trust.

  - id: road-member-both-nose
    outcome: also/member
    slots: {who: -writer no-nose, mate: party -writer no-nose}
    weight: 100
    opening: >
      {who.name}, {who.look}, has no nose, and thinks that {mate.name} has a very sensible face.

  - id: road-member-like-me-teeth
    outcome: also/member
    slots: {who: -writer no-teeth, me: no-teeth}
    weight: 600
    opening: >
      {who.name}, {who.look}, is as toothless as I am, and we have the same opinion of nuts.

  - id: road-member-both-teeth
    outcome: also/member
    slots: {who: -writer no-teeth, mate: party -writer no-teeth}
    weight: 100
    opening: >
      {who.name}, {who.look}, has no teeth, and holds long, soft conversations with {mate.name} about crackling.

  - id: road-member-like-me-leg
    outcome: also/member
    slots: {who: -writer no-leg, me: no-leg}
    weight: 600
    opening: >
      {who.name}, {who.look}, is a leg short, as I am, and our two crutches have learned to keep time.

  - id: road-member-both-leg
    outcome: also/member
    slots: {who: -writer no-leg, mate: party -writer no-leg}
    weight: 100
    opening: >
      {who.name}, {who.look}, is a leg short, and goes shares with {mate.name} in a pair of socks.

  - id: road-member-like-me-arm
    outcome: also/member
    slots: {who: -writer no-arm, me: no-arm}
    weight: 600
    opening: >
      {who.name}, {who.look}, has one arm, like me, and between us we can do a knot.

  - id: road-member-both-arm
    outcome: also/member
    slots: {who: -writer no-arm, mate: party -writer no-arm}
    weight: 100
    opening: >
      {who.name}, {who.look}, has one arm, and has an arrangement with {mate.name} about buttons.

  - id: road-newcomer-stump
    outcome: also/newcomer
    slots: {who: -writer}
    opening: >
      {who.name}, {who.look}, and missing {who.missing}, was waiting on a stump for somebody to go by, and has joined
      the party.

  - id: road-newcomer-same-way
    outcome: also/newcomer
    slots: {who: -writer}
    opening: >
      A stranger turned out to be lost in the same direction, and is coming too. This is {who.name}, {who.look}, and
      missing {who.missing}.

  - id: road-newcomer-same-bush
    outcome: also/newcomer
    slots: {who: -writer}
    opening: >
      I went to hide behind a bush, and it was taken. That is how the party came by {who.name}, {who.look}, and missing
      {who.missing}.

  - id: road-newcomer-on-the-list
    outcome: also/newcomer
    opening: >
      There is a new member to be written in: {who.name}, {who.look}, and missing {who.missing}. I have done it in my
      best capitals.
