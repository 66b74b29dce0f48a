"""A name for a city whose builders gave it none."""

import secrets

_FIRST = (
    "Alder",
    "Amber",
    "Birch",
    "Clover",
    "Elm",
    "Fox",
    "Hazel",
    "Heron",
    "Lark",
    "Maple",
    "Otter",
    "Willow",
)
_LAST = ("bridge", "brook", "field", "ford", "gate", "haven", "mere", "mouth", "stead", "wick")


def city_name() -> str:
    return secrets.choice(_FIRST) + secrets.choice(_LAST)
