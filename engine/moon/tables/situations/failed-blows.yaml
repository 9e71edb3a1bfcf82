# A member calls a Moon Person by name in order to kill them, and fails.
situations:
  - id: striking-taken-for-a-thorn
    outcome: death/striking
    title: Something in the Grass
    subjects: death violence
    opening: >
      {dead} went out today to kill a Moon Person, so that there should be two feet fewer, and fetched one over by
      calling the name, which was {other}.
    happens: >
      Nobody can ever have been so pleased to be wanted. The Moon Person stood there with one shoe off, waiting to hear
      it again, and {dead} stabbed at the heel. The point went in about as far as a thorn does. "Oh, there is something
      in the grass," {other.again} said, and put the shoe back on. "Stand clear, little one, wherever you are."
    closing: >
      {other} stamped {dead} out, and then went about for some time, calling softly for whoever had known the name.
    memory: "{dead} stabbed {other} in the heel, and was stamped out for a thorn."

  - id: striking-and-asked-to-try-again
    outcome: death/striking
    title: Best of Three
    subjects: death violence
    opening: >
      {dead} had the name of a Moon Person, {other}, and a stone, and today used first one and then the other.
    happens: >
      The name went home. The stone went wide. The Moon Person thought that it must be a game, and found the stone, and
      brought it back, and knelt to make a better mark. The second throw left a small grey smudge on the collar.
      {other.again} looked down at the smudge, and I saw the delight go out like the last window in a street.
    closing: >
      {other} got up, stamped {dead} flat, and went to change.
    memory: "{dead} threw a stone at {other}, marked a collar, and was stamped out."

  - id: striking-a-moment-late
    outcome: death/striking
    title: The Length of a Name
    subjects: death violence
    opening: >
      {dead} went out to kill the Moon Person {other}. Moon People can be hurt only while glad at
      the sound of their names.
    happens: >
      It began well. The name was called, and the great face came down through the branches with its eyes closed. But
      {dead} had never seen anyone so happy, and looked for a moment before lifting the stone. It was only a moment. By
      the time that the blow fell the gladness was over, and it glanced off as if from a doorstep.
    closing: >
      {other} opened both eyes, saw something on the path, and trod {dead} into it.
    memory: "{dead} struck at {other} a moment too late, and was stamped out."
