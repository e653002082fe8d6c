# The page's engine. Natively it is built only on request, for the benchmark and the linter.
add_library(spelunk_calls STATIC EXCLUDE_FROM_ALL)
add_folders(spelunk_calls .)
target_link_libraries(spelunk_calls PUBLIC spelunk_report)
