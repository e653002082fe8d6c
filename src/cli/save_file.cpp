#include "cli/save_file.hpp"

#include <unistd.h>

#include <filesystem>
#include <system_error>
#include <utility>

#include "cli/saving.hpp"
#include "grid/text.hpp"
#include "terminal/view.hpp"

namespace spelunk::cli {

Option PlayOptions::declare(Options& game) {
  game.flag("--plain", plain, "Play in plain lines, as on a pipe");
  game.text("--record", record, "Keep the game in this new file, for replay and --resume");
  return game.text("--resume", resume, "Go on with the game in this file, and keep it there");
}

bool PlayOptions::full_screen() const { return !plain && terminal::has_full_screen(); }

SaveFile::SaveFile(const PlayOptions& options)
    : path_(options.record ? options.record : options.resume), ours_(!options.record) {
  if (options.resume == "-")
    throw InputError("--resume cannot read stdin, which carries the moves");
  if (!options.record) return;
  const std::filesystem::path path = *options.record;
  if (exists(symlink_status(path)))
    throw InputError(printable(*path_) + " exists; name a new file, or go on with --resume");
  if (access(absolute(path).parent_path().c_str(), W_OK) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot write " + printable(*path_));
  stem_ = std::filesystem::path(path).replace_extension();
}

std::string SaveFile::keep(const Record& record) {
  try {
    if (!path_) {
      if (stem_.empty()) return "";
      path_ = write_under_free_name(stem_, "record", to_text(record));
    } else if (ours_) {
      replace_file(*path_, to_text(record));
    } else {
      write_new_file(*path_, to_text(record));
    }
    ours_ = true;
    return "";
  } catch (const std::runtime_error& error) {
    return std::string("Not saved: ") + error.what() + '.';
  }
}

std::string SaveFile::save(const Record& record) {
  const std::string game(name(record.game));
  const std::string recording = std::exchange(stem_, stem_.empty() ? game : stem_);
  std::string trouble = keep(record);
  stem_ = recording;
  if (!trouble.empty()) return trouble;
  return "Saved, and kept up to date, in " + printable(*path_) + ". Go on later with --resume.";
}

void SaveFile::start_afresh() { path_.reset(); }

std::string SaveFile::save_notes(const std::string& text, const std::string& options) {
  try {
    const std::string path = write_under_free_name("notes", "txt", text);
    return "Wrote the notes for: spelunk advise wumpus " + options + ' ' + path;
  } catch (const std::runtime_error& error) {
    return std::string("Not saved: ") + error.what() + '.';
  }
}

Record parse_record_of(GameKind game, std::string_view text) {
  Record record = parse_record(text);
  if (record.game == game) return record;
  throw InputError("this is a game of " + std::string(name(record.game)) + ", not of " +
                   std::string(name(game)));
}

}  // namespace spelunk::cli
