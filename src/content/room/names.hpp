#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "content/toml/fields.hpp"

namespace steelyard::content {

/// What a name was given to.
struct Symbol {
    enum class Kind : std::uint8_t {
        area,
        thing,
        pan,
        pit,
        scale,
        door,
        signal,
        var,
        action,
        player,
        modifier,
        place,
        recipe,
        machine,
        inserter,
        splitter,
        belt,
        chest,
        trigger
    };

    Kind kind;
    std::uint32_t index;  ///< Among those of its kind, in the file's order.
    TextPosition position;
};

[[nodiscard]] bool is_reserved(std::string_view name);
/// The error for a word that cannot be a name.
[[nodiscard]] std::string not_a_name(std::string_view word);

[[nodiscard]] std::vector<Symbol::Kind> all_kinds_of_name();
/// The key under which a file declares such names, as in "pans".
[[nodiscard]] std::string table_of(Symbol::Kind kind);
/// As in "a pan".
[[nodiscard]] std::string with_article(Symbol::Kind kind);

/// Every name in a room. They share one space, so that a name in an expression means one thing.
class Names {
public:
    using Kinds = std::initializer_list<Symbol::Kind>;

    /// Collects the names of all tables, and reports those that are malformed, reserved or used twice.
    Names(const Fields& top, ErrorLog& log);

    /// The entries that declare the names of a kind, in order.
    [[nodiscard]] const std::vector<const Node*>& entries(Symbol::Kind kind) const;
    /// A name that is used twice keeps its first meaning.
    [[nodiscard]] const Symbol* find(std::string_view name) const;
    /// Fails with a message that suggests the nearest name of those kinds, or the nearest of `also_valid`.
    /// The message is empty if the name may be in a table that could not be read.
    [[nodiscard]] Result<Symbol, std::string> look_up(std::string_view name, Kinds kinds,
                                                      std::vector<std::string_view> also_valid = {}) const;

private:
    std::vector<std::vector<const Node*>> entries_;
    std::vector<Symbol::Kind> unread_;
    std::map<std::string_view, Symbol> symbols_;
};

}  // namespace steelyard::content
