#include <gmock/gmock.h>

#include "install/installed.hpp"

namespace spelunk::test {
namespace {

const std::string blind_shot_advice =
    "g1 20%\ng2 80%\nFrom g3 walk west and north to f2, then fire east: the arrow hits in every "
    "cave that fits.\n";

TEST(Library, TheExamplesFindItInstalled) {
  const Shell shell;
  const Ran advised = shell.run(installed + R"(
    cmake -S "$EXAMPLES/library" -B out -G Ninja -DCMAKE_PREFIX_PATH="$PREFIX" >&2
    cmake --build out >&2
    out/advise <"$EXAMPLES/blind-shot.txt")");
  ASSERT_EQ(advised.status, 0) << advised.err;
  EXPECT_EQ(advised.out, blind_shot_advice);

  const Ran refused = shell.run("sed '2s/b/x/' \"$ROOT/examples/blind-shot.txt\" | out/advise");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, testing::StartsWith("line 2: "));

  EXPECT_THAT(shell.run("out/three_games").out,
              testing::MatchesRegex("wumpus: won after [0-9]+ steps\n"
                                    "dawdler: mapped after [0-9]+ steps\n"
                                    "tiles: won after [0-9]+ steps\n"));
}

TEST(Library, EachInstalledHeaderBringsTheOthersThatItNeeds) {
  const Ran ran = Shell().run(installed + R"sh(
    cmake -S "$ROOT/tests/install/headers" -B out -G Ninja -DCMAKE_PREFIX_PATH="$PREFIX"
    cmake --build out -j 2
    [[ $(find out -name '*.hpp.cpp.o' | wc -l) == $(find "$ROOT/include" -name '*.hpp' | wc -l) ]])sh");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}

TEST(Library, FetchContentBringsItAndNothingElse) {
  const Shell shell;
  // A repository of the files as they are now, whether or not the checkout is one.
  const Ran ran = shell.run(R"(
    set -e
    export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
    mkdir origin
    cp -r "$ROOT"/{CMakeLists.txt,bench,cmake,examples,include,src,tests} origin
    git -C origin init -qb main
    git -C origin add .
    git -C origin -c user.name=test -c user.email= commit -qm Snapshot

    cmake -S "$ROOT/tests/install/fetching" -B out -G Ninja -DURL="file://$PWD/origin" \
      -DCMAKE_UNITY_BUILD=ON >&2
    cmake --build out -j 2 >&2
    cmake --install out --prefix prefix >&2
    prefix/bin/advise <"$ROOT/examples/blind-shot.txt")");
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.out, blind_shot_advice);

  EXPECT_EQ(shell.run("find prefix -type f").out, "prefix/bin/advise\n");
  EXPECT_EQ(shell.run("find out/_deps/spelunk-build -name '*.dir' -printf '%f\n'").out,
            "spelunk.dir\n");
  EXPECT_EQ(
      shell
          .run("grep -iE '^(CLI11|fmt|nlohmann|GTest|ESBUILD|ncurses|CPACK)|^CMAKE_BUILD_TYPE.*=.' "
               "out/CMakeCache.txt")
          .out,
      "");
  EXPECT_THAT(shell.run("ctest --test-dir out -N").out, testing::HasSubstr("Total Tests: 0"));
}

}  // namespace
}  // namespace spelunk::test
