#include "scales/seating.hpp"

#include <algorithm>
#include <set>

namespace steelyard {
namespace {

/// Seats wholes outward from the pans, so that things which rest only on each other are on none.
class Usher {
public:
    Usher(const Scene& scene, const std::map<EntityId, Seat>& before) {
        for (const Scene::Contact& contact : scene.contacts()) {
            const std::optional<EntityId> root = scene.root_of(contact.entity);
            if (root && contact.pan) touching_.emplace_back(*root, contact.pan);
            if (!root || contact.pan) continue;
            if (const std::optional<EntityId> lower = scene.root_of(contact.lower)) {
                above_.emplace(*lower, *root);
            }
        }
        spread([&](EntityId root, PanId pan) {
            const auto seat = before.find(root);
            return seat != before.end() && seat->second.pan == pan ? std::optional(seat->second)
                                                                   : std::nullopt;
        });
        spread([](EntityId /*root*/, PanId pan) { return std::optional(Seat{pan}); });
    }

    std::map<EntityId, Seat> seats;
    std::vector<EntityId> in_order;
    std::set<EntityId> straddlers;

private:
    /// `offer(root, pan)` gives the seat that a whole takes there, if it takes one.
    template <class Offer>
    void spread(const Offer& offer) {
        const auto reach = [&](EntityId root, PanId pan) {
            if (const auto seated = seats.find(root); seated != seats.end()) {
                if (seated->second.pan != pan) straddlers.insert(root);
            } else if (const std::optional<Seat> seat = offer(root, pan)) {
                seats.emplace(root, *seat);
                in_order.push_back(root);
            }
        };
        for (const auto& [root, pan] : touching_) reach(root, pan);
        for (std::size_t next = 0; next < in_order.size();) {
            const EntityId lower = in_order[next++];
            for (auto [at, end] = above_.equal_range(lower); at != end; ++at) {
                reach(at->second, seats[lower].pan);
            }
        }
    }

    std::vector<std::pair<EntityId, PanId>> touching_;
    std::multimap<EntityId, EntityId> above_;
};

/// Adds an entry for each part of a whole. What a part holds, with all that is tied to that, is its load.
void list_parts(const Scene& scene, const PanSetup& pan, const PanEntry& whole,
                std::vector<PanEntry>& entries) {
    struct Visit {
        EntityId id;
        std::optional<std::size_t> holder;  ///< In `entries`.
    };
    for (std::vector<Visit> pending{{whole.entity, std::nullopt}}; !pending.empty();) {
        const auto [id, holder] = pending.back();
        pending.pop_back();
        const Weighable& part = scene.find(id)->description;
        if (holder) {
            entries[*holder].load += part.weight + part.load;
        } else {
            entries.push_back({id, whole.pan, part.weight, part.load, whole.slot, false, !accepts(pan, part),
                               whole.straddles});
        }
        for (const EntityId dependant : scene.dependants_of(id)) {
            const bool is_first_held = !holder && scene.find(dependant)->tie == Tie{id, true};
            pending.push_back({dependant, is_first_held ? entries.size() - 1 : holder});
        }
    }
}

}  // namespace

Seating Seating::of(const Scene& scene, const Circuit& circuit, const std::map<EntityId, Seat>& before) {
    const Usher usher(scene, before);
    Seating seating{usher.seats, {}};
    for (const EntityId root : usher.in_order) {
        Seat& seat = seating.seats[root];
        const PanSetup& pan = circuit.pans[seat.pan];
        const Weighable& whole = scene.find(root)->description;
        if (whole.is_avatar || !accepts(pan, whole) || seat.slot >= pan.slots) seat.slot.reset();
        if (!whole.is_avatar && accepts(pan, whole) && !seat.slot) {
            seat.slot = seating.free_slot(seat.pan, pan.slots);
        }
        list_parts(scene, pan,
                   {.entity = root,
                    .pan = seat.pan,
                    .slot = seat.slot,
                    .straddles = usher.straddlers.contains(root)},
                   seating.entries);
    }
    std::ranges::sort(seating.entries, {}, &PanEntry::entity);
    return seating;
}

const PanEntry* Seating::find(EntityId entity) const {
    const auto found = std::ranges::lower_bound(entries, entity, {}, &PanEntry::entity);
    return found != entries.end() && found->entity == entity ? &*found : nullptr;
}

std::optional<std::uint32_t> Seating::free_slot(PanId pan, std::uint32_t slots) const {
    if (slots == 0) return std::nullopt;
    std::vector<bool> is_taken(slots);
    for (const auto& [root, seat] : seats) {
        if (seat.pan == pan && seat.slot && *seat.slot < slots) is_taken[*seat.slot] = true;
    }
    for (std::uint32_t slot = 0; slot < slots; ++slot) {
        if (!is_taken[slot]) return slot;
    }
    return std::nullopt;
}

}  // namespace steelyard
