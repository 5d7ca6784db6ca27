#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "base/work_queue.hpp"
#include "minds/analysis.hpp"
#include "minds/society/definition.hpp"
#include "rules/condition_index.hpp"
#include "rules/effect.hpp"
#include "steelyard/minds/cast.hpp"

namespace steelyard::minds {

using ObjectVarId = Id<struct ObjectVarTag>;

/// Designers write a need from 0, fully met, to this many points, its worst.
inline constexpr std::int64_t worst_level = 100;

/// Cooked casts hold these numbers. Any kind of term below them is the host's.
enum class TermKind : std::uint16_t {
    need = 256,  ///< NeedId
    trait,       ///< TraitId
    object_var,  ///< ObjectVarId
    broken,
    users,
    tick,
    day,
    hour,
    stat,          ///< StatId
    relation,      ///< RelationId
    memory,        ///< MemoryId
    memory_about,  ///< MemoryId
    situation,     ///< SituationId
    made_from,     ///< TemplateId
    doing,         ///< OfferId
    gone,
    beside,
    news,
};

[[nodiscard]] constexpr Term make_term(TermKind kind, std::uint32_t index = 0) {
    return {static_cast<std::uint32_t>(kind), index};
}

[[nodiscard]] constexpr bool is_hosts(Term term) {
    return without_roles(term).kind < make_term(TermKind::need).kind;
}

[[nodiscard]] constexpr bool is(Term term, TermKind kind) {
    return without_roles(term).kind == make_term(kind).kind;
}

struct Need {
    std::string name;
    Tick worst_in = 0;  ///< With 0, time does not change it.
    /// How much it is felt at each whole level. It never falls.
    std::vector<std::int64_t> curve{};
};

/// An amount for one need: a change in points, or a weight in percent.
struct NeedAmount {
    NeedId need{};
    std::int64_t amount = 0;
};

struct Trait {
    std::string name;
    std::vector<NeedAmount> weights{};
};

struct Template {
    struct Start {
        NeedId need{};
        std::int64_t low = 0;
        std::int64_t high = 0;
    };
    struct Leaning {
        TraitId trait{};
        std::int64_t percent = 100;
    };

    struct StatStart {
        StatId stat{};
        std::int64_t low = 0;
        std::int64_t high = 0;
    };

    std::string name;
    std::vector<Start> starts{};
    std::vector<Leaning> traits{};
    std::vector<NeedId> lacks{};
    std::vector<StatStart> stats{};
    /// What texts call those who are made from it, in order.
    std::vector<std::string> called{};
    bool starts_gone = false;
};

struct Var {
    std::string name;
    std::int64_t start = 0;
    std::int64_t min = 0;
    std::int64_t max = 1;
    KindId kind{};  ///< If each object of a kind has one.
};

/// Slots and a queue, which some of an object's offers share.
struct Post {
    Count slots = 1;
    Count queue = 0;
};

struct Kind {
    std::string name;
    std::vector<Post> posts{};
};

struct Step {
    enum class Verb : std::uint8_t { wait, go, take, put, act };

    /// For `take`, as many as there are and fit; for `put`, all that are carried.
    static constexpr Count all = 0;

    Verb verb = Verb::wait;
    /// The host's thing or action; for `go`, a reference to a landmark, or 0 for the object.
    std::uint32_t subject = 0;
    std::int64_t amount = 0;  ///< Of ticks or of things.
    Expression condition{1};
    AnimationId animation{};
    /// Spread over a wait. Otherwise they come at the step's end, as the effects do.
    std::vector<NeedAmount> changes{};
    std::vector<Effect> effects{};
    /// In a move: it passes on a memory, and those with these tags come to mind first.
    std::optional<std::vector<std::string>> tells{};

    [[nodiscard]] bool is_gradual() const { return verb == Verb::wait && amount > 0 && !changes.empty(); }
    [[nodiscard]] bool is_unconditional() const {
        return condition.code().size() == 1 && condition.code().front().constant != 0;
    }
};

/// An object's, a situation's, or with neither a move toward another character.
struct Offer {
    struct Consideration {
        std::string name;
        Expression percent{};
    };

    std::string name;
    KindId kind{};
    std::uint32_t post = 0;
    std::vector<NeedAmount> advertises{};
    Expression condition{1};
    std::vector<Consideration> considerations{};
    std::vector<Step> script{};
    bool is_firm = false;  ///< Once its script has begun, the character does not think again.
    bool repairs = false;
    SituationId situation{};
    /// Of a move: the answer's points before any influence.
    std::int64_t answer = 0;
    /// So many steps at the script's end are for when the answer is no, and the rest for when it is yes.
    std::uint32_t refusal_steps = 0;

    [[nodiscard]] bool is_move() const { return !kind && !situation; }
    [[nodiscard]] std::size_t first_refusal_step() const { return script.size() - refusal_steps; }
    /// The steps from that one to the end of its part.
    [[nodiscard]] std::span<const Step> steps_from(std::size_t first) const {
        return std::span(script)
            .first(first < first_refusal_step() ? first_refusal_step() : script.size())
            .subspan(first);
    }
};

struct Animation {
    std::string name;
};

/// docs/minds.md says what each does.
struct Settings {
    Tick day = 1440;
    Tick patience = 30;
    std::int64_t threshold = 1;
    std::int64_t spread_at_best = 10;
    std::int64_t spread_at_worst = 30;
    std::int64_t commitment = 50;
    bool reservations = true;
    Tick shun_for = 600;
    Tick rethink = 30;
    Tick idle = 10;
    Count candidates = 4;
    std::int64_t range = 60'000;
    Budget decisions{};
    Budget routes{};
    Count memories = 0;  ///< With 0, there is no limit.
    Tick recovery = 600;
    std::int64_t learning = 0;
    Tick doubt = 43'200;
    Count playouts = 3;
};

/// A cast as plain data. Whoever fills it in answers for its having no `validate` it.
struct CastDefinition {
    static constexpr std::size_t most_needs = 32;
    /// Of each other table, and of one offer's steps.
    static constexpr std::size_t most_entries = 4096;
    static constexpr std::size_t most_posts = 16;
    static constexpr std::size_t most_considerations = 32;
    static constexpr std::size_t most_influences = 65'536;
    /// Of stats, of relations, and of desires.
    static constexpr std::size_t most_measures = 64;
    static constexpr Count most_memories = 256;
    static constexpr std::size_t most_objects = 262'144;
    static constexpr std::size_t most_characters = 1'000'000;
    static constexpr Tick longest_span = 10'000'000;
    static constexpr Count most_slots = 1'000'000;
    static constexpr Count most_candidates = 64;
    static constexpr std::int64_t longest_range = 60'000;
    static constexpr std::int64_t most_percent = 1000;
    /// In points. A step can change a need by more than its range, to outweigh its rise over a long wait.
    static constexpr std::int64_t largest_change = 1000;
    /// In percent and in points. These two stop only where a score would overflow.
    static constexpr std::int64_t largest_weight = 100'000'000;
    static constexpr std::int64_t largest_foreseen = 1'000'000'000;

    Table<NeedId, Need> needs;
    Table<TraitId, Trait> traits;
    Table<TemplateId, Template> templates;
    Table<KindId, Kind> kinds;
    Table<ObjectVarId, Var> object_vars;
    Table<OfferId, Offer> offers;
    Table<AnimationId, Animation> animations;
    /// Of a cast that is used alone. Its host's terms are their indexes.
    std::vector<Var> own_vars;
    Settings settings;
    Table<StatId, Var> stats;
    Table<RelationId, Relation> relations;
    Table<MemoryId, MemoryKind> memories;
    Table<SituationId, Situation> situations;
    std::vector<Influence> influences;
    std::vector<Desire> desires;

    [[nodiscard]] bool looks_ahead() const { return settings.playouts > 0 && !desires.empty(); }
};

}  // namespace steelyard::minds

namespace steelyard {

/// What a `Cast` holds: its definition, and the tables worked out from that once.
struct CastData : minds::CastDefinition {
    /// A need's level is kept in these, so that a tick's change is a whole number of them.
    static constexpr std::int64_t grains_in_point = 100'000'000;
    static constexpr std::int64_t grains_in_part = grains_in_point / Fraction::parts_in_percent;

    explicit CastData(minds::CastDefinition definition);

    [[nodiscard]] static Cast make(minds::CastDefinition definition);
    [[nodiscard]] static Cast share(std::shared_ptr<const CastData> data) { return Cast(std::move(data)); }
    [[nodiscard]] static const CastData& of(const Cast& cast) { return *cast.data_; }

    [[nodiscard]] std::vector<const Expression*> conditions_of_influences() const;

    Table<KindId, std::vector<OfferId>> offers_of;
    std::vector<OfferId> offers_of_objects;
    std::vector<OfferId> moves;
    std::vector<OfferId> offers_of_situations;
    ConditionIndex influence_index;  ///< Of the influences.
    Table<RelationId, std::string> relation_field;
    Table<KindId, std::vector<minds::ObjectVarId>> vars_of;
    minds::CastAnalysis analysis;
    /// In grains a tick.
    Table<NeedId, std::int64_t> rise;
    /// What draws for a need or a trait start from. They go by name, so that a patch shifts none.
    Table<NeedId, std::uint64_t> need_salt;
    Table<TraitId, std::uint64_t> trait_salt;
    /// The sum of a script's waits.
    Table<OfferId, Tick> duration;
    std::size_t most_posts_of_a_kind = 1;
};

}  // namespace steelyard
