#include "spelunk/tiles/game.hpp"

#include "grid/text.hpp"

namespace spelunk::tiles {

std::string Game::message() const {
  if (over()) return "Victory!\n";
  std::string text = refused_ ? "Not a valid direction!\n" : "";
  text += "You can travel:";
  std::string_view separator = " (";
  for (const Heading heading : headings) {
    if (!maze_.tiles[at_].exits.has(heading)) continue;
    text.append(separator).append({letter(heading), ')'}).append(name(heading).substr(1));
    separator = " or (";
  }
  return text + ".\n";
}

void Game::enter(std::string_view line) {
  const std::optional<Heading> heading = parse_heading(upper_case(line));
  refused_ = true;
  if (heading && maze_.tiles[at_].exits.has(*heading)) {
    at_ = neighbour(at_, *heading);
    refused_ = false;
  }
}

}  // namespace spelunk::tiles
