# Cannot kill. His death gives the pack two victims, and he grows up if he is the last.
extends: wolf
tags: [wolfchat, counted]
abilities:
  - {when: died, do: {give: mourned}}
  - {when: {gone: killer}, rank: 40, do: {become: wolf}}
