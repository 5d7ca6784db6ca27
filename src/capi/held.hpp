#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/table.hpp"
#include "capi/checkpoints.hpp"
#include "capi/request.hpp"
#include "steelyard/carry/inventory.hpp"
#include "steelyard/carry/stamina.hpp"
#include "steelyard/minds/minds.hpp"
#include "steelyard/scales/scale_set.hpp"
#include "steelyard/session/session.hpp"

// What each type of handle stands for.
namespace steelyard::capi {

template <>
struct Held<sy_catalog> : HandleState {
    static constexpr std::string_view noun = "a catalog";
    Catalog catalog;
};

template <>
struct Held<sy_inventory> : HandleState {
    static constexpr std::string_view noun = "an inventory";
    Inventory inventory;
    Table<SlotId, std::string> slot_names;
};

template <>
struct Held<sy_stamina> : HandleState {
    static constexpr std::string_view noun = "stamina";
    Stamina stamina;
};

template <>
struct Held<sy_scale_set> : HandleState {
    static constexpr std::string_view noun = "a scale set";
    ScaleSet scales;
    ScaleSetSetup setup;
};

template <>
struct Held<sy_cast> : HandleState {
    static constexpr std::string_view noun = "a cast";
    Cast cast;
};

template <>
struct Held<sy_minds> : HandleState {
    static constexpr std::string_view noun = "minds";
    Minds minds;
    Cast cast;
    /// The map's size.
    Cell extent;
};

template <>
struct Held<sy_room> : HandleState {
    static constexpr std::string_view noun = "a room";
    Room room;
    /// Reports name the room by its file and level.
    std::string file{};
    std::optional<std::size_t> level{};

    /// A room that came from no file goes by its name.
    [[nodiscard]] const std::string& label() const { return file.empty() ? room.name() : file; }
};

template <>
struct Held<sy_replay> : HandleState {
    static constexpr std::string_view noun = "a replay";
    Replay replay;
};

template <>
struct Held<sy_session> : HandleState {
    static constexpr std::string_view noun = "a session";
    Session session;
    SessionOptions options;
    /// The ticks that the last `advance` confirmed.
    std::span<const ConfirmedTick> confirmed{};
};

/// A world of its own, or a view of a session's.
template <>
struct Held<sy_world> : HandleState {
    static constexpr std::string_view noun = "a world";
    std::unique_ptr<World> own;
    std::shared_ptr<const Held<sy_session>> session{};
    std::optional<Recorder> recorder{};
    Checkpoints checkpoints{};
    std::shared_ptr<Workers> workers{};
    /// These two are reused by each step, so that it does not allocate.
    std::vector<Command> commands{};
    std::vector<Reason> misreadings{};

    [[nodiscard]] const World& world() const { return own ? *own : session->session.world(); }
    [[nodiscard]] const Room& room() const { return world().room(); }
};

/// Makes the state for a new handle, from its members in order.
template <class Handle, class... Members>
[[nodiscard]] std::shared_ptr<Held<Handle>> hold(SharedMemory memory, Members&&... members) {
    return std::make_shared<Held<Handle>>(
        Held<Handle>{HandleState(std::move(memory)), std::forward<Members>(members)...});
}

/// Makes the state from a result's value and further members. An error fails the request.
template <class Handle, class T, class Error, class... Members>
[[nodiscard]] std::shared_ptr<Held<Handle>> hold_accepted(Request& request, SharedMemory memory,
                                                          Result<T, Error> result, Members&&... members) {
    if (!request.accept(result)) return nullptr;
    return hold<Handle>(std::move(memory), std::move(*result), std::forward<Members>(members)...);
}

}  // namespace steelyard::capi
