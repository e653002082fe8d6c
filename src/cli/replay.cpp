#include "cli/commands.hpp"

namespace spelunk::cli {

void declare_replay(Verb& /*verb*/) {}

}  // namespace spelunk::cli
