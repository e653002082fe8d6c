#include "report/wumpus_report.hpp"
#include "wasm/calls.hpp"

namespace spelunk::wasm {
namespace {

Json advise(const Json& arguments) {
  report::Query query;
  query.level = wumpus::parse_level(arguments.at("level").get<std::string>()).value();
  return report::to_json(
      report::report_on(wumpus::parse_notes(arguments.at("notes").get<std::string>()), query),
      false);
}

}  // namespace

Calls advisor_calls() { return {{"advise", advise}}; }

}  // namespace spelunk::wasm
