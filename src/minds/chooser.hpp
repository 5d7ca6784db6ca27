#pragma once

#include <memory_resource>
#include <vector>

#include "minds/object_index.hpp"
#include "minds/shortlist.hpp"

namespace steelyard::minds {

/// The result of a decision.
struct ChosenTask {
    OfferId offer{};  ///< If this is null, the character idles.
    ObjectId object{};
    ActorId other{};
    Fraction score{};
    bool carries_on = false;
    Work work = 1;
};

/// Tries a candidate out on the state, gives it its `foreseen`, and leaves the state as it was. With
/// `explains`, it lists the desires too.
using Playout = std::function<void(Candidate& candidate, bool explains)>;

/// Makes decisions, and changes no state. It holds only space to work in.
///
/// A decision has the result of scoring every offer of every object in range, and every move toward all who
/// are beside the character. It leaves out only what a bound on the score shows could not be in the draw.
class Chooser {
public:
    explicit Chooser(std::pmr::memory_resource* memory) : memory_(memory) {}

    /// Only a cast that `looks_ahead` needs a playout.
    [[nodiscard]] ChosenTask decide(const View& view, MindQueries& queries, ActorId actor,
                                    const Playout& play_out);
    /// The same decision, with its reasons: all that were in the draw, and a few others of each offer that is
    /// worth anything. The offer `also` is listed whatever it is worth, with its best object.
    [[nodiscard]] Choice explain(const View& view, MindQueries& queries, ActorId actor, OfferId also,
                                 const Playout& play_out = {});

private:
    class Decision;

    /// An offer whose objects are still being searched.
    struct Lead {
        OfferId offer;
        /// No object of it can score more, even with no walk.
        Fraction potential;
        /// How many of its usable objects have not been found yet.
        Count unfound;
    };

    std::pmr::memory_resource* memory_;
    std::pmr::vector<Candidate> candidates_{memory_};
    std::pmr::vector<Lead> leads_{memory_};
    ObjectIndex::Hits hits_{memory_};
    std::pmr::vector<HostStep> host_steps_{memory_};
    std::pmr::vector<ActorId> company_{memory_};
    ConditionIndex::Space condition_space_{memory_};
};

}  // namespace steelyard::minds
