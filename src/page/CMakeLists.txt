# The replay page draws with the browser page's own code, which esbuild bundles.
find_program(ESBUILD esbuild REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/web/src)
file(GLOB_RECURSE drawing_files CONFIGURE_DEPENDS ${drawing}/*.ts ${drawing}/*.css)
set(viewer ${CMAKE_CURRENT_BINARY_DIR}/viewer)
add_custom_command(OUTPUT ${viewer}.js ${viewer}.css
  COMMAND ${ESBUILD} ${drawing}/replay/standalone.ts --outfile=${viewer}.js --bundle --minify
    --target=es2022 --log-level=warning
  DEPENDS ${drawing_files}
  COMMENT "Bundling the replay viewer" VERBATIM)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
add_library(spelunk_page STATIC)
add_folders(spelunk_page .)
embed_files(spelunk_page spelunk::page viewer_script ${viewer}.js viewer_styles ${viewer}.css)
target_link_libraries(spelunk_page PUBLIC spelunk_report)
target_link_libraries(spelunk_command PRIVATE spelunk_page)
