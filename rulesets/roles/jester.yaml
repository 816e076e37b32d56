# Shares any win, if he was lynched.
team: alone
wins: lynched_too
