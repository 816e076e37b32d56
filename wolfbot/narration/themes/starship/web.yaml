web:
  game: Starship
