"""The push services. A browser supplies its endpoint, so without this list a visitor could have any host called."""

import re

ENDPOINT_LENGTH = 2000

_SERVICES = {
    "google": r"fcm\.googleapis\.com|android\.googleapis\.com|jmt17\.google\.com",
    "mozilla": r"updates\.push\.services\.mozilla\.com",
    "apple": r"(?:[a-z0-9][a-z0-9-]{0,62}\.){1,3}push\.apple\.com",
    "windows": r"(?:[a-z0-9][a-z0-9-]{0,62}\.){1,3}notify\.windows\.com",
}
# The whole address is matched, so that no parser of URLs can find another host, a port or a user's name in it.
_HOSTS = "|".join(f"(?P<{name}>{hosts})" for name, hosts in _SERVICES.items())
_ENDPOINT = re.compile(rf"https://(?:{_HOSTS})/[A-Za-z0-9._~:/?=&%+@!$,;*-]*")


def service_of(endpoint: str) -> str | None:
    """Returns the name of the endpoint's push service, or None if the server must not call it."""
    found = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= ENDPOINT_LENGTH else None
    return found.lastgroup if found else None
