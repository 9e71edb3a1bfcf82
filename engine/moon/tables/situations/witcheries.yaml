# Witcheries taking hold and coming undone.
situations:
  - id: the-cloakroom-ticket
    outcome: witched
    title: Keep Your Ticket
    props: {ticket: the cloakroom ticket}
    changes: {ticket: +c-ticket +motif-ticket of:who, spell: +c-ticketed}
    unless: "motif-ticket ?dead ?gone"
    opening: >
      A hatch opened in the air at {place}, and a voice asked {who.obj} to hand in {who.their} usual self.
    happens: >
      It was such a tired, ordinary voice that {who} obeyed. Something was lifted off {who.their} shoulders, and hangers
      could be heard sliding a long way back. What {who.they} got to wear in the meantime was {spell.sign}. "That's till
      {spell.until}, counting from now," said the voice. "We can't be responsible for anything left in the pockets."
    closing: >
      The hatch shut, and {who} stood there witched, holding cloakroom ticket number nine.
    memory: "{who} was witched with {spell}, and given a cloakroom ticket for {who.their} usual self."

  - id: meant-for-somebody-else
    outcome: witched
    title: Wrong Address
    opening: >
      A witchery came through the trees at about head height, looking for someone, and settled on {who.obj}.
    happens: >
      It was plainly a mistake. It kept calling {who.obj} Your Ladyship, and referring to what {who.they} had done to
      the
      goose. {who} shook {who.their} head as hard as it would go. The witchery was embarrassed, but it had come a long
      way and had already started. "Only until {spell.until}," it said. "And if you do see her."
    closing: >
      So {who} must go about with {spell.sign}, and somewhere a woman has got away with it.
    memory: "{who} was witched with {spell}, which was meant for someone else."

  - id: it-was-crying-in-a-rut
    outcome: witched
    title: A Stray
    props: {shell: the witchery's eggshell}
    changes: {shell: +c-eggshell +motif-egg}
    unless: "motif-egg ?dead ?gone"
    opening: >
      Something was cheeping in a rut, in half a blue eggshell, and {who} picked it up before seeing that it was a
      witchery.
    happens: >
      It was newly hatched, and {who} was the first thing it saw. It ran up {who.their} sleeve and went in. A little
      later {who.again} had {spell.sign}, and a feeling of someone waiting to be praised. It knows only one thing to
      say, which is "until {spell.until}".
    closing: >
      So {who} was witched, and kept the eggshell, as parents do.
    memory: "A newly hatched witchery, {spell}, took {who} for its parent. The party kept the shell."

  - id: the-skipping-rhyme
    outcome: witched
    title: Out Goes You
    opening: >
      Some voices under the ground were counting out for a game, and {who} happened to be standing where the rhyme
      ended.
    happens: >
      There was a cheer, and a scatter of feet going away downwards. {who.again} felt a small cold pat on the ankle,
      from below. It was a witchery, and the next moment {who.again} had {spell.sign}. One voice had stayed behind to
      explain the rules. "You're It," it said, "until {spell.until}. The last one was It for ever so long. You're
      standing on him."
    closing: >
      {who} stepped off the mound, witched, and patted it.
    memory: "{who} was counted out by voices underground, and witched with {spell}."

  - id: i-did-not-mention-it
    outcome: witched
    title: Nothing to Speak Of
    slots: {who: writer, mate: party -writer}
    opening: >
      I was witched today, and I thought that if I kept out of sight nobody need know.
    happens: >
      It was only a feeling like a cobweb, and a whisper that said "until {spell.until}". But then I had {spell.sign},
      and that is hard to pass off. I found things to do behind a rock. I was afraid of being looked at as one looks at
      weather. When I came out {mate} was sitting on a stone, waiting, and had clearly known for hours.
    closing: >
      {mate} took it all in, and straightened my collar, and made room on the stone.
    memory: "{me} tried to hide being witched with {spell}, and {mate} waited for {me.them}."

  - id: watching-it-take
    outcome: witched
    title: While I Watched
    opening: >
      I saw the witchery before {who} did, lying along a branch like a wet stocking, and I was too slow.
    happens: >
      It dropped without a sound. {who} went on for several steps, looking pleased about something, and I did not call
      out, because it seemed a pity to spoil them. Then {who.again} saw my face. By that time
      {who.they} had {spell.sign}. The branch creaked out the terms, which are that it stays until {spell.until}.
    closing: >
      I have told {who.obj} that one would hardly notice, and have been nearly believed.
    memory: "{who} was witched with {spell}, and {me} pretended that it hardly showed."

  - id: choose-a-hand
    outcome: witched
    title: Which Hand
    opening: >
      Two fists came up out of the moss at {place}, side by side, and would not let {who.obj} past without choosing.
    happens: >
      {who} thought for a long time and tapped the left. It opened, and there was a witchery in it, and at once
      {who.again} had {spell.sign}. The terms were written on the palm: until {spell.until}. Then the right fist opened,
      just to show. It held a hot buttered bun.
    closing: >
      Both hands went down again with the bun, and {who} was left with {spell}.
    memory: "{who} chose the wrong hand, and got {spell} instead of a bun."

  - id: the-stitch-left-in
    outcome: witched
    title: A Loose End
    props: {thread: the red thread}
    changes: {thread: +c-red-thread}
    opening: >
      There was a red thread sticking out of the air, and {who} pulled it.
    happens: >
      Anybody would have. It ran for a yard or so, and something a long way up went slack, and something in {who.obj}
      puckered. When it had settled {who.they} had {spell.sign}. A label came out on the end of the thread, such as
      you find in a vest. It said that this was a witchery, and would not wash out until {spell.until}.
    closing: >
      {who} wound up the red thread and put it in the book, and there is a small gap now in the sky to the west.
    memory: "{who} pulled a red thread out of the world, and was witched with {spell}."

  - id: bless-you
    outcome: witched
    title: Catching
    opening: >
      A thorn bush sneezed as {who} was going by, and did not cover its mouth.
    happens: >
      It had been witched since it was a pip, it said, and had tried everything. It was feeling better already. It
      stretched, and put out a leaf, and asked whether {who} had noticed anything yet, such as {spell.sign}. {who.again}
      had just that moment noticed. "It goes when {spell.until}," said the bush. "Or you can stand by a path, as I did."
    closing: >
      {who} went on with {spell}, and kept well back from other people's paths.
    memory: "{who} caught {spell} from a thorn bush."

  - id: the-lodger-objects
    outcome: witched
    title: No Room
    slots: {lodger: small lodger of:who}
    opening: >
      A witchery got into {who.obj} today, where {lodger} is already living.
    happens: >
      There were raised voices, and the sound of something being dragged across a floor. {lodger} had been there first
      and had got it nice. The witchery said that it had been told the place was empty. Meanwhile, on the outside, {who}
      was getting {spell.sign}. At last there was a sulky quiet, and {lodger} climbed up to the ear to report.
    closing: >
      "It's stopping until {spell.until}," said {lodger}, "and it's got the side with the heart."
    memory: "{who} was witched with {spell}, which has to share with {lodger}."

  - id: the-friend-tries-to-take-it
    outcome: witched
    title: Half Each
    slots: {pet: small companion}
    opening: >
      {pet} saw a witchery coming for {who.obj}, and stood in front with both arms out.
    happens: >
      It stepped over {pet.obj} without noticing. It took hold of {who.obj}, announced that it would let go when
      {spell.until}, and left {who.them} with {spell.sign}. {pet} was dreadfully ashamed, and went off into the grass,
      and there were sounds of work. {pet.they} came back wearing a lump of mud and fluff, so as to have something the
      matter too.
    closing: >
      It was not at all like {spell}, and it fell off by evening, but it was kindly meant.
    memory: "{who} was witched with {spell}, and {pet} wore a lump of mud in sympathy."

  - id: it-had-the-friends-voice
    outcome: witched
    title: Over Here
    subjects: death
    slots: {friend: friend dead of:who, who: -no-nose}
    when: -bereaved
    opening: >
      Passing a bush at {place}, {who} was reminded so sharply of an old friend, {friend}, as to go round behind it at
      once.
    happens: >
      {who.again} knew perfectly well that {friend} is dead. It was only a witchery, which had found a memory lying
      about and was using it for bait. It was quick, and not rough. It gave {who.obj} {spell.sign}, murmured "until
      {spell.until}", and began packing up.
    closing: >
      {who} went round the bush twice more, already witched, in case there was any of {friend} left.
    memory: "A witchery used the memory of {friend} as bait, and caught {who} with {spell}."

  - id: kissed-while-arguing
    outcome: unwitched/kiss
    title: For Medical Reasons
    slots: {mate: party -writer owner:who}
    when: -grieving
    unless: "c-kiss-told ?dead ?gone"
    changes: {who: +c-kiss-told}
    opening: >
      It takes a kiss from the person one loves to undo {spell}, and {who} had not liked to ask.
    happens: >
      {mate} had been in a bad temper all day, throwing stones. All at once {mate.they} came up, took {who.obj} by the
      ear, and kissed {who.them} on the eyebrow, hard, like someone stamping a parcel. There was a small pop, and so now
      it is known who that person is. Nobody knew where to look.
    closing: >
      {who} was quite free of {spell}, and {mate} went off to see about the bedding.
    memory: "{mate} kissed {who} crossly, and it undid {spell}."

  - id: kissed-in-passing
    outcome: unwitched/kiss
    slots: {mate: party owner:who}
    title: Without Thinking
    when: -grieving
    unless: "c-kiss-told ?dead ?gone"
    changes: {who: +c-kiss-told}
    opening: >
      {who} knocked {who.their} head on a branch today, and was kissed on the place by {mate.obj}, happening to be
      nearest.
    happens: >
      Nobody was thinking about witchery. It was just that {who} looked so tired, and there was a bit of bark stuck
      there. The walk had gone on for some way before anyone noticed that the witchery had gone. It was lying back under
      the branch, like a dropped glove. A kiss only works if it is from the person that one loves, and so that has come
      out too.
    closing: >
      {who} was rid of {spell}, and kept touching the kissed place.
    memory: "An absent-minded kiss from {mate} rid {who} of {spell}."

  - id: kissed-and-it-asks-for-proof
    outcome: unwitched/kiss
    title: Proof
    changes: {who: +c-kiss-told}
    opening: >
      The witchery on {who.obj} had notice to quit tonight, because {spell.cure}, and it disputed the notice.
    happens: >
      It said that anybody could put their mouth on a person. It sent for the particulars, and went through them with
      a pencil: who had been given the dry side of the path, and who had been looked round for, and how often. It
      added them up twice. Then it blushed.
    closing: >
      So {spell} left {who.obj}, and shut the door very quietly.
    memory: "{spell} disputed a kiss, found it true, and left {who}."

  - id: kissed-and-the-hedge-knows
    outcome: unwitched/kiss
    title: No Secret
    when: -grieving
    slots: {mate: party -writer owner:who}
    unless: "c-kiss-told ?dead ?gone"
    changes: {who: +c-kiss-told}
    opening: >
      {who} got free of {spell} this evening, because {spell.cure}.
    happens: >
      It was done behind a bush, and took no time. But a witchery comes off with a noise like a cork, and every Small
      Beast for a mile knows what that noise means. Shutters went up all along the bank. An old shrew was heard saying
      that she had always said so, and being told to come in.
    closing: >
      {mate} and {who} came out from behind the bush, one witchery the lighter, to a very small round of applause.
    memory: "A kiss behind a bush freed {who} from {spell}, and the Small Beasts clapped."

  - id: kissed-and-slow-to-take
    outcome: unwitched/kiss
    title: Slow to Take
    changes: {who: +c-kiss-told}
    unless: "c-kiss-told ?dead ?gone"
    opening: >
      Tonight {who} was kissed, to cure {spell}, and at first it did nothing at all.
    happens: >
      That was a dreadful minute. It only works where there is love, and one can always be wrong about that. But the
      witchery had merely been asleep, and had to be woken and have the thing explained.
    closing: >
      Then {spell} slid off {who.obj} all at once, because {spell.cure}.
    memory: "A kiss was slow to work, but freed {who} from {spell}."

  - id: water-that-said-nothing
    outcome: unwitched/pure-water
    title: Only Water
    opening: >
      {who} drank some pure water today, and could feel it going down and opening all the windows.
    happens: >
      It tasted of nothing and had no remarks to make. The witchery retreated ahead of it, from the chest to the knee
      and from the knee to one toe, carrying what it could. It held out there for a minute. Then it came out from
      under the nail, a grey drop with a furious expression.
    closing: >
      {who} shook the drop off into the grass, and was rid of {spell}. A daisy has it now.
    memory: "Pure water drove {spell} out of {who}, and into a daisy."

  - id: saying-goodbye-to-it
    outcome: unwitched/pure-water
    title: The Cup
    slots: {spell: ago:2-}
    opening: >
      {who} had a cup of pure water, and sat holding it for a good while without drinking.
    happens: >
      One gets used to things so quickly. Say what you like about {spell.sign}, it is company. The witchery kept very
      still and tried to be no trouble. But the water was beginning to get warm, and would not be pure for ever.
    closing: >
      {who} drank, and {spell} went, and {who.they} kept turning round all evening as if someone had left the room.
    memory: "{who} drank pure water, and rather missed {spell}."

  - id: clear-all-through
    outcome: unwitched/pure-water
    title: Rinsed
    opening: >
      One swallow of pure water, and {who} went as clear as a glass of it.
    happens: >
      A great deal showed. There was the heart, working away with nobody to thank it, and there was the witchery, curled
      round the backbone with its tail in its mouth. It blinked in the light. Then it dissolved from the edges, like
      sugar, and the colour came slowly back up from the ground.
    closing: >
      {who} had no trace of {spell} left, and buttoned up to the neck.
    memory: "Pure water rinsed {spell} out of {who}."

  - id: one-finger-in-the-light
    outcome: unwitched/moonlight
    title: The Very Edge
    opening: >
      Only moonlight would take off {spell}, so {who} lay down in the shadow of a rock and slid a thumb over the
      edge.
    happens: >
      It was like touching a note of music. The witchery felt it too, and came hurrying down the arm, all of it, and
      out along the thumb to bask. It stood up in the light and stretched. Far off, something tall stopped talking
      and began to turn its head.
    closing: >
      {who} snatched the thumb back, and left {spell} out there by itself to be noticed.
    memory: "{who} put a thumb into the moonlight, and was rid of {spell}."

  - id: moonlight-in-a-spoon
    outcome: unwitched/moonlight
    title: By the Spoonful
    opening: >
      {who} was still witched with {spell.sign} when a shiny stone threw a scrap of moonlight under the trees, too small
      to be dangerous, and it fell on {who.them}.
    happens: >
      For a moment the witchery was beautiful. One saw what it had been meant for, and on whom, at what sort of party,
      and that it had only looked foolish because it was on {who.obj}. Then it lifted off and went away along the beam,
      towards the music.
    closing: >
      {who} stood in the dark again, cured, and feeling very plain.
    memory: "Reflected moonlight made {spell} beautiful, and took it from {who}."

  - id: held-by-the-belt
    outcome: unwitched/moonlight
    title: A Dip
    slots: {mate: party -writer}
    opening: >
      {who} leaned out into the moonlight to be rid of {spell}, and {mate} held on behind by the belt.
    happens: >
      The witchery went at once, like breath off a window. But {who} did not lean back. It was so lovely there, and
      the band was playing, and it seemed quite likely that there had been a mistake about the invitations. {who}
      began undoing the belt. {mate} pulled so hard that there was soon a heap of two in the nettles.
    closing: >
      {who} came up without the witchery, and still looking back at the light.
    memory: "Moonlight rid {who} of {spell}, and {mate} hauled {who.them} back out of it."

  - id: moonlight-like-a-moth
    outcome: unwitched/moonlight
    title: Drawn to the Light
    opening: >
      A speck of moonlight no bigger than a lentil got through the leaves today, and landed on {who.obj}.
    happens: >
      The witchery had not been doing anything in particular. Now it came up to the surface and bumped about under the
      skin, like a moth in a lampshade, trying to get at the place. It found the way on the fourth attempt. When the
      leaves shifted, the speck slid off across the ground, with the witchery stumbling after it.
    closing: >
      {who} backed into thicker shade, in case {spell} should think of turning round.
    memory: "A speck of moonlight lured {spell} away from {who}."

  - id: moonlight-on-a-wing
    outcome: unwitched/moonlight
    title: Second-Hand
    opening: >
      An owl that had flown too near the party shook itself over {who.obj}, and some moonlight came off its feathers.
    happens: >
      It fell in cold drops. Wherever one touched, a hole spread in the witchery, until there was more hole than
      witchery, and then only a sort of lace. The owl looked down and said that it hoped nothing had been spoilt.
    closing: >
      {who} brushed off the last threads of {spell}, and bowed to the owl.
    memory: "Moonlight shaken from an owl wore {spell} off {who}."

  - id: bleached
    outcome: unwitched/moonlight
    title: Fast Colours
    opening: >
      The moonlight came sideways between two trunks today, thin as a knife, and passed across {who.obj} before there
      was time to duck.
    happens: >
      {who} stood waiting to be trodden on. Nothing came just then; the Moon People must have been changing partners.
      But where the light had gone by there was a smell of ironing, and something lay on the ground, white and flat and
      perfectly dead. It took a moment to recognise it from the outside.
    closing: >
      It was the witchery. {who} put a stone on it, and walked away free of {spell}.
    memory: "A blade of moonlight cut {spell} off {who}."

  - id: are-you-using-that
    outcome: unwitched/lonely-help
    title: Are You Using That
    opening: >
      I left out that the lonely person, while being helped, pointed at {spell}, and asked whether {who} was using it.
    happens: >
      {who} was not. It was peeled off from the top, in one piece, with a cold thumbnail. The lonely person held it up
      and asked if it was true that it never left you, day or night, whatever you did. Then it was shyly tried on.
    closing: >
      {who} was cured, and the lonely person went off with the witchery, for company.
    memory: "A lonely person took {spell} off {who}, to have for company."

  - id: spit-on-a-handkerchief
    outcome: unwitched/lonely-help
    title: Hold Still
    opening: >
      There was one more thing, in the middle of all that. "You've got something on you," said the lonely person, and
      took {who.obj} by the chin, and spat on a handkerchief.
    happens: >
      It was {spell} that was meant. The rubbing was thorough, and went behind the ears. The witchery came off in the
      first minute, and could be seen on the handkerchief, but the rubbing went on, more and more slowly, until it was
      really only stroking.
    closing: >
      {who} stayed still for as long as seemed fair, and came away clean of witchery.
    memory: "A lonely person rubbed {spell} off {who} with a handkerchief."

  - id: it-was-one-of-mine
    outcome: unwitched/lonely-help
    title: So That Is Where It Went
    opening: >
      There is one thing more to tell of the lonely person who was helped today, and who stared at {spell} on {who.obj},
      and said, "I had one just like that."
    happens: >
      That other witchery had been sent out long ago to find somebody and bring them home to tea, and had not come
      back. The lonely person clicked two fingers, and this one climbed down off {who.obj} and crept over the
      ground with its head low. "So there you are," said the lonely person, and the witchery did not like to explain the
      mistake.
    closing: >
      {who} stood there rid of it, hoping that no more would be said about tea.
    memory: "A lonely person called {spell} off {who}, taking it for one that had strayed."

  - id: witched-like-a-burr
    outcome: also/witched
    opening: >
      {who} brushed against a witchery and came away with {spell.sign}. The witchery sticks like a burr until
      {spell.until}.

  - id: witched-with-apologies
    outcome: also/witched
    opening: >
      "Sorry," said something in the grass, "it's just until {spell.until}," and {who} was witched with {spell.sign}.

  - id: witched-by-a-hiccup
    outcome: also/witched
    when: -death-today
    opening: >
      {who} hiccuped, and was witched. The first hiccup brought {spell.sign}, and the next hiccup said, "Until
      {spell.until}."

  - id: witched-in-writing
    outcome: also/witched
    opening: >
      Ants spelled out on a stone that {who} would be witched until {spell.until}. Before the full stop was in place,
      the witchery had come: {spell.sign}.

  - id: witched-under-a-stone
    outcome: also/witched
    opening: >
      Under a stone was a witchery, keeping cool. It has given {who.obj} {spell.sign}, to last until {spell.until}.

  - id: witched-again-of-course
    outcome: also/witched also/witched-by-law
    opening: >
      {who} is now witched with {spell.sign}. The thing sang as it went in that it would stay until {spell.until}.

  - id: witched-by-a-drip
    outcome: also/witched
    opening: >
      One drip fell out of a clear sky and down {who.s} neck, and brought a witchery with it: {spell.sign}, until
      {spell.until}.

  - id: witched-by-a-yawn
    outcome: also/witched
    opening: >
      It is a mistake to yawn here. A witchery flew into {who.obj}, bringing {spell.sign}, and there is no coughing it
      up until {spell.until}.

  - id: witched-as-a-prize
    outcome: also/witched
    when: -death-today
    opening: >
      Being the hundredth to pass a certain stump, {who} won a witchery. The prize is {spell.sign}, and cannot be
      exchanged until {spell.until}.

  - id: witched-and-measured
    outcome: also/witched
    opening: >
      Something ran a cold tape round {who.obj} and fitted {who.them} with {spell.sign}. The witchery is to be worn
      until {spell.until}.

  - id: witched-by-an-echo
    outcome: also/witched
    opening: >
      An echo came back that nobody had sent, saying "until {spell.until}", and left {who.obj} witched with
      {spell.sign}.

  - id: witched-i-am-told
    outcome: also/witched also/witched-by-law
    slots: {who: writer}
    opening: >
      I am witched with {spell.sign}. It lasts until {spell.until}, and I would rather not be asked how it is coming
      along.

  - id: witched-in-the-margin
    outcome: also/witched also/witched-by-law
    slots: {who: writer}
    opening: >
      I find that I have {spell.sign}. A hand that is not mine has written in the margin, "Witched until
      {spell.until}."

  - id: witched-and-we-are-tactful
    outcome: also/witched also/witched-by-law
    opening: >
      {who} has been witched with {spell.sign}, until {spell.until}. I am trying to behave as if it ran in the family.

  - id: witched-by-a-toadstool
    outcome: also/witched
    when: -death-today
    opening: >
      A toadstool burst under {who.obj} with a cry of "Until {spell.until}!" The dust cleared, and left {who.obj}
      witched with {spell.sign}.

  - id: witched-on-top-of-it-all
    outcome: also/witched
    slots: {who: hurt}
    opening: >
      As if there were not enough to put up with, {who} got witched as well, and must have {spell.sign} until
      {spell.until}.

  - id: witched-through-a-warm-patch
    outcome: also/witched
    opening: >
      {who} walked through a warm patch in the air, where a witchery had been lying, and must put up with {spell.sign},
      until {spell.until}.

  - id: witched-by-the-wind-changing
    outcome: also/witched
    when: -death-today
    opening: >
      The wind changed while {who} was making a face, and witched {who.them} with {spell.sign}. That is to last until
      {spell.until}.

  - id: unwitched-with-its-hat
    outcome: also/unwitched
    when: -death-today
    opening: >
      Because {spell.cure}, {spell} got down off {who.obj}, looked round for its hat, and left.

  - id: unwitched-and-a-pale-patch
    outcome: also/unwitched
    opening: >
      Because {spell.cure}, {who} got free of {spell}, and looked a little bare, like a wall when a picture is taken
      down.

  - id: unwitched-like-a-tooth
    outcome: also/unwitched
    opening: >
      With a small pop, {spell} came loose from {who.obj} and dropped off. That was because {spell.cure}.

  - id: unwitched-to-the-minute
    outcome: also/unwitched
    opening: >
      Witcheries do keep their word. Because {spell.cure}, {who} was let off {spell}, with no argument.

  - id: unwitched-unnoticed
    outcome: also/unwitched
    opening: >
      Because {spell.cure}, {spell} has gone from {who.obj}. It did not say goodbye.

  - id: unwitched-and-swept
    outcome: also/unwitched
    opening: >
      Because {spell.cure}, {spell} has moved out of {who.obj}, leaving everything swept and very slightly rearranged.

  - id: unwitched-in-a-sneeze
    outcome: also/unwitched
    when: -death-today
    opening: >
      Because {spell.cure}, {who} coughed up a witchery, whole, and that was the end of {spell}.

  - id: unwitched-and-only-me
    outcome: also/unwitched
    slots: {who: writer}
    opening: >
      I am rid of {spell}, because {spell.cure}. I have been all over myself twice, and there is not a scrap of it.

  - id: unwitched-and-plain-again
    outcome: also/unwitched
    slots: {spell: ago:2-}
    opening: >
      {who} is done with {spell}, because {spell.cure}. It is odd how soon one gets used to a witchery.

  - id: unwitched-and-begging
    outcome: also/unwitched
    opening: >
      Because {spell.cure}, {spell} had to leave {who.obj}. It asked for five more minutes, and was gone before it had
      finished asking.

  - id: unwitched-at-a-bad-time
    outcome: also/unwitched
    weight: 30
    when: death-today
    opening: >
      {spell} has left {who.obj}, because {spell.cure}. On any other day that would have been good news.

  - id: briefly-hardly-unpacked
    outcome: also/witched-briefly
    opening: >
      The witchery that moved into {who.obj} today, bringing {spell.sign}, had hardly unpacked when it had to go,
      because {spell.cure}.

  - id: briefly-nothing-to-show
    outcome: also/witched-briefly
    opening: >
      For some hours {who} was witched with {spell.sign}. It went off because {spell.cure}, and now there is nothing to
      show anybody.

  - id: briefly-shortest-on-record
    outcome: also/witched-briefly
    opening: >
      {who} caught a witchery, {spell.sign}, and lost it again because {spell.cure}. A toad says that it is the shortest
      he has known.

  - id: briefly-just-getting-used
    outcome: also/witched-briefly
    opening: >
      {who} had just begun getting used to being witched, with {spell.sign}, when it all came off, because {spell.cure}.

  - id: the-land-s-witchery-itemised
    outcome: also/witched-by-law
    opening: >
      What the land gave {who.obj} turns out to be {spell.sign}. The sentence runs until {spell.until}.

  - id: the-land-s-witchery-comes-up
    outcome: also/witched-by-law
    opening: >
      The land's witchery has come up on {who.obj} as {spell.sign}, and there is no appeal until {spell.until}.

  - id: the-witchery-cannot-swim
    outcome: unwitched/pure-water
    title: Out of Its Depth
    opening: >
      {who} got down a mouthful of pure water, and it turned out that the witchery could not swim.
    happens: >
      It had always given the impression that it could. There was some splashing under the ribs, and it could be felt
      climbing on to things. At last it came out at one ear, on a raft made of almost nothing, and paddled off through
      the air without looking back.
    closing: >
      That was the end of {spell}, and {who} tipped {who.their} head to let the rest drain.
    memory: "Pure water flooded a witchery out of {who}."

  - id: the-colours-run
    outcome: unwitched/pure-water
    title: Not Fast
    opening: >
      Pure water was all that it took, for {spell} had been put on {who.obj} with a very cheap dye.
    happens: >
      At the first sip it began to run. It went down in streaks, purple and a bad green, and dripped off the hem of
      the coat. A daisy that was standing underneath got most of it, and has been behaving oddly.
    closing: >
      {who} is clean of that witchery, and the daisy will have to make its own arrangements.
    memory: "A witchery ran off {who} like dye, after a sip of pure water."

  - id: the-water-looks-at-it
    outcome: unwitched/pure-water
    title: A Good Example
    opening: >
      The pure water that {who} drank today did nothing to the witchery but sit down next to it.
    happens: >
      It passed no remark. It was simply clear, all the way through, and went on being so. The witchery fidgeted, and
      began to explain that it had had a difficult start in life. The water was clear about that too. Nobody can stand
      much of that sort of thing.
    closing: >
      So {spell} crept out of {who.obj}, meaning to try to be better.
    memory: "Pure water shamed a witchery into leaving {who}."

  - id: one-long-hiccup
    outcome: unwitched/pure-water
    title: The Bubble
    opening: >
      {who} swallowed some pure water, and a moment later let out a bubble the size of a turnip.
    happens: >
      The witchery was inside, very much foreshortened, beating on the wall. It hung about at the level of the eyes.
      Then the breeze took it up over {place}, turning slowly, with all the colours sliding round it, and it stopped
      beating and began to look at the view.
    closing: >
      {who} watched the bubble out of sight, and that was the last of {spell}.
    memory: "A witchery left {who} in a bubble, after a drink of pure water."

  - id: the-knot-is-soaked
    outcome: unwitched/pure-water
    title: Soaked Off
    opening: >
      It seems that {spell} was only stuck on to {who.obj}, like a label, and pure water is the thing for that.
    happens: >
      It has to be done from the inside. {who} drank, and waited, and presently one corner lifted. The great thing is
      not to hurry. It peeled away in a single piece, and on the back, in pencil, was the price, which was insultingly
      low.
    closing: >
      {who} has been left without that witchery, and a little sticky.
    memory: "Pure water soaked a witchery off {who} like a label."

  - id: kissed-in-mourning
    outcome: unwitched/kiss
    title: Mostly Salt
    when: grieving
    weight: 50
    subjects: death
    changes: {who: +c-kiss-told}
    opening: >
      It is no time for kissing, so soon after a death, but {who} could not be left with {spell}.
    happens: >
      It was done sitting down, quickly, like taking out a splinter. It was mostly salt. The witchery had been looking
      forward to a scene, and had a speech ready about the power of love, but it saw the two faces and put the speech
      away. It went out backwards, carrying its shoes.
    closing: >
      {who} was cured, because {spell.cure}, and then there was some more crying.
    memory: "A sad kiss freed {who} from {spell}."

  - id: kissed-and-it-has-heard
    outcome: unwitched/kiss
    title: A Bad Name
    when: -grieving
    opening: >
      Witcheries talk among themselves, and the one on {who.obj} had evidently been warned that there was love about.
    happens: >
      It had been watching every face that came near, and starting up whenever anybody so much as
      leaned over for the bag. When the kiss did come, it was already standing at the door in its hat. It said that it
      did not blame anyone, but that it would have liked to be sent to some nice, cold family.
    closing: >
      So {spell} went from {who.obj}, because {spell.cure}.
    memory: >
      A kiss freed {who} from {spell}.

  - id: unwitched-kiss-quickly
    outcome: also/unwitched
    when: -death-today -dying
    weight: 400
    slots: {spell: until-kiss -c-ticketed, love: party owner:who}
    changes: {who: +c-kiss-told}
    opening: >
      {love} kissed {who.obj} today, quickly, like someone testing an iron, and {spell} dropped off. It takes the one
      you love to do that, and there was a silence afterwards.

  - id: unwitched-kiss-asked-for
    outcome: also/unwitched
    when: -death-today -dying
    weight: 400
    slots: {spell: until-kiss -c-ticketed, love: party owner:who}
    changes: {who: +c-kiss-told}
    opening: >
      It cost {who.obj} a good deal to go to {love.obj} for the kiss that would cure {spell}, since going is as good as
      a declaration. The kiss was given, and it worked, which was as good as an answer.

  - id: unwitched-kiss-missed
    outcome: also/unwitched
    when: -death-today -dying
    weight: 400
    slots: {spell: until-kiss -c-ticketed, love: party owner:who}
    changes: {who: +c-kiss-told}
    opening: >
      {love} aimed a kiss at {who.s} cheek, and got an ear. But any kiss will do from a true love, and {spell}
      packed up and left.

  - id: unwitched-kiss-even-today
    outcome: also/unwitched
    when: death-today|dying
    weight: 400
    slots: {spell: until-kiss -c-ticketed, love: party owner:who}
    changes: {who: +c-kiss-told}
    opening: >
      Even on such a day as this, {love} kissed {who.obj}, and {spell} went, as it must when the kiss is from the one
      you love. The holding on lasted a good while after the cure.

  - id: unwitched-kiss-forehead
    outcome: also/unwitched
    when: death-today|dying
    weight: 400
    slots: {spell: until-kiss -c-ticketed, love: party owner:who}
    changes: {who: +c-kiss-told}
    opening: >
      {love} put a kiss on {who.s} forehead, very gently. It was the one kiss that could take off {spell}, and it did,
      and I wish that it could have done more.
