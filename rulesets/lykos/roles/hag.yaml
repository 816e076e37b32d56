# Silences a player through the next day and night.
extends: wolf_friend
abilities: [{verb: hex, spares: wolfchat, repeat: false, final: true, in_chat: shown, do: {give: hexed}}]
