#include "rules/validate.hpp"

#include "minds/definition.hpp"

namespace steelyard::minds {
namespace {

/// Shows `test` every term that a definition reads or sets.
bool all_terms_in(const Description& definition, std::function<bool(Term)> test) {
    struct Tester final : MemberVisitor {
        void term(Term& value) override { all = all && passes(value); }

        std::function<bool(Term)> passes;
        bool all = true;
    } tester;
    tester.passes = std::move(test);
    definition(tester);
    return tester.all;
}

bool fits_its_object(const CastDefinition& cast, const Offer& offer) {
    const auto goes_to_it = [](const Step& step) { return step.verb == Step::Verb::go && step.subject == 0; };
    if (!offer.kind) return std::ranges::none_of(offer.script, goes_to_it);
    return offer.post < cast.kinds[offer.kind].posts.size() &&
           all_terms_in(
               inspect(offer),
               [&](Term term) {
                   return !is(term, TermKind::object_var) ||
                          cast.object_vars[ObjectVarId{term.first}].kind == offer.kind;
               });
}

}  // namespace

std::optional<std::string> validate_links(const CastDefinition& cast) {
    for (const Var& var : cast.object_vars) {
        if (!var.kind) return "the var '" + var.name + "' belongs to no kind of object";
    }
    for (const Template& pattern : cast.templates) {
        for (const auto [stat, low, high] : pattern.stats) {
            if (low >= cast.stats[stat].min && high <= cast.stats[stat].max) continue;
            return "the template '" + pattern.name + "' starts a stat outside its range";
        }
    }
    for (const Offer& offer : cast.offers) {
        if (!fits_its_object(cast, offer)) return "the offer '" + offer.name + "' does not fit its object";
    }
    return std::nullopt;
}

std::optional<std::string> validate(const CastDefinition& cast) {
    if (auto fault = validate_members(inspect(cast), {{"var", cast.own_vars.size()}})) return fault;
    const auto needs_no_world = [](Term term) { return !is_host_term(term) || is(term, TermKind::var); };
    return all_terms_in(inspect(cast), needs_no_world) ? validate_links(cast) : "it needs a world";
}

}  // namespace steelyard::minds
