#include "report/replay.hpp"

namespace spelunk::report {

Json tiles_replay(const Record& record) { return {{"actions", record.actions}}; }

}  // namespace spelunk::report
