"""The people at the tables, on IRC and on pages."""
