"""When a version is from, as people say it."""

from datetime import date, datetime


def in_words(at: datetime) -> str:
    local, today = at.astimezone(), date.today()
    year = "" if local.year == today.year else f" {local.year}"
    days = {0: "today", 1: "yesterday"}
    day = days.get((today - local.date()).days, f"{local.day} {local:%b}{year}")
    return f"{day}, {local:%H:%M}"
