#include "story/patches.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "story/searches.hpp"

namespace steelyard::story {
namespace {

/// The events of each list, by the name of its first entry.
using EventLists = std::map<std::string, std::vector<std::size_t>, std::less<>>;

/// The name that an event would have if it were first in its list. Empty if its name is no place in a list.
std::string first_in_list_of(std::string_view name) {
    const auto [outer, last] = split_name(name);
    const auto is_numbered = [own = last](std::string_view stem) {
        return own.starts_with(stem) && own.size() > stem.size() &&
               own.find_first_not_of("0123456789", stem.size()) == std::string_view::npos;
    };
    if (last == "then" || is_numbered("then_")) return outer.empty() ? "" : std::string(outer) + ".then";
    return outer.ends_with(".grows") && is_numbered("row_") ? std::string(outer) + ".row_1" : "";
}

EventLists lists_among(std::span<const std::string> names) {
    EventLists lists;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (std::string list = first_in_list_of(names[index]); !list.empty()) {
            lists[std::move(list)].push_back(index);
        }
    }
    return lists;
}

/// How many levels down an event is written within another, if it is that one or within it.
std::optional<std::size_t> depth_within(std::string_view outer, std::string_view name) {
    if (!name.starts_with(outer)) return std::nullopt;
    name.remove_prefix(outer.size());
    if (!name.empty() && name.front() != '.') return std::nullopt;
    return static_cast<std::size_t>(std::ranges::count(name, '.'));
}

class Translator {
public:
    Translator(Snapshot& snapshot, const Rosters& rosters, const StoryDefinition& story,
               std::span<const Outline> outlines)
        : snapshot_(snapshot),
          story_(story),
          outlines_(outlines),
          saved_names_(NamedSnapshot{snapshot, rosters}.names_of("event")),
          names_(roster_of("event", story.events).names),
          saved_lists_(lists_among(saved_names_)),
          lists_(lists_among(names_)),
          today_(saved_names_.size()) {
        for (const std::string& text : NamedSnapshot{snapshot, rosters}.names_of(Outline::noun)) {
            saved_outlines_.push_back(Outline::from_text(text));
        }
        if (saved_outlines_.size() != saved_names_.size()) saved_outlines_.clear();
        for (const std::string& name : names_) ids_.emplace(name, StoryEventId{ids_.size()});
        for (const auto [ticket, event] : snapshot.entries_of("pending.event")) {
            pending_.emplace(ticket, static_cast<std::uint64_t>(event) - 1);
        }
    }

    /// The saved events' names as they are today. One that is no longer there gets a name that none can have.
    Result<std::vector<std::string>, ReadError> run() {
        if (saved_outlines_.empty()) read_delays();
        match_events();
        for (const auto& [ticket, saved] : pending_) {
            if (saved >= today_.size() || !lost_.contains(static_cast<std::size_t>(saved))) continue;
            const std::string& name = saved_names_[static_cast<std::size_t>(saved)];
            return failure(
                ReadError{ReadError::Kind::missing,
                          "the game so far needs the event '" + name +
                              "', and the list that it was written in has changed too much to tell "
                              "which entry that is",
                          name});
        }
        for (Snapshot::Values& field : snapshot_.fields) {
            if (field.name == "pending.role" || field.name == "event.role") move_roles(field);
            if (field.name == "pending.kept" || field.name == "pending.value") move_values(field);
        }
        std::vector<std::string> renamed(saved_names_.begin(), saved_names_.end());
        for (std::size_t saved = 0; saved < renamed.size(); ++saved) {
            if (today_[saved]) renamed[saved] = names_[today_[saved].index()];
            if (lost_.contains(saved)) renamed[saved] += '?';
        }
        return renamed;
    }

private:
    using List = std::span<const std::size_t>;
    /// The delays on the way from an entry to something that is pending, each with its depth in the entry.
    using Trace = std::vector<std::pair<std::size_t, Tick>>;

    /// An event comes before those that are written within it, whose names begin with its own.
    void match_events() {
        std::map<std::string_view, std::size_t> earlier;
        for (std::size_t saved = 0; saved < saved_names_.size(); ++saved) {
            const std::string& name = saved_names_[saved];
            earlier.emplace(name, saved);
            const auto [outer_name, last] = split_name(name);
            const auto outer = earlier.find(outer_name);
            const bool is_within = outer != earlier.end() && !outer_name.empty();
            if (is_within && lost_.contains(outer->second)) {
                lost_.insert(saved);
                continue;
            }
            const bool has_an_outer = is_within && today_[outer->second];
            const std::string now =
                has_an_outer ? names_[today_[outer->second].index()] + '.' + std::string(last) : name;
            const auto list = saved_lists_.find(first_in_list_of(name));
            if (has_an_outer && list != saved_lists_.end()) {
                if (list->second.front() == saved) match_list(list->second, lists_[first_in_list_of(now)]);
            } else if (const auto found = ids_.find(now); found != ids_.end()) {
                today_[saved] = found->second;
            } else if (now != name) {
                lost_.insert(saved);
            }
        }
    }

    /// An entry is known again if it is unchanged, or if it alone has its gist. In a list of the same length,
    /// one that has kept its place may instead have changed its gist and nothing else.
    void match_list(List before, List after) {
        if (!saved_outlines_.empty()) {
            pair_in_place(before, after, &Outline::whole);
            pair_anywhere(before, after, &Outline::whole);
            pair_anywhere(before, after, &Outline::gist);
            pair_in_place(before, after, &Outline::rules);
        } else if (before.size() == after.size() && !shows_a_move(before, after)) {
            for (std::size_t place = 0; place < before.size(); ++place) {
                today_[before[place]] = StoryEventId{after[place]};
            }
        }
        for (const std::size_t saved : before) {
            if (!today_[saved]) lost_.insert(saved);
        }
    }

    void pair(std::size_t saved, std::size_t now) {
        if (!today_[saved] && taken_.insert(now).second) today_[saved] = StoryEventId{now};
    }

    void pair_in_place(List before, List after, std::string Outline::* part) {
        for (std::size_t place = 0; place < before.size() && before.size() == after.size(); ++place) {
            if (saved_outlines_[before[place]].*part == outlines_[after[place]].*part) {
                pair(before[place], after[place]);
            }
        }
    }

    /// Several that share the part are paired only if they are alike in all.
    void pair_anywhere(List before, List after, std::string Outline::* part) {
        std::map<std::string_view, std::pair<std::vector<std::size_t>, std::vector<std::size_t>>> alike;
        for (const std::size_t saved : before) {
            if (!today_[saved]) alike[saved_outlines_[saved].*part].first.push_back(saved);
        }
        for (const std::size_t now : after) {
            if (!taken_.contains(now)) alike[outlines_[now].*part].second.push_back(now);
        }
        for (const auto& [digest, entries] : alike) {
            const auto& [olds, news] = entries;
            if (part != &Outline::whole && (olds.size() > 1 || news.size() > 1)) continue;
            for (std::size_t nth = 0; nth < std::min(olds.size(), news.size()); ++nth) {
                pair(olds[nth], news[nth]);
            }
        }
    }

    /// A save of the first release has no outlines, but all that is pending in it shows the delay that it was
    /// given, and those of its causes.
    void read_delays() {
        const auto rows_of = [&](std::string_view field) {
            std::map<std::uint64_t, std::int64_t> rows;
            for (const auto [row, value] : snapshot_.entries_of(field)) rows[row] = std::max<Tick>(0, value);
            return rows;
        };
        auto causes = rows_of("pending.cause_event");
        auto dues = rows_of("pending.due");
        const auto ticks = rows_of("pending.cause_tick");
        const auto prompts = rows_of("pending.prompts");
        for (const auto& [ticket, saved] : pending_) {
            std::map<std::uint64_t, Tick> delays;
            std::optional<Tick> last;
            for (auto link = ticks.lower_bound(row_of(ticket, 0));
                 link != ticks.end() && owner_in(link->first) == ticket; ++link) {
                const Tick tick = std::max<Tick>(1, link->second) - 1;
                if (last) delays[static_cast<std::uint64_t>(causes[link->first]) - 1] = tick - *last;
                last = tick;
            }
            if (last && !prompts.contains(ticket)) delays[saved] = dues[ticket] - *last;
            if (saved < saved_names_.size()) {
                note_traces(saved_names_[static_cast<std::size_t>(saved)], delays);
            }
        }
        for (const StoryEvent& event : story_.events) {
            for (const FollowUp& next : event.follow_ups) {
                follow_ups_.emplace(names_[next.event.index()], &next);
            }
        }
    }

    /// Notes the trace of a pending event, and of each that it is written within. `delays` is by saved event.
    void note_traces(std::string_view pending, const std::map<std::uint64_t, Tick>& delays) {
        for (std::string_view entry = pending; !entry.empty(); entry = split_name(entry).first) {
            Trace trace;
            for (const auto& [saved, delay] : delays) {
                if (saved >= saved_names_.size()) continue;
                const std::string& name = saved_names_[static_cast<std::size_t>(saved)];
                const std::optional<std::size_t> depth = depth_within(entry, name);
                if (depth && first_in_list_of(name).ends_with(".then")) trace.emplace_back(*depth, delay);
            }
            traces_[entry].insert(std::move(trace));
        }
    }

    /// Whether one of today's entries has a follow-up of that delay so many levels down.
    [[nodiscard]] bool has_delay(std::string_view entry, std::size_t depth, Tick delay) const {
        for (auto next = follow_ups_.lower_bound(entry);
             next != follow_ups_.end() && next->first.starts_with(entry); ++next) {
            if (depth_within(entry, next->first) == depth && delay >= next->second->soonest &&
                delay <= std::max<Tick>(1, next->second->latest)) {
                return true;
            }
        }
        return false;
    }

    /// Whether something is pending by way of delays that are not its own entry's, but another's.
    [[nodiscard]] bool shows_a_move(List before, List after) const {
        for (std::size_t place = 0; place < before.size(); ++place) {
            const auto traces = traces_.find(saved_names_[before[place]]);
            if (traces == traces_.end()) continue;
            for (const Trace& trace : traces->second) {
                const auto delays_met_by = [&](std::size_t entry) {
                    return std::ranges::count_if(trace, [&](const auto& step) {
                        return has_delay(names_[entry], step.first, step.second);
                    });
                };
                const auto own = delays_met_by(after[place]);
                if (own == std::ssize(trace)) continue;
                if (std::ranges::any_of(after,
                                        [&](std::size_t entry) { return delays_met_by(entry) > own; })) {
                    return true;
                }
            }
        }
        return false;
    }

    /// A role goes by its name. One whose name has gone keeps its place, if a new name has that place.
    [[nodiscard]] std::optional<std::uint32_t> todays_role(std::uint64_t event, std::uint32_t role) const {
        const auto saved = static_cast<std::size_t>(event);
        if (event >= saved_outlines_.size() || !today_[saved]) return role;
        const std::vector<std::string>& before = saved_outlines_[saved].roles;
        const std::vector<std::string>& after = outlines_[today_[saved].index()].roles;
        if (role >= before.size()) return std::nullopt;
        if (const auto found = std::ranges::find(after, before[role]); found != after.end()) {
            return static_cast<std::uint32_t>(found - after.begin());
        }
        const bool is_renamed = role < after.size() && std::ranges::count(before, after[role]) == 0;
        return is_renamed ? std::optional(role) : std::nullopt;
    }

    void move_roles(Snapshot::Values& field) const {
        std::vector<Entry> moved;
        for (const auto [row, actor] : field.entries) {
            std::uint64_t event = owner_in(row);
            if (field.name == "pending.role") {
                event = pending_.contains(event) ? pending_.at(event) : UINT64_MAX;
            }
            if (const auto role = todays_role(event, item_in(row))) {
                moved.push_back({row_of(owner_in(row), *role), actor});
            }
        }
        std::ranges::stable_sort(moved, {}, &Entry::row);
        field.entries = std::move(moved);
    }

    /// A prompt's number goes to each blank of today's text that reads the same.
    void move_values(Snapshot::Values& field) const {
        std::map<std::uint64_t, std::int64_t> moved;
        for (const auto [row, value] : field.entries) {
            const auto ticket = pending_.find(owner_in(row));
            if (ticket == pending_.end() || ticket->second >= saved_outlines_.size()) continue;
            const auto saved = static_cast<std::size_t>(ticket->second);
            const std::vector<std::string>& before = saved_outlines_[saved].blanks;
            if (!today_[saved] || item_in(row) >= before.size()) continue;
            const std::vector<std::string>& after = outlines_[today_[saved].index()].blanks;
            for (std::uint32_t place = 0; place < after.size(); ++place) {
                if (after[place] == before[item_in(row)]) moved[row_of(ticket->first, place)] = value;
            }
        }
        field.entries.clear();
        for (const auto& [row, value] : moved) field.entries.push_back({row, value});
    }

    Snapshot& snapshot_;
    const StoryDefinition& story_;
    std::span<const Outline> outlines_;
    std::span<const std::string> saved_names_;
    std::vector<Outline> saved_outlines_;
    std::vector<std::string> names_;
    std::map<std::string_view, StoryEventId> ids_;
    EventLists saved_lists_;
    EventLists lists_;
    /// Each ticket's saved event.
    std::map<std::uint64_t, std::uint64_t> pending_;
    /// By the name of a saved event, and what leads to each of today's.
    std::map<std::string_view, std::set<Trace>> traces_;
    std::map<std::string_view, const FollowUp*> follow_ups_;
    /// By saved event. Those in `lost_` have none, and must not be matched by name either.
    std::vector<StoryEventId> today_;
    std::set<std::size_t> lost_;
    /// Today's entries of lists that have been paired with a saved one.
    std::set<std::size_t> taken_;
};

}  // namespace

Result<void, ReadError> translate(Snapshot& snapshot, Rosters& rosters, const StoryDefinition& story,
                                  std::span<const Outline> outlines) {
    auto names = Translator(snapshot, rosters, story, outlines).run();
    if (!names) return failure(names.error());
    if (const auto events = std::ranges::find(rosters, "event", &Roster::noun); events != rosters.end()) {
        events->names = std::move(*names);
    }
    std::erase_if(snapshot.fields, [](const Snapshot::Values& field) {
        return field.name.starts_with(Searches::field_prefix);
    });
    return {};
}

}  // namespace steelyard::story
