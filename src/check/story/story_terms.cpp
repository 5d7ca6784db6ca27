#include "check/story/story_terms.hpp"

#include "check/story/value_classes.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::search::quest {

StoryTerms::StoryTerms(const Variables& variables, symbolic::Functions& functions)
    : math(functions), variables_(variables), slice_(variables.slice), functions_(functions) {
    // In this order, a signal comes after those that it reads.
    for (const Gate gate : slice_.room.wiring.gates) {
        if (gate.kind != Gate::Kind::signal || !slice_.signals.contains(SignalId{gate.index})) continue;
        known_.emplace(Key::of(make_term(TermKind::signal, gate.index), {}),
                       value_of(slice_.room.signals[SignalId{gate.index}].value));
    }
}

StoryTerms::Quantity StoryTerms::value_of(Term term, const Casting& roles) {
    const Key key = Key::of(term, roles);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    if (is(term, TermKind::made_from)) {
        return slice_.analysis.handle.template_of(key.cast[0]) == TemplateId{term.first} ? yes : no;
    }
    if (!slice_.tracks(term)) return math.constant(slice_.analysis.bounds.of(key.symbol()));
    const auto class_of = [&](Value value) { return variables_[key].classes[value]; };
    return known_[key] = key.symbol().is_clock() ? clock_reading(term) : of_variable(key, class_of);
}

StoryTerms::Quantity StoryTerms::value_of(const Expression& expression, const Casting& roles) {
    return math.evaluate(expression, [&](Term term) { return value_of(term, roles); });
}

StoryTerms::Quantity StoryTerms::of_variable(const Key& key, const std::function<Bounds(Value)>& bounds_for) {
    const Level level = variables_.level_of(key);
    return {functions_.of_variable(level, [&](Value value) { return bounds_for(value).low; }),
            functions_.of_variable(level, [&](Value value) { return bounds_for(value).high; })};
}

StoryTerms::Quantity StoryTerms::clock_reading(Term term) {
    const Key key{is(term, TermKind::hour) ? Key::Kind::time_of_day : Key::Kind::calendar};
    if (!variables_.has(key)) return math.constant(limits_of(slice_.room, Symbol::of(term)));
    const WorldStoryQueries queries(WorldState::of(slice_.analysis.start));
    const Tick period = variables_.time.period();
    return of_variable(key, [&](Value value) {
        const minds::View& view = queries.view().minds;
        const bool is_endless = key.kind == Key::Kind::calendar && value + 1 == variables_[key].domain;
        return Bounds{view.clock_reading(term, value * period),
                      is_endless ? INT64_MAX : view.clock_reading(term, ((value + 1) * period) - 1)};
    });
}

Function StoryTerms::raw(Level level) {
    return functions_.of_variable(level, [](Value value) { return value; });
}

Truth StoryTerms::equals(const Key& key, Value value) {
    const Function is_equal = functions_.equals(variables_.level_of(key), value);
    return {is_equal, is_equal};
}

Truth StoryTerms::lacks_a_character(const story::StoryEvent& event, const Casting& roles) {
    Truth lacks = no;
    for (std::size_t role = 0; role < event.roles.size(); ++role) {
        if (!event.roles[role].may_be_gone) lacks = math.either(lacks, is_gone(roles[role]));
    }
    return lacks;
}

Truth StoryTerms::is_players_turn() {
    const Key busy{Key::Kind::busy};
    return math.both(has_status(Status::playing), variables_.has(busy) ? equals(busy, TimeScale::off) : yes);
}

symbolic::Relations::Choice StoryTerms::encoded(const Key& key, Quantity quantity) {
    const auto class_of = [&](std::int64_t value) {
        return functions_.constant(static_cast<std::int64_t>(class_at(variables_[key].classes, value)));
    };
    return {functions_.select(quantity.low, class_of), functions_.select(quantity.high, class_of)};
}

}  // namespace steelyard::search::quest
