// A workspace in a temporary folder.
#pragma once

#include "grade/languages/workspace.hpp"
#include "system/temporary_folder.hpp"

namespace recreo::grade {

class Scratch final : public Workspace {
 public:
  Scratch(bool sandboxed, std::function<bool()> go_on) : sandboxed_(sandboxed), go_on_(std::move(go_on)) {}

  [[nodiscard]] std::string path() const override { return path_; }
  void write(const std::string& place, std::string_view content) override { folder_.write(place, content); }
  [[nodiscard]] std::string tool(const Tool& tool) const override;
  [[nodiscard]] Launch launch(std::vector<std::string> command) const override {
    return {.command = std::move(command), .folder = path_, .sandboxed = sandboxed_};
  }
  bool build(std::vector<std::string> command, const std::function<bool(std::string_view)>& read) override;

 private:
  TemporaryFolder folder_;
  std::string path_ = std::filesystem::canonical(folder_.path());
  bool sandboxed_;
  std::function<bool()> go_on_;
};

}  // namespace recreo::grade
