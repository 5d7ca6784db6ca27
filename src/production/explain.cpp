#include "production/explain.hpp"

#include <map>
#include <ranges>
#include <set>

namespace steelyard {

std::string_view to_string(PartKind kind) {
    constexpr std::array<std::string_view, 4> names{"machine", "inserter", "splitter", "belt"};
    return names[static_cast<std::size_t>(kind)];
}

std::string_view to_string(PartView::Activity activity) {
    constexpr std::array<std::string_view, 5> names{"working", "waiting", "blocked", "jammed", "off"};
    return names[static_cast<std::size_t>(activity)];
}

}  // namespace steelyard

namespace steelyard::production {
namespace {

using Activity = PartView::Activity;

/// The parts that a thing would come through, nearest first, and the place that it would start from, if any.
struct Supply {
    std::vector<PartId> parts;
    PlaceId place{};
    bool has_the_thing = false;
};

class PartInspector {
public:
    explicit PartInspector(const FactoryView& view) : view_(view), layout_(view.layout) {}

    [[nodiscard]] PartView inspect(PartId part) const {
        PartView seen{part, layout_.kind_of(part)};
        switch (seen.kind) {
            case PartKind::machine: inspect_machine(Layout::as_machine(part), seen); break;
            case PartKind::inserter: inspect_inserter(layout_.as_inserter(part), seen); break;
            case PartKind::splitter: inspect_links(seen); break;
            case PartKind::belt: inspect_belt(layout_.as_belt(part), seen); break;
        }
        return seen;
    }

    /// Searches upstream for the nearest source of a thing. Failing that it gives the nearest place, since
    /// somebody could bring the thing there. An empty place is likelier to be meant for it than one that has
    /// other things.
    [[nodiscard]] Supply supply_of(const Port& target, ThingId thing,
                                   const std::set<PartId>& passed_over = {}) const {
        Downstream reached{{target, {}}};
        std::vector<Port> queue{target};
        for (std::size_t at = 0; at < queue.size(); ++at) {
            const Port port = queue[at];
            for (const auto& [giver, link] : links_at(port, &Link::to)) {
                if (!link.passes(thing) || !reached.try_emplace(link.from, giver, port).second) continue;
                if (passed_over.contains(layout_.part_of(link.from))) continue;
                if (is_a_source(link.from, thing)) {
                    return {parts_from(link.from, reached), link.from.place, true};
                }
                if (!link.from.machine) queue.push_back(link.from);
            }
        }
        std::erase_if(queue, [](const Port& port) { return !port.place; });
        if (queue.empty()) return {};
        const Port nearest = *std::ranges::min_element(
            queue, {}, [this](const Port& port) { return static_cast<bool>(view_.first_thing_in(port, 0)); });
        return {parts_from(nearest, reached), nearest.place};
    }

private:
    /// For each port, the part that takes from it on the way to some target, and where that puts things.
    using Downstream = std::map<Port, std::pair<PartId, Port>>;

    [[nodiscard]] std::vector<PartId> parts_from(Port port, Downstream& ways) const {
        std::vector<PartId> parts;
        for (; ways[port].first; port = ways[port].second) {
            for (const PartId part : {layout_.part_of(port), ways[port].first}) {
                if (part && (parts.empty() || parts.back() != part)) parts.push_back(part);
            }
        }
        std::ranges::reverse(parts);
        return parts;
    }

    /// The links that have a port at one end, each with its part.
    [[nodiscard]] std::vector<std::pair<PartId, Link>> links_at(const Port& port, Port Link::* end) const {
        const Layout::Neighbours& neighbours = layout_.neighbours_of(port);
        std::vector<std::pair<PartId, Link>> found;
        for (const PartId part : end == &Link::to ? neighbours.givers : neighbours.takers) {
            for (const Link& link : layout_.links_of(part)) {
                if (link.*end == port) found.emplace_back(part, link);
            }
        }
        return found;
    }

    [[nodiscard]] bool is_a_source(const Port& port, ThingId thing) const {
        if (port.belt) {
            return std::ranges::count(items_on(view_, layout_.part_of(port)), thing, &BeltItem::thing) > 0;
        }
        if (view_.first_thing_in(port, thing.index()) == thing) return true;
        return port.machine &&
               std::ranges::any_of(layout_.menu_of(port.machine).recipes, [&](RecipeId recipe) {
                   return std::ranges::count(layout_.recipes[recipe].outputs, thing, &ThingCount::thing) > 0;
               });
    }

    [[nodiscard]] bool could_ever_move(const Link& link, ThingId thing) const {
        if (!link.passes(thing)) return false;
        if (link.to.machine) return layout_.menu_of(link.to.machine).needs.contains(thing);
        return link.to.belt ||
               view_.queries.acceptance_of(link.to.place, thing) != FactoryQueries::Acceptance::never;
    }

    void hold_up(PartView& seen, Activity activity, ThingId thing, const Port& by) const {
        seen.activity = activity;
        seen.thing = thing;
        seen.cause = layout_.part_of(by);
        seen.place = by.place;
    }

    /// Blames the first part that could take a thing out of a belt or a machine. It returns whether there is
    /// one.
    bool wait_for_a_taker(const Port& holder, ThingId thing, PartView& seen) const {
        hold_up(seen, Activity::blocked, thing, {});
        for (const auto& [taker, link] : links_at(holder, &Link::from)) {
            if (!could_ever_move(link, thing)) continue;
            seen.cause = taker;
            if (taker == seen.part) hold_up(seen, Activity::blocked, thing, link.to);
            return true;
        }
        return false;
    }

    void inspect_machine(MachineId id, PartView& seen) const {
        const FactoryFields& fields = view_.fields;
        seen.recipe = referent<RecipeId>(view_.store.get(fields.recipe, id));
        seen.made = view_.store.get(fields.made, id);
        seen.inputs = view_.contents(fields.inputs, id);
        seen.outputs = view_.contents(fields.outputs, id);
        if (seen.recipe) {
            const Tick whole = layout_.duration_of(id, seen.recipe);
            const Tick left = std::clamp<Tick>(view_.store.get(fields.finishes, id) - view_.now, 0, whole);
            seen.progress = {(whole - left) * Fraction::parts_in_one / whole};
        } else if (!view_.queries.holds(layout_.factory.machines[id].condition)) {
            seen.activity = Activity::off;
        } else if (!view_.next_batch(id)) {
            find_what_stops(id, seen);
        }
    }

    /// Of several recipes, it goes by one that has its inputs, or else by the first that could get one more.
    void find_what_stops(MachineId id, PartView& seen) const {
        const std::vector<RecipeId>& recipes = layout_.menu_of(id).recipes;
        for (const RecipeId recipe : recipes) {
            if (view_.lacking_input(id, recipe)) continue;
            wait_for_a_taker({.machine = id}, view_.crowded_output(id, recipe), seen);
            return;
        }
        seen.activity = Activity::waiting;
        for (const RecipeId recipe : recipes) {
            const ThingId thing = view_.lacking_input(id, recipe);
            const Supply supply = supply_of({.machine = id}, thing);
            if (!seen.thing || !supply.parts.empty()) seen.thing = thing;
            if (supply.parts.empty()) continue;
            seen.cause = supply.parts.front();
            return;
        }
    }

    void inspect_inserter(InserterId id, PartView& seen) const {
        if (!view_.queries.holds(layout_.factory.inserters[id].condition)) {
            seen.activity = Activity::off;
        } else if (view_.store.get(view_.fields.ready, id) <= view_.now) {
            inspect_links(seen);
        }
    }

    /// The things that are within a link's reach.
    [[nodiscard]] std::vector<ThingId> things_at(const Port& port) const {
        std::vector<ThingId> things;
        if (port.belt) {
            for (const Lane side : both_lanes) {
                const LaneView lane = view_.lane(port.belt, side);
                if (!lane.is_empty() && lane.front_arrives() <= view_.now) things.push_back(lane.thing(0));
            }
            return things;
        }
        for (ThingId thing = view_.first_thing_in(port, 0); thing;
             thing = view_.first_thing_in(port, thing.index() + 1)) {
            things.push_back(thing);
        }
        return things;
    }

    void inspect_links(PartView& seen) const {
        const std::vector<Link> links = layout_.links_of(seen.part);
        const auto can_move = [this](const Link& link) {
            return view_.next_transfer(link, Lane::left).at <= view_.now;
        };
        if (std::ranges::any_of(links, can_move)) return;
        for (const Link& link : links) {
            for (const ThingId thing : things_at(link.from)) {
                if (!could_ever_move(link, thing)) continue;
                hold_up(seen, Activity::blocked, thing, link.to);
                return;
            }
        }
        hold_up(seen, Activity::waiting, {}, links.front().from);
    }

    void inspect_belt(BeltId id, PartView& seen) const {
        const Port own{.belt = id};
        bool is_moving = false;
        for (const Lane side : both_lanes) {
            const LaneView lane = view_.lane(id, side);
            if (lane.is_empty()) continue;
            if (lane.distance(0) > 0) {
                is_moving = true;
            } else if (!wait_for_a_taker(own, lane.thing(0), seen) &&
                       !layout_.neighbours_of(own).takers.empty()) {
                seen.activity = Activity::jammed;
                return;
            }
        }
        if (is_moving) hold_up(seen, Activity::working, {}, {});
        if (is_moving || seen.activity == Activity::blocked) return;
        seen.activity = Activity::waiting;
        for (const auto& [giver, link] : links_at(own, &Link::to)) {
            seen.cause = giver;
            if (giver != seen.part) return;
            const bool can_load = view_.next_transfer(link, Lane::left).at <= view_.now;
            hold_up(seen, can_load ? Activity::working : Activity::waiting, {},
                    can_load ? Port{} : link.from);
            return;
        }
    }

    const FactoryView& view_;
    const Layout& layout_;
};

/// Follows each part to its cause. A machine may have several suppliers, so one that turns out to wait for it
/// in turn is passed over, for as long as there is another.
class CauseFinder {
public:
    CauseFinder(const FactoryView& view, const std::set<PartId>& known) : inspector_(view), known_(known) {}

    [[nodiscard]] std::vector<PartView> explain(PartId part) {
        while (true) {
            follow(part);
            if (!chain_.back().cause || known_.contains(chain_.back().cause) || !try_another_supplier()) {
                return std::move(chain_);
            }
        }
    }

private:
    [[nodiscard]] Supply supply_for(const PartView& machine) {
        return inspector_.supply_of({.machine = Layout::as_machine(machine.part)}, machine.thing,
                                    passed_over_[machine.part]);
    }

    void follow(PartId part) {
        chain_.clear();
        std::set<PartId> seen;
        // While the chain follows the way that a machine's input would come, an idle part waits for just that
        // thing.
        Supply supply;
        std::size_t passed = 0;
        for (; part && seen.insert(part).second && (chain_.empty() || !known_.contains(part));
             part = chain_.back().cause) {
            PartView next = inspector_.inspect(part);
            const bool is_last = ++passed == supply.parts.size();
            // A part that is backed up with something else may still let the thing by, unless it has the
            // thing already.
            const bool is_on_the_way = passed < supply.parts.size() || (is_last && !supply.has_the_thing);
            if (next.activity == Activity::blocked && is_on_the_way) next.activity = Activity::waiting;
            if (next.activity != Activity::waiting) {
                supply = {};
            } else if (next.kind == PartKind::machine) {
                supply = supply_for(next);
                passed = 0;
                if (next.cause) next.cause = supply.parts.front();
            } else if (passed <= supply.parts.size()) {
                next.thing = chain_.back().thing;
                next.cause = is_last ? PartId{} : supply.parts[passed];
                next.place = is_last ? supply.place : PlaceId{};
            }
            chain_.push_back(std::move(next));
        }
    }

    bool try_another_supplier() {
        return std::ranges::any_of(chain_ | std::views::reverse,
                                   [this](const PartView& step) { return try_another_supplier_of(step); });
    }

    bool try_another_supplier_of(const PartView& step) {
        if (step.kind != PartKind::machine || step.activity != Activity::waiting) return false;
        const Supply tried = supply_for(step);
        if (tried.place || !passed_over_[step.part].insert(tried.parts.back()).second) return false;
        if (supply_for(step).has_the_thing) return true;
        passed_over_[step.part].erase(tried.parts.back());
        return false;
    }

    PartInspector inspector_;
    const std::set<PartId>& known_;
    std::vector<PartView> chain_;
    /// The suppliers of each machine that have led round in a circle.
    std::map<PartId, std::set<PartId>> passed_over_;
};

}  // namespace

PartView view_of_part(const FactoryView& view, PartId part) {
    return PartInspector(view).inspect(part);
}

std::vector<PartView> explain(const FactoryView& view, PartId part) {
    return CauseFinder(view, {}).explain(part);
}

std::vector<std::vector<PartView>> explain_each(const FactoryView& view, std::span<const PartId> parts) {
    std::vector<std::vector<PartView>> explanations;
    // What a belt waits for depends on who asks, so only a machine's cause can be taken as known.
    std::set<PartId> machines;
    std::set<PartId> causes;
    for (const PartId part : parts) {
        if (machines.contains(part)) continue;
        std::vector<PartView> explanation = CauseFinder(view, machines).explain(part);
        const bool is_new =
            !machines.contains(explanation.back().cause) && !causes.contains(explanation.back().part);
        for (const PartView& step : explanation) {
            if (step.kind == PartKind::machine) machines.insert(step.part);
            if (explanation.back().cause || &step == &explanation.back()) causes.insert(step.part);
        }
        if (is_new) explanations.push_back(std::move(explanation));
    }
    return explanations;
}

bool is_a_stall(std::span<const PartView> explanation) {
    const PartView& last = explanation.back();
    return last.activity != Activity::working && last.activity != Activity::off && !last.place;
}

std::vector<BeltItem> items_on(const FactoryView& view, PartId part) {
    std::vector<BeltItem> items;
    if (view.layout.kind_of(part) != PartKind::belt) return items;
    for (const Lane side : both_lanes) {
        const LaneView lane = view.lane(view.layout.as_belt(part), side);
        for (std::uint32_t at = 0; at < lane.size(); ++at) {
            const Distance come = lane.track().length() - lane.distance(at);
            items.push_back({lane.thing(at), side, {come * Fraction::parts_in_one / tile_length}});
        }
    }
    return items;
}

}  // namespace steelyard::production
