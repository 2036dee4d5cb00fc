#include "core/seal.hpp"

#include <fmt/format.h>

#include <boost/crc.hpp>

namespace recreo {
namespace {

std::string seal_of(std::string_view before, std::size_t file_size) {
  boost::crc_32_type sum(file_size);
  sum.process_bytes(before.data(), before.size());
  return fmt::format("Recreo {:08x}", sum.checksum());
}

}  // namespace

std::string sealed(std::string before, std::string_view after) {
  before += seal_of(before, before.size() + seal_size + after.size());
  return before += after;
}

std::string checksum_of(std::string_view bytes) {
  constexpr int bits = 64;
  constexpr std::uint64_t ecma_polynomial = 0x42F0E1EBA9EA3693;
  boost::crc_optimal<bits, ecma_polynomial> sum(bytes.size());
  sum.process_bytes(bytes.data(), bytes.size());
  return fmt::format("{:016x}", sum.checksum());
}

bool is_sealed(std::string_view bytes) {
  const std::size_t at = bytes.rfind("Recreo ");
  return at != bytes.npos && bytes.substr(at).starts_with(seal_of(bytes.substr(0, at), bytes.size()));
}

}  // namespace recreo
