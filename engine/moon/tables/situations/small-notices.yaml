# Asides for what has been told at length already, or must be said for the next scene to make sense.
situations:
  - id: hunted-names
    outcome: also/hunted
    subjects: death
    opening: >
      {who} went hunting, and made one meal of three Small Beasts. Their names were {first}, {second} and {third}.

  - id: hunted-quick
    outcome: also/hunted
    subjects: death
    opening: >
      Three more Small Beasts have gone into the bag: {first}, {second} and {third}. {who} was quick about it.

  - id: hunted-spelling
    outcome: also/hunted
    subjects: death
    opening: >
      {who} killed {first}, {second} and {third} for the pot. They were Small Beasts, and I have taken care over the
      spelling.

  - id: hunted-sum
    outcome: also/hunted
    subjects: death
    opening: >
      {first}, {second} and {third} were three Small Beasts this morning. {who} met them, and they made one meal.

  - id: hunted-no-account
    outcome: also/hunted
    subjects: death
    opening: >
      There was another hunt, and I shall not describe it. {who} got {first}, {second} and {third}.

  - id: hunted-washing
    outcome: also/hunted
    subjects: death
    opening: >
      {who} caught a meal's worth of Small Beasts, called {first}, {second} and {third}, and was a long time washing
      afterwards.

  - id: hunted-owed
    outcome: also/hunted
    subjects: death
    opening: >
      Add to the Small Beasts that have been killed for food: {first}, {second} and {third}. It was {who} who did it.

  - id: hunted-light
    outcome: also/hunted
    subjects: death
    opening: >
      A meal was got by hunting. It is {first}, {second} and {third}, and {who} could lift all three with one finger.

  - id: hunted-quieter
    outcome: also/hunted
    subjects: death
    opening: >
      The hedge is quieter by three Small Beasts, {who} having taken {first}, {second} and {third} to eat.

  - id: hunted-grass
    outcome: also/hunted
    subjects: death
    opening: >
      {who} lay in the long grass until {first}, {second} and {third} came by. Small Beasts do not look up enough. That
      is one dinner.

  - id: hunted-leaf
    outcome: also/hunted
    subjects: death
    opening: >
      {first}, {second} and {third}, Small Beasts of this parish, were killed today by {who.obj}, and wrapped in one
      leaf as one meal.

  - id: hunted-easier
    outcome: also/hunted
    subjects: death
    opening: >
      Hunting gets no nicer. Today it was {first}, {second} and {third}, and {who} put them in the bag without looking.

  - id: caught-near
    outcome: also/caught
    subjects: death
    opening: >
      A Small Beast called {dead} came too near, and {who} killed {dead.them} towards a meal.

  - id: caught-third
    outcome: also/caught
    subjects: death
    opening: >
      {who} caught and killed a Small Beast, {dead}, who will be a third of a dinner.

  - id: caught-asked
    outcome: also/caught
    subjects: death
    opening: >
      {dead}, a Small Beast, came wanting something, and {who} was hungry, and there is no more {dead}.

  - id: caught-mouthful
    outcome: also/caught
    subjects: death
    opening: >
      One more Small Beast has been killed for the pot, by {who.obj}. The name was {dead}.

  - id: caught-hand
    outcome: also/caught
    subjects: death
    opening: >
      {who} put a hand down over a Small Beast named {dead}, and kept it there. It is not much meat.

  - id: caught-short
    outcome: also/caught
    subjects: death
    opening: >
      I must also put down {dead}, a Small Beast, whom {who} killed to eat. It took less time than this sentence.

  - id: day-lost-again
    outcome: also/law-delay
    opening: >
      {who} broke the law that {law.rule}, and away went the rest of the day.

  - id: day-lost-dusk
    outcome: also/law-delay
    opening: >
      Dusk came down like a lid, {who} having forgotten that {law.rule}.

  - id: day-lost-fine
    outcome: also/law-delay
    opening: >
      The rest of the daylight went in a fine. It is still the law that {law.rule}, as {who} found.

  - id: day-lost-sigh
    outcome: also/law-delay
    opening: >
      {who} fell foul of the law that {law.rule}. The sun sighed, and set.

  - id: day-lost-expensive
    outcome: also/law-delay
    opening: >
      It slipped {who.s} mind that {law.rule}, and that was the day gone.

  - id: day-lost-short
    outcome: also/law-delay
    opening: >
      This was a short day, by order: {law.rule}, and {who} did not keep to it.

  - id: day-lost-owls
    outcome: also/law-delay
    opening: >
      Night was brought forward, and the owls were got up early and cross, all because {who} forgot that {law.rule}.

  - id: day-lost-docked
    outcome: also/law-delay
    opening: >
      {who} had the remainder of the day docked, under the law that {law.rule}.

  - id: day-lost-knows
    outcome: also/law-delay
    opening: >
      One knows by now that {law.rule}. {who} knew it a moment too late, and it was evening.

  - id: day-lost-wick
    outcome: also/law-delay
    opening: >
      The land turned the day down like a wick, to remind {who.obj} that {law.rule}.

  - id: day-lost-hours
    outcome: also/law-delay
    opening: >
      Some good hours were forfeited today, when {who} overlooked the rule that {law.rule}.

  - id: struck-down-part
    outcome: also/struck-down
    subjects: violence
    opening: >
      There was a fight, in which {other} struck {fallen} down, and I wish that I could leave that out.

  - id: struck-down-edge
    outcome: also/struck-down
    subjects: violence
    opening: >
      It was {other} who brought {fallen} down. I want that in writing.

  - id: struck-down-quick
    outcome: also/struck-down
    subjects: violence
    opening: >
      Before it was over, {other} had felled {fallen}. It takes no time at all to write.

  - id: struck-down-worst
    outcome: also/struck-down
    subjects: violence
    opening: >
      The worst of today's fight was that {other} laid out {fallen}.

  - id: struck-down-cost
    outcome: also/struck-down
    subjects: violence
    opening: >
      In the course of the fight {other} brought {fallen} to the ground.

  - id: moon-person-strolling
    outcome: also/moon-person
    opening: >
      A Moon Person came strolling away from the party, over the trees, with a glass in one hand.

  - id: moon-person-shoes
    outcome: also/moon-person
    opening: >
      The light thickened, and a pair of evening shoes came down in it, with a Moon Person going up from them.

  - id: moon-person-air
    outcome: also/moon-person
    opening: >
      One of the Moon People had come out for some air, and stood over {place} like a steeple.

  - id: friend-spent-parcel
    outcome: also/friend-spent
    subjects: cannibalism
    opening: >
      Some of what went from the bag today was {dead}, and I knew the parcel.

  - id: friend-spent-twice
    outcome: also/friend-spent
    subjects: cannibalism
    opening: >
      Part of {dead} went out of the bag today, as if it were any meal. It is like losing {dead.them} twice.

  - id: friend-spent-further
    outcome: also/friend-spent
    subjects: cannibalism
    opening: >
      I ought to say that today's business took something of {dead} out of the bag, to go on without {we.obj}.

  - id: friend-spent-string
    outcome: also/friend-spent
    subjects: cannibalism
    opening: >
      Today has cost {we.obj} meat that was once {dead}, and I did not think that I should mind so much.

  - id: lodger-leaves-bundle
    outcome: also/lodger-leaves
    subjects: death
    opening: >
      {other}, who used to live inside {dead}, got out in time, and came by tonight with a bundle to say goodbye.

  - id: lodger-leaves-warm
    outcome: also/lodger-leaves
    subjects: death
    opening: >
      I have seen {other}, who lodged in {dead} and escaped, going off to look for other rooms, and not expecting to
      find any so warm.

  - id: lodger-leaves-rent
    outcome: also/lodger-leaves
    subjects: death
    opening: >
      {other}, who had got out of {dead} in time, has left a seed for the last of the rent, and gone.

  - id: lodger-leaves-outdoors
    outcome: also/lodger-leaves
    subjects: death
    opening: >
      {other}, who lived in {dead}, had slipped out just before the end, and went away tonight, shivering.

  - id: found-earlier-seemed
    outcome: also/found/earlier
    opening: >
      Some food had been found earlier, when that seemed to be the thing that mattered.

  - id: found-earlier-roots
    outcome: also/found/earlier
    when: -beast-meat
    opening: >
      Some roots had been dug for eating, in the better part of the day.

  - id: found-earlier-morning
    outcome: also/found/earlier
    opening: >
      Earlier today food was found, which is strange to think of now.

  - id: found-earlier-somehow
    outcome: also/found/earlier
    opening: >
      Food was got today, somehow, in the middle of everything.

  - id: found-earlier-luck
    outcome: also/found/earlier
    opening: >
      A few handfuls of food had been come by earlier in the day.

  - id: given-with-the-rest
    outcome: also/supper/given
    opening: >
      What would have been supper had gone into {other.obj}, and the bag was empty.

  - id: given-and-missed
    outcome: also/supper/given
    opening: >
      Feeding {other.obj} had taken a whole meal out of the bag, and tonight there was none to follow it.

  - id: given-and-hoped
    outcome: also/supper/given
    opening: >
      {other} had had a meal from the bag as well, so {we} went without. I hope that it was noticed going down.

  - id: given-and-counted
    outcome: also/supper/given
    opening: >
      I looked in the bag for supper, and then remembered {other}, and where the food had been going.
