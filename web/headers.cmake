# Fills a folder with the headers that the engine needs and Emscripten lacks.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
include_directories(SYSTEM ${headers})

# The JSON library is only headers, but the host's other headers must stay out of sight.
find_path(json_headers nlohmann PATHS /usr/include /usr/local/include REQUIRED
  NO_CMAKE_FIND_ROOT_PATH)
file(CREATE_LINK ${json_headers}/nlohmann ${headers}/nlohmann SYMBOLIC)

# Debian 12's Emscripten predates C++20's constructors from two iterators. This adds one to a copy
# of a standard header, in front of the text `before`.
function(add_iterator_constructor header class before)
  find_file(${header}_file ${header} PATH_SUFFIXES include/c++/v1 PATHS / REQUIRED)
  file(READ ${${header}_file} text)
  string(REPLACE "${before}" "template <class _It, class = decltype(*declval<_It>())>
    constexpr ${class}(_It __f, _It __l) : ${class}(to_address(__f), size_t(__l - __f)) {}
    ${before}" text "${text}")
  file(WRITE ${headers}/${header}.new "${text}")
  file(COPY_FILE ${headers}/${header}.new ${headers}/${header} ONLY_IF_DIFFERENT)
endfunction()

if(EMSCRIPTEN_VERSION VERSION_EQUAL 3.1.6)
  add_iterator_constructor(string_view basic_string_view "// [string.view.iterators]")
  add_iterator_constructor(span span
    "_LIBCPP_INLINE_VISIBILITY constexpr span() noexcept : __data{nullptr}, __size{0}")
endif()
