// A request is a pulse over characters, with an event for each thing that it might ask for.

#include <algorithm>

#include <fmt/format.h>

#include "content/story/story_draft.hpp"

namespace steelyard::content {
namespace {

/// All that its variants share, but for what needs every event to be declared.
struct Request {
    Request(StoryDraft& story_draft, const Node& table)
        : draft(story_draft),
          cast(draft.cast),
          entry(table),
          fields(
              cast.fields_of("request", entry,
                             {"wants", "count", "within", "from", "need", "above", "relief", "every",
                              "chance", "cooldown", "once", "if", "text", "label", "reward", "otherwise"})) {
        constexpr std::int64_t usual_level = 50;
        like.name = cast.prefix + entry.key;
        const story::Hook pulse{
            .name = like.name,
            .cue = story::Hook::Cue::pulse,
            .roles = {"self"},
            .pick = story::Pick::random,
            .every = cast.span(fields.find("every"), std::max<Tick>(1, cast.cast.settings.day / 24), 1),
            .is_for_each = true};
        attach_hook(draft, draft.add_hook(pulse, entry.key_position), like);
        like.given = 1;
        like.family = StoryEventId{draft.story.events.size()};
        like.within = cast.span(fields.require("within"), 1, 1);
        like.cooldown = cast.span(fields.find("cooldown"), 0);
        like.is_once = fields.flag("once");
        like.chance = fields.number("chance", like.chance, {0, 100});
        if (const TemplateId from = cast.named(cast.cast.templates, "character", fields.find("from"))) {
            like.tests.push_back(StoryDraft::test(fmt::format("self.is({})", fields.find("from")->text),
                                                  make_term(TermKind::made_from, from.index())));
        }
        if (const NeedId need = cast.named(cast.cast.needs, "need", fields.find("need"))) {
            const Term term = make_term(TermKind::need, need.index());
            const std::int64_t above = fields.number("above", usual_level, {0, minds::worst_level - 1});
            const std::string written = "self." + fields.find("need")->text;
            like.tests.push_back(
                {fmt::format("{} > {}", written, above),
                 combined(Expression{term}, Expression::Operation::greater, Expression{above}),
                 {written}});
            relief.push_back(
                Effect::add(term, -fields.number("relief", minds::worst_level, {0, minds::worst_level})));
        } else if (!fields.mentions("need")) {
            fields.forbid_each({"above", "relief"}, "goes with 'need'");
        }
    }

    void add_variant(const Node& wanted) const {
        const story::Errand errand{cast.setting.subject(minds::Step::Verb::take, wanted),
                                   fields.number("count", 1, {1, RoomDefinition::max_count})};
        EventPlan plan{.like = {},
                       .words = {{"wanted", wanted.text}, {"count", std::to_string(errand.count)}}};
        std::ranges::replace(plan.words["wanted"], '_', ' ');
        story::StoryEvent variant = like;
        variant.name += "." + wanted.text;
        variant.asks_for = errand;
        const StoryEventId id = draft.add_event(variant, wanted.position);
        draft.note(id, "request", entry.key_position);

        const auto declare = [&](const Node* table) {
            return table != nullptr ? declare_event(draft, *table, plan)
                                    : draft.add_event(plan.like, wanted.position);
        };
        plan.like = sequel_to(variant, "otherwise");
        const StoryEventId lapse = declare(fields.find("otherwise"));
        plan.is_option = true;
        plan.like = sequel_to(variant, "give");
        plan.like.hands_over = errand;
        plan.like.effects = relief;
        plan.like.label = {{{fmt::format("give {} {} to ", errand.count, plan.words["wanted"]), 0}}};
        const StoryEventId give = declare(fields.find("reward"));
        draft[id].options = {give};
        draft[id].otherwise = plain_follow_up(draft, lapse);
        draft.later([&draft = draft, fields = fields, words = plan.words, id, give] {
            Frame frame = draft.frame_of(draft[id].roles);
            frame.words = words;
            draft[id].text = draft.cast.text(fields.require("text"), frame);
            if (fields.has("label")) draft[give].label = draft.cast.text(fields.find("label"), frame);
            draft.add_tests(id, fields.find("if"), frame);
        });
    }

    StoryDraft& draft;
    const CastDraft& cast;
    const Node& entry;
    Fields fields;
    story::StoryEvent like;
    std::vector<Effect> relief;
};

}  // namespace

void read_requests(StoryDraft& draft, const Node* table) {
    for (const Node& entry : draft.cast.named_entries(table, 0)) {
        const Request request(draft, entry);
        const std::vector<const Node*> wants = draft.cast.texts(request.fields.require("wants"));
        if (wants.empty()) request.fields.forbid("wants", "names no thing");
        for (const Node* const wanted : wants) request.add_variant(*wanted);
    }
}

}  // namespace steelyard::content
