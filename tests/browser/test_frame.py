"""Every scene of the contact sheet, in French, in windows of every shape."""

from itertools import product

from playwright.sync_api import expect

from tools.contact_sheet import layout_faults, scenes, set_text_size, stage

SCREENS = [(320, 568), (375, 667), (390, 720), (390, 844), (640, 360), (820, 1180), (1440, 900)]
# Many are just past a size at which the layout changes, where it has the least room.
WIDTHS = (320, 360, 430, 540, 600, 800, 1040, 1440)
HEIGHTS = (360, 420, 521, 568, 640, 720, 800, 1000, 1200)
GRID = list(product(WIDTHS, HEIGHTS))
SIZES_BY_TEXT = {16: SCREENS + GRID[::2], 24: SCREENS + GRID[1::4]}  # in pixels
RESTYLE = "(element, style) => { element.style.cssText = style }"


def test_nothing_is_cut_covered_or_out_of_sight(visitor):
    page, found = visitor(locale="fr", reduced_motion="reduce").open().page, []
    for scene in scenes():
        stage(page, scene)
        for pixels, sizes in SIZES_BY_TEXT.items():
            set_text_size(page, pixels)
            found += [f"{scene.name}, {pixels} px: {each}" for each in layout_faults(page, sizes)]
    assert not found, "\n".join(found)


def test_the_sweep_finds_each_kind_of_fault(visitor):
    page = visitor().open("#game=retsami&from=79/1_w&computer=r").tap(79, 81).page
    for selector, style, fault in [
        (".panel", "overflow: hidden; max-height: 40px", "is cut by panel"),
        (".panel", "background: none; max-height: 40px", "is cut by panel"),
        (".panel", "max-height: 40px", "is out of sight"),
        (".seats", "margin-top: -40px", "covers"),
        (".end .note", "width: 60px", "is squeezed"),
        (".seats", "width: 500px", "scrolls sideways"),
    ]:
        page.locator(selector).evaluate(RESTYLE, style)
        assert fault in "".join(layout_faults(page, [(390, 844)])), style
        page.locator(selector).evaluate(RESTYLE, "")
    assert layout_faults(page, [(390, 844)]) == []


def test_more_choices_come_into_view(visitor):
    player = visitor(viewport={"width": 375, "height": 667}).open("#game=mill&computer=d")
    player.act("new_game").press(player.page.locator("#more-options summary"))
    expect(player.page.locator("#more-options fieldset").first).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#more-options fieldset").nth(1)).to_be_in_viewport(ratio=1)


def test_an_exercise_says_which_colour_i_play(visitor):
    page = visitor(viewport={"width": 400, "height": 720}).open().page
    stage(page, next(scene for scene in scenes() if scene.name == "challenge, a take"))
    expect(page.locator(".near .name small")).to_have_text("Dark")
    expect(page.locator(".near .name small")).to_be_in_viewport(ratio=1)
