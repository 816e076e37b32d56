"""Reaching a server, reading its lines, and logging in."""
