outcomes:
  lit: {kind: night, words: 150, mild: The lamp burned until morning.}
  dark: {kind: night, words: 250, mild: The lamp went out.}

situations:
  - id: the-gull
    outcome: lit dark
    title: The Gull
    opening: A gull came in through the broken pane, and the wind came with it.
    closing: The keeper wrote down the gull, and left out the rest.
    memory: A gull got into the lamp room.

lists:
  forms: [a log entry, a letter ashore, one long night, a list]
  ways-in: [a sound, the weather, a chore, the time]
