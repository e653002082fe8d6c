#include "spelunk/wumpus/clash.hpp"

#include <algorithm>

#include "wumpus/drop_needless.hpp"
#include "wumpus/search.hpp"

namespace spelunk::wumpus {
namespace {

/// The caves that agree with `notes` on `trusted`. The player survived the other seen cells, so
/// those may be anything but a hazard.
Sketch trusting(const Notes& notes, Cells trusted) {
  Notes part;
  part.layout = {notes.layout.rooms & trusted, notes.layout.slashes & trusted,
                 notes.layout.backslashes & trusted};
  part.blood = notes.blood & trusted;
  part.slime = notes.slime & trusted;
  Sketch sketch(part);
  sketch.trails[fresh_blood].sources.may &= notes.unseen();
  sketch.trails[ooze].sources.may &= notes.unseen();
  return sketch;
}

}  // namespace

std::optional<Clash> find_clash(const Notes& notes, std::int64_t work_limit) {
  Search search;
  const Search::Result whole = search.find(Sketch(notes), work_limit);
  if (whole.cave || whole.cut_short) return std::nullopt;

  Cells clashing = notes.seen();
  Cells needed;
  // Cheap refutations go first: they are also the ones that a player can see.
  for (std::int64_t budget = 1; clashing != needed && search.work() < work_limit; budget *= 16) {
    const auto try_to_drop = [&](Cells cells) {
      const Search::Result result = search.find(trusting(notes, clashing - cells),
                                                std::min(budget, work_limit - search.work()));
      if (result.cave && cells.size() == 1) needed |= cells;
      if (result.cave || result.cut_short) return false;
      clashing -= cells;
      return true;
    };
    drop_needless(clashing - needed, try_to_drop);
  }
  return Clash{clashing, clashing == needed};
}

}  // namespace spelunk::wumpus
