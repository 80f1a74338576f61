"""Reading a list's entries as people paste them."""

import pytest

from core.errors import Refusal
from secondkey.console.value_lists.pasting import MAX_BYTES, Paste

pytestmark = pytest.mark.embedded

ANA, BO = "ana@x.example", "bo@y.example"
IBAN, OTHER_IBAN = "GB29NWBK60161331926819", "NL91ABNA0417164300"


def reading(text, key):
    return next(it for it in Paste(text).readings if it.key == key)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{ANA}\r\n\r\n  {BO}\u00a0\r\n",
        f"{ANA}\r{BO}",
        f"{ANA},\n{BO},\n",
        f"{ANA}, {BO}.",
        f"{ANA};{BO};",
        f"{ANA}\t{BO}",
        f"{ANA} {BO}",
        f"Lima, Ana <{ANA}>; '{BO}' <{BO}>",
        f'"Lima, Ana" <{ANA}>, Bo Reis (Sales) <{BO}>',
        f"mailto:{ANA}\n{BO}<mailto:{BO}>",
        f'"{ANA}"\n\u201c{BO}\u201d',
        f"\u2022\t{ANA}\n\u2022\t{BO}",
        f"- {ANA}\n2. {BO}",
    ],
)
def test_addresses_are_taken_however_they_are_written(text):
    paste = Paste(text)
    assert paste.is_plain
    assert paste.readings[0].entries() == [ANA, BO]


def test_an_iban_is_stored_as_typed_and_compact():
    typed = "gb29 nwbk 6016 1331 9268 19"
    paste = Paste(f"IBAN: {typed}\n{OTHER_IBAN}")
    assert paste.is_plain
    assert paste.readings[0].entries() == [typed, IBAN, OTHER_IBAN]


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        (f"E-mail\n{ANA}", [ANA]),
        (
            f"Payees 2030\n\nName;IBAN;Limit\nAna Lima;{IBAN};1,50\n;;\nBo;{OTHER_IBAN};2,00\nTotal;;3,50",
            [IBAN, OTHER_IBAN],
        ),
        (f'Name,Mail\n"Lima, Ana",{ANA}\n"Bo\nReis","{BO}\nb@z.example"', [ANA, BO, "b@z.example"]),
        (f"Lima, Ana <{ANA}>\nReis, Bo <{BO}>", [ANA, BO]),
        (f"Ana Lima, {ANA}, 12.50", [ANA]),
        ('Accounts 2030\nAccount\n="0012"\n0013\n0014\n12.50', ["0012", "0013", "0014"]),
        ("Our channels\n\nChannel\ngeneral\nrandom", ["general", "random"]),
        ('"Acme, Inc."', ["Acme, Inc."]),
        (f"{ANA} <{BO}>\nc@z.example", ["c@z.example"]),
        (f"{IBAN[:-1]}8", []),
        ("*@GMail.com\n*.com\n*.co.uk\n*@corp.example", ["*@corp.example"]),
    ],
)
def test_names_headers_and_amounts_wait_for_a_tick(text, taken):
    paste = Paste(text)
    assert not paste.is_plain
    assert paste.likeliest.entries() == taken


@pytest.mark.parametrize("text", [f"{ANA},{BO}\n{BO},{ANA}", "Name,Account\nAna,12\nBo,13", "Acme, Inc."])
def test_the_person_chooses_where_nothing_tells_the_columns_apart(text):
    assert (Paste(text).is_plain, Paste(text).likeliest) == (False, None)


def test_a_value_can_hold_a_comma():
    url = "https://x.example/a,https://y.example"
    assert not Paste(url).is_plain
    assert reading(url, "lines").entries() == [url]
    assert reading("1. Acme, Inc.", "lines").entries() == ["1. Acme, Inc."]


def test_a_bad_row_is_named_with_its_line_and_cannot_be_ticked():
    found = reading(f"{ANA}\n\n1.2E+11\n@corp.example\nJos\ufffd\n*corp", "all")
    causes = {3: "spreadsheet has rounded", 4: "write *@corp.example", 5: "CSV UTF-8", 6: "only patterns"}
    assert {it.line: causes[it.line] in it.remark for it in found.refused} == dict.fromkeys(causes, True)
    assert found.entries(ticked=[it.value for it in found.refused]) == [ANA]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n,,\n", "nothing to add"),
        ("PK\3\4\0", "xlsx"),
        (f'{ANA}\n"Bo,{BO}\nc@z.example', "Line 2 opens a quotation mark"),
        ("a" * 200_000, "Line 1 has a value that is far too long"),
        ("é" * (MAX_BYTES // 2 + 1), "800 KB"),
        ("a\n" * 10_010, "10,000"),
        ("a," * 10_010, "10,000"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        Paste(text).is_plain  # noqa: B018
