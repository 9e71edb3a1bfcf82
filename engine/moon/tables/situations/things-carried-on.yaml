# What becomes of things left by lonely people, witcheries, fights, deaths and Moon People.
situations:
  - id: the-jar-is-let-out
    outcome: night/world
    title: The Lid
    weight: 3
    slots: {jar: c-dream-jar ago:1-}
    changes: {jar: "-c-dream-jar -luggage"}
    opening: >
      The bad dream that travels with {we.obj} in a jam jar has been tapping on the glass, and tonight I looked in.
    happens: >
      I had expected teeth. It is a small room with a table laid for a great many people, and the sound of them all
      coming up the path, laughing; and then the sound of them going past. Then it begins again. I watched it four
      times. At the fifth I found that I had my mouth to the air holes and was making the noise of someone wiping
      their feet.
    closing: >
      The dream went quite still, and cleared like breath, and now it is just a jar.
    memory: "{me} ended the bad dream in the jar by pretending to arrive in it."

  - id: the-jar-cracks
    outcome: sign/lonely
    title: The Jar Goes Quiet
    subjects: death
    weight: 3
    slots: {jar: c-dream-jar ago:1-}
    changes: {jar: "-c-dream-jar -luggage"}
    opening: >
      The bad dream in the jam jar sat up tonight and listened, like someone who hears the gate.
    happens: >
      It came out of a lonely person, and I thought that it had heard of another to go into. But it put on a small black
      hat that I did not know it had. It unscrewed the lid from inside, which it could evidently have done at any time,
      and asked me the way to the north.
    closing: >
      Some lonely person has died, and the dream has gone to the funeral, so that there will be somebody.
    memory: "The bad dream left its jar to go to a lonely person's funeral."

  - id: the-ring-goes-round-the-camp
    outcome: night/world
    title: Inside the Ring
    weight: 3
    slots: {ring: c-bath-ring ago:1-}
    changes: {ring: "-c-bath-ring -luggage -passenger"}
    when: "-din"
    opening: >
      The grey ring that was left by the bath has been rolling about after {we.obj}, and
      tonight it lay down round the camp.
    happens: >
      It is made of everything that was washed off a lonely person, and inside it one feels that nobody is coming. I was
      going to complain. But in the dead of night something large walked up to the edge, and breathed, and felt it too;
      and I heard it think that there could not possibly be anyone here, and go away.
    closing: >
      The ring had worn through with the effort, and I have buried the grey bits.
    memory: "The ring from the bath hid the camp from something large, and wore out."

  - id: the-armband-gets-its-wear
    outcome: night/grief
    title: The Wear
    subjects: death
    weight: 3
    slots: {band: c-armband}
    changes: {band: "-c-armband -luggage"}
    opening: >
      Tonight I found the black armband in the bag, and put it on for {dead}.
    happens: >
      It has been used to a very small grief, and at first it pinched. Then it felt what it had to deal with. It let
      itself out, and out, over the shoulder and down the back, until it was a kind of tent. It was dark in there, and
      damp with other people's crying, and I could make whatever face I liked.
    closing: >
      I stayed inside until I had finished with {dead} for one night, and left it standing for whoever is next.
    memory: "{me} mourned {dead} inside the lonely person's armband."

  - id: the-armband-tightens
    outcome: sign/big
    title: A Squeeze
    subjects: death
    weight: 3
    slots: {band: c-armband ago:1-}
    changes: {band: "-c-armband -luggage"}
    opening: >
      The black armband from the funeral of the wave crept out of the bag tonight and climbed my sleeve.
    happens: >
      It knows its business. It went to the proper place and took hold, and I understood that a Big Person had died, a
      long way off, and that there was no one nearer to do it. I did not know what to be sorry about, so I was sorry
      about the stranger's feet, which must have come a long way.
    closing: >
      After an hour the armband let go and dropped off, worn out, and the stranger had been mourned.
    memory: "The black armband made {me} mourn a Big Person who died far off."

  - id: opening-the-present
    outcome: night/world
    title: Many Happy Returns
    subjects: death
    weight: 3
    slots: {gift: c-present ago:1-}
    changes: {gift: "-c-present -luggage"}
    opening: >
      Tonight I opened the very small present, the one that was brought to a birthday party by the guest who got
      eaten.
    happens: >
      It was done up in a violet leaf, with a great deal of knot. The label said, "I do not know you but nobody should
      have no one come." I had to use a thorn to get the paper off. It was a hat, knitted out of thistledown, with the
      size left open at the back because of not knowing.
    closing: >
      I have put the hat on my little finger, and I am going to sit here like this for a while.
    memory: "{me} opened the lured beast's present, which was a knitted hat."

  - id: the-present-is-claimed
    outcome: sign/small
    title: No Longer Required
    subjects: death
    weight: 3
    slots: {gift: c-present ago:1-}
    changes: {gift: "-c-present +motif-burial -luggage"}
    unless: "motif-burial ?dead ?gone"
    opening: >
      A Small Beast in black came round tonight, collecting for a neighbour who had just died with nothing to be
      buried with.
    happens: >
      Anything would do, it said, so long as it had been meant kindly. I went through the bag, and there was only one
      thing of that sort: the very small present that was brought to the false birthday party. It has never been
      opened. The collector weighed it in one paw and said that somebody had been up all night over this.
    closing: >
      The present has gone into the ground with a stranger, still wrapped.
    memory: "The lured beast's present was given to be buried with a dead Small Beast."

  - id: using-the-spare-knock
    outcome: night/grief
    title: Who Is There
    subjects: death
    weight: 3
    slots: {knock: c-knock}
    changes: {knock: -c-knock}
    opening: >
      The spare knock that the lonely person shut in a nutshell has been saved until now, but tonight I wanted {dead} so
      much that I cracked it.
    happens: >
      I put it on a tree a little way off, and went back, and sat down facing the other way, and got on with something.
      It waited until I had really almost forgotten. Then it came, two and a little one, just as {dead} would have done
      it, coming home late. My whole back was glad.
    closing: >
      I did not turn round for as long as I could manage, and then the knock was used up.
    memory: "{me} used the spare knock to pretend that {dead} had come back."

  - id: the-knock-is-answered
    outcome: night/world
    title: Not Yet
    weight: 3
    slots: {knock: c-knock ago:1-}
    changes: {knock: -c-knock}
    when: "-din"
    opening: >
      I sat on the nutshell tonight, the one with the lonely person's spare knock in it, and the knock fell out on the
      ground.
    happens: >
      It went off at once, three good raps, straight down. I had never thought of the ground as a door. All the
      crickets stopped. Away behind the trees the great gold curve of the Moon gave a sort of twitch, and the band
      faltered; and then from underneath me, very deep and close, something knocked back.
    closing: >
      I said that it was a mistake, and moved my bed.
    memory: "The spare knock fell on the ground, and something under it knocked back."

  - id: a-word-in-the-ear
    outcome: night/world
    title: A Word in It
    subjects: body-horror
    weight: 3
    slots: {ear: c-ear ago:1-, from: lonely owner:ear}
    changes: {ear: "-c-ear -luggage"}
    when: "-din"
    opening: >
      The ear that {from} threw after {we.obj} had climbed to the top of the bag tonight, and was listening to me turn
      pages.
    happens: >
      It cannot get much in there but jolting. I took it out on my knee. I meant to tell it to go
      away, but it was so cold round the rim that I breathed on it first, and it blushed. So I told it about the day,
      leaving out the worst. Far off, beyond the noise of the band, somebody laughed in the right place.
    closing: >
      When I had finished, the ear folded up like a daisy and rolled home to {from}.
    memory: "{me} told the day's news to {from.s} ear, and it went home."

  - id: what-the-ear-heard
    outcome: sign/known
    title: The Other Ear
    subjects: death body-horror
    weight: 3
    slots: {dead: lonely, ear: c-ear of:dead}
    changes: {ear: "-c-ear -luggage"}
    opening: >
      There was a noise tonight in the ear that {dead} threw after {we.obj}, and I held it to mine, like a shell.
    happens: >
      I could hear what the other one was hearing. It was lying on the ground somewhere. There was rain, and some slow
      breathing, and once a twig cracked and the breathing stopped to hope. It was only a twig. I might have made some
      sound, for it would have been heard, and I was still choosing what.
    closing: >
      {dead} is dead, and there is nothing in the ear now but the rain.
    memory: "{me} listened through the thrown ear while {dead} died alone."

  - id: handing-in-the-ticket
    outcome: unwitched/moonlight unwitched/pure-water unwitched/lonely-help
    title: Number Nine
    weight: 30
    slots: {spell: c-ticketed, ticket: c-ticket|c-ticket-late of:who}
    changes: {ticket: "-c-ticket -c-ticket-late -luggage"}
    opening: >
      {who} was due to be rid of {spell}, because {spell.cure}. The hatch opened in the air again, and the tired
      voice asked for the cloakroom ticket.
    happens: >
      The witchery was handed in over the counter. There was a long search. Two other selves were brought out first, one
      of them much nicer, and {who} hesitated, but shook {who.their} head. The right one was at the back, on the floor.
      It was smaller than {who.they} remembered, and had gone at the elbows.
    closing: >
      {who} put on {who.their} usual self, with that witchery brushed off, and found somebody else's toffee paper in it.
    memory: "{who} gave back the cloakroom ticket, and was rid of {spell}."

  - id: the-ticket-and-the-kiss
    outcome: unwitched/kiss
    title: When You Are Quite Ready
    weight: 30
    slots: {spell: c-ticketed, ticket: c-ticket|c-ticket-late of:who}
    changes: {ticket: "-c-ticket -c-ticket-late -luggage"}
    opening: >
      The cloakroom hatch opened in the air today, to relieve {who.obj} of {spell}, because {spell.cure}.
    happens: >
      It had opened rather promptly, and the kiss was still going on. The tired voice coughed. It called, "Nine," and
      later on it called, "Nine, when you are quite ready," and could be heard telling somebody at the back to come and
      look.
    closing: >
      {who} held out the ticket without turning round, and was helped into {who.their} usual self, which had got tight
      across the chest.
    memory: "A kiss rid {who} of {spell}, and the cloakroom gave back {who.their} usual self."

  - id: the-ticket-unclaimed
    outcome: night/grief
    title: Unclaimed
    subjects: death
    weight: 3
    slots: {ticket: c-ticket|c-ticket-late of:dead, dead: -stamped, spell: c-ticketed}
    changes: {ticket: "-c-ticket -c-ticket-late -luggage"}
    opening: >
      I found the cloakroom ticket that {dead} was given on the day of being witched, and tonight I held it up, and
      the hatch opened.
    happens: >
      "Nine," said the voice, and passed something out. It was {dead.s} usual self, or a spare of it, on a hanger. It
      had the shoulders exactly. It had the way of standing about when there was work to be done. There was nobody in
      it, of course, and the voice said that if I took it away it would only spoil.
    closing: >
      I held it for a minute, and then I asked them to keep {dead} a while longer, and gave back the ticket.
    memory: "{me} saw {dead}'s usual self on a hanger, and left it in the cloakroom."

  - id: somebody-elses-number
    outcome: sign/big
    title: Number Eight
    subjects: death
    weight: 3
    slots: {ticket: c-ticket ago:2-, one: "party owner:ticket", spell: c-ticketed}
    changes: {ticket: -c-ticket +c-ticket-late}
    opening: >
      The hatch that gave {one.obj} the cloakroom ticket, on the day of the witching, opened in the dark tonight, and
      the voice called, "Eight?"
    happens: >
      The ticket says nine. It called again, over the hills, and waited. Then it sighed and said that that was another
      who would not be coming, and there was a clatter of hangers, and something was put out on the grass. It was a Big
      Person's usual self, stout and cheerful, with a way of rubbing its hands. It lasted about as long as frost does.
    closing: >
      Number eight has died somewhere, and {one} pushed number nine to the very bottom of the bag.
    memory: "The cloakroom put out the self of a dead Big Person, whose ticket was number eight."

  - id: the-cloakroom-closes
    outcome: farewell
    title: Closing Time
    weight: 3
    slots: {ticket: c-ticket|c-ticket-late, spell: c-ticketed, one: "party ?dead -stamped owner:ticket"}
    changes: {ticket: "-c-ticket -c-ticket-late -luggage"}
    unless: uneventful
    opening: >
      Now that the Moon is up, the cloakroom in the air is closing, and {one.s} ticket, number nine, was never handed
      in.
    happens: >
      The hatch has been propped open and they are putting everything out. All over the hillside there are usual
      selves, in the new light, hundreds of them, that nobody has called for. They stand about with
      their arms a little out from their sides. Some of them I think I have met.
    closing: >
      {we} {we.is} going to look for number nine first, and then see if any of the rest would like to be walked home.
    memory: "The cloakroom closed after the birth, and {me} went to look for {one.s} usual self."

  - id: the-witcherys-mother
    outcome: night/world
    title: Its Mother
    weight: 3
    slots: {shell: c-eggshell ago:1-}
    changes: {shell: "-c-eggshell -luggage"}
    opening: >
      The mother of the witchery that hatched in the rut came tonight, and the blue eggshell was got out for her.
    happens: >
      I cannot say what she looked like, because whatever she stood near turned into something else. The bush was a harp
      for a while, and I believe I was a gate. She turned the shell over and over. She asked whether her little one had
      stood up straight, and had spoken up. I said that I had never seen a more frightening witchery. "Hadn't you?" she
      said. "Hadn't you really?"
    closing: >
      She went off with the eggshell to show the others, and the bush has nearly recovered.
    memory: "The witchery's mother came for its eggshell, and was proud."

  - id: the-eggshell-for-a-boat
    outcome: sign/small
    title: A Boat
    subjects: death
    weight: 3
    slots: {shell: c-eggshell ago:1-}
    changes: {shell: "-c-eggshell +motif-burial -luggage"}
    unless: "motif-burial ?dead ?gone"
    opening: >
      Two Small Beasts came tonight to ask if {we} had such a thing as a boat, their uncle having died over the hill.
    happens: >
      There was only the blue eggshell that the witchery hatched from. The nephews walked round it and said that he had
      never been in anything so good. There must have been a little witchery left in the bottom, because when they had
      carried it off and put him in, it did not stay on the ground. It went up, slowly, turning round, between the
      branches.
    closing: >
      The dead uncle is still just visible, to the left of a star.
    memory: "A dead Small Beast was sent off in the witchery's eggshell, which floated upwards."

  - id: darning-the-sky
    outcome: night/world
    title: Five Stitches
    weight: 3
    slots: {thread: c-red-thread ago:1-, me: -carried}
    changes: {thread: "-c-red-thread -luggage"}
    opening: >
      The gap in the west, where the red thread was pulled out, had got wider tonight, and something was looking
      through.
    happens: >
      It was not doing any harm. It had the look of someone who has made a thing and left it to set, and has come back
      too soon. I did not think it ought to see the place in this state. I got the thread out of the book and reached
      up, and since the gap is small from here, it took only five stitches.
    closing: >
      There is a red darn now, low in the western sky, and I think it will show most evenings.
    memory: "{me} darned the gap in the sky with the red thread."

  - id: tying-it-off
    outcome: birth
    title: The Cord
    weight: 3
    slots: {thread: c-red-thread}
    changes: {thread: "-c-red-thread -luggage"}
    opening: >
      The Moon has been born, and I believe the red thread that was pulled out of the afternoon had been meant for the
      occasion.
    happens: >
      The ground heaved three times, and the trees lay down. Then it came up, streaming, bigger than anything has any
      right to be, with a long root of light still joining it to the hole. It tugged and could not get away. All the
      Moon People stood there with their glasses. The thread slid out from between these pages and went off over the
      fields like a hare.
    closing: >
      Far away something small and red drew tight, and the root parted, and the Moon went up into the sky.
    memory: "The Moon was born, and the red thread tied off its cord."

  - id: seeing-about-the-drip
    outcome: night/world
    title: The Second Thing
    subjects: death
    weight: 3
    slots: {list: c-list ago:1-}
    changes: {list: -c-list +c-list-sea}
    when: "-din"
    opening: >
      I was reading over the list of things to do that was picked up after the fight, when I heard a drip.
    happens: >
      "See about the drip" is the second thing on it. It cannot have been the same one. It was coming off a ledge on
      to a stone, too bitter to drink, about once a breath, and I could see how it would get on a person's nerves. I
      moved the stone and put some moss there. It was so quiet afterwards that I could hear the Moon growing.
    closing: >
      I have crossed off the drip, and that leaves only "Look at the sea".
    memory: "{me} saw about a drip, and crossed it off the dead stranger's list."

  - id: the-last-thing-on-the-list
    outcome: farewell
    title: One Thing Left
    subjects: death
    weight: 3
    slots: {list: c-list|c-list-sea, me: -carried -critical}
    changes: {list: "-c-list -c-list-sea -luggage"}
    when: "-dying"
    opening: >
      The Moon is up and the book is nearly full, and I have come across that list of things to do, which was picked up
      after the fight.
    happens: >
      Nobody has crossed off "Look at the sea". It means a proper look, I think, with nothing else to do. But from here,
      in this new light, there is a line along the very bottom of the sky that is flatter than land, and it shines.
      Going there will not do {we.obj} any good, and it will not do the dead any.
    closing: >
      {we} {we.is} leaving the book here and taking the list, and the pencil for the crossing off.
    memory: "{me} ended the journal, and set out to look at the sea for the one the party killed."

  - id: the-list-gets-longer
    outcome: sign/big
    title: Another Hand
    subjects: death
    weight: 3
    slots: {list: c-list ago:1-}
    changes: {list: -c-list +c-list-sea}
    opening: >
      There is a new line tonight on the list that fell out in the fight, and it is in different writing.
    happens: >
      It comes under "Look at the sea", and it says, "Tell her it was me that broke it." The ink was still wet. I
      suppose word has got round among the dying that somebody has a list and is keeping it dry. It is a large, slow
      hand, a Big Person's, and it trails off at the end.
    closing: >
      Whoever wrote it is dead, so I held the list up to the dark, in case the one it was meant for was about.
    memory: "A dying Big Person added a line to the dead stranger's list."

  - id: using-the-second-cup
    outcome: night/world
    title: Out of Its Paper
    subjects: death
    weight: 3
    slots: {cup: c-second-cup ago:1-}
    changes: {cup: "-c-second-cup -luggage"}
    opening: >
      Tonight I unwrapped the second cup, the one that was found inside the lonely person who was killed.
    happens: >
      It has violets on it. The price is still on the bottom, and it was a great deal. I had no tea to put in it, but I
      crooked my finger and lifted it, and said what a nice place this was and that I had been meaning to call for ages.
      It began to tremble against my lip. I said I really could not manage another, and then I said, well, just half.
    closing: >
      I have left the cup on a stone, unwashed, with a mouth mark on it.
    memory: "{me} pretended to take tea from the dead lonely person's second cup."

  - id: the-cup-rings
    outcome: sign/lonely
    title: A Crack
    subjects: death
    weight: 3
    slots: {cup: c-second-cup ago:1-}
    changes: {cup: "-c-second-cup -luggage"}
    opening: >
      The second cup, which came out of the lonely person who was killed, began ringing tonight in its tissue paper.
    happens: >
      A long way off another one answered, and then more, very thin and clear, from under hills and inside trees. It
      seems that they all have one. None of them knows about the others. I counted nineteen notes, and they held for a
      while together, and it was the nearest thing to company that those people will ever have. Then one note stopped.
    closing: >
      A lonely person has died, and when I undid the paper the cup was in two halves.
    memory: "The second cup rang for a dead lonely person, and broke."

  - id: the-bib-is-wanted
    outcome: night/world
    title: The Flag
    subjects: death
    weight: 3
    slots: {flag: c-flag ago:1-}
    changes: {flag: "-c-flag -luggage"}
    opening: >
      Somebody very young came to the edge of the camp tonight and asked if it could have its bib back.
    happens: >
      It meant the flag, the one that the Small Beasts carried into the fight. It had only lent it. It had been told
      that it would be brought home by teatime, covered in glory, and it had been eating very carefully ever since so
      as not to need it. It asked whether that brown mark was the glory.
    closing: >
      I said that it was, and tied the bib on, and watched it all the way back to the grass.
    memory: "A young Small Beast came for the bib that had been the mob's flag."

  - id: the-flag-at-half-mast
    outcome: sign/small
    title: Half Way Down
    subjects: death
    weight: 3
    slots: {flag: c-flag ago:1-}
    changes: {flag: "-c-flag -luggage"}
    opening: >
      The little flag that was taken in the fight with the Small Beasts slid half way down its stick tonight, by
      itself.
    happens: >
      I pushed it up and it slid down again. So one of that army has died, at home, I suppose, of something ordinary. I
      thought of all those rows of them, and wondered if it was the fat one who kept dropping his pin. It seemed wrong
      that only the enemy should know.
    closing: >
      I have planted the flag on a molehill for the dead Small Beast, and stood up straight.
    memory: "The mob's flag lowered itself for a dead Small Beast."

  - id: the-order-is-cancelled
    outcome: saved
    title: Cancelled
    subjects: injury
    weight: 3
    slots: {tape: c-tape of:who}
    changes: {tape: "-c-tape -luggage"}
    opening: >
      The medicine had just gone down {who.s} throat when the beetle undertaker came back for its tape, with forty men
      and a plank.
    happens: >
      They stood in a row and watched the colour return. One of the younger ones said that it might be only a rally. But
      {who} yawned, and sat up, and the beetle took off its black hat and looked into it. It had borrowed heavily. It
      said that it was delighted, of course, and that it would keep the measurements by.
    closing: >
      {who} gave back the tape measure, alive, and looked as sorry as possible.
    memory: "The medicine saved {who}, and the beetle undertaker lost the order."

  - id: the-beetle-was-punctual
    outcome: death/wounds
    title: To the Inch
    subjects: death injury
    weight: 3
    slots: {tape: c-tape of:dead}
    changes: {tape: "-c-tape -luggage"}
    opening: >
      No medicine came, and the beetle who had measured {dead} did, after dark, and waited with its hat off.
    happens: >
      I told it to go away, and it went back one inch. {dead} breathed in, and thought about it, and breathed out, and
      that went on for most of the night. When it was over the beetle walked the length of {dead.them} again and said
      there must be some mistake, it was shorter now. They are always shorter, it said, when they stop trying.
    closing: >
      {dead} has died of the wounds, and I held the end of the tape.
    memory: "{dead} died of {dead.their} wounds, with the beetle undertaker waiting."

  - id: the-page-is-eaten
    outcome: saved
    title: Give It Here
    subjects: injury
    weight: 3
    slots: {page: c-page of:who}
    changes: {page: -c-page +c-page-kept}
    opening: >
      The medicine worked, and the first thing that {who} did with the rest of {who.their} life was to reach for this
      book.
    happens: >
      It fell open at the sealed page, the one marked NOT YET. {who} looked hard at the resin and harder at me.
      I had thought {who.they} would tear it out, and so had {who.they}, and it was half torn when {who.they} stopped
      and went red to the ears. It seems that it is all still true.
    closing: >
      {who} is going to live, and has changed NOT YET to NOT FOR AGES.
    memory: "{who} was saved by medicine, and left the sealed page in the journal."

  - id: the-page-is-opened
    outcome: death/wounds
    title: Yet
    subjects: death injury
    weight: 3
    slots: {page: c-page of:dead}
    changes: {page: -c-page}
    opening: >
      {dead} died of {dead.their} wounds in the night, and so it is time for the page marked NOT YET.
    happens: >
      I put it off until I had done everything else I could think of. The resin came away in one piece. It says: "The
      strap of the bag is going, on the inside where you won't see. You walk too fast. I was never once cold on the
      side that you were on. See to the strap."
    closing: >
      I have seen to the strap, and {dead} was quite right about it.
    memory: "{dead} died of {dead.their} wounds, and {me} read the sealed page."

  - id: the-page-stays-shut
    outcome: farewell
    title: Not for Ages
    weight: 3
    slots: {page: c-page-kept, author: party -writer -carried owner:page}
    changes: {page: -c-page-kept}
    opening: >
      There is no room left in this book except the back of the page that {author} sealed up while dying.
    happens: >
      The Moon is overhead now, and so bright that it comes through paper. I did not mean to. I was only holding the
      book up to see how much was left, and there were the four lines, backwards, as plain as twigs. My name is in
      three of them. {author} is a few yards off, scratching, and looking at the sky with {author.their} mouth open.
    closing: >
      I shall stop writing now, and go and sit on that side.
    memory: "{me} read {author}'s sealed page by moonlight, and ended the journal."

  - id: the-keepsake-will-not-settle
    outcome: night/grief
    title: Not Mine
    subjects: death
    weight: 3
    slots: {keepsake: c-bequest of:me ago:0-2, we: "?alone", dead: c-bequeather}
    changes: {keepsake: -c-bequest}
    opening: >
      {dead.s} {keepsake.bare} came to me after the fight, and has not settled, and tonight I caught it trying
      to go back.
    happens: >
      It had got about a yard. I tried to make it see that there is nobody back there now, and that {dead} is dead. It
      lay with its face to the path. I have been carrying it in the wrong pocket, I think, and I do not fidget with it
      in the way it is used to. So I tried to remember how that went, and did it with my thumb.
    closing: >
      After a long time {keepsake} grew warm, and we both pretended.
    memory: "{me} comforted {keepsake}, which missed its dead owner."

  - id: unrolling-the-shadow
    outcome: night/grief
    title: Laid Out
    subjects: death
    weight: 3
    slots: {shadow: c-shadow of:dead}
    changes: {shadow: -c-shadow +c-shadow-aired}
    opening: >
      Tonight I unrolled {dead.s} shadow, which the Moon Person left on the grass, and spread it out by my bed.
    happens: >
      It still had one arm up, to keep off the shoe. I could not have it lying like that. I worked at it a little at a
      time, as you would with pastry, and got the arm down, and tucked it under the cheek. Then I did the shoulders. It
      looked just like {dead} on any night, only that I could see through.
    closing: >
      I lay beside the shadow for a while, and then rolled it up again without waking it.
    memory: "{me} eased {dead}'s shadow into a sleeping position."

  - id: the-shadow-gets-up
    outcome: farewell
    title: Two Shadows
    subjects: death
    weight: 8
    slots: {shadow: c-shadow|c-shadow-aired, lost: party dead owner:shadow}
    changes: {shadow: "-c-shadow -c-shadow-aired -luggage"}
    opening: >
      {lost.s} shadow, which was saved from the stamping, was lying at the bottom of the bag, and now that the Moon is
      overhead I have shaken it out.
    happens: >
      It was made by that light, and it knew it at once. It lay and soaked for a while. Then it felt about, as one does
      for slippers, and what it found was me. It is the wrong shape for me and it dawdles. When I stand still it goes on
      looking at things.
    closing: >
      That is the end of the book, and {we} {we.is} going down the hill, and {lost.s} shadow is coming too.
    memory: "{lost}'s shadow joined itself to {me} under the new Moon."

  - id: planting-the-pip
    outcome: night/grief
    title: A Good Place
    subjects: death starvation
    weight: 3
    slots: {pip: c-pip of:dead}
    changes: {pip: "-c-pip -luggage"}
    opening: >
      I took out the apple pip that {dead} had been saving, and I am ashamed to say that I put it in my mouth.
    happens: >
      I only meant to keep it there. It lay in my cheek and said nothing, so I suppose it does not think of itself as
      food. I thought about {dead} doing this, and not swallowing. When I took it out again it had
      split, and there was a white point showing, like a first tooth.
    closing: >
      {dead.s} pip has sprouted, and I have planted it where it will get the morning sun.
    memory: "{dead}'s apple pip sprouted in {me.s} mouth."

  - id: the-orchard
    outcome: farewell
    title: In About Seven Years
    subjects: death
    weight: 3
    slots: {pip: c-pip, lost: party dead owner:pip}
    changes: {pip: "-c-pip -luggage"}
    opening: >
      The Moon's going has turned over all the earth at {place}, so I have planted the pip that {lost} had been saving.
    happens: >
      It took one finger. I have put stones round it, and shown it to the nearest Small Beasts, who say it will be seven
      years and the apples will probably be sour. They will talk, too, I expect. I should like the apples to be told
      whom they have to thank.
    closing: >
      So I am leaving this book under the biggest stone, for the apples.
    memory: "{me} planted {lost}'s pip, and left the journal beside it."

  - id: a-tree-with-nobody
    outcome: epilogue
    title: The Pip
    subjects: death
    weight: 3
    slots: {pip: c-pip, lost: party dead owner:pip}
    changes: {pip: "-c-pip -luggage"}
    opening: >
      The book lay out in all weathers until the Moon was born, and by then something had rooted through it.
    happens: >
      It was the apple pip that {lost} had been saving. It had two leaves, and it held them out when the ground
      split and the great wet light went up into the sky. Its root had gone down through all the days and stopped inside
      the cover, at a guess of {seer.s}, which was, "{prophecy.words}"
    closing: >
      {prophecy.came} The apple tree, knowing no better, began on a third leaf.
    memory: "The Moon was born over {lost}'s seedling, and {seer}'s guess came true."

  - id: the-cloud-is-forgiven
    outcome: night/grief
    title: It Did Its Best
    subjects: death
    weight: 3
    slots: {cloud: c-cloud of:dead, me: -no-tongue}
    changes: {cloud: "-c-cloud -luggage -passenger"}
    opening: >
      The small cloud that came too late for {dead} has been hanging about at a distance, and tonight I let it come in.
    happens: >
      It has gone a bad colour from holding on. It will not rain for anyone else, because that rain was meant for
      {dead}. I had some hard things ready to say. But it came and hung by my knee, and I found that what I was saying
      was that it could not have come any faster, and that nobody could have known, and that it had done all it could.
    closing: >
      The cloud sighed and thinned away to nothing, and I wished that somebody would say the same to me.
    memory: "{me} forgave the cloud that came too late for {dead}."

  - id: the-cloud-tries-again
    outcome: sign/big
    title: In Time
    subjects: death
    weight: 3
    slots: {cloud: c-cloud ago:1-, lost: party dead owner:cloud}
    changes: {cloud: "-c-cloud -luggage -passenger"}
    opening: >
      The little cloud that was too late for {lost} turned up again at dusk, a long way overhead, and all at once it
      stiffened, and tore off to the east.
    happens: >
      I have never seen weather go so fast. It left bits of itself on the thorns. It was away for three hours, and it
      came back thin and white and empty, and I could tell from the way it hung that it had been to some Big Person out
      there, who had died all the same. But there was a mark on one corner, where it had been sucked.
    closing: >
      The cloud had got there in time to be some use, and it lay down on the grass and faded.
    memory: "The late cloud reached a dying Big Person in time to give a drink."

  - id: doing-up-the-button
    outcome: night/grief
    title: Before Meals
    subjects: death cannibalism
    weight: 3
    slots: {button: c-button of:dead}
    changes: {button: -c-button}
    opening: >
      I have sewn on {dead.s} top button, which was saved when the body was put by for eating.
    happens: >
      There was no hole for it, so I made one. It is tight, and I feel it whenever I swallow, which is the idea. But a
      thing happened that I had not planned. When it was done up, my hand went on by itself and gave the collar two
      little pats, as {dead} always did and I never have.
    closing: >
      I said, "Oh, there you are," and left the button fastened.
    memory: "{me} sewed on {dead}'s button, and found {dead.their} habit had come with it."

  - id: signing-the-dance-card
    outcome: night/world
    title: The Last Dance
    weight: 3
    slots: {card: c-card ago:1-}
    changes: {card: -c-card +c-card-signed}
    when: "-din"
    opening: >
      I unfolded the Moon Person's dance card tonight, and lay on it, and tried to read it.
    happens: >
      The partners are down in a lovely scrawl, of which I cannot make out one letter. Far off the band was working down
      the list, and I could follow with my finger; they had got to the ninth. The last line is still empty. I was only
      trying whether the pencil would mark that kind of card. It is very smooth, and one thing led to another.
    closing: >
      I have put down {me.name} for the last dance, and it will not rub out.
    memory: "{me} signed the Moon Person's card for the last dance."

  - id: the-last-dance-is-called
    outcome: birth
    title: Take Your Partners
    weight: 3
    slots: {card: c-card-signed -inherited, me: -carried}
    changes: {card: "-c-card-signed -luggage"}
    opening: >
      The band struck up the last dance tonight, the one that is signed for on the Moon Person's card, and the Moon
      began to be born.
    happens: >
      The ground went in waves, in threes. The hills opened, and it shouldered up between them, dripping gold, with
      whole forests sliding off it. All the Moon People turned to their partners. One, at the edge, had nobody, and
      looked at a bare wrist, and then out over the dark country, with a hand half lifted. It was much too far. But the
      dance had been signed for, so I put up my arm and got myself round and round in the nettles,
      after a fashion.
    closing: >
      When the music stopped the Moon was in the sky, and the tall one bowed, in nearly the right direction.
    memory: "The Moon was born during the last dance, and {me} danced it from far off."

  - id: sitting-it-out
    outcome: farewell
    title: The Back of the Card
    weight: 3
    slots: {card: c-card}
    changes: {card: "-c-card -luggage"}
    opening: >
      In tidying the bag I have come across the dance card that the Moon Person dropped.
    happens: >
      I had it out just now, under the risen Moon, and it is a poor thing by that light: a list of people someone was
      going to stand near. I thought of who has stood near me, in ditches mostly. There was the one line empty at the
      bottom, and I have got them all into it, by writing small.
    closing: >
      I have hung the card on a thorn by its silk cord, with every dance taken.
    memory: "{me} filled the last line of the dance card with friends' names, and ended the journal."

  - id: the-card-is-called-for
    outcome: epilogue
    title: Lost Property
    subjects: death
    weight: 3
    slots: {card: c-card|c-card-signed}
    changes: {card: "-c-card -c-card-signed -luggage"}
    opening: >
      On the night that the Moon was born, a Moon Person came wading over the country, looking for a dance card.
    happens: >
      It was in a rotted bag, folded in eight, beside a book too small to open. The searcher was therefore facing the
      wrong way, and stooping, when the earth gave its great cry and the Moon went up. The Moon Person missed the
      whole thing, and saw only how the little book turned white. Inside its cover was what {seer} had guessed:
      "{prophecy.words}"
    closing: >
      {prophecy.came} The Moon Person wondered who had folded the dance card so carefully.
    memory: "The Moon was born while a Moon Person was finding the lost card, and {seer}'s guess came true."

  - id: a-better-time-in-the-sequin
    outcome: night/world
    title: A Better Time
    weight: 3
    slots: {sequin: c-sequin ago:1-}
    changes: {sequin: -c-sequin +c-sequin-scratched}
    opening: >
      I propped up the Moon Person's sequin tonight, the one that shows everything having a better time, and looked at
      the camp in it.
    happens: >
      There was a roof. There was a loaf, keeping quiet, and somebody with my face was cutting it thick and not
      counting. I watched for an hour or two. Then the one with my face noticed me, and I saw it take in the mud and the
      blanket, and it got up, still smiling, and drew the curtain.
    closing: >
      I have put the sequin back in the bag, face down.
    memory: "{me} saw a happier camp in the sequin, and it drew the curtain."

  - id: the-dead-in-the-sequin
    outcome: night/grief
    title: Just Behind Me
    subjects: death
    weight: 3
    slots: {sequin: c-sequin|c-sequin-scratched}
    changes: {sequin: "-c-sequin -c-sequin-scratched -luggage"}
    opening: >
      Everything has a better time in the Moon Person's sequin, so I ought to have known who would be in it tonight.
    happens: >
      {dead} was sitting just behind my shoulder, getting a burr out of a sock. {dead.again} looked well, and did not
      look at me in any special way, because in there nothing has happened. I found that by tilting it I could make
      {dead.them} lean against me, and that I had stopped meaning to get up again, ever.
    closing: >
      I have sunk the sequin in a bog, with {dead} in it, still busy with the sock.
    memory: "{me} saw {dead} alive in the sequin, and sank it in a bog."

  - id: a-guest-in-the-sequin
    outcome: sign/big
    title: Someone New
    subjects: death
    weight: 3
    slots: {sequin: c-sequin ago:1-}
    changes: {sequin: -c-sequin +c-sequin-scratched}
    opening: >
      There was a stranger tonight in the Moon Person's sequin, where everything has a better time.
    happens: >
      It was a Big Person, walking through the back of the picture with a bundle. I looked round, and there was no such
      person behind me. In the sequin she stopped, and put the bundle down, and felt her own chest and knees, surprised,
      like someone whose toothache has gone. Then she went on without the bundle.
    closing: >
      That person has died somewhere, and I kept the sequin steady until she was over the hill.
    memory: "{me} saw a dead Big Person pass through the sequin."

  - id: the-sequin-goes-home
    outcome: birth
    title: Something Small Going Up
    weight: 3
    slots: {sequin: c-sequin|c-sequin-scratched}
    changes: {sequin: "-c-sequin -c-sequin-scratched -luggage"}
    opening: >
      The Moon was born tonight, and I did not dare look, so I watched it in the Moon Person's sequin.
    happens: >
      The ground stretched and groaned and let go. I saw it climb out of the black trees, shaking off rivers. Now,
      everything in that sequin has a better time than it really does, and I waited to see how this would be improved.
      Then I looked over my shoulder, and back, and over my shoulder again.
    closing: >
      The Moon was up in the sky, exactly the same in both, and I put the sequin down.
    memory: "{me} watched the Moon's birth in the sequin, which could not improve on it."

  - id: the-fluff-remembers-the-game
    outcome: night/world
    title: Love All
    weight: 3
    slots: {fluff: c-fluff ago:1-}
    changes: {fluff: "-c-fluff -luggage"}
    opening: >
      I tried the fluff off the Moon People's tennis ball for a pillow tonight, and it has not got over the game.
    happens: >
      As soon as my head was on it I was hit, sweetly, in the exact middle, and went up over a lawn as wide as a
      country. Everybody was looking at me. Everybody wanted me, and ran, and cried out when I went by. I have never
      been so important, and it was several minutes before I noticed that what they all wanted was to hit me again.
    closing: >
      I have given the fluff to some birds, and gone back to using a stone.
    memory: "{me} lay on the tennis fluff, felt what it is to be the ball, and gave it away."

  - id: fluff-for-a-shroud
    outcome: sign/small
    title: Something White
    subjects: death
    weight: 3
    slots: {fluff: c-fluff ago:1-}
    changes: {fluff: "-c-fluff +motif-burial -luggage"}
    unless: "motif-burial ?dead ?gone"
    opening: >
      A Small Beast stood outside the bag for a long time tonight before asking if he might have some of the
      tennis-ball fluff.
    happens: >
      His wife had died at sunset, two valleys off. She had always followed the Moon People, he said; she knew who
      they all were, and what they had on, and used to tell him about them in bed. They had trodden on her mother. She
      would have been so thrilled to be wrapped in something that one of them had actually hit.
    closing: >
      I gave him the whole armful, and he went away through the dark like a small cloud with legs.
    memory: "The tennis fluff was given to wrap a dead Small Beast in."

  - id: fluff-under-the-head
    outcome: death/hunger death/thirst death/wounds
    title: Something Soft
    subjects: death
    weight: 3
    slots: {fluff: c-fluff}
    changes: {fluff: "-c-fluff -luggage"}
    opening: >
      When I saw that {dead} would not last the night, I put the fluff from the Moon People's tennis ball under
      {dead.their} head.
    happens: >
      It was not what {dead.they} needed, but it was what I could do. It is still warm from that afternoon. {dead.their}
      face smoothed out, and {dead.their} eyes began going from side to side under the lids, slowly, as people's do at a
      match. I think {dead.they} had a good seat. I think there was something to drink, with a leaf in it.
    closing: >
      Towards morning {dead.s} eyes went over to one side and did not come back, and {dead.they} {dead.was} dead.
    memory: "{dead} died in the night, pillowed on the tennis fluff."

  - id: the-ticket-is-handed-in-briefly
    outcome: also/unwitched
    slots: {spell: c-ticketed, ticket: c-ticket|c-ticket-late of:who}
    changes: {ticket: "-c-ticket -c-ticket-late -luggage"}
    weight: 30
    opening: >
      Because {spell.cure}, {who} was rid of {spell.sign}. The hatch opened, took cloakroom ticket number nine, and
      passed out {who.their} usual self, rather creased.
