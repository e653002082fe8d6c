#include "spelunk/dawdler/explorer.hpp"

#include <gtest/gtest.h>

#include "spelunk/dawdler/map.hpp"
#include "spelunk/dawdler/referee.hpp"
#include "spelunk/grid/input_error.hpp"
#include "spelunk/grid/random.hpp"
#include "support/dawdler_games.hpp"
#include "support/files.hpp"

namespace spelunk::dawdler {
namespace {

/// The explorer is deterministic. Had it said "done" while a second dungeon still fitted, it would
/// give the wrong map on that one.
int explore_every_legal_dungeon(int cells) {
  int count = 0;
  test::for_each_dungeon(cells, [&](const Dungeon& dungeon) {
    if (testing::Test::HasFatalFailure() || find_flaw(dungeon)) return;
    ++count;
    ASSERT_EQ(test::explore(dungeon).fault, std::nullopt) << to_text(dungeon);
  });
  return count;
}

TEST(Explorer, MapsEveryDungeonOfUpToSixCells) {
  EXPECT_EQ(explore_every_legal_dungeon(1), 1);
  EXPECT_EQ(explore_every_legal_dungeon(2), 4);
  EXPECT_EQ(explore_every_legal_dungeon(3), 42);
  EXPECT_EQ(explore_every_legal_dungeon(4), 340);
  EXPECT_EQ(explore_every_legal_dungeon(5), 3'675);
  EXPECT_EQ(explore_every_legal_dungeon(6), 38'544);
}

TEST(ExplorerExhaustive, MapsEveryDungeonOfSevenOrEightCells) {
  EXPECT_EQ(explore_every_legal_dungeon(7), 351'376);
  EXPECT_EQ(explore_every_legal_dungeon(8), 2'824'784);
}

TEST(Explorer, MapsGeneratedDungeons) {
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const Dungeon dungeon = test::varied_dungeon(seed);
    const test::Exploration result = test::explore(dungeon);
    ASSERT_EQ(result.fault, std::nullopt) << to_text(dungeon);
    ASSERT_LT(result.steps, contest_steps / 10) << to_text(dungeon);
  }
}

TEST(Explorer, MapsThePracticeSetInFewSteps) {
  double steps = 0;
  double cells = 0;
  for (const auto& file : test::text_files(test::fixture("dawdler"))) {
    const Dungeon dungeon = parse_dungeon(test::read_text(file));
    const test::Exploration result = test::explore(dungeon);
    EXPECT_EQ(result.fault, std::nullopt) << file;
    steps += static_cast<double>(result.steps);
    cells += dungeon.cell_count();
  }
  EXPECT_LE(steps / cells, 2.3);
}

/// Plays against a referee that alters one answer. Returns whether the explorer noticed.
bool notices_a_lie(const Dungeon& dungeon, Random& random) {
  Referee referee(dungeon);
  std::vector<std::pair<Heading, Observation>> heard;
  const int lie_at = random.between(1, dungeon.cell_count() - 1);
  Explorer explorer(referee.look());
  try {
    while (const auto step = explorer.next()) {
      // A lie may send the explorer into a wall, and the referee has to say something.
      Observation said = referee.step(*step).value_or(Observation{});
      if (referee.steps() == lie_at) said.landing = referee.look().exits;
      heard.emplace_back(*step, said);
      explorer.observe(said);
    }
  } catch (const InputError&) {
    return true;
  }
  const Dungeon mapped = explorer.map();
  EXPECT_EQ(find_flaw(mapped), std::nullopt);
  Referee replay(mapped);
  for (const auto& [step, said] : heard) EXPECT_EQ(replay.step(step), said);
  return false;
}

TEST(Explorer, InventsNoMapForALyingReferee) {
  Random random(1);
  int noticed = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    noticed += notices_a_lie(test::varied_dungeon(seed), random) ? 1 : 0;
  }
  EXPECT_GT(noticed, 200);
}

}  // namespace
}  // namespace spelunk::dawdler
