"""Tests the bot from outside: real servers, socket clients, the real process, a strict proxy.

The API is synchronous, and serves scripts as well as pytest (see tests/conftest.py):

    with Inspircd() as server, Bot(bot_config(server), folder):
        ann, bob = server.clients(["ann", "bob"])
"""

from .bot import Bot, bot_config
from .client import Client, Refused, join_all
from .hybrid import Hybrid
from .lines import Line, strip_formatting
from .profiles import HYBRID, IRCU, PROFILES, SOLANUM, Profile
from .programs import MissingServer
from .proxy import Proxy
from .roster import Channel
from .servers import Inspircd, Ngircd, Server
from .services import InspircdWithAnope, InspircdWithServices
from .znc import Znc

__all__ = [
    "HYBRID",
    "IRCU",
    "PROFILES",
    "SOLANUM",
    "Bot",
    "Channel",
    "Client",
    "Hybrid",
    "Inspircd",
    "InspircdWithAnope",
    "InspircdWithServices",
    "Line",
    "MissingServer",
    "Ngircd",
    "Profile",
    "Proxy",
    "Refused",
    "Server",
    "Znc",
    "bot_config",
    "join_all",
    "strip_formatting",
]
