# An ally who knows the pack. They do not know him.
team: wolves
knows: pack
