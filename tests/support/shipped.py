"""The names of the shipped rulesets, for tests that need not load them all."""

from wolfbot.files.lookup import named_files
from wolfbot.files.package import RULESETS

_FILES = named_files([RULESETS])
LYKOS_MODES = [name for name, path in _FILES.items() if "extends: lykos" in path.read_text()]
OUR_RULESETS = [name for name in _FILES if name not in LYKOS_MODES]
