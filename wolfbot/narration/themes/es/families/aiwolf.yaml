# Model-written. No native speaker has checked it.
roles:
  werewolf:
    does: "Desde la noche 2, elige una víctima con la manada: matar NOMBRE."
    more: "Se ataca a quien más veces se nombre."
    kill:
      prompt: "Elige a la víctima de esta noche: matar NOMBRE."
      ask: "¿Matar a {targets}?"
      chosen: "Has elegido a {targets}."
      deed: "{player} elige a {targets}"
  seer:
    does: "Cada noche, responde: ver NOMBRE. Al amanecer sabes si esa persona es un lobo."
    more: "El Poseído no lo es."
  medium:
    name: Médium
    a: la Médium
    does: "Tras cada linchamiento sabes si esa persona era un lobo."
  bodyguard:
    does: "Desde la noche 2 puedes librar a otra persona de los ataques: proteger NOMBRE."
  possessed:
    name: Poseído
    a: el Poseído
    does: "Ganas con los lobos, pero no eres uno. No los conoces y no te conocen."

verbs:
  see:
    prompt: "¿A quién quieres ver? ver NOMBRE."
    ask: "¿Ver a {target}?"
    chosen: "Fijas la mirada en {target}."
    deed: "{player} vio a {target}"
  guard:
    prompt: "¿A quién protegerás? proteger NOMBRE, o pasar."
    ask: "¿Proteger a {target}?"
    chosen: "Montas guardia junto a {target}."
    deed: "{player} protegió a {target}"

forms:
  al:
    possessed: "al {name}"
