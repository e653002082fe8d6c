"""A model answer to Tile Traveller:  spelunk judge tiles -- python3 tiles.py

Plant a mistake in it to see what the judge would tell a student.
"""

START, GOAL = (1, 1), (3, 1)  # Counted from the south-west.
EXITS = {
    (1, 3): "es", (2, 3): "ew", (3, 3): "sw",
    (1, 2): "nes", (2, 2): "sw", (3, 2): "ns",
    (1, 1): "n", (2, 1): "n",
}
NAMES = {"n": "(N)orth", "e": "(E)ast", "s": "(S)outh", "w": "(W)est"}
STEPS = {"n": (0, 1), "e": (1, 0), "s": (0, -1), "w": (-1, 0)}


def main():
    x, y = START
    while (x, y) != GOAL:
        exits = list(EXITS[x, y])
        print("You can travel: " + " or ".join(NAMES[each] for each in exits) + ".")
        direction = input("Direction: ").lower()
        if direction in exits:
            dx, dy = STEPS[direction]
            x, y = x + dx, y + dy
        else:
            print("Not a valid direction!")
    print("Victory!")


if __name__ == "__main__":
    main()
