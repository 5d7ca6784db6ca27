#pragma once

#include <memory_resource>
#include <vector>

#include "minds/appraiser.hpp"
#include "minds/lookout.hpp"

namespace steelyard::minds {

/// What a character has made up its mind to do.
struct Resolve {
    OfferId offer{};  ///< With none, it idles.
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
class Chooser {
public:
    explicit Chooser(std::pmr::memory_resource* memory)
        : lookout_(memory), candidates_(memory), steps_(memory), company_(memory), sifting_(memory) {}

    /// Only a cast that `looks_ahead` needs a playout.
    [[nodiscard]] Resolve decide(const View& view, Surroundings& around, ActorId actor,
                                 const Playout& play_out);
    /// The same decision, with its reasons. If the character did not look at `also`, its best object is
    /// added.
    [[nodiscard]] Choice explain(const View& view, Surroundings& around, ActorId actor, OfferId also,
                                 const Playout& play_out = {});

private:
    struct Deliberation;

    Resolve deliberate(Deliberation& thought);
    bool look_at(Deliberation& thought, ObjectId object);
    /// These two return the work that they took.
    Work look_at_company(Deliberation& thought);
    Work look_ahead(Deliberation& thought);
    const Candidate* pick(Deliberation& thought);

    Lookout lookout_;
    std::pmr::vector<Candidate> candidates_;
    std::pmr::vector<const Step*> steps_;
    std::pmr::vector<ActorId> company_;
    Sieve::Space sifting_;
};

}  // namespace steelyard::minds
