#include "scales/scene.hpp"

#include <algorithm>

namespace steelyard {

const Scene::Entity* Scene::find(EntityId id) const {
    const auto found = entities_.find(id);
    return found != entities_.end() ? &found->second : nullptr;
}

std::optional<EntityId> Scene::root_of(EntityId id) const {
    for (std::optional<Tie> tie = find(id)->tie; tie; tie = find(id)->tie) {
        if (tie->is_held) return std::nullopt;
        id = tie->to;
    }
    return id;
}

std::vector<EntityId> Scene::dependants_of(EntityId id) const {
    std::vector<EntityId> found;
    for (auto at = dependants_.lower_bound({id, 0}); at != dependants_.end() && at->first == id; ++at) {
        found.push_back(at->second);
    }
    return found;
}

bool Scene::describe(EntityId id, const Weighable& description) {
    const auto [lightest, heaviest] = std::minmax(description.weight, description.load);
    if (lightest < 0 || heaviest > Weighable::heaviest) return false;
    if (entities_.size() == ScaleSet::most_entities && !entities_.contains(id)) return false;
    has_changed_ |= std::exchange(entities_[id].description, description) != description;
    return true;
}

void Scene::remove(EntityId id) {
    if (!set_tie(id, std::nullopt)) return;
    for (const EntityId dependant : dependants_of(id)) set_tie(dependant, std::nullopt);
    end_all_of(id);
    entities_.erase(id);
    has_changed_ = true;
}

bool Scene::set_tie(EntityId id, std::optional<Tie> tie) {
    const auto entity = entities_.find(id);
    if (entity == entities_.end() || (tie && !entities_.contains(tie->to))) return false;
    for (std::optional<Tie> above = tie; above; above = find(above->to)->tie) {
        if (above->to == id) return false;
    }
    const std::optional<Tie> before = std::exchange(entity->second.tie, tie);
    if (before) dependants_.erase({before->to, id});
    if (tie) dependants_.emplace(tie->to, id);
    has_changed_ |= before != tie;
    return true;
}

bool Scene::set_moving(EntityId id, bool is_moving) {
    const auto entity = entities_.find(id);
    if (entity != entities_.end()) entity->second.is_moving = is_moving;
    return entity != entities_.end();
}

bool Scene::begin(const Contact& contact) {
    if (!entities_.contains(contact.entity) || (!contact.pan && !entities_.contains(contact.lower))) {
        return false;
    }
    if (std::ranges::find(contacts_, contact) != contacts_.end()) return true;
    contacts_.push_back(contact);
    has_changed_ = true;
    return true;
}

void Scene::end_all_of(EntityId id) {
    end_each([id](const Contact& contact) {
        return contact.entity == id || (!contact.pan && contact.lower == id);
    });
}

}  // namespace steelyard
