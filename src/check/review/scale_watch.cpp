#include "check/review/scale_watch.hpp"

#include <map>
#include <tuple>
#include <utility>

#include "check/search/tracer.hpp"
#include "world/logic.hpp"

namespace steelyard::search {

Combination Sighting::combination() const {
    std::map<std::tuple<bool, ThingId, ActorId>, Count> counts;
    for (const Portion& portion : portions) {
        counts[{portion.is_on_right, portion.thing, portion.player}] += portion.count;
    }
    Combination whole;
    whole.parts.reserve(counts.size());
    for (const auto& [what, count] : counts) {
        const auto [is_on_right, thing, player] = what;
        whole.parts.push_back({is_on_right, thing, count, player});
    }
    return whole;
}

/// Whether the scale is satisfied at this moment. If so, the sighting is in `latest_`.
bool ScaleWatch::sees(const Moment& moment, ScaleId id) {
    const RoomData& room = model_.room;
    const ScaleDefinition& scale = room.scales[id];
    const PackedState& now = moment.now;
    const bool is_decided = scale.progress ? now.is_on(id) : scale.rule.latch && moment.before.is_on(id);
    if (is_decided || !rule_of(now, scale).output(load_on(now, scale), false) || !is_enabled(now, scale)) {
        return false;
    }
    latest_.scale = id;
    latest_.step = scale.progress ? static_cast<std::size_t>(now.value(scale.progress)) : 0;
    latest_.portions.clear();
    const auto add = [&](PlaceId place, Sighting::Portion portion) {
        const PanId pan = room.places[place].pan;
        portion.is_on_right = pan == scale.right_pan;
        if (pan && portion.each > 0 && (pan == scale.pan || pan == scale.right_pan)) {
            latest_.portions.push_back(portion);
        }
    };
    now.for_each_pile([&](const Pile& pile) {
        const bool is_carried = static_cast<bool>(pile.spot.carrier);
        if (is_carried && !scale.include_load) return;
        add(is_carried ? now.place_of(pile.spot.carrier) : pile.spot.place,
            {false, pile.thing, is_carried, pile.count, weight_of(now, pile.thing)});
    });
    for (const ActorId player : now.players()) {
        const Sighting::Portion body{
            .count = 1, .each = room.actors[player].weight, .player = model_.is_team() ? player : ActorId{}};
        if (scale.include_avatar) add(now.place_of(player), body);
    }
    return true;
}

void ScaleWatch::look(const Moment& moment, const std::function<void(const Sighting&)>& visit) {
    for (const ScaleId scale : scales_) {
        if (sees(moment, scale) && !seen_.contains(latest_)) visit(*seen_.insert(latest_).first);
    }
}

void ScaleWatch::search(const World& root, bool allow_reset, SearchMeter& meter, const Listener& listener) {
    const MoveRules plain{.allow_reset = allow_reset};
    std::optional<BreadthFirst> search;
    bool wants_more = true;
    MoveRules watched = plain;
    watched.watch = [&](const Moment& moment) {
        look(moment, [&](const Sighting& sighting) {
            meter.spend_bytes(sizeof(Sighting) * (2 + sighting.portions.size()));
            meter.spend_moves(100);
            const auto trace = [&] {
                return trace_to(root, plain, search->path_to(moment.parent), sighting);
            };
            wants_more = wants_more && listener(sighting, trace);
        });
        return true;
    };
    watched.watches_only_scales = true;
    search.emplace(model_, watched, root, meter);
    while (wants_more && search->visit_next() != nullptr) search->expand();
}

/// The path leads to the state before. The sighting may last for only a moment of the next move.
Trace ScaleWatch::trace_to(const World& root, const MoveRules& rules, std::vector<ConstBits> path,
                           const Sighting& wanted) {
    if (path.empty()) return {};
    bool has_seen = false;
    std::vector<Word> next;
    Successors moves(model_.layout.key_words, [&](const Successors& batch) {
        if (has_seen && next.empty() && batch.size() > 0) {
            next.assign(batch.key(0).begin(), batch.key(0).end());
        }
    });
    MoveRules watched = rules;
    watched.watch = [&](const Moment& moment) {
        if (!has_seen && sees(moment, wanted.scale) && latest_ == wanted) {
            moves.flush();
            has_seen = true;
        }
        return true;
    };
    const auto expander = Expander::make(model_, watched);
    expander->enter({}, path.back());
    expander->add_walks(moves);
    expander->add_actions(moves);
    moves.flush();
    path.emplace_back(next);
    return trace_path(model_, rules, root, path, {.fatal_steps = 1});
}

}  // namespace steelyard::search
