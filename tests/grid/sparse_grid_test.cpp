#include "spelunk/grid/sparse_grid.hpp"

#include <gtest/gtest.h>

#include "spelunk/grid/random.hpp"

namespace spelunk {
namespace {

TEST(SparseGrid, HoldsWhatADenseGridHolds) {
  Random random(1);
  const Box box = Box{}.padded({70, 70});
  SparseGrid<int> sparse;
  Grid<int> dense(box);
  for (int value = 1; value < 2000; ++value) {
    const int x = random.between(-50, 50);
    const Point point{x, random.between(-50, x)};
    sparse.reach(point) += value;
    dense[point] += value;
  }
  box.for_each([&](Point point) { ASSERT_EQ(sparse.get(point), dense[point]); });
}

}  // namespace
}  // namespace spelunk
