"""Which spellings are certainly the person's, which may be, and which are somebody else's."""

import json
import unicodedata

import pytest

from secondkey.maintenance.erasure.mentions import find, mention_of

pytestmark = pytest.mark.embedded

NAME = "João Conceição"
CASES = {
    "ana@example.com": (
        [
            "Ana@Example.COM",
            "Write to <ana@example.com>.",
            "'ana@example.com'",
            "mailto:ana@example.com?subject=x",
            "?to=ana%40example.com&region=1",
            "?next=%2F%3Fto%3Dana%2540example.com",
            "ana&#64;example.com",
            json.dumps({"text": "Copy:\nana@example.com"}),
            {"ana@example.com": True},
            "请联系ana@example.com谢谢",
        ],
        [
            "maria+ana@example.com",
            "maria_ana@example.com",
            "chat-ana@example.com",
            "ana@example.com-20270102",
            "/users/ana@example.com.json",
            "ana+shop@example.com",
            "aná@example.com",
        ],
        [
            "maria.ana@example.com",
            "ana@example.com.br",
            "mariana@example.com",
            "ana@example.community",
            "d'ana@example.com",
            "maria%2Eana@example.com",
            "luísana@example.com",
            "ana@example.com-mail.net",
        ],
    ),
    "ada+shop@example.com": (["?to=ada+shop%40example.com", "ada%2Bshop@example.com"], [], ["ada@example.com"]),
    "001A000000abcde": (
        ["/accounts/001A000000abcde/notes", "id=001A000000abcde."],
        ["001A000000abcdE", "old_001A000000abcde", "001A000000abcde-2"],
        ["001A000000abcdeAAA"],
    ),
    "c-1": (
        ["(c-1)", "customer: c-1"],
        ["eu:c-1", "c-1:2", "C-1", "c1", "c-1-b", "c-1.5", "c-1/2", "x-c-1", "c-1@example.com"],
        ["c-12", "abc-1"],
    ),
    "52998224725": (
        [
            "529.982.247-25",
            "CPF: 529 982 247 25.",
            52998224725,
            52998224725.0,
            "529.982.247\u201125",
            "1,52998224725,Ana",
        ],
        [
            "52998224725.50",
            "R$ 52998224725",
            "52998224725,50",
            {"amount": 52998224725},
            "052998224725",
            "12 529 982 247 25",
            "152998224725",
        ],
        ["529982247251", 529982247.25, "529,982,247.25", "529.982.247,25", "a52998224725f"],
    ),
    "012.345.678-90": (["01234567890", 1234567890], ["1234567890"], []),
    "12.345.678-X": (["12345678X"], ["12345678x", "123.456.78-X"], []),
    "+55 11 98765-4321": (
        [
            "+5511987654321",
            "(11) 98765-4321",
            "5511987654321",
            "0055 11 9 8765 4321",
            "%2B55+11+98765-4321",
            "011987654321",
        ],
        ["+44 11 98765-4321"],
        ["+55 21 98765-4321", "+4411987654321"],
    ),
    "020 7946 0958": (["+44 20 7946 0958", "+44 (0)20 7946 0958", "02079460958"], ["+44 120 7946 0958"], []),
    "(11) 98765-4321": (["+55 11 98765-4321"], ["5511987654321"], []),
    "07700 900123": ([], ["447700900123"], []),
    "<ana@example.com>,": (["ana@example.com"], [], []),
    "10 Downing Street, London SW1A 2AA": (["10 Downing Street, London, SW1A 2AA"], [], []),
    "98765-4321": (["987654321"], ["(21) 98765-4321"], []),
    "10.12.113.140": (["from 10.12.113.140"], ["101.21.13.140"], ["10.12.113.1400"]),
    "1042": ([], ["1042", 1042, "order 1042", "INV-1042"], ["10420", "1042.50", "10.42", "5,1042", 10.42]),
    "DE89370400440532013000": (["de89 3704 0044 0532 0130 00"], [], ["DE89 3704 0044 0532 0130 001"]),
    "Joao Conceicao": (
        [
            NAME,
            NAME.upper(),
            unicodedata.normalize("NFD", NAME),
            json.dumps({"name": NAME}),
            json.dumps(json.dumps({"text": f"Regards,\n{NAME}"})),
            f"400: {json.dumps({'name': NAME})[:-2]}",
            "<b>Jo&atilde;o&nbsp;Concei&#231;&#xE3;o</b>",
            "Jo&amp;atilde;o Concei&amp;ccedil;&amp;atilde;o",
            "?q=Jo%C3%A3o+Concei%C3%A7%C3%A3o",
            "Jo%E3o%20Concei%E7%E3o",
            f"Dear {NAME}, we paid {NAME}'s bill.",
            "CONCEIÇÃO, João",
        ],
        [
            f"Maria {NAME}",
            f"{NAME} Filho",
            f"{NAME} da Silva",
            f"{NAME} e Silva",
            f"{NAME}, Jr.",
            f"{NAME}-Reis",
            "maria joao conceicao",
            "joao.conceicao",
        ],
        ["João Conceiçãozinho", "João Pereira"],
    ),
    NAME: (["joao conceicao"], ["Joào Conceição"], []),
    "Jürgen Groß": (["JUERGEN GROSS", "Jurgen Gross"], [], ["Jürgen Großmann"]),
    "Sean O'Neil": (["Seán O\u2019Neil", "Sean O&#39;Neil", "SEAN ONEIL"], [], ["Sean O'Neill"]),
    "Will": (["Thanks, Will.", "will"], ["It will do.", "Will Smith"], ["William"]),
    "Tanaka": (["CORP\\Tanaka"], [], []),
    "tanaka-7": (["CORP\\tanaka-7", json.dumps({"user": "CORP\\tanaka-7"})], [], []),
    "ada-7": ([], ["LIKE '%ada-7%'"], []),
    "Rua das Flores, 12": (["RUA DAS FLORES 12 Lisboa"], ["Rua das Flores 12-B"], ["Rua das Flores, 123"]),
    "王伟": (["王伟", "客户: 王伟。"], ["王伟明"], []),
}


def closeness(mention, value):
    hit = find([mention], value)
    return "no" if hit is None else "near" if hit.uncertainty else "certain"


@pytest.mark.parametrize("typed", CASES)
def test_a_mention_is_certain_only_as_a_whole_value(typed):
    expected = [(it, kind) for kind, batch in zip(("certain", "near", "no"), CASES[typed], strict=True) for it in batch]
    assert [(it, closeness(mention_of(typed), it)) for it, _ in expected] == expected


def test_an_id_that_is_a_word_is_certain_only_as_a_value_of_its_own():
    values = ({"user": "mark"}, '{"user": "mark"}', "Please mark it.", {"mark": 1}, "Mark")
    found = [closeness(mention_of("mark", is_id=True), it) for it in values]
    assert found == ["certain", "certain", "near", "near", "near"]
