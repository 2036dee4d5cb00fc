#pragma once

#include <cstdint>

namespace recreo {

// The bytes that this process could still take without swapping or being killed, as far as Linux tells.
std::uint64_t free_memory();

}  // namespace recreo
