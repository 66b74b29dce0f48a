"""An alert as the webhook's four formats carry it. In each of them, a name stays text."""

import json
import re
from base64 import b64encode

from app.settings import WebhookFormat
from app.tables.alerts.due import AlertText
from app.tables.alerts.posting import Post

# Discord reads these as markdown, a link, an emoji or a mention, unless a backslash comes first.
_DISCORD_MARKUP = re.compile(r"[\\*_~`|<>\[\]():#-]")
# Chats that copy Slack's format, such as Mattermost, take a bare @all for a mention. An invisible joiner prevents that.
_FOR_SLACK = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@\N{WORD JOINER}"})


def _as_json(url: str, /, **body: object) -> Post:
    return Post(url, {"Content-Type": "application/json"}, json.dumps(body).encode())


def _for_header(text: str) -> str:
    """ntfy reads a header that is not plain ASCII in the encoding of RFC 2047."""
    is_plain = text.isascii() and text.isprintable() and "=?" not in text
    return text if is_plain else f"=?UTF-8?B?{b64encode(text.encode()).decode()}?="


def webhook_post(url: str, form: WebhookFormat, worded: AlertText, link: str) -> Post:
    text = " ".join(worded.text.split())
    match form:
        case "ntfy":
            headers = {"Title": _for_header(worded.title), "Click": _for_header(link)}
            return Post(url, headers | {"Content-Type": "text/plain; charset=utf-8"}, text.encode())
        case "discord":
            escaped = _DISCORD_MARKUP.sub(r"\\\g<0>", text)
            return _as_json(url, content=f"{escaped}\n{link}", allowed_mentions={"parse": []})
        case "slack":
            return _as_json(url, text=f"{text.translate(_FOR_SLACK)}\n{link}", mrkdwn=False)
        case "json":
            names = {"game": worded.game, "city": worded.city, "player": worded.player}
            return _as_json(url, event=worded.event, **names, text=text, url=link)
