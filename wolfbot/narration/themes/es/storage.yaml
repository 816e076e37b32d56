storage:
  paused: "La partida está en pausa porque no puedo guardarla: {cause}. El reloj está parado, y seguiremos en cuanto se arregle."
  resumed: "Ya puedo guardar, así que la partida sigue. Si rechacé alguna jugada tuya, repítela."
  refused: "Eso no cuenta, porque no puedo guardarlo: {cause}. Vuelve a intentarlo cuando se arregle."
  unreadable: "No puedo leer esa partida, porque su registro está dañado."
  cause:
    locked: "otro programa ha bloqueado mi base de datos"
    full: "mi disco está lleno"
    unwritable: "mi disco está lleno o no admite escritura"
    missing: "el archivo de mi base de datos ha desaparecido"
    damaged: "mi base de datos está dañada"
