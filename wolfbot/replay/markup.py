"""HTML as a tree. A string in it is always text, so there is no escaping to forget."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import TypeAlias

_STYLESHEET = Path(__file__).with_name("page.css")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

Content: TypeAlias = "Element | str | Iterable[Content] | None"


@dataclass(frozen=True)
class Element:
    html: str


def el(selector: str, *children: Content, **attributes: str) -> Element:
    """`selector` is a tag and its classes, like `td.cast.final`."""
    tag, *classes = selector.split(".")
    assert tag.isalnum()
    pairs = {"class": " ".join(filter(None, classes)), **attributes}
    written = "".join(
        f' {name.replace("_", "-")}="{escape(value)}"' for name, value in pairs.items() if value
    )
    return Element(f"<{tag}{written}>{_render(children)}</{tag}>")


def document(title: str, *body: Content) -> str:
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<link rel="icon" href="data:,">\n'  # or the browser would ask the host for one
        f"{el('title', title).html}\n<style>\n{_STYLESHEET.read_text('utf-8')}</style>\n</head>\n"
        f"{el('body', body).html}\n</html>\n"
    )


def _render(content: Content) -> str:
    if isinstance(content, Element):
        return content.html
    if isinstance(content, str):
        return escape(content)
    return "".join(map(_render, content or ()))
