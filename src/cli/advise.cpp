#include <array>
#include <cstdio>

#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/wumpus_report.hpp"

namespace spelunk::cli {
namespace {

using namespace wumpus;

std::string_view word_for(Verdict verdict) {
  constexpr std::array<std::string_view, 4> words{"shoot", "step", "gamble", "lost"};
  return words.at(static_cast<std::size_t>(verdict));
}

template <typename Items>
Json names(const Items& items) {
  Json list = Json::array();
  for (const auto item : items) list.push_back(name(item));
  return list;
}

Json to_json(const Advice& advice, const AdviseOptions& options) {
  const Certainty& found = advice.certainty;
  Json report{{"rules", options.rules},
              {"level", options.level},
              {"verdict", word_for(advice.verdict)},
              {"safe", names(found.safe)},
              {"maybe_wumpus", names(found.maybe_wumpus)},
              {"maybe_pit", names(found.maybe_pit)},
              {"sure_pits", names(found.sure_pits)},
              {"sure_shots", names(found.sure_shots.list())},
              {"complete", found.complete}};
  if (advice.best && !options.certain) {
    report["best"] = {{"action", word_for(advice.verdict)},
                      {"move", name(advice.best->move)},
                      {"from", name(advice.best->from)},
                      {"route", letters(advice.best->steps)}};
  }
  return report;
}

}  // namespace

ExitStatus advise_wumpus(const AdviseOptions& options) {
  if (options.notes == "-" && stdin_is_terminal()) {
    std::fputs("Type or paste six rows of eight cells, then press Ctrl-D.\n", stderr);
  }
  with_file(options.notes, max_notes_bytes, [&](std::string_view text) {
    const Notes notes = parse_notes(text);
    const Advice advice = advise(notes, options.effort * default_work_limit);
    if (options.json) return print_json(to_json(advice, options));
    print("Hunt the Wumpus: " + options.rules + " rules, level " + options.level + "\n\n" +
          wumpus_report(notes, advice, wants_colour()));
  });
  return done;
}

}  // namespace spelunk::cli
