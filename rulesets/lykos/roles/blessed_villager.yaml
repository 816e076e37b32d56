# Survives one attack from each dusk to the next.
tags: innocent
seems: plain
until: end
other_names: blessed
abilities: [{when: dusk, do: {give: ward}}]
