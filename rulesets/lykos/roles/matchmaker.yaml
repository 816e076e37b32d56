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
    do:
      - {give: beloved, to: first, by: second}
      - {give: beloved, to: second, by: first}
      - {tell: [first, second], as: in_love, say: "{names} are lovers. When one dies, so does the other.", with: {names: [first, second]}}
