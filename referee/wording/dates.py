"""Days and times as a player would write them."""

from datetime import date, datetime

from referee.standings.night import night_of


def long_date(day: date) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


def clock_time(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'}"


def short_time(moment: datetime | float) -> str:
    """Such as “Jul 4, 9:40 pm”. The small hours keep their night's date: “Jul 4 night, 1:30 am”."""
    local = moment.astimezone() if isinstance(moment, datetime) else datetime.fromtimestamp(moment)
    day = night_of(local)
    year = "" if day.year == night_of(datetime.now()).year else f", {day.year}"
    return f"{day:%b} {day.day}{' night' * (day != local.date())}{year}, {clock_time(local)}"
