vocabulary:
  fixtures: elias alberich guise form sign town road trade secrecy quarrel
  # founding: in the family at the start. home: lives under Elias's roof. envisioned: the subject of a vision.
  # The rest are the kinds of trouble.
  tags: founding home envisioned candlelit money quarrel rumour neglect grief sickbed
  flags: >-
    young middle late spring summer autumn winter first-visit return last-visit survived destitute
    business-ruined reputation-ruined passions-ruined family-ruined
  absent: dead gone estranged resolved
  losses: dead gone estranged hurt disowned forgotten
  era: candlelit
  period_words:
    candlelit: >-
      carriage carriages coachman stagecoach gig mill mills guinea guineas shilling shillings sixpence farthing
      pence sovereign sovereigns quill bonnet footman parlourmaid parlour workhouse apothecary laudanum assizes
      squire curate vicar parish beadle turnpike Admiralty counting-house candlelight ostler scullery
      breeches cravat snuff alderman aldermen Michaelmas
    modern: telephone phone television computer email internet laptop smartphone taxi radio website okay
  haunted: reveal vision farewell
  secrets:
    - pattern: >-
        \bI am Alberich|\bmy name is Alberich|\bElias (?:now |at last |suddenly )?(?:knew|realised|realized|understood|recognised|recognized|saw)
        (?:that )?(?:[\w']+ ){0,5}(?:Alberich|(?:monarch|king|queen) of the f)
      fault: Elias learns who the beggar was before the End
      revealed_in: prologue reveal vision farewell
