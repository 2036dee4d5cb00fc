#include "core/thread_pool.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

namespace recreo {
namespace {

TEST(ThreadPool, RunsEachItemOnceAndOutlivesAFailure) {
  for (const int workers : {1, 2, 7}) {
    ThreadPool pool(workers);
    for (const int failing : {0, 57, 99}) {
      const ThreadPool::Task fails = [&](int item, int) {
        if (item == failing) throw std::range_error("");
      };
      EXPECT_THROW(pool.for_each(100, fails), std::range_error);
      std::vector<int> visits(100);
      pool.for_each(100, [&](int item, int) { ++visits[item]; });
      EXPECT_THAT(visits, testing::Each(1));
    }
  }
}

}  // namespace
}  // namespace recreo
