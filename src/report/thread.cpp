#include "report/thread.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <pthread.h>
#endif

namespace steelyard::report {

constexpr unsigned thread_stack_bytes = 8U << 20U;

#ifdef _WIN32

struct Thread::Native {
    HANDLE handle = nullptr;

    static unsigned __stdcall run(void* thread) {
        static_cast<Thread*>(thread)->work_();
        return 0;
    }
};

Thread::Thread(std::function<void()> work) : work_(std::move(work)), native_(std::make_unique<Native>()) {
    native_->handle = reinterpret_cast<HANDLE>(_beginthreadex(nullptr, thread_stack_bytes, Native::run, this,
                                                              STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr));
    if (native_->handle == nullptr) throw std::system_error(errno, std::generic_category());
}

Thread::~Thread() {
    WaitForSingleObject(native_->handle, INFINITE);
    CloseHandle(native_->handle);
}

#else

struct Thread::Native {
    pthread_t handle{};

    static void* run(void* thread) {
        static_cast<Thread*>(thread)->work_();
        return nullptr;
    }
};

Thread::Thread(std::function<void()> work) : work_(std::move(work)), native_(std::make_unique<Native>()) {
    pthread_attr_t attributes{};
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, thread_stack_bytes);
    const int error = pthread_create(&native_->handle, &attributes, Native::run, this);
    pthread_attr_destroy(&attributes);
    if (error != 0) throw std::system_error(error, std::generic_category());
}

Thread::~Thread() {
    pthread_join(native_->handle, nullptr);
}

#endif

}  // namespace steelyard::report
