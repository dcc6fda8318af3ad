"""Every bird has a picture of its own, and every mark in the plumage tables is drawn."""

import pytest

from stockfinch.engine import Ruleset

NAMES = list(Ruleset.of("all").birds)

_PICTURES = """async (names) => {
  const { birdPicture } = await import("/static/js/art.js");
  return names.map((name) => birdPicture(name).outerHTML);
}"""
# A misspelt mark or colour would otherwise be left out in silence.
_IDLE_MARKS = """async (names) => {
  const { drawBird } = await import("/static/js/birds/figure.js");
  const { plumageOf } = await import("/static/js/plumage.js");
  return names.flatMap((name) => {
    const bird = plumageOf(name);
    const marks = Object.keys(bird).filter((key) => !["shape", "forms"].includes(key));
    const isDrawn = (mark) => bird[mark] && drawBird({ ...bird, [mark]: "lime" }).includes("lime");
    return marks.filter((mark) => !isDrawn(mark)).map((mark) => `${name}: ${mark}`);
  });
}"""
_CLIPS_FOUND = """async (name) => {
  const { birdPicture } = await import("/static/js/art.js");
  const clipped = [...birdPicture(name).querySelectorAll("[clip-path]")];
  const ids = clipped.map((part) => part.getAttribute("clip-path").slice("url(".length, -1));
  return ids.map((id) => document.querySelectorAll(`clipPath${id} > path`).length);
}"""


@pytest.fixture
def lobby(page):
    page.goto("/")
    page.wait_for_selector(".picture", state="attached")
    return page


def test_every_bird_has_its_own_picture(lobby):
    names = ["A bird that has no plumage", *NAMES]
    first_with = {}
    for name, picture in zip(names, lobby.evaluate(_PICTURES, names), strict=True):
        assert first_with.setdefault(picture, name) == name
        assert "undefined" not in picture, name
        assert "NaN" not in picture, name


def test_every_mark_is_drawn(lobby):
    wingless = ["Emu", "North Island Brown Kiwi", "Southern Cassowary"]
    assert lobby.evaluate(_IDLE_MARKS, NAMES) == [f"{name}: wing" for name in wingless]


def test_markings_are_cut_to_outlines_that_the_page_holds(lobby):
    assert set(lobby.evaluate(_CLIPS_FOUND, "European Robin")) == {1}
