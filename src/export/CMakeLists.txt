include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

add_library(spelunk_export STATIC)
add_folders(spelunk_export .)
target_link_libraries(spelunk_export PUBLIC spelunk_judge)
target_link_libraries(spelunk_command PRIVATE spelunk_export)

foreach(name dawdler tiles levers play_again)
  embed_files(spelunk_export spelunk::package::embedded ${name}_statement statements/${name}.tex)
endforeach()

# embed_program(NAME [SOURCE...]): programs/NAME.cpp and all that it needs, as one text. Name only
# the sources that have no header of their own name.
function(embed_program name)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.txt)
  string(JOIN "," sources export/programs/${name}.cpp ${ARGN})
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DSOURCES=${sources} -DOUTPUT=${output}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/Amalgamate.cmake
    DEPENDS Amalgamate.cmake
    DEPFILE ${output}.d
    COMMENT "Assembling ${name}" VERBATIM)
  embed_files(spelunk_export spelunk::package::embedded ${name} ${output})
endfunction()

embed_program(dawdler_solution dawdler/write_map.cpp)
embed_program(dawdler_ignores_trapdoors)
embed_program(dawdler_input_validator dawdler/read_map.cpp dawdler/write_map.cpp)
embed_program(dawdler_output_validator dawdler/read_map.cpp dawdler/write_map.cpp)
embed_program(tiles_solution)
embed_program(tiles_refuses_capitals)
embed_program(tiles_input_validator)
embed_program(tiles_output_validator)

# Never built: it tells editors and clang-tidy how to read the programs.
add_library(spelunk_programs OBJECT EXCLUDE_FROM_ALL)
add_folders(spelunk_programs programs)
set_target_properties(spelunk_programs PROPERTIES UNITY_BUILD OFF)
target_link_libraries(spelunk_programs PRIVATE spelunk_judge)
