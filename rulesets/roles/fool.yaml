# Wins alone, and ends the game, by being lynched.
team: alone
wins: lynched
