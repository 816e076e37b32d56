"""Playing in a terminal, either with no server or on the demo's local one."""
