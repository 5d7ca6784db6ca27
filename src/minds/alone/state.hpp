#pragma once

#include "minds/task_runner.hpp"
#include "steelyard/minds/minds.hpp"

namespace steelyard {

/// The host of minds that are used alone: positions and vars in a store, and the rest left to the host.
class Minds::State final : public minds::MindHost, public minds::MindQueries {  // NOLINT(*-inheritance)
public:
    /// How far a walk that the host was asked for has got.
    enum Walk : std::uint8_t { none, wanted, arrived };

    /// If `original` is given, the state is a copy of that store.
    State(Cast definition, MindsOptions chosen, std::pmr::memory_resource* resource,
          const Store* original = nullptr);
    State(const State& other);
    State& operator=(const State&) = delete;

    [[nodiscard]] const CastData& data() const { return CastData::of(cast); }
    [[nodiscard]] minds::View view() const { return {store, fields, data()}; }
    [[nodiscard]] minds::TaskRunner task_runner() { return {store, fields, data(), *this, space}; }
    [[nodiscard]] bool is_character(ActorId actor) const { return fields.characters.is_alive(store, actor); }
    /// None for a cell outside the map.
    [[nodiscard]] minds::Location location_at(Cell cell) const;
    [[nodiscard]] Rosters rosters() const;
    void set_location(ActorId actor, minds::Location where);
    /// Checks a state that has just been restored, and builds its caches.
    [[nodiscard]] Result<void, ReadError> resume();

    [[nodiscard]] Tick now() const override { return store.get(tick); }
    [[nodiscard]] std::uint64_t seed() const override {
        return static_cast<std::uint64_t>(store.get(seed_field));
    }
    [[nodiscard]] minds::Location location_of(ActorId actor) const override;
    [[nodiscard]] std::int64_t value_of(Term term, ActorId actor) const override;
    [[nodiscard]] std::string name_of(ActorId actor) const override;
    void for_each_beside(minds::Location where,
                         const std::function<void(minds::Location)>& visit) const override;
    [[nodiscard]] std::optional<Cell> extent() const override { return Cell{options.width, options.height}; }
    [[nodiscard]] Cell cell_of(minds::Location where) const override;
    void explore(minds::Location /*from*/, const Explorer& /*visit*/) override {}
    [[nodiscard]] Fraction least_pace(ActorId actor) const override;
    [[nodiscard]] Result<Tick, Candidate::Standing> walking_time(
        ActorId actor, std::span<const minds::HostStep> host_steps) override;

    [[nodiscard]] minds::MindQueries& queries() override { return *this; }
    void raise(const minds::RaisedEvent& raised_event) override;
    [[nodiscard]] std::size_t events_raised() const override { return raised.size(); }
    void retract_events(std::size_t kept) override { raised.resize(kept); }
    void assign(Term term, std::int64_t value) override;
    void set_gone(ActorId actor, bool is_gone) override {
        store.set(fields.society.gone, actor.index(), is_gone ? 1 : 0);
    }
    [[nodiscard]] minds::Stride walk(ActorId actor, minds::Destination destination) override;
    [[nodiscard]] bool leap(ActorId actor, minds::Destination destination) override;
    void halt(ActorId actor) override { store.set(walks, actor, none); }

    Cast cast;
    MindsOptions options;
    std::pmr::memory_resource* memory;
    Store store;
    minds::Fields fields;
    Column<ActorId> location;
    Column<ActorId> walks;
    FieldId vars;
    FieldId births;
    FieldId seed_field;
    FieldId tick;

    /// See `Minds::set_fastest_pace`.
    Fraction fastest_pace{};
    /// No lower id is free.
    ActorId lowest_free{0};
    minds::Workspace space{memory};
    std::pmr::vector<MindEvent> raised{memory};
    std::pmr::vector<MindEvent> returned{memory};
};

}  // namespace steelyard
