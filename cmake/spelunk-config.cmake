# What find_package(spelunk) reads. The library has no dependencies to find.
include(${CMAKE_CURRENT_LIST_DIR}/spelunk-targets.cmake)
