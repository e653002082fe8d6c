#include "wasm/calls.hpp"

namespace spelunk::wasm {

Calls dawdler_calls() { return {}; }

}  // namespace spelunk::wasm
