"""Reading from a real socket, with and without TLS."""

import asyncio
import ssl

import pytest

from tests.harness.certificates import Certificates
from tests.harness.ports import HOST
from wolfbot.irc.connecting.wire import READ_BYTES, Wire
from wolfbot.settings import Server


@pytest.mark.parametrize("tls", [False, True])
def test_a_burst_of_several_buffers_arrives_whole_and_then_the_close(tls, tmp_path):
    texts = [f"Wölfe {number} {'é' * 100}" for number in range(READ_BYTES // 50)]
    certificates, heard = Certificates(tmp_path), []
    theirs = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    theirs.load_cert_chain(tmp_path / "server.crt", tmp_path / "server.key")

    async def send_burst(reader, writer):
        await reader.readuntil(b"USER")
        writer.write("".join(f":a!b@c PRIVMSG #w :{text}\r\n" for text in texts).encode())
        await writer.drain()
        writer.close()

    async def listen():
        server = await asyncio.start_server(send_burst, HOST, 0, ssl=theirs if tls else None)
        async with server:
            wire, ours = Wire(heard.append), certificates.client_context() if tls else None
            await wire.open(Server(HOST), server.sockets[0].getsockname(), ours, ["USER a 0 * :a"])
            await asyncio.wait_for(wire.closed.wait(), 30)
            wire.close()

    asyncio.run(listen())
    assert [message.param(1) for message in heard] == texts
