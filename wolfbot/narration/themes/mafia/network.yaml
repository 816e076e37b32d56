network:
  room_wolves: "The family's back room: /join {room} {key}"
