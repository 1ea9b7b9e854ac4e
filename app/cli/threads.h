#pragma once

namespace carom::cli {

/// How many of that many threads, this one included, the system has room for; at least 1.
///
/// oneTBB's threads start one another, so a start that fails there ends the program. This tries
/// them beforehand.
int threadsThatFit(int wanted);

} // namespace carom::cli
