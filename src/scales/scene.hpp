#pragma once

#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "steelyard/scales/scale_set.hpp"

namespace steelyard {

/// To a parent, or a holder.
struct Tie {
    EntityId to = 0;
    bool is_held = false;

    friend constexpr bool operator==(const Tie&, const Tie&) = default;
};

/// What the host has reported: entities, how they hang together, and what touches what. It never holds a
/// contact or a tie of an entity that it does not know, nor a circle of ties.
class Scene {
public:
    struct Entity {
        Weighable description{};
        bool is_moving = false;
        std::optional<Tie> tie{};
    };

    /// With a pan if it has one, and otherwise with the entity `lower`.
    struct Contact {
        EntityId entity = 0;
        ColliderId collider = 0;
        PanId pan{};
        EntityId lower = 0;

        friend constexpr bool operator==(const Contact&, const Contact&) = default;
    };

    [[nodiscard]] const std::map<EntityId, Entity>& entities() const { return entities_; }
    [[nodiscard]] const Entity* find(EntityId id) const;
    /// Oldest first.
    [[nodiscard]] const std::vector<Contact>& contacts() const { return contacts_; }
    /// The top of the whole that an entity is part of. None if it, or a whole that it is part of, is held.
    [[nodiscard]] std::optional<EntityId> root_of(EntityId id) const;
    /// Those that are tied to it.
    [[nodiscard]] std::vector<EntityId> dependants_of(EntityId id) const;
    /// Whether anything but motion has changed since the last call.
    bool take_change() { return std::exchange(has_changed_, false); }

    bool describe(EntityId id, const Weighable& description);
    void remove(EntityId id);
    bool set_tie(EntityId id, std::optional<Tie> tie);
    bool set_moving(EntityId id, bool is_moving);
    bool begin(const Contact& contact);

    template <class Test>
    void end_each(const Test& ends) {
        has_changed_ |= std::erase_if(contacts_, ends) > 0;
    }
    void end_all_of(EntityId id);

private:
    std::map<EntityId, Entity> entities_;
    /// Each tie, from the other end.
    std::set<std::pair<EntityId, EntityId>> dependants_;
    std::vector<Contact> contacts_;
    bool has_changed_ = true;
};

}  // namespace steelyard
