#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/encoding.hpp"
#include "scales/platform.hpp"
#include "scales/seating.hpp"

namespace steelyard {

/// What a save of a `ScaleSet` holds. Its ids of pans are places in `pans`.
struct ScaleSetSave {
    struct Signal {
        std::string name;
        std::int64_t value = 0;
        std::int64_t input = 0;
    };

    std::vector<std::string> pans{};
    std::vector<std::pair<EntityId, Scene::Entity>> entities{};
    std::vector<Scene::Contact> contacts{};
    std::vector<std::pair<EntityId, Seat>> seats{};
    std::vector<std::pair<std::string, Platform>> platforms{};
    std::vector<Signal> signals{};
    bool is_resetting = false;
};

auto stored_members(Either<Tie> auto& tie) {
    return std::tie(tie.to, tie.is_held);
}

auto stored_members(Either<Scene::Entity> auto& entity) {
    auto& [weight, kinds, is_hidden, is_avatar, load] = entity.description;
    return std::tie(weight, kinds, is_hidden, is_avatar, load, entity.is_moving, entity.tie);
}

auto stored_members(Either<Scene::Contact> auto& contact) {
    return std::tie(contact.entity, contact.collider, contact.pan, contact.lower);
}

auto stored_members(Either<Seat> auto& seat) {
    return std::tie(seat.pan, seat.slot);
}

auto stored_members(Either<Portion> auto& portion) {
    return std::tie(portion.entity, portion.weight, portion.is_on_right, portion.is_hidden);
}

auto stored_members(Either<Platform> auto& platform) {
    auto& [live, settled, still_for, restless_for, wants_step_off, on] = platform;
    return std::tie(live, settled, still_for, restless_for, wants_step_off, on);
}

auto stored_members(Either<ScaleSetSave::Signal> auto& signal) {
    return std::tie(signal.name, signal.value, signal.input);
}

auto stored_members(Either<ScaleSetSave> auto& save) {
    return std::tie(save.pans, save.entities, save.contacts, save.seats, save.platforms, save.signals,
                    save.is_resetting);
}

}  // namespace steelyard
