#include "core/thread_pool.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace recreo {

ThreadPool::ThreadPool(int workers) : workers_(workers) {
  threads_.reserve(workers - 1);
  for (int worker = 1; worker < workers; ++worker) {
    try {
      threads_.emplace_back(&ThreadPool::serve, this, worker);
    } catch (const std::system_error&) {
      break;  // The system has no more threads to give, and fewer do the same work.
    }
  }
}

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  posted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::for_each(int items, const Task& task, const std::function<void()>& after_batch) {
  std::unique_lock lock(mutex_);
  task_ = &task;
  items_ = items;
  next_ = 0;
  posted_.notify_all();
  while (next_ < items_) run_batch(lock, 0, after_batch);
  idle_.wait(lock, [this] { return busy_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve(int worker) {
  std::unique_lock lock(mutex_);
  while (true) {
    posted_.wait(lock, [this] { return closing_ || next_ < items_; });
    if (closing_) return;
    run_batch(lock, worker, {});
    if (busy_ == 0) idle_.notify_one();
  }
}

void ThreadPool::run_batch(std::unique_lock<std::mutex>& lock, int worker,
                           const std::function<void()>& after) {
  // Neighbouring items share data, so batches start long; they shrink so that all workers end together.
  const int first = next_;
  const int end = next_ += std::max(1, (items_ - next_) / (workers_ + 2));
  ++busy_;
  lock.unlock();
  try {
    for (int item = first; item < end; ++item) (*task_)(item, worker);
    if (after) after();
    lock.lock();
  } catch (...) {
    lock.lock();
    failure_ = std::current_exception();
    next_ = items_;
  }
  --busy_;
}

}  // namespace recreo
