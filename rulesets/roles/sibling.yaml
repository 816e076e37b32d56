# Dealt by a ruleset's `siblings`. They know each other, and that they are no wolves.
trait: true
knows: [sibling]
other_names: [siblings]
