table:
  warning_day: "{time} until the shift ends. Cast your votes."
  warning_night: "{time} until lights-up."
  warning_gallows: "{time} until the outer door opens."
  chat_wolves: "[brood] <{name}> {text}"
left:
  wolves: "Left: {wolves:mimic|mimics}."
  wolves_between: "Left: {least}-{most} mimics."
status:
  gallows: "It is day {number}, and {name} stands in the airlock."
  setup: "With {count} players, {ruleset} has {wolves:mimic|mimics}."
nudge:
  disagreed: "Your brood has not agreed on a victim."
network:
  room_wolves: "The brood's nest: /join {room} {key}"
