"""Roles as admins write them: finding, reading and checking them."""
