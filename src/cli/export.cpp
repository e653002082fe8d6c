#include "cli/commands.hpp"

namespace spelunk::cli {

void declare_export(Verb& /*verb*/) {}

}  // namespace spelunk::cli
