"""A starter bot for Hunt the Wumpus:  spelunk judge wumpus -- python3 wumpus.py

It takes the steps that are plainly safe, then shoots from a bloody room. To win more often, work
out which rooms fit all the blood and slime. It pays no heed to bats.
"""

OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}

clues = {}  # room -> what is in it
doors = {}  # room -> {heading: the room that it leads to}, for the doors that are known


def near_wumpus(room):
    """Blood reaches two rooms, so a room beside a bloodless one is not beside the Wumpus."""
    return all("blood" in clues[each] for each in [room, *doors[room].values()])


def safe_to_leave(room):
    return "slime" not in clues[room] and not near_wumpus(room)


def choose(here):
    """The next action in a room."""
    rooms, first_step = [here], {here: None}  # Breadth first, so the nearest come first.
    for room in rooms:
        for heading, beyond in sorted(doors[room].items()):
            if beyond not in first_step:
                first_step[beyond] = first_step[room] or heading
                rooms.append(beyond)

    for suits, verb in [(safe_to_leave, ""), (near_wumpus, "shoot "), (lambda room: True, "")]:
        for room in filter(suits, rooms):
            for heading in "NESW":
                if heading not in doors[room]:
                    return first_step[room] or verb + heading
    return "shoot N"  # No way leads to the Wumpus.


def main():
    input()  # The rules and the level.
    room = left_by = action = None
    while len(words := input().split()) > 1:  # The last line is one word, such as "won".
        cell, exits, *seen = words
        if len(exits) == 2:  # A hallway: walk on.
            action = exits.replace(OPPOSITE[action], "")[0]
        else:
            clues[cell] = seen
            doors.setdefault(cell, {})
            if room:
                doors[room][left_by] = cell
                doors[cell][OPPOSITE[action]] = room
            room = cell
            action = left_by = choose(room)
        print(action, flush=True)


if __name__ == "__main__":
    main()
