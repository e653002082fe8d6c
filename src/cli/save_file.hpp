#pragma once

#include <optional>
#include <string>

#include "cli/io.hpp"
#include "cli/options.hpp"
#include "terminal/saver.hpp"

namespace spelunk::cli {

/// What every game's `play` takes.
struct PlayOptions {
  bool plain = false;
  std::optional<std::string> record;
  std::optional<std::string> resume;

  /// Returns --resume, for the game to say what that excludes.
  Option declare(Options& game);
  bool full_screen() const;
};

/// Keeps a game in the file that --record or --resume names, or else in a new one once asked.
class SaveFile : public terminal::Saver {
 public:
  /// Throws if the file to record to exists, or cannot be made.
  explicit SaveFile(const PlayOptions& options);

  std::string keep(const Record& record) override;
  std::string save(const Record& record) override;
  bool keeping() const override { return path_ || !stem_.empty(); }
  void start_afresh() override;
  std::string save_notes(const std::string& text, const std::string& options) override;

 private:
  std::optional<std::string> path_;
  bool ours_;         ///< Whether the file holds this game, and so may be replaced.
  std::string stem_;  ///< If every game is recorded, how the later ones' files are named.
};

/// Throws InputError if `text` is no record of `game`.
Record parse_record_of(GameKind game, std::string_view text);

/// What `restore` makes of the record in a file. Any InputError is blamed on the file.
template <typename Restore>
auto resume(const std::string& path, GameKind game, Restore restore) {
  return with_file(path, max_record_bytes,
                   [&](std::string_view text) { return restore(parse_record_of(game, text)); });
}

}  // namespace spelunk::cli
