#include <algorithm>
#include <functional>
#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "cli/proof_json.hpp"
#include "support/wumpus_claims.hpp"
#include "wumpus/proof/prover.hpp"
#include "wumpus/proof_checker.hpp"

namespace spelunk::wumpus {
namespace {

using test::WumpusClaim;
using test::WumpusClaims;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array levels{Level::easy, Level::hard, Level::pro};
constexpr Cell e2 = 12;
constexpr Cell e3 = 20;
constexpr Cell f3 = 21;
constexpr Cell e6 = 44;
constexpr Door f2_east{13, Heading::east};

Notes position(const std::string& name) { return test::wumpus_positions(name + ".txt").at(0); }

void append(WumpusClaims& claims, const WumpusClaims& more) {
  claims.insert(claims.end(), more.begin(), more.end());
}

WumpusClaims certainties_in_fixtures(const std::string& prefix = "") {
  WumpusClaims claims;
  for (const Notes& notes : test::wumpus_positions(prefix)) {
    const Certainty found = deduce(notes);
    append(claims, test::claims_of(notes, found.safe, found.sure_shots));
  }
  return claims;
}

WumpusClaims doubts_in_fixtures(const std::string& prefix) {
  WumpusClaims claims;
  for (const Notes& notes : test::wumpus_positions(prefix)) {
    const Certainty found = deduce(notes);
    append(claims,
           test::claims_of(notes, notes.unseen() - found.safe, notes.moves() - found.sure_shots));
  }
  return claims;
}

/// With all but four cells seen, it can matter that each hazard needs a room of its own.
WumpusClaims certainties_in_cramped_caves() {
  Random random(1);
  WumpusClaims claims;
  for (int round = 0; round < 500; ++round) {
    const Cave cave = deal(Level::pro, random).cave;
    const Cell spare = random.pick(Doors::of(cave.hazards()).list()).across().cell;
    const Notes notes = cave.notes_on(~(cave.hazards() | Cells::only(spare)));
    const Certainty found = deduce(notes);
    append(claims, test::claims_of(notes, found.safe, found.sure_shots));
  }
  return claims;
}

void for_each_case(Case& argument, const std::function<void(Case&)>& visit) {
  visit(argument);
  for (Case& branch : argument.cases) for_each_case(branch, visit);
}

TEST(Proof, EveryCertaintyOfTheFixturesHasASoundOne) {
  for (const WumpusClaim& claim : certainties_in_fixtures()) {
    const Explanation why = claim.explain();
    ASSERT_EQ(why.finding, Finding::proven) << claim.describe();
    ASSERT_EQ(slow::flaw_in(claim.notes, why.proof.value()), "") << claim.describe();
  }
}

TEST(Proof, ThoseOfPlayedGamesAreSoundAndUseEveryRule) {
  WumpusClaims claims;
  for (const Level level : levels) {
    for (std::uint64_t seed = 0; seed < 15; ++seed)
      append(claims, test::certainties_in_game(level, seed));
  }
  append(claims, certainties_in_cramped_caves());
  std::size_t unexplained = 0;
  std::set<Rule> rules;
  for (const WumpusClaim& claim : claims) {
    Explanation why = claim.explain();
    if (!why.proof) {
      ASSERT_EQ(why.finding, Finding::too_long) << claim.describe();
      ++unexplained;
      continue;
    }
    ASSERT_EQ(slow::flaw_in(claim.notes, *why.proof), "") << claim.describe();
    for_each_case(why.proof->root, [&](const Case& branch) {
      for (const Step& step : branch.steps) rules.insert(step.rule);
    });
  }
  EXPECT_LT(unexplained, claims.size() / 200);
  EXPECT_EQ(rules.size(), static_cast<std::size_t>(Rule::arrow_corridor) + 1);
}

TEST(Proof, TheProverFindsNoneOfWhatIsFalse) {
  for (const WumpusClaim& claim : doubts_in_fixtures("blind-shot")) {
    if (const Door* shot = std::get_if<Door>(&claim.subject)) {
      ASSERT_FALSE(proof::prove({claim.notes, *shot}, 500)) << claim.describe();
    }
  }
}

TEST(Proof, ABlindShotTakesFifteenLinesAtTheMedian) {
  std::vector<std::size_t> lengths;
  for (const WumpusClaim& claim : certainties_in_fixtures("blind-shot")) {
    if (claim.notes.unseen().size() > 8 || !std::holds_alternative<Door>(claim.subject)) continue;
    lengths.push_back(to_lines(claim.notes, claim.explain().proof.value()).size());
  }
  std::sort(lengths.begin(), lengths.end());
  EXPECT_LE(lengths.at(lengths.size() / 2), 15U);
}

/// Each way to leave one case, step, clue or spared room out of `sound`.
std::vector<Case> damaged_copies(const Case& sound) {
  std::vector<Case> copies;
  for (std::ptrdiff_t at = 0; at < std::ssize(sound.cases); ++at) {
    std::vector<Case>& cases = copies.emplace_back(sound).cases;
    cases.erase(cases.begin() + at);
  }
  for (std::ptrdiff_t at = 0; at < std::ssize(sound.steps); ++at) {
    std::vector<Step>& steps = copies.emplace_back(sound).steps;
    steps.erase(steps.begin() + at);
    for (const auto field : {&Step::clues, &Step::spared}) {
      for (const Cell room : sound.steps[at].*field) {
        copies.emplace_back(sound).steps[at].*field -= Cells::only(room);
      }
    }
  }
  return copies;
}

// This also shows that a proof mentions only what it needs.
TEST(ProofChecker, RejectsAProofWithAnyPartMissing) {
  int tried = 0;
  for (const WumpusClaim& claim : certainties_in_fixtures("blind-shot")) {
    Proof proof = claim.explain().proof.value();
    for_each_case(proof.root, [&](Case& part) {
      for (Case& damaged : damaged_copies(part)) {
        std::swap(part, damaged);
        EXPECT_NE(slow::flaw_in(claim.notes, proof), "") << claim.describe();
        std::swap(part, damaged);
        ++tried;
      }
    });
  }
  EXPECT_GT(tried, 100);
}

TEST(ProofChecker, RejectsAProofTurnedOnAShotThatCanMiss) {
  for (const Notes& notes : test::wumpus_positions("blind-shot")) {
    const Doors sure = deduce(notes).sure_shots;
    Proof proof = explain_shot(notes, sure.list().front()).proof.value();
    for (const Door shot : (notes.moves() - sure).list()) {
      proof.shot = shot;
      EXPECT_NE(slow::flaw_in(notes, proof), "") << name(shot) << " in\n" << to_text(notes);
    }
  }
}

TEST(ProofChecker, RejectsAProofThatMisreadsTheNotes) {
  Notes notes = position("stubborn-hard-176");
  const Proof proof = explain_safe(notes, e3).proof.value();
  notes.slime |= Cells::only(f3);
  EXPECT_EQ(slow::flaw_in(notes, proof), "a room that is not spared");
}

TEST(Explanation, WhatIsNotCertainGetsAFittingCaveInWhichItFails) {
  WumpusClaims claims = doubts_in_fixtures("blind-shot");
  append(claims, doubts_in_fixtures("midgame-hard"));
  for (const WumpusClaim& claim : claims) {
    const Explanation why = claim.explain();
    ASSERT_EQ(why.finding, Finding::refuted) << claim.describe();
    const Cave cave = why.counterexample.value();
    EXPECT_EQ(cave.notes_on(claim.notes.seen()).layout, claim.notes.layout);
    EXPECT_TRUE(cave.leaves_clues_of(claim.notes));
    EXPECT_EQ((cave.hazards() & cave.layout.rooms & claim.notes.unseen()).size(), 3);
    const Door* shot = std::get_if<Door>(&claim.subject);
    EXPECT_TRUE(shot != nullptr ? !cave.hits().has(*shot)
                                : cave.hazards().has(std::get<Cell>(claim.subject)));
  }
}

TEST(Explanation, SaysWhenTheWorkRanOut) {
  const Notes notes = position("blind-shot-easy-149");
  const WumpusClaim claim{notes, deduce(notes).sure_shots.list().front()};
  std::vector<Finding> findings;
  for (std::int64_t limit = 0; limit < default_work_limit; limit = 2 * limit + 1) {
    findings.push_back(claim.explain(limit).finding);
  }
  findings.erase(std::unique(findings.begin(), findings.end()), findings.end());
  EXPECT_THAT(findings, ElementsAre(Finding::cut_short, Finding::too_long, Finding::proven));
}

TEST(Explanation, ProvesNothingOfNotesThatNoCaveFits) {
  Notes notes = position("blind-shot-pro-44");
  notes.blood |= Cells::only(e6);
  EXPECT_EQ(explain_shot(notes, f2_east).finding, Finding::no_cave);
}

std::vector<std::string> why_safe(const Notes& notes, Cell cell) {
  return to_lines(notes, explain_safe(notes, cell).proof.value());
}

TEST(ProofLines, GiveTheSimpleReasonFirst) {
  const Notes notes = position("stubborn-hard-176");
  EXPECT_THAT(why_safe(notes, e3), ElementsAre("e3 is safe.", HasSubstr("f3, which is clean")));
  EXPECT_THAT(why_safe(notes, f3), ElementsAre("f3 is safe.", "  You have been there."));
}

TEST(ProofLines, SayThatOneCorridorCannotEndAtBothHazards) {
  EXPECT_THAT(why_safe(position("stubborn-hard-176"), e2),
              Contains(HasSubstr("The corridor north from g2 ends at a pit, not the Wumpus")));
}

TEST(ProofLines, FoldToAnyLengthAndAccountForEveryLine) {
  const std::regex mark(R"( ?\[(\d+) (more )?lines? folded\])");

  int marks = 0;
  for (const WumpusClaim& claim : certainties_in_fixtures("first-shot")) {
    const Proof proof = claim.explain().proof.value();
    const std::size_t whole = to_lines(claim.notes, proof).size();
    for (std::size_t max_lines = 1; max_lines <= whole; max_lines += 1 + max_lines / 4) {
      const std::vector<std::string> lines = to_lines(claim.notes, proof, max_lines);
      ASSERT_LE(lines.size(), max_lines) << claim.describe();
      std::size_t accounted = lines.size();
      for (const std::string& line : lines) {
        EXPECT_LE(line.size(), 80U) << line;
        std::smatch found;
        if (!std::regex_search(line, found, mark)) continue;
        accounted += std::stoul(found[1]) - (found[2].matched ? 1 : 0);
        ++marks;
      }
      EXPECT_EQ(accounted, whole) << claim.describe();
    }
  }
  EXPECT_GT(marks, 100);
}

TEST(ProofJson, CarriesEachCaseWithItsSentenceAndFields) {
  const Notes notes = position("blind-shot-pro-44");
  const cli::Json tree = cli::to_json(notes, explain_shot(notes, f2_east).proof.value());
  EXPECT_EQ(tree.at("shot"), "f2E");
  EXPECT_EQ(tree.at("lines").at(0), tree.at("text"));
  EXPECT_EQ(tree.at("steps").at(0).at("places").dump(), R"(["g1","g2"])");
  EXPECT_EQ(tree.at("split").dump(), R"({"on":"lair"})");
  EXPECT_EQ(tree.at("cases").at(1).dump(),
            R"({"text":"If the Wumpus is at g2","cell":"g2","is":"wumpus","steps":[{"text":)"
            R"("The arrow flies straight into g2 and hits.","rule":"arrow_flight",)"
            R"("outcome":"hit","path":["g2"]}]})");
}

}  // namespace
}  // namespace spelunk::wumpus
