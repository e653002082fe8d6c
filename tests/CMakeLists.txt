find_package(GTest REQUIRED)
include(GoogleTest)

# Shared with the benchmarks.
add_library(spelunk_support STATIC
  support/dawdler_games.cpp
  support/files.cpp
  support/wumpus_games.cpp)
target_include_directories(spelunk_support PUBLIC .)
target_compile_definitions(spelunk_support PUBLIC
  SPELUNK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SPELUNK_COMMAND_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(spelunk_support PUBLIC spelunk)

add_executable(spelunk_tests
  cli/advise_test.cpp
  cli/dawdler_test.cpp
  cli/tiles_test.cpp
  cli/usage_test.cpp
  dawdler/dungeon_test.cpp
  dawdler/explorer_test.cpp
  dawdler/generate_test.cpp
  dawdler/placement_test.cpp
  dawdler/survey_test.cpp
  grid/grid_test.cpp
  grid/sparse_grid_test.cpp
  judge/trial_test.cpp
  support/shell.cpp
  tiles/maze_test.cpp
  wumpus/advice_test.cpp
  wumpus/certainty_test.cpp
  wumpus/notes_test.cpp
  wumpus/slow_twin.cpp)
target_link_libraries(spelunk_tests PRIVATE
  spelunk_support spelunk_judge GTest::gmock_main nlohmann_json::nlohmann_json)
add_dependencies(spelunk_tests spelunk_command)

# The exhaustive tests would take many minutes under the sanitizers.
if(SPELUNK_SANITIZE)
  set(filter TEST_FILTER "-*Exhaustive*")
endif()
gtest_discover_tests(spelunk_tests ${filter} DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
