# While this wolf lives, no shield stops a wolf.
extends: wolf
