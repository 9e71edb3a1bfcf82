# A second manor with the same thing in it as an earlier one.
situations:
  - id: fog-won-again
    outcome: manor/fog/won
    title: Word Has Got Round
    subjects: fire
    slots: {before: held-fog}
    weight: 40
    opening: >
      {place} was full of the same greasy fog as {before}, and it had heard what fog is used for.
    happens: >
      It had packed itself into the cupboard under the stairs, and was holding the door. One corner had got shut
      outside. It lay on the linoleum, keeping perfectly still, and trying to look like a draught.
    closing: >
      {who} snipped off the corner, and it made a very fair fire.
    memory: "{who} got a fire from the fog that was hiding at {place}."

  - id: fog-lost-again
    outcome: manor/fog/lost
    title: Knowing About Fog
    subjects: fire injury
    slots: {before: held-fog}
    weight: 40
    opening: >
      There was a greasy fog at {place}, just as at {before}, but by now {who} knew all about fog.
    happens: >
      The thing is to make no sparks. {who} left the flint on the step, and tied up every buckle in a leaf, and went
      down the passage hardly touching it. It was a masterly piece of work. In the drawing room the clock gathered
      itself together, and struck, like a match.
    closing: >
      The whole fog went up, and {who} was picked out of the laurels, hurt.
    memory: "A clock struck a light in the fog at {place}, and {who} was hurt."

  - id: doves-won-again
    outcome: manor/doves/won
    title: The Other Branch
    slots: {before: held-doves}
    weight: 40
    opening: >
      It was doves again at {place}, and they wanted to know how the doves at {before} were getting on.
    happens: >
      The two houses have not spoken for years. Were they still laying in that slapdash way? Were the eggs small? {who}
      showed about how big, and perhaps made it a little smaller than the truth. There was a rustle of satisfaction all
      up the stairs.
    closing: >
      The doves pressed three meals of eggs on {who.obj}, so that it should be known what a proper egg is.
    memory: "The doves of {place} gave {who} eggs, to outdo those of {before}."

  - id: doves-lost-again
    outcome: manor/doves/lost
    title: Expected
    slots: {before: held-doves}
    weight: 40
    opening: >
      More doves were living at {place}, and one had flown over from {before} with word of a soft touch.
    happens: >
      They let {who.obj} get well into the hall. The visitor looked, and walked round behind, and looked again, and said
      that it would know that sort anywhere. Then somebody shut the front door, which takes about two hundred of them.
    closing: >
      {who} was held upside down by the doves and shaken for food, and was put out on the step.
    memory: "The doves of {place} had been warned, and shook {who} for food."

  - id: aunt-won-again
    outcome: manor/aunt/won
    title: News of Her Sister
    subjects: illness
    slots: {before: held-aunt}
    weight: 40
    opening: >
      {place} has a leprous aunt as well, and she turned out to be sister to the one at {before}.
    happens: >
      They have been a few miles apart all this time, each thinking that the other had been taken to the party. She made
      {who.obj} show her twice which direction it was. "Left behind!" she said. "Poor, poor thing!" She had not looked
      so well for years.
    closing: >
      The aunt gave {who.obj} her medicine, and said that she would not be needing it today.
    memory: "The aunt at {place} gave {who} medicine for news of her sister."

  - id: aunt-lost-again
    outcome: manor/aunt/lost
    title: How Was She Looking
    subjects: illness
    slots: {before: held-aunt}
    weight: 40
    opening: >
      There was a leprous aunt at {place} too, and {who} made the mistake of letting on about the one at {before}.
    happens: >
      She wanted to know how that one was looking. She wanted to know how many fingers, and what sort of bed jacket, and
      whether the room faced south. Whenever the other aunt came out ahead, it all had to be gone through again.
    closing: >
      {who} was let go hours later, with a message that was not very nice, and no medicine.
    memory: "{who} lost hours at {place}, comparing one aunt with another."

  - id: marbles-won-again
    outcome: manor/marbles/won
    title: The Same Drawers
    slots: {before: held-marbles}
    weight: 40
    opening: >
      The drawers at {place} were all full of poisonous marbles, like those at {before}, and {who} wasted no time hoping
      otherwise.
    happens: >
      It seems that every good family has them. These had been sorted by a child, long ago, into Nice, Nasty and Mine.
      The Nice ones had eaten through the wood. {who} tied a dock leaf over each finger, and went to the drawer marked
      Nasty, as being at least straightforward.
    closing: >
      {who} came out with a heavy pocketful of marbles for throwing.
    memory: "{who} took poisonous marbles at {place}."

  - id: marbles-lost-again
    outcome: manor/marbles/lost
    title: Not Touching Anything
    subjects: injury
    slots: {before: held-marbles}
    weight: 40
    opening: >
      {place} had drawers of poisonous marbles, the same as {before}, and this time {who} was not going to open a single
      one.
    happens: >
      One could tell by the sag of the floor. {who} went down the middle of the landing, well away from the furniture,
      feeling that experience is never wasted. The floor had been bearing that weight since the party began, and had
      been wanting only a very little more.
    closing: >
      {who} went through to the scullery with six chests of marbles, and was hurt, being underneath.
    memory: "The floor of {place} gave way under {who} and the marbles."

  - id: city-won-again
    outcome: manor/city/won
    title: A Smaller Town Hall
    slots: {before: held-city}
    weight: 40
    opening: >
      Small Beasts have built a waist-high city in {place} as well, and would not believe that there is another at
      {before}.
    happens: >
      They had thought that they were the world. {who} drew the other for them in the dust, street by street, and a
      crowd stood round in silence. Some wept. Then the mayor paced out the drawing of the town hall, and announced that
      it was a quarter of an inch shorter than their own.
    closing: >
      In the general rejoicing, somebody told {who.obj} a thing worth knowing.
    memory: "{who} showed the city at {place} that there was another, and was told a secret."

  - id: city-lost-again
    outcome: manor/city/lost
    title: The Same Plan
    subjects: death animal-harm
    slots: {before: held-city}
    weight: 40
    opening: >
      There was another city of Small Beasts at {place}, so like the one at {before} that {who} felt able to find the
      way.
    happens: >
      Here was the station, and here was the square. After the square there would be a good wide empty market place,
      just right for a foot. {who} did not even look down. The two towns are alike in every respect, except that in this
      one it was market day.
    closing: >
      {who} had trodden on somebody who was selling buttons.
    memory: "{who} trod on a Small Beast in the market place of the city at {place}."

  - id: staircase-won-again
    outcome: manor/staircase/won
    title: The Other Side of It
    slots: {before: held-staircase}
    weight: 40
    opening: >
      {place} has a staircase going up to a thunderhead, like {before}, and at the top {who} found that it is the same
      thunderhead.
    happens: >
      This is only the back of it. There were ropes, and a sheet of tin on a nail, and rows of fire buckets. The storm
      was round at the front, being terrible to somebody, and had left its sandwiches on a chair.
    closing: >
      {who} filled the bottle with pure water from a fire bucket, and came softly down.
    memory: "{who} got pure water from the back of the thunderhead above {place}."

  - id: staircase-lost-again
    outcome: manor/staircase/lost
    title: Not Again
    subjects: injury
    slots: {before: held-staircase}
    weight: 40
    opening: >
      The stairs at {place} go up to a thunderhead, as they did at {before}, and it was the same one, and remembered.
    happens: >
      It had come all this way to get some peace. It watched {who.obj} toil up flight after flight with the bottle, and
      said nothing until the very last step. Then it said, "Not you people again," at the top of its voice.
    closing: >
      The thunder blew {who.obj} down to the hall, hurt, with the bottle still empty.
    memory: "The thunderhead above {place} blew {who} downstairs."
