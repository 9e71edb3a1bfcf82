stock:
  elias:
    rows:
      - {name: Elias, pronouns: he, born: [-23, -21], facts: {look: "@elias-looks", habit: "@elias-habits"}}
  alberich:
    rows:
      - {name: Alberich, pronouns: they}
  # How Alberich shows in the mortal world between visits.
  sign:
    rows:
      - {name: the white moth, tags: winged, subjects: insects}
      - {name: the one-eyed magpie, tags: winged}
      - {name: the grey hare, tags: legged}
  town:
    rows:
      - {name: "@towns"}
  guise:
    rows:
      - {name: a beggar in three coats and one shoe}
  form:
    rows:
      - {name: a heron-legged monarch crowned with frost}
  road:
    rows:
      - {name: the ford below the old tannery}
  secrecy:
    rows:
      - {name: they had wagered their crown on a night unrecognised}
  quarrel:
    rows:
      - name: paid in full
        facts:
          insult: I pay what I owe, and I owe you nothing.
          curse: May you be paid in full.
          retort: Send me the bill.
  # A trade or passion that a player names takes these neutral facts.
  trade:
    tags: trade
    facts: {goods: stock, place: the office, hands: workers, tool: the order book, buyers: customers}
    rows:
      - name: selling ice
        facts: {goods: ice, place: the ice-house, hands: cutters, tool: the long saw, buyers: fishmongers}
  passion:
    tags: passion
    facts: {place: the back room, gear: the notebook, prize: the best thing he had done, fellows: enthusiasts}
    rows:
      - name: beekeeping
        facts: {place: the orchard, gear: the smoker, prize: the glass-sided hive, fellows: beekeepers}
      - name: astronomy
        facts: {place: the attic, gear: the brass telescope, prize: the map of the northern sky, fellows: stargazers}
  # What Elias owns and values.
  treasure:
    tags: treasure
    rows:
      - {name: the eight-day clock, tags: large, facts: {look: always four minutes fast}}
      - {name: the silver pencil, tags: small, facts: {look: dented by his father's teeth}}
  # What someone else keeps and loves.
  keepsake:
    tags: keepsake
    rows:
      - {name: the concertina, facts: {look: patched with sailcloth}}
  # A small object of Elias's affection, short of a passion.
  fancy:
    tags: fancy
    rows:
      - {name: the lame gander, tags: pet, facts: {look: grey and ill-tempered}}
      - {name: the lemon tree, tags: plant, facts: {look: grown from a pip}}
      - {name: the model of the harbour, tags: project, facts: {look: made of cork and matches}}

lists:
  towns: [Wexcombe]
  elias-looks: ["long, pale and very clean"]
  elias-habits: [counts things when he is frightened]
  curses: [May you get exactly what you ask for.]
  retorts: [Good night to you.]
