// Needs, traits, templates and the settings of minds.

#include <algorithm>

#include <fmt/format.h>

#include "content/minds/cast_draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using minds::any_level;
using minds::CastDefinition;
using minds::worst_level;
using Curve = std::vector<std::int64_t>;
using Leaning = minds::Template::Leaning;
using Bounds = std::pair<std::int64_t, std::int64_t>;

/// One number, or `[low, high]`.
Bounds read_span(const Node& node, Range range, ErrorLog& log) {
    const bool is_list = node.kind == Node::Kind::array;
    if (is_list && node.children.size() != 2) {
        log.report(node.position, quote(node.key) + " takes a number, or a list of two");
        return {range.low, range.high};
    }
    return {number_in(range, is_list ? &node.children.front() : &node, log).value_or(range.low),
            is_list ? number_in(range, &node.children.back(), log).value_or(range.high)
                    : std::clamp(node.number, range.low, range.high)};
}

Bounds read_rising_span(const Node& node, Range range, ErrorLog& log) {
    const Bounds read = read_span(node, range, log);
    if (read.first > read.second) {
        log.report(node.position, fmt::format("the range from {} to {} is empty", read.first, read.second));
    }
    return read;
}

Curve power_curve(int power) {
    Curve curve;
    for (std::int64_t level = 0; level <= worst_level; ++level) {
        std::int64_t felt = Fraction::parts_in_one * worst_level;
        for (int times = 0; times < power; ++times) felt = felt * level / worst_level;
        curve.push_back(felt / worst_level);
    }
    return curve;
}

/// Straight lines between the points, and level beyond the first and the last.
Curve read_points(const Node& list, ErrorLog& log) {
    Curve curve;
    for (const Node& point : list.children) {
        if (point.kind != Node::Kind::array) {
            log.stop(point.position, "each point of a curve is [level, how much it is felt]");
        }
        const auto [level, points] = read_span(point, any_level, log);
        const std::int64_t felt = Fraction::from_percent(points).parts;
        const std::int64_t before = curve.empty() ? felt : curve.back();
        const std::int64_t steps = level + 1 - std::ssize(curve);
        if (steps < 1 || felt < before) {
            log.report(point.position, "a curve's levels must rise, and what is felt must not fall");
        }
        for (std::int64_t step = 1; step <= steps; ++step) {
            curve.push_back(before + ((felt - before) * step / steps));
        }
    }
    if (list.children.size() < 2) log.report(list.position, "a curve needs two points or more");
    curve.resize(worst_level + 1, curve.empty() ? 0 : curve.back());
    return curve;
}

Curve read_curve(const Node* node, ErrorLog& log) {
    constexpr std::array<std::string_view, 3> powers{"linear", "square", "cube"};
    if (node == nullptr) return power_curve(2);
    if (node->kind == Node::Kind::array) return read_points(*node, log);
    const auto* const power = std::ranges::find(powers, node->text);
    if (power == powers.end()) {
        log.report(
            node->position,
            R"('curve' takes "linear", "square", "cube", or points such as [[0, 0], [60, 10], [100, 100]])");
    }
    return power_curve(static_cast<int>(power - powers.begin()) + 1);
}

minds::Need read_need(CastDraft& draft, const Node& entry) {
    draft.note(SoakPlan::Part::need, draft.prefix + entry.key, "need", entry.key_position);
    const Fields fields = draft.fields_of("need", entry, {"worst_in", "curve"});
    return {draft.claim_member(entry, "need"), draft.span(fields.find("worst_in"), 0, 1),
            read_curve(fields.find("curve"), draft.log)};
}

/// A list, or a table of each one's chance.
std::vector<Leaning> read_leanings(const CastDraft& draft, const Node* node) {
    const bool is_table = node != nullptr && node->kind == Node::Kind::table;
    std::vector<Leaning> leanings;
    for (const Node& entry : entries_of(is_table ? Node::Kind::table : Node::Kind::array, node, draft.log)) {
        if (is_table) {
            leanings.push_back({draft.named(draft.cast.traits, "trait", entry.key, entry.key_position),
                                number_in({0, 100}, &entry, draft.log).value_or(0)});
        } else if (const TraitId trait = draft.named(draft.cast.traits, "trait", &entry)) {
            if (std::ranges::count(leanings, trait, &Leaning::trait) == 0) leanings.push_back({trait});
        }
    }
    return leanings;
}

/// A form is a stat that is 1 while the character has it.
std::vector<minds::Template::StatStart> read_stats(const CastDraft& draft, const Fields& fields) {
    const Table<StatId, minds::Var>& stats = draft.cast.stats;
    std::vector<minds::Template::StatStart> starts;
    for (const Node& start : fields.entries("stats")) {
        if (const StatId stat = draft.named(stats, "stat", start.key, start.key_position)) {
            const std::int64_t most = std::min(stats[stat].max, RoomDefinition::max_number);
            const auto [low, high] = read_rising_span(start, {stats[stat].min, most}, draft.log);
            starts.push_back({stat, low, high});
        }
    }
    for (const Node& start : fields.entries("work")) {
        const auto [low, high] = read_rising_span(start, any_level, draft.log);
        if (const StatId priority = draft.work(start.key, start.key_position)) {
            starts.push_back({priority, low, high});
        }
    }
    if (const StatId form = draft.form(fields)) starts.push_back({form, 1, 1});
    return starts;
}

void read_inheritance(const CastDraft& draft, const Fields& fields, minds::Template& pattern) {
    for (const Node* const name : draft.texts(fields.find("inherits"))) {
        if (const TraitId trait = draft.find(draft.cast.traits, name->text)) {
            pattern.inherited_traits.push_back(trait);
            if (std::ranges::count(pattern.traits, trait, &Leaning::trait) == 0) {
                pattern.traits.push_back({trait, 0});
            }
        } else if (const StatId stat = draft.find(draft.cast.stats, name->text);
                   stat && draft.members.at(draft.cast.stats[stat].name) != "form") {
            pattern.inherited_stats.push_back(stat);
        } else {
            draft.log.report(name->position, stat ? "a form cannot be inherited"
                                                  : no_such("trait, stat or kind of work", name->text,
                                                            row_names(draft.cast.traits, draft.cast.stats)));
        }
    }
}

void read_template(CastDraft& draft, const Node& entry) {
    const Fields fields = draft.fields_of("character", entry,
                                          keys_of<minds::Template>(keys_of<ActorDefinition>(
                                              {"at", "count", "traits", "needs", "lacks", "stats", "form",
                                               "called", "work", "other_work", "inherits"})));
    minds::Template pattern{draft.prefix + entry.key};
    pattern.traits = read_leanings(draft, fields.find("traits"));
    for (const Node& start : fields.entries("needs")) {
        const auto [low, high] = read_rising_span(start, any_level, draft.log);
        pattern.starts.push_back(
            {draft.named(draft.cast.needs, "need", start.key, start.key_position), low, high});
    }
    const Node* const levels = fields.find("needs");
    for (const Node* const name : fields.texts("lacks")) {
        pattern.lacks.push_back(draft.named(draft.cast.needs, "need", name));
        if (levels != nullptr && levels->find(name->text) != nullptr) {
            draft.report(name->position, "it cannot both lack {} and have a level of it", quote(name->text));
        }
    }
    pattern.stats = read_stats(draft, fields);
    read_inheritance(draft, fields, pattern);
    pattern.called = draft.strings(fields.find("called"));
    draft.read(fields, pattern);
    const TemplateId id = draft.cast.templates.add(std::move(pattern));
    if (fields.has("other_work")) draft.other_work.emplace(id, fields.number("other_work", 0, any_level));
    draft.setting.add_characters(id, draft.cast.templates[id].name, entry, fields);
}

}  // namespace

void read_cast_tables(CastDraft& draft, const Fields& top) {
    CastDefinition& cast = draft.cast;
    for (const Node& entry :
         draft.named_entries(top.find("needs"), cast.needs.size(), CastDefinition::most_needs)) {
        cast.needs.add(read_need(draft, entry));
    }
    for (const Node& entry : draft.named_entries(top.find("traits"), cast.traits.size())) {
        cast.traits.add(
            {draft.claim_member(entry, "trait"), draft.amounts(&entry, {0, minds::most_percent})});
    }
    declare_society(draft, top);
    draft.setting.begin_file(draft, top);
    for (const Node& entry : draft.named_entries(top.find("characters"), cast.templates.size(),
                                                 minds::most_entries, "templates of characters")) {
        read_template(draft, entry);
    }
    read_objects(draft, top.find("objects"));
    read_society(draft, top);
    draft.setting.end_file(draft, top);
}

void settle_other_work(CastDraft& draft) {
    for (const auto& [pattern, priority] : draft.other_work) {
        std::vector<minds::Template::StatStart>& starts = draft.cast.templates[pattern].stats;
        for (const StatId stat : draft.cast.stats.ids()) {
            if (draft.is_work(stat) &&
                std::ranges::count(starts, stat, &minds::Template::StatStart::stat) == 0) {
                starts.push_back({stat, priority, priority});
            }
        }
    }
}

Count read_settings(CastDraft& draft, const Node* table) {
    constexpr Count usual_spares = 64;
    const Fields fields =
        draft.fields_of(table, "[minds]", keys_of<minds::Settings>({"spread", "spare_objects"}));
    minds::Settings& all = draft.cast.settings;
    draft.read(fields, all);
    if (const Node* const spread = fields.find("spread")) {
        std::tie(all.spread_at_best, all.spread_at_worst) = read_rising_span(*spread, any_percent, draft.log);
    }
    return fields.number("spare_objects", usual_spares, {0, CastDefinition::most_objects});
}

}  // namespace steelyard::content
