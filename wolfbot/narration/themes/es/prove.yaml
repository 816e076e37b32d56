prove:
  account: "El asiento de {name} en {channel} pertenece a la cuenta {account}. Si es la tuya, identifícate con ella y envíame cualquier mensaje."
  nick: "Estoy guardando el asiento de {name} en {channel}, y varias personas comparten tu dirección. Si eres {name}, ponte el nick {name} para recuperarlo."
  address: "Estoy guardando el asiento de {name} en {channel}, pero tienes otro usuario u otra dirección. Si eres {name}, conéctate desde el mismo lugar que antes, o pide el asiento a la administración."
  join: "Estoy guardando el asiento de {name} en {channel}. Si eres {name}, entra en {channel} para recuperarlo."
  other_connection: "La conexión de {name} sigue abierta y tiene el asiento en {channel}. Si es tuya, ciérrala y el asiento pasará a esta."
  your_code: "Apunta el código de tu asiento, por si pierdes la conexión: {code}"
  code: "Si el asiento de {name} en {channel} es tuyo, envíame el código que llegó con tu carta."
