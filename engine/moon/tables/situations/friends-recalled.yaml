# One image of a lost friend, who once showed a member how a thing is done.
situations:
  - id: recalled-over-the-shoulder
    outcome: also/memory
    subjects: death
    opening: >
      {who} was {task} just as {who.their} dead friend {friend} used to, and for a moment remembered one thing clearly:
      {friend.image}.

  - id: recalled-all-that-is-left
    outcome: also/memory
    subjects: death
    opening: >
      It was {friend}, a friend long dead, who taught {who.obj} about {task}. The lesson has lasted, and so has one
      memory of the teacher: {friend.image}.

  - id: recalled-turns-to-show
    outcome: also/memory
    subjects: death
    opening: >
      While {task}, {who} turned round to see if {friend} was watching. But {friend} is an old friend, and dead, and all
      that is left is one memory: {friend.image}.

  - id: recalled-in-the-body
    outcome: also/memory
    subjects: death
    opening: >
      The dead leave their habits behind. While {task} today, {who} fell into one that belonged to an old friend,
      {friend}. With it came a memory: {friend.image}.

  - id: recalled-like-a-coin
    outcome: also/memory
    subjects: death
    opening: >
      In the middle of {task}, {who} came on a memory of poor dead {friend}, like a sweet in an old coat. It was only
      this: {friend.image}.

  - id: recalled-with-the-mistake
    outcome: also/memory
    subjects: death
    opening: >
      {who.s} dead friend {friend} had a wrong way of {task}, and {who} copied it today, mistake and all. It brought back something of {friend}: {friend.image}.

  - id: recalled-face-gone
    outcome: also/memory
    subjects: death
    when: -grieving
    opening: >
      After {task}, {who} tried to call up the face of {friend}, a friend who died. The face would not come today, and
      this came instead: {friend.image}.

  - id: recalled-rationed
    outcome: also/memory
    subjects: death
    opening: >
      {who.s} dead friend {friend} was good at {task}. So today {who} took out one memory of {friend.them}, and put it
      back before it could wear: {friend.image}.

  - id: recalled-without-hurting
    outcome: also/memory
    subjects: death
    when: -grieving
    opening: >
      {who} thought of {friend} today, a dead friend, who never cared for {task}. What came back was very small:
      {friend.image}. It hardly hurt, and that hurt.

  - id: recalled-not-like-that
    outcome: also/memory
    subjects: death
    opening: >
      "Not like that," {who.s} dead friend {friend} used to say, about {task}. Today {who} did it {friend.s} way at
      last, and remembered something else: {friend.image}.

  - id: recalled-by-a-beetle
    outcome: also/memory
    subjects: death
    opening: >
      A beetle wanted to know where {who} had got such a peculiar way of {task}. It was from {friend}, a friend who is
      dead, and who comes to mind now as one small thing: {friend.image}.

  - id: recalled-two-did-it
    outcome: also/memory
    subjects: death
    opening: >
      {task} took two today: {who} for the work, and a dead friend, {friend}, for the advice. Little else is remembered
      of {friend} but this: {friend.image}.

  - id: recalled-smiling
    outcome: also/memory
    subjects: death
    opening: >
      {who.s} dead friend {friend} used to make such a business of {task}. Today {who} made the same business of it, and
      was left with one memory: {friend.image}.

  - id: recalled-for-the-record
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    opening: >
      My dead friend {friend} would want it written down that {friend.they} {friend.was} better than I am at {task}.
      Here is what I have left of {friend.them}: {friend.image}.

  - id: recalled-never-thanked
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    opening: >
      I wish I had thanked my poor friend {friend}, while {friend.they} lived, for teaching me about {task}. I keep
      going back to one small thing about {friend.them}: {friend.image}.

  - id: recalled-left-room
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    opening: >
      While {task} I found that I had left room on one side for my friend {friend}, who is dead. This came back with it:
      {friend.image}.

  - id: recalled-told-to-me
    outcome: also/memory
    subjects: death
    slots: {who: -writer -no-tongue}
    opening: >
      I admired {who.s} way of {task}. "That was {friend.s}," {who} said. Of that dead friend, what comes back first is
      this: {friend.image}.

  - id: recalled-in-signs
    outcome: also/memory
    subjects: death
    slots: {who: -writer no-tongue}
    opening: >
      After {task}, {who} made the sign for {friend}, a dead friend who was good at it. It is a long sign, and stands
      for one memory: {friend.image}.

  - id: recalled-and-no-reason
    outcome: also/memory
    subjects: death
    opening: >
      There is no telling what will bring the dead back. For {who.obj} it was {task}, and what came was a scrap of an
      old friend, {friend}: {friend.image}.

  - id: recalled-like-a-burr
    outcome: also/memory
    subjects: death
    opening: >
      A memory caught on {who.obj} like a burr, in the course of {task}. It was of {friend}, a friend who died some time
      back: {friend.image}.
