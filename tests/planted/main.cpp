// planted_player dawdler|tiles|levers|wumpus BUG

#include <string_view>

#include "planted.hpp"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string_view game = argv[1];
  if (game == "dawdler") spelunk::planted::map_dungeon(argv[2]);
  if (game == "tiles" || game == "levers") spelunk::planted::run_tiles(argv[2], game == "levers");
  if (game == "wumpus") spelunk::planted::hunt_wumpus(argv[2]);
}
