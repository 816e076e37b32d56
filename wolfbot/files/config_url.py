"""An address like ircs://HOST/CHANNEL?key=KEY, as the settings that it stands for."""

from urllib.parse import unquote, urlsplit

from wolfbot.files.convert import merge
from wolfbot.files.problems import BadInput, Node, quoted


def url_settings(url: str, root: Node) -> Node:
    """A channel that the config at `root` has too keeps its settings."""
    shown = url.partition("?")[0]  # without the key
    mend = "Write it like ircs://HOST/CHANNEL, or give a file with --config."
    wrong = BadInput(f"{quoted(shown)} is not an IRC address. {mend}")
    try:
        parts = urlsplit(url, allow_fragments=False)
        port = parts.port
    except ValueError:
        raise wrong from None
    if parts.username or parts.password:
        raise BadInput("The address holds a login. Use a config file, or WOLFBOT_PASSWORD.")
    name = unquote(parts.path.strip("/"))
    if parts.scheme not in ("irc", "ircs") or not parts.hostname or not name:
        raise wrong
    name = name if name[0] in "#&" else f"#{name}"
    # Some clients write the key alone.
    key = parts.query.removeprefix("key=")
    if "&" in key or (key == parts.query and "=" in key):
        raise BadInput(f"{shown}: only a channel's key may follow. Write it like ?key=KEY.")
    server = {"host": parts.hostname, "port": port, "tls": parts.scheme == "ircs"}
    listed = root.at("channels").value
    channels = listed if isinstance(listed, list) else []
    same = [each for each in channels if each.at("name").value == name]
    same = same or [Node.of({"name": name}, shown)]
    if key:
        same = [merge(each, Node.of({"key": unquote(key)}, shown)) for each in same]
    return Node.of({"server": server, "channels": same}, shown)
