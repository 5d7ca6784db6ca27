#pragma once

#include <deque>
#include <set>

#include "check/diagrams/saturation.hpp"
#include "check/story/interval.hpp"

namespace steelyard::search::quest {

using symbolic::Function;
using symbolic::StateSet;

/// A condition on a model's states. `low` is where it surely holds, and `high` where it may.
using Truth = Interval<Function>;

/// `skip` changes nothing. `refuse` has no outcome, like a command that is refused.
enum class Program : std::uint32_t { skip, refuse };  // NOLINT(*-enum-size): other programs have ids too.

/// Small programs over a model's variables, which are run on whole sets of states, forward or backward.
///
/// A program can have several outcomes for two reasons. A **draw** can come out each way, so a player who
/// needs one outcome can get it. A **doubt** is where the model does not know what the real world does, so
/// nothing may be assumed.
class Programs {
public:
    enum class Spread : bool { doubt, draw };

    /// `possibly` asks whether some outcome is in a set. `surely` asks whether some draws lead there, however
    /// each doubt turns out.
    enum class Mode : std::uint8_t { possibly, surely };

    /// One way for a program to go on. Where `when` surely holds, some draw takes this arm. Where it cannot
    /// hold, none does.
    struct Arm {
        Truth when;
        Program body = Program::skip;
    };

    /// All three must outlive it.
    Programs(symbolic::Functions& functions, symbolic::StateSets& sets, SearchMeter& meter);

    /// Gives each variable a value within its choice, which must be in its domain.
    [[nodiscard]] Program assign(const symbolic::Relations::Choices& choices, Spread spread = Spread::doubt);
    [[nodiscard]] Program set(symbolic::Level variable, std::int64_t value);
    [[nodiscard]] Program sequence(std::vector<Program> steps);
    /// The same, but steps that share no variable may change places, so that one pass makes them all.
    [[nodiscard]] Program stages(std::span<const Program> steps);
    /// In each state, some arm must be possible.
    [[nodiscard]] Program branch(std::vector<Arm> arms);
    [[nodiscard]] Program when(Truth condition, Program then, Program otherwise = Program::skip);
    /// Takes possible arms, any number of times and in any order, and does not stop while `goes_on` holds.
    [[nodiscard]] Program repeat(std::vector<Arm> arms, Function goes_on);
    /// Sorts arms into groups, by index, such that arms of different groups cannot affect each other.
    [[nodiscard]] std::vector<std::vector<std::size_t>> independent_groups(std::span<const Arm> arms);
    [[nodiscard]] const std::set<symbolic::Level>& writes_of(Program program) const {
        return node(program).footprint.writes;
    }

    /// Every outcome of running it from a state of the set.
    [[nodiscard]] StateSet after(Program program, StateSet states) {
        return run(program, states, Way::forward);
    }
    /// The states from which running it leads into the set.
    [[nodiscard]] StateSet before(Program program, StateSet states, Mode mode) {
        return run(program, states, mode == Mode::surely ? Way::surely_back : Way::possibly_back);
    }

private:
    enum class Way : std::uint8_t { forward, possibly_back, surely_back };

    struct Footprint {
        /// All that it reads or writes.
        std::set<symbolic::Level> uses;
        std::set<symbolic::Level> writes;

        void add(const Footprint& other);
        [[nodiscard]] bool conflicts_with(const Footprint& other) const;
    };

    struct Node {
        enum class Kind : std::uint8_t { assign, sequence, branch, repeat };

        Kind kind = Kind::sequence;
        /// A sequence's steps are arms that always hold.
        std::vector<Arm> arms{};
        symbolic::Relation relation{};
        symbolic::Relation reversed{};
        Function may_stop{};
        bool has_doubt = false;
        Footprint footprint{};

        [[nodiscard]] symbolic::Level top() const {
            return footprint.uses.empty() ? symbolic::leaf_level : *footprint.uses.begin();
        }
    };

    [[nodiscard]] const Node& node(Program program) const {
        return nodes_[static_cast<std::size_t>(program)];
    }
    [[nodiscard]] Program add(Node added);
    void add_reads(Function function, Footprint& footprint) const;
    [[nodiscard]] Footprint footprint_of(const Arm& arm) const;

    [[nodiscard]] StateSet run(Program program, StateSet states, Way way);
    [[nodiscard]] StateSet run_on_children(Program program, StateSet states, Way way);
    [[nodiscard]] StateSet run_assign(const Node& assign, StateSet states, Way way);
    [[nodiscard]] StateSet run_sequence(const Node& sequence, StateSet states, Way way);
    [[nodiscard]] StateSet run_branch(const Node& branch, StateSet states, Way way);
    [[nodiscard]] StateSet run_repeat(const Node& repeat, StateSet states, Way way);
    [[nodiscard]] StateSet run_arm(const Arm& arm, StateSet states, Way way);
    /// Leaves out the states in which an arm is possible, unless they are in `safe`.
    [[nodiscard]] StateSet without_risk(StateSet from, const Arm& arm, StateSet safe);
    [[nodiscard]] StateSet image(StateSet states, symbolic::Relation relation);

    symbolic::Functions& functions_;
    symbolic::StateSets& sets_;
    SearchMeter& meter_;
    symbolic::Relations relations_;
    symbolic::Saturation images_;
    symbolic::OperationCache results_;
    std::deque<Node> nodes_;
    /// By level: the set of all states from there down, and the children of the node that is being made
    /// there.
    std::vector<StateSet> everything_;
    std::vector<std::vector<StateSet>> children_;
};

}  // namespace steelyard::search::quest
