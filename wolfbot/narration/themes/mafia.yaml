# A line that is left out here is the default theme's.
name: mafia
description: A rainy town with the mob in it.

aliases: {whack: kill, convict: vote, frisk: see, tail: investigate, pardon: save, raid: hunt, snoop: scry}
