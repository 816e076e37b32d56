# Shares the wolves' chat, but neither kills nor counts with them.
extends: wolf_friend
tags: wolfchat
