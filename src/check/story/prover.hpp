#pragma once

#include "check/story/effort.hpp"
#include "check/story/guided_search.hpp"

namespace steelyard::search::quest {

/// The answer to whether a story can come to some kind of state.
struct Proof {
    /// Real plays that get there.
    std::vector<Trace> traces{};
    bool is_impossible = false;
    /// Why there is neither a trace nor a proof.
    Effort::Limit stopped_by{};
    std::vector<Doubt> doubts{};
    /// For a player who is stuck: whether a trace was found for every command that may be to blame.
    bool has_every_cause = false;
    /// How many states a proof that it is impossible covered.
    std::string covered{};

    [[nodiscard]] bool is_settled() const { return is_impossible || !traces.empty(); }
};

/// Which states count as stuck.
struct Predicament {
    /// A story that can still be lost is not stuck.
    bool loss_is_a_way_out = true;
    bool only_at_the_start = false;
    /// It does not count where time alone may be to blame.
    bool only_by_choice = false;
};

/// Answers questions by models of rising precision. A model rules a state out, or else guides a search for a
/// real play. If neither settles the question, it tries the next.
class Prover {
public:
    /// Plays start at `root`, or if that is null in new worlds. All must outlive it.
    Prover(const StoryAnalysis& analysis, const World* root, Effort& effort)
        : analysis_(analysis), root_(root), effort_(effort) {}

    /// Each uses up to so many moves.
    [[nodiscard]] Proof reach(const Target& target, std::uint64_t moves);
    [[nodiscard]] Proof strand(Predicament predicament, std::uint64_t moves);

private:
    /// One model, and what is needed to use it.
    struct Attempt {
        StoryModel& model;
        const Driver& driver;
        /// What a search for a real play may use.
        std::uint64_t moves;
        Proof& proof;
    };

    struct Question {
        std::vector<Expression> reads;
        const Expression* avoid = nullptr;
        /// It is asked only of the rough model.
        bool is_rough = false;
        std::function<void(const Attempt&)> ask;
    };

    [[nodiscard]] Proof answer(const Question& question, std::uint64_t moves);
    void refine(const Question& question, SearchMeter& meter, Proof& proof);
    void find_stuck(const Attempt& attempt, Predicament predicament);
    void find_causes(const Attempt& attempt, StateSet hopeless, const Aim& aim, bool only_by_choice);
    /// Adds a real play to the proof, and returns whether it found one.
    bool find(const Attempt& attempt, const Approach& approach, const Aim& aim, Persistence persistence);
    /// The same, and it tries far longer if the model is sure that some draws give one.
    bool insist(const Attempt& attempt, StateSet target, const Aim& aim);

    const StoryAnalysis& analysis_;
    const World* root_;
    Effort& effort_;
};

}  // namespace steelyard::search::quest
