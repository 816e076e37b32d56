options:
  wolves: mob
