#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

#include <steelyard.h>

// A description of Steelyard's C interface. tools/bindings/godot.py writes the tables from the headers, and
// the rest of the extension works from those alone.
namespace steelyard::godot {

struct Callback;
struct Class;

enum class Form : std::uint8_t {
    int32,
    uint32,
    int64,
    boolean,
    fraction,
    hash,
    text,
    texts,
    numbers,
    bytes,
    enumeration,
    structure,
    list,
    handle,
    callback
};

struct Enumeration {
    const char* name;    ///< As in "Burden".
    const char* c_name;  ///< As in "burden".
    std::span<const char* const> words;
};

/// A field, a parameter or a result.
struct Value {
    const char* name = "";
    Form form = Form::int64;
    /// A field's offset in bytes, or a parameter's index in the C function.
    std::size_t position = 0;
    bool is_optional = false;
    const Class* type = nullptr;  ///< Of a struct, a handle or a list's items.
    const Enumeration* enumeration = nullptr;
    const Callback* callback = nullptr;
};

/// The layout of every list in the C interface.
struct List {
    const void* items;
    std::uint32_t count;
};

template <class T>
[[nodiscard]] T load(const void* from) {
    T value;
    std::memcpy(static_cast<void*>(&value), from, sizeof(T));  // NOLINT(bugprone-sizeof-expression)
    return value;
}

template <class T>
void store(void* to, const T& value) {
    std::memcpy(to, static_cast<const void*>(&value), sizeof(T));  // NOLINT(bugprone-sizeof-expression)
}

/// Room for any one argument or result in C.
struct Slot {
    alignas(std::int64_t) std::array<std::byte, 16> bytes{};
};
using Slots = std::array<Slot, 12>;

struct Function {
    const char* name;
    sy_status (*invoke)(const Slots&);
    /// All but an allocator and a callback's `user`, which follows the callback in C.
    std::span<const Value> parameters;
    const Value* result = nullptr;
    const char* property = nullptr;  ///< The name under which it can also be read.
    bool is_method = false;          ///< Its first parameter is the object that it is called on.
    bool is_constructor = false;     ///< The new handle keeps the callbacks.
};

struct Callback {
    /// Stores the C function that leads to `run_callback`.
    void (*store_entry)(void* to);
    std::span<const Value> parameters;
    const Value* result = nullptr;
};

/// A handle, a struct, or the class that holds the constants and the other functions.
struct Class {
    const char* name;
    const char* help;  ///< In the XML of Godot's class reference.
    std::span<const Function> functions{};
    std::span<const Value> fields{};
    std::uint32_t size = 0;
    /// Sets the defaults. Only a struct that scripts can pass has this.
    void (*init)(void* to) = nullptr;
};

struct Interface {
    const Class* library;
    const Class* failure;
    const Enumeration* status;
    std::span<const Class* const> classes;
    std::span<const Enumeration* const> enumerations;
};

extern const Interface c_interface;

/// Calls a C function with an argument from each slot.
template <auto function>
sy_status invoke(const Slots& slots) {
    return [&]<class... Parameters>(sy_status (*)(Parameters...)) {
        static_assert(sizeof...(Parameters) <= std::tuple_size_v<Slots>);
        return [&]<std::size_t... index>(std::index_sequence<index...>) {
            return function(load<Parameters>(&slots[index])...);
        }(std::index_sequence_for<Parameters...>{});
    }(function);
}

/// Calls the script's function that `user` stands for.
Slot run_callback(void* user, std::span<const void* const> arguments) noexcept;

template <class Result, class... Parameters>
Result enter_callback(void* user, Parameters... arguments) {
    const std::array<const void*, sizeof...(Parameters)> pointers{static_cast<const void*>(&arguments)...};
    [[maybe_unused]] const Slot result = run_callback(user, pointers);
    if constexpr (!std::is_void_v<Result>) return load<Result>(&result);
}

template <class Pointer>
void store_entry(void* to) {
    const Pointer entry = enter_callback;
    store(to, entry);
}

}  // namespace steelyard::godot
