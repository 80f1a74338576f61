"""The quick ways of reading and digesting a proposal give what the plain ones do."""

import pytest
import rfc8785
from hypothesis import example, given
from hypothesis import strategies as st

from core import strict_json
from core.strict_json import MAX_DEPTH, MAX_VALUES, NUMBER_BOUND, Malformed, canonical, checked, loads
from policies.engine import schemas
from policies.engine.spellings import loose_id

pytestmark = pytest.mark.embedded

_NUMBERS = st.floats(-1e16, 1e16) | st.floats(-1e-3, 1e-3) | st.integers(1 - NUMBER_BOUND, NUMBER_BOUND - 1)
_KEYS = st.text("aB\x7f\xe9\u732b\ud7ff\ue000\uffff\U00010000\U0001f600", max_size=3)
_SCALARS = _NUMBERS | st.text(max_size=5) | st.booleans() | st.none()


@given(st.recursive(_SCALARS, lambda inner: st.lists(inner) | st.dictionaries(_KEYS, inner), max_leaves=8))
@example([0.0001, -0.0001, 0.1 + 0.2, 2**52 - 0.5, {"\xe9": 1.5, "\uffff": 2, "z": 3}])
@example([0.00009999999999999999])
@example([-0.0])
@example([1e15])
@example({"\uffff": 1, "\U00010000": 2})
def test_fractions_and_keys_in_any_script_have_the_standards_form(value):
    assert canonical(value) == rfc8785.dumps(value)


@pytest.mark.parametrize("value", [float("nan"), float("inf"), {1: 2}, {"a": b""}])
def test_what_is_not_json_has_no_form(value):
    with pytest.raises(rfc8785.CanonicalizationError):
        canonical([value])


def test_prices_and_accented_keys_are_written_by_the_standard_library(monkeypatch):
    monkeypatch.setattr(strict_json, "rfc8785", None)
    assert canonical({"pre\xe7o": 19.9, "a": [True]}) == '{"a":[true],"pre\xe7o":19.9}'.encode()


@pytest.mark.parametrize(
    ("raw", "where"),
    [
        (rb'{"a": [{"b": 1}, {"c": "\u0000"}]}', "/a/1/c: Text"),
        (rb'{"a": [[]], "b": {"\ud83d": 1, "\ude00": 2}}', "/b: Text"),
        (rb'{"a": [0, "\u00e9\udc00"]}', "/a/1: Text"),
        (rb'[{"a": 1, "b": 2, "b": 3, "a": 4, "c": 5}]', "/0/b: This key appears twice"),
        (rb'[{"a": 1, "b": 2, "a": 3}]', "/0/a: This key appears twice"),
        (rb"[1, NaN]", "/1: A number"),
        (b"[" * (MAX_DEPTH + 1) + b"]" * (MAX_DEPTH + 1), "/0" * MAX_DEPTH + ": This is nested"),
    ],
)
def test_a_refusal_points_to_its_cause(raw, where):
    with pytest.raises(Malformed) as refusal:
        loads(raw)
    assert refusal.value.message.startswith(where)


def test_keys_and_values_are_counted_exactly():
    most = [{"a": 1.0}, -1e-300, *[0] * (MAX_VALUES - 5)]
    assert canonical(checked(most)[:2]) == b'[{"a":1},-1e-300]'
    with pytest.raises(Malformed, match="more than 20,000"):
        checked([*most, 0])


@given(st.text(st.characters(codec="ascii")) | st.text("0a1 -"))
def test_an_id_in_ascii_is_loosened_as_any_other(text):
    assert loose_id(f"x{text}") == loose_id(f"x\u0301{text}")
    assert loose_id(f"0{text}") == loose_id(f"\u0660{text}")


def test_the_schema_of_a_lists_items_is_read_once(monkeypatch):
    schema = {"properties": {"lines": {"items": {"properties": {"tags": {"default": []}, "note": {}}}}}}
    read, parts = [], schemas._parts
    monkeypatch.setattr(schemas, "_parts", lambda *given, **named: read.append(1) or parts(*given, **named))
    lines = schemas.with_defaults({"lines": [{}] * 100}, schema, schema)["lines"]
    assert (lines, len(read) < 20) == ([{"tags": []}] * 100, True)
    assert lines[0]["tags"] is not lines[1]["tags"]
