#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "spelunk/grid/append.hpp"
#include "spelunk/grid/grid.hpp"

namespace spelunk {

/// A value for each square of the plane, stored in tiles of 16 by 16 that are made on demand.
/// A thin shape costs memory by its length, plus a few bytes for each tile of its bounding box.
template <typename T>
class SparseGrid {
 public:
  /// A square that was never reached reads as `T{}`.
  T get(Point point) const {
    const std::uint32_t number = numbers_.get(tile_of(point));
    return number == 0 ? T{} : tiles_[number - 1][offset(point)];
  }

  /// The reference lasts until the next call. Amortised constant time.
  T& reach(Point point) {
    std::uint32_t& number = numbers_.reach(tile_of(point));
    if (number == 0) {
      append(tiles_, {});
      number = static_cast<std::uint32_t>(tiles_.size());
    }
    return tiles_[number - 1][offset(point)];
  }

  /// Calls `visit` on each square whose value is not `T{}`, tile by tile.
  template <typename Visit>
  void for_each_set(Visit visit) const {
    numbers_.box().for_each([&](Point tile) {
      if (numbers_[tile] == 0) return;
      const auto& values = tiles_[numbers_[tile] - 1];
      const Point corner{tile.x * side - side / 2, tile.y * side - side / 2};
      Box{corner, corner + Point{side - 1, side - 1}}.for_each([&](Point point) {
        if (values[offset(point)] != T{}) visit(point);
      });
    });
  }

 private:
  static constexpr int bits = 4;
  static constexpr int side = 1 << bits;

  // The origin is in the middle of a tile, so that a small shape round it needs only one.
  static Point tile_of(Point point) {
    return {(point.x + side / 2) >> bits, (point.y + side / 2) >> bits};
  }
  static std::size_t offset(Point point) {
    const int within = (point.y & (side - 1)) * side + (point.x & (side - 1));
    return static_cast<std::size_t>(within);
  }

  Grid<std::uint32_t> numbers_;  ///< Of the tiles, counted from 1.
  std::vector<std::array<T, std::size_t{side} * side>> tiles_;
};

}  // namespace spelunk
