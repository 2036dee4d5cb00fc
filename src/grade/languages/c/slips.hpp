// Plain words for the commonest errors of beginners.
#pragma once

#include "grade/languages/c/complaints.hpp"

namespace recreo::grade::building {

// The compiler's own words, after a plain sentence if there is one for them.
Text explanation_of(const Complaint& error, const Sources& sources);

// The header that a missing one is a misspelling of, or nothing.
std::string header_meant_in(const Complaint& error, const Sources& sources);

}  // namespace recreo::grade::building
