#include <algorithm>

#include <fmt/format.h>

#include "content/minds/cast_draft.hpp"
#include "content/room/common.hpp"
#include "content/room/counters.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

constexpr std::array<std::string_view, 4> keys_of_a_cast{"packs", "minds", "vars", "budgets"};

/// Where characters and objects are put is the game's to say, so a pack's `at` and bodies are passed over.
class Alone final : public Setting {
public:
    explicit Alone(ErrorLog& log) : log_(log) {}

    [[nodiscard]] bool has_name(std::string_view name) const override {
        return std::ranges::count(names, name) > 0;
    }

    [[nodiscard]] Resolved resolve(const Reference& reference) override {
        if (reference.member.text.empty()) {
            return find(reference.name.text).map_error([&](std::string message) {
                return ExpressionError{reference.name.offset, std::move(message)};
            });
        }
        return failure(ExpressionError{
            reference.name.offset,
            "this needs a world; alone, a cast has only needs, traits, objects, vars and the clock"});
    }

    [[nodiscard]] Term var(const Node& entry) override {
        const auto term = find(entry.key);
        if (!term) log_.report(entry.key_position, term.error());
        return term.value_or(Term{});
    }

    [[nodiscard]] std::uint32_t subject(minds::Step::Verb verb, const Node& entry) override {
        log_.report(entry.key_position, verb == minds::Step::Verb::go
                                            ? R"(with no world, a script can go only to "object")"
                                            : quote(entry.key) + " needs a world");
        return 0;
    }

    void end_file(CastDraft& /*draft*/, const Fields& top) override {
        for (const std::string_view key : tables_of_a_story) {
            top.forbid(key, "needs a world, which can do without a map");
        }
    }

    std::vector<std::string_view> names;

private:
    [[nodiscard]] Result<Term, std::string> find(std::string_view name) const {
        if (!has_name(name)) {
            return failure(fmt::format("no var named {}{}", quote(name), suggestion(name, names)));
        }
        return make_term(TermKind::var,
                         static_cast<std::uint32_t>(std::ranges::find(names, name) - names.begin()));
    }

    ErrorLog& log_;
};

}  // namespace

minds::CastDefinition read_cast(const Node& root, std::string_view source, const Files& files,
                                ErrorLog& log) {
    check_format(root, log);
    const std::vector<std::string_view> keys = keys_of_a_pack_and(keys_of_a_cast);
    const Fields top(&root, "a cast", keys, log);
    top.report_missing({"format"}, "'format = 1' at the top");
    Alone alone(log);
    CastDraft draft{source, log, alone};
    for (const Node& entry : draft.named_entries(top.find("vars"), 0)) {
        const Fields fields =
            draft.fields_of(&entry, "the var " + quote(entry.key), keys_of<VarDefinition>());
        draft.cast.own_vars.push_back({read_var(entry, fields, log)});
        alone.names.emplace_back(entry.key);
    }
    read_settings(draft, top.find("minds"));
    draft.cast.settings.decisions =
        read_budget(draft.fields_of(top.find("budgets"), "[budgets]", {"decisions"}).find("decisions"), log);
    read_cast_tables(draft, top);
    read_packs(draft, top.find("packs"), files);
    settle_counters(draft.cast);
    return std::move(draft.cast);
}

}  // namespace steelyard::content
