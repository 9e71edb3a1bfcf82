# Asides for reaching a place, with or without moonlight on it, and for breaking a law there.
situations:
  - id: road-arrive-path-lay-down
    outcome: also/arrive
    opening: >
      The path went as far as {place}, {place.look}, and there it yawned and lay down.

  - id: road-arrive-burrs
    outcome: also/arrive
    opening: >
      {we} reached {place}, {place.look}, and several burrs got off, saying that this was their stop.

  - id: road-arrive-moved
    outcome: also/arrive
    opening: >
      Ahead lay {place}, {place.look}. For hours the place came no nearer. {we} arrived only by pretending to be going
      somewhere else.

  - id: road-arrive-hush
    outcome: also/arrive
    opening: >
      Next came {place}, {place.look}. A conversation stopped as {we} came in sight, and I cannot find who was having
      it.

  - id: road-arrive-wet-paint
    outcome: also/arrive
    opening: >
      {we} got to {place}, {place.look}. The paint is still tacky, and some has come off on this page.

  - id: road-arrive-drizzle
    outcome: also/arrive
    opening: >
      A rain too thin to drink kept {we.obj} company for miles, and turned back as {we} came to {place}, {place.look}.

  - id: road-arrive-downhill
    outcome: also/arrive
    opening: >
      It was downhill all the way to {place}, {place.look}. Looking back, it is downhill that way too.

  - id: road-arrive-picnic
    outcome: also/arrive
    when: "-grieving -hurt-today"
    opening: >
      {we} {we.has} reached {place}, {place.look}. With a basket and a rug I should have liked the spot.

  - id: road-arrive-shadow-first
    outcome: also/arrive
    opening: >
      {we} came to {place}, {place.look}. My shadow had got there some minutes before me, and was standing well back.

  - id: road-arrive-blister
    outcome: also/arrive
    opening: >
      Nine thousand steps and one blister brought {we.obj} to {place}, {place.look}.

  - id: road-arrive-directions
    outcome: also/arrive
    opening: >
      A toad's directions ("go on until you wish you hadn't") led {we.obj} straight to {place}, {place.look}.

  - id: road-arrive-footprints
    outcome: also/arrive
    slots: {me: -carried}
    weight: 0.6
    opening: >
      One set of old footprints led to {place}, {place.look}. {we} followed them there, and I have been all round
      looking for where they leave.

  - id: road-arrive-mate-first
    outcome: also/arrive
    slots: {mate: party -writer}
    when: "-grieving"
    opening: >
      {mate} was first to see {place}, {place.look}, and showed me round like the owner.

  - id: road-arrive-mate-wipes
    outcome: also/arrive
    slots: {mate: party -writer}
    opening: >
      {we} reached {place}, {place.look}. {mate} stopped and straightened {mate.their} collar, in case anyone lived
      there.

  - id: road-arrive-would-have
    outcome: also/arrive
    slots: {lost: party dead}
    subjects: death
    opening: >
      {we} came on to {place}, {place.look}. I wondered what {lost} would say to it, before I remembered.

  - id: road-arrive-companion
    outcome: also/arrive
    slots: {pet: small companion}
    opening: >
      {pet} rode on my head as far as {place}, and claims to have discovered the place.

  - id: road-arrive-lodger
    outcome: also/arrive
    slots: {lodger: small lodger, host: "party owner:lodger"}
    opening: >
      At {place}, {lodger} knocked from inside {host.obj} to ask why the jolting had stopped, and what the view was
      like.

  - id: road-arrive-drive
    outcome: also/arrive
    slots: {place: manor}
    weight: 2
    opening: >
      The mud turned into raked gravel, and there stood {place}, {place.look}. The doorstep came up to my chin.

  - id: road-arrive-back-soon
    outcome: also/arrive
    slots: {place: manor}
    weight: 2
    opening: >
      {we} came through laurels to {place}, {place.look}. A note on the door, the size of a bedsheet, said GONE TO SEE
      IT.

  - id: road-arrive-unpacked
    outcome: also/arrive
    opening: >
      {we} came next to {place}, {place.look}. It can only just have been unpacked, for there was still straw lying
      about.

  - id: road-arrive-mist
    outcome: also/arrive
    opening: >
      A patch of mist was taken away, like a cloth off a table, and underneath lay {place}, {place.look}.

  - id: road-moonlit-milk
    outcome: also/moonlit
    opening: >
      Moonlight had got to {place} first, and was spreading along one side like spilt milk.

  - id: road-moonlit-stripes
    outcome: also/moonlit
    opening: >
      At {place} the moonlight was coming through in stripes, and while they lasted one had to step over each as if it
      were asleep.

  - id: road-moonlit-beetle
    outcome: also/moonlit
    subjects: death
    opening: >
      Moonlight was passing over {place}, and leaving behind it a row of flat things that I took at first for doilies.

  - id: road-moonlit-lovely
    outcome: also/moonlit
    opening: >
      {we} found {place} lit sideways by the Moon, every grass blade gold. It does not last, and nobody warns you how
      much you will want to go and stand in it.

  - id: road-moonlit-buttons
    outcome: also/moonlit
    opening: >
      Coming to {place}, {we} saw moonlight wandering about loose, and stopped to rub mud on every button.

  - id: road-moonlit-band
    outcome: also/moonlit
    opening: >
      A finger of moonlight reached {place} for a while, and the dance music came with it, so clear that one could hear
      the ice in the glasses.

  - id: road-moonlit-moving-house
    outcome: also/moonlit
    opening: >
      As {we} got to {place}, all the woodlice were leaving with their furniture, to stay with friends until the
      moonlight had gone by.

  - id: road-moonlit-heel
    outcome: also/moonlit
    opening: >
      A patch of moonlight was sliding over the grass at {place}. Where it had been was the print of an evening shoe,
      with a heel deep enough to be buried in.

  - id: road-law-slipped
    outcome: also/law
    opening: >
      It slipped {who.s} mind that {law.rule}. There was a small cough from underground, and {law.cost}.

  - id: road-law-nobody-looking
    outcome: also/law
    opening: >
      {who} forgot that {law.rule}, and thought that nobody had seen. But a law does its own looking, and {law.cost}.

  - id: road-law-nearly
    outcome: also/law
    opening: >
      {who} very nearly obeyed the law that {law.rule}. Nearly does not count, and {law.cost}.

  - id: road-law-sorry
    outcome: also/law
    opening: >
      {who} broke the law that {law.rule}, and was sorry at once, but sorry does not count here, and {law.cost}.

  - id: road-law-grass-told
    outcome: also/law
    opening: >
      The grass told on {who.obj} for forgetting that {law.rule}, and {law.cost}. The grass is looking smug.

  - id: road-law-written-down
    outcome: also/law
    opening: >
      I have it written down that {law.rule}. I was sitting on the book when {who} broke that law, and {law.cost}.

  - id: also-moonlit-moonlight-stands-against-the-trees
    outcome: also/moonlit
    opening: >
      Moonlight was going from tree to tree at {place}, and each trunk that it left was white and dead down one side.

  - id: also-moonlit-the-daisies-are-out
    outcome: also/moonlit
    opening: >
      Moonlight was paying a short call at {place}, and all the daisies were pretending to be out.

  - id: also-moonlit-knew-that-there-was-moonlight
    outcome: also/moonlit
    opening: >
      {we} knew that moonlight was passing through {place} before seeing it, because the crickets were all talking in
      whispers.

  - id: also-moonlit-at-the-shadows-are-crowded
    outcome: also/moonlit
    opening: >
      At {place} the shadows were crowded together behind one rock, waiting for the moonlight to go over. They moved up
      a little for {we.obj}.

  - id: also-moonlit-a-thread-of-moonlight-runs
    outcome: also/moonlit
    opening: >
      For an hour or so a thread of moonlight ran right through {place}, humming, at about the height of the neck.
