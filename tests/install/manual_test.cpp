#include <gmock/gmock.h>

#include "install/installed.hpp"
#include "support/terminal.hpp"

namespace spelunk::test {
namespace {

TEST(ManPage, RendersWithoutWarningsAndHasEveryOptionOfEveryCommand) {
  const Ran ran = Shell().run(installed + R"sh(
    # groff and not man, which slim systems replace with a stub.
    groff -man -ww -Tascii -P-cbou "$PREFIX/share/man/man1/spelunk.1" >page 2>warnings
    cat warnings
    check() {
      local children child
      children=$("$@" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')
      for child in $children; do check "$@" "$child"; done
      [[ -z $children ]] || return 0
      sed -n "/^   $*\$/,/^       Example:/p" page >section
      for option in $("$@" --help | grep -o '^  --[a-z-]*'); do
        grep -qE -e "^ {7}$option( |$)" section || echo "$* lacks $option"
      done
    }
    check spelunk
    grep -F -e '/ and \ hallways' -e 'spelunk judge dawdler [' page)sh");
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out,
              testing::MatchesRegex(" *spelunk judge dawdler \\[OPTION...] \\[WORLD...] -- "
                                    "PROGRAM...\n[^\n]*hallways[^\n]*\n"));
}

/// Presses Tab after some lines in an interactive shell, whose prompt is "ready>".
void expect_completions(const std::string& start_shell) {
  const Shell shell;
  shell.write("my notes.txt", "");
  ASSERT_EQ(shell.run(installed).status, 0);
  const Terminal terminal(shell, "export PREFIX=\"$PWD/moved prefix\" HOME=$PWD\n" + start_shell);
  terminal.await("ready>");

  const std::vector<std::pair<std::string, std::string>> endings{
      {"--vers", "ion"},
      {"--completion z", "sh"},
      {"adv", "ise"},
      {"export t", "iles"},
      {"advise wumpus --cert", "ain"},
      {"advise wumpus --json --level p", "ro"},
      {"advise wumpus --rules=c", "artridge"},
      {"advise wumpus --certain my", "\\ notes.txt"},
      {"generate dawdler --family tw", "ins"},
      {"replay --html my", "\\ notes.txt"},
      {"judge dawdler --jobs 2 --time-l", "imit"},
      {"judge dawdler -- spelu", "nk"},
      {"stress tiles -- cat my", "\\ notes.txt"},
  };
  for (const auto& [typed, ending] : endings) {
    const std::string line = "spelunk " + typed;
    terminal.press("C-u '" + line + "' Tab");
    ASSERT_NO_THROW(terminal.await(line + ending));
  }
}

TEST(Completion, WorksInBash) {
  expect_completions(R"(
    echo 'source "$PREFIX/share/bash-completion/completions/spelunk"; PS1="ready> "' >.bashrc
    INPUTRC=/dev/null bash)");
}

TEST(Completion, WorksInZsh) {
  expect_completions(R"(
    echo 'fpath+=("$PREFIX/share/zsh/site-functions"); autoload compinit; compinit -uD
          bindkey -e; PS1="ready> "' >.zshrc
    ZDOTDIR=$PWD zsh -d)");
}

}  // namespace
}  // namespace spelunk::test
