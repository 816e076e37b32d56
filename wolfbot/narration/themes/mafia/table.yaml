table:
  warning_day: "{time} until court adjourns. Cast your votes."
  warning_gallows: "{time} until they throw the switch."
  chat_wolves: "[family] <{name}> {text}"
left:
  wolves: "Left: {wolves:mobster|mobsters}."
  wolves_between: "Left: {least}-{most} mobsters."
status:
  gallows: "It is day {number}, and {name} is strapped in the chair."
  setup: "With {count} players, {ruleset} has {wolves:mobster|mobsters}."
nudge:
  disagreed: "Your family has not agreed on a victim."
network:
  room_wolves: "The family's back room: /join {room} {key}"
