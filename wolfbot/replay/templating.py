"""Pages from templates. Every value is escaped, and every word comes from the theme."""

from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from wolfbot.narration import times
from wolfbot.narration.narrator import Narrator

PALETTE = Path(__file__).with_name("templates") / "palette.css"


def render(template: str, narrator: Narrator, /, **values: object) -> str:
    """`template` is a path in the package, like `site/templates/index.html`."""
    page = _environment().get_template(template)
    day_of = partial(times.day, narrator.theme)
    return page.render(narrator=narrator, say=narrator.say, day_of=day_of, **values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("wolfbot", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters["side"] = side_of
    environment.filters["linked"] = _linked
    return environment


def _linked(text: str, address: str | None) -> str:
    return Markup(f'<a href="{escape(address)}">{escape(text)}</a>') if address else text


def side_of(team: str | None) -> str:
    """The class that gives a team its colour. Loners, lovers and other teams share one."""
    return team if team in ("village", "wolves", "nobody") else "alone" if team else "nobody"
