// A seal is a checksum that Recreo writes into its own files, as "Recreo 1a2b3c4d". If it still matches,
// nobody has edited the file, and it may be overwritten.
#pragma once

#include <string>
#include <string_view>

namespace recreo {

constexpr std::size_t seal_size = std::string_view("Recreo 1a2b3c4d").size();

// Gives before + seal + after. The caller makes that place a comment in the file's format. The checksum
// covers the bytes of `before` and the file's length.
std::string sealed(std::string before, std::string_view after);

bool is_sealed(std::string_view bytes);

// Sixteen hexadecimal digits. Records and receipts hold them, so the rule must never change.
std::string checksum_of(std::string_view bytes);

}  // namespace recreo
