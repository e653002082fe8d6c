# The games. They use the standard library alone and do no I/O.
add_library(spelunk
  grid/carve.cpp
  grid/text.cpp
  dawdler/belief.cpp
  dawdler/chart.cpp
  dawdler/chooser.cpp
  dawdler/dungeon.cpp
  dawdler/explorer.cpp
  dawdler/flood.cpp
  dawdler/furnish.cpp
  dawdler/generate.cpp
  dawdler/guesses.cpp
  dawdler/hypothesis.cpp
  dawdler/observation.cpp
  dawdler/placement.cpp
  dawdler/planner.cpp
  dawdler/read_map.cpp
  dawdler/referee.cpp
  dawdler/shapes.cpp
  dawdler/survey.cpp
  dawdler/tell_apart.cpp
  dawdler/write_map.cpp
  tiles/game.cpp
  tiles/generate.cpp
  tiles/maze.cpp
  tiles/route.cpp
  wumpus/advice.cpp
  wumpus/advice_text.cpp
  wumpus/branching.cpp
  wumpus/cave.cpp
  wumpus/cave_file.cpp
  wumpus/certainty.cpp
  wumpus/clash.cpp
  wumpus/entry.cpp
  wumpus/finder.cpp
  wumpus/hunter.cpp
  wumpus/lookahead.cpp
  wumpus/notes.cpp
  wumpus/odds/census.cpp
  wumpus/odds/frontier.cpp
  wumpus/odds/order.cpp
  wumpus/odds/placements.cpp
  wumpus/odds/proposal.cpp
  wumpus/odds/survey.cpp
  wumpus/odds/sweep.cpp
  wumpus/odds/weighing.cpp
  wumpus/proof/explanation.cpp
  wumpus/proof/folding.cpp
  wumpus/proof/inference.cpp
  wumpus/proof/knowledge.cpp
  wumpus/proof/lines.cpp
  wumpus/proof/prover.cpp
  wumpus/proof/sentences.cpp
  wumpus/proof/tidy.cpp
  wumpus/protocol.cpp
  wumpus/referee.cpp
  wumpus/route.cpp
  wumpus/search.cpp
  wumpus/sketch.cpp
  wumpus/stakes.cpp
  wumpus/table.cpp
  wumpus/witnesses.cpp)
add_library(spelunk::spelunk ALIAS spelunk)
target_compile_features(spelunk PUBLIC cxx_std_20)
target_include_directories(spelunk PUBLIC ../include PRIVATE .)

if(NOT SPELUNK_COMMAND)
  return()
endif()

add_library(spelunk_judge STATIC
  judge/child.cpp
  judge/dawdler_dialogue.cpp
  judge/dawdler_suite.cpp
  judge/group_time.cpp
  judge/interrupts.cpp
  judge/trial.cpp
  judge/workers.cpp
  judge/wumpus_dialogue.cpp)
target_include_directories(spelunk_judge PUBLIC .)
target_link_libraries(spelunk_judge PUBLIC spelunk fmt::fmt-header-only Threads::Threads)

add_executable(spelunk_command
  cli/advise.cpp
  cli/arguments.cpp
  cli/board.cpp
  cli/cave_json.cpp
  cli/generate.cpp
  cli/io.cpp
  cli/judge_dawdler.cpp
  cli/judge_wumpus.cpp
  cli/judging.cpp
  cli/main.cpp
  cli/play.cpp
  cli/proof_json.cpp
  cli/solve.cpp
  cli/worlds.cpp
  cli/wumpus_json.cpp
  cli/wumpus_text.cpp)
set_target_properties(spelunk_command PROPERTIES OUTPUT_NAME spelunk)
# The command only reads and prints, and its libraries are slow to optimise.
target_compile_options(spelunk_command PRIVATE $<$<CONFIG:Release>:-Os>)
set_source_files_properties(cli/arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS SPELUNK_VERSION="${PROJECT_VERSION}")
target_link_libraries(spelunk_command PRIVATE spelunk_judge CLI11::CLI11 nlohmann_json::nlohmann_json)

# Loading shared libraries would take longer than most commands do, and each page mapped counts.
include(CheckLinkerFlag)
check_linker_flag(CXX -static SPELUNK_STATIC)
if(SPELUNK_STATIC AND NOT SPELUNK_SANITIZE)
  target_link_options(spelunk_command PRIVATE -static LINKER:--gc-sections,-z,noseparate-code)
endif()
