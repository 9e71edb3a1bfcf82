# A second piece of luck in Elias's pastimes, told in passing.
situations:
  - id: pas-also-the-rhythm
    outcome: also/passions/enhance
    slots:
      passion: "passion met -pas-soured knack"
    opening: >
      That was the year when Elias stopped having to try at {passion}. It went on ahead of him, and he followed, like a
      man out with a good dog.
    leaves: "his run of form at {passion}"

  - id: pas-also-the-query
    outcome: also/passions/enhance
    slots:
      passion: passion met -pas-soured -pas-outcast ago:4-
    opening: >
      Other {passion.fellows} had begun to settle their disputes by saying, "Ask Constant." Elias complained of the
      postage, and answered every letter the same day.
    leaves: his name as an authority

  - id: pas-also-the-repair
    outcome: also/passions/enhance
    slots:
      passion: "passion met -pas-soured ago:1- knack"
    opening: >
      A travelling mender did something to {passion.gear} that took two minutes, and it turned out that Elias had been
      rather good at {passion} all along.
    leaves: "the improvement to {passion.gear}"

  - id: pas-also-the-dream
    outcome: also/passions/fascinate
    slots:
      passion: passion met -pas-soured
    opening: >
      Elias, who generally dreamed of being short-changed, began that year to dream about {passion}, and took to going
      to bed early.
    leaves: "his habit of dreaming about {passion}"

  - id: pas-also-the-margins
    outcome: also/passions/fascinate
    slots:
      passion: passion met -pas-soured
    opening: >
      In a second-hand book on {passion} Elias found the margins full of some stranger's objections. He answered them
      all in pencil, and had seldom enjoyed anyone's company so much.
    leaves: the argument in the margins

  - id: pas-also-the-dawn
    outcome: also/passions/fascinate
    slots:
      passion: passion met -pas-soured
    opening: >
      Unable to sleep one June, Elias went early to {passion.place}, saw the sun come up, and was astonished that such a
      sight should be put on daily for nothing. He became a regular.
    leaves: "the sunrise hour in {passion.place}"

  - id: pas-also-the-congress
    outcome: also/passions/blossom
    slots:
      passion: passion met -pas-soured -pas-outcast ago:3-
    opening: >
      The {passion.fellows} of three countries hoped some day to hold a congress, and wrote asking whether Elias would
      speak. He had the letter by heart before he reached the stairs.
    leaves: the invitation to the congress

  - id: pas-also-the-jar
    outcome: also/passions/blossom
    slots:
      passion: passion met -pas-soured
    opening: >
      Elias started a jar that year, towards a whole summer of nothing but {passion}. It felt odd to be saving up for
      something that he wanted.
    leaves: "the plan for a summer of {passion}"

  - id: pas-also-the-patent
    outcome: also/passions/blossom
    slots:
      passion: "passion met -pas-soured outdoor|handiwork -skating"
    opening: >
      In the bath Elias thought of an improvement to {passion.gear}, and a manufacturer wrote back that there might one
      day be a Constant Pattern in the catalogue.
    leaves: the Constant Pattern

  - id: pas-known-since-boyhood
    outcome: also/passion
    when: -late
    opening: >
      Elias had been given to {passion} since he was a boy, and spoke of it about as often as he spoke of his savings.

  - id: pas-known-under-sundries
    outcome: also/passion
    opening: >
      There were certain hours when Elias was officially checking the gutters, and it was no secret that he spent them
      on {passion}.

  - id: pas-known-by-accident
    outcome: also/passion
    opening: >
      Elias had gone in for {passion} a few years earlier, meaning only to show that there was nothing in it, and had
      not been able to leave off.

  - id: pas-known-on-fridays
    outcome: also/passion
    opening: >
      For some years Elias had had a weakness for {passion}, which went down in his diary as Appointments.

  - id: pas-known-on-advice
    outcome: also/passion
    unless: plot-prescribed ?gone ?resolved
    opening: >
      A doctor had once prescribed {passion} for Elias's nerves, a fortnight of it, and he had quietly gone on with the
      treatment.
    changes:
      passion: +plot-prescribed

  - id: pas-also-the-whistle
    outcome: also/passions/enhance
    weight: 0.3
    opening: >
      That spring Elias, who had been trying in private since he was seven, suddenly found that he could whistle through
      a blade of grass.
    leaves: the trick with the blade of grass

  - id: pas-also-the-spider
    outcome: also/passions/fascinate
    weight: 0.3
    opening: >
      A spider set up in the corner of Elias's window that year, and he took to coming down early to inspect the night's
      work.
    leaves: the morning inspection of the web

  - id: pas-also-the-evening-class
    outcome: also/passions/blossom
    weight: 0.3
    opening: >
      A list of next winter's evening classes came through the door. Elias carried it as far as the stove, and then
      put a small pencil cross against Italian.
    leaves: the plan to learn Italian

  - id: pas-also-the-comet
    outcome: also/passions/blossom
    opening: >
      Elias read that a comet was expected, some years off, and was surprised to find that he had already chosen the
      hill.
    leaves: the plan to see the comet

  - id: pas-also-the-river
    outcome: also/passions/blossom
    opening: >
      A man on a bridge told Elias that nobody knew where the river began. Elias thought this slack, and started pricing
      boots.
    leaves: the plan to find the river's source

  - id: pas-also-the-balloon
    outcome: also/passions/blossom
    opening: >
      That year Elias saw somebody go over in a balloon, doing nothing whatever. He made private enquiries about the
      fare.
    leaves: the plan to go up in a balloon

  - id: pas-also-the-bassoon
    outcome: also/passions/blossom
    opening: >
      There was a bassoon in the pawnbroker's window. Elias went in to say that the sun would spoil it, and came out
      having asked them to keep it for him.
    leaves: the plan to learn the bassoon

  - id: pas-also-the-pear
    outcome: also/passions/blossom
    opening: >
      Elias ate a pear so good that he saved the pips in an envelope, and lay awake deciding which wall to grow them
      against.
    leaves: the plan for a pear tree

  - id: pas-also-the-toast
    outcome: also/passions/enhance
    weight: 0.3
    opening: >
      After long experiment Elias found out that winter how toast ought to be made, and he made it nightly until the
      spring, with the door shut.
    leaves: the nightly toast

  - id: pas-also-the-weir
    outcome: also/passions/fascinate
    weight: 0.3
    opening: >
      Elias stopped on the weir one day to see whether a stick would get over, and after that he generally brought a
      stick.
    leaves: the daily stop at the weir

  - id: pas-also-the-skimmer
    outcome: also/passions/enhance
    weight: 0.3
    opening: >
      Throwing a flat stone at the river to relieve his feelings, Elias got seven bounces. He went home with his pockets
      full of the right sort.
    leaves: his skill at skimming stones

  - id: pas-also-the-peel
    outcome: also/passions/enhance
    weight: 0.3
    opening: >
      That year Elias succeeded in peeling an apple in one piece, and hung the result over a chair where he could look
      at it.
    leaves: his mastery of apple peeling

  - id: pas-also-the-paper-boat
    outcome: also/passions/enhance
    weight: 0.3
    opening: >
      Folding up a disagreeable letter very small, Elias found that he had made a boat. By the month's end he had a
      fleet, and could do a funnel.
    leaves: the fleet of paper boats

  - id: pas-also-the-dictionary
    outcome: also/passions/fascinate
    weight: 0.3
    opening: >
      Elias opened the dictionary to prove somebody wrong, was caught by the next word down, and began allowing himself
      a page every night.
    leaves: the nightly page of the dictionary

  - id: pas-also-the-echo
    outcome: also/passions/fascinate
    weight: 0.3
    opening: >
      Coughing under an archway, Elias discovered an echo. It agreed with everything that he said, and he often went
      home that way.
    leaves: his friendship with the echo

  - id: pas-also-the-smith
    outcome: also/passions/fascinate
    weight: 0.3
    opening: >
      Elias sheltered from a shower in the forge, and was still there two hours after it had stopped. The smith came to
      keep a box for him to sit on.
    leaves: his seat in the forge
