find_package(PkgConfig REQUIRED)
pkg_check_modules(ncurses REQUIRED ncursesw)

add_library(spelunk_terminal STATIC)
add_folders(spelunk_terminal .)
target_include_directories(spelunk_terminal PUBLIC .. PRIVATE ${ncurses_INCLUDE_DIRS})
target_link_libraries(spelunk_terminal PUBLIC spelunk Threads::Threads PRIVATE ${ncurses_LIBRARIES})
target_link_libraries(spelunk_command PRIVATE spelunk_terminal)
