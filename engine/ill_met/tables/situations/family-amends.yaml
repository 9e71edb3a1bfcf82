# Elias puts something right at home, or comes as near as he can.
situations:
  - id: the-apology-by-agenda
    outcome: family/repair
    title: Roughly
    slots:
      trouble: trouble
      who: "person adult owner:trouble"
    opening: >
      Elias had resolved to apologise for {trouble}, and arrived with the points written on a card.
    happens: >
      The first three explained how it had arisen. He was nearing the fourth, which was the apology, when he found that
      his thumb had sweated it away. He stood there. "What did it say?" asked {who}. He said that he could not recall
      the wording. "Roughly." He said, roughly, that he had been a pig and had felt sick ever since.
    closing: >
      {who} said that the wording would do, and moved some things off a chair for him.
    memory: >
      Elias lost his notes and had to apologise to {who} for {trouble} in his own words.
    leaves: the new peace

  - id: the-complaints-book
    outcome: family/repair
    title: The Complaints Book
    slots:
      trouble: trouble
      who: person home owner:trouble -little
    opening: >
      Elias dared not ask what was felt about {trouble}, or about anything else, so he hung a complaints book in the
      hall, with a pencil on a string, and went for a long walk.
    happens: >
      It was full when he got back. He read it standing in his hat. He had an answer to every entry, and sharpened the
      pencil to give them, and kept on sharpening until there was only enough left for one word a page.
    closing: >
      He wrote "Agreed" forty times and hung the book up again. By morning {who} had added, "Also he slurps," which
      Elias took, rightly, for a truce.
    memory: >
      Elias invited written complaints about {trouble}, and agreed with all of them.
    leaves: the truce in the hall

  - id: the-sentence-served
    outcome: family/repair
    title: The Sentence
    slots:
      trouble: trouble
      who: person -baby owner:trouble -little
    when: -business-ruined
    opening: >
      Elias wanted to be done with {trouble}. He asked {who} what it would take, and got out his wallet.
    happens: >
      {who} thought it over, and said that Elias must wear a paper hat from his own door to the market and back, and not
      tell anyone why. Elias offered a considerable sum instead. He set out at noon, very upright, and bade good day to
      his bank manager. It came on to rain, and the dye ran down behind his ears.
    closing: >
      At the halfway point there was {who}, waiting to walk back with him, in another paper hat.
    memory: >
      Elias wore a paper hat through {town} to make up to {who} for {trouble}.
    leaves: the truce of the paper hats

  - id: the-other-side-argued
    outcome: family/repair
    title: For the Prosecution
    slots:
      trouble: trouble
      who: person owner:trouble adult
    unless: plot-prosecutor ?gone ?resolved
    opening: >
      Elias wrote out his defence over {trouble}, and, to be thorough, drafted the other side's case as well.
    happens: >
      He had never had such good material. He sat up until four, pacing, finding things that {who} had been too upset to
      notice, and by the time he came to sum up he could have wrung his own neck. He gave the paper to {who}, with a
      note advising that it be used.
    closing: >
      It came back with "Steady on, you weren't as bad as that" across the top, and a slice of cake folded inside.
    memory: >
      Elias argued the case against himself over {trouble} so fiercely that he was let off.
    leaves: the peace made with a slice of cake
    changes:
      leaves: +plot-prosecutor

  - id: the-stair-mended
    outcome: family/repair
    title: Two Nails
    slots:
      trouble: trouble
      who: "person adult owner:trouble"
      stair: "blows-stair ago:1-"
    opening: >
      One night, unable to sleep, Elias heard {stair} creak, and went for a hammer
      in his nightshirt.
    happens: >
      It took him until five, and he hit most of his fingers. Elias removed the warning notice and said nothing. For a
      week he had to watch {who} step over the place from habit, and it nearly killed him. On the eighth day, carrying a
      tray, {who} trod on it by mistake, and stopped.
    closing: >
      {who} went back and trod on the stair again, and bounced a little. Then {who.they} came and asked to see his
      fingers.
    memory: >
      Elias secretly mended the loose stair, and so made his peace with {who} after {trouble}.
    leaves: the new peace
    changes:
      stair: "-blows-stair +gone"

  - id: the-note-as-spill
    outcome: family/repair
    title: Muffins
    slots:
      trouble: trouble
      who: "person adult owner:trouble"
      note: "blows-loan of:who ago:1-"
    opening: >
      {who} had been stiff with Elias ever since {trouble}, and came as usual to pay him his interest.
    happens: >
      Elias said that the stove had gone out and he had nothing to light it with. There was a basket of newspapers at
      his foot. He hunted through his desk, found {note}, said, "This will do," and had to use three matches because his
      hands shook so. "That was a legal document," said {who}. "Was it?" said Elias.
    closing: >
      They sat and watched the stove draw. {who} spent the interest on muffins, and they toasted them over the debt.
    memory: >
      Elias lit the stove with {note}, and they were easy together again.
    leaves: the new peace
    changes:
      note: "-blows-loan +gone"

  - id: the-wrong-admitted-in-ink
    outcome: family/repair
    title: A Correction
    slots:
      trouble: trouble
      who: person owner:trouble -little
    opening: >
      Elias found that he could not say he was sorry about {trouble}. He had tried, and it came out as a remark on the
      weather.
    happens: >
      But he knew how errors were put right in print. He went to the newspaper and paid for three lines among the lost
      dogs: "E. Constant wishes to correct the impression that he was right." It did not say about what. Thirty people
      in {town} took it personally and were much gratified.
    closing: >
      {who}, for whom it was meant, cut it out, and came and sat by him, and agreed that it did look like rain.
    memory: >
      Elias apologised for {trouble} by a notice in the newspaper.
    leaves: the peace won by his correction

  - id: the-opposite-pavement
    outcome: family/mend
    title: Six to Seven
    slots:
      trouble: trouble -sickbed
      who: "person adult estranged owner:trouble -infirm -disowned -spouse"
    opening: >
      {who} still refused to see him, so Elias went and stood across the street every evening from six
      until seven.
    happens: >
      Elias did not knock or look up. He had nothing to say that would not make it worse, and he knew it. He stood
      through the autumn, and dogs came to rely on him. One evening in December he had a fever and missed, and at ten
      past six somebody was hammering on his own door.
    closing: >
      "You're late," said {who}, out of breath, and then, "Look at the state of you," and came in.
    memory: >
      Elias stood outside {who.s} lodging every evening until {who} forgave him.
    leaves: the reconciliation
    changes:
      who: "-estranged"

  - id: the-tenth-letter
    outcome: family/mend
    title: The Man With the Goat
    slots:
      trouble: trouble -sickbed
      who: "person adult estranged owner:trouble -disowned -spouse"
    opening: >
      Elias wrote {who} nine letters about {trouble}, each a masterpiece, and all came back unopened. The tenth was a
      postcard.
    happens: >
      He sent it only because he really needed to know. It said, "What was the name of that man with the goat? Nobody
      else remembers." He had been wondering for weeks, and had turned round several times to ask. Two days later a card
      came back with the name on it. The next said, "It was not a goat."
    closing: >
      The dispute ran until spring, when {who} came over to settle it in person, and stayed to supper.
    memory: >
      A postcard about a goat brought {who} back to Elias after {trouble}.
    leaves: the reconciliation
    changes:
      who: "-estranged"

  - id: the-label-rewritten
    outcome: family/mend
    title: Revaluation
    weight: 3
    slots:
      trouble: trouble -sickbed
      who: person adult estranged owner:trouble -disowned
      label: inventory-label of:who
    opening: >
      Elias took {label} off the bedroom door, where {who} had hung it on leaving, and went to see the insurers.
    happens: >
      He wished to correct an entry. They asked what it would cost to replace the item, and he said that it could not be
      replaced; they said that they must have a figure, and he shouted at them. In the end they struck it out as
      uninsurable, and he made them put that in writing, with {who.s} name.
    closing: >
      He posted the letter with the label pinned to it. {who} came home on the Saturday, wearing the label in a
      buttonhole.
    memory: >
      Elias had {who} declared uninsurable, and {who} came home.
    leaves: the homecoming
    changes:
      who: "-estranged +home"
      label: "-inventory-label"

  - id: the-instalments-returned
    outcome: family/mend
    title: Page Ninety
    weight: 3
    slots:
      trouble: trouble -sickbed
      who: person adult estranged owner:trouble -disowned
      account: blows-account of:who
    opening: >
      {who} was still paying off {account} of {who.their} upbringing, month by month, when Elias wrote to say that there
      was an error on page ninety.
    happens: >
      {who} had never read further than the total. Page ninety said, "Kite, second. Would not let go of the string,
      though dragged. Very brave." There was nothing wrong with the arithmetic. Page ninety-one said, "Doctor, for
      nothing, as it turned out. Thank God." {who} read on, backwards and forwards, until it was light.
    closing: >
      "I can't find any error," {who} said on Elias's doorstep. Elias said that he might have been mistaken, and got out
      another cup.
    memory: >
      {who} finally read the account of {who.their} upbringing, understood it, and came back to Elias.
    leaves: the reconciliation
    changes:
      who: "-estranged"
      account: "-blows-account"

  - id: the-grave-visited
    outcome: family/mend
    title: The Price of Coal
    subjects: death
    slots:
      trouble: trouble grief
      who: "person dead owner:trouble"
    opening: >
      Elias had kept away from {who.s} grave. He went at last only to check the mason's spelling.
    happens: >
      It was correct. Since he had come so far he mentioned that the gutter had been seen to, and that the price of coal
      was up. He went through the rest of the news. When there was none left he said, "I keep saving things to tell
      you," and made a noise that brought the gardener round the hedge.
    closing: >
      The gardener lent him a bucket to sit on. Elias went every Sunday after that, and began to sleep again.
    memory: >
      Elias at last wept at {who.s} grave, and took to bringing it the news.
    leaves: "the Sunday visit to {who.s} grave"

  - id: the-nursing-learned
    outcome: family/mend
    title: The Right Way to Do It
    subjects: illness
    slots:
      trouble: trouble sickbed
      who: "person hurt infirm|stiff-handed|faint-voiced owner:trouble"
    opening: >
      Some aches would remain from {trouble}, the doctor said, though a great deal of dull daily attention might make
      {who} more comfortable.
    happens: >
      Elias asked how dull. There were drops to be counted, it seemed, and exercises, and a chart; most people gave up
      in a fortnight. A light came into his face. He could not be kind, particularly, but he could be there at seven,
      eleven, three and seven, day in and day out, with warmed hands.
    closing: >
      In the two hundredth entry on the chart he recorded that {who} had laughed. He went back afterwards and underlined
      it, using a ruler.
    memory: >
      Elias nursed {who} by the clock after {trouble}, and {who} grew easier.
    leaves: his new usefulness
    changes:
      who: +blows-nursed

  - id: the-night-watchman
    outcome: family/mend family/repair
    title: To a Stranger
    slots:
      trouble: trouble
    opening: >
      Elias was walking the streets at three in the morning, going through his offences great and small, and had got to
      {trouble} when he stopped at a road-mender's stove.
    happens: >
      He told the man about it, as something that had happened to an acquaintance. He left out the acquaintance's
      excuses, since they took so long, and was surprised by how little remained. "Did he mean it?" the man asked. No,
      said Elias. "Was it his fault?" Yes. "Well, that's the commonest kind," the man said, and moved up.
    closing: >
      It changed nothing that had happened. But Elias went home and ate an egg, and could afterwards hear the thing
      mentioned without leaving the room.
    memory: >
      Elias confessed his part in {trouble} to a road-mender, and could bear it better.
    leaves: his new peace of mind

  - id: the-shut-room
    outcome: family/mend
    title: An Airing
    slots:
      trouble: trouble grief
    opening: >
      After {trouble}, Elias had locked one room of the house and said that it was not needed. Now there was a bird in
      it.
    happens: >
      He listened for a morning to it hitting things. Then he found the key, and went in with his eyes half shut, and
      got the window up. Everything was where he had left it, even the cup. The bird would not be hurried, so he had to
      sit there, and by degrees he looked at it all.
    closing: >
      When the bird had gone Elias washed the cup. He left the door standing open, and before long was going past it
      without counting his steps.
    memory: >
      Elias reopened the room that he had locked after {trouble}.
    leaves: his new peace of mind

  - id: the-column-for-it
    outcome: family/mend family/repair
    title: A Column for It
    weight: 0.3
    slots: {trouble: trouble}
    opening: >
      Elias had no column in his private accounts for {trouble}, and it kept getting into the others.
    happens: >
      It turned up in the coal, and made the laundry come out wrong. At last he ruled it a page of its own, and put down
      what he had done, without remarks. Nothing that he could enter on the other side came near it. He hated to leave a
      page unbalanced, and he sat looking at it until the lamp wanted filling.
    closing: >
      Elias wrote "Owing" at the foot and let it stand, and that week the laundry came out right.
    memory: >
      Elias wrote down his fault in {trouble}, and let it stand.
    leaves: his quieter mind

  - id: the-wrong-stop
    outcome: family/mend family/repair
    title: The End of the Line
    weight: 0.3
    slots: {trouble: trouble}
    opening: >
      On a journey Elias fell to brooding on {trouble}, and was carried twelve miles past his stop.
    happens: >
      There was nothing back until morning, so he walked. For the first four miles he very nearly got himself acquitted.
      From the fifth to the eighth there had been faults on both sides. After that he had a blister, and could not keep
      it up, and somewhere near a turnip field he said out loud, "It was me, and there it is."
    closing: >
      Elias got home at dawn with his boots in his hand, and slept as he had not done for months.
    memory: >
      On a long walk home Elias admitted that he was to blame for {trouble}.
    leaves: his sounder sleep

  - id: the-barber-s-towel
    outcome: family/mend family/repair
    title: Something in the Soap
    weight: 0.3
    slots: {trouble: trouble}
    opening: >
      The barber asked how things were, as he asked everybody, and Elias, under a hot towel, told him about {trouble}.
    happens: >
      It was easier with no face. He went on to everything else, and then his shoulders began to go. The barber, who
      had been forty years in the trade, turned the sign on the door and put on a fresh towel, and then another,
      remarking that the soap took some gentlemen that way.
    closing: >
      Elias came out after five towels, pink and a good deal lighter, and did not query the charge.
    memory: >
      Elias wept over {trouble} under a barber's towel, and was the better for it.
    leaves: his lighter heart

  - id: the-drawer-of-answers
    outcome: family/mend family/repair
    title: The Case for the Defence
    weight: 0.3
    slots: {trouble: trouble}
    opening: >
      Elias had a drawer full of notes showing that he was not to blame for {trouble}, or for anything else, and one day
      it would not shut.
    happens: >
      He sat down to weed them. Each was unanswerable, and he wondered why a man with so good a case should have needed
      to make it two hundred times. He thought of keeping the best one. But read by itself it sounded like somebody
      whistling on a dark road.
    closing: >
      Elias lit the stove with them for a fortnight, and was sorry instead, which took up much less room.
    memory: >
      Elias burned his excuses for {trouble}.
    leaves: his new humility

  - id: the-dentist-s-advice
    outcome: family/mend family/repair
    title: It Will Have to Come Out
    weight: 0.3
    slots: {trouble: trouble}
    opening: >
      Elias tried a new dentist, who told him that he was grinding his teeth flat, and asked if there was anything on
      his mind. Elias mentioned {trouble}, for a start.
    happens: >
      He asked if something could be fitted. The dentist said that something could, at a price, but that some patients
      found it cheaper to say the thing aloud, once, last thing at night. Elias compared the two estimates. That evening
      he stood on the bedside mat, feeling a fool, and said that he was ashamed.
    closing: >
      Elias woke with his jaw loose and the sun on the wall, and wrote to cancel the fitting.
    memory: >
      Elias said aloud that he was ashamed of {trouble}, and stopped grinding his teeth.
    leaves: his easier sleep

  - id: the-other-side-of-the-bed
    outcome: family/mend
    title: The Second Cup
    slots: {trouble: trouble -sickbed, who: spouse estranged owner:trouble -disowned}
    opening: >
      {who} called at the house with a paper that needed signing, at breakfast time, and found a place laid opposite
      his.
    happens: >
      {Who.they} asked, very coldly, who it was. Elias said that it was nobody; he had tried leaving it off, and the
      table looked as though it might tip. The extra cup had been poured, and had the right amount of milk in it. He
      said that he generally drank it at about ten, cold, so that there was no waste.
    closing: >
      {who} sat down and drank it hot, and sent for the trunk that afternoon.
    memory: >
      {who} found that Elias still poured two cups, and came home.
    leaves: the homecoming
    weight: 2
    changes: {who: -estranged +home}
