# Quiet evenings in the unfinished world, and what each member wants and will not do.
situations:
  - id: the-stars-are-tried-out
    outcome: night/world
    title: A Little to the Left
    opening: >
      The stars were being tried in different places tonight, and {we} lay at {place} and watched.
    happens: >
      They went into rows first, which looked like a shop. Then they were all heaped in one corner. For a few minutes
      they made a face, so kind and so tired that I sat up, and I think that everything alive sat up. But the band
      struck up at the Moon People's party, and the Moon shoved a little further out of the ground, and the jolt shook
      them all over the place.
    closing: >
      The stars have been left as they fell, and I have been trying to find the eyes.
    memory: "The stars made a kind face for a moment, until the Moon shook them loose."

  - id: the-cork-comes-down
    outcome: night/world
    title: From the Party
    opening: >
      Something came whistling over the trees from the Moon People's party and buried itself beside {place}, and it was
      a champagne cork.
    happens: >
      It was as tall as I am, and still damp. The air round it was like the first day of being well again. Small Beasts
      came from all round and stood with their eyes shut, and some got engaged. When I looked underneath, there had been
      a village there. Luckily they had all come out to hear the band. Beyond the trees, round the great gold side of
      the Moon, somebody laughed and opened another.
    closing: >
      {we} spent the rest of the evening under a ledge, listening for corks.
    memory: "A cork from the Moon People's party fell beside the camp."

  - id: the-moon-turns-over
    outcome: night/world
    title: Quickening
    when: "-din"
    opening: >
      I was lying with my ear to the ground at {place} when the Moon kicked.
    happens: >
      It came from a long way down. All the pebbles jumped. Then there was a slow, huge sliding, as it got comfortable,
      and far off the Moon People cheered. But I still had my ear there, and I heard what they could not. The ground was
      making a small noise through its teeth. It has been doing this all alone, and nobody at that party has come to see
      how it is.
    closing: >
      I rubbed the ground in circles, low down, until it was quieter.
    memory: "The Moon kicked, and {me} comforted the ground."

  - id: the-dark-runs-short
    outcome: night/world
    title: Not Enough Dark
    when: "-shelter"
    changes: {me: +motif-dark}
    unless: "motif-dark ?dead ?gone"
    opening: >
      There was not enough dark to go round tonight, with the Moon grown so big behind the trees, and it came in
      patches.
    happens: >
      One had to be quick. The badgers had taken a large piece, and an owl was sitting on more than it needed. {we} got
      a strip about the size of a door. It was second-hand, and had been used in a cave. Just as I was settled, a moth
      came and stood at the edge with all her children, not asking, and the dance music going on and on.
    closing: >
      I drew up one knee to make room, and the moths came into the dark and folded themselves.
    memory: "Dark ran short, and {me} shared a strip of it with some moths."

  - id: the-river-rehearses
    outcome: night/world
    title: The River Practises
    when: "-dry"
    opening: >
      A river came by after dark, looking for its bed, and asked if it might lie down by the camp for a minute.
    happens: >
      It had been told to go to the sea, but nobody could say what that looked like. It had tried a cow. All the slopes
      are changing, it said, with the Moon pushing up so, and twice it had come round to its own back. It asked what
      would happen when it got there. I had heard that rivers stop being anybody, and I busied myself with my blanket.
    closing: >
      The river went off downhill, quite cheerful, saying that it would come back and tell me.
    memory: "A lost river rested by the camp, and {me} did not tell it about the sea."

  - id: dancing-at-a-distance
    outcome: night/world
    title: The Slow One
    slots: {mate: party -writer -no-leg -hurt, me: -carried -no-leg -hurt}
    when: "-early -din -hurt-today"
    opening: >
      The wind was from the Moon tonight, so that we could hear the band, and {mate} stood up and held out a hand.
    happens: >
      Neither of us knows how. The Moon People's music has one beat about every half a minute, and we had to stand
      holding each other, waiting for the next. A good deal can be noticed in that time. {mate} counts under
      {mate.their} breath, and has a burr on one shoulder. Through the black trees we could see the tops of the real
      dancers, going round the Moon like weather.
    closing: >
      {mate} and I did eleven steps in all, and were not invited, and it was our dance anyway.
    memory: "{mate} and {me} danced to the far-off music of the Moon People."

  - id: things-with-no-names
    outcome: night/world
    title: Things with No Names
    slots: {mate: party -writer -no-tongue}
    opening: >
      A number of things at {place} have not been named yet, and after dark they came and stood round us, hoping.
    happens: >
      {mate} did the naming. "Toadflax," said {mate}. "Spurge. Divot." Each one went off saying it over. There was just
      enough glow on the clouds to work by. Last came something low and patient that had been waiting behind the rest,
      and that I have felt near us before. {mate} looked at it for a good while, and said that the names had run out.
    closing: >
      The thing with no name said that it did not mind, and would be seeing us later in any case.
    memory: "{mate} named the nameless things, all but one."

  - id: the-edge-is-near
    outcome: night/world
    title: Wet Paint
    opening: >
      I went a few steps from the camp tonight, for the usual reason, and came to where the world has not been done yet.
    happens: >
      There is no drop. The grass gets simpler, and then it is only green, and then there is a sort of pencil note. I
      put my head through. It was not dark or cold, and nothing had ever happened there, and I could not think what all
      the fuss had been or who had been making it. Behind me the Moon creaked in the earth, and a gnat bit my leg.
    closing: >
      I came back for the sake of scratching it, and have put a row of stones along that side.
    memory: "{me} put a head through the unfinished edge of the world, and nearly stayed."

  - id: alone-with-the-band
    outcome: night/world
    title: Table for One
    when: alone -din
    unless: companion|lodger|motif-pet
    opening: >
      There is nobody to say "Listen" to, so I shall put down here that the band is playing at the Moon.
    happens: >
      It is a waltz. The Moon has come up another yard or two, and has a whole wood lying on its shoulder with the roots
      in the air. I have caught myself setting my things out in a ring, at talking distance. This evening I heard a twig
      snap, and before I was frightened I was glad. I suppose that is how lonely people begin.
    closing: >
      I have measured my arm against a stick, and I shall measure it again, to see if it is getting longer.
    memory: "{me}, alone, began to be afraid of becoming a lonely person."

  - id: the-manor-expects-them
    outcome: night/world
    title: Lights On
    when: manor -dry
    opening: >
      At dusk the dressing gong went by itself at {place}, in case the Moon People should be home early.
    happens: >
      The beds turned themselves down. A bath ran, somewhere overhead, the size of a lake. The gramophone cleared its
      throat. {we} kept behind the leg of a sofa, and through the French windows I could see the Moon bulging over the
      trees, and not one of them so much as glancing round. The house waited until about two. Then I heard the bath
      being let out.
    closing: >
      I wiped my boot on the mat, loudly, so that the house should think that one of them had come in.
    memory: "The manor got ready for its Moon People, who did not come home."

  - id: the-fire-is-young
    outcome: night/world
    title: What the Fire Wanted to Know
    when: fire
    opening: >
      The fire was only a few hours old, and it had seen the Moon through the trees and thought that was its mother.
    happens: >
      It kept leaning that way. It asked if it would be as big as that one day, and whether she would be coming over. I
      gave it a stick. It wanted to know what the arrangements were for tomorrow, and next year, and said that it would
      like to see the sea. There were four sticks left, and I made them last.
    closing: >
      I stayed by the fire until it was one red spot, and still making plans.
    memory: "The campfire took the Moon for its mother."

  - id: the-want-is-acted-out
    outcome: night/want
    title: A Rehearsal
    opening: >
      It is {who.s} great wish {who.want}, and tonight {who.they} went behind a rock to practise
      what to do afterwards.
    happens: >
      There was a modest look, and a way of walking back. There was a part where {who.they} turned to someone at
      {who.their} elbow, to see how it was going down. That part went wrong each time. The someone died before this
      journey, and was the one who had wanted it first; {who} only picked it up so that it should not be left lying.
    closing: >
      {who} went through it once more, and this time left a gap for the answer.
    memory: "{who} practised for the day of getting a wish that had first been a dead friend's."

  - id: the-want-is-priced
    outcome: night/want
    title: A Fair Offer
    slots: {who: -wants-clean-water}
    opening: >
      A toad came round tonight buying up wishes, and made an offer for {who.s} wish {who.want}.
    happens: >
      It was only keeping {who.obj.again} awake, the toad said. The toad had a jarful
      already. The people who had sold them were all much better now, and sat about in the sun with their mouths a
      little open. {who} got the wish out, to have it valued. It was worn quite shiny, from being held on so many bad
      nights.
    closing: >
      {who} put the wish away again, and the toad said that it would call back when {who.they} {who.was} more tired.
    memory: "{who} would not sell a toad the wish {who.want}."

  - id: the-want-drawn-in-dust
    outcome: night/want
    title: The Picture
    opening: >
      With a twig, in the dirt at {place}, {who} drew what it would be like {who.want}.
    happens: >
      It took most of the evening. The thing itself was quite small, and off in one corner. All the rest was what would
      come of it: a roof, a row of boots, a line with washing on, and a number of people lying down who were only
      asleep. {who} had put a little curl of breath over each, so that there should be no mistake.
    closing: >
      When the wind got up, {who} crouched over the picture to keep the draught off the sleepers.
    memory: "{who} drew the life that would follow if {who.they} could only manage {who.want}."

  - id: the-want-owned-up-to
    outcome: night/want
    title: In Case I Am Asked
    slots: {who: writer}
    opening: >
      In case I am ever asked at short notice, what I want is {who.want}.
    happens: >
      I used to think that I had a reason. But I remember being very small, and lost in some reeds, and deciding that I
      would not cry about it until I had done that one thing. It was the hardest that I could think of. I only meant it
      to last until I was found. Seeing it written down, it strikes me that I was found a good while ago.
    closing: >
      I have had the cry, which still had the reeds round it, and I find that I want the thing just the same.
    memory: "{me} wants {who.want}, and has had a cry that was put off for years."

  - id: the-sword-is-a-stick
    outcome: night/want
    title: Sword Drill
    slots: {who: wants-sword}
    when: "-sword"
    weight: 2
    opening: >
      {who} cut a stick this evening and held it out at the dark, because what {who.they} wanted most was {who.want}.
    happens: >
      {who} had the idea that a sword is a kind of line, and that one stands behind it with everybody one likes, and
      things stop. Once there was a night when something came, and {who.they} had only a spoon. The stick wavered a good
      deal, and drooped. A snail got on at the far end.
    closing: >
      {who} stood guard with the stick until the snail had got safely to the handle.
    memory: "{who} stood guard with a stick, for want of the sword."

  - id: the-medicine-bottle
    outcome: night/want
    title: The Empty Bottle
    slots: {who: wants-medicine}
    weight: 2
    subjects: illness death
    when: "-medicine"
    opening: >
      Tonight {who} polished a small empty bottle that {who.they} {who.has} had for years, wanting so much {who.want}.
    happens: >
      It dates from a time when somebody was ill, and {who} was sent running for help, and could find none, and did not
      like to come back with nothing. So {who.they} brought the bottle, and tipped it, and held the head. The somebody
      swallowed, and smiled, and said that it was doing good already. This was kept up on both sides until morning.
    closing: >
      {who} wrapped the bottle up again, and put the cork where it could be got at quickly.
    memory: "{who} once gave a dying friend an empty bottle, and wants real medicine for it."

  - id: water-with-nothing-in-it
    outcome: night/want
    title: Only Water
    slots: {who: wants-clean-water}
    weight: 2
    when: "-dry"
    opening: >
      {who} sat up tonight watching a drop form on a thorn, out of a longing {who.want}.
    happens: >
      Water so seldom goes down without changing something. One drink gave {who.obj} a stranger's dreams, and one took
      away the colour of {who.their} mother's hair, and one something else, there is no knowing what. {who.again} would
      like to find out how much is left that is {who.their} own. The drop grew round and clear, and it really looked as
      though this might be the one.
    closing: >
      Just before it fell the drop winked, and {who} turned over to face the other way.
    memory: "{who} watched a drop of water, hoping that it was only water."

  - id: the-turnip-that-was-brave
    outcome: night/want
    title: The Turnip
    slots: {who: wants-quiet-food}
    weight: 2
    opening: >
      {who} lay awake going through the names of old meals, and wishing {who.want}.
    happens: >
      It is a long list, and {who} had never let one drop. The ones that screamed are not the trouble. The trouble is a
      turnip, in a hard time, that saw how thin {who} had got and said, "Come along, then, I expect it's
      nothing," and kept up a cheerful conversation for as long as it had anything to keep it up with.
    closing: >
      {who} got as far as the turnip, and stuck, and began the list again.
    memory: "{who} remembers every meal by name, and longs for one that is silent."

  - id: the-doorstep-manners
    outcome: night/want
    title: Paying a Call
    slots: {who: wants-home}
    weight: 2
    opening: >
      {who} spent the evening knocking softly on a tree, being set on this one thing, {who.want}.
    happens: >
      It is thought a mad wish. But {who} was once left alone for a very long time, and towards the end of it had begun
      to grow rather long, and to think of ways of making people stay. Then somebody came by and knocked, only to ask
      the road. It took about a minute. {who} had often thought how easily that person might have tried the next hill.
    closing: >
      {who} went on until the knock sounded like somebody who did not want anything.
    memory: "{who} was once nearly a lonely person, and wants to knock at one's door."

  - id: guessing-at-the-name
    outcome: night/want
    title: Guesses
    slots: {who: wants-name}
    weight: 2
    opening: >
      {who} sat facing the glow behind the trees tonight, guessing at Moon People's names with a twig in the dust, and
      aching to know a real one.
    happens: >
      When {who} was little, a Moon Person stepped over {who.them} on the way to tennis. The hem took all afternoon to
      pass. It was the only time that {who.they} ever felt that the world had been made on purpose, and it killed the
      goat. Since then {who.they} {who.has} wanted to have the name that would make the face look round, and be
      pleased.
    closing: >
      {who} wrote "Evening", and "Swan", and then {who.their} own name, very small, and rubbed that one out.
    memory: "{who} guessed at Moon People's names, having loved one since childhood."

  - id: the-want-told-in-signs
    outcome: night/want
    title: Near the Collarbone
    slots: {who: no-tongue -writer, me: -no-tongue}
    weight: 2
    opening: >
      {who} has one sign that I never knew was a sign, and tonight I found out that it stands for {who.their} wish
      {who.want}.
    happens: >
      It is a small opening movement, near the collarbone. There is a big, plain sign for telling other people, but this
      is the one for private use, and I only caught the two together by chance. I was ashamed. I see it first thing in
      the morning and last thing at night. I had taken it for a cough, and had been patting {who.them} on the back.
    closing: >
      I made the sign myself, and pointed to us both, and {who} corrected my thumb.
    memory: "{me} learned {who.s} sign for the wish {who.want}."

  - id: the-scruple-is-tested-by-a-fly
    outcome: night/scruple
    title: Supposing
    slots: {who: -scruple-leaving}
    opening: >
      A lawyerly sort of fly settled by {who.obj} tonight, having heard that {who.they} would never {who.scruple}.
    happens: >
      "Supposing it was raining," it said. "Supposing nobody saw. Supposing it was that or die." {who} shook {who.their}
      head each time. "Supposing it was that or somebody else dies, somebody you're fond of, and they're looking at
      you." It rubbed its hands. It said that it was not trying to be unpleasant, but that it had been present at a
      great many of these occasions, afterwards.
    closing: >
      {who} was a long time about it, but shook {who.their} head again, and the fly made a note.
    memory: "A fly could not get {who} to agree ever to {who.scruple}."

  - id: the-scruple-is-all-that-is-left
    outcome: night/scruple
    title: Luggage
    slots: {who: -scruple-leaving}
    weight: 0.7
    opening: >
      {who} turned out {who.their} pockets this evening to see what could be left behind, and came to {who.their} old
      rule that {who.they} would never {who.scruple}.
    happens: >
      There used to be a set. There was one about washing, and one about not telling lies, and one about always stopping
      to look at a sunset. Those rules were dropped one at a time, on hills. This one is much the heaviest,
      and is no use for anything. But it came from home, and nobody there would know {who.obj} without it.
    closing: >
      {who} threw away a perfectly good egg-cup instead.
    memory: "{who} has given up many rules, but not the one never to {who.scruple}."

  - id: the-law-that-is-not-one
    outcome: night/scruple
    title: A New Law
    opening: >
      Since anything may be a law here, {who} tried tonight to make it one that nobody shall {who.scruple}.
    happens: >
      {who.again} scratched it on a flat stone and stood the stone up. Then {who.they} waited for the little click that
      the land gives. There was no click. A passing slug explained that it would never take, because there was no
      penalty, and that things went on just the same afterwards; it had seen it done. It would bind only those who cared
      to be bound, and them only until they were hungry enough.
    closing: >
      {who} put a thumbprint at the bottom of the stone, and left room under it for anybody of the same mind.
    memory: "{who} made a law never to {who.scruple}, which binds only the willing."

  - id: the-scruple-for-the-reader
    outcome: night/scruple
    title: To Be Held Against Me
    slots: {who: writer -scruple-leaving}
    opening: >
      I am putting it in writing, while I am fairly clear in the head, that I do not mean ever to {who.scruple} from
      this night on.
    happens: >
      I have seen how it comes. Nobody decides. One gets tired, and a very sensible voice starts up, and it is one's
      own. So if you find further on that I have done it, and have given good reasons, please do not be understanding.
      The person who wrote those pages will be wanting you to be. I am the one who is writing this one, and I ask you to
      take my side.
    closing: >
      I have turned down the corner of this page, so that I shall have to feel it there.
    memory: "{me} vowed in the journal never to {who.scruple}."

  - id: the-bed-is-searched
    outcome: night/scruple
    title: Before Lying Down
    slots: {who: scruple-beasts -carried}
    unless: small eaten dead
    weight: 2
    when: "-shelter -hurt-today"
    opening: >
      It took {who.obj} an hour to go to bed, because {who.they} would never willingly kill a Small Beast, and had to
      look under every leaf first.
    happens: >
      Eleven were moved to safety, and three of them bit. {who} once rolled over in the night, long ago, and in the
      morning there was a flat place with an apron on. It had come in to be warm. It had brought its own pillow. The
      twelfth beast tonight was asleep in the very middle of the only soft patch, with its mouth open.
    closing: >
      {who} spent the night bent round the sleeping beast, in the damp.
    memory: "{who}, who will not kill a Small Beast, lay in the damp so as not to disturb one."

  - id: not-even-if-it-is-me
    outcome: night/scruple
    title: Permission
    slots: {who: scruple-flesh -writer}
    unless: eaten dead big|lonely
    weight: 2
    subjects: cannibalism
    opening: >
      I let {who.obj} know this evening that if I should die, I would not mind being eaten.
    happens: >
      I meant it as a present. I had even thought which parts. {who} got up and walked to the edge of the camp and stood
      there with {who.their} back shaking. {who} will never eat a person, having once seen it done by nice people. The
      dreadful part was how well those people looked afterwards, and how they never again mentioned the name.
    closing: >
      {who} came back and wrote my name on {who.their} knee with my pencil, going over it several times.
    memory: "{who} refused {me.s} permission to be eaten."

  - id: the-face-on-the-meat
    outcome: night/scruple
    title: Where the Line Is
    slots: {who: scruple-flesh -no-tongue}
    unless: eaten dead big|lonely
    subjects: cannibalism
    opening: >
      A crow sat down by {who.obj} at dusk to ask why {who.they} would never eat a person, when everything else talks
      too.
    happens: >
      The berries have mothers, it said. It could not see where the line came. {who} could not see either, and thought
      about it until the light had gone. The only answer was that a person might have been going to come and sit by you.
      The crow said that it had come and sat by {who.them}, and did that count?
    closing: >
      {who} nodded, and the crow, which had not expected it, moved a little closer.
    memory: "{who} would never eat a person, and let a crow count as one."

  - id: the-borrowed-pin
    outcome: night/scruple
    title: Not Ours
    slots: {who: scruple-theft}
    unless: robbed|eaten ?dead
    weight: 2
    opening: >
      {who} found a burr in {who.their} sleeve tonight with a very small blanket caught on it.
    happens: >
      It must have been swept off a line, some way back. It was about the size of a stamp. Anyone else would have called
      it an accident. But {who} would never steal from the living, having once woken in the snow to find the bedding
      gone, and gone round and round the place, sure that there was some mistake.
    closing: >
      So {who} took the tiny blanket back along the path, bent double, listening for something shivering.
    memory: "{who}, who will not steal, went back in the dark to return a Small Beast's blanket."

  - id: practising-the-lift
    outcome: night/scruple
    title: Dead Weight
    slots: {who: scruple-leaving -no-leg -lapsed, mate: party -writer -hurt}
    weight: 2
    when: "-bereaved"
    opening: >
      {who} made {mate.obj} lie down and go limp this evening, for practice, having made it a rule never to leave a
      friend on the ground.
    happens: >
      It was not dignified. {mate} was dropped twice, and got the giggles. But there was a time when {who} ran, and
      looked back from the trees, and somebody dear was still lifting one arm now and then, not even to call, only to
      mark the place. The third try went better. {mate} stopped laughing, and hung there, feeling how hard {who.s} heart
      was going.
    closing: >
      {who} dragged {mate.obj} twice round the camp, and was slow to let go.
    memory: "{who} practised carrying {mate}, having once left a friend on the ground."

  - id: the-part-that-can-be-carried
    outcome: night/scruple
    title: What Can Be Lifted
    slots: {who: scruple-leaving, lost: party dead last-lost -eaten -stamped}
    weight: 8
    subjects: death
    opening: >
      It is {who.s} rule never to leave a friend on the ground, and tonight {who.they} sat a long time over the case of
      {lost}.
    happens: >
      The rule was made with a sprained ankle in mind. It does not say what to do when there is no getting the person up
      again. An ant who was passing with a dead ant said that one takes what one can lift, and that it need not be the
      heavy part.
    closing: >
      {who} chose the way that {lost} used to yawn, and got it safely on one shoulder.
    memory: "{who}, who hates to leave a friend on the ground, carries the way that {lost} yawned."

  - id: the-ground-puts-its-case
    outcome: night/scruple
    title: The Ground's Side of It
    slots: {who: scruple-leaving}
    when: "-bereaved"
    opening: >
      The ground has heard that {who} has a rule against leaving a friend on it, and tonight it asked what it had done.
    happens: >
      It had always tried to be flat, it said. It had never dropped anybody. Everyone came to it in the end, and it took
      them as they were, and it did think that it might be trusted. {who} could find nothing against it, except that it
      does not give them back.
    closing: >
      {who} patted the ground, to show that it was nothing personal, and kept the rule.
    memory: "The ground was hurt by {who.s} rule against leaving friends on it."

  - id: the-scruple-after-all
    outcome: night/scruple
    title: What I Would Never Do
    slots: {who: scruple-beasts lapsed, beast: "small eaten dead of:who"}
    weight: 8
    subjects: death animal-harm
    opening: >
      {who} had once made it a rule never to kill a Small Beast, and could not stop thinking of {beast}.
    happens: >
      Tonight a very young one came out of the grass and climbed straight on to {who.their} knee. It had been told that
      this was the safe one. The news has not got everywhere yet. It walked about, and tried a button, and lay down in
      the hollow of {who.their} hand, and {who} could feel its heart going, and knew just where the neck was.
    closing: >
      {who} held that hand open and perfectly still until morning, resolved never to close it on one again.
    memory: "{who}, who had killed {beast}, was trusted by a young Small Beast and kept it safe."

  - id: the-scruple-is-darned
    outcome: night/scruple
    title: Invisible Mending
    slots: {who: lapsed}
    opening: >
      {who} had meant never to {who.scruple}, and tonight got the rule out to see how badly it
      was broken.
    happens: >
      It had gone right across. A spider who does that sort of work turned it over, and sucked in her breath, and asked
      if it had been dropped or leaned on. She could draw the edges together, she said, but it would always show, and
      it would never hold water. Most people in that position simply did without.
    closing: >
      {who} had the broken rule darned, and put it on again with the darn outside.
    memory: "{who} had broken the rule never to {who.scruple}, and had a spider darn it."

  - id: the-fox-sits-down
    outcome: night/vigil
    title: In No Hurry
    slots: {who: -writer}
    subjects: death
    opening: >
      A fox came and sat a little way off from {place} tonight, and it was {who.obj} that it was looking at.
    happens: >
      It meant no harm, it said. It would not dream of doing anything while anybody could feel it. I looked at {who.obj}
      again, in what light there was, and saw what the fox saw. I threw a clod. It moved one yard, out of politeness.
    closing: >
      I have put myself between {who.obj} and the fox, and it has tucked in its paws.
    memory: "A fox came to wait for {who}, who was very low."

  - id: the-grass-does-not-get-up
    outcome: night/vigil
    title: Light
    slots: {who: -writer}
    subjects: death
    opening: >
      The grass at {place} has stopped bending under {who.obj}, and I do not like it.
    happens: >
      There is usually a dent where a person has been lying. I looked twice. A daisy was standing straight up under
      {who.their} shoulder, not inconvenienced at all. Behind the trees the Moon gets heavier every hour, and I cannot
      help thinking that it has to come from somewhere.
    closing: >
      I have laid my coat over {who.obj}, with a stone on each corner.
    memory: "{who} had grown too weak and light to bend the grass."

  - id: the-rule-is-offered
    outcome: night/vigil
    title: No Takers
    subjects: death
    slots: {who: -lapsed -scruple-leaving}
    weight: 0.6
    opening: >
      {who} could feel death quite near tonight, and laid out on the blanket {who.their} own rule never to
      {who.scruple}, in case the dark would take that instead.
    happens: >
      It was the best thing that {who.they} had. The dark came up and went over it, and round the edges, like a
      pawnbroker. But it does not deal in those. It had come about something else, and could wait.
    closing: >
      {who} took the rule in again before the moths got at it.
    memory: "On a very bad night {who} offered the dark the rule never to {who.scruple}."

  - id: the-rule-sits-up
    outcome: night/vigil
    title: Something to Be Going On With
    subjects: death
    slots: {who: -lapsed -scruple-leaving}
    weight: 0.6
    when: "-death-today -grieving -person-meat"
    opening: >
      It was a very bad night for {who.obj}, so {who.they} went over {who.their} own rule,
      never to {who.scruple}.
    happens: >
      It had no bearing on the case. But it is a thing that can be done lying down, in the dark, with no materials, and
      everything else that had been tried had come apart in the hand. {who} kept it for an hour, as hard as {who.they}
      could.
    closing: >
      The night was no better for it, and {who} began on a second hour.
    memory: "On a very bad night {who} held to the rule never to {who.scruple}."

  - id: the-echo-is-late
    outcome: night/world
    title: Late Delivery
    opening: >
      Echoes are not running properly yet, and tonight one arrived at {place} that had been sent off years ago.
    happens: >
      It was a child, calling "Coo-ee!" to see what would happen. It had been to the wrong mountain, and then the Moon
      had bulged in the way, and it had had to go round. It was very sorry. It asked whether the child was still
      waiting.
    closing: >
      I signed for the echo, and it lay down in a hollow and died away, much relieved.
    memory: "{me} took in an echo that was years late."

  - id: the-dew-is-counted
    outcome: night/world
    title: One Each
    opening: >
      The dew was given out early at {place} tonight, one drop to a blade, by somebody too small to see.
    happens: >
      I could follow the work by the ticking. When it got to me there was a pause. I was not on the list, but I was
      lying among the grass and had evidently been there some time. Far off the Moon shifted, and the whole field
      trembled and did not spill.
    closing: >
      One drop has been put on my sleeve, and I am trying to deserve it.
    memory: "{me} was taken for grass, and given a drop of dew."

  - id: the-want-is-left-out
    outcome: night/want
    title: Left Out
    opening: >
      {who} was being kept awake by the wish {who.want}, so tonight it was put out on a stone.
    happens: >
      The bed was very roomy. {who.again} could turn over in any direction, and there was no reason to prefer one. Then
      it came on to blow, and {who.again} could see the wish out there, with its back to the wind, not complaining.
    closing: >
      {who} had it in again within the quarter hour, and it was as cold as a frog.
    memory: "{who} could not lie down without the wish {who.want}."

  - id: the-rule-has-a-corner
    outcome: night/scruple
    title: The Hard Place
    slots: {who: -scruple-leaving}
    opening: >
      {who} could not get comfortable tonight, and traced it to {who.their} own rule never to {who.scruple}, which has a
      corner.
    happens: >
      It has always stuck in just under the ribs. A slug who was passing said that it had had all of its own taken out,
      and could now get through anything, and lie in any position. It showed {who.obj} several.
    closing: >
      {who} looked at the slug for some time, and then lay down again on the corner.
    memory: "{who} would not be rid of the uncomfortable rule never to {who.scruple}."

  - id: the-rule-is-borrowed
    outcome: night/scruple
    title: On Loan
    weight: 0.5
    opening: >
      A young weasel came to {who.obj} at dusk, having heard of {who.their} rule never to {who.scruple}, and asked if he
      might borrow it for the evening.
    happens: >
      He was going to meet some people, and wished to seem to have one. He got it on, with help, and went three steps,
      and his legs began to slide apart. He asked where it undid when one wanted to do the thing. On finding that it did
      not undo, he had to be got out of it quickly, and fanned.
    closing: >
      {who} brushed the hairs off the rule and put it back on.
    memory: "A weasel tried on {who.s} rule never to {who.scruple}, and found it too heavy."

  - id: the-rule-is-inspected
    outcome: night/scruple
    title: Weights and Measures
    weight: 0.5
    opening: >
      A woodlouse with a little hammer called this evening to test {who.s} rule never to {who.scruple}.
    happens: >
      He went along it, tapping, with his head on one side. He said that it was home-made, and a good deal thicker than
      it need be, and that there was a place in the middle where somebody had been lying awake. He could pass it for
      ordinary weather. For anything worse he did not give certificates.
    closing: >
      {who} signed for the rule, and the woodlouse chalked a small tick on it.
    memory: "A woodlouse tested {who.s} rule never to {who.scruple}, and passed it for ordinary weather."

  - id: the-owl-tries-noises
    outcome: night/world
    title: The Right Noise
    weight: 0.5
    opening: >
      An owl was sitting above the camp tonight, trying to settle what noise owls are to make.
    happens: >
      It tried a bleat, and a sort of tinkle, and something like a drawer full of spoons. After each it looked down to
      see how I had taken it. Then it turned its head right round, for a rest, and caught sight of the Moon swelling in
      the ground behind the trees. It said, "Oo."
    closing: >
      The owl has decided to keep that one, and is running through it now.
    memory: "An owl chose its noise on catching sight of the Moon."

  - id: the-hill-is-delivered
    outcome: night/world
    title: This Side Up
    weight: 0.5
    opening: >
      Some moles came by after dark with a small hill on rollers, and asked me where it was to go.
    happens: >
      I did my best to look like a visitor. They said that it had been ordered, and that somebody must have wanted it,
      and they stood about wiping their necks. It was quite a nice one, with a path already on it. In the end I happened
      to glance at a spot, and they put it there, and it hid a corner of the Moon.
    closing: >
      The hill looks as if it had been there for ever, and I wish that I had glanced a little further off.
    memory: "{me} showed some moles where to put a new hill."

  - id: the-moths-set-out
    outcome: night/world
    title: Not Invited
    weight: 0.5
    opening: >
      A long string of moths went over the camp tonight, on their way to the Moon.
    happens: >
      They had brushed themselves, and the little ones had been told not to touch anything. One came down on my sleeve
      to get her breath. She said that they had not exactly been asked, but that nobody would leave a light like that
      lying on the ground unless they were hoping for company. She wanted to know if her dust was straight.
    closing: >
      I nodded, and the moth went up again and hurried after the rest.
    memory: "{me} watched the moths go over on their way to the Moon."

  - id: the-cold-is-new
    outcome: night/world
    title: A Sample
    weight: 0.5
    opening: >
      A small piece of frost was going round the camp this evening, showing patterns.
    happens: >
      It had ferns, and feathers, and a plain one for doorsteps. It did each of them for me on the back of a dead leaf,
      very quickly, breathing through its mouth. It is hoping to be taken on for the winters. It had been to the Moon
      People first, and they had put it in a drink.
    closing: >
      I chose the ferns, and the frost has done one on the corner of this book, free of charge.
    memory: "A piece of frost showed {me} its patterns."
