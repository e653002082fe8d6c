#include <algorithm>

#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/shell.hpp"

namespace spelunk::test {
namespace {

std::vector<std::string> pages() {
  std::vector<std::string> names{"README.md", "ARCHITECTURE.md"};
  for (const auto& entry : std::filesystem::directory_iterator(source_file("docs"))) {
    if (entry.path().extension() == ".md")
      names.push_back("docs/" + entry.path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

/// A page's shell blocks as one script. Those that build Spelunk are left to the tests of that.
std::string commands_in(const std::string& page) {
  std::string script;
  for (std::size_t start = 0; (start = page.find("```sh\n", start)) != std::string::npos;) {
    start = page.find('\n', start) + 1;
    const std::string block = page.substr(start, page.find("```", start) - start);
    if (block.find("scripts/") == std::string::npos && block.find("cmake ") == std::string::npos)
      script += block;
  }
  return script;
}

class Manual : public testing::TestWithParam<std::string> {};

TEST_P(Manual, ItsCommandsRun) {
  const Ran ran = Shell().run("set -exo pipefail\nln -s \"$ROOT/examples\" .\n" +
                              commands_in(read_text(source_file(GetParam()))));
  EXPECT_EQ(ran.status, 0) << ran.err;
}

TEST_P(Manual, ItsLinksLeadToFiles) {
  const std::filesystem::path path = source_file(GetParam());
  const std::string page = read_text(path);
  for (std::size_t start = 0; (start = page.find("](", start)) != std::string::npos;) {
    start += 2;
    const std::string target = page.substr(start, page.find_first_of("#)", start) - start);
    EXPECT_TRUE(target.starts_with("http") || exists(path.parent_path() / target)) << target;
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(pages()), [](const auto& page) {
  return std::filesystem::path(page.param).stem().string();
});

}  // namespace
}  // namespace spelunk::test
