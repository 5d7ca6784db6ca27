#pragma once

#include <optional>

#include "base/snapshot.hpp"
#include "production/view.hpp"

// What a factory does to open a save, perhaps after a patch.
namespace steelyard::production {

void add_rosters(Rosters& rosters, const Layout& layout);
/// Records the shape of each belt, which a save needs.
void note_shapes(Store& store, const FactoryFields& fields, const Layout& layout);

/// A save's belts hold slots and things by number. If a patch has changed those numbers, this gives a
/// snapshot with today's. Each thing keeps its distance from the end, as far as a shorter belt allows.
[[nodiscard]] Result<std::optional<Snapshot>, ReadError> with_todays_belts(NamedSnapshot saved,
                                                                           const Layout& layout,
                                                                           const Roster& things);

/// Brings restored state within today's rules. What a machine no longer uses moves to its outputs.
void fit_to_layout(Store& store, const FactoryView& view, std::size_t things);

}  // namespace steelyard::production
