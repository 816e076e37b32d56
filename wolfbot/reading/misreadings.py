"""Where a cue shows that the grammar has misread a line."""

from wolfbot.engine.talk.acts import Act


def overrules(cued: Act, stated: Act) -> bool:
    if cued.verb == "retract":  # `i voted dan, my bad`
        return stated.verb == "accuse" and stated.target == cued.about
    if cued.verb == "agree" and stated.verb == "defend":  # `bob is fine`, of a victim
        return stated.target == cued.about
    if cued.verb == "agree":  # `ill go with ann on this`
        return stated.verb == "accuse" and stated.target == cued.target
    if cued.verb == "deal" and stated.verb == "accuse":  # `bob, its you and me against ann`
        return stated.target == cued.target
    if cued.verb == "cleared" and stated.verb == "defend":  # `ann cleared me`
        return stated.target == cued.about
    if cued.verb in ("pose", "unclaim") and stated.verb == "ask":  # `dont claim`
        return True
    if cued.question == "defence" and stated.verb == "defend":  # `convince me its not you`
        return stated.target == cued.target
    if cued.verb == "motive" and stated.question == "why":  # `why would i do that`
        return cued.target is None or stated.about == cued.target
    if cued.verb == "urge":  # `why arent you voting`
        return stated.question == "why"
    if cued.verb == "pose" and stated.verb == "accuse":  # `bob, fake seer`
        return stated.target == cued.target
    if cued.question == "holder" and stated.verb == "claim":  # `whos the seer here`
        return stated.role == cued.role
    if cued.question == "trust" and stated.verb == "accuse":  # `you voted bob, still think so?`
        return stated.target in (cued.target, cued.about)
    if cued.verb in ("distance", "bus"):  # `dont defend me`
        return stated.verb == "defend"
    if cued.verb in ("pose", "prey"):  # `ill claim seer tomorrow`, `seer next`
        return stated.verb == "claim"
    return cued.verb == stated.verb == "ask"
