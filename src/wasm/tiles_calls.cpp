#include "wasm/calls.hpp"

namespace spelunk::wasm {

Calls tiles_calls() { return {}; }

}  // namespace spelunk::wasm
