// Stats, relations, memories, situations, moves, influences and desires.

#include <fmt/format.h>

#include "content/minds/cast_draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using minds::CastDefinition;

Frame alone() {
    return {{"self"}};
}

Frame with_another() {
    return {{"self", "other"}};
}

void declare_relation(CastDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of("relation", entry, keys_of<minds::Relation>({"base"}));
    minds::Relation relation{draft.claim_member(entry, "relation")};
    draft.read(fields, relation);
    relation.max = fields.number("max", std::max(relation.min, relation.max), {.low = relation.min});
    draft.cast.relations.add(std::move(relation));
}

void declare_memory(CastDraft& draft, const Node& entry) {
    const Fields fields =
        draft.fields_of("memory", entry, keys_of<minds::MemoryKind>({"text", "tags", "colours"}));
    minds::MemoryKind kind{draft.claim_member(entry, "memory")};
    draft.read(fields, kind);
    kind.tags = draft.strings(fields.find("tags"));
    draft.tags.insert(kind.tags.begin(), kind.tags.end());
    for (const Node& colour : fields.entries("colours")) {
        kind.colours.push_back(
            {draft.named(draft.cast.relations, "relation", colour.key, colour.key_position),
             number_in(any_number, &colour, draft.log).value_or(0)});
    }
    draft.cast.memories.add(std::move(kind));
}

void read_base(CastDraft& draft, const Node& entry) {
    const Node* const base = entry.find("base");
    Expression& value = draft.cast.relations[draft.find(draft.cast.relations, entry.key)].base;
    value = draft.expression(base, with_another(), 0);
    if (minds::reads(value, TermKind::relation) || minds::reads(value, TermKind::situation)) {
        draft.report(base->position, "a relation's base cannot read a relation or a situation");
    }
}

void read_situation(CastDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of("situation", entry, {"if", "offers"});
    const minds::SituationId id = draft.find(draft.cast.situations, entry.key);
    draft.note(SoakPlan::Part::provider, draft.cast.situations[id].name, "situation", entry.key_position);
    for (const Node& offer : draft.named_entries(fields.find("offers"), draft.cast.offers.size())) {
        read_offer(
            draft, offer,
            {.name = fmt::format("{}.{}", draft.cast.situations[id].name, offer.key), .situation = id});
    }
    Expression& condition = draft.cast.situations[id].condition;
    condition = draft.expression(fields.require("if"), alone());
    if (minds::reads(condition, TermKind::situation)) {
        draft.report(fields.find("if")->position, "a situation cannot depend on a situation");
    }
}

minds::Influence read_influence(const CastDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of("influence", entry, keys_of<minds::Influence>({"move", "reason"}));
    fields.report_missing({"wants", "answer"}, "'wants', 'answer', or both");
    minds::Influence influence{draft.prefix + entry.key};
    for (const Node* const name : draft.texts(fields.find("move"))) {
        const auto move = draft.find_offer(name->text);
        if (move && draft.cast.offers[*move].is_move()) {
            influence.moves.push_back(*move);
        } else {
            draft.log.report(name->position,
                             move ? quote(name->text) + " is an offer, not a move" : move.error());
        }
    }
    draft.read(fields, influence, with_another());
    influence.reason = draft.text(fields.require("reason"), with_another());
    return influence;
}

}  // namespace

void declare_society(CastDraft& draft, const Fields& top) {
    CastDefinition& cast = draft.cast;
    for (const Node& entry : draft.named_entries(top.find("stats"), cast.stats.size(),
                                                 CastDefinition::most_measures, "stats and forms")) {
        VarDefinition stat = read_var(draft, entry, draft.fields_of("stat", entry, keys_of<VarDefinition>()));
        stat.name = draft.claim_member(entry, "stat");
        stat.max = std::max(stat.min, stat.max);
        cast.stats.add({std::move(stat)});
    }
    for (const Node& entry :
         draft.named_entries(top.find("work"), cast.stats.size(), CastDefinition::most_measures,
                             "stats, forms and kinds of work")) {
        constexpr std::int64_t usual_priority = 30;
        const Fields fields = draft.fields_of("kind of work", entry, {"priority"});
        minds::Var priority{{draft.claim_member(entry, "kind of work")}};
        priority.start = fields.number("priority", usual_priority, minds::any_level);
        priority.max = minds::worst_level;
        cast.stats.add(std::move(priority));
    }
    for (const Node& entry :
         draft.named_entries(top.find("relations"), cast.relations.size(), CastDefinition::most_measures)) {
        declare_relation(draft, entry);
    }
    for (const Node& entry : draft.named_entries(top.find("memories"), cast.memories.size())) {
        declare_memory(draft, entry);
    }
    for (const Node& entry : draft.named_entries(top.find("situations"), cast.situations.size())) {
        cast.situations.add({draft.claim_member(entry, "situation")});
    }
}

void read_society(CastDraft& draft, const Fields& top) {
    CastDefinition& cast = draft.cast;
    for (const Node& entry : top.entries("situations")) read_situation(draft, entry);
    for (const Node& entry : draft.named_entries(top.find("moves"), cast.offers.size(), minds::most_entries,
                                                 "offers and moves")) {
        read_offer(draft, entry, {draft.prefix + entry.key});
    }
    for (const Node& entry : top.entries("relations")) read_base(draft, entry);
    for (const Node& entry : top.entries("memories")) {
        cast.memories[draft.find(cast.memories, entry.key)].text =
            draft.text(entry.find("text"), with_another());
    }
    for (const Node& entry : draft.named_entries(top.find("influences"), cast.influences.size(),
                                                 CastDefinition::most_influences)) {
        cast.influences.push_back(read_influence(draft, entry));
    }
    for (const Node& entry :
         draft.named_entries(top.find("desires"), cast.desires.size(), CastDefinition::most_measures)) {
        const Fields fields = draft.fields_of("desire", entry, {"value", "reason"});
        cast.desires.push_back({draft.prefix + entry.key, draft.expression(fields.require("value"), alone()),
                                draft.text(fields.find("reason"), alone())});
    }
}

}  // namespace steelyard::content
