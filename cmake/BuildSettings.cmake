# How Spelunk builds itself. A project that embeds the library keeps its own settings.
# The build type Check optimises only the games: it is the quickest to compile and test.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)

# Fused multiply-adds would round differently from one processor to the next.
add_compile_options(-ffp-contract=off)

# Every x86-64 processor since 2008 can count bits, but compilers have to be told.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mpopcnt SPELUNK_POPCNT)
if(SPELUNK_POPCNT)
  add_compile_options(-mpopcnt)
endif()

if(SPELUNK_SANITIZE)
  add_compile_options(-g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
