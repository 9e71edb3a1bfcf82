# What each outcome of the rules must do to the journal, whichever situation tells it.
# `me` is the writer, `who` the member concerned (who may be the writer), and `other` someone outside the party.
outcomes:
  # The first page: who writes, why the party is walking, and the Moon swelling out of the earth.
  opening:
    kind: opening
    words: 260
    given: me
    mild: "I am {me.name}. The Moon has not been born yet, {we} {we.has} nothing to eat, and I mean to write down what happens."
  # The party comes to a new land, stops at a place in it, and learns both its laws.
  region:
    kind: discovery
    words: 200
    given: land first second me place
    mild: "{we} came to {place}, in {land}. It is the law here that {first.rule}, and that {second.rule}."
  # The manor is empty but for a greasy fog that burns, and `who` gets a fire from it.
  manor/fog/won:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-fog}
    mild: "There was nothing in {place} but a greasy fog that burns. {who} got a fire going with it."
  # The manor is empty but for a greasy fog that burns, and `who` is hurt by it.
  manor/fog/lost:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-fog}
    mild: "There was nothing in {place} but a greasy fog that burns. {who} was hurt by it."
  # The manor is empty but for doves, and `who` gets three meals of eggs.
  manor/doves/won:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-doves}
    mild: "There was nothing in {place} but doves. {who} came out with eggs."
  # The manor is empty but for doves, and `who` loses some food to them, if there is any.
  manor/doves/lost:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-doves}
    mild: "There was nothing in {place} but doves. {who} was mobbed by them."
  # The manor is empty but for a leprous aunt, and `who` gets medicine from her.
  manor/aunt/won:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-aunt}
    mild: "There was nothing in {place} but a leprous aunt. {who} was given medicine."
  # The manor is empty but for a leprous aunt, and `who` is kept by her for the rest of the day.
  manor/aunt/lost:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-aunt}
    mild: "There was nothing in {place} but a leprous aunt. {who} could not get away from her until dark."
  # The manor is empty but for drawers of heavy, poisonous marbles, and `who` takes some for throwing.
  manor/marbles/won:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-marbles}
    mild: "There was nothing in {place} but drawers of heavy, poisonous marbles. {who} took some to throw."
  # The manor is empty but for drawers of heavy, poisonous marbles, and `who` is hurt by them.
  manor/marbles/lost:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-marbles}
    mild: "There was nothing in {place} but drawers of heavy, poisonous marbles. {who} was hurt by them."
  # The manor is empty but for a waist-high city of Small Beasts, and `who` is told something worth knowing.
  manor/city/won:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-city}
    mild: "There was nothing in {place} but a waist-high city of Small Beasts. {who} was told something worth knowing."
  # The manor is empty but for a waist-high city of Small Beasts, and `who` treads on someone, whose death is told next.
  manor/city/lost:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-city}
    mild: "There was nothing in {place} but a waist-high city of Small Beasts. {who} took a wrong step in it."
  # The manor is empty but for a staircase that goes up to a thunderhead, and `who` brings down pure water.
  manor/staircase/won:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-staircase}
    mild: "There was nothing in {place} but a staircase that goes up to a thunderhead. {who} brought down pure water."
  # The manor is empty but for a staircase that goes up to a thunderhead, and `who` is hurt on it.
  manor/staircase/lost:
    kind: discovery
    words: 220
    given: who me place
    changes: {place: +held-staircase}
    mild: "There was nothing in {place} but a staircase that goes up to a thunderhead. {who} was hurt on it."
  # A Small Beast wants to go inside `who`, is content with less, and tells a secret.
  beast/inside/won:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} wanted to get inside {who.obj}, but settled for less."
  # A Small Beast wants to go inside `who`, and gets in, stays, and shares the meals.
  beast/inside/lost:
    kind: encounter
    words: 180
    given: who other me place
    changes: {other: +lodger of:who, who: +host}
    mild: "{other} wanted to get inside {who.obj}, and did."
  # A Small Beast wants to sing very loudly, is heard out, and tells a secret.
  beast/song/won:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} sang to {who.obj} very loudly, and was thanked."
  # A Small Beast wants to sing very loudly, and does. It goes, but the din lasts until morning.
  beast/song/lost:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} sang to {who.obj} very loudly, and would not stop."
  # A Small Beast wants to bite, is given something else to bite, and tells a secret.
  beast/bite/won:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} wanted to bite {who.obj}, but was talked out of it."
  # A Small Beast wants to bite, and bites `who`, whose wound is told next.
  beast/bite/lost:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} wanted to bite {who.obj}, and did."
  # A Small Beast wants to steal food, takes nothing, and tells a secret.
  beast/steal/won:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} came to steal food, but {who} made peace."
  # A Small Beast wants to steal food, and takes a meal, if there is one.
  beast/steal/lost:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} went through the bags for food, and {who} could not stop it."
  # A Small Beast wants to trip `who`, is satisfied harmlessly, and tells a secret.
  beast/trip/won:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} wanted to trip {who.obj}, and was allowed one try."
  # A Small Beast wants to trip `who`, and trips `who`, which wastes hours.
  beast/trip/lost:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} tripped {who.obj}, and hours were lost."
  # A Small Beast wants to be a friend, becomes one, and comes along.
  beast/friend/won:
    kind: encounter
    words: 180
    given: who other me place
    changes: {other: +companion of:who}
    mild: "{other} asked to be {who.s} friend, and has come along."
  # A Small Beast wants to be a friend, and is slighted by `who`, and goes off wronged.
  beast/friend/lost:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} asked to be {who.s} friend, and went away hurt."
  # `who` drives a Small Beast off unkindly, and it is wronged.
  beast/driven-off:
    kind: encounter
    words: 160
    given: who other me place
    mild: "{who} drove {other} away, and was not gentle."
  # `who` kills one Small Beast for the pot. It is a third of a meal.
  beast/caught:
    kind: death
    words: 180
    given: who other me place
    changes: {other: +dead +eaten of:who}
    mild: "{who} killed {other}, a Small Beast, to eat."
  # `who` kills three Small Beasts, who make one meal.
  hunt:
    kind: death
    words: 220
    given: who other second third me place
    changes: {other: +dead +eaten of:who, second: +dead +eaten of:who, third: +dead +eaten of:who}
    mild: "{who} killed {other}, {second} and {third}. They made one meal."
  # A Small Beast comes asking after `about`, who died at the party's hands, and is talked round by `who`.
  asking/talked:
    kind: encounter
    words: 240
    given: who other about me place
    mild: "{other} came asking after {about}. {who} made amends, and {other} let it be."
  # A Small Beast comes asking after `about`, who died at the party's hands, and is paid off with a meal.
  asking/paid:
    kind: encounter
    words: 240
    given: who other about me place
    mild: "{other} came asking after {about}. It cost a meal to settle."
  # A Small Beast comes asking after `about`, who died at the party's hands, and is run away from.
  asking/ran:
    kind: encounter
    words: 240
    given: who other about me place
    mild: "{other} came asking after {about}. {we} ran."
  # A Big Person, won over by `who`, gives two meals and a hint of where to look, and goes on alone.
  big/shared:
    kind: encounter
    words: 220
    given: who other me place
    changes: {other: +kindly}
    mild: "{who} made friends with {other}, who shared some food before going on."
  # A Big Person will give `who` nothing. Nobody is hurt.
  big/refused:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{we} met {other}, who would have nothing to do with {who.obj}."
  # `who` steals three meals from a Big Person, and gets away.
  big/robbed:
    kind: encounter
    words: 200
    given: who other me place
    changes: {other: +robbed}
    mild: "{who} stole food from {other}."
  # An angry or demanding Big Person, whose errand has just been told, is talked round by `who`.
  big/talked:
    kind: encounter
    words: 170
    given: who other me place
    mild: "{who} made peace with {other}."
  # An angry or demanding Big Person, whose errand has just been told, takes a meal and goes.
  big/paid:
    kind: encounter
    words: 170
    given: who other me place
    mild: "{other} took a meal, and went."
  # An angry or demanding Big Person, whose errand has just been told, is run away from, with `who` leading.
  big/ran:
    kind: encounter
    words: 170
    given: who other me place
    mild: "{we} ran from {other}."
  # An angry or demanding Small Beast, whose errand has just been told, is talked round by `who`.
  small/talked:
    kind: encounter
    words: 170
    given: who other me place
    mild: "{who} made peace with {other}."
  # An angry or demanding Small Beast, whose errand has just been told, takes a meal and goes.
  small/paid:
    kind: encounter
    words: 170
    given: who other me place
    mild: "{other} took a meal, and went."
  # An angry or demanding Small Beast, whose errand has just been told, is run away from, with `who` leading.
  small/ran:
    kind: encounter
    words: 170
    given: who other me place
    mild: "{we} ran from {other}."
  # `who` helps a lonely person to sleep. They give food.
  lonely/sleep:
    kind: encounter
    words: 260
    given: who other me place
    changes: {other: +helped}
    mild: "{other} needed help to sleep, and {who} gave it."
  # `who` helps a lonely person to bathe. They give food.
  lonely/bathe:
    kind: encounter
    words: 260
    given: who other me place
    changes: {other: +helped}
    mild: "{other} needed help to bathe, and {who} gave it."
  # `who` helps a lonely person to grieve. They give food.
  lonely/grieve:
    kind: encounter
    words: 260
    given: who other me place
    changes: {other: +helped}
    mild: "{other} needed help to grieve, and {who} gave it."
  # `who` helps a lonely person to eat. It costs a meal, if there is one.
  lonely/eat:
    kind: encounter
    words: 260
    given: who other me place
    changes: {other: +helped}
    mild: "{other} needed help to eat, and {who} gave it."
  # `who` helps a lonely person to lure prey. A beast's death is told next. They give food.
  lonely/lure:
    kind: encounter
    words: 260
    given: who other me place
    changes: {other: +helped}
    mild: "{other} needed help to lure prey, and {who} gave it."
  # `who` helps a lonely person to witch something. It may splash the helper. They give food.
  lonely/witch:
    kind: encounter
    words: 260
    given: who other me place
    changes: {other: +helped}
    mild: "{other} needed help to witch something, and {who} gave it."
  # The party runs from a lonely person, whose need has just been told, and leaves it unmet.
  lonely/ran:
    kind: encounter
    words: 200
    given: who other me place
    changes: {other: +jilted}
    mild: "{we} ran, and left {other} in need."
  # A lonely person is bound to take a meal that is offered, and go.
  lonely/paid:
    kind: encounter
    words: 180
    given: who other me place
    mild: "{other} had to take the meal that was offered, and go."
  # The foe is killed. The party's own wounds and deaths are told next.
  fight/killed:
    kind: fight
    words: 280
    given: who other me place
    changes: {other: +dead +slain}
    mild: "{we} fought {other}, who is dead."
  # The foe is left Down, and close to death. The party's own wounds and deaths are told next.
  fight/felled:
    kind: fight
    words: 280
    given: who other me place
    mild: "{we} fought {other}, who went down and has not got up."
  # The foe is left standing, and some of the party are Down. The party's own wounds and deaths are told next.
  fight/lost:
    kind: fight
    words: 280
    given: who other me place
    mild: "{we} fought {other}, and lost."
  # Everyone gets away from a fight that had begun. The party's own wounds and deaths are told next.
  fight/fled:
    kind: fight
    words: 280
    given: who other me place
    mild: "{other} attacked, and {we} got away."
  # `who` has just lost an arm, to something that has been told already.
  maimed/arm:
    kind: death
    words: 220
    given: who wound me place
    mild: "{who} lost {who.their} {wound.part} today."
  # `who` has just lost a leg, to something that has been told already.
  maimed/leg:
    kind: death
    words: 220
    given: who wound me place
    mild: "{who} lost {who.their} {wound.part} today."
  # `who` is critically injured, and will die tomorrow night without medicine. `when: medicine`, a dose is in the bag.
  sinking:
    kind: encounter
    words: 200
    given: who me place
    mild: "{who} will not live past tomorrow night without medicine."
  # Medicine saves `who`.
  saved:
    kind: encounter
    words: 200
    given: who me place
    mild: "The medicine worked, and {who} will live."
  # A member has died of the fight with `other`, which has just been told.
  death/fight:
    kind: death
    words: 320
    given: dead other me place
    changes: {dead: +dead -down -critical -witched -hurt}
    mild: "{dead} did not get up after the fight with {other}. {dead.they} {dead.is} dead."
  # A Moon Person notices a member in the moonlight, and stamps them out.
  death/stamped:
    kind: death
    words: 320
    given: dead me place
    changes: {dead: +dead +stamped -down -critical -witched -hurt}
    mild: "{dead} was caught in the moonlight, and a Moon Person stamped {dead.them} out."
  # A member calls a Moon Person by name, fails to kill them, and is stamped out.
  death/striking:
    kind: death
    words: 320
    given: dead other me place
    changes: {dead: +dead +stamped -down -critical -witched -hurt}
    mild: "{dead} called {other} by name and struck, and {other} stamped {dead.them} out."
  # A member starves in the night.
  death/hunger:
    kind: death
    words: 300
    given: dead me place
    changes: {dead: +dead -down -critical -witched -hurt}
    mild: "{dead} died of hunger in the night."
  # A member dies of thirst in the night.
  death/thirst:
    kind: death
    words: 300
    given: dead me place
    changes: {dead: +dead -down -critical -witched -hurt}
    mild: "{dead} died of thirst in the night."
  # A critically injured member dies in the night, with no medicine.
  death/wounds:
    kind: death
    words: 300
    given: dead me place
    changes: {dead: +dead -down -critical -witched -hurt}
    mild: "{dead} died of {dead.their} wounds in the night."
  # The party keeps a dead member's body for food.
  flesh/friend:
    kind: death
    words: 240
    given: dead me place
    changes: {dead: +eaten}
    mild: "{we} did not bury {dead}. There is meat now."
  # The party keeps the body of a Big or lonely person whom it killed for food.
  flesh/stranger:
    kind: death
    words: 200
    given: dead me place
    changes: {dead: +eaten}
    mild: "{we} did not bury {dead}. There is meat now."
  # At some risk, `who` finds the only sword in the world, and takes it. Others will want it.
  discovery/sword:
    kind: discovery
    words: 260
    given: who me place
    mild: "{who} found the only sword in the world."
  # At some risk, `who` learns where medicine is to be had, and gets a dose.
  discovery/medicine:
    kind: discovery
    words: 260
    given: who me place
    mild: "{who} found out where medicine is to be had."
  # At some risk, `who` learns how to find water that is never witched.
  discovery/clean-water:
    kind: discovery
    words: 260
    given: who me place
    mild: "{who} found out where the water is never witched."
  # At some risk, `who` learns how to find food that neither speaks nor kills.
  discovery/quiet-food:
    kind: discovery
    words: 260
    given: who me place
    mild: "{who} found food that does not talk."
  # At some risk, `who` learns where `other`, a lonely person, lives. They will know of it.
  discovery/home:
    kind: discovery
    words: 260
    given: who other me place
    mild: "{who} found out where {other} lives."
  # At some risk, `who` learns the name of `other`, a Moon Person. It draws the moonlight.
  discovery/name:
    kind: discovery
    words: 260
    given: who other me place
    mild: "{who} learned a Moon Person's name. It is {other}."
  # `who` breaks a law of the land, and is hurt, as is told next.
  law/injury:
    kind: discovery
    words: 170
    given: who law me place
    changes: {law: +broken}
    mild: "{who} broke the law that {law.rule}, and was hurt for it."
  # `who` breaks a law of the land, and is witched, as is told next.
  law/witchery:
    kind: discovery
    words: 170
    given: who law me place
    changes: {law: +broken}
    mild: "{who} broke the law that {law.rule}, and was witched for it."
  # `who` breaks a law of the land, and it costs all the food and water.
  law/forfeit:
    kind: discovery
    words: 170
    given: who law me place
    changes: {law: +broken}
    mild: "{who} broke the law that {law.rule}, and it cost all the supplies."
  # `who` breaks a law of the land, and it costs the rest of the day.
  law/delay:
    kind: discovery
    words: 170
    given: who law me place
    changes: {law: +broken}
    mild: "{who} broke the law that {law.rule}, and it cost the rest of the day."
  # A witchery takes hold of `who`, and names its undoing.
  witched:
    kind: discovery
    words: 180
    given: who spell me place
    mild: "{who} woke a witchery, and must put up with {spell.sign} until {spell.until}."
  # The witchery on `who` is undone by true love's kiss, from another member.
  unwitched/kiss:
    kind: discovery
    words: 170
    given: who spell me place
    mild: "{who} was rid of {spell} today, because {spell.cure}."
  # The witchery on `who` is undone by a drink of pure water.
  unwitched/pure-water:
    kind: discovery
    words: 170
    given: who spell me place
    mild: "{who} was rid of {spell} today, because {spell.cure}."
  # The witchery on `who` is undone by moonlight.
  unwitched/moonlight:
    kind: discovery
    words: 170
    given: who spell me place
    mild: "{who} was rid of {spell} today, because {spell.cure}."
  # The witchery on `who` is undone by a lonely person, who has just been helped.
  unwitched/lonely-help:
    kind: discovery
    words: 170
    given: who spell me place
    mild: "{who} was rid of {spell} today, because {spell.cure}."
  # A Moon Person does effortlessly what `who` is labouring at, and notices nobody.
  moon/glimpse:
    kind: discovery
    words: 180
    given: who other task me place
    mild: "While {who} was {task}, a Moon Person did the same without trying, and never noticed."
  # `who` is caught in the moonlight, is noticed by a Moon Person, and gets clear.
  moon/dodged:
    kind: encounter
    words: 220
    given: who other me place
    mild: "{who} was caught in the moonlight, and got clear before the foot came down."
  # `who` says a Moon Person's name. They are delighted, and leave four meals.
  moon/delighted:
    kind: encounter
    words: 280
    given: who other me place
    mild: "{who} called {other} by name, and was given food for it."
  # `who` says a Moon Person's name, and kills them while they are delighted.
  moon/slain:
    kind: death
    words: 300
    given: who other me place
    changes: {other: +dead +slain}
    mild: "{who} called {other} by name, and killed {other.them}."
  # A member eats the Moon Person, becomes one, and goes.
  moon/ascended:
    kind: death
    words: 320
    given: dead me place
    changes: {dead: +gone -down}
    mild: "{dead} ate the Moon Person, and is one now, and has gone."
  # Something that `who` did today is how `friend` died: all three images of that moment.
  memory:
    kind: memory
    words: 200
    given: who friend task me place
    changes: {friend: +mourned}
    mild: "{who} remembered how {friend} died: {friend.sight}, {friend.sound}, {friend.touch}."
  # A player's own memory of a lost friend.
  memory/own:
    kind: memory
    words: 160
    given: who task me place
    mild: "{who} remembered a friend."
  # A player's own idea works.
  improvised/won:
    kind: encounter
    words: 160
    given: who me place
    mild: "{who} tried something new, and it worked."
  # A player's own idea fails.
  improvised/lost:
    kind: encounter
    words: 160
    given: who me place
    mild: "{who} tried something new, and it did not work."
  # A sign shows that a Big Person, a stranger, has just died far off.
  sign/big:
    kind: routine
    words: 190
    given: me place
    mild: "Somewhere a long way off, a Big Person died tonight."
  # A sign shows that a Small Beast, a stranger, has just died far off.
  sign/small:
    kind: routine
    words: 190
    given: me place
    mild: "Somewhere a long way off, a Small Beast died tonight."
  # A sign shows that a lonely person, a stranger, has just died far off.
  sign/lonely:
    kind: routine
    words: 190
    given: me place
    mild: "Somewhere a long way off, a lonely person died tonight."
  # A sign shows that someone whom the party once met has just died far off.
  sign/known:
    kind: routine
    words: 210
    given: dead me place
    mild: "I know that {dead} died tonight, a long way off."
  # An evening in the unfinished world, with the Moon swelling and its party heard far off.
  night/world:
    kind: routine
    words: 190
    given: me place
    mild: "The Moon is a little bigger tonight."
  # An evening that shows what `who` longs for, and why.
  night/want:
    kind: routine
    words: 200
    given: who me place
    changes: {who: +shown-want}
    mild: "{who} still wanted {who.want}."
  # An evening that shows that `who` loves `dear`. Either may be the writer.
  night/bond:
    kind: routine
    words: 200
    given: who dear me place
    changes: {who: +shown-bond}
    mild: "{who} stayed close to {dear.obj} all night."
  # An evening that shows what `who` will not do.
  night/scruple:
    kind: routine
    words: 200
    given: who me place
    changes: {who: +shown-scruple}
    mild: "{who} swore never to {who.scruple}."
  # An evening when `who` has not eaten for three days or more.
  night/hunger:
    kind: routine
    words: 190
    given: who me place
    mild: "{who} had not eaten for days."
  # An evening when `who` is dying, of a wound or of want. If the writer is dying, `who` is the writer.
  night/vigil:
    kind: routine
    words: 190
    given: who me place
    mild: "{who} lay very still that evening."
  # The first quiet evening without a dead member.
  night/grief:
    kind: routine
    words: 220
    given: dead me place
    changes: {dead: +mourned}
    mild: "It is very quiet without {dead}."
  # The Moon tears free of the earth and goes up.
  birth:
    kind: birth
    words: 320
    given: me place
    mild: "The Moon has been born. I saw it go up."
  # What `seer`, living or not, guessed at the start comes true.
  come-true:
    kind: birth
    words: 320
    given: seer prophecy me place
    mild: "The guess that {seer} made was this: \"{prophecy.words}\" {prophecy.came}"
  # The last page, under the Moon.
  farewell:
    kind: birth
    words: 240
    given: me place
    mild: "That is all that happened, and the book is full."
  # The journal breaks off: the last of the party is lost in a fight. `dead` is one name or several.
  last/fight:
    kind: epilogue
    words: 220
    given: dead other place
    mild: "The writing stops here. There was a fight with {other}, and {dead} did not live through it."
  # The journal breaks off: the last of the party is lost under a Moon Person's foot. `dead` is one name or several.
  last/stamped:
    kind: epilogue
    words: 220
    given: dead place
    mild: "The writing stops here. A Moon Person found {dead} in the light."
  # The journal breaks off: the last of the party is lost of hunger, thirst or wounds. `dead` is one name or several.
  last/worn:
    kind: epilogue
    words: 220
    given: dead place
    mild: "The writing stops here. {dead} lay down that night, and did not get up."
  # The journal breaks off: the last of the party is lost by eating a Moon Person and becoming one. `dead` is one name or several.
  last/ascended:
    kind: epilogue
    words: 220
    given: dead place
    mild: "The writing stops here. {dead} ate the Moon Person, and had no more use for it."
  # Some time after, the Moon is born with nobody to write it down, and the guess comes true.
  epilogue:
    kind: epilogue
    words: 340
    given: seer prophecy place
    mild: "The Moon was born without them. {seer} had guessed, \"{prophecy.words}\" {prophecy.came}"
  # Introduces a member on the first day: their look, and what they are missing.
  also/member:
    kind: aside
    words: 30
    given: who me place
    changes: {who: +introduced}
    mild: "{who} set out {who.look}, and missing {who.missing}."
  # Someone joins the party.
  also/newcomer:
    kind: aside
    words: 30
    given: who me place
    changes: {who: +introduced}
    mild: "{who} joined the party, {who.look}, and missing {who.missing}."
  # The writer has just died, and `me` has the book now. The death itself is told next.
  also/pen:
    kind: aside
    words: 30
    given: dead me place
    mild: "This is {me.name} writing. {dead} cannot any more."
  # The writer has become a Moon Person, and `me` has the book now.
  also/pen-left:
    kind: aside
    words: 30
    given: dead me place
    mild: "This is {me.name} writing. {dead} has no more use for the book."
  # The party reaches a place.
  also/arrive:
    kind: aside
    words: 30
    given: me place
    mild: "{we} came to {place}."
  # The party reaches a place where moonlight lies.
  also/moonlit:
    kind: aside
    words: 30
    given: me place
    mild: "{we} came to {place}, and there was moonlight on it."
  # The party will look for what `who` has always wanted.
  also/aim/wish:
    kind: aside
    words: 30
    given: who quest me place
    mild: "{who} set {who.their} heart on {quest}."
  # The party settles on the next thing to look for.
  also/aim/need:
    kind: aside
    words: 30
    given: who quest me place
    mild: "The thing to look for now is {quest}."
  # Medicine must be found, or `who` will die.
  also/aim/dying:
    kind: aside
    words: 30
    given: who quest me place
    mild: "Nothing matters now but medicine for {who.obj}."
  # `other` comes after `about`, who died at the party's hands. How it ends is told next.
  also/claim/vanished:
    kind: aside
    words: 30
    given: other about me place
    mild: "{other} came looking for {about}."
  # `other` comes about a wrong done to `about`. How it ends is told next.
  also/claim/wronged:
    kind: aside
    words: 30
    given: other about me place
    mild: "{other} came about what was done to {about}."
  # A lonely person, obsessed with `about` (another, who may be dead), finds the party. How it ends is told next.
  also/claim/obsessed:
    kind: aside
    words: 30
    given: other about me place
    mild: "{other} came, who thinks of nothing but {about}."
  # A Big Person comes for the sword. How it ends is told next.
  also/claim/coveted:
    kind: aside
    words: 30
    given: other me place
    mild: "{other} came for the sword."
  # A Big Person, just met, takes offence and demands a meal. How it ends is told next.
  also/claim/demand:
    kind: aside
    words: 30
    given: other me place
    mild: "{we} met {other}, who took offence and wanted paying."
  # A lonely person is suddenly there, and in need. How it ends is told next.
  also/claim/lonely:
    kind: aside
    words: 30
    given: other me place
    mild: "{other} was suddenly there, needing help {other.want}."
  # A lonely person whom the party wronged has found it again. How it ends is told next.
  also/claim/returned:
    kind: aside
    words: 30
    given: other me place
    mild: "{other} came back, still needing help {other.want}."
  # The lonely person whose home the party knows comes first. How it ends is told next.
  also/claim/spied-on:
    kind: aside
    words: 30
    given: other me place
    mild: "{other} knew who had been at the window, and came."
  # The party finds a lonely person at home. How it ends is told next.
  also/claim/home:
    kind: aside
    words: 30
    given: other me place
    mild: "{we} found {other} at home."
  # The party attacks someone who is not expecting it.
  also/ambush:
    kind: aside
    words: 30
    given: other me place
    mild: "{we} fell on {other} without warning."
  # A meeting turns into a fight, which is told next.
  also/blows:
    kind: aside
    words: 30
    given: other me place
    mild: "It came to a fight with {other}."
  # The party keeps clear of a Big Person.
  also/avoided:
    kind: aside
    words: 30
    given: other me place
    mild: "{we} saw {other}, and kept clear."
  # A Small Beast wants something, and `who` manages it well.
  also/beast/humoured:
    kind: aside
    words: 30
    given: who other me place
    mild: "{other} wanted {other.want}, and {who} was patient about it."
  # A Small Beast wants to sing, bite, steal or trip, and `who` cannot stop it.
  also/beast/had-its-way:
    kind: aside
    words: 30
    given: who other me place
    mild: "{other} wanted {other.want}, and {who} could not prevent it."
  # Word has got about that the party was kind to `about`. Whoever has heard it is met next.
  also/word/well:
    kind: aside
    words: 30
    given: about me place
    changes: {about: +talked-of}
    mild: "{about} has been speaking well of {we.obj}."
  # Word has got about of what the party did to `about`, who may be dead. Whoever has heard it is met next.
  also/word/ill:
    kind: aside
    words: 30
    given: about me place
    changes: {about: +talked-of}
    mild: "It has got about what {we} did to {about}."
  # Names the wound that `who` has just been given.
  also/hurt:
    kind: aside
    words: 30
    given: who wound me place
    mild: "That left {who.obj} with {wound.a} in the {wound.part}."
  # Three meals and a sleep have healed a wound, or closed a stump.
  also/healed:
    kind: aside
    words: 30
    given: who wound me place
    changes: {wound: +scarred}
    mild: "With food and sleep, {wound} in {who.s} {wound.part} has healed."
  # A witchery takes hold of `who`, and names its undoing.
  also/witched:
    kind: aside
    words: 30
    given: who spell me place
    mild: "{who} was witched with {spell.sign}, until {spell.until}."
  # Names the witchery that a broken law has just put on `who`, and its undoing. It gives no other cause.
  also/witched-by-law:
    kind: aside
    words: 30
    given: who spell me place
    mild: "The land's witchery on {who.obj} is {spell.sign}, until {spell.until}."
  # A witchery takes hold of `who`, and is undone again the same day.
  also/witched-briefly:
    kind: aside
    words: 30
    given: who spell me place
    mild: "{who} was witched with {spell.sign}, but not for long, because {spell.cure}."
  # A witchery is undone.
  also/unwitched:
    kind: aside
    words: 30
    given: who spell me place
    mild: "{who} was rid of {spell}, because {spell.cure}."
  # `who` breaks a law of the land, and pays.
  also/law:
    kind: aside
    words: 30
    given: who law me place
    changes: {law: +broken}
    mild: "{who} forgot that {law.rule}, and {law.cost}."
  # `who` breaks a law that somebody has broken before, and pays.
  also/law-again:
    kind: aside
    words: 30
    given: who law me place
    mild: "{who} forgot that {law.rule}. It has happened before, and {law.cost}."
  # The party gives its medicine to a fallen foe, who lives.
  also/mercy:
    kind: aside
    words: 30
    given: other me place
    mild: "{we} gave the medicine to {other}, who will live."
  # The Small Beast that was lured for a lonely person is dead.
  also/died/lured:
    kind: aside
    words: 30
    given: dead me place
    mild: "The one who was lured was called {dead}, and is dead."
  # The Small Beast that was trodden on in the manor is dead.
  also/died/trodden:
    kind: aside
    words: 30
    given: dead me place
    mild: "The one who was trodden on was called {dead}, and is dead."
  # The foe who was left Down yesterday has died.
  also/died/wounds:
    kind: aside
    words: 30
    given: dead me place
    mild: "{dead} has died of the fight."
  # One sensory image of `friend`, who once showed `who` how to do this.
  also/memory:
    kind: aside
    words: 30
    given: who friend task me place
    changes: {friend: +fondly}
    mild: "{task} made {who.obj} think of {friend}, and {friend.image}."
  # `who` finds a few meals.
  also/found/food:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} found food."
  # `who` finds more of the food that does not talk.
  also/found/quiet-food:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} found more of the quiet food."
  # `who` finds water for a day or two.
  also/found/water:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} found water."
  # `who` finds more of the water that is never witched.
  also/found/clean-water:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} found more of the clean water."
  # `who` finds shelter.
  also/found/shelter:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} found a dry corner."
  # `who` makes a fire.
  also/found/fire:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} made a fire."
  # `other`, who has just shared food, gives `who` a dose of medicine too.
  also/given-medicine:
    kind: aside
    words: 30
    given: who other me place
    mild: "{other} also gave {who.obj} a dose of medicine."
  # `who` fetches a dose of medicine from the place that the party knows.
  also/found/medicine:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} came by a dose of medicine."
  # `who` hides the party until morning.
  also/found/hide:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} found somewhere to hide."
  # `who` finds something in the manor that will serve as armour.
  also/found/armour:
    kind: aside
    words: 30
    given: who armour me place
    mild: "{who} came out wearing {armour.a}."
  # `who` fails at a task.
  also/failed:
    kind: aside
    words: 30
    given: who task me place
    mild: "{who} spent hours {task}, for nothing."
  # A task goes well, because the thing has not been fully created yet.
  also/unfinished:
    kind: aside
    words: 30
    given: who task me place
    mild: "{task} was easy for {who.obj}, the world being not quite finished there."
  # A task goes well, because Big People were here before.
  also/big-people:
    kind: aside
    words: 30
    given: who task me place
    mild: "{task} was easy for {who.obj}, because Big People had been there first."
  # A try at a task fails, because a Small Beast is in the way.
  also/small-beast:
    kind: aside
    words: 30
    given: who task me place
    mild: "A Small Beast got in the way while {who} was {task}."
  # Everyone eats. In all the suppers, food may speak or move only `when: talking`.
  also/supper/all:
    kind: aside
    words: 30
    given: me place
    mild: "Nobody went without supper."
  # Everyone eats but `who`.
  also/supper/one-short:
    kind: aside
    words: 30
    given: who me place
    mild: "There was supper for everyone but {who.obj}."
  # `who` eats, and at least two others do not.
  also/supper/few:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} ate, but not everyone did."
  # There is food, but nobody gets any down.
  also/supper/uneaten:
    kind: aside
    words: 30
    given: me place
    mild: "There was food, but none of it got eaten."
  # There is nothing to eat.
  also/supper/none:
    kind: aside
    words: 30
    given: me place
    mild: "There was nothing to eat."
  # There is nothing to eat, and a meal from the bag went today to `other`, a lonely person who needed feeding.
  also/supper/given:
    kind: aside
    words: 30
    given: other me place
    mild: "A meal had gone to feed {other}, and there was nothing left for supper."
  # Some of a dead person is eaten, but not by `who`, who has vowed not to. They may have had something else.
  also/supper/flesh-refused:
    kind: aside
    words: 30
    given: who me place
    mild: "There was meat, and {who} would not touch it."
  # Some of a dead person is eaten, and nobody goes without.
  also/supper/flesh:
    kind: aside
    words: 30
    given: me place
    mild: "Supper was meat, and I know whose."
  # There is no water, and `who` has had none for days.
  also/thirst/dry:
    kind: aside
    words: 30
    given: who me place
    mild: "There is no water, and {who} had none yesterday either."
  # Water was found today, but `who` gets none down. It may be pure.
  also/thirst/missed:
    kind: aside
    words: 30
    given: who me place
    mild: "{who} did not manage to drink."
  # There is water, but `who` cannot get it down, and has had none for days.
  also/thirst/spilt:
    kind: aside
    words: 30
    given: who me place
    mild: "There was water, but {who} could not get any down."
  # A sign shows that a Big Person, a stranger, has just died far off.
  also/sign/big:
    kind: aside
    words: 30
    given: me place
    mild: "Somewhere a long way off, a Big Person has died."
  # A sign shows that a Small Beast, a stranger, has just died far off.
  also/sign/small:
    kind: aside
    words: 30
    given: me place
    mild: "Somewhere a long way off, a Small Beast has died."
  # A sign shows that a lonely person, a stranger, has just died far off.
  also/sign/lonely:
    kind: aside
    words: 30
    given: me place
    mild: "Somewhere a long way off, a lonely person has died."
  # The barest sign that `stranger`, such as "a Small Beast", has just died far off.
  also/sign/brief:
    kind: aside
    words: 30
    given: stranger me place
    mild: "Far off, {stranger} has died."
  # A sign shows that someone whom the party once met has died far off, on a night when a member is dying.
  also/sign/known:
    kind: aside
    words: 30
    given: dead me place
    mild: "I know that {dead} has died, a long way off."
  # Names a wound that `who` may die of.
  also/hurt-badly:
    kind: aside
    words: 30
    given: who wound me place
    mild: "That left {who.obj} with {wound.a} in the {wound.part}, and in a very bad way."
  # Names a further wound of `who`, straight after the first.
  also/hurt-too:
    kind: aside
    words: 30
    given: who wound me place
    mild: "{who} also got {wound.a} in the {wound.part}."
  # What has just undone one witchery undoes another.
  also/unwitched-too:
    kind: aside
    words: 30
    given: who spell me place
    mild: "The same thing rid {who.obj} of {spell}."
  # As on the night before, there is food to spare and yet somebody goes without. Tonight `who` does.
  also/supper/again:
    kind: aside
    words: 30
    given: who me place
    mild: "Supper went wrong again, and {who} had none."
  # Some of a dead person is eaten, and `who` goes without.
  also/supper/flesh-short:
    kind: aside
    words: 30
    given: who me place
    mild: "Supper was meat, and {who} had none."
  # The risen Moon undoes a witchery that was waiting for moonlight.
  also/moon-cure:
    kind: aside
    words: 30
    given: who spell me place
    changes: {spell: +undone, who: -witched}
    mild: "The moonlight has rid {who.obj} of {spell}."
  # `load` is the thing, or list of things, still carried at the end.
  also/kept/luggage:
    kind: aside
    words: 30
    given: load me place
    mild: "{we} still {we.has} {load}."
  # `load` is the creature, or list of them, still with the party at the end.
  also/kept/passengers:
    kind: aside
    words: 30
    given: load me place
    mild: "The journey was also made by {load}."
  # `load` is the thing, or list of things, that outlasted the party.
  also/left/luggage:
    kind: aside
    words: 30
    given: load place
    mild: "The travellers left behind {load}."
  # `load` is the creature, or list of them, that outlived the party.
  also/left/passengers:
    kind: aside
    words: 30
    given: load place
    mild: "The travellers were outlived by {load}."
  # `load` is the other member, or list of them, alive at the end.
  also/kept/friends:
    kind: aside
    words: 30
    given: load me place
    mild: "I saw it with {load}."
  # `who` breaks a law that has been broken before, and it costs the rest of the day.
  also/law-delay:
    kind: aside
    words: 30
    given: who law me place
    mild: "{who} forgot that {law.rule}, and the day was lost."
  # A law has taken the day, and yet somebody is met or somewhere reached before night.
  also/long-dusk:
    kind: aside
    words: 25
    given: me place
    mild: "The dusk was a long one."
  # `who` is dying on the night of the birth, and the book ends first.
  also/reprieve:
    kind: aside
    words: 35
    given: who me place
    mild: "Tonight some strength has come back to {who.obj}."
  # `who` kills three Small Beasts for a meal, soon after another killing that had a scene.
  also/hunted:
    kind: aside
    words: 30
    given: who first second third me place
    mild: "{who} killed {first}, {second} and {third}, for one meal."
  # `who` kills one Small Beast for the pot, soon after another killing that had a scene.
  also/caught:
    kind: aside
    words: 30
    given: who dead me place
    mild: "{who} killed {dead}, a Small Beast, to eat."
  # `fallen` is whoever goes Down in the fight that is told next, as the object of a verb: "Ada and me".
  also/struck-down:
    kind: aside
    words: 30
    given: other fallen me place
    mild: "In the fight {other} struck down {fallen}."
  # A Moon Person comes near, and is about to be called by name.
  also/moon-person:
    kind: aside
    words: 30
    given: me place
    mild: "A Moon Person came by."
  # A meal that is paid, stolen or confiscated, just before or after this, is the flesh of `dead`, a member.
  also/friend-spent:
    kind: aside
    words: 30
    given: dead me place
    mild: "Some of what left the bag today was {dead}."
  # `other` lived inside `dead`, and now goes away.
  also/lodger-leaves:
    kind: aside
    words: 30
    given: other dead me place
    changes: {other: +gone}
    mild: "{other}, who lived inside {dead}, has gone away."
  # Food was found today by someone who has since died, or is now dying.
  also/found/earlier:
    kind: aside
    words: 30
    given: me place
    mild: "Some food was found earlier today."
