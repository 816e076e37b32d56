# Is told that he is a villager. Once dead, he hunts the side that killed him.
thinks: plain
seems: plain
abilities:
  - when: died
    if: [wolves, {how: pack}, {how: packs_doing}]
    do: {give: hunting_wolves}
    else: {if: vampires, then: {give: hunting_vampires}, else: {give: hunting_village}}
