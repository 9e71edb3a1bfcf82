# Threads: food and water that are not used up, and more that comes of dealings with Small Beasts.
situations:
  - id: food-and-the-smallest-potato
    outcome: also/found/food
    props: {potato: the smallest potato}
    changes: {potato: "+beast-potato +eatable +motif-spared of:who +passenger"}
    unless: "motif-spared ?dead ?gone"
    weight: 1.5
    when: "-early"
    opening: >
      {who} dug up some potatoes. The smallest, hardly a pea, asked if it might see a bit of the world first, and is
      riding a little way in the top of the bag.

  - id: water-lent-by-a-puddle
    outcome: also/found/water
    props: {drop: the puddle's daughter}
    changes: {drop: "+beast-drop +motif-drop +eatable of:who +passenger"}
    unless: "motif-drop ?dead ?gone"
    weight: 1.5
    opening: >
      {who} filled the bottles at a puddle. The price was a lift for the puddle's daughter, who is one drop and hopes to
      see the sea. She travels in a nutshell, and will slip off without a goodbye as soon as anything is going her way.

  - id: water-and-the-drop-changes
    outcome: also/found/water
    slots: {drop: beast-drop ago:1-}
    changes: {drop: "-beast-drop -passenger"}
    weight: 4
    opening: >
      {who} filled the bottles at a brook that was going all the way to the sea, and tipped in the puddle's daughter,
      who did not look back.

  - id: arrive-and-the-potato-is-amazed
    outcome: also/arrive
    slots: {potato: beast-potato ago:1-}
    weight: 1
    changes: {potato: "-beast-potato -passenger"}
    opening: >
      {we} reached {place}, {place.look}. The smallest potato, who was spared to see the world, took this to be it, and
      was so pleased that I planted it there.

  - id: arrive-and-it-is-not-the-sea
    outcome: also/arrive
    slots: {drop: beast-drop ago:1-}
    weight: 0.7
    changes: {drop: "-beast-drop -passenger"}
    opening: >
      {we} came to {place}, {place.look}. A low cloud overhead was bound for the sea, so the puddle's daughter got out
      of her nutshell and went up into it, waving.

  - id: arrive-and-the-alder-is-there
    outcome: also/arrive
    slots: {beast: beast-latchkey dead ago:2-, hunter: party owner:beast}
    changes: {beast: -beast-latchkey}
    weight: 0.3
    opening: >
      {we} came to {place}, and there was an alder with a green door. The dead {beast.s} latchkey fitted, and the stove
      is now off.

  - id: dry-and-the-drop-is-spared
    outcome: also/thirst/dry
    slots: {drop: beast-drop ago:1-}
    opening: >
      With no water to drink, {who} opened the nutshell and looked at the puddle's daughter. The drop asked brightly if
      it was far now, and was shut up again.

  - id: no-supper-and-the-potato-sings
    outcome: also/supper/none
    slots: {potato: beast-potato ago:1-}
    weight: 1
    changes: {potato: "-beast-potato -passenger"}
    opening: >
      No supper tonight. The smallest potato, who was promised a look at the world, saw how it was being looked at,
      and has gone quietly back into the ground.

  - id: a-death-and-the-egg-stops
    outcome: also/sign/small
    subjects: death
    slots: {egg: beast-egg ago:1-, nurse: party owner:egg}
    opening: >
      The speckled egg stopped ticking for a whole minute, and then went on. Even in the shell they know when another
      Small Beast has died.

  - id: the-potato-has-seen-enough
    outcome: night/hunger
    title: Quite Enough of the World
    subjects: starvation
    slots: {potato: beast-potato ago:2-}
    changes: {potato: "-beast-potato -passenger"}
    when: "-left-over"
    opening: >
      The smallest potato, who was let off so as to see the world, has been watching {who.obj} starve.
    happens: >
      Tonight it climbed out of the bag and said that it had now seen the world, thank you, and
      thought it very nice, especially the outdoor parts. It lay down on {who.s} lip. It is the size of a pea and
      would make no difference to anything, and it was trembling all over, with all its eyes shut.
    closing: >
      {who} took the smallest potato off again, and planted it, where it would have a view.
    memory: "The smallest potato offered itself to the starving {who}, who planted it instead."

  - id: the-hatchling-brings-a-crumb
    outcome: night/hunger
    title: Feeding Time
    subjects: starvation
    slots: {egg: beast-egg of:who ago:1-}
    changes: {egg: "-beast-egg -luggage -passenger"}
    when: "-left-over"
    opening: >
      {who} was so hungry tonight that {who.they} took out the speckled egg that three Small Beasts died carrying.
    happens: >
      It is only the size of a pea. {who} had it actually in {who.their} mouth when it hatched. There was a small crack,
      and a light came on behind {who.their} cheeks, so that the veins showed; and somebody in there, who had never been
      anywhere else and thought it a lovely warm world, gave a happy sort of note.
    closing: >
      {who} opened {who.their} mouth and let the shining hatchling walk out, and it went off through the grass like a
      lamp being carried.
    memory: "The speckled egg hatched in the mouth of the starving {who}, who let the hatchling live."

  - id: what-the-drop-wants
    outcome: night/want
    title: Is It Far
    slots: {drop: beast-drop ago:1-, who: -witched}
    changes: {drop: "-beast-drop -passenger"}
    opening: >
      The puddle's daughter, who is being taken to the sea in a nutshell, asked tonight whether {who} wanted anything as
      much as she did.
    happens: >
      {who} wanted {who.want}. The
      drop said that was just like the sea. The poor thing had got much smaller with travelling, and would not have
      lasted another day, and thinking of that, {who} leaned over the nutshell and let fall a tear. It was salt, and far
      bigger than the drop.
    closing: >
      "Oh, it's enormous," said the puddle's daughter, and went in, and {who} let her think that it was the sea.
    memory: "{who}, who longs {who.want}, gave the puddle's daughter a tear for the sea."

  - id: the-drop-finds-the-sea
    outcome: night/grief
    title: The Sea
    subjects: death
    slots: {drop: beast-drop ago:1-, me: -no-tongue}
    changes: {drop: "-beast-drop -passenger"}
    opening: >
      With {dead} gone it was too quiet, so I opened the nutshell to talk to the puddle's daughter, who was promised the
      sea.
    happens: >
      She asked where {dead} was, and I began to tell her, and found that I could not see. It ran down my chin and into
      the shell, a good deal of it. She had been told that the sea would be salt, and would heave, and make a noise all
      night, and that there would seem to be no other side to it.
    closing: >
      "We're here," she whispered, and I went on crying for {dead.obj}, and did not put her right.
    memory: "{me} wept for {dead}, and the puddle's daughter took it for the sea."

  - id: the-potato-stays-behind
    outcome: night/grief
    title: Somebody to Stay
    subjects: death
    slots: {potato: beast-potato ago:1-}
    changes: {potato: "-beast-potato -passenger"}
    opening: >
      The smallest potato, who was spared so as to see the world, asked me tonight what had become of {dead}.
    happens: >
      I said that people who have stopped go back into the ground, one way or another. It was astonished that I should
      be sad. It comes from there. It said that it is not bad at all, only dull if you do not know anyone, and then it
      was quiet, and then it said that it had probably seen the main things.
    closing: >
      I dug a hole with one finger, and the smallest potato has gone down to find {dead.obj} and show {dead.them} round.
    memory: "The smallest potato went into the ground to keep the dead {dead} company."

  - id: the-potato-hears-from-home
    outcome: sign/big
    title: News From Below
    subjects: death
    slots: {potato: beast-potato ago:1-}
    weight: 0.4
    opening: >
      The smallest potato, who is travelling to see the world, asked to be put on the ground tonight to hear the news.
    happens: >
      Roots pass everything on. It listened with its whole body, and reported that a cousin had sprouted, and that it
      had been wet in the north. Then it said, "Oh, and something lovely. They've had a whole Big Person lie down, out
      by the marshes, and not get up. It will see them through for years." Then it saw my face.
    closing: >
      So one of my own kind is dead, and the smallest potato has said sorry, without knowing what for.
    memory: "The smallest potato heard through the roots that a Big Person had died."

  - id: the-egg-hatches-for-a-vacancy
    outcome: sign/small
    title: One Out, One In
    subjects: death
    slots: {egg: beast-egg ago:1-, nurse: party owner:egg}
    changes: {egg: -beast-egg -luggage +beast-hatched}
    opening: >
      A tiny light came drifting over {place} after dark, at about the height of a Small Beast, with nobody round it.
    happens: >
      It had only just been left off, and kept making the movements of going upstairs. It nosed about the camp until it
      came to the speckled egg that three beasts were killed carrying, which {nurse} still had. It went in through the
      shell as if wiping its feet. Then there was a crack, and something like a wet comma looked out, shining.
    closing: >
      Somewhere a Small Beast has died, and the hatchling has its light, and thinks that {nurse} laid it.
    memory: "A dead Small Beast's light hatched the speckled egg that {nurse} was keeping warm."

  - id: the-drop-and-the-tide
    outcome: farewell
    title: High Water
    slots: {drop: beast-drop}
    changes: {drop: "-beast-drop -passenger"}
    unless: uneventful
    weight: 4
    opening: >
      There is room for one more thing, and it is the puddle's daughter, who was promised the sea and is still in her
      nutshell.
    happens: >
      I opened the nutshell to apologise. She was standing up on end, pointing at the Moon. All the water is doing it.
      And a long way off there was a sound that has never been heard before, a sort of breathing, of something very
      large that had lain still since the beginning and had begun to come in.
    closing: >
      I have put the nutshell down on a stone, with the lid off, since it seems that the sea is coming to her.
    memory: "The new Moon drew the first tide, and {me} left the puddle's daughter to meet it."

  - id: the-potato-has-seen-it-all
    outcome: farewell
    title: The World
    slots: {potato: beast-potato}
    changes: {potato: "-beast-potato -passenger"}
    weight: 3
    opening: >
      Before shutting the book I held up the smallest potato, who was spared so as to see the world, and showed it the
      Moon.
    happens: >
      It looked for a long time, with every eye. Nobody had told it, it said. To lie in the ground all that while,
      in the dark, getting rounder, with everybody walking over you, and then to come up like that! It asked whether I
      thought that it could happen to anyone. I have seen so many things go into the ground and stay there.
    closing: >
      I said that I thought so, and planted the smallest potato, and that is the end.
    memory: "{me} showed the smallest potato the Moon, and planted it."

  - id: the-hatchling-and-the-moon
    outcome: farewell
    title: The Two Lights
    slots: {egg: beast-hatched, nurse: party owner:egg}
    changes: {egg: "-beast-hatched -luggage -passenger"}
    weight: 4
    opening: >
      I am writing this last page by the light of the hatchling, who came out of the speckled egg that three Small
      Beasts were killed carrying.
    happens: >
      There is no need, with the Moon up. The whole country is as bright as a plate. The hatchling took one look and
      went dim, and crept under the cover, and I had to make it see that the Moon is all very well for hills, but that
      for close work I should always want somebody who had been there.
    closing: >
      The hatchling has come out again, and is standing on the last line, so I will stop.
    memory: "{me} finished the journal by the hatchling's light."
