vocabulary:
  fixtures: elias alberich guise form sign town road trade secrecy quarrel
  # founding: in the family at the start. home: lives under Elias's roof. envisioned: the subject of a vision.
  # reopened: a trouble whose repair was undone, so older than its `ago` says.
  # sham: a prospect that was a swindle all along. parting: the trouble over which someone broke with him.
  # Then the kinds of trouble, and the lasting injuries. A tag that starts with plot- marks a plot which several rows
  # share, so that `unless` can keep a book to one of them.
  tags: >-
    founding home envisioned candlelit money quarrel rumour neglect grief sickbed insurable infirm faint-voiced
    stiff-handed reopened sham parting
  # few-left: he has fewer than three people about him. last-years: too late for anything that takes years.
  # alone: he has nobody. thriving: the firm stands, with no unmended trouble in five years. in-disgrace: his name is
  # ruined, or was hurt in the last three years and not mended. mourning: someone close died this year or last.
  # much-promised: two honours are already in prospect. long-destitute: he was ruined years before the last night.
  flags: >-
    young middle late spring summer autumn winter first-visit return last-visit survived destitute
    business-ruined reputation-ruined passions-ruined family-ruined amends several few-left last-years
    alone thriving in-disgrace mourning much-promised long-destitute
  facts: story years names
  absent: dead gone estranged resolved
  losses: dead gone estranged hurt disowned forgotten
  era: candlelit
  period_words:
    candlelit: >-
      carriage carriages coachman stagecoach gig mill mills guinea guineas shilling shillings sixpence farthing
      pence sovereign sovereigns quill bonnet footman parlourmaid parlour workhouse apothecary laudanum assizes
      squire curate vicar parish beadle turnpike Admiralty counting-house candlelight ostler scullery
      breeches cravat snuff alderman aldermen Michaelmas
    modern: >-
      telephone phone television computer email internet laptop smartphone taxi radio website okay motor motorcar
      automobile truck motorcycle aeroplane airplane helicopter wristwatch flashlight lightbulb antibiotic penicillin
      aspirin plastic nylon fridge refrigerator microwave teenager radar laser robot video online software ballpoint
      zipper jeans sneakers supermarket workaholic downsizing deadline mindset lifestyle marketing
  bars:
    - tag: infirm
      pattern: SUBJECT (\w+ly |had |was )?(ran|running|hurried|jumped|climbed|marched|danced|prised|carried)\b
    - tag: faint-voiced
      pattern: SUBJECT[^.]*\b(shouted|shouting|sang|singing|called out|loudly)\b
    - tag: stiff-handed
      pattern: SUBJECT[^.]*\b(sewed|snipping|whittled|knitted|unscrewed)\b
  haunted: reveal vision farewell
  secrets:
    - pattern: >-
        \b(I am|my name is) Alberich|\b(Elias|he|on him)\b.{0,30}\b(knew|reali[sz]ed|understood|recogni[sz]ed|saw that|learn(ed|t)|discovered|dawned)\b.{0,60}\b(was|been|as) (Alberich\b(?!')|(the |a )?(\w+ of (the )?)?(fey|fae|faerie|fairies|(fairy|elf) (king|queen))\b)
      fault: Elias learns who the beggar was before the End
      revealed_in: prologue reveal vision farewell
