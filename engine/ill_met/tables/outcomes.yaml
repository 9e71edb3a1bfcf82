# What each outcome of the rules must do to the story, whichever situation tells it.
outcomes:
  prologue:
    kind: prologue
    words: 400
    mild: On a night of full moon Elias Constant insulted a beggar at {road}, and was cursed for it.
  household:
    kind: household
    words: 260
    mild: Elias went home to {town}, and thought no more about it.
  visit:
    kind: visit
    words: 240
    mild: Alberich came to {town}, and looked in on Elias unseen.
  arrival/person:
    kind: arrival
    words: 190
    mild: Somebody new came into Elias's life, and he was glad of it.
  arrival/treasure:
    kind: arrival
    words: 150
    mild: Elias came by something that he valued.
  arrival/passion:
    kind: arrival
    words: 150
    mild: Elias found something to care about.
  arrival/fancy:
    kind: arrival
    words: 150
    mild: Elias grew fond of something.
  arrival/prospect:
    kind: arrival
    words: 150
    leaves: gain prospect
    mild: Elias began to make plans, and to look forward to them.
  passing:
    kind: passing
    words: 190
    given: elder
    changes:
      elder: +gone -home
    mild: '{elder}, being very old, went quietly out of Elias''s life.'
  business/enhance:
    kind: success
    words: 170
    leaves: gain business asset
    mild: Trade was brisk that year, and Elias put the profit back into the firm.
  business/fascinate:
    kind: success
    words: 170
    leaves: gain business
    mild: Elias found a corner of his trade that he had overlooked, and went to work whistling.
  business/blossom:
    kind: success
    words: 170
    leaves: gain business prospect
    mild: Elias saw a way to enlarge the firm, and began working out the figures.
  business/repair:
    kind: success
    words: 210
    needs: trouble mark business
    does: +resolved
    leaves: gain business amends
    mild: By steady work, Elias got over {target}.
  business/mend:
    kind: success
    words: 210
    needs: trouble blow business
    does: +resolved
    leaves: gain business amends
    mild: Elias went through his accounts, and made good what he could after {target}.
  business/mark-1:
    kind: setback
    words: 200
    leaves: trouble mark business
    mild: Elias misjudged the market that year, and the firm lost money by it.
  business/mark-2:
    kind: setback
    words: 250
    leaves: trouble mark business
    mild: The firm fell into serious difficulties, and Elias lay awake over the bills.
  business/ruin:
    kind: ruin
    words: 360
    sweeps:
      trade|asset: +gone
      gain business: +gone
      person staff -close: +gone
    mild: The firm could not pay its debts, and Elias put up the shutters.
  also/business/enhance:
    kind: aside
    words: 0
    leaves: gain business asset slight
    mild: The firm, meanwhile, made a modest profit.
  also/business/fascinate:
    kind: aside
    words: 0
    leaves: gain business slight
    mild: Elias was taking a fresh pleasure in his work at about this time.
  also/business/blossom:
    kind: aside
    words: 0
    leaves: gain business prospect slight
    mild: There was talk, that year, of a large order for the firm.
  reputation/enhance:
    kind: success
    words: 170
    leaves: gain reputation
    mild: Elias did a neighbour a good turn, and the town thought the better of him.
  reputation/fascinate:
    kind: success
    words: 170
    leaves: gain reputation
    mild: Elias took an interest in the town's affairs that year, and found to his surprise that he enjoyed them.
  reputation/blossom:
    kind: success
    words: 170
    leaves: gain reputation prospect
    mild: Elias's name was mentioned for a place on a committee, and he allowed himself to hope.
  reputation/repair:
    kind: success
    words: 210
    needs: trouble mark reputation
    does: +resolved
    leaves: gain reputation amends
    mild: People tired of talking about {target}, and Elias held his head a little higher.
  reputation/mend:
    kind: success
    words: 210
    needs: trouble blow reputation
    does: +resolved
    leaves: gain reputation amends
    mild: With patience and good manners, Elias began to live down {target}.
  reputation/mark-1:
    kind: setback
    words: 200
    leaves: trouble mark reputation
    mild: Elias spoke out of turn at a public meeting, and it was held against him.
  reputation/mark-2:
    kind: setback
    words: 250
    leaves: trouble mark reputation
    mild: Elias gave serious offence in the town, and people crossed the street to avoid him.
  reputation/ruin:
    kind: ruin
    words: 360
    sweeps:
      gain reputation: +gone
    mild: The town made up its mind against Elias, and his good name was gone.
  also/reputation/enhance:
    kind: aside
    words: 0
    leaves: gain reputation slight
    mild: The neighbours, meanwhile, were speaking well of Elias.
  also/reputation/fascinate:
    kind: aside
    words: 0
    leaves: gain reputation slight
    mild: Elias had begun to enjoy being stopped for a word in the street.
  also/reputation/blossom:
    kind: aside
    words: 0
    leaves: gain reputation prospect slight
    mild: It was hinted, that year, that the town might have a use for Elias.
  passions/enhance:
    kind: success
    words: 170
    needs: passion
    arrival: arrival/passion
    leaves: gain passions
    mild: Elias gave his spare hours to his hobby, and got better at it.
  passions/fascinate:
    kind: success
    words: 170
    needs: passion
    arrival: arrival/passion
    leaves: gain passions
    mild: Elias found that there was more to his hobby than he had supposed, and was delighted.
  passions/blossom:
    kind: success
    words: 170
    needs: passion
    arrival: arrival/passion
    leaves: gain passions prospect
    mild: Elias began to have ambitions for his hobby.
  passions/repair:
    kind: success
    words: 210
    needs: trouble mark passions
    does: +resolved
    leaves: gain passions amends
    mild: Elias stopped brooding on {target}, and felt the better for it.
  passions/mend:
    kind: success
    words: 210
    needs: trouble blow passions
    does: +resolved
    leaves: gain passions amends
    mild: Little by little, Elias recovered his spirits after {target}.
  passions/mark-1:
    kind: setback
    words: 200
    needs: passion
    arrival: arrival/passion
    leaves: trouble mark passions
    mild: Elias had a disappointing year at his hobby, and took it to heart.
  passions/mark-2:
    kind: setback
    words: 250
    needs: passion
    arrival: arrival/passion
    leaves: trouble mark passions
    mild: Elias made such a labour of his hobby that he came near to hating it.
  passions/ruin:
    kind: ruin
    words: 360
    needs: passion
    arrival: arrival/passion
    sweeps:
      passion|fancy: +gone
      gain passions: +gone
    mild: Elias gave up his pastimes, and had no heart to look for others.
  also/passions/enhance:
    kind: aside
    words: 0
    leaves: gain passions slight
    mild: Elias, meanwhile, was putting his free evenings to good use.
  also/passions/fascinate:
    kind: aside
    words: 0
    leaves: gain passions slight
    mild: Small things pleased Elias that year, more than he let on.
  also/passions/blossom:
    kind: aside
    words: 0
    leaves: gain passions prospect slight
    mild: Elias had thought of something to do with his next holiday.
  also/passion:
    kind: aside
    words: 0
    given: passion
    mild: Elias had long been devoted to {passion}.
  also/old-trouble:
    kind: aside
    words: 0
    given: trouble
    mild: There was an old matter that Elias had never put right.
  also/lost-again:
    kind: aside
    words: 0
    given: regained
    mild: Elias lost {regained} again.
  also/fancies:
    kind: aside
    words: 0
    given: fancy
    mild: Elias lost interest in {fancy}.
  also/sign:
    kind: aside
    words: 0
    mild: Between visits, Alberich left {sign.a} to watch Elias.
  also/children:
    kind: aside
    words: 0
    given: child
    mild: Another home was found for {child}.
  also/one-parent:
    kind: aside
    words: 0
    given: child
    mild: '{child} was looked after.'
  also/mourning:
    kind: aside
    words: 0
    given: lost
    mild: Elias missed {lost}.
  also/those-left:
    kind: aside
    words: 0
    given: dear
    mild: Elias still had people to lose.
  also/last-night:
    kind: aside
    words: 0
    mild: The years ran out.
  family/enhance:
    kind: success
    words: 170
    needs: person close
    arrival: arrival/person
    leaves: gain family
    mild: Elias made more time that year for those he loved, and was the happier for it.
  family/fascinate:
    kind: success
    words: 170
    needs: person close
    arrival: arrival/person
    leaves: gain family
    mild: Elias noticed afresh what good company he had about him.
  family/blossom:
    kind: success
    words: 170
    needs: person close
    arrival: arrival/person
    leaves: gain family prospect
    mild: Elias began planning a treat for those he loved.
  family/repair:
    kind: success
    words: 210
    needs: trouble mark family
    does: +resolved
    leaves: gain family amends
    mild: Elias said that he was sorry about {target}, and was forgiven.
  family/mend:
    kind: success
    words: 210
    needs: trouble blow family
    does: +resolved
    leaves: gain family amends
    mild: Elias did what he could to make up for {target}.
  family/mark-1:
    kind: setback
    words: 200
    needs: person close
    arrival: arrival/person
    leaves: trouble mark family
    mild: Elias was short with those he loved once too often, and a coolness set in.
  family/mark-2:
    kind: setback
    words: 250
    needs: person close
    arrival: arrival/person
    leaves: trouble mark family
    mild: Elias said something cruel to a person who loved him, and was too proud to take it back.
  family/ruin:
    kind: ruin
    words: 360
    needs: person close
    arrival: arrival/person
    sweeps:
      person close -clerk: +estranged -home
      person close clerk: -close
      gain family: +gone
    mild: Elias wore out the patience of those who loved him, and was left alone.
  also/family/enhance:
    kind: aside
    words: 0
    leaves: gain family slight
    mild: Elias was on easy terms, just then, with those nearest to him.
  also/family/fascinate:
    kind: aside
    words: 0
    leaves: gain family slight
    mild: Elias caught himself enjoying the company of his nearest and dearest.
  also/family/blossom:
    kind: aside
    words: 0
    leaves: gain family prospect slight
    mild: Among Elias's nearest and dearest there was talk of an outing.
  do-harm:
    kind: blow
    words: 270
    needs: person close
    does: +hurt
    arrival: arrival/person
    leaves: trouble blow family
    mild: Harm came to {target}.
    unnamed: someone dear
  take-wealth:
    kind: blow
    words: 220
    needs: treasure|asset
    does: +gone
    arrival: arrival/treasure
    leaves: trouble blow business
    mild: Elias lost {target}.
  ruin-prospects:
    kind: blow
    words: 220
    needs: prospect ago:0-7
    does: +gone
    arrival: arrival/prospect
    mild: Elias waited too long, and nothing came of {target}.
  break-bonds:
    kind: blow
    words: 290
    needs: person close
    does: +estranged -home
    arrival: arrival/person
    leaves: trouble blow family parting
    mild: '{target} turned away from Elias.'
    unnamed: someone dear
  wilt-passion:
    kind: blow
    words: 210
    needs: passion|fancy
    does: +gone
    arrival: arrival/fancy
    leaves: trouble blow passions
    mild: Elias stopped caring for {target}.
  discredit-name:
    kind: blow
    words: 220
    leaves: trouble blow reputation
    mild: A rumour got about concerning Elias, and his denials only helped it along.
  undo/do-harm:
    kind: undoing
    words: 220
    given: gain
    needs: person close
    does: +hurt
    arrival: arrival/person
    changes:
      gain: +gone
    leaves: trouble blow
    mild: Harm came to {target}. Nothing was left of {gain}.
    unnamed: someone dear
  undo/take-wealth:
    kind: undoing
    words: 220
    given: gain
    changes:
      gain: +gone
    leaves: trouble blow
    mild: Elias made an expensive mistake, and lost the good of {gain}.
  undo/ruin-prospects:
    kind: undoing
    words: 220
    given: gain
    changes:
      gain: +gone
    leaves: trouble blow
    mild: Elias let his chance go by, and nothing more came of {gain}.
  undo/break-bonds:
    kind: undoing
    words: 220
    given: gain
    needs: person close
    does: +estranged -home
    arrival: arrival/person
    changes:
      gain: +gone
    leaves: trouble blow parting
    mild: '{target} turned away from Elias. Nothing was left of {gain}.'
    unnamed: someone dear
  undo/wilt-passion:
    kind: undoing
    words: 220
    given: gain
    changes:
      gain: +gone
    leaves: trouble blow
    mild: The pleasure went out of {gain}, and Elias could not get it back.
  undo/discredit-name:
    kind: undoing
    words: 220
    given: gain
    changes:
      gain: +gone
    leaves: trouble blow
    mild: An unkind story went round about Elias, and spoiled {gain}.
  ruined/do-harm:
    kind: blow
    words: 220
    needs: person close estranged
    does: +hurt
    mild: Harm came to {target}, and Elias was not sent for.
  ruined/take-wealth:
    kind: blow
    words: 190
    needs: treasure
    does: +gone
    mild: Elias lost {target} as well.
  ruined/break-bonds:
    kind: blow
    words: 220
    needs: person close estranged -disowned
    does: +disowned
    mild: '{target} cut the last tie with Elias.'
  ruined/wilt-passion:
    kind: blow
    words: 190
    needs: passion|fancy gone -forgotten
    does: +forgotten
    mild: Elias forgot that he had ever cared for {target}.
  ruined/discredit-name:
    kind: blow
    words: 190
    mild: Even what was left of Elias's name was taken from him.
  reveal:
    kind: reveal
    words: 400
    mild: On the last night of Elias's life the beggar came back, and was Alberich.
  vision/past:
    kind: vision
    words: 300
    needs: -envisioned
    does: +envisioned
    mild: Alberich showed him what he had lost.
  vision/future:
    kind: vision
    words: 300
    needs: -envisioned
    does: +envisioned
    mild: Alberich showed him what might have been.
  vision/present:
    kind: vision
    words: 300
    needs: -envisioned
    does: +envisioned
    mild: Alberich showed him the life that he could have been living.
  vision/remains:
    kind: vision
    words: 300
    needs: -envisioned
    does: +envisioned
    mild: Alberich showed him what would be left of him.
  farewell:
    kind: farewell
    words: 320
    mild: Alberich said goodbye, and went home satisfied.
