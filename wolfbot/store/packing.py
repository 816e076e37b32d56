"""A finished game's JSON is stored compressed, in about a sixth of the room."""

import zlib

import msgspec

pack = zlib.compress


def unpack(stored: bytes) -> bytes:
    """Damage raises what damaged JSON does."""
    try:
        return zlib.decompress(stored)
    except zlib.error as error:
        raise msgspec.DecodeError(f"a game cannot be unpacked: {error}") from None
