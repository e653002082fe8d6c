#include "wasm/draft.hpp"

#include "report/board_json.hpp"
#include "spelunk/wumpus/route.hpp"
#include "wasm/wumpus_arguments.hpp"

namespace spelunk::wasm {
namespace {

Json draft_json(const wumpus::Notes& notes) {
  return {{"board", report::board_json(notes)},
          {"player", report::stance_json(notes.player)},
          {"text", notes.footing().any() ? to_text(notes) : ""}};
}

void write_cell(wumpus::Notes& notes, wumpus::Cell cell, std::string_view mark) {
  const wumpus::Cells here = wumpus::Cells::only(cell);
  const auto shows = [&](char letter) { return mark.find(letter) != std::string_view::npos; };
  notes.layout = notes.layout.within(~here);
  notes.blood = shows('b') ? notes.blood | here : notes.blood - here;
  notes.slime = shows('s') ? notes.slime | here : notes.slime - here;
  if (shows('/')) {
    notes.layout.slashes |= here;
  } else if (shows('\\')) {
    notes.layout.backslashes |= here;
  } else if (!shows('?')) {
    notes.layout.rooms |= here;
  }
  notes.bats &= notes.layout.rooms;
}

wumpus::Notes notes_of_draft(const Json& draft) {
  if (const std::string text = draft.at("text"); !text.empty()) return wumpus::parse_notes(text);
  // With nowhere to stand, there are only hallways.
  wumpus::Notes notes;
  for (const wumpus::Cell cell : wumpus::Cells::all()) {
    const std::string row = draft.at("board").at("grid").at(cell / wumpus::columns);
    write_cell(notes, cell, row.substr(cell % wumpus::columns, 1));
  }
  return notes;
}

/// The first time, the player goes into the cell; then into a hallway's other bend; then away.
void cycle_player(wumpus::Notes& notes, wumpus::Cell cell) {
  if (!notes.seen().has(cell)) write_cell(notes, cell, ".");
  const wumpus::Doors west = notes.layout.at_hand(wumpus::Doors::only({cell, Heading::west}));
  const wumpus::Doors east = notes.layout.at_hand(wumpus::Doors::only({cell, Heading::east}));
  if (notes.player == east) {
    notes.player = {};
  } else {
    notes.player = notes.player == west ? east : west;
  }
}

void toggle_bat(wumpus::Notes& notes, wumpus::Cell cell) {
  const wumpus::Cells here = wumpus::Cells::only(cell);
  if (!notes.layout.rooms.has(cell)) write_cell(notes, cell, ".");
  notes.bats = notes.bats.has(cell) ? notes.bats - here : notes.bats | here;
}

/// The door by which the player would come into an unseen cell. The first cell has any.
std::optional<wumpus::Door> way_into(const wumpus::Notes& notes, wumpus::Cell cell) {
  if (notes.seen().empty()) return wumpus::Door{cell, Heading::west};
  const wumpus::Doors moves = notes.moves() & wumpus::Doors::of(wumpus::Cells::only(cell)).across();
  const std::optional<wumpus::Route> route = shortest_route(notes, moves);
  if (!route) return std::nullopt;
  return route->move.across();
}

}  // namespace

Json read_draft(const Json& arguments) {
  level_in(arguments);
  return draft_json(notes_in(arguments));
}

Json mark_draft(const Json& arguments) {
  wumpus::Notes notes = notes_of_draft(arguments.at("draft"));
  const wumpus::Cell cell = parsed(arguments, "cell", wumpus::parse_cell);
  const std::string mark = arguments.at("mark");
  if (mark == "@") {
    cycle_player(notes, cell);
    return draft_json(notes);
  }
  const auto entry = arguments.at("follow") ? way_into(notes, cell) : std::nullopt;
  if (mark == "v") {
    toggle_bat(notes, cell);
  } else {
    write_cell(notes, cell, mark);
  }
  if (entry && notes.seen().has(cell)) notes.player = wumpus::Doors::only(*entry);
  // The player's own cell may have changed its kind.
  if (notes.player.any())
    notes.player = notes.layout.at_hand(wumpus::Doors::only(notes.player.list().front()));
  return draft_json(notes);
}

}  // namespace spelunk::wasm
