// A starter bot for Hunt the Wumpus:
//   g++ -std=c++20 -O2 wumpus.cpp -o bot && spelunk judge wumpus -- ./bot
//
// It takes the steps that are plainly safe, then shoots from a bloody room. To win more often, work
// out which rooms fit all the blood and slime. It pays no heed to bats.

#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

struct Room {
  bool blood = false;
  bool slime = false;
  std::map<char, Room*> doors;  ///< Where each heading leads, for the doors that are known.
};

const std::string headings = "NESW";

char opposite(char heading) { return headings[(headings.find(heading) + 2) % 4]; }

/// Blood reaches two rooms, so a room beside a bloodless one is not beside the Wumpus.
bool near_wumpus(const Room& room) {
  for (const auto& [heading, beyond] : room.doors) {
    if (!beyond->blood) return false;
  }
  return room.blood;
}

bool safe_to_leave(const Room& room) { return !room.slime && !near_wumpus(room); }

bool any_room(const Room& /*room*/) { return true; }

/// The next action in a room.
std::string choose(const Room& here) {
  std::vector<const Room*> rooms{&here};  // Breadth first, so the nearest come first.
  std::map<const Room*, char> first_step{{&here, 0}};
  for (std::size_t next = 0; next < rooms.size(); ++next) {
    const Room* const room = rooms[next];
    for (const auto& [heading, beyond] : room->doors) {
      if (first_step.emplace(beyond, room == &here ? heading : first_step[room]).second)
        rooms.push_back(beyond);
    }
  }

  for (const auto suits : {safe_to_leave, near_wumpus, any_room}) {
    const std::string verb = suits == near_wumpus ? "shoot " : "";
    for (const Room* room : rooms) {
      for (const char heading : headings) {
        if (!suits(*room) || room->doors.contains(heading)) continue;
        return room == &here ? verb + heading : std::string{first_step[room]};
      }
    }
  }
  return "shoot N";  // No way leads to the Wumpus.
}

}  // namespace

int main() {
  std::string line;
  std::getline(std::cin, line);  // The rules and the level.

  std::map<std::string, Room> cave;
  Room* room = nullptr;
  char left_by = 0;
  std::string action;
  // The last line is one word, such as "won".
  for (std::string cell, exits; std::cin >> cell && cell.size() == 2;) {
    std::cin >> exits;
    std::getline(std::cin, line);
    if (exits.size() == 2) {  // A hallway: walk on.
      action = exits[0] == opposite(action[0]) ? exits[1] : exits[0];
    } else {
      Room& entered = cave[cell];
      entered.blood = line.find("blood") != std::string::npos;
      entered.slime = line.find("slime") != std::string::npos;
      if (room != nullptr) {
        room->doors[left_by] = &entered;
        entered.doors[opposite(action[0])] = room;
      }
      room = &entered;
      action = choose(entered);
      left_by = action[0];
    }
    std::cout << action << '\n' << std::flush;
  }
}
