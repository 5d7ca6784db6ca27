#include "report/json.hpp"
#include "report/replay_report.hpp"
#include "report/turn.hpp"
#include "report/wording.hpp"
#include "steelyard/world/cooked.hpp"
#include "world/room_data.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

/// A whole number is written without a point.
Json percent_json(Fraction fraction) {
    if (fraction.parts % Fraction::parts_in_percent == 0) return fraction.parts / Fraction::parts_in_percent;
    return static_cast<double>(fraction.parts) / Fraction::parts_in_percent;
}

Json player_json(const World& world, ActorId actor) {
    const Room& room = world.room();
    Json player{{"at", room.name_of(world.place_of(actor))},
                {"load", world.load(actor)},
                {"burden", to_string(world.burden(actor))},
                {"speed", percent_json(world.speed(actor))},
                {"carries", counts_json(room, world.piles(Spot::with(actor)))}};
    if (world.template_of(actor)) player["gone"] = world.is_gone(actor);
    if (world.called(actor) != room.called(actor)) player["called"] = world.called(actor);
    if (RoomData::of(room).has_bonuses()) {
        player["capacity"] = world.carry_rules(actor).capacity;
        Json& bonuses = player["bonuses"] = Json::object();
        for (const CapacityPart& part : world.capacity_parts(actor)) {
            if (part.source != CapacityPart::Source::base) bonuses[part.name] = part.amount;
        }
    }
    if (world.slots(actor) != no_limit) {
        player["slots"] = world.slots(actor);
        player["slots_used"] = world.slots_used(actor);
    }
    return player;
}

Json scale_json(const World& world, ScaleId scale) {
    const Room& room = world.room();
    const Readout readout = world.readout(scale);
    Json parts = Json::object();
    for (const auto& [thing, actor, weight, hidden] : readout.shares) {
        parts[thing ? room.name_of(thing) : name_of(room, actor)] = weight;
    }
    Json json{
        {"reading", readout.load.reading()}, {"on", readout.is_on}, {"text", readout.text}, {"parts", parts}};
    if (const VarId progress = RoomData::of(room).scales[scale].progress) {
        json["progress"] = world.value(progress);
    }
    return json;
}

void add_story(const World& world, Json& state) {
    const Room& room = world.room();
    const auto prompt_json = [&](const Prompt& prompt) {
        const auto option_json = [&](const Prompt::Option& option) {
            return Json{{"command", to_string(room, Command::choose(option.event, prompt.roles[0]))},
                        {"label", option.label},
                        {"open", option.is_open}};
        };
        return Json{{"event", name_or_null(room, prompt.event)},
                    {"text", prompt.text},
                    {"deadline", or_null(prompt.deadline)},
                    {"options", array_of(prompt.options, option_json)}};
    };
    state["prompts"] = array_of(world.prompts(), prompt_json);
    Json& meters = state["meters"] = Json::object();
    for (const Meter& meter : world.meters()) meters[room.name_of(meter.var)] = meter.value;
}

Json state_json(const World& world) {
    const Room& room = world.room();
    // An ordered object searches its keys at each insertion, and these two can be many.
    Json::object_t others;
    for (const ActorId actor : world.actors()) {
        if (actor != the_player) others.emplace_back(name_of(room, actor), player_json(world, actor));
    }
    Json::object_t questions;
    for (const std::string& key : world.questions()) {
        questions.emplace_back(key, or_null(world.answer_to(key)));
    }
    Json state{
        {"won", world.status() == Status::won},
        {"lost", world.status() == Status::lost},
        {"player", player_json(world, the_player)},
        {"scales", by_name(room, room.scales(), [&](ScaleId scale) { return scale_json(world, scale); })},
        {"others", others},
        {"questions", questions},
        {"tick", world.tick()},
        {"hash", hexadecimal(world.hash())}};
    for (const Decay& decay : RoomData::of(room).decays) {
        if (decay.thing) state["weights"][room.name_of(decay.thing)] = world.weight_of(decay.thing);
        if (decay.var) state["timers"][room.name_of(decay.var)] = world.value(decay.var);
    }
    if (RoomData::of(room).is_world) add_story(world, state);
    return state;
}

Json divergence_json(const std::optional<Divergence>& divergence) {
    if (!divergence) return nullptr;
    Json differences = Json::array();
    for (const auto& [field, entity, item, ours, theirs] : divergence->differences) {
        differences.push_back({{"field", field},
                               {"entity", entity},
                               {"item", null_if_empty(item)},
                               {"ours", ours},
                               {"theirs", theirs}});
    }
    return {{"tick", divergence->tick},
            {"compared_at", divergence->compared_at},
            {"differences", differences},
            {"earlier_version", divergence->is_from_earlier_version}};
}

}  // namespace

std::string turn_json(const World& world, const Turn* turn) {
    const Outcome outcome = turn != nullptr ? turn->outcome : Outcome{.ok = true};
    Json json{{"command", turn != nullptr ? Json(turn->line) : Json()},
              {"ok", outcome.ok},
              {"moved", outcome.moved},
              {"left", outcome.left},
              {"reason", outcome.reason != Reason::none ? Json(to_string(outcome.reason)) : Json()}};
    json.update(state_json(world));
    if (RoomData::of(world.room()).is_world) {
        Json& told = json["told"] = Json::array();
        for (const Event& event : world.events()) {
            const auto* const fired = std::get_if<StoryEventFired>(&event);
            if (fired != nullptr && outcome.ok) {
                told.push_back(
                    {{"event", world.room().name_of(fired->event)}, {"text", world.text_of(*fired)}});
            }
        }
    }
    return on_one_line(json);
}

std::string replay_json(const PlayedReplay& played) {
    const Replay& replay = played.replay;
    return on_one_line({{"file", played.file},
                        {"name", replay.room().name()},
                        {"verdict", played.verdict()},
                        {"fingerprint", hexadecimal(fingerprint(replay.room()))},
                        {"seed", seed_json(played.world.seed())},
                        {"from_start", replay.is_from_start()},
                        {"first_tick", replay.first_tick()},
                        {"last_tick", replay.last_tick()},
                        {"key_frames", played.key_frames()},
                        {"commands", played.commands()},
                        {"host_commands", played.host_commands()},
                        {"divergence", divergence_json(played.divergence)},
                        {"state", state_json(played.world)},
                        {"profile", played.profile.empty() ? Json() : profile_json(played.profile)}});
}

std::string diff_json(const std::optional<Divergence>& divergence, std::optional<bool> same_content) {
    return on_one_line({{"same", !divergence},
                        {"same_content", or_null(same_content)},
                        {"divergence", divergence_json(divergence)}});
}

}  // namespace steelyard::report
