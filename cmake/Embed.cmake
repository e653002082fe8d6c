# embed_files(TARGET NAMESPACE NAME FILE [NAME FILE]...): defines NAMESPACE::NAME in TARGET as the
# bytes of FILE, which may be made by a custom command in the caller's folder. Declare each as
#   extern const std::string_view NAME;
# They are constants in the program's image, so they cost nothing until they are read.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed_files target namespace)
    while(ARGN)
      list(POP_FRONT ARGN name file)
      cmake_path(ABSOLUTE_PATH file)
      set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
      add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DNAMESPACE=${namespace} -DNAME=${name} -DFILE=${file}
          -DSOURCE=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Embedding ${name}" VERBATIM)
      target_sources(${target} PRIVATE ${source})
      set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    endwhile()
  endfunction()
  return()
endif()

# One string literal compiles many times faster than a list of numbers, and escapes suit any bytes.
file(READ ${FILE} digits HEX)
file(SIZE ${FILE} size)
string(REGEX REPLACE "(..)" [[\\x\1]] escapes "${digits}")
file(WRITE ${SOURCE} "#include <string_view>
namespace ${NAMESPACE} {
extern constexpr std::string_view ${NAME}{\"${escapes}\", ${size}};
}
")
