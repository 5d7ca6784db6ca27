#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "engine.hpp"

// Owners of Godot's values.
namespace steelyard::godot {

using VariantType = GDExtensionVariantType;

class String {
public:
    explicit String(std::string_view utf8 = {});
    String(const String&) = delete;
    String& operator=(const String&) = delete;
    ~String();

    [[nodiscard]] void* pointer() { return static_cast<void*>(&data_); }
    [[nodiscard]] std::string utf8();

private:
    void* data_ = nullptr;
};

class StringName {
public:
    explicit StringName(std::string_view utf8 = "");
    StringName(const StringName&) = delete;
    StringName& operator=(const StringName&) = delete;
    ~StringName();

    [[nodiscard]] void* pointer() { return static_cast<void*>(&data_); }

private:
    void* data_ = nullptr;
};

/// Any value that a script can hold. It starts as null.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { engine.variant_new_copy(pointer(), other.pointer()); }
    Variant(Variant&& other) noexcept : data_(std::exchange(other.data_, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(data_, other.data_);
        return *this;
    }
    ~Variant() { engine.variant_destroy(pointer()); }

    static Variant of_bool(bool value);
    static Variant of_int(std::int64_t value);
    static Variant of_float(double value);
    static Variant of_text(std::string_view utf8);
    /// Takes a reference to the object.
    static Variant of_object(GDExtensionObjectPtr object);
    /// The default value of a type, such as an empty array.
    static Variant of_type(VariantType type);
    /// Copies a value as Godot passes it to a typed call. The type NIL stands for a whole Variant.
    static Variant from_native(VariantType type, const void* value);

    /// The reverse of `from_native`. It replaces the value that is there.
    void to_native(VariantType type, void* value) const;

    [[nodiscard]] VariantType type() const { return engine.variant_get_type(pointer()); }
    [[nodiscard]] std::string type_name() const;
    /// True for null, also where it stands for an object.
    [[nodiscard]] bool is_null() const;
    /// Null unless this is an object that has not been freed.
    [[nodiscard]] GDExtensionObjectPtr object() const;
    /// What `str` gives in a script.
    [[nodiscard]] std::string text() const;
    /// The value itself, in Godot's own layout. It must not be null.
    [[nodiscard]] void* native() const { return engine.variant_get_ptr_internal_getter(type())(pointer()); }
    template <class T>
    [[nodiscard]] T as() const {
        return *static_cast<const T*>(native());
    }

    /// Gives nothing if the call cannot be made.
    std::optional<Variant> call(std::string_view method, std::span<const Variant> arguments = {}) const;

    // These are for arrays of any kind, and for dictionaries. A Variant only refers to those.
    [[nodiscard]] std::int64_t size() const;
    void resize(std::int64_t size) const;
    [[nodiscard]] Variant get(const Variant& key) const;
    void set(const Variant& key, const Variant& value) const;

    [[nodiscard]] void* pointer() const { return data_.data(); }

private:
    /// Large enough for a Godot that is built with double precision. Its interface has few const pointers.
    mutable std::array<std::uint64_t, 5> data_{};
};

}  // namespace steelyard::godot
