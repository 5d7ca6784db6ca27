#include "capi/request.hpp"

#include <array>
#include <utility>

namespace steelyard::capi {
namespace {

struct LatestFailure {
    Results space{std::pmr::new_delete_resource()};
    const sy_failure* failure = space.keep(sy_failure{.status = SY_OK, .message = ""});
};

LatestFailure& latest_failure() {
    thread_local LatestFailure latest;
    return latest;
}

std::string_view sentence_for(CarryError error) {
    switch (error) {
        case CarryError::bad_rules: return "a setting, a modifier or a weight is outside its range";
        case CarryError::bad_count:
            return "the count must be 1 or more, and in a split less than the stack's";
        case CarryError::bad_item: return "the catalog has no such item";
        case CarryError::not_carried: return "not so many are carried, or the stack is gone";
        case CarryError::no_pocket: return "there is no such equipment slot or stack to put things into";
        case CarryError::no_merge: return "only another stack of the same item and data can be added to";
        case CarryError::needs_stack: return "it matters which one is meant, so name the stack";
        case CarryError::not_unique: return "only a unique item has a weight or a state of its own";
        case CarryError::not_empty: return "the container's contents would be lost";
        case CarryError::inside_itself: return "a container cannot go into itself";
        case CarryError::too_deep: return "containers would be nested too deep";
        case CarryError::bad_partner: return "the other inventory has another catalog";
        case CarryError::bad_position: return "a position must be from 0 to 999999";
        case CarryError::no_station: return "the recipe is made at another station";
        case CarryError::bad_data: return "each datum needs a name, and a stack has at most 256";
    }
    return {};
}

}  // namespace

void Request::fail(sy_status status, std::string_view message, std::string_view reason,
                   std::span<const sy_diagnostic> diagnostics) {
    if (status_ != SY_OK) return;
    status_ = status;
    Results& out = latest_failure().space;
    out.clear();
    const auto copy = [&](const sy_diagnostic& one) {
        return sy_diagnostic{.file = out.text(one.file),
                             .line = one.line,
                             .column = one.column,
                             .message = out.text(one.message),
                             .key = one.key != nullptr ? out.text(one.key) : nullptr};
    };
    latest_failure().failure = out.keep(sy_failure{.status = status,
                                                   .message = out.text(message),
                                                   .reason = out.text_or_null(reason),
                                                   .diagnostics = out.list(diagnostics, copy)});
}

bool Request::require(bool holds, std::string_view message, sy_status status) {
    if (!holds) fail(status, message);
    return status_ == SY_OK;
}

bool Request::is_given(bool is_there, std::string_view what) {
    if (!is_there) fail(SY_BAD_ARGUMENT, std::string(what) += " is missing");
    return is_there && status_ == SY_OK;
}

bool Request::has_size(std::uint32_t given, std::size_t ours, std::string_view what) {
    if (given != ours) {
        fail(SY_BAD_ARGUMENT, std::string(what) + " has a struct_size of " + std::to_string(given) +
                                  ", not " + std::to_string(ours) +
                                  ": it was not initialised, or the header is newer than the library");
    }
    return status_ == SY_OK;
}

bool Request::is_in_range(std::int64_t value, std::int64_t low, std::int64_t high, std::string_view what) {
    if (value < low || value > high) {
        const std::string top = high == INT64_MAX ? " up" : " to " + std::to_string(high);
        fail(SY_BAD_ARGUMENT, std::string(what) + " must be from " + std::to_string(low) + top + ", not " +
                                  std::to_string(value));
    }
    return status_ == SY_OK;
}

void Request::fail_to_find(std::string_view noun, const char* name) {
    if (status_ == SY_OK) fail(SY_UNKNOWN_NAME, "no " + std::string(noun) + " named '" + name + "'");
}

void Request::fail_to_find(std::string_view noun, std::int32_t number) {
    fail(SY_UNKNOWN_NAME, "no " + std::string(noun) + " " + std::to_string(number));
}

std::string_view Request::text(const char* text, std::string_view what) {
    return is_given(text != nullptr, what) ? text : "";
}

std::vector<std::string> Request::texts(sy_text_list list, std::string_view what) {
    std::vector<std::string> copies;
    for (const char* const one : items(list, what)) copies.emplace_back(text(one, what));
    return copies;
}

SharedMemory Request::memory(const sy_allocator* allocator) {
    const bool is_whole = has_optional(allocator, "the allocator") &&
                          is_given(allocator->allocate != nullptr && allocator->deallocate != nullptr,
                                   "one of the allocator's functions");
    return is_whole ? host_memory(*allocator) : nullptr;
}

std::shared_ptr<HandleState> Request::holding(const void* handle, std::string_view noun) {
    HandleEntry entry = look_up(handle);
    if (entry.noun == noun) return std::move(entry.holding);
    std::string_view found = entry.noun;
    if (!entry.holding) found = handle == nullptr ? "null" : "a handle that is released or was never made";
    fail(SY_BAD_HANDLE, "expected " + std::string(noun) + ", found " + std::string(found));
    return nullptr;
}

void Request::reject(const std::string& flaw) {
    fail(SY_BAD_ARGUMENT, flaw);
}

void Request::reject(const ReadError& error) {
    constexpr std::array words{"foreign", "damaged", "newer", "malformed", "missing", "misfit"};
    static_assert(words.size() == code_of(ReadError::Kind::misfit) + 1);
    fail(SY_BAD_BYTES, error.message, words[static_cast<std::size_t>(error.kind)]);
}

void Request::reject(CarryError error) {
    const bool is_nonsense = error == CarryError::bad_rules || error == CarryError::bad_count ||
                             error == CarryError::bad_position || error == CarryError::bad_data;
    fail(is_nonsense ? SY_BAD_ARGUMENT : SY_REFUSED, sentence_for(error), to_string(error));
}

HandleLock::HandleLock(Request& request, std::shared_ptr<HandleState> holding) {
    if (!holding) return;
    if (holding->is_busy->test_and_set(std::memory_order_acquire)) {
        request.fail(SY_BUSY, "the handle is in another call, on another thread or around this callback");
    } else {
        holding_ = std::move(holding);
    }
}

HandleLock::~HandleLock() {
    if (holding_) holding_->is_busy->clear(std::memory_order_release);
}

Results& HandleLock::results(const char* function) {
    if (results_ == nullptr) {
        results_ = &holding_->results.try_emplace(function, resource_of(holding_->memory)).first->second;
        results_->clear();
    }
    return *results_;
}

}  // namespace steelyard::capi

using namespace steelyard::capi;

int32_t sy_version() {
    return SY_VERSION;
}

const sy_failure* sy_last_error() {
    return latest_failure().failure;
}

sy_status sy_release(const void* handle) {
    Request request;
    request.require(unregister_handle(handle), "the handle is null, released or was never made",
                    SY_BAD_HANDLE);
    return request.status();
}
