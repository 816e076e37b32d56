"""Who gets which card, and what the table is told of that."""
