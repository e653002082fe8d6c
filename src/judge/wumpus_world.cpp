#include "judge/wumpus_world.hpp"

#include "grid/text.hpp"
#include "judge/panels.hpp"
#include "judge/wumpus_dialogue.hpp"
#include "spelunk/grid/input_error.hpp"
#include "spelunk/wumpus/cave_file.hpp"
#include "spelunk/wumpus/hunter.hpp"

namespace spelunk::judge {
namespace {

/// What the bot knew when it last had to act.
struct LastChoice {
  wumpus::Notes notes;
  bool carried_off = false;  ///< A bat had a hand in what came of it.
};

LastChoice last_choice(const wumpus::Deal& deal, const std::vector<wumpus::Action>& actions) {
  wumpus::Referee referee(deal);
  wumpus::Notes notes;
  notes.rules = deal.rules;
  note(notes, referee.look());
  for (const wumpus::Action action : actions) {
    if (!referee.take(action) || referee.ending()) break;
    for (const wumpus::Flight& flight : referee.last_stride().flights) {
      notes.bats -= wumpus::Cells::only(flight.from);
    }
    note(notes, referee.look());
  }
  return {notes, !referee.last_stride().flights.empty()};
}

/// With bats, deduction can win by luck and a sound bot lose by it. So the bot must also have
/// passed over a certain move that risked no bat.
bool was_avoidable(const wumpus::Deal& deal, const LastChoice& choice) {
  if (!deduction_wins(deal)) return false;
  if (deal.rules == wumpus::Rules::pure) return true;
  if (choice.carried_off) return false;
  const std::optional<wumpus::Plan> plan = advise_promptly(choice.notes).best;
  return plan && plan->route.bats.empty();
}

/// The board with which `text` ends, with its rows and columns named.
Panel panel_of(std::string title, const std::string& text) {
  std::vector<std::string_view> lines = words_of(text, "\n");
  lines.erase(lines.begin(), lines.end() - wumpus::rows);
  std::string letters;
  char column = 'a';
  for (const std::string_view cell : words_of(lines[0])) {
    letters.resize(cell.begin() - lines[0].begin(), ' ');
    letters += column++;
  }
  Panel panel{std::move(title), {"   " + letters}};
  for (const std::string_view line : lines) {
    panel.rows.push_back(std::to_string(panel.rows.size()) + "  " + std::string(line));
  }
  return panel;
}

class WumpusWorld : public World {
 public:
  WumpusWorld(wumpus::Deal deal, const HuntTerms& terms) : deal_(std::move(deal)), terms_(terms) {}

  Result judge(const Contestant& contestant, bool recording) const override {
    WumpusDialogue dialogue(deal_, terms_.level, terms_.step_limit);
    Result result{run_trial(dialogue, contestant)};
    if (!result.outcome.failed()) score(dialogue, result);
    if (result.outcome.failed()) result.picture = picture(dialogue, result.avoidable);
    if (recording) result.keep(record_of(dialogue));
    return result;
  }

  std::string text() const override { return to_text(wumpus::CaveFile{deal_, terms_.level}); }

  std::string size() const override {
    return counted(deal_.cave.layout.hallways().size(), "hallway");
  }

  /// Every cave has 48 cells, but one with fewer hallways is easier to follow.
  std::vector<Candidate> simpler() const override {
    std::vector<wumpus::Cell> hallways;
    for (const wumpus::Cell cell : deal_.cave.layout.hallways()) hallways.push_back(cell);
    std::vector<Candidate> candidates;
    for_each_run(static_cast<int>(hallways.size()), [&](int first, int length) {
      wumpus::Deal plainer = deal_;
      for (int i = first; i < first + length; ++i) {
        plainer.cave.layout.set(hallways[i], wumpus::Kind::room);
      }
      candidates.emplace_back([this, plainer]() -> WorldPointer {
        try {
          check(plainer);
        } catch (const InputError&) {
          return nullptr;
        }
        return wumpus_world(plainer, terms_);
      });
    });
    return candidates;
  }

 private:
  void score(const WumpusDialogue& dialogue, Result& result) const {
    result.ending = dialogue.ending();
    result.outcome.message = name(result.ending.value());
    result.avoidable = result.ending != wumpus::Ending::won &&
                       was_avoidable(deal_, last_choice(deal_, dialogue.actions()));
    if (!result.avoidable) return;
    result.outcome.message += ", but deduction alone would have won";
    if (terms_.strict) result.outcome.verdict = Verdict::wrong_answer;
  }

  std::string picture(const WumpusDialogue& dialogue, bool avoidable) const {
    const wumpus::Notes notes = last_choice(deal_, dialogue.actions()).notes;
    std::string boards =
        side_by_side({panel_of("The cave", text()),
                      panel_of("What the bot had seen; @ is the bot", to_text(notes))});
    if (!avoidable) return boards;
    return boards + "  There was no need to gamble. " + to_sentence(notes, advise_certain(notes)) +
           '\n';
  }

  Record record_of(const WumpusDialogue& dialogue) const {
    Record record{GameKind::wumpus, {}, text()};
    for (const wumpus::Action action : dialogue.actions())
      record.actions.push_back(to_line(action));
    if (dialogue.refused()) record.actions.push_back(*dialogue.refused());
    return record;
  }

  wumpus::Deal deal_;
  HuntTerms terms_;
};

}  // namespace

WorldPointer wumpus_world(wumpus::Deal deal, const HuntTerms& terms) {
  return std::make_shared<WumpusWorld>(std::move(deal), terms);
}

}  // namespace spelunk::judge
