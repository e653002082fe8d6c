#pragma once

#include <string_view>

/// Each plays its game on stdin and stdout. A `bug` that it does not know is none.
namespace spelunk::planted {

void map_dungeon(std::string_view bug);
void run_tiles(std::string_view bug, bool follow_ups);
void hunt_wumpus(std::string_view bug);

}  // namespace spelunk::planted
