#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "content/room/common.hpp"

// The keys that actions and triggers have in common, in a room's file and in a zone's.
namespace steelyard::content {

/// How one file names what a rule can change. Each reports a name that it lacks, and then gives no id.
struct RuleNames {
    std::function<ThingId(std::string_view name, TextPosition)> thing;
    std::function<VarId(std::string_view name, TextPosition)> var;
    std::function<ScaleId(const Node&)> scale;
    /// A single place that is no pit. `keyword` is another word that would have been valid.
    std::function<PlaceId(const Node&, std::string_view keyword)> place;
    Resolver resolve;
};

[[nodiscard]] KeyList keys_of_an_action();
[[nodiscard]] KeyList keys_of_a_trigger();

/// Reads `if`, `ask`, `takes` and the effects. The room's things and scales must be there already.
void read_rule(const FileDraft& draft, const Fields& fields, const RuleNames& names,
               const RoomDefinition& room, ActionDefinition& rule);

/// Some of one thing that can be carried.
struct Quantity {
    ThingId thing;
    Count count = 1;
};

/// Reads `"coin"` or `{ coin = 5 }`.
[[nodiscard]] std::optional<Quantity> read_quantity(const FileDraft& draft, const Node* node,
                                                    const RuleNames& names, const RoomDefinition& room);

/// Lets a rule happen only while a var is 0, and makes it set that var.
void allow_only_once(ActionDefinition& rule, VarId record);

/// Adds the action that spends a key to set a lock's var. A reset that puts the key back locks it again.
void add_lock(RoomDefinition& room, const std::string& door, VarId unlocked, Quantity key, Site at);
/// A door's `open`, once it has a lock.
[[nodiscard]] Expression behind_lock(VarId unlocked, const Expression& open);

/// Reads what `read_rule` does, for a trigger. It has a `record` if it fires only once.
[[nodiscard]] ActionDefinition read_trigger(const FileDraft& draft, const Node& entry, const Fields& fields,
                                            const RuleNames& names, const RoomDefinition& room, VarId record);

/// Makes a trigger wait for a walk through these doors, which have two ends, and for an `at` that it may
/// have.
void set_off_by_doors(const FileDraft& draft, const Node& key, std::vector<DoorId> doors,
                      RoomDefinition& room, ActionDefinition& trigger);

}  // namespace steelyard::content
