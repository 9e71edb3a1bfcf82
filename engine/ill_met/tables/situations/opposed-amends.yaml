# Alberich undoes a gain that is already complete: a settlement, a pardon, a peace, a pleasure found.
situations:
  - id: undone-by-spending-it-twice
    outcome: undo/take-wealth
    title: Twice Over
    when: -business-ruined
    slots:
      gain: business amends
    opening: >
      On the strength of {gain}, Elias allowed himself to order a new roof for {trade.place}.
    happens: >
      On the strength of it he also paid off a supplier, and took a larger advertisement. Each was well within his
      means. He had entered them on three different pages, so as to enjoy the balance three times, and it was only when
      he swatted at {sign}, upset the ledger and gathered up the leaves that he saw them side by side.
    closing: >
      The three bills came in one week and swallowed all that he had gained, and Elias owed what he had owed before.
    memory: "Elias spent the benefit of {gain} three times over."
    leaves: the week of the three bills
    changes:
      leaves: +money +owing

  - id: undone-by-saying-so
    outcome: undo/take-wealth
    title: Out of the Wood
    when: -business-ruined
    slots:
      gain: business amends
    opening: >
      Elias was so relieved by {gain} that he sent a printed card to everyone he dealt with, to say that he was now
      sound.
    happens: >
      It reached a number of people who had old claims on him, and had forgotten them until then. One had been using his
      as a bookmark. They came all day, politely, with yellow bills, and each congratulated him. He checked every one,
      hoping for a fraud, and they were all correct.
    closing: >
      By evening Elias had paid out all that he had gained, and the printer was waiting with the account for the
      cards.
    memory: "Elias announced his recovery, and old claimants took all that {gain} had saved."
    leaves: the run of old claims
    changes:
      leaves: +money

  - id: undone-by-the-strongroom
    outcome: undo/take-wealth
    title: Perfectly Safe
    when: -business-ruined
    slots:
      gain: business amends
    opening: >
      Thanks to {gain} Elias had money in hand again, and he resolved that this time nothing should happen to it.
    happens: >
      He inspected three banks, and found a draught in one and a clerk whistling in another. The third had marble
      columns and a manager who did not smile. Elias moved every coin there on Friday. On Monday there was a small crowd
      on the steps, and {sign} going in and out through a hole in one of the columns, which were plaster.
    closing: >
      That bank never opened again, and Elias was back where he had started.
    memory: "Elias put the proceeds of {gain} in a bank that failed."
    leaves: the failure of the marble bank
    changes:
      leaves: +money +owing

  - id: undone-by-the-breathing-space
    outcome: undo/ruin-prospects
    title: Breathing Space
    slots:
      gain: business amends
    opening: >
      With {gain} behind him, Elias had one clear season in which to get the firm properly on its feet.
    happens: >
      He decided first to establish, for his own satisfaction, whose fault it had all been. He took statements. He had
      the {trade.hands} in one at a time, and then in pairs. Buyers who called were asked where they had been on certain
      dates. The report was ready at last, and was inconclusive.
    closing: >
      The season had gone by without an order, and Elias had nothing to show for his chance but the report.
    memory: >
      Elias wasted the chance given by {gain} on an inquiry.
    leaves: the season lost to the inquiry
    changes:
      leaves: +neglect

  - id: undone-by-better-terms
    outcome: undo/ruin-prospects
    title: One More Thing
    slots:
      gain: business asset|prospect|amends
    opening: >
      Elias had hardly begun to enjoy {gain} when a large buyer called as well, with three years of orders in his bag.
    happens: >
      They agreed on everything by noon. Elias felt so well that he asked for delivery to be thrown in, and got it, and
      then the unloading. The buyer was unscrewing his pen when Elias, who could not bear it to be over, mentioned that
      it was his ink.
    closing: >
      The buyer put the orders back in his bag and told the whole trade why, and Elias was worse off than before his
      luck began.
    memory: "Elias haggled away the orders that came after {gain}, and lost both."
    leaves: the quarrel over the ink
    changes:
      leaves: +quarrel

  - id: undone-by-the-queue
    outcome: undo/ruin-prospects
    title: In Strict Rotation
    slots:
      gain: business asset|prospect|amends
    opening: >
      Elias had a fine year planned on the strength of {gain}, and orders were coming in faster than he could open them.
    happens: >
      He would not be rushed. He numbered them, and dealt with each completely before looking at the next. Number four
      was from a lady who could not decide how much she wanted. They corresponded for weeks, while {sign} made its home
      in the heap on the floor.
    closing: >
      When Elias reached number five it had been cancelled, like all the rest, and the loss swallowed all that he had
      gained.
    memory: "Elias let the orders that followed {gain} lapse unopened."
    leaves: the heap of cancelled orders
    changes:
      leaves: +money

  - id: undone-by-the-forecast
    outcome: undo/ruin-prospects
    title: At This Rate
    slots:
      gain: business
    opening: >
      Made hopeful by {gain}, Elias drew the firm's future as a line on squared paper, and had to paste on another
      sheet at the top.
    happens: >
      By the line he would shortly be supplying the whole country. It seemed wrong to fill the books with small orders
      that would only be in the way, and he wrote to his regular buyers, thanking them for their past support. Then he
      had the floor swept and waited. The line went on rising, for he added a little to it daily.
    closing: >
      The whole country did not write, and it cost Elias a year's profit, and all his high spirits, to coax the old
      buyers back.
    memory: >
      Elias was made so hopeful by {gain} that he turned his regular buyers away.
    leaves: the folly of the rising line
    changes:
      leaves: +money

  - id: undone-by-the-low-voice
    outcome: undo/ruin-prospects
    title: Mum
    slots:
      gain: business
    opening: >
      Elias was delighted with {gain}, and was afraid that if he looked pleased somebody would put up a price.
    happens: >
      He went about sighing. Asked how trade was, he shook his head, and he was seen to buy half a bun. He did it so
      well that his suppliers met, and felt for him, and agreed that it would be kinder not to let him get any deeper
      in. He told them that he had never been better off. They said that he was being very brave.
    closing: >
      Nobody would supply Elias for a season, and by the end of it he had nothing left to look pleased about.
    memory: >
      Elias pretended to be failing so as to hide his delight in {gain}, and was believed.
    leaves: the stopping of his supplies
    changes:
      leaves: +money

  - id: undone-by-the-shut-week
    outcome: undo/ruin-prospects
    title: Closed for Improvements
    slots:
      gain: business
    opening: >
      In his good spirits over {gain}, Elias shut {trade.place} for a week to have the door painted.
    happens: >
      The painter showed him two greens. Elias had a patch of each put on, and looked at them in the morning and again
      at dusk. He sent for a third. Buyers who came to ask when he would be opening were asked which they preferred, and
      one who said that they looked the same was told not to call again.
    closing: >
      The door was done in the fourteenth week, and by then the delay had eaten up the year's profit, and the very thing
      that he had been celebrating.
    memory: >
      Elias lost the good of {gain} by shutting the firm while he chose a paint.
    leaves: the long closure for painting
    changes:
      leaves: +money

  - id: undone-by-the-thank-you
    outcome: undo/ruin-prospects
    title: In What Respect
    slots:
      gain: reputation
    opening: >
      While Elias was still pleased with himself about {gain}, he was thought of for a seat on the baths committee.
    happens: >
      They asked him to tea, to look him over. He was charming for fifty minutes. Then his hostess said that he was not
      at all what she had been led to expect, and he asked in what respect. She said, oh, generally. He said that she
      had been correctly informed the first time, and went through his opinions to prove it.
    closing: >
      The seat went to a man who was asleep at the time, and Elias, in his sulk, threw away whatever credit he had
      gained.
    memory: "Elias talked himself out of the seat that {gain} had put in his way."
    leaves: the rudeness to the baths committee
    changes:
      leaves: +quarrel

  - id: undone-by-presuming
    outcome: undo/ruin-prospects
    title: While I Have You
    slots:
      gain: reputation amends
    opening: >
      Elias reckoned that {gain} might be made to last for years, and drew up a list of the favours that it would cover.
    happens: >
      He began on Monday, with a tree that wanted lopping. By Wednesday he had asked for a lamp to be moved, a dog to be
      spoken to and a street to be made quieter. People had been glad to oblige at first. On Friday the mayor saw him
      coming, and stepped into a shop that sold corsets.
    closing: >
      Elias had used up the town's patience in a week, with the things that he really wanted still at the bottom of
      the list.
    memory: "Elias used up {gain} in small favours."
    leaves: the pestering of the mayor
    changes:
      leaves: +rumour

  - id: undone-by-the-cuttings
    outcome: undo/ruin-prospects
    title: Further Particulars
    slots:
      gain: reputation
    opening: >
      Elias was still enjoying {gain} when a woman came from the county paper to write him up.
    happens: >
      She wanted only an hour. He felt that she should have the background, and lent her a box of cuttings, in which he
      had filed everything ever said against him, with his replies, which named names. It was far more than she had
      hoped for. She read all night at the inn, with growing excitement.
    closing: >
      She printed the replies in full. They were read at every breakfast table in {town}, and by lunch Elias had nothing
      left to enjoy.
    memory: "Elias lent a writer his cuttings, and her article destroyed {gain}."
    leaves: the printing of his insults
    changes:
      leaves: +rumour

  - id: undone-by-clearing-the-decks
    outcome: undo/ruin-prospects
    title: First Things First
    slots:
      gain: passions
    opening: >
      Elias meant to make the most of {gain}, and to begin enjoying himself as soon as a few jobs were out of the way.
    happens: >
      He labelled his keys. He had the chimney swept, so as not to be interrupted by it later, and sorted a drawer. Each
      thing that he did uncovered two more, and he went at them gladly, thinking how free he was going to be. The last
      was the list of jobs itself, which needed copying out.
    closing: >
      Elias sat down, free at last, and found that the wish to enjoy himself had not waited. He got up and relabelled
      the keys.
    memory: >
      Elias put off enjoying {gain} until nothing was left of it.
    leaves: the waste of his leisure on odd jobs
    changes:
      leaves: +neglect

  - id: undone-by-the-right-equipment
    outcome: undo/ruin-prospects
    title: The Proper Thing
    slots:
      gain: passions
      passion: passion met
    opening: >
      Elias, on the strength of {gain}, turned to {passion}, planned his best year yet, and sent for a catalogue so as
      to be properly equipped.
    happens: >
      There were two of everything, a dear one and a cheap one, and a case could be made for each. He sent for other
      catalogues. He made a table. It seemed wrong to go on in the meantime with what he had, now that he knew its
      faults. Then the new catalogues came, and the table had to be done again.
    closing: >
      Elias ordered nothing and did nothing, and the great year went by without him, and took his high spirits with it.
    memory: "Elias lost the year after {gain} in comparing catalogues."
    leaves: the muddle over the catalogues
    changes:
      leaves: +neglect

  - id: undone-by-testing-the-cure
    outcome: undo/wilt-passion
    title: Does It Still Hurt
    slots:
      gain: amends
    opening: >
      Elias did not trust {gain}. It had come too easily, and he thought that it ought to be tested.
    happens: >
      He called to mind what had been making him wretched, and felt nothing much. He tried again with more detail. He
      wrote out the worst parts on cards, and shuffled them, and turned one up at meals to take himself by surprise. On
      the fifth evening he got a twinge, and followed it up.
    closing: >
      By Sunday it smarted as much as ever, and Elias noted that he had been right to have doubts.
    memory: >
      Elias mistrusted {gain}, and tested the cure until it gave way.
    leaves: the reopening of the old wound
    changes:
      leaves: +neglect

  - id: undone-by-being-told-so
    outcome: undo/wilt-passion
    title: Quite His Old Self
    slots:
      gain: passions amends
    opening: >
      After a month Elias's laundress noticed {gain}, and told him that he was quite his old
      self.
    happens: >
      She had known that he would come round, she said; he had made a great fuss, but with gentlemen like him it never
      went deep. He had thought that it did. He walked home considering the evidence, and had to admit that a man who
      had really cared would not have cheered up at all.
    closing: >
      Elias concluded that he must be a shallow man, and from that hour he was as low as before.
    memory: "A chance remark persuaded Elias that {gain} proved him shallow."
    leaves: the laundress's remark
    changes:
      leaves: +neglect

  - id: undone-by-making-sure
    outcome: undo/ruin-prospects
    title: Are We All Right
    slots:
      near: person close
      gain: family amends
      sore: "trouble ?resolved of:near owner:gain"
    opening: >
      On the strength of {gain} there was talk of a summer outing, and Elias was so afraid of spoiling things that he
      kept asking whether he had.
    happens: >
      He asked at meals and on doorsteps. He asked what had been meant by a cough. When he was told that all was well he
      wished to know why it had been said in that tone, and whether it would be put in writing. By June people were
      tired in a way that they had never been when he was merely unkind.
    closing: >
      The outing was put off, and the peace that Elias had made was worn right through.
    memory: "Elias wore out {gain} by asking for reassurance."
    leaves: his pestering for reassurance
    changes:
      leaves: +quarrel

  - id: undone-by-considering-it-closed
    outcome: undo/ruin-prospects
    title: Dealt With
    slots:
      near: person close
      gain: family amends
    opening: >
      Elias might have built something on {gain}, but he regarded the matter as closed.
    happens: >
      He had seldom been so glad to get a thing off his mind. He went back to his old habits. He had had some idea of
      being different in future, and of asking people how they were, but whenever this crossed his mind he told himself
      pleasantly that he believed that had been dealt with.
    closing: >
      Before long the good of it was all gone, and Elias was just where he had started.
    memory: "Elias treated {gain} as a closed matter, and nothing came of it."
    leaves: his neglect of those near him
    changes:
      leaves: +neglect

  - id: undone-by-a-treat
    outcome: undo/do-harm
    title: A Treat
    subjects: illness
    slots:
      dear: adult
      gain: amends
    opening: >
      In the first flush of {gain}, Elias insisted on taking his {dear.tie} {dear} out in a boat.
    happens: >
      He was no oarsman, but he wished to be seen doing something for somebody. {dear} mentioned the clouds. Elias said
      that he had paid for two hours, and pulled for the middle, where he lost first one oar and then, reaching for it,
      the other. It rained until they were fetched in at dawn.
    closing: >
      {dear} was in bed for two months with a fever, and Elias, who blamed the oars, gave up doing things for people.
    memory: "Elias took {dear} rowing to celebrate {gain}, and {dear} caught a fever."
    leaves: "{dear.s} night in the boat"
    changes:
      leaves: +sickbed

  - id: undone-by-not-wishing-to-spoil-it
    outcome: undo/do-harm
    title: Nothing to Speak Of
    slots:
      dear: adult
      gain: amends
    subjects: illness
    opening: >
      Elias was so cheered by {gain} that his {dear.tie} {dear} did not like to mention the pain.
    happens: >
      It seemed a shame, when Elias had only just begun humming. He did notice that {dear} had taken to sitting down
      suddenly, and was touched, supposing that it was for the company. It went on for five weeks. The surgeon asked
      Elias whether he had been blind, and he said no, happy.
    closing: >
      {dear} barely lived through the operation, and Elias put away his good cheer as a thing that he could not afford.
    memory: >
      {dear} hid an illness so as not to spoil {gain}, and nearly died.
    leaves: "{dear.s} operation"
    changes:
      leaves: +sickbed

  - id: undone-by-the-postscript
    outcome: undo/break-bonds
    title: Six Points
    slots:
      dear: "adult -spouse"
      gain: family|reputation amends
    opening: >
      Thanks to {gain}, Elias felt secure enough to tell his {dear.tie} {dear} that he had not really been in the wrong.
    happens: >
      He had not minded being sorry, he said, and would do it again. He only thought that one person should
      know. He had the points ready, and there were six. {dear} had guessed at Elias's remorse, and had been moved by it
      almost to tears.
    closing: >
      {dear} heard all six points and broke with Elias, and the whole of the old trouble was back.
    memory: "Elias told {dear} that he had never been in the wrong, and lost {dear} and {gain}."
    leaves: the retraction of his remorse
    changes:
      leaves: +quarrel

  - id: undone-by-the-credit-balance
    outcome: undo/break-bonds
    title: In Hand
    slots:
      dear: "adult -spouse"
      gain: family|reputation amends
    opening: >
      On the strength of {gain}, Elias reckoned himself so much improved a character that he had something in hand.
    happens: >
      He drew on it for the first time on Tuesday, with a remark about how his {dear.tie} {dear} ate. On Thursday he
      forgot a promise. When {dear.again} objected, Elias said, in all innocence, that he thought he was still a good
      way ahead, and offered to show the figures.
    closing: >
      {dear} said that the account was closed, and went away, and Elias was left as deep in the wrong as ever.
    memory: "Elias treated {gain} as credit to be spent, and {dear} left him."
    leaves: "the closing of the account with {dear}"
    changes:
      leaves: +quarrel

  - id: undone-by-the-celebration
    outcome: undo/take-wealth
    title: Drinks All Round
    slots:
      gain: amends -business
    opening: >
      Elias was so lightened by {gain} that he walked into a hotel and said that he would pay for whatever the gentlemen
      were having.
    happens: >
      There were two gentlemen. He had not seen the folding doors, or that they were ajar, or that a wedding was going
      on behind them. The word was passed back. It was a happy evening, and he was twice carried round the room, calling
      out for the manager.
    closing: >
      The bill took his savings, and Elias had not a scrap of his light heart left when he had checked it.
    memory: "Elias celebrated {gain} by accidentally paying for a stranger's wedding."
    leaves: the bill for the strangers' wedding
    changes:
      leaves: +money

  - id: undone-by-a-good-mood
    outcome: undo/take-wealth
    title: Off His Guard
    slots:
      gain: amends -business
    opening: >
      For a week, thanks to {gain}, Elias thought well of everybody, and in that week a man called about a silver mine.
    happens: >
      He had a frank, open face. On any other day this would have been enough to get him thrown out. Elias gave him tea,
      and said that he had lately learned that one must trust people, and signed where the man's finger was, with {sign}
      watching from the doorway.
    closing: >
      There was no mine. Elias paid up, saw what came of feeling better, and took care to go back to how he had been.
    memory: "Softened by {gain}, Elias was swindled, and hardened again."
    leaves: the swindle of the silver mine
    changes:
      leaves: +money

  - id: undone-by-saving-it-up
    outcome: undo/ruin-prospects
    title: For a Rainy Day
    slots:
      gain: passions
    opening: >
      Elias took great pleasure in {gain}. It seemed a pity to waste this on ordinary weekdays, and he planned to save
      it up and have it all at once, on a holiday.
    happens: >
      He allowed himself ten minutes of gladness a week. When he caught himself being happy out of hours he stopped at
      once, and felt prudent. Soon he was skipping the ten minutes too, and he reckoned that with the interest it must
      have come to something very handsome.
    closing: >
      When the time came Elias went to draw out his happiness, and found that it had not kept. He cancelled the holiday,
      and closed the account.
    memory: "Elias saved up {gain} instead of enjoying it, and it did not keep."
    leaves: his attempt to ration happiness
    changes:
      leaves: +neglect

  - id: undone-by-the-errand-boy
    outcome: undo/ruin-prospects
    title: The State of Him
    slots:
      gain: passions
    opening: >
      Elias was so pleased with {gain} that he set out to book a day in the hills. On the way he heard one errand boy
      tell another to look at the state of him.
    happens: >
      They were speaking of a horse. But Elias had been walking with a slight spring, and he stood still and went hot
      all over. He saw how it must look, at his age. He went home by the back streets, flat-footed.
    closing: >
      The day was never booked. By his own door he was ashamed of having been pleased at all, and had got the last
      of it out of his walk.
    memory: "Elias thought that he was being laughed at, and lost the good of {gain}."
    leaves: the errand boy's remark
    changes:
      leaves: +neglect
