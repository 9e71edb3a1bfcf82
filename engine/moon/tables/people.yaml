# Big People, living and lost, and what they carry.
stock:
  big:
    tags: person big stranger
    facts:
      look: '@looks'
      speech: '@manners'
    rows:
    - {name: '@she', pronouns: she}
    - {name: '@he', pronouns: he}
    - {name: '@she', pronouns: she}
    - {name: '@he', pronouns: he}
    - {name: '@they', pronouns: they}
  voice:
    facts:
      voice: '@voices'
    rows:
    - {name: a voice}
  far:
    rows:
    - {name: a Big Person, tags: big}
    - {name: a Small Beast, tags: small}
    - {name: a lonely person, tags: lonely}
  keepsake:
    tags: keepsake thing
    rows:
    - {name: the tin whistle, facts: {look: flattened at one end}}
    - {name: the blue mug, facts: {look: mended with resin}}
    - {name: the horn comb, facts: {look: down to five teeth}}
    - {name: the door key, facts: {look: older than any door}}
    - {name: the red mitten, facts: {look: darned in green}}
    - {name: the egg spoon, facts: {look: worn thin on one side}}
    - {name: the ball of string, facts: {look: knotted from many shorter strings}}
    - {name: the pocket mirror, facts: {look: too scratched to frighten anyone}}
    - {name: the wooden duck, facts: {look: chewed about the beak}}
    - {name: the brass thimble, facts: {look: too small for any finger}}
    - {name: the striped scarf, facts: {look: longer than it is any use for}}
    - {name: the doll's umbrella, facts: {look: all ribs on one side}}
    - {name: the bag of buttons, facts: {look: sorted by sadness}}
    - {name: the little saucepan, facts: {look: black outside and bright within}}
    - {name: the pressed fern, facts: {look: kept between two slates}}
    - {name: the bicycle bell, facts: {look: still waiting for bicycles to be invented}}
    - {name: the stub of blue chalk, facts: {look: wrapped in a leaf}}
    - {name: the darning egg, facts: {look: warm at all hours}}
    - {name: the fish-hook, facts: {look: stuck in a cork for safety}}
    - {name: the nightcap, facts: {look: tasselled and much too grand}}
  friend:
    tags: friend dead
    rows:
    - name: Aune
      pronouns: she
      tags: by-nose
      facts:
        image: a cold thumb smelling of onions
        sight: one yellow boot going round in the water
        sound: a laugh that stopped halfway
        touch: the rope going light
    - name: Old Perrin
      pronouns: he
      tags: by-nose
      facts:
        image: the smell of wet wool and aniseed
        sight: a hat still on the gatepost
        sound: the ice clearing its throat
        touch: a sleeve with no weight in it
    - name: Lisbet
      pronouns: she
      facts:
        image: a tune hummed through a mouthful of pins
        sight: white light on a parting
        sound: a sound like a stepped-on snail
        touch: warm grit blown against the face
    - name: Joss
      pronouns: he
      facts:
        image: big ears with the sun coming through them
        sight: two long grooves in the moss
        sound: someone saying "hang on" quite calmly
        touch: fingers undoing themselves one by one
    - name: Marit
      pronouns: she
      facts:
        image: the squeak of a plait being wrung out
        sight: berries rolling away downhill
        sound: 'one hiccup, and no second'
        touch: a forehead as cold as a plate
    - name: Little Anders
      pronouns: he
      facts:
        image: hot breath and a whisper that tickled
        sight: the grass standing up again
        sound: a whistle with no tune left in it
        touch: a coat still warm inside
    - name: Hedda
      pronouns: she
      facts:
        image: the sound of knuckles cracking one at a time
        sight: smoke going straight up
        sound: a kettle boiling dry
        touch: ash as soft as a rabbit
    - name: Corm
      pronouns: he
      tags: by-nose
      facts:
        image: the smell of struck flint
        sight: a ladder with nobody on it
        sound: one branch breaking, then several
        touch: sap sticking to everything
    - name: Wilhelmina
      pronouns: she
      facts:
        image: a rough palm that always had a seed in it
        sight: a blue mouth, smiling politely
        sound: a spoon dropped on stone
        touch: the weight of a head in the lap
    - name: Tobit
      pronouns: he
      facts:
        image: a beard full of crumbs
        sight: bubbles getting smaller
        sound: ducks carrying on as usual
        touch: mud sucking at the wrist
    - name: Sunniva
      pronouns: she
      facts:
        image: a sneeze like a very small door
        sight: a long hair caught on a thorn
        sound: a name called from the wrong direction
        touch: dew soaking through the knees
    - name: Ferrol
      pronouns: he
      tags: by-nose
      facts:
        image: the smell of tar and peppermint
        sight: a lantern sinking, still lit
        sound: oars knocking together
        touch: a wet knot that would not come undone
    - name: Oda
      pronouns: she
      facts:
        image: freckles that ran together in summer
        sight: a footprint as big as a pond
        sound: dance music a long way off
        touch: the ground jumping once
    - name: Bastian
      pronouns: he
      facts:
        image: a heartbeat heard through three jerseys
        sight: snow not melting on an eyelash
        sound: teeth that had stopped chattering
        touch: a hand that had to be unbent
    - name: Pim
      pronouns: they
      facts:
        image: the click of a pebble against the teeth
        sight: a door closing in a hillside
        sound: a polite voice saying "only a minute"
        touch: a draught where there had been a shoulder
    - name: Ragna
      pronouns: she
      tags: by-nose
      facts:
        image: the smell of woodsmoke in a collar
        sight: red spreading through porridge
        sound: a cough with a rattle in it
        touch: a pulse like a moth in a fist
    - name: Emmerich
      pronouns: he
      facts:
        image: the whistle of a nose on the in-breath
        sight: spectacles lying open in the road
        sound: a great many small feet
        touch: a bootlace pulled through the fingers
    - name: Tekla
      pronouns: she
      facts:
        image: cold feet, put on you without asking
        sight: an apron floating out wide
        sound: the river swallowing twice
        touch: stones slippery as liver
    - name: Noll
      pronouns: he
      facts:
        image: a voice that broke on the word "breakfast"
        sight: flowers opening out of a cuff
        sound: a creak like a growing tree
        touch: bark where a cheek had been
    - name: Ysolde
      pronouns: she
      tags: by-tongue
      facts:
        image: the taste of a shared, sour apple
        sight: a shadow left behind on the wall
        sound: a thin note, like a wet finger on glass
        touch: hair lifting on the arms
    - name: Dunstan
      pronouns: he
      facts:
        image: two taps on the shoulder, always the wrong one
        sight: a rock where there had been no rock
        sound: dust pattering on leaves
        touch: grit between the back teeth
    - name: Kaisa
      pronouns: she
      facts:
        image: ink on a lower lip
        sight: a bed with the blanket turned back
        sound: someone tall, weeping gratefully
        touch: a pillow wet right through
    - name: Fenn
      pronouns: they
      tags: by-nose
      facts:
        image: the smell of rain on a shaved head
        sight: a kite going up with nobody holding it
        sound: wind in an empty hood
        touch: a string burning across the palm
    - name: Gudrun
      pronouns: she
      facts:
        image: flour in the creases of an elbow
        sight: a ring of mushrooms, one bitten
        sound: giggling that went on too long
        touch: skin as hot as a loaf
    - name: Ambrose
      pronouns: he
      facts:
        image: the sound of a stomach rumbling in thirds
        sight: a belt with six new holes in it
        sound: a recipe, recited slowly
        touch: a wrist like a bundle of pencils
    - name: Signe
      pronouns: she
      facts:
        image: a chipped tooth that caught the light
        sight: sparks going up and up
        sound: a sheet tearing
        touch: heat on one side of the face
    - name: Lorrimer
      pronouns: he
      facts:
        image: the scratch of a chin on the top of the head
        sight: a plank, and then no plank
        sound: a pebble landing much later
        touch: a button come off in the hand
    - name: Nan Tully
      pronouns: she
      tags: by-nose
      facts:
        image: the smell of camphor and toffee
        sight: knitting stopped in the middle of a row
        sound: a long breath out
        touch: needles still warm
    - name: Ivo
      pronouns: he
      facts:
        image: wet footprints on a hot rock
        sight: a tide coming in from the wrong side
        sound: gulls, laughing
        touch: sand running out from underfoot
    - name: Berit
      pronouns: she
      facts:
        image: a tuneless song about herrings
        sight: bees going in and out
        sound: a hum from under the ribs
        touch: honey on a cold hand
lists:
  she: [Tuva, Senna, Ibby, Maren, Ottoline, Runa, Dagny, Hesper, Linnet, Agda, Solveig, Nessa, Brita, Edda, Philippa,
    Ylva, Tamsin, Gerd, Minna, Vendla, Orla, Inkeri, Saga, Petra, Hulda, Wenna, Alma, Dorrit, Lovisa, Kerstin, Asta,
    Milla]
  he: [Okk, Halm, Torvald, Eskil, Bram, Osk, Jory, Anselm, Rurik, Mattis, Ketil, Ludo, Hamlin, Sten, Aldous, Folke,
    Crispin, Ulf, Tam, Einar, Barnet, Gunnar, Pell, Veikko, Osric, Holger, Wystan, Arne, Dob, Ingram, Lorens, Mungo]
  they: [Brindle, Wren, Sallow, Tarn, Quill, Heddle, Marl, Teasel, Sorrel, Lichen, Sedge, Furrow, Yarrow, Kestle]
  # No build, hat or length of hair: people starve, bare their heads and get haircuts.
  looks:
  - solemn, like a heron in a cardigan
  - pink, and buttoned up wrong
  - anxious, and mostly coat
  - rumpled, and stuck all over with burrs
  - creased, like something kept in a pocket
  - sunburnt on one side only
  - worried-looking before the proper time
  - freckled all over, even the eyelids
  - darned in more colours than there are names for
  - stately, with a tablecloth for a shawl
  - mild, and frayed at the edges
  - quiet-looking, with enormous eyebrows
  - weatherproof, and patched with sailcloth
  - owlish, with a bell-pull for a scarf
  - eager, like someone about to be handed a parcel
  - neat, with a feather behind one ear
  - gentle, in a jersey that is coming undone
  - businesslike, and held together with pins
  - bashful, in a collar knitted out of grass
  - preoccupied, like someone carrying a wardrobe
  - sleepy-eyed, in a dressing gown
  - stubborn, and scratched by every bush in the world
  - dignified, with a jam-pot lid for a brooch
  - surprised-looking, with ears a size too big
  - weathered like a gatepost
  - doubtful, with one white eyebrow
  - rustling, in a waistcoat made of leaves
  - dusty, with a clean stripe under each eye
  manners:
  - apologises to things
  - is gloomy, and cheered by being right
  - counts everything twice
  - makes plans aloud, or in the dust with a stick
  - is brisk when frightened
  - takes everything literally
  - laughs at the wrong moment
  - is formal with strangers and rude to friends
  - agrees, and then does otherwise
  - makes light of anything serious
  - takes a long time over short answers
  - gives orders, and then does the thing personally
  - wants to know what everything is called
  - is patient until suddenly not
  - tidies when upset
  - expects the best, against all evidence
  - never complains, very noticeably
  - cannot leave a question alone
  voices:
  - careful and exact; numbers things, and distrusts adjectives
  - warm and rambling; notices what everybody is wearing and whether they are cold
  - blunt; short sentences; did not ask to keep this book
  - polite and old-fashioned; apologises to the reader for unpleasant parts
  - curious; wants to know how everything works, even while it is happening
  - gloomy and dry; expects the worst and is rarely pleased to be right
  - childlike and direct; says the frightening thing in the same tone as the weather
  - practical, like someone writing out a recipe; feelings get in by accident
  - tender and watchful; writes mostly about the others
  - cheerful on purpose, and the effort shows
  - argumentative; keeps answering objections that nobody has made
  - shy; understates everything, and leaves the worst to one short sentence
