#pragma once

#include <vector>

#include <nlohmann/json.hpp>

#include "cli/io.hpp"
#include "spelunk/grid/heading.hpp"

namespace spelunk::cli {

using Json = nlohmann::ordered_json;

inline Json letters(const std::vector<Heading>& route) {
  Json list = Json::array();
  for (const Heading step : route) list.push_back(std::string{letter(step)});
  return list;
}

/// File names need not be UTF-8, so stray bytes are replaced.
inline void print_json(const Json& document) {
  print(document.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace spelunk::cli
