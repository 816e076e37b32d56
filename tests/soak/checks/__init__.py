"""What must hold, during a game or once it is over."""
