#include "report/doors.hpp"
#include "report/json.hpp"
#include "report/life/simulation.hpp"
#include "report/wording.hpp"
#include "world/room_data.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

double in_percent(Fraction fraction) {
    return static_cast<double>(fraction.parts) / Fraction::parts_in_percent;
}

Json offer_json(const SimulationStats::OfferRecord& record) {
    Json json{{"chosen", record.chosen}};
    for (std::size_t ending = 0; ending < record.endings.size(); ++ending) {
        json[std::string(to_string(static_cast<TaskEnding>(ending)))] = record.endings[ending];
    }
    return json;
}

Json candidate_json(const Room& room, const Candidate& candidate) {
    Json json{{"offer", room.cast().name_of(candidate.offer)},
              {"object", name_or_null(room, candidate.object)},
              {"other", name_or_null(room, candidate.other)},
              {"standing", to_string(candidate.standing)},
              {"score", candidate.is_ruled_out() ? Json() : Json(in_percent(candidate.score))},
              {"chance", in_percent(candidate.chance)},
              {"urgent", candidate.is_urgent},
              {"terms", nullptr},
              {"answer", Json::array()}};
    if (candidate.is_ruled_out()) return json;
    const auto gain_json = [&](const Candidate::Gain& gain) {
        return Json{{"need", room.cast().name_of(gain.need)},
                    {"level", in_percent(gain.level)},
                    {"change", in_percent(gain.change)},
                    {"relief", in_percent(gain.relief)},
                    {"weight", in_percent(gain.weight)}};
    };
    const auto consideration_json = [](const Candidate::Consideration& one) {
        return Json{{"name", one.name}, {"value", in_percent(one.value)}, {"factor", in_percent(one.factor)}};
    };
    const auto motive_json = [](const Candidate::Motive& one) {
        return Json{{"name", one.name}, {"reason", one.reason}, {"points", one.points}};
    };
    json["answer"] = array_of(candidate.answer, motive_json);
    json["terms"] = {{"gain", in_percent(candidate.gain)},
                     {"needs", array_of(candidate.gains, gain_json)},
                     {"nearness", in_percent(candidate.nearness)},
                     {"walking", candidate.walking},
                     {"queueing", candidate.queueing},
                     {"considered", in_percent(candidate.considered)},
                     {"considerations", array_of(candidate.considerations, consideration_json)},
                     {"influences", array_of(candidate.influences, motive_json)},
                     {"freshness", in_percent(candidate.freshness)},
                     {"trust", in_percent(candidate.trust)},
                     {"foreseen", candidate.foreseen ? Json(in_percent(*candidate.foreseen)) : Json()},
                     {"desires", array_of(candidate.desires, motive_json)}};
    return json;
}

}  // namespace

std::string simulation_json(const World& world, const SimulationStats& stats,
                            std::span<const Chronicle::Line> chronicle) {
    const Room& room = world.room();
    const Cast& cast = room.cast();
    const auto need_json = [&](NeedId need) {
        const SimulationStats::NeedRecord& record = stats.needs[need];
        return Json{{"mean", in_percent(record.mean())},
                    {"highest", in_percent(record.highest)},
                    {"longest_at_worst", record.longest_at_worst}};
    };
    const auto held = held_doorways(world);
    const auto is_open = [&](DoorId door) { return world.is_open(door) || held.contains(door); };
    const auto line_json = [&](const Chronicle::Line& line) {
        return Json{{"tick", line.tick}, {"who", name_or_null(room, line.who)}, {"text", line.text}};
    };
    const IdRange<PartId> machines(RoomData::of(room).factory.machines.size());
    const Json json{
        {"name", room.name()},
        {"seed", seed_json(world.seed())},
        {"tick", world.tick()},
        {"hash", hexadecimal(world.hash())},
        {"won", world.status() == Status::won},
        {"lost", world.status() == Status::lost},
        {"characters", characters_on_stage(world)},
        {"decisions", stats.decisions()},
        {"longest_delay", stats.longest_delay()},
        {"needs", by_name(cast, cast.needs(), need_json)},
        {"offers", by_name(cast, cast.offers(), [&](OfferId id) { return offer_json(stats.offers[id]); })},
        {"doors", by_name(room, room.doors(), is_open)},
        {"vars", by_name(room, room.vars(), [&](VarId id) { return world.value(id); })},
        {"events", by_name(room, room.story_events(), [&](StoryEventId id) { return stats.events[id]; })},
        {"batches", by_name(room, machines, [&](PartId id) { return world.part(id).made; })},
        {"profile", profile_json(world.profile())},
        {"chronicle", array_of(chronicle, line_json)}};
    return on_one_line(json);
}

std::string why_json(const Inquiry& inquiry) {
    const auto& [world, choice, is_as_made, why_not] = inquiry;
    const Room& room = world.room();
    const Task task = world.task(choice.actor);
    Json candidates = Json::array();
    for (const Candidate& candidate : choice.candidates) {
        if (inquiry.shows(candidate)) candidates.push_back(candidate_json(room, candidate));
    }
    const auto memory_json = [&](const Recollection& memory) {
        return Json{{"memory", room.cast().name_of(memory.memory)},
                    {"about", name_or_null(room, memory.about)},
                    {"source", name_or_null(room, memory.source)},
                    {"tick", memory.tick},
                    {"recency", memory.recency},
                    {"importance", memory.importance},
                    {"text", memory.text}};
    };
    return on_one_line({{"who", name_of(room, choice.actor)},
                        {"tick", world.tick()},
                        {"stage", to_string(task.stage)},
                        {"offer", name_or_null(room.cast(), task.offer)},
                        {"object", name_or_null(room, task.object)},
                        {"other", name_or_null(room, task.other)},
                        {"ordered", task.is_ordered},
                        {"decided_at", is_as_made ? Json(choice.tick) : Json()},
                        {"spread", in_percent(choice.spread)},
                        {"bar", choice.bar ? Json(in_percent(*choice.bar)) : Json()},
                        {"candidates", candidates},
                        {"memories", array_of(world.recall(choice.actor), memory_json)}});
}

}  // namespace steelyard::report
