#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "spelunk/grid/point.hpp"

namespace spelunk {

/// A value for each square of a box, which may lie anywhere on the plane.
template <typename T>
class Grid {
 public:
  explicit Grid(Box box = {}, T fill = {})
      : box_(box), values_(static_cast<std::size_t>(box.area()), fill) {}

  const Box& box() const { return box_; }

  /// `point` must be inside the box.
  T& operator[](Point point) { return values_[offset(point)]; }
  const T& operator[](Point point) const { return values_[offset(point)]; }

  /// Outside the box, every square reads as `T{}`.
  T get(Point point) const { return box_.contains(point) ? (*this)[point] : T{}; }

  /// Like `[]`, but first grows the box to hold `point`. Amortised constant time a square.
  T& reach(Point point) {
    if (!box_.contains(point)) grow_toward(point);
    return (*this)[point];
  }

  bool operator==(const Grid&) const = default;

 private:
  std::size_t offset(Point point) const {
    const Point local = point - box_.low;
    return static_cast<std::size_t>(local.y) * static_cast<std::size_t>(box_.width()) +
           static_cast<std::size_t>(local.x);
  }

  void grow_toward(Point point) {
    const auto overshoot = [](int at, int low, int high) {
      const int slack = (high - low) / 2 + 4;
      if (at < low) return at - slack;
      return at > high ? at + slack : at;
    };
    Grid grown(box_.including({overshoot(point.x, box_.low.x, box_.high.x),
                               overshoot(point.y, box_.low.y, box_.high.y)}));
    box_.for_each([&](Point old) { grown[old] = (*this)[old]; });
    *this = std::move(grown);
  }

  Box box_;
  std::vector<T> values_;
};

}  // namespace spelunk
