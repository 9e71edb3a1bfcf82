# One situation for each main family of outcomes.
situations:
  - id: the-book-was-for-pressing-flowers
    outcome: opening
    title: The Book
    opening: >
      My name is {me.name}, and this book was meant for pressing flowers, but the flowers here object.
    happens: >
      So I shall put down what happens instead. The world is new, and a good deal of it is still wet. Beyond the black
      trees the Moon is coming up out of the ground like a knee out of bathwater, silver and gold and bigger every
      night. It has not been born yet. The Moon People have left their houses and gone to stand round it with drinks.
      Nobody else was asked, and anyone whom they notice in the moonlight is stamped on. Last night the ground under the
      old camp began to slope.
    closing: >
      {we} set out this morning with no food, no water and not much pencil.
    memory: "{me} began the journal, and the party set out with nothing."

  - id: laws-on-a-slug
    outcome: region
    title: The Notice
    opening: >
      {land} began at {place}, {place.look}, and a slug was waiting there to give out the laws.
    happens: >
      It wrote them on a stone, with itself, which was not quick. The first is that {first.rule}, or else
      {first.penalty}. The second is that {second.rule}. I wondered who had decided all this. The slug wrote NOBODY,
      and then, after a rest, YET.
    closing: >
      I copied both laws into the book before the sun could dry them off the stone.
    memory: "The party entered {land}, and had its laws from a slug."

  - id: the-place-laid-for-him
    outcome: asking/talked
    title: Kept Warm
    subjects: death
    slots: {other: he|she, about: eaten ago:1-}
    props: {dish: the acorn dish}
    opening: >
      {other} came up the path today carrying a covered dish, and asked if anyone had seen {about}.
    happens: >
      It was {about.s} supper. {other} had been keeping it warm since {about} went out, and had walked all this way with
      it so that it should not be wasted. {who} got down on the ground and made the truth plain, all of it. {other} took
      it in, and straightened the cover. "Was it a big meal?" {other.they} asked. But {about} had made only a third of
      one. That seemed to be the worst part.
    closing: >
      {other} gave {who.obj} the acorn dish, which held one crumb, and stood there until it was empty, and went home.
    memory: "{other} came with {about.s} supper, learned the truth, and made {who} eat it."
    changes: {dish: +acorn-dish of:who}

  - id: the-dish-put-out
    outcome: night/world
    title: In Case
    slots: {dish: acorn-dish ago:1-, owner: party owner:dish}
    opening: >
      {owner} still had the acorn dish that was brought for a dead beast's supper, and tonight {owner.they} put it out
      on a stone.
    happens: >
      It held nothing at all. Far off the band was playing for the Moon, the same eight bars,
      and the light came and went on the undersides of the clouds. Towards the middle of the night something very small
      came out of the grass, looked in the dish, and looked for a long time at the camp.
    closing: >
      When it had gone, the acorn dish had been washed and turned upside down to drain.
    memory: "{owner} put out the acorn dish at night, and something came and washed it."
    changes: {dish: -acorn-dish}

  - id: the-dent-in-the-grass
    outcome: death/stamped
    title: A Small Thing on the Lawn
    subjects: death
    slots: {keepsake: keepsake of:dead}
    opening: >
      {dead} dropped {dead.their} old keepsake today, {keepsake.a}, and it fell in the moonlight, and
      {dead.they} went after it without thinking.
    happens: >
      It was only a yard or two. {dead.they} had picked it up and turned round to show me that it was all right. The
      Moon Person was on the way to the party, and was not angry. It was just what you would do yourself, if you saw
      something on the carpet. Afterwards the shoe was wiped, carefully, on the grass, both sides.
    closing: >
      {dead} is dead. I could not get up for a long time. When the light had moved I fetched {keepsake}, which the shoe
      had missed.
    memory: "{dead} went into the moonlight after {keepsake}, and was stamped out."
    changes: {keepsake: of:me}

  - id: a-hat-comes-down-the-wind
    outcome: sign/big
    title: The Hat
    subjects: death
    opening: >
      After dark a hat came bowling along the ground from the north, by itself, and stopped at {place}.
    happens: >
      It was a Big Person's hat, and still warm. It went up to each stone in turn and waited a little, the way a lost
      child does at a fair. When it got to me I kept quite still. It tried my head, very gently, and I was the wrong
      size, and I have never been so sorry to be anything.
    closing: >
      Whoever wore that hat is dead, and it has gone on south to look for them.
    memory: A dead stranger's hat came by in the night, looking for its head.

  - id: three-things-in-the-wrong-order
    outcome: memory
    title: In the Wrong Order
    subjects: death
    opening: >
      Something that happened today, while {who} was {task}, brought back the day when {who.their} old friend
      {friend} died.
    happens: >
      It does not come back as a story. It comes as three things, and never in the same order. Today it began
      with {friend.sight}, went on to {friend.sound}, and ended with {friend.touch}.
      If they ever came in the right
      order there might be a gap between two of them where somebody could have done something.
    closing: >
      {who} laid three pebbles in a row for {friend}, changed two of them over, and went on.
    memory: "{who} remembered the death of {friend}."

  - id: the-berries-ask-for-a-moment
    outcome: also/found/food
    opening: >
      {who} found a bush of grey berries, which asked for a moment to get their things together and then came quietly.

  - id: supper-is-a-list
    outcome: also/supper/none
    opening: >
      There being no supper, I wrote down the word "pancake" and looked at it.
