from django import template

from secondkey.console.charts import spell_share

register = template.Library()
register.filter("share", spell_share)
_HEIGHT = 24


@register.filter
def spark(counts: list[int]) -> list[tuple[int, int, int]]:
    """The x, y and height of a small bar for each count."""
    heights = [max(2, round(count / max(counts) * _HEIGHT)) if count else 1 for count in counts]
    return [(index * 4, _HEIGHT - height, height) for index, height in enumerate(heights)]
