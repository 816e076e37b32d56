# A line that is left out here is the default theme's.
name: starship
description: A ship far from home, with something aboard that wears the crew's faces.

aliases: {eject: vote, devour: kill, monitor: investigate, override: save, purge: hunt, probe: scry}
