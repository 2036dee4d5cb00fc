// Plain words for the commonest errors of beginners.
#pragma once

#include "grade/languages/c/complaints.hpp"

namespace recreo::grade::building {

// The compiler's own words, after a plain sentence if there is one for them.
Text explanation_of(const Complaint& error, const Vocabulary& program);

}  // namespace recreo::grade::building
