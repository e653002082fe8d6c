#pragma once

#include <string>
#include <string_view>

/// Each file appears whole or not at all. A failure is a std::runtime_error that names it.
namespace spelunk::cli {

/// Refuses a path that is taken.
void write_new_file(const std::string& path, std::string_view text);

/// Writes STEM.EXTENSION or, if that is taken, STEM-2.EXTENSION and so on. Returns the path.
std::string write_under_free_name(const std::string& stem, std::string_view extension,
                                  std::string_view text);

/// Only for a file that the user asked to have replaced, or that is Spelunk's own.
void replace_file(const std::string& path, std::string_view text);

}  // namespace spelunk::cli
