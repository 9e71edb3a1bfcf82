# Threads about what attaches itself to the camp: an unfinished animal, and a dead person's knock.
situations:
  - id: eve-animal-arrives
    outcome: night/world
    title: Not Done Yet
    props: {animal: the unfinished animal}
    changes: {animal: "+eve-animal +motif-pet +passenger"}
    unless: "motif-pet ?dead ?gone"
    weight: 5
    when: "-hungry"
    opening: >
      An animal came to the edge of the camp tonight that has not been finished.
    happens: >
      It has four legs and a warm side, but no voice, and only a smooth place where it is going to be called something.
      I think that whoever was making it heard the band start up at the Moon, and put it down, and went to the party. It
      has been waiting ever since, and hides whenever anything happens. It had found a stick, and did not know why, and
      laid it in front of me.
    closing: >
      I threw the stick to be rid of the unfinished animal, and it has brought it back.
    memory: "An unfinished animal, with no voice or name, began to follow the party."

  - id: eve-animal-and-the-moon
    outcome: night/world
    title: What It Is For
    slots: {animal: "eve-animal ago:2-"}
    changes: {animal: -eve-animal +eve-animal-voiced}
    opening: >
      The unfinished animal that follows {we.obj} sat up at dusk and pointed its nose at the Moon, where it bulged
      behind the trees.
    happens: >
      Its maker is over there, at the party. It trembled all over, and its throat worked, and there was still nothing in
      it. I could not bear to watch. I am no maker, but I had a noise inside me, about being left behind, and I thought
      that I could spare it. I put my forehead against the animal's until it had gone across.
    closing: >
      The unfinished animal howled for an hour, and I feel much better.
    memory: "{me} gave the unfinished animal a howl."

  - id: eve-animal-is-whistled-for
    outcome: night/world
    title: The Whistle
    slots: {animal: "eve-animal-voiced ago:2-"}
    changes: {animal: "-eve-animal-voiced +eve-dog +passenger"}
    opening: >
      Somebody at the Moon People's party whistled tonight, and the unfinished animal that has been following {we.obj}
      stood up.
    happens: >
      Its maker had remembered it. The whistle was silver, and miles long, and it promised a golden coat, and wings
      perhaps, and never dying. The animal went as far as the black trees. I made myself very busy with the blanket. It
      has got nothing here but a stick, some fleas and a second-hand voice, and it will last about twelve years as it
      is. The whistle came again.
    closing: >
      The animal turned round three times and lay down on the blanket. I have decided to call it a dog.
    memory: "The unfinished animal would not go back to its maker, and {me} named it a dog."

  - id: eve-animal-gets-a-voice
    outcome: sign/small
    title: A Voice Going Spare
    subjects: death
    slots: {animal: "eve-animal ago:1-"}
    changes: {animal: -eve-animal +eve-animal-voiced}
    opening: >
      A Small Beast died somewhere tonight, and its voice came bouncing past the camp with nobody in it.
    happens: >
      It was a short, cross, cheerful sort of voice, and had been used chiefly for telling people to get off a log. The
      unfinished animal that follows {we.obj} has never had one. It watched the thing go by, twice, and then it snapped,
      and swallowed, and looked appalled. I thought of the family, who might have wanted it. Then a leaf fell.
    closing: >
      The unfinished animal told the leaf to get off, in the dead beast's voice, and looked round to see if I had heard.
    memory: "The unfinished animal caught a dead Small Beast's voice, and uses it."

  - id: eve-animal-sits-with-a-stranger
    outcome: sign/big
    title: Out All Evening
    subjects: death
    slots: {animal: "eve-animal|eve-animal-voiced ago:2-"}
    weight: 0.6
    opening: >
      The unfinished animal that follows {we.obj} went off at a run this afternoon, and came back after dark from the
      side of a Big Person who has died.
    happens: >
      I do not know how it heard. It was muddy to the shoulders, and had been a very long way. The fur of its neck was
      pushed up into four ridges, where somebody's fingers had been, and had stayed for some hours, and had had to be
      walked out of. It would not look at its stick.
    closing: >
      I fitted my own fingers into the dead stranger's marks, and the animal sighed and lay down.
    memory: "The unfinished animal went to keep a dying Big Person company."

  - id: eve-animal-waits
    outcome: night/grief
    title: Stay
    subjects: death
    slots: {animal: "eve-animal|eve-animal-voiced ago:1-"}
    changes: {animal: "-eve-animal -eve-animal-voiced -passenger"}
    opening: >
      The unfinished animal that has been following {we.obj} has sat down to wait for {dead}, who once scratched it on
      the sly, and it will not get up.
    happens: >
      It is in the middle of the path, facing backwards, with its stick. I went and pulled it, and it was polite and as
      heavy as a hill. It has been left once before, by its maker, and has worked out that the thing to do is to stay
      exactly where you are. I tried to make it understand that {dead} is not coming.
    closing: >
      The animal is going to stay on that path for good, waiting for {dead}, and I think that it is finished now.
    memory: "The unfinished animal stayed behind to wait for {dead}."

  - id: eve-animal-offers
    outcome: night/hunger
    title: The Warm Side
    subjects: starvation animal-harm
    slots: {animal: "eve-animal|eve-animal-voiced ago:1-"}
    weight: 0.5
    when: "-left-over"
    opening: >
      {who} was weak with hunger, and tonight the unfinished animal that follows the camp came and lay down with
      its throat turned up.
    happens: >
      It has not been told yet what it is for, and had been thinking that it might be this. It had even brought a sharp
      stone, in place of its stick. It lay looking sideways at {who.obj}, with its tail going a little, anxious to be
      right. {who} picked up the stone and held it for a little too long.
    closing: >
      {who} threw the stone as far as {who.they} could, and the animal went and fetched it.
    memory: "The unfinished animal offered itself to the starving {who}, and was refused."

  - id: eve-knock-is-left-over
    outcome: sign/lonely
    title: The Knock
    subjects: death
    props: {knock: the stray knock}
    changes: {knock: +eve-knock +motif-knock}
    unless: "motif-knock ?dead ?gone"
    weight: 3
    opening: >
      A lonely person has died somewhere, on the way to call on someone, and the knock has come on by itself.
    happens: >
      It reached {place} at dusk. It is three taps, the last one very faint, as if to say that it does not matter if you
      are busy. It tried a tree, and a stone, and the cover of this book. None of them would let it in. It must have
      been a long time getting ready, and I do not suppose that it can stop until it is answered, and I know better than
      to answer.
    closing: >
      The dead person's knock has settled on my shoulder blade, for a rest.
    memory: "A lonely person died, and left a stray knock that follows the party."

  - id: eve-knock-meets-come-in
    outcome: sign/lonely
    title: Come In
    subjects: death
    slots: {knock: "eve-knock ago:1-", me: -carried}
    changes: {knock: -eve-knock}
    opening: >
      Another lonely person died tonight, and what blew past from this one was a small hoarse voice saying, "Come in."
    happens: >
      It had been kept by the door for a lifetime and never used. The stray knock, left by the other, was on my
      shoulder, and I felt it go stiff. They were about a yard apart, and the wind was carrying the voice away. Neither
      would go first. Their owners may have lived on opposite sides of one hill. I got round the voice, with my coat
      held out, and headed it back.
    closing: >
      There were three taps, and "Come in," and the sound of a door, and both the dead have gone.
    memory: "The stray knock met a dead lonely person's 'Come in', and both were at rest."

  - id: eve-knock-tries-the-moon
    outcome: night/world
    title: Not on the List
    slots: {knock: "eve-knock ago:2-"}
    changes: {knock: -eve-knock}
    when: "-din"
    opening: >
      The stray knock that a dead lonely person left with {we.obj} heard the music tonight, and went off to try the Moon
      People's party.
    happens: >
      I heard it going away through the wood, tree by tree. Then, very tiny, I heard it on the side of the Moon itself.
      The band did not falter, and nobody came. It tried once more, with the faint tap at the end, and I was getting
      ready to be kind to it when it got back. Then the ground shook three times, from underneath, the last time very
      gently.
    closing: >
      The Moon had knocked back, and the stray knock has stayed there with it.
    memory: "The stray knock tried the side of the Moon, and was answered from within."

  - id: eve-knock-is-mistaken
    outcome: night/grief
    title: Three Taps
    subjects: death
    slots: {knock: "eve-knock ago:1-"}
    changes: {knock: -eve-knock}
    opening: >
      I was half asleep when there came three taps, and I thought that it was {dead}, and threw back the blanket.
    happens: >
      It was only the stray knock, the one left over from that lonely person. But I had opened to it, with my whole
      face. It had never been so welcome anywhere. It stood there on the threshold of me, knowing quite well whom I had
      wanted, and it did a thing that I would not have thought it had in it. It tapped once more, in just the way that
      {dead} would have.
    closing: >
      The knock came in, and is somewhere behind my ribs, and I let it be {dead} until morning.
    memory: "{me} mistook the stray knock for {dead}, and let it in."

  - id: eve-knock-gets-a-post
    outcome: sign/small
    title: Somebody to Knock
    subjects: death
    slots: {knock: "eve-knock ago:1-"}
    changes: {knock: -eve-knock}
    opening: >
      A Small Beast has died who called on his old mother every evening, and tonight she could be heard from {place},
      asking the time.
    happens: >
      She is blind, and nobody has liked to tell her. The neighbours were standing about outside her stump. I felt the
      stray knock, the one left over from that lonely person, get down from my shoulder. It went across the grass and
      tried her door, three taps, the last one faint. "There you are," she said. "Don't talk, you'll be tired."
    closing: >
      The knock has stayed to be her dead son, and is to come every evening at six.
    memory: "The stray knock took the place of a dead Small Beast at his mother's door."

  - id: eve-knock-is-borrowed
    outcome: night/bond
    title: If You Are Not Busy
    slots: {knock: "eve-knock ago:1-", who: "-kissed", dear: "-kissed"}
    changes: {knock: -eve-knock}
    opening: >
      The stray knock, left over from a dead lonely person, spent this evening on {dear.s} breastbone, and {who} could
      not stop watching it.
    happens: >
      It gave its three taps, and waited, and gave them again. {who} had been wanting to ask the same thing in the same
      place all evening, and saw what comes of putting it off. So {who} moved the knock aside, and did it with
      {who.their} own knuckle. {dear} looked down, and undid the top button, and moved over.
    closing: >
      {who} went in under {dear.s} coat, and the knock, having seen it done at last, faded away.
    memory: "{who} knocked at {dear.s} heart, as the stray knock had, and was let in."

  - id: eve-animal-sits-with-the-hungry
    outcome: also/supper/one-short
    props: {animal: the unfinished animal}
    changes: {animal: "+eve-animal +motif-pet +passenger"}
    unless: "motif-pet ?dead ?gone"
    weight: 0.7
    when: hungry
    opening: >
      There was supper, but {who} could not keep it down. An unfinished animal, left without voice or name when its
      maker went to the party, brought {who.them} a stick instead. The animal is shy, and comes and goes.

  - id: eve-animal-fetches
    outcome: sign/known
    title: Fetch
    subjects: death
    slots: {animal: "eve-animal|eve-animal-voiced ago:1-"}
    weight: 0.7
    opening: >
      I threw the stick for the unfinished animal this evening, and it was gone for three hours, and what it brought
      back belonged to {dead}.
    happens: >
      It was the shadow. The animal laid it at my side, hardly torn, and backed away with its elbows down. I knew the
      outline at once. A shadow does not lie as limp as that while its owner is alive. The animal had no idea that it
      had done anything but well, and kept nosing the thing nearer, and looking from me to the distance.
    closing: >
      {dead} is dead, and I have buried the shadow, and patted the animal, because it was not to know.
    memory: "The unfinished animal fetched the shadow of {dead}, who had died."

  - id: eve-knock-goes-to-ask
    outcome: sign/known
    title: No Answer
    subjects: death
    slots: {knock: "eve-knock ago:1-"}
    changes: {knock: -eve-knock}
    when: "-din"
    opening: >
      I got to wondering tonight what had become of {dead}, {dead.look}, so I sent the stray knock, the one that the
      lonely person left, to inquire.
    happens: >
      It had never been sent anywhere, and went off like a shot. I heard it arrive, a very long way away. Three taps, on
      something that was not a door. It waited a polite time. Then it did what it had been too shy to do in all its
      life, and hammered, and went on hammering, until birds got up from the trees all along the horizon.
    closing: >
      {dead} is dead, and the knock will not leave the body, and I can hear it hammering still.
    memory: "{me} sent the stray knock to {dead}, who was dead and did not answer."

  - id: eve-animal-is-taught
    outcome: night/scruple
    title: Leave It
    slots: {animal: "eve-animal|eve-animal-voiced ago:1-", who: -scruple-leaving}
    weight: 0.5
    opening: >
      The unfinished animal that follows the camp has had no conscience put in, so tonight {who} tried to teach it that
      one must never {who.scruple}.
    happens: >
      It was done with a pine cone for the victim. The animal attended closely, and ate the pine cone. After the sixth,
      {who} put {who.their} head down on {who.their} arm. The animal came and looked. It had not understood a thing,
      except that something could make {who.obj} look like that.
    closing: >
      The animal lay down in front of the seventh pine cone, shaking all over, and left it alone.
    memory: "{who} taught the unfinished animal the rule never to {who.scruple}."

  - id: eve-animal-is-sent-to-seek
    outcome: night/want
    title: Seek
    slots: {animal: "eve-animal|eve-animal-voiced ago:1-"}
    weight: 0.5
    opening: >
      {who} lay tonight with {who.their} face in the unfinished animal's side, longing {who.want}, and the animal got up
      and went to see about it.
    happens: >
      It brought a stick. It saw that this was wrong, and brought a better stick. Then it brought a stone, a dead leaf,
      a live frog, and a piece of the horizon. It was limping by then. It went off once more and was a long time, and
      came back with nothing in its mouth at all, and stood a little way off, and then brought itself.
    closing: >
      {who} made as much fuss of the animal as if it had been the very thing.
    memory: "The unfinished animal tried to fetch {who.s} wish, {who.want}."

  - id: eve-dog-goes-in-front
    outcome: also/arrive
    slots: {animal: "eve-dog ago:1-"}
    weight: 3
    opening: >
      The dog got to {place} first, and came back to report it, and went on again, and must have walked three miles to
      my one.

  - id: eve-animal-comes-out-of-hiding
    outcome: also/arrive
    slots: {animal: "eve-animal|eve-animal-voiced ago:2-"}
    opening: >
      {we} came to {place}, with the unfinished animal a little way behind, getting its stick stuck between things.

  - id: eve-dog-has-no-supper-either
    outcome: also/supper/none
    slots: {animal: "eve-dog ago:1-"}
    weight: 2
    opening: >
      There was no supper. The dog, who might have been living for ever, chewed its stick and did not bring that up.

  - id: eve-animal-sees-the-moon-up
    outcome: farewell
    title: Walk
    slots: {animal: "eve-animal|eve-animal-voiced ago:2-"}
    changes: {animal: "-eve-animal -eve-animal-voiced -passenger"}
    weight: 4
    opening: >
      The Moon is up, and the animal that its maker never finished has come out from wherever it hid for the birth.
    happens: >
      It looked at the sky for some time. It has never seen anything thrown so high, and I could see it working out
      where the thing was likely to come down. I had meant to end with some thoughts about all that has happened. But
      there is a chin on the page, and a stick has been laid across my pencil, and it does not think that anything is
      over.
    closing: >
      {we} {we.is} going to take it for a very short walk, so this is the end.
    memory: "{me} ended the journal to take the unfinished animal for a walk."

  - id: eve-animal-minds-the-book
    outcome: epilogue
    title: Minding the Things
    subjects: death
    slots: {animal: eve-animal|eve-animal-voiced}
    changes: {animal: "-eve-animal -eve-animal-voiced -passenger"}
    weight: 10
    opening: >
      When it was all over, the animal that its maker never finished came out of hiding, and nosed out the book, and lay
      down on it, to mind it until somebody should come back.
    happens: >
      It was still there on the night that the Moon was born. The ground split, and the light stood up over the trees
      and went on up into the sky, and the animal put its ears flat and stayed where it was. Inside the cover, under its
      chin, was an old guess of {seer.s}: "{prophecy.words}" {prophecy.came}
    closing: >
      The animal moved the stick a little nearer to the book, where it would be seen at once.
    memory: "The Moon was born while the unfinished animal guarded the journal."

  - id: eve-dog-sees-it-off
    outcome: farewell
    title: Good Dog
    slots: {animal: eve-dog}
    changes: {animal: "-eve-dog -passenger"}
    weight: 12
    opening: >
      The dog has been giving the Moon a piece of its mind ever since it went up.
    happens: >
      At first I took this for grief, its maker having had a hand in the thing. But the Moon has been getting steadily
      smaller and further off, and after each outburst the dog looks round to see that I have noticed. It has now come
      back, stiff in the legs, and scratched up a little earth. It believes that it has seen the Moon off.
    closing: >
      I have patted the dog for saving the world, and there is no more to tell.
    memory: "The dog believed that it had chased the Moon into the sky."

  - id: eve-dog-is-whistled-for-again
    outcome: epilogue
    title: The Last Whistle
    subjects: death
    slots: {animal: eve-dog}
    changes: {animal: "-eve-dog -passenger"}
    weight: 12
    opening: >
      In the end the dog found the book, which still smelt right, and was lying with its nose on it when the Moon tore
      out of the ground.
    happens: >
      The draught lifted the cover, and showed what {seer} had once guessed: "{prophecy.words}" {prophecy.came} Away
      among the dancers, the silver whistle blew one last time.
    closing: >
      The dog thumped its tail, to be civil, and stayed with the book.
    memory: "The Moon was born, and the dog stayed with the journal."
