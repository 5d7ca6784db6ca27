#include "report/answers_text.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "check/review/formula.hpp"
#include "check/review/scale_uses.hpp"
#include "report/sentences.hpp"
#include "world/design_notes.hpp"

namespace steelyard::report {
namespace {

/// For each scale, the expressions that have its reading.
std::map<ScaleId, std::vector<std::string>> readers_of_scales(const RoomData& room) {
    std::map<ScaleId, std::vector<std::string>> readers;
    for_each_expression(with_expectations(room), [&](const Expression& expression) {
        std::set<ScaleId> read;
        for_each_term(expression, [&](Term term) {
            if (info_of(term).reads == StatePart::scale_load) read.emplace(term.first);
        });
        if (read.empty()) return;
        const std::string text = in_ticks(search::text_of(room, expression));
        for (const ScaleId scale : read) readers[scale].push_back(text);
    });
    return readers;
}

AnswersText answers_of(const Room& room, const ScaleAnswers& list, const search::ScaleUse& use) {
    const Scale& scale = room.scale(list.scale);
    std::string count = (list.is_whole ? "" : "at least ") + counted(list.answers.size(), "combination");
    if (list.answers.empty()) count = list.is_whole ? "no combination" : "too many sums to try";
    AnswersText text{
        fmt::format("{}{} {} {}, and has {}", scale.name,
                    scale.readings.empty() ? "" : fmt::format(", for reading {},", list.step + 1),
                    use.is_puzzle() ? "needs" : "turns on at", target_text(list.rule), count)};
    std::vector<ScaleAnswers::Answer> answers = list.answers;
    std::ranges::stable_partition(answers,
                                  [](const auto& answer) { return answer.is_reached.value_or(false); });
    for (const auto& [combination, is_reached] : answers) {
        std::string_view standing = "not seen before the search was cut short";
        if (is_reached) standing = *is_reached ? "can be reached" : "cannot be reached";
        text.answers.push_back(fmt::format(
            "{}: {}", combination_text(room, combination, list.rule.kind == ScaleRule::Kind::balance),
            standing));
    }
    return text;
}

}  // namespace

std::vector<AnswersText> answers_text(const Room& room, const std::vector<ScaleAnswers>& scales) {
    const Table<ScaleId, search::ScaleUse> uses = search::uses_of_scales(RoomData::of(room));
    auto readers = readers_of_scales(RoomData::of(room));
    std::vector<AnswersText> texts;
    texts.reserve(scales.size());
    for (const ScaleAnswers& list : scales) {
        texts.push_back(uses[list.scale].is_only_read
                            ? AnswersText{fmt::format("{} is used only for its reading, in {}",
                                                      room.name_of(list.scale), listed(readers[list.scale]))}
                            : answers_of(room, list, uses[list.scale]));
    }
    return texts;
}

}  // namespace steelyard::report
