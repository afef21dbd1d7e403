"""Draws `docs/screenshot.png` from the real page: `python -m tools.readme_picture`."""

import base64

from spiralshell.cli.hosting import SITE
from spiralshell.web.widgets.logo import SEA
from tools.bench import rig
from tools.build import ROOT
from tools.build.site import current_site
from tools.contact_sheet import Scene, stage

_HIDDEN = "#notices, .welcome { display: none; }"
_SCENES = (
    Scene("race", "#game=retsami&from=4,20,37,58/3,14,27,52_w&computer=r&level=3", "37"),
    Scene("mill", "#game=mill&moves=b1.c3.a0.b5.c7.b7.a2.b9&computer=d&level=6", "a1"),
    Scene("me", "#page=games&game=retsami", shows="#today"),
)
_SHEET = f"""<body style="margin:0;padding:36px;display:flex;gap:36px;background:{SEA}">"""
_PHONE = "width:375px;border:7px solid #0c2426;border-radius:30px;box-shadow:0 14px 40px #0007"


def main() -> None:
    current_site()
    phones = []
    with rig.serving(SITE) as server, rig.chromium() as browser:
        page = browser.new_page(viewport={"width": 375, "height": 740}, bypass_csp=True)
        page.goto(server.address)
        rig.wait_until_ready(page)
        page.add_style_tag(content=_HIDDEN)
        for scene in _SCENES:
            stage(page, scene)
            data = base64.b64encode(page.screenshot(animations="disabled")).decode()
            phones.append(f'<img src="data:image/png;base64,{data}" style="{_PHONE}">')
        sheet = browser.new_page(viewport={"width": 1311, "height": 826})
        sheet.set_content(_SHEET + "".join(phones))
        sheet.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
