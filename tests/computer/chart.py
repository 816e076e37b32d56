"""The balance of the shipped rulesets as one SVG: a small panel each, on the same scales."""

from wolfbot.simulation.tally import Tally

_COLUMNS, _PANEL_WIDTH, _PANEL_HEIGHT = 3, 290, 215
_LEFT, _TOP, _PLOT_WIDTH, _PLOT_HEIGHT = 56, 108, 232, 150
_FEWEST, _MOST = 4, 17
_STYLE = """
text { font: 12px system-ui, sans-serif; fill: #555 }
.title { font-size: 17px; font-weight: 600; fill: #111 }
.name { font-size: 14px; font-weight: 600; fill: #111 }
.grid { stroke: #ddd }
.fair { fill: #dcefdc }
.rate { fill: none; stroke: #1f5fa8; stroke-width: 1.5 }
circle { fill: #1f5fa8 }
"""


def draw(results: dict[str, dict[int, Tally]], method: str) -> str:
    width = _COLUMNS * _PANEL_WIDTH + 20
    height = _TOP + -(-len(results) // _COLUMNS) * _PANEL_HEIGHT - 20
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img">',
        "<title>How often the village wins, by ruleset and number of players</title>",
        f"<style>{_STYLE}</style>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        '<text class="title" x="20" y="30">How often the village wins, in computer play</text>',
        f'<text x="20" y="50">{method}</text>',
        '<text x="20" y="67">Whiskers are 95% intervals. The green band is 45-55%.</text>',
    ]
    for index, (name, tallies) in enumerate(results.items()):
        row, column = divmod(index, _COLUMNS)
        left, top = _LEFT + column * _PANEL_WIDTH, _TOP + row * _PANEL_HEIGHT
        parts += [f'<g transform="translate({left} {top})">', *_panel(name, tallies), "</g>"]
    return "\n".join([*parts, "</svg>", ""])


def _panel(name: str, tallies: dict[int, Tally]) -> list[str]:
    parts = [
        f'<text class="name" y="-10">{name}</text>',
        f'<rect class="fair" y="{_y(0.55)}" width="{_PLOT_WIDTH}" height="{_PLOT_HEIGHT / 10}"/>',
    ]
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts += [
            f'<path class="grid" d="M0 {_y(rate)}H{_PLOT_WIDTH}"/>',
            f'<text x="-5" y="{_y(rate) + 4}" text-anchor="end">{rate:.0%}</text>',
        ]
    below = _PLOT_HEIGHT + 15
    for size in range(_FEWEST + 1, _MOST + 1, 2):
        parts.append(f'<text x="{_x(size)}" y="{below}" text-anchor="middle">{size}</text>')
    parts.append(
        f'<text x="{_PLOT_WIDTH / 2}" y="{below + 15}" text-anchor="middle">players</text>'
    )

    points = " ".join(f"{_x(size)},{_y(tally.rate('village'))}" for size, tally in tallies.items())
    parts.append(f'<polyline class="rate" opacity=".4" points="{points}"/>')
    for size, tally in tallies.items():
        low, high = tally.interval("village")
        parts += [
            f'<path class="rate" d="M{_x(size)} {_y(low)}V{_y(high)}"/>',
            f'<circle cx="{_x(size)}" cy="{_y(tally.rate("village"))}" r="2.5"/>',
        ]
    return parts


def _x(size: int) -> float:
    return round(_PLOT_WIDTH * (size - _FEWEST + 0.5) / (_MOST - _FEWEST + 1), 1)


def _y(rate: float) -> float:
    return round(_PLOT_HEIGHT * (1 - rate), 1)
