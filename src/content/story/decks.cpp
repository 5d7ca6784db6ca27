// Decks of cards, and a director's beats. Each is a pulse that waits for the player, with its own pick.

#include "content/story/story_draft.hpp"

namespace steelyard::content {
namespace {

using story::Hook;

Hook pulse_of(const CastDraft& cast, std::string name, story::Pick pick, const Fields& fields) {
    return {.name = std::move(name),
            .cue = Hook::Cue::pulse,
            .pick = pick,
            .every = cast.span(fields.find("every"), cast.cast.settings.day, 1),
            .offset = cast.span(fields.find("at"), 1),
            .waits = true};
}

void read_meter(StoryDraft& draft, const Node& entry) {
    const Fields fields = draft.cast.fields_of("meter", entry, {"empty", "full"});
    const std::size_t index = draft.story.meters.size();
    draft.story.meters.push_back({draft.cast.setting.var(entry).first});
    draft.later([&draft, index, fields] {
        draft.story.meters[index].empty = draft.cast.text(fields.find("empty"), draft.frame_of({}));
        draft.story.meters[index].full = draft.cast.text(fields.find("full"), draft.frame_of({}));
    });
}

}  // namespace

void read_deck(StoryDraft& draft, const Fields& top) {
    const CastDraft& cast = draft.cast;
    const Node* const table = top.find("deck");
    const Node* const cards = top.find("cards");
    if (table == nullptr && cards == nullptr) return;
    const Fields fields = cast.fields_of(table, "[deck]", {"every", "at", "cooldown", "meters"});
    const HookId deck = draft.own_hook(pulse_of(cast, "deck", story::Pick::least_seen, fields),
                                       (table != nullptr ? table : cards)->key_position);
    draft.cooldown_of_cards = cast.span(fields.find("cooldown"), draft.cooldown_of_cards);
    for (const Node& meter : cast.named_entries(fields.find("meters"), 0)) read_meter(draft, meter);
    for (const Node& card : cast.named_entries(cards, 0, story::most_entries)) {
        declare_event(
            draft, card,
            {{.name = cast.prefix + card.key, .hook = deck, .cooldown = draft.cooldown_of_cards}, "card"});
    }
}

void read_director(StoryDraft& draft, const Fields& top) {
    const CastDraft& cast = draft.cast;
    if (const Node* const table = top.find("director")) {
        const Fields fields =
            cast.fields_of(table, "[director]", {"every", "at", "tension", "curve", "period"});
        Hook hook = pulse_of(cast, "director", story::Pick::tension, fields);
        const Node* const var = fields.require("tension");
        draft.tension = is_a(Node::Kind::text, var, draft.log)
                            ? cast.setting.var({.key = var->text, .key_position = var->position})
                            : Term{};
        hook.watched = Expression{*draft.tension};
        for (const Node& point : entries_of(Node::Kind::array, fields.require("curve"), draft.log)) {
            hook.curve.push_back(number_in(story::any_tension, &point, draft.log).value_or(0));
        }
        if (hook.curve.empty() || hook.curve.size() > story::most_entries) {
            fields.forbid("curve", "takes a list of from 1 to 16384 numbers");
        }
        hook.period = cast.span(fields.require("period"), 1, 1);
        draft.add_hook(std::move(hook), table->key_position);
    }
    if (!draft.tension) {
        if (!top.is_misspelled("director")) top.forbid("beats", "needs a [director]");
        return;
    }
    const HookId director = find_by_name(draft.story.hooks, "director");
    for (const Node& beat : cast.named_entries(top.find("beats"), 0, story::most_entries)) {
        story::StoryEvent like{cast.prefix + beat.key, director};
        like.tension = number_in(story::any_tension, beat.find("tension"), draft.log).value_or(0);
        like.effects.push_back(Effect::add(*draft.tension, like.tension));
        declare_event(draft, beat, {std::move(like), "beat", {"tension"}});
    }
}

}  // namespace steelyard::content
