# Turns wolf when his idol dies.
tags: changing
abilities:
  - {verb: choose, needs: {none: {given: idol}}, instant: true, forced: true, always: true, do: {give: idol}}
  - {when: {died: {given: idol}}, unless: {how: left}, do: [{become: wolf}, {give: run_wild}]}
