"""Nights and days: which moves they take, and how they open and end."""
