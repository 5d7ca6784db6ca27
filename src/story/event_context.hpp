#pragma once

#include <array>
#include <span>

#include "base/store.hpp"
#include "steelyard/story/views.hpp"

namespace steelyard::story {

/// The latest of what has led to an event, oldest first.
class Chain {
public:
    [[nodiscard]] std::span<const Account::Link> links() const { return std::span(links_).first(size_); }
    [[nodiscard]] Chain then(Account::Link link) const;

private:
    std::array<Account::Link, Account::longest_chain> links_{};
    std::size_t size_ = 0;
};

/// With whom an event happens, and why.
struct EventContext {
    Casting roles{};
    Chain chain{};
};

/// A context for each of some owners, in a store.
class EventContextFields {
public:
    /// The fields for roles, and for the links' hooks, events and ticks.
    using Names = std::array<std::string_view, 4>;

    /// A patch may remove a role's character only if `is_history` is set.
    EventContextFields(Store& store, const Names& names, Noun owner, bool is_history);

    [[nodiscard]] Casting roles(const Store& store, std::uint64_t owner) const;
    [[nodiscard]] EventContext read(const Store& store, std::uint64_t owner) const;
    void write(Store& store, std::uint64_t owner, const EventContext& context) const;
    /// Empties each role that a character plays.
    void forget(Store& store, ActorId actor) const;

private:
    FieldId roles_;
    FieldId hooks_;
    FieldId events_;
    FieldId ticks_;  ///< The value is stored plus 1, so that 0 means none.
};

}  // namespace steelyard::story
