# Asides for the day's work: things found, hours wasted, and luck left by the unfinished world or by earlier travellers.
situations:
  - id: road-armour-borrowed
    outcome: also/found/armour
    opening: >
      {who} borrowed {armour.a} from the house, {armour.look}, and tucked it up to wear as armour, and left a nice stone
      in exchange.

  - id: road-armour-poked
    outcome: also/found/armour
    opening: >
      In a cupboard was {armour.a}. {who} put it on, walked into a door on purpose, and felt nothing, so it is armour
      now.

  - id: road-armour-scent
    outcome: also/found/armour
    opening: >
      {who} came downstairs armoured in {armour.a}, {armour.look}. It leaves gaps, having been made for someone who
      was never afraid.

  - id: road-shelter-spare-dry
    outcome: also/found/shelter
    opening: >
      {who} found a patch that the rain has not been told about, with an overhang, and room to lie down.

  - id: road-shelter-shell
    outcome: also/found/shelter
    opening: >
      For shelter {who} found a snail shell as big as a haystack, made for a size of snail that was thought better of.

  - id: road-fire-shy
    outcome: also/found/fire
    opening: >
      {who} got a fire to come out of two sticks by looking the other way and seeming not to need it.

  - id: road-fire-newborn
    outcome: also/found/fire
    opening: >
      The fire that {who} lit was so young that it had to be shown what to do with a twig.

  - id: road-fire-star-crumb
    outcome: also/found/fire
    opening: >
      {who} found a crumb of star still hot in the moss, and built it up into a fire. It burns rather blue, and leans
      upwards.

  - id: road-fire-page
    outcome: also/found/fire
    opening: >
      A blank page from the back of this book started {who.s} fire. I hope that nothing important was going to happen on
      it.

  - id: road-fire-dark-sat
    outcome: also/found/fire
    opening: >
      {who} made a fire, and the dark moved back a yard and sat down again.

  - id: road-hide-turf
    outcome: also/found/hide
    opening: >
      {who} lifted a corner of the turf where it had not been tacked down, and {we} got underneath to be out of the way
      of moonlight and callers.

  - id: road-hide-log
    outcome: also/found/hide
    opening: >
      {who} found a hollow log, and {we} hid in it from whatever might be about. Something came and sat on it for a
      while, and sighed, and went away.

  - id: road-hide-behind
    outcome: also/found/hide
    opening: >
      {who} discovered a rock that has two behinds, and {we} hid for a long while in the one that nobody knows about.

  - id: road-failed-audience
    outcome: also/failed
    opening: >
      {who} got nowhere with {task}, in front of a row of frogs who had brought their children.

  - id: road-failed-three-ways
    outcome: also/failed
    opening: >
      There are three wrong ways of {task}, or there were. {who} failed in a fourth.

  - id: road-failed-face-down
    outcome: also/failed
    opening: >
      After some hours of {task}, {who} gave up and lay face down in the moss. The moss said that it happened to
      everybody.

  - id: road-failed-nearly
    outcome: also/failed
    opening: >
      {who} was {task} for hours, and came so near to success that it would have been kinder to miss by a mile.

  - id: road-failed-kicked
    outcome: also/failed
    opening: >
      {task} came to nothing. {who} hit a stone about it, and then had to meet the stone's mother.

  - id: road-failed-short-entry
    outcome: also/failed
    slots: {who: writer}
    opening: >
      I spent a long time {task}. If it had worked, this would be a longer sentence.

  - id: road-failed-used-to
    outcome: also/failed
    slots: {who: writer}
    opening: >
      I spent a good while {task}, hoping that I had a gift that way. Today it did not show.

  - id: road-failed-not-to-write
    outcome: also/failed
    slots: {who: "-writer"}
    opening: >
      {who} had one bad go at {task}, and would like it left out of the book. I have written it small.

  - id: road-failed-face
    outcome: also/failed
    slots: {who: "-writer"}
    opening: >
      I could tell from a long way off, by the shoulders, that {who} had been {task} and it had been no good.

  - id: road-failed-mate-sat
    outcome: also/failed
    slots: {mate: party -writer}
    opening: >
      When {task} had quite defeated {who.obj}, {mate} came and sat alongside, and took a tactful interest in a cloud.

  - id: road-failed-crow
    outcome: also/failed
    opening: >
      "Not like that," said a crow, as soon as {who} began {task}. It was right, but it did not know how either.

  - id: road-failed-sun
    outcome: also/failed
    opening: >
      The sun moved the width of four trees while {who} was {task}, and nothing came of it.

  - id: road-failed-hungry
    outcome: also/failed
    when: hungry
    subjects: starvation
    opening: >
      Hunger makes one stupid. {who} began {task}, stood a long while holding a leaf, and could not think what it had
      been for.

  - id: road-failed-pet
    outcome: also/failed
    slots: {pet: small companion}
    opening: >
      {who} tried {task}, and failed, and {pet} was tactful about it at some length.

  - id: road-failed-their-job
    outcome: also/failed
    slots: {lost: party dead}
    subjects: death
    opening: >
      {who} had a try at {task}, and made a hash of it. {lost} would have laughed, and then come and helped.

  - id: road-failed-echo
    outcome: also/failed
    opening: >
      {who} kept on {task} when it was plainly useless, because stopping would have been so quiet.

  - id: road-unfinished-difficulty
    outcome: also/unfinished
    opening: >
      While {task}, {who} met with success and no trouble. The trouble had been delivered, but was still in its crate.

  - id: road-unfinished-weight
    outcome: also/unfinished
    opening: >
      Nothing hereabouts has been given its weight yet, and when {who} met a hill while {task}, it could be moved with
      one finger.

  - id: road-unfinished-far
    outcome: also/unfinished
    opening: >
      {who} made some headway with {task}, since near and far have not been sorted here and it saves walking.

  - id: road-unfinished-back
    outcome: also/unfinished
    opening: >
      The scenery here has no back to it so far. {who} went round behind, where all the answers are pencilled on, and
      that made short work of {task}.

  - id: road-unfinished-thorns
    outcome: also/unfinished
    opening: >
      The thorns are still soft in these parts, like a kitten's, which made {task} almost a pleasure for {who.obj}.

  - id: road-unfinished-dotted
    outcome: also/unfinished
    opening: >
      Part of the ground was only dotted lines. {who} filled it in to suit, and for a while {task} was easy.

  - id: road-unfinished-no
    outcome: also/unfinished
    opening: >
      The country here is too new to have learned how to refuse, and for a little while today {task} was so easy that
      {who} felt a brute.

  - id: road-unfinished-luck
    outcome: also/unfinished
    when: -death-today
    opening: >
      Bad luck has not reached this spot, though there are pegs in to show where it will go. {who} tried {task}, and
      nothing whatever went wrong.

  - id: road-big-people-chalk
    outcome: also/big-people
    opening: >
      While {task}, {who} came on a rock where some Big Person had chalked hints, and they worked. The last hint stopped
      in the middle.

  - id: road-big-people-rags
    outcome: also/big-people
    opening: >
      Big People had tied rags to the bushes, which made {task} easy for {who.obj}. Towards the end they had been using
      their shirts.

  - id: road-big-people-you-too
    outcome: also/big-people
    opening: >
      Earlier, while {task}, {who} came where Big People had cleared the ground. One of them had scratched YOU TOO? on
      a stump, and {who} added YES.

  - id: road-big-people-handrail
    outcome: also/big-people
    opening: >
      {who} came to a bad drop while {task}, and found a rope there. Some Big Person had knotted it, one-handed, with
      great patience.

  - id: road-big-people-heights
    outcome: also/big-people
    opening: >
      Big People camped here once, and what they left made {task} easy. {who} found the campers' heights cut on a tree,
      and was nearest to the middle one.

  - id: road-big-people-mistakes
    outcome: also/big-people
    opening: >
      Other Big People had been {task} here before, and had marked each of their mistakes with a little cairn. {who}
      went between the cairns.

  - id: found-armour-the-house-had-no-more
    outcome: also/found/armour
    opening: >
      The house had no more use for {armour.a}, so {who} has it on for armour, and has to take corners wide.

  - id: found-armour-tied-on-with-a-bell
    outcome: also/found/armour
    opening: >
      {who} tied on {armour.a} with a bell-pull, for armour. It is heavy, and knocks at every step.
