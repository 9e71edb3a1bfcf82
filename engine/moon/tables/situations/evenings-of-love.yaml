# Evenings that show one member's love for another.
situations:
  - id: the-stone-under-the-hip
    outcome: night/bond
    title: The Stone
    when: "-manor"
    opening: >
      There was a sharp stone in the sleeping place at {place}, and {who} got there first and lay on it, so that
      {dear} should not.
    happens: >
      {dear} was meant to think that the world is on the whole a soft place, but turned back for something, and saw
      {who.obj} feeling over the ground in the dusk, and finding the worst spot, and settling on it with a contented
      sigh.
    closing: >
      Nothing was said, but {dear} lay down so close that it came to half the stone each.
    memory: "{dear} found out that {who} had taken the stoniest place, out of love."

  - id: counting-the-breaths
    outcome: night/bond
    title: Keeping Count
    when: "-din"
    slots: {dear: -hurt}
    opening: >
      {who} stayed awake tonight to make sure that {dear} went on breathing.
    happens: >
      There is nothing the matter with the breathing. But it is all so new, and nobody has promised that it keeps on by
      itself. There is a place at the bottom of each breath where it stops, and anything might be decided. {who} helped
      at those places, by leaning forward. Some time after midnight one of the stops went on, and on, and {who} got up
      on an elbow in terror.
    closing: >
      {dear} had been awake too, and had only stopped breathing so as to listen to {who.obj}.
    memory: "{who}, who loves {dear}, lay listening to {dear.them} breathe, and was being listened to."

  - id: the-burrs
    outcome: night/bond
    title: Burrs
    slots: {who: "-kissed", dear: "-kissed"}
    weight: 0.7
    opening: >
      {who} spent an hour this evening picking burrs off {dear.obj}, one at a time, with great care.
    happens: >
      There were a surprising number. It was odd, for {dear} had not been near a burdock.
      {dear} sat with {dear.their} head bent and {dear.their} eyes shut. When the last was out, and there was no more
      reason to sit so, one of the burrs spoke up. It said that it did not mind being put on in the morning and taken
      off at night, but it would like to know where all this was leading.
    closing: >
      {who} went dark red, and {dear} picked up the burr and stuck it back on.
    memory: "A burr gave away that {who} loves {dear}."

  - id: the-quarrel-about-nothing
    outcome: night/bond
    title: A Quarrel
    when: "-hurt-today -day-lost"
    slots: {who: -hurt, dear: -hurt}
    opening: >
      {who} was in a rage with {dear.obj} this evening, for having dawdled under a loose rock.
    happens: >
      {dear} had not even noticed the rock. {who} banged things down, and moved {who.their} bed to the far side of the
      camp, and lay with {who.their} back turned. It all came out in the end. {who} had seen the whole of it, in half a
      second: the crack, and the going back to look, and the next day, and all the days. Those days had been going on
      since noon.
    closing: >
      In the dark {who} reached a long way across, and took hold of {dear.s} ankle and kept it.
    memory: "{who} was furious with {dear} for dawdling under a loose rock, and held on all night."

  - id: learning-the-face
    outcome: night/bond
    title: By Heart
    when: "-day-lost"
    unless: "witchery until-kiss"
    opening: >
      While there was still some light, {who} went over {dear.s} face, a bit at a time, getting it by heart.
    happens: >
      {who} had lost people before, and knew that the face goes first. So {who.they} did the left eyebrow, and shut
      {who.their} eyes, and checked. {dear} put up with it as far as the chin, and then understood what it was for, and
      that it was being laid in like firewood.
    closing: >
      {dear} pulled the most hideous face that {dear.they} could, and held it, so that {who} would have that one too.
    memory: "{who} learned {dear.s} face by heart, in case of losing {dear.them}."

  - id: not-to-be-read-aloud
    outcome: night/bond
    title: Private
    slots: {who: writer -kissed}
    opening: >
      {dear} is lying four feet away and thinks that I am writing about the weather.
    happens: >
      I am writing about the back of {dear.their} neck. There is a crease in it that goes the wrong way. I have been
      stealing looks at it since breakfast time, and I could not tell you if it has rained. If the Moon is for the Moon
      People, and everything is for somebody, then I think I know what is for me, and it wants a wash.
    closing: >
      {dear} has just looked round to see how the weather is coming on, and I have drawn a cloud.
    memory: "{me} confessed to the journal a love for {dear}."

  - id: found-out-in-the-margin
    outcome: night/bond
    title: In the Margin
    slots: {dear: writer}
    opening: >
      {who} borrowed this book tonight, to press a leaf, and I have just found what {who.they} really did with it.
    happens: >
      {who.they} cannot have had long. I keep a private list at the back, of who has been stupid, or slow, or to blame,
      and wherever it was me there is a small line through it. Nothing else has been touched. The dreadful things about
      {who.obj} are all left in. There is no leaf.
    closing: >
      I have looked across at {who.obj}, and {who.they} {who.is} pretending so hard to be asleep that {who.their} ears
      are red.
    memory: "{who}, who loves {me}, crossed out everything that {me} had written against {me.themself}."

  - id: the-keepsake-changes-pockets
    outcome: night/bond
    title: A Loan
    slots: {keepsake: "keepsake -met of:who"}
    opening: >
      {who.s} {keepsake.bare} is not for touching, but tonight {who.again} put it into {dear.s} lap.
    happens: >
      It is a poor old thing, {keepsake.look}, and a great favourite. The story was that it had got too heavy. {dear}
      weighed it, and it is not heavy. The truth is that {who} would go back for it through fire, and had been worried,
      if anything came in the night, about having two things to go back for.
    closing: >
      {dear} buttoned {keepsake} inside {dear.their} coat, to mind until breakfast, so that for one night everything is
      in one place.
    memory: "{who} lent {keepsake} to {dear} for a night, to have everything dear in one place."

  - id: one-pair-between-them
    outcome: night/bond
    title: The Other Hand
    slots: {who: no-arm -maimed}
    weight: 2
    when: "-din"
    opening: >
      A bird sang so well at {place} this evening that {who} forgot, and started to clap.
    happens: >
      The one hand swung across and met nothing, not so much as a tree. {who} turned it into brushing off a fly. But
      {dear} had seen, and came and sat down on the empty side, looking straight ahead, and put up a palm. It took a
      few tries. It was a good reason to touch {dear.obj} forty times running, and {who} seemed to have been wanting a
      reason for some time.
    closing: >
      Ten minutes after the bird had gone, {who} was still clapping, with {dear.s} hand.
    memory: "{dear} lent {who} a hand to clap with."

  - id: written-on-the-back
    outcome: night/bond
    title: Spelling
    slots: {who: no-tongue -kissed}
    weight: 2
    opening: >
      Signs are no use after dark to people with no tongue, so {who} wrote on {dear.s} back with a finger.
    happens: >
      It is usually practical: "root", or "move up". Tonight {who} waited until {dear.s} breathing was slow, and then
      wrote for nearly an hour. It was all one sentence, and it went round under the arm. There were no crossings-out,
      for {who.again} had it all ready.
    closing: >
      When it was finished {dear} turned out to have been awake throughout, and reached back and tapped the place where
      {dear.they} would like it again.
    memory: "{who} wrote a declaration on {dear.s} back in the dark."

  - id: the-wrist-is-held
    outcome: night/vigil
    title: Still Going
    subjects: death
    slots: {lover: "party -critical -failing of:who"}
    opening: >
      {who} was sinking tonight, and {lover} lay with one finger on {who.s} wrist.
    happens: >
      There is a small knocking in there, like somebody working late in a shed. One can be very fond of a person, and
      not give a thought to the man in the shed, who has never had a day off. Tonight the knocks were a long way apart.
    closing: >
      After a while {who} turned that hand over, and felt about for {lover.s} wrist too.
    memory: "On a very bad night {lover}, who loves {who}, kept a finger on {who.their} pulse."

  - id: back-to-back
    outcome: night/vigil
    title: Back to Back
    subjects: death
    slots: {lover: "party -critical -failing of:who"}
    opening: >
      {who} was in a bad way tonight, and afraid to drop off, so {lover} sat behind, back to back, as a prop.
    happens: >
      That way there is only half the dark each. It also saves having to arrange one's face. But a back cannot keep
      anything to itself, and every time that {lover.s} breath caught, {who} felt it, and pretended not to.
    closing: >
      {lover} reached round without looking, and {who.s} hand was already on its way.
    memory: "On a very bad night {lover}, who loves {who}, sat back to back with {who.them}."

  - id: the-better-half
    outcome: night/bond
    title: Warming It
    opening: >
      The ground at {place} was bitterly cold, and {who} lay down early, in what was plainly going to be {dear.s} place.
    happens: >
      {dear} stood and looked at this piece of selfishness. {who} would not budge, and lay spread out as wide as
      possible, with the cold coming up through every bone, for half an hour by the stars.
    closing: >
      Then {who} rolled off on to a fresh piece of cold, and {dear} lay down in the warm shape and understood.
    memory: "{who}, who loves {dear}, warmed the ground for {dear.them}."

  - id: the-draught
    outcome: night/bond
    title: The Draught
    opening: >
      There was a thin wind feeling for gaps tonight, and {who} happened to be lying just where it would have reached
      {dear.obj}.
    happens: >
      The wind went round to the north, and {who} happened to be there too. It tried the east. At last it stopped and
      asked what was so special that it was not allowed to touch, and {who} shifted an inch, and let it look.
    closing: >
      The wind could see nothing remarkable about {dear.obj}, and {who} was sorry for it.
    memory: "{who}, who loves {dear}, kept the wind off {dear.them}."

  - id: the-two-shadows
    outcome: night/bond
    title: Forward
    slots: {who: "-kissed", dear: "-kissed"}
    weight: 0.7
    when: "-day-lost"
    opening: >
      {who} kept a proper distance from {dear.obj} this evening, but {who.their} shadow did not.
    happens: >
      As the light got low it lengthened, an inch at a time, as if looking for something in the grass, until it had
      reached {dear.s} shadow and laid its head on the shoulder. {who} tried leaning away, and that only made it
      snuggle. {dear} had been watching the ground for some minutes.
    closing: >
      {dear} kept perfectly still until the light went, so as not to disturb them.
    memory: "A shadow gave away that {who} loves {dear}."

  - id: the-best-side-of-the-blanket
    outcome: night/bond
    title: The Hole
    opening: >
      The blanket has a hole in it, and tonight {who} worked it round so that the hole should not come over {dear.obj}.
    happens: >
      A little later {dear} worked it back. This went on in perfect silence, each pretending to be turning over, until
      the hole had been three times round the camp and was quite giddy. It had never been so much in demand.
    closing: >
      The hole has ended up exactly between {who.obj} and {dear.obj}, where it could only be stopped by lying closer.
    memory: "{who}, who loves {dear}, tried to keep the hole in the blanket."
