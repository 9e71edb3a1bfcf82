# Suppers that everybody got, and suppers that nobody could get down.
situations:
  - id: supper-gives-directions
    outcome: also/supper/all
    when: talking -death-today -dying
    opening: >
      Supper gave directions all the way down, and when it arrived it said that it had expected somewhere bigger.

  - id: supper-eaten-lying-down
    outcome: also/supper/all
    opening: >
      {we} ate lying down, slowly, and for about a quarter of an hour my stomach, at least, had no complaint to make.

  - id: supper-asks-how-it-was
    outcome: also/supper/all
    when: talking -quiet-food -death-today -dying
    opening: >
      {we} had a whole supper. Some time afterwards a small voice under my ribs asked whether it had been nice.

  - id: supper-with-a-dock-leaf-cloth
    outcome: also/supper/all
    when: talking
    opening: >
      There was supper enough, so I spread a dock leaf for a tablecloth. It is surprising how much less like a crime
      that makes it.

  - id: supper-warm-as-a-cat
    outcome: also/supper/all
    opening: >
      {we} ate. The best of a supper is that it goes on afterwards, like a stove that has been shut up for the night.

  - id: supper-before-salt
    outcome: also/supper/all
    when: -death-today -dying
    opening: >
      Every mouthful of supper went where it was sent. It needed something, which I think has not been invented, and
      will be yellow and come in a little pot.

  - id: supper-watched-from-the-grass
    outcome: also/supper/all
    opening: >
      {we} ate with a row of small eyes watching from the grass, going up and down with each mouthful.

  - id: supper-grace-to-nobody
    outcome: also/supper/all
    opening: >
      Before eating I bowed to the north, in case there is anybody in charge yet. {we} got through supper without
      hearing back.

  - id: supper-makes-a-speech
    outcome: also/supper/all
    when: talking -quiet-food -death-today -dying
    opening: >
      The supper had prepared a few words. {we} let it get as far as "Unaccustomed", and ate well.

  - id: supper-best-bit-goes-round
    outcome: also/supper/all
    slots: {mate: party -writer}
    when: talking -death-today -dying
    opening: >
      We all ate. {mate} slid the best bit over to my side, and I slid it back, until it lost its temper and had to be
      halved.

  - id: supper-mate-asleep-mid-meal
    outcome: also/supper/all
    slots: {mate: party -writer}
    when: -death-today -dying
    opening: >
      We had supper, and {mate} wore a smear of it on one cheek all evening. A wasp has been making inquiries.

  - id: supper-pounded-for-the-toothless
    outcome: also/supper/all
    slots: {mate: party -writer no-teeth, me: -no-teeth}
    opening: >
      We pounded {mate.s} share soft between two stones, and then did all the rest the same, since the stones were out.

  - id: supper-described-for-the-noseless
    outcome: also/supper/all
    slots: {mate: party -writer no-nose}
    when: -death-today -dying
    opening: >
      All of us ate, and I described the smell for {mate.obj}. It was like a wet sock, but I made it violets.

  - id: supper-reviewed-in-signs
    outcome: also/supper/all
    slots: {mate: party -writer no-tongue, me: -no-tongue}
    opening: >
      We each had a share of supper. {mate} cannot taste, and so watched my face throughout, to find out whether
      {mate.they} {mate.was} enjoying it.

  - id: supper-goes-further-now
    outcome: also/supper/all
    when: grieving
    subjects: death
    opening: >
      There was enough supper. It is easier to have enough now, and I noticed that, and went on eating.

  - id: supper-called-down-to-the-lodger
    outcome: also/supper/all
    slots: {lodger: small lodger, host: party owner:lodger}
    subjects: body-horror
    opening: >
      Nobody missed supper, least of all {lodger}, who knocked on the inside of {host.s} ribs to have it sent down
      faster.

  - id: supper-companion-tucks-in
    outcome: also/supper/all
    slots: {friend: small companion}
    when: -death-today -dying
    opening: >
      {we} ate, and {friend} went round afterwards collecting what had been dropped, and folding each crumb in a leaf.

  - id: supper-knows-a-story
    outcome: also/supper/uneaten
    when: -quiet-food talking -dying
    opening: >
      There was food, but it began a story, and stopped at the exciting part. It has been spared for tonight, and
      {we} stayed empty.

  - id: supper-plays-dead
    outcome: also/supper/uneaten
    when: -quiet-food talking
    opening: >
      Supper lay so still, with its eyes so tightly shut, that {we} could not begin. It has gone back in the bag.

  - id: supper-not-set-yet
    outcome: also/supper/uneaten
    opening: >
      {we} had food and could not eat it. It had gone like india-rubber for the evening, and came out of the mouth as
      whole as it went in.

  - id: supper-calls-me-mother
    outcome: also/supper/uneaten
    when: -quiet-food talking
    opening: >
      The food looked up at me and said, "Mother?" It has been put away again, and nothing was eaten.

  - id: supper-always-an-inch-off
    outcome: also/supper/uneaten
    when: talking
    opening: >
      The food stayed one inch further off than anybody could reach. {we} gave up at last, and it climbed
      back into the bag.

  - id: supper-sat-on-by-a-family
    outcome: also/supper/uneaten
    when: -dying
    opening: >
      A family of Small Beasts had taken the supper for a hill, and come a long way to see the view. None of it got
      eaten.

  - id: supper-throat-shut
    outcome: also/supper/uneaten
    when: -dying
    opening: >
      There is food in the bag. {we} took it out, and looked at it, and could not swallow for tiredness, and put it
      back.

  - id: supper-heavy-as-a-church
    outcome: also/supper/uneaten
    when: -quiet-food talking
    opening: >
      Tonight the food made itself too heavy to lift. {we} lay down hungry beside it, and heard it giggle.

  - id: supper-wrong-day
    outcome: also/supper/uneaten
    when: -quiet-food talking -dying
    opening: >
      The food insisted that it was tomorrow's, and had a leaf to prove it. So nothing was eaten.

  - id: supper-down-is-not-working
    outcome: also/supper/uneaten
    opening: >
      Down is not working properly here, so supper would not go there. The food will have to wait for somewhere better
      made.

  - id: supper-lost-in-the-dusk
    outcome: also/supper/uneaten
    when: -dying
    opening: >
      {we} put supper on a stone, and the dark came down on top of it. By the time that it was found again it was too
      late to eat.

  - id: supper-a-wedding-in-the-bag
    outcome: also/supper/uneaten
    when: -dying
    opening: >
      Some Small Beasts had hired the food bag for a wedding, without asking what was in it, and the dancing went on
      very late. {we} did not like to reach in.

  - id: supper-something-listening
    outcome: also/supper/uneaten
    opening: >
      Something large was listening nearby all through supper time, and {we} did not dare to eat. The food is still in
      the bag.

  - id: supper-too-tired
    outcome: also/supper/uneaten
    when: -dying
    opening: >
      {we} got the food out, and nodded off looking at it. It has been put back for another day.

  - id: supper-wind-gets-in-first
    outcome: also/supper/uneaten
    opening: >
      Whenever a mouth was opened at supper the wind got in first. There is food still, and none of it was eaten.

  - id: supper-knot-will-not-undo
    outcome: also/supper/uneaten
    opening: >
      The knot in the food bag has set, as things do here. {we} could feel the supper through the cloth, and went
      without.

  - id: supper-all-wipes
    outcome: also/supper/all
    opening: >
      {we} ate, and I went over the leaf afterwards with one finger until the veins showed.

  - id: supper-all-counted
    outcome: also/supper/all
    when: -death-today -dying -seconds
    opening: >
      Supper came to nineteen mouthfuls. I mean to go over them again in bed.

  - id: supper-all-backs
    outcome: also/supper/all
    opening: >
      {we} had supper facing away from the wind, which had been hinting.

  - id: supper-all-gritty
    outcome: also/supper/all
    opening: >
      There was grit in the supper, but there was also supper in the grit, and {we} got it out.

  - id: supper-all-belt
    outcome: also/supper/all
    when: -death-today -dying
    opening: >
      {we} ate, and for half an hour my belt had something to do.

  - id: supper-all-ant
    outcome: also/supper/all
    when: -death-today -dying
    opening: >
      An ant waited all through supper for a crumb. {we} left none, and it has taken my name.

  - id: supper-all-plain
    outcome: also/supper/all
    opening: >
      {we} had supper, and it stayed eaten.

  - id: supper-all-elbow
    outcome: also/supper/all
    opening: >
      Supper was swallowed, and I could follow it a long way down, like a lantern in a well.

  - id: supper-all-the-same-day
    outcome: also/supper/all
    when: death-today
    weight: 60
    subjects: death
    opening: >
      {we} ate. It seems very wrong that one can, on such a day.

  - id: supper-without-looking
    outcome: also/supper/all
    when: death-today|dying -seconds
    weight: 60
    opening: >
      Supper was got out and swallowed, and I could not tell you what it was.

  - id: supper-a-crumb-at-a-time
    outcome: also/supper/all
    when: dying -seconds
    weight: 60
    opening: >
      Supper took a long while, going in a crumb at a time, with rests, but it all went.

  - id: supper-has-to-be-done
    outcome: also/supper/all
    when: death-today|dying -seconds
    weight: 60
    opening: >
      {we} got through supper as one gets through a hedge.

  - id: supper-there-and-no-use
    outcome: also/supper/uneaten
    when: dying
    weight: 200
    opening: >
      The horrible thing is that there is food. It was tried and tried, and not a mouthful would stay down.

  - id: supper-beside-the-bag
    outcome: also/supper/uneaten
    when: dying
    weight: 200
    opening: >
      {we} fought with supper until dark, in earnest, and could get none of it swallowed. I hate the sight of that bag,
      with food in it.

  - id: supper-no-heart-for-it
    outcome: also/supper/uneaten
    when: death-today
    weight: 200
    subjects: death
    opening: >
      The food was got out, and it was no good. A supper cannot be swallowed past a day like this one.

  - id: supper-so-as-not-to-think
    outcome: also/supper/all
    when: death-today|dying seconds
    weight: 60
    opening: >
      More was eaten than was needed, because so long as the jaw is going one does not have to think.

  - id: supper-the-body-has-not-heard
    outcome: also/supper/all
    when: death-today|dying seconds
    weight: 60
    opening: >
      The stomach does not hear bad news. It asked for a second helping tonight, in spite of everything, and was given
      one.
