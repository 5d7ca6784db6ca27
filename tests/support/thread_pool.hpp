#pragma once

#include <atomic>
#include <barrier>
#include <thread>
#include <vector>

#include "steelyard/base/workers.hpp"

namespace steelyard::test {

/// Workers as a game would have them. The caller is one of them.
class ThreadPool final : public Workers {
public:
    explicit ThreadPool(int workers) : meeting_(workers) {
        for (int helper = 1; helper < workers; ++helper) {
            threads_.emplace_back([this] {
                for (meeting_.arrive_and_wait(); job_ != nullptr; meeting_.arrive_and_wait()) work();
            });
        }
    }
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool() override {
        job_ = nullptr;
        meeting_.arrive_and_wait();
    }

    void run(std::size_t count, const std::function<void(std::size_t)>& job) override {
        job_ = &job;
        count_ = count;
        next_ = 0;
        ++runs;
        meeting_.arrive_and_wait();
        work();
    }

    int runs = 0;

private:
    void work() {
        for (std::size_t index = next_++; index < count_; index = next_++) (*job_)(index);
        meeting_.arrive_and_wait();
    }

    std::barrier<> meeting_;
    const std::function<void(std::size_t)>* job_ = nullptr;
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::jthread> threads_;
};

}  // namespace steelyard::test
