#include <algorithm>

#include "content/minds/cast_draft.hpp"
#include "content/minds/packs.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

constexpr std::array<std::string_view, 4> keys_of_a_cast{"packs", "minds", "vars", "budgets"};

/// Where characters and objects are put is the game's to say, so a pack's `at` and bodies are passed over.
class NoWorld final : public Setting {
public:
    explicit NoWorld(ErrorLog& log) : log_(log) {}

    [[nodiscard]] bool has_name(std::string_view name) const override {
        return std::ranges::count(names, name) > 0;
    }

    [[nodiscard]] Resolved resolve(const Reference& reference) override {
        const Word name = reference.name;
        if (!reference.member.text.empty()) {
            return error_at(
                name,
                "this needs a world; alone, a cast has only needs, traits, objects, vars and the clock");
        }
        if (const auto var = index_among(names, name.text)) return make_term(TermKind::var, *var);
        return error_at(name, no_such("var", name.text, names));
    }

    [[nodiscard]] Term var(const Node& entry) override {
        const auto term = resolve({{entry.key}, {}, {}});
        if (!term) log_.report(entry.key_position, term.error().message);
        return term.value_or(Term{});
    }

    [[nodiscard]] std::uint32_t subject(minds::Step::Verb verb, const Node& entry) override {
        log_.report(entry.key_position, verb == minds::Step::Verb::go
                                            ? R"(with no world, a script can go only to "object")"
                                            : quote(entry.key) + " needs a world");
        return 0;
    }

    void end_file(CastDraft& /*draft*/, const Fields& top) override {
        top.forbid_each(tables_of_a_story(), "needs a world, which can do without a map");
    }

    std::vector<std::string_view> names;

private:
    ErrorLog& log_;
};

}  // namespace

minds::CastDefinition read_cast(const Node& root, std::string_view source, const Files& files,
                                ErrorLog& log) {
    const std::optional<Node> joined = with_shared_tables(root, files, log);
    const Fields top = top_fields(joined ? *joined : root, "a cast", keys_of_a_pack_and(keys_of_a_cast), log);
    NoWorld alone(log);
    CastDraft draft{{source, log, {}}, alone};
    for (const Node& entry : draft.named_entries(top.find("vars"), 0)) {
        const Fields fields = draft.fields_of("var", entry, keys_of<VarDefinition>());
        if (alone.has_name(entry.key)) {
            draft.report(entry.key_position, "{} is already the name of a var", quote(entry.key));
        }
        draft.cast.own_vars.push_back({read_var(draft, entry, fields)});
        alone.names.emplace_back(entry.key);
    }
    read_settings(draft, top.find("minds"));
    draft.cast.settings.decisions =
        read_budget(draft.fields_of(top.find("budgets"), "[budgets]", {"decisions"}).find("decisions"), log);
    read_cast_tables(draft, top);
    read_packs(draft, top.find("packs"), files);
    settle_other_work(draft);
    settle_counters(draft.cast);
    return std::move(draft.cast);
}

}  // namespace steelyard::content
