"""A starter for Dungeon Dawdler:  spelunk stress dawdler -- python3 dawdler.py

It maps any dungeon of up to 500 cells that has no trapdoors. What to do after a fall is the
problem, and is left to you.
"""

import sys

STEPS = [("N", "S", 0, -1), ("E", "W", 1, 0), ("S", "N", 0, 1), ("W", "E", -1, 0)]

squares = {(0, 0): "S"}  # (x, y) -> its letter on the map, for all but the walls


def listen():
    """The walls to the north, east, south and west, such as "#.#."."""
    walls, event, *_landing = input().split()
    if event == "trap":
        sys.exit("fell through a trapdoor")
    return walls


def walk(heading):
    print(heading, flush=True)
    return listen()


def explore(x, y, walls):
    """Visits all that is new beyond this cell, and comes back to it."""
    for (out, back, dx, dy), wall in zip(STEPS, walls):
        if wall == "." and (x + dx, y + dy) not in squares:
            squares[x + dx, y + dy] = "."
            explore(x + dx, y + dy, walk(out))
            walk(back)


def main():
    explore(0, 0, listen())
    columns, rows = (range(min(values) - 1, max(values) + 2) for values in zip(*squares))
    print("done")
    print(len(rows), len(columns))
    for y in rows:
        print("".join(squares.get((x, y), "#") for x in columns))


if __name__ == "__main__":
    main()
