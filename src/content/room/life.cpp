// A room as the setting of a cast and a story.

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "content/room/draft.hpp"
#include "content/spelling.hpp"
#include "content/story/story_draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;
using minds::CastDefinition;

class RoomSetting final : public Setting {
public:
    explicit RoomSetting(Draft& draft) : draft_(draft), players_(draft.room.actors.size()) {
        for (const ActorDefinition& player : draft.room.actors) actor_names_.insert(player.name);
        for (const Pile& pile : draft.room.start) {
            if (draft.room.is_map() && draft.room.things[pile.thing].is_block) {
                blocked_.insert(pile.spot.place);
            }
        }
    }

    [[nodiscard]] bool has_name(std::string_view name) const override {
        return draft_.names.find(name) != nullptr;
    }

    [[nodiscard]] bool is_a_world() const override { return true; }
    [[nodiscard]] bool has_cells() const override { return draft_.room.matter.has_value(); }
    [[nodiscard]] std::uint32_t material(const Node& name) override {
        return poured_material(draft_, &name).index();
    }

    /// The room's rules take `player` for whoever acts.
    [[nodiscard]] Resolved resolve_body(const Reference& reference) override {
        Reference written = reference;
        written.name.text = "player";
        return draft_.resolve(written);
    }

    [[nodiscard]] Resolved resolve(const Reference& reference) override {
        auto term = draft_.resolve(reference);
        if (!term || reference.name.text != "player") return term;
        if (players_ == 0) {
            return failure(
                ExpressionError{reference.name.offset, "this world has no player; the character is 'self'"});
        }
        term->second = static_cast<std::uint32_t>(reference_to(the_player));
        return term;
    }

    [[nodiscard]] Term var(const Node& entry) override {
        return make_term(TermKind::var,
                         draft_.named<VarId>(Kind::var, entry.key, entry.key_position).index());
    }

    [[nodiscard]] std::uint32_t subject(minds::Step::Verb verb, const Node& entry) override {
        if (verb == minds::Step::Verb::act) return action_or_recipe(entry);
        if (verb == minds::Step::Verb::go) return landmark(entry);
        const auto thing = draft_.named<ThingId>(Kind::thing, &entry);
        if (thing && draft_.room.things[thing].is_block) {
            draft_.report(entry.position, "a block cannot be carried");
        }
        return thing.index();
    }

    [[nodiscard]] std::optional<Tick> time_of_recipe(std::string_view name) const override {
        const Symbol* const symbol = draft_.names.find(name);
        if (symbol == nullptr || symbol->kind != Kind::recipe) return std::nullopt;
        return draft_.room.recipes[RecipeId{symbol->index}].time;
    }

    void add_characters(TemplateId pattern, const std::string& name, const Node& entry,
                        const Fields& fields) override {
        ActorDefinition body = read_body(draft_, fields);
        const Count each = fields.number("count", 1, any_count);
        if (each == 0) {
            body.name = name;
            body.start = PlaceId{0};
            draft_.room.bodies.push_back({pattern, body});
            if (!fields.has("at")) return;
        }
        const std::vector<PlaceId> starts = draft_.is_placeless && !fields.has("at")
                                                ? std::vector{PlaceId{0}}
                                                : draft_.places_in(ground(fields.require("at")));
        if (std::cmp_greater(std::ssize(draft_.room.actors) + (each * std::ssize(starts)),
                             RoomDefinition::max_actors)) {
            draft_.stop(entry.key_position, "a world may have at most {} players and characters",
                        RoomDefinition::max_actors);
        }
        Count made = 0;
        for (const PlaceId start : starts) {
            if (each > 0 && blocked_.contains(start)) {
                draft_.report(entry.key_position, "a character cannot start on a block");
            }
            for (Count left = each; left > 0; --left) {
                body.name = claim(actor_names_, name, ++made, entry.key_position);
                body.start = start;
                draft_.room.actors.add(body);
                draft_.room.characters.push_back(pattern);
            }
        }
    }

    void add_objects(KindId kind, const std::string& name, const Node* at) override {
        Count made = 0;
        for (const PlaceId start : draft_.places_in(ground(at))) {
            add_object({claim(object_names_, name, ++made, at->position), kind, start}, at->position);
        }
    }

    void add_spares(Count count, TextPosition position) {
        for (Count made = 1; made <= count; ++made) {
            add_object({claim(object_names_, fmt::format("new_{}", made), 1, position)}, position);
        }
    }

    void begin_file(CastDraft& cast, const Fields& top) override { declare_forms(cast, top.find("forms")); }

    void end_file(CastDraft& cast, const Fields& top) override {
        if (!story_) story_ = std::make_unique<StoryDraft>(cast);
        if (players_ == 0) top.forbid("requests", "needs a [player] to fetch things");
        read_story_tables(*story_, top);
    }

    [[nodiscard]] StoryDraft& story() { return *story_; }

    void note_file(const std::string& path) override { draft_.room.sources.includes.push_back(path); }

private:
    [[nodiscard]] std::uint32_t action_or_recipe(const Node& entry) const {
        const Symbol* const symbol = draft_.names.find(entry.text);
        if (symbol == nullptr || symbol->kind != Kind::recipe) {
            return draft_.named<ActionId>(Kind::action, &entry).index();
        }
        return static_cast<std::uint32_t>(draft_.names.entries(Kind::action).size()) + symbol->index;
    }

    /// The first has the plain name, so that adding a second renames nothing that a save refers to.
    std::string claim(std::set<std::string>& taken, const std::string& stem, Count number,
                      TextPosition position) {
        std::string name = number == 1 ? stem : fmt::format("{}_{}", stem, number);
        if (!taken.insert(name).second) draft_.report(position, "two would have the name {}", quote(name));
        return name;
    }

    void add_object(ObjectDefinition object, TextPosition position) {
        if (draft_.room.objects.size() == CastDefinition::most_objects) {
            draft_.stop(position, "a world may have at most {} objects, the spare ones included",
                        CastDefinition::most_objects);
        }
        draft_.room.objects.add(std::move(object));
    }

    SiteId ground(const Node* node) {
        const SiteId site =
            draft_.site_of(node, [this](std::string_view text) { return draft_.geography.places(text); });
        const auto is_pit = [&](PlaceId id) { return draft_.room.places[id].kind == Place::Kind::pit; };
        if (std::ranges::none_of(draft_.places_in(site), is_pit)) return site;
        draft_.report(node->position, "nobody can stand in a pit");
        return {};
    }

    std::uint32_t landmark(const Node& entry) {
        const SiteId site = ground(&entry);
        const auto index = static_cast<std::size_t>(std::ranges::find(draft_.room.landmarks, site) -
                                                    draft_.room.landmarks.begin());
        if (index == draft_.room.landmarks.size()) draft_.room.landmarks.add(site);
        return static_cast<std::uint32_t>(index + 1);
    }

    Draft& draft_;
    std::unique_ptr<StoryDraft> story_;
    std::size_t players_;
    std::set<PlaceId> blocked_;
    std::set<std::string> actor_names_;
    std::set<std::string> object_names_;
};

void read_spoilage(Draft& draft, const CastDraft& cast, Setting& setting) {
    for (const ThingId thing : draft.room.things.ids()) {
        const Node* const table = draft.names.entries(Kind::thing)[thing.index()]->find("spoils");
        if (table == nullptr) continue;
        const Fields fields = draft.fields_of(table, "'spoils'", {"after", "into"});
        if (draft.room.things[thing].is_block) draft.report(table->key_position, "a block cannot spoil");
        Spoilage rule{thing, cast.span(fields.require("after"), 1, 1)};
        if (const Node* const into = fields.find("into"); is_a(Node::Kind::text, into, draft.log)) {
            rule.into = ThingId{setting.subject(minds::Step::Verb::take, *into)};
            if (rule.into == thing) draft.report(into->position, "a thing cannot spoil into itself");
        }
        draft.room.spoilage.push_back(rule);
    }
}

/// A misspelled key counts too, so that the file is not told that it lacks a goal.
bool has_things_of_a_world(const Fields& top) {
    constexpr std::array<std::string_view, 3> keys{"spoils", "container", "pours"};
    const auto is_of_a_world = [&](const Node& member) {
        return std::ranges::count(keys, member.key) > 0 || !suggestion(member.key, keys).empty();
    };
    const Node* const things = top.find("things");
    return things != nullptr && std::ranges::any_of(things->children, [&](const Node& thing) {
               return !thing.has_foreign_keys
                          ? std::ranges::any_of(thing.children, is_of_a_world)
                          : std::ranges::find_first_of(thing.children, keys, {}, &Node::key) !=
                                thing.children.end();
           });
}

/// The director can steer only within the range of the tension var.
void check_curve_range(const Draft& draft, const StoryDraft& story) {
    const HookId director = story.find_hook("director");
    if (!director || !story.tension || kind_of(*story.tension) != TermKind::var) return;
    const VarId id{story.tension->first};
    if (!draft.room.vars.contains(id)) return;
    const VarDefinition& var = draft.room.vars[id];
    const std::vector<std::int64_t>& curve = story.story.hooks[director].curve;
    const auto beyond =
        std::ranges::find_if(curve, [&](std::int64_t point) { return point < var.min || point > var.max; });
    if (beyond == curve.end()) return;
    draft.report(draft.names.entries(Kind::var)[id.index()]->key_position,
                 "{} runs from {} to {}, and the director's curve goes to {}; give it a wider 'min' or 'max'",
                 quote(var.name), var.min, std::min(var.max, RoomDefinition::max_number), *beyond);
}

}  // namespace

bool has_life(const Fields& top) {
    return top.mentions_any(tables_of_a_cast()) || top.mentions_any(tables_of_a_story()) ||
           top.mentions_any({"packs", "minds", "deck", "director", "cells"}) || has_a_factory(top) ||
           has_things_of_a_world(top);
}

void read_life(Draft& draft, const Fields& top) {
    RoomContent& room = draft.room;
    RoomSetting setting(draft);
    CastDraft cast{{draft.source, draft.log, {}}, setting};
    const Node* const settings = top.find("minds");
    const TextPosition of_settings = settings != nullptr ? settings->key_position : TextPosition{};
    const Count spares = read_settings(cast, settings);
    read_spoilage(draft, cast, setting);
    read_containers(draft);
    read_cell_rules(draft, cast, top.find("cells"));
    read_cast_tables(cast, top);
    read_packs(cast, top.find("packs"), draft.files);
    settle_other_work(cast);
    setting.add_spares(spares, of_settings);
    check_curve_range(draft, setting.story());
    for (const Node* entry : draft.names.entries(Kind::machine)) {
        cast.note(SoakPlan::Part::machine, entry->key, "machine", entry->key_position);
    }
    read_soak(setting.story(), top.find("soak"));

    room.cast = std::move(cast.cast);
    room.story = std::move(setting.story().story);
    room.soak = std::make_shared<const SoakPlan>(std::move(cast.soak));
    room.is_world = true;
    if (!room.time) room.time.emplace();
    if (room.field_cells() > RoomDefinition::max_field_cells) {
        draft.report(of_settings,
                     "the routes to so many objects on so large a map could take over 256 MiB; "
                     "lower 'range' in [minds], which is the furthest that a character walks");
    }
    if (room.actors.empty()) {
        draft.log.stop_if_any();
        draft.report({}, "a world needs a character or a [player]");
    }
}

void add_meters_to_goal(Draft& draft) {
    using Operation = Expression::Operation;
    RoomContent& room = draft.room;
    for (const story::Meter& meter : room.story.meters) {
        if (!room.vars.contains(VarId{meter.var})) continue;
        const VarDefinition& var = room.vars[VarId{meter.var}];
        const Term term = make_term(TermKind::var, meter.var);
        const auto equals = [&](std::int64_t end) {
            return combined(Expression{term}, Operation::equal, Expression{end});
        };
        Condition ends{fmt::format("{0} == {1} or {0} == {2}", var.name, var.min, var.max),
                       combined(equals(var.min), Operation::logical_or, equals(var.max))};
        if (const auto& lose = room.goal.lose) {
            ends = {lose->text + " or " + ends.text,
                    combined(lose->expression, Operation::logical_or, ends.expression)};
        }
        room.goal.lose = std::move(ends);
        const Node& entry = *draft.names.entries(Kind::var)[meter.var];
        if (var.max > 1 && entry.find("max") == nullptr) {
            draft.report(entry.key_position, "{} is a meter, and needs a 'max' to be full at",
                         quote(var.name));
        } else if (var.start == var.min || var.start == var.max) {
            draft.report(entry.key_position,
                         "{} is a meter, and would end the run at once; let it start between its 'min' "
                         "and its 'max'",
                         quote(var.name));
        }
    }
}

}  // namespace steelyard::content
