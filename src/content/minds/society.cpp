// Stats, relations, memories, situations, moves, influences and desires.

#include <fmt/format.h>

#include "content/minds/cast_draft.hpp"
#include "content/room/common.hpp"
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

Fields relation_fields(const CastDraft& draft, const Node& entry) {
    return draft.fields_of(&entry, "the relation " + quote(entry.key), keys_of<minds::Relation>({"base"}));
}

Fields memory_fields(const CastDraft& draft, const Node& entry) {
    return draft.fields_of(&entry, "the memory " + quote(entry.key),
                           keys_of<minds::MemoryKind>({"text", "tags", "colours"}));
}

void declare_relation(CastDraft& draft, const Node& entry) {
    const Fields fields = relation_fields(draft, entry);
    minds::Relation relation{draft.claim_member(entry, "relation")};
    draft.read(fields, relation);
    relation.max = fields.number("max", std::max(relation.min, relation.max), {.low = relation.min});
    draft.cast.relations.add(std::move(relation));
}

void declare_memory(CastDraft& draft, const Node& entry) {
    const Fields fields = memory_fields(draft, entry);
    minds::MemoryKind kind{draft.claim_member(entry, "memory")};
    draft.read(fields, kind);
    kind.tags = draft.strings(fields.find("tags"));
    draft.tags.insert(kind.tags.begin(), kind.tags.end());
    for (const Node& colour : entries_of(Node::Kind::table, fields.find("colours"), draft.log)) {
        kind.colours.push_back(
            {draft.named(draft.cast.relations, "relation", colour.key, colour.key_position),
             number_in(any_number, &colour, draft.log).value_or(0)});
    }
    draft.cast.memories.add(std::move(kind));
}

/// That keeps the evaluation of these two from going round in a circle.
void forbid_reading(const CastDraft& draft, const Node* node, const Expression& expression, TermKind kind,
                    std::string_view message) {
    if (minds::reads(expression, kind)) {
        draft.log.report(node->position, std::string(message));
    }
}

void read_base(CastDraft& draft, const Node& entry) {
    const Node* const base = entry.find("base");
    Expression& value = draft.cast.relations[draft.find(draft.cast.relations, entry.key)].base;
    value = draft.expression(base, with_another(), 0);
    for (const TermKind kind : {TermKind::relation, TermKind::situation}) {
        forbid_reading(draft, base, value, kind, "a relation's base cannot read a relation or a situation");
    }
}

void read_situation(CastDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of(&entry, "the situation " + quote(entry.key), {"if", "offers"});
    const minds::SituationId id = draft.find(draft.cast.situations, entry.key);
    draft.note(SoakPlan::Part::provider, draft.cast.situations[id].name, "situation", entry.key_position);
    for (const Node& offer : draft.named_entries(fields.find("offers"), draft.cast.offers.size())) {
        read_offer(
            draft, offer,
            {.name = fmt::format("{}.{}", draft.cast.situations[id].name, offer.key), .situation = id});
    }
    Expression& condition = draft.cast.situations[id].condition;
    condition = draft.expression(fields.require("if"), alone());
    forbid_reading(draft, fields.find("if"), condition, TermKind::situation,
                   "a situation cannot depend on a situation");
}

minds::Influence read_influence(const CastDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of(&entry, "the influence " + quote(entry.key),
                                          keys_of<minds::Influence>({"move", "reason"}));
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
    const Frame frame = with_another();
    draft.read(fields, influence, frame);
    influence.reason = draft.text(fields.require("reason"), frame);
    return influence;
}

}  // namespace

void declare_society(CastDraft& draft, const Fields& top) {
    CastDefinition& cast = draft.cast;
    for (const Node& entry : draft.named_entries(top.find("stats"), cast.stats.size(),
                                                 CastDefinition::most_measures, "stats and forms")) {
        VarDefinition stat =
            read_var(entry, draft.fields_of(&entry, "the stat " + quote(entry.key), keys_of<VarDefinition>()),
                     draft.log);
        stat.name = draft.claim_member(entry, "stat");
        stat.max = std::max(stat.min, stat.max);
        cast.stats.add({std::move(stat)});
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
    const auto entries = [&](std::string_view key) {
        return entries_of(Node::Kind::table, top.find(key), draft.log);
    };
    for (const Node& entry : entries("situations")) read_situation(draft, entry);
    for (const Node& entry : draft.named_entries(top.find("moves"), cast.offers.size(), minds::most_entries,
                                                 "offers and moves")) {
        read_offer(draft, entry, {draft.prefix + entry.key});
    }
    for (const Node& entry : entries("relations")) read_base(draft, entry);
    for (const Node& entry : entries("memories")) {
        cast.memories[draft.find(cast.memories, entry.key)].text =
            draft.text(entry.find("text"), with_another());
    }
    for (const Node& entry : draft.named_entries(top.find("influences"), cast.influences.size(),
                                                 CastDefinition::most_influences)) {
        cast.influences.push_back(read_influence(draft, entry));
    }
    for (const Node& entry :
         draft.named_entries(top.find("desires"), cast.desires.size(), CastDefinition::most_measures)) {
        const Fields fields = draft.fields_of(&entry, "the desire " + quote(entry.key), {"value", "reason"});
        cast.desires.push_back({draft.prefix + entry.key, draft.expression(fields.require("value"), alone()),
                                draft.text(fields.find("reason"), alone())});
    }
}

}  // namespace steelyard::content
