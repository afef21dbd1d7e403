import io
import random

import zxingcpp
from PIL import Image, ImageFilter

from spiralshell.formats.links import Link, read_link, write_link
from tools.bench import rig


def test_the_qr_code_of_a_long_game_scans_from_a_small_phone(visitor):
    game = rig.long_game("retsami", 400, random.Random(1))
    player = visitor(viewport={"width": 320, "height": 568}, device_scale_factor=2)
    player.open(write_link(Link(game))).click("More", "Share")
    player.page.locator(".qr").scroll_into_view_if_needed()
    screen = Image.open(io.BytesIO(player.page.screenshot()))
    photo = screen.rotate(8, Image.Resampling.BILINEAR).filter(ImageFilter.GaussianBlur(1))
    scanned = zxingcpp.read_barcode(photo).text
    assert scanned == player.page.input_value("#share-link") and read_link(scanned).game == game
