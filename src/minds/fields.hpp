#pragma once

#include "base/pool.hpp"
#include "base/snapshot.hpp"
#include "base/wake_queue.hpp"
#include "minds/definition.hpp"
#include "minds/society/notes.hpp"

namespace steelyard::minds {

/// Where a character or an object is. Only the host knows what the number means.
using Location = Id<struct LocationTag>;

/// What is counted of each post of an object.
enum class Tally : std::uint8_t { claims, users, queued };
inline constexpr std::uint32_t tallies_of_a_post = 3;

[[nodiscard]] Pool<ActorId> actor_pool(Store& store, std::size_t initial, std::size_t limit);

/// The description of what characters have, know and feel about each other.
struct SocietyFields {
    SocietyFields(Store& store, const CastData& cast, const Pool<ActorId>& actors);

    /// Clears all that is an actor's, and all that others hold about it.
    void forget(Store& store, ActorId actor) const;

    FieldId stat;  ///< For each character and stat.
    FieldId gone;
    FieldId removed;  ///< 1 for each character that has gone for good, and still has its id.
    /// For each character and inherited trait: 1 if it lacks that, and 2 if it has it.
    FieldId inherited;
    FieldId other;  ///< The target of the current move.
    FieldId stale;  ///< How much less that move yields, in parts.
    FieldId paid;   ///< The points that the task in hand has delivered of what it advertised.
    /// For each character and offer, the tick by which its doubt will have faded.
    FieldId doubt;
    /// What has been added to the base, for each character and other.
    Table<RelationId, FieldId> relation;
    Notes<MemoryId> memories;
    FieldId source;  ///< Who told each memory. It has the same rows as the memories.
    Notes<OfferId> moves_made;
    /// A cache, if the cast has moves: 1 for each location and actor who is there.
    FieldId company;
};

/// The description of the state of characters and objects. docs/formats.md lists the same fields for people.
struct Fields {
    struct ObjectLayout {
        std::size_t initial = 0;
        std::size_t limit = 0;
        /// How saves name locations. If it is empty, they are numbered, and there are `locations` of them.
        Noun location{};
        Count locations = 0;
    };

    Fields(Store& store, const CastData& cast, const Pool<ActorId>& actors, const ObjectLayout& layout);

    /// A player has an id among these, but no template.
    Pool<ActorId> characters;
    Pool<ObjectId> objects;

    Column<ActorId> nature;  ///< What its traits and its draws come from.
    /// In grains, for each character and need, as they were at `since`.
    FieldId need;
    Column<ActorId> since;
    Column<ActorId> stage;
    Column<ActorId> offer;
    Column<ActorId> object;
    Column<ActorId> step;
    Column<ActorId> chosen_at;
    Column<ActorId> score;
    // While a `take` fetches from cell to cell: the landmark, and how many it still lacks.
    FieldId source;
    FieldId lacking;
    /// What the formula of the step in hand came to; or for a `follow`, the tick on which it ends.
    FieldId amount;
    FieldId ordered;  ///< 1 for each character whose task was ordered.
    // For each character, the orders that wait, in turn.
    FieldId order_offer;
    FieldId order_object;
    FieldId order_other;
    // Each of these three is a tick, or 0 for none.
    Column<ActorId> until;          ///< When its script next needs attention.
    Column<ActorId> next_decision;  ///< When its next decision falls due.
    Column<ActorId> due;            ///< When the decision that is waiting for its budget fell due.
    /// For each character and object, the tick after it last found that broken, crowded or cut off.
    FieldId failure;
    // The tick after a step of its script last failed: at each object, and of each offer.
    FieldId script_failure;
    FieldId offer_failure;
    WorkQueue<ActorId> decisions;
    WorkQueue<ActorId> routes;

    Column<ObjectId> location;
    Column<ObjectId> broken;
    /// The tick after it was last placed, moved or mended. Earlier failures do not count against it.
    Column<ObjectId> renewed;
    FieldId object_var;
    FieldId last_placed;
    FieldId object_timer;  ///< For each object and timer that is running, the tick on which it is due.

    // Caches.
    WakeQueue timers;
    WakeQueue decision_timers;
    WakeQueue object_timers;
    Column<TemplateId> on_stage;
    Column<KindId> placed;
    FieldId tallies;
    FieldId claimants;         ///< 1 for each object and character that has chosen it.
    FieldId index;             ///< See `ObjectIndex`.
    Column<ListingId> listed;  ///< How many objects the index has under each listing.

    SocietyFields society;
};

/// Adds the names that saves use for the cast's ids. The host adds actors, objects and locations.
void add_rosters(Rosters& rosters, const CastDefinition& cast);

}  // namespace steelyard::minds
