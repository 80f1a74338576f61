"""The geometry of an alert's chart: bars for what was observed, and a line for what was expected."""

from dataclasses import dataclass
from typing import Any

from secondkey.console.charts import round_count

_HEIGHT = 140
_BAR_SHARE = 0.72


@dataclass(frozen=True)
class AlertChart:
    stored: dict[str, Any]

    def spell(self, value: float) -> str:
        number = f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 2 if abs(value) < 10 else 1):g}"
        unit = self.stored["unit"]
        return f"{number}%" if unit == "%" else f"{unit} {number}".strip()

    @property
    def _top(self) -> float:
        return round_count(max(max(point["observed"], point["expected"]) for point in self.stored["points"]))

    def gridlines(self) -> list[tuple[int, str]]:
        return [(0, self.spell(self._top)), (_HEIGHT // 2, self.spell(self._top / 2)), (_HEIGHT, "0")]

    def marks(self) -> list[dict[str, Any]]:
        slot, top, marks = 100 / len(self.stored["points"]), self._top, []
        for index, point in enumerate(self.stored["points"]):
            height = max(point["observed"], 0) / top * _HEIGHT
            across = {"left": index, "right": index + 1, "x": index + (1 - _BAR_SHARE) / 2, "width": _BAR_SHARE}
            across["middle"] = index + 0.5
            down = {"y": _HEIGHT - height, "height": height, "level": _HEIGHT - point["expected"] / top * _HEIGHT}
            marks.append(
                {name: f"{value * slot:.2f}%" for name, value in across.items()}
                | {name: f"{value:.1f}" for name, value in down.items()}
                | {name: self.spell(point[name]) for name in ("observed", "expected")}
                | {"label": point["label"], "is_over": point["observed"] > point["expected"]}
            )
        return marks
