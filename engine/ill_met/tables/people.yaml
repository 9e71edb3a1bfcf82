# close: someone whose loss would hurt. founder: may be suggested for the family at the start.
stock:
  person:
    tags: person
    facts: {look: "@looks", speech: "@speech", want: "@wants"}
    rows:
      - {name: "@she", pronouns: she, tags: close kin sibling home, born: [-21, -18], facts: {tie: sister}}
      - {name: "@he", pronouns: he, tags: close kin sibling home, born: [-21, -18], facts: {tie: brother}}
      - {name: "@she", pronouns: she, tags: close kin elder parent founder home, born: [-48, -42], facts: {tie: mother}}
      - {name: "@he", pronouns: he, tags: close kin elder founder home, born: [-46, -38], facts: {tie: uncle}}
      - {name: "@she", pronouns: she, tags: close kin elder founder home, born: [-46, -38], facts: {tie: aunt}}
      - {name: "@she", pronouns: she, tags: close kin cousin founder home, born: [-26, -18], facts: {tie: cousin}}
      - {name: "@he", pronouns: he, tags: close kin cousin founder home, born: [-26, -18], facts: {tie: cousin}}
      - {name: "@she", pronouns: she, tags: close kin spouse home, born: [-24, -19], facts: {tie: wife}}
      - {name: "@she", pronouns: she, tags: close kin offspring home, age: [0, 0], facts: {tie: daughter}}
      - {name: "@he", pronouns: he, tags: close kin offspring home, age: [0, 0], facts: {tie: son}}
      - {name: "@she", pronouns: she, tags: close kin ward home, age: [7, 10], facts: {tie: ward}}
      - {name: "@he", pronouns: he, tags: close kin ward home, age: [7, 10], facts: {tie: ward}}
      - {name: "@he", pronouns: he, tags: close friend founder, born: [-25, -20], facts: {tie: friend}}
      - {name: "@she", pronouns: she, tags: close friend founder, born: [-25, -20], facts: {tie: friend}}
      - {name: "@she", pronouns: she, tags: close staff servant home, age: [24, 32], facts: {tie: housekeeper}}
      - {name: "@he", pronouns: he, tags: close staff servant home, age: [24, 32], facts: {tie: cook}}
      - {name: "@he", pronouns: he, tags: close staff clerk, age: [19, 28], facts: {tie: clerk}}
      - {name: "@she", pronouns: she, tags: close staff clerk, age: [19, 28], facts: {tie: bookkeeper}}
      - {name: "@he", pronouns: he, tags: close neighbour, age: [25, 32], facts: {tie: neighbour}}
      - {name: "@she", pronouns: she, tags: close neighbour, age: [25, 32], facts: {tie: neighbour}}
      - {name: "@mr", pronouns: he, tags: staff foreman, age: [26, 36], facts: {tie: foreman}}
      - {name: "@mr", pronouns: he, tags: rival, born: [-28, -20], facts: {tie: rival}}
      - {name: "@mrs", pronouns: she, tags: rival, born: [-28, -22], facts: {tie: rival}}
      - {name: "@mr", pronouns: he, tags: banker, age: [30, 42], facts: {tie: banker}}
      - {name: "@mr", pronouns: he, tags: lawyer, age: [30, 42], facts: {tie: lawyer}}
      - {name: "@mrs", pronouns: she, tags: grandee, age: [34, 48], facts: {tie: grandest acquaintance}}
      - {name: "@mr", pronouns: he, tags: grandee, age: [34, 48], facts: {tie: grandest acquaintance}}
      - {name: "@mrs", pronouns: she, tags: fellow, age: [28, 44], facts: {tie: fellow enthusiast}}
      - {name: "@mr", pronouns: he, tags: fellow, age: [28, 44], facts: {tie: fellow enthusiast}}
  # More ties that a player may name. The last row stands for any other.
  relation:
    rows:
      - {name: "@he", pronouns: he, tags: close kin spouse home, born: [-26, -21], facts: {tie: husband}}
      - {name: "@he", pronouns: they, tags: close kin spouse home, born: [-26, -21], facts: {tie: spouse}}
      - {name: "@he", pronouns: they, tags: close kin sibling home, born: [-26, -18], facts: {tie: sibling}}
      - {name: "@he", pronouns: they, tags: close kin offspring home, age: [1, 2], facts: {tie: child}}
      - {name: "@he", pronouns: he, tags: close kin elder parent home, born: [-54, -46], facts: {tie: father}}
      - {name: "@she", pronouns: she, tags: close kin elder home, born: [-72, -66], facts: {tie: grandmother}}
      - {name: "@he", pronouns: he, tags: close kin elder home, born: [-72, -66], facts: {tie: grandfather}}
      - {name: "@she", pronouns: she, tags: close kin ward home, age: [4, 8], facts: {tie: niece}}
      - {name: "@he", pronouns: he, tags: close kin ward home, age: [4, 8], facts: {tie: nephew}}
      - {name: "@he", pronouns: they, tags: close kin home, born: [-28, -19], facts: {tie: relation}}

lists:
  she: [Thirza, Dorcas, Keziah, Honor, Tabitha, Avis]
  he: [Barnaby, Jabez, Lemuel, Osric, Tobit, Enoch]
  mr: [Mr Harbottle, Mr Quennell, Mr Stroud]
  mrs: [Mrs Ingleby, Mrs Pask]
  looks: [red-eared and never quite tidy]
  speech: [answers a question with a smaller question]
  wants: [to be contradicted]
