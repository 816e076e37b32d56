"""The certificates that a connection trusts and shows."""

import ssl

from wolfbot.files.problems import BadInput
from wolfbot.settings import Config


def tls_context(config: Config) -> ssl.SSLContext | None:
    server, login = config.irc, config.login
    if not server.tls:
        return None
    try:
        context = ssl.create_default_context(cafile=server.ca_file)
    except OSError as error:
        raise BadInput(f"{server.ca_file}: ca_file: {error}. Give a PEM certificate.") from None
    if server.ca_file:
        # From Python 3.13 this flag would refuse an authority made by a plain `openssl req -x509`.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if not server.verify:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if login and login.certificate:
        try:
            context.load_cert_chain(login.certificate, login.key, password="")
        except OSError as error:
            mend = "Give a PEM certificate and its key, with no passphrase."
            raise BadInput(f"{login.certificate}: certificate: {error}. {mend}") from None
    return context
