"""Which texts count as the standard pack: today's, and that of every earlier release."""

from hashlib import sha256

from app.packs.reading import standard_text

# The SHA-256 of each earlier `standard.toml`, oldest first. Add a release's here before you change the file again.
EARLIER_STANDARD_PACKS = (
    "e469235e32cdaa10b97a9c42c7398f1d5df22c3103ad549af2bb9ef8359be32a",
    "79e08d95d0004c512fad61924b56c1f6e7787523708395603e640e4d51950bad",
    "453e99c838153b072cd1dc82d440fde1e7c8583856af86d0ab3460693bbb2a9f",
    "762e1fc131040a987320df1418143a3a7c3c982e72529dd53bdca5f9a4970554",
    "97930f31784575a07a1e7e1c68e653713bd8d2203e9d74eb40103949be22e141",
)


def is_standard(text: str) -> bool:
    return text == standard_text() or sha256(text.encode()).hexdigest() in EARLIER_STANDARD_PACKS
