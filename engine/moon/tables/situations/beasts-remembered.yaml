# Threads: what Small Beasts and strangers left behind comes round again.
situations:
  - id: the-green-door-in-the-alder
    outcome: night/world
    title: The Green Door
    subjects: death
    slots: {beast: beast-latchkey dead ago:1-, eater: party owner:beast}
    changes: {beast: -beast-latchkey}
    weight: 4
    opening: >
      There is an alder here with a green door in its root, and {eater} still had the latchkey that {beast} handed over
      before being killed.
    happens: >
      Out of all the alders that there are, it must have come to meet the key. {eater} lay down and tried the key, and
      put in a finger. The stove was on. There was a chair drawn up to it, and a book face down on the arm, and it was
      beautifully warm.
    closing: >
      {eater} left the finger there a little while, and then turned off {beast.s} stove, and locked up.
    memory: "{eater} found the dead {beast}'s house, and turned off the stove."

  - id: the-sock-is-finished
    outcome: night/world
    title: Casting Off
    subjects: death
    slots: {beast: "beast-knitter dead ago:1-", eater: "party owner:beast -no-arm"}
    changes: {beast: -beast-knitter +beast-sock-done}
    weight: 4
    opening: >
      Tonight {eater} got out the sock that {beast} was knitting when {beast.they} {beast.was} killed, and tried to
      finish it.
    happens: >
      The needles are two bristles, and the wool is thinner than the dark. It took hours. Down to the heel it is as fine
      as a moth's wing, and after that it is like something a cow has had. You can see the exact stitch where one person
      stops and the other begins.
    closing: >
      {eater} cast off, and put {beast.s} sock away in the back of this book.
    memory: "{eater} finished the sock that {beast} died knitting."

  - id: the-egg-hatches
    outcome: night/world
    title: What Was in the Egg
    slots: {egg: beast-egg ago:1-, nurse: party owner:egg}
    changes: {egg: -beast-egg -luggage +beast-hatched}
    weight: 4
    opening: >
      The speckled egg hatched tonight, the one that three Small Beasts were carrying when {nurse} killed them.
    happens: >
      What came out is like a wet comma, and gives a faint light. I do not think there has been one before. It looked
      all round for three faces, having heard three voices through the shell, and then settled for the nearest. It has a
      single note, and it said it to {nurse.obj}, with perfect confidence, again and again.
    closing: >
      The hatchling has crept down {nurse.s} collar, where it looks like sleeping for a very long time, and has not been
      told anything.
    memory: "The speckled egg hatched, and the shining hatchling took {nurse} for its mother."

  - id: the-hatchling-goes-up
    outcome: night/world
    title: The First One
    slots: {egg: beast-hatched ago:2-, nurse: party owner:egg}
    changes: {egg: -beast-hatched}
    weight: 4
    opening: >
      The little shining thing that hatched from the speckled egg has grown wings, and tonight it walked to the end of
      {nurse.s} finger.
    happens: >
      It asked, in its one note, about the three who used to carry it. {nurse} had been dreading this, and pointed to
      {nurse.their} own stomach. The hatchling went down and stood on it for a moment, with its light turned down. Then
      it came back up, and touched {nurse.obj} on the eyelid, and what that meant I do not know.
    closing: >
      The hatchling flew off low over the grass, going on and off, and I am putting it down as a firefly.
    memory: "The hatchling learned what {nurse} had done, and flew away, the first firefly."

  - id: the-knocker-calls-again
    outcome: night/world
    title: Visiting Hour
    slots: {beast: "beast-knocker ago:2-", host: "party owner:beast -witched"}
    changes: {beast: -beast-knocker}
    weight: 4
    opening: >
      {beast}, who believes that {host.s} heart is a prisoner, came tonight to visit him.
    happens: >
      {beast.they} had brought a very small cake with a file in it. {host} lay back and undid the buttons, and there was
      a long talk, all knocks. I gather that he has been going faster lately, and gets no rest, and is made to stay up
      whenever anything moves in the trees. {beast} asked if he wanted to be let out now. There was quite a pause.
    closing: >
      "He says not yet," said {beast}, and did up {host.s} buttons, and took the cake home.
    memory: "{beast} visited {host}'s heart again, and it chose to go on."

  - id: the-large-one-comes-to-see
    outcome: night/world
    title: Somebody Large
    slots: {beast: beast-taster ago:2-, bitten: party owner:beast}
    changes: {beast: -beast-taster}
    weight: 4
    opening: >
      {beast}, who bit {bitten.obj} on behalf of somebody large, came back tonight, and had brought the somebody.
    happens: >
      It stayed outside the edge of things. I could tell where it was by the stars that were missing. "That one," said
      {beast}, and a breath came down and went over {bitten.obj} from end to end, warm, and smelling of wet cellars. It
      felt along the ribs. Then there was a sigh that laid the grass flat, and a voice said, "But it's all worry."
    closing: >
      The stars came back one at a time, and {beast} could be heard being blamed all the way down the valley.
    memory: "The large thing that {beast} tasted for came for {bitten}, and did not fancy {bitten.them}."

  - id: the-debt-repaid
    outcome: night/world
    title: The First Instalment
    slots: {beast: beast-debtor ago:2-}
    changes: {beast: -beast-debtor}
    weight: 4
    opening: >
      Something was coming through the grass tonight, very slowly, and it was {beast}, who went through the bag and
      swore to pay back whatever it had held.
    happens: >
      {beast.they} had worn right through {beast.their} shoes. {beast.they} put down one poppy seed, and got out a
      little book, and said that {beast.they} had put it down as full, to be safe, and at this rate it would be cleared
      in nine hundred years, and that the children had been told. Behind the trees the Moon creaked in the ground. I
      asked for the book, and wrote PAID across the page.
    closing: >
      {beast} was furious, and left the poppy seed anyway.
    memory: "{beast} came to repay the theft with one poppy seed, and {me} cancelled the debt."

  - id: a-letter-for-abroad
    outcome: night/world
    title: Care Of
    subjects: death
    slots: {beast: beast-deceived ago:1-, lost: small dead owner:beast}
    changes: {beast: -beast-deceived +beast-answered}
    weight: 4
    opening: >
      A letter came tonight, by moth, from {beast}, who was told that poor dead {lost} had only gone into service
      abroad.
    happens: >
      It is addressed care of the Big People. It says that the wages were lovely and the whole street came in to look.
      It says, wear your vest. At the bottom it says, "I know you are busy, but if you could just put a mark, so I know
      it is you." The moth said that it had been told to wait.
    closing: >
      I made the smallest mark I could, and the moth has taken it back to {beast.obj}.
    memory: "{me} forged the dead {lost}'s mark on a letter to {beast}."

  - id: the-second-letter
    outcome: night/world
    title: By Return
    subjects: death
    slots: {beast: beast-answered ago:1-, lost: small dead owner:beast}
    changes: {beast: -beast-answered}
    weight: 4
    opening: >
      The moth is back from {beast}, who was sent a forged mark, so that {beast.they} would think {lost} was alive.
    happens: >
      This letter is shorter. It says, "Dear Big Person, that is not the mark. I think I knew when the bag was opened so
      quickly. But it was a comfort to have somewhere to write to, and if it is no trouble I shall go on. You need not
      do the mark. Are you wearing your vest?"
    closing: >
      I have written back to {beast.obj} under my own name, to the effect that I have no vest.
    memory: "{beast} saw through the forged letter, and asked to go on writing anyway."

  - id: a-tug-on-the-wool
    outcome: night/world
    title: Still Here
    slots: {far: beast-wool ago:1-}
    changes: {far: -beast-wool +beast-wool-tugged}
    weight: 4
    opening: >
      The grey wool that {far} tied to this book, from the hem of {far.their} jersey, gave a tug tonight and made me
      blot.
    happens: >
      It goes off between the trees, over I do not know how many hills, with dew on it. {far} must be unravelled to the
      armpits by now, and cold. I tugged back. Then there came two tugs, for which no meaning was ever arranged, and I
      sat and looked at them, so to speak, for a good while.
    closing: >
      I sent {far.obj} two tugs as well, and have wound the wool round my finger for the night.
    memory: "{far} tugged the wool from far away, and {me} tugged back."

  - id: the-word-comes-back
    outcome: night/world
    title: The Missing Word
    slots: {beast: beast-ate-a-word ago:2-}
    changes: {beast: -beast-ate-a-word}
    weight: 4
    opening: >
      {beast}, who bit a word out of this book, turned up tonight looking ill, and asked me to take it back.
    happens: >
      The word had disagreed with {beast.obj}. Ever since, {beast.they} had been stopping at the tops of hills, and
      looking in at lighted holes, and feeling that the place where {beast.they} lived was not quite the place. I held
      {beast.their} forehead. The word came up at last, rather chewed, and I flattened it out on a stone. It was "home".
    closing: >
      {beast} went off much relieved, and I have stuck the word in here, where it belongs.
    memory: "{beast} brought back the word bitten from the book, which was home."

  - id: opening-the-jar
    outcome: night/world
    title: It Has Got Bad
    when: hungry
    slots: {jar: beast-jar ago:1-, thief: party owner:jar}
    changes: {jar: -beast-jar -luggage}
    weight: 4
    opening: >
      Tonight {thief} got out the stolen jar, the empty one labelled FOR WHEN IT GETS BAD, and unscrewed it.
    happens: >
      It is not quite empty. If you put your ear to it just as the lid comes off, there is a woman's voice, very worn,
      saying, "There, now. There, now." That is all. She must have said it into the jar on purpose, knowing that she
      would not be there. It is fainter each time, and there cannot be many left.
    closing: >
      {thief} screwed the lid down, and stood the labelled jar on a rock for whoever has it worse.
    memory: "{thief} heard the voice kept in the stolen jar, and left the jar to be found."

  - id: finishing-the-well-story
    outcome: night/world
    title: The Girl at the Door
    slots: {teller: beast-half-story ago:1-, mate: party -writer -no-tongue}
    changes: {teller: -beast-half-story}
    weight: 4
    opening: >
      {mate} could not leave off thinking of the story told by {teller}, which left a girl at a door at the bottom of a
      well.
    happens: >
      So we have been trying ends. Mine was that it is a witch, stirring. {mate} said no. {mate} said that the girl
      opens the door, and it is only her own kitchen, and everyone she ever lost is sitting there, and they have been
      using the spoon, and they say, "Oh, were you looking for this?" Far off the Moon People laughed at something else.
    closing: >
      I said that {teller} would never have ended it like that, and asked {mate.obj} to tell it again.
    memory: "{mate} made up an end for {teller}'s story of the girl in the well."

  - id: the-other-half-of-the-duet
    outcome: night/world
    title: Every Other Line
    slots: {beast: beast-duet ago:2-, partner: party owner:beast}
    changes: {beast: -beast-duet}
    weight: 4
    opening: >
      When the band at the Moon's party stopped for a rest, another noise was left, far back, and it was {beast} singing
      the duet.
    happens: >
      At that distance it is rather sweet. It came a line at a time, with the gaps left in, as it did before {partner}
      ever filled them. But the gaps were longer than they used to be. {beast} was allowing for the distance. {partner}
      got up and found a stick and a hollow log.
    closing: >
      {partner} beat out every other line until the song was done, and got it wrong in the proper place.
    memory: "{partner} finished the duet with {beast} from miles away."

  - id: mind-the-edges-for-two
    outcome: night/grief
    title: Two Pats
    subjects: death
    slots: {beast: "beast-goodnight dead ago:2-", me: "-no-tongue"}
    changes: {beast: -beast-goodnight}
    weight: 4
    opening: >
      There is a promise to pat the ground twice every night and say "Mind the edges" to {beast}, a Small Beast who was
      killed.
    happens: >
      It is a thing like winding a clock. Tonight I did it, and then my hand went along a bit, to where
      {dead} would have been lying, and stayed there. I wondered what {dead} had had instead. Everybody must have had
      something said to them once.
    closing: >
      I patted the ground twice for {dead.obj}, and hoped that the edges would be minded.
    memory: "{me} gave the dead {dead} the goodnight that was promised to {beast}."

  - id: the-wool-goes-slack
    outcome: sign/known
    title: Slack
    subjects: death
    slots: {dead: beast-wool|beast-wool-tugged}
    changes: {dead: -beast-wool -beast-wool-tugged}
    weight: 40
    opening: >
      The grey wool that runs from this book to {dead.s} jersey gave a great many tugs tonight, very fast, and then one.
    happens: >
      One means "Still here". I answered it. I answered it several times. Then I began to wind, and it came quite
      easily, over all those hills, with bits of heather in it, and I wound until my wrist ached. The last yard was
      crinkled from being a collar, and was warm.
    closing: >
      {dead} is dead, and there is one Big Person fewer, and I have a ball of grey wool.
    memory: "The wool went slack, and {me} wound it in and knew that {dead} had died."

  - id: the-end-of-the-story-arrives
    outcome: sign/known
    title: The End
    subjects: death
    slots: {dead: beast-half-story}
    changes: {dead: -beast-half-story}
    weight: 40
    opening: >
      Tonight I suddenly knew the end of {dead.s} story, the one about the girl who went down the well after a spoon.
    happens: >
      I was not even thinking of it. It came in whole, with the voices, like a cat whose house has been shut up. {dead}
      never told the end to anybody, and would not have let it out for any reason but one. It is a good end. I would
      much rather have gone on wondering.
    closing: >
      So {dead}, that kind Big Person, is dead, and I shall keep the end to myself.
    memory: "The end of {dead}'s story came to {me}, who knew by it that {dead} had died."

  - id: the-blanket-for-two
    outcome: sign/known
    title: Under the Blanket
    subjects: death
    slots: {dead: beast-waiting}
    changes: {dead: -beast-waiting}
    weight: 40
    opening: >
      A basket came by after dark, walking on its handles, and it was the one that {dead} would not share.
    happens: >
      That was the food kept for the sleeper under the blanket. It has all gone to mould, and not a spoonful was ever
      taken out for {dead.obj}. The basket told me that {dead} had got very tired, and had lifted the edge of the
      blanket and got in, taking care not to let in the draught.
    closing: >
      {dead} is dead, and is under the grass with the other, and the basket has gone to find somebody else to be for.
    memory: "{dead} died beside the sleeper under the blanket, and the basket brought the news."

  - id: the-hair-is-brought
    outcome: sign/known
    title: The Hair
    subjects: death
    slots: {dead: "beast-feller ago:2-", fallen: "party owner:dead"}
    changes: {dead: -beast-feller}
    weight: 40
    opening: >
      Four Small Beasts in black came tonight with a hair on a cushion, and asked for the one who fell.
    happens: >
      It was the hair that {fallen} tripped over on purpose, to please old {dead}. {dead.they} had told the story to all
      comers, and died this evening in the middle of it, at the part with the roll. They said that {dead.they} had left
      a message. It was, "I know you saw the hair. It was a lovely fall."
    closing: >
      {fallen} had them stretch {dead.s} hair across the path, and went over it once more.
    memory: "{dead} died, and left {fallen} the tripping hair."

  - id: the-hatchling-knows
    outcome: sign/small
    title: A Light Turned Down
    subjects: death
    slots: {egg: beast-hatched ago:1-, nurse: party owner:egg}
    weight: 4
    opening: >
      The shining hatchling from the speckled egg came out of {nurse.s} collar tonight, faced west, and put out its
      light.
    happens: >
      {nurse} thought that it was ill, and breathed on it. But all over {place} the other small lights were going out
      too, the glow-worms and the eyes, in a ring spreading from somewhere far away. It is what they do when one of them
      has gone. Nobody has taught it.
    closing: >
      Some Small Beast is dead, and the hatchling stayed dark for as long as it could hold its breath.
    memory: "The hatchling put out its light for a Small Beast who had died far off."

  - id: mind-the-edges-passed-on
    outcome: sign/small
    title: One More to Say It To
    subjects: death
    slots: {beast: "beast-goodnight dead ago:1-", me: "-no-tongue"}
    changes: {beast: -beast-goodnight}
    weight: 4
    opening: >
      I was patting the ground and telling {beast} to mind the edges, as was promised to the family, when the ground
      patted back.
    happens: >
      Then a voice, very far down, said that {beast} was quite settled now, thank you, but there
      was somebody just come, from a long way off, who had been got by an owl and did not know anyone. Would I mind?
      They had not caught the name.
    closing: >
      So a Small Beast has died tonight, and I gave the stranger two pats, slowly.
    memory: "The ground asked {me} to say {beast}'s goodnight to a Small Beast newly dead."

  - id: the-wool-by-moonlight
    outcome: farewell
    title: Along the Wool
    slots: {far: beast-wool|beast-wool-tugged}
    changes: {far: -beast-wool -beast-wool-tugged}
    weight: 4
    opening: >
      This is the last page, and the grey wool from {far.s} jersey is still tied to it.
    happens: >
      With the Moon up there I can see the whole length for the first time, shining, going away over hill after hill,
      through every place that {we} went hungry in. It looks like a road on a map. I was afraid to try it, after all
      that shaking. I held it for a long time, and then gave one tug, and counted to forty, and it came.
    closing: >
      {far} is still here, and so am I, and I am going to shut the book and start winding.
    memory: "{me} closed the journal, and set out along the wool to find {far}."

  - id: the-sock-in-the-back
    outcome: farewell
    title: What Is in the Back of the Book
    subjects: death
    slots: {beast: beast-knitter|beast-sock-done dead}
    weight: 4
    opening: >
      There is one page left, and when I turned to it a sock fell out, about the size of a grain of barley.
    happens: >
      It is the one that {beast} was knitting, before being killed for the pot. I have written down a good deal about
      the Moon, and there it is overhead, and everybody will always know about it. Nobody is going to know that {beast}
      could turn a heel. I have held the sock up, and it just covers the Moon, if I shut one eye.
    closing: >
      So I will end with this: {beast} could turn a heel.
    memory: "{me} ended the journal with the sock that {beast} had been knitting."

  - id: the-last-goodnight
    outcome: farewell
    title: The Edges
    subjects: death
    slots: {beast: beast-goodnight dead, me: "-no-tongue"}
    changes: {beast: -beast-goodnight}
    weight: 4
    opening: >
      Before I shut the book there is still {beast} to be said goodnight to, as was promised after the killing.
    happens: >
      It is two pats and "Mind the edges". I see the sense of it now, with that great hole where the Moon
      was, and the Moon itself up there so new, with nothing under it. I did {beast}. Then I did everybody else I could
      think of, and it took some time.
    closing: >
      Last of all I reached up and gave the Moon two pats, and told it to mind the edges.
    memory: "{me} said {beast}'s goodnight to all the dead, and to the Moon."

  - id: food-with-young-sorrel
    outcome: also/found/food
    slots: {cook: beast-cook dead ago:1-}
    changes: {cook: -beast-cook}
    weight: 3
    opening: >
      {who} found roots and parsley, and threw away the old parsley and picked the young, as {cook} taught before going
      in the pot.

  - id: food-left-by-the-feller
    outcome: also/found/food
    slots: {beast: beast-feller ago:2-}
    changes: {beast: -beast-feller}
    opening: >
      {who} found a heap of blackberries in the path, with a hair stretched in front. They were from old {beast}, with
      thanks for the fall.

  - id: food-on-account
    outcome: also/found/food
    slots: {beast: beast-debtor ago:1-}
    opening: >
      {who} found some wild carrots with a leaf pinned to them, from the thief {beast}. It says that pointing them out
      should count as interest.

  - id: food-by-the-hatchling-s-light
    outcome: also/found/food
    slots: {egg: "beast-hatched of:who"}
    weight: 3
    opening: >
      The hatchling from the speckled egg lit {who.obj} down a burrow to some truffles, who had thought that nobody
      would ever see them undressed.

  - id: water-along-the-wool
    outcome: also/found/water
    slots: {far: beast-wool|beast-wool-tugged ago:1-}
    weight: 3
    opening: >
      Wherever {far} has got to, it is raining there, for water came dripping along the grey wool from {far.their}
      jersey, and {who} bottled it.

  - id: water-not-in-the-jar
    outcome: also/found/water
    slots: {jar: beast-jar ago:1-}
    weight: 3
    opening: >
      {who} found a spring and filled everything but the stolen jar marked FOR WHEN IT GETS BAD, in case this is not yet
      it.

  - id: water-the-egg-ticks
    outcome: also/found/water
    slots: {egg: "beast-egg ago:1- of:who"}
    opening: >
      The dead beasts' speckled egg ticks faster near water, and by following it {who} came to a spring. It is a helpful
      child already.

  - id: water-a-well-with-no-girl
    outcome: also/found/water
    slots: {teller: beast-half-story ago:1-}
    opening: >
      {who} drew water from a well, and stayed looking down it for some time, in case of the girl in {teller.s} story.

  - id: no-supper-but-the-goodnight
    outcome: also/supper/none
    slots: {beast: beast-goodnight eaten dead ago:1-}
    weight: 3
    opening: >
      Nothing to eat. {beast} got the promised two pats and "Mind the edges", and I am ashamed to say that my mouth
      watered.

  - id: no-supper-and-the-latchkey
    outcome: also/supper/none
    slots: {beast: beast-latchkey dead ago:1-}
    weight: 3
    opening: >
      Supper was nothing. I caught myself wondering whether the dead {beast} had had anything in that stove.

  - id: no-supper-and-the-knitting
    outcome: also/supper/none
    slots: {beast: beast-knitter dead ago:1-}
    weight: 3
    opening: >
      There was no supper. Leafing through this book instead, I came on {beast.s} unfinished sock, and ran the needle
      under my nail.
