"""The card: its picture, and the ways to pass it on."""

import json
from itertools import combinations
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.sources import load_kit, serve_sources

LONG = [
    "Олександра Костянтинівна Шевченко-Квітка-Основ’яненко старша",
    "Щ" * 60,
    "Володимир Святославович Нечуй-Левицький із третього під’їзду",
    "🐐" * 60,
]
PARTY = {
    "title": "Двір",
    "subtitle": "26 грудня 2026",
    "heading": "Козли",
    "names": ["Оля", "Іван"],
    "figure": "goat",
    "score": "104 : 57",
    "rows": [
        {"label": "Оля + Іван", "value": "104", "mark": "goat"},
        {"label": "Ґанна + Євген", "value": "57", "mark": "cup"},
    ],
    "text": "Козли: Оля + Іван </script><b>\n104 : 57",
    "fileName": "kozel-2026-12-26",
}
# Notes where the ink of each piece of text goes.
WATCH_LETTERING = """{
  window.lettered = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const ink = this.measureText(text);
    lettered.push({
      text,
      size: Number(this.font.match(/([\\d.]+)px/)[1]),
      left: x - ink.actualBoundingBoxLeft,
      right: x + ink.actualBoundingBoxRight,
      top: y - ink.actualBoundingBoxAscent,
      bottom: y + ink.actualBoundingBoxDescent,
    });
    fillText.call(this, text, x, y);
  };
}"""
SHARE_SHEET = """{
  window.shared = [];
  navigator.canShare = ({ files }) => files.length === 1;
  navigator.share = async ({ files: [file] }) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    const byTap = navigator.userActivation.isActive;
    shared.push({ name: file.name, type: file.type, byTap, width: (await createImageBitmap(file)).width });
  };
}"""
COUNT_PIXELS = """async (image, [colour, ...box]) => {
  await image.decode();
  const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
  pen.drawImage(image, 0, 0);
  const wanted = new Uint32Array(Uint8Array.from([...colour, 255]).buffer)[0];
  return new Uint32Array(pen.getImageData(...box).data.buffer).filter((each) => each === wanted).length;
}"""
HORN, GOLD, INK, BONE = [201, 151, 63], [246, 189, 65], [27, 26, 23], [255, 253, 246]
OFFER_AGAIN = "(card) => void kit.offerCard(document.querySelector('[data-card]'), card)"


def show(phone, card):
    phone.page.add_init_script(WATCH_LETTERING)
    phone.open(f"/test/card/?card={quote(json.dumps(card, ensure_ascii=False))}")
    image = phone.page.locator(".card-offer img")
    expect(image).to_be_visible()
    return image


def lettered(phone):
    return [piece for piece in phone.page.evaluate("lettered") if piece["text"]]


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0 and down > 0


def long_card(names, rows, value="1000", **more):
    rows = [{"label": f"{LONG[0]} + {LONG[1]}", "value": value, "mark": "goat"}] * rows
    words = dict.fromkeys(("title", "subtitle", "heading"), LONG[2]) | {"footer": " ".join(LONG)}
    return PARTY | words | {"names": (LONG * 2)[:names], "rows": rows} | more


def test_the_goat_and_the_tiles_are_drawn(phone):
    image = show(phone, PARTY)
    assert image.evaluate(COUNT_PIXELS, [HORN, 340, 150, 200, 130]) > 1000
    assert image.evaluate(COUNT_PIXELS, [HORN, 540, 150, 200, 130]) > 1000
    assert image.evaluate(COUNT_PIXELS, [INK, 490, 285, 30, 30]) > 100, "an eye"
    assert image.evaluate(COUNT_PIXELS, [BONE, 0, 150, 380, 300]) > 10_000, "tiles"
    assert image.evaluate(COUNT_PIXELS, [INK, 0, 150, 380, 300]) > 1000, "pips"
    inspect(phone)


def test_a_cup_takes_the_place_of_the_goat(phone):
    image = show(phone, PARTY | {"figure": "cup"})
    assert image.evaluate(COUNT_PIXELS, [GOLD, 340, 150, 400, 280]) > 10_000
    assert image.evaluate(COUNT_PIXELS, [HORN, 340, 150, 400, 280]) < 100


def test_the_names_and_the_score_of_a_party_read_in_a_thumbnail(phone):
    show(phone, PARTY)
    at_200_pixels = {piece["text"]: piece["size"] * 200 / 1080 for piece in lettered(phone)}
    assert at_200_pixels["Оля, Іван"] > 24
    assert at_200_pixels["104"] > 24
    assert at_200_pixels["57"] > 24
    assert "104 : 57" not in at_200_pixels


def test_the_picture_is_the_same_in_light_and_dark(new_phone):
    light, dark = (show(new_phone(color_scheme=scheme), PARTY) for scheme in ("light", "dark"))
    is_same = light.get_attribute("src") == dark.get_attribute("src")
    assert is_same


@pytest.mark.parametrize(
    "card",
    [
        long_card(1, 2, score="1000 : 1000"),
        long_card(2, 4, score=LONG[0]),
        long_card(3, 5, value=LONG[0]),
        long_card(4, 8, value=LONG[1]),
        long_card(6, 12),
        long_card(0, 0, score=None, footer=None),
    ],
)
def test_the_longest_texts_stay_inside_and_apart(phone, card):
    height = show(phone, card).evaluate("image => image.naturalHeight")
    pieces = lettered(phone)
    assert len(pieces) >= 3 + min(len(card["names"]), 4) + 2 * min(len(card["rows"]), 8)
    for piece in pieces:
        assert 50 <= piece["left"] < piece["right"] <= 1030, piece
        assert 20 <= piece["top"] < piece["bottom"] <= height - 20, piece
    assert [pair for pair in combinations(pieces, 2) if overlap(*pair)] == []


def test_a_long_pair_keeps_both_partners_and_whole_letters(phone):
    show(phone, PARTY | {"rows": [{"label": f"{LONG[0]} + {LONG[3]}", "value": "1"}]})
    [label] = [piece["text"] for piece in lettered(phone) if " + " in piece["text"]]
    first, second = label.split(" + ")
    assert first.startswith("Олекс")
    assert set(second) == {"🐐", "…"}


def test_a_long_table_loses_its_middle(phone):
    show(phone, PARTY | {"rows": [{"label": f"№{number}", "value": "0"} for number in range(1, 21)]})
    labels = [piece["text"] for piece in lettered(phone) if piece["text"][0] in "№…"]
    assert " ".join(labels) == "№1 №2 №3 №4 №5 №6 … №16 №17 №18 №19 №20"


def test_on_plain_http_the_picture_is_saved_and_its_text_copied(phone):
    image = show(phone, PARTY)
    assert image.get_attribute("alt") == PARTY["text"]
    expect(phone.control("Поділитися картинкою")).to_have_count(0)
    with phone.page.expect_download() as download:
        phone.tap("Зберегти картинку")
    assert download.value.suggested_filename == "kozel-2026-12-26.png"
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")

    phone.page.evaluate("addEventListener('copy', ({ target }) => { window.copied = target.value })")
    phone.tap("Скопіювати текст")
    expect(phone.page.locator(".toast")).to_have_text("Скопійовано")
    assert phone.page.evaluate("copied") == PARTY["text"]


def test_the_share_sheet_gets_the_picture_as_a_file(phone):
    phone.page.add_init_script(SHARE_SHEET)
    show(phone, PARTY | {"fileName": "kozel.png"})
    phone.tap("Поділитися картинкою")
    shared = phone.page.wait_for_function("() => shared[0]").json_value()
    assert shared == {"name": "kozel.png", "type": "image/png", "byTap": True, "width": 1080}


def test_a_closed_share_sheet_is_no_error_and_a_failed_one_offers_to_save(phone):
    phone.page.add_init_script(SHARE_SHEET)
    show(phone, PARTY)
    for harmless in ("AbortError", "InvalidStateError"):
        phone.page.evaluate("(name) => { window.refusal = name }", harmless)
        phone.tap("Поділитися картинкою")
        expect(phone.page.locator(".toast")).to_have_count(0)
    phone.page.evaluate("window.refusal = 'NotAllowedError'")
    phone.tap("Поділитися картинкою")
    expect(phone.page.locator(".toast")).to_contain_text("Поділитися не вдалося")
    expect(phone.control("Зберегти картинку")).to_be_visible()


def test_only_a_changed_card_is_drawn_again_and_it_needs_no_signal(phone):
    image = show(phone, PARTY)
    serve_sources(phone.page)
    load_kit(phone.page, "card/offering")
    phone.page.evaluate(OFFER_AGAIN, PARTY)
    phone.context.set_offline(True)
    phone.page.evaluate("lettered.length = 0; document.querySelector('[data-card]').textContent = ''")
    for _ in range(2):
        phone.page.evaluate(OFFER_AGAIN, PARTY)
        expect(image).to_have_count(1)
    assert lettered(phone) == []
    phone.page.evaluate(OFFER_AGAIN, PARTY | {"names": ["Петро"], "text": "Козел: Петро"})
    expect(image).to_have_attribute("alt", "Козел: Петро")
    assert "Петро" in [piece["text"] for piece in lettered(phone)]
