# Rows that fit anyone, for the long journals in which the same misfortune keeps coming.
situations:
  - id: hurt-and-inspected-by-flies
    outcome: also/hurt
    opening: >
      It was only after {wound.cause}, on sitting down, that {who} found {wound.a} in {who.their} {wound.part}, and
      began to shake.
  - id: hurt-and-packed-with-moss
    outcome: also/hurt
    opening: >
      {wound.cause} cost {who.obj} {wound.a} in the {wound.part}. A strip of shirt has been tied round it, and has
      turned a bad colour.
  - id: hurt-and-foretelling-rain
    outcome: also/hurt
    opening: >
      {who} did not come away whole from {wound.cause}. There is {wound.a} in {who.their} {wound.part}, and it will not
      bear touching.
  - id: hurt-and-found-by-everything
    outcome: also/hurt
    when: -grieving
    opening: >
      {wound.cause} left {who.obj} with {wound.a} in the {wound.part}. Every twig in the world has heard about it, and
      leans out to touch it.
  - id: healed-and-looked-for
    outcome: also/healed
    opening: >
      {who} felt about today for {wound} in {who.their} {wound.part}, and it had healed, and could not be found.
  - id: healed-without-notice
    outcome: also/healed
    opening: >
      {wound} in {who.s} {wound.part} has healed in its sleep, and left without a word of thanks.
  - id: returned-with-the-footprints
    outcome: also/claim/returned
    opening: >
      {other} was waiting further on, with a basket of {we.s} old footprints, and needed help {other.want} as much as
      ever.
  - id: returned-as-a-tree-stump
    outcome: also/claim/returned
    opening: >
      What I had taken for a stump stood up and was {other} again, still hoping for help {other.want}.
  - id: returned-out-of-breath
    outcome: also/claim/returned
    opening: >
      There was breathing round the next bend, and it was {other}, who had hurried to get ahead, and hoped for help
      {other.want}.
  - id: supper-in-single-file
    outcome: also/supper/all
    when: talking
    opening: >
      Supper went down in single file, each bite holding on to the next, and there was enough.
  - id: supper-and-a-full-stop
    outcome: also/supper/all
    opening: >
      {we} ate, and I have made a greasy mark here to prove it.
  - id: supper-sits-like-a-cat
    outcome: also/supper/all
    opening: >
      Tonight's meal turned round twice inside, like a cat, and settled.
  - id: supper-waves-from-the-spoon
    outcome: also/supper/all
    when: talking
    opening: >
      {we} had a proper supper, and the last of it waved.
  - id: law-and-the-grass-tells
    outcome: also/law
    opening: >
      For one moment {who} lost sight of the fact that {law.rule}. Somewhere a small book was written in, and
      {law.cost}.
  - id: law-and-no-excuses
    outcome: also/law
    opening: >
      The law that {law.rule} was broken today, by {who.obj}, and only slightly, but {law.cost}.

  - id: the-stone-whose-turn-it-was
    outcome: law/injury
    title: On Duty
    subjects: injury
    opening: >
      {who} forgot that {law.rule}, and a stone got up out of the path to see to it.
    happens: >
      It was quite a young stone, and had never been called on before. It looked round at the others. They lay there,
      giving it no help. It rolled a little way off, for the run-up, and stopped, and I believe that it would have been
      glad of any excuse. But a boulder coughed.
    closing: >
      The stone hit {who.obj} as hard as it could, and then lay close by, wretchedly.
    memory: "{who} broke {law}, and was struck by a young stone."
  - id: the-branch-that-was-held-back
    outcome: law/injury
    title: Held Back
    subjects: injury
    opening: >
      At {place} there is a thorn branch bent back like a bow, kept ready for anyone who forgets that {law.rule}.
    happens: >
      It is held by a very old snail. He has been holding it since the law was made, and has missed a good deal. When
      {who} made the mistake he did not believe it at first. Then a look of great peace came over him.
    closing: >
      He let go, the branch laid {who.obj} flat, and the snail set off home to see how the children had turned
      out.
    memory: "{who} broke {law}, and was hit by the branch that was kept for it."
  - id: a-kiss-for-the-wrong-reason
    outcome: unwitched/kiss
    slots: {mate: party owner:who}
    title: Tucking In
    opening: >
      {who} was asleep, or nearly, with {spell.sign}, when {mate} bent over to tuck in the coat.
    happens: >
      It was not meant for a cure. It was the sort of kiss that is put on a forehead like a lid on a jar, to keep what
      is in it until morning. But there was a small click, because a witchery knows true love even when it is only
      being tidy.
    closing: >
      {spell} was gone, and {who} kept {who.their} eyes shut a little longer, out of tact.
    memory: "A goodnight kiss freed {who} from {spell}."
  - id: paid-by-the-weight
    outcome: asking/paid
    title: Fair Weight
    subjects: death
    opening: >
      {other}, {other.look}, came about {about}, dragging a pair of scales.
    happens: >
      Into one pan went everything that had been left at home: a scarf, a half-finished chair, a tooth. The other pan
      was for {we.obj} to fill. A crumb went in, and then a handful, and the scarf did not stir. It was only when a
      whole
      meal had been heaped up that {other} quietly put a foot on that side.
    closing: >
      {other} called it even, and hauled the meal away, wearing {about.s} scarf.
    memory: "{other} weighed what was left of {about} against a meal, and took the meal."
  - id: paid-and-given-change
    outcome: asking/paid
    title: The Change
    subjects: death
    opening: >
      {other} had been to every door asking for {about}, and did not need telling when {other.they} saw my face.
    happens: >
      There is no price for such a thing yet. I put down a meal, because something had to be put down. {other} walked
      all round it. {about} had never owned so much food in {about.their} life, it seems, and honestly it was too much.
      {other} broke off a corner and pushed it back, and then could not let go of it.
    closing: >
      In the end {other} took the whole meal for {about}, corner and all.
    memory: "{other} was paid a meal for {about}, and tried to give change."
  - id: the-theft-by-appointment
    outcome: beast/steal/lost
    title: By Appointment
    opening: >
      {other}, {other.look}, called to say that {other.they} would be robbing the food bag in ten minutes.
    happens: >
      {who} sat on the bag, on principle. The time came, and {other} was seen a long way off, on a stone, looking at
      the sky and making no move at all. It was unbearable. In the end {who} went over to find out what had gone
      wrong, and it was only a burr with a face drawn on.
    closing: >
      By the time {who} got back, {other} had been through the bag and done it up again.
    memory: "{other} robbed the food bag by appointment."
