# Evenings with nothing to eat.
situations:
  - id: none-bag-turned-out
    outcome: also/supper/none
    unless: eatable
    opening: >
      I turned the food bag inside out, in case there was anything on the other side. There was the outside.

  - id: none-sat-for-the-usual-time
    outcome: also/supper/none
    opening: >
      {we} had nothing to eat, but sat down for the usual length of time, so as not to lose the habit.

  - id: none-stone-declines
    outcome: also/supper/none
    opening: >
      Being supperless, I looked for some while at a toad, until it grew uncomfortable and mentioned that it was
      poisonous.

  - id: none-smell-from-the-party
    outcome: also/supper/none
    when: -quiet-food
    opening: >
      No food. The wind brought a smell of hot pastry from the Moon People's party, and then came back for it.

  - id: none-belt-has-no-opinion
    outcome: also/supper/none
    opening: >
      In place of supper I made a new hole in my belt. The little round piece that came out was no good either.

  - id: none-early-bed
    outcome: also/supper/none
    when: -death-today -dying
    opening: >
      {we} had a nap, to get to the other side of supper time without meeting it.

  - id: none-ant-with-a-seed
    outcome: also/supper/none
    opening: >
      Nothing to eat. An ant went by with a seed, saw how I was looking, and took the long way round.

  - id: none-plain
    outcome: also/supper/none
    opening: >
      There was no supper, and I have nothing amusing to put about it.

  - id: none-mouth-open-to-the-fog
    outcome: also/supper/none
    opening: >
      For supper {we} tried facing the mist with an open mouth. It is cold, and there is no second course.

  - id: none-bark-says-no
    outcome: also/supper/none
    when: -quiet-food
    opening: >
      I tried the bark of a tree, there being no food, and the tree tried a little of my sleeve. Nothing came of it.

  - id: none-picture-in-the-dust
    outcome: also/supper/none
    opening: >
      Having no supper, I drew a fish in the dust. Something had eaten it when I next looked.

  - id: none-stomach-asks-who-is-in-charge
    outcome: also/supper/none
    opening: >
      My stomach was told that there would be no supper, and has asked to see whoever is in charge.

  - id: none-washing-up-done
    outcome: also/supper/none
    when: -death-today -dying
    opening: >
      The good thing about having nothing to eat is that the washing-up is done at once. I have thought hard, and that
      is the good thing.

  - id: none-beast-leaves-a-tip
    outcome: also/supper/none
    unless: eatable
    opening: >
      A Small Beast came to beg for scraps, looked into the empty bag, and went away on tiptoe with its hat off.

  - id: none-cloud-like-a-dumpling
    outcome: also/supper/none
    opening: >
      The nearest {we} came to supper was a cloud like a dumpling, which took twenty minutes to turn into a boot.

  - id: none-crickets-dining
    outcome: also/supper/none
    opening: >
      Everything in the grass was having its supper, with a tiny noise of forks. {we} had none.

  - id: none-moon-like-a-cheese
    outcome: also/supper/none
    opening: >
      There was nothing to eat, and the Moon sat there behind the trees, swelling like a bun in somebody else's oven.

  - id: none-pocket-seams
    outcome: also/supper/none
    unless: eatable
    opening: >
      {we} went through the food bag for supper, and along the seams. A speck of something was found, but it had
      children.

  - id: none-mate-lays-the-table
    outcome: also/supper/none
    slots: {mate: party -writer}
    opening: >
      There was no food, but {mate} laid a leaf for each of us, and after a decent interval cleared them away.

  - id: none-word-forbidden
    outcome: also/supper/none
    slots: {mate: party -writer}
    when: -death-today -dying
    opening: >
      We had nothing to eat. {mate} has ruled that nobody is to think about gravy, and until then nobody had been.

  - id: none-mate-dreams-of-chewing
    outcome: also/supper/none
    slots: {mate: party -writer}
    when: -death-today -dying
    opening: >
      No supper. {mate} dozed off and began swallowing, and looked so happy that I kept the flies off until the meal was
      over.

  - id: none-lodger-complains
    outcome: also/supper/none
    slots: {lodger: small lodger, host: party owner:lodger}
    subjects: body-horror
    opening: >
      There was nothing to eat, and {lodger} called up from inside {host.obj} that meals were understood to be included.

  - id: none-companion-moves-off
    outcome: also/supper/none
    slots: {friend: small companion}
    opening: >
      There was no supper for anybody my size. {friend}, who trusts everybody completely, has made a bed tonight a
      little way up a tree.

  - id: none-one-less-to-tell
    outcome: also/supper/none
    when: grieving
    subjects: death
    opening: >
      There was nothing to eat. I divided it by the old number before I remembered.

  - id: none-and-it-matters
    outcome: also/supper/none
    when: dying hungry
    weight: 60
    opening: >
      No food. I put that down very small, hoping that it will count for less.

  - id: none-looked-again
    outcome: also/supper/none
    when: -quiet-food dying
    weight: 60
    opening: >
      There is nothing to eat. I have looked in all the same places twice.

  - id: none-and-hardly-noticed
    outcome: also/supper/none
    when: death-today
    weight: 60
    subjects: death
    opening: >
      There was no supper, and for once that was not the worst of the day.
