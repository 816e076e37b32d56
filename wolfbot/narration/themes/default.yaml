# Every word that the bot says is in the folder `default`, a file for each topic.
# Another theme overrides any of those keys, and may have them all in one file.
# An event's line may use the event's fields, and any other line the placeholders that it has there.
# A list gives variety: one entry is picked. Quote each line, as most start with { or !.
name: default
description: A village with werewolves in it.

aliases: {}  # further words for commands, like {hang: vote}
