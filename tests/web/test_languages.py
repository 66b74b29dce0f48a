import re

import pytest
from babel.messages.pofile import read_po

from app.web.language import LANGUAGES, LOCALES, language_for
from scripts.messages import extracted, untranslated
from tests.servers import Device, Party, text_of

TRANSLATED = sorted({"de", "zh_Hant", *LANGUAGES} - {"en"})


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def marks(text):
    """Placeholders, and the targets of links."""
    return set(re.findall(r"%\(\w+\)s|\{\w+\}|\]\([^)]*\)", text))


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_string_is_left_untranslated_and_each_keeps_its_placeholders(code):
    with (LOCALES / f"{code}.po").open("rb") as file:
        catalogue = read_po(file)
    assert {each.id for each in catalogue} == {each.id for each in extracted()}, "Run: python -m scripts.messages"
    assert untranslated(catalogue) == []
    wrong = []
    for message in (each for each in catalogue if each.id):
        given = set().union(*map(marks, forms(message.id)))
        *fewer, general = forms(message.string)
        stray_percent = any("%" in re.sub(r"%\(\w+\)s", "", text) for text in forms(message.string))
        if (
            not marks(forms(message.id)[-1]) <= marks(general) <= given
            or stray_percent
            or any(marks(one) - given for one in fewer)
        ):
            wrong.append(message.id)
    assert wrong == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (
            "de",
            "Verwaltungstafel Stadtkasse Stadtviertel Meilenstein Baukarte "
            "Austauschstapel Zufriedenheit Arbeitsmarkt Stadtrichtlinie",
        ),
        ("zh_Hant", "宮殿 休閒建築 花園 雕像 電車站 機場 銀行 資源回收廠 承諾卡 選票"),
    ],
)
def test_the_rules_use_the_published_editions_words(server, code, words):
    headers = {"Accept-Language": code.replace("_", "-")}
    text = text_of("".join(server.http.get(path, headers=headers).text for path in ("/rules", "/rules/big-tiles")))
    assert [word for word in words.split() if word not in text] == []
    assert "*" not in text


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("tlh,de-AT;q=0.8,en;q=0.5", "de"),
        ("en;q=0.2, DE", "de"),
        ("en-GB,de;q=0.5", "en"),
        ("de;q=0", "en"),
        ("zh-TW", "zh_Hant"),
        ("zh-HK,en", "zh_Hant"),
        ("zh-Hant-CN", "zh_Hant"),
        ("zh-CN,zh;q=0.9", "en"),
        ("*;;,-,q=", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_language_is_followed(header, code):
    assert language_for(None, header, LANGUAGES).code == code


def test_each_viewer_of_one_table_has_their_own_language_and_a_switch_goes_before_the_browsers(server):
    party = Party(server)
    party.until(lambda public: public.city.tiles)
    ann, bob = party.devices
    bob.http.headers["Accept-Language"] = "zh-TW"
    back = bob.http.post("/language", data={"code": "de"}, headers={"Referer": f"http://skyline.test{bob.path}?a=1"})
    assert back.headers["location"] == f"{bob.path}?a=1"
    assert ("Treasury" in ann.page(), "Stadtkasse" in ann.page()) == (True, False)
    assert ("Treasury" in bob.page(), "Stadtkasse" in bob.page()) == (False, True)
    with server.socket(party.id, Cookie="skyline_language=de") as socket:
        assert "Stadtkasse" in socket.recv(5)
    assert "version" not in bob.post("/undo", version=99).text


@pytest.mark.parametrize("referer", ["http://elsewhere.test//evil.test/", "http://a.test/\\evil.test", "http://[", ""])
def test_the_switch_never_leads_to_another_site(server, referer):
    assert Device(server).http.post("/language", headers={"Referer": referer}).headers["location"] == "/"
