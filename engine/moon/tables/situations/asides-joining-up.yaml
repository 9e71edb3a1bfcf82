# Asides that supply a missing step: how a fight began, who gave the medicine, a drink missed, a law broken again.
situations:
  - id: blows-no-satisfying
    outcome: also/blows
    subjects: violence
    opening: >
      {we} began on an excuse, and {other.again} would not hear the end of it, and attacked.

  - id: blows-might-have-been-settled
    outcome: also/blows
    subjects: violence
    opening: >
      The matter might have been settled quietly, but {other} mistook a look for a sneer, and struck out. That
      began the fight.

  - id: blows-birds-left
    outcome: also/blows
    subjects: violence
    opening: >
      Every attempt to please {other.obj} gave fresh offence, and the birds got up and left. Then {other} attacked.

  - id: blows-nothing-else
    outcome: also/blows
    subjects: violence
    opening: >
      {we} tried to back away politely, but {other} would not be left, and rushed in, and there was nothing for it but
      fighting.

  - id: blows-face-changed
    outcome: also/blows
    subjects: violence
    opening: >
      I saw {other.s} face change, and the next moment {other.they} had struck the first
      blow.

  - id: blows-a-point
    outcome: also/blows
    subjects: violence
    opening: >
      Nothing that was offered would do for {other.obj}, who picked up a stone, and after that it was a fight.

  - id: blows-bag-down
    outcome: also/blows
    subjects: violence
    opening: >
      Matters could not be arranged with {other}, who stood across the path, breathing hard, and meant to fight.

  - id: blows-beetle-indoors
    outcome: also/blows
    subjects: violence
    opening: >
      {we} hung back a moment too long, and {other} flew at {we.obj}, so suddenly that a passing beetle called its
      children indoors.

  - id: blows-manners
    outcome: also/blows
    subjects: violence
    opening: >
      {other} tried manners for a whole minute, saw that nothing was going to come of them, and
      sprang.

  - id: blows-no-way-round
    outcome: also/blows
    subjects: violence
    opening: >
      {other} lashed out all at once, and then there was no peaceable way past.

  - id: gift-afterthought
    outcome: also/given-medicine
    opening: >
      {other} had also pressed a dose of wound medicine on {who.obj}, in a bottle like a thimble, and would not be
      thanked.

  - id: gift-under-the-food
    outcome: also/given-medicine
    opening: >
      Under the food from {other} there turned out to be one dose of medicine, labelled FOR MORTAL WOUNDS ONLY.

  - id: gift-kept-for-someone
    outcome: also/given-medicine
    opening: >
      {other} left {who.obj} a little bottle of medicine as well, the kind that is only for a mortal wound. It was being
      kept for somebody who did not wait.

  - id: gift-in-the-pocket
    outcome: also/given-medicine
    opening: >
      {who} found afterwards that {other} had slipped a dose of medicine into {who.their} pocket. It will mend a mortal
      wound, and nothing else.

  - id: gift-came-back
    outcome: also/given-medicine
    opening: >
      {other} came back a few steps, to give {who.obj} a very small bottle. It is medicine, enough for once, and no use
      except to someone dying of a wound.

  - id: gift-warm-cork
    outcome: also/given-medicine
    opening: >
      There was a dose of medicine among {other.s} presents, with the cork worn smooth from being checked. It is to be
      kept for a wound that would otherwise kill.

  - id: missed-elbow
    outcome: also/thirst/missed
    opening: >
      {who} put {who.their} cup down for a moment, and a thirsty root had it.

  - id: missed-wrong-way
    outcome: also/thirst/missed
    opening: >
      {who.s} drink went down the wrong way, and all came back.

  - id: missed-crack
    outcome: also/thirst/missed
    opening: >
      {who.s} cup had a crack in it, and the moss got that share of the water.

  - id: missed-sneeze
    outcome: also/thirst/missed
    opening: >
      A hiccup at the wrong moment cost {who.obj} {who.their} share of the water.

  - id: missed-gnat
    outcome: also/thirst/missed
    opening: >
      A gnat was learning to swim in {who.s} cup, and {who.they} had not the heart to drink.

  - id: missed-cork
    outcome: also/thirst/missed
    opening: >
      The bottle would not come uncorked for {who.obj}, and {who.they} went without a drink.

  - id: missed-slope
    outcome: also/thirst/missed
    opening: >
      {who} stood {who.their} cup on a slope that had looked like a flat, and got no water.

  - id: missed-sleeve
    outcome: also/thirst/missed
    opening: >
      {who.s} sleeve dipped into the cup, and drank it all first.

  - id: missed-sparrow
    outcome: also/thirst/missed
    opening: >
      A sparrow asked {who.obj} for one sip, and had relations. The cup came back dry.

  - id: missed-jolt
    outcome: also/thirst/missed
    opening: >
      The ground gave one of its twitches just as {who} went to drink, and that cupful went over {who.their} shoulder.

  - id: missed-too-careful
    outcome: also/thirst/missed
    opening: >
      {who} was so careful not to spill {who.their} water that it was all spilt.

  - id: missed-leaf
    outcome: also/thirst/missed
    opening: >
      {who} tried drinking out of a leaf, which unfolded.

  - id: missed-thistledown
    outcome: also/thirst/missed
    opening: >
      Thistledown blew into {who.s} cup until it was a cushion, and there was no drinking that.

  - id: missed-wasp
    outcome: also/thirst/missed
    opening: >
      A wasp walked round and round the rim of {who.s} cup, until {who.they} gave up the idea of a drink.

  - id: missed-saved
    outcome: also/thirst/missed
    opening: >
      {who} saved {who.their} drink for later, and then sat on it.

  - id: missed-toad
    outcome: also/thirst/missed
    opening: >
      A toad got into {who.s} cup, and fitted exactly, so that was the end of that water.

  - id: missed-cough
    outcome: also/thirst/missed
    opening: >
      {who} had a fit of coughing at every attempt to drink, and got no water down.

  - id: missed-grit
    outcome: also/thirst/missed
    opening: >
      A gust filled {who.s} cup with grit, and {who.they} stayed thirsty.

  - id: again-same-law
    outcome: also/law-again
    opening: >
      {law} has been broken again, this time while {who} was thinking about not breaking it, and {law.cost}.

  - id: again-one-would-think
    outcome: also/law-again
    opening: >
      One would think that {law} had been learned by now. {who} broke it, and {law.cost}.

  - id: again-no-cough
    outcome: also/law-again
    opening: >
      {law} got broken once more, by {who.obj}. There was a sigh from underground, and {law.cost}.

  - id: again-regulars
    outcome: also/law-again
    opening: >
      {who} fell foul of {law}, which is getting a good deal of use, and {law.cost}.

  - id: again-underlined
    outcome: also/law-again
    opening: >
      I have now underlined that {law.rule}. {who} broke that law even so, and {law.cost}.

  - id: again-ditto
    outcome: also/law-again
    opening: >
      {law} was broken once more, by {who.obj}, and {law.cost}.

  - id: again-worn
    outcome: also/law-again
    opening: >
      {law} had been mended since last time. {who} broke it in the same place, and {law.cost}.

  - id: again-waiting
    outcome: also/law-again
    opening: >
      Some earwigs had brought stools to see {law} broken again. {who} obliged, and {law.cost}.

  - id: again-no-discount
    outcome: also/law-again
    opening: >
      It gets no cheaper to offend against {law}. {who} did so today, and {law.cost}.

  - id: again-knot
    outcome: also/law-again
    opening: >
      There is a knot in my handkerchief, to remember {law} by. {who} broke the law anyway, and
      {law.cost}.

  - id: spilt-throat-too-dry
    outcome: also/thirst/spilt
    opening: >
      After days of thirst {who.s} throat has stuck together, and the water only ran out at the corners.

  - id: spilt-and-sick
    outcome: also/thirst/spilt
    opening: >
      Being so thirsty, {who} drank too fast, and was sick, and ended up drier than before.

  - id: spilt-lips-split
    outcome: also/thirst/spilt
    opening: >
      Days of thirst have split {who.s} lips, so that {who.they} flinched at the cup and upset it.

  - id: spilt-dozed
    outcome: also/thirst/spilt
    opening: >
      Stupid with thirst, {who} dreamed of drinking while the real cup tipped slowly into {who.their} lap.
