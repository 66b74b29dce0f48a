"""The server's settings. Each has an environment variable, `SKYLINE_` plus its name, and some also have a flag."""

import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

DEFAULT_PORT = 8000

WebhookFormat = Literal["ntfy", "discord", "slack", "json"]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SKYLINE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=DEFAULT_PORT, ge=0, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("skyline-table", appauthor=False))
    base_url: str | None = None
    # How many seconds a bot takes over a turn. Its other moves take a multiple of this, such as half for a draw.
    bot_pace: float = Field(default=2.5, ge=0, le=60)
    password: SecretStr | None = None
    rate_limit: bool = True
    # A comma-separated list of the addresses and networks whose X-Forwarded-For and X-Forwarded-Proto are trusted.
    trusted_proxies: str = "127.0.0.1,::1"
    max_games: PositiveInt = 50_000
    max_megabytes: PositiveInt = 2000
    webhook_url: SecretStr | None = None
    webhook_format: WebhookFormat = "json"
    # The address that push services may write to, as a `mailto:` or `https:` URL.
    push_contact: str | None = None
    # How many seconds a turn waits before its alert is sent.
    alert_after: float = Field(default=30, ge=0, le=24 * 3600)

    @field_validator("host")
    @classmethod
    def _one_spelling(cls, host: str) -> str:
        """Gives each IP address one spelling, so that `[::]` and `::0` both become `::`."""
        with suppress(ValueError):
            return str(ip_address(host.strip("[]")))
        return host

    @field_validator("port", mode="before")
    @classmethod
    def _not_a_service(cls, port: object) -> object:
        """Ignores a value like `tcp://…`, which Kubernetes and Docker's links set if a service is called skyline."""
        return DEFAULT_PORT if str(port).startswith(("tcp://", "udp://", "sctp://")) else port

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError("must be a full address, such as https://example.org/skyline")
        return url.rstrip("/")

    @field_validator("password")
    @classmethod
    def _not_blank(cls, password: SecretStr | None) -> SecretStr | None:
        if password is not None and not password.get_secret_value().strip():
            raise ValueError("must hold more than spaces")
        return password

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, listed: str) -> str:
        if listed.strip() in ("*", "none"):
            return listed.strip()
        try:
            return ",".join(str(ip_network(each.strip(), strict=False)) for each in listed.split(","))
        except ValueError:
            raise ValueError("must be none, or addresses and networks such as 127.0.0.1,172.16.0.0/12") from None

    @field_validator("webhook_url")
    @classmethod
    def _webhook_address(cls, url: SecretStr | None) -> SecretStr | None:
        """The message does not repeat the address, which is a secret."""
        if url is None:
            return None
        text = url.get_secret_value().strip()
        with suppress(ValidationError):
            if re.fullmatch(r"(?i)https?://[^\s/]\S*", text):
                return SecretStr(str(HttpUrl(text)))
        raise ValueError("must be a full address, such as https://ntfy.sh/your-secret-topic")

    @field_validator("webhook_format", mode="before")
    @classmethod
    def _in_any_case(cls, name: object) -> str:
        return str(name).strip().lower()

    @field_validator("push_contact")
    @classmethod
    def _contact_address(cls, contact: str | None) -> str | None:
        if contact is None:
            return None
        if mail := re.fullmatch(r"(?:mailto:)?([^\s@:/]+@[\w-]+(?:\.[\w-]+)+)", contact := contact.strip()):
            return f"mailto:{mail[1]}"
        if re.fullmatch(r"https://[^\s/]\S*", contact):
            return contact
        raise ValueError("must be an email address, or a full address that starts with https://")

    @property
    def prefix(self) -> str:
        """The path that every URL starts with: empty, or like `/games/skyline`."""
        return urlsplit(self.base_url).path if self.base_url else ""
