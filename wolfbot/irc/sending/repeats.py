"""InspIRCd's blockamsg disconnects a client whose last two lines to channels have one text."""


class Repeats:
    def __init__(self) -> None:
        self._channel = self._text = ""

    def told_apart(self, line: str) -> str:
        """Two games may need the same words at once. The second gets a space at its end."""
        head, _, text = line.partition(" :")
        verb, _, target = head.partition(" ")
        if verb != "PRIVMSG" or not target.startswith(("#", "&")):
            return line
        if text == self._text and target != self._channel:
            text += " "
        self._channel, self._text = target, text
        return f"{head} :{text}"
