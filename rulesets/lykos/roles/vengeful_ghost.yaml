# Takes himself for a villager. Once dead, he hunts the side that killed him.
thinks: plain
seems: plain
abilities:
  - when: died
    if: [pack, {how: pack}]
    do: {give: hunting_wolves}
    else: {if: vampire, then: {give: hunting_vampires}, else: {give: hunting_village}}
