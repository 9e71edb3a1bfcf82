# Long stories of the firm: a rival's bottle, a clerk's envelope, a child's share, a foreman's letters, two debts.
situations:
  - id: business-the-plum-brandy
    outcome: business/enhance
    title: The Plum Brandy
    when: -late
    unless: rival
    weight: 1.6
    slots:
      rival: "new:person rival"
    props:
      bottle: the bottle of plum brandy
    opening: >
      Elias beat {rival} to the lease of the tannery yard by ten minutes. His rival, who also dealt in {trade.goods},
      had stopped to buy a bottle of plum brandy to celebrate.
    happens: >
      {rival} looked at the wet signature and then at Elias, with deep attention, like someone meeting the person they
      are going to marry. "You keep it," {rival.they} said, and thrust the bottle at him. Whichever of them put the
      other out of business should drink it.
    closing: >
      Elias moved into the yard, and put {bottle} away at the back of a cupboard. He liked having an enemy far too well
      to want it opened.
    memory: >
      Elias beat {rival} to the tannery yard, and they laid down a bottle for whichever should ruin the other.
    leaves: the tannery yard
    changes:
      bottle: "+biz-bottle of:rival"

  - id: business-across-the-road
    outcome: business/fascinate
    title: Across the Road
    when: -late
    unless: rival
    weight: 1.6
    slots:
      rival: "new:person rival"
    props:
      bottle: the bottle of plum brandy
    opening: >
      Elias had been sleeping badly, for want of anybody to fight, until {rival} opened up directly opposite,
      selling {trade.goods} for slightly less.
    happens: >
      Elias cut his price, and {rival} gave away calendars. Elias opened at seven and found {rival.them} sweeping the
      step. At New Year {bottle.a} came over, with a card: "To be drunk by the survivor." Elias read it
      with his heart going like a bridegroom's, and ate an enormous breakfast.
    closing: >
      He put the bottle away in a cupboard, hoping that it would never come to that, and got up next day at five to
      annoy {rival}.
    memory: >
      {rival} set up opposite Elias, and sent over a bottle to be drunk by the survivor.
    leaves: "the contest with {rival}"
    changes:
      bottle: "+biz-bottle of:rival"

  - id: business-the-corkscrew
    outcome: business/enhance
    title: The Corkscrew
    weight: 0.8
    slots:
      bottle: "biz-bottle ago:4-"
      rival: "rival owner:bottle"
    opening: >
      {rival} had overreached, and Elias got out {bottle}, which was to be drunk by whichever of them finished the
      other.
    happens: >
      Elias had only to call in one note. He found the corkscrew. Then he thought about next Monday, and the Monday
      after, and having nobody's prices to walk past. He went over and was extremely offensive for an hour, at the end
      of which it emerged that he wanted only the back field, and would pay far too much.
    closing: >
      {rival} stayed in business, Elias had his field, and the bottle went back into the cupboard.
    memory: >
      Elias could have finished {rival}, and took only a field.
    leaves: "the field bought from {rival}"

  - id: business-a-draw
    outcome: business/fascinate
    title: A Draw
    weight: 0.5
    when: -mourning
    slots:
      bottle: "biz-bottle ago:12-"
      rival: "rival owner:bottle"
    opening: >
      One hot night the cork blew out of {bottle}, which had been waiting {bottle.ago} years for Elias or {rival} to
      ruin the other.
    happens: >
      It would not keep. Elias ran to {rival} with his thumb in it, and they agreed that, without prejudice, each should
      drink half. By the third glass they were explaining their best tricks. Elias was deeply touched at the amount of
      thought that had been spent on him.
    closing: >
      They finished the bottle, and next morning Elias, with a headache, undercut {rival} on
      everything.
    memory: Elias and {rival} drank the plum brandy together, and went on fighting.
    leaves: "the fresh campaign against {rival}"
    changes:
      bottle: -biz-bottle +gone

  - id: business-not-like-this
    outcome: business/repair
    title: Not Like This
    weight: 0.6
    slots:
      trouble: trouble ago:0-3 -reopened
      bottle: biz-bottle ago:2-
      rival: rival owner:bottle
    unless: plot-rescue ?gone ?resolved
    opening: >
      One black evening after {trouble}, Elias carried {bottle} over to {rival}, since it was meant for whichever of
      them outlasted the other.
    happens: >
      {rival} was furious. {Rival.they} had plans for ruining Elias that went years ahead, and had not got up at five
      all this time to have him fall over by himself. That night three loads of stock came in at Elias's back gate with
      the labels soaked off, and a list of {trade.buyers} who were slow payers.
    closing: >
      The loss was made up by summer, and the bottle came back unopened, with a note from {rival}: "When I say so."
    memory: >
      {rival} secretly saved Elias after {trouble}, wishing to ruin him personally.
    leaves: "the truce with {rival}"
    changes:
      leaves: +plot-rescue

  - id: business-the-survivor
    outcome: business/ruin
    title: The Survivor
    slots:
      bottle: biz-bottle
      rival: "rival owner:bottle"
    weight: 4
    opening: >
      Elias mortgaged the whole firm for one great attack on {rival}, and it failed. When {rival.again} came to buy up
      the wreck, Elias was waiting in the bare office with {bottle}, which had been promised to the survivor.
    happens: >
      Elias had washed one glass. {rival} said not to be an ass, and found a jam jar. They went through it all, blow by
      blow, who had known what and when, and each was astonished at how frightened the other had been. The place would
      have to be shut, but {rival} could find him a desk somewhere. Elias said that he would sooner eat it, and could
      live by copying. "I know," said {rival}. "I don't know what I shall do in the mornings." The brandy had been kept
      too near the stove, and had turned to something like varnish.
    closing: >
      They drank the whole bottle, and then Elias gave {rival} the keys and explained about the one that stuck.
    memory: >
      {rival} bought up the failed firm, and drank the plum brandy with Elias.
    changes:
      bottle: -biz-bottle +gone

  - id: business-intelligence
    outcome: business/mark-1
    title: Intelligence
    slots:
      rival: rival
    opening: >
      Elias paid a boy to bring him the contents of {rival.s} waste-paper basket, and pieced together an order for an
      enormous quantity of green paint.
    happens: >
      Green was evidently coming in. Elias had everything done in it, carts, crates and gates, and bought up every tin
      in the district so that nobody else could. In the spring he waited. The boy came as usual, with only one sheet,
      not even crumpled, which said, "It doesn't suit you."
    closing: >
      Buyers felt ill at the sight of the place and stayed away, and {rival}, who had been paying the same boy, came out
      in blue.
    memory: >
      Elias spied on {rival.s} waste paper, and was tricked into a season of green.
    leaves: the affair of the green paint
    changes: {leaves: +money +biz-custom}

  - id: business-snowed-up
    outcome: business/blossom
    title: Snowed Up
    slots:
      rival: rival
    unless: plot-stranded ?gone ?resolved
    opening: >
      Elias and {rival}, travelling to bid against each other for the same contract, were snowed up all night in one
      waiting room.
    happens: >
      Each sat on a bag of papers. About two o'clock {rival} produced a sausage, and Elias, after thought, a knife. By
      four they had admitted that neither could really fill the order alone, and that each had been meaning to win it
      first and lie awake afterwards. They swapped figures, face down, on a count of three.
    closing: >
      When the line was cleared they had drafted a joint bid, to be sent in as soon as they could agree whose name came
      first.
    memory: >
      Snowed up together, Elias and {rival} drafted a joint bid.
    leaves: "the joint bid with {rival}"
    changes: {leaves: +plot-stranded +biz-shared}

  - id: business-the-back-of-an-envelope
    outcome: business/blossom
    title: The Back of an Envelope
    when: -late
    unless: clerk|biz-envelope|biz-partner
    weight: 2
    slots:
      clerk: "new:person clerk"
    props:
      paper: the partnership envelope
    opening: >
      The new {clerk.tie}, {clerk}, had been three days in the office when {clerk.they} pointed out a mistake in Elias's
      adding.
    happens: >
      The room emptied. Elias went through the column, and through it again, and the newcomer was right. It was like
      hearing his own language abroad. {clerk} was already reaching for {clerk.their} coat when Elias asked what else
      was wrong, and by midnight they had laid out a wholesale side that would double the firm.
    closing: >
      Sooner than give a rise, Elias wrote "Partner, in due course" on an envelope, and {clerk}, who could tell what
      that added up to, used it as a bookmark.
    memory: >
      {clerk} caught Elias in an error, and was promised a partnership on an envelope.
    leaves: the plan for a wholesale side
    changes:
      paper: "+biz-envelope of:clerk"
      leaves: +biz-shared

  - id: business-a-better-offer
    outcome: business/enhance
    title: A Better Offer
    unless: biz-envelope|biz-partner
    slots:
      clerk: clerk -biz-partner
    props:
      paper: the partnership envelope
    opening: >
      {clerk} had been offered twice the money elsewhere, and Elias, who was in the middle of buying a second
      workshop, said that he would not stand in anybody's way.
    happens: >
      {clerk} cleared {clerk.their} desk very slowly. {Clerk.they} mentioned that the seller was bluffing about the
      roof, and where the spare key was, and that Elias got a headache if he missed lunch. Elias kept his eyes on his
      work. The door was already open when he was heard to say, "Wait."
    closing: >
      He wrote "Partner, in due course" on an envelope. {clerk} did not believe a word of it, but stayed, and got him
      the workshop at a third off.
    memory: >
      Elias kept {clerk} from leaving by promising a partnership on an envelope.
    leaves: the second workshop
    changes: {paper: "+biz-envelope of:clerk", leaves: +biz-built}

  - id: business-in-due-course
    outcome: business/mark-1 business/mark-2
    title: In Due Course
    weight: 0.9
    slots:
      paper: "biz-envelope -biz-refused ago:4-"
      clerk: "clerk owner:paper"
    opening: >
      After {paper.ago} years {clerk} brought out the envelope on which Elias had promised a partnership, and asked
      when due course was.
    happens: >
      It had gone soft as cloth. Elias meant to say the spring. He heard himself point out that it was not witnessed.
      {clerk} said, "No, it isn't," and until midsummer did exactly what {clerk.they} {clerk.was} paid for.
      Elias had had no idea how much else there had been. In June he made a slip in a tender, a matter of one nought.
    closing: >
      {clerk} copied the figure out faithfully and posted it, and the firm was bound to supply a whole year's order at
      a tenth of the price.
    memory: >
      Elias put off {clerk.s} partnership, and {clerk} let his mistake go out uncorrected.
    leaves: the tender with the missing nought
    changes:
      leaves: +money
      paper: +biz-refused

  - id: business-witnessed
    outcome: business/repair business/mend
    title: Witnessed
    weight: 1.2
    slots:
      trouble: "trouble ago:0-7 -treasure-lost"
      paper: "biz-envelope ago:3-"
      clerk: "clerk owner:paper"
    when: -thriving -family-ruined
    opening: >
      Elias was still out of pocket over {trouble}. {clerk} worked out a way to get the money back, but the bank wanted
      the signatures of two partners.
    happens: >
      Elias asked whether {clerk} still had that envelope, the one with the promise on it. {clerk} said that
      {clerk.they} might be able to lay hands on it, and took it out of {clerk.their} breast pocket. Elias said that it
      was a poor time to be given a share of anything. He crossed out "in due course" and called in a carter to witness.
    closing: >
      {clerk} signed as partner, the bank paid out, and Elias moved his desk a foot and a half to make room.
    memory: >
      Elias made {clerk} a partner at last, and so got clear of {trouble}.
    leaves: the new deed of partnership
    changes: {paper: -biz-envelope -biz-refused, clerk: +biz-partner}
    notes:
      clerk: "is junior partner in the firm, and still keeps the books"
    facts: {clerk: {tie: partner}}

  - id: business-outvoted
    outcome: business/fascinate
    title: Outvoted
    slots:
      clerk: "biz-partner ago:2-"
    opening: >
      For some months his partner {clerk} had agreed with Elias about everything, and Elias had begun to fear that he
      had spoiled a good clerk.
    happens: >
      He proposed, as a test, to paint the premises black. {clerk} thought it dignified. Elias proposed to charge
      customers for coming in. There was a long pause, and then a ledger hit the wall beside his head, and he was called
      a pig-headed miser who had been wrong about the storeroom for years. They went at it until the lamp gave out.
    closing: >
      Elias, hoarse and deeply content, asked {clerk} whether they might do it again on Monday.
    memory: >
      Elias provoked his partner {clerk} into arguing again.
    leaves: the Monday partners' meeting

  - id: business-half-of-nothing
    outcome: business/ruin
    title: Half of Nothing
    slots:
      paper: "biz-envelope ago:2-"
      clerk: "clerk owner:paper"
    opening: >
      The night before the firm was wound up, {clerk} laid on the desk the old envelope on which Elias had promised a
      partnership, and asked him to honour it.
    happens: >
      Elias explained that a partner would be liable for half the debts. {clerk} said that {clerk.they} had kept the
      books and knew what the debts were. {Clerk.they} had gone on telling {clerk.their} family, against all the
      evidence, that it was coming, and would like it to have been true for one day. Elias had refused people things all
      his life and knew how it was done. He said that the work had not been up to standard. He said it twice, to be sure
      of being believed, and put the envelope in the stove.
    closing: >
      The firm went down next morning with only Elias's name on it, leaving him his house and what he could earn by
      copying. {clerk} walked out owing nothing, and was a week working out why.
    memory: >
      The firm failed, and Elias burned {clerk.s} promise of a partnership to keep {clerk.them} clear of the debts.
    changes:
      paper: -biz-envelope +gone

  - id: business-the-shareholder
    outcome: business/blossom
    title: The Shareholder
    unless: biz-share
    weight: 8
    slots:
      kid: kin child -little -hurt
    props:
      share: the share bought with a marble
    opening: >
      Having heard Elias say that a firm could never have too much capital, {kid} came to the office with a marble.
    happens: >
      It was the good one, with the red twist. Elias began to explain, and saw that he was being offered everything that
      the investor had. He asked what return was expected. {kid} wanted to be told things. Elias drew up a
      certificate for one share, in his best writing, and found that he had begun to see a new wing going up on the
      strength of it.
    closing: >
      Elias locked the marble in the safe, and he and {kid} went out to chalk where the walls would go.
    memory: >
      {kid} bought one share in the firm for a marble, towards a new wing.
    leaves: the plan for a new wing
    changes:
      share: "+biz-share of:kid"

  - id: business-any-other-business
    outcome: business/repair business/mend
    title: Any Other Business
    slots:
      trouble: "trouble ago:0-7 -treasure-lost"
      share: "biz-share ago:6-"
      kid: "kin adult owner:share"
    opening: >
      Elias would discuss {trouble} with nobody, until {kid} produced the share bought in childhood for a marble, and
      called a general meeting.
    happens: >
      It was perfectly in order, for Elias had drawn it up himself. They held it in the kitchen. Elias had to read out
      the true figures and take questions from the floor, and the floor asked when he had last slept. It then moved that
      he stop trying to do it all alone. {kid} turned out to have Elias's head for figures, and better manners.
    closing: >
      {kid} had found a way to make up the loss by harvest, and Elias minuted a vote of thanks, carried unanimously.
    memory: >
      {kid} used a childhood share to call Elias to account, and put {trouble} right.
    leaves: "the arrangement that {kid} made"
    changes:
      share: -biz-share

  - id: business-the-dividend
    outcome: business/fascinate
    title: The Dividend
    weight: 0.5
    slots:
      share: "biz-share ago:2-"
      kid: "kin owner:share"
    opening: >
      It came to Elias in the night that he had never paid a dividend on the share that {kid} once bought with a
      marble.
    happens: >
      He got up and worked it out. It had to be paid in the currency subscribed, and with interest it came to two
      hundred and six. He went to every toyshop in the district, holding marbles up to the light and rejecting most, and
      was late for a meeting, and did not care. He had seldom enjoyed a calculation so much.
    closing: >
      {kid} opened the bag upside down, and Elias spent the evening on his knees, planning next year's.
    memory: >
      Elias paid {kid} a dividend of two hundred and six marbles.
    leaves: the yearly dividend of marbles

  - id: business-the-foremans-spectacles
    outcome: business/enhance
    title: The Foreman's Spectacles
    unless: foreman
    weight: 1.5
    slots:
      boss: "new:person foreman"
    opening: >
      Elias needed a foreman for the new shed, and the obvious man, {boss}, had turned the job down twice.
    happens: >
      The man could tell from the yard when anything was going wrong indoors. Elias handed him the terms a third time,
      and {boss} said that he had left his spectacles at home. The page was upside down. Elias looked out of the window,
      and remarked that he disliked written reports and would want everything by word of mouth.
    closing: >
      {boss} took the job, the new shed beat the old in its first month, and Elias never mentioned spectacles.
    memory: >
      Elias made {boss} foreman, and kept the secret that he could not read.
    leaves: the new shed
    changes:
      boss: +biz-unlettered

  - id: business-after-hours
    outcome: business/fascinate
    title: This Way Up
    slots:
      boss: "biz-unlettered ago:2-"
    opening: >
      {boss}, the foreman who could not read, stayed behind one night and asked gruffly what the first thing on the
      gate was, the one like a broken ring.
    happens: >
      Elias said that it was a C. They did the rest of the gate that week, and went on to invoices, there being no
      other literature on the premises. Elias was a sarcastic teacher and thought about it all day. In November {boss}
      stopped dead in the yard, in front of a crate, and said, "This way up," in a whisper.
    closing: >
      Elias ordered a book about pirates, as office supplies, and could hardly wait for closing time.
    memory: >
      Elias taught his foreman {boss} to read.
    leaves: the evening reading lesson
    changes:
      boss: -biz-unlettered +biz-lettered

  - id: business-in-writing
    outcome: business/mark-1 business/mark-2
    title: In Writing
    weight: 0.5
    slots:
      boss: "biz-unlettered ago:2-"
    opening: >
      Elias was out of temper with his foreman, {boss}, and instead of telling him that the big order had been changed
      he left a note.
    happens: >
      Elias knew quite well that the man could not read, and meant him to have to come and ask. {boss} carried the note
      about for three weeks, too proud to show it to anyone, and got up the whole order, beautifully, to the old
      instructions. When it was refused he laid the paper on Elias's desk and said, "You knew."
    closing: >
      The firm lost half a year's work, and {boss} put on his best collar and went to the night school.
    memory: >
      Elias spitefully gave a written order to {boss}, who could not read, and lost half a year's work.
    leaves: the spoiling of the big order
    changes: {leaves: +money, boss: -biz-unlettered +biz-lettered}

  - id: business-the-small-print
    outcome: business/repair business/mend
    title: The Small Print
    slots:
      trouble: "trouble ago:0-7 -treasure-lost"
      boss: "biz-lettered ago:1-"
    when: -thriving
    opening: >
      Knowing about {trouble}, one of the firm's suppliers sent a smooth man to offer a small loan, and Elias was tired
      enough to sign.
    happens: >
      His foreman, {boss}, who had come to reading late and never skipped, asked if he might see. It took fifty minutes,
      with a finger. The smooth man kept looking at his watch. Near the bottom {boss} asked what "forfeit" meant, and
      why it said that the supplier owed Elias compensation for years of short weight, "hereby waived."
    closing: >
      Elias tore up the paper and claimed the compensation, which was worth ten of the loan, and {boss} read the cheque
      aloud.
    memory: "{boss} read the small print, and so made good {trouble}."
    leaves: the compensation
    changes:
      boss: -biz-lettered

  - id: business-the-cocoa-tin
    outcome: business/repair
    title: The Cocoa Tin
    unless: biz-tin|plot-savings ?gone ?resolved
    slots:
      trouble: trouble ago:0-3 -reopened
      kin: kin|friend|servant adult
    props:
      tin: the cocoa tin
    opening: >
      After {trouble} there was a bill to be met by Friday, and no cash to be had in the time. One evening Elias's
      {kin.tie} {kin} put {tin.a} on the desk and stood back.
    happens: >
      It held what {kin} had put by towards seeing the islands. Elias said that it was out of the question,
      and counted it. It was just enough. He tried to write a receipt, and {kin} said that if he did {kin.they} would
      take it all back, and that the islands were not going anywhere.
    closing: >
      The bill was paid on the day, and Elias kept the empty tin on his desk, meaning to fill it very soon.
    memory: "{kin} paid a debt for Elias with the money put by in a cocoa tin for seeing the islands."
    leaves: "the loan from {kin}"
    changes:
      tin: +biz-tin of:kin
      leaves: +plot-savings

  - id: business-next-year
    outcome: business/enhance
    title: Next Year
    weight: 0.6
    slots:
      tin: "biz-tin -biz-put-off ago:2-"
      kin: "close owner:tin"
    opening: >
      Elias had at last refilled {tin} with the savings that {kin} had lent him, and was on his way to return it when
      he passed a warehouse for sale.
    happens: >
      The deposit came to the same sum, almost to the coin. He stood there for a quarter of an hour. That evening he
      explained that it would double {kin.s} money, and {kin}, who had seen him come up the street with the tin and had
      got out a map of the islands, said that it sounded very sensible.
    closing: >
      The warehouse was a wonderful bargain, and {kin} folded the map up along its old creases.
    memory: "Elias bought a warehouse with the money that he owed {kin} for the islands."
    leaves: the warehouse in the lower town
    changes: {tin: +biz-put-off, leaves: +biz-built}

  - id: business-a-business-trip
    outcome: business/blossom
    title: A Business Trip
    weight: 0.6
    slots:
      tin: "biz-tin ago:3-"
      kin: "close -hurt owner:tin"
    opening: >
      Elias still owed {kin} the holiday savings lent in {tin}, and he could not bear to be thanked, so he announced
      that the firm needed somebody to inspect the islands.
    happens: >
      It was a question of whether they had any {trade.goods} there. The work would take six weeks and involve a good
      deal of sitting on terraces. {kin} went, and sent a postcard every day, and came home peeling and shy with
      happiness. Being conscientious, {kin.they} had also asked in all the shops.
    closing: >
      To Elias's astonishment {kin} handed him the names of nineteen buyers, and the makings of an island agency.
    memory: "Elias repaid {kin} with a journey to the islands, and {kin.they} came back with buyers."
    leaves: the plan for an island agency
    changes:
      tin: -biz-tin -biz-put-off

  - id: business-unsecured
    outcome: business/mark-2
    title: Unsecured
    slots:
      tin: "biz-tin ago:1-"
      kin: "close owner:tin"
    opening: >
      The bank's examiner, going through the firm, asked about {tin}, and Elias could have said that it was for pencils.
    happens: >
      Elias said that it stood for a debt to {kin}, who had once lent him the price of a holiday, and that it came
      before the bank's. The examiner said that there was no paper. Elias said that this was why it came first. He was
      warned what would follow, and that night he filled the tin out of the till and delivered it.
    closing: >
      The bank called in every loan he had, and {kin}, holding the tin, asked why he looked so ill.
    memory: >
      Elias repaid {kin} ahead of the bank, and the bank called in his loans.
    leaves: the calling in of the loans
    changes: {leaves: +money +owing, tin: -biz-tin -biz-put-off}

  - id: business-by-instalments
    outcome: business/fascinate
    title: By Instalments
    props:
      jar: the dressmaker's marmalade
    unless: plot-in-kind ?gone ?resolved
    slots: {trade: -heavy}
    opening: >
      A dressmaker who owed Elias a great deal proposed to pay it off in marmalade, at one jar a month.
    happens: >
      He worked out that it would take seventy years, and agreed, to establish the principle. On the first of the month
      he tested a spoonful for short measure. It was dark, bitter and difficult, and he felt that it had been made by
      someone who understood him. He took to calling for it in person, and then to asking his other debtors what they
      could do.
    closing: >
      He opened a special ledger for payments in kind, and read it at breakfast, over {jar}.
    memory: >
      Elias let a dressmaker pay her debt in marmalade, and came to love it.
    leaves: the ledger of payments in kind
    changes:
      jar: +biz-marmalade +plot-in-kind

  - id: business-thick-cut
    outcome: business/blossom
    title: Thick Cut
    weight: 0.6
    slots:
      jar: "biz-marmalade ago:2-15"
    opening: >
      A great grocer, breakfasting with Elias to refuse him something, helped himself to {jar}, which came monthly in
      payment of an old debt.
    happens: >
      He stopped in the middle of a sentence. He asked who made it, and whether she could make ten thousand. Elias went
      round that afternoon with a contract very favourable to himself, and the dressmaker read it, stirring, and altered
      it with the wet end of the spoon. She also struck out the debt.
    closing: >
      They agreed on a marmalade works, half each, and Elias asked if he might still have his jar.
    memory: >
      Elias went into partnership with the dressmaker who had been paying him in marmalade.
    leaves: the plan for a marmalade works
    changes:
      jar: -biz-marmalade

  - id: business-the-heavy-jar
    outcome: business/mend business/repair
    title: The Heavy Jar
    weight: 0.6
    slots:
      trouble: "trouble money|mark ago:0-7 -treasure-lost"
      jar: "biz-marmalade ago:2-15"
    opening: >
      One month, when he was fretting about {trouble}, the marmalade arrived as usual in payment of the dressmaker's
      debt, and Elias could hardly lift it.
    happens: >
      Under an inch of peel it was solid coin. He went round at once. She said that she had been able to pay ever since
      her brother's legacy, but he had seemed to get so little pleasure out of anything else. She had been keeping it
      until he needed the money more than the marmalade.
    closing: >
      The dressmaker's coins covered the loss, once they had been washed, and Elias became a paying customer.
    memory: >
      The dressmaker paid her whole debt in a marmalade jar, and saw Elias through {trouble}.
    leaves: the dressmaker's repayment
    changes:
      jar: -biz-marmalade

  - id: business-the-low-chair
    outcome: business/blossom
    title: The Low Chair
    unless: banker
    weight: 1.5
    slots:
      bank: "new:person banker"
    opening: >
      The new banker, {bank}, kept a chair for borrowers with three inches sawn off its legs, and Elias had come to
      borrow.
    happens: >
      Elias saw how it was as he went down. He set out his scheme for another storey with his chin level with the
      blotter, and was refused. The next week he came again, carrying four wooden blocks, fitted them in silence, sat,
      and began from the beginning in the same words. {bank} had been waiting for somebody to do that.
    closing: >
      He promised the money for the building, and asked if he might keep the blocks.
    memory: >
      Elias brought blocks for the banker {bank.s} sawn-off chair, and was promised a loan.
    leaves: the plan for another storey
    changes:
      bank: +biz-low-chair
      leaves: +biz-storey

  - id: business-four-blocks
    outcome: business/repair business/mend
    title: Four Blocks
    weight: 0.7
    slots:
      trouble: "trouble money|mark ago:0-7 -treasure-lost"
      bank: "biz-low-chair ago:2-"
    when: -thriving
    opening: >
      After {trouble}, Elias went to {bank} with no scheme and no figures, and let himself down into the sawn-off chair
      that he had once propped up with blocks.
    happens: >
      Elias supposed that the answer was no. {bank} looked at the top of Elias's head for a while, with distaste. Then
      he unlocked a drawer, came round the desk, got down on the carpet in his good trousers, and told Elias to lift. He
      put the blocks under, one leg at a time. "Now ask properly," he said.
    closing: >
      Elias asked properly, and {bank} lent him enough to get over it.
    memory: >
      {bank} put the blocks back under the low chair, and saw Elias through {trouble}.
    leaves: "the loan from {bank}"
    changes:
      bank: -biz-low-chair

  - id: business-rounding
    outcome: business/mark-2
    title: Rounding
    slots:
      bank: banker
    when: -reputation-ruined
    opening: >
      {bank} was ready to renew the firm's overdraft for another year, and had asked Elias to the bank's anniversary
      dinner.
    happens: >
      In his speech {bank} said that the bank had served the town for a century. Elias said, not loudly, that it was
      ninety-seven years. {bank} smiled and said, very nearly a century. Elias said that he hoped the accounts were
      not kept on that principle. It got the only laugh of the evening, and he was pleased with it all the way home.
    closing: >
      In the morning {bank} stopped the overdraft, to the exact figure, and half of {trade.place} had to be shut up.
    memory: >
      Elias corrected {bank} in public, and lost his overdraft.
    leaves: the stopping of the overdraft
    changes:
      leaves: +quarrel

  - id: business-contents-unknown
    outcome: business/mend
    title: Contents Unknown
    slots:
      trouble: "trouble ago:0-3 -reopened -treasure-lost"
      parcel: "biz-parcel ago:2-"
      kin: "close owner:parcel"
    opening: >
      Hunting for anything to sell after {trouble}, Elias came on the parcel that {kin} had tied so badly, the Sunday
      they packed the shipment together.
    happens: >
      Elias had kept it for no reason. He got the knots undone at last, and on top of the goods lay a slip of paper:
      "Packed by {kin}. Mr Constant is doing his best. Please order again." There had been one in every parcel. He had
      always wondered why those customers were so loyal, and now he wrote and told them how he stood.
    closing: >
      Enough of them paid a year in advance to cover the loss, and Elias tied the parcel up again, badly.
    memory: >
      Elias found {kin.s} note in the old parcel, and its readers made good {trouble}.
    leaves: the year's advance orders
    changes:
      parcel: -biz-parcel

  - id: business-the-carters-child
    outcome: business/blossom
    title: The Carter's Child
    subjects: death
    when: -late -family-ruined
    unless: ward|biz-share
    weight: 1.5
    slots:
      kid: "new:person ward"
    props:
      share: the share bought with a marble
    opening: >
      When one of the firm's carters died, the man's child, {kid}, came to the office, having nowhere else to go, and
      asked to buy into the business.
    happens: >
      The capital was a marble. Elias said that there were institutions. "Yes," said {kid}. "I have been to look at
      one." It was nearly closing time, and raining, and Elias reflected that good help was dear, and that it might be
      cheaper to grow his own.
    closing: >
      He made out a certificate for one share, put the marble in the safe, and took {kid} home to be brought up to the
      trade. There was room on the gate for a second name.
    memory: >
      Elias took in {kid}, a carter's orphan, who bought one share in the firm for a marble.
    leaves: "the plan to put {kid.s} name on the gate"
    changes:
      share: "+biz-share of:kid"
      leaves: +biz-shared
