# Makes two players lovers, once.
tags: safe
abilities:
  - verb: match
    aliases: choose
    targets: 2
    self: true
    uses: 1
    instant: true
    forced: true
    always: true
    do: [{give: beloved, to: first, by: second}, {give: beloved, to: second, by: first}]
