"""What the build puts into the site."""

import json
import re
import struct
import sys
import zipfile

import pytest

from spiralshell.cli.main import main
from tests.built_site import modules_zip
from tools.build import SITE
from tools.build.runtime import PYODIDE, PYSCRIPT, unpacked


def test_every_part_of_the_site_has_its_notice():
    notices = (SITE / "licences.txt").read_text(encoding="utf-8")
    parts, ours_or_standard = set(), {"spiralshell", *sys.stdlib_module_names}
    for archive in (modules_zip(), *SITE.glob("app-*/chardet.zip")):
        with zipfile.ZipFile(archive) as modules:
            parts |= {re.split("[/.]", name)[0] for name in modules.namelist()} - ours_or_standard
    for script in SITE.glob("runtime-*/*-????????.js"):
        source_map = json.loads((unpacked(PYSCRIPT) / f"dist/{script.name}.map").read_bytes())
        parts |= set(re.findall(r"node_modules/((?:@.+?/)?.+?)/", "\n".join(source_map["sources"])))
    assert {"chardet", "qrcodegen", "polyscript", "@webreflection/utils"} <= parts
    assert {part for part in parts if part not in notices.lower()} == set()
    for words in (
        f"https://github.com/pyodide/pyodide/tree/{PYODIDE.version}",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Copyright (c) Project Nayuki",
        "Apache License",
        "The Spiral & Shell contributors",
    ):
        assert words in notices


def test_the_icons_have_the_sizes_that_the_manifest_states():
    icons = json.loads((SITE / "manifest.webmanifest").read_bytes())["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        kind, width, height = struct.unpack_from(">x3s12xII", (SITE / icon["src"]).read_bytes())
        assert (kind, f"{width}x{height}") == (b"PNG", icon["sizes"])


@pytest.mark.parametrize(
    ("flags", "picture"),
    [
        ([], "preview.png"),
        (["--address", "https://example.org/a&b"], "https://example.org/a&amp;b/preview.png"),
        (["--address", "https://example.org/index.html#x"], "https://example.org/preview.png"),
        (["--address", "http://example.org:81/é/"], "http://example.org:81/%C3%A9/preview.png"),
    ],
)
def test_a_link_has_a_title_a_sentence_and_a_picture(tmp_path, flags, picture):
    assert main(["site", str(tmp_path), *flags]) == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    tags = dict(re.findall(r'<meta property="og:(.+?)" content="(.+?)">', page))
    assert tags["title"] and tags["description"] and tags["image"] == picture
    assert "url" not in tags  # some apps would open it in place of the link, without the game
    png = (tmp_path / "preview.png").read_bytes()
    size = (int(tags["image:width"]), int(tags["image:height"]))
    assert struct.unpack_from(">16xII", png) == size
    assert len(png) < 300_000  # chat apps skip large ones


@pytest.mark.parametrize(
    "address", ["example.org", "", "ftp://example.org", "https://", "http://["]
)
def test_an_address_that_chat_apps_could_not_fetch_is_refused(tmp_path, capsys, address):
    with pytest.raises(SystemExit):
        main(["site", str(tmp_path), "--address", address])
    assert "https://" in capsys.readouterr().err
