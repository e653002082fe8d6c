#include <cstdint>
#include <cstdlib>

#include "readers/readers.hpp"
#include "spelunk/grid/input_error.hpp"

/// Feeds the reader that the variable READER names.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const chosen = std::getenv("READER");
  for (const spelunk::test::Reader& reader : spelunk::test::readers) {
    if (chosen != nullptr && reader.name != chosen) continue;
    try {
      reader.read({reinterpret_cast<const char*>(data), size});
    } catch (const spelunk::InputError&) {
      // A clear refusal is a right answer.
    }
  }
  return 0;
}
