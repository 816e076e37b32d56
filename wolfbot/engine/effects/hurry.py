"""No day, or no night, lasts longer than this from now on. The running one is cut too."""

from msgspec.structs import replace

from wolfbot.engine.resolving.scene import Blow, EffectKind

_PHASES = ("day", "night")


def _hurry(blow: Blow) -> bool:
    state = blow.scene.state
    phases = blow.effect.labels or _PHASES
    limits = {*state.time_limits, *((phase, float(blow.argument)) for phase in phases)}
    blow.scene.state = replace(state, time_limits=tuple(sorted(limits)))
    return len(limits) > len(state.time_limits)


KIND = EffectKind(_hurry, "aftermath", targets=(0,), takes="time", keys=("as",), labels=_PHASES)
