# ruff: noqa: RUF001
import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text import cut, escaped, reveal, visible

pytestmark = pytest.mark.embedded

FAMILY = "👨\u200d👩\u200d👧"


def tags(text):
    return "".join(chr(0xE0000 + ord(letter)) for letter in text)


SCOTLAND = "🏴" + tags("gbsct\x7f")
ORDINARY = {
    "emoji": f"❤\ufe0f {FAMILY} 👍🏽 👍\ufe0f ☺\ufe0e ™\ufe0f 🫨",
    "joined emoji": "👩🏽\u200d💻 🏳\ufe0f\u200d🌈 👩🏻\u200d❤\ufe0f\u200d💋\u200d👨🏿 ⛹\ufe0f\u200d♀\ufe0f",
    "keycaps": "1\ufe0f\u20e3#\ufe0f\u20e3",
    "flags": f"🇧🇷{SCOTLAND}{SCOTLAND}",
    "money": "R$\u00a0450,00 or 1\u202f200,50\u00a0€ or 1\u2009200",
    "Persian": "می\u200cخواهم کتاب\u200cها روز\u200cها ۱۰\u200cها PDF\u200cها ه\u200d.ش",
    "Indic": "क्\u200dष क्\u200cष ශ්\u200dරී র\u200d্যাব അവന്\u200d",
    "Thai": "สวัสดี\u200bครับ น้ำ",
    "Japanese": "\u3000山田\u3000太郎 葛\U000e0100城",
    "Mongolian": "ᠬᠠᠷ\u180eᠠ ᠭ\u180bᠠ",
    "accents": "Sa\u0303o Vie\u0323\u0302t",
    "Tibetan": "ཧྐྵྨྻྂ",
    "Arabic number sign": "\u0600١٢",
}


@pytest.mark.parametrize("text", ORDINARY.values(), ids=ORDINARY)
def test_ordinary_text_is_not_marked(text):
    assert (visible(text), escaped(text)) == (text, text)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("❤\ufe0f\ufe0f\ufe01", "❤\ufe0f⟨U+FE0F⟩⟨U+FE01⟩"),
        ("😀\U000e0100\U000e0151", "😀⟨U+E0100⟩⟨U+E0151⟩"),
        ("😀" + tags("hi"), "😀⟨U+E0068⟩⟨U+E0069⟩"),
        ("🏴" + tags("go\x7f"), "🏴⟨U+E0067⟩⟨U+E006F⟩⟨U+E007F⟩"),
        (SCOTLAND + tags("x"), SCOTLAND + "⟨U+E0078⟩"),
        ("👨\u200d\u200d👩\u200d", "👨⟨U+200D x 2⟩👩⟨U+200D⟩"),
        ("pay\u200dpal pay\u200cpal pay\u200bpal", "pay⟨U+200D⟩pal pay⟨U+200C⟩pal pay⟨U+200B⟩pal"),
        ("pay\u00adpal pay\u200apal pay\ufe0fpal", "pay⟨U+00AD⟩pal pay⟨U+200A⟩pal pay⟨U+FE0F⟩pal"),
        ("12\u200d34\ufe0f56\u2060", "12⟨U+200D⟩34⟨U+FE0F⟩56⟨U+2060⟩"),
        ("۲\u200c۳ ๑\u200b๒ १\u200d२", "۲⟨U+200C⟩۳ ๑⟨U+200B⟩๒ १⟨U+200D⟩२"),
        ("a\u094d\u200db", "a\u094d⟨U+200D⟩b"),
        ("می\u200c\u200d\u200cخ", "می\u200c⟨U+200D⟩⟨U+200C⟩خ"),
        ("山\U000e0100" * 3, "山\U000e0100山\U000e0100山⟨U+E0100⟩"),
        ("a\u200fb\u2066c\u061cd\u2028e", "a⟨U+200F⟩b⟨U+2066⟩c⟨U+061C⟩d⟨U+2028⟩e"),
        ("a\u115f\uffa0\ue000", "a⟨U+115F⟩⟨U+FFA0⟩⟨U+E000⟩"),
        ("a" + "\u00a0" * 40 + "b", "a⟨U+00A0 x 40⟩b"),
        ("a" + "\u3000 \t" * 3 + "b", "a⟨3 spaces, 3 tabs, U+3000 x 3⟩b"),
        ("\u3000=1\u00a0", "⟨U+3000⟩=1⟨U+00A0⟩"),
        ("a" + "\x7f" * 5000, "a⟨U+007F x 5,000⟩"),
        ("ก" + "\u0e49" * 20, "ก" + "\u0e49" * 5 + "⟨U+0E49 x 15⟩"),
        ("a\r\nb", "a⟨line break⟩b"),
        ("مح\u200dمد 1\u200dب", "مح⟨U+200D⟩مد 1⟨U+200D⟩ب"),
        ("ก\u0e49\u200b\u0e48\u200b\u0e49", "ก\u0e49⟨U+200B⟩\u0e48⟨U+200B⟩\u0e49"),
        ("a\U00013441\U00016fe4b", "a⟨U+13441⟩⟨U+16FE4⟩b"),
    ],
    ids=range(24),
)
def test_what_hides_or_reorders_text_is_marked(text, shown):
    assert visible(text) == shown


def test_tabs_and_line_ends_lay_out_a_passage_until_they_push_text_away():
    def marks(text):
        return [piece for piece, is_hidden in reveal(text, keep_lines=True) if is_hidden]

    assert marks("id\tname\r\n1\t\tAna\r\n\r\n2\tBen") == []
    assert marks("a\rb" + "\t" * 9 + "c\r\n\u00a0\r\n\r\nd\t") == ["U+000D", "9 tabs", "3 line breaks, U+00A0", "tab"]


@given(st.text("ab\\x0 \0\x7f\u200b\u202e\U000e0041").filter(lambda it: "  " not in it))
def test_escapes_can_be_read_back(text):
    text = f"\x01{text}"
    assert codecs.decode(escaped(text), "unicode_escape") == text


def test_backslashes_are_left_alone_where_there_is_no_escape():
    assert escaped("a\\n" + " " * 9 + "b") == "a\\n⟨9 spaces⟩b"


@pytest.mark.parametrize("ending", [FAMILY, SCOTLAND, "می\u200cخواهم"], ids=["family", "flag", "Persian"])
def test_shortening_leaves_nothing_to_mark(ending):
    text = f"Hello {ending} and more"
    for length in range(6, len(text)):
        assert (visible(cut(text, length)), len(cut(text, length)) <= length) == (cut(text, length), True)
    assert "⟨U+E0061 x 18⟩…" in visible(cut("x" + tags("a" * 50), 20))
