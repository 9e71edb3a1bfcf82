# One image of a lost friend, who once showed a member how a thing is done.
situations:
  - id: recalled-over-the-shoulder
    outcome: also/memory
    subjects: death
    opening: >
      {who} was {task} just as {friend} used to, and for a moment had {friend.them} back: {friend.image}.

  - id: recalled-all-that-is-left
    outcome: also/memory
    subjects: death
    opening: >
      It was {friend} who taught {who.obj} about {task}. The lesson has lasted, and so has this much of the teacher:
      {friend.image}.

  - id: recalled-turns-to-show
    outcome: also/memory
    subjects: death
    opening: >
      While {task}, {who} turned round to see if {friend} had noticed how well it was going. {friend} is dead. It had
      seemed so near: {friend.image}.

  - id: recalled-in-the-body
    outcome: also/memory
    subjects: death
    opening: >
      The dead leave their knacks behind. {who} had {friend.s} today, for {task}, and with it came {friend.image}.

  - id: recalled-like-a-coin
    outcome: also/memory
    subjects: death
    opening: >
      In the middle of {task}, {who} came on a piece of poor {friend}, like a sweet in an old coat: {friend.image}.

  - id: recalled-with-the-mistake
    outcome: also/memory
    subjects: death
    opening: >
      {friend} had a wrong way of {task}, and {who} copied it today, mistake and all, for the sake of remembering
      {friend.image}.

  - id: recalled-face-gone
    outcome: also/memory
    subjects: death
    opening: >
      {who} tried to remember {friend.s} face today, {friend.they} being dead, and got only {friend.image}, and a hint
      about {task}.

  - id: recalled-rationed
    outcome: also/memory
    subjects: death
    opening: >
      {who} took out one memory while {task}, and put it back before it could wear. It was of {friend}, who was good at
      that: {friend.image}.

  - id: recalled-without-hurting
    outcome: also/memory
    subjects: death
    opening: >
      {task} brought back {friend}, who showed {who.obj} how, and {friend.image}. It hardly hurt, and that hurt.

  - id: recalled-not-like-that
    outcome: also/memory
    subjects: death
    opening: >
      "Not like that," {friend} used to say, about {task}. Today {who} did it the other way at last, and thought of
      {friend.image}.

  - id: recalled-by-a-beetle
    outcome: also/memory
    subjects: death
    opening: >
      A beetle wanted to know where {who} had got the knack of {task}. The answer was {friend}, who is dead, and what
      came to mind was {friend.image}.

  - id: recalled-two-did-it
    outcome: also/memory
    subjects: death
    opening: >
      {task} took two: {who} for the work, and dead {friend} for the advice, which came along with {friend.image}.

  - id: recalled-smiling
    outcome: also/memory
    subjects: death
    opening: >
      {who} smiled today while {task}, of all things. Poor dead {friend} had taught {who.them} that, and it brought back
      {friend.image}.

  - id: recalled-for-the-record
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    opening: >
      Let it be written somewhere that {friend} lived, and was better than I am at {task}, and that I remember
      {friend.image}.

  - id: recalled-never-thanked
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    opening: >
      I never thanked {friend} for teaching me about {task}. I thought there would always be more of it all, more of
      {friend.image}.

  - id: recalled-left-room
    outcome: also/memory
    subjects: death
    slots: {who: writer}
    opening: >
      While {task} I found that I had left room on one side for {friend}, who showed me how, and is dead. I can still
      call up {friend.image}.

  - id: recalled-told-to-me
    outcome: also/memory
    subjects: death
    slots: {who: -writer -no-tongue}
    opening: >
      I admired {who.s} way of {task}. "That was {friend.s}," {who.they} said. {friend} is dead, and what {who}
      remembers best is {friend.image}.

  - id: recalled-in-signs
    outcome: also/memory
    subjects: death
    slots: {who: -writer no-tongue}
    opening: >
      After {task}, {who} made the sign for {friend}, who taught {who.them} and is dead. It is a long sign, and means
      {friend.image}.
