# Elias's last night: Alberich shows who they are and, after the visions, takes their leave.
situations:
  - id: reveal-knock
    outcome: reveal
    title: After Hours
    when: survived
    opening: >
      On the last night of Elias's life the moon was full, and somebody knocked. On the step stood {guise}.
    happens: >
      Elias heard himself say what he had said as a young man. "{quarrel.insult}" "That's it," said the beggar. "Those
      are the very words," and came in, and hung the rags on Elias's peg, and there stood {form}. "I am Alberich,
      monarch of the fey. I would have told you at {road}, but there was a difficulty." The difficulty, it appeared, had
      been that {secrecy}. Elias asked which of his misfortunes he had to thank them for. They told him. He waited for
      the rest, and they said no, the rest were his.
    closing: >
      "I have three things to show you," said Alberich, and Elias felt about for his spectacles.
    memory: >
      On his last night the beggar came in at Elias's door and was Alberich.

  - id: reveal-account
    outcome: reveal
    title: The Discrepancy
    opening: >
      Elias spent his last night going through his life in a notebook, because it would not come out. When he looked up,
      {guise} was reading over his shoulder.
    happens: >
      Elias said that he had allowed for folly, and for weather, and there was still something over, that came round
      every
      seven years. "Go back further," said the beggar. He turned to the first page, and there was a walk home past
      {road}, at no expense. The rags slid off. Alberich, monarch of the fey, stood before him as {form}, and explained
      that they had stayed a beggar at the time because {secrecy}. They repeated their own words for him.
      "{quarrel.curse}"
    closing: >
      Elias entered it, and the column balanced. "Now for the vouchers," said Alberich, and shut the notebook.
    memory: >
      Elias traced his bad luck back to {road}, and Alberich showed him who the beggar had been.

  - id: reveal-forgotten
    outcome: reveal
    title: Remind Me
    when: survived
    opening: >
      At midnight on Elias's last night, {guise} stood at the foot of his bed and turned into {form}. "I am Alberich,"
      they said, "and now you know why."
    happens: >
      Elias said that he knew the voice, but was afraid he could not recall the offence. They said {road}. They said a
      full moon. They explained how they had been unable to give their name, because {secrecy}, and he said that it
      sounded most trying. In the end the monarch of the fey had to get back into the rags and act it, doing both parts.
      "{quarrel.insult}" Elias heard his own young voice, very distinct, with its supper ahead of it. "Was that all?" he
      said. "Forty-nine years, for that?"
    closing: >
      "You thought it was nothing then, too," said Alberich, and took him by the wrist to show him the rest.
    memory: >
      Alberich revealed themself, and had to remind Elias what he had said.

  - id: reveal-alms
    outcome: reveal
    title: Too Late
    when: survived
    weight: 0.12
    slots: {alms: refused-alms}
    changes: {alms: -refused-alms}
    opening: >
      On his last night Elias took {alms} out of his coat, and it came to him at last who had wanted it. He opened the
      door, and there was {guise}.
    happens: >
      Elias held it out, and said that he was sorry to have been so long. The beggar looked at it for a long time, and
      then came apart at the seams, and was {form}. "Alberich," they said, "monarch of the fey. That night on the road,
      it would have done." He asked why they had not said who they were, and learned that it was because {secrecy}. He
      would certainly not have refused a monarch, he said. "Yes," said Alberich.
    closing: >
      They closed his fingers over {alms} again, and turned him round to face the wall, where a picture was beginning.
    memory: >
      Elias offered the beggar {alms} forty-nine years late, and Alberich revealed themself.

  - id: reveal-survivor
    outcome: reveal
    title: Still Standing
    when: survived -business-ruined -reputation-ruined
    weight: 1.5
    opening: >
      On the last night of his life Elias was telling the fire that he had never been quite beaten, when {guise} agreed
      with him from the other chair.
    happens: >
      He had been knocked down, Elias went on, oftener than any man in {town}, and he had got up again. That was what he
      had to be proud of: he had stood up to blind chance. "Not blind," said the beggar, and unfolded into {form}. They
      gave their name, Alberich, and their rank, and the reason for withholding both at {road}, which was that
      {secrecy}. Then they gave him the dates.
    closing: >
      Elias said that at any rate he was still standing. "Come and see what it cost," said Alberich.
    memory: >
      Alberich revealed themself, and told Elias that his bad luck had never been chance.

  - id: reveal-nurse
    outcome: reveal
    title: The Night Nurse
    when: survived
    subjects: death illness
    opening: >
      On the night that he was expected to die Elias woke in the small hours, and found somebody sitting up with
      him. By the moon he saw that it was {guise}.
    happens: >
      They turned his pillow, and knew which side he liked. They knew how he took his tea, and the names of everyone he
      had ever quarrelled with. He said that they seemed to have taken a great interest. "The greatest," said the
      beggar, and stood up, and was Alberich of the fey, {form}. They had been obliged to hide their glory at {road},
      because {secrecy}, and had thought of him every day since. Did he recall his parting words? He did.
      "{quarrel.retort}" It had sounded better out of doors.
    closing: >
      Alberich propped him up with a second pillow, so that he would be able to see.
    memory: >
      The stranger who sat by Elias's deathbed was Alberich, and said so.

  - id: reveal-changed-places
    outcome: reveal
    title: The Other Side of the Road
    when: destitute
    weight: 3
    subjects: poverty
    opening: >
      On the last night of his life Elias was sitting at {road}, with next to nothing left. He did not hold with
      begging, but when he heard steps he put out his hand.
    happens: >
      The passer-by was {guise}. Elias was ashamed, and took the hand back. "No, ask," said the other. "I want to hear
      how it's done." So he asked. The moon came out, and the passer-by rose up in it as {form}: Alberich, monarch of
      the fey, who had once met him on that very spot and been unable to say who they were, because {secrecy}. They
      had had the answer ready for forty-nine years. They gave it in his own voice. "{quarrel.insult}"
    closing: >
      Elias nodded, and said that it was well put. Alberich sat down beside him and opened the dark like a book.
    memory: >
      Elias begged from Alberich at {road}, and was answered in his own words.

  - id: reveal-half-crust
    outcome: reveal
    title: Halves
    when: destitute
    weight: 3
    subjects: poverty
    opening: >
      Elias had come down to a doorway. On his last night he brought a crust home to it, and found his place already
      taken by {guise}.
    happens: >
      He thought about it, and broke the crust, and after comparing the pieces handed over the larger. "Oh, don't," said
      the beggar. "Not now." They threw it down and flung off their rags, and there stood {form}.
      They were Alberich, they shouted, of the fey; they had brought him to this, over one remark at {road}; they
      would have warned him, only {secrecy}. He was not to go and be different at the last minute.
    closing: >
      Elias picked up the crust and dusted it. Alberich, breathing hard, said that Elias would look at three things
      whether
      he liked it or not.
    memory: >
      The destitute Elias shared his crust with the beggar, who was Alberich, and was furious.

  - id: farewell-receipt
    outcome: farewell
    title: Received with Thanks
    opening: >
      When the last vision had gone out, Elias asked Alberich whether that was everything, and if so whether he might
      have it in writing.
    happens: >
      The monarch of the fey had hoped for howling. But they found a dead leaf, and wrote on it with a fingernail what
      they had said at {road}: "{quarrel.curse}" Underneath they put, "No further instalments." He read it through, and
      asked what he should have said, that night, instead. Alberich told him that "Here you are" would have been enough.
    closing: >
      They went home up a moonbeam as {form}, and Elias sat trying it over. "Here you are," he said. "Here you are."
    memory: >
      Alberich left, having told Elias that "Here you are" would have been enough.

  - id: farewell-stay
    outcome: farewell
    title: Must You Go
    when: alone
    opening: >
      "Well," said Alberich, making ready to go, "I am satisfied," and Elias asked if they would not stay a little.
    happens: >
      He knew what they had done. But they had followed all of it, and remembered everyone's names, and there were
      one or two things that he would have liked to go over with somebody who knew. Alberich had thought of a
      great many cruelties in forty-nine years, and had not thought of this one. They stood there, {form}, and looked at
      the place that he had made for them beside him.
    closing: >
      "I have no more business with you," Alberich said, and Elias went on keeping the place for some time after they
      had gone.
    memory: >
      Elias asked Alberich to stay and talk, and they would not.

  - id: farewell-last-word
    outcome: farewell
    title: The Last Word
    opening: >
      Towards dawn Alberich stood up to go, and waited, since Elias had always had an answer.
    happens: >
      They even gave him his cue, just as they had at {road}. "{quarrel.curse}" He knew what came next. It had been
      "{quarrel.retort}" He had thought it pretty good, and had said it over to himself all the way home, where there
      had been people who were fond of him. He opened his mouth, and what came out was the name of one of them, and
      then, in order, the others.
    closing: >
      Alberich listened to the end of the names, and went back to their own country without a word.
    memory: >
      Alberich gave Elias his cue for a last retort, and he could only say the names of his people.

  - id: farewell-alms
    outcome: farewell
    title: Paid
    weight: 0.1
    slots: {alms: refused-alms}
    changes: {alms: +gone}
    opening: >
      Alberich was on the point of going home for good, when they turned and said that they
      would have {alms} now, please.
    happens: >
      It would make no difference now, they explained. They only liked to finish things. Elias got it out, and found
      that he did not want to part with it; he had had it so long.
      He said so, and asked to be let off. Alberich, being {form}, had no possible use for it.
    closing: >
      They took it out of his hand, and on the way home they dropped it in a ditch.
    memory: >
      Alberich took {alms} from Elias at last, and threw it away.

  - id: farewell-long-life
    outcome: farewell
    title: What He Kept
    when: survived business-ruined alone
    weight: 1.5
    opening: >
      Elias pointed out, as Alberich was leaving, that they had not managed to take everything.
    happens: >
      Alberich agreed. He still had a roof, for one thing, and a door that locked. "I left you that on purpose," they
      said. "A man with nothing can blame the thief. I wanted you to see what you chose to hold on to, when you had only
      so many hands." He asked if it had been the wrong thing. They said that he had always been the judge of value.
    closing: >
      Alberich went off over the roofs of {town} as {form}, and Elias began counting what he had, and stopped.
    memory: >
      Alberich left Elias with what he had saved, and the knowledge of what he had let go.

  - id: farewell-secret
    outcome: farewell
    title: In Confidence
    when: survived alone
    opening: >
      At the door Alberich asked Elias, as a favour, not to let it get about how things had stood on that first night,
      when {secrecy}.
    happens: >
      It was the sort of thing that could be made to sound ridiculous. Elias said slowly that he had it in his power,
      then, to embarrass them. For a moment he looked quite young. He would tell everybody, he said; he would tell it at
      dinner. "Whom will you tell first?" Alberich asked. He began to consider. The clock struck the quarter, and later
      on the half.
    closing: >
      "I thought it would be safe with you," said Alberich, and shut the door softly behind them.
    memory: >
      Alberich left Elias a secret, knowing that he had nobody to tell.

  - id: farewell-rags
    outcome: farewell
    title: The Loan of a Coat
    when: destitute
    weight: 3
    subjects: poverty
    opening: >
      Having no further use for their disguise, Alberich left it to Elias, who was shivering.
    happens: >
      They helped him into it. It fitted itself to him, and he looked as if he had never worn anything else. They
      stepped back to admire, and told him that it would see him out, and that if he kept still somebody would very
      likely come by before morning. He asked what sort of person. "Oh, a young man, with his way to make," said
      Alberich. "You'll know what to expect."
    closing: >
      Alberich went home to a feast, and Elias spent what was left of the night listening for the young man, so as to
      warn him.
    memory: >
      Alberich left the destitute Elias their beggar's rags.

  - id: farewell-nothing-owing
    outcome: farewell
    title: Nothing Further
    when: destitute
    weight: 3
    subjects: poverty death
    opening: >
      Alberich looked Elias over for anything still worth taking, and there was only the moonlight on his
      knees.
    happens: >
      He said that he had been rather enjoying it. It was the same moon, he supposed; he had not looked up, that other
      time, having had so much to think about. It was very fine. He wondered that they did not charge for it. Alberich,
      {form}, stood for a while looking at it with him, and was very nearly content to leave it at that.
    closing: >
      Then they drew a cloud across the moon and went home, and Elias died a little before morning, waiting for it to
      pass.
    memory: >
      Alberich took even the moonlight from Elias, and he died before morning.

  # Told before the reveal: what became of him after his ruin, or of something that the story left open.
  - id: last-night-term-served
    outcome: also/last-night
    when: long-destitute
    opening: >
      The curse had been drawn for forty-nine years, and Elias served the rest of them. Whatever would fetch a price was
      sold, a piece at a time. He came down from a house to a room, and from a room to the street, and left no address,
      having none.

  - id: last-night-years-alike
    outcome: also/last-night
    when: long-destitute
    opening: >
      The years that were left of the forty-nine need not be told one by one. Elias sold what little he had been left,
      and lived on the money with great accuracy until it was gone, and the roof with it. He did not mention it to
      anyone.

  - id: last-night-sold-up
    outcome: also/last-night
    when: destitute -long-destitute
    opening: >
      The rest was quick. Whatever Elias still had was sold to pay what he owed, the roof included, and he checked the
      auctioneer's figures and found them correct. Then he handed in the key.

  - id: last-night-sent-to-bed
    outcome: also/last-night
    when: survived
    weight: 200
    slots: {dear: close met adult -elder}
    opening: >
      In the last week of Elias's life his {dear.tie} {dear} would have sat up with him. Elias gave out that nobody was
      to lose sleep on his account, and had his way.

  - id: last-night-pending-two
    outcome: also/last-night
    when: survived
    weight: 4
    slots: {one: "prospect business -slight -sham ago:5-", two: "prospect business -slight -sham ago:5-"}
    opening: >
      Elias kept a tray marked Pending. In his last week he went through it, and found, among much else, {one} and
      {two}. He dusted them both and put them back.

  - id: last-night-pending-honours
    outcome: also/last-night
    when: survived much-promised
    weight: 8
    slots: {one: "prospect reputation ago:4-"}
    opening: >
      Over the years {town} had held out a number of things to Elias, to be had some day. He still thought sometimes of
      {one}. It now appeared that there were not going to be enough days.

  - id: last-night-pending-one
    outcome: also/last-night
    when: survived
    slots: {one: "prospect business|reputation -slight -sham ago:5-"}
    opening: >
      Elias had never quite stopped expecting something of {one}. He had carried it forward from diary to
      diary, and this year he had not bought a diary.

  - id: last-night-bottle
    outcome: also/last-night
    when: survived
    weight: 6
    slots: {bottle: "biz-bottle ago:3-", rival: "rival owner:bottle ?gone"}
    opening: >
      At the back of a cupboard Elias still had {bottle}, which always put him in mind of {rival}. It was still
      unopened, and
      by now it was probably superb.

  - id: last-night-plant
    outcome: also/last-night
    when: survived
    weight: 4
    slots: {plant: "fancy plant met ago:10-"}
    opening: >
      All this while, {plant} had gone quietly on growing. Elias wrote out a page of directions for whoever should
      have it next.

  - id: last-night-treasure
    outcome: also/last-night
    when: survived
    slots: {thing: "treasure met ago:7-"}
    opening: >
      For all his losses Elias still had {thing}. He went and looked at it that week, to be sure, and gave it a rub with
      his cuff.

  - id: last-night-child
    outcome: also/last-night
    when: survived
    weight: 25
    subjects: death
    slots: {lost: "offspring|ward dead met ?estranged ago:3-"}
    opening: >
      At New Year Elias had worked out how old {lost} would have been, and written the figure inside the cover of his
      diary. In his last week he checked it.

  - id: farewell-the-firm
    outcome: farewell
    title: A Going Concern
    when: survived -business-ruined
    weight: 2
    opening: >
      Elias observed, as Alberich made ready to go, that at least {trade.place} would open in the morning.
    happens: >
      It would, Alberich agreed; at the usual time. They had often thought of finishing it, and were glad now that they
      had not. "It was such a help," they said. "Whenever I wanted you out of the way of something nice, there it was."
      He asked whether it would shut for the funeral. They said that he had left instructions against that himself.
    closing: >
      Alberich went off over the roofs of {town} as {form}, and Elias began listening for the {trade.hands} to come in.
    memory: >
      Alberich left Elias his firm, and told him what a help it had been to them.

  - id: farewell-one-left
    outcome: farewell
    title: Overlooked
    when: survived
    weight: 0.4
    slots: {dear: close kin|friend met adult}
    opening: >
      Alberich was putting their rags together when Elias said, not very loudly, that he still had {dear}.
    happens: >
      That was no oversight, Alberich said. They had left his {dear.tie} within easy reach on purpose, to see whether he
      would say the thing that mattered. He asked what that was. They told him; it was quite short. He said that he
      would see to it first thing in the morning, and Alberich looked at the clock, and then, with great sweetness, at
      him.
    closing: >
      They went home well content, and Elias lay saying it over, so as to have it ready for {dear}.
    memory: >
      Alberich left Elias meaning to speak to {dear} in a morning that he would not see.
