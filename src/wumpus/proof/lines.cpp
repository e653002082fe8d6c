#include <algorithm>
#include <utility>

#include "grid/text.hpp"
#include "spelunk/wumpus/explanation.hpp"
#include "wumpus/proof/sentences.hpp"

namespace spelunk::wumpus {
namespace {

using proof::clause;
using proof::sentence;

constexpr std::size_t line_width = 80;
constexpr std::size_t indent_step = 2;
constexpr std::size_t deepest_indent = 40;

/// A sentence, or a condition and what follows from it.
struct Item {
  std::string text;
  std::vector<Item> body{};
};

using Outline = std::vector<Item>;

bool is_one_step(const Case& branch) { return !branch.split && branch.steps.size() == 1; }

bool is_impossible(const Case& branch) {
  if (!branch.split) return branch.steps.back().outcome == Outcome::impossible;
  return std::all_of(branch.cases.begin(), branch.cases.end(), is_impossible);
}

std::size_t count_steps(const Case& branch) {
  std::size_t count = branch.steps.size();
  for (const Case& inner : branch.cases) count += count_steps(inner);
  return count;
}

/// Cases that one and the same step closes.
struct Alike {
  std::vector<const Case*> cases;

  const Case& first() const { return *cases.front(); }

  std::string condition() const {
    if (cases.size() == 1) return clause(first());
    std::vector<Assumption> alternatives;
    alternatives.reserve(cases.size());
    for (const Case* branch : cases) alternatives.push_back(branch->assumption);
    return clause(alternatives);
  }
};

/// The short cases first, and among equals those that cannot be.
std::vector<Alike> group(const std::vector<Case>& cases) {
  std::vector<Alike> groups;
  for (const Case& branch : cases) {
    const auto same = std::find_if(groups.begin(), groups.end(), [&](const Alike& other) {
      return is_one_step(branch) && is_one_step(other.first()) &&
             clause(branch.steps.back()) == clause(other.first().steps.back());
    });
    if (same == groups.end()) {
      groups.push_back({{&branch}});
    } else {
      same->cases.push_back(&branch);
    }
  }
  const auto rank = [](const Alike& alike) {
    return std::pair(!is_impossible(alike.first()), count_steps(alike.first()));
  };
  std::stable_sort(groups.begin(), groups.end(),
                   [&](const Alike& a, const Alike& b) { return rank(a) < rank(b); });
  return groups;
}

void add_argument(Outline& outline, const Case& argument);

Item item_for(const Alike& alike) {
  const std::string condition = "If " + alike.condition();
  if (is_one_step(alike.first())) return {condition + ", " + clause(alike.first().steps[0]) + '.'};
  Item item{condition + ':'};
  add_argument(item.body, alike.first());
  return item;
}

void add_argument(Outline& outline, const Case& argument) {
  for (const Step& step : argument.steps) {
    const bool refutes = step.outcome == Outcome::impossible;
    outline.push_back({sentence((refutes ? "but then " : "") + clause(step))});
  }
  if (!argument.split) return;
  std::vector<Alike> groups = group(argument.cases);
  const Case& last = groups.back().first();
  const bool by_elimination =
      !is_one_step(last) && std::all_of(groups.begin(), groups.end() - 1, [](const Alike& alike) {
        return is_impossible(alike.first());
      });
  if (by_elimination) groups.pop_back();
  for (const Alike& alike : groups) outline.push_back(item_for(alike));
  if (!by_elimination) return;
  // The one case left goes on at the same depth, which keeps a long chain readable.
  outline.push_back({"So " + clause(last) + '.'});
  add_argument(outline, last);
}

/// The clean room next to a cell, if that is all there is to its proof.
Cells clean_neighbour(const Case& root) {
  if (root.cases.size() != 2 || !std::all_of(root.cases.begin(), root.cases.end(), is_one_step)) {
    return {};
  }
  const Step& blood = root.cases[0].steps[0];
  const Step& slime = root.cases[1].steps[0];
  const bool both_spill = blood.rule == Rule::blood_spills && slime.rule == Rule::slime_spills;
  return both_spill ? blood.spared & slime.spared : Cells{};
}

Outline outline_of(const Notes& notes, const Proof& proof) {
  Outline outline;
  if (proof.shot) {
    add_argument(outline, proof.root);
  } else if (notes.seen().has(proof.safe_cell())) {
    outline.push_back({"You have been there."});
  } else if (const Cells room = clean_neighbour(proof.root); room.any()) {
    outline.push_back({"A hazard there would leave blood or slime in " + name(room.first()) +
                       ", which is clean."});
  } else {
    for (const Case& hazard : proof.root.cases) outline.push_back(item_for({{&hazard}}));
  }
  return outline;
}

using Lines = std::vector<std::string>;

void wrap(Lines& lines, const std::string& text, std::size_t depth) {
  const std::size_t indent = std::min(depth * indent_step, deepest_indent);
  std::string line(indent, ' ');
  for (const std::string_view word : words_of(text)) {
    if (line.size() + word.size() > line_width) {
      line.pop_back();
      lines.push_back(std::exchange(line, std::string(indent + 2 * indent_step, ' ')));
    }
    line.append(word).push_back(' ');
  }
  line.pop_back();
  lines.push_back(line);
}

/// Writes `item`, with what lies deeper than `deepest` folded.
void write(Lines& lines, const Item& item, std::size_t depth, std::size_t deepest) {
  Lines body;
  const bool folded = depth >= deepest;
  for (const Item& inner : item.body) write(body, inner, depth + 1, folded ? whole_proof : deepest);
  if (folded && !body.empty()) {
    return wrap(lines, item.text + " [" + counted(std::ssize(body), "line") + " folded]", depth);
  }
  wrap(lines, item.text, depth);
  lines.insert(lines.end(), body.begin(), body.end());
}

Lines written(const Item& item, std::size_t depth, std::size_t deepest) {
  Lines lines;
  write(lines, item, depth, deepest);
  return lines;
}

/// As many of the top items as fit, and a line for the rest.
Lines cut_off(const Item& top, std::size_t max_lines) {
  Lines lines = written({top.text}, 0, 0);
  std::int64_t left_out = 0;
  for (const Item& item : top.body) {
    const Lines more = written(item, 1, 1);
    if (left_out == 0 && lines.size() + more.size() < max_lines) {
      lines.insert(lines.end(), more.begin(), more.end());
    } else {
      left_out += std::ssize(written(item, 1, whole_proof));
    }
  }
  wrap(lines, '[' + counted(left_out, "more line") + " folded]", 1);
  return lines;
}

}  // namespace

std::vector<std::string> to_lines(const Notes& notes, const Proof& proof, std::size_t max_lines) {
  const Item top{claim_of(proof), outline_of(notes, proof)};
  Lines best = written(top, 0, whole_proof);
  if (best.size() <= std::max<std::size_t>(max_lines, 2)) return best;
  best = cut_off(top, max_lines);
  for (std::size_t deepest = 1;; ++deepest) {
    Lines lines = written(top, 0, deepest);
    if (lines.size() > max_lines) return best;
    best = std::move(lines);
  }
}

}  // namespace spelunk::wumpus
