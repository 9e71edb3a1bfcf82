# Blows to what Elias owns, what he plans and what is said of him.
situations:
  - id: the-safest-place
    outcome: take-wealth
    title: Where Nobody Would Look
    subjects: fire
    slots:
      thing: treasure small
    when: -family-ruined
    opening: >
      Having twice seen {sign} at the window, looking at {thing}, Elias decided that it was not safe where it was.
    happens: >
      He moved it every night for a month, telling no one, to ever cleverer places. It went into a boot, a loaf, the
      lining of a chair. At last he thought of the cold stove in the spare room, and slept soundly. In October he came
      home soaked, and found that some kind person had lit a fire in there to air his things.
    closing: >
      He raked through the ashes with a fork, and found nothing of {thing} that he could swear to. The worst was having
      to say thank you.
    memory: >
      Elias hid {thing} in a stove for safety, and it was burned.
    leaves: "the burning of {thing}"
    changes: {leaves: +money +insurable +treasure-lost}

  - id: the-bid-against-himself
    outcome: take-wealth
    title: Merely to Know
    slots:
      thing: treasure
    opening: >
      Elias put {thing} into an auction, merely to learn what it was worth. He meant to buy it in himself.
    happens: >
      The bidding was insulting. He sat with his arms folded while it crawled up by pennyworths, and resolved not to
      lift a finger until the room had come to its senses. The auctioneer looked straight at him and said, "All done?"
      Elias stared coldly back.
    closing: >
      A stranger took {thing} away for the price of a lunch, and would not sell at any figure, having seen Elias's face.
    memory: >
      Too proud to bid, Elias let {thing} go at auction for almost nothing.
    leaves: "the auction of {thing}"
    changes: {leaves: +money +treasure-lost}

  - id: the-wager-on-a-date
    outcome: take-wealth
    title: A Certainty
    slots:
      thing: treasure
    when: -reputation-ruined
    opening: >
      A man at dinner said that the great frost had begun on a Tuesday. Elias said Wednesday, and before the cheese he
      had staked {thing} on it.
    happens: >
      The man laughed, and tried to let him off. Elias insisted on witnesses. They sent out for the old newspapers, and
      it had begun at ten to midnight on the Tuesday, after he had gone to bed. Everybody said that this was as good as
      a draw. The man said he had no use for the thing.
    closing: >
      Elias delivered {thing} at eight next morning, and saw it put in a shed.
    memory: >
      Elias bet {thing} on a date, lost by ten minutes, and insisted on paying.
    leaves: "the gambling away of {thing}"
    changes: {leaves: +money +treasure-lost}

  - id: the-treasure-proved
    outcome: take-wealth
    title: Genuine
    slots:
      thing: treasure
    when: -business-ruined
    opening: >
      A visitor wondered, in passing, whether {thing} was quite what Elias took it for.
    happens: >
      It had never crossed his mind, and now nothing else did. He could not enjoy the sight of it. He found an expert,
      who said that it looked right, but that to be certain one would have to take off a very small piece; and then, as
      that was inconclusive, a larger one. Each time he asked whether Elias really wished him to continue.
    closing: >
      The report said that {thing} had been perfectly genuine. It came with what was left, in a bag.
    memory: >
      Elias had {thing} tested until there was nothing left of it.
    leaves: "the destruction of {thing}"
    changes: {leaves: +money +treasure-lost}

  - id: the-rival-he-invented
    outcome: take-wealth
    title: Another Interested Party
    slots:
      asset: asset biz-built
    unless: plot-alias|plot-outbid ?gone ?resolved
    opening: >
      Elias owned {asset}, and to see whether it was properly appreciated he wrote to his own office under a false name,
      making an offer for it.
    happens: >
      He got back a reply so feeble that he wrote again, more cunningly. The false name turned out to be a formidable
      man. Elias lay awake thinking what he would try next, and then got up and tried it; it was a joy to have so good
      an opponent. By spring the stranger had won, and the deed was sealed, and lodged in a name that no living person
      could prove was his.
    closing: >
      The court held {asset} in trust for the missing purchaser. Elias's attempt to explain was taken very badly.
    memory: >
      Elias sold {asset} to a man he had invented, and could not get it back.
    leaves: the sale to the imaginary buyer
    changes:
      leaves: +money +plot-alias +plot-outbid

  - id: the-perfect-contract
    outcome: take-wealth
    title: Clause Nineteen
    slots:
      asset: asset
    opening: >
      Elias pledged {asset} against a trifling loan, under a contract that he had drafted himself and thought the best
      thing of its kind.
    happens: >
      Payment was due by noon. He was crossing the square with the money when {sign} made him jump and he dropped it,
      and he would not go on until he had found the last coin. It was four minutes past. The lender, a mild man, said
      that surely no court would hold him to that. "It certainly would," said Elias, stung, and showed him why.
    closing: >
      The lender took the forfeit, apologising. Elias had the clause framed.
    memory: >
      Elias lost {asset} by proving that his own contract was watertight.
    leaves: "the forfeiting of {asset}"
    changes:
      leaves: +money

  - id: the-man-who-knew-how
    outcome: take-wealth
    title: Duties Unclear
    slots:
      asset: asset biz-built
    opening: >
      Going through the wages, Elias came on an odd-job man whose duties nobody could explain, except that they had to
      do with {asset}.
    happens: >
      He sent for him. The man said that he mostly just went and had a look, of an evening, and sometimes did a bit
      of something. Asked to put this in writing, he could not. He was paid to the end of the week, and at the door
      began to say, "When it turns wet, you'll want to," but Elias had rung for the next.
    closing: >
      It turned wet in November, and by December {asset} had to be written off entirely. Nobody ever found out what the
      man used to do.
    memory: >
      Elias dismissed the one man who knew how to look after {asset}, and lost it.
    leaves: "the writing off of {asset}"
    changes:
      leaves: +money

  - id: the-treasure-for-the-doctor
    outcome: take-wealth
    title: No Receipt
    subjects: illness
    slots:
      thing: treasure
      who: "person close hurt -baby ago:0-3"
    opening: >
      There was a new treatment that might help {who}, and Elias, who would not touch capital, quietly sold {thing} to
      pay for it.
    happens: >
      Elias had checked every figure but the doctor's diploma. He had wanted so much for it to be true that he had not
      liked to. There were six bottles, and {who} drank them faithfully and claimed to feel a difference, until Elias,
      seeing {sign} at the spoon, tasted the seventh and found it to be cold tea.
    closing: >
      The doctor had left town. When {who} asked what had become of {thing}, Elias said that he had grown tired of it.
    memory: >
      Elias sold {thing} to buy {who} a cure that proved to be cold tea.
    leaves: "the sale of {thing} to a quack"
    changes: {leaves: +money +treasure-lost}

  - id: the-treasure-never-used
    outcome: take-wealth
    title: Out of the Light
    slots:
      thing: treasure
    when: -business-ruined
    opening: >
      People would keep touching {thing}, so Elias had it wrapped in oilcloth and bricked into a dry corner of the
      cellar.
    happens: >
      It was a great relief. He found that he enjoyed it more than ever, now that he had only to think of it, and he
      would sometimes go down after dinner and look at the bricks. When {sign} took to sitting there, beside a crack, he
      shooed it off. In the end a plumber had to get at a pipe.
    closing: >
      Behind the bricks the floor had dropped into an old well, and taken {thing} with it. For months Elias had been
      enjoying a hole.
    memory: "Elias walled up {thing} to keep it safe, and it fell down a forgotten well."
    leaves: "the loss of {thing} down the well"
    changes: {leaves: +money +insurable +treasure-lost}

  - id: the-plan-perfected
    outcome: ruin-prospects
    title: One More Draft
    slots:
      plan: prospect
    opening: >
      Only Elias's word was needed to settle {plan}. He said that he would just look over the arrangements.
    happens: >
      He found a small thing, and putting that right disturbed two others. It was so beautiful on paper, and he could
      see how people would get their thumbs on it. He asked for a week, then for a month. Letters came asking for his
      answer, and by and by they left off coming.
    closing: >
      When he had finished there was no flaw anywhere, and the chance had been gone for three weeks.
    memory: "Elias polished the arrangements for {plan} until the chance for it had passed."

  - id: the-credit-for-the-idea
    outcome: ruin-prospects
    title: A Lucky Man
    slots:
      plan: prospect business
    opening: >
      A woman whose backing Elias needed for {plan} gave it gladly, and added that he was a lucky man.
    happens: >
      Elias had his hat on. He had only to go down the steps. But {sign} was on the top one, and in the moment that he
      stood waiting for it to move he turned round and asked what, exactly, she had meant by lucky. She said that it
      hardly mattered. He agreed, and sent her a chronology.
    closing: >
      She wrote back that he evidently owed nothing to anybody, and had better keep it so. Without her the whole thing
      fell through.
    memory: "Elias wrecked {plan} by insisting that he owed nothing to luck."

  - id: the-word-please
    outcome: ruin-prospects
    title: The Usual Form
    slots:
      plan: prospect -family
    opening: >
      It turned out that {plan} could not go ahead without a form, and the form began, "I humbly beg."
    happens: >
      He altered this to "I require". It was sent back. The woman at the counter told him that nobody read that part,
      that it was only printed there, that she herself did not think he was begging. She held the pen out to him with
      her own hand over the words. He had been called a number of things, he said, but he was not a beggar.
    closing: >
      The last day for signing went by, and the whole thing lapsed. Elias kept the form.
    memory: >
      Elias gave up {plan} sooner than sign a form that said "I humbly beg".

  - id: the-looking-forward
    outcome: ruin-prospects
    title: Seen Skipping
    slots:
      plan: prospect ago:0-2
    when: -reputation-ruined
    opening: >
      Elias was thinking about {plan} on his way down the street, and gave a small skip to get over {sign}. Somebody
      saw.
    happens: >
      By evening three people had told him how nice it was to see him so excited. One of them pressed his arm. He lay
      awake, feeling like a house with the front off; if the thing should fail now, they would all know that he had
      wanted it, and they would be sorry for him.
    closing: >
      In the morning he threw the whole thing up, saying that he had never been very keen. He was careful afterwards
      to walk evenly.
    memory: "Elias threw up {plan} because people had noticed how much he wanted it."

  - id: the-price-of-advice
    outcome: ruin-prospects
    title: Consider the Source
    slots:
      plan: prospect
      who: person close adult met
    when: -reputation-ruined
    opening: >
      {who} noticed that Elias had put down the wrong day for a meeting about {plan}, and was so unwise as to mention it
      in company.
    happens: >
      Elias saw at once that it was true. Given five minutes alone he would have changed it and thought of it as his own
      correction. As it was, he explained to the table why {who} was confused, and was so convincing that there could be
      no going back. For six weeks he watched the wrong day come towards him.
    closing: >
      He turned up on it, in his best coat, a week after everything had lapsed. {who} never said a word about it, and
      Elias found that hard to forgive.
    memory: >
      Elias let {plan} fail sooner than admit that {who} was right about a date.

  - id: the-postmortem-in-advance
    outcome: ruin-prospects
    title: In the Event of Failure
    slots:
      plan: prospect business
    opening: >
      So as to be ready for anything, Elias wrote out in advance whose fault it would be if {plan} came to nothing.
    happens: >
      There was a paragraph for everyone who could possibly have a hand in it, down to the postman. It was only a
      precaution. He left it on a shop counter, being distracted by {sign}, and by evening they had all read it. One of
      them sent to ask why Elias himself was not in it.
    closing: >
      Not one of them would lift a finger, and the thing had to be abandoned. Elias noted that he had been right about
      them all.
    memory: >
      Elias shared out the blame for {plan} before it had failed, and so it did.

  - id: the-lost-child-s-reward
    outcome: discredit-name
    title: As Advertised
    unless: plot-missing ?gone ?resolved
    opening: >
      A small boy went missing at the fair, and it was Elias who found him, asleep under a stall, and carried him a mile
      home.
    happens: >
      The mother fell on her knees in the street. The whole neighbourhood was out, weeping and trying to shake his hand,
      and he could feel his own face beginning to go. He had to say something quickly. There was a bill on the lamp
      post, with {sign} sitting under it, and he said that he believed a reward had been mentioned.
    closing: >
      The neighbours made it up between them, in small change, while he stood there. By morning it was all round {town}
      that he had charged for the boy.
    memory: >
      Elias found a lost boy, and to hide his feelings claimed the reward.
    leaves: the fee that he took for the lost boy
    changes:
      leaves: +rumour +plot-missing

  - id: the-stopped-clock
    outcome: discredit-name
    title: Seven Minutes
    when: -reputation-ruined
    unless: plot-clock ?gone ?resolved
    opening: >
      Elias proved that the town clock was seven minutes slow, and gave the council no peace until it was put right.
    happens: >
      It was done overnight, without notice. In the morning half of {town} was docked for lateness, and a bride was
      thought to have changed her mind. It emerged that the old clock-winder had kept it slow on purpose, all his life,
      so that people running for things would catch them. He was dismissed on Elias's evidence.
    closing: >
      Whoever missed anything in {town} that year, by however much, said bitterly, "That's Constant."
    memory: >
      Elias had the town clock corrected and its kindly winder dismissed, and was blamed for every lateness.
    leaves: the affair of the town clock
    changes: {leaves: +rumour +plot-clock}

  - id: the-nightingale-silenced
    outcome: discredit-name
    title: A Nuisance
    subjects: animal-harm
    opening: >
      A nightingale came to the tree outside Elias's window, the first in {town} in living memory, and people brought
      chairs.
    happens: >
      He listened too, the first night, and it made him think of everything that he had not done. On the second it was
      worse. On the fifth he leaned out in the dark, not knowing that two hundred people were sitting silently below,
      and threw a boot. He had not expected to hit anything.
    closing: >
      The bird was buried by subscription. Elias's boot was put in a case at the library, with a card saying whose it
      was.
    memory: >
      Elias killed the town's nightingale with a boot, in front of two hundred people.
    leaves: the killing of the nightingale
    changes:
      leaves: +rumour

  - id: the-dog-s-opinion
    outcome: discredit-name
    title: Animals Always Know
    when: -reputation-ruined
    unless: plot-town-dog ?gone ?resolved
    opening: >
      There was an old dog in {town} that loved everybody, burglars included, and one market day it looked at Elias and
      growled.
    happens: >
      It was looking at {sign}, just behind him. He could have laughed. Instead he came back next day with a chop, and
      the day after with two witnesses, and finally he went down on his knees in the square and demanded to know what he
      was supposed to have done. The dog backed under a stall, shaking.
    closing: >
      The dog would give no particulars. But people said that animals always knew, and called their children in when
      Elias went by.
    memory: >
      The friendliest dog in {town} growled at Elias, and the town drew its conclusions.
    leaves: the affair of the growling dog
    changes:
      leaves: +plot-town-dog +rumour

  - id: the-place-in-the-boat
    outcome: discredit-name
    title: First Off
    subjects: drowning
    when: -business-ruined
    opening: >
      The market boat struck a post in four feet of water, and Elias was the first ashore, dry, with his account books
      on his head.
    happens: >
      He had seen at once that there was no danger, and had said so, while stepping on people. No one was hurt. It might
      have blown over if a young woman on the bank had not had a sketchbook and a real gift; she caught the very set of
      his mouth, and the old lady's hand on his ankle.
    closing: >
      The picture was printed, and sold out twice in {town}. Elias wrote to point out that the water was drawn too deep.
    memory: Elias was sketched climbing over other passengers to get off a grounded boat.
    leaves: the scramble off the market boat
    changes:
      leaves: +rumour

  - id: the-secret-charity
    outcome: discredit-name
    title: Tuesday Evenings
    when: -passions-ruined -reputation-ruined -late
    opening: >
      Every Tuesday after dark Elias went to a house in a back street, and one night {sign} brushed against him there,
      and his cry brought the neighbours to their windows.
    happens: >
      The house was his old schoolmistress's, and he went to cut her toenails and leave something under the clock. The
      town supposed a gambling den at the very least. A deputation called, and said that a word of explanation would be
      enough. Elias thought of it getting about that he was soft, and told them to mind their own business.
    closing: >
      They believed the worst, and went off to spread it. Elias gave up the Tuesdays.
    memory: >
      Elias let the town think the worst of his secret visits sooner than be known to be kind.
    leaves: the mystery of the back-street house
    changes:
      leaves: +rumour

  - id: the-town-takes-sides
    outcome: discredit-name
    title: Not a Word Against Him
    slots:
      who: person close adult estranged -disowned ago:0-3
    when: -reputation-ruined -family-ruined
    unless: plot-own-account ?gone ?resolved
    opening: >
      People still asked {who} why {who.they} had broken with Elias, and the only answer was, "You must not blame him."
    happens: >
      This was felt to be sinister. Elias, hearing that there was talk, assumed that he had been denounced, and went
      from house to house giving his side. He told them exactly what he had done, with the reasons. Until then few of
      them had known the half of it.
    closing: >
      By the time he had been all round {town}, it was solidly on the other side. Someone sent {who} a ham.
    memory: >
      Elias went round justifying his break with {who}, and so told the town what he had done.
    leaves: his confession on the town's doorsteps
    changes:
      leaves: +plot-own-account +rumour

  - id: the-invoice-to-the-dead
    outcome: discredit-name
    title: Account Rendered
    subjects: death
    slots:
      who: "person close adult dead ago:1-6"
    opening: >
      Elias had never closed his little account with {who}, and every quarter he still made out the statement: one
      umbrella, lent.
    happens: >
      Elias liked writing the name. He kept the statements in a drawer, and no one would have known if {sign} had not
      startled him into upsetting it, and somebody helpful had not posted them all. They were opened at the cemetery
      office. The latest was marked, "I should be glad to hear from you."
    closing: >
      It was all over {town} that Elias was dunning the dead for an umbrella. He said that a debt was a debt.
    memory: >
      The town learned that Elias still wrote out bills to the dead {who}, and took it for greed.
    leaves: the billing of the dead
    changes:
      leaves: +rumour

  - id: the-limp-explained
    outcome: discredit-name
    title: How It Happened
    subjects: injury
    when: -reputation-ruined -business-ruined
    slots:
      who: "person close adult hurt ago:1-"
      harm: "trouble sickbed of:who ?resolved"
    opening: >
      Elias was on the platform, about to be thanked for auditing the hospital's accounts, when the chairman spotted
      {who} in the hall and called for a few words on Elias's private kindness.
    happens: >
      {who} began by saying that nobody must blame Elias. Most of the audience had not heard about {harm}, so it had
      to be explained how that had come about, and that it had not been meant. The defence went loyally on, detail by
      detail, in a deepening hush.
    closing: >
      The vote of thanks was not put. {who} asked anxiously on the way out whether it had helped, and Elias said that it
      had.
    memory: >
      Defending Elias in public, {who} let out that the harm {who.they} had come to was Elias's doing.
    leaves: the disclosure at the hospital meeting
    changes:
      leaves: +rumour

  - id: the-thing-he-could-spare
    outcome: take-wealth
    title: Easily Spared
    slots: {asset: asset}
    opening: >
      A dealer happened to say that Elias could never afford to part with {asset}.
    happens: >
      Elias said that he could part with it tomorrow and not notice. The dealer had meant no offence; anybody could see
      that he was attached to it. To show how little, Elias named a ridiculous price. The dealer, who was
      honest, begged him to sleep on it, and Elias halved the figure.
    closing: >
      By Friday the sale had gone through. Elias passed the dealer in the street, whistling, and went home and lay on
      the floor.
    memory: >
      Elias sold {asset} for next to nothing, to prove that he could spare it.
    leaves: his fit of bravado
    changes: {leaves: +money}

  - id: the-name-misspelt
    outcome: take-wealth
    title: Not Known
    slots: {asset: asset}
    opening: >
      A paper came that Elias had only to sign if he wished to keep his rights in {asset}, but it was addressed to a Mr
      Constable.
    happens: >
      He wrote on it that no such person lived there. It came again for Mr Consent, and he sent that back too. A clerk
      called, looked him in the face, and asked whether he was not, to all intents, the gentleman meant. Elias said that
      he was not in the habit of being people to all intents.
    closing: >
      No Mr Constable having signed, the rights went to the next applicant. The letter telling Elias so was spelt
      correctly.
    memory: >
      Elias would not sign a paper that misspelt his name, and so lost {asset}.
    leaves: the affair of the misspelt name
    changes: {leaves: +money}

  - id: the-fool-with-the-mine
    outcome: take-wealth
    title: Almost a Shame
    slots: {asset: asset}
    opening: >
      Elias met a man so simple that he was willing to give a whole tin mine in exchange for {asset}.
    happens: >
      The man had come out in odd boots. He kept losing his place in the agreement, and asking whether he ought not to
      consult somebody, and Elias, who was almost ashamed, hurried him to the signing before his friends could hear of
      it. There was no time to go and look at the mine.
    closing: >
      The mine lay under a lake. The simple man took possession of his side of the bargain on Monday, in boots that
      matched.
    memory: >
      Thinking that he was cheating a fool, Elias gave {asset} for a flooded mine.
    leaves: the swindle of the tin mine
    changes: {leaves: +money}

  - id: the-claim-looked-into
    outcome: take-wealth
    title: A Thorough Search
    slots: {asset: asset}
    opening: >
      A woman wrote claiming a tenth of {asset}, on grounds so feeble that she would have gone away for a box of pears.
    happens: >
      Elias resolved to crush her. He spent a month among old papers, going much further back than his own side thought
      wise, and at the bottom of the last box he found something that everybody had missed. It was a lovely piece of
      research. He had read half of it out in court before he saw where it was tending.
    closing: >
      It proved that she was entitled to all ten tenths, and she got them. The judge complimented him on his industry.
    memory: >
      Fighting a small claim, Elias proved that {asset} belonged to somebody else.
    leaves: the lawsuit that he argued too well
    changes: {leaves: +money}

  - id: the-owner-on-paper
    outcome: take-wealth
    title: In Name Only
    slots: {asset: asset}
    opening: >
      To save a trifle in tax, Elias put {asset} in the name of a man who came round to clean the windows.
    happens: >
      It was explained to the man that this meant nothing. But he had never had anything in his name before, and it
      worked on him. He bought a hat. He took to dropping in and asking how things were going, and then to asking why
      they were not going better. One day he brought a nephew who had been to college.
    closing: >
      They thanked Elias for his past services, and said that they would manage without him. He had no more tax to pay
      on it at all, since it was no longer his.
    memory: >
      Elias put {asset} in a window cleaner's name to save tax, and the man kept it.
    leaves: the affair of the window cleaner
    changes: {leaves: +money}

  - id: the-two-lists
    outcome: take-wealth
    title: Sell and Keep
    slots: {asset: asset biz-built}
    opening: >
      Elias made two lists, one of things to be got rid of and one of what he would never part with, which so far said
      only {asset}.
    happens: >
      He did not head them, since he knew which was which and ink was dear. He gave one to his agent, with orders to
      take any offer and not come bothering him with questions. The agent did come, twice, looking troubled, and was
      told through the door that he had his instructions.
    closing: >
      The agent disposed of {asset} in an afternoon, for what it would fetch. Elias still had the broken chairs.
    memory: >
      Elias gave his agent the wrong list, and {asset} was sold off as rubbish.
    leaves: the muddle of the two lists
    changes: {leaves: +money}

  - id: the-coin-consulted
    outcome: ruin-prospects
    title: Heads
    slots:
      plan: prospect
    opening: >
      Elias had quite made up his mind in favour of {plan}, and tossed a penny merely to have heads confirm it.
    happens: >
      It came down tails. He made it the best of three, and then of nine. He tried another penny. Towards midnight he
      got heads at last, and was reaching for his pen when it struck him that he had been badgering a witness. He added
      up the whole evening honestly, and tails had it by forty.
    closing: >
      Elias wrote to call the whole thing off. He spent both pennies next day, to get them out of the house.
    memory: >
      Elias gave up {plan} because a penny told him to.

  - id: the-empty-column
    outcome: ruin-prospects
    title: For and Against
    slots:
      plan: prospect
    opening: >
      For the pleasure of it, Elias ruled a sheet in two and set down the arguments for and against {plan}.
    happens: >
      There were eleven for, and none against. It made the page look lopsided. He thought of one small objection, for
      the sake of appearances, and then of a rather clever one, and by the time that the columns were level he had got
      his eye in. The twelfth was the best thing he had done all year. He could find no answer to it.
    closing: >
      Elias bowed to the majority and abandoned the whole idea. He had wanted it very much.
    memory: >
      Elias invented objections to {plan} to fill a column, and they convinced him.

  - id: the-fool-s-blessing
    outcome: ruin-prospects
    title: Just What I Should Do
    slots:
      plan: prospect
    opening: >
      In the queue at the post office Elias let fall a word about {plan}, and the silliest man in {town} said that it
      was a capital idea.
    happens: >
      This was a man who had tried to breed oysters in a rain barrel. He said that it was exactly what he would do
      himself, and that he had often thought how alike their minds were. Elias went home without his stamps. He went
      through the thing from end to end, looking for what the man had liked about it, and the flaw was so well hidden
      that it frightened him.
    closing: >
      Elias backed out of it that night. The man stopped him in the street to say that he had been thinking it over, and
      would have done that too.
    memory: >
      Elias dropped {plan} because a fool approved of it.

  - id: the-hedged-hope
    outcome: ruin-prospects
    title: Covered Either Way
    slots:
      plan: prospect
    opening: >
      So as not to be too much cast down if {plan} came to nothing, Elias bet a corn dealer the price of a hat that it
      would.
    happens: >
      He was now bound to be pleased, whatever happened. But he had a great dislike of losing a bet, and when things
      went well he caught himself frowning. He was a little slow in answering a letter. He let a useful person wait in
      the rain. He did nothing that he could have been reproached with, and he did it steadily for two months.
    closing: >
      The thing fell through, and the corn dealer paid up. Elias sat for some time in the new hat.
    memory: >
      Elias bet against {plan}, and could not help winning.

  - id: the-dream-of-success
    outcome: ruin-prospects
    title: Once Was Enough
    slots:
      plan: prospect
    opening: >
      Elias dreamed one night that {plan} had come off, and that it was better than he had dared to hope.
    happens: >
      The weather was golden. A bishop had wept. He woke with his face aching from the smile, and got out the real
      arrangements, and they were to do with dates and postage. There was no bishop in them anywhere. He tried for a
      week to take an interest, but it was like being shown round a smaller house, and he began going to bed at seven.
    closing: >
      While Elias lay waiting for the dream to come back, the real chance went by. He dreamed chiefly about drains.
    memory: >
      Elias let {plan} lapse because it had been better in a dream.

  - id: the-chalk-mark
    outcome: ruined/take-wealth
    title: Not That One
    subjects: poverty
    slots:
      thing: treasure
    opening: >
      Elias had some odds and ends to sell for ready money, and he put a chalk cross on {thing} so that the dealer's men
      should leave it alone.
    happens: >
      He did not stay to watch, as he did not care to be seen at home on such an occasion. He walked about in the rain
      for three hours. It had not occurred to him to ask what a chalk cross meant in the trade.
    closing: >
      The men had taken {thing} and nothing else, and it was sold on before he could trace the cart. Elias still had the
      odds and ends.
    memory: >
      Elias chalked a cross on {thing} to save it, and the dealer's men took it away.

  - id: the-lesson-in-haggling
    outcome: ruined/take-wealth
    title: Never Take the First Offer
    subjects: poverty
    slots:
      thing: treasure
    opening: >
      A young dealer, new to the work, asked what Elias would take for {thing}, and on being told that it was not for
      sale begged his pardon.
    happens: >
      Elias called him back. That was no way to go about it. One found fault with the article; one mentioned the owner's
      boots, and the price of coal; one got as far as the door and turned round. He made the boy do it again, with the
      turn. It was so good to be talking business that at the fifth attempt he cried, "Done!" and shook hands.
    closing: >
      Elias would not go back on a handshake. He lost {thing} for a quarter of its value, and told the boy that he might
      have got it for less.
    memory: >
      Elias taught a young dealer to haggle, and was haggled out of {thing}.

  - id: the-repair-on-credit
    outcome: ruined/take-wealth
    title: When Convenient
    subjects: poverty
    slots:
      thing: treasure
    opening: >
      Elias found a scratch on {thing}, and although he was short of money he sent it to the best man in the county.
    happens: >
      The man asked whether he wanted it done cheaply or properly. Elias had been having things done cheaply all that
      month, and the other word went to his head. It took nine weeks. He was invited to come and look, and could not
      find where the scratch had been; and then he was handed the bill, and read it, and said that he would call again
      when he was passing.
    closing: >
      The man sold {thing} to cover his charges. It had never looked so well.
    memory: >
      Elias had {thing} mended so finely that he could not pay to get it back.

  - id: the-raffle-of-one
    outcome: ruined/take-wealth
    title: One Chance in Two Hundred
    subjects: poverty
    slots:
      thing: treasure
    opening: >
      Needing money, Elias got up a raffle for {thing}, with two hundred tickets at the price of a bun.
    happens: >
      He sold one, to a boy. It was put to him that he might give the boy his money back and say no more about it. But
      the tickets stated that the draw would be held on the ninth, whatever the weather, and Elias had written them. On
      the ninth he put the one counterfoil in his hat, and shook it well, and looked the other way while he drew.
    closing: >
      The boy's father came for {thing}. After the cost of the printing, Elias was slightly out of pocket.
    memory: >
      Elias raffled {thing}, sold one ticket, and insisted on holding the draw.
