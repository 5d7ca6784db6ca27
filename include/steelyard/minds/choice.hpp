#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

namespace steelyard {

/// One offer of one object or situation, or one move toward another, as a character weighed it. Levels, gains
/// and scores are shares of a whole need, so a point is a percent. `score` is `gain` times `nearness`,
/// `considered`, `freshness` and `trust`, plus `foreseen`.
struct Candidate {
    enum class Standing : std::uint8_t {
        chosen,
        unlucky,    ///< It was among the good ones, and the draw went to another.
        outscored,  ///< It was not close enough to the best.
        committed,  ///< It did not beat the task in hand by enough.
        slight,     ///< It scored less than the threshold.
        unseen,     ///< It would relieve no need that is felt, so the character did not look at it.
        // These were ruled out, and have no score.
        absent,       ///< There is no object of its kind, nobody at hand, or no such situation now.
        shunned,      ///< The character has failed at this object of late.
        sound,        ///< It is a repair, and the object is not broken.
        full,         ///< Others have claimed all the slots and the queue.
        condition,    ///< Its `if` is false.
        no_route,     ///< The object, or a place in the script, cannot be reached or is out of range.
        not_there,    ///< The script needs what is not there, or an action that is barred.
        cannot_carry  ///< The script takes more than the character can.
    };

    /// What the change that is advertised for one need is worth.
    struct Gain {
        NeedId need;
        Fraction level;
        Fraction change;
        Fraction relief;  ///< How far the need's curve falls.
        Fraction weight;  ///< From traits.
    };

    struct Consideration {
        std::string name;
        Fraction value;
        Fraction factor;  ///< The lowest value counts in full, the next by half, the next by a quarter.
    };

    /// An influence that applies to a move, or a desire that looking ahead showed to be touched.
    struct Motive {
        std::string name;
        std::string reason;
        std::int64_t points = 0;
    };

    OfferId offer{};
    ObjectId object{};
    ActorId other{};  ///< Of a move.
    Standing standing = Standing::absent;
    Fraction gain{};  ///< The sum of each relief times its weight, and of the influences.
    Tick walking = 0;
    Tick queueing = 0;
    Fraction nearness{};
    Fraction considered{};
    Fraction freshness{Fraction::parts_in_one};  ///< Less for a move that was made of late.
    Fraction trust{Fraction::parts_in_one};      ///< Less for an offer that has not paid off.
    std::optional<Fraction> foreseen{};          ///< If the character looked ahead.
    Fraction score{};
    Fraction chance{};
    std::vector<Gain> gains{};
    std::vector<Consideration> considerations{};
    std::vector<Motive> influences{};
    std::vector<Motive> desires{};
    /// How the other would answer a move: yes, if the points come to 0 or more. The character does not know.
    std::vector<Motive> answer{};
    /// It relieves a need that is at its worst, so it may break off a long task without beating the bar.
    bool is_urgent = false;

    [[nodiscard]] bool is_ruled_out() const { return standing >= Standing::absent; }
};

/// As one word: its name above.
[[nodiscard]] std::string_view to_string(Candidate::Standing standing);

/// A decision, with its reasons.
struct Choice {
    ActorId actor{};
    Tick tick = 0;
    /// All that were in the draw, and up to `candidates` others of each offer that is worth anything. The
    /// best come first, and those that were ruled out last. With none chosen, the character idles.
    std::vector<Candidate> candidates{};
    /// How far below the best score an offer can be and still be in the draw.
    Fraction spread{};
    /// If it had a task in hand, the score that another had to beat.
    std::optional<Fraction> bar{};
};

}  // namespace steelyard
