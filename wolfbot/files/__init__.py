"""Reading the files that people write: configs, rulesets, themes and scripts.

Each is parsed into `Node`s that remember their line, then converted to typed data. Every
mistake becomes a `Problem` that names the place, the cause and the mend.
"""
