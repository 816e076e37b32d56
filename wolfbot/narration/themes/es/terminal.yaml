terminal:
  welcome: "Aquí el ! delante de los comandos es opcional, y Tab los completa. ¿Es tu primera vez? Escribe ayuda reglas. Ctrl-C para salir."
  not_understood: "Los bots no han entendido eso. Prueba con: sospecho de NOMBRE; NOMBRE, ¿por qué?; votar NOMBRE; rol (tu carta); ayuda reglas."
  again: "¿Otra partida? Ya tienes asiento: escribe empezar. Para elegir tu carta, antes escribe ajustar rol ROL. Ctrl-C para salir."
  came: "{name} ha llegado"
  went: "{name} se ha ido"
  kept: "Para volver a ver esta partida: wolfbot replay {game}"
  another: "¿Otra partida? Escribe sí, el rol que te gustaría, o no."
