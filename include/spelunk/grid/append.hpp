#pragma once

#include <vector>

namespace spelunk {

/// Like `push_back`, but a long vector grows by a quarter instead of doubling, to waste less.
template <typename T>
void append(std::vector<T>& items, const T& item) {
  constexpr std::size_t least_bytes = 256;
  if (items.size() == items.capacity()) {
    items.reserve(items.size() + items.size() / 4 + (least_bytes + sizeof(T) - 1) / sizeof(T));
  }
  items.push_back(item);
}

}  // namespace spelunk
