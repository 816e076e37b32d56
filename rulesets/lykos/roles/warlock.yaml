# May curse a player each night.
extends: wolf_friend
abilities: [{verb: curse, spares: [wolfchat, cursed_villager], do: {give: accursed}}]
