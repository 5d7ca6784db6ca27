// Growth. A form is a stat, an event for taking it on, and a later one whose options are its table.

#include <fmt/format.h>

#include "content/story/story_draft.hpp"

namespace steelyard::content {
namespace {

using story::StoryEvent;

StoryEventId declare_row(StoryDraft& draft, StoryEventId table, const Node& row, Term form) {
    const Fields fields = draft.cast.fields_of(&row, "a row of 'next'", {"form", "if", "reason"});
    fields.report_missing({"form"}, "'form'");
    StoryEvent like = sequel_to(draft[table], fmt::format("row_{}", draft[table].options.size() + 1));
    like.effects.push_back(Effect::set(form, 0));
    like.is_growth = true;
    const StoryEventId id = draft.add_event(std::move(like), row.position);
    draft.note(id, "row", row.position);
    draft.later([&draft, fields, id] {
        const CastDraft& cast = draft.cast;
        const Frame frame = draft.frame_of(draft[id].roles);
        draft.add_tests(id, fields.find("if"), frame);
        draft[id].text = cast.text(fields.find("reason"), frame);
        if (const StatId stat = cast.form(fields)) {
            draft[id].follow_ups.push_back(
                plain_follow_up(draft, find_by_name(draft.story.events, cast.cast.stats[stat].name)));
        }
    });
    return id;
}

void read_form(StoryDraft& draft, const Node& entry) {
    const CastDraft& cast = draft.cast;
    const Term form = make_term(TermKind::stat, cast.find(cast.cast.stats, entry.key).index());
    const story::Test has_it = StoryDraft::test("self." + entry.key, form);
    const StoryEvent like{.name = cast.prefix + entry.key,
                          .roles = {{"self"}},
                          .effects = {Effect::set(form, 1)},
                          .is_growth = true};
    const StoryEventId id = declare_event(
        draft, entry, {.like = like, .noun = "form", .more_keys = {"lasts", "next"}, .can_branch = false});

    StoryEvent begins = sequel_to(like, "begins");
    begins.hook = draft.own_hook(
        {.name = "forms", .cue = story::Hook::Cue::start, .roles = {"self"}, .is_for_each = true},
        entry.key_position);
    begins.is_growth = true;
    begins.tests = {has_it};
    begins.follow_ups = {plain_follow_up(draft, id)};
    draft.add_event(std::move(begins), entry.key_position);

    const std::span<const Node> rows = entries_of(Node::Kind::array, entry.find("next"), draft.log);
    if (rows.empty() != (entry.find("lasts") == nullptr)) {
        draft.cast.report(entry.key_position, "a form has both 'lasts' and 'next', or neither");
    }
    if (rows.empty()) return;
    if (rows.back().find("if") != nullptr) {
        draft.cast.report(rows.back().position,
                          "the last row must have no 'if', so that some form is always next");
    }
    StoryEvent grows = sequel_to(like, "grows");
    grows.is_growth = true;
    grows.tests = {has_it};
    grows.pick = story::Pick::first;
    const StoryEventId table = draft.add_event(std::move(grows), entry.key_position);
    draft[id].follow_ups.push_back(plain_follow_up(draft, table, cast.span(entry.find("lasts"), 1, 1)));
    for (const Node& row : rows) {
        const StoryEventId option = declare_row(draft, table, row, form);
        draft[table].options.push_back(option);
    }
}

}  // namespace

void declare_forms(CastDraft& draft, const Node* table) {
    for (const Node& entry : draft.named_entries(table, draft.cast.stats.size(),
                                                 minds::CastDefinition::most_measures, "stats and forms")) {
        draft.cast.stats.add({{draft.claim_member(entry, "form")}});
    }
}

void read_forms(StoryDraft& draft, const Node* table) {
    for (const Node& entry : entries_of(Node::Kind::table, table, draft.log)) read_form(draft, entry);
}

}  // namespace steelyard::content
