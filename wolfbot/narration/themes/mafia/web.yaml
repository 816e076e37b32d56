web:
  game: Mafia
