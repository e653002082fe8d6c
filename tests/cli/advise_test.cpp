#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/shell.hpp"

namespace spelunk::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

std::string example() { return read_text(SPELUNK_SOURCE_DIR "/examples/blind-shot.txt"); }

TEST(AdviseCommand, MatchesTheAnswersOnEveryPosition) {
  const Shell shell;
  std::istringstream answers(read_text(fixture("wumpus/answers.jsonl")));
  int count = 0;
  for (std::string line; std::getline(answers, line); ++count) {
    const Json answer = Json::parse(line);
    const std::string file = answer["file"];
    const Json report = Json::parse(
        shell.run("spelunk advise wumpus --certain --json", read_text(fixture("wumpus/" + file)))
            .out);
    EXPECT_EQ(report["complete"], true) << file;
    for (const char* field : {"safe", "maybe_wumpus", "maybe_pit", "sure_shots"}) {
      EXPECT_THAT(report[field].get<std::vector<std::string>>(),
                  testing::UnorderedElementsAreArray(answer[field].get<std::vector<std::string>>()))
          << file << ' ' << field;
    }
    if (report["verdict"] == "lost") {
      EXPECT_EQ(answer.value("win_chance", 0.0), 0) << file;
    }
  }
  EXPECT_EQ(count, 141);
}

TEST(AdviseCommand, ReportsTheBlindShotAsJson) {
  const Ran ran = Shell().run("spelunk advise wumpus - --level PRO --json", example());
  EXPECT_EQ(Json::parse(ran.out), Json::parse(R"({
    "rules": "pure", "level": "pro", "verdict": "shoot", "complete": true, "safe": [],
    "maybe_wumpus": ["g1", "g2"], "maybe_pit": ["c1", "h3", "b6"], "sure_pits": ["h3"],
    "sure_shots": ["f2E"],
    "best": {"action": "shoot", "move": "f2E", "from": "g3", "route": ["W", "N"]}})"));
}

TEST(AdviseCommand, PrintsWhatTheReadmeShows) {
  const Ran ran = Shell().run(R"(spelunk advise wumpus "$ROOT/examples/blind-shot.txt")");
  EXPECT_THAT(ran.out, HasSubstr("f2E"));
  EXPECT_THAT(read_text(SPELUNK_SOURCE_DIR "/README.md"), HasSubstr(ran.out));
}

TEST(AdviseCommand, RefusesNotesThatNoCaveFits) {
  const Shell shell;
  shell.write("typo.txt", replace_all(example(), "s   \\   \\", "b   \\   \\"));
  const Ran ran = shell.run("spelunk advise wumpus typo.txt --json");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, testing::StartsWith("spelunk: typo.txt: no cave fits"));
}

TEST(AdviseCommand, NamesTheFileAndLineOfAMistake) {
  const Ran ran = Shell().run("spelunk advise wumpus", replace_all(example(), "bs@", "bz@"));
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, testing::StartsWith("spelunk: stdin, line 3: g3 is \"bz@\""));
}

TEST(AdviseCommand, WarnsThatBatsAreNotOfThePureRules) {
  const Ran ran = Shell().run("spelunk advise wumpus", replace_all(example(), "bs@", "bsv@"));
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("f2E"), HasSubstr("These notes show a bat")));
}

}  // namespace
}  // namespace spelunk::test
