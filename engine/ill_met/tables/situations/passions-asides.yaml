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
