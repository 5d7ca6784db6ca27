#pragma once

#include <functional>
#include <string_view>
#include <variant>
#include <vector>

#include "content/toml/fields.hpp"
#include "rules/describe.hpp"

// The members that a file writes just as they are. Their keys, ranges and defaults come from descriptions.
namespace steelyard::content {

struct KeyedMember {
    Key key;
    /// A subtable has none. Its members follow it.
    std::variant<std::monostate, std::int64_t*, bool*, std::string*, Expression*> value{};
    Range range{};
    /// The key of the subtable that it is in, if any.
    std::string_view within{};
};

/// They point into the definition that is described.
[[nodiscard]] std::vector<KeyedMember> keyed_members(const Description& definition);

template <class Definition>
[[nodiscard]] std::vector<KeyedMember> keyed_members_of(Definition& definition) {
    return keyed_members([&](MemberVisitor& visitor) { visitor(definition); });
}

/// The keys of a table: those that its reader handles itself, and those that are described.
template <class Definition>
[[nodiscard]] KeyList keys_of(KeyList others = {}) {
    Definition blank{};
    for (const KeyedMember& member : keyed_members_of(blank)) {
        if (member.within.empty()) others.push_back(member.key.name);
    }
    return others;
}

/// How to read the forms that depend on where a key stands. Give those that the definition has.
struct KeyReaders {
    std::function<Expression(const Node&)> expression{};
    std::function<Tick(const Node&, Tick fallback, Tick least)> span{};
};

void read_members(const Fields& fields, const std::vector<KeyedMember>& members, const KeyReaders& readers);

/// Reads every described key that is there, but for subtables. The other members keep their values.
template <class Definition>
void read_keys(const Fields& fields, Definition& definition, const KeyReaders& readers = {}) {
    read_members(fields, keyed_members_of(definition), readers);
}

}  // namespace steelyard::content
