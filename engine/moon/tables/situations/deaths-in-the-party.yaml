# Members dying, the pen changing hands, and what is done with the body.
situations:
  - id: just-getting-my-breath
    outcome: death/fight
    title: In a Minute
    subjects: death violence
    slots: {me: -critical}
    opening: >
      When the fight with {other} was over, {dead} lay with one finger up, meaning in a minute.
    happens: >
      So I let {dead.them} have a minute. I picked up the things that had been spilled, and talked over my shoulder, so
      as not to have to look at anything. I said that {dead.they} had done all that anyone could. I said it twice,
      because {dead.they} generally liked that. The finger was still up, and an ant had got to the top of it.
    closing: >
      {dead} is dead, and I folded the finger down myself.
    memory: "{dead} died with one finger up, after the fight with {other}."

  - id: the-keepsake-goes-round
    outcome: death/fight
    title: Pockets
    subjects: death violence
    slots: {keepsake: keepsake of:dead, we: "?alone"}
    changes: {keepsake: of:me +c-bequest, dead: +c-bequeather}
    when: -shared-death
    opening: >
      When the fight with {other} was done, {dead} opened {dead.their} eyes, and at first I thought that we had been
      lucky.
    happens: >
      {dead.again} even raised {dead.their} head. Then {dead.they} got a listening look, and began going through
      {dead.their} pockets in a hurry, like someone who has come to their station. There was no time to try anything.
      Out came {dead.their} keepsake, {keepsake.a}, {keepsake.look}. It was still warm. I said I did not want it, and
      put my hand behind me.
    closing: >
      {dead} died holding out {keepsake}, and so I had to take it after all.
    memory: "{dead} died after the fight with {other}, holding out {keepsake} to {me}."

  - id: no-mark-for-it-yet
    outcome: death/fight
    title: Nothing to Mend
    subjects: death violence
    slots: {me: -critical}
    opening: >
      {dead} was lying where {other} had left {dead.them}, far past any medicine, and I went to see what could be done.
    happens: >
      I put back everything that I could see was out of place. I got the hair out of the eyes and the grit out of the
      mouth. So much of the world is unfinished that I thought death might not be working here yet, and I dragged
      {dead.obj} a few yards to another spot, and then to another. I tried under the trees. I tried in the open.
    closing: >
      It works everywhere, and {dead} is dead.
    memory: "{dead} was killed by {other}, and {me} dragged {dead.them} about, looking for a place where it was not so."

  - id: waving-back
    outcome: death/stamped
    title: The Wave
    subjects: death
    opening: >
      A Moon Person at the edge of the party waved, and {dead} stepped out into the moonlight to wave back.
    happens: >
      It was somebody behind the hill who was being waved at. I could see that from where I was. But {dead} had gone
      pink, and was standing up very straight, and looked so glad to be asked. The Moon Person glanced down
      and said "Oh!" in a voice like a harp. The ground jumped once.
    closing: >
      {dead} is dead, and there is only a long, clean hollow in the turf, and some belongings scattered round the edge.
    memory: "{dead} waved back at a Moon Person, and was stamped out."

  - id: the-cloud-moved
    outcome: death/stamped
    title: A Gap in the Trees
    subjects: death
    opening: >
      {dead} was doing nothing wrong, only standing at {place} with a stone in {dead.their} shoe, when a branch moved
      and let the moonlight through.
    happens: >
      {dead.they} went silver all over. I had never seen {dead.them} look so well. {dead.they} knew at once, and did not
      run to me, which would have drawn the Moon People my way, but took two hops the other way instead. The
      foot came down in time with the music, and went on dancing.
    closing: >
      {dead} has been stamped out, and the band did not miss a note.
    memory: "{dead} was caught by the moonlight, hopped away from {me}, and was stamped out."

  - id: a-glass-and-a-card
    outcome: death/stamped
    title: Nearly Put Outside
    subjects: death
    opening: >
      Two Moon People found {dead} in the moonlight, and for a moment I thought it would be all right.
    happens: >
      One of them said not to hurt it, and that she would get a glass and a piece of card. She went away to look. {dead}
      stood perfectly still, being as little like a pest as possible. But a waltz began, and the lady was a long time,
      and the other one wanted to go in. He sighed, and put down his foot, and gave it a half turn.
    closing: >
      {dead} was dead when the first Moon Person came back with the glass. She looked about a little, and drank from it.
    memory: "{dead} was stamped out while a Moon Person was fetching a glass to rescue {dead.them} in."

  - id: the-shape-in-the-dew
    outcome: death/stamped
    title: Printed on the Grass
    subjects: death
    weight: 2
    props: {shadow: "{dead}'s shadow"}
    changes: {shadow: +c-shadow +luggage of:dead}
    opening: >
      The moonlight came round the side of a hill faster than {dead} could walk, and a Moon Person noticed.
    happens: >
      I was looking the other way, and only felt the wind of it. When I turned round there was a lovely white trouser
      leg going up into the clouds, and then that was lifted too. There was nothing to bury. But the light had been so
      strong that it had printed a shadow of {dead.obj}, which was still there on the grass, with one arm up.
    closing: >
      {dead} is dead, and when it was safe I rolled up the shadow and put it away at the bottom of the bag, where I need
      not see it.
    memory: "{dead} was stamped out, and {me} kept {dead.their} shadow."

  - id: the-saved-pip
    outcome: death/hunger
    title: For Later
    subjects: death starvation
    weight: 2
    props: {pip: "{dead}'s apple pip"}
    changes: {pip: +c-pip +luggage of:dead}
    when: -left-over -food
    opening: >
      {dead} died of hunger in the night, with a fist shut tight.
    happens: >
      It took me some time to get the fingers open, and
      inside was one apple pip, sucked white. {dead} must have had it for days. It could have been eaten at any
      time, but then there would not have been a tree.
    closing: >
      I have wrapped {dead.s} pip in a scrap torn from this page.
    memory: "{dead} starved, holding an apple pip that {dead.they} would not eat."

  - id: laying-the-table-in-the-air
    outcome: death/hunger
    title: Second Helpings
    subjects: death starvation
    slots: {we: "?alone"}
    when: -shared-death
    opening: >
      Some time after midnight {dead}, who was starving, found a little strength from somewhere, and began passing me
      dishes that were not there.
    happens: >
      I took them. They were evidently hot. {dead} shook out a napkin and ate slowly, with lovely manners, and
      there seemed to be gravy. It was dreadful to see anybody so happy. At the end {dead} looked at
      the last of something, and then at me, and pushed it over to my side.
    closing: >
      {dead} lay back and died of hunger, and I sat holding the last helping until it got light.
    memory: "{dead} starved to death, after giving {me} the last of an imaginary dinner."

  - id: the-stomach-stops
    outcome: death/hunger
    title: The Quiet
    subjects: death starvation
    when: -shared-death
    opening: >
      I had got used to listening to {dead.s} stomach, and in the night it stopped asking.
    happens: >
      At dusk it growled, and then it whined, and later it only said one small thing now and again, like a child in
      another room. I was glad of the peace. That is what I have to put down. I thought, oh good, and I turned over
      and pulled the coat up round my own ears.
    closing: >
      {dead} had starved to death a foot away from me, and was already cold on the side that I was not on.
    memory: "{dead} starved in the night, and {me} was glad of the quiet before understanding it."

  - id: the-food-comes-too-late
    outcome: death/hunger
    title: Leaves
    subjects: death starvation
    slots: {dead: -c-padded}
    opening: >
      Hunger finished {dead} in the night, so gently that {dead.their} eyes stayed half open.
    happens: >
      The belt had been round twice. I was doing it up again, I do not know why, when I noticed how the cheeks had gone,
      and the neck, and that {dead.again} had stuffed {dead.their} coat with leaves so as to look better fed. There were
      handfuls and handfuls. It must have rustled all day, and I took it for the wind.
    closing: >
      I put all the leaves back into {dead.s} coat, since {dead.they} had taken the trouble.
    memory: "{dead} starved, having padded {dead.their} coat with leaves so that nobody would know."

  - id: one-notch-lighter
    outcome: death/hunger
    title: Tethered
    subjects: death starvation
    when: -shared-death
    slots: {we: "?alone"}
    opening: >
      {dead} had starved so thin that last thing at night I tied {dead.them} to my belt, because of the wind.
    happens: >
      We lay and looked at the glow where the Moon is. Now and then a clatter of plates came over from the party, and I
      felt the string lift. I gave a tug every so often, and {dead} tugged back. It was a kind of conversation. It got
      to be mostly me.
    closing: >
      {dead} was dead of hunger before the night was out, and it was a long time before I could untie {dead.them}.
    memory: "{dead} starved in the night, tied by a string to {me}."

  - id: the-cloud-that-came-late
    outcome: death/thirst
    title: Rain, Shortly
    subjects: death
    weight: 2
    props: {cloud: the cloud that came too late}
    changes: {cloud: +c-cloud +passenger of:dead}
    opening: >
      {dead} was past drinking from any cup, and died of thirst in the night, watching one small cloud come across the
      stars.
    happens: >
      The cloud had noticed {dead.obj} from right across the valley. It was only about the size of a pillow, and the
      wind was against it. I held {dead.s} head up and reported how it was getting on. It has passed the rocks, I said.
      It is at the thorn tree. It arrived all out of shape from hurrying, and looked, and did not let fall a drop.
    closing: >
      {dead} had been dead about a minute, and the cloud is still here, and does not know where to go.
    memory: "{dead} died of thirst a minute before a small cloud reached {dead.them}."

  - id: dry-as-a-letter
    outcome: death/thirst
    title: Paper
    subjects: death
    opening: >
      Thirst killed {dead} in the night, and towards the end every breath rustled.
    happens: >
      {dead.their} lips had gone black, and {dead.they} kept making a little cup of {dead.their} hand and looking into
      it. There was nothing I could get {dead.them} to swallow. Afterwards I cried, and it ran down my chin and dripped
      on {dead.their} sleeve, quite a lot of it, and the sleeve drank it with no trouble at all.
    closing: >
      I closed {dead.s} eyes, which would hardly slide.
    memory: "{dead} died of thirst, and {me} was ashamed of having tears."

  - id: listening-to-the-ground
    outcome: death/thirst
    title: The River Underneath
    subjects: death
    when: dry
    opening: >
      {dead} was dying of thirst, and lay for hours with one ear to the ground, where {dead.they} could hear a river.
    happens: >
      I listened too, and it is true. It is a long way down, wide and cold, and has not been let out yet. {dead} had
      scratched a hole towards it about as deep as a teacup. Every so often {dead.they} took out one more pinch of
      earth and put it neatly on the heap.
    closing: >
      {dead} was dead by morning, and at the bottom of the hole the earth was just beginning to be dark.
    memory: "{dead} died of thirst, digging with one finger towards a river underground."

  - id: told-it-had-come
    outcome: death/wounds
    title: The Medicine
    subjects: death injury
    slots: {we: "?alone"}
    when: -shared-death -medicine
    unless: c-page|c-tape
    opening: >
      There was no medicine, and in the middle of the night I told {dead} that some had come.
    happens: >
      I gave {dead.them} nothing, out of a folded leaf, and held {dead.their} chin. {dead.they} made a face at the
      taste. After a bit {dead.they} nodded, to show that it was working, and we both kept it up for hours. Near the
      end {dead.they} patted my hand, and I saw that {dead.they} had been doing it for me.
    closing: >
      {dead} died of {dead.their} wounds before the birds began, and I still have the leaf.
    memory: "{dead} died of {dead.their} wounds, pretending to believe in {me.s} pretended medicine."

  - id: read-me-the-beginning
    outcome: death/wounds
    title: From the Beginning
    subjects: death injury
    slots: {we: "?alone"}
    when: -shared-death -medicine
    unless: c-page|c-tape
    opening: >
      {dead} could not last the night without medicine, and wanted this book read over, so I held it where we could
      both see.
    happens: >
      {dead.they} liked the parts where nothing much happened. {dead.they} frowned at one place, and I have altered
      it. I turned the pages more and more slowly as we got near today, and went back once, pretending to have missed
      one. But it is not a long book.
    closing: >
      {dead} died of {dead.their} wounds before we had caught up, in the middle of a sentence.
    memory: "{dead} died of {dead.their} wounds while going through the journal with {me}."

  - id: holding-it-shut
    outcome: death/wounds
    title: My Turn
    subjects: death injury
    slots: {we: "?alone"}
    when: -shared-death -medicine
    unless: c-page|c-tape|c-festered
    opening: >
      There being no medicine, I held {dead.s} wound shut with my hand, and meant to go on doing so from now on.
    happens: >
      It seemed quite possible. We should have to walk rather close together. I could feel the life come up against my
      palm and turn round and go back, like a fish at the end of a tank. It came less often after midnight. Then it
      came once more, and nosed about, and found a way between my fingers.
    closing: >
      {dead} is dead of the wound, and I did not take my hand away until the sun was up.
    memory: "{dead} died of {dead.their} wounds with {me.s} hand holding them shut."

  - id: it-spoke-like-all-food
    outcome: flesh/friend
    slots: {dead: -no-tongue}
    title: Food Talks
    subjects: death cannibalism
    opening: >
      Food is apt to talk here, and I had not thought what that would mean when {we} decided not to bury {dead}.
    happens: >
      The meat began as soon as the cutting was done. It has {dead.s} way of pausing. It was not angry; it wanted to
      know if I was warm enough, and said that the left side would be better, as {dead} had always slept on the right.
      It said I was looking thin. It said it had been worrying about that for days, and was glad to be able to do
      something.
    closing: >
      {dead} is in the bag now, wrapped in dock leaves. The parcel told me to mind the step, and not to mind whom it
      went to, and has been quiet since.
    memory: "The party kept {dead} for food, and the meat worried about them."

  - id: burying-the-buttons
    outcome: flesh/friend
    title: The Grave
    subjects: death cannibalism
    weight: 2
    props: {button: "{dead}'s top button"}
    changes: {button: +c-button of:dead}
    opening: >
      {we} scraped out a grave for {dead}, and then the thought of hunger had the last word.
    happens: >
      The coat went in, and the hair, and the other things that were no use, laid out in the right
      order with gaps between. {we} filled it in and patted it down, and it looks just like anybody's. I kept back the
      top button, which was hanging by a thread.
    closing: >
      The rest of {dead} is in two parcels, against every decent rule, and I shall call it the meat.
    memory: "The party buried {dead}'s clothes and kept the body for food. {me} kept a button."

  - id: i-will-put-it-plainly
    outcome: flesh/friend
    title: Two Meals
    subjects: death cannibalism gore
    opening: >
      I am going to write down what was done with {dead}, and then I am going to turn over.
    happens: >
      A Big Person makes two meals. I had known that, as one knows how far away the stars are. Somebody had to do it,
      and I could not have borne it to be done roughly. I went behind a bush, and I put a leaf over the
      face, and when the leaf blew off I went and got it. There was a scar on the knee that I had never been told about.
      I should have liked to ask.
    closing: >
      {dead} has been cut up for food, and that is the end of this page.
    memory: "{me} cut up {dead} for food."

  - id: the-beasts-are-understanding
    outcome: flesh/friend
    title: One of Us Now
    subjects: death cannibalism
    opening: >
      Some Small Beasts came to watch {dead} being made into provisions, and took off their hats.
    happens: >
      I had expected them to crow. But an old one showed me where the joints come apart, and said that she had had to do
      her sister, in the hard spring. "You'll want to talk to it," she said. "Don't use the name." It had been going
      round in my head the whole time: nearly done now, {dead}, nearly done.
    closing: >
      {dead} is packed for eating, and the old one held my finger for a while before she went.
    memory: "The party kept {dead} for food, and an old Small Beast showed {me} how."

  - id: a-pity-to-waste
    outcome: flesh/stranger
    title: Provisions
    subjects: death cannibalism
    slots: {me: -critical}
    opening: >
      {we} had turned away from the body of {dead}, and got as far as the next tree before looking round.
    happens: >
      It is remarkable how a person changes if you look long enough on an empty stomach. First there is a face, and
      someone who got up this morning. Then there is a sort of landscape. Then, quite suddenly, like the picture of the
      vase, there are portions, and you cannot get the face to come back.
    closing: >
      {dead} has been cut up and packed, and the bag is a good deal heavier.
    memory: "The party cut up {dead} for food."

  - id: asked-to-supper-at-last
    outcome: flesh/stranger
    title: Asked to Supper
    subjects: death cannibalism
    slots: {dead: lonely}
    opening: >
      {we} did not bury {dead}, because a lonely person is three meals.
    happens: >
      The meat is pale and very cold, and comes away as if it had been waiting to. It spoke up while it was being
      wrapped. It wanted to be sure that it had understood: it was to come along, and be there at supper, and
      afterwards stay inside somebody for good? I said that was so. There was a long silence from the leaves.
    closing: >
      {dead} is in the bag, cut small, and hummed until the string was tied.
    memory: "The party kept {dead} for food, and the meat was happy to be wanted."

  - id: still-arguing
    outcome: flesh/stranger
    title: The Last Word
    subjects: death cannibalism
    slots: {dead: -no-tongue}
    opening: >
      It seemed worse to have killed {dead} for nothing, and so the body was not buried.
    happens: >
      The meat did not agree. It went over the whole fight from the start, and made several points that had not come
      out at the time. One of them was perfectly good. It kept on through the jointing, and being divided only meant
      that it could interrupt itself.
    closing: >
      {dead} has been packed for eating, at the bottom, under something thick, and has run down at last.
    memory: "The party cut up {dead} for food, and the meat went on with the quarrel."

  - id: pen-with-tooth-marks
    outcome: also/pen
    subjects: death
    opening: >
      This is {me.name} now. {dead} is dead, and the pencil is still worn to the slant of {dead.their} hand. I will go
      back, and put it down in order.

  - id: pen-sorry-about-the-writing
    outcome: also/pen
    subjects: death
    opening: >
      You will notice that the writing has changed. I am {me.name}, and I have the book because {dead}, who kept it, has
      died. Please excuse the smudges.

  - id: pen-somebody-has-to
    outcome: also/pen
    subjects: death
    opening: >
      {dead} kept this book, and is dead. I am {me.name}. Somebody has to go on with it. I shall take things in the
      order that they came.

  - id: pen-a-line-left
    outcome: also/pen
    subjects: death
    opening: >
      I have left one line empty, for {dead}, who is dead. From here on it is {me.name} writing. I wish I had something
      else to begin with.

  - id: pen-ruled-ahead
    outcome: also/pen
    subjects: death
    opening: >
      {me.name} here. {dead} had ruled the pages for a week ahead, and has died, so I shall try to keep to the lines.
      I shall go on from the last full stop.

  - id: pen-too-small-to-hold
    outcome: also/pen-left
    opening: >
      I am {me.name}, and the book is mine now. {dead} has become a Moon Person, and could not hold anything so small as
      a pencil.

  - id: pen-turned-to-verse
    outcome: also/pen-left
    opening: >
      {dead} has gone to be a Moon Person, and will be doing everything in rhyme. This is {me.name}, in prose.

  - id: flesh-eaten-facing-out
    outcome: also/supper/flesh
    subjects: cannibalism
    opening: >
      Supper was the meat, which was lately a person. {we} ate with eyes shut, and I am sorry to say that it was good.

  - id: flesh-called-mutton
    outcome: also/supper/flesh
    subjects: cannibalism
    opening: >
      {we} had the meat for supper, and called it mutton. It corrected me, quietly, with its name.

  - id: flesh-and-grace
    outcome: also/supper/flesh
    subjects: cannibalism
    opening: >
      I did not know what grace to say over a person, so before supper I just said, "Excuse me."

  - id: flesh-with-a-freckle
    outcome: also/supper/flesh
    subjects: cannibalism
    opening: >
      There was meat for supper, from the body. It was going well enough until I came to a freckle.

  - id: flesh-and-stronger
    outcome: also/supper/flesh
    subjects: cannibalism
    opening: >
      Supper was the meat tonight, and I know who it was. My stomach, which has no memory for faces, was
      grateful.

  - id: flesh-stranger-the-darn
    outcome: flesh/stranger
    title: The Conker
    subjects: death cannibalism
    slots: {me: -critical}
    opening: >
      {we} had meant to bury {dead}, and had begun the hole, but digging is hungry work.
    happens: >
      The clothes came off first. One pocket had been sewn shut, with a conker inside, so that it should not get lost.
      It would have been better not to have seen it, and the rest was done quickly, looking a little to one side.
    closing: >
      {we} buried the clothes, and {dead} is in the bag, as meat.
    memory: >
      The party buried {dead.s} clothes, and kept the rest for food.

  - id: flesh-stranger-the-queue
    outcome: flesh/stranger
    title: "The Queue"
    subjects: death cannibalism
    opening: >
      By the time {we} looked round at {dead}, the crows had formed a queue.
    happens: >
      They were quite pleasant. The one in front said that whoever does the killing has first turn, that is only fair,
      but that if it was not wanted they would be glad to get on. It would be gone by dark either way. Then it stood
      back, and held a bramble aside.
    closing: >
      The meat was taken off {dead}, and the crow said that there was no shame in it, in a tone.
    memory: >
      The party took {dead} for food ahead of the crows.

  - id: no-trouble-to-anyone
    outcome: death/wounds
    title: Undisturbed
    subjects: death
    opening: >
      {dead} died of {dead.their} wounds in the night, and took great care not to disturb me.
    happens: >
      It must have hurt, and there was a corner of the blanket quite wet from being held in the mouth. But everything
      had been thought of. {dead.they} had moved off the soft place, inch by inch, so that it should not be spoiled
      for whoever came next, and had lain out straight, to save that being done afterwards.
    closing: >
      {dead} is dead, and I would have given anything to be disturbed.
    memory: "{dead} died of {dead.their} wounds in the night, without a sound."

  - id: the-fever-goes-down
    outcome: death/wounds
    title: Cooler
    subjects: death
    slots: {wound: "wound c-festered of:dead"}
    when: -medicine
    weight: 3
    opening: >
      Towards morning I felt {dead.s} forehead, and for the first time since the wound turned bad it was cool.
    happens: >
      I was so thankful. I thought that it had been managed without medicine after all, and that people make too
      much of medicine. I tucked the coat in, and began planning something light for breakfast, and how far it would
      be sensible to go on the first day. Presently I felt the forehead again. It was cooler still.
    closing: >
      {dead} had been dead of the wound for some time, and I had got as far as Thursday.
    memory: "{dead} died of {dead.their} wounds, and {me} took it at first for the fever going."

  - id: put-out-for-collection
    outcome: death/hunger
    title: Hardly Anything
    subjects: death
    when: -shared-death
    opening: >
      {dead} starved to death in the dark, and the ants had heard of it before I had.
    happens: >
      They had sent four hundred, with ropes, which is the number for a Big Person. The foreman walked all round, and
      lifted a wrist, and looked up the sleeve. Then he sent three hundred and ninety of them home. He meant nothing by
      it. He asked me where the rest was, and I had to think back along the road, a little here and a little there.
    closing: >
      I brushed the ants off {dead}, and they said that they could come back.
    memory: "{dead} starved to death, and the ants were disappointed."

  - id: the-spoon-kept-ready
    outcome: death/hunger
    title: Ready
    subjects: death
    opening: >
      {dead} died of hunger some time after dusk, propped against a stone, with a leaf tucked in at the neck.
    happens: >
      {dead.again} had wanted to be left like that, so as to be ready the moment that eating should be possible again. I
      had taken it for a joke, and had been glad to see one. The dew had settled on the leaf, and on the eyelashes, and
      the head was a little on one side, as if at the sound of a plate.
    closing: >
      {dead} is dead, and I took the leaf out of the collar, quite clean.
    memory: "{dead} starved to death sitting up, ready for a meal."

  - id: the-dew-is-an-hour-late
    outcome: death/thirst
    title: Dew
    subjects: death
    opening: >
      {dead} died of thirst while it was still dark, lying face up, with the mouth open for the dew.
    happens: >
      It had been the last plan. Dew does not have to be poured or lifted or swallowed; it simply comes, to everything,
      whether it deserves it or not. {dead} had only to keep still until then, and did keep still. It
      came at the usual time. It did the grass and the stones and the bag, and then, just as carefully, the lips.
    closing: >
      {dead} had missed it by about an hour, and shone all over.
    memory: "{dead} died of thirst an hour before the dew."

  - id: a-yard-too-far
    outcome: death/fight
    title: A Yard
    subjects: death violence
    slots: {me: critical, we: "?alone"}
    opening: >
      I must go back to the end of the fight with {other}, which left {dead.obj} and me lying in the same patch of
      grass, face to face, about a yard apart.
    happens: >
      For an hour neither of us could do anything about the yard. It had never seemed any distance before. {dead}
      blinked, and I blinked back, and that went on for some time, taking turns. Then it was {dead.their} turn. I
      thought that {dead.they} might not have noticed, and blinked again, to show how.
    closing: >
      {dead} is dead, and it is still {dead.their} turn.
    memory: "{dead} died a yard from {me}, after the fight with {other}."

  - id: told-by-a-beetle
    outcome: death/fight
    title: Out of Sight
    subjects: death violence
    slots: {me: critical}
    opening: >
      The fight with {other} left {dead} lying somewhere behind me, and I was too badly hurt to turn over and look.
    happens: >
      A beetle was good enough to go to and fro. It reported that there was some blood, but that the hand was moving.
      The next time it said that things were much quieter. The third time it was gone a long while, and came back by a
      roundabout way, and began telling me what a pretty spot it was, with a harebell.
    closing: >
      {dead} is dead, and I had to get it out of a beetle.
    memory: "{dead} died after the fight with {other}, where {me} could not see."

  - id: the-eyebrows-up
    outcome: death/fight
    title: Did You Ever
    subjects: death violence
    when: -shared-death
    opening: >
      After the fight with {other} there was a little of {dead} left, about a minute, which is too little for any
      medicine.
    happens: >
      {dead.again} looked down at the damage, and then at me, with the eyebrows up, as much as to say, did you ever? I
      actually smiled. I keep going back to that. It was the last thing that {dead.they} saw, and I cannot settle
      whether it was the worst thing that I could have done or the best.
    closing: >
      {dead} died with the eyebrows still up.
    memory: "{dead} died after the fight with {other}, and {me} smiled at the wrong moment."

  - id: something-on-my-cheek
    outcome: death/fight
    title: The Wrong Side
    subjects: death violence
    when: -shared-death
    opening: >
      I must go back to the end of the fight with {other}. It had put {dead.obj} beyond any medicine, but that took some
      time to be over.
    happens: >
      I got my face close, in case there should be anything important. {dead.again} lay looking up at me, rather
      annoyed, and moved a finger, to show that I had something on my cheek. I wiped the wrong side. I waited to be
      corrected, and went on waiting, with my sleeve ready.
    closing: >
      {dead} is dead, and I have not washed my face.
    memory: "{dead} died after the fight with {other}, pointing out a smut on {me.s} cheek."

  - id: one-at-each-end
    outcome: death/fight
    title: An End Each
    subjects: death violence
    slots: {mate: party -writer -critical, me: -critical}
    weight: 3
    opening: >
      When the fight with {other} was over, {mate} and I got to {dead} at the same moment, and took an end each.
    happens: >
      I had the head, and could tell at once. But {mate} was rubbing away at the ankle end, to get some warmth in, and
      kept looking up at me to know if it was helping. I nodded. So long as I nodded, there was one of us for whom it
      had not happened, and I kept that up for as long as I could.
    closing: >
      {dead} is dead, and when I stopped nodding, {mate} pulled the hem straight, and came round to my end.
    memory: "{dead} died after the fight with {other}, and {me} put off letting {mate} know."

  - id: no-dent-in-the-moss
    outcome: death/hunger
    title: The Last Cart
    subjects: death starvation
    opening: >
      {dead} died of hunger in the dark, and very slowly.
    happens: >
      The breaths had been coming a long way apart, like the last carts home from a fair. I would think that that was
      all, and then there would be another, with hardly anything on it. I got into the way of waiting. I was still
      waiting, quite patiently, when a spider let herself down and began fixing a line to the lip.
    closing: >
      I moved the spider somewhere else, and pulled {dead.s} collar up.
    memory: "{dead} starved in the night, while {me} waited for the next breath."

  - id: the-grass-gets-up
    outcome: death/fight
    title: The Grass Gets Up
    subjects: death violence
    opening: >
      {dead} never moved again after the fight with {other}.
    happens: >
      The grass had been beaten flat all round, and for a long time I watched it getting up. It does it a blade at a
      time, with a little jerk. First the edges came back, and then the place where the worst had been. It all looked so
      easy that I kept glancing across, to see who would be next.
    closing: >
      In the end all the grass was up, except what was under {dead.obj}, who is dead.
    memory: >
      {dead} was killed in the fight with {other}, and {me} watched the grass recover.

  - id: the-bootlace
    outcome: death/fight
    title: The Bootlace
    subjects: death violence
    opening: >
      By the time that I could attend to {dead.obj}, after the fight with {other}, there was nothing to attend to.
    happens: >
      It must have happened while I was looking at something else. I have been over and over it, and I think that, for
      just that moment, I was looking at a dandelion. {dead.again} lay with a cheek on the ground, as if listening for
      somebody downstairs, and a bootlace had come undone. It is just the sort of thing that causes accidents.
    closing: >
      {dead} is dead, and when I was able to, I tucked the lace in.
    memory: >
      {dead} died unseen in the fight with {other}.

  - id: the-gnat-is-let-stay
    outcome: death/hunger
    title: The Gnat
    subjects: death starvation
    opening: >
      Hunger made an end of {dead.obj} in the night, and it was a gnat that noticed.
    happens: >
      It had settled on the wrist, and I was waiting for it to be brushed off. It tried one place, and then it walked
      along and tried another. Then it wiped its mouth, and took off its cap, and asked me in a low voice whether I was
      one of the family.
    closing: >
      {dead} is dead, and I nodded to the gnat, since it was near enough true.
    memory: "{dead} starved in the night, and a gnat broke the news."

  - id: a-loaf-in-the-dust
    outcome: death/hunger
    title: The Loaf
    subjects: death starvation
    opening: >
      {dead} starved in the night, partway through drawing a loaf in the dust.
    happens: >
      It was the cottage kind, and done with one finger, lying down. A good deal of care had gone into the crust. There
      was a plate under it, and two curls of steam, and a third just begun, which wandered off sideways and stopped
      against a pebble. I looked at it for a long time before I saw that it had been drawn facing my way.
    closing: >
      {dead} is dead, and I finished the steam.
    memory: "{dead} starved in the night, drawing a loaf for {me}."
