#include "production/saves.hpp"

#include <map>

#include "base/envelope.hpp"

namespace steelyard::production {
namespace {

constexpr std::int64_t tiers_in_a_shape = 8;

std::int64_t shape_of(const Track& track) {
    return (track.capacity / things_on_a_tile * tiers_in_a_shape) + track.speed;
}

auto unsound_belts() {
    return failure(malformed(Format::save, "its belts do not add up"));
}

/// It gives nothing if the shapes could not be those of a factory.
std::optional<Tracks> saved_tracks(NamedSnapshot saved) {
    Tracks tracks;
    Count all_tiles = 0;
    for (const auto [row, shape] : saved.snapshot.entries_of("belt.shape")) {
        const Count tiles = shape / tiers_in_a_shape;
        const std::int64_t tier = shape % tiers_in_a_shape;
        if (row != tracks.size() || tiles < 1 || tiles > longest_belt || tier < 1 || tier > highest_tier) {
            return {};
        }
        all_tiles += tiles;
        if (all_tiles > most_tiles) return {};
        add_track(tracks, tiles, tier);
    }
    return tracks.size() == saved.names_of("belt").size() ? std::optional(tracks) : std::nullopt;
}

/// Belts in a store of their own.
struct BeltStore {
    BeltStore(const Tracks& its_tracks, Tick tick) : tracks(its_tracks), now(tick) {}

    [[nodiscard]] LaneView lane(BeltId belt, Lane side) const {
        return {store, fields, tracks, belt, side, now};
    }

    [[nodiscard]] bool fill_from(const Snapshot& snapshot) {
        for (const FieldId field : {fields.rings[0].field, fields.rings[1].field, fields.slots}) {
            const Field& described = store.description(field);
            for (const auto [row, value] : snapshot.entries_of(described.name)) {
                if (row >= described.rows || value < described.low || value > described.high) return false;
                store.set(field, row, value);
            }
        }
        return true;
    }

    const Tracks& tracks;
    Tick now;
    Store store{std::pmr::get_default_resource()};
    BeltFields fields{store, tracks};
};

template <class RowId>
std::map<std::string_view, RowId> ids_by_name(std::span<const std::string> names) {
    std::map<std::string_view, RowId> ids;
    for (const std::string& name : names) ids.try_emplace(name, ids.size());
    return ids;
}

class BeltTranslator {
public:
    BeltTranslator(NamedSnapshot saved, const Tracks& tracks, Tick now, const Layout& layout,
                   const Roster& things)
        : saved_(saved),
          belt_names_(roster_of("belt", layout.factory.belts)),
          belts_(ids_by_name<BeltId>(belt_names_.names)),
          things_(ids_by_name<ThingId>(things.names)),
          before_(tracks, now),
          after_(layout.tracks, now) {}

    Result<std::optional<Snapshot>, ReadError> run() {
        if (!before_.fill_from(saved_.snapshot)) return unsound_belts();
        for (const BeltId belt : before_.tracks.ids()) {
            for (const Lane side : both_lanes) {
                if (const auto done = translate(belt, side); !done) return failure(done.error());
            }
        }
        // The rings stay in the save's rows, since those are restored by name.
        Snapshot snapshot = saved_.snapshot;
        for (Snapshot::Values& values : snapshot.fields) {
            for (const auto& [holder, field] : {std::pair{&before_, before_.fields.rings[0].field},
                                                {&before_, before_.fields.rings[1].field},
                                                {&after_, after_.fields.slots}}) {
                if (values.name == holder->store.description(field).name) {
                    values.entries = holder->store.entries(field);
                }
            }
        }
        return snapshot;
    }

private:
    Result<void, ReadError> translate(BeltId belt, Lane side) {
        const LaneView lane = before_.lane(belt, side);
        if (!lane.is_sound(saved_.names_of("thing").size())) return unsound_belts();
        if (lane.is_empty()) return {};
        const std::string& name = saved_.names_of("belt")[belt.index()];
        const auto today = belts_.find(name);
        if (today == belts_.end()) return failure(missing("belt", name));
        const Track& track = after_.tracks[today->second];
        if (!after_.lane(today->second, side).is_empty()) return unsound_belts();
        if (lane.size() > track.capacity) {
            return failure(ReadError{
                ReadError::Kind::misfit,
                "the belt '" + name + "' is now too short for what the game so far has on it", name});
        }
        for (std::uint32_t at = 0; at < lane.size(); ++at) {
            const std::string& thing = saved_.names_of("thing")[lane.thing(at).index()];
            const auto id = things_.find(thing);
            if (id == things_.end()) return failure(missing("thing", thing));
            const Distance furthest = track.length() - 1 - ((lane.size() - 1 - at) * thing_length);
            after_.lane(today->second, side)
                .push(after_.store, id->second, std::min(lane.distance(at), furthest));
        }
        const auto ring = before_.fields.rings[static_cast<std::size_t>(side)];
        before_.store.set(ring, belt, after_.store.get(ring, today->second));
        return {};
    }

    NamedSnapshot saved_;
    Roster belt_names_;
    std::map<std::string_view, BeltId> belts_;
    std::map<std::string_view, ThingId> things_;
    BeltStore before_;
    BeltStore after_;
};

void fit_machine(Store& store, const FactoryView& view, MachineId id) {
    const FactoryFields& fields = view.fields;
    const auto recipe = referent<RecipeId>(store.get(fields.recipe, id));
    const Tick latest = recipe ? view.now + view.layout.duration_of(id, recipe) : 0;
    store.set(fields.finishes, id, std::min(store.get(fields.finishes, id), latest));
    for (const auto [thing, count] : view.contents(fields.inputs, id)) {
        if (view.layout.menu_of(id).needs.contains(thing)) continue;
        store.set(fields.inputs, row_of(id.index(), thing.index()), 0);
        store.set(fields.outputs, row_of(id.index(), thing.index()),
                  view.count(fields.outputs, id, thing) + count);
    }
}

}  // namespace

void add_rosters(Rosters& rosters, const Layout& layout) {
    const FactoryDefinition& factory = layout.factory;
    rosters.insert(rosters.end(),
                   {roster_of("recipe", layout.recipes), roster_of("machine", factory.machines),
                    roster_of("inserter", factory.inserters), roster_of("splitter", factory.splitters),
                    roster_of("belt", factory.belts)});
}

void note_shapes(Store& store, const FactoryFields& fields, const Layout& layout) {
    for (const BeltId belt : layout.tracks.ids()) {
        store.set(fields.belts.shapes, belt, shape_of(layout.tracks[belt]));
    }
}

Result<std::optional<Snapshot>, ReadError> with_todays_belts(NamedSnapshot saved, const Layout& layout,
                                                             const Roster& things) {
    const std::optional<Tracks> tracks = saved_tracks(saved);
    const std::span<const Entry> ticks = saved.snapshot.entries_of("factory.tick");
    const Tick now = ticks.empty() ? 0 : ticks.front().value;
    if (!tracks || now < 0 || now > Tick{owner_limit}) return unsound_belts();
    if (std::ranges::equal(saved.names_of("thing"), things.names) &&
        std::ranges::equal(saved.names_of("belt"), layout.factory.belts, {}, {}, &Belt::name) &&
        std::ranges::equal(*tracks, layout.tracks, {}, shape_of, shape_of)) {
        return std::nullopt;
    }
    return BeltTranslator(saved, *tracks, now, layout, things).run();
}

void fit_to_layout(Store& store, const FactoryView& view, std::size_t things) {
    const FactoryDefinition& factory = view.layout.factory;
    note_shapes(store, view.fields, view.layout);
    for (const MachineId id : factory.machines.ids()) fit_machine(store, view, id);
    for (const InserterId id : factory.inserters.ids()) {
        store.set(view.fields.ready, id,
                  std::min(store.get(view.fields.ready, id), view.now + factory.inserters[id].every));
    }
    for (const BeltId belt : factory.belts.ids()) {
        for (const Lane side : both_lanes) {
            if (const LaneView lane = view.lane(belt, side); !lane.is_sound(things)) lane.clear(store);
        }
    }
}

}  // namespace steelyard::production
