# Turns wolf when the chosen idol dies.
tags: changing
abilities:
  - {verb: choose, needs: {none: {given: idol}}, instant: true, forced: true, always: true, do: {give: idol}}
  - when: {died: {given: idol}}
    unless: [{how: left}, {all: [fool, lynched]}]
    do: [{become: wolf}, {give: run_wild, to: self}]
