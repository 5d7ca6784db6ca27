#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

namespace steelyard {

/// One option that a character scored: an offer of an object or a situation, or a social move toward another
/// character. Levels, gains and scores are fractions of a whole need, so one point is one percent. `score` is
/// `gain` times `nearness`, `considered`, `freshness` and `trust`, plus `foreseen`.
struct Candidate {
    /// Whether the candidate was chosen, and if not, why not.
    enum class Standing : std::uint8_t {
        chosen,
        unlucky,    ///< It was in the random draw among the best, and another candidate won.
        outscored,  ///< Its score was too far below the best to be in the draw.
        committed,  ///< It did not beat the current task by enough to interrupt it.
        slight,     ///< It scored less than the threshold.
        unseen,     ///< It relieves no need that the character feels, so it was not looked at.
        // The rest were ruled out before scoring, and have no score.
        /// No such object exists, nobody is beside the character, or the situation does not hold.
        absent,
        shunned,       ///< The character failed at this object recently, and avoids it.
        sound,         ///< It is a repair, and the object is not broken.
        full,          ///< Other characters have reserved every slot and every place in the queue.
        condition,     ///< The offer's `if` condition is false.
        no_route,      ///< The object, or a place in the script, cannot be reached or is out of range.
        not_there,     ///< The script needs a missing thing, or an action whose `if` is false.
        cannot_carry,  ///< The script picks up more than the character can carry.
        unwilling,     ///< It is a job, and the character's priority for its work is 0.
        reserved,      ///< Its materials are there, but others have reserved them.
    };

    /// What the offer's advertised change to one need is worth to the character.
    struct Gain {
        NeedId need;
        Fraction level;   ///< The need's current level, from 0 (met) to 1 (its worst).
        Fraction change;  ///< The advertised change. A negative one satisfies the need.
        Fraction relief;  ///< How far that change would lower the need's curve.
        Fraction weight;  ///< The multiplier that the character's traits give this need.
    };

    /// One entry of the offer's `consider`, which scales the score.
    struct Consideration {
        std::string name;
        Fraction value;
        /// The multiplier. The lowest value counts in full, the next by half, the next by a quarter.
        Fraction factor;
    };

    /// An influence that applies to a social move, or a desire that looking ahead found to be affected.
    struct Motive {
        std::string name;
        std::string reason;
        std::int64_t points = 0;
    };

    OfferId offer{};
    ObjectId object{};
    ActorId other{};  ///< The target of a social move. It is null for any other offer.
    Standing standing = Standing::absent;
    Fraction gain{};        ///< The sum of each relief times its weight, plus `priority` and the influences.
    Tick walking = 0;       ///< The expected ticks of walking, the script's own walks included.
    Tick queueing = 0;      ///< The expected ticks of waiting in the queue.
    Fraction nearness{};    ///< `patience / (patience + walking + queueing)`.
    Fraction considered{};  ///< The product of the considerations' factors.
    Fraction freshness{Fraction::parts_in_one};  ///< Below 1 for a move that was made recently.
    Fraction trust{Fraction::parts_in_one};      ///< Below 1 for an offer that has not paid off.
    std::optional<Fraction> foreseen{};          ///< Set only if the character looked ahead.
    Fraction score{};
    /// The probability of winning the random draw.
    Fraction chance{};
    std::vector<Gain> gains{};
    std::vector<Consideration> considerations{};
    std::vector<Motive> influences{};
    std::vector<Motive> desires{};
    /// How the target would answer a social move: yes, if the points add up to 0 or more. The choosing
    /// character does not know this.
    std::vector<Motive> answer{};
    /// The candidate relieves a need that is at its worst, so it may interrupt a long task without beating
    /// `Choice::bar`.
    bool is_urgent = false;
    Fraction priority{};  ///< For a job, the character's priority for its work.

    [[nodiscard]] bool is_ruled_out() const { return standing >= Standing::absent; }
};

/// Returns the enumerator's name, such as "outscored".
[[nodiscard]] std::string_view to_string(Candidate::Standing standing);

/// A decision, with its reasons.
struct Choice {
    ActorId actor{};
    Tick tick = 0;
    /// Every candidate that was in the draw, and for each worthwhile offer as many losers as the `candidates`
    /// setting allows (4 by default). The best come first, and those that were ruled out last. If none is
    /// `chosen`, the character idles.
    std::vector<Candidate> candidates{};
    /// How far below the best score an offer can be and still be in the draw.
    Fraction spread{};
    /// The score needed to interrupt the current task. It is empty if the character had no task.
    std::optional<Fraction> bar{};
};

}  // namespace steelyard
