find_package(GTest REQUIRED)
include(GoogleTest)

# Shared with the benchmarks.
add_library(spelunk_support STATIC
  support/dawdler_games.cpp
  support/files.cpp
  support/wumpus_claims.cpp
  support/proof_checker.cpp
  support/slow_twin.cpp
  support/wumpus_games.cpp)
target_include_directories(spelunk_support PUBLIC . ../src)
target_compile_definitions(spelunk_support PUBLIC
  SPELUNK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SPELUNK_COMMAND_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(spelunk_support PUBLIC spelunk)

add_executable(spelunk_tests
  ../src/cli/proof_json.cpp
  cli/advise_test.cpp
  cli/dawdler_test.cpp
  cli/proof_json_test.cpp
  cli/tiles_test.cpp
  cli/usage_test.cpp
  cli/wumpus_test.cpp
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
  wumpus/clash_test.cpp
  wumpus/explanation_test.cpp
  wumpus/game_test.cpp
  wumpus/notes_test.cpp
  wumpus/odds_test.cpp
  wumpus/proof_test.cpp)
target_link_libraries(spelunk_tests PRIVATE
  spelunk_support spelunk_judge GTest::gmock_main nlohmann_json::nlohmann_json)
# GoogleTest's headers take longer to compile and to lint than most test files do.
set_target_properties(spelunk_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
target_compile_options(spelunk_tests PRIVATE -O1)
add_dependencies(spelunk_tests spelunk_command)

# The exhaustive tests would take many minutes under the sanitizers.
if(SPELUNK_SANITIZE)
  set(filter TEST_FILTER "-*Exhaustive*")
endif()
gtest_discover_tests(spelunk_tests ${filter} DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
