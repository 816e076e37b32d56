"""What owns the tables and their clock. Fronts attach to it."""
