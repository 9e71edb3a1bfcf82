# What is left in the Moon People's empty manors: fog, doves, an aunt, marbles, a city, a staircase.
situations:
  - id: road-the-shape-of-the-family
    outcome: manor/fog/won
    title: The Shape of the Family
    subjects: fire
    opening: >
      {place} was empty but for a greasy fog, which had been left alone so long that it had taken to sitting in the
      chairs.
    happens: >
      There was a large piece at the head of the table, and a slimmer piece at the foot, and a little piece under the
      piano, sulking. They passed each other nothing, very nicely. Lamp oil ran down the walls. {who} waited until the
      little one had been sent out of the room, and met it in the passage with a stick, and wound it up like wool.
    closing: >
      It made a beautiful fire for {who.obj}. The two big pieces came to the window and watched.
    memory: "{who} made a fire from the smallest of a family of fogs at {place}."

  - id: road-dripping
    outcome: manor/fog/won
    title: Dripping
    subjects: fire
    opening: >
      {place} is full of fog, so thick and fatty that {who} left a tunnel going through it.
    happens: >
      In the cold larder it had set. It lay along the shelves, white, with a skin on, and whatever had been said in the
      house that last morning had set in it too. {who} cut a slab with the edge of a slate and carried it out to the
      step. It caught at the first spark. As it melted a lovely voice said, "Shall I need a wrap?"
    closing: >
      {who} kept the fire going with more fog, and it went on and on asking about the wrap.
    memory: "{who} burned fog from the larder at {place}, and heard a Moon Person's voice in it."

  - id: road-one-dance-free
    outcome: manor/fog/won
    title: One Dance Free
    subjects: fire
    props: {programme: the dance programme}
    changes: {programme: "+road-dance +motif-dance +luggage"}
    unless: "motif-dance ?dead ?gone"
    opening: >
      {who} went into {place} after something to burn, and found every room full to the ceiling with oily fog.
    happens: >
      One had to go by touch. On a dressing table, a long climb up, {who.they} came on a stiff card with a tassel,
      forgotten by somebody who had left for the party in a hurry. Every dance had a line of poetry against it except
      the last. {who} mopped up fog with a powder puff until it was sodden, and meant to use the card for kindling.
    closing: >
      The fog blazed up well enough by itself, so {who} kept the dance programme, and signed for the last waltz.
    memory: "{who} made a fire of fog at {place}, and signed a Moon Person's dance programme."

  - id: road-the-switch
    outcome: manor/fog/lost
    title: The Switch
    subjects: fire injury
    opening: >
      The back passage at {place} was dark, and full of a fog that felt like cold mutton, and {who} thought that it
      would help to put on the electric light.
    happens: >
      The switch was up a curtain and along a picture rail. It took {who.s} whole weight to move it. There was a very
      small blue spark. For one moment every room in the house could be seen, the palms, the photographs, a glove on the
      stairs, all made of gold and perfectly still, and then the noise came.
    closing: >
      The burning fog put {who.obj} out through the conservatory, hurt and smoking, and shut the door.
    memory: "{who} was hurt when a light switch set fire to the fog in {place}."

  - id: road-it-only-wanted-stroking
    outcome: manor/fog/lost
    title: It Only Wanted Stroking
    subjects: fire injury
    opening: >
      The fog at {place} had been left behind with nobody to feed it, and it came down the hall to {who.obj} on its
      belly.
    happens: >
      It was greasy and dripped paraffin, but it was so pleased. It leaned. It went round and round and got into every
      fold of {who.s} clothes, and rolled over to show where it was thinnest. {who} ought to have known better, but it
      is nice to be made welcome, and {who.they} rubbed it briskly, against the nap, until it crackled.
    closing: >
      The fog went up in one sheet, and flung {who.obj} into the hatstand, hurt, and was trying to be stroked even then.
    memory: "{who} stroked the fog at {place}, and it caught fire."

  - id: road-thirty-one-stairs
    outcome: manor/fog/lost
    title: Thirty-One Stairs
    subjects: fire injury
    opening: >
      {who} counted the stairs going up at {place}, since the house held nothing but fog and one could not see a thing.
    happens: >
      There were thirty-one. Upstairs there was more fog, in the beds and the bath, leaving a film on everything like
      the inside of a frying pan. Somebody seemed to be breathing in it, just behind, in time. {who} held {who.their}
      breath, and the other went on. {who.again} came down a good deal faster, still counting, on treads as slick as
      butter.
    closing: >
      Going down there were only twenty, and {who} struck a spark off the tiles in landing, and the fog went up, and
      threw {who.them} the length of the hall.
    memory: "{who} was hurt falling downstairs in the greasy fog of {place}."

  - id: road-the-one-that-knocked
    outcome: manor/doves/won
    title: The One That Knocked
    props: {egg: the warm egg}
    changes: {egg: "+road-egg +eatable +motif-egg +passenger"}
    unless: "motif-egg ?dead ?gone"
    opening: >
      {place} has been left to the doves, thousands of them, and they have laid in all the hats.
    happens: >
      {who} went along the cloakroom shelf and knocked politely on each egg. If nothing answered, it went in the bag.
      The doves watched with their heads on one side, and said "Do, do," being too well brought up to say anything else.
      There was enough for three meals. {who} tapped the very last one, which was in a straw boater, and it tapped back.
    closing: >
      {who} brought out the eggs that had not answered, to eat, and the warm egg separately, in a sock.
    memory: "{who} took eggs from the doves at {place}, and spared one that knocked back."

  - id: road-relief
    outcome: manor/doves/won
    title: Relief
    opening: >
      The doves who fill {place} have been sitting ever since the household left, because nobody told them that they
      could stop.
    happens: >
      The nearest asked {who.obj}, in a whisper, whether this was the relief. {who} nodded. It went down the
      ballroom like wind in barley, and they all stood up, stiffly, and some fell over. The doves showed {who.obj} how
      to keep the eggs turned, and which ones liked singing. Then they went out at the skylight for five minutes' air.
    closing: >
      {who} took the wages, which were three meals of eggs, and turned all the rest before leaving.
    memory: "{who} pretended to mind the doves' eggs at {place}, and took three meals of them."

  - id: road-for-effect
    outcome: manor/doves/won
    title: For Effect
    opening: >
      {place} is empty apart from the doves, who were bought to be let loose at the moment of the Moon's birth, and then
      forgotten.
    happens: >
      They still rehearse. They burst out of the sideboard for {who.obj}, wheeled round the chandelier and formed a
      wreath. Eggs get in the way of the work, they said, and one cannot have a family and an art. They had been rolling
      them under the sofa. All that they wanted was for someone to look up and gasp.
    closing: >
      {who} gasped through nine performances, and was paid three meals of eggs.
    memory: "{who} was an audience for the doves at {place}, and was paid in eggs."

  - id: road-snow-in-the-library
    outcome: manor/doves/lost
    title: Snow in the Library
    when: had-food
    opening: >
      {who} took the white drifts in {place} for dust sheets, until they all opened their eyes.
    happens: >
      It was doves, and nothing else, in every room. They made no noise. They came down a few at a time and settled on
      {who.obj}, softly, and then more settled on those, until {who.again} had to kneel and then lie down. It was very
      warm. Small cold beaks went along every seam, and one looked for a long time into {who.s} ear.
    closing: >
      The doves went through {who.s} pockets and then the bag, and got off with a whole meal.
    memory: "{who} was smothered and robbed of a meal by the doves of {place}."

  - id: road-the-collection
    outcome: manor/doves/lost
    title: The Collection
    when: "-had-food"
    opening: >
      The doves have {place} to themselves, and received {who.obj} in the drawing room, where they were holding a
      meeting about peace.
    happens: >
      They were for it. They asked if {who} was for it too, and how much. A plate came round. An old dove with a bald
      neck explained that there had been a visitor last month who was not so keen on peace, and they all glanced at the
      fireplace, where there was a boot. "Only what you can spare," they murmured, closing in.
    closing: >
      {who} turned out a pocket over the doves' plate, down to the fluff, and was seen to the door without one egg.
    memory: "The doves of {place} made {who} turn out a pocket for their collection."

  - id: road-a-perfectly-good-plan
    outcome: manor/doves/lost
    title: A Perfectly Good Plan
    when: had-food
    opening: >
      {who} had a plan for getting eggs from the doves who have taken over {place}, and it began with a gentle tap on
      the pantry door.
    happens: >
      That part went well. But they had been in there since the party started, breeding, and the door burst. They came
      out like a river. It lasted a quarter of an hour, with {who.obj} on the mat underneath, and towards the end there
      were some that had grown square from being in corners.
    closing: >
      The doves went through the food bag in passing, and took a meal out of it, and {who} got one feather.
    memory: "A flood of doves from {place} went over {who}, and through the food bag."

  - id: road-by-hand
    outcome: manor/aunt/won
    title: By Hand
    subjects: illness
    props: {letter: the aunt's letter}
    changes: {letter: "+road-letter +motif-letter +luggage"}
    unless: "motif-letter ?dead ?gone"
    opening: >
      They have all gone from {place} but an aunt, who is leprous, and was told that there was no room in the motor.
    happens: >
      She lay upstairs behind gauze, yards and yards of her, coming away like a birch tree. She had been writing to her
      niece at the party. It had taken since spring, as she kept losing fingers in the blotter. There was nobody to post
      it. {who} stood on the counterpane and held out the bag, without at all thinking how.
    closing: >
      She gave {who.obj} a dose of her own medicine for the postage, and the aunt's letter has come away with {we.obj}.
    memory: "A leprous aunt at {place} gave {who} medicine, and a letter for her niece at the party."

  - id: road-without-gloves
    outcome: manor/aunt/won
    title: Without Gloves
    subjects: illness
    opening: >
      In the last room of {place} {who} found a leprous aunt, whose meals used to be pushed in to her with a billiard
      cue.
    happens: >
      "Stop at the chalk line," she said. "Everybody does." She was silver all over, and had not much face. She talked
      brightly about the weather, and all the while one bandaged hand lay out on the carpet, as if it had been left
      there by accident, a little way over the line. {who} went and sat down beside it, and took it. The aunt stopped in
      the middle of "seasonable".
    closing: >
      After a long time the aunt pushed her medicine across to {who.obj}, to be kept for a mortal wound, and said that
      she felt it had done all it could for her.
    memory: "{who} touched the leprous aunt of {place}, and was given her medicine."

  - id: road-the-spoon
    outcome: manor/aunt/won
    title: The Spoon
    subjects: illness
    opening: >
      Upstairs at {place} is an aunt with leprosy, who has been told to take her medicine every day and has been
      pouring it into the fern.
    happens: >
      The fern has gone through the ceiling. She caught {who.obj} looking at it, and there was a bad moment. "If I got
      well," she said, "they would have to think of another reason for not taking me." Then she held out the spoon.
      "Would you mind getting rid of today's? The fern is beginning to talk."
    closing: >
      {who} carried off the aunt's dose of medicine, and left the spoon looking used.
    memory: "{who} took away the medicine that the aunt at {place} did not want."

  - id: road-the-albums
    outcome: manor/aunt/lost
    title: The Albums
    subjects: illness
    opening: >
      {who} put {who.their} head round one door too many at {place}, and the leprous aunt who has been left there said,
      "Ah, there you are."
    happens: >
      She had the albums ready. There was the family at the sea, and the family on the lawn, each of them like a line of
      a song. At the edge of every picture was a bit of sleeve. "That is me," she said. Whenever {who} stirred, the aunt
      laid what remained of one hand across the door, and turned a page.
    closing: >
      The albums had only got to the second summer when {who} escaped, with hours gone and nothing to show for
      it.
    memory: "A leprous aunt kept {who} for hours at {place}, looking at photographs."

  - id: road-winding
    outcome: manor/aunt/lost
    title: Winding
    subjects: illness
    opening: >
      There is an aunt at {place}, leprous and quite alone, and she asked {who.obj} to hold the end of a bandage for
      just a moment.
    happens: >
      Then she began to unwind. {who} walked backwards with it, down the corridor and round the billiard table and back.
      Hours went by. The heap grew as high as a rick, and the aunt got narrower and narrower, chatting all the time,
      until {who} saw that there was hardly going to be any aunt. "Oh dear," said the voice. "We had better put it
      back."
    closing: >
      Winding the aunt up again took {who.obj} several hours, and she forgot to offer anything.
    memory: "{who} lost hours unwinding and rewinding the bandages of the aunt at {place}."

  - id: road-only-until-they-come
    outcome: manor/aunt/lost
    title: Only Until They Come
    subjects: illness
    props: {letter: the aunt's letter}
    changes: {letter: "+road-letter +motif-letter +luggage"}
    unless: "motif-letter ?dead ?gone"
    opening: >
      The leprous aunt at {place} was sitting in the empty hall with her hat on, and asked {who.obj} to wait with her
      until the motor came back.
    happens: >
      They had said that they would send it. She had pinned her veil where the nose had been. Each time a bee went by
      she gathered up her bag. Bindweed had grown right across the gate, and {who} could see it from there, and so could
      she. In the end she wrote a note to her niece, with a good many stops for thought.
    closing: >
      {who} got away from her with hours wasted, and nothing to show but the aunt's letter to deliver.
    memory: "{who} waited for hours with the aunt at {place}, and was given a letter for her niece."

  - id: road-labelled
    outcome: manor/marbles/won
    title: Labelled
    opening: >
      The family has gone from {place}, and every drawer is full of marbles, grey and sweating and far too heavy.
    happens: >
      Each lies in its own nest with a ticket. One said "Slight Disappointment, June", and another "What Mother Said".
      So that is how the Moon People stay so light. They have their troubles taken out. A fly that walked over one
      turned black and dropped off. {who} chose the smaller griefs, and picked them up with a dock leaf.
    closing: >
      {who} came away with a pocketful of poison marbles to throw, and walking lopsided.
    memory: "{who} took some of the Moon People's poisonous marbles from {place}, for throwing."

  - id: road-keepsies
    outcome: manor/marbles/won
    title: Keepsies
    props: {taw: the blue marble}
    changes: {taw: "+road-marble"}
    opening: >
      In the nursery at {place}, among drawers and drawers of poisonous metal marbles, {who} found a game left half
      played on the floor.
    happens: >
      It was plainly somebody's turn. {who} wrapped a rag round {who.their} thumb, lay down, and took the shot. It
      knocked seven out of the ring, with a noise like anvils. It was a shot in a thousand, and the rocking horse was
      looking the other way. One of the seven was blue, and would keep rolling off by itself in the direction of the
      Moon.
    closing: >
      {who} took the grey marbles for throwing, as fairly won, and tied up the blue marble separately.
    memory: "{who} won marbles to throw at {place}, and a blue one that rolls towards the Moon."

  - id: road-the-sugar-tongs
    outcome: manor/marbles/won
    title: The Sugar Tongs
    opening: >
      {who} opened a drawer at {place} hoping for biscuits, and it was marbles, and so were the next two hundred.
    happens: >
      They are the soft, bad sort that make the eyes ache. Round each chest lay a ring of mice who had also hoped. One
      was still sitting up. "Don't touch them with your skin," he said. "We've worked that much out. Tell people." He
      pointed with his tail to the sugar tongs, which they had dragged nearly all the way from the dining room.
    closing: >
      {who} used the tongs to fill a bag with marbles for throwing, and left the tongs where the mouse could reach.
    memory: "A mouse at {place} showed {who} how to take the poisonous marbles safely."

  - id: road-the-top-drawer
    outcome: manor/marbles/lost
    title: The Top Drawer
    subjects: injury
    opening: >
      Since all the low drawers at {place} held nothing but heavy, poisonous marbles, {who} felt sure that the good
      things must be in the top one.
    happens: >
      It meant climbing the handles. The drawer stuck, and {who} braced and hauled, and it came out an inch, and then
      the whole tallboy leaned forward like someone about to be confidential. The first marble went through the floor.
      The second went through the piano. After that they came too fast to follow.
    closing: >
      {who} was dug into the carpet by them, and crawled out hurt. The top drawer had been marbles too.
    memory: "{who} was hurt pulling a chest of marbles over at {place}."

  - id: road-like-plums
    outcome: manor/marbles/lost
    title: Like Plums
    subjects: injury
    opening: >
      The marbles that fill the drawers at {place} have a bloom on them like plums, and {who} only meant to hold one.
    happens: >
      It was as heavy as a sleeping cat, and grew warm, and seemed to like being there. {who} lay down on the landing
      and let it roll about until it found a place to settle. Only after a while did {who.they} notice that it was
      sinking in, and that the skin all round had gone the colour of a slate, and was closing over the top.
    closing: >
      {who} got the poisonous marble out with a hatpin, but it had been down to the bone, and it rolled back upstairs to
      its drawer.
    memory: "A poisonous marble at {place} sank into {who}, and had to be dug out."

  - id: road-following
    outcome: manor/marbles/lost
    title: Following
    subjects: injury
    opening: >
      {who} looked into one drawer at {place}, saw that it was all poisonous marbles, and sensibly walked away without
      shutting it.
    happens: >
      There was a click on the parquet behind. {who} stopped, and it stopped. At the corner there were two clicks. The
      corridors in that house are a quarter of a mile long and slope very slightly towards the front door, and by the
      morning room it was a sound like the sea, and {who} was no longer being sensible.
    closing: >
      The marbles caught {who.obj} on the doormat, and did their damage, and then lay about looking like toys.
    memory: "The marbles of {place} rolled after {who}, and hurt {who.them}."

  - id: road-the-freedom-of-the-city
    outcome: manor/city/won
    title: The Freedom of the City
    props: {key: the key of the little city}
    changes: {key: "+road-key"}
    opening: >
      Small Beasts have built a city in the ballroom at {place}, waist high, with trams, and {who} stood still in the
      main square for two hours so as not to break it.
    happens: >
      The citizens took {who.obj} for a monument. There were speeches, and a string was pulled. When {who} yawned, the
      mayor said that this was more than they had paid for, and climbed up to shake an eyelash. No other visitor had
      ever left them all their chimneys. He stayed by the ear a moment, and dropped his voice.
    closing: >
      He told {who.obj} where to look for something worth knowing, and presented the key of the little city, which is
      like a grain of rice.
    memory: "{who} was given a secret, and the key of the city of Small Beasts at {place}."

  - id: road-weather
    outcome: manor/city/won
    title: Weather
    opening: >
      The whole ground floor of {place} is a city of Small Beasts, as high as {who.s} belt, and being indoors it has
      never had any weather.
    happens: >
      They had read about it. A deputation asked if {who} would mind. So {who} blew gently down the high street,
      and shook a dandelion clock over the park, and stood in front of the window to be a dark afternoon. Everyone ran
      about with newspapers on their heads, screaming with joy. An old lady caught a cold, and was carried round in
      triumph.
    closing: >
      In return the city's librarian told {who.obj} a secret, under an umbrella made for the occasion.
    memory: "{who} made weather for the indoor city at {place}, and was told a secret."

  - id: road-over-the-roofs
    outcome: manor/city/won
    title: Over the Roofs
    opening: >
      {who} waded into the dining room at {place}, and found it built up to the waist with the streets and steeples of
      Small Beasts.
    happens: >
      At that height one sees only attics. In one of them a very old mouse lay in bed, where he had been put because he
      kept telling people something. He had found it out as a young mouse, at the cost of his tail, and his family had
      heard it every day since. He saw an eye at the window. "I don't suppose you want to hear it either," he said.
    closing: >
      {who} stooped there and listened to the whole secret, and it was worth knowing, and then listened to it again.
    memory: "An old mouse in the city at {place} told {who} his secret."

  - id: road-mind-the-cathedral
    outcome: manor/city/lost
    title: Mind the Cathedral
    subjects: death animal-harm
    slots: {who: -no-leg -hurt}
    opening: >
      A city of Small Beasts fills the ground floor of {place}, up to the waist, and they were so good about guiding
      {who.obj} through it.
    happens: >
      They had marshals out with flags. "Left a bit," they called. "Mind the cathedral. Lovely." Windows were full of
      people waving. {who} cleared the gasworks and the infants' school, and got right across to the far door without
      cracking a slate, and a cheer went up from the whole town. So {who} took a step back, to bow.
    closing: >
      A marshal had been following close behind with a flag, and was trodden on.
    memory: "{who} stepped back to bow in the city at {place}, and trod on a Small Beast."

  - id: road-as-one-would
    outcome: manor/city/lost
    title: As One Would
    subjects: death animal-harm
    slots: {who: -no-leg}
    opening: >
      {who} was looking up at the painted ceiling of {place}, and had not yet noticed the waist-high city of Small
      Beasts all round.
    happens: >
      It is a very fine ceiling. Something tickled, low down, and {who} did what anyone does, without thinking, and
      twisted the heel a little to make sure. Then {who.they} saw the lamp posts. All along the street small people had
      stopped with their shopping. They did not look angry. They were keeping quite still, exactly as one does when a
      Moon Person goes by.
    closing: >
      {who} had trodden on one of them, and was halfway through wiping the shoe.
    memory: "{who} trod on a Small Beast in the city at {place}, just as a Moon Person would."

  - id: road-the-washing-line
    outcome: manor/city/lost
    title: The Washing Line
    subjects: death animal-harm
    opening: >
      In the city that Small Beasts have built all through {place}, no higher than a table, {who} saw a pillowcase blow
      off a line.
    happens: >
      It was the size of a stamp. Its owner had run out after it and was jumping, and it sailed up over the roofs, where
      {who} could get it easily. It is so seldom that one can be of use. {who} leaned across two streets, and caught it,
      and came down for balance in what looked like an empty yard.
    closing: >
      {who} had trodden on somebody, and stood holding out the pillowcase, and nobody came for it.
    memory: "{who} trod on a Small Beast at {place} while rescuing a pillowcase."

  - id: road-the-runt
    outcome: manor/staircase/won
    title: The Runt
    props: {thunder: the small thunder}
    changes: {thunder: "+road-thunder +passenger"}
    opening: >
      The staircase in {place} goes up through the roof, still carpeted, and ends in a
      thunderhead.
    happens: >
      {who} climbed it with the bottle. Inside the cloud the rain hung in rows, not yet dropped, and nothing had ever
      touched it or witched it. The storm lay on her side in the middle, asleep, with a litter of thunders. {who} picked
      rain as quietly as possible. One thunder, smaller than the rest, had been pushed out and was getting cold.
    closing: >
      {who} came down with pure water, and with the small thunder in the top of the bag, grumbling.
    memory: "{who} brought pure water down the staircase at {place}, and a runt thunder."

  - id: road-between-flash-and-bang
    outcome: manor/staircase/won
    title: Between Flash and Bang
    slots: {who: -no-leg -hurt}
    opening: >
      The stairs at {place} keep on after the house has stopped, up to a black cloud, and {who} went to see if there was
      water in it.
    happens: >
      A door marked BATH stood wide open. The lightning was in there, walking up and down with nothing on. {who} noticed
      that after every flash it had to stand and wait for its own noise, and counted, and it came to five. That is just
      long enough to cross a bathroom, hold a bottle under the cold tap, and bow oneself out.
    closing: >
      {who} brought pure water down nine hundred stairs without spilling any, and crackling slightly.
    memory: "{who} fetched pure water from the thunderhead above {place}."

  - id: road-the-view-from-the-landing
    outcome: manor/staircase/won
    title: The View from the Landing
    opening: >
      It is the back stairs at {place} that go up to a thunderhead, and on the last landing {who} stopped for breath and
      looked out.
    happens: >
      From there one can see the whole world, and where it leaves off. It is not very big. There was the Moon, like an
      egg in a nest of firs. {who} looked everywhere for the smoke of other people's fires, and counted two, and while
      {who.they} {who.was} looking it was one. The cloud leaned over and wept a little, from habit.
    closing: >
      {who} held up the bottle until it was full of pure water, and came down slowly.
    memory: "{who} got pure water at the top of the stairs at {place}, and saw how few fires there are."

  - id: road-the-stair-rods
    outcome: manor/staircase/lost
    title: The Stair Rods
    subjects: injury
    opening: >
      The staircase in {place} goes up into a thunderhead, and has a brass handrail all the way, which {who}, going up
      for water, thought considerate.
    happens: >
      {who.again} kept tight hold of it. Above the chimneys it began to hum. A little higher, blue flowers of light came
      out along it, and on {who.s} buttons, and it was so pretty that {who.they} stopped to look. Far up in the cloud
      something enormous was feeling about for the way downstairs.
    closing: >
      The lightning came down the banister like a child, and knocked {who.obj} down two flights on the way, with the
      bottle still empty.
    memory: "{who} was struck by lightning on the staircase at {place}."

  - id: road-one-more-step
    outcome: manor/staircase/lost
    title: One More Step
    subjects: injury
    opening: >
      {who} went up the great staircase at {place} to get rain from the thunderhead at the top, and it turned to cloud
      so gradually that there was no saying where.
    happens: >
      First the carpet was a bit damp. Then it was a bit soft. The Moon People weigh no more than a remark, and no doubt
      go all the way. {who} was within reach of the first drop, and could see the whole sky upside down in it, when the
      stair quietly declined.
    closing: >
      {who} came back into the house by the skylight, hurt, and without the drop.
    memory: "{who} fell through the cloudy top of the staircase at {place}."

  - id: road-not-at-home
    outcome: manor/staircase/lost
    title: Not at Home
    subjects: injury
    opening: >
      At the head of the stairs in {place}, a long way above the roof, lives a thunderhead, and {who} knocked, hoping
      for water.
    happens: >
      It muttered that it was out. {who} knocked again. It said that it had been put up here for the evening so as not
      to spoil the party, and had been promised a plate of something, and had anyone sent a plate? {who} had only a
      bottle, and held that out. There was a long, swelling silence.
    closing: >
      The hail was as big as turnips, and it knocked {who.obj} down eleven flights, and melted before any could be
      saved.
    memory: "The thunderhead above {place} hailed {who} down the stairs."

  - id: fog-won-the-overcoat
    outcome: manor/fog/won
    title: "The Overcoat"
    subjects: fire
    opening: >
      A greasy fog had been left at {place}, and had got into an overcoat in the hall and was hoping to be
      taken out.
    happens: >
      It had done up the buttons wrong. {who} took it by the cuff, and it came down the steps very pleased, leaking a
      little at the neck, and was shown the garden. It had never seen a flint before, and bent down close to look.
    closing: >
      The fog burned steadily, and {who} had a fire until the last button.
    memory: >
      {who} took a fog out of {place} in an overcoat, and made a fire of it.

  - id: fog-won-curls
    outcome: manor/fog/won
    title: "Curls"
    subjects: fire
    opening: >
      The greasy fog at {place} had set in the night, and filled the porch of the empty house like a mould.
    happens: >
      {who} scraped at it with a slate, and it came away in curls. Things were hanging in it, a long way in: a racquet,
      a slipper, a cup tipped over with the tea still on its way out. Somebody had left in a great hurry to be happy.
    closing: >
      {who} heaped the curls of fog on the gravel, and they made a good yellow fire.
    memory: >
      {who} scraped fog from the doorway of {place}, and got a fire.

  - id: fog-lost-the-burning-glass
    outcome: manor/fog/lost
    title: "The Burning Glass"
    subjects: fire injury
    opening: >
      {place} held nothing but a greasy fog, and {who} drew back a curtain to see it better.
    happens: >
      It was a fine day outside. The sun came in and lay on the desk, where somebody had left a reading glass propped on
      a book. A small bright spot appeared on the fog. {who} watched it turn brown, with interest, as one watches toast.
    closing: >
      The whole room of fog went up, and {who} came out by the window, hurt.
    memory: >
      {who} let the sun in on the fog at {place}, and was hurt.

  - id: fog-lost-it-gets-into-things
    outcome: manor/fog/lost
    title: "It Gets into Things"
    subjects: fire injury
    opening: >
      {who} went through every room of {place}, and found only a greasy fog, and came out shining with it.
    happens: >
      It would not wipe off. It had got into the seams. {who} sat on the terrace, thinking that at any rate no harm had
      been done, and a glow-worm came along the balustrade and asked if it could be of any help, and turned itself up.
    closing: >
      The fog caught, and {who} went over the balustrade alight, and was put out, and hurt, by the rockery.
    memory: >
      {who} caught fire from the fog of {place}.

  - id: aunt-won-the-window
    outcome: manor/aunt/won
    title: "The Window"
    subjects: illness
    opening: >
      The leprous aunt who was left behind at {place} has been lying with her face to the wall, because the bed was put
      that way.
    happens: >
      She did not like to ring. {who} got a shoulder to one castor and shoved, and then to the next, and in an hour had
      the bed round to the window. There was only a wet field. The aunt looked at it from one side to the other.
      "They've moved the cow," she said.
    closing: >
      The aunt told {who.obj} to take a bottle of medicine off the table, as it was in the way of the view.
    memory: >
      {who} turned the bed of the aunt at {place}, and was given medicine.

  - id: aunt-won-peaky
    outcome: manor/aunt/won
    title: "Peaky"
    subjects: illness
    opening: >
      {place} was empty but for a leprous aunt, who took one look at {who.obj} and said that somebody was not well.
    happens: >
      She has no face to speak of, and the sheet lies flat too soon. But she had {who.obj} up on the pillow, and felt
      for a fever with her wrist, and asked what {who.their} people were thinking of. It was years since she had met
      anyone worse off. It put quite a colour in her.
    closing: >
      The aunt made {who.obj} carry off the medicine from the bedside, and a piece of advice about vests.
    memory: >
      The aunt at {place} pitied {who}, and gave up her medicine.

  - id: aunt-lost-patience
    outcome: manor/aunt/lost
    title: "Patience"
    subjects: illness
    opening: >
      The leprous aunt at {place} can no longer pick up cards, and asked {who.obj} to turn them for just one game.
    happens: >
      It is a kind of patience that takes four packs. She had some medicine by her, and said that they would see about
      it when the game came out. After some hours {who} noticed the nine of clubs under the aunt's pillow, where a
      bandaged elbow had pushed it.
    closing: >
      The game never came out, and the aunt drank the last of the medicine herself, and {who} had wasted hours.
    memory: >
      {who} lost hours turning cards for the aunt at {place}.

  - id: aunt-lost-forty-winks
    outcome: manor/aunt/lost
    title: "Forty Winks"
    subjects: illness
    opening: >
      A leprous aunt has been left at {place}, with a bottle of medicine, and {who} was about to point at it when the
      old lady took hold of a sleeve and fell asleep.
    happens: >
      The hand weighed no more than a dead leaf. One pull would have done it, but it was clear that the hand would have
      come too. So {who} kept still. The sun went along the wall, and the aunt smiled, and murmured.
    closing: >
      The aunt woke at last and let go, and finished her bottle, and {who} had stood there hours for nothing.
    memory: >
      The aunt at {place} slept for hours holding {who.s} sleeve.

  - id: marbles-lost-the-warm-one
    outcome: manor/marbles/lost
    title: "The Warm One"
    subjects: injury
    opening: >
      Every drawer at {place} is full of heavy, poisonous marbles, and one of them said that it was not like the rest.
    happens: >
      It was blue, with a twist. It said that it had been put in by mistake and was perfectly wholesome, and only wanted
      to be held for a moment. {who} held it. It did seem different. Then all the drawers began to titter.
    closing: >
      The marble let down its whole poisonous weight, and left {who.obj} hurt on the floor, and rolled back to its
      friends to be congratulated.
    memory: >
      {who} trusted a marble at {place}, and was hurt.

  - id: marbles-lost-your-go
    outcome: manor/marbles/lost
    title: "Your Go"
    subjects: injury
    opening: >
      {place} has drawers and drawers of poisonous marbles, and a chalk ring on the nursery floor, where a game
      was left.
    happens: >
      One shot would have won it. {who} looked at that for some time, and then lay down and gave the nearest a push. It
      was as heavy as a calf. It struck the next, which struck the next, and they went all round the room, getting
      faster.
    closing: >
      The last marble came back and hurt {who.obj} badly, and the game is still not won.
    memory: >
      {who} was hurt finishing a game of marbles at {place}.

  - id: city-won-the-clock
    outcome: manor/city/won
    title: "The Clock"
    opening: >
      The Small Beasts who have built a waist-high city in {place} were all in their nightshirts, because the town clock
      had stopped at five to six.
    happens: >
      It had been five to six for a month. Nobody could get up, and the baker was nearly out of his mind. They had no
      ladder long enough. {who} leaned over the roofs, hardly breathing, and picked a crumb out of the works, and six
      struck, and every blind went up.
    closing: >
      The clock-keeper told {who.obj} something worth knowing, and hurried off to his breakfast.
    memory: >
      {who} started the clock of the city at {place}, and was told a secret.

  - id: city-won-the-outskirts
    outcome: manor/city/won
    title: "The Outskirts"
    opening: >
      A city of Small Beasts covers the floor at {place}, waist high, and {who} stopped at the edge and would not risk
      going in.
    happens: >
      By and by an old vole came out to the last lamp-post. She said that the Big always tell them how careful they are
      going to be. She had lost two husbands to careful people. She had never before known one to look at the width of
      the street, and sit down.
    closing: >
      The vole had a chair brought, and told {who.obj} something worth knowing.
    memory: >
      {who} kept out of the city at {place}, and was told a secret for it.

  - id: city-lost-after-you
    outcome: manor/city/lost
    title: "After You"
    subjects: death animal-harm
    opening: >
      In the waist-high city at {place}, {who} met a Small Beast coming the other way down the high street.
    happens: >
      {who} moved to the left, and so did the Small Beast. Then it was the same to the right. It laughed, and lifted its
      hat, and {who} smiled too, and people stopped on the pavement to enjoy it. At last each decided to be the one to
      go straight on.
    closing: >
      {who} felt something give, and the street left off smiling, for the Small Beast had been trodden on.
    memory: >
      {who} trod on a Small Beast while giving way in the city at {place}.

  - id: city-lost-the-park
    outcome: manor/city/lost
    title: "The Park"
    subjects: death animal-harm
    opening: >
      Small Beasts have filled {place} with a city, waist high, and {who} was halfway over it and badly needed somewhere
      to step.
    happens: >
      It was all roofs and prams. Then, beyond the station, there was a square of green baize with railings round it and
      nobody there at all, only a newspaper lying open on the grass. {who} came down on it with great thankfulness.
    closing: >
      Somebody had been having a nap under the newspaper that {who} trod on.
    memory: >
      {who} trod on a Small Beast in the park of the city at {place}.

  - id: staircase-lost-counting
    outcome: manor/staircase/lost
    title: "Counting"
    subjects: injury
    opening: >
      The front staircase of {place} goes up to a thunderhead, and {who} went up it for water,
      between one flash and the next.
    happens: >
      You count, and when you get to seven you lie flat. It answered very well for six landings. The thunderhead was
      young, and had not known that it was being so regular, and when it saw what {who} was doing it was mortified.
    closing: >
      The next flash came at three, and {who} arrived in the hall hurt, with none of the rain.
    memory: >
      {who} mistimed the lightning on the staircase at {place}.

  - id: staircase-lost-the-carpet
    outcome: manor/staircase/lost
    title: "The Carpet"
    subjects: injury
    opening: >
      The stair carpet at {place} runs all the way up into a thunderhead, and was so wet that {who} hoped to get a drink
      out of it.
    happens: >
      {who} took out one rod, low down, and then another. There was a small sound far overhead, and the same sound
      nearer. It was the other rods. Two miles of red carpet were coming down out of the sky, with the thunder rolled up
      inside.
    closing: >
      The carpet threw {who.obj} across the hall, hurt, and not a drop was saved.
    memory: >
      {who} was hurt when the stair carpet at {place} came down.

  - id: doves-won-condolences
    outcome: manor/doves/won
    title: With Sympathy
    subjects: death
    when: death-today
    slots: {lost: party dead last-lost}
    weight: 25
    opening: >
      {lost} was not a day dead, but the living have to eat, so {who} went into {place}, which is full of doves.
    happens: >
      They saw the face, and stopped cooing, room by room. Doves are sent to a great many funerals and know what is
      wanted. They asked nothing. One after another they stood up off their nests, and looked tactfully at the wall.
    closing: >
      {who} took three meals of eggs, and had counted out a share for {lost} before remembering.
    memory: "The doves of {place} gave eggs to {who}, who was mourning {lost}."

  - id: doves-lost-not-attending
    outcome: manor/doves/lost
    title: Not Attending
    subjects: death
    when: death-today
    slots: {lost: party dead last-lost}
    weight: 25
    opening: >
      {who} went into {place} after eggs, but was thinking of {lost}, and sat down on the stairs among the doves.
    happens: >
      They gathered close, and made a low, comfortable sound, just as if they understood. It was a relief to be leaned
      on. {who} kept {who.their} eyes shut for some time, and felt little tugs, and took them for sympathy.
    closing: >
      The doves had been going through every pocket for food, and {who} came out without an egg.
    memory: "The doves of {place} robbed {who}, who was grieving for {lost}."

  - id: fog-won-a-likeness
    outcome: manor/fog/won
    title: A Likeness
    subjects: death fire
    when: death-today
    slots: {lost: party dead last-lost}
    weight: 25
    opening: >
      With {lost} so newly dead nobody could get warm, and {who} went into {place} for something to burn, and found only
      greasy fog.
    happens: >
      It takes the shape of whatever one is thinking about. It did the shoulders first. {who} tried hard to think of a
      log, and stood there until it was more like a log than not, and then took it by one end.
    closing: >
      The fog made a good fire, and {who} sat facing away from it.
    memory: "{who} made a fire of the fog at {place}, which had begun to look like {lost}."

  - id: aunt-won-too-late
    outcome: manor/aunt/won
    title: For Next Time
    subjects: death illness
    when: death-today
    slots: {lost: party dead last-lost}
    weight: 25
    opening: >
      The leprous aunt who has been left at {place} looked once at {who.obj}, and asked who had died.
    happens: >
      {who} wrote the name of {lost} in the dust on the bed table. She read it through her gauze, and said that it was a
      good name, and that she would not have it dusted. She has lost so much, a little at a time, that she did not say
      it would get better.
    closing: >
      The aunt gave {who.obj} her medicine, for somebody who could still use it.
    memory: "The aunt at {place} gave medicine to {who}, who was mourning {lost}."

  - id: aunt-lost-a-good-cry
    outcome: manor/aunt/lost
    title: The Eiderdown
    subjects: death illness
    when: death-today
    slots: {lost: party dead last-lost}
    weight: 25
    opening: >
      {who} went into {place} for medicine, which was too late for {lost}, and a leprous aunt said, "Why, what is the
      matter?"
    happens: >
      It was the wrong thing to be asked. {who} had been doing quite well until then. The aunt moved what was left of
      her feet, to make room on the eiderdown, and said "There," about once a minute, while the sun went across the
      carpet.
    closing: >
      Hours had gone when {who} came out, and the medicine had been forgotten on both sides.
    memory: "{who} lost hours weeping for {lost} on the bed of the aunt at {place}."

  - id: city-won-blinds-down
    outcome: manor/city/won
    title: Blinds Down
    subjects: death
    when: death-today
    slots: {lost: party dead last-lost}
    weight: 25
    opening: >
      Word about {lost} had reached the waist-high city of Small Beasts in {place}, and all its blinds were down when
      {who} came in.
    happens: >
      They had not known the deceased. But they lose somebody under a foot most days, and had never supposed that it
      could happen to anyone so large. The trams stopped. {who} went up the high street very slowly, between rows of
      bare heads.
    closing: >
      The mayor could think of nothing to give but a secret, and told {who.obj} the best one that they had.
    memory: "The city at {place} mourned {lost}, and told {who} a secret."
