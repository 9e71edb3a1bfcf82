# Elias puts right a trouble that has been left for years, while the rest of life went on.
situations:
  - id: old-the-standing-line
    outcome: business/repair business/mend
    title: The First Page
    slots:
      trouble: trouble owing ago:4-
    opening: >
      Every year Elias copied a debt, dating from {trouble}, on to the first page of the new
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
      trouble: trouble money ago:4- -treasure-lost -reopened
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
      There was a store room at {trade.place} that Elias had not opened for years, because all the papers about
      {trouble} had been put in there, on top of some unsold stock, and he did not care to be reminded.
    happens: >
      A rat got in, and he had to go after it. A young buyer, who had followed him down the passage still talking,
      stopped and asked in a hushed voice whether those boxes had the old labels on. One could not get them any more.
      She
      had had one on her toy box. Elias, who had been about to apologise for the dust, said that the dust was extra.
    closing: >
      She took the whole room at three times the old price, and Elias used the papers to pack it.
    memory: >
      Old labels came back into fashion, and paid for {trouble}.
    leaves: the windfall from the store room

  - id: old-the-precaution
    outcome: business/repair business/mend
    title: In Three Colours
    slots:
      trouble: trouble ago:7- -treasure-lost
    opening: >
      In his fright after {trouble}, Elias had brought in a form, to be filled up in three colours before anybody did
      anything.
    happens: >
      That was years ago. He now asked why small orders took so long, and was led to a room where two people did nothing
      else.
      Neither knew what the form was for. One had heard that it was to do with a bishop. He worked out what the
      precaution had cost, and it was six times the original loss.
    closing: >
      Elias carried the forms out to the yard and lit them himself, and even small orders began going out on the day
      that they came
      in.
    memory: >
      Elias abolished the costly form that he had brought in after {trouble}.
    leaves: the saving on the forms

  - id: old-the-last-payment
    outcome: business/repair business/mend
    title: Paid Up
    slots:
      trouble: trouble owing ago:7-
    opening: >
      On the first Monday of every month Elias walked to the bank with a small sum, towards the debt left by {trouble}.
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
      Long ago, in a temper over {trouble}, Elias had taken it out on the best house in the trade, by letter. The house
      had closed his account, and he had been too proud to ask for how long.
    happens: >
      Years afterwards he went in out of the rain. His name was on a card behind the counter, brown with age. The young
      manager was thrilled; he had always supposed that it was a legend. He fetched his staff to see. None of them knew
      why it had been put up, so Elias told them, fairly, and they said, was that all?
    closing: >
      The manager opened an account for Elias on the best terms, and gave him the card to take home.
    memory: >
      A house that Elias had offended long ago opened its books to him again.
    leaves: the reopened account

  - id: old-the-version
    outcome: reputation/repair reputation/mend
    title: The Town's Version
    slots:
      trouble: trouble ago:4- -neglect -reopened
    opening: >
      Elias had supposed {trouble} to be stale news, until one evening a newcomer to {town} told him the story.
    happens: >
      It had grown. There was an archbishop in it now, and a balloon. The newcomer asked whether he had ever met the
      monster, and the whole room studied its drinks. Elias said that he had, and that the fellow had had no balloon,
      but would answer to the rest, and wished that it had never happened.
    closing: >
      The landlady said that she would see it was passed on, and the story was let drop.
    memory: >
      Elias heard the town's version of {trouble}, and owned it.
    leaves: the town's change of heart

  - id: old-the-anniversary
    outcome: reputation/repair reputation/mend
    title: The Blinds
    slots:
      trouble: trouble ago:4- -neglect -reopened
    opening: >
      On the day of the town picnic Elias lost his nerve, and stayed indoors with the blinds down. It had struck him
      that so many people could not sit on one field without getting round to {trouble}.
    happens: >
      As it happened they had not, until the blinds were noticed. It was very fine, and the band was out. About three
      o'clock there was a knock. It was a deputation, rather embarrassed, to say that they considered that particular
      matter closed, and that they were holding the tea for him.
    closing: >
      Elias put up the blinds and came out, and somebody shifted along to give him the shady end of the table.
    memory: >
      The town told Elias that it had forgiven {trouble}.
    leaves: the town's pardon

  # A reminder quotes what the trouble was, and claims nothing about the years between.
  - id: old-reminder-back
    outcome: also/old-trouble
    opening: >
      Elias had not heard the last of what {sign} had told Alberich {trouble.years} years earlier: "{trouble.story}"

  - id: old-reminder-carried
    outcome: also/old-trouble
    opening: >
      Alberich kept a book on Elias, and an entry {trouble.years} years old ran: "{trouble.story}"

  - id: old-reminder-standing
    outcome: also/old-trouble
    opening: >
      At Alberich's court the fey still drank to a piece of news from {trouble.years} years before: "{trouble.story}"

  - id: old-reminder-case
    outcome: also/old-trouble
    opening: >
      One matter was still outstanding, which {sign} had put in a nutshell for Alberich {trouble.years} years before:
      "{trouble.story}"

  - id: old-reminder-begun
    outcome: also/old-trouble
    opening: >
      It was {trouble.years} years since Alberich had been woken with the good news: "{trouble.story}"

  - id: old-reminder-recall
    outcome: also/old-trouble
    opening: >
      One piece of news still hung over Elias, {trouble.years} years after {sign} had brought it to Alberich:
      "{trouble.story}"

  - id: old-reminder-root
    outcome: also/old-trouble
    opening: >
      Alberich had given the fey court a holiday, {trouble.years} years back, when their spy came in with the news:
      "{trouble.story}"

  - id: old-reminder-kept
    outcome: also/old-trouble
    opening: >
      For {trouble.years} years Alberich had kept a dead leaf, on which was scratched: "{trouble.story}"

  - id: old-reminder-history
    outcome: also/old-trouble
    opening: >
      A line about Elias had stood for {trouble.years} years in the annals of the fey: "{trouble.story}"

  - id: old-reminder-loose
    outcome: also/old-trouble
    opening: >
      One of Alberich's favourite stories against Elias was now {trouble.years} years old: "{trouble.story}"
