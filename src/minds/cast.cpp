#include <algorithm>
#include <array>
#include <utility>

#include "base/checksum.hpp"
#include "base/envelope.hpp"
#include "base/names.hpp"
#include "minds/definition.hpp"
#include "rules/codec.hpp"
#include "rules/validate.hpp"
#include "steelyard/minds/choice.hpp"
#include "steelyard/minds/task.hpp"

namespace steelyard {
namespace minds {
namespace {

/// Shows every term that a definition reads or sets to a function, which may change it.
struct TermVisitor final : MemberVisitor {
    explicit TermVisitor(std::function<void(Term&)> function) : visit(std::move(function)) {}
    void term(Term& value) override { visit(value); }

    std::function<void(Term&)> visit;
};

bool all_terms_in(const Description& definition, const std::function<bool(Term)>& test) {
    bool all = true;
    TermVisitor tester([&](Term term) { all = all && test(term); });
    definition(tester);
    return all;
}

bool has_only_vars_of(const CastDefinition& cast, KindId kind, const Description& rules) {
    return all_terms_in(rules, [&](Term term) {
        return !is(term, TermKind::object_var) || cast.object_vars[ObjectVarId{term.first}].kind == kind;
    });
}

bool fits_its_object(const CastDefinition& cast, const Offer& offer) {
    const auto goes_to_it = [](const Step& step) { return step.verb == Step::Verb::go && step.subject == 0; };
    if (!offer.kind) return std::ranges::none_of(offer.script, goes_to_it);
    return offer.post < cast.kinds[offer.kind].posts.size() &&
           has_only_vars_of(cast, offer.kind, inspect(offer));
}

}  // namespace

std::optional<std::string> validate_links(const CastDefinition& cast) {
    for (const Var& var : cast.object_vars) {
        if (!var.kind) return "the var '" + var.name + "' belongs to no kind of object";
    }
    for (const Template& made_from : cast.templates) {
        for (const auto [stat, low, high] : made_from.stats) {
            if (low >= cast.stats[stat].min && high <= cast.stats[stat].max) continue;
            return "the template '" + made_from.name + "' starts a stat outside its range";
        }
    }
    for (const Offer& offer : cast.offers) {
        if (!fits_its_object(cast, offer)) return "the offer '" + offer.name + "' does not fit its object";
    }
    for (const Timer& timer : cast.timers) {
        if (!has_only_vars_of(cast, timer.kind, inspect(timer))) {
            return "the timer '" + timer.name + "' does not fit its object";
        }
    }
    return std::nullopt;
}

std::optional<std::string> validate(const CastDefinition& cast) {
    if (auto fault = validate_members(inspect(cast), {{"var", cast.own_vars.size()}})) return fault;
    const auto needs_no_world = [](Term term) { return !is_host_term(term) || is(term, TermKind::var); };
    bool is_self_contained = all_terms_in(inspect(cast), needs_no_world);
    cast.for_each_step([&](const Step& step) {
        is_self_contained =
            is_self_contained && step.verb != Step::Verb::follow && step.world_effects.empty();
    });
    return is_self_contained ? validate_links(cast) : "it needs a world";
}

}  // namespace minds

CastData::CastData(minds::CastDefinition definition)
    : minds::CastDefinition(std::move(definition)),
      offers_of(kinds.size()),
      influence_index(conditions_of_influences()),
      vars_of(kinds.size()),
      timers_of(kinds.size()),
      analysis(*this) {
    constexpr std::int64_t whole_need = minds::worst_level * grains_in_point;
    for (const minds::Need& need : needs) {
        rise.add(need.worst_in > 0 ? (whole_need + need.worst_in - 1) / need.worst_in : 0);
        need_salt.add(checksum(need.name));
    }
    for (const minds::Trait& trait : traits) trait_salt.add(~checksum(trait.name));
    for (const minds::Kind& kind : kinds) {
        most_posts_of_a_kind = std::max(most_posts_of_a_kind, kind.posts.size());
    }
    for (const minds::ObjectVarId var : object_vars.ids()) vars_of[object_vars[var].kind].push_back(var);
    for (const minds::TimerId timer : timers.ids()) timers_of[timers[timer].kind].push_back(timer);
    for (const minds::Relation& relation : relations) relation_field.add("relation:" + relation.name);
    for (const minds::Offer& offer : offers) {
        const OfferId id = duration.add(0);
        for (const minds::Step& step : offer.script) {
            if (step.is_pause()) duration[id] += step.amount;
        }
        if (!offer.kind) {
            (offer.is_move() ? moves : offers_of_situations).push_back(id);
            continue;
        }
        offers_of[offer.kind].push_back(id);
        offers_of_objects.push_back(id);
    }
}

std::vector<const Expression*> CastData::conditions_of_influences() const {
    std::vector<const Expression*> conditions;
    conditions.reserve(influences.size());
    for (const minds::Influence& influence : influences) conditions.push_back(&influence.condition);
    return conditions;
}

Cast CastData::make(minds::CastDefinition definition) {
    return share(std::make_shared<const CastData>(std::move(definition)));
}

Cast::Cast() : Cast(CastData::make({})) {}
Cast::Cast(std::shared_ptr<const CastData> data) : data_(std::move(data)) {}

Bytes cook(const Cast& cast) {
    return seal(Format::cast, encode_definition(inspect<minds::CastDefinition>(CastData::of(cast))));
}

Result<Cast, ReadError> read_cooked_cast(ByteView bytes) {
    minds::CastDefinition cast;
    const auto read = decode_definition(Format::cast, bytes, [&](MemberVisitor& v) { v(cast); });
    if (!read) return failure(read.error());
    // Version 5 gave a cast's own vars the number that scales have in a room.
    minds::TermVisitor upgrade([](Term& term) {
        if (is(term, TermKind::scale)) term = make_term(TermKind::var, term.first);
    });
    upgrade(cast);
    if (const std::optional<std::string> flaw = validate(cast)) {
        return failure(malformed(Format::cast, *flaw));
    }
    return CastData::make(std::move(cast));
}

std::string_view to_string(Task::Stage stage) {
    constexpr std::array<std::string_view, 4> words{"idle", "approaching", "queueing", "performing"};
    return words[static_cast<std::size_t>(stage)];
}

std::string_view to_string(TaskEnding ending) {
    constexpr std::array<std::string_view, 9> words{"finished",    "dropped",  "interrupted",
                                                    "unavailable", "broken",   "crowded",
                                                    "failed",      "no_route", "refused"};
    return words[static_cast<std::size_t>(ending)];
}

std::string_view to_string(Candidate::Standing standing) {
    constexpr std::array<std::string_view, 16> words{
        "chosen", "unlucky", "outscored", "committed", "slight",    "unseen",       "absent",    "shunned",
        "sound",  "full",    "condition", "no_route",  "not_there", "cannot_carry", "unwilling", "reserved"};
    return words[static_cast<std::size_t>(standing)];
}

// clang-format off
IdRange<KindId> Cast::kinds() const { return data_->kinds.ids(); }
IdRange<NeedId> Cast::needs() const { return data_->needs.ids(); }
IdRange<OfferId> Cast::offers() const { return data_->offers.ids(); }
IdRange<RelationId> Cast::relations() const { return data_->relations.ids(); }
IdRange<StatId> Cast::stats() const { return data_->stats.ids(); }
IdRange<TemplateId> Cast::templates() const { return data_->templates.ids(); }
IdRange<TraitId> Cast::traits() const { return data_->traits.ids(); }

const std::string& Cast::name_of(AnimationId id) const { return data_->animations[id].name; }
const std::string& Cast::name_of(KindId id) const { return data_->kinds[id].name; }
const std::string& Cast::name_of(MemoryId id) const { return data_->memories[id].name; }
const std::string& Cast::name_of(NeedId id) const { return data_->needs[id].name; }
const std::string& Cast::name_of(OfferId id) const { return data_->offers[id].name; }
const std::string& Cast::name_of(RelationId id) const { return data_->relations[id].name; }
const std::string& Cast::name_of(StatId id) const { return data_->stats[id].name; }
const std::string& Cast::name_of(TemplateId id) const { return data_->templates[id].name; }
const std::string& Cast::name_of(TraitId id) const { return data_->traits[id].name; }

AnimationId Cast::find_animation(std::string_view name) const { return find_by_name(data_->animations, name); }
KindId Cast::find_kind(std::string_view name) const { return find_by_short_name(data_->kinds, name); }
MemoryId Cast::find_memory(std::string_view name) const { return find_by_short_name(data_->memories, name); }
NeedId Cast::find_need(std::string_view name) const { return find_by_short_name(data_->needs, name); }
OfferId Cast::find_offer(std::string_view name) const { return find_by_short_name(data_->offers, name); }
RelationId Cast::find_relation(std::string_view name) const { return find_by_short_name(data_->relations, name); }
StatId Cast::find_stat(std::string_view name) const { return find_by_short_name(data_->stats, name); }
TemplateId Cast::find_template(std::string_view name) const { return find_by_short_name(data_->templates, name); }
TraitId Cast::find_trait(std::string_view name) const { return find_by_short_name(data_->traits, name); }
// clang-format on

}  // namespace steelyard
