# Far-off deaths that get only a sentence or two.
situations:
  - id: footprints-fill-in
    outcome: also/sign/big
    subjects: death
    opening: >
      A line of old footprints beside the path filled in, one after another, away over the hill. Some Big Person has
      died at the far end of them.

  - id: a-yawn-with-no-owner
    outcome: also/sign/big
    subjects: death
    opening: >
      Half a snore came by on the wind, and the other half never followed. That is how you hear that a Big Person has
      died.

  - id: the-ground-lets-up
    outcome: also/sign/big
    subjects: death
    opening: >
      The whole ground rose by the thickness of a leaf, as it does when a Big Person dies somewhere and it has that much
      less to carry.

  - id: a-name-going-spare
    outcome: also/sign/big
    subjects: death
    opening: >
      A name blew through the camp with nobody on it. It was a Big Person's, hardly worn, and they will not be needing
      it, being dead.

  - id: far-tree-uncovers
    outcome: also/sign/big
    subjects: death
    opening: >
      A tree on the horizon took off its leaves and held them. There is a Big Person lying dead at the foot of it.

  - id: my-buttons-go-cold
    outcome: also/sign/big
    subjects: death
    opening: >
      All my buttons went cold together. It means that a Big Person is dead, somebody I should have got on with.

  - id: crows-with-a-bootlace
    outcome: also/sign/big
    subjects: death
    opening: >
      Three crows went over, carrying a bootlace, a spoon and a long grey plait. So there is one Big Person fewer.

  - id: an-echo-comes-home
    outcome: also/sign/big
    subjects: death
    opening: >
      An echo came by, calling "Is anybody there?" The Big Person who started it has died, and it has nobody to take the
      answer to.

  - id: a-coat-down-the-sky
    outcome: also/sign/big
    subjects: death
    opening: >
      A coat sailed over, very high, with its arms out. They only get away like that when the Big Person inside has
      died.

  - id: a-daisy-shuts
    outcome: also/sign/small
    subjects: death
    opening: >
      One daisy in the grass has shut its petals, like a house with the blinds down. A Small Beast has died somewhere.

  - id: beetles-in-armbands
    outcome: also/sign/small
    subjects: death
    opening: >
      The beetles are all wearing a thread of black round one leg, for a Small Beast who died today beyond the hills.

  - id: a-note-missing-from-the-dusk
    outcome: also/sign/small
    subjects: death
    opening: >
      There is a note missing from the noise that the evening makes. Some Small Beast used to do it, and is dead.

  - id: very-small-bell
    outcome: also/sign/small
    subjects: death
    opening: >
      A bell tolled for a dead Small Beast, a long way off. I took it at first for something in my ear.

  - id: dew-comes-early
    outcome: also/sign/small
    subjects: death
    opening: >
      The dew came early, and was salt. That is for a Small Beast, who must have died well liked.

  - id: to-let-sign-on-a-nut
    outcome: also/sign/small
    subjects: death
    opening: >
      A snail went by with a notice, offering half a walnut to let, the Small Beast who had it having died. No children,
      no woodpeckers.

  - id: collection-for-a-wreath
    outcome: also/sign/small
    subjects: death
    opening: >
      Something came round collecting for a dead Small Beast's wreath. I gave an eyelash, and was told that it was too
      much.

  - id: a-tiny-shadow-passes
    outcome: also/sign/small
    subjects: death
    opening: >
      A shadow the size of a thumb ran across my page, looking for the Small Beast that it belonged to, who is dead.

  - id: glow-worms-dip
    outcome: also/sign/small
    subjects: death
    opening: >
      The glow-worms went out, one after another, from the far side of the valley to this, passing on the news of a
      Small Beast's death.

  - id: pocket-goes-quiet
    outcome: also/sign/small
    subjects: death
    opening: >
      A woodlouse has had bad news, and came to cry in my pocket. A Small Beast is dead, a cousin, and the lining is wet
      through.

  - id: moss-keeps-a-dent
    outcome: also/sign/small
    subjects: death
    opening: >
      A dent the size of an egg appeared in the moss, and stayed. The world does that when a Small Beast dies, to keep
      the place.

  - id: a-bed-goes-by
    outcome: also/sign/small
    subjects: death
    opening: >
      A bed as big as a pea-pod was carried past by ants, with the blanket folded. A Small Beast has
      died up the road.

  - id: gnats-stand-still
    outcome: also/sign/small
    subjects: death
    opening: >
      The gnats stood still in the air for one minute, out of respect for a Small Beast who had died. Afterwards they
      bit as usual.

  - id: the-watched-feeling-stops
    outcome: also/sign/lonely
    subjects: death
    opening: >
      The feeling of being needed by something behind me stopped, quite suddenly. A lonely person has died, and the back
      of my neck misses it.

  - id: one-window-goes-out
    outcome: also/sign/lonely
    subjects: death
    opening: >
      Far off, where I had not known there was a house, one window went dark. Some lonely person whom I never met has
      died in there.

  - id: a-sigh-flattens-the-grass
    outcome: also/sign/lonely
    subjects: death
    opening: >
      A sigh went over and laid the grass flat for miles. It was a lonely person's last, and had been saved up for a
      long time.

  - id: nobody-tolls
    outcome: also/sign/lonely
    subjects: death
    opening: >
      A lonely person has died. I could tell by the silence, which came in strokes, like a bell that nobody had turned
      up to ring.

  - id: rain-on-one-stone
    outcome: also/sign/lonely
    subjects: death
    when: -dry
    opening: >
      It rained on one stone, and on nothing else. A lonely person has died, and that was the funeral.

  - id: a-path-heals
    outcome: also/sign/lonely
    subjects: death
    opening: >
      A narrow path, worn by one person going to look down the road and going back, grew over as I watched. Somebody
      lonely is dead.

  - id: unposted-letters-fall
    outcome: also/sign/lonely
    subjects: death
    opening: >
      It snowed torn paper for a minute, every scrap beginning "Dear". A lonely person has died without thinking of
      anyone to put next.

  - id: brief-sign-leaf
    outcome: also/sign/brief
    subjects: death
    opening: >
      A leaf came down edgeways, for {stranger} dead somewhere.

  - id: brief-sign-crickets
    outcome: also/sign/brief
    subjects: death
    opening: >
      The crickets missed a beat as {stranger} died somewhere.

  - id: brief-sign-star
    outcome: also/sign/brief
    subjects: death
    opening: >
      One star is at half mast for {stranger}.

  - id: brief-sign-wind
    outcome: also/sign/brief
    subjects: death
    opening: >
      The wind took its hat off to {stranger}, who has died.

  - id: brief-sign-thistle
    outcome: also/sign/brief
    subjects: death
    opening: >
      A thistle has gone grey, so {stranger} is dead.

  - id: brief-sign-owl
    outcome: also/sign/brief
    subjects: death
    opening: >
      An owl went by with word that {stranger} had died.

  - id: brief-sign-pencil
    outcome: also/sign/brief
    subjects: death
    opening: >
      My pencil squeaked just then, which is {stranger} dying.

  - id: brief-sign-ants
    outcome: also/sign/brief
    subjects: death
    opening: >
      The ants are walking slowly for {stranger} who has died far away.

  - id: brief-sign-cold
    outcome: also/sign/brief
    subjects: death
    opening: >
      A cold spot passed through, which is all that is left of {stranger}.

  - id: brief-sign-fern
    outcome: also/sign/brief
    subjects: death
    opening: >
      The ferns curled early, in mourning for {stranger}.

  - id: brief-sign-frog
    outcome: also/sign/brief
    subjects: death
    opening: >
      One frog is tolling for {stranger}.

  - id: brief-sign-hills
    outcome: also/sign/brief
    subjects: death
    opening: >
      The hills sighed once; {stranger} has died behind them.

  - id: brief-sign-moth
    outcome: also/sign/brief
    subjects: death
    opening: >
      A black-edged moth announced the death of {stranger}.

  - id: brief-sign-stone
    outcome: also/sign/brief
    subjects: death
    opening: >
      A stone turned over by itself, so {stranger} is gone.

  - id: brief-sign-cloud
    outcome: also/sign/brief
    subjects: death
    opening: >
      A cloud stopped to let the soul of {stranger} cross.

  - id: brief-sign-web
    outcome: also/sign/brief
    subjects: death
    opening: >
      A cobweb let go at one corner, for the death of {stranger}.

  - id: brief-sign-rooks
    outcome: also/sign/brief
    subjects: death
    opening: >
      The rooks have crossed off {stranger}.

  - id: brief-sign-grass
    outcome: also/sign/brief
    subjects: death
    opening: >
      The grass bowed westward, where {stranger} lies dead.

  - id: brief-sign-seed
    outcome: also/sign/brief
    subjects: death
    opening: >
      A dandelion let all its seeds go, for {stranger} who has just died.

  - id: brief-sign-ear
    outcome: also/sign/brief
    subjects: death
    opening: >
      My left ear rang the knell of {stranger}.

  - id: brief-sign-bat
    outcome: also/sign/brief
    subjects: death
    opening: >
      A bat is flying low, out of respect for {stranger}.

  - id: brief-sign-west
    outcome: also/sign/brief
    subjects: death
    opening: >
      There is a smudge on the sunset where {stranger} was rubbed out.

  - id: known-sign-wind
    outcome: also/sign/known
    subjects: death
    opening: >
      The wind brought word that {dead} has died, a long way back. I have no room to be sorry yet.

  - id: known-sign-crow
    outcome: also/sign/known
    subjects: death
    opening: >
      A crow stopped to report the death of {dead}, saw how things were here, and did not stay for a tip.

  - id: known-sign-name
    outcome: also/sign/known
    subjects: death
    opening: >
      The name of {dead} has gone grey in this book, which means a death. I shall think about it another time.

  - id: known-sign-bell
    outcome: also/sign/known
    subjects: death
    opening: >
      Far off a bell is going for {dead}, who is dead. I wish that it would not, tonight.
