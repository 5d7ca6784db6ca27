#include <fmt/format.h>

#include "content/room/draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

constexpr std::array<std::string_view, 3> threshold_keys{"equals", "at_least", "between"};

Weight tolerance_of(const Fields& fields) {
    return fields.number("tolerance", 0, not_negative);
}

void forbid_tolerance(const Fields& fields, std::string_view why) {
    fields.forbid_but_default("tolerance", 0, not_negative, why);
}

ScaleRule read_between(const Node& between, ErrorLog& log) {
    if (!is_a(Node::Kind::array, &between, log)) return {};
    if (between.children.size() != 2) {
        log.report(between.position, "'between' takes exactly two numbers: [low, high]");
        return {};
    }
    const auto low = number_in(not_negative, &between.children.front(), log);
    const auto high = number_in(not_negative, &between.children.back(), log);
    if (!low || !high) return {};
    if (*low > *high) {
        log.report(between.position, fmt::format("the range from {} to {} is empty", *low, *high));
    }
    return ScaleRule::between(*low, *high);
}

ScaleRule read_threshold(const Fields& fields, ErrorLog& log) {
    fields.report_missing({"equals", "at_least", "between", "reference", "readings"},
                          "one of 'equals', 'at_least', 'between' and 'reference'");
    fields.forbid_flag("exact", "is for a scale with a 'reference'");
    const Node* const chosen = fields.one_of(threshold_keys, "cannot be used with");
    if (chosen == nullptr) return {};
    if (chosen->key != "equals") forbid_tolerance(fields, "cannot be used with " + quote(chosen->key));
    if (chosen->key == "between") return read_between(*chosen, log);
    const Weight target = fields.number(chosen->key, 0, not_negative);
    return chosen->key == "equals" ? ScaleRule::equals(target, tolerance_of(fields))
                                   : ScaleRule::at_least(target);
}

ScaleRule read_reference(const Fields& fields) {
    for (const std::string_view key : threshold_keys) fields.forbid(key, "cannot be used with 'reference'");
    const Weight mass = fields.number("reference", 0, not_negative);
    if (fields.flag("exact")) return ScaleRule::exact_reference(mass, tolerance_of(fields));
    forbid_tolerance(fields, "needs 'exact = true' on a scale with a 'reference'");
    return ScaleRule::reference(mass);
}

void read_balance(Draft& draft, const Fields& fields, Scale& scale) {
    constexpr std::string_view why = "is not for a balance, which has 'left' and 'right'";
    fields.forbid_each({"pan", "reference", "equals", "at_least", "between"}, why);
    fields.forbid_flag("exact", why);
    scale.pan = draft.named<PanId>(Symbol::Kind::pan, fields.require("left"));
    const Node* const right = fields.require("right");
    scale.right_pan = draft.named<PanId>(Symbol::Kind::pan, right);
    if (scale.right_pan && scale.pan == scale.right_pan) {
        draft.report(right->position, "the balance names {} twice; it needs two pans", quote(right->text));
    }
    scale.rule = ScaleRule::balance(tolerance_of(fields), fields.number("min_total", 1, not_negative));
}

void read_single_pan(Draft& draft, const Fields& fields, Scale& scale) {
    fields.report_missing({"pan", "left", "right"}, "'pan', or 'left' and 'right'");
    fields.forbid_but_default("min_total", 1, not_negative, "is for a balance, which has 'left' and 'right'");
    scale.pan = draft.named<PanId>(Symbol::Kind::pan, fields.find("pan"));
    scale.rule = fields.has("reference") ? read_reference(fields) : read_threshold(fields, draft.log);
}

void read_weigh_in(Draft& draft, const Fields& fields, const Node& readings, ScaleDefinition& scale) {
    constexpr std::string_view why = "is not for a weigh-in, which has 'pan' and 'readings'";
    fields.forbid_each({"left", "right", "reference", "equals", "at_least", "between"}, why);
    for (const std::string_view key : {"exact", "latch"}) fields.forbid_flag(key, why);
    fields.forbid_but_default("hysteresis", 0, not_negative, why);
    fields.forbid_but_default("min_total", 1, not_negative, why);
    scale.pan = draft.named<PanId>(Symbol::Kind::pan, fields.require("pan"));
    scale.rule = ScaleRule::equals(0, tolerance_of(fields));
    scale.progress = draft.progress_of(ScaleId{draft.room.scales.size()});
    for (const Node& reading : entries_of(Node::Kind::array, &readings, draft.log)) {
        scale.readings.push_back(number_in(not_negative, &reading, draft.log).value_or(0));
    }
    if (readings.kind == Node::Kind::array && readings.children.empty()) {
        draft.report(readings.position, "'readings' needs at least one");
    }
}

ScaleDefinition read_scale(Draft& draft, const Node& entry) {
    const Fields fields = draft.fields_of(
        "scale", entry,
        keys_of<ScaleDefinition>({"pan", "equals", "at_least", "between", "tolerance", "left", "right",
                                  "min_total", "reference", "exact", "after", "readings"}));
    ScaleDefinition scale;
    scale.name = entry.key;
    if (const Node* readings = fields.find("readings")) {
        read_weigh_in(draft, fields, *readings, scale);
    } else if (fields.has("left") || fields.has("right")) {
        read_balance(draft, fields, scale);
    } else {
        read_single_pan(draft, fields, scale);
    }

    draft.read(fields, scale);
    if (scale.rule.latch && scale.rule.hysteresis > 0) {
        fields.forbid("hysteresis", "cannot be used with 'latch': a latched scale never turns off");
    }
    if (scale.include_load && !scale.include_avatar) {
        fields.forbid("include_load", "needs 'include_avatar = true'");
    }
    if (const Node* after = fields.find("after")) scale.after = draft.expression(after, 1);
    return scale;
}

}  // namespace

void read_scales(Draft& draft) {
    for (const Node* entry : draft.names.entries(Symbol::Kind::scale)) {
        draft.room.scales.add(read_scale(draft, *entry));
    }
}

}  // namespace steelyard::content
