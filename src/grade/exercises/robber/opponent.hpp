// A student's robber as the opponent in a game of Cops and Robber.
#pragma once

#include "grade/running/connection.hpp"

namespace recreo::grade::robber {

// A robber that gives no move throws Error, which says why.
Program opponent(Submission submission, Seed seed, Allowance allowance, Host host);

}  // namespace recreo::grade::robber
