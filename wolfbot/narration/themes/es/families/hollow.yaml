# Model-written. No native speaker has checked it.
roles:
  witch:
    does: "Cada noche ves a la víctima antes de elegir. Una vez cada uno: curar NOMBRE protege y envenenar NOMBRE mata."
    more: "Puedes curarte a ti. Escribe terminar para guardar una poción."
    heal:
      prompt: "Aún puedes proteger una vez: curar NOMBRE, o pasar."
      ask: "¿Curar a {target}?"
      chosen: "Curarás a {target}."
      deed: "{player} curó a {target}"
    poison:
      prompt: "Aún puedes matar una vez: envenenar NOMBRE, o pasar."
      ask: "¿Envenenar a {target}?"
      chosen: "Envenenarás a {target}."
      deed: "{player} envenenó a {target}"
  avenger:
    does: "Al morir puedes llevarte a alguien contigo. Te lo preguntaré entonces: disparar NOMBRE."
    shoot:
      prompt: "¿A quién te llevas contigo? disparar NOMBRE, o pasar."
      ask: "¿Disparar a {target}?"
      chosen: "Apuntas a {target}."
      deed: "{player} disparó a {target}"
