network:
  room_wolves: "The brood's nest: /join {room} {key}"
