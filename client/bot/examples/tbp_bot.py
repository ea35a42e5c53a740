"""A small bot that speaks the Tetris Bot Protocol. It drops each piece straight down, never holds,
and needs no packages.

downstack-bot arena 2 'python3 tbp_bot.py'
"""

import json
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

Cells = set[tuple[int, int]]
Json = dict[str, Any]

WIDTH, HEIGHT = 10, 40
ORIENTATIONS = ["north", "east", "south", "west"]
# Each piece facing north, around the cell that the protocol calls its centre.
SHAPES: dict[str, Cells] = {
    "I": {(-1, 0), (0, 0), (1, 0), (2, 0)},
    "J": {(-1, 1), (-1, 0), (0, 0), (1, 0)},
    "L": {(-1, 0), (0, 0), (1, 0), (1, 1)},
    "O": {(0, 0), (1, 0), (0, 1), (1, 1)},
    "S": {(-1, 0), (0, 0), (0, 1), (1, 1)},
    "T": {(-1, 0), (0, 0), (1, 0), (0, 1)},
    "Z": {(-1, 1), (0, 1), (0, 0), (1, 0)},
}


def cells_at(location: Json) -> Cells:
    shape = SHAPES[location["type"]]
    for _ in range(ORIENTATIONS.index(location["orientation"])):
        shape = {(y, -x) for x, y in shape}
    return {(location["x"] + x, location["y"] + y) for x, y in shape}


def fits(stack: Cells, location: Json) -> bool:
    return all(0 <= x < WIDTH and y >= 0 and (x, y) not in stack for x, y in cells_at(location))


def drops(stack: Cells, piece: str) -> Iterator[Json]:
    above = max((y for _, y in stack), default=0) + 3
    for orientation in ORIENTATIONS:
        for x in range(WIDTH):
            location: Json = {"type": piece, "orientation": orientation, "x": x, "y": above}
            if fits(stack, location):
                while fits(stack, location | {"y": location["y"] - 1}):
                    location["y"] -= 1
                yield location


def after(stack: Cells, location: Json) -> Cells:
    """The stack once a piece has locked there and the full rows have gone."""
    filled = stack | cells_at(location)
    full = [y for y in range(HEIGHT) if all((x, y) in filled for x in range(WIDTH))]
    return {(x, y - sum(row < y for row in full)) for x, y in filled if y not in full}


def badness(stack: Cells) -> float:
    heights = [max((y + 1 for cx, y in stack if cx == x), default=0) for x in range(WIDTH)]
    holes = sum(heights) - len(stack)
    return 4 * holes + 0.5 * sum(heights) + sum(abs(a - b) for a, b in pairwise(heights))


def send(**message: object) -> None:
    # Without the flush, the line would wait in Python's buffer while the game waits for it.
    print(json.dumps(message), flush=True)


def main() -> None:
    stack: Cells = set()
    queue: list[str] = []
    send(type="info", name="Python example", version="1", author="Downstack", features=[])
    for message in map(json.loads, sys.stdin):
        match message["type"]:
            case "rules":
                send(type="ready")
            case "start":
                rows = enumerate(message["board"])
                stack = {(x, y) for y, row in rows for x, cell in enumerate(row) if cell}
                queue = message["queue"]
            case "suggest":
                ranked = sorted(drops(stack, queue[0]), key=lambda it: badness(after(stack, it)))
                send(type="suggestion", moves=[{"location": it, "spin": "none"} for it in ranked])
            case "play":
                stack = after(stack, message["move"]["location"])
                queue.pop(0)
            case "new_piece":
                queue.append(message["piece"])
            case "quit":
                return


if __name__ == "__main__":
    main()
