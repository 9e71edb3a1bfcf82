# Evenings when a member is dying, of a wound or of want. None of them says how it ends.
situations:
  - id: vigil-the-shade
    outcome: night/vigil
    title: Keeping Off
    subjects: death
    slots: {who: "-writer"}
    opening: >
      I had nothing by me that would help {who.obj} this evening, so I kept things off.
    happens: >
      I kept off a gnat, and a thistle seed, and a leaf that was coming down. A beetle wanted to cross, and I sent it
      round. It is surprising how much is on its way to land on a person who is lying still, and I grew quite fierce,
      and for whole minutes it felt like being of use.
    closing: >
      The dark came, and I could not keep that off {who.obj}.
    memory: "{me} kept the gnats and the leaves off the dying {who}."

  - id: vigil-the-feather
    outcome: night/vigil
    title: The Feather
    subjects: death
    slots: {who: "-writer"}
    opening: >
      {who} is breathing so little that I have laid a bit of down on {who.their} lip, to be sure.
    happens: >
      It lifts, and lies down, and there is a wait. I have got to know the wait very well. Far off the band was playing
      for the Moon, much too fast, and I was afraid that the down would try to keep up. Once it blew away altogether,
      and I do not want to write about the time until I found another.
    closing: >
      It has just lifted again.
    memory: "{me} watched a feather on the lip of the dying {who}."

  - id: vigil-the-stone
    outcome: night/vigil
    title: The Stone Under the Back
    subjects: death
    slots: {who: "-writer"}
    opening: >
      {who} is very low tonight, and seemed to be lying on a stone.
    happens: >
      I felt underneath and got it out. There was another. I got out eleven, some no bigger than a seed, and a root, and
      smoothed the place, and still {who.their} face did not ease. I know quite well that it is not a stone.
    closing: >
      I have put them in a row by {who.obj}, and am feeling for the twelfth.
    memory: "{me} cleared the stones from under the dying {who}."

  - id: vigil-early-callers
    outcome: night/vigil
    title: Early Callers
    subjects: death
    slots: {who: "-writer"}
    opening: >
      Some ants came this evening and stood at a polite distance from {who.obj}, with a tape.
    happens: >
      They said that they were in no hurry, and only liked to have the figures. I drew a line in the dirt. They moved
      back behind it and sat down, and one of them got out sandwiches. {who} was watching, and I shifted until I
      was in the way of the view.
    closing: >
      They are still behind the line, and I have gone over it again, deeper.
    memory: "Ants came early for {who}, and {me} kept them behind a line."

  - id: vigil-the-coat
    outcome: night/vigil
    title: Both Blankets
    subjects: death
    slots: {who: "-writer"}
    opening: >
      {who} is sinking, and cannot get warm.
    happens: >
      I put my blanket on top of the other one. Then I put on the bag, and some bracken, and this book, open, for a
      while. The cold is not coming from outside, so that all I was doing was keeping it in. In the end I took
      off all but the blankets, and got under them too.
    closing: >
      I am writing this with {who.s} head against my shoulder, which is why it slopes.
    memory: "{me} lay close to keep the dying {who} warm."

  - id: vigil-the-view
    outcome: night/vigil
    title: Turned to the Light
    subjects: death
    slots: {who: "-writer"}
    opening: >
      {who} can hardly move now, but kept looking towards the glow behind the trees.
    happens: >
      So I took a fistful of the blanket and dragged it round, a little at a time, until the Moon was straight
      ahead, bulging out of its hill. {who} looked for a good while. Then the eyes came back to me, and stayed, and I
      understood that it had never been the glow: I had been sitting in front of it.
    closing: >
      I have moved to where {who} can see me without trouble.
    memory: "{me} turned the dying {who} to face the Moon, and was looked at instead."

  - id: vigil-the-finger
    outcome: night/vigil
    title: One for Yes
    subjects: death
    slots: {who: "-writer"}
    opening: >
      Since dusk {who} has been too weak for anything but pressing my finger, so we have made that do.
    happens: >
      One press is yes. There is no sign for no, since it did not seem worth the strength. Words seemed too loud, so I
      scratched pictures in the dirt, of a bed, and a pie, and a house with smoke, and each got a press. Then I had no
      more ideas, and only sat, and after a time there was a press for that.
    closing: >
      I am leaving the finger where it is.
    memory: "The dying {who} answered {me} by pressing a finger."

  - id: vigil-tomorrows-road
    outcome: night/vigil
    title: The Way On
    subjects: death
    slots: {who: "-writer"}
    opening: >
      I spent the evening laying out the road ahead in twigs, beside {who.obj}, who may be dying.
    happens: >
      I made it all downhill. I put in a stream, and a place to sit every few inches. {who} followed it with half-shut
      eyes as far as the second bend, and then seemed to think that that would do, and I went on adding to it for some
      time, very busily.
    closing: >
      It goes a good way now, and is wide enough for two.
    memory: "{me} laid out an easy road in twigs for the dying {who}."

  - id: vigil-hush
    outcome: night/vigil
    title: Hush
    subjects: death
    slots: {who: "-writer"}
    opening: >
      Word has got round {place} that {who} may not last, and things are trying to be quiet.
    happens: >
      The crickets have put something over their legs. The wind is going by with its shoes in its hand. An owl got as
      far as the first half, and was looked at. It is kindly meant, and I would give anything for somebody to drop a
      tray.
    closing: >
      In all that hush I can hear each of {who.s} breaths, and every gap.
    memory: "The country kept quiet for the dying {who}."

  - id: vigil-a-line-at-a-time
    outcome: night/vigil
    title: A Line at a Time
    subjects: death
    slots: {who: "writer"}
    opening: >
      I am very ill, and am writing this a line at a time, with rests.
    happens: >
      The pencil has put on weight. I had thought that at such a time one would have large thoughts, but I have been
      occupied for an hour with a grass blade near my eye, and a green insect who is climbing it. He has fallen off
      twice. I find that I care about this very much indeed.
    closing: >
      He has got to the top. There is nothing there, but he seems pleased.
    memory: "{who}, dying, watched an insect climb a grass blade."

  - id: vigil-the-ground-is-soft
    outcome: night/vigil
    title: Comfortable
    subjects: death
    slots: {who: "writer"}
    opening: >
      I do not like how comfortable the ground has become.
    happens: >
      It has always had a stone in it somewhere. Tonight it has taken them all out, and made a hollow for my hip, and it
      keeps asking whether there is anything else. I know what it wants. It has been perfectly civil, and I have let it
      understand that I am only resting.
    closing: >
      I have put a pebble under my back on purpose, and am holding on by that.
    memory: "{who}, dying, would not let the ground be comfortable."

  - id: vigil-going-round
    outcome: night/vigil
    title: Locking Up
    subjects: death
    slots: {who: "writer"}
    opening: >
      Dying is quieter than I expected. Somebody is going round inside me putting out the lamps.
    happens: >
      They began at the far end, with the toes, and are doing it properly, a room at a time. I can hear the keys. I had
      not known that there was so much of me, or that some of it had been kept so nicely. Now and then they stop, as if
      they had heard someone at the door.
    closing: >
      There is still a light in the part that writes.
    memory: "{who} felt the lamps being put out inside."

  - id: vigil-the-band
    outcome: night/vigil
    title: The Same Eight Bars
    subjects: death
    slots: {who: "writer"}
    opening: >
      The day has had the last of my strength, and with my ear on the ground I get the Moon People's band very clearly.
    happens: >
      It comes through the roots. There is one player, on something low, who is always a little late, and I have become
      attached to him. I think that he is tired too. Each time round I am afraid that he will not come in at all, and
      each time, when it is nearly too late, he does.
    closing: >
      I am breathing when he does, and so far it has answered.
    memory: "{who}, dying, breathed in time with the far-off band."

  - id: vigil-in-case
    outcome: night/vigil
    title: In Case
    subjects: death
    slots: {who: "writer"}
    opening: >
      I am very weak tonight, so here are some things, in case.
    happens: >
      The bag has to be lifted from underneath. The blot near the beginning is not anything. Where I have been unfair to
      anyone in this book, I was hungry. I should have liked to see what the Moon looks like from below, and whether it
      has a stalk.
    closing: >
      That is all, and it seems very little to have been so busy about.
    memory: "{who}, dying, wrote down a few things in case."

  - id: vigil-counting-stars
    outcome: night/vigil
    title: As Far as Nine
    subjects: death
    slots: {who: "writer"}
    opening: >
      Being too weak to do anything else, I have been counting the stars as they are put on.
    happens: >
      I get as far as nine, and then I am somewhere else, in a kitchen, quite small, with somebody doing up my buttons.
      Then I am back, and colder, and have to begin again. The kitchen lasts longer each time. They seem to be expecting
      me to stay for something.
    closing: >
      I have started again at one, which is the bright one over {place}.
    memory: "{who}, dying, kept losing count of the stars."

  - id: vigil-lighter
    outcome: night/vigil
    title: Paperweight
    subjects: death
    slots: {who: "writer"}
    opening: >
      I am so far gone tonight that the wind has begun to take an interest.
    happens: >
      It tried a sleeve first, and then the hair. It goes away and comes back, like someone at a sale. I do not think
      that there is much holding me down but habit, and this book, which I have laid on my chest for the purpose.
    closing: >
      I am writing more, for the weight.
    memory: "{who}, dying, used the journal as a paperweight."
