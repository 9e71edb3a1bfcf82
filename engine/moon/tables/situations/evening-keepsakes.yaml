# Threads about what the party carries from one evening to another: a spare hour, a letter, a knotted string, some wool.
situations:
  - id: eve-hour-is-found
    outcome: night/world
    title: The Spare Hour
    props: {hour: the spare hour}
    changes: {hour: "+eve-hour +eve-hour-found +luggage"}
    unless: "eve-hour-found ?dead ?gone"
    weight: 5
    when: "-hungry -day-lost"
    opening: >
      The days have not all been cut to the same length, and tonight I found an hour left over, lying in the grass at
      {place}.
    happens: >
      It is about the size of a pear. It is a late afternoon one, by the colour, and if you hold it to your ear there
      are bees. I think that it rolled here when the Moon last shifted. The Moon People have so many that they would
      never miss it; I could hear them over the trees, spending them in handfuls. I very nearly had it then and there.
    closing: >
      I have wrapped the spare hour in a handkerchief, though I am afraid that they do not keep.
    memory: "{me} found a spare hour, and put it in a handkerchief."

  - id: eve-hour-goes-soft
    outcome: night/world
    title: Before It Turns
    slots: {hour: "eve-hour ago:2-"}
    changes: {hour: "-eve-hour -luggage"}
    weight: 2
    opening: >
      The spare hour that has been saved in a handkerchief has started to go soft on one side.
    happens: >
      It was too good to use, and would soon have been too far gone. So {we} had it tonight, for no reason. It opened
      out over {place}, warm and yellow, with the bees. The Moon stopped growing and the band was between tunes. Nothing
      needed doing. I lay on my front and watched an ant go all the way up a stalk.
    closing: >
      When the hour was over it was night again, and I have kept the handkerchief.
    memory: "The party spent the spare hour on nothing at all."

  - id: eve-hour-for-the-dead
    outcome: night/grief
    title: One Hour
    subjects: death
    slots: {hour: "eve-hour ago:1-"}
    changes: {hour: "-eve-hour -luggage"}
    weight: 6
    opening: >
      I unwrapped the spare hour that was found in the grass, and it was from before {dead} died, as I had hoped.
    happens: >
      {dead} was sitting in the sun, shaking a stone out of a boot. I had meant to go into everything. But {dead.they}
      looked so comfortable, and would have wanted to know what had brought it on. So I sat down and was shown the
      stone, which was small for the trouble it gave. Towards the end {dead.they} began scratching a map in the dust, of
      where to go tomorrow.
    closing: >
      I let {dead} plan the whole day, and then the hour ran out.
    memory: "{me} spent the spare hour sitting with {dead}."

  - id: eve-hour-for-a-stranger
    outcome: sign/big
    title: Nearly Home
    subjects: death
    slots: {hour: "eve-hour ago:1-"}
    changes: {hour: "-eve-hour -luggage"}
    opening: >
      The wind brought the sound of a Big Person dying tonight, far off, and saying that it was only over the next hill,
      he only needed another hour.
    happens: >
      I thought of the spare hour that was found in the grass. I did not know him, and it might not even have been true
      about the hill. I stood there being sensible until he had almost stopped, and then I threw it towards the voice as
      hard as I could. A good while later I heard a gate, and somebody dropping a pan and running.
    closing: >
      He died all the same, when my hour was up, but it was indoors.
    memory: "{me} threw the spare hour to a dying Big Person, who got home with it."

  - id: eve-hour-for-a-mayfly
    outcome: sign/small
    title: A Long Life
    subjects: death
    slots: {hour: "eve-hour ago:2-"}
    changes: {hour: "-eve-hour -luggage"}
    weight: 0.6
    when: "-dying"
    opening: >
      Word came through the grass tonight that a Small Beast was dying, one of the kind who live for a day, and that she
      had always wanted to see a star.
    happens: >
      They never do. They go at sunset. I got out the spare hour from its handkerchief, which would have been one more
      hour to me, and blew it off my palm, for it weighs nothing. It was well after dark when the news came back. She
      had died at a stupendous age, and had seen eleven, and nobody had believed a word.
    closing: >
      Her last message, about the stars, was that she had thought they would be bigger.
    memory: "{me} gave the spare hour to a dying Small Beast who had never seen a star."

  - id: eve-hour-is-not-food
    outcome: night/hunger
    title: An Hour After Lunch
    subjects: starvation
    slots: {hour: "eve-hour ago:1-"}
    changes: {hour: "-eve-hour -luggage"}
    when: "-left-over"
    opening: >
      {who} was so far gone with hunger that the spare hour was got out of its handkerchief, for {who.them} to
      have.
    happens: >
      It turned out to be one of those that come after a large lunch. There was nothing to eat in it, the things had
      been cleared. But {who} lay in long grass with {who.their} belt undone, feeling that {who.they} had rather
      overdone the pudding and would never want anything again. From outside one could see {who.them} smiling, with the
      cheekbones standing out.
    closing: >
      The hour ended in the middle of a yawn, and {who} doubled up round the hunger.
    memory: "The starving {who} was given the spare hour, and felt full while it lasted."

  - id: eve-letter-comes
    outcome: sign/big
    title: To Be Called For
    subjects: death
    props: {letter: the birch-bark letter}
    changes: {letter: "+eve-letter +motif-letter +luggage"}
    weight: 3
    unless: "motif-letter ?dead ?gone"
    opening: >
      A letter came into camp tonight, walking on its corners, and fell flat, as they do when the Big Person who sent
      them dies.
    happens: >
      It is birch bark, sewn shut with hair. On the outside it says, "To my sister, who went on ahead. She has a green
      hood and walks fast." It had been rained on a good deal. It had lost one corner and had been getting along on
      three. I have seen nobody in a green hood, and it is not as if {we} walked fast.
    closing: >
      I have put the dead stranger's letter inside this book, unopened, in case of overtaking her.
    memory: "A Big Person died, and {me} took charge of a letter to a sister in a green hood."

  - id: eve-letter-is-collected
    outcome: sign/big
    title: The Green Hood
    subjects: death
    slots: {letter: "eve-letter ago:1-", me: -carried -no-leg}
    changes: {letter: "-eve-letter -luggage"}
    opening: >
      A green hood came over the grass tonight with nobody in it, walking fast, and I knew that the Big Person to whom
      the birch-bark letter is addressed was dead too.
    happens: >
      It was coming back the way that she had gone. So she had turned round, at some point, and had been on her way to
      meet whoever wrote it. I kept alongside and got out the birch bark, and held it where the face would be. The hood
      stopped. The stitches undid themselves. It was only a few lines, but it took her a long time.
    closing: >
      The dead sister's hood went on with the letter, quite slowly, like somebody keeping pace with a slower person.
    memory: "The sister in the green hood died too, and {me} delivered the birch-bark letter."

  - id: eve-letter-is-read
    outcome: night/world
    title: Other People's Letters
    slots: {letter: "eve-letter ago:2-"}
    changes: {letter: "-eve-letter -luggage"}
    weight: 1.5
    opening: >
      The stitches have given way on the dead stranger's letter, the one for the sister in the green hood, and tonight
      it fell open.
    happens: >
      I had expected a reproach. It said, "Do not wait. I am only stopping to look at something. It is a very good sort
      of beetle and I may be some time. You were always right to go fast." The writing went downhill, and had been done
      lying down. I looked at the Moon, shouldering up behind the trees, and thought of her hurrying on somewhere, cross
      at being kept waiting.
    closing: >
      I buried the birch-bark letter, so that she can go on being cross.
    memory: "{me} read the birch-bark letter, which was a kind lie, and buried it."

  - id: eve-letter-gets-a-postscript
    outcome: night/grief
    title: By the Same Post
    subjects: death
    slots: {letter: "eve-letter ago:1-"}
    changes: {letter: "-eve-letter -luggage"}
    opening: >
      The dead stranger's letter to the sister who went on ahead was still in this book, and it struck me tonight that
      {dead} has gone on ahead too.
    happens: >
      There was some room on the back. I put the weather, and that I had found the bit of soap, which was in the bag all
      the time. I put that I had not meant it about the snoring. I could not think how to end, so I put "Walk slower."
      As soon as it had a living sender, the bark stirred, and got up on its three corners.
    closing: >
      The letter has gone off to find {dead}, and it seemed to know the way.
    memory: "{me} wrote to {dead} on the back of the birch-bark letter, and it set off."

  - id: eve-knots-are-begun
    outcome: sign/small
    slots: {me: -no-arm}
    title: Somebody Ought To
    subjects: death
    props: {string: the string of knots}
    changes: {string: "+eve-knots of:me"}
    weight: 1
    opening: >
      A seed-head near me dropped all its seeds at once tonight, which means that a Small Beast has died with nobody by.
    happens: >
      I asked a passing earwig who keeps track of those. He said that he had always supposed that somebody did. He
      looked at me. It is a new world, and a great many jobs have not been given out, and I have noticed that they go to
      whoever asks about them. The count is kept in knots, he thought, so I pulled a piece of string out of my hem.
    closing: >
      I have tied one knot in the string, for the dead beast, and have made the earwig no promises.
    memory: "{me} began a string of knots, for those who die with nobody by."

  - id: eve-knots-are-consulted
    outcome: sign/small
    title: Enquiries
    subjects: death
    slots: {string: "eve-knots of:me ago:2-"}
    changes: {string: -eve-knots +eve-knots-known}
    opening: >
      It has got about that I keep a string with knots in it for the dead, and tonight a Small Beast came to ask if her
      husband was on it.
    happens: >
      He had only gone out to look at a puddle. I was about to show her that he was not, when the string twisted in my
      fingers and tied one by itself. She asked if she might feel it. She went over it for some time, and said that it
      was very like him, he was always thick in the middle.
    closing: >
      I broke off the dead beast's knot for her to take home, and joined the ends.
    memory: "A Small Beast learned of her husband's death from the string of knots."

  - id: eve-knots-a-big-one
    outcome: sign/big
    title: A Large Knot
    subjects: death
    slots: {string: "eve-knots of:me ago:1-"}
    changes: {string: -eve-knots +eve-knots-known}
    opening: >
      I had out the string on which I tie knots for the dead, and it pulled tight in my fingers, so hard that it cut,
      and I knew that this one was a Big Person.
    happens: >
      It took nearly all the slack. I had to go round and round, and under, and each turn told me something: that she
      was left-handed, that she had been afraid of geese, that she had once carried somebody over a mountain and never
      mentioned it. I made a mistake near the end, and had to undo her last three years and do them again.
    closing: >
      The dead woman is the size of a walnut, and I have put her on the inside, out of the wet.
    memory: "{me} tied a dead Big Person's whole life into the string of knots."

  - id: eve-knots-will-not-do
    outcome: night/grief
    title: No Knot
    subjects: death
    slots: {string: "eve-knots|eve-knots-known -eve-knots-waited of:me ago:1-"}
    changes: {string: -eve-knots -eve-knots-known}
    opening: >
      I got out the string on which I have been tying knots for dead strangers, because it was time to do {dead}.
    happens: >
      I had been rather proud of that string. I made the loop, and put the end through, and all that was left was to
      pull. When it is pulled it will be one of a row. Somebody could run a thumb along and not know which had been
      {dead}, and which was a woodlouse.
    closing: >
      I have hung the string round my neck with {dead.s} knot still open, and I am being careful not to catch it on
      anything.
    memory: "{me} could not pull tight the knot for {dead}."

  - id: eve-knots-are-hung-up
    outcome: night/world
    title: Handing Over
    slots: {string: "eve-knots-known of:me ago:2-"}
    changes: {string: -eve-knots-known}
    opening: >
      A spider came down tonight and looked for a long time at my string of knots for the dead.
    happens: >
      She said that it was not bad, for so few legs. But I should be dead myself before long, or busy, and it wanted
      somebody with a family to carry it on. She took it up into a thorn bush and worked all evening, with the Moon
      swelling behind the far trees and the band playing. When the dew came, there was a drop on every knot, and room
      for everybody that there will ever be.
    closing: >
      I have left the string with the spider, who says that there will be one in every hedge.
    memory: "A spider took over the string of knots, and made it a web."

  - id: eve-wool-is-tied
    outcome: night/bond
    title: In Case of Drifting
    props: {wool: the length of red wool}
    changes: {wool: "+eve-wool +motif-wool of:who", dear: +eve-wool-end}
    weight: 2
    unless: "motif-wool ?dead ?gone"
    slots: {who: -no-arm -kissed, dear: -kissed}
    opening: >
      The ground is loose hereabouts, and sleepers might drift apart, so tonight {who} tied a length of red wool
      round {who.their} own wrist, and the other end round {dear.s} wrist.
    happens: >
      It was purely a precaution, such as anyone might take. {dear} pointed at the knot, which was a very elaborate one
      and had obviously been practised. The code is one pull for "Are you there?" and one pull for "Yes." It
      was found that this could go on indefinitely.
    closing: >
      {who} gave the red wool one more pull, long after dark, and {dear} pulled back, more than half asleep.
    memory: "{who}, who loves {dear}, tied {dear.them} on for the night with red wool."

  - id: eve-wool-holds
    outcome: night/world
    title: Drift
    slots: {wool: "eve-wool ago:2-", one: "party -carried owner:wool", two: "party eve-wool-end"}
    changes: {wool: +eve-wool-tried}
    unless: eve-wool-tried
    when: "-shelter -din"
    opening: >
      The Moon stretched in the night, and a piece of the ground by {place} came loose and began to slide towards it,
      with {two.obj} lying on top.
    happens: >
      There was no noise but the band. The gap was a yard wide, and then three. Then the red wool, which {one} had tied
      between the two wrists as a precaution, came up out of the grass and went tight. It is only two-ply. {one} lay
      face down, with {one.their} fingers in a root, and held half an acre for a quarter of an hour.
    closing: >
      The ground drifted back, and {two} gave the wool one pull, and {one} was just able to answer.
    memory: "The red wool kept {two} from drifting away to the Moon."

  - id: eve-wool-one-end
    outcome: night/grief
    title: One Pull
    subjects: death
    slots: {dead: eve-wool-end, wool: eve-wool, one: "party owner:wool"}
    changes: {wool: -eve-wool}
    weight: 12
    opening: >
      {one} tied on the red wool tonight without thinking, and then there was the other end, which once went round
      {dead.s} wrist.
    happens: >
      It still has the curl in it. {one} tried it on a root, and on {one.their} own ankle. At last {one.they} just paid
      it out into the dark, as far as it would go, and lay down. One pull means "Are you there?" It is a small movement,
      and it went on at intervals for most of the night, and each time a little more wool came in.
    closing: >
      By morning {one} had the whole length, and {dead} had not answered.
    memory: "{one} pulled on the red wool all night, and {dead} did not answer."

  - id: eve-wool-other-end
    outcome: night/grief
    title: The Knot
    subjects: death
    slots: {wool: "eve-wool of:dead", two: "party eve-wool-end"}
    changes: {wool: -eve-wool}
    weight: 12
    opening: >
      {two} got out the red wool tonight, which still has the loop that {dead} tied against drifting apart.
    happens: >
      It is a very elaborate knot, and only {dead} knew how it comes undone. It could be cut. Nobody has liked to
      suggest it. {two} had got a little tired of being asked, by tugs, "Are you there?", and had pretended to be
      asleep.
    closing: >
      {two} pulled the loose end once for every time that {dead} had gone unanswered.
    memory: "{two} kept on the red wool that {dead} had tied."

  - id: eve-hour-is-left-in-the-book
    outcome: farewell
    title: For Whoever Finds This
    slots: {hour: "eve-hour ago:2-"}
    changes: {hour: "-eve-hour -luggage"}
    weight: 3
    opening: >
      This is the last page, and the Moon is up, and I find that the spare hour was never used.
    happens: >
      It is still in its handkerchief, with the bees going. It has kept after all. One likes to have something put by,
      and I believe that it was having it that did the good. It is from before the Moon, and there will be no more of
      those.
    closing: >
      I am shutting the hour in here, for you, and you are to have it on an ordinary day.
    memory: "{me} left the spare hour in the journal for its finder."

  - id: eve-hour-instead-of-supper
    outcome: also/supper/none
    changes: {me: +eve-hour-found}
    unless: "eve-hour-found ?dead ?gone"
    weight: 1
    when: hungry -dying -day-lost -death-today
    opening: >
      There was nothing to eat in the grass round me, but I did find a spare hour, a warm one with bees in it. {we} had
      that instead, and it only made the evening longer.

  - id: eve-knots-one-more
    outcome: also/sign/small
    subjects: death
    slots: {string: "eve-knots|eve-knots-known of:me ago:1-"}
    weight: 0.6
    opening: >
      The string that I keep for the dead gave a twitch, so I tied a knot for some Small Beast. I am getting neater,
      which I do not like.

  - id: eve-knots-someone-known
    outcome: sign/known
    title: A Knot with a Face
    subjects: death
    slots: {string: "eve-knots|eve-knots-known of:me ago:1-"}
    changes: {string: -eve-knots +eve-knots-known +eve-knots-waited}
    opening: >
      The string on which I tie knots for dead strangers twitched tonight, and I had the knot half done before I
      recognised {dead}, {dead.look}.
    happens: >
      It was the way that it would not lie flat. I undid it at once. I thought that if I did not tie it, {dead.again}
      might have to go on, at any rate until morning. The string lay across my knee and quivered, and far away something
      was being kept waiting, in great discomfort, with its mouth open. I held out for about a minute, and am ashamed of
      the minute.
    closing: >
      I pulled the knot tight, and {dead} is dead, and the string lay still.
    memory: "{me} tied {dead} into the string of knots, after trying not to."

  - id: eve-letter-knew
    outcome: sign/known
    title: Not Known at This Address
    subjects: death
    slots: {letter: "eve-letter ago:1-", me: -carried}
    changes: {letter: "-eve-letter -luggage"}
    weight: 0.6
    opening: >
      I saw {dead} go by tonight, dead, a little above the ground, and I made after {dead.obj.again} with the birch-bark
      letter.
    happens: >
      It is the one for the stranger's sister, who went on ahead in a green hood. It had come to me that I shall never
      overtake the sister, and that she is bound to turn up in the end where {dead} is going. {dead} had been looking
      very lost, with nothing to do, but studied the address, and turned it over, and straightened up.
    closing: >
      {dead} went on into the dark with the letter, much faster, like somebody who is expected.
    memory: "{dead} died, and {me} gave {dead.them} the birch-bark letter to deliver."

  - id: eve-hour-is-slipped-in
    outcome: night/bond
    title: A Lie-In
    slots: {hour: "eve-hour ago:1-"}
    changes: {hour: "-eve-hour -luggage"}
    opening: >
      {dear} was so tired tonight that {who} took the spare hour out of its handkerchief, and broke it over {dear.obj}
      like an egg.
    happens: >
      It ran down, gold, over {dear.s} head and shoulders, and there was a patch of summer afternoon at {place} just big
      enough for one. There would have been room for two, with squeezing, but squeezing would have been a disturbance.
      {who} sat outside it in the cold, keeping the bees off.
    closing: >
      {dear} had the whole hour, and {who} folded up the empty handkerchief and was not sorry.
    memory: "{who}, who loves {dear}, spent the spare hour on {dear.them}."

  - id: eve-letter-is-left-out
    outcome: farewell
    title: Poste Restante
    slots: {letter: eve-letter}
    changes: {letter: "-eve-letter -luggage"}
    weight: 2
    subjects: death
    opening: >
      The Moon is up, and I still have the dead stranger's letter, for the sister in the green hood who went on ahead.
    happens: >
      I never did overtake her. But anybody who walks so fast must come to the edge of the world before long, and then
      she will have to turn round. She will be able to travel by night now, and birch bark shows up beautifully in this
      light.
    closing: >
      I have stood the letter in a cleft stick, facing the way she will come, and that is the last of my business.
    memory: "{me} left the birch-bark letter in the moonlight, and ended the journal."
