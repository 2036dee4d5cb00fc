// A checksum within a file, by which one that may be written again is told from one that somebody has edited.
#pragma once

#include <string>
#include <string_view>

namespace recreo {

constexpr std::size_t seal_size = std::string_view("Recreo 1a2b3c4d").size();

// With the seal between the two, in what the format takes as a comment. Of `after`, only the length counts.
std::string sealed(std::string before, std::string_view after);

bool is_sealed(std::string_view bytes);

}  // namespace recreo
