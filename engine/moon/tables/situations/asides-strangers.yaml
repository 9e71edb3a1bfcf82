# Asides: who comes with a grievance, what has been heard, and Small Beasts in passing.
situations:
  - id: claim-with-a-coat
    outcome: also/claim/vanished
    opening: >
      {other}, {other.look}, came along the track with a spare coat. It was for {about}, who went out without one
      and has not come back. One look at {we.obj} explained why, and somebody was going to pay.

  - id: claim-by-the-footprints
    outcome: also/claim/vanished
    slots: {about: dead}
    opening: >
      {other}, {other.look}, had followed {about.s} footprints to the place where they stop, and from there had followed
      {we.obj}, to have it out.

  - id: claim-with-a-stick-of-days
    outcome: also/claim/vanished
    slots: {about: "ago:2-"}
    opening: >
      A stranger named {other}, {other.look}, held out a stick with a notch for each meal that {about} has missed, and
      waited to be told why.

  - id: wronged-and-walked-all-night
    outcome: also/claim/wronged
    slots: {about: ago:1-}
    opening: >
      {other}, {other.look}, had heard how {about} was treated, and came up the path to demand an apology, getting
      angrier at every step.

  - id: wronged-acted-out
    outcome: also/claim/wronged
    opening: >
      Somebody called {other}, {other.look}, blocked the path and acted out what was done to {about}, taking both parts.
      It was an ugly performance, and the blame was laid on {we.obj}.

  - id: wronged-never-liked
    outcome: also/claim/wronged
    slots: {other: -no-tongue}
    opening: >
      {other}, {other.look}, came up the path wanting amends. "I never even liked {about}," {other.they} said, "but
      there are things that you do not do to people."

  - id: wronged-by-name-on-a-leaf
    outcome: also/claim/wronged
    opening: >
      A leaf was delivered, with a complaint about the treatment of {about} pricked on it. Close behind the leaf came
      {other}, {other.look}, to have it out.

  - id: wronged-sitting-ahead
    outcome: also/claim/wronged
    opening: >
      Round the next bend sat {other}, {other.look}, who knew all about the wrong done to {about} and had been keeping
      it hot.

  - id: coveted-just-to-hold
    outcome: also/claim/coveted
    opening: >
      {other}, {other.look}, had come a great way to demand the sword, and had already made a sheath for it, with
      daisies on.

  - id: coveted-a-turn
    outcome: also/claim/coveted
    slots: {other: -no-tongue}
    opening: >
      A Big Person called {other}, {other.look}, saw the sword and demanded it, saying that it was somebody else's turn
      not to be frightened.

  - id: coveted-eyes-on-it
    outcome: also/claim/coveted
    opening: >
      A Big Person called {other}, {other.look}, stepped into the road and held out a hand for the sword, without once
      looking at who was carrying it.

  - id: demand-for-the-doorstep
    outcome: also/claim/demand
    opening: >
      A Big Person called {other}, {other.look}, had marked out a house on the ground with string, and {we} had walked
      through the bedroom. The charge was one meal.

  - id: demand-for-a-look
    outcome: also/claim/demand
    opening: >
      {we} met a Big Person called {other}, {other.look}, and must have stared, for {other.they} wanted a meal for
      having been looked at.

  - id: demand-for-a-false-hope
    outcome: also/claim/demand
    opening: >
      A Big Person called {other}, {other.look}, saw my back, took me for somebody dear, and hurried up. When I turned
      round {other.they} wanted a meal for the disappointment.

  - id: demand-for-a-dream
    outcome: also/claim/demand
    opening: >
      {we} woke a Big Person, {other}, {other.look}, out of a dream of dinner. {other} demanded to have the dinner
      replaced.

  - id: ambush-at-the-bootlace
    outcome: also/ambush
    subjects: violence
    opening: >
      Fear did the rest. {we} fell on {other.obj} without any warning, so as not to be fallen on first.

  - id: ambush-after-counting
    outcome: also/ambush
    subjects: violence
    opening: >
      It did not seem safe to leave {other.obj} alive, and an attack was settled on. I counted three, and then another
      three, and it began.

  - id: avoided-behind-a-bank
    outcome: also/avoided
    opening: >
      A Big Person went by, {other.look}, with the name {other} stitched on a bag. {we} lay behind a bank until it was
      too late to call out.

  - id: avoided-both-ways
    outcome: also/avoided
    opening: >
      {we} saw {other} a long way off, {other.look}, and went round by the bog. I think that {other.they} went round by
      the other bog.

  - id: humoured-by-appointment
    outcome: also/beast/humoured
    opening: >
      A Small Beast called {other} wanted {other.want}. {who} made an appointment for the spring, and {other.again} went
      off delighted to write it down.

  - id: humoured-with-a-stump
    outcome: also/beast/humoured
    when: -death-today
    slots: {other: -wants-steal}
    opening: >
      A Small Beast named {other} wanted {other.want}, so {who} put a hat on a stump, and the stump was thought very
      satisfactory.

  - id: humoured-by-being-heard
    outcome: also/beast/humoured
    opening: >
      A Small Beast called {other} came out wanting {other.want}, but {who} paid such close attention that {other.again}
      went shy and said another time would do.

  - id: humoured-with-a-ride
    outcome: also/beast/humoured
    when: -death-today
    opening: >
      For the price of a ride round a bush on {who.s} head, a Small Beast called {other} gave up wanting {other.want}.

  - id: humoured-by-a-scratch
    outcome: also/beast/humoured
    opening: >
      A Small Beast called {other} came {other.want}, but {who} scratched behind one small ear until {other} lay down
      and forgot the errand.

  - id: its-way-with-an-apology
    outcome: also/beast/had-its-way
    slots: {other: -wants-steal}
    opening: >
      A Small Beast called {other} wanted {other.want}, and picked on {who.obj}, and could not be stopped. Afterwards
      {other.again} left a visiting card.

  - id: its-way-before-a-class
    outcome: also/beast/had-its-way
    slots: {other: -wants-steal}
    when: -death-today
    opening: >
      A Small Beast called {other.obj} came {other.want}, with some pupils along to see how it is done, and
      demonstrated on {who.obj}.

  - id: its-way-first-on-the-list
    outcome: also/beast/had-its-way
    slots: {other: -wants-steal}
    opening: >
      A Small Beast called {other} had got up that day meaning {other.want}. {who} was the first to come by, and could
      not stop {other.them} doing exactly that.

  - id: its-way-and-disappointed
    outcome: also/beast/had-its-way
    slots: {other: -wants-steal}
    when: -death-today
    opening: >
      A Small Beast called {other} had always longed {other.want}. Today {other.they} tried it on {who.obj}, and managed
      it, and said, "Is that all?"

  - id: word-well-taller
    outcome: also/word/well
    opening: >
      The sparrows have it from {about} that there is kindness on this road. They had a good look at {we.obj}, and then
      looked behind for somebody nicer.

  - id: word-well-went-ahead
    outcome: also/word/well
    slots: {about: -no-tongue}
    opening: >
      It seems that {about} has spoken well of {we.obj}, and that it has got about. The nettles kept putting their
      stings behind their backs.

  - id: word-well-on-a-short-list
    outcome: also/word/well
    opening: >
      Nailed to a tree was a list of people who are all right, with {we.obj} added on the word of {about}. The rest were
      crossed out.

  - id: word-well-every-detail
    outcome: also/word/well
    opening: >
      A finch told me, as news, how decently somebody had behaved to {about}. It had improved in the telling, and I
      hardly knew it.

  - id: word-well-no-stone
    outcome: also/word/well
    opening: >
      A good word from {about} must have got here first, for the stones that are kept ready to throw at strangers had
      been tidied away.

  - id: word-ill-stood-further
    outcome: also/word/ill
    opening: >
      The Small Beasts have heard about {about} in these parts. Doors no bigger than a thumbnail kept shutting, a little
      way ahead.

  - id: word-ill-a-rhyme
    outcome: also/word/ill
    opening: >
      There is a skipping rhyme now about what was done to {about}. It stopped as I went by, and I could feel myself
      being fitted to the words.

  - id: word-ill-watching-the-mouth
    outcome: also/word/ill
    slots: {about: eaten}
    opening: >
      The news about {about} had got here first. Everything in the hedge was perfectly civil, and never stopped watching
      for a mouth to open.

  - id: word-ill-grown-in-telling
    outcome: also/word/ill
    opening: >
      I overheard two voles telling what was done to {about}, and listened hopefully for some exaggeration, but there
      was none.

  - id: word-ill-used-to-frighten
    outcome: also/word/ill
    opening: >
      It turns out that, in these parts, what was done to {about} is already being told to children to make them come in
      at dusk.

  - id: word-ill-the-sign
    outcome: also/word/ill
    opening: >
      On seeing {we.obj}, a shrew made a quick little sign against bad luck. It is a new sign, and was got up because of
      {about}.

  - id: word-ill-ordinary
    outcome: also/word/ill
    opening: >
      Some rabbits had come out to stare, on account of {about}, and lifted up their children to see.

  - id: lured-had-dressed
    outcome: also/died/lured
    subjects: death animal-harm
    opening: >
      The one who came to the lure was called {dead}, and had been so pleased to be wanted. Now {dead} is dead.

  - id: lured-said-thank-you
    outcome: also/died/lured
    subjects: death animal-harm
    opening: >
      The Small Beast who was lured to the lonely person and killed was named {dead}, and had been so pleased to be
      wanted.

  - id: lured-left-the-boots
    outcome: also/died/lured
    subjects: death animal-harm
    opening: >
      Nothing is left of {dead}, who was lured, but two galoshes side by side. {dead.they} had not wanted to bring in
      mud.

  - id: trodden-with-the-milk
    outcome: also/died/trodden
    subjects: death animal-harm
    opening: >
      The one who was trodden on was {dead}, who was to have had a birthday on Thursday. {dead.they} died, and the cake
      is already made.

  - id: trodden-name-on-the-door
    outcome: also/died/trodden
    subjects: death animal-harm
    opening: >
      The Small Beast who was trodden on was called {dead}, and died with no more noise than a biscuit.

  - id: trodden-asked-to-lift
    outcome: also/died/trodden
    subjects: death animal-harm
    opening: >
      The Small Beast who was trodden on and killed was {dead}, who mended clocks. A policeman looked at the place, and
      took off his helmet.

  - id: in-the-way-moving-house
    outcome: also/small-beast
    opening: >
      {who} had to leave off {task}, because a Small Beast was moving house across that very spot, one chair at a time.

  - id: in-the-way-helping
    outcome: also/small-beast
    opening: >
      A Small Beast insisted on helping while {who} was {task}, and was so willing that nothing could be done at all.

  - id: in-the-way-why
    outcome: also/small-beast
    opening: >
      While {who} was {task}, somebody very small kept asking "Why?" and after the ninth time {who} no longer knew, and
      stopped.

  - id: in-the-way-asleep
    outcome: also/small-beast
    opening: >
      {task} came to nothing, for a Small Beast had gone to sleep on {who.s} sleeve, and it had clearly had a long day.

  - id: in-the-way-eyelid
    outcome: also/small-beast
    opening: >
      While {who} was {task}, a Small Beast pulled down one of {who.their} eyelids and hung
      washing on it.

  - id: in-the-way-permit
    outcome: also/small-beast
    opening: >
      It appears that {task} needs a ticket. The Small Beast who gives them out told {who.obj} so, and then went to
      lunch.

  - id: in-the-way-funeral
    outcome: also/small-beast
    subjects: death
    opening: >
      A Small Beast's funeral came through while {who} was {task}, and by the time it was decent to move, the chance had
      gone.

  - id: in-the-way-the-lodger
    outcome: also/small-beast
    slots: {lodger: small lodger of:who}
    opening: >
      {who} might have had some luck {task}, if {lodger} had not chosen that moment to move the furniture about inside
      {who.them}.

  - id: in-the-way-the-friend
    outcome: also/small-beast
    slots: {pet: small companion}
    opening: >
      {pet} cheered so loyally while {who} was {task}, and from so close to the ear, that it all went wrong.

  - id: claim-vanished-has-been-turning-over-every
    outcome: also/claim/vanished
    slots: {about: "ago:1-"}
    opening: >
      {other}, {other.look}, came along turning over every leaf, looking for {about}. At the sight of {we.obj}
      {other.again} guessed the truth, and was furious.

  - id: claim-vanished-up-came-with-a-covered
    outcome: also/claim/vanished
    opening: >
      Up came {other}, {other.look}, with a ladder. {about} had left {other.obj} holding it, and gone for a nail, and
      {other} had found out why the nail never came, and blamed {we.obj}.

  - id: claim-vanished-was-calling-name-down-each
    outcome: also/claim/vanished
    slots: {other: -no-tongue}
    opening: >
      {other}, {other.look}, was calling {about.s} name down each hole in the bank, and saying that nobody was cross.
      Then {other.they} saw my face, and understood, and {other.was} very cross indeed.

  - id: claim-vanished-it-is-move-in-a
    outcome: also/claim/vanished
    opening: >
      {other}, {other.look}, came looking for {about}, carrying a draughts board very level. It was {about.s} move, and
      {other} had just heard whose fault it was that it would never be made.

  - id: claim-vanished-a-small-beast-called-wished
    outcome: also/claim/vanished
    opening: >
      Somebody called {other}, {other.look}, demanded to know what {we} had done with {about}, as it is not like
      {about.them} to stay out.

  - id: claim-coveted-ever-since-the-sword-was
    outcome: also/claim/coveted
    opening: >
      {other}, {other.look}, had tracked the sword by the cut ends of the grass, and today caught up, and meant to have
      it.

  - id: claim-coveted-laid-a-spoon-a-button
    outcome: also/claim/coveted
    opening: >
      {other}, {other.look}, laid a spoon, a button and a dead wasp in the road. That was to be the price of the sword.
      It was refused.

  - id: died-lured-was-the-name-of-the
    outcome: also/died/lured
    subjects: death animal-harm
    opening: >
      The Small Beast who came to the lonely person's lure was called {dead}. {dead.they} had called back to somebody,
      "Only a minute," and is dead.

  - id: died-lured-the-lure-fetched-who-ran
    outcome: also/died/lured
    subjects: death animal-harm
    opening: >
      It was a Small Beast called {dead} who came to the lure, running so as not to keep anyone waiting. {dead.they}
      {dead.was} killed at once.

  - id: died-trodden-they-have-taken-a-door
    outcome: also/died/trodden
    subjects: death animal-harm
    opening: >
      They have taken a door off its hinges to carry {dead}, who was trodden on and killed. It is dreadful how little of
      the door is needed.

  - id: died-trodden-it-was-who-died-underfoot
    outcome: also/died/trodden
    subjects: death animal-harm
    opening: >
      It was a Small Beast called {dead} who died underfoot. The neighbours keep saying that {dead.they} did not usually
      come that way.

  - id: its-way-with-an-empty-bag
    outcome: also/beast/had-its-way
    when: -had-food
    slots: {other: wants-steal}
    weight: 100
    opening: >
      A Small Beast called {other} got past {who.obj} into the bag, to steal food, and came out again with a pitying
      look.

  - id: its-way-meal-on-a-line
    outcome: also/beast/had-its-way
    when: had-food
    slots: {other: wants-steal}
    opening: >
      {who} lost a meal to a Small Beast called {other.obj}, who fished it out of the bag with a bent pin.

  - id: its-way-meal-by-the-seam
    outcome: also/beast/had-its-way
    when: had-food
    slots: {other: wants-steal}
    opening: >
      A Small Beast called {other} unpicked a seam of the bag and stole a meal, and had sewn it up again before {who}
      noticed.

  - id: its-way-meal-on-legs
    outcome: also/beast/had-its-way
    when: had-food
    slots: {other: wants-steal}
    opening: >
      A meal got out of the bag and ran off into the grass, with a Small Beast called {other} underneath it. {who} was
      too slow to get it back.
