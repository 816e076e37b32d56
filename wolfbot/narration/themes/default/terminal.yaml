terminal:
  welcome: "The ! before a command is optional here, and Tab completes them. New to the game? Type help rules. Ctrl-C quits."
  not_understood: "The computers made nothing of that. Try: I suspect NAME; NAME, why?; vote NAME; role (your card); help rules."
  again: "Another game? You are seated again. Ctrl-C quits."
  came: "{name} is here"
  went: "{name} has gone"
