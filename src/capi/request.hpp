#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "capi/handles.hpp"
#include "capi/struct_sizes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/carry/error.hpp"

namespace steelyard::capi {

/// Checks one call's arguments. The first thing wrong is remembered as the thread's failure; after that each
/// check gives a harmless value, and the work that is passed to `run`, `give` or `make` is not done.
class Request {
public:
    explicit operator bool() const { return status_ == SY_OK; }
    [[nodiscard]] sy_status status() const { return status_; }

    void fail(sy_status status, std::string_view message, std::string_view reason = {},
              std::span<const sy_diagnostic> diagnostics = {});
    /// Fails because nothing has this number.
    void fail_to_find(std::string_view noun, std::int32_t number);
    /// Takes on the status of an inner request, whose failure is the thread's latest.
    void adopt_failure(const Request& inner) { status_ = inner.status_; }
    /// Each of these returns false once the request has failed.
    bool require(bool holds, std::string_view message, sy_status status = SY_BAD_ARGUMENT);
    template <class T, class Error>
    bool accept(const Result<T, Error>& result) {
        if (!result) reject(result.error());
        return status_ == SY_OK;
    }

    /// `what` names the argument in a message, as in "the item".
    [[nodiscard]] std::string_view text(const char* text, std::string_view what);
    [[nodiscard]] std::vector<std::string> texts(sy_text_list list, std::string_view what);
    [[nodiscard]] SharedMemory memory(const sy_allocator* allocator);

    template <class Struct>
    [[nodiscard]] bool has(const Struct* input, std::string_view what) {
        return is_given(input != nullptr, what) && input != nullptr &&
               (input->struct_size == released_size<Struct> ||
                has_size(input->struct_size, sizeof(Struct), what));
    }

    /// An absent struct gives false, and does not fail the request.
    template <class Struct>
    [[nodiscard]] bool has_optional(const Struct* input, std::string_view what) {
        return input != nullptr && has(input, what);
    }

    template <class List>
    [[nodiscard]] auto items(const List& list, std::string_view what) {
        return std::span(list.items,
                         is_given(list.items != nullptr || list.count == 0, what) ? list.count : 0);
    }

    /// What `convert` makes of each struct in a list.
    [[nodiscard]] auto each(const auto& list, std::string_view what, const auto& convert) {
        std::vector<decltype(convert(**list.items))> converted;
        for (const auto* const input : items(list, what)) {
            if (!has(input, what)) break;
            converted.push_back(convert(*input));
        }
        return converted;
    }

    /// Looks a name up with `find`, unless the request has already failed.
    [[nodiscard]] auto named(std::string_view noun, const char* name, const auto& find) {
        decltype(find(name)) id{};
        if (is_given(name != nullptr, noun)) id = find(name);
        if (!id) fail_to_find(noun, name);
        return id;
    }

    template <class Enum>
    [[nodiscard]] Enum choice(std::int32_t code, Enum last, std::string_view what) {
        return is_in_range(code, 0, code_of(last), what) ? static_cast<Enum>(code) : Enum{};
    }
    bool is_in_range(std::int64_t value, std::int64_t low, std::int64_t high, std::string_view what);

    /// Gives a handle's state without locking it, so read only what never changes. It is null on failure.
    template <class Handle>
    [[nodiscard]] std::shared_ptr<Held<Handle>> share(Handle* handle) {
        return std::static_pointer_cast<Held<Handle>>(holding(handle, Held<Handle>::noun));
    }

    sy_status run(const auto& work) {
        if (*this) work();
        return status_;
    }

    /// On failure the result is zero.
    template <class Out>
    sy_status give(Out* out, const auto& work) {
        Out value{};
        if (*this) value = work();
        if (out != nullptr) *out = *this ? value : Out{};
        return status_;
    }

    /// `work` gives what the new handle is to hold, or fails the request.
    template <class Handle>
    sy_status make(Handle** out, const auto& work) {
        is_given(out != nullptr, "the place for the new handle");
        return give(out, [&] {
            std::shared_ptr<Held<Handle>> held = work();
            return static_cast<Handle*>(*this ? register_handle({Held<Handle>::noun, std::move(held)})
                                              : nullptr);
        });
    }

    /// Implements an `_init` function.
    template <class Struct>
    static sy_status init(Struct* input, std::uint32_t struct_size, Struct defaults) {
        Request request;
        defaults.struct_size = struct_size;
        request.is_given(input != nullptr, "the struct");
        if (input != nullptr && (struct_size == released_size<Struct> ||
                                 request.has_size(struct_size, sizeof defaults, "the struct"))) {
            std::memcpy(input, &defaults, struct_size);
        }
        return request.status();
    }

private:
    bool is_given(bool is_there, std::string_view what);
    [[nodiscard]] bool has_size(std::uint32_t given, std::size_t ours, std::string_view what);
    void fail_to_find(std::string_view noun, const char* name);
    [[nodiscard]] std::shared_ptr<HandleState> holding(const void* handle, std::string_view noun);
    void reject(const std::string& flaw);
    void reject(const ReadError& error);
    void reject(CarryError error);

    sy_status status_ = SY_OK;
};

/// Keeps a handle's state alive, and keeps other calls out of it, until this is destroyed.
class HandleLock {
public:
    HandleLock(Request& request, std::shared_ptr<HandleState> holding);
    HandleLock(const HandleLock&) = delete;
    HandleLock& operator=(const HandleLock&) = delete;
    ~HandleLock();

    /// Call this only if the request has not failed.
    template <class Handle>
    [[nodiscard]] Held<Handle>& held() const {
        return static_cast<Held<Handle>&>(*holding_);
    }

    /// The first use in a call discards that function's earlier results on this handle.
    [[nodiscard]] Results& results(const char* function);

private:
    std::shared_ptr<HandleState> holding_;
    Results* results_ = nullptr;
};

/// A request that works on one handle. Use the handle's object only if the request has not failed.
template <class Handle>
class Call : public Request {
public:
    /// The address of the function's name is the key to its results. `std::source_location` would do, but
    /// would put every function's whole signature into the library.
    explicit Call(Handle* handle, const char* function = __builtin_FUNCTION())
        : lock_(*this, share(handle)), function_(function) {}

    [[nodiscard]] Held<Handle>& operator*() const { return lock_.template held<Handle>(); }
    [[nodiscard]] Held<Handle>* operator->() const { return &**this; }
    [[nodiscard]] Results& out() { return lock_.results(function_); }

private:
    HandleLock lock_;
    const char* function_;
};

[[nodiscard]] constexpr std::optional<std::int64_t> given(std::int64_t number) {
    return number != SY_NONE ? std::optional(number) : std::nullopt;
}

[[nodiscard]] inline std::string given(const char* text) {
    return text != nullptr ? text : "";
}

}  // namespace steelyard::capi
