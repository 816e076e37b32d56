"""The terminal front: a game with no server, and the demo's seat at a local one."""
