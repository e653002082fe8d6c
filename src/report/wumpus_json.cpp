#include <array>
#include <cmath>

#include "report/cave_json.hpp"
#include "report/proof_json.hpp"
#include "report/wumpus_report.hpp"

namespace spelunk::report {
namespace {

using namespace wumpus;

std::string_view word_for(Verdict verdict) {
  constexpr std::array<std::string_view, 4> words{"shoot", "step", "gamble", "lost"};
  return words.at(static_cast<std::size_t>(verdict));
}

std::string_view word_for(Finding finding) {
  constexpr std::array<std::string_view, 5> words{"proven", "refuted", "too_long", "cut_short",
                                                  "no_cave"};
  return words.at(static_cast<std::size_t>(finding));
}

/// Drops the digits that are only rounding error, so that a certainty reads as 1.
double tidy(double chance) { return std::round(chance * 1e12) / 1e12; }

template <typename Items, typename Item>
Json odds_of(const Items& items, const Chances& chances, double (Chances::*chance_of)(Item) const) {
  Json odds = Json::object();
  for (const Item item : items) odds[name(item)] = tidy((chances.*chance_of)(item));
  return odds;
}

Json to_json(const Forecast& forecast, const Notes& notes, const Certainty& found) {
  const Odds& odds = forecast.odds;
  Json fields{{"wumpus_odds", odds_of(found.maybe_wumpus, odds.chances, &Chances::wumpus)},
              {"pit_odds", odds_of(found.maybe_pit, odds.chances, &Chances::pit)},
              {"shot_odds", odds_of(notes.moves().list(), odds.chances, &Chances::shot)},
              {"odds_exact", odds.exact},
              {"odds_error", tidy(odds.error)},
              {"win_chance", tidy(forecast.win_chance)},
              {"win_chance_exact", forecast.optimal}};
  if (odds.caves) fields["caves"] = *odds.caves;
  return fields;
}

}  // namespace

Json to_json(const WumpusReport& report, bool certain) {
  const auto& [level, notes, advice, why] = report;
  const Certainty& found = advice.certainty;
  Json json{{"rules", "pure"},
            {"level", name(level)},
            {"verdict", word_for(advice.verdict)},
            {"safe", names(found.safe)},
            {"maybe_wumpus", names(found.maybe_wumpus)},
            {"maybe_pit", names(found.maybe_pit)},
            {"sure_pits", names(found.sure_pits)},
            {"sure_shots", names(found.sure_shots.list())},
            {"complete", found.complete}};
  if (advice.forecast) json.update(to_json(*advice.forecast, notes, found));
  if (advice.best && !certain) {
    const Route& route = advice.best->route;
    json["best"] = {{"action", advice.best->shoot ? "shoot" : "step"},
                    {"move", name(route.move)},
                    {"from", name(route.from)},
                    {"route", letters(route.steps)}};
  }
  if (why) {
    const auto& [finding, proof, counterexample] = why->explanation;
    json["why"] = {{"subject", why->subject}, {"finding", word_for(finding)}};
    if (proof) json["proof"] = report::to_json(notes, *proof);
    if (counterexample) json["counterexample"] = report::to_json(*counterexample);
  }
  return json;
}

}  // namespace spelunk::report
