# By day, makes a few players safe from turning and from disease.
tags: safe
abilities:
  - verb: immunize
    aliases: [immunise, give]
    when: day
    self: true
    uses: 13.5%
    do: {give: immunized}
