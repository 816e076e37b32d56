"""What a seat has been told, and which roles may be in play."""
