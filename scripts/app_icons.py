"""Draws the installed app's icons from `app/static/icon.svg`: uv run python -m scripts.app_icons"""

from playwright.sync_api import sync_playwright

from app.web.pages.installed_app import COLOUR
from app.web.templating import STATIC
from tests.browser.launching import launch

# A system cuts its own shape from a maskable icon, and keeps only a circle of 80 % for certain. iOS rounds the corners.
# Android shows a badge's outline alone.
STYLES = {
    "icon-192": "",
    "icon-512": "",
    "maskable-512": f"body {{ background: {COLOUR} }} svg {{ scale: 0.76 }}",
    "apple-180": f"body {{ background: {COLOUR} }} svg {{ scale: 0.92 }}",
    "badge-96": "rect { fill: none } path { fill: #fff } svg { scale: 1.3 }",
}


def main() -> None:
    icon = (STATIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, style in STYLES.items():
            size = int(name.rpartition("-")[2])
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }} {style}</style>{icon}")
            page.screenshot(path=STATIC / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
