# Kills with the pack. `pack: true` gives the command.
team: wolves
pack: true
other_names: [wolf]
