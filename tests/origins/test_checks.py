import pytest

from core.errors import Refusal

PAYMENT = {
    "type": "object",
    "properties": {
        "to": {"type": "string"},
        "amount": {"type": "integer"},
        "files": {"type": "array", "items": {"type": "object", "properties": {"id": {"type": "string"}}}},
    },
}
FAULTS = [
    ({"targets": {"too": ["request"]}}, "no argument 'too'. Did you mean 'to'"),
    ({"targets": {"files.name": ["request"]}}, "no argument 'files.name'"),
    ({"targets": {"args.to": ["request"]}}, "write only to"),
    ({"targets": {"files.0.id": ["request"]}}, "Leave out '0'"),
    ({"targets": {"to": ["records"]}}, "Did you mean 'record'"),
    ({"targets": {"to": ["list:staff"]}}, "no list named 'staff'"),
    ({"targets": {"to": None}}, "no value|Expected a list"),
    ({"addresses_in": {"amount": ["request"]}}, "never text"),
    ({"trusted": ["payee"]}, "starts with status or body"),
]


def test_a_target_or_a_path_that_would_hold_nothing_is_refused_with_its_cause(world):
    sound = {"parameters": PAYMENT, "targets": {"files.id": ["record"]}, "addresses_in": {}, "trusted": []}
    for keys, cause in FAULTS:
        with pytest.raises(Refusal, match=cause):
            world.change("tools", "send_message", **sound | keys)
    world.change("tools", "send_message", **sound)
    with pytest.raises(Refusal, match="only patterns"):
        world.add("lists", name="staff", entries=["@corp.example"])
