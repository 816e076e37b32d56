mute:
  refused: "Der Server lässt mich in {channel} nicht sprechen, deshalb steht die Uhr. Bitte zeig jemandem mit Op seine Meldung: {reason}"
  over: "Ich kann hier wieder sprechen."
