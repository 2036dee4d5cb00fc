#pragma once

#include <string_view>

namespace recreo::grade::robber {

// Whether it is one of the starter robbers in examples/, but for its comments and spaces.
bool is_example(std::string_view source);

}  // namespace recreo::grade::robber
