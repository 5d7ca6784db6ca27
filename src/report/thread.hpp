#pragma once

#include <functional>
#include <memory>

namespace steelyard::report {

/// A thread with 8 MiB of stack. A standard one can have less than a check needs: on macOS, with musl, and on
/// Windows, where the host's program chooses. Destroying it waits for the work to end.
class Thread {
public:
    /// The work must not throw. Throws `std::system_error` if the thread cannot start.
    explicit Thread(std::function<void()> work);
    Thread(const Thread&) = delete;
    Thread& operator=(const Thread&) = delete;
    Thread(Thread&&) = delete;
    Thread& operator=(Thread&&) = delete;
    ~Thread();

private:
    struct Native;

    std::function<void()> work_;
    std::unique_ptr<Native> native_;
};

}  // namespace steelyard::report
