#pragma once

#include "base/pool.hpp"
#include "base/snapshot.hpp"
#include "base/wake_queue.hpp"
#include "minds/society/fields.hpp"

namespace steelyard::minds {

/// Where a character or an object is. Only the host knows what the number means.
using Location = Id<struct LocationTag>;

/// What is counted of each post of an object.
enum class Tally : std::uint8_t { claims, users, queued };
inline constexpr std::uint32_t tallies_of_a_post = 3;

[[nodiscard]] Pool<ActorId> actor_pool(Store& store, std::size_t initial, std::size_t limit);
[[nodiscard]] Pool<ObjectId> object_pool(Store& store, std::size_t initial, std::size_t limit);

/// The description of the state of characters and objects. docs/formats.md lists the same fields for people.
struct Fields {
    /// How saves name locations. With no noun they go by number, and there are `count` of them.
    struct Locations {
        Noun noun{};
        std::size_t count = 0;
    };

    Fields(Store& store, const CastData& cast, const Pool<ActorId>& actor_pool,
           const Pool<ObjectId>& object_pool, Locations locations);

    /// A player has an id among these, but no template.
    Pool<ActorId> characters;
    Pool<ObjectId> objects;

    Column<ActorId> pattern;  ///< None for an actor that is no character.
    Column<ActorId> nature;   ///< What its traits and its draws come from.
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
    // Each of these three is a tick, or 0 for none.
    Column<ActorId> until;   ///< When its script next needs attention.
    Column<ActorId> ponder;  ///< When its next decision falls due.
    Column<ActorId> due;     ///< When the one that waits for its budget did.
    /// For each character and object, the tick after it last found that broken, crowded or cut off.
    FieldId failure;
    // The tick after a step of its script last failed: at each object, and of each offer.
    FieldId script_failure;
    FieldId offer_failure;
    WorkQueue<ActorId> decisions;
    WorkQueue<ActorId> routes;

    Column<ObjectId> kind;  ///< None for an id that is free.
    Column<ObjectId> location;
    Column<ObjectId> broken;
    /// The tick after it was last placed, moved or mended. Earlier failures do not count against it.
    Column<ObjectId> renewed;
    FieldId object_var;
    FieldId last_placed;

    // Caches.
    WakeQueue timers;
    WakeQueue ponders;
    FieldId tallies;
    FieldId claimants;         ///< 1 for each object and character that has chosen it.
    FieldId index;             ///< See `ObjectIndex`.
    Column<ListingId> listed;  ///< How many objects the index has under each listing.

    SocietyFields society;
};

/// The names of what those fields are about, but for actors, objects and locations.
void add_rosters(Rosters& rosters, const CastDefinition& cast);

}  // namespace steelyard::minds
