# The community's web pages, and the command that goes with them.
site:
  replay_link: "Replay: {url}"
