#include "economy/steady_state.hpp"

#include <map>
#include <numeric>
#include <set>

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

/// Stands in for the world around one chain, and counts what crosses over.
class Yard final : public production::FactoryQueries, public production::FactoryHost {
public:
    struct Stock {
        Count count = 0;
        bool is_endless = false;
        // These are since counting began.
        Count gained = 0;
        Count lowest = 0;
    };

    Yard(const RoomData& room, std::span<const PartId> parts) : room_(room) {
        for (const PartId part : parts) {
            for (const Link& link : room.factory_layout.links_of(part)) {
                if (link.from.place) stock_up(link);
            }
        }
    }

    [[nodiscard]] ThingId first_thing_on(PlaceId place, std::uint32_t from_thing) const override {
        for (auto entry = stocks.lower_bound({place, ThingId{from_thing}});
             entry != stocks.end() && entry->first.first == place; ++entry) {
            if (entry->second.count > 0) return entry->first.second;
        }
        return {};
    }
    [[nodiscard]] Acceptance acceptance_of(PlaceId place, ThingId thing) const override {
        return room_.objection(place, thing) == Reason::none ? Acceptance::now : Acceptance::never;
    }
    [[nodiscard]] bool holds(const Expression& /*condition*/) const override { return true; }

    void take(PlaceId place, ThingId thing) override {
        Stock& stock = stocks[{place, thing}];
        --stock.gained;
        if (!stock.is_endless) stock.lowest = std::min(stock.lowest, --stock.count);
    }
    void put(PlaceId place, ThingId thing) override {
        Stock& stock = stocks[{place, thing}];
        ++stock.gained;
        ++stock.count;
    }
    void batch_made(MachineId machine, RecipeId recipe) override { ++batches[{machine, recipe}]; }

    void begin_counting() {
        batches.clear();
        for (auto& [key, stock] : stocks) stock = {stock.count, stock.is_endless, 0, stock.count};
    }
    /// Whether the places will answer as they have since counting began. A pile that has grown will, if it
    /// was never empty.
    [[nodiscard]] bool will_repeat() const {
        return std::ranges::all_of(stocks, [](const auto& entry) {
            const Stock& stock = entry.second;
            return stock.is_endless || stock.gained == 0 || (stock.gained > 0 && stock.lowest > 0);
        });
    }

    std::map<std::pair<PlaceId, ThingId>, Stock> stocks;
    std::map<std::pair<MachineId, RecipeId>, Count> batches;

private:
    /// A place that the factory only takes from never runs out of what starts there, or of what a link asks
    /// for.
    void stock_up(const Link& link) {
        const PlaceId place = link.from.place;
        const bool is_supply = room_.factory_layout.neighbours_of(link.from).givers.empty();
        for (const Pile& pile : std::ranges::equal_range(room_.start, Spot::on(place), {}, &Pile::spot)) {
            if (!room_.things[pile.thing].is_block) stocks[{place, pile.thing}] = {pile.count, is_supply};
        }
        for (const ThingId thing : is_supply ? link.only : std::span<const ThingId>{}) {
            stocks[{place, thing}] = {1, true};
        }
    }

    const RoomData& room_;
};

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
    ChainRunner(Plant& plant, std::span<const PartId> parts, Work work)
        : plant_(plant), layout_(plant.layout), parts_(parts), yard_(plant.room, parts), work_left_(work) {}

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
        std::set<PartId> explained;
        for (const PartLoad& load : chain.parts) {
            const bool is_machine = layout_.kind_of(load.part) == PartKind::machine;
            if (load.done > 0 || !(is_machine || is_at_rest) || explained.contains(load.part)) continue;
            std::vector<PartView> explanation = production::explain(view(), load.part);
            const bool is_known = explained.contains(explanation.back().part);
            for (const PartView& step : explanation) explained.insert(step.part);
            if (!is_known && explanation.back().activity != PartView::Activity::working) {
                chain.stops.push_back(std::move(explanation));
            }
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
    std::vector<Chain> chains;
    for (const std::vector<PartId>& parts : chains_in(plant.layout)) {
        chains.push_back(ChainRunner(plant, parts, work).run());
    }
    return chains;
}

}  // namespace steelyard::economy
