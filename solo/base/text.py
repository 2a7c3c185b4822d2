"""Text from packs, saves and players is only ever text."""

import re

# C0 and C1 controls but for newline, line separators, direction overrides, and lone surrogates.
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """`text` without anything that a terminal would obey."""
    return CONTROLS.sub("", text.replace("\t", " "))


def slug(text: str) -> str:
    """An id as people type it, made canonical: `Common Knowledge` is `common-knowledge`."""
    return "-".join(text.lower().replace("_", " ").split())


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def so_many(number: int, many: str, one: str = "") -> str:
    """For a word that is given in the plural: `1 mark`, `1 bale of hay`."""
    if number != 1:
        return f"{number} {many}"
    head, of, rest = many.partition(" of ")
    stem = re.sub(r"(?<=\w\w[^aeiou])ies$", "y", head)
    return f"1 {one or re.sub(r'(?:(?<=[cs]h|ss)e|(?<=x)e|(?<!s))s$', '', stem) + of + rest}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: list[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def duration(hours: int) -> str:
    days, rest = divmod(hours, 24)
    parts = [counted(days, "day")] if days else []
    return " ".join([*parts, counted(rest, "hour")] if rest or not days else parts)
