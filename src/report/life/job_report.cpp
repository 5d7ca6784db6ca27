#include "report/life/job_report.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "minds/definition.hpp"
#include "report/json.hpp"
#include "report/life/words.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

using Standing = Candidate::Standing;

struct Survey {
    std::vector<ActorId> doing;
    /// These do not think again until their task ends.
    std::vector<ActorId> under_orders;
    /// By the standing that the offer would have, at its best object, in a decision that was made now.
    std::map<Standing, std::vector<ActorId>> others;
};

Survey survey_of(const World& world, OfferId offer) {
    Survey survey;
    for (const ActorId actor : world.actors()) {
        if (!world.template_of(actor) || world.is_gone(actor)) continue;
        if (const Task task = world.task(actor); task.offer == offer || task.is_ordered) {
            (task.offer == offer ? survey.doing : survey.under_orders).push_back(actor);
            continue;
        }
        const std::vector<Candidate> candidates = world.why(actor, offer).candidates;
        const auto best = std::ranges::find(candidates, offer, &Candidate::offer);
        survey.others[best != candidates.end() ? best->standing : Standing::absent].push_back(actor);
    }
    return survey;
}

}  // namespace

std::string why_job_text(const World& world, OfferId offer) {
    const Cast& cast = world.room().cast();
    const Survey survey = survey_of(world, offer);
    const auto names = [&](const std::vector<ActorId>& actors) {
        return listed(texts_of(actors, [&](ActorId actor) { return actor_text(world, actor); }));
    };
    std::string text =
        fmt::format("At tick {} ({}), {} is being done by {}.\n", world.tick(), time_of(world, world.tick()),
                    cast.name_of(offer), survey.doing.empty() ? "nobody" : names(survey.doing));
    for (const minds::Step& fetch : CastData::of(cast).offers[offer].fetches()) {
        const ThingId thing{fetch.subject};
        Count lying = 0;
        Count reserved = 0;
        for (const Pile& pile : world.piles()) {
            if (pile.thing != thing || !pile.spot.place) continue;
            lying += pile.count;
            reserved += world.reserved(pile.spot.place, thing);
        }
        text += fmt::format("It {} {}. In the whole world, {} lie about and {} of those are reserved.\n",
                            fetch.is_haul() ? "hauls" : fmt::format("needs {}", fetch.amount),
                            world.room().name_of(thing), lying, reserved);
    }
    for (const auto& [standing, actors] : survey.others) {
        text += fmt::format("  {}: {}\n", names(actors),
                            standing <= Standing::unlucky ? "it may be chosen at the next decision"
                                                          : reason_for(cast, offer, standing));
    }
    return survey.under_orders.empty()
               ? text
               : fmt::format("{}  {}: an order comes first\n", text, names(survey.under_orders));
}

std::string why_job_json(const World& world, OfferId offer) {
    const Survey survey = survey_of(world, offer);
    const auto names = [&](const std::vector<ActorId>& actors) {
        return array_of(actors, [&](ActorId actor) { return world.name_of(actor); });
    };
    Json standings = Json::object();
    for (const auto& [standing, actors] : survey.others) {
        standings[std::string(to_string(standing))] = names(actors);
    }
    return on_one_line({{"offer", world.room().cast().name_of(offer)},
                        {"tick", world.tick()},
                        {"doing", names(survey.doing)},
                        {"under_orders", names(survey.under_orders)},
                        {"standings", standings}});
}

}  // namespace steelyard::report
