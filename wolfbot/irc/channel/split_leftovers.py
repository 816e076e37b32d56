"""When a netsplit heals, the far side brings back the +m and voices that the bot had set there,
even if the game is long over. This tells those from modes that people have set."""

import time

from wolfbot.irc.channel.channel_restore import Entries
from wolfbot.irc.link import clock

LONGEST_STALL = 10 * 60  # how long a link may have been losing our mode changes before it broke
LONGEST_SPLIT = 24 * 60 * 60


class SplitLeftovers:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._moderated_at = float("-inf")
        self._voiced_at: dict[str, float] = {}  # by user@host

    def note_ours(self, is_moderated: bool, voiced: list[str]) -> None:
        """Notes the +m and the voices that the bot has set for the game just now."""
        now = clock()
        if is_moderated:
            self._moderated_at = now
        recent = {who: at for who, at in self._voiced_at.items() if now - at < LONGEST_STALL}
        self._voiced_at = recent | dict.fromkeys(voiced, now)

    def note_split_off(self, userhost: str) -> None:
        entries, oldest = self._entries, clock() - LONGEST_STALL
        had_voice = self._voiced_at.get(userhost, oldest) > oldest
        if had_voice or self._moderated_at > oldest:
            self._forget_if_old()
            entries.split_at = int(time.time())
            entries.left_moderated |= self._moderated_at > oldest
        if had_voice and userhost not in entries.left_voiced:
            entries.left_voiced.append(userhost)

    def note_unseen_split(self, missing: list[str]) -> None:
        """Anyone may have been split off while the bot was away: these players, or a bystander."""
        for userhost in missing or [""]:
            self.note_split_off(userhost)

    def has_moderation(self) -> bool:
        self._forget_if_old()
        return self._entries.left_moderated

    def has_voice(self, userhost: str) -> bool:
        self._forget_if_old()
        return userhost in self._entries.left_voiced

    def forget_moderation(self) -> None:
        self._entries.left_moderated, self._moderated_at = False, float("-inf")

    def forget_voice(self, userhost: str) -> None:
        self._voiced_at.pop(userhost, None)
        self._entries.left_voiced = [who for who in self._entries.left_voiced if who != userhost]

    def _forget_if_old(self) -> None:
        if time.time() - self._entries.split_at > LONGEST_SPLIT:
            self._entries.left_moderated, self._entries.left_voiced = False, []
