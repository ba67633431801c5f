"""Dates as YYYY-MM-DD. `datetime` would add a module in C and two in Python to every reader's download."""

DAY_SECONDS = 86_400
_MONTH_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def parts(date: str) -> tuple[int, int, int]:
    year, month, day = map(int, date.split("-"))
    return year, month, day


def written(year: int, month: int, day: int) -> str:
    return f"{year:04}-{month:02}-{day:02}"


def month_length(year: int, month: int) -> int:
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 29 if month == 2 and is_leap else _MONTH_DAYS[month - 1]


def is_date(text: str) -> bool:
    try:
        year, month, day = parts(text)
    except ValueError:
        return False
    is_in_calendar = 1 <= year <= 9999 and 1 <= month <= 12 and 1 <= day <= month_length(year, month)
    return is_in_calendar and text == written(year, month, day)


def day_number(date: str) -> int:
    """Days since 1970-01-01."""
    year, month, day = parts(date)
    leap_days = (year - 1) // 4 - (year - 1) // 100 + (year - 1) // 400 - 477
    return 365 * (year - 1970) + leap_days + sum(month_length(year, m) for m in range(1, month)) + day - 1


def date_of(number: int) -> str:
    year, month = 1970 + number // 366, 1
    while day_number(written(year + 1, 1, 1)) <= number:
        year += 1
    days = number - day_number(written(year, 1, 1))
    while days >= month_length(year, month):
        days, month = days - month_length(year, month), month + 1
    return written(year, month, days + 1)


def weekday(date: str) -> int:
    """0 is Monday."""
    return (day_number(date) + 3) % 7
