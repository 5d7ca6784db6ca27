// The effects on the world that steps, timers and events can have.

#include <algorithm>

#include <fmt/format.h>

#include "content/minds/cast_draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using minds::Locator;
using minds::WorldEffect;

/// In the order of the kinds. `dismiss` has no key of its own, since `remove` is also for a character.
constexpr std::array<std::string_view, 13> effect_keys{"destroy", "transfer", "make",  "break",  "remove",
                                                       "unwall",  "wall",     "place", "create", "",
                                                       "pour",    "drain",    "heat"};

class WorldEffectReader {
public:
    WorldEffectReader(const CastDraft& draft, const Frame& frame)
        : draft_(draft), frame_(frame.for_amounts()) {}

    [[nodiscard]] WorldEffect read(WorldEffect::Kind kind, const Node& entry) const {
        WorldEffect effect{kind};
        if (effect.is_about_things()) {
            read_things(entry, effect);
        } else if (kind == WorldEffect::Kind::wall || kind == WorldEffect::Kind::unwall) {
            effect.at = locator(entry);
        } else if (effect.is_about_cells()) {
            read_cells(entry, effect);
        } else if (kind == WorldEffect::Kind::create) {
            read_creation(entry, effect);
        } else {
            read_objects(entry, effect);
        }
        return effect;
    }

private:
    /// An entry is a table, or just the text of the table's first key.
    struct Entry {
        Fields fields;
        const Node* subject;
    };

    [[nodiscard]] Entry entry_of(const Node& entry, WorldEffect::Kind kind, const KeyList& keys) const {
        const bool is_table = entry.kind == Node::Kind::table;
        Fields fields = draft_.fields_of(is_table ? &entry : nullptr,
                                         quote(effect_keys[static_cast<std::size_t>(kind)]), keys);
        const Node* const subject = is_table ? fields.require(keys.front()) : &entry;
        return {std::move(fields), is_a(Node::Kind::text, subject, draft_.log) ? subject : nullptr};
    }

    [[nodiscard]] Expression count(const Fields& fields, bool can_be_all) const {
        const Node* const node = fields.find("count");
        if (node == nullptr || node->kind != Node::Kind::text) {
            return Expression{fields.number("count", 1, {1, RoomDefinition::max_count})};
        }
        return can_be_all && node->text == "all" ? Expression{Expression::max_literal}
                                                 : draft_.expression(node, frame_);
    }

    [[nodiscard]] Locator locator(const Node& node) const {
        if (!is_a(Node::Kind::text, &node, draft_.log)) return {};
        const std::string& word = node.text;
        if (const auto role = frame_.role(word)) return {Locator::Kind::role, *role};
        const auto lacks = [&](bool is_lacking, std::string_view what) {
            if (is_lacking) {
                draft_.report(node.position, "{} needs {}, and there is none here", quote(word), what);
            }
        };
        if (word == "player") {
            lacks(!draft_.setting.resolve({{word}, {"load"}, {}}), "a player");
            return {Locator::Kind::player};
        }
        if (!draft_.setting.has_name(word) && (word == "object" || word == "here" || word == "beside")) {
            if (word == "object") lacks(!frame_.kind, "an object");
            if (word != "object") {
                lacks(frame_.roles.empty() && (word == "here" || !frame_.kind), "a character");
            }
            if (word == "beside") return {Locator::Kind::beside};
            return {word == "object" ? Locator::Kind::object : Locator::Kind::here};
        }
        return {Locator::Kind::landmark, draft_.setting.subject(minds::Step::Verb::go, node) - 1};
    }

    /// If the key is left out, that is the first role, or else the object.
    [[nodiscard]] Locator locator(const Entry& entry, std::string_view key, const Node& whole,
                                  bool prefers_object = false) const {
        if (const Node* const node = entry.fields.find(key)) return locator(*node);
        if (frame_.kind && (prefers_object || frame_.roles.empty())) return {Locator::Kind::object};
        if (frame_.roles.empty() && !entry.fields.is_misspelled(key)) {
            draft_.report(whole.position, "this needs {}, since there is no character or object here",
                          quote(key));
        }
        return {Locator::Kind::role};
    }

    void read_things(const Node& node, WorldEffect& effect) const {
        const bool makes = effect.kind == WorldEffect::Kind::make;
        KeyList keys{"thing", "count", makes ? "at" : "from"};
        if (effect.kind == WorldEffect::Kind::transfer) keys.emplace_back("to");
        const Entry entry = entry_of(node, effect.kind, keys);
        if (entry.subject != nullptr) {
            effect.subject = draft_.setting.subject(minds::Step::Verb::take, *entry.subject);
        }
        effect.count = count(entry.fields, !makes);
        effect.at = locator(entry, keys[2], node);
        if (effect.kind != WorldEffect::Kind::transfer) return;
        effect.to = locator(entry, "to", node);
        if (effect.to.kind == effect.at.kind && effect.to.index == effect.at.index) {
            draft_.report(node.position, "this moves nothing; give it a 'from' and a 'to' that differ");
        }
    }

    void read_objects(const Node& node, WorldEffect& effect) const {
        const bool places = effect.kind == WorldEffect::Kind::place;
        const Entry entry = entry_of(node, effect.kind, {"kind", "count", "at"});
        if (entry.subject == &node && !places) {
            if (node.text == "object" && frame_.kind) return;
            if (const auto role = frame_.role(node.text); role && effect.kind == WorldEffect::Kind::remove) {
                effect = {.kind = WorldEffect::Kind::dismiss, .at = {Locator::Kind::role, *role}};
                return;
            }
        }
        effect.subject = static_cast<std::uint32_t>(
            reference_to(draft_.named(draft_.cast.kinds, "kind of object", entry.subject)));
        effect.count = count(entry.fields, !places);
        if (places || entry.fields.has("at")) effect.at = locator(entry, "at", node, true);
    }

    void read_cells(const Node& node, WorldEffect& effect) const {
        if (effect.kind != WorldEffect::Kind::heat) {
            const Entry entry = entry_of(node, effect.kind, {"material", "count", "at"});
            if (entry.subject != nullptr) effect.subject = draft_.setting.material(*entry.subject);
            effect.count = count(entry.fields, effect.kind == WorldEffect::Kind::drain);
            effect.at = locator(entry, "at", node);
            return;
        }
        const bool is_table = node.kind == Node::Kind::table;
        const Entry entry{draft_.fields_of(is_table ? &node : nullptr, "'heat'", {"degrees", "at"}), nullptr};
        if (!draft_.setting.has_cells()) draft_.report(node.position, "'heat' needs a world with [cells]");
        const Node* const degrees = is_table ? entry.fields.require("degrees") : &node;
        effect.count = degrees != nullptr && degrees->kind == Node::Kind::text
                           ? draft_.expression(degrees, frame_)
                           : Expression{number_in(any_change_of_degrees, degrees, draft_.log).value_or(0)};
        effect.at = locator(entry, "at", node);
    }

    void read_creation(const Node& node, WorldEffect& effect) const {
        const Entry entry = entry_of(node, effect.kind, {"character", "count", "at", "parents"});
        effect.subject = draft_.named(draft_.cast.templates, "character", entry.subject).index();
        effect.count = count(entry.fields, false);
        effect.at = locator(entry, "at", node);
        for (const Node* const name : draft_.texts(entry.fields.find("parents"))) {
            const auto role = frame_.role(name->text);
            if (!role) draft_.log.report(name->position, frame_.no_such_role(name->text));
            effect.parents.push_back(role.value_or(0));
        }
        if (effect.parents.size() > WorldEffect::most_parents) {
            entry.fields.forbid("parents", "takes one role or two");
        }
    }

    const CastDraft& draft_;
    Frame frame_;
};

}  // namespace

KeyList keys_of_world_effects_and(std::span<const std::string_view> more) {
    KeyList keys(more.begin(), more.end());
    std::ranges::remove_copy(effect_keys, std::back_inserter(keys), std::string_view{});
    return keys;
}

std::vector<WorldEffect> read_world_effects(const CastDraft& draft, const Fields& fields,
                                            const Frame& frame) {
    std::vector<WorldEffect> effects;
    if (!draft.setting.is_a_world()) {
        fields.forbid_each(keys_of_world_effects_and({}), "needs a world");
        return effects;
    }
    for (std::size_t index = 0; index < effect_keys.size(); ++index) {
        const Node* const node = effect_keys[index].empty() ? nullptr : fields.find(effect_keys[index]);
        if (node != nullptr && one_or_many(node).empty()) fields.forbid(effect_keys[index], "lists nothing");
        for (const Node& entry : one_or_many(node)) {
            effects.push_back(
                WorldEffectReader(draft, frame).read(static_cast<WorldEffect::Kind>(index), entry));
        }
    }
    std::ranges::stable_sort(effects, {}, &WorldEffect::kind);
    return effects;
}

}  // namespace steelyard::content
