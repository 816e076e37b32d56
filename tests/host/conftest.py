import pytest

from tests.support.mock_network import MockNetwork
from tests.support.web_front import Web
from wolfbot.host.host import Host


@pytest.fixture
def web():
    return Web()


@pytest.fixture
def network(web, monkeypatch, closing, no_faults):
    """Takes the options of `MockNetwork`, whose host has `web` attached."""
    resume = Host.resume

    def attach_and_resume(host):
        host.attach(web)
        web.host = host
        resume(host)

    monkeypatch.setattr(Host, "resume", attach_and_resume)
    with pytest.MonkeyPatch.context() as clocks:

        def start(*channels, **options):
            clocks.undo()  # an earlier network's
            return closing(MockNetwork(clocks, channels or ("#w",), **options))

        yield start
