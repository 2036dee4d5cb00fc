// A student's program at the other end of a pipe.
#pragma once

#include "grade/computer/kept_folder.hpp"
#include "grade/computer/scratch.hpp"
#include "grade/running/connection.hpp"
#include "system/process/process.hpp"

namespace recreo::grade {

class ProcessConnection final : public Connection {
 public:
  // `scratch` is the folder that the program runs in, if it has one of its own.
  ProcessConnection(Adapter prepared, const Task& task, std::unique_ptr<Scratch> scratch,
                    std::function<bool()> go_on);

  [[nodiscard]] bool is_running() const override { return process_.has_value(); }
  void start(Seconds patience, Listener& listener) override;
  void send(const Order& order, Listener& listener) override;
  [[nodiscard]] Seconds time_used() const override {
    return spent_ + (process_ ? process_->own_time() : Seconds());
  }
  Usage stop(Listener* listener) override;
  [[nodiscard]] Text how_to_allow_more_time() const override {
    return say("Raise --budget to give them more time.", "Aumenta --budget para darles más tiempo.");
  }

 private:
  void play(const Order& order, Listener& listener);
  void abandon_game(Ending ending, Listener& listener);
  [[nodiscard]] Ending game_cut_short(const Heard& heard) const;

  void call(const Order& order, Listener& listener);
  [[nodiscard]] Ending call_cut_short(const Heard& heard, bool is_unread, std::uint64_t stderr_bytes) const;
  void listen_for_extra_answer(Seconds deadline, Listener& listener);

  Allowance allowance_;
  bool plays_games_;
  std::function<bool()> go_on_;
  std::unique_ptr<Scratch> scratch_;
  std::optional<KeptFolder> kept_;
  std::optional<Process> process_;  // after scratch_, so that the program is gone before its folder
  Seconds spent_{};                 // by earlier processes
  Seconds slowest_answer_{};
  bool has_answered_ = false;
};

}  // namespace recreo::grade
