# Not at home when the pack calls.
status: true
secret: true
until: dawn
abilities:
  - when: struck
    rank: 5
    if: {how: house}
    do:
      - survive
      - {tell: all, as: empty_house, say: "The wolves broke into a house, and found it empty.", unless: {self: hosting}}
