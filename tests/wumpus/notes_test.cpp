#include "spelunk/wumpus/notes.hpp"

#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/refusal.hpp"

namespace spelunk::wumpus {
namespace {

using test::replace_all;
using testing::StartsWith;

constexpr const char* clean =
    "? ? ? ? ? ? ? ?\n"
    "? ? ? ? ? ? bs \\\n"
    "? ? ? ? ? .@ b /\n"
    "? ? ? ? ? / . ?\n"
    "? ? ? ? \\ . \\ ?\n"
    "? ? ? ? ? ? ? ?\n";

/// As a spreadsheet saves it, with the unseen cells left empty.
std::string sheet(const std::string& delimiter) {
  return replace_all(replace_all(clean, " ", delimiter), "?", "");
}

/// Puts `before` and `after` round each line, with N for its number.
std::string framed(const std::string& text, const std::string& before, const std::string& after) {
  std::string result;
  int row = 0;
  for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1) {
    const std::string number = std::to_string(++row);
    result += replace_all(before, "N", number) +
              text.substr(start, text.find('\n', start) - start) + replace_all(after, "N", number) +
              '\n';
  }
  return result;
}

std::string refusal(const std::string& text) {
  return test::refusal([&] { parse_notes(text); });
}

TEST(Notes, ReadTheSameInEveryForm) {
  const std::string text = clean;
  const std::vector<std::string> forms{
      replace_all(replace_all(text, "bs", "SB"), " b ", " B "),
      replace_all(text, "\n", "\r\n"),
      replace_all(text, "\n", "\r"),
      replace_all(text, "\n", "  # a remark, with a comma\n\n"),
      replace_all(text, " ", "\t"),
      replace_all(text, " ", "\t\t"),
      replace_all(text, " ", ", "),
      replace_all(text, " ", ";"),
      "\xEF\xBB\xBF" + text,
      text.substr(0, text.size() - 1),
      "My game, 2 January\n\n" + text + "Played on pro\n",
      "1982 cartridge\n" + text,
      "  a b c d e f g h\n" + framed(text, "N ", ""),
      "A B C D E F G H\n---------------\n" + framed(text, "N: ", " N") + "A B C D E F G H\n",
      "| |a|b|c|d|e|f|g|h|\n|-|-|-|-|-|-|-|-|-|\n" +
          framed(replace_all(text, " ", "|"), "|N|", "|"),
      framed(replace_all(text, " ", "\",\""), "\"", "\""),
      framed(replace_all(text, " ", ","), "", "\n,,,,,,,"),
      sheet(","),
      replace_all(text, " ", "\xC2\xA0"),
      "| |a|b|c|d|e|f|g|h|\n" + framed(sheet(" | "), "| N | ", " |"),
      sheet(";"),
      sheet("\t"),
      framed(replace_all(text, " ", ","), "", ","),
      framed(sheet(","), ",,", ""),
      "Cave 7,,,,,,,\n" + sheet(","),
      "Cave 7,,,,,,,\n,,,,,,,\na,b,c,d,e,f,g,h\n" + sheet(","),
      ",a,b,c,d,e,f,g,h\n" + framed(sheet(","), "N,", "") + ",,,,,,,,\n",
      "row\ta\tb\tc\td\te\tf\tg\th\n" + framed(sheet("\t"), "N\t", ""),
      replace_all(replace_all(framed(sheet("\t"), "N\t", ""), "\t\t\t\t\t\t\t\t\n", "\n"), "\t\n",
                  "\n"),
      ",,a,b,c,d,e,f,g,h\n" + framed(sheet(","), ",N,", ""),
  };
  const std::string expected = to_text(parse_notes(text));
  for (const std::string& form : forms) {
    ASSERT_EQ(refusal(form), "accepted") << form;
    EXPECT_EQ(to_text(parse_notes(form)), expected) << form;
  }
}

TEST(Notes, ColumnLettersPlaceABoardWhoseEdgesAreEmpty) {
  const std::string board = ",,,,,,,\n,,.@,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n";
  const Notes notes = parse_notes(",a,b,c,d,e,f,g,h\n" + framed(board, ",", ""));
  EXPECT_EQ(name(notes.seen().first()), "c2");
  EXPECT_EQ(parse_notes(",,a,b,c,d,e,f,g,h\n" + framed(board, "N,,", "")), notes);
  EXPECT_THAT(refusal(framed(board, ",", "")), StartsWith("1: cannot tell which empty columns"));
}

TEST(Notes, AShortRowIsNotTakenForStrippedTabs) {
  const std::string tabs = replace_all(replace_all(clean, "? ? ? ? ? .@", ". . . . .@"), " ", "\t");
  EXPECT_THAT(refusal(tabs), StartsWith("3: this row has 7 cells"));
}

TEST(Notes, AreWrittenAsTheyAreRead) {
  for (const auto& file : test::text_files(test::fixture("wumpus"))) {
    const std::string text = test::read_text(file);
    EXPECT_EQ(to_text(parse_notes(text)), text);
  }
}

TEST(Notes, KeepBatsAndTheBendThatThePlayerIsIn) {
  const std::string text = replace_all(clean, ".@", "X");
  for (const char* token : {".v@", "bv@", "bsv@", "@/", "/@", "@\\", "\\@"}) {
    EXPECT_EQ(wumpus::token(parse_notes(replace_all(text, "X", token)), 21), token);
  }
  EXPECT_THAT(parse_notes(replace_all(text, "X", "@\\")).player.list(),
              testing::ElementsAre(Door{21, Heading::south}, Door{21, Heading::west}));
  EXPECT_EQ(parse_notes(replace_all(text, "X", "V")), parse_notes(replace_all(text, "X", ".v")));
}

TEST(Notes, MistakesAreNamedWithTheirLine) {
  const std::string text = clean;
  EXPECT_THAT(refusal(replace_all(text, "bs", "bx")), StartsWith("2: g2 is \"bx\""));
  EXPECT_THAT(refusal(replace_all(text, "bs", "?@")), StartsWith("2: g2 is \"?@\""));
  EXPECT_THAT(refusal(replace_all(text, "bs", "bs@")), StartsWith("3: @ is at both g2 and f3"));
  EXPECT_THAT(refusal(replace_all(text, "bs", "b s")), StartsWith("2: this row has 9 cells"));
  EXPECT_THAT(refusal(replace_all(text, " bs", "")), StartsWith("2: this row has 7 cells"));
  EXPECT_THAT(refusal(replace_all(sheet(","), ",bs", ",,bs")), StartsWith("2: this row has 9"));
  EXPECT_THAT(refusal(text + ". . . . . . . .\n"), StartsWith("7: a cave has only 6 rows"));
  EXPECT_THAT(refusal(text.substr(16)), StartsWith("5: the file ends after 5 rows"));
  EXPECT_THAT(refusal(replace_all(text, "/\n", "/\nhmm\n")), StartsWith("4: \"hmm\" is not a row"));
  EXPECT_THAT(refusal(framed(text, "1N ", "")), StartsWith("1: this is row 1, but it is numbered"));
  EXPECT_THAT(refusal("h g f e d c b a\n" + text), StartsWith("1: the column letters"));
  EXPECT_THAT(refusal(sheet(",") + ",,,,,,,\n"), StartsWith("1: cannot tell which empty rows"));
  EXPECT_THAT(refusal(""), StartsWith("0: found no rows"));
  EXPECT_THAT(refusal(std::string("?\0 \0", 4)), StartsWith("0: this is not UTF-8"));
  EXPECT_THAT(refusal(framed("\n\n\n\n\n\n", "? ? ? ? ? ? ? ?", "")),
              StartsWith("0: the notes show no room"));
}

}  // namespace
}  // namespace spelunk::wumpus
