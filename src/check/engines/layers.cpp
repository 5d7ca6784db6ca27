#include "check/engines/layers.hpp"

#include <algorithm>
#include <functional>

namespace steelyard::search::symbolic {

Layers::Layers(StateSpace& space, StateSet reached)
    : space_(space),
      reached_(reached),
      open_(space.where(reached, Status::playing)),
      walks_(space.forwards_by(std::not_fn(&Transition::is_action))),
      actions_(space.forwards_by(&Transition::is_action)) {
    add_layer(space.sets.only(space.origin));
}

void Layers::add_layer(StateSet entered) {
    StateSets& sets = space_.sets;
    const StateSet playing = walks_.closure(entered, open_);
    const StateSet ended = walks_.successors(playing, sets.subtract(reached_, open_));
    layers_.push_back({entered, playing, sets.unite(sets.unite(entered, playing), ended)});
}

Path Layers::shortest_path_to(StateSet targets) {
    StateSets& sets = space_.sets;
    std::size_t depth = 0;
    while (sets.intersect(layers_[depth].all, targets) == StateSet::empty) {
        const StateSet playing = layers_[depth].playing;
        if (++depth == layers_.size()) add_layer(sets.unite(playing, actions_.successors(playing, reached_)));
    }
    std::vector<Value> state = sets.nearest(sets.intersect(layers_[depth].all, targets), space_.origin);
    Path path;
    if (!sets.contains(layers_[depth].entered, state) && !sets.contains(open_, state)) {
        path.push_back(space_.step_back(state, layers_[depth].playing, std::not_fn(&Transition::is_action)));
    }
    for (;; --depth) {
        for (const std::uint32_t step : walks_.steps_back(layers_[depth].entered, open_, state)) {
            path.emplace_back(step);
        }
        if (depth == 0) break;
        path.push_back(space_.step_back(state, layers_[depth - 1].playing, &Transition::is_action));
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace steelyard::search::symbolic
