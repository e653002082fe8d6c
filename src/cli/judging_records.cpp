#include "cli/judging_records.hpp"

#include <unistd.h>

#include <filesystem>
#include <system_error>

#include "cli/io.hpp"
#include "cli/saving.hpp"
#include "grid/text.hpp"

namespace spelunk::cli {

RecordPlace::RecordPlace(std::string path, std::size_t games)
    : path_(std::move(path)),
      is_folder_(games > 1 || path_.ends_with('/') || std::filesystem::is_directory(path_)) {
  if (path_.empty() || path_ == "-")
    throw InputError("--record needs the name of a file or folder");
  const std::filesystem::path place = std::filesystem::absolute(path_);
  if (exists(symlink_status(place)) && !is_directory(place)) {
    throw InputError(printable(path_) + " exists; give --record " +
                     (is_folder_ ? "a folder" : "a new file"));
  }
  std::error_code error;
  if (is_folder_) create_directories(place, error);
  if (!error && access((is_folder_ ? place : place.parent_path() / ".").c_str(), W_OK) != 0) {
    error.assign(errno, std::generic_category());
  }
  if (error) throw std::system_error(error, "cannot write " + printable(path_));
}

std::string RecordPlace::keep(const std::string& world, std::string_view record) const {
  if (is_folder_) {
    const std::filesystem::path stem = std::filesystem::path(display_name(world)).stem();
    return write_under_free_name(path_ / stem, "record", record);
  }
  write_new_file(path_, record);
  return path_;
}

}  // namespace spelunk::cli
