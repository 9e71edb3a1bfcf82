# Players' guesses about the Moon's birth, and how each looks when it comes true.
stock:
  prediction:
    facts:
      came: It happened just so, in plain sight, and it has not stopped being so.
    rows:
    - name: The sea will get up and follow it.
      facts:
        came: All the water in the world leaned after the Moon, and fell back, and leaned again, and showed no sign
          of leaving off.
    - name: The Small Beasts will forget how to talk.
      tags: beasts-dumb
      facts:
        came: In the grass ten thousand small voices stopped in the middle of a word, and after a while one of them squeaked.
    - name: The Moon People will go up with it and leave their doors open.
      facts:
        came: Soon there were Moon People standing on the Moon, glasses in hand, and the doors of every manor swung wide.
    - name: Everything that is unfinished will stay that way.
      facts:
        came: The half-made hills set like jelly, and the birds that had only one wing began learning to walk.
    - name: The dead will be able to see where they are going.
      facts:
        came: All over the dark country the dead sat up, looked at the white road, and set off along it in ones and twos.
    - name: It will be lonely, and will need us for something.
      facts:
        came: The Moon hung there with its mouth a little open, looking down, and whenever anything moved, it followed.
    - name: The hole that it leaves will fill with water.
      facts:
        came: The great round pit began to shine at the bottom, and before long it had waves, and gulls.
    - name: All the laws will be the same everywhere.
      facts:
        came: The borders went out like chalk in the rain, and one country was as safe as the next, and a little dull.
    - name: Every witchery will come undone at once.
      facts:
        came: There was a sound like a great many knots slipping, and everything in the world was only what it was.
    - name: The lonely people will see each other.
      facts:
        came: On every hill a tall shape stood up in the new light, and saw the next one, and slowly lifted a hand.
    - name: There will be months.
      facts:
        came: Time, which had been lying about all in one piece, fell apart into twelve, and the first of them began.
    - name: Nothing will happen at all.
      tags: uneventful
      facts:
        came: The wind blew a little, a beetle went on across a stone, and everybody was just as tired as before.
    - name: The Moon People will find out that it was not for them.
      facts:
        came: The Moon had risen through the middle of their party without a glance, and left them standing in their
          good clothes, quite small.
    - name: It will cry like any other baby.
      facts:
        came: A thin, enormous wail came down the sky, and everything that had ever been a mother turned over and got
          up.
    - name: Everyone will get back what they are missing.
      facts:
        came: Out of the pit came arms and legs and teeth and noses, and friends, all made of light, and they stayed a few minutes.
    - name: Everybody will have the same dream.
      facts:
        came: Everything in the world nodded off for a moment, and met in one place, and woke up shy.
    - name: The manors will fall down.
      tags: manors-fallen
      facts:
        came: One after another the great houses sighed, folded their verandahs, and lay down in the nettles.
    - name: It will have the face of someone we lost.
      facts:
        came: There were marks on the Moon, and little by little they became a face, and everyone who looked knew whose.
    - name: Food will stop talking.
      facts:
        came: The berries said goodbye, quite pleasantly, and hung there, and did not say another word.
    - name: The wolves will be invented.
      facts:
        came: From the edge of the forest something new put back its head, and knew exactly what to sing.
    - name: We shall be invited after all.
      facts:
        came: A card came down, turning over and over, with a silver edge and all the names on it, and it was for yesterday.
    - name: It will start dying straight away, and then get better.
      facts:
        came: A sliver went from the Moon, and another, and then, just to show how it would be done, they grew back.
    - name: It will be possible to walk home at night.
      facts:
        came: Every path in the world came up out of the dark, thin and silver, each with a door at the end.
    - name: Big People will become common.
      facts:
        came: Smoke went up from one hill, and then from the next, and there turned out to be people behind nearly everything.
    - name: It will snow eggshell.
      facts:
        came: The Moon shook itself, and crumbs of shell came down, cold and slow, and covered all the graves alike.
    - name: The world will be lighter, and will begin to turn.
      facts:
        came: The ground gave a lurch like a boat pushed off, and the stars began sliding to the west.
    - name: Nobody will be stamped on ever again.
      facts:
        came: The light lay on everything, too late for some, and a mouse walked out into the middle of it, and walked back.
    - name: The dead will stay dead, and we shall be able to bear it.
      tags: uneventful
      facts:
        came: Nobody came back, but the light lay on the places where they were, and made them bearable to look at.
