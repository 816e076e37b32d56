roles:
  demoniac:
    does: "You are on nobody's side, and in this mode the village's win comes before yours. Make what mischief you can."
