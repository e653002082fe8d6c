#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace spelunk::test {

/// A file of the checkout, and one of the build folder.
std::filesystem::path source_file(const std::string& name);
std::filesystem::path built_file(const std::string& name);

std::filesystem::path fixture(const std::string& name);
std::string read_text(const std::filesystem::path& path);

/// The .txt files of a folder, by name.
std::vector<std::filesystem::path> text_files(const std::filesystem::path& folder);

std::string replace_all(std::string text, const std::string& from, const std::string& to);

}  // namespace spelunk::test
