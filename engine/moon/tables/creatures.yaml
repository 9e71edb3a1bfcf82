# Small Beasts, lonely people and Moon People.
stock:
  small:
    tags: person small
    facts:
      look: '@small-looks'
    rows:
    - {name: '@small-she', pronouns: she}
    - {name: '@small-he', pronouns: he}
    - {name: '@small-it', pronouns: it}
  lonely:
    tags: person lonely
    rows:
    - name: the Tall Widow
      pronouns: she
      facts:
        look: tall enough to have weather in her veil
        home: a wardrobe lying in a marsh
    - name: the Ferryman's Lodger
      pronouns: he
      facts:
        look: dripping, in a borrowed suit
        home: an upturned boat
    - name: the Woman Who Waits
      pronouns: she
      facts:
        look: grown through with bindweed
        home: a bench with a roof on it
    - name: the Last Guest
      pronouns: he
      facts:
        look: in an overcoat, with his hat held ready
        home: a porch with no house behind it
    - name: the Cold Nurse
      pronouns: she
      facts:
        look: starched stiff with frost
        home: a nursery dug into a snowdrift
    - name: the Thin Uncle
      pronouns: he
      facts:
        look: hardly visible from the side
        home: a crack between two rocks
    - name: the Understudy
      pronouns: it
      facts:
        look: wearing a face not yet learned
        home: a cupboard behind a waterfall
    - name: the Well-Wisher
      pronouns: she
      facts:
        look: long in the arm, and green to the waist
        home: the bottom of a dry well
    - name: the Night Porter
      pronouns: he
      facts:
        look: hung with keys that have grown in
        home: a lift shaft in a hollow pine
    - name: the Other Twin
      pronouns: she
      facts:
        look: always leaving room beside her
        home: half a cottage
    - name: the Beekeeper
      pronouns: he
      facts:
        look: humming, with bees going in and out at the cuffs
        home: a hive the size of a haystack
    - name: the Long Bride
      pronouns: she
      facts:
        look: trailing a mile of grey lace
        home: a tent made of her own train
    - name: the Latecomer
      pronouns: it
      facts:
        look: all knees, like a folded easel
        home: a culvert
    - name: the Old Prodigy
      pronouns: he
      facts:
        look: huge and wrinkled, in a sailor suit
        home: a sandpit with a lid
    - name: the Moth-Eaten Man
      pronouns: he
      facts:
        look: more hole than not
        home: a trunk in a thicket
    - name: the Listener
      pronouns: it
      facts:
        look: hushed, with enormous ears
        home: a shell as big as a shed
    - name: the Lamplighter's Mother
      pronouns: she
      facts:
        look: sooty, with a small flame behind each eye
        home: a chimney standing by itself
    - name: the Drowned Tailor
      pronouns: he
      facts:
        look: bloated, and beautifully dressed
        home: a shop under the weir
    - name: the Person Upstairs
      pronouns: it
      facts:
        look: very tall, in carpet slippers
        home: an attic on four poles
    - name: the Gleaner
      pronouns: she
      facts:
        look: bent double, with her hair full of stubble
        home: a rick with a keyhole
    - name: the Second Cousin
      pronouns: he
      facts:
        look: nearly familiar
        home: a spare room in the open air
    - name: the Keeper of the Pond
      pronouns: she
      facts:
        look: flat and wide, with lilies on her
        home: a hut beneath the duckweed
  moon-person:
    tags: person moon
    facts:
      look: '@verse-looks'
      manner: '@verse-manners'
    rows:
    - {name: the Moon Person, pronouns: she}
    - {name: the Moon Person, pronouns: he}
lists:
  small-she: [Mrs Nib, Tiffin, Old Mother Crumb, Sneap, Miss Fidget, Widdy, Thrip, Aunt Pod, Minnikin, Sukey Burr, Ettle,
    Mrs Dimity, Fan, Little Ought, Pipkin, Granny Speck, Midge, Tansy Underleaf, Miss Ounce, Wisp, Nettlebed, Mrs Inch,
    Dot, Chitty]
  small-he: [Mr Tuck, Snib, Gribble, Old Smidgen, Pock, Uncle Mote, Fitch, Tod Thimble, Mr Scantling, Nubbin, Wick,
    Captain Husk, Grig, Dr Tittle, Orts, Young Flinder, Crimp, Mr Peck, Bodkin, Sprat, Jot, Gaffer Lint, Tiddle, Mr
      Gnarl]
  small-it: [Squib, Umble, Frizz, Nock, Skerrick, Mumchance, Blet, Oddment, Tittup, Snood, Whiffet, Glim, Pother, Dottle,
    Fleck, Quab]
  small-looks:
  - like a thumb in a fur coat
  - no bigger than a plum, and about as damp
  - all whiskers and elbows
  - like a pine cone with opinions
  - flat, grey and in a hurry
  - round, with one long tooth
  - like a wet sock standing up
  - in a hat made from half a nut
  - six-legged, and wearing four boots
  - like a dandelion clock with feet
  - bald, pink and dignified
  - striped the wrong way
  - mostly ears
  - like a teaspoon of soot
  - long and thin, like a bootlace with a face
  - mossy, with eyes like currants
  - in a waistcoat cut from a leaf
  - see-through, so that breakfast showed
  - like a very small, cross haystack
  - spiny, and rather out of breath
  - velvet all over, with orange hands
  - like a knot in a piece of wool
  - beaked, and out of breath
  - trailing a tail three times too long
  - like a pebble that has been crying
  - feathered on top and scaly underneath
  - sticky, with a sweet smile
  - like a mouse drawn from hearsay
  - in spectacles made of two raindrops
  - speckled, and never quite still
  - like a bun with legs
  - white, with a black thumbprint on the forehead
  verse-openings: [Long After, All Night Beside, Softly Among, Not Yet, Farewell to, Who Remembers, Evening Upon, Once
      More, Far Beneath, O Come Away from, Silver Above, Hush Now]
  verse-endings:
  - the Swans
  - the Unlit Stair
  - the Orchards of the Sea
  - the Snow That Was Promised
  - the Slow Bells
  - the White Lawns
  - the Last Boat Home
  - the Rain in Another Country
  - the Sleeping Barley
  - the Glass Hours
  - the Willows
  - the Gates of June
  verse-looks:
  - tall as the sound of a bell
  - dressed in the last hour of a summer
  - like a birch wood seen from a train
  - white-gloved, with a face like the far side of a lake
  - made of long vowels and tennis flannel
  - like snow beginning over a lawn
  - in pearls, with dusk for hair
  - slender as the gap between two curtains
  - like the memory of a staircase, in evening dress
  - with a parasol, and a whole coast under it
  - bright as a knife in a stream
  - like a rhyme for something that has no word yet
  verse-manners:
  - moves only between one blink and the next
  - arrives a little before arriving
  - laughs like ice going out of a river
  - keeps time to music that is still being written
  - leaves the grass in tears
  - turns as slowly as a season
  - makes it autumn by speaking
  - walks as if the ground were a compliment
  - repeats every gesture, like a refrain
  - is always just about to say goodbye
