# Becomes a seer when a seer dies.
other_names: [apprentice_seer]
abilities:
  - {when: {died: seer}, do: {become: seer}}
