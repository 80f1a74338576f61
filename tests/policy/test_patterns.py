"""Patterns that need backtracking mean what ECMA-262 says, and cannot take long."""

import pytest

from policies.checks.schemas import schema_problems
from policies.engine import patterns, schemas

pytestmark = pytest.mark.embedded

ENDLESS = {"pattern": "^(?=a)(a|a)*$"}


@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [
        (r"^(?!\.)(?!.*\.\.)[\w.]+@\w+\.example$", "ana.b@shop.example", "ana..b@shop.example"),
        (r"^(?=a)\w+$", "ab", "ab\n"),
        (r"^(?=1)\d+$", "13", "1\u0663"),
        (r"^(?=a).+$", "a😀", "a\r"),
        (r"^(?=a)a\s$", "a\ufeff", "a\x85"),
        (r"(?<![a-z])a\b", "aé", "ab"),
        (r"^(?=.)[^\W_][a&&b[]$", "a&", "_["),
        (r"^(?=.)\p{Lu}\ud83d\ude00\u{e9}\x41\cJ$", "É😀éA\n", "é😀éA\n"),
        (r"^(?<mark>['\"]).*\k<mark>$", "'a'", "'a\""),
        (r"^(a)?b\1$", "b", "ab"),
        (r"^(?:(a)|b)+\1$", "ab", "aba"),
        (r"^[\w-.]+{x}[^]$", "a-.{x}\n", "a+{x}\n"),
    ],
)
def test_a_pattern_accepts_what_it_says_and_no_more(pattern, good, bad):
    validator = schemas.validator({"properties": {"it": {"pattern": pattern}}})
    assert [validator.is_valid({"it": it}) for it in (good, 1, bad)] == [True, True, False]
    [error] = validator.iter_errors({"it": bad})
    assert (error.instance_path, error.message) == (["it"], f'"{bad}" does not match "{pattern}"')


@pytest.mark.parametrize("schema", [ENDLESS, {"not": ENDLESS}, {"if": ENDLESS, "then": False}])
def test_text_that_takes_too_long_is_refused_wherever_the_pattern_stands(schema, monkeypatch):
    monkeypatch.setattr(patterns, "SECONDS", 0.01)
    validator, texts = schemas.validator({"items": schema}), ["a" * 80 + "!"] * 1000
    assert not validator.is_valid(texts)
    assert "took too long" in next(validator.iter_errors(texts)).message


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"pattern": "(?=a)((a{999}){999}){999}"}, "too large"),
        ({"pattern": "(?=a)" + "(" * 40 + "a" + ")+" * 40}, "too large"),
        ({"pattern": "(?=a)(?R)"}, "'(' at character 6"),
        ({"pattern": "(?=a)[a"}, "'[' at character 6"),
        ({"pattern": r"(?=a)\h"}, "not a known escape"),
        ({"pattern": r"(a)\2"}, "not a known escape"),
        ({"pattern": "(?=a)[z-a]"}, "range"),
        ({"patternProperties": {"^(?!x-)": {}}}, "only `pattern` may"),
    ],
)
def test_a_pattern_that_cannot_be_kept_is_refused_with_the_cause(schema, cause):
    [problem] = schema_problems({"properties": {"it": schema}})
    assert (problem.path, cause in problem.message) == (("properties", "it", *schema), True)
