#pragma once

#include <algorithm>

#include "base/snapshot.hpp"
#include "story/agenda.hpp"
#include "story/definition.hpp"
#include "story/searches.hpp"

namespace steelyard::story {

/// The description of a story's state. docs/formats.md lists the same fields for people.
struct Fields {
    Fields(Store& store, const StoryDefinition& story);

    /// The ticks since the world last started or restarted, which is what its days and hours count.
    [[nodiscard]] Tick calendar_tick(const Store& store, Tick tick) const {
        return std::max<Tick>(0, tick - store.get(restarted));
    }

    FieldId restarted;
    /// From here on, ticks are kept plus 1, so that 0 is never.
    FieldId begun;
    FieldId firings;
    Column<MarkId> mark;
    Column<HookId> was_true;
    /// While a round is under way, this is the next character's index plus 1.
    Column<HookId> cursor;
    Column<HookId> round_began;
    /// The pulses that came while an earlier one was still under way, and are yet to sound.
    Column<HookId> owed;
    WorkQueue<HookId> pulses;
    Column<StoryEventId> times;
    /// This counts like `times`, but a restart does not clear it.
    Column<StoryEventId> seen;
    Column<StoryEventId> fired;
    /// When each family last fired, if it has a cooldown or happens once: overall, and for each character.
    Column<StoryEventId> rested;
    FieldId rested_for;
    EventContextFields latest;
    Agenda agenda;
    /// 1 if a prompt may have lost one of its characters since the prompts were last checked.
    FieldId prompts_unchecked;
    /// The tickets that wait for work to be done, and not for a tick.
    WorkQueue<TicketId> put_off;
    Searches searches;
};

void add_rosters(Rosters& rosters, const StoryDefinition& story);

}  // namespace steelyard::story
