# add_folders(TARGET FOLDER...): every source in those folders. Each folder is compiled as one unit,
# which is three times as quick, so names that are local to a file must differ within a folder.
# -DCMAKE_UNITY_BUILD=OFF suits work on one file at a time.
function(add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  endif()
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# link_games_first(TARGET): the linker keeps the first copy of each inline function, which for the
# engine's should be the library's well optimised one.
function(link_games_first target)
  target_link_options(${target} PRIVATE
    "LINKER:--whole-archive,$<TARGET_FILE:spelunk>,--no-whole-archive")
endfunction()
