"""The game channel's +m and voices: as the game requires, and afterwards as they were found."""

from wolfbot.irc.channel.channel_restore import ChannelRestore
from wolfbot.irc.channel.modes import ModeSetter
from wolfbot.irc.channel.split_leftovers import SplitLeftovers
from wolfbot.irc.connecting.isupport import ModeChange
from wolfbot.irc.connecting.wire import Message
from wolfbot.irc.link import Link
from wolfbot.irc.people.identity import is_netsplit
from wolfbot.irc.people.roster import Channel, User
from wolfbot.irc.sending.pacer import Outgoing
from wolfbot.table import guests
from wolfbot.table.person import HOME
from wolfbot.table.table import Table


def has_irc_game(table: Table) -> bool:
    """A game of guests alone leaves the channel as it is, and only tells its story there."""
    return table.is_playing and not guests.play_alone(table)


class Moderation:
    """This runs before each of the channel's lines, so it never goes through all of the members."""

    def __init__(self, link: Link, table: Table, restore: ChannelRestore) -> None:
        self._roster, self._table, self._restore = link.roster, table, restore
        self._setter = ModeSetter(link)
        self._leftovers = SplitLeftovers(restore.entries)
        self._masks: dict[User, str] = {}  # of those who are in `entries.voiced`
        self._is_leaving = False

    def next_line(self, channel: Channel) -> Outgoing | None:
        entries, table = self._restore.entries, self._table
        if not entries.is_open and not table.is_open:
            self._restore.save()
            return None
        self._take_charge(channel)
        entries.players = self._players() or entries.players
        changes = [*self._moderation_changes(channel), *self._voice_changes(channel)]
        if not table.is_open and not changes and self._setter.is_idle:
            entries.is_open, entries.voiced, entries.players = False, [], []
        if has_irc_game(table) or not table.is_open:
            entries.silenced = []
        self._restore.save()
        return self._setter.line_for(channel, changes) if self._roster.is_op(channel) else None

    def lift_for_absence(self, channel: Channel) -> str | None:
        """People should be able to talk while the bot is away."""
        self._is_leaving = True
        is_ours = self._restore.entries.was_moderated is False and self._roster.is_op(channel)
        return f"MODE {channel.name} -m" if is_ours else None

    def arrive(self, channel: Channel) -> None:
        """A netsplit may have healed while the bot was away, or have begun."""
        entries, here = self._restore.entries, {user.userhost for user in channel.members}
        players = sorted({*entries.players, *self._players()})
        if "m" not in channel.modes and not has_irc_game(self._table):
            entries.was_moderated = None  # someone has seen to it meanwhile
        self._leftovers.note_ours(entries.was_moderated is False, players)
        self._leftovers.note_unseen_split([each for each in players if each not in here])
        # Unless a split is known to have taken players, the +m is likelier an operator's.
        if "m" in channel.modes and entries.left_voiced:
            self._reclaim_moderation(channel)
        for user in list(channel.voiced):
            self._reclaim_voice(channel, user)

    def is_hushed(self, channel: Channel) -> bool:
        """A page is no way round a +m that is not the game's."""
        return "m" in channel.modes and not has_irc_game(self._table)

    def follow_quit(self, message: Message) -> None:
        if is_netsplit(message.param(0)):
            self._leftovers.note_split_off(message.userhost)

    def follow_modes(self, channel: Channel, message: Message) -> None:
        """Notes what others set that must stand: outside a game all of it, and in a game the
        voices of non-players, for afterwards."""
        entries, is_playing = self._restore.entries, has_irc_game(self._table)
        if self._roster.is_me(message.nick):
            if self._is_leaving and "m" not in channel.modes:
                entries.was_moderated = None  # so a +m that we find on our return is not ours
                self._restore.save()
            return
        is_from_a_server = not message.userhost
        for change in self._roster.support.read_modes(message.params[1:]):
            if change.mode == "m":
                if is_from_a_server and change.is_set:
                    self._reclaim_moderation(channel)
                elif not is_playing:
                    entries.was_moderated = None
                    if change.is_set:
                        self._leftovers.forget_moderation()
            elif change.mode == "v" and (user := self._roster.user(change.argument or "")):
                if is_from_a_server and self._reclaim_voice(channel, user):
                    continue
                if self._table.is_open and not is_playing:
                    entries.silenced = [each for each in entries.silenced if each != user.id]
                    if not change.is_set:
                        entries.silenced.append(user.id)
                if not is_playing or self._table.seats.seat_of(user.id) is None:
                    self._leftovers.forget_voice(user.userhost)
                    self._keep_voice(user, change.is_set)

    def _players(self) -> list[str]:
        return sorted(person.userhost for person in self._table.seats_of(HOME).people().values())

    def _take_charge(self, channel: Channel) -> None:
        entries = self._restore.entries
        if not entries.is_open:
            entries.is_open, entries.voiced = True, sorted(map(_mask, channel.voiced))

    def _keep_voice(self, user: User, is_kept: bool) -> None:
        entries = self._restore.entries
        if entries.is_open:
            entries.voiced = [mask for mask in entries.voiced if mask != _mask(user)]
            if is_kept:
                entries.voiced.append(_mask(user))

    def _reclaim_moderation(self, channel: Channel) -> None:
        if self._leftovers.has_moderation():
            self._take_charge(channel)
            self._restore.entries.was_moderated = False

    def _reclaim_voice(self, channel: Channel, user: User) -> bool:
        if is_ours := self._leftovers.has_voice(user.userhost):
            self._take_charge(channel)
            self._keep_voice(user, False)
        return is_ours

    def _moderation_changes(self, channel: Channel) -> list[ModeChange]:
        entries, is_playing = self._restore.entries, has_irc_game(self._table)
        is_moderated = "m" in channel.modes
        if is_playing and entries.was_moderated is None:
            entries.was_moderated = is_moderated
        if entries.was_moderated is None:
            return []
        if is_moderated != (is_playing or entries.was_moderated):
            return [ModeChange(not is_moderated, "m")]
        if not is_playing and self._setter.is_idle:
            entries.was_moderated = None
        return []

    def _voice_changes(self, channel: Channel) -> list[ModeChange]:
        kept = self._voiced_by_others(channel)
        players = filter(None, map(self._roster.user_with_id, self._table.seats.speakers()))
        speakers = {user for user in players if user in channel.members}
        if not has_irc_game(self._table):
            speakers = {user for user in speakers if not self._is_silenced(channel, user)}
        self._leftovers.note_ours(
            self._restore.entries.was_moderated is False, [u.userhost for u in speakers - kept]
        )
        wanted = speakers if has_irc_game(self._table) else speakers | kept
        wrong = sorted((wanted ^ channel.voiced) - {self._roster.me}, key=lambda user: user.nick)
        return [ModeChange(user in wanted, "v", user.nick) for user in wrong]

    def _is_silenced(self, channel: Channel, user: User) -> bool:
        """A seat in a lobby is no way round an operator's +m or -v."""
        entries = self._restore.entries
        is_moderated_by_others = "m" in channel.modes and entries.was_moderated is not False
        return user not in channel.voiced and (
            is_moderated_by_others or user.id in entries.silenced
        )

    def _voiced_by_others(self, channel: Channel) -> set[User]:
        """Follows them through changes of nick and of host."""
        entries = self._restore.entries
        moved = {old: _mask(user) for user, old in self._masks.items()}
        entries.voiced = [moved.get(mask, mask) for mask in entries.voiced]
        named = ((self._roster.user(mask.partition("!")[0]), mask) for mask in entries.voiced)
        self._masks = {user: mask for user, mask in named if user and _mask(user) == mask}
        return {user for user in self._masks if user in channel.members}


def _mask(user: User) -> str:
    return f"{user.nick}!{user.userhost}"
