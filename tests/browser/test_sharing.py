import io
import random
import re

import zxingcpp
from PIL import Image, ImageFilter

from spiralshell.formats.links import Link, read_link, write_link
from tools.bench import rig
from tools.contact_sheet import class_links


def test_the_qr_code_of_a_long_game_scans_from_a_small_phone(visitor):
    game = rig.long_game("retsami", 400, random.Random(1))
    player = visitor(viewport={"width": 320, "height": 568}, device_scale_factor=2)
    player.open(write_link(Link(game))).click("More", "Share")
    player.page.locator(".qr").scroll_into_view_if_needed()
    screen = Image.open(io.BytesIO(player.page.screenshot()))
    photo = screen.rotate(8, Image.Resampling.BILINEAR).filter(ImageFilter.GaussianBlur(1))
    scanned = zxingcpp.read_barcode(photo).text
    assert scanned == player.page.input_value("#share-link") and read_link(scanned).game == game


def test_a_sets_code_scans_from_a_projector_and_its_sheets_print_as_counted(visitor):
    study, exercises, _ = class_links()
    player = visitor(viewport={"width": 1024, "height": 768}).open(study)
    page = player.act("show_chapters").act("choose_exercises").act("make_set").page
    page.wait_for_selector("#results .qr")
    screen = Image.open(io.BytesIO(page.screenshot())).rotate(8, Image.Resampling.BILINEAR)
    assert zxingcpp.read_barcode(screen).text.endswith(exercises)
    player.expect_text("[data-action=print]", "3 pages")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
