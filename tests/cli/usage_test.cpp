#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace spelunk::test {
namespace {

using testing::HasSubstr;

TEST(Usage, EveryCommandHasAnExampleInItsHelp) {
  for (const std::string command :
       {"advise wumpus", "play tiles", "solve tiles", "solve dawdler", "generate tiles",
        "generate dawdler", "judge dawdler", "solve wumpus", "generate wumpus", "judge wumpus"}) {
    const Ran ran = Shell().run("spelunk " + command + " --help");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, testing::ContainsRegex("Example:\n.*spelunk " + command));
  }
}

TEST(Usage, MistakesGetStatusTwoAndOneLineThatNamesTheCause) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "expected advise, play, solve, generate, judge, stress, replay or export"},
      {"solve chess", "expected dawdler, tiles or wumpus"},
      {"advise wumpus --level insane", "--level"},
      {"advise wumpus missing.txt", "missing.txt: No such file"},
      {"advise wumpus .", "Is a directory"},
      {"advise wumpus /dev/zero", "past the limit of 1 MiB"},
      {"play tiles -", "carries the moves"},
      {"generate tiles --width 1 --height 1", "at least 2 tiles"},
      {"generate tiles --seed -1", "--seed"},
      {"generate tiles --seed 1 >/dev/full", "No space left"},
      {"generate dawdler --cells many", "--cells"},
      {"judge dawdler", "name the program to judge after --"},
      {"judge dawdler . -- true", "no .txt, .in or .json files"},
      {"judge dawdler --time-limit nan -- true", "--time-limit"},
      {"judge dawdler -- ./missing", "cannot start ./missing"},
  };
  for (const auto& [arguments, cause] : mistakes) {
    const Ran ran = Shell().run("spelunk " + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_EQ(ran.out, "") << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(ran.err.find('\n'), ran.err.size() - 1) << ran.err;
  }
}

TEST(Usage, AWorldWithoutASeedSaysHowToMakeItAgain) {
  const Ran ran = Shell().run(R"(
    spelunk generate dawdler >first 2>hint
    spelunk generate dawdler $(grep -o -- '--seed.*' hint) | cmp - first)");
  EXPECT_EQ(ran.status, 0) << ran.err;
}

}  // namespace
}  // namespace spelunk::test
