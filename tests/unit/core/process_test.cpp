#include "system/process/process.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <thread>

#include "core/error.hpp"
#include "system/process/cores.hpp"
#include "system/process/one_core.hpp"
#include "system/temporary_folder.hpp"

namespace recreo {
namespace {

using namespace std::chrono_literals;

// Every test runs outside the sandbox, and then inside.
class Program : public testing::TestWithParam<bool> {
 protected:
  [[nodiscard]] Launch shell(const std::string& script) const {
    return {.command = {"/bin/sh", "-c", script}, .folder = folder.path(), .sandboxed = GetParam()};
  }

  static constexpr std::uint64_t memory = std::uint64_t{64} << 20;
  TemporaryFolder folder;
};

INSTANTIATE_TEST_SUITE_P(Sandboxed, Program, testing::Bool());

TEST_P(Program, AnswersLineByLineAndThenEnds) {
  Process process(shell("read a; echo got $a; echo more; printf half; exit 3"), memory);
  process.send("one\n");
  EXPECT_EQ(process.next_line(10s).text, "got one");
  EXPECT_EQ(process.next_line(10s).text, "more");
  const Heard last = process.next_line(10s);
  EXPECT_EQ(last.what, Heard::What::end);
  EXPECT_EQ(last.text, "half");
  EXPECT_EQ(process.ending()->cause, ProcessExit::Cause::exit);
  EXPECT_EQ(process.ending()->number, 3);
}

TEST_P(Program, TakesMoreInputThanAPipeHolds) {
  Process process(shell("wc -c"), memory);
  process.send(std::string(300'000, 'x'));
  process.close_input();
  EXPECT_EQ(process.next_line(10s).text, "300000");
}

TEST_P(Program, TalksOnItsSideChannel) {
  Launch launch = shell("echo noise; read a <&3; echo $a$WORD >&4");
  launch.side_channel = true;
  launch.environment = {"WORD=b=c"};
  Process process(launch, memory);
  process.send("a\n");
  EXPECT_EQ(process.next_line(10s).text, "ab=c");
  EXPECT_EQ(process.stderr_tail(), "noise\n");
}

TEST_P(Program, EndsByASignalOrOverItsMemory) {
  const ProcessExit crash = *Process(shell("kill -SEGV $$"), memory).wait_for_end(10s);
  EXPECT_EQ(crash.cause, ProcessExit::Cause::signal);
  EXPECT_EQ(crash.number, SIGSEGV);
  EXPECT_EQ(Process(shell("tail /dev/zero"), memory).wait_for_end(20s)->cause, ProcessExit::Cause::memory);
}

TEST_P(Program, IsLateWhetherItSleepsOrComputesOrFloods) {
  EXPECT_EQ(Process(shell("sleep 100"), memory).next_line(50ms).what, Heard::What::nothing);
  EXPECT_EQ(Process(shell("while :; do :; done"), memory).next_line(50ms).what, Heard::What::nothing);
  EXPECT_FALSE(Process(shell("yes"), memory).wait_for_end(50ms));
  EXPECT_EQ(Process(shell("cat /dev/zero"), memory).next_line(10s).what, Heard::What::flood);
  EXPECT_THROW(Process(shell("sleep 100"), memory).next_line(10s, [] { return false; }), Interrupted);
}

TEST_P(Program, WritesOutsideItsFolderOnlyWithoutTheSandbox) {
  const TemporaryFolder other;
  other.write("secret", "seen\n");
  const std::string path = other.path();
  Process process(shell("echo a > own; echo b > " + path + "/new; cat " + path + "/secret"), memory);
  EXPECT_EQ(process.next_line(10s).text, GetParam() ? "" : "seen");
  EXPECT_TRUE(std::filesystem::exists(folder.path() / "own"));
  EXPECT_EQ(std::filesystem::exists(other.path() / "new"), !GetParam());
}

TEST(OneCore, LeavesOneCoreToUse) {
  const OneCore one_core;
  EXPECT_EQ(usable_cores(), 1);
}

// Whether a look at `process`, which had computed nothing before, adds to its time.
bool is_charged(const Descendant& process, bool is_awaited, bool is_unheard = false) {
  OwnClock clock;
  clock.advance({}, false);
  const OwnClock::Seconds before = clock.now();
  clock.set_awaited(is_awaited);
  std::this_thread::sleep_for(1ms);  // any time will do, as long as some passes
  clock.advance({process}, is_unheard);
  return clock.now() > before;
}

TEST(OwnTime, IsWhatAProgramComputesAndWhatItSleepsWhileAwaited) {
  EXPECT_TRUE(is_charged({.processor_ticks = 1}, false));
  EXPECT_TRUE(is_charged({}, true));
}

TEST(OwnTime, LeavesOutTheWaitForUsAndForACore) {
  EXPECT_FALSE(is_charged({}, false));
  EXPECT_FALSE(is_charged({}, true, true));
  EXPECT_FALSE(is_charged({.is_running = true}, true));
}

}  // namespace
}  // namespace recreo
