"""Arguments that fit a tool's schema, as an agent would make them from that schema alone."""

import math
from functools import cache
from string import ascii_letters, digits

from hypothesis import Phase, find, settings, strategies

from policies.engine.schemas import resolve
from policies.importing.merging import merged

WORDS = "a é&=+'\"b"
LONG_INTEGER, LONG_DECIMAL = "9007199254740993", "12345678901234567.8901"
FORMATS = {"date": "2030-01-31", "date-time": "2030-01-31T09:30:00Z", "time": "09:30:00Z", "duration": "P1D"}
FORMATS |= {"email": "a@corp.example", "uri": "https://corp.example/a?b=c", "hostname": "corp.example"}
FORMATS |= {"uuid": "00000000-0000-4000-8000-000000000000", "ipv4": "192.0.2.1", "ipv6": "2001:db8::1", "byte": "YQ=="}


def sample(root, *, is_full):
    """With `is_full`, the optional properties too. Of alternatives, the first."""

    def value(schema, is_full, index=0):
        schema = {} if schema is True else dict(schema)
        if "$ref" in schema:
            return value(_joined(schema, [resolve(schema.pop("$ref"), root)]), False)
        if "else" in schema and is_full:
            return value(_joined(schema, [schema.pop("else")]), is_full)
        for keyword in ("allOf", "oneOf", "anyOf"):
            if parts := schema.pop(keyword, None):
                return value(_joined(schema, parts if keyword == "allOf" else parts[:1]), is_full, index)
        if "const" in schema or "enum" in schema:
            return schema["const"] if "const" in schema else schema["enum"][index % len(schema["enum"])]
        types = schema.get("type") or (
            "object" if "properties" in schema else "array" if "items" in schema else "string"
        )
        kind = types if isinstance(types, str) else types[0]
        if kind == "object":
            properties = {name: it for name, it in schema.get("properties", {}).items() if it is not False}
            names = [*schema.get("required", ()), *(properties if is_full or schema.get("minProperties") else ())]
            return {name: value(properties.get(name, {}), is_full) for name in names}
        if kind == "array":
            count = min(
                max(schema.get("minItems", 0), 1 if schema.get("uniqueItems") else 2), schema.get("maxItems", math.inf)
            )
            return [value(schema.get("items", {}), is_full, index) for index in range(count)]
        if kind in ("integer", "number"):
            return _number(schema, kind, as_text=is_full and "string" in types)
        return _text(schema) if kind == "string" else kind == "boolean" or None

    return value(root, is_full)


def _joined(schema, parts):
    """Where two parts cannot be folded, the first has its way."""
    for part in parts:
        folded = merged(schema, [part])
        both = {keyword: schema.get(keyword, []) + part.get(keyword, []) for keyword in ("required", "allOf")}
        both["properties"] = part.get("properties", {}) | schema.get("properties", {})
        is_folded = part not in folded.get("allOf", ())
        schema = folded if is_folded else part | schema | {keyword: it for keyword, it in both.items() if it}
    return schema


def _number(schema, kind, *, as_text):
    most = min(schema.get("maximum", math.inf), schema.get("exclusiveMaximum", math.inf) - 1)
    if as_text and most == math.inf and "multipleOf" not in schema:
        return LONG_INTEGER if kind == "integer" else LONG_DECIMAL
    least = max(schema.get("minimum", 1), schema.get("exclusiveMinimum", 0) + 1, schema.get("multipleOf", 1))
    return min(math.ceil(least), most)


def _text(schema):
    shortest, longest = max(schema.get("minLength", 1), 1), schema.get("maxLength", 1000)
    if "pattern" in schema:
        return _matching(schema["pattern"], shortest, longest)
    return FORMATS.get(schema.get("format", schema.get("x-format"))) or WORDS.ljust(shortest, "c")[:longest]


@cache
def _matching(pattern, shortest, longest):
    texts = strategies.from_regex(pattern, fullmatch=True, alphabet=ascii_letters + digits + " !#$&()*+,-./:=?@_|")
    once = settings(database=None, derandomize=True, phases=[Phase.generate], max_examples=1000)
    return find(texts, lambda text: shortest <= len(text) <= longest, settings=once)
