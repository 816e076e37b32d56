# May curse a player each night.
extends: wolf_friend
abilities: [{verb: curse, spares: [wolfchat, cursed_villager], in_chat: shown, do: {give: accursed}}]
