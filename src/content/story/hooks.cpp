#include <algorithm>

#include "content/room/names.hpp"
#include "content/story/story_draft.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

using story::Hook;
using Cue = Hook::Cue;

/// In the order of the cues, from `start`.
constexpr std::array<std::string_view, 8> cue_keys{"start",    "every",   "when",  "finished",
                                                   "accepted", "refused", "heard", "created"};

/// Returns how many characters come with it.
std::size_t read_subject(const CastDraft& cast, const Node& cue, Hook& hook) {
    if (hook.cue == Cue::created) {
        hook.subject = cast.named(cast.cast.templates, "character", &cue).index();
        return 1;
    }
    if (hook.cue == Cue::heard) {
        hook.subject = cast.named(cast.cast.memories, "memory", &cue).index();
        return 2;
    }
    if (!is_a(Node::Kind::text, &cue, cast.log)) return 2;
    const auto offer = cast.find_offer(cue.text);
    const bool is_move = !offer || cast.cast.offers[*offer].is_move();
    if (!offer || (!is_move && hook.cue != Cue::finished)) {
        cast.log.report(cue.position, offer ? quote(cue.text) + " is an offer, and only a move is answered"
                                            : offer.error());
    }
    hook.subject = offer.value_or(OfferId{}).index();
    return is_move ? 2 : 1;
}

void read_roles(const StoryDraft& draft, const Node* given, std::size_t count, Hook& hook) {
    std::vector<story::Role> roles;
    for (const Node* const name : draft.cast.texts(given)) add_role(draft, roles, name->text, name->position);
    if (given == nullptr) roles = {{"self"}, {"other"}};
    if (given != nullptr && hook.cue == Cue::host) count = std::min<std::size_t>(2, roles.size());
    // One who is created can come with its parents.
    if (given != nullptr && hook.cue == Cue::created) {
        count = std::clamp<std::size_t>(roles.size(), 1, 1 + minds::WorldEffect::most_parents);
    }
    if (given != nullptr && roles.size() != count) {
        draft.cast.report(given->position, "this hook comes with {} {} character{}",
                          hook.cue == Cue::host || count > 2 ? "at most" : "just", count,
                          count == 1 ? "" : "s");
    }
    roles.resize(count);
    for (const story::Role& role : roles) hook.roles.push_back(role.name);
}

}  // namespace

HookId read_hook(StoryDraft& draft, const Node& entry, std::string name) {
    const CastDraft& cast = draft.cast;
    const Fields fields = cast.fields_of(&entry, "the hook " + quote(name),
                                         {"start", "every", "when", "finished", "accepted", "refused",
                                          "heard", "created", "at", "each", "waits", "given", "pick"});
    Hook hook{std::move(name)};
    // A hook with no cue is the host's, and `start = false` is no cue.
    const Node* const cue = fields.one_of(std::span(cue_keys).subspan(fields.flag("start") ? 0 : 1),
                                          "needs a hook of its own, apart from");
    if (cue != nullptr) {
        hook.cue = static_cast<Cue>(static_cast<std::uint32_t>(Cue::start) +
                                    index_among(cue_keys, cue->key).value_or(0));
    }
    cast.read(fields, hook);
    hook.pick = read_pick(fields.find("pick"), story::Pick::all, draft.log);
    if (hook.cue != Cue::pulse && !fields.is_misspelled("every")) {
        fields.forbid_each({"at", "waits"}, "goes with 'every'");
        if (hook.cue != Cue::start) fields.forbid("each", "goes with 'every' or 'start'");
    }
    std::size_t characters = hook.is_for_each ? 1 : 0;
    if (cue != nullptr && hook.cue >= Cue::finished) characters = read_subject(cast, *cue, hook);
    read_roles(draft, fields.find("given"), characters, hook);
    const HookId id = draft.add_hook(hook, entry.key_position);
    if (hook.cue == Cue::when) {
        draft.later([&draft, id, cue] {
            draft.story.hooks[id].watched = draft.cast.expression(cue, draft.frame_of({}));
        });
    }
    return id;
}

story::Pick read_pick(const Node* node, story::Pick fallback, ErrorLog& log) {
    constexpr std::array<std::string_view, 4> words{"all", "first", "random", "least_seen"};
    if (!is_a(Node::Kind::text, node, log)) return fallback;
    if (const auto pick = index_among(words, node->text)) return static_cast<story::Pick>(*pick);
    log.report(node->position, R"('pick' takes "all", "first", "random" or "least_seen")");
    return story::Pick::all;
}

void add_role(const StoryDraft& draft, std::vector<story::Role>& roles, const std::string& name,
              TextPosition position) {
    if (!is_name(name)) {
        draft.log.report(position, not_a_name(name));
    } else if (is_reserved(name) || draft.cast.setting.has_name(name) ||
               std::ranges::count(roles, name, &story::Role::name) > 0) {
        draft.cast.report(position, "a role cannot be named {}, which means something else here",
                          quote(name));
    }
    if (roles.size() == most_roles) {
        draft.cast.stop(position, "an event may have at most {} roles", most_roles);
    }
    roles.push_back({name});
}

void attach_hook(const StoryDraft& draft, HookId hook, story::StoryEvent& event) {
    event.hook = hook;
    if (!hook) return;
    for (const std::string& name : draft.story.hooks[hook].roles) event.roles.push_back({name});
}

HookId read_on(StoryDraft& draft, const Node& on, const std::string& event) {
    if (on.kind == Node::Kind::table) return read_hook(draft, on, event);
    if (!is_a(Node::Kind::text, &on, draft.log)) return {};
    if (const HookId hook = draft.find_hook(on.text)) return hook;
    if (on.text == "start" || on.text == "player") {
        return draft.own_hook({on.text, on.text == "start" ? Cue::start : Cue::player}, on.position);
    }
    std::vector<std::string_view> valid = draft.cast.names_in(draft.story.hooks);
    valid.insert(valid.end(), {"start", "player"});
    // Its roles are then unknown, and each use of one would be reported too.
    draft.log.stop(on.position, no_such("hook", on.text, valid));
}

}  // namespace steelyard::content
