# Dealt to each scene whose situation sets no form, so that writers who cannot see each other do not all choose alike.
lists:
  forms:
    - a plain account, in the order that it happened
    - mostly what was said, set down as nearly as the writer can remember
    - an account with hardly any speech
    - written in a hurry, in short sentences
    - written slowly, putting off the worst part until the end
    - an account that stays on one small thing, and lets the large thing happen beside it
    - addressed to whoever finds the book
    - an account in which the writer corrects one thing that they have just written
    - practical advice for other travellers, which turns into what happened
    - an account by someone trying to be fair to everybody in it
  ways-in:
    - an object in someone's hand
    - a line of speech
    - someone already halfway through a task
    - a thing counted
    - a sound
    - where the writer is sitting to write this
    - a small fact about the place
    - something that the writer used to believe
    - the weather, which is not finished either
