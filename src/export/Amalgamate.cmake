# cmake -DROOT=CHECKOUT -DSOURCES=MAIN[,SOURCE]... -DOUTPUT=FILE -P Amalgamate.cmake
#
# Joins sources, named from src/, into one file that needs only the standard library. It follows
# their includes, and each header brings the source of the same name. OUTPUT.d lists what it read.
cmake_minimum_required(VERSION 3.25)

# Appends a file to `body`, after the headers that it includes.
function(take name)
  if(name IN_LIST taken)
    return()
  endif()
  list(APPEND taken ${name})
  if(name MATCHES "^spelunk/")
    set(path include/${name})
  else()
    set(path src/${name})
  endif()
  string(REPLACE " " "\\ " escaped ${ROOT}/${path})
  string(APPEND inputs " ${escaped}")
  file(READ ${ROOT}/${path} text)

  string(REGEX MATCHALL "#include <[^>]+>" standard "${text}")
  list(APPEND standard_includes ${standard})
  string(REGEX MATCHALL "#include \"[^\"]+\"" own "${text}")
  list(TRANSFORM own REPLACE "#include \"(.+)\"" "\\1")
  foreach(header IN LISTS own)
    take(${header})
    string(REGEX REPLACE "^(spelunk/)?(.+)\\.hpp$" "\\2.cpp" source ${header})
    if(EXISTS ${ROOT}/src/${source})
      list(APPEND queue ${source})
    endif()
  endforeach()

  string(REGEX REPLACE "#(include|pragma once)[^\n]*\n+" "" text "${text}")
  string(APPEND body "\n// ---- ${path}\n\n${text}")
  return(PROPAGATE body inputs queue standard_includes taken)
endfunction()

string(REPLACE "," ";" queue ${SOURCES})
while(queue)
  list(POP_FRONT queue next)
  take(${next})
endwhile()

list(REMOVE_DUPLICATES standard_includes)
list(SORT standard_includes)
list(JOIN standard_includes "\n" standard_includes)
file(WRITE ${OUTPUT} "// Assembled from the sources of Spelunk. Compile it as C++20.

${standard_includes}
${body}")
string(REPLACE " " "\\ " escaped ${OUTPUT})
file(WRITE ${OUTPUT}.d "${escaped}:${inputs}\n")
