"""The balance of the shipped rulesets as one SVG: a small panel each, on the same scales."""

from wolfbot.simulation.tally import wilson

_COLUMNS, _PANEL_WIDTH, _PANEL_HEIGHT = 3, 290, 215
_LEFT, _TOP, _PLOT_WIDTH, _PLOT_HEIGHT = 56, 108, 232, 150
_FEWEST, _MOST = 4, 24
_STYLE = """
text { font: 12px system-ui, sans-serif; fill: #555 }
.title { font-size: 17px; font-weight: 600; fill: #111 }
.name { font-size: 14px; font-weight: 600; fill: #111 }
.grid { stroke: #ddd }
.fair { fill: #dcefdc }
.rate { fill: none; stroke: #1f5fa8; stroke-width: 1.5 }
circle { fill: #1f5fa8 }
"""


def draw(results) -> str:
    """`results` holds, by ruleset and size, the games that the `village` and the `wolves` won."""
    width = _COLUMNS * _PANEL_WIDTH + 20
    height = _TOP + -(-len(results) // _COLUMNS) * _PANEL_HEIGHT - 20
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img">',
        "<title>How often the village wins, by ruleset and number of players</title>",
        f"<style>{_STYLE}</style>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        '<text class="title" x="20" y="30">How often the village wins, in computer play</text>',
        '<text x="20" y="50">Of the games that either team won, at the top level.</text>',
        '<text x="20" y="67">Whiskers are 95% intervals. The green band is 40-60%.</text>',
    ]
    for index, (name, sizes) in enumerate(results.items()):
        row, column = divmod(index, _COLUMNS)
        left, top = _LEFT + column * _PANEL_WIDTH, _TOP + row * _PANEL_HEIGHT
        parts += [f'<g transform="translate({left} {top})">', *_panel(name, sizes), "</g>"]
    return "\n".join([*parts, "</svg>", ""])


def _panel(name: str, sizes) -> list[str]:
    won = {int(n): (each["village"], each["village"] + each["wolves"]) for n, each in sizes.items()}
    parts = [
        f'<text class="name" y="-10">{name}</text>',
        f'<rect class="fair" y="{_y(0.6)}" width="{_PLOT_WIDTH}" height="{_PLOT_HEIGHT / 5}"/>',
    ]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts += [
            f'<path class="grid" d="M0 {_y(rate)}H{_PLOT_WIDTH}"/>',
            f'<text x="-5" y="{_y(rate) + 4}" text-anchor="end">{rate:.0%}</text>',
        ]
    below = _PLOT_HEIGHT + 15
    for size in range(_FEWEST, _MOST + 1, 4):
        parts.append(f'<text x="{_x(size)}" y="{below}" text-anchor="middle">{size}</text>')
    parts.append(
        f'<text x="{_PLOT_WIDTH / 2}" y="{below + 15}" text-anchor="middle">players</text>'
    )

    points = " ".join(f"{_x(size)},{_y(wins / games)}" for size, (wins, games) in won.items())
    parts.append(f'<polyline class="rate" opacity=".4" points="{points}"/>')
    for size, (wins, games) in won.items():
        low, high = wilson(wins, games)
        parts += [
            f'<path class="rate" d="M{_x(size)} {_y(low)}V{_y(high)}"/>',
            f'<circle cx="{_x(size)}" cy="{_y(wins / games)}" r="2.5"/>',
        ]
    return parts


def _x(size: int) -> float:
    return round(_PLOT_WIDTH * (size - _FEWEST + 0.5) / (_MOST - _FEWEST + 1), 1)


def _y(rate: float) -> float:
    return round(_PLOT_HEIGHT * (1 - rate), 1)
