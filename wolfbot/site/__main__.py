"""The process that the bot starts to update its sites. The config comes as JSON on stdin."""

import os
import sys

import msgspec

from wolfbot.files.problems import BadInput
from wolfbot.settings import Config
from wolfbot.site.build import update_sites

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)  # the game goes first
    try:
        update_sites(msgspec.json.decode(sys.stdin.buffer.read(), type=Config))
    except BadInput as error:
        sys.exit(str(error))
    except KeyboardInterrupt:  # the bot got it too, and is stopping
        sys.exit(1)
