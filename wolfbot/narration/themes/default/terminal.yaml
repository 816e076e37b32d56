terminal:
  welcome: "The ! before a command is optional here, and Tab completes them. New to the game? Type help rules. Ctrl-C quits."
  not_understood: "The computers made nothing of that. Try: I suspect NAME; NAME, why?; vote NAME; role (your card); help rules."
  came: "{name} is here"
  went: "{name} has gone"
  kept: "To see this game again: wolfbot replay {game}"
  another: "Another game? Type yes, or the role that you would like, or no."
  again: "Another game? You are seated again: type start. To choose your card, first type set role ROLE. Ctrl-C quits."
