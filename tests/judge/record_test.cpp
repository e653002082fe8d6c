#include "spelunk/record/record.hpp"

#include <gmock/gmock.h>

#include "spelunk/tiles/maze.hpp"
#include "support/shell.hpp"

namespace spelunk::judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* two_cells = "3 4\n####\n#S.#\n####\n";

Record recorded(const std::string& command, const std::string& program,
                const std::string& input = "") {
  const test::Shell shell;
  shell.run("spelunk " + command + " --record game -- " + program, input);
  return parse_record(shell.run("cat game").out);
}

TEST(Recording, KeepsADawdlerGameWithItsMap) {
  const Record right{
      GameKind::dawdler, {}, two_cells, {"E", "done"}, {"3 4", "####", "#S.#", "####"}, "AC"};
  EXPECT_EQ(recorded("judge dawdler -", "echo 'E done 3 4 #### #S.# ####'", two_cells), right);
}

TEST(Recording, KeepsTheFaultyLineAsTheLastAction) {
  const Record dawdler = recorded("judge dawdler -", "echo E N W", two_cells);
  EXPECT_THAT(dawdler.actions, ElementsAre("E", "N"));
  EXPECT_EQ(dawdler.outcome, "WA");
  EXPECT_THAT(dawdler.message, HasSubstr("into a wall"));
  EXPECT_THAT(recorded("judge wumpus --count 1", R"(printf 'N\nfire at will\n')").actions,
              ElementsAre("N", "fire at will"));
}

TEST(Recording, LeavesOutAStepPastTheLimit) {
  const Record dawdler = recorded("judge dawdler - --step-limit 2", "echo E W E", two_cells);
  EXPECT_THAT(dawdler.actions, ElementsAre("E", "W"));
  const Record wumpus = recorded("judge wumpus --count 1 --step-limit 0", "echo N");
  EXPECT_THAT(wumpus.actions, ElementsAre());
  EXPECT_EQ(wumpus.message, "took more than 0 steps");
}

TEST(Recording, KeepsAShrunkTilesGameWithItsOptionsAndOutput) {
  const Record record = recorded("stress tiles --levers", "planted_player tiles none");
  EXPECT_THAT(record.options, ElementsAre("levers"));
  EXPECT_EQ(record.world, to_text(tiles::statement_maze()));
  EXPECT_THAT(record.actions, ElementsAre("n"));
  EXPECT_THAT(record.answer, ElementsAre("You can travel: (N)orth.", HasSubstr("Direction: You")));
}

TEST(Recording, PutsSeveralGamesInAFolderAndOverwritesNothing) {
  const test::Shell shell;
  const std::string judge = "spelunk judge wumpus --count 2 --record games -- echo shoot N";
  shell.run(judge + "; " + judge);
  EXPECT_EQ(shell.run("LC_ALL=C ls games").out,
            "hard-seed0-2.record\nhard-seed0.record\nhard-seed1-2.record\nhard-seed1.record\n");

  shell.write("mine", "precious");
  for (const std::string place : {"mine", "mine/game", "missing/game"}) {
    EXPECT_EQ(shell.run("spelunk stress dawdler --record " + place + " -- touch ran").status, 2);
  }
  EXPECT_EQ(shell.run("cat mine; ls ran").out, "precious");
}

}  // namespace
}  // namespace spelunk::judge
