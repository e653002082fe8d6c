# The games. They use the standard library alone and do no I/O.
add_library(spelunk)
add_library(spelunk::spelunk ALIAS spelunk)
add_folders(spelunk grid tiles dawdler wumpus wumpus/odds wumpus/proof wumpus/cartridge hunt record)
target_compile_features(spelunk PUBLIC cxx_std_20)
target_compile_options(spelunk PRIVATE $<$<CONFIG:Check>:-O1>)
target_include_directories(spelunk PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)

if(NOT SPELUNK_COMMAND)
  return()
endif()

# The layers above only read and print, and their libraries are slow to optimise.
add_compile_options($<$<CONFIG:Release>:-Os>)

add_library(spelunk_report STATIC)
add_folders(spelunk_report report)
target_include_directories(spelunk_report PUBLIC .)
target_link_libraries(spelunk_report PUBLIC spelunk nlohmann_json::nlohmann_json)

add_executable(spelunk_command)
add_folders(spelunk_command cli)
set_target_properties(spelunk_command PROPERTIES OUTPUT_NAME spelunk)
target_compile_definitions(spelunk_command PRIVATE SPELUNK_VERSION="${PROJECT_VERSION}")
target_link_libraries(spelunk_command PRIVATE spelunk_report CLI11::CLI11)
link_games_first(spelunk_command)

# The command writes its own manual page and completions, for cmake/Install.cmake to install.
add_custom_command(TARGET spelunk_command POST_BUILD
  COMMAND spelunk_command --man > spelunk.1
  COMMAND spelunk_command --completion bash > spelunk.bash
  COMMAND spelunk_command --completion zsh > spelunk.zsh
  BYPRODUCTS spelunk.1 spelunk.bash spelunk.zsh VERBATIM)

# Each of these links itself into the command.
add_subdirectory(judge)
add_subdirectory(page)
add_subdirectory(export)
add_subdirectory(terminal)

add_subdirectory(wasm)

# Loading shared libraries would take longer than most commands do, and each page mapped counts.
include(CheckLinkerFlag)
check_linker_flag(CXX -static SPELUNK_STATIC)
if(SPELUNK_STATIC AND NOT SPELUNK_SANITIZE)
  target_link_options(spelunk_command PRIVATE -static LINKER:--gc-sections,-z,noseparate-code)
endif()
