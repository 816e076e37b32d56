# Wins by being lynched, while the game goes on.
team: alone
tags: innocent
seems: plain
wins: lynched_too
