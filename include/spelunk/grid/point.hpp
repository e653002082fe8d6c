#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

#include "spelunk/grid/heading.hpp"

namespace spelunk {

/// A square of a flat grid: x grows to the east and y to the south.
struct Point {
  int x = 0;
  int y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr auto operator<=>(const Point&) const = default;
};

constexpr Point neighbour(Point point, Heading heading) {
  constexpr std::array<Point, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  return point + offsets[index(heading)];
}

/// A rectangle of squares, both corners included.
struct Box {
  Point low;
  Point high;

  constexpr int width() const { return high.x - low.x + 1; }
  constexpr int height() const { return high.y - low.y + 1; }
  constexpr std::int64_t area() const { return std::int64_t{width()} * height(); }

  constexpr bool contains(Point point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
  }

  constexpr Box including(Point point) const {
    return {{std::min(low.x, point.x), std::min(low.y, point.y)},
            {std::max(high.x, point.x), std::max(high.y, point.y)}};
  }

  constexpr Box padded(Point margin) const { return {low - margin, high + margin}; }

  /// Calls `visit` on each square in reading order.
  template <typename Visit>
  constexpr void for_each(Visit visit) const {
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) visit(Point{x, y});
    }
  }

  constexpr bool operator==(const Box&) const = default;
};

}  // namespace spelunk
