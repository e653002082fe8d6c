#pragma once

#include <string>

#include "spelunk/grid/input_error.hpp"

namespace spelunk::test {

/// "LINE: CAUSE" for the InputError that `action` throws, or "accepted".
template <typename Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "accepted";
}

}  // namespace spelunk::test
