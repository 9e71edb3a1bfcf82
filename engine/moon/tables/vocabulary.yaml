vocabulary:
  fixtures: we
  first_person: me
  tags: >-
    party former-writer introduced alone pair lame carried failing last-lost stamped inherited eatable scarred uneventful beasts-dumb manors-fallen lapsed moon moonlit hurt maimed critical witched eaten slain helped jilted kindly
    robbed companion lodger host mourned fondly talked-of shown-want shown-bond shown-scruple broken
    no-arm no-leg no-teeth no-tongue no-nose no-friends
    wants-sword wants-medicine wants-clean-water wants-quiet-food wants-home wants-name
    scruple-beasts scruple-flesh scruple-theft scruple-leaving
    wants-inside wants-song wants-bite wants-steal wants-trip wants-friend
    wants-sleep wants-bathe wants-grieve wants-eat wants-lure wants-witch
    vain counts bargains brittle right-arm left-arm right-leg left-leg head trunk
    until-kiss until-moonlight kissed luggage passenger
    held-fog held-doves held-aunt held-marbles held-city held-staircase
  facts: voice want scruple missing land truth part cause until cure penalty cost words
  flags: >-
    alone several early late manor moonlit fire shelter hungry bereaved grieving sword slept sleepless born talking medicine
    visiting death-today shared-death left-over dying dry din clean-water quiet-food
    food had-food water had-water plenty beast-meat person-meat seconds day-lost hurt-today fatal doses
  # down: dying in this same moment, and about to be told.
  absent: dead gone down mended undone
  losses: gone
  haunted: memory death epilogue
  mute: no-tongue
  secrets:
    - pattern: >-
        (?i)\b(moon ((rose|had risen|hung)(?![^.]{0,80}\b(ground|earth)\b)|was (high|overhead|up)\b|shone (down|overhead))|moon (in|across|hanging in) the sky|(full|crescent|half)[ -]moon(?! (people|person|manor))|moonrise)
      fault: The Moon has not been born. It is still in the ground, and there is none in the sky.
      revealed_in: birth epilogue
  period_words:
    # Manors are Edwardian, so no table may claim either of these.
    victorian: Victorian crinoline gaslight workhouse
    medieval: medieval castle drawbridge portcullis knight dungeon
  bars:
    - tag: no-tongue
      pattern: >-
        SUBJECT (\w+ly |only |just |had |has |have |had been |had meant |kept |began )?(to )?(said|says?|saying|inquired|apologised|asked|asks?|told|tells?|called|shouted|whispered|sang|sings?|answered|replied|explained|spoke|talked|muttered|whistled|licked|tasted|recited|begged|read out|read aloud|promised|swore|ruled that|announced|reported)\b|SUBJECT[^.]*\b(aloud|out loud|in an? \w+ voice)|\b(said|says|asked|whispered|shouted) SUBJECT|OWNER (tongue|voice)
    - tag: no-arm
      pattern: OWNER (two |own |bare |cupped )?(hands|arms|fists|elbows|wrists|palms|thumbs|other (hand|arm)|left (hand|arm)|right (hand|arm))\b|SUBJECT[^.]*\bboth (hands|arms)|SUBJECT clapped|SUBJECT[^.]*\b(the other (hand|arm|sleeve)|(each|either) (hand|arm)|hands and knees|all fours|hand over hand|one (hand|arm)\b[^.]*\bthe other)\b
    - tag: no-leg
      pattern: OWNER (two |own |bare )?(feet|legs|knees|boots|shoes|ankles|heels|socks|other (foot|leg)|left (foot|leg|boot)|right (foot|leg|boot))\b|SUBJECT[^.]*\b(both (feet|legs|boots|knees)|tiptoe|cross-legged|the other (foot|leg|boot)|one foot to the other)|SUBJECT (\w+ly |had |have |has |kept |began to )?(ran|run|running|sprinted|raced|dashed|kicked|danced|skipped|strode)\b
    - tag: no-teeth
      pattern: OWNER (teeth|tooth)|SUBJECT (bit|chewed|gnawed|crunched)\b
    - tag: no-nose
      pattern: OWNER (nose|nostrils?)|SUBJECT (could |can )?(sniffed|smelled|smelt|smell)\b
    # The writer cannot report what the writer cannot sense.
    - {slot: me, tag: no-nose, pattern: '\b(smell(s|ed|ing)?|smelt|stank|stinks?|scent|whiff)\b'}
    - {slot: me, tag: no-tongue, pattern: '\b(tastes|tasted)\b'}
    # The dying are carried, and neither get about nor do the chores.
    - tag: carried
      pattern: >-
        SUBJECT (\w+ly |had |have |has )?(walked|ran|dug|climbed|jumped|danced|waded|paced|marched|fetched|carried|chased|followed|stood|built|gathered|swept|hauled|dragged|lugged|hunted|cooked|scrubbed|swam|strode|crept|wandered|stumbled|knelt|sprang|leapt|practised|set off|came (round|back|over)|did the|spread|got up|got down|went (out|round|off|back|down|up|over|and|to|a few))\b
    - {slot: mate, tag: carried, pattern: '\{[Mm]ate\b'}
    # Their last evening is told before the night in which they die.
    - {slot: me, tag: failing, pattern: &to-morning '\b(([Bb]y|[Uu]ntil|till|[Ii]n the|[Tt]owards) (morning|dawn|sunrise)|all night|(spent|most of|rest of) the night|got light)\b'}
    - {slot: who, tag: failing, pattern: *to-morning}
    - {slot: wound, tag: break, pattern: '\b(stitches|shut like|scab|closed)\b'}
    # Nobody boasts of a scruple that they have broken.
    - {slot: who, tag: lapsed, pattern: 'would never|\{who\.scruple\}'}
    # Wording that would come out as "I says", "gave it to I", "I's" or "it was my."
    - tag: writer
      pattern: >-
        (?=\{(?!me\b)\w+\})SUBJECT( (?!was\b|always\b|sometimes\b|perhaps\b|as\b|this\b|across\b|its\b|his\b|us\b)[a-z]+s\b|'s|, who\b)|\b(to|at|with|on|of|from|by|behind|beside|about|round|over|under|past|towards|into|onto|against|near|inside|between|without|gave|told|asked|bit|let|made|took|woke|watched|followed|found|left|showed) (?=\{(?!me\b)\w+\})SUBJECT
    - {tag: writer, pattern: '(?=\{(?!me\b))OWNER[.,;]'}
    # A row that has both "I" and a member means two people.
    - {slot: who, tag: writer, pattern: '^(?=.*\{[Ww]ho\b).*(\bI\b|\b(me|[Mm]y|myself|mine)\b(?![.}]))'}
    - {slot: dear, tag: writer, pattern: '^(?=.*\{[Dd]ear\b).*(\bI\b|\b(me|[Mm]y|myself|mine)\b(?![.}]))'}
    - {slot: seer, tag: writer, pattern: '^(?=.*\{[Ss]eer\b).*(\bI\b|\b(me|[Mm]y|myself|mine)\b(?![.}]))'}
    - {slot: we, tag: alone, pattern: '(?<!\{)\b([Ww]e|us|[Oo]ur|ours|ourselves|the others)\b'}
    - {slot: we, tag: pair, pattern: '\b([Ww]e all|(all|the rest|[Ss]ome|most) of us|[Nn]obody else (lost|had)|[Tt]he others)\b'}
