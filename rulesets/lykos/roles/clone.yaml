# Takes the role of the chosen model when that player dies.
tags: changing
seems: plain
abilities:
  - {verb: clone, needs: {none: {given: model}}, instant: true, forced: true, always: true, do: {give: model}}
  - {when: {died: {given: model}}, unless: [{how: left}, {all: [fool, lynched]}], do: {copy: target}}
