#include "report/life/standings.hpp"

#include <fmt/format.h>

#include "minds/definition.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

std::string_view what_is_absent(const minds::Offer& offer) {
    if (offer.situation) return "the character is not in that situation";
    return offer.kind ? "there is no object of its kind" : "nobody is beside the character";
}

}  // namespace

std::string meaning_of(const Cast& cast, OfferId offer, Candidate::Standing standing) {
    using enum Candidate::Standing;
    const minds::Settings& settings = CastData::of(cast).settings;
    switch (standing) {
        case chosen: return "chosen";
        case unlucky: return "it was in the draw, which went to another";
        case outscored: return "it is not close enough to the best";
        case committed: return "it does not beat the bar of the task in hand";
        case slight: return fmt::format("it scores less than the threshold of {}", settings.threshold);
        case unseen: return "it was not looked at: it would relieve no need that is felt";
        case absent: return std::string(what_is_absent(CastData::of(cast).offers[offer]));
        case shunned:
            return fmt::format("the character failed there within the last {}",
                               counted(static_cast<std::uint64_t>(settings.shun_for), "tick"));
        case sound: return "it is a repair, and the object is not broken";
        case full: return "others have claimed all of its slots and its queue";
        case condition: return "its 'if' does not hold";
        case no_route: return "the object, or a place in its script, is cut off or out of range";
        case not_there: return "its script needs things that are not there, or an action that cannot be done";
        case cannot_carry: return "its script takes more than the character can carry";
    }
    return {};
}

}  // namespace steelyard::report
