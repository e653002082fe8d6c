#pragma once

#include "wasm/calls.hpp"

/// Notes while they are being entered. Unlike a file's, they need not show a room yet. A draft is
/// `{board, player, text}`, where the text is empty until there is somewhere to stand.
namespace spelunk::wasm {

/// From the text `notes`. `rules` and `level` are only checked.
Json read_draft(const Json& arguments);

/// `draft` with `mark` written on `cell`. A mark is a cell of notes, or `v` or `@` alone, which
/// toggle. With `follow`, the player steps into a new cell that is in reach.
Json mark_draft(const Json& arguments);

}  // namespace spelunk::wasm
