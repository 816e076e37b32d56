# Makes two players lovers on the first night.
other_names: [matchmaker]
abilities:
  - {verb: match, when: first_night, targets: 2, self: true, do: link}
