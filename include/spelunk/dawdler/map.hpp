#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "spelunk/dawdler/dungeon.hpp"

namespace spelunk::dawdler {

inline constexpr std::size_t max_dungeon_bytes = std::size_t{64} << 20U;

/// The rows of the smallest map that shows all the walls. The first trapdoor is A.
std::vector<std::string> map_rows(const Dungeon& dungeon);

/// The statement's answer format: "h w", then the rows.
std::string to_text(const Dungeon& dungeon);

/// The same text a line at a time, each with its line end, since a map can be mostly wall.
void for_each_line(const Dungeon& dungeon, const std::function<void(std::string_view)>& write);

/// Reads that format. Throws InputError on a malformed file or a dungeon with a flaw.
Dungeon parse_dungeon(std::string_view text);

}  // namespace spelunk::dawdler
