#include "cli/commands.hpp"

namespace spelunk::cli {

void declare_stress(Verb& /*verb*/) {}

}  // namespace spelunk::cli
