# Knows the other masons.
knows: [mason]
other_names: [masons]
