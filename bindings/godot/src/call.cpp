#include "call.hpp"

#include <algorithm>

#include "from_c.hpp"
#include "to_c.hpp"

namespace steelyard::godot {
namespace {

/// It has no destructor, since a thread may outlive the extension.
struct ThreadFailure {
    const sy_failure* latest;  ///< The library's, or `own`, or null.
    sy_failure own;
    std::array<char, 512> own_message;
};
thread_local ThreadFailure thread_failure{};

const sy_failure* own_failure(sy_status status, std::string_view message) {
    auto& [latest, own, text] = thread_failure;
    std::size_t length = std::min(message.size(), text.size() - 1);
    const auto is_inside_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
    };
    while (length < message.size() && is_inside_character(message[length])) --length;
    text[message.copy(text.data(), length)] = '\0';
    own = {};
    own.status = status;
    own.message = text.data();
    return &own;
}

/// A bad file, a damaged save or a refusal is for the game to handle. Anything else is a mistake in a script.
bool is_mistake(sy_status status) {
    return status != SY_BAD_CONTENT && status != SY_BAD_BYTES && status != SY_REFUSED;
}

/// A result lies in the call's first handle until that function is next called on it. So no other thread may
/// make that call until the result has been copied.
class ResultLock {
public:
    ResultLock(const Function& function, std::span<const Variant> arguments) : function_(&function) {
        const auto first = std::ranges::find(function.parameters, Form::handle, &Value::form);
        if (first == function.parameters.end() || function.result == nullptr) return;
        constexpr std::array borrowed{Form::text,  Form::texts,     Form::numbers,
                                      Form::bytes, Form::structure, Form::list};
        if (std::ranges::count(borrowed, function.result->form) == 0) return;
        owner_ = instance_in(arguments[static_cast<std::size_t>(first - function.parameters.begin())],
                             *first->type);
        if (owner_ == nullptr) return;
        const std::scoped_lock lock(owner_->mutex);
        if (std::ranges::count(owner_->results_in_use, function_) > 0) {
            throw Rejection(std::string("the ") + first->type->name + " is in another call", SY_BUSY);
        }
        owner_->results_in_use.push_back(function_);
    }
    ResultLock(const ResultLock&) = delete;
    ResultLock& operator=(const ResultLock&) = delete;
    ~ResultLock() {
        if (owner_ == nullptr) return;
        const std::scoped_lock lock(owner_->mutex);
        std::erase(owner_->results_in_use, function_);
    }

private:
    const Function* function_;
    Instance* owner_ = nullptr;
};

/// Gives nothing if the library reports a failure.
std::optional<Variant> try_call(const Function& function, std::span<const Variant> arguments) {
    std::pmr::monotonic_buffer_resource memory;
    std::list<CallbackTarget> callbacks;
    Slots slots;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Value& parameter = function.parameters[index];
        to_c(parameter, arguments[index], &slots[parameter.position], memory);
        if (parameter.form == Form::callback) {
            CallbackTarget& target = callbacks.emplace_back();
            target.type = parameter.callback;
            target.callable = arguments[index];
            store(&slots[parameter.position + 1], &target);
        }
    }
    Slot out;
    if (function.result != nullptr) store(&slots[function.result->position], &out);

    const ResultLock lock(function, arguments);
    if (function.invoke(slots) != SY_OK) return std::nullopt;
    if (function.result == nullptr) return Variant::of_int(SY_OK);
    Variant result = from_c(*function.result, &out);
    if (function.is_constructor) instance_in(result, *function.result->type)->callbacks.swap(callbacks);
    return result;
}

/// Zero would pass for an id, or for an enum's first value.
Variant failed_result(const Value& result) {
    Slot slot;
    if (result.is_optional || result.form == Form::int32 || result.form == Form::enumeration) {
        store_absent(result, &slot);
    }
    return from_c(result, &slot);
}

void call_target(CallbackTarget& target, std::span<const void* const> arguments, Slot& result) {
    std::vector<Variant> values;
    values.reserve(arguments.size());
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        values.push_back(from_c(target.type->parameters[index], arguments[index]));
    }
    const std::optional<Variant> returned = target.callable.call("call", values);
    if (!returned) {
        throw Rejection("it has been freed, or does not take these " + std::to_string(values.size()) +
                        " arguments");
    }
    target.result_memory.release();
    if (target.type->result != nullptr) to_c(*target.type->result, *returned, &result, target.result_memory);
}

}  // namespace

Variant call(const Class& owner, const Function& function, std::span<const Variant> arguments) {
    const sy_failure* failure = nullptr;
    try {
        if (std::optional<Variant> result = try_call(function, arguments)) {
            thread_failure.latest = nullptr;
            return std::move(*result);
        }
        failure = sy_last_error();
    } catch (const Rejection& rejection) {
        failure = own_failure(rejection.status, rejection.what());
    } catch (const std::bad_alloc&) {
        failure = own_failure(SY_INTERNAL, "memory ran out");
    }
    const sy_status status = failure->status;
    if (is_mistake(status)) {
        log_error(std::string(owner.name) + "." + function.name + ": " + failure->message);
    }
    thread_failure.latest = failure;
    return function.result == nullptr ? Variant::of_int(status) : failed_result(*function.result);
}

Slot run_callback(void* user, std::span<const void* const> arguments) noexcept {
    auto& target = *static_cast<CallbackTarget*>(user);
    Slot result;
    try {
        call_target(target, arguments, result);
    } catch (const std::exception& error) {
        // It may be called thousands of times, so only its first failure is logged.
        if (!std::exchange(target.has_failed, true)) {
            log_error("The callback " + target.callable.text() + " failed: " + error.what());
        }
        if (target.type->result != nullptr) store_absent(*target.type->result, &result);
    }
    return result;
}

Variant last_error() {
    return from_c({.form = Form::structure, .type = c_interface.failure},
                  static_cast<const void*>(&thread_failure.latest));
}

void log_error(const std::string& message) {
    engine.print_error(message.c_str(), "", "Steelyard", 0, 0);
}

}  // namespace steelyard::godot
