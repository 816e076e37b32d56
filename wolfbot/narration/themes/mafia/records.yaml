stats:
  ruleset: "{name}, wins for town/mob/nobody by table size: {sizes}."
