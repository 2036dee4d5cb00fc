#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace recreo {

// Threads that stay for the thousands of short steps of one piece of work. The calling thread is worker 0.
class ThreadPool {
 public:
  using Task = std::function<void(int item, int worker)>;

  explicit ThreadPool(int workers);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  // Runs `task` on items 0 to `items` - 1. The calling thread takes the first batch, and calls `after_batch`
  // after each of its own. If anything throws, the batches not yet begun are dropped and that is rethrown.
  void for_each(int items, const Task& task, const std::function<void()>& after_batch = {});

 private:
  void serve(int worker);
  void run_batch(std::unique_lock<std::mutex>& lock, int worker, const std::function<void()>& after);

  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable idle_;
  const Task* task_ = nullptr;
  std::exception_ptr failure_;
  int items_ = 0;
  int next_ = 0;
  int busy_ = 0;
  int workers_;
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace recreo
