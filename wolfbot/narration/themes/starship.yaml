# A line that is left out here is the default theme's.
name: starship
description: A ship far from home, with something aboard that wears the crew's faces.

# `kill` comes first, so that only the brood is told to devour.
aliases: {eject: vote, kill: kill, devour: kill, monitor: investigate, override: save, purge: hunt, probe: scry}
