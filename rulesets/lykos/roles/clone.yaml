# Takes the role of his model when that player dies.
tags: changing
seems: plain
abilities:
  - {verb: clone, needs: {none: {given: model}}, instant: true, forced: true, always: true, do: {give: model}}
  - {when: {died: {given: model}}, unless: {how: left}, do: {copy: target}}
