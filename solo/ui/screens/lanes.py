"""A network of roads, drawn down the page with a lane for each way that is still open."""

from collections.abc import Iterator, Mapping, Sequence

Onward = Mapping[str, Sequence[str]]
NODE = "*"


def in_order(onward: Onward) -> list[str]:
    """Each place comes after all that lead to it, as far as roads that go round allow."""
    left, ordered = list(onward), []
    while left:
        awaited = {to for place in left for to in onward[place] if to != place}
        ordered.append(next((place for place in left if place not in awaited), left[0]))
        left.remove(ordered[-1])
    return ordered


def lanes(onward: Onward) -> Iterator[tuple[str, str | None]]:
    """Rows of the drawing, each with the place that `NODE` marks in it, if any."""
    order = in_order(onward)
    heading_for: list[str | None] = []
    for at, place in enumerate(order):
        arriving = [lane for lane, to in enumerate(heading_for) if to == place] or [_free(heading_for, 0)]
        yield _row(heading_for, arriving, NODE, "┴╯"), place
        for lane in arriving:
            heading_for[lane] = None
        leaving = []
        for to in sorted(set(onward[place]) & set(order[at + 1 :]), key=order.index):
            leaving.append(_free(heading_for, arriving[0]))
            heading_for[leaving[-1]] = to
        if leaving[1:]:
            yield _row(heading_for, leaving, "├", "┬╮"), None


def _free(heading_for: list[str | None], first: int) -> int:
    if None not in heading_for[first:]:
        heading_for.append(None)
    return heading_for.index(None, first)


def _row(heading_for: list[str | None], joined: list[int], first: str, others: str) -> str:
    """`others` are the marks for a lane in the middle of those that are joined, and for the last."""
    row = ""
    for lane, to in enumerate(heading_for):
        across = "─" if joined[0] <= lane < joined[-1] else " "
        mark = first if lane == joined[0] else others[lane == joined[-1]]
        row += (mark if lane in joined else "│" if to else across) + across
    return row.rstrip()
