#pragma once

#include "base/snapshot.hpp"
#include "story/agenda.hpp"
#include "story/definition.hpp"

namespace steelyard::story {

/// The description of a story's state. docs/formats.md lists the same fields for people.
struct Fields {
    Fields(Store& store, const StoryDefinition& story);

    /// Ticks are kept plus 1, so that 0 is never.
    FieldId begun;
    FieldId firings;
    Column<MarkId> mark;
    Column<HookId> was_true;
    /// Of a pulse that is under way, the next character's index plus 1.
    Column<HookId> cursor;
    WorkQueue<HookId> pulses;
    Column<StoryEventId> times;
    /// The same, but a restart does not clear it.
    Column<StoryEventId> seen;
    Column<StoryEventId> fired;
    /// For each family that has a cooldown or happens once: for nobody, and for each character.
    Column<StoryEventId> rested;
    FieldId rested_for;
    Dossiers latest;
    Agenda agenda;
};

void add_rosters(Rosters& rosters, const StoryDefinition& story);

}  // namespace steelyard::story
