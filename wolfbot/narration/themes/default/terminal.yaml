terminal:
  welcome: "The ! before a command is optional here, and Tab completes them. New to the game? Type help rules. Ctrl-C quits."
  not_understood: "Computers do not read talk. Try: vote NAME, claim ROLE, role (your card), status, help rules."
