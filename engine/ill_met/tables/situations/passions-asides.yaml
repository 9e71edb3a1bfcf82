# A second piece of luck in Elias's pastimes, told in passing.
situations:
  - id: pas-also-the-rhythm
    outcome: also/passions/enhance
    slots:
      passion: passion
    opening: >
      That was the year when Elias stopped having to think about {passion}. His hands went ahead without him, and he
      followed, like a man out with a good dog.
    leaves: "his new ease at {passion}"

  - id: pas-also-the-query
    outcome: also/passions/enhance
    slots:
      passion: passion
    opening: >
      Other {passion.fellows} had begun to settle their disputes by saying, "Ask Constant." He complained of the
      postage, and answered every letter the same day.
    leaves: "his authority among the {passion.fellows}"

  - id: pas-also-the-repair
    outcome: also/passions/enhance
    slots:
      passion: passion
    opening: >
      A travelling mender did something to {passion.gear} that took two minutes, and it turned out that Elias had been
      rather good at {passion} all along.
    leaves: "the improvement to {passion.gear}"

  - id: pas-also-the-dream
    outcome: also/passions/fascinate
    slots:
      passion: passion
    opening: >
      Elias, who had only ever dreamed of being short-changed, began that spring to dream about {passion}, and took to
      going to bed early.
    leaves: "his habit of dreaming about {passion}"

  - id: pas-also-the-margins
    outcome: also/passions/fascinate
    slots:
      passion: passion
    opening: >
      In a second-hand book on {passion} Elias found the margins full of some stranger's objections. He answered them
      all in pencil, and had seldom enjoyed anyone's company so much.
    leaves: the argument in the margins

  - id: pas-also-the-dawn
    outcome: also/passions/fascinate
    slots:
      passion: passion
    opening: >
      Unable to sleep one June, Elias went to {passion.place} at sunrise, and discovered that this had been going on
      every day. He became a regular.
    leaves: "the sunrise hour in {passion.place}"

  - id: pas-also-the-congress
    outcome: also/passions/blossom
    slots:
      passion: passion
    opening: >
      The {passion.fellows} of three countries were to hold a congress, and wrote asking whether Elias would speak. He
      had the letter by heart before he reached the stairs.
    leaves: the invitation to the congress

  - id: pas-also-the-jar
    outcome: also/passions/blossom
    slots:
      passion: passion
    opening: >
      Elias started a jar that year, towards a whole summer of nothing but {passion}. He had never before saved up for
      anything except having savings.
    leaves: "the plan for a summer of {passion}"

  - id: pas-also-the-patent
    outcome: also/passions/blossom
    slots:
      passion: passion
    opening: >
      In the bath Elias thought of an improvement to {passion.gear}, and a manufacturer wrote back that there might one
      day be a Constant Pattern in the catalogue.
    leaves: the Constant Pattern

  - id: pas-known-since-boyhood
    outcome: also/passion
    opening: >
      Elias had been given to {passion} since he was a boy, and spoke of it about as often as he spoke of his savings.

  - id: pas-known-under-sundries
    outcome: also/passion
    opening: >
      For years there had been a line in Elias's accounts marked Maintenance, and what it really stood for was
      {passion}.

  - id: pas-known-by-accident
    outcome: also/passion
    opening: >
      Elias had gone in for {passion} long ago, meaning only to show that there was nothing in it, and had never been
      able to leave off.

  - id: pas-known-on-fridays
    outcome: also/passion
    opening: >
      Few people in {town} knew that Elias had a weakness for {passion}. He had always kept Friday evenings for it, and
      put them down as Appointments.

  - id: pas-known-on-advice
    outcome: also/passion
    opening: >
      A doctor had once prescribed {passion} for Elias's nerves, a fortnight of it, and he had been exceeding the dose
      ever since.

  - id: pas-also-the-whistle
    outcome: also/passions/enhance
    weight: 0.3
    opening: >
      That spring Elias, who had been trying in private since he was seven, suddenly found that he could whistle.
    leaves: his whistling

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

  - id: passions-blossom-the-plan-to-see-the
    outcome: also/passions/blossom
    opening: >
      Elias read that a comet was expected, some years off, and was surprised to find that he had already chosen the
      hill.
    leaves: "the plan to see the comet"

  - id: passions-blossom-the-plan-to-find-the
    outcome: also/passions/blossom
    opening: >
      A man on a bridge told Elias that nobody knew where the river began. Elias thought this slack, and started pricing
      boots.
    leaves: "the plan to find the river's source"

  - id: passions-blossom-the-plan-to-learn-to
    outcome: also/passions/blossom
    opening: >
      That year Elias saw somebody floating on her back in the reservoir, doing nothing whatever. He made private
      enquiries about lessons.
    leaves: "the plan to learn to swim"

  - id: passions-blossom-the-hope-of-the-cello
    outcome: also/passions/blossom
    opening: >
      There was a cello in the pawnbroker's window. Elias went in to say that the sun would spoil it, and came out
      having asked them to keep it for him.
    leaves: "the hope of the cello"

  - id: passions-blossom-the-plan-for-a-pear
    outcome: also/passions/blossom
    opening: >
      Elias ate a pear so good that he saved the pips in an envelope, and lay awake deciding which way the wall should
      face.
    leaves: "the plan for a pear tree"
