#pragma once

#include <string>

#include "support/shell.hpp"

namespace spelunk::test {

/// The start of a script that stops at the first failure, and uses only the Spelunk in $PREFIX,
/// which `unpack` has to fill. The prefix is moved after that, and has a space in its name.
inline std::string unpacked_by(const std::string& unpack) {
  return "set -euo pipefail\n{\n" + unpack + R"sh(
    } >&2
    PREFIX="$PWD/moved prefix"
    mv prefix "$PREFIX"
    PATH=$PREFIX/bin:${PATH#"$BUILD:"}
    EXAMPLES=$PREFIX/share/doc/spelunk/examples
  )sh";
}

inline const std::string installed = unpacked_by(R"(cmake --install "$BUILD" --prefix prefix)");

}  // namespace spelunk::test
