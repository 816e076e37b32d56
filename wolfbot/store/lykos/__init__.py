"""Taking over the records of a lykos bot."""
