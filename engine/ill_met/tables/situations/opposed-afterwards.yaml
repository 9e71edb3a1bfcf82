# Later scenes that pick up what a cancelled success left behind.
situations:
  - id: the-jar-dredged
    outcome: business/mend business/repair
    title: Low Water
    slots:
      trouble: trouble money -treasure-lost
      jar: "prop opposed-sunk-jar ago:1-"
    opening: >
      When the river was low Elias saw something green sticking out of the
      mud below the bridge.
    happens: >
      He took it for {jar}, which he had once filled coin by coin and dropped in the river. He went in to the thighs, in
      his
      good trousers, before a growing crowd. It was another jar altogether, and older, but just as heavy; some earlier
      miser had rested on that parapet. A porter on the bank asked, without much hope, whether
      he wanted it wheeled.
    closing: >
      Elias said yes. He walked beside the barrow with one hand on the lid, and that night he counted it, and drank to
      the deceased.
    memory: "Wading after his own savings, Elias got an older jar of money out of the river."
    leaves: the money from the river
    changes: {jar: "-opposed-sunk-jar"}

  - id: the-seaside-offcut
    outcome: business/blossom
    title: The Offcut
    slots: {board: "prop opposed-sawn-board ago:2-"}
    opening: >
      The strip that Elias had sawn off {board}, when his seaside branch fell through, had been patching the fence
      ever since.
    happens: >
      A woman stopped to read it. "And at the Seaside," she said. "Are you? I wish you were. The man we have is a
      robber." She ran six boarding houses there, and she went on about the robber for half an hour while Elias held
      the gate open.
    closing: >
      When she had gone he fetched a claw hammer and drew the nails out, carefully, so as not to split the lettering.
    memory: A seaside landlady revived Elias's plan for a branch on the coast.
    leaves: the second plan for the seaside
    changes: {board: "-opposed-sawn-board"}

  - id: the-good-points-continued
    outcome: family/enhance family/fascinate
    title: Overleaf
    slots: {dear: person close adult, notes: "prop opposed-good-points of:dear ago:2-"}
    opening: >
      Looking for a stamp in {dear.s} bureau, Elias came on {notes}, which {dear} had once read out in his defence, to a
      hall full of enemies.
    happens: >
      Elias had made a fool of {dear} over it at the time. The snail was crossed out. But the back, which had been
      blank, was now covered, in several inks. "Warmed my gloves and said he hadn't." "Did not say I told you so
      (Tuesday)." It had reached twenty-six.
    closing: >
      Elias put it back exactly as it had lain, and spent the evening trying for a twenty-seventh.
    memory: "Elias found that {dear} had gone on adding to the list of his good points."
    leaves: the longer list of his good points
    changes: {notes: "-opposed-good-points"}

  - id: the-portrait-outgrown
    outcome: reputation/enhance reputation/fascinate
    title: Not a Bit Like
    slots: {portrait: "prop opposed-true-portrait ago:3-"}
    opening: >
      A library assistant, new to {town}, asked Elias who the horrible man in {portrait} was.
    happens: >
      It had hung there since the painter took her revenge on his mouth. He said that it was himself. She looked from
      one to the other, and said that it was a shame, and not a bit like; he had only come in to get warm, and had a
      cold, and looked like anybody.
    closing: >
      She hung it behind the atlases, and told everyone that he had been very nice about it.
    memory: "A library assistant thought Elias's cruel portrait unlike him, and took it out of sight."
    leaves: the library assistant's good opinion
    changes: {portrait: "-opposed-true-portrait"}

  - id: the-trunk-with-the-cherries
    outcome: passions/fascinate passions/enhance
    title: Cherry Stones
    slots:
      passion: passion -pas-soured
      trunk: "prop opposed-trunk ago:2- of:passion"
    opening: >
      Elias opened {trunk}, bought for a visit that he had put off until his hostess died, and found her last letter
      caught in the lining.
    happens: >
      He had never turned it over. On the back she had set him a problem, the one she had been keeping for his first
      evening. "I cannot do it," she wrote, "and I do not suppose you can." He sat down on the floor of the box room.
    closing: >
      He was still there at dawn, arguing aloud with her, and {passion} had not seemed so large for years.
    memory: "Elias found a problem that the dead authority had set him, and took it up with joy."
    leaves: the problem on the back of the letter
    changes: {trunk: "-opposed-trunk"}

  # The last line of an undoing that does not itself say what became of whoever or whatever the repair had won back.
  - id: lost-again-moved-out
    outcome: also/lost-again
    slots: {regained: person home}
    opening: >
      So new a peace could not stand the strain, and before the year was out {regained} had left his house again.

  - id: lost-again-packed
    outcome: also/lost-again
    slots: {regained: person home}
    opening: >
      Elias was hard to live with afterwards, and {regained}, who had barely unpacked, moved out once more.

  - id: lost-again-not-speaking
    outcome: also/lost-again
    slots: {regained: person -home}
    opening: >
      It soured Elias's temper, and soon he and {regained} were once more not speaking.

  - id: lost-again-kept-away
    outcome: also/lost-again
    slots: {regained: person -home}
    opening: >
      After that Elias was past bearing, and the breach with {regained}, so lately closed, was as wide as ever.

  - id: lost-again-given-up
    outcome: also/lost-again
    slots: {regained: passion}
    opening: >
      With that, he gave up {regained} again.

  - id: lost-again-no-heart
    outcome: also/lost-again
    slots: {regained: passion}
    opening: >
      Elias had no heart for {regained} after that, and let it drop once more.
