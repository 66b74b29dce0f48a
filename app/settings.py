"""What a host can set: each by a flag of `skyline serve`, or by `SKYLINE_` and its name in the environment."""

from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SKYLINE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("skyline-table", appauthor=False))
    base_url: str | None = None
    # Seconds that a bot takes over a turn. Its other moves take a share of that.
    bot_pace: float = Field(default=2.5, ge=0, le=60)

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

    @property
    def prefix(self) -> str:
        """The path that every URL starts with: empty, or like `/games/skyline`."""
        return urlsplit(self.base_url).path if self.base_url else ""
