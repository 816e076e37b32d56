# Model-written. No native speaker has checked it.
roles:
  witch:
    does: "Jede Nacht erfährst du das Opfer, bevor du wählst. Je einmal: „heile NAME“ schützt, „vergifte NAME“ tötet."
    more: "Du darfst dich selbst heilen. Mit „fertig“ hebst du einen Trank für später auf."
    heal:
      prompt: "Du kannst noch einmal schützen: heile NAME, oder passe."
      ask: "Du willst {target} heilen."
      chosen: "Du heilst {target}."
      deed: "{player} heilte {target}"
    poison:
      prompt: "Du kannst noch einmal töten: vergifte NAME, oder passe."
      ask: "Du willst {target} vergiften."
      chosen: "Du vergiftest {target}."
      deed: "{player} vergiftete {target}"
  avenger:
    does: "Wenn du stirbst, darfst du eine Person mitnehmen. Ich frage dich dann: schuss NAME."
    shoot:
      prompt: "Wen nimmst du mit? Schreib: schuss NAME, oder passe."
      ask: "Du willst {target} erschießen."
      chosen: "Du legst auf {target} an."
      deed: "{player} erschoss {target}"
