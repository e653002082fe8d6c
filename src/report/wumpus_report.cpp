#include "report/wumpus_report.hpp"

#include "grid/text.hpp"
#include "spelunk/grid/input_error.hpp"
#include "spelunk/wumpus/clash.hpp"

namespace spelunk::report {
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
                     " has been seen; ask about an unseen cell, or a shot into one");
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
  const auto list = [&](Cells cells, bool with_entries, std::string_view conjunction) {
    std::vector<std::string> items;
    for (const Cell cell : cells)
      items.push_back(name(cell) + (with_entries ? " (" + token(notes, cell) + ')' : ""));
    return listed(items, conjunction);
  };
  std::string text;
  if (clash.suspects.any()) text += "check " + list(clash.suspects, true, "and") + "; ";
  if (clash.unvisited.any())
    text += "perhaps " + list(clash.unvisited, false, "or") + " is really unseen; ";
  if (text.empty()) text = "no one change mends them; ";
  return text + "the cells that clash are " + list(clash.cells, false, "and");
}

/// Where no cave fits, points to the cells to check.
Advice advice_for(const Notes& notes, const Query& query, std::int64_t work_limit) {
  try {
    return query.certain ? advise_certain(notes, work_limit)
                         : advise(notes, query.level, query.effort);
  } catch (const InputError&) {
    const std::optional<Clash> clash = find_clash(notes, work_limit);
    if (!clash) throw;
    throw InputError("no cave fits these notes under the pure rules: " + describe(*clash, notes));
  }
}

}  // namespace

WumpusReport report_on(const Notes& notes, const Query& query) {
  const std::int64_t work_limit = query.effort * default_work_limit;
  WumpusReport report{query.level, notes, advice_for(notes, query, work_limit), std::nullopt};
  const Advice& advice = report.advice;
  if (query.why) {
    report.why = answer(*query.why, notes, work_limit);
  } else if (!query.certain && advice.verdict == Verdict::shoot) {
    report.why = why_sure(notes, advice.best->route.move, work_limit);
  } else if (!query.certain && advice.verdict == Verdict::step) {
    report.why = why_safe(notes, advice.best->route.move.across().cell, work_limit);
  }
  return report;
}

}  // namespace spelunk::report
