# Survives one attack from each dusk to the next. The priest lays it on top of another role.
tags: innocent
seems: plain
until: end
other_names: blessed
abilities: [{when: dusk, do: {give: blessing}}]
