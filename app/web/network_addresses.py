"""Finds an address of this server that a friend's device can reach."""

from enum import StrEnum, auto
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from cachetools.func import ttl_cache

from app.settings import Settings

# A server that listens on one of these hosts listens on all of this computer's addresses.
EVERY_ADDRESS = ("", "0.0.0.0", "::")
# Adapters that lead to containers and virtual machines on this computer, not to the home network.
_INTERNAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "podman",
    "cni",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "hyper-v",
    "bridge",
)


class Reach(StrEnum):
    ANYWHERE = auto()
    SAME_NETWORK = auto()
    # For these three there is no address to give, only advice.
    LISTENS_LOCALLY = auto()
    IN_CONTAINER = auto()
    NO_NETWORK = auto()


class Address(NamedTuple):
    reach: Reach
    # Links for friends start with this. It is empty if nobody else can reach the server.
    base: str = ""


class Machine(NamedTuple):
    in_container: bool
    network_addresses: tuple[str, ...]
    internal_addresses: tuple[str, ...] = ()


@cache
def in_container() -> bool:
    return Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()


@ttl_cache(ttl=30)
def this_machine() -> Machine:
    """Looks up this computer's addresses. They are cached only briefly, because a laptop changes networks."""
    found: dict[bool, list[str]] = {True: [], False: []}
    for adapter in ifaddr.get_adapters():
        internal = adapter.nice_name.lower().startswith(_INTERNAL_ADAPTERS)
        usable = [ip.ip for ip in adapter.ips if isinstance(ip.ip, str) and not _is_local(ip.ip)]
        found[internal] += usable
    # Home networks are nearly always 192.168.x.x; the other private ranges are more often a VPN's.
    network = sorted(found[False], key=lambda ip: not ip.startswith("192.168."))
    return Machine(in_container(), tuple(network), tuple(found[True]))


def _is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host in ("", "localhost") or host.endswith((".localhost", ".docker.internal"))
    return address.is_loopback or address.is_unspecified or address.is_link_local


def _reach_of(host: str) -> Reach:
    try:
        return Reach.ANYWHERE if ip_address(host).is_global else Reach.SAME_NETWORK
    except ValueError:
        at_home = "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal"))
        return Reach.SAME_NETWORK if at_home else Reach.ANYWHERE


def listens_locally(host: str) -> bool:
    return _is_local(host) and host not in EVERY_ADDRESS


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def address_for_friends(settings: Settings, visited: str, machine: Machine) -> Address:
    """Returns the first address that others can reach: the base URL, the one this player used, or the LAN address."""
    inside = machine.internal_addresses + (machine.network_addresses if machine.in_container else ())
    if settings.base_url and not _is_local(host := urlsplit(settings.base_url).hostname or ""):
        return Address(_reach_of(host), settings.base_url)
    parts = urlsplit(visited)
    if not _is_local(host := parts.hostname or "") and host not in inside:
        return Address(_reach_of(host), visited + settings.prefix)
    if listens_locally(settings.host):
        return Address(Reach.LISTENS_LOCALLY)
    if machine.in_container:
        return Address(Reach.IN_CONTAINER)
    hosts = machine.network_addresses if _is_local(settings.host) else (settings.host,)
    if not hosts:
        return Address(Reach.NO_NETWORK)
    return Address(_reach_of(hosts[0]), origin_of(hosts[0], settings.port) + settings.prefix)


def local_origin(settings: Settings) -> str:
    return origin_of("127.0.0.1" if settings.host in EVERY_ADDRESS else settings.host, settings.port)


def own_address(settings: Settings) -> str:
    """What the links in alerts start with. No request has a say in it."""
    here = local_origin(settings)
    return settings.base_url or address_for_friends(settings, here, this_machine()).base or here
