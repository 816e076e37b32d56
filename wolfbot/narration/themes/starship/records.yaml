stats:
  ruleset: "{name}, wins for crew/mimics/nobody by table size: {sizes}."
