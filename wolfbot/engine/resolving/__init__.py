"""What comes of abilities: a scene is worked through its stages, and then settled."""
