extends: pestilence_totem
from: now
