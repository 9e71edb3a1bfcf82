# The Moon is born, the guess comes true, and the journal is closed.
situations:
  - id: road-like-a-tooth
    outcome: birth
    title: Like a Tooth
    opening: >
      The band stopped in the middle of a bar, and I looked up from {place}, and the Moon was being born.
    happens: >
      The earth had it by the roots and did not want to let go. One forgets that there is a mother, and that one is
      walking about on her. She arched, and the forests slid. I lay down and put an arm as far round her as it would
      go, and stroked the mud, as one does. There was a long wet tearing, and stones fell upward, and every shadow in
      the world swung round and crept in under its owner's feet.
    closing: >
      The Moon is in the sky. The ground is still trembling a little, and I am still patting it.
    memory: "The Moon was born, and {me} comforted the earth."

  - id: road-no-noise-at-all
    outcome: birth
    title: No Noise at All
    slots: {me: -no-arm}
    when: -death-today
    opening: >
      I had expected the Moon to be born with a bang, and I very nearly missed it, being busy with a knot.
    happens: >
      It was only that I could suddenly see the knot. I turned round. It had come clear of the black trees already, and
      there was a strip of sky underneath it, as thin as a paring, with earth pattering down across the gap. It was so
      much too big to be doing that. It wobbled, like a calf. A whole lake ran off one side of it, and a pine tree, very
      small, turning over and over.
    closing: >
      Then the Moon steadied and went up, and I found that I had pulled the knot tight.
    memory: "The Moon rose in silence while {me} was undoing a knot."

  - id: road-nowhere-to-stand
    outcome: birth
    when: -several
    title: Nowhere to Stand
    slots: {mate: party -writer -critical}
    opening: >
      When the Moon tore out of the ground its light came over the trees all at once, and there was no shadow left at
      {place} to get into.
    happens: >
      We know what comes after the light. {mate} pushed me down and lay on top of me, as though that would make any
      difference to a shoe. I could feel a heart going, and could not tell whose. Past {mate.s} ear I saw it rise,
      streaming with roots and rivers, gold and then paler, and smaller, until it was a thing that one could have
      covered with a plate. Nothing came down.
    closing: >
      It was born, and I tugged at {mate.s} sleeve about it, but {mate.they} would not get off for a long time.
    memory: "The Moon was born, and {mate} lay over {me} to take the blow."

  - id: road-what-they-would-have-seen
    outcome: birth
    title: What They Would Have Seen
    slots: {lost: party dead last-lost}
    subjects: death
    weight: 2
    opening: >
      The Moon has been born, and I want to tell it to somebody who did not live to see it, so I am going to put it down
      for {lost}.
    happens: >
      You would have felt it first in your stomach. Then all the birds went up, and the firs leaned outward like a
      parting, and it came out, {lost}, it simply came out, with a sound like a boot from a bog. It was dirtier than you
      would expect. It shook, and the dirt came off in a ring, and underneath it was the colour of the inside of a
      shell. You would have done something silly, and I should have been annoyed.
    closing: >
      The Moon is up over {place} now, about where you used to look when you were thinking.
    memory: "The Moon was born, and {me} described it for {lost}."

  - id: road-midwives
    outcome: birth
    title: Midwives
    opening: >
      Every Small Beast at {place} came out and stood facing one way, and an old vole said, "Here it comes, then," and
      it was the Moon.
    happens: >
      They seemed to know what to do. "Push," they said, all together, thousands of them, not loudly. The horizon bulged
      and sank back. "Push." Stones were splitting, and the black wood was going down like grass, and I found that I was
      on my face, pushing too, at nothing, with my whole stomach. At the fourth go there was a slither that I felt in
      the roots of my hair.
    closing: >
      The Moon floated up into the sky, wet and whole, and the vole blew her nose and said that it was a good size.
    memory: "The Moon was born, with all the Small Beasts telling the earth to push."

  - id: road-the-cord
    outcome: birth
    title: The Cord
    opening: >
      Late tonight the Moon came out of the earth and rose as far as the clouds, and there it stuck, on the end of a
      long gold root.
    happens: >
      It tugged. With each tug the ground jumped at {place}, and so did I. The Moon People had only ever thought of
      admiring it, and I could see them, tiny for once, not knowing where to put their glasses. It began to go blue.
      Then some mouse or other who happened to be near ran up the root, as her aunt is already telling everybody, and
      was busy for about a minute.
    closing: >
      The root parted, and the Moon went up into the sky and was born, and I forgot to ask that mouse's name.
    memory: "The Moon was born when a mouse bit through its cord."

  - id: road-off-the-stick
    outcome: birth
    title: Off the Stick
    slots: {stick: road-stick}
    changes: {stick: "-road-stick -luggage"}
    weight: 4
    opening: >
      I had {stick} at arm's length, to take the Moon's size for the book, when the whole Moon began to slide up it.
    happens: >
      Its lower edge passed the day of the bean row, and all the days of this book. The ground was bucking so that I sat
      down hard. Then there was dark at the bottom of the stick, where there has never been dark, and I understood that
      I was looking underneath. It was born. It went up with whole hills dropping off it, and for the first time the
      measurement got smaller, and went on getting smaller, notch by notch.
    closing: >
      The Moon is in the sky and is exactly as big as my thumbnail. I have stuck the stick in the ground for beans.
    memory: "The Moon was born, and shrank to a thumbnail on the measuring stick."

  - id: road-the-colour
    outcome: birth
    title: The Colour
    slots: {letter: road-letter-read}
    changes: {letter: "-road-letter-read -road-letter"}
    weight: 4
    opening: >
      When the ground split and the Moon began to be born, I remembered {letter}, and that she wanted to know the
      colour.
    happens: >
      So I did not shut my eyes, though trees were going by. I had expected gold. But the gold was only a skin, and it
      tore, and for about two breaths, just as it came clear of the earth, it was raw and scabbed and silvery, and all
      over pits and patches, with pieces coming away. It was the very complexion of the aunt at the manor. Everybody at
      the party was crying out how beautiful it was.
    closing: >
      The Moon is up now. I have written on the envelope, "Dear Madam, it takes after you."
    memory: "The Moon was born, and looked like the leprous aunt."

  - id: road-the-last-waltz
    outcome: birth
    title: The Last Waltz
    slots: {programme: road-dance}
    changes: {programme: "-road-dance"}
    weight: 4
    opening: >
      The far-off band struck up the last waltz, the one signed for in {programme}, and on the first beat the Moon broke
      out of the ground.
    happens: >
      Whoever it had been meant for, it seemed wrong to let the dance go to waste. I stood up at {place} and held out an
      arm. The earth was going up and down in threes, so there was no need to know the steps. Round I went, with the
      forest falling, and each time I came round the Moon was higher, dripping and enormous. And miles away against the
      shine I saw one tall figure, apart from the rest, turning alone, with a hand held down very low.
    closing: >
      The Moon was born and in the sky when the music ended, and I bowed.
    memory: "The Moon was born during the last waltz, and {me} danced it."

  - id: road-big-enough
    outcome: birth
    title: Big Enough
    slots: {thunder: road-thunder}
    changes: {thunder: "-road-thunder +gone"}
    weight: 4
    opening: >
      The Moon came up out of the earth in dead silence, and {thunder} from the manor stairs struggled out to look.
    happens: >
      Mountains were coming apart without a sound. It was horrible, like a scream in a dream. The noise for it had not
      been made, I suppose, along with so much else. The little thunder looked at that great bright thing hauling itself
      into the sky, and at me. Then it took a breath, and went on taking it, and rose off my knee, and spread, until it
      was black from one side of the world to the other.
    closing: >
      So the Moon was born with a proper crash, and I knew that crash when it was small.
    memory: "The Moon was born, and the small thunder grew up to make the noise for it."

  - id: road-wanted-back
    outcome: birth
    title: Wanted Back
    slots: {taw: road-marble}
    changes: {taw: "-road-marble +gone"}
    weight: 4
    opening: >
      {taw}, which has always rolled towards the Moon, has just stood straight up on the end of its string, and so I
      knew.
    happens: >
      I looked along it. The Moon had got one shoulder out of the earth, and then came the rest, all in a rush, with the
      black wood sliding off its back. It rose until it was over {place}. The marble pulled so that I was walking on the
      tips of my toes, and my weight was going, and I saw that I had only to hold on. I thought about it for as long as
      I dared.
    closing: >
      I let go. The Moon is born, and there is a small blue star beside it.
    memory: "The Moon was born, and the blue marble flew up after it."

  - id: road-under-the-paste
    outcome: come-true
    title: Under the Paste
    opening: >
      Some guesses about the Moon had been folded up and pasted inside the cover of this book, and this one was
      {seer.s}: "{prophecy.words}"
    happens: >
      The paste had held through everything, and I had to use a thorn. The paper was soft and had a tidemark. It looked
      too small a scrap for the world to take any notice of, now that the birth was over, and I was just thinking so
      when I noticed that it had got very quiet, and looked up. {prophecy.came}
    closing: >
      I have put a tick beside {seer.s} guess, and pasted it back where it can be seen.
    memory: "{seer} had guessed right: \"{prophecy.words}\""

  - id: road-only-to-be-saying-something
    outcome: come-true
    title: Only to Be Saying Something
    opening: >
      Before ever this book was begun, {seer} made a guess at what would follow the Moon, and it was this:
      "{prophecy.words}"
    happens: >
      It was not meant as prophecy. It had been raining, and there was a pencil, and one has to put something. For a
      little while after the birth the world stood about, like someone who has come into a room and
      forgotten why. It seemed to be casting about for an idea. {prophecy.came}
    closing: >
      So {seer} had it right, and it is hard not to feel that the world read it over {seer.their} shoulder.
    memory: "The world did as {seer} had idly guessed: \"{prophecy.words}\""

  - id: road-i-should-like-it-noted
    outcome: come-true
    title: I Should Like It Noted
    slots: {seer: writer}
    weight: 2
    opening: >
      I have been wrong about the way, the weather and most mushrooms, but before all this I wrote down,
      "{prophecy.words}"
    happens: >
      It is not the sort of thing that one shows to people. When the Moon had got properly
      up I got out the paper, there at {place}, and smoothed it on my knee, and blushed, and looked up.
      {prophecy.came}
    closing: >
      I was right, and I should like it noted.
    memory: "{seer} saw {seer.their} own guess come true: \"{prophecy.words}\""

  - id: road-owed
    outcome: come-true
    title: Owed
    slots: {seer: dead}
    subjects: death
    weight: 2
    opening: >
      I have found a paper in this book, on which {seer} staked a dinner, against all comers, on what would follow the
      Moon's birth: "{prophecy.words}"
    happens: >
      I took the bet, so as to have some business with {seer.obj.again} still. The
      Moon climbed, and cleared the last smoke of its own dust, and I was thinking of nothing at all. {prophecy.came}
    closing: >
      You win, {seer}. I have laid a place with a leaf and two twigs, and I shall owe you the rest.
    memory: "The dead {seer} won a bet: \"{prophecy.words}\""

  - id: road-not-a-word
    outcome: come-true
    title: Not a Word
    slots: {seer: party -writer -dead -gone -critical, prophecy: -uneventful}
    weight: 2
    opening: >
      Earlier tonight {seer} showed me an old guess about the Moon, and I laughed at it: "{prophecy.words}"
    happens: >
      I got a particular look ready, for when it turned out wrong. When there was leisure for it, I turned round with
      the look on. {seer} was looking past me, and had gone white, and took hold of my chin and turned it.
      {prophecy.came}
    closing: >
      {seer} has not gloated at all, and is sitting very close, and I think would rather have been right about something
      smaller.
    memory: "{seer} had been teased for the guess that came true: \"{prophecy.words}\""

  - id: road-the-other-papers
    outcome: come-true
    title: The Other Papers
    opening: >
      Before the journey, some guesses at what would follow the Moon were tucked into this book. Tonight a wind blew it
      open, and out they went, all but the one that {seer} made.
    happens: >
      It stuck to my sleeve. It said, "{prophecy.words}" I watched the rest go away over {place}, turning and
      flashing, all the other things that might have been going to happen. I might have caught one if I had jumped. Then
      the last of them went out of sight, and it was settled. {prophecy.came}
    closing: >
      That is the world {we} {we.has} got, and I have put {seer.s} paper back in the book, as a sort of receipt.
    memory: "Of all the guesses, {seer.s} stayed and came true: \"{prophecy.words}\""

  - id: road-for-those-who-come-after
    outcome: come-true
    title: For Those Who Come After
    opening: >
      Before the journey, {seer} made a private guess about the Moon: "{prophecy.words}"
    happens: >
      You who come after will think that it could not have been otherwise. I want you to know that there was a time
      before, and that people lived in it and had colds. I was there at the join. I was at {place}, in need of a wash,
      and the Moon had been up for about as long as it takes to boil an egg. {prophecy.came}
    closing: >
      When you are taught that in school, put up your hand and say that {seer} thought of it first.
    memory: "{me} recorded that {seer} had foreseen it: \"{prophecy.words}\""

  - id: road-the-stub
    outcome: farewell
    title: The Stub
    opening: >
      There is about half an inch of pencil left, and the Moon is giving enough light to use it by.
    happens: >
      It lies on the page, and on my wrist, the very light that people are stamped on for, and I sit here in it like a
      person in a bath. I meant to finish with something wise, and have been saving room. But all I can think of is that
      there will be water wanted next week as well, and that there is a dip beyond {place} with rushes in it, which is
      often a good sign.
    closing: >
      The book can stay under a stone, where it is dry, while {we} go and see about those rushes.
    memory: "{me} closed the journal, and went to look for water."

  - id: road-it-comes-too
    outcome: farewell
    title: It Comes Too
    opening: >
      {we} left {place} tonight, and had not gone far before I noticed that the Moon was coming too.
    happens: >
      It slid along behind the branches, and when I stopped, it stopped. I went back a few steps, and so did it. After
      all that it has cost, I had some things ready to say to it. But it is only a few hours old, and has been put out
      of the one place it knew, and it does not seem to have any idea where it is meant to go.
    closing: >
      This is the end of the book. {we} {we.is} walking rather slowly, so that it can keep up.
    memory: "{me} ended the journal, and let the Moon follow."

  - id: road-read-aloud
    outcome: farewell
    title: Read Aloud
    slots: {mate: party -writer -critical}
    weight: 2
    opening: >
      Now that there is a Moon to read by, {mate} has been through this whole book, while I pretended to look at the
      view.
    happens: >
      It took hours. I heard the pages stop at certain places, and I knew which. Once there was a snort. Once there was
      nothing for so long that I looked round, and {mate.they} had the book shut on one finger, and sat staring at the
      sky. Then {mate.they} wanted the pencil, and I thought, here come the corrections.
    closing: >
      Under my last line {mate} has put, "It was like that," and we are going to sleep.
    memory: "{mate} read the journal by moonlight, and wrote that it was true."

  - id: road-both-sides-of-the-conversation
    outcome: farewell
    title: Both Sides of the Conversation
    when: alone
    weight: 3
    opening: >
      There is nobody my own size to say "Look at the Moon" to, so I am putting it here. Look at the Moon.
    happens: >
      It is over {place}, a little to the left. It has laid my shadow out on the grass, about the height of a friend,
      and the shadow has been sitting with me. When I am ready I shall go and look for some Big People to live near, and
      I shall be shy, and they will never know that I talked so much.
    closing: >
      Thank you for being the book. You can rest now.
    memory: "{me}, alone, said goodbye to the journal."

  - id: road-things-still-to-be-done
    outcome: farewell
    title: Things Still to Be Done
    opening: >
      I am ending with a list, as the Moon is up and somebody will have to see to things.
    happens: >
      The hole wants a fence round it. Several birds are on backwards. There should be more to eat, and it should be
      lower down. People ought to be told beforehand which time is the last time that they will see someone, even if it
      is only by a small bell. Otherwise I think that it may do. I have been over some of it, and there were places I
      would not change.
    closing: >
      I am leaving this open at {place}, face up, in case whoever is making the world comes by.
    memory: "{me} ended the journal with a list of repairs for the world."

  - id: road-a-change-of-management
    outcome: farewell
    title: A Change of Management
    slots: {ticket: road-afternoon}
    changes: {ticket: "-road-afternoon +gone"}
    weight: 4
    unless: beasts-dumb
    opening: >
      With the Moon up, the badger came round to say that there had been a change of management, and I unpinned {ticket}
      that the law once took.
    happens: >
      He unrolled it on the grass at {place}, in the middle of the night. It had kept beautifully. There was the sun on
      the bank, and a bee, and everything just as it stood when it was taken. He said that it
      would run about five hours, and that I could go in whenever I liked.
    closing: >
      I am leaving the book out here in the moonlight. {we} {we.is} going to have that afternoon.
    memory: "{me} reclaimed the confiscated afternoon, and went into it."

  - id: road-here
    outcome: farewell
    title: Here
    slots: {knob: road-knob}
    changes: {knob: "-road-knob"}
    weight: 4
    opening: >
      I put down the bag to look at the Moon, and {knob} from the old house rolled out and stopped, and I thought, well,
      why not?
    happens: >
      It is not a specially good spot, and another day I might have turned it down, but {we} {we.has} walked enough. A
      kitchen has been marked out. The window will go on the side where the Moon is, which I never thought I should
      want. So far there is one upright stick with the knob tied to it, and I have been in and out several times.
    closing: >
      That is as far as the journey goes. If you are passing, do knock.
    memory: "{me} ended the journal, and began a house round the old doorknob."

  - id: road-regrets
    outcome: farewell
    title: Regrets
    slots: {card: road-card -inherited}
    changes: {card: "-road-card"}
    weight: 4
    opening: >
      The Moon is up and the music has stopped, and {card} never got as far as the party.
    happens: >
      It has gone brown, and I see now that "pleasure" is spelled wrong. I do not think that it would have got anybody
      in. But it is bad manners not to answer, so I have found a clear corner and put that the bearer was unable to
      attend, owing to a previous engagement, and saw it all perfectly well from outside.
    closing: >
      I have posted it down a rabbit hole. That is the end of my correspondence, and of this book.
    memory: "{me} answered the forged invitation with regrets, and ended the journal."

  - id: road-calling-the-roll
    outcome: farewell
    title: Calling the Roll
    slots: {roll: road-roll, lost: party dead}
    changes: {roll: "-road-roll"}
    subjects: death
    weight: 4
    opening: >
      Before shutting the book I went down {roll} one last time, by the light of the Moon.
    happens: >
      I left a gap after each name, and a longer one for the dead, who would have further to come. When I got to {lost}
      the grass moved, and a drop fell off a leaf. Paper does not keep people, I have found, but it has kept the
      spelling, and I went over that with the pencil to make it last.
    closing: >
      I came to my own name, and it took me a moment, but I am here.
    memory: "{me} called the roll for the last time."

  - id: road-a-full-set
    outcome: farewell
    title: A Full Set
    slots: {roll: road-roll}
    when: several -bereaved
    changes: {roll: "-road-roll"}
    weight: 4
    opening: >
      I have ticked {roll} for the last time, under the Moon, and it comes to the same number as on the first day.
    happens: >
      I did not believe it, and went round feeling heads. Every one was warm, and there were complaints. We are worn,
      and we smell, and there are things in this book that I hope nobody will read out. But I look down that column of
      little marks, with not one name crossed out, and it is the best thing I ever wrote.
    closing: >
      All present. I have ruled a line underneath.
    memory: "The roll was complete on the last night."

  - id: road-the-rest-of-the-bird
    outcome: farewell
    title: The Rest of the Bird
    slots: {bird: road-bird}
    changes: {bird: "-road-bird +gone"}
    weight: 4
    opening: >
      I set {bird} on a stone to see the Moon, and the light fell on the pencil line where its other wing should be.
    happens: >
      I do not say that it grew one. But there was a shadow of one, on the stone, with every feather. The bird looked at
      that for some time. Then it leaned on it, carefully, as one tries ice, and went up lopsided over {place}, half
      bird and half shade, singing.
    closing: >
      I miss it already, and I have come to the end of the paper.
    memory: "The one-winged bird flew by moonlight, and the journal ended."

  - id: road-let-loose
    outcome: farewell
    title: Let Loose
    slots: {chick: road-chick}
    changes: {chick: "-road-chick"}
    weight: 4
    opening: >
      It came to me that there ought to be doves let loose for the Moon, and that there was always {chick} from the
      manor.
    happens: >
      It has four feathers. I stood on the highest part of {place} and held it up on my palm, under all that silver, and
      gave a small encouraging toss. It rose about an inch. It looked at the Moon, and the Moon looked at it, both of
      them bald and just out of the egg. Then it walked up my sleeve.
    closing: >
      That concludes the celebrations, and the book. There will be another try when it has more feathers.
    memory: "{me} released the dove chick for the Moon, and it walked back."

  - id: road-return-to-sender
    outcome: farewell
    title: Return to Sender
    slots: {letter: road-letter}
    changes: {letter: "-road-letter"}
    weight: 4
    unless: manors-fallen
    opening: >
      The Moon is up and the party is over, and I still have {letter}, which was never going to reach her niece.
    happens: >
      She will be sitting in that manor, listening for the motor. So I have used the last clean page for an answer. It
      says, "Dearest Aunt, it was not the same without you, everybody asked where you were." I have made the writing as
      tall as I can. It is a long way back, and I remember what is on the road.
    closing: >
      I am tearing out the page now, and in the morning {we} shall start.
    memory: "{me} forged an answer to the aunt's letter, and meant to carry it back."

  - id: moon-cure-rinsed
    outcome: also/moon-cure
    opening: >
      The first of the new light fell on {who.obj}, and rinsed away {spell}, as promised.

  - id: moon-cure-waiting
    outcome: also/moon-cure
    opening: >
      {spell} was only to last until moonlight, and with a whole Moon about, {who} could hardly help being cured.

  - id: moon-cure-slid
    outcome: also/moon-cure
    opening: >
      When the moonlight reached {who.obj}, {spell} slid off like a wet coat.

  - id: moon-cure-term
    outcome: also/moon-cure
    opening: >
      Moonlight being the cure for {spell}, {who} had only to be shone on.

  - id: kept-luggage-stock
    outcome: also/kept/luggage
    opening: >
      Among the things that have come as far as this page, I must mention {load}.

  - id: kept-luggage-use
    outcome: also/kept/luggage
    opening: >
      {we} {we.has} brought {load} to the end of the story, which is further than I expected.

  - id: kept-passengers-seen
    outcome: also/kept/passengers
    opening: >
      A good view of the Moon was had by {load}.

  - id: kept-passengers-owed
    outcome: also/kept/passengers
    opening: >
      The Moon has been shown to {load}, and seemed to give satisfaction.

  - id: kept-friends-beside
    outcome: also/kept/friends
    opening: >
      The moonlight is on {load} and me, and no harm has come of it. I keep looking round to make sure.

  - id: kept-friends-through
    outcome: also/kept/friends
    opening: >
      Let it be written that {load} lived to this night as well, and saw what I saw.

  - id: kept-friends-quiet
    outcome: also/kept/friends
    opening: >
      There is a great deal of Moon, and I am glad to have {load} here to look at some of it.

  - id: reprieve-stopped-work
    outcome: also/reprieve
    opening: >
      Whatever has been killing {who.obj} has stopped work tonight, like everything else, and some strength has come
      back. I am not asking for how long.

  - id: reprieve-put-off
    outcome: also/reprieve
    opening: >
      The world is too busy this evening to attend to {who.s} dying, which has been put off to a date not fixed. It is
      surprising what one can get up and do in the meantime.

  - id: reprieve-spare-life
    outcome: also/reprieve
    opening: >
      So much life is coming up through the ground tonight that some has got into {who.obj}, and the dying has had to
      move over and wait.
