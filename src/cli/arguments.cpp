#include "cli/arguments.hpp"

#include <algorithm>
#include <stdexcept>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "grid/text.hpp"

namespace spelunk::cli {
namespace {

/// Where the command is unfinished, naming the choices helps more than the parser's `cause`.
std::runtime_error usage_error(const CLI::App& app, std::string cause) {
  std::string path = "spelunk";
  const CLI::App* deepest = &app;
  while (!deepest->get_subcommands().empty()) {
    deepest = deepest->get_subcommands().front();
    path += ' ' + deepest->get_name();
  }
  std::vector<std::string> choices;
  for (const CLI::App* choice : deepest->get_subcommands({})) choices.push_back(choice->get_name());
  if (!choices.empty()) cause = "after \"" + path + "\", expected " + listed(choices, "or");
  return std::runtime_error(printable(cause) + "; see " + path + " --help");
}

bool takes_program(const std::vector<std::string>& arguments) {
  return !arguments.empty() && std::any_of(verbs.begin(), verbs.end(), [&](const VerbEntry& verb) {
    return verb.takes_program && verb.name == arguments.front();
  });
}

/// A verb's games are declared only once it is named: all of them would take longer than most
/// commands do.
void add_verbs(CLI::App& app, Invocation& invocation) {
  app.require_subcommand(0, 1);
  for (const VerbEntry& entry : verbs) {
    CLI::App* const named = app.add_subcommand(std::string(entry.name), std::string(entry.summary));
    named->footer("")->preparse_callback([&, named](std::size_t /*arguments*/) {
      Verb verb(named, &invocation);
      entry.declare(verb);
    });
  }
}

}  // namespace

ExitStatus run(std::vector<std::string> arguments) {
  Invocation invocation;
  // The judged program's own arguments are not ours to parse.
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  if (takes_program(arguments) && dashes != arguments.end()) {
    invocation.program.assign(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
  }

  CLI::App app("Play, map, prove and judge grid dungeons that the player cannot see.", "spelunk");
  app.set_version_flag("--version", "spelunk " SPELUNK_VERSION);
  app.footer(
      "Each command has help of its own. For example:\n"
      "  spelunk play wumpus\n"
      "  spelunk stress dawdler -- ./my-solution\n"
      "  spelunk advise wumpus --help");
  add_verbs(app, invocation);
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return done;
  } catch (const CLI::ParseError& error) {
    throw usage_error(app, error.what());
  }
  if (!invocation.run) throw usage_error(app, "");
  if (takes_program(arguments) && invocation.program.empty())
    throw usage_error(app, "name the program to judge after --");
  return invocation.run();
}

}  // namespace spelunk::cli
