#include "judge/trial.hpp"

#include <system_error>

#include <gmock/gmock.h>

#include "judge/dawdler_dialogue.hpp"
#include "spelunk/dawdler/map.hpp"

namespace spelunk::judge {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* right_answer = R"(printf 'E\ndone\n3 4\n####\n#S.#\n####\n'; )";

/// "CODE: message" for a shell script in a dungeon of two cells.
std::string judged(const std::string& script, double time_limit = 20) {
  const dawdler::Dungeon dungeon = dawdler::parse_dungeon("3 4\n####\n#S.#\n####");
  DawdlerDialogue dialogue(dungeon, dawdler::contest_steps);
  const Outcome outcome = run_trial(dialogue, {"bash", "-c", script}, Seconds(time_limit));
  return std::string(code(outcome.verdict)) + ": " + outcome.message;
}

TEST(Trial, SendsWhatThePlayerSees) {
  EXPECT_EQ(judged("read a; echo E; read b; echo \"$a/$b\" >&2; exit 1"),
            R"(RTE: exited with status 1; its stderr ends "#.## ok/###. ok")");
}

TEST(Trial, AcceptsARightProgramWithUntidyHabits) {
  const std::string right = right_answer;
  EXPECT_EQ(judged(right), "AC: ");
  EXPECT_EQ(judged(R"(printf 'E \r\n\r\ndone\r\n3  4\r\n####\r\n#S.# \r\n####')"), "AC: ");
  EXPECT_EQ(judged("head -c 3000000 /dev/zero >&2; " + right), "AC: ");
  EXPECT_EQ(judged("sleep 100 & " + right), "AC: ");
  EXPECT_EQ(judged(right + "cat >/dev/null"), "AC: ");
}

TEST(Trial, NamesTheFirstFault) {
  EXPECT_EQ(judged("echo E; echo N; kill -SEGV $$"),
            "WA: step 2: walked north into a wall, from row 2, column 3 of the map");
  EXPECT_EQ(judged("echo east"), R"(WA: step 1: expected N, E, S, W or done, but got "east")");
  EXPECT_THAT(judged("echo done 3 5"), StartsWith("WA: the map is 3 by 5 and should be 3 by 4"));
  EXPECT_THAT(judged("echo done three"), StartsWith("WA: expected the height and the width"));
  EXPECT_THAT(judged("echo 'done 3 4 ###'"), StartsWith("WA: row 1 of the map has 3 squares"));
  EXPECT_THAT(judged("echo 'done 3 4 #### #.S# ####'"), StartsWith("WA: the map is wrong in 2"));
  EXPECT_EQ(judged(right_answer + std::string("echo bye")), R"(WA: printed "bye" after the map)");
}

TEST(Trial, TellsAnEarlyExitFromACrash) {
  EXPECT_EQ(judged("echo E"), R"(WA: exited while the judge waited for step 2 or "done")");
  EXPECT_THAT(judged("kill -KILL $$"), StartsWith("RTE: killed by signal 9"));
  EXPECT_EQ(judged(right_answer + std::string("exit 3")), "RTE: exited with status 3");
}

TEST(Trial, IsNotBlockedByAProgramThatNeverReadsOrNeverStops) {
  EXPECT_EQ(judged("yes $'E\\nW'"), "WA: took more than 100,000 steps");
  EXPECT_THAT(judged("cat /dev/zero"), StartsWith("WA: a line never ends"));
}

TEST(Trial, EndsAProgramThatSpinsOrWaits) {
  EXPECT_EQ(judged("while :; do :; done", 0.1), "TLE: used more than 0.1 s of CPU time");
  EXPECT_THAT(judged("(while :; do :; done); exit", 0.1), HasSubstr("of CPU time"));
  EXPECT_THAT(judged("read a; read b", 0.2), HasSubstr("does it flush"));
  EXPECT_THAT(judged(right_answer + std::string("sleep 100"), 0.5), HasSubstr("does not exit"));
  EXPECT_THAT(judged("while sleep 0.1; do echo; done", 0.2), StartsWith("TLE"));
}

TEST(Trial, AProgramThatCannotStartGetsNoVerdict) {
  const dawdler::Dungeon dungeon = dawdler::parse_dungeon("3 3\n###\n#S#\n###");
  DawdlerDialogue dialogue(dungeon, 1);
  EXPECT_THROW(run_trial(dialogue, {"./no such program"}, Seconds(1)), std::system_error);
}

}  // namespace
}  // namespace spelunk::judge
