#include "story/flaws.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "rules/lexer.hpp"

namespace steelyard::story {
namespace {

class StoryInspector {
public:
    StoryInspector(const StoryDefinition& story, const minds::CastDefinition& cast,
                   const minds::HostChecks& host, HostSizes sizes)
        : story_(story), cast_(cast), host_(host), sizes_(sizes) {}

    [[nodiscard]] std::optional<std::string> first_flaw() const {
        if (!are_named(story_.hooks) || !are_named(story_.events) || !are_named(story_.marks)) {
            return "a name in its story is not valid or comes twice, or a table is too large";
        }
        if (!all_sound(story_.hooks)) return "a hook is unsound";
        if (!all_sound(story_.events) || !options_come_later()) return "an event is unsound";
        if (!all_sound(story_.meters) || !story_.budget.valid()) {
            return "a meter or the story's budget is unsound";
        }
        return std::nullopt;
    }

private:
    template <class Rows>
    [[nodiscard]] static bool are_named(const Rows& rows) {
        const auto name_of = [](const auto& row) { return std::string_view(row.name); };
        return rows.size() <= StoryDefinition::most_entries &&
               std::ranges::all_of(rows, is_dotted_name, name_of) && are_distinct(rows, name_of);
    }

    template <class Rows>
    [[nodiscard]] bool all_sound(const Rows& rows) const {
        return std::ranges::all_of(rows, [this](const auto& row) { return this->is_sound(row); });
    }

    template <class T>
    [[nodiscard]] bool is_sound(const std::optional<T>& part) const {
        return !part || is_sound(*part);
    }

    [[nodiscard]] static bool is_span(Tick ticks, Tick least = 0) {
        return ticks >= least && ticks <= minds::CastDefinition::longest_span;
    }

    [[nodiscard]] static bool is_slight(std::int64_t value) {
        return value >= -StoryDefinition::most_tension && value <= StoryDefinition::most_tension;
    }

    [[nodiscard]] bool is_sound(Term term) const {
        if (is(term, TermKind::mark)) return term.first < story_.marks.size();
        return is(term, TermKind::times) ? term.first < story_.events.size() : can_read(cast_, host_, term);
    }

    [[nodiscard]] bool is_sound(const Expression& expression) const {
        return all_terms(expression, [this](Term term) { return is_sound(term); });
    }

    [[nodiscard]] bool is_sound(const Text& text) const {
        return text.is_sound([this](Term term) { return is_sound(term); });
    }

    [[nodiscard]] bool is_sound(const Effect& effect) const {
        return is_sound(effect.value) &&
               (is(effect.target, TermKind::mark) ? is_sound(effect.target)
                                                  : can_set(cast_, host_, effect.target));
    }

    [[nodiscard]] bool is_sound(const Hook& hook) const {
        return hook.cue <= Hook::Cue::heard && hook.roles.size() <= most_roles && hook.pick < Pick::player &&
               is_span(hook.every, 1) && is_span(hook.offset) && is_span(hook.period, 1) &&
               is_sound(hook.watched) && hook.curve.size() <= StoryDefinition::most_entries &&
               std::ranges::all_of(hook.curve, is_slight) &&
               (hook.pick != Pick::tension || !hook.curve.empty());
    }

    [[nodiscard]] bool is_sound(const Test& test) const {
        std::size_t terms = 0;
        for_each_term(test.expression, [&](Term /*term*/) { ++terms; });
        return is_sound(test.expression) && terms == test.terms.size();
    }

    [[nodiscard]] bool is_sound(const Role& role) const {
        return (!role.pattern || cast_.templates.contains(role.pattern)) && is_sound(role.best);
    }

    [[nodiscard]] bool is_sound(const FollowUp& next) const {
        return story_.events.contains(next.event) && next.roles.size() <= most_roles &&
               std::ranges::all_of(next.roles, [](std::uint32_t role) { return role < most_roles; }) &&
               is_span(next.soonest) && is_span(next.latest, next.soonest);
    }

    [[nodiscard]] bool is_sound(const Errand& errand) const {
        return errand.thing < sizes_.things && errand.count >= 1 && is_slight(errand.count);
    }

    [[nodiscard]] bool is_sound(const Meter& meter) const {
        return meter.var < sizes_.vars && is_sound(meter.empty) && is_sound(meter.full);
    }

    [[nodiscard]] bool is_sound(const StoryEvent& event) const {
        const bool can_be_judged =
            (!event.hook || story_.hooks.contains(event.hook)) && event.roles.size() <= most_roles &&
            event.given <= event.roles.size() && all_sound(event.roles) && all_sound(event.tests) &&
            is_sound(event.weight) && is_slight(event.tension) && is_span(event.cooldown) &&
            story_.events.contains(event.family) && is_sound(event.asks_for) && is_sound(event.hands_over);
        return can_be_judged && is_sound(event.text) && is_sound(event.label) && all_sound(event.effects) &&
               all_sound(event.follow_ups) && is_sound(event.instead) && is_sound(event.otherwise) &&
               event.pick <= Pick::player && event.pick != Pick::tension && is_span(event.within) &&
               is_span(event.takes) && is_slight(event.takes);
    }

    /// So they form a tree.
    [[nodiscard]] bool options_come_later() const {
        std::vector<StoryEventId> all;
        for (const StoryEventId id : story_.events.ids()) {
            for (const StoryEventId option : story_.events[id].options) {
                if (!story_.events.contains(option) || option <= id) return false;
                all.push_back(option);
            }
        }
        return are_distinct(all, std::identity{});
    }

    const StoryDefinition& story_;
    const minds::CastDefinition& cast_;
    const minds::HostChecks& host_;
    HostSizes sizes_;
};

}  // namespace

std::optional<std::string> validate(const StoryDefinition& story, const minds::CastDefinition& cast,
                                    const minds::HostChecks& host, HostSizes sizes) {
    return StoryInspector(story, cast, host, sizes).first_flaw();
}

}  // namespace steelyard::story
