foreach(name IN ITEMS dawdler_scale dawdler_steps dawdler_worst
                      wumpus_games wumpus_peer wumpus_proofs wumpus_sat wumpus_wins)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE spelunk_support fmt::fmt-header-only)
endforeach()
add_dependencies(bench_wumpus_peer spelunk_command)
target_link_libraries(bench_wumpus_sat PRIVATE cadical)
