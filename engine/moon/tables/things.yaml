# Witcheries, wounds, armour, and the six things worth knowing.
stock:
  witchery:
    tags: witchery
    # A sign comes and goes, or stays outside the person, so that no ordinary sentence can deny it.
    rows:
    - {name: the soot, facts: {sign: an occasional private shower of soot}}
    - {name: the snail procession, facts: {sign: an off-and-on procession of devoted snails}}
    - {name: the ticking, facts: {sign: fits of ticking in one elbow}}
    - {name: the moth-breath, facts: {sign: a moth in every thousandth breath}}
    - {name: the trickle of sand, facts: {sign: sand that runs out of one ear at odd moments}}
    - {name: the inward bell, facts: {sign: a small inward bell that rings when it likes}}
    - {name: the private autumn, facts: {sign: a private autumn of one leaf an hour}}
    - {name: the faint applause, facts: {sign: bursts of faint applause at the wrong moments}}
    - {name: the feather cough, facts: {sign: an occasional cough with a feather in it}}
    - {name: the curtseying, facts: {sign: a way of making the odd thistle curtsey}}
    - {name: the faithful button, facts: {sign: a button that comes back however far it is thrown}}
    - {name: the small snow, facts: {sign: very short snowfalls over one shoulder}}
    - {name: the swarm of commas, facts: {sign: a swarm of commas that comes and goes like gnats}}
    - {name: the mushroom habit, facts: {sign: a habit of leaving one small mushroom on any seat}}
    - {name: the square bubble, facts: {sign: a sigh that sometimes comes out as a square bubble}}
    - {name: the distant trombone, facts: {sign: a distant trombone that comments from time to time}}
    - {name: the pebble trouble, facts: {sign: a tendency to be followed a little way by pebbles}}
    - {name: the spreading blush, facts: {sign: a blush that sometimes spreads to the scenery}}
    - {name: the tartan, facts: {sign: short attacks of tartan}}
    - {name: the part-time tail, facts: {sign: 'a long, sad, part-time tail'}}
    - {name: the pair of antlers, facts: {sign: shy antlers that come out for a minute at a time}}
    - {name: the draught, facts: {sign: an occasional draught from a door that is not there}}
    - {name: the dotted outline, facts: {sign: a dotted outline that shows now and then}}
    - {name: the cuckoo, facts: {sign: a cuckoo that pops out of the collar at no particular hour}}
    - {name: the confetti, facts: {sign: odd flurries of grey confetti}}
    - {name: the private tide, facts: {sign: a private tide that leaves a winkle shell in the pocket}}
    - {name: the inkiness, facts: {sign: a way of leaving the odd ink blot on the air}}
    - {name: the brown rainbow, facts: {sign: a small brown rainbow that turns up uninvited}}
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
