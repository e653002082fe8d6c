#pragma once

#include <array>

#include "spelunk/wumpus/cave.hpp"

namespace spelunk::wumpus {

/// All the ways to put the hazards into one whole layout so that it fits the notes.
class Placements {
 public:
  /// Only `lairs` and `pit_places` are tried.
  Placements(const Notes& notes, const Layout& layout, Cells lairs, Cells pit_places);

  int count() const { return count_; }

  Cells lairs() const { return lairs_; }
  Cells pit_places() const { return pit_places_; }

  /// How many of the ways have the Wumpus, or a pit, at a cell of the sets above.
  int with_wumpus_at(Cell cell) const { return pairs_ - partners_[cell].size(); }
  int with_pit_at(Cell cell) const;

  /// One of the ways, each as likely as the next.
  Cave draw(Random& random) const;

 private:
  void find_pairs(const Notes& notes);

  Layout layout_;
  Cells lairs_;
  Cells pit_places_;
  std::array<Cells, cell_count> partners_{};  ///< Where the other pit can be, if one is here.
  int pairs_ = 0;
  int count_ = 0;
};

}  // namespace spelunk::wumpus
