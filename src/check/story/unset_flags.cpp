#include "check/story/unset_flags.hpp"

#include <algorithm>

#include "world/design_notes.hpp"

namespace steelyard::search::quest {
namespace {

std::set<Symbol> symbols_set_in(const StoryAnalysis& analysis) {
    std::set<Symbol> set;
    const auto note = [&](const std::vector<Effect>& effects) {
        for (const Effect& effect : effects) {
            const auto code = effect.value.code();
            const bool is_zero = code.size() == 1 &&
                                 code.front().operation == Expression::Operation::constant &&
                                 code.front().constant == 0;
            if (!is_zero) set.insert(Symbol::of(effect.target));
        }
    };
    for (const story::StoryEvent& event : analysis.room.story.events) note(event.effects);
    analysis.room.cast.for_each_step([&](const minds::Step& step) { note(step.effects); });
    for (const VarId var : analysis.room_writes) set.insert({TermKind::var, var.index()});
    return set;
}

}  // namespace

std::vector<std::string> unset_flags(const StoryAnalysis& analysis) {
    const RoomData& room = analysis.room;
    std::set<Symbol> read;
    for_each_expression(with_expectations(room), [&](const Expression& expression) {
        for_each_term(expression, [&](Term term) { read.insert(Symbol::of(term)); });
    });
    const std::set<Symbol> set = symbols_set_in(analysis);
    std::vector<std::string> names;
    for (const Symbol symbol : read) {
        const auto starts_at_zero = [&](TemplateId made_from) {
            return start_of(room, symbol, made_from) == Bounds{0, 0};
        };
        const VarDefinition* var = nullptr;
        if (symbol.kind == TermKind::var) var = &room.vars[VarId{symbol.index}];
        if (symbol.kind == TermKind::object_var) {
            var = &room.cast.object_vars[minds::ObjectVarId{symbol.index}];
        }
        if (symbol.kind == TermKind::stat && std::ranges::all_of(room.cast.templates.ids(), starts_at_zero)) {
            var = &room.cast.stats[StatId{symbol.index}];
        }
        if (var != nullptr && var->start == 0 && !set.contains(symbol)) names.push_back(var->name);
    }
    return names;
}

}  // namespace steelyard::search::quest
