#pragma once

#include <string>
#include <string_view>

namespace spelunk::cli {

/// Where --record puts games: one in a new file, and several in a folder. No file is replaced.
class RecordPlace {
 public:
  /// Throws std::runtime_error now if `games` records could not be kept there.
  RecordPlace(std::string path, std::size_t games);

  /// Returns the file's path. In a folder it is named after the `world`.
  std::string keep(const std::string& world, std::string_view record) const;

 private:
  std::string path_;
  bool is_folder_;
};

}  // namespace spelunk::cli
