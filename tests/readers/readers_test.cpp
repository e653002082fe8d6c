#include "readers/readers.hpp"

#include <gtest/gtest.h>

#include "spelunk/grid/random.hpp"
#include "support/files.hpp"
#include "support/refusal.hpp"

namespace spelunk::test {
namespace {

std::vector<std::filesystem::path> inputs_of(const Reader& reader) {
  return text_files(fixture("readers") / reader.name);
}

// The files that are not samples were found by fuzzing, and once crashed their reader.
TEST(Readers, TakeTheirSamplesAndSurviveWhatFuzzingFound) {
  for (const Reader& reader : readers) {
    EXPECT_FALSE(inputs_of(reader).empty()) << reader.name;
    for (const auto& path : inputs_of(reader)) {
      std::string outcome;
      EXPECT_NO_THROW(outcome = refusal([&] { reader.read(read_text(path)); })) << path;
      EXPECT_TRUE(outcome == "accepted" || !path.stem().string().starts_with("sample"))
          << path << ": " << outcome;
    }
  }
}

TEST(Readers, RefuseDamagedInputInOnePrintableLine) {
  Random random(1);
  for (const Reader& reader : readers) {
    for (const auto& path : inputs_of(reader)) {
      const std::string whole = read_text(path);
      for (int round = 0; round < 100; ++round) {
        std::string text = whole;
        const auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
        const std::size_t cut = random.below(3);
        text.replace(at, cut, 1, random.one_in(2) ? random.pick(whole) : '\x1b');
        const std::string outcome = refusal([&] { reader.read(text); });
        ASSERT_EQ(outcome.find_first_of("\n\x1b"), std::string::npos) << outcome << '\n' << text;
      }
    }
  }
}

}  // namespace
}  // namespace spelunk::test
