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
    mild: Elias's circle grew a little.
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
    mild: Elias began to make plans.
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
    mild: It was a good year for Elias's business.
  business/fascinate:
    kind: success
    words: 170
    leaves: gain business
    mild: There was something new to delight in, in Elias's business.
  business/blossom:
    kind: success
    words: 170
    leaves: gain business prospect
    mild: A new prospect opened in Elias's business.
  business/repair:
    kind: success
    words: 210
    needs: trouble mark business
    does: +resolved
    leaves: gain business amends
    mild: Elias put {target} behind him.
  business/mend:
    kind: success
    words: 210
    needs: trouble blow business
    does: +resolved
    leaves: gain business amends
    mild: Elias did what could be done about {target}.
  business/mark-1:
    kind: setback
    words: 200
    leaves: trouble mark business
    mild: It was a bad year for Elias's business.
  business/mark-2:
    kind: setback
    words: 250
    leaves: trouble mark business
    mild: Things went from bad to worse in Elias's business.
  business/ruin:
    kind: ruin
    words: 360
    sweeps:
      trade|asset: +gone
      gain business: +gone
      person staff -close: +gone
    mild: That year was the end of Elias's business.
  also/business/enhance:
    kind: aside
    words: 0
    leaves: gain business asset slight
    mild: It was a good year for Elias's business.
  also/business/fascinate:
    kind: aside
    words: 0
    leaves: gain business slight
    mild: There was something new to delight in, in Elias's business.
  also/business/blossom:
    kind: aside
    words: 0
    leaves: gain business prospect slight
    mild: A new prospect opened in Elias's business.
  reputation/enhance:
    kind: success
    words: 170
    leaves: gain reputation
    mild: It was a good year for Elias's good name.
  reputation/fascinate:
    kind: success
    words: 170
    leaves: gain reputation
    mild: There was something new to delight in, in Elias's good name.
  reputation/blossom:
    kind: success
    words: 170
    leaves: gain reputation prospect
    mild: A new prospect opened in Elias's good name.
  reputation/repair:
    kind: success
    words: 210
    needs: trouble mark reputation
    does: +resolved
    leaves: gain reputation amends
    mild: Elias put {target} behind him.
  reputation/mend:
    kind: success
    words: 210
    needs: trouble blow reputation
    does: +resolved
    leaves: gain reputation amends
    mild: Elias did what could be done about {target}.
  reputation/mark-1:
    kind: setback
    words: 200
    leaves: trouble mark reputation
    mild: It was a bad year for Elias's good name.
  reputation/mark-2:
    kind: setback
    words: 250
    leaves: trouble mark reputation
    mild: Things went from bad to worse in Elias's good name.
  reputation/ruin:
    kind: ruin
    words: 360
    sweeps:
      gain reputation: +gone
    mild: That year was the end of Elias's good name.
  also/reputation/enhance:
    kind: aside
    words: 0
    leaves: gain reputation slight
    mild: It was a good year for Elias's good name.
  also/reputation/fascinate:
    kind: aside
    words: 0
    leaves: gain reputation slight
    mild: There was something new to delight in, in Elias's good name.
  also/reputation/blossom:
    kind: aside
    words: 0
    leaves: gain reputation prospect slight
    mild: A new prospect opened in Elias's good name.
  passions/enhance:
    kind: success
    words: 170
    needs: passion
    arrival: arrival/passion
    leaves: gain passions
    mild: It was a good year for Elias's private joys.
  passions/fascinate:
    kind: success
    words: 170
    needs: passion
    arrival: arrival/passion
    leaves: gain passions
    mild: There was something new to delight in, in Elias's private joys.
  passions/blossom:
    kind: success
    words: 170
    needs: passion
    arrival: arrival/passion
    leaves: gain passions prospect
    mild: A new prospect opened in Elias's private joys.
  passions/repair:
    kind: success
    words: 210
    needs: trouble mark passions
    does: +resolved
    leaves: gain passions amends
    mild: Elias put {target} behind him.
  passions/mend:
    kind: success
    words: 210
    needs: trouble blow passions
    does: +resolved
    leaves: gain passions amends
    mild: Elias did what could be done about {target}.
  passions/mark-1:
    kind: setback
    words: 200
    needs: passion
    arrival: arrival/passion
    leaves: trouble mark passions
    mild: It was a bad year for Elias's private joys.
  passions/mark-2:
    kind: setback
    words: 250
    needs: passion
    arrival: arrival/passion
    leaves: trouble mark passions
    mild: Things went from bad to worse in Elias's private joys.
  passions/ruin:
    kind: ruin
    words: 360
    needs: passion
    arrival: arrival/passion
    sweeps:
      passion|fancy: +gone
      gain passions: +gone
    mild: That year was the end of Elias's private joys.
  also/passions/enhance:
    kind: aside
    words: 0
    leaves: gain passions slight
    mild: It was a good year for Elias's private joys.
  also/passions/fascinate:
    kind: aside
    words: 0
    leaves: gain passions slight
    mild: There was something new to delight in, in Elias's private joys.
  also/passions/blossom:
    kind: aside
    words: 0
    leaves: gain passions prospect slight
    mild: A new prospect opened in Elias's private joys.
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
    mild: It was a good year for Elias's life at home.
  family/fascinate:
    kind: success
    words: 170
    needs: person close
    arrival: arrival/person
    leaves: gain family
    mild: There was something new to delight in, in Elias's life at home.
  family/blossom:
    kind: success
    words: 170
    needs: person close
    arrival: arrival/person
    leaves: gain family prospect
    mild: A new prospect opened in Elias's life at home.
  family/repair:
    kind: success
    words: 210
    needs: trouble mark family
    does: +resolved
    leaves: gain family amends
    mild: Elias put {target} behind him.
  family/mend:
    kind: success
    words: 210
    needs: trouble blow family
    does: +resolved
    leaves: gain family amends
    mild: Elias did what could be done about {target}.
  family/mark-1:
    kind: setback
    words: 200
    needs: person close
    arrival: arrival/person
    leaves: trouble mark family
    mild: It was a bad year for Elias's life at home.
  family/mark-2:
    kind: setback
    words: 250
    needs: person close
    arrival: arrival/person
    leaves: trouble mark family
    mild: Things went from bad to worse in Elias's life at home.
  family/ruin:
    kind: ruin
    words: 360
    needs: person close
    arrival: arrival/person
    sweeps:
      person close -clerk: +estranged -home
      person close clerk: -close
      gain family: +gone
    mild: That year was the end of Elias's life at home.
  also/family/enhance:
    kind: aside
    words: 0
    leaves: gain family slight
    mild: It was a good year for Elias's life at home.
  also/family/fascinate:
    kind: aside
    words: 0
    leaves: gain family slight
    mild: There was something new to delight in, in Elias's life at home.
  also/family/blossom:
    kind: aside
    words: 0
    leaves: gain family prospect slight
    mild: A new prospect opened in Elias's life at home.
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
    mild: Nothing came of {target}.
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
    mild: People began to speak ill of Elias.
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
    mild: Nothing was left of {gain}.
  undo/ruin-prospects:
    kind: undoing
    words: 220
    given: gain
    changes:
      gain: +gone
    leaves: trouble blow
    mild: Nothing was left of {gain}.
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
    mild: Nothing was left of {gain}.
  undo/discredit-name:
    kind: undoing
    words: 220
    given: gain
    changes:
      gain: +gone
    leaves: trouble blow
    mild: Nothing was left of {gain}.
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
