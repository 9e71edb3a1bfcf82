# What can be owned, loved and lost. A look is written to follow a comma.
stock:
  # What Elias owns and values. A small one can be carried.
  treasure:
    tags: treasure
    rows:
      - {name: the eight-day clock, tags: large, facts: {look: always four minutes fast}}
      - {name: the silver pencil, tags: small heirloom, facts: {look: dented by three generations of teeth}}
      - {name: the walnut desk, tags: large, facts: {look: stained with one perfect ring}}
      - {name: the barometer, tags: large, facts: {look: stuck at Change}}
      - {name: the painting of a cow, tags: large, facts: {look: brown and nearly life-sized}}
      - {name: the globe, tags: large, facts: {look: wrong about most of the south}}
      - {name: the upright piano, tags: large, facts: {look: dumb in its lowest note}}
      - {name: the red armchair, tags: large, facts: {look: bald at both elbows}}
      - {name: the camphorwood chest, tags: large, facts: {look: bound in green brass}}
      - {name: the long mirror, tags: large, facts: {look: freckled along one edge}}
      - {name: the Persian carpet, tags: large, facts: {look: woven with one deliberate mistake}}
      - {name: the iron safe, tags: large, facts: {look: painted with forget-me-nots}}
      - {name: the stuffed bear, tags: large, facts: {look: worn smooth about the nose}}
      - {name: the chandelier, tags: large, facts: {look: short of eleven drops}}
      - {name: the cherrywood table, tags: large, facts: {look: built to seat twelve}}
      - {name: the marble bust, tags: large, facts: {look: said to be of a philosopher}}
      - {name: the lacquer screen, tags: large, facts: {look: crowded with gold cranes}}
      - {name: the copper bath, tags: large, facts: {look: deep enough to cover the knees}}
      - {name: the tapestry, tags: large, facts: {look: faded to all but the hounds}}
      - {name: the figurehead, tags: large, facts: {look: blue-eyed and split by salt}}
      - {name: the gold watch, tags: small, facts: {look: thin as a biscuit}}
      - {name: the ivory rule, tags: small, facts: {look: hinged in three places}}
      - {name: the garnet ring, tags: small, facts: {look: too big for any finger}}
      - {name: the music box, tags: small, facts: {look: missing a note of its waltz}}
      - {name: the blue teapot, tags: small, facts: {look: mended with five rivets}}
      - {name: the jade frog, tags: small, facts: {look: cold in the hottest weather}}
      - {name: the pearl tiepin, tags: small, facts: {look: faintly pink by lamplight}}
      - {name: the Roman coin, tags: small, facts: {look: rubbed to the ghost of a nose}}
      - {name: the glass paperweight, tags: small, facts: {look: full of tiny flowers}}
      - {name: the silver cream jug, tags: small, facts: {look: shaped like a surprised fish}}
      - {name: the pocket compass, tags: small, facts: {look: inclined a little to the east}}
      - {name: the amber egg, tags: small, facts: {look: clouded at the heart}}
      - {name: the ship in a bottle, tags: small, facts: {look: under full sail}}
      - {name: the opal, tags: small, facts: {look: green one way and fiery the other}}
      - {name: the illuminated psalter, tags: small, subjects: religion, facts: {look: full of snails in the margins}}
      - {name: the ebony cane, tags: small, facts: {look: topped with a silver greyhound}}
      - {name: the clockwork nightingale, tags: small, facts: {look: hoarse until warmed}}
      - {name: the crystal decanter, tags: small, facts: {look: cut like a pineapple}}
      - {name: the enamel snuffbox, tags: small, era: candlelit, facts: {look: painted with a balloon ascent}}
      - {name: the gold seal, tags: small, era: candlelit, facts: {look: engraved with somebody else's motto}}
  # What someone else keeps and loves. All can be carried.
  keepsake:
    tags: keepsake
    rows:
      - {name: the concertina, facts: {look: patched with sailcloth}}
      - {name: the button tin, facts: {look: dented and heavier than it looked}}
      - {name: the recipe book, facts: {look: swollen with steam}}
      - {name: the tin whistle, facts: {look: flat on the top note}}
      - {name: the patchwork quilt, facts: {look: unfinished at one corner}}
      - {name: the conch shell, facts: {look: chipped at the lip}}
      - {name: the wooden horse, facts: {look: down to three legs}}
      - {name: the yellow scarf, facts: {look: darned in four other yellows}}
      - {name: the pack of cards, facts: {look: soft as flannel}}
      - {name: the book of voyages, facts: {look: missing its last page}}
      - {name: the christening mug, facts: {look: engraved with the wrong date}}
      - {name: the odd dancing shoe, facts: {look: resoled three times}}
      - {name: the green umbrella, facts: {look: more mend than silk}}
      - {name: the horn-handled penknife, facts: {look: sharpened thin as a leaf}}
      - {name: the kaleidoscope, facts: {look: stuck on blue}}
      - {name: the jar of sea glass, facts: {look: sorted by colour}}
      - {name: the brass thimble, facts: {look: worn through at the tip}}
      - {name: the mouth organ, facts: {look: wheezy in wet weather}}
      - {name: the scrapbook, facts: {look: fat with other people's holidays}}
      - {name: the straw hat, facts: {look: trimmed with one wax cherry}}
      - {name: the pewter spoon, facts: {look: worn flat on the left side}}
      - {name: the china dog, facts: {look: glued at the neck}}
      - {name: the little drum, facts: {look: laced with bootlaces}}
      - {name: the pocket dictionary, facts: {look: underlined as far as M}}
      - {name: the glove puppet, facts: {look: bald and severe}}
      - {name: the striped pebble, facts: {look: dark with handling}}
      - {name: the sketchbook, facts: {look: full of people asleep}}
      - {name: the swimming medal, facts: {look: awarded for third place}}
      - {name: the painted fan, facts: {look: split along one rib}}
      - {name: the spinning top, facts: {look: red where any paint was left}}
  # A small object of Elias's affection, short of a passion.
  fancy:
    tags: fancy
    rows:
      - {name: the lame gander, tags: pet, facts: {look: grey and ill-tempered}}
      - {name: the tortoise, tags: pet, facts: {look: chipped and single-minded}}
      - {name: the ginger cat, tags: pet, facts: {look: torn in one ear}}
      - {name: the three-legged terrier, tags: pet, facts: {look: wiry and full of opinions}}
      - {name: the grey parrot, tags: pet, facts: {look: bald from the neck down}}
      - {name: the speckled hen, tags: pet, facts: {look: stout and easily offended}}
      - {name: the old greyhound, tags: pet, facts: {look: apologetic and always cold}}
      - {name: the lop-eared rabbit, tags: pet, facts: {look: heavy as a loaf}}
      - {name: the nanny goat, tags: pet, facts: {look: yellow-eyed and thoughtful}}
      - {name: the deaf spaniel, tags: pet, facts: {look: brown and permanently damp}}
      - {name: the lemon tree, tags: plant, facts: {look: grown from a pip}}
      - {name: the fig tree, tags: plant, facts: {look: all elbows}}
      - {name: the red geranium, tags: plant, facts: {look: leggy and defiant}}
      - {name: the cactus, tags: plant, facts: {look: shaped like a thumb}}
      - {name: the grapevine, tags: plant, facts: {look: no thicker than a pencil}}
      - {name: the camellia, tags: plant, facts: {look: glossy and slow to oblige}}
      - {name: the seedling oak, tags: plant, facts: {look: possessed of five leaves}}
      - {name: the myrtle bush, tags: plant, facts: {look: sweet when pinched}}
      - {name: the dwarf pear tree, tags: plant, facts: {look: bent like a question mark}}
      - {name: the jasmine, tags: plant, facts: {look: tied up with office string}}
      - {name: the model of the harbour, tags: project, facts: {look: made of cork and matches}}
      - {name: the history of the town, tags: project, facts: {look: mostly footnotes}}
      - {name: the doll's house, tags: project, facts: {look: correct down to the drains}}
      - {name: the rowing boat, tags: project, facts: {look: all ribs so far}}
      - {name: the sundial, tags: project, facts: {look: right twice a year}}
      - {name: the dictionary of local words, tags: project, facts: {look: kept in shoeboxes}}
      - {name: the toy theatre, tags: project, facts: {look: fitted with a working trapdoor}}
      - {name: the improved mousetrap, tags: project, facts: {look: harmless to date}}
      - {name: the mosaic tabletop, tags: project, facts: {look: made of broken plates}}
      - {name: the water clock, tags: project, facts: {look: inclined to drip at night}}
