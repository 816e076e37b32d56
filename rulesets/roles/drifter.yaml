# Shares any win, if he lives to see it.
team: alone
wins: alive
