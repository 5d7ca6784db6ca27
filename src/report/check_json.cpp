#include <array>

#include "check/start.hpp"
#include "report/advice.hpp"
#include "report/finding.hpp"
#include "report/impasse_text.hpp"
#include "report/json.hpp"
#include "report/sentences.hpp"
#include "report/sketch.hpp"
#include "report/story/quest_text.hpp"
#include "report/strategy_text.hpp"
#include "report/trace_text.hpp"

namespace steelyard::report {
namespace {

template <class Enum, std::size_t size>
std::string_view word_for(Enum value, const std::array<const char*, size>& words) {
    return words[static_cast<std::size_t>(value)];
}

/// The message of a finding, and where it points.
Json remark_json(const Remark& remark) {
    return {{"message", remark.text},
            {"file", remark.origin != nullptr ? Json(remark.origin->file) : Json()},
            {"line", remark.origin != nullptr ? Json(remark.origin->line) : Json()}};
}

Json joined(Json first, const Json& second) {
    first.update(second);
    return first;
}

Json band_json(const ScaleRule& rule) {
    return {{"low", rule.band.low}, {"high", rule.band.high == no_limit ? Json() : Json(rule.band.high)}};
}

class RoomWriter {
public:
    explicit RoomWriter(const CheckedRoom& checked)
        : checked_(checked), room_(checked.room), result_(checked.result) {}

    [[nodiscard]] Json json() const {
        const Json softlocks = each(result_.softlocks);
        Json replays = Json::object();
        for (const auto& [trace, path] : checked_.replays) replays[trace] = path;
        Json cut_short = array_of(result_.cut_short, [](Warning::Kind kind) { return to_string(kind); });
        if (!result_.has_every_softlock) cut_short.push_back("softlocks");
        Json all{{"file", checked_.file},
                 {"level", or_null(checked_.level)},
                 {"name", room_.name()},
                 {"verdict", to_string(result_.verdict())},
                 {"states", result_.states},
                 {"covered", null_if_empty(result_.covered)},
                 {"limit", limit_json()},
                 {"timed_out", checked_.timed_out_after.has_value()},
                 {"solution", result_.solution ? of(*result_.solution) : Json()},
                 {"softlock", softlocks.empty() ? Json() : softlocks.front()},
                 {"violations", each(result_.violations)},
                 {"warnings", each(result_.warnings)},
                 {"softlocks", softlocks},
                 {"impasse", result_.impasse ? of(ImpasseText(room_, *result_.impasse)) : Json()},
                 {"scales", each(result_.scales)},
                 {"multipliers", each(result_.multipliers)},
                 {"advice", array_of(advice_for(checked_), [](const Remark& advice) { return advice.text; })},
                 {"cut_short", cut_short},
                 {"replays", replays},
                 {"starts", result_.starts},
                 {"brought", counts_json(room_, result_.brought)}};
        if (has_secrets()) return joined(all, secrets_json());
        if (!is_world()) return all;
        return joined(all, {{"has_goal", result_.has_goal},
                            {"doubts", each(result_.doubts)},
                            {"unproven", result_.unproven}});
    }

private:
    [[nodiscard]] bool is_world() const { return RoomData::of(room_).is_world; }

    [[nodiscard]] bool has_secrets() const { return !RoomData::of(room_).secrets.empty(); }

    [[nodiscard]] Json secrets_json() const {
        const std::optional<Dilemma>& dilemma = result_.dilemma;
        return {
            {"cases", RoomData::of(room_).cases()},
            {"seed", static_cast<std::uint64_t>(result_.seed)},
            {"strategy", result_.strategy ? strategy_json(room_, *result_.strategy) : Json()},
            {"dilemma",
             dilemma ? joined(of(dilemma->trace), {{"cases", cases_json(room_, dilemma->cases)}}) : Json()}};
    }

    [[nodiscard]] Json limit_json() const {
        constexpr std::array limits{"states", "memory", "moves", "players", "interrupted", "unknown"};
        if (checked_.is_undecided_by_time()) return "time";
        return result_.stopped_by ? Json(word_for(*result_.stopped_by, limits)) : Json();
    }

    template <class Item>
    [[nodiscard]] Json each(const std::vector<Item>& items) const {
        return array_of(items, [this](const Item& item) { return this->of(item); });
    }

    [[nodiscard]] Json of(const Trace& trace) const {
        Json json{{"actions", trace.actions()},
                  {"shortest", trace.is_shortest},
                  {"trace", array_of(trace.commands,
                                     [&](const Command& command) { return to_string(room_, command); })},
                  {"fatal", or_null(trace.fatal)},
                  {"steps", array_of(steps_of(World(room_, trace.seed), trace), [](const Step& step) {
                       return Json{{"text", step.text}, {"effects", step.effects}, {"fatal", step.is_fatal}};
                   })}};
        if (is_world() || has_secrets()) json["seed"] = static_cast<std::uint64_t>(trace.seed);
        return json;
    }

    [[nodiscard]] Json of(const Doubt& doubt) const {
        constexpr std::array kinds{"term", "budget",    "cascade", "players",
                                   "rule", "precision", "seed",    "no_story"};
        return joined({{"kind", word_for(doubt.kind, kinds)}, {"name", null_if_empty(doubt.name)}},
                      remark_json(remark_on(room_, doubt)));
    }

    [[nodiscard]] Json of(const Combination& combination) const {
        return combination_json(room_, combination);
    }

    [[nodiscard]] Json of(const ScaleAnswers& list) const {
        return {{"scale", room_.name_of(list.scale)},
                {"step", list.step},
                {"needs", band_json(list.rule)},
                {"combinations", array_of(list.answers,
                                          [&](const ScaleAnswers::Answer& answer) {
                                              return joined(of(answer.combination),
                                                            {{"reached", or_null(answer.is_reached)}});
                                          })},
                {"whole", list.is_whole}};
    }

    [[nodiscard]] Json of(const Impasse::Obstacle& obstacle) const {
        Json values = Json::object();
        for (const Impasse::Obstacle::Value& one : obstacle.values) values[one.term] = one.value;
        constexpr std::array kinds{"door",  "goal",  "action",      "signal",  "after",    "lose",
                                   "latch", "walls", "pit",         "block",   "stranded", "reset",
                                   "event", "spent", "untriggered", "moved_on"};
        return {{"kind", word_for(obstacle.kind, kinds)},
                {"name", null_if_empty(obstacle.name)},
                {"expression", obstacle.expression},
                {"values", values},
                {"holds_elsewhere", obstacle.holds_elsewhere},
                {"holds_briefly", obstacle.holds_briefly},
                {"place", name_or_null(room_, obstacle.place)},
                {"barrier", name_or_null(room_, obstacle.barrier)}};
    }

    [[nodiscard]] Json of(const Impasse::Shortfall& shortfall) const {
        const bool has_example = shortfall.blame == Impasse::Shortfall::Blame::reach;
        return {
            {"scale", room_.name_of(shortfall.scale)},
            {"best", shortfall.closest.reading()},
            {"needs", band_json(shortfall.rule)},
            {"fails", word_for(shortfall.blame, std::array{"sums", "reach", "unknown"})},
            {"refused", array_of(shortfall.refused, [this](ThingId thing) { return room_.name_of(thing); })},
            {"example", has_example ? of(shortfall.things) : Json()}};
    }

    [[nodiscard]] Json of(const ImpasseText& text) const {
        const Impasse& impasse = text.impasse();
        const auto name = [this](auto id) { return room_.name_of(id); };
        const auto item = [&](const auto& one) {
            return joined(this->of(one), remark_json(text.remark(one)));
        };
        const auto link_json = [](Impasse::Link link) {
            return Json{{"list", link.is_shortfall ? "scales" : "obstacles"}, {"index", link.index}};
        };
        return {{"reaches_goal", impasse.reaches_goal},
                {"barrier", name_or_null(room_, impasse.barrier)},
                {"unreached", array_of(impasse.unreached_areas, name)},
                {"unmoved", array_of(impasse.unmoved, name)},
                {"obstacles", array_of(impasse.obstacles, item)},
                {"scales", array_of(impasse.shortfalls, item)},
                {"given_when", impasse.is_given_when},
                {"most_at_goal", or_null(impasse.most_at_goal)},
                {"stranded", array_of(impasse.stranded, name)},
                {"whole", impasse.is_whole},
                {"chain", array_of(impasse.chain, link_json)}};
    }

    [[nodiscard]] Json stuck_json(const Softlock& softlock) const {
        return {{"cause", to_string(softlock.cause)},
                {"destroyed", counts_json(room_, softlock.destroyed)},
                {"impasse", of(ImpasseText(room_, softlock))},
                {"picture", sketch_lines(search::played(room_, softlock.trace))}};
    }

    [[nodiscard]] Json of(const Softlock& softlock) const {
        const Json start = joined(of(softlock.trace), {{"subject", null_if_empty(softlock.subject)}});
        return joined(joined(start, remark_json({sentence_for(room_, softlock), origin_of(room_, softlock)})),
                      stuck_json(softlock));
    }

    [[nodiscard]] Json of(const Violation& violation) const {
        const bool is_number = violation.kind == Violation::Kind::min_actions;
        Json json = joined({{"expect", key_of(violation.kind)},
                            {"rule", is_number ? Json(violation.min_actions) : Json(violation.expression)}},
                           of(violation.trace));
        if (violation.kind == Violation::Kind::unique) json["combinations"] = each(violation.combinations);
        return joined(json, remark_json({sentence_for(room_, violation), origin_of(room_, violation)}));
    }

    [[nodiscard]] Json of(const Warning& warning) const {
        Json json = joined({{"kind", to_string(warning.kind)},
                            {"subject", null_if_empty(warning.subject)},
                            {"names", warning.names}},
                           remark_json({sentence_for(room_, warning), origin_of(room_, warning)}));
        if (warning.trace) json.update(of(*warning.trace));
        if (warning.obstacle) json["obstacle"] = of(*warning.obstacle);
        if (warning.dead_end) json.update(stuck_json(*warning.dead_end));
        return json;
    }

    [[nodiscard]] Json of(const Multiplier& multiplier) const {
        return joined({{"kind", word_for(multiplier.kind, std::array{"things", "var", "clock"})},
                       {"names", multiplier.names},
                       {"values", multiplier.values}},
                      remark_json(remark_on(room_, multiplier)));
    }

    const CheckedRoom& checked_;
    const Room& room_;
    const CheckResult& result_;
};

}  // namespace

std::string check_json(const CheckedRooms& all) {
    std::string text = R"({"rooms": [)";
    for (const CheckedRoom& checked : all.rooms) {
        text += &checked == all.rooms.data() ? "\n" : ",\n";
        text += on_one_line(RoomWriter(checked).json());
    }
    return text + "\n]}\n";
}

}  // namespace steelyard::report
