foreach(name IN ITEMS dawdler_steps wumpus_games wumpus_peer wumpus_sat wumpus_wins)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE spelunk_support fmt::fmt-header-only)
endforeach()
add_dependencies(bench_wumpus_peer spelunk_command)
target_link_libraries(bench_wumpus_sat PRIVATE cadical)

add_executable(bench_wumpus_proofs
  wumpus_proofs.cpp ../tests/wumpus/proof_checker.cpp ../tests/wumpus/slow_twin.cpp)
target_link_libraries(bench_wumpus_proofs PRIVATE spelunk_support fmt::fmt-header-only)
