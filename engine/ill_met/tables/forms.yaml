# Dealt to each scene whose situation sets no form, so that writers who cannot see each other do not all choose alike.
lists:
  forms:
    - one continuous scene, mostly dialogue
    - one continuous scene with hardly any speech
    - a single conversation, with the rest told in a line or two
    - a brisk summary that slows to a scene for the last act
    - two short scenes, some days apart
    - what the town said about it afterwards
    - what a servant or passer-by saw of it
    - close inside Elias's head, where he is sure that he is right
    - seen from outside, as if through a window, with nobody's thoughts given
    - built round an account or list that Elias is keeping
    - a scene with a short letter or note quoted in the middle
  ways-in:
    - an object in someone's hand
    - a line of speech
    - someone already halfway through a task
    - a number or a price
    - a plain statement of what someone wants
    - a sound or a smell
    - someone arriving or leaving
    - a small fact about the place
    - a mistaken opinion, stated as true
