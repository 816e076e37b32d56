# One shot, by day: it kills a wolf, or wounds anyone else and kills the shooter.
other_names: [silverbullet, bullet]
abilities:
  - {verb: shoot, when: [day, gallows], uses: 1, do: shoot}
