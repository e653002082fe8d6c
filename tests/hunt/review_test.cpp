#include "spelunk/hunt/review.hpp"

#include <gmock/gmock.h>

#include "hunt/appraiser.hpp"
#include "hunt/caves.hpp"
#include "support/files.hpp"

namespace spelunk::test {
namespace {

using namespace wumpus;

/// The grade of the last action of the walk to `move`.
Appraisal appraisal_of(Position position, Door move, bool shoot) {
  position.notes.player = position.notes.layout.at_hand(Doors::only(move));
  return Appraiser().appraise(position, {move.side, shoot});
}

TEST(Review, AGuessBesideASureShotCostsItsChanceOfMissing) {
  const Position position{parse_notes(read_text(source_file("examples/blind-shot.txt")))};
  EXPECT_EQ(appraisal_of(position, {*parse_cell("f2"), Heading::east}, true).grade, Grade::safe);

  const Appraisal guess = appraisal_of(position, {*parse_cell("g3"), Heading::north}, true);
  EXPECT_EQ(guess.grade, Grade::missed_sure_shot);
  EXPECT_TRUE(guess.exact);
  EXPECT_NEAR(guess.cost, 0.2, 1e-9);
  EXPECT_EQ(name(guess.better.value().route.move), "f2E");

  EXPECT_NEAR(appraisal_of(position, {*parse_cell("g3"), Heading::east}, false).cost, 1, 1e-9);
}

// The look-ahead and the review value a step by different ways.
TEST(Review, TheBestOfAllMovesIsWorthTheOptimalWinChance) {
  int positions = 0;
  int worse_gambles = 0;
  for (const auto& path : text_files(fixture("wumpus"))) {
    const Position position{parse_notes(read_text(path)), Level::pro};
    if (!path.filename().string().starts_with("gamble-pro") || position.notes.unseen().size() > 11)
      continue;
    const Advice advice = advise(position.notes, position.level);
    if (!advice.best) continue;
    ASSERT_TRUE(advice.forecast->optimal);
    double best = 0;
    for (const Door move : position.notes.moves().list()) {
      best = std::max({best, value_of_step(position, advice, move).chance,
                       advice.forecast->odds.chances.shot(move)});
      worse_gambles += appraisal_of(position, move, true).grade == Grade::needless_risk ? 1 : 0;
    }
    EXPECT_NEAR(best, advice.forecast->win_chance, 1e-9) << path;
    EXPECT_EQ(appraisal_of(position, advice.best->route.move, advice.best->shoot).grade,
              Grade::best_gamble);
    ++positions;
  }
  EXPECT_GT(positions, 2);
  EXPECT_GT(worse_gambles, 2);
}

TEST(Review, AShotAtTheStartIsANeedlessRiskAndNoBadLuck) {
  Hunt hunt = hunt_of("hard-fair-1");
  hunt.take({Heading::north, true});
  const Review found = review(hunt);
  EXPECT_EQ(found.moves.at(0).grade, Grade::needless_risk);
  EXPECT_NEAR(found.given_up, found.first_chance, 1e-9);
  EXPECT_NEAR(found.luck, 0, 1e-9);
  EXPECT_THAT(found.summary, testing::HasSubstr("1 mistake"));
}

TEST(Review, UnderExpressABatIsAGambleAndAHopelessShotAMistake) {
  const auto last_grade = [](std::uint64_t seed, Action action) {
    wumpus::Setup setup = set_up({Level::pro, Dealer::cartridge, seed});
    setup.express = true;
    Hunt hunt(setup);
    hunt.walk_safe_steps();
    return Appraiser().appraise(hunt.now().position, action).grade;
  };
  EXPECT_EQ(last_grade(30, {Heading::east}), Grade::gamble);
  EXPECT_TRUE(is_mistake(last_grade(149, {Heading::north, true})));
}

TEST(Review, SafeWalksAreGradedSafeUnderExpressToo) {
  for (const bool express : {false, true}) {
    wumpus::Setup setup = set_up({Level::pro, Dealer::cartridge, 5});
    setup.express = express;
    Hunt hunt(setup);
    hunt.walk_safe_steps();
    hunt.rewind(12);
    for (const Appraisal& move : review(hunt).moves)
      EXPECT_EQ(move.grade, Grade::safe) << move.reason;
  }
}

}  // namespace
}  // namespace spelunk::test
