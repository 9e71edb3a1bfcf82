# One image of a lost friend, who once showed a member how a thing is done.
situations:
  - id: recalled-over-the-shoulder
    outcome: also/memory
    subjects: death
    opening: >
      While {task}, {who} made a face that used to belong to {who.their} dead friend {friend}, and for a moment
      remembered one thing clearly: {friend.image}.

  - id: recalled-all-that-is-left
    outcome: also/memory
    subjects: death
    when: -death-today
    opening: >
      It was {friend}, a friend long dead, who taught {who.obj} how to get through a day like this one. The lesson has
      lasted, and so has this memory of the teacher: {friend.image}.

  - id: recalled-turns-to-show
    outcome: also/memory
    subjects: death
    opening: >
      At one point today {who} turned round to see if {friend} was watching. But {friend} is an old friend, and dead,
      and there was only a memory there: {friend.image}.

  - id: recalled-in-the-body
    outcome: also/memory
    subjects: death
    when: -death-today
    opening: >
      The dead leave their habits behind. Today {who} fell into one that belonged to an old friend, {friend}. With it
      came a memory: {friend.image}.

  - id: recalled-like-a-coin
    outcome: also/memory
    subjects: death
    opening: >
      {who} came on a memory today of {who.their} poor dead friend {friend}, like a sweet in an old coat. It was only
      this: {friend.image}.

  - id: recalled-with-the-mistake
    outcome: also/memory
    subjects: death
    opening: >
      {who.s} dead friend {friend} had a wrong way of doing up a bag, and today {who.again} copied it, mistake and all.
      That brought something back: {friend.image}.

  - id: recalled-face-gone
    outcome: also/memory
    subjects: death
    when: -grieving
    opening: >
      {who} tried to call up the face of {friend}, a friend who died. The face would not come today, and this came
      instead: {friend.image}.

  - id: recalled-rationed
    outcome: also/memory
    subjects: death
    opening: >
      {who} could have done with {who.their} dead friend {friend} today, and so took out one memory, and put it back
      before it could wear: {friend.image}.

  - id: recalled-without-hurting
    outcome: also/memory
    subjects: death
    when: -grieving
    opening: >
      {who} thought today of {friend}, a dead friend. What came back was very small: {friend.image}. It hardly hurt, and
      that hurt.

  - id: recalled-not-like-that
    outcome: also/memory
    subjects: death
    opening: >
      "Not like that," {who.s} dead friend {friend} used to say. Today, while {task}, {who.again} heard it again, and
      remembered something else: {friend.image}.

  - id: recalled-by-a-beetle
    outcome: also/memory
    subjects: death
    opening: >
      A beetle wanted to know where {who} had got such a peculiar way of standing. It was from {friend}, a friend who is
      dead, and who came to mind then as one small thing: {friend.image}.

  - id: recalled-two-did-it
    outcome: also/memory
    subjects: death
    opening: >
      {who} had advice all day from a dead friend, {friend}, most of it out of date. Along with the advice came a
      memory: {friend.image}.

  - id: recalled-smiling
    outcome: also/memory
    subjects: death
    opening: >
      {who.s} dead friend {friend} used to make such a business of sitting down. Tonight {who.again} made the same
      business of it, and up came a memory: {friend.image}.

  - id: recalled-for-the-record
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    opening: >
      My dead friend {friend} would want it written down that {friend.they} would have managed today better than I did.
      Here is one thing that I have of {friend.them}: {friend.image}.

  - id: recalled-never-thanked
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    opening: >
      I wish I had thanked my poor friend {friend}, while {friend.they} lived, for teaching me to keep my head. I keep
      going back to one small thing about {friend.them}: {friend.image}.

  - id: recalled-left-room
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    when: -death-today
    opening: >
      I found today that I had been leaving room on one side for my friend {friend}, who is dead. Into the gap came a
      memory: {friend.image}.

  - id: recalled-told-to-me
    outcome: also/memory
    subjects: death
    slots: {who: -writer -no-tongue}
    when: -grieving
    opening: >
      I admired {who.s} way of folding a blanket. "That was {friend.s}," {who.again} said. Of that dead friend,
      {who.they} told me, what comes back first is this: {friend.image}.

  - id: recalled-in-signs
    outcome: also/memory
    subjects: death
    slots: {who: -writer no-tongue}
    opening: >
      This evening {who} made the sign for {friend}, a dead friend. It is a long sign, and stands for one memory:
      {friend.image}.

  - id: recalled-and-no-reason
    outcome: also/memory
    subjects: death
    opening: >
      There is no telling what will bring the dead back. While {task}, {who} suddenly remembered one scrap of an old
      friend, {friend}: {friend.image}.

  - id: recalled-like-a-burr
    outcome: also/memory
    subjects: death
    opening: >
      A memory caught on {who.obj} like a burr, while {who.they} {who.was} {task}. It was of {friend}, a friend who died
      some time back: {friend.image}.
