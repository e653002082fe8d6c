#include <gmock/gmock.h>

#include "install/installed.hpp"

namespace spelunk::test {
namespace {

/// A script that leaves the example bots for `game` as ./cpp and bot.py.
std::string with_bots(const std::string& game) {
  return installed + "BOT=$EXAMPLES/bots/" + game + R"(
    ${CXX:-c++} -std=c++20 -Wall -Wextra -Werror "$BOT.cpp" -o cpp
    cp "$BOT.py" bot.py
  )";
}

TEST(Bots, TheWumpusStartersPlayAlikeAndByTheRules) {
  const Ran ran = Shell().run(with_bots("wumpus") + R"(
    for rules in pure cartridge; do
      spelunk judge wumpus --rules $rules --count 6 --record cpp-$rules -- ./cpp >&2
      spelunk judge wumpus --rules $rules --count 6 --record python-$rules -- python3 -S bot.py >&2
      diff -r cpp-$rules python-$rules >&2
    done
    spelunk judge wumpus --level easy --count 60 --json -- ./cpp | grep -o '"won"' | wc -l)");
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_GE(std::stoi(ran.out), 15);
}

TEST(Bots, TheDawdlerStartersMapAllButTrapdoors) {
  const Shell shell;
  const Ran ran = shell.run(with_bots("dawdler") + R"(
    mkdir plain
    spelunk generate dawdler --traps 0 --cells 1 --seed 1 >plain/cell.txt
    for family in cave corridor maze ring; do
      spelunk generate dawdler --traps 0 --family $family --seed 1 >plain/$family.txt
    done
    spelunk judge dawdler plain -- ./cpp
    spelunk judge dawdler plain -- python3 -S bot.py
    spelunk generate dawdler --cells 12 --seed 1 >traps.txt)");
  ASSERT_EQ(ran.status, 0) << ran.out << ran.err;

  for (const std::string bot : {"./cpp", "python3 -S bot.py"}) {
    EXPECT_THAT(shell.run("spelunk judge dawdler traps.txt -- " + bot).out,
                testing::HasSubstr("fell through a trapdoor"));
  }
}

TEST(Bots, TheTileTravellerIsAccepted) {
  const Ran ran =
      Shell().run(installed + R"(spelunk judge tiles -- python3 -S "$EXAMPLES/bots/tiles.py")");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}

}  // namespace
}  // namespace spelunk::test
