"""Running the server."""

import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_network

import uvicorn

from app.settings import Settings
from app.store.database import open_database
from app.web.application import create_app
from app.web.network_addresses import Reach, address_for_friends, local_origin, this_machine
from app.web.rate_limits import SOCKETS_OF_A_SERVER

# The most bytes in a message that a socket accepts. The longest that a page sends is a tenth of this.
SIGNAL_LIMIT = 4096


class CannotListen(Exception):
    """The message tells the host what to change."""


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    takes_both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=takes_both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is in use. Stop what uses it, or choose another with --port.") from None
        raise CannotListen(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def _trusted(proxies: str) -> str:
    """Lists each IPv4 proxy in its IPv6 form too, because a socket on `::` sees 10.0.0.1 as ::ffff:10.0.0.1."""
    if proxies in ("*", "none"):
        return proxies
    networks = [each for each in map(ip_network, proxies.split(",")) if each.version == 4]
    return ",".join([proxies, *(f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in networks)])


def _allow_many_sockets() -> None:
    """Raises the limit on open files, which is only 1,024 by default on many systems."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * SOCKETS_OF_A_SERVER
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, min(wanted, most) if most > 0 else wanted), most))


def greeting(settings: Settings) -> str:
    here = local_origin(settings)
    address = address_for_friends(settings, here, this_machine())
    friends = {
        Reach.ANYWHERE: f"Friends can open {address.base}",
        Reach.SAME_NETWORK: f"Friends on your network can open {address.base}",
        Reach.LISTENS_LOCALLY: "Only this computer can reach it. To let friends in, serve with --host 0.0.0.0",
        Reach.IN_CONTAINER: "To let friends in, open it by this computer's network address, or set SKYLINE_BASE_URL.",
        Reach.NO_NETWORK: "This computer is on no network, so friends cannot reach it.",
    }
    return (
        f"Skyline Table is at {here}{settings.prefix}\n{friends[address.reach]}\nGames are kept in {settings.data_dir}"
    )


def serve(settings: Settings, say: Callable[[str], None]) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("app").setLevel(logging.INFO)
    _allow_many_sockets()
    with open_database(settings.data_dir) as engine, _listen(settings.host, settings.port) as listener:
        # Accepted sockets inherit this. Without it, a reply in two writes waits 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        config = uvicorn.Config(
            create_app(settings, engine),
            # There is no access log, because URLs hold secrets.
            log_config=None,
            access_log=False,
            # Compressing each push for each socket costs more time and memory than it saves.
            ws_per_message_deflate=False,
            ws_max_size=SIGNAL_LIMIT,
            # Proxies close a socket after a silent minute. Pages send their own heartbeat, but not while asleep.
            ws_ping_interval=50,
            forwarded_allow_ips=_trusted(settings.trusted_proxies),
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        say(greeting(settings))
        # uvicorn stops gracefully on SIGTERM, and then raises the signal again. The default handler would end the
        # process before the database is closed, so the signal is treated like Ctrl+C.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
