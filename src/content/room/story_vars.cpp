// What a story asks of a room's vars.

#include <algorithm>

#include <fmt/format.h>

#include "content/room/draft.hpp"
#include "content/story/story_draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {

void report_a_curve_out_of_reach(const Draft& draft, const StoryDraft& story) {
    const HookId director = story.find_hook("director");
    if (!director || !story.tension || kind_of(*story.tension) != TermKind::var) return;
    const VarId id{story.tension->first};
    if (!draft.room.vars.contains(id)) return;
    const VarDefinition& var = draft.room.vars[id];
    const std::vector<std::int64_t>& curve = story.story.hooks[director].curve;
    const auto beyond =
        std::ranges::find_if(curve, [&](std::int64_t point) { return point < var.min || point > var.max; });
    if (beyond == curve.end()) return;
    draft.log.report(
        draft.names.entries(Symbol::Kind::var)[id.index()]->key_position,
        fmt::format(
            "{} runs from {} to {}, and the director's curve goes to {}; give it a wider 'min' or 'max'",
            quote(var.name), var.min, std::min(var.max, RoomDefinition::max_number), *beyond));
}

void add_meters_to_goal(Draft& draft) {
    using Operation = Expression::Operation;
    RoomContent& room = draft.room;
    for (const story::Meter& meter : room.story.meters) {
        if (!room.vars.contains(VarId{meter.var})) continue;
        const VarDefinition& var = room.vars[VarId{meter.var}];
        const Term term = make_term(TermKind::var, meter.var);
        Condition ends{fmt::format("{0} == {1} or {0} == {2}", var.name, var.min, var.max)};
        std::vector<Expression::Instruction> code{
            {Operation::term, term}, {.constant = var.min}, {Operation::equal},     {Operation::term, term},
            {.constant = var.max},   {Operation::equal},    {Operation::logical_or}};
        if (const auto& lose = room.goal.lose) {
            ends.text = lose->text + " or " + ends.text;
            code.insert(code.begin(), lose->expression.code().begin(), lose->expression.code().end());
            code.push_back({Operation::logical_or});
        }
        ends.expression = Expression::from_code(std::move(code)).value_or(Expression{});
        room.goal.lose = std::move(ends);
        const Node& entry = *draft.names.entries(Symbol::Kind::var)[meter.var];
        if (var.max > 1 && entry.find("max") == nullptr) {
            draft.log.report(entry.key_position,
                             quote(var.name) + " is a meter, and needs a 'max' to be full at");
        } else if (var.start == var.min || var.start == var.max) {
            draft.log.report(entry.key_position,
                             quote(var.name) +
                                 " is a meter, and would end the run at once; let it start between its 'min' "
                                 "and its 'max'");
        }
    }
}

}  // namespace steelyard::content
