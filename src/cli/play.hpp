#pragma once

#include "cli/options.hpp"

namespace spelunk::cli {

// Each is in the file of its name.
void declare_play_dawdler(Verb& verb);
void declare_play_tiles(Verb& verb);
void declare_play_wumpus(Verb& verb);

}  // namespace spelunk::cli
