"""What a player does on their own page, without a browser."""

import re

from tests.servers import KEY, Device, text_of


def device_link(device):
    device.http.get("/me")
    return re.search(f"/device/{KEY}", device.http.post("/me/link").raise_for_status().text)[0]


def effect_on(device, link):
    return re.search(r'name="effect" value="(\w+)"', device.http.get(link).raise_for_status().text)[1]


def confirm(device, link):
    return device.http.post(link, data={"effect": effect_on(device, link)})


def another_device(device, **headers):
    other = Device(device.server, device.path)
    other.http.headers.update(headers)
    assert confirm(other, device_link(device)).status_code == 303
    return other


def removals(device):
    """The address that removes each of the player's devices, the oldest first."""
    return re.findall(r"/me/devices/\w+", device.http.get("/me").text)


def words_on(device, path):
    return text_of(device.http.get(path).text)


def seats_of(device, path=None):
    return re.search(r'data-mine="([\d ]*)"', device.http.get(path or device.path).text)[1]
