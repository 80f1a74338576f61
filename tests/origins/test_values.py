"""What counts as one value: in a request, in a text, on a list and at a target's path."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.engine.document import ToolSpec
from policies.engine.origins.addresses import addresses_in, spellings
from policies.engine.origins.lists import entries_matching, why_not_an_entry
from policies.engine.origins.targets import MAX_SEARCHED_LENGTH, position_in_request, targets_of


def test_a_value_is_in_a_request_only_as_a_whole():
    holding = [
        "ana@x.example",
        "to ana@x.example.",
        "(ana@x.example),",
        "\u201cana@x.example\u201d?",
        "<ana@x.example>\n",
    ]
    holding += ["diana@x.example or 'ana@x.example'", "`ana@x.example`"]
    others = [
        "diana@x.example",
        "ana@x.example.org",
        "o'ana@x.example",
        "j.ana@x.example",
        "ana@x.example,b",
        "Ana@x.example",
    ]
    assert [text for text in holding + others if position_in_request("ana@x.example", text) is not None] == holding
    assert position_in_request("12 Elm Street", "I moved to 12 Elm Street, Exampleton") == 11
    for value, text in [("1", "1,000"), ("5", "-5"), ("5", "0.5"), ("5", ".5"), ("..", "so ... yes"), (" a", "b  a")]:
        assert position_in_request(value, text) is None


FOUND = {
    "See www.a.example.": ["www.a.example"],
    "(a.example/x?y=1), then HTTPS://b.example:8443/z!": ["a.example/x?y=1", "HTTPS://b.example:8443/z"],
    "**a.example**: [a.example](http://b.example/p)": ["a.example", "http://b.example/p"],
    '<a href="https://a.example/">x</a> ![](//b.example/i.png)': ["https://a.example/", "b.example/i.png"],
    "'ana+x@a.example',bob@b.example; mailto:c@c.example": ["ana+x@a.example", "bob@b.example", "c@c.example"],
    "https://a.example@b.example http://localhost/x": ["https://a.example@b.example", "http://localhost/x"],
    "ftp://2130706433 http:\\\\x 192.0.2.1/y": ["ftp://2130706433", "http:\\\\x", "192.0.2.1/y"],
    "a\u200b.example b\u3002example \u0430.example": ["a\u200b.example", "b\u3002example", "\u0430.example"],
    "a.example.pdf notes.zip": ["a.example.pdf", "notes.zip"],
    "IBAN:GB29NWBK60161331926819, nl91abna0417164300.": ["GB29NWBK60161331926819", "nl91abna0417164300"],
    "BE68 5390 0754 7034 for rent": ["BE68 5390 0754 7034"],
    "to gb29 nwbk 6016 1331 9268 19 or DE89-37040044-0532013000": [
        "gb29 nwbk 6016 1331 9268 19",
        "DE89-37040044-0532013000",
    ],
    "https://a.example/GB29NWBK60161331926819": ["https://a.example/GB29NWBK60161331926819"],
    "NL91 ABNA\n0417_1643\t00 or MT84 MALT 0110 0001 2345 MTLC AST0 01S": [
        "NL91 ABNA\n0417_1643\t00",
        "MT84 MALT 0110 0001 2345 MTLC AST0 01S",
    ],
    "_a.example_ https://b.example/c_ _d@e.example f~g@h.example": [
        "a.example",
        "https://b.example/c_",
        "_d@e.example",
        "f~g@h.example",
    ],
    "e.g. 3.14, v1.2.3 and report.PDF at 5 p.m. in the U.S., flight BA12 on 2030-01-05, @ana": [],
    "\u4eca\u5929\u3002\u660e\u5929": [],
}


def test_addresses_are_found_however_they_are_set_in_a_text():
    assert {text: addresses_in(text) for text in FOUND} == FOUND


ADDRESSES = ["evil.example", "https://evil.example/x", "thief@evil.example", "NL91ABNA0417164300"]
AROUND = st.text("aZ09 .,:;/\\@#<>[]()'\"*_-\n\u200b\u3002\u4e00")


@given(AROUND, st.sampled_from(ADDRESSES), AROUND)
def test_no_surrounding_text_hides_an_address(before, address, after):
    assert any(address in it for it in addresses_in(f"{before} {address} {after}"))


def test_a_url_equals_itself_with_a_scheme_added():
    assert spellings("a.example/x") == ["a.example/x", "http://a.example/x", "https://a.example/x"]
    assert spellings("https://a.example/x") == ["https://a.example/x", "a.example/x"]
    for value in ("https://ana@a.example", "http://Alice", "http://bill.txt", "ftp://a.example", "http://12.50"):
        assert spellings(value) == [value]


def test_a_pattern_matches_exactly_one_address_or_url():
    matching = {
        "*@corp.example": ["ana@corp.example", "o'neil+x@CORP.example"],
        "*.corp.example": [
            "wiki.corp.example",
            "HTTPS://a.b.corp.example:8443/x?y=a@b#c",
            "a.corp.example/Foo_(bar);x?ids[]=1,2",
        ],
    }
    others = [
        *("*@corp.example", "*.corp.example", "a@evil.corp.example", "a@corp.example.evil.example", "a@xcorp.example"),
        *("a@evil.example,b@corp.example", "a@evil.example b@corp.example", "a%evil.example@corp.example"),
        *("Ana <a@corp.example>", '"a@evil.example"@corp.example', "a@corp.example\n", "a@corp.example."),
        *("corp.example", "https://corp.example", "https://xcorp.example", "https://a.corp.example.evil.example"),
        *("https://a.corp.example@evil.example", "https://u@a.corp.example", "https://evil.example\\.corp.example"),
        *("https://evil.example/.corp.example", "https://evil.example#.corp.example", "https://a.corp.example/\\x"),
        *("https://a.corp.example/ https://evil.example", "https://a.corp.example/,https://evil.example"),
        *("https://a.corp.example/)www.evil.example", "https://a.corp.example/;b@evil.example"),
        *("a.corp.example/x@evil.example", "javascript://a.corp.example/%0aalert", "https://evil%2f.corp.example"),
    ]
    for pattern, values in matching.items():
        every = [*others, *(it for own in matching.values() for it in own)]
        assert [it for it in every if pattern in entries_matching(it)] == values
    assert "*@bank.example" not in entries_matching("a@ban\u212a.example")


@pytest.mark.parametrize("entry", ["", " a", "a\u200b", "*", "@corp.example", "https://*.corp.example", "a.example/*"])
def test_an_entry_that_would_not_do_what_it_seems_to_is_refused(entry):
    assert why_not_an_entry(entry)


def test_each_plain_value_at_a_targets_path_needs_an_origin():
    tool = ToolSpec(name="t", connector="c", request={}, targets={"to.id": []}, addresses_in={"text": []})

    def values(**arguments):
        return [value for target in targets_of(tool, arguments) for value in target.values]

    assert values() == values(to=None, text=None) == values(to=[], text="") == values(to=[{}, {"id": [None]}]) == []
    assert values(to=[{"id": 7}, {"id": [7.5, [1e-7]]}, {"id": 100.0}]) == ["7", "7.5", "0.0000001", "100"]
    assert values(to="in place of an object") == ["in place of an object"]
    assert values(to={"id": [{}, "", " ", True, "x" * 4001]}) == [None]
    assert values(to={"id": list(range(500))})[-2:] == ["199", None]
    assert values(text=[{"a.example": ["b.example"]}]) == ["a.example", "b.example"]
    assert values(text=" " * MAX_SEARCHED_LENGTH + "x") == [None]
