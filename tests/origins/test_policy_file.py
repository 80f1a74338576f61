"""Lists and origins in the policy file."""

import pytest

from policies.file.leftovers import TakenOutOfFile
from policies.file.loading import InvalidFile, parse_file
from policies.file.writer import to_yaml
from policies.versions import current_items

pytestmark = pytest.mark.embedded

FILE = """\
lists:
  - name: staff
    entries:
      - ana@corp.example
      - ENTRY
tools:
  - name: pay
    connector: shop
    parameters: {type: object, properties: {to: {type: string}, note: {type: string}}}
    request: {method: POST, path: /pay}
    targets:
      to: [list:staff, approved]
    addresses_in:
      note: []
    trusted: [body.payee]
"""


def items_in(text):
    return parse_file(text.encode(), "policy.yaml").items


@pytest.mark.parametrize(
    "entry", ["007", "1e3", "no", "2030-01-01", "+15550100", "1.10", "0x10", "1,500", '"*@corp.example"', '"true"']
)
def test_an_entry_is_kept_as_typed_and_exported_so(entry):
    items = items_in(FILE.replace("ENTRY", entry))
    assert set(items["lists", "staff"]["entries"]) == {"ana@corp.example", entry.strip('"')}
    assert items_in(to_yaml(items)) == items


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("ENTRY", "*@corp.example", 5, 'Write "*@corp.example", in quotes'),
        ("ENTRY", "*.corp.example", 5, 'Write "*.corp.example", in quotes'),
        ("\n      - ana@corp.example\n      - ENTRY", " [a, *@corp.example]", 3, 'Write "*@corp.example", in quotes'),
        ("\n      - ana@corp.example\n      - ENTRY", " [a, 1,500]", 3, "would cut 1,500 in two"),
        ("ENTRY", '"*corp"', 5, "The only patterns"),
        ("ENTRY", "true", 5, "in quotes"),
        ("ENTRY", "Flat #12", 5, 'Write "Flat #12", in quotes'),
        ("ENTRY", "12345678901234567890", 5, "in quotes"),
        ("approved", "aproved", 12, "Did you mean"),
        ("list:staff", "list:staf", 12, "There is no list named 'staf'"),
        ("note: []", "notes: []", 14, "has no argument 'notes'"),
        ("body.payee", "payee", 15, "starts with"),
    ],
)
def test_a_mistake_is_refused_at_its_line(world, old, new, line, cause):
    with pytest.raises(InvalidFile) as refusal:
        world.apply(FILE.replace(old, new))
    assert refusal.value.message.startswith(f"policy.yaml:{line}: ")
    assert cause in refusal.value.message


def test_an_export_is_readable_and_a_space_after_list_changes_nothing():
    items = items_in(FILE)
    assert items_in(FILE.replace("list:staff", "list: staff")) == items
    assert "    entries:\n      - ENTRY\n      - ana@corp.example\n" in to_yaml(items)
    assert to_yaml(items).endswith(FILE[FILE.index("    targets:") :])


def test_a_list_is_merged_kept_and_pruned_as_other_items_are(world):
    world.apply(FILE)
    (change,) = world.apply(FILE.replace("ENTRY", "new")).changes
    assert change.details() == [("entries", "ENTRY", None), ("entries", None, "new")]
    only_tools = FILE[FILE.index("tools:") :]
    with pytest.raises(TakenOutOfFile, match="list staff"):
        world.apply(only_tools, keep=False)
    world.apply(only_tools, keep=True)
    assert ("lists", "staff") in current_items()
    world.apply(prune=True)
    assert ("lists", "staff") not in current_items()
