#include <cstdio>

#include "cli/commands.hpp"
#include "cli/wumpus_report.hpp"
#include "grid/text.hpp"
#include "spelunk/wumpus/clash.hpp"

namespace spelunk::cli {
namespace {

using namespace wumpus;

Why why_safe(const Notes& notes, Cell cell, std::int64_t work_limit) {
  return {name(cell), false, explain_safe(notes, cell, work_limit)};
}

Why why_sure(const Notes& notes, Door shot, std::int64_t work_limit) {
  return {name(shot), true, explain_shot(notes, shot, work_limit)};
}

Why answer(const std::string& question, const Notes& notes, std::int64_t work_limit) {
  const std::optional<Cell> cell = parse_cell(question.substr(0, 2));
  if (cell && question.size() == 2) {
    if (notes.unseen().has(*cell)) return why_safe(notes, *cell, work_limit);
    throw InputError("--why: " + name(*cell) +
                     " has been seen; ask of an unseen cell, or of a shot such as " + name(*cell) +
                     'N');
  }
  const std::optional<Heading> heading =
      cell ? parse_heading(upper_case(question.substr(2))) : std::nullopt;
  if (!heading)
    throw InputError("--why takes a cell such as g1 or a shot such as f2E, not " + quote(question));
  const Door shot{*cell, *heading};
  if (notes.moves().has(shot)) return why_sure(notes, shot, work_limit);
  throw InputError("--why: " + name(shot) +
                   " is not a move that you can walk up to, from a seen cell into an unseen one");
}

std::string describe(const Clash& clash, const Notes& notes) {
  if (clash.cells.empty()) return "fewer than three cells are left for the Wumpus and the pits";
  std::vector<std::string> cells;
  std::vector<std::string> suspects;
  for (const Cell cell : clash.cells) cells.push_back(name(cell));
  for (const Cell cell : clash.suspects)
    suspects.push_back(name(cell) + " (" + token(notes, cell) + ')');
  return (suspects.empty() ? "several entries are wrong" : "check " + listed(suspects, "and")) +
         "; the cells that clash are " + listed(cells, "and");
}

/// Where no cave fits, points to the cells to check.
Advice advice_for(const Notes& notes, const AdviseOptions& options, std::int64_t work_limit) {
  try {
    return options.certain ? advise_certain(notes, work_limit)
                           : advise(notes, options.level, options.effort);
  } catch (const InputError&) {
    const std::optional<Clash> clash = find_clash(notes, work_limit);
    if (!clash) throw;
    throw InputError("no cave fits these notes under the pure rules: " + describe(*clash, notes));
  }
}

WumpusReport report_on(const Notes& notes, const AdviseOptions& options) {
  const std::int64_t work_limit = options.effort * default_work_limit;
  WumpusReport report{options.level, notes, advice_for(notes, options, work_limit), std::nullopt};
  const Advice& advice = report.advice;
  if (options.why) {
    report.why = answer(*options.why, notes, work_limit);
  } else if (!options.certain && advice.verdict == Verdict::shoot) {
    report.why = why_sure(notes, advice.best->route.move, work_limit);
  } else if (!options.certain && advice.verdict == Verdict::step) {
    report.why = why_safe(notes, advice.best->route.move.across().cell, work_limit);
  }
  return report;
}

}  // namespace

ExitStatus advise_wumpus(const AdviseOptions& options) {
  if (options.notes == "-" && stdin_is_terminal()) {
    std::fputs("Type or paste six rows of eight cells, then press Ctrl-D.\n", stderr);
  }
  const WumpusReport report = with_file(options.notes, max_notes_bytes, [&](std::string_view text) {
    return report_on(parse_notes(text), options);
  });
  if (options.json) {
    print_json(to_json(report, options.certain));
  } else {
    print(to_text(report, options.whole_proof, wants_colour()));
  }
  return done;
}

}  // namespace spelunk::cli
