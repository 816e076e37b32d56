mute:
  refused: "Der Server lässt mich in {channel} nicht sprechen, deshalb steht die Uhr. Bitte zeig jemandem mit Op seine Meldung: {reason}"
  over: "Ich kann hier wieder sprechen."
  game_dropped: "Ich war zu lange weg. Dein Spiel in {channel} ist vorbei und wird nicht gewertet. Ich kann dort nicht sprechen; bitte einen Operator, mir Op zu geben."
  place_dropped: "Ich war zu lange weg. Dein Platz für das nächste Spiel in {channel} ist verfallen. Mit ! bekommst du einen neuen."
