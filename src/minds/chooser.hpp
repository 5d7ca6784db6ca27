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
    Fraction score{};
    bool carries_on = false;
    Work work = 1;
};

/// Makes decisions, and changes no state. It holds only space to work in.
class Chooser {
public:
    explicit Chooser(std::pmr::memory_resource* memory)
        : lookout_(memory), candidates_(memory), steps_(memory) {}

    [[nodiscard]] Resolve decide(const View& view, Surroundings& around, ActorId actor);
    /// The same decision, with its reasons. If the character did not look at `also`, its best object is
    /// added.
    [[nodiscard]] Choice explain(const View& view, Surroundings& around, ActorId actor, OfferId also);

private:
    struct Deliberation;

    Resolve deliberate(Deliberation& thought);
    bool look_at(Deliberation& thought, ObjectId object);
    const Candidate* pick(Deliberation& thought);

    Lookout lookout_;
    std::pmr::vector<Candidate> candidates_;
    std::pmr::vector<const Step*> steps_;
};

}  // namespace steelyard::minds
