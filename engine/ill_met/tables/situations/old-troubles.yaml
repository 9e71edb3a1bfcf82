# Elias puts right a trouble that has been left for years, while the rest of life went on.
situations:
  - id: old-the-standing-line
    outcome: business/repair business/mend
    title: The First Page
    slots:
      trouble: trouble owing ago:4-
    opening: >
      Every year since {trouble}, Elias had copied what he still owed on account of it on to the first page of the new
      ledger.
    happens: >
      He did it before anything else, as some men take a cold bath. This year he had a whitlow, and a girl from the
      packing room was sent for to write it. She asked why they went on paying the old rate of interest, when the lender
      had been advertising a lower one for years. Elias said that he had felt he deserved it. She put on her hat.
    closing: >
      She came back with the overpayments, which cleared the debt, and Elias sat a long while before the blank first
      page.
    memory: >
      A packer cleared the old debt from {trouble} by asking for a lower rate.
    leaves: the clean first page
    unless: plot-overpaid ?gone ?resolved
    changes: {leaves: +plot-overpaid}

  - id: old-the-cautionary-tale
    outcome: business/repair business/mend
    title: A Case in Point
    slots:
      trouble: trouble money ago:4- -treasure-lost
    opening: >
      A commercial college wrote to ask whether it might use {trouble} as a warning to its students.
    happens: >
      Elias went to make sure that they had the facts right. They had not; they had made him merely unlucky. He took the
      chalk from the professor and showed, step by step, how a sensible man walks into such a thing, and where he might
      have turned back. Nobody stirred when the bell went.
    closing: >
      The college engaged Elias to give the same lecture every term, and paid him in advance more than the whole affair
      had cost.
    memory: >
      Elias earned back what {trouble} had cost by lecturing on it.
    leaves: the college fee

  - id: old-the-back-store
    outcome: business/repair business/mend
    title: Back in Fashion
    slots:
      trouble: trouble money ago:10- -treasure-lost
      trade: -perishable -heavy
    opening: >
      There was a store room at {trade.place} that Elias had not opened since {trouble}, because all the papers about it had been put in there, and did not care to be reminded.
    happens: >
      A rat got in, and he had to go after it. A young buyer, who had followed him down the passage still talking,
      stopped and asked in a hushed voice whether those boxes were the old labels. One could not get them any more. She
      had had one on her toy box. Elias, who had been about to apologise for the dust, said that the dust was extra.
    closing: >
      She took the whole room at three times the old price, and Elias ruled off the loss at last.
    memory: >
      Old labels, shut away since {trouble}, came back into fashion and paid off the loss.
    leaves: the windfall from the store room

  - id: old-the-precaution
    outcome: business/repair business/mend
    title: Form Nine
    slots:
      trouble: trouble ago:7- -treasure-lost
    opening: >
      In his fright after {trouble}, Elias had brought in a form, to be filled up in three colours before anybody did
      anything.
    happens: >
      That was years ago. He now asked why orders took so long, and was led to a room where two people did nothing else.
      Neither knew what the form was for. One had heard that it was to do with a flood. He worked out what the
      precaution had cost, and it was six times the disaster.
    closing: >
      Elias carried the forms out to the yard and lit them himself, and by winter the saving had made good his loss.
    memory: >
      Elias abolished the costly form that he had brought in after {trouble}.
    leaves: the saving on the forms

  - id: old-the-last-payment
    outcome: business/repair business/mend
    title: Paid Up
    slots:
      trouble: trouble owing ago:7-
    opening: >
      On the first Monday of every month Elias walked to the bank with a small sum, on account of {trouble}.
    happens: >
      He had done it in good years and bad, and had worn out two pairs of boots on that errand alone. This Monday the
      cashier pushed the money back. It had been finished in March, she said. They had not liked to tell him, because he
      seemed to count on the walk, and so they had been putting it in a drawer.
    closing: >
      Elias took the receipt and the contents of the drawer, and asked whether he might still look in on Mondays.
    memory: >
      Elias found that he had finished paying for {trouble}.
    leaves: his good standing at the bank
    unless: plot-overpaid ?gone ?resolved
    changes: {leaves: +plot-overpaid}

  - id: old-the-blacklist
    outcome: business/repair business/mend
    title: Do Not Supply
    slots:
      trouble: trouble ago:12- -treasure-lost
    opening: >
      In his temper after {trouble} Elias had insulted the best house in the trade, which refused to deal with him, and
      he had been too proud to ask for how long.
    happens: >
      Years afterwards he went in out of the rain. His name was on a card behind the counter, brown with age. The young
      manager was thrilled; he had always supposed that it was a legend. He fetched his staff to see. None of them knew
      why it had been put up, so Elias told them, fairly, and they said, was that all?
    closing: >
      The manager opened an account for Elias on the best terms, and gave him the card to take home.
    memory: >
      The house that had shunned Elias since {trouble} opened its books to him again.
    leaves: the reopened account

  - id: old-the-version
    outcome: reputation/repair reputation/mend
    title: The Town's Version
    slots:
      trouble: trouble ago:4-
    opening: >
      Years after the event {town} still talked of {trouble}, and one evening a newcomer told Elias the story.
    happens: >
      It had grown. There was a horse in it now, and an orphan. The newcomer asked whether he had ever met the monster,
      and the whole room studied its drinks. Elias said that he had, and that the fellow had had no horse, but had
      otherwise been much as described, and had been sorry for a good while without knowing whom to tell.
    closing: >
      The landlady said that she would see it was passed on, and the story was let drop.
    memory: >
      Elias heard the town's version of {trouble}, and owned it.
    leaves: the town's change of heart

  - id: old-the-anniversary
    outcome: reputation/repair reputation/mend
    title: The Same Day
    slots:
      trouble: trouble ago:4-
    opening: >
      Each year, on the day of the town picnic, Elias stayed indoors with the blinds down, supposing that everyone
      would be talking of {trouble}.
    happens: >
      They had worked out the reason long ago, and it had kept the thing fresher than anything else could have done.
      This year it was very fine, and the band was out. About three o'clock there was a knock. It was a deputation,
      rather embarrassed, to say that whatever else he had to answer for, he had done enough about that, and that they
      were holding the tea for him.
    closing: >
      Elias put up the blinds and came out, and somebody shifted along to give him the shady end of the table.
    memory: >
      The town told Elias that he had done penance enough for {trouble}.
    leaves: the town's pardon

  # A reminder tells again, in one sentence, what the trouble was.
  - id: old-reminder-back
    outcome: also/old-trouble
    opening: >
      An older matter comes in here, from {trouble.years} years before: {trouble.story} So it had stood ever since.

  - id: old-reminder-carried
    outcome: also/old-trouble
    opening: >
      One item had been carried forward for {trouble.years} years: {trouble.story} Now it came up again.

  - id: old-reminder-standing
    outcome: also/old-trouble
    opening: >
      An entry made {trouble.years} years earlier ran as follows: {trouble.story} It had never been ruled off.

  - id: old-reminder-case
    outcome: also/old-trouble
    opening: >
      There was a case {trouble.years} years old, and the facts had been these: {trouble.story} That file was still
      open.

  - id: old-reminder-begun
    outcome: also/old-trouble
    opening: >
      This much had happened {trouble.years} years earlier: {trouble.story} There it had rested until now.

  - id: old-reminder-unsettled
    outcome: also/old-trouble
    opening: >
      Something from {trouble.years} years before had never been settled: {trouble.story} It had lain there like a
      stone in a shoe.

  - id: old-reminder-recall
    outcome: also/old-trouble
    opening: >
      The reader must cast back {trouble.years} years, to this: {trouble.story} Elias had not needed reminding.

  - id: old-reminder-arrears
    outcome: also/old-trouble
    opening: >
      Among Elias's arrears was an item {trouble.years} years old: {trouble.story} It had been gathering interest ever
      since.

  - id: old-reminder-root
    outcome: also/old-trouble
    opening: >
      The next affair had its root {trouble.years} years back: {trouble.story} So much for the past.

  - id: old-reminder-time
    outcome: also/old-trouble
    opening: >
      Time had had {trouble.years} years to heal one thing: {trouble.story} Time had not troubled to.

  - id: old-reminder-kept
    outcome: also/old-trouble
    opening: >
      Here is what had happened {trouble.years} years before: {trouble.story} It had kept remarkably well.

  - id: old-reminder-overdue
    outcome: also/old-trouble
    opening: >
      One reckoning had been overdue for {trouble.years} years: {trouble.story} Its turn now came.

  - id: old-reminder-history
    outcome: also/old-trouble
    opening: >
      A piece of history is needed, from {trouble.years} years earlier: {trouble.story} Nothing had been done about it
      since.

  - id: old-reminder-loose
    outcome: also/old-trouble
    opening: >
      A loose end had been left {trouble.years} years before: {trouble.story} It was hanging still.
