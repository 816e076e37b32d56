"""What is sent, in which order, and how fast."""
