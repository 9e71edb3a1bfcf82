# How a lost friend died, brought back by the day's work; and a player's own ideas.
situations:
  - id: the-day-is-reused
    outcome: memory
    title: Used Before
    subjects: death
    opening: >
      There are not many moments made yet, so they get used again, and today {who} walked into the one in which
      {who.their} friend {friend} died.
    happens: >
      It had hardly been wiped. {who} saw {friend.sight}, as before, and heard {friend.sound}, and tried to stand
      somewhere else for the next part, but felt it anyway: {friend.touch}. Only {friend} had been taken out, and there
      was a clean patch in the air, of that shape.
    closing: >
      {who} stayed until the moment was over, so that {friend.s} place in it should not be empty.
    memory: "{who} walked again through the moment of {friend.s} death."

  - id: told-to-a-snail
    outcome: memory
    title: Told to a Snail
    subjects: death
    slots: {who: "-no-tongue"}
    opening: >
      {who} had not meant to tell how {who.their} friend {friend} died, but today it all came out in front
      of a snail.
    happens: >
      {who} told of seeing {friend.sight}, and of hearing {friend.sound}. The snail drew in one horn. {who.again} told
      of feeling {friend.touch}, and the second horn went in. Then the snail asked whether {who.again} would like it
      passed on, and said that it could get it to the next bush by autumn.
    closing: >
      That seemed about the right speed, and {who} watched the snail set off with the news of {friend}.
    memory: "{who} let a snail know how {friend} died."

  - id: the-body-will-not
    outcome: memory
    title: Stuck
    subjects: death
    opening: >
      While {who} was {task}, {who.their} whole body stopped and would not go on, for it had remembered the day when
      {who.their} friend {friend} died.
    happens: >
      The mind had not been thinking of it at all. It is the body that keeps these things. The eyes still saw
      {friend.sight}, and the ears still heard {friend.sound}, and the skin, which is the worst hoarder, still felt
      {friend.touch}. All three were brought out together, like children showing what they have found.
    closing: >
      {who} looked at each thing of {friend.s} in turn, properly, and then the body consented to move.
    memory: "{who} froze while {task}, remembering the death of {friend}."

  - id: asked-what-was-wrong
    outcome: memory
    title: Three Things
    subjects: death
    slots: {who: -writer -no-tongue}
    opening: >
      {who} went grey today while {task}, and afterwards I got the reason, which is {who.their} dead friend, {friend}.
    happens: >
      "It was just such a day when {friend.they} died," {who} said. "I remember seeing {friend.sight}, and hearing
      {friend.sound}." I thought that was all, and had begun to think of something comforting. "And feeling
      {friend.touch}," {who.they} said. "I have that most mornings." {who.they} asked if I would mind looking after one
      of them for a bit, as three is so awkward to carry.
    closing: >
      I took the sound, and I have been hearing it all evening, and {who} looks a little better.
    memory: "{who} told {me} how {friend} died, and {me} took a share of it."

  - id: shown-without-words
    outcome: memory
    title: Dumb Show
    subjects: death
    slots: {who: -writer no-tongue, me: -no-tongue}
    weight: 3
    opening: >
      Today {who} sat me on a stone and acted for me how {who.their} friend {friend} died.
    happens: >
      {who} did both parts. I was shown {friend.sight}, so well that I saw it. I do not know how a person with no tongue
      can make one hear {friend.sound}, but I heard it. Then {who.they} took my wrist and made me feel {friend.touch}.
      When it came to {who.their} own part, {who.they} only stood with {who.their} mouth wide open, and I understood
      that it was a warning, and that it had not come out.
    closing: >
      I shouted "Look out, {friend}!" as loudly as I could, and {who} shut {who.their} mouth at last.
    memory: "{who} acted out {friend.s} death, and {me} shouted the warning for {who.them}."

  - id: one-has-worn-away
    outcome: memory
    title: Wearing Out
    subjects: death
    when: -bereaved
    opening: >
      Something reminded {who.obj} today of the death of {friend}, an old friend, and {who.again} braced for the three
      pangs that go with it.
    happens: >
      The first is at seeing {friend.sight}. The second is at hearing {friend.sound}. Then nothing came. {who} had
      wished so often that it would stop, and now went hunting through {who.their} head in a panic, turning everything
      over, because it was the very last that {who.they} had had of {friend}. It was a full minute before it turned up,
      as horrible as ever: the feel of {friend.touch}.
    closing: >
      {who} sat down, weak with relief, and went through {friend.s} death twice more to be safe.
    memory: "{who} nearly forgot part of {friend.s} death, and was terrified."

  - id: the-fine-day
    outcome: memory
    title: It Was Lovely Weather
    subjects: death
    when: -bereaved
    opening: >
      What {who} could never forgive about the death of {who.their} friend {friend} was the weather, and for a few
      minutes today it was the same again.
    happens: >
      It had been the first really clear, bright week that there ever was. Everything had come out to see it. In that
      week {friend} died, and {who.again} saw {friend.sight}, and heard {friend.sound}, and felt {friend.touch}, and the
      sky simply went on being lovely. Today it looked out again, all blue and gold, like somebody who does not remember
      having met you.
    closing: >
      {who} picked up a clod and threw it at the sky, for {friend}.
    memory: "{who} remembered the lovely weather in which {friend} died."

  - id: the-puddle-was-there
    outcome: memory
    title: What the Puddle Kept
    subjects: death
    opening: >
      Today a puddle too foul to drink offered to show {who.obj} a dead friend, {friend}, once more.
    happens: >
      {who} knelt down at once. But the puddle had only been there for the death. It showed {friend.sight}, very
      clearly. By wobbling, it managed {friend.sound}. When {who} reached in to stop it, even the feeling was there:
      {friend.touch}. The puddle asked if that was the right person. It had kept the thing so carefully, all this time,
      through two dry spells, thinking that somebody would be glad.
    closing: >
      {who} nodded, and laid a leaf over the puddle to keep the sun off {friend}.
    memory: "A puddle showed {who} the death of {friend}."

  - id: the-simple-mistake
    outcome: memory
    title: The Fork
    subjects: death
    opening: >
      It came to {who.obj} today that {who.their} friend {friend} need not have died.
    happens: >
      {who} had been there, and heard {friend.sound}, and seen {friend.sight}, and at the last felt {friend.touch}. It
      had always seemed a thing that happened to somebody wise, for some deep reason. But there had been a fork in the
      path that week, and the left-hand way had been chosen because it looked drier. Everything else had followed from
      that. It was only a matter of wet socks.
    closing: >
      {who} drew the fork in the dust, and took a pebble for {friend}, and moved it slowly down the right-hand way.
    memory: "{who} understood that a wrong turning had led to the death of {friend}."

  - id: the-keepsake-was-there
    outcome: memory
    title: The Other Witness
    slots: {keepsake: "keepsake of:who -met"}
    subjects: death
    when: -grieving
    opening: >
      {who.s} keepsake, {keepsake.a}, began to tremble today, because it had been in {who.their} pocket when {who.their}
      friend {friend} died.
    happens: >
      {who} remembered that death by three things: seeing {friend.sight}, hearing {friend.sound}, and feeling
      {friend.touch}. But the keepsake had been in the dark, and knew only that it was gripped very hard. Nobody had
      ever explained. All this time it had been thinking that {friend} was somewhere about, and that it had done
      something to be squeezed for.
    closing: >
      {who} took {keepsake} up and held it gently, until it understood about {friend}.
    memory: "{who} comforted {keepsake}, which had been there when {friend} died."

  - id: nobody-had-said-it-could-not
    outcome: improvised/won
    title: No Rule Yet
    opening: >
      {who} had an idea at {place} that nobody has ever had before, and tried it before the world could think of an
      objection.
    happens: >
      There was a pause. One could feel the thing being looked up. The wind dropped, and several beetles turned round,
      and something a long way underground went through all the laws twice and found nothing against it.
    closing: >
      It worked, and {who} walked away rather quickly, in case the matter should be reopened.
    memory: "{who} tried something new, and there was no law against it."

  - id: copied-by-evening
    outcome: improvised/won
    title: The Fashion
    opening: >
      With no great hope, {who} went about things in a way of {who.their} own today, and it came right the first time.
    happens: >
      {who.they} stood looking at it. It is so seldom that anything does that there was no face ready. A Small Beast who
      had come to watch the failure went away thoughtfully, and was later seen showing some others, and saying that it
      had been in the family for years.
    closing: >
      {who} had one more look at the thing that had worked, and gave it a small pat.
    memory: "An idea of {who.s} worked, and the Small Beasts copied it."

  - id: too-early-for-it
    outcome: improvised/lost
    title: Ahead of Its Time
    opening: >
      {who} tried a plan of {who.their} own at {place}, and it was a good plan, and nothing happened.
    happens: >
      {who.they} tried again, harder. A woodlouse who had been watching said that it would certainly work one day, but
      that it depended on something which had not been put in yet. It thought about four thousand years. It asked if
      {who} would care to wait.
    closing: >
      {who} gave the plan up, and left a stick in the ground for whoever is here then.
    memory: "{who} tried something new, for which the world was not ready."

  - id: it-nearly-went
    outcome: improvised/lost
    title: Very Nearly
    opening: >
      For about as long as a sneeze takes, it looked as if {who.s} new idea was going to work.
    happens: >
      That was the cruel part. There was time to think how it would be from now on, and how modest {who.they} would be
      about it. Then it all went slowly over to one side. The echo at {place} did the noise several times, and sent for
      another echo to come and hear.
    closing: >
      {who} put everything back as it had been, and was busy for a long while with a bootlace.
    memory: "An idea of {who.s} nearly worked, and then failed."
