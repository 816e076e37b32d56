import re
from html.parser import HTMLParser


class WebPage(HTMLParser):
    """A page as a browser would take it apart."""

    def __init__(self, html):
        super().__init__()
        self.html, self.text, self.tags, self.attributes = html, "", set(), set()
        self.feed(re.sub(r"(?s)<style>.*</style>", "", html))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(attrs)

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return {value for name, value in self.attributes if name == attribute}

    def says(self, text):
        """Whatever the white space."""
        return "".join(text.split()) in "".join(self.text.split())
