from datetime import date, datetime, time
from zoneinfo import ZoneInfo


def start_of(day: date, time_zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time.min, time_zone)
