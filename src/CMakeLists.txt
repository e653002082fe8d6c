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
  wumpus/branching.cpp
  wumpus/cave.cpp
  wumpus/certainty.cpp
  wumpus/notes.cpp
  wumpus/route.cpp
  wumpus/search.cpp
  wumpus/sketch.cpp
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
  judge/interrupts.cpp
  judge/trial.cpp
  judge/workers.cpp)
target_include_directories(spelunk_judge PUBLIC .)
target_link_libraries(spelunk_judge PUBLIC spelunk fmt::fmt-header-only Threads::Threads)

add_executable(spelunk_command
  cli/advise.cpp
  cli/arguments.cpp
  cli/generate.cpp
  cli/io.cpp
  cli/judge.cpp
  cli/main.cpp
  cli/play.cpp
  cli/solve.cpp
  cli/worlds.cpp
  cli/wumpus_report.cpp)
set_target_properties(spelunk_command PROPERTIES OUTPUT_NAME spelunk)
set_source_files_properties(cli/arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS SPELUNK_VERSION="${PROJECT_VERSION}")
target_link_libraries(spelunk_command PRIVATE spelunk_judge CLI11::CLI11 nlohmann_json::nlohmann_json)

# Loading shared libraries would take longer than most commands do.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-pie SPELUNK_STATIC)
if(SPELUNK_STATIC AND NOT SPELUNK_SANITIZE)
  target_link_options(spelunk_command PRIVATE -static-pie)
endif()
