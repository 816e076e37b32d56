options:
  wolves: mimics
