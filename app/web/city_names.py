"""A name for a city whose builders gave it none, in their language."""

import secrets

from app.web.language import _


def city_name() -> str:
    """A translation gives beginnings and endings that suit its language, of any number, with spaces between."""
    beginnings = _("Alder Amber Birch Clover Elm Fox Hazel Heron Lark Maple Otter Willow")
    endings = _("bridge brook field ford gate haven mere mouth stead wick")
    return secrets.choice(beginnings.split()) + secrets.choice(endings.split())
