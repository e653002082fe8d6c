#include "report/replay.hpp"

namespace spelunk::report {

Json wumpus_replay(const Record& record) { return {{"actions", record.actions}}; }

}  // namespace spelunk::report
