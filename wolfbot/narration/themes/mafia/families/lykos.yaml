# lykos's roles keep their own names, so the deal says how they fit in.
announced:
  table: "The cards are dealt: {players} players, {wolves:wolf|wolves}. On these cards the wolves are the mob, and the village is the town."
