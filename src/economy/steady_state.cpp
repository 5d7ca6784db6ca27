#include "economy/steady_state.hpp"

#include <map>
#include <numeric>
#include <set>

#include "economy/yard.hpp"
#include "production/explain.hpp"
#include "production/factory.hpp"
#include "world/room_data.hpp"

namespace steelyard::economy {
namespace {

using production::Layout;
using production::Link;
using production::MachineId;

/// Groups the parts that share a belt, a machine, or a place that things pass through.
std::vector<std::vector<PartId>> chains_in(const Layout& layout) {
    std::vector<std::vector<PartId>> chains;
    std::vector<bool> is_met(layout.parts.size());
    std::set<production::Port> ports;
    const auto add = [&](PartId part) {
        if (!part || is_met[part.index()]) return;
        is_met[part.index()] = true;
        chains.back().push_back(part);
    };
    const auto add_around = [&](const production::Port& port) {
        const auto& [givers, takers] = layout.neighbours_of(port);
        if ((port.place && (givers.empty() || takers.empty())) || !ports.insert(port).second) return;
        add(layout.part_of(port));
        std::ranges::for_each(givers, add);
        std::ranges::for_each(takers, add);
    };
    for (const PartId first : layout.parts.ids()) {
        if (is_met[first.index()]) continue;
        chains.emplace_back();
        add(first);
        for (std::size_t next = 0; next < chains.back().size();) {
            const PartId part = chains.back()[next++];
            if (layout.kind_of(part) == PartKind::machine) add_around({.machine = Layout::as_machine(part)});
            if (layout.kind_of(part) == PartKind::belt) add_around({.belt = layout.as_belt(part)});
            for (const Link& link : layout.links_of(part)) {
                add_around(link.from);
                add_around(link.to);
            }
        }
        std::ranges::sort(chains.back());
    }
    return chains;
}

/// The state of a whole factory, of which one chain at a time is awake.
struct Plant {
    explicit Plant(const RoomData& its_room) : room(its_room) {}

    const RoomData& room;
    const Layout& layout = room.factory_layout;
    Store store{std::pmr::get_default_resource()};
    production::FactoryFields fields{store, layout};
    std::vector<Count> traffic = std::vector<Count>(2 * layout.parts.size());
};

/// Finds a cycle by Brent's method: it keeps one earlier state, and replaces it after twice as long each
/// time.
class ChainRunner {
public:
    ChainRunner(Plant& plant, std::span<const PartId> parts, Yard::Piles piles, Work work)
        : plant_(plant),
          layout_(plant.layout),
          parts_(parts),
          yard_(plant.room, parts, piles),
          work_left_(work) {}

    Chain run() {
        production::Factory factory(plant_.store, view());
        for (const PartId part : parts_) factory.wake(part);
        keep_this_state(0);
        Chain chain = measure();
        for (Count eventful_ticks = 0, patience = 1; !chain.is_steady && work_left_ > 0;) {
            const auto [turns, changes] = factory.tick(yard_, plant_.traffic);
            work_left_ -= 1 + turns;
            if (changes > 0 && changes == kept_changes_ && has_come_round()) {
                chain = measure();
                chain.is_steady = true;
            } else if (changes > 0 && ++eventful_ticks == patience) {
                chain = measure();
                keep_this_state(changes);
                patience *= 2;
            } else if (changes == 0 && age() % production::TurnWheel::horizon == 0 &&
                       plant_.fields.turns.is_empty(plant_.store)) {
                keep_this_state(0);
                chain = measure();
                chain.is_steady = true;
            }
        }
        if (chain.is_steady) explain_stops(chain);
        for (const PartId part : parts_) factory.stop(part);
        return chain;
    }

private:
    [[nodiscard]] production::FactoryView view() const {
        return {plant_.store, plant_.fields, layout_, yard_};
    }
    [[nodiscard]] Tick age() const { return view().now - start_; }
    [[nodiscard]] std::span<Count> traffic_of(PartId part) const {
        return std::span(plant_.traffic).subspan(2 * std::size_t{part.index()}, 2);
    }

    void keep_this_state(Count changes) {
        kept_.assign(parts_.size(), {});
        for (std::size_t at = 0; at < parts_.size(); ++at) {
            view().append_phase(parts_[at], kept_[at]);
            std::ranges::fill(traffic_of(parts_[at]), 0);
        }
        kept_at_ = age();
        kept_changes_ = changes;
        yard_.begin_counting();
    }

    /// It starts with the part that differed last time, which usually differs again.
    bool has_come_round() {
        for (std::size_t alike = 0; alike < parts_.size(); ++alike) {
            phase_.clear();
            view().append_phase(parts_[differing_], phase_);
            work_left_ -= 1 + (std::ssize(phase_) / 16);
            if (phase_ != kept_[differing_]) return false;
            differing_ = (differing_ + 1) % parts_.size();
        }
        return yard_.will_repeat();
    }

    [[nodiscard]] Chain measure() const {
        Chain chain{.since = kept_at_, .ticks = std::max<Tick>(1, age() - kept_at_)};
        for (const auto& [key, stock] : yard_.stocks) {
            if (stock.gained == 0) continue;
            (stock.gained > 0 ? chain.outputs : chain.inputs)
                .push_back({key.first, key.second, std::abs(stock.gained)});
        }
        std::map<RecipeId, RecipeLoad> recipes;
        for (const PartId part : parts_) {
            if (layout_.kind_of(part) != PartKind::splitter) {
                chain.parts.push_back(load_of(part, chain.ticks, recipes));
            }
        }
        for (const auto& [id, load] : recipes) {
            chain.recipes.push_back({id, load.batches, load.busy, load.machines});
        }
        return chain;
    }

    [[nodiscard]] PartLoad load_of(PartId part, Tick ticks, std::map<RecipeId, RecipeLoad>& recipes) const {
        const auto share = [ticks](Tick busy, std::int64_t per) {
            return Fraction{std::min(Fraction::parts_in_one, busy * Fraction::parts_in_one / (ticks * per))};
        };
        const std::span<Count> moved = traffic_of(part);
        if (layout_.kind_of(part) == PartKind::inserter) {
            return {part, moved[0],
                    share(moved[0] * layout_.factory.inserters[layout_.as_inserter(part)].every, 1)};
        }
        if (layout_.kind_of(part) == PartKind::belt) {
            return {part, moved[0] + moved[1],
                    share(std::max(moved[0], moved[1]) * production::thing_length,
                          layout_.tracks[layout_.as_belt(part)].speed)};
        }
        const MachineId machine = Layout::as_machine(part);
        PartLoad load{part};
        Tick busy = 0;
        for (auto entry = yard_.batches.lower_bound({machine, RecipeId{0}});
             entry != yard_.batches.end() && entry->first.first == machine; ++entry) {
            const Tick spent = entry->second * layout_.duration_of(machine, entry->first.second);
            RecipeLoad& recipe = recipes[entry->first.second];
            recipe = {{}, recipe.batches + entry->second, recipe.busy + spent, recipe.machines + 1};
            load.done += entry->second;
            busy += spent;
        }
        const RecipeId own = layout_.factory.machines[machine].recipe;
        if (own && load.done == 0) ++recipes[own].machines;
        load.busy = share(busy, 1);
        return load;
    }

    /// A spare belt or inserter is no fault while the chain runs, but an idle machine may be.
    void explain_stops(Chain& chain) const {
        const bool is_at_rest = chain.bottlenecks().empty();
        std::vector<PartId> still;
        for (const PartLoad& load : chain.parts) {
            const bool is_machine = layout_.kind_of(load.part) == PartKind::machine;
            if (load.done == 0 && (is_machine || is_at_rest)) still.push_back(load.part);
            if (load.done == 0 && is_machine) chain.idle.push_back(load.part);
        }
        chain.stops = production::explain_each(view(), still);
        std::erase_if(chain.stops,
                      [](const auto& stop) { return stop.back().activity == PartView::Activity::working; });
        for (const auto& [key, stock] : yard_.stocks) {
            if (stock.is_endless) chain.endless.push_back({key.first, key.second});
        }
    }

    Plant& plant_;
    const Layout& layout_;
    std::span<const PartId> parts_;
    Yard yard_;
    Work work_left_;
    Tick start_ = view().now;

    std::vector<std::vector<std::int64_t>> kept_;
    Tick kept_at_ = 0;
    /// Only a tick with as many changes is compared with the kept one.
    Count kept_changes_ = 0;
    std::vector<std::int64_t> phase_;
    std::size_t differing_ = 0;
};

}  // namespace

std::vector<PartLoad> Chain::bottlenecks() const {
    std::vector<PartLoad> busiest;
    for (const PartLoad& load : parts) {
        if (load.done == 0 || (!busiest.empty() && load.busy < busiest.front().busy)) continue;
        if (!busiest.empty() && load.busy > busiest.front().busy) busiest.clear();
        busiest.push_back(load);
    }
    return busiest;
}

std::vector<Chain> steady_states(const Room& room, Work work) {
    Plant plant(RoomData::of(room));
    Plant second_try(RoomData::of(room));
    std::vector<Chain> chains;
    for (const std::vector<PartId>& parts : chains_in(plant.layout)) {
        Chain& chain = chains.emplace_back(ChainRunner(plant, parts, Yard::Piles::endless, work).run());
        if (chain.stops.empty()) continue;
        Chain other = ChainRunner(second_try, parts, Yard::Piles::counted_if_made, work).run();
        if (other.is_steady && other.idle.size() < chain.idle.size()) chain = std::move(other);
    }
    return chains;
}

}  // namespace steelyard::economy
