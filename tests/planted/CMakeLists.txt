# planted_player BUG: a right program for one of the games, but for that bug.
add_executable(planted_player)
add_folders(planted_player .)
set_target_properties(planted_player PROPERTIES UNITY_BUILD ON)
target_link_libraries(planted_player PRIVATE spelunk)
# It is started thousands of times.
if(NOT SPELUNK_SANITIZE)
  target_link_options(planted_player PRIVATE -static-libstdc++ -static-libgcc)
endif()
add_dependencies(test_judge planted_player spelunk_command)
