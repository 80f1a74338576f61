"""Arguments of `send_message` that are costly to draw, each in its own way."""

from functools import reduce


def large_arguments(size):
    """Each takes at most about `size` bytes as JSON. Those with many values have up to the most that are accepted."""
    many = min(size // 10, 19_000)
    return {
        "tab-separated": {"text": "1042\tAna\t450.00\tBRL\n" * (size // 24)},
        "prose": {"text": "Olá, 東京 ❤️ and more. " * (size // 30)},
        "many tables": {"extra": {"list": ["1\t2\t3\n" * 1000] * (size // 9100)}},
        "one long word": {"text": "x" * size},
        "markup": {"text": "<\"'&" * (size // 5)},
        "control characters": {"text": "\x7f" * size},
        "alternating hidden": {"text": "a\x7fb\u200b" * (size // 6)},
        "runs of blanks": {"text": "a\n\n\n" * (size // 7)},
        "stacked accents": {"text": ("e" + "\u0301" * 4) * (size // 9)},
        "tiny values": {"extra": {"list": [0] * many}},
        "tiny hidden values": {"extra": {"list": ["\x7fa\x7f"] * many}},
        "deep nesting": {"extra": {"list": reduce(lambda inner, _: [inner], range(26), [[0]] * (many // 2))}},
        "many keys": {"extra": {str(number): 0 for number in range(many // 2)}},
        "huge key": {"extra": {"a\x7f" * (size // 2): 0}},
    }
