# A second piece of luck for Elias's good name, told in passing.
situations:
  - id: rep-also-the-pew
    outcome: also/reputation/enhance
    when: -amends -in-disgrace -business-ruined
    opening: >
      That year, to general surprise, Elias was moved up to the top table at the town dinner, so far from the draught
      that he hardly knew what to complain of.
    leaves: the place at the top table

  - id: rep-also-the-guidebook
    outcome: also/reputation/enhance
    opening: >
      A new guidebook gave {town} half a page, and listed Elias among the things to see, after the pump but before the
      cemetery.
    leaves: his place in the guidebook

  - id: rep-also-the-namesake
    outcome: also/reputation/enhance
    when: -business-ruined
    opening: >
      A couple whom Elias had never met named their baby after him, in hope of a spoon. He sent the spoon, and word of
      it got about.
    leaves: his name for generosity

  - id: rep-also-the-reference
    outcome: also/reputation/enhance
    when: -amends -in-disgrace -business-ruined
    opening: >
      It became known, even among those who could not abide him, that a reference from Elias reading "I have found
      nothing against him" would get a man work anywhere in the district.
    leaves: his name as a judge of character

  - id: rep-also-the-governor
    outcome: also/reputation/enhance
    when: -amends -in-disgrace -business-ruined
    opening: >
      The school made Elias a governor that year, and the roof, which had leaked through four headmasters, was too
      frightened to go on.
    leaves: the seat among the school governors

  - id: rep-also-the-wit
    outcome: also/reputation/fascinate
    when: -in-disgrace
    opening: >
      Asked at a dinner how he liked the singing, Elias answered truthfully and was taken for a wit. He lay awake
      afterwards, going over it with pleasure.
    leaves: his name as a wit

  - id: rep-also-the-cartoon
    outcome: also/reputation/fascinate
    when: -business-ruined
    opening: >
      The newspaper drew Elias as a heron swallowing the town hall. He bought a dozen copies, and was noticed afterwards
      standing on one leg at the bank.
    leaves: his fame as the Heron

  - id: rep-also-the-hat
    outcome: also/reputation/fascinate
    when: -amends -in-disgrace
    opening: >
      Having dented his hat and refused to buy another, Elias saw the same dent appear on several young men. He took to
      walking the long way, to count them.
    leaves: the fashion for his hat

  - id: rep-also-the-gavel
    outcome: also/reputation/fascinate
    when: -amends -in-disgrace
    opening: >
      When the auctioneer lost his voice, Elias took over the charity sale, and found that he loved making rich people
      pay too much for jam.
    leaves: his post as charity auctioneer

  - id: rep-also-the-wave
    outcome: also/reputation/fascinate
    opening: >
      An old woman at an upstairs window began waving to Elias each morning, as she did to the doctor. Before long he
      was raising a finger, and looking forward to it.
    leaves: his friendship with the old woman at the window

  - id: rep-also-the-stone
    outcome: also/reputation/blossom
    when: -amends -in-disgrace -business-ruined -much-promised -last-years
    opening: >
      Word came that if the new baths were ever built Elias would be asked to lay the first stone. He practised in the
      yard with a brick and a butter knife.
    leaves: the invitation to lay the first stone

  - id: rep-also-the-lecture
    outcome: also/reputation/blossom
    when: -much-promised -last-years
    opening: >
      The Institute, which booked its speakers years ahead, put Elias down for its great annual lecture, on any subject
      but the shortcomings of the Institute.
    leaves: the plan for the Institute lecture

  - id: rep-also-the-freedom
    outcome: also/reputation/blossom
    when: -amends -in-disgrace -business-ruined -much-promised -last-years
    opening: >
      There was talk that year of giving Elias the freedom of {town}, which carried the right to drive geese through the
      market. He enquired privately about geese.
    leaves: the promise of the freedom of the town

  - id: rep-also-the-visit
    outcome: also/reputation/blossom
    when: -amends -in-disgrace -business-ruined -much-promised -last-years
    opening: >
      A very great personage might one day pass through {town}, and Elias was chosen to say the thirty words of welcome.
      He got them down to six.
    leaves: the speech of welcome

  - id: rep-also-the-park
    outcome: also/reputation/blossom
    when: -much-promised -last-years
    opening: >
      Elias complained so often about the waste ground behind the market that the council resolved to make a garden of
      it some day, if he would draw up the plan and keep quiet.
    leaves: the plan for a garden behind the market

  - id: rep-also-the-reserve-list
    outcome: also/reputation/blossom
    opening: >
      The Burial Board, having been refused by everyone else, put Elias on its reserve list. He began taking his Sunday
      walk among the graves, with a proprietor's eye.
    leaves: the promised seat on the Burial Board

  - id: rep-also-the-almanac
    outcome: also/reputation/blossom
    when: -business-ruined
    opening: >
      The compiler of next year's almanac asked Elias for a few lines on how to get on in life. He sent twelve pages,
      and was told that there might be room for a series.
    leaves: the series in the almanac

  - id: rep-also-the-bill
    outcome: also/reputation/enhance
    opening: >
      The ironmonger let it be known that year that, whatever else might be said, Elias was the only customer who had
      ever pointed out an undercharge.
    leaves: the ironmonger's good word

  - id: rep-also-the-returned-book
    outcome: also/reputation/enhance
    opening: >
      Elias gave back a borrowed book that year, on the day named and with a torn page mended. The lender had never
      known such a thing, and showed it to visitors.
    leaves: his name as a safe borrower

  - id: rep-also-the-sweep
    outcome: also/reputation/enhance
    opening: >
      The sweep, who saw the inside of every house in {town}, gave it as his opinion that Elias was no worse than some,
      and the remark was widely quoted.
    leaves: the sweep's good opinion

  - id: rep-also-the-spelling
    outcome: also/reputation/enhance
    opening: >
      A signwriter consulted Elias about the spelling of "necessary", was saved from a costly mistake, and went about
      calling him a scholar.
    leaves: his name for learning

  - id: rep-also-the-wet-paint
    outcome: also/reputation/enhance
    opening: >
      Elias stood for an hour beside a newly painted bench, telling people not to be fools, and so earned the gratitude
      of fourteen pairs of trousers.
    leaves: his name for public spirit

  - id: rep-also-the-directions
    outcome: also/reputation/enhance
    when: -in-disgrace
    opening: >
      A lost traveller wrote to the newspaper that a severe gentleman in {town} had given him the only correct
      directions of his life. Everyone knew who was meant, and was rather proud.
    leaves: the traveller's tribute

  - id: rep-also-the-nod
    outcome: also/reputation/fascinate
    opening: >
      A crick in the neck made Elias appear to bow to everyone for a week. So many of them bowed back that he kept it on
      after it was better.
    leaves: his name for politeness

  - id: rep-also-the-crossing
    outcome: also/reputation/fascinate
    opening: >
      Elias glared a brewer's cart to a standstill so that he could cross the road, and some infants crossed behind him.
      They took to waiting for him at the kerb, and he took to being there.
    leaves: his post at the kerb

  - id: rep-also-the-parcels
    outcome: also/reputation/fascinate
    opening: >
      Unable to watch a woman in the post office tie a parcel so badly, Elias did it for her. Others held theirs out,
      and he began finding that he needed a stamp most days.
    leaves: his name for tying parcels

  - id: rep-also-the-quiz
    outcome: also/reputation/blossom
    opening: >
      The spelling team at the Woolpack, which had lost eight matches running, promised Elias the next vacancy. They
      said that he need not stay for the drinking.
    leaves: the promised place in the spelling team

  - id: rep-also-the-allotments
    outcome: also/reputation/blossom
    opening: >
      The allotment holders, who wanted somebody to be rude to the council for them, asked whether they might keep Elias
      in mind. He began saving up remarks.
    leaves: the plan to speak for the allotment holders

  - id: rep-also-the-tea
    outcome: also/reputation/blossom
    opening: >
      The doctor's wife, meeting Elias in a doorway, said that he must come to tea some time. He knew that people said
      this, and had his other collar starched all the same.
    leaves: the promised tea at the doctor's

  - id: rep-also-the-understudy
    outcome: also/reputation/blossom
    opening: >
      The man who read out the numbers at the charity draw was getting deaf, and it was hinted to Elias that he had the
      voice for it. He tried a few on the way home.
    leaves: the promised job at the charity draw

  - id: rep-also-the-jar
    outcome: also/reputation/fascinate
    weight: 0.5
    opening: >
      Elias got the lid off a jar for a woman on a doorstep, by mere ill temper. Other jars were brought out as he
      passed, and he began choosing that street.
    leaves: "his name for opening jars"

  - id: rep-also-the-snail-race
    outcome: also/reputation/fascinate
    weight: 0.5
    opening: >
      Some children asked Elias to hold the stakes in a snail race, as he looked unlikely to eat toffee. He was asked
      back, and came to know the form.
    leaves: "his standing at the snail races"

  - id: rep-also-the-echo
    outcome: also/reputation/fascinate
    weight: 0.5
    opening: >
      A sneeze of Elias's, under an arch, was heard three streets away and much admired. He was asked to show visitors
      the spot, and began carrying pepper.
    leaves: "the fame of his sneeze"
