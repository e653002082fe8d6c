#include "report/board_json.hpp"
#include "report/moment_json.hpp"
#include "report/replay.hpp"
#include "spelunk/hunt/review.hpp"

namespace spelunk::report {
namespace {

/// Adds `board` unless it is the same as the last, and gives its index. Most steps see nothing new.
std::size_t keep_board(Json& boards, Json board) {
  if (boards.empty() || boards.back() != board) boards.push_back(std::move(board));
  return boards.size() - 1;
}

Json appraisal_json(const wumpus::Appraisal& move, const wumpus::Moment& before) {
  Json json{{"grade", name(move.grade)},
            {"cost", move.cost},
            {"sentence", to_sentence(move)},
            {"reason", move.reason}};
  if (move.better) json["better"] = plan_json(before.position.notes.layout, *move.better);
  return json;
}

}  // namespace

Json wumpus_replay(const Record& record) {
  const wumpus::Hunt hunt(record);
  const wumpus::Review review = wumpus::review(hunt);
  Json seen = Json::array();
  Json truths = Json::array();
  Json frames = Json::array();
  for (const wumpus::Moment& moment : hunt.moments()) {
    const std::size_t move = frames.size();
    Json frame = event_json(moment);
    frame["seen"] = keep_board(seen, board_json(moment.position.notes));
    frame["truth"] = keep_board(truths, truth_json(hunt, moment));
    frame["chance"] = review.last_chance;
    if (move < review.moves.size()) {
      frame["chance"] = review.moves[move].win_chance;
      frame["next"] = appraisal_json(review.moves[move], moment);
      frame["next"]["action"] = to_line(hunt.actions()[move]);
    }
    frames.push_back(std::move(frame));
  }
  return {{"title", hunt.title()},
          {"summary", review.summary},
          {"finished", !record.outcome.empty()},
          {"seen", std::move(seen)},
          {"truths", std::move(truths)},
          {"frames", std::move(frames)}};
}

}  // namespace spelunk::report
