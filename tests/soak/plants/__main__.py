"""`wolfbot` with a plant in it: python -m tests.soak.plants NAME run --config FILE"""

import sys

from tests.soak.plants import PLANTS
from wolfbot.cli import main

PLANTS[sys.argv.pop(1)]()
sys.exit(main())
