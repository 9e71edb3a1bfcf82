# The words for what the rules know only by kind. One is drawn from each list.
lists:
  missing/arm: [an arm]
  missing/leg: [a leg]
  missing/teeth: [a set of teeth]
  missing/tongue: [a tongue]
  missing/nose: [a nose]
  missing/friends: [some dead friends]
  lacks/arm: [has no left arm]
  lacks/leg: ["has no left leg, and goes on a crutch"]
  lacks/teeth: [has no teeth]
  lacks/tongue: ["has no tongue, and talks only by signs"]
  lacks/nose: ["has no nose, and cannot smell"]
  lacks/friends: ["is whole in body, and misses dead friends all the time"]

  want/sword: [to hold the only sword in the world, to find the sword and never be frightened again]
  want/medicine: [to find medicine before it is needed, to know where medicine comes from]
  want/clean-water: [to drink water that is only water, to find a spring that nobody has witched]
  want/quiet-food: [to eat one meal that does not talk, to find food that does not mind being eaten]
  want/home: [to see where a lonely person lives, to knock at a lonely person's door]
  want/name: [to learn a Moon Person's name, to call a Moon Person by name]
  scruple/beasts: [kill a Small Beast]
  scruple/flesh: [eat a person]
  scruple/theft: [steal from the living]
  scruple/leaving: [leave a friend on the ground]

  small-wants/inside: [to get inside somebody]
  small-wants/song: [to sing a very loud song]
  small-wants/bite: [to bite somebody]
  small-wants/steal: [to steal food]
  small-wants/trip: [to trip somebody up]
  small-wants/friend: [to be friends]
  lonely-wants/sleep: [to sleep]
  lonely-wants/bathe: [to bathe]
  lonely-wants/grieve: [to grieve]
  lonely-wants/eat: [to eat]
  lonely-wants/lure: [to lure a Small Beast]
  lonely-wants/witch: [to brew a witchery]

  truth/vain:
    - cannot resist being admired
    - must believe any compliment that is paid twice
    - goes tame when shown a reflection
    - has to stand still while being described
    - will do anything for whoever asks about the old days
  truth/counts:
    - cannot pass anything spilled without counting it
    - must undo every knot in the path
    - has to count to a hundred whenever anyone says goodbye
    - must put any two things that are dropped in order of size
    - cannot follow footprints without numbering them
  truth/bargains:
    - must accept any food that is offered, and then go home
    - cannot stay where a meal has been paid
    - is bound to carry a gift home at once, in both hands
    - may not harm anyone who has laid a place
    - has to leave as soon as supper is over
  truth/brittle:
    - is hollow at the back
    - is held together by one pin
    - cannot see anything that is to the left
    - goes soft wherever breathed on
    - has a heart that is worn on the outside, under the collar

  until/kiss: [a true love's kiss is given]
  until/pure-water: [perfectly pure water is drunk]
  until/big-death: [a Big Person dies]
  until/moonlight: [moonlight touches the skin]
  until/manor-night: [a night is spent in a Moon Manor]
  until/lonely-help: [a lonely person is given the help they ask]
  # Each follows "because". `by` is whoever kissed, died or helped.
  cure/kiss: ["of a kiss from {by.obj}, {who.s} true love"]
  cure/pure-water: [of a drink of pure water]
  cure/big-death: ["of {by.s} death"]
  cure/far-death:
    - some Big Person has stopped breathing
    - a Big Person has died somewhere
    - the world is one Big Person short
    - of the death of a Big Person far away
  cure/far-death-last-night:
    - of the death in the night
    - of last night's death, far away
    - of the Big Person who died last night
  cure/moonlight: [of one stray gleam of moonlight, of a passing touch of moonlight]
  cure/manor-night: [of tonight's lodging at the manor, bedding down at a manor is the cure]
  cure/lonely-help: ["{by} was grateful, and a lonely person's gratitude is a cure", "of the kindness done to {by}"]

  penalty/injury: [the land draws blood, the ground hits back]
  penalty/witchery: [the land witches you, you are not left quite as you were]
  penalty/forfeit: [the land takes your food and water, your bags are emptied]
  penalty/delay: [the day is taken away from you, you lose the rest of the day]
  cost/injury: [the land hit back, the ground struck out, the land took its fine by force]
  cost/witchery: [the land answered with a witchery, the sentence was a spell]
  cost/forfeit: [the land took whatever there was to eat or drink, the land left neither crumb nor drop, the supplies were confiscated]
  # Callers still come that evening, so it is the daylight that goes.
  cost/delay: [the sun was put forward to evening, the rest of the daylight was taken away]
  cost/instead-of-witchery:
    - the land, finding one witchery in place already, cut the day short instead
    - the day was cut short, there being no room for a second witchery
    - the sun was put forward to evening, that being the fine for anyone already witched
    - the land, which does not witch the same person twice over, brought the evening on early
  cost/instead-of-forfeit:
    - the land, finding the bags empty, took the daylight instead
    - the day was cut short, there being nothing in the bags to pay a fine with
    - the sun was put forward to evening, for want of any food or water to seize
    - the land went through the bags, found nothing, and made off with the afternoon
    - dusk came early, which is how the land fines people who have no food or water

  cause/fight: [the fight]
  cause/bite: [the bite]
  # A list that ends in a kind of wound is used for that kind.
  cause/bite/break: [a bad fall after the bite]
  cause/bite/lost: [the bite that went bad]
  cause/law: [the land's punishment, the punishment]
  cause/knowledge: [today's narrow escape, the day's adventure]
  cause/fog: [the burning fog]
  cause/marbles: [the mishap with the marbles]
  cause/staircase: [the mishap on the stairs]

  part/right-arm: [right arm]
  part/left-arm: [left arm]
  part/right-leg: [right leg]
  part/left-leg: [left leg]
  part/head: [head]
  part/head/break: [jaw, cheek]
  part/trunk: [side, back, chest]
  part/trunk/break: [ribs, shoulder]

  task/eat: [trying to eat]
  task/drink: [trying to drink]
  task/sleep: [settling down to sleep]
  task/travel: [looking for the path, looking for a way on]
  task/food: [looking for food]
  task/water: [looking for water]
  task/shelter: [looking for shelter]
  task/fire: [laying a fire]
  task/medicine: [looking for medicine]
  task/seek: [searching the country]
  task/escape: [getting out of a tight place]
  task/hunt: [hunting, stalking Small Beasts]
  task/coax: [coaxing a Small Beast off the path]
  task/humour: [being patient with a Small Beast]
  task/talk: [making friends]
  task/steal: [creeping up on someone's food]
  task/help: [being kind to a lonely person]
  task/run: [running away]
  task/dodge: [getting out of the light]
  task/slay: [lifting a hand against a Moon Person]
  task/explore: [going through a strange house]
  task/visit: [tracking a lonely person home]
  task/hide: [looking for a hiding place]
  task/kiss: [waiting to be kissed]
  task/improvise: [trying something new]
