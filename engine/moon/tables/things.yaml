# Witcheries, wounds, armour, and the six things worth knowing.
stock:
  witchery:
    tags: witchery
    rows:
    - {name: the backward shadow, tags: shadow, facts: {sign: a shadow that points the wrong way}}
    - {name: the moss, facts: {sign: moss growing where hair should be}}
    - {name: the soot, facts: {sign: a private shower of soot}}
    - {name: the lagging tread, tags: footsteps, facts: {sign: footsteps that arrive a minute late}}
    - {name: the collar of feathers, facts: {sign: feathers coming through at the neck}}
    - {name: the glass finger, facts: {sign: one finger turned to glass}}
    - {name: the upward-falling hair, facts: {sign: hair that falls upwards}}
    - {name: the moth-breath, facts: {sign: a moth in every breath}}
    - {name: the frost, facts: {sign: frost on one side of the body}}
    - {name: the ticking, facts: {sign: a ticking in one elbow}}
    - {name: the root in the heel, facts: {sign: a root sprouting from the heel}}
    - {name: the creak, facts: {sign: a creak like a gate in every joint}}
    - {name: the ink, facts: {sign: tears of black ink}}
    - {name: the shrinking, facts: {sign: a shrinkage of six inches}}
    - {name: the pair of antlers, facts: {sign: a pair of soft new antlers}}
    - {name: the trickle of sand, facts: {sign: sand running out of one ear}}
    - {name: the shine in the bones, facts: {sign: bones that shine through in the dark}}
    - {name: the tail, facts: {sign: 'a long, sad tail'}}
    - {name: the transparency, facts: {sign: edges that can be seen through}}
    - {name: the inward bell, facts: {sign: a bell ringing somewhere inside at every step}}
    - {name: the snail procession, facts: {sign: a procession of devoted snails}}
    - {name: the double weight, tags: heavy, facts: {sign: the weight of a second person}}
    - {name: the knitted skin, facts: {sign: skin slowly turning to knitting}}
    - {name: the extra eye, facts: {sign: an extra eye that will not shut}}
    - {name: the smouldering hair, facts: {sign: hair that smoulders}}
    - {name: the private tide, facts: {sign: a tide that goes in and out under the skin}}
    - {name: the mushroom ruff, facts: {sign: a ruff of small white mushrooms}}
    - {name: the second shadow, tags: shadow, facts: {sign: a second shadow that lags behind the first}}
  wound:
    tags: wound
    rows:
    - {name: the long gash, tags: gash}
    - {name: the ragged cut, tags: gash}
    - {name: the ugly tear, tags: gash}
    - {name: the raw gouge, tags: gash}
    - {name: the crooked slash, tags: gash}
    - {name: the open split, tags: gash}
    - {name: the cracked bone, tags: break}
    - {name: the painful fracture, tags: break}
    - {name: the splintered bone, tags: break}
    - {name: the bad fracture, tags: break}
    - {name: 'the deep, ugly wound', tags: deep}
    - {name: the blackening wound, tags: deep}
    - {name: 'the deep, hot wound', tags: deep}
    - {name: the weeping wound, tags: deep}
    - {name: the deep wound, tags: deep}
    - {name: the stump, tags: lost}
  armour:
    tags: armour thing
    rows:
    - {name: the fencing jacket, facts: {look: 'quilted, and down to the knees'}}
    - {name: the motoring coat, facts: {look: of leather as thick as a door}}
    - {name: the cricket pad, facts: {look: big enough to go round a whole body}}
    - {name: the silver dish cover, facts: {look: dented and as wide as a door}}
    - {name: the tea cosy, facts: {look: 'padded, and the size of a tent'}}
  quest:
    rows:
    - {name: the only sword in the world, tags: sword}
    - {name: the place where medicine is, tags: medicine}
    - {name: water that is not witched, tags: clean-water}
    - {name: food that does not talk, tags: quiet-food}
    - {name: the house of a lonely person, tags: home}
    - {name: the name of a Moon Person, tags: name}
