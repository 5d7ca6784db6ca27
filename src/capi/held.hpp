#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/table.hpp"
#include "capi/call.hpp"
#include "steelyard/carry/inventory.hpp"
#include "steelyard/carry/stamina.hpp"
#include "steelyard/minds/minds.hpp"
#include "steelyard/scales/scale_set.hpp"
#include "steelyard/session/session.hpp"

// What each type of handle stands for.
namespace steelyard::capi {

template <>
struct Held<sy_catalog> : Holding {
    static constexpr std::string_view noun = "a catalog";
    Catalog catalog;
};

template <>
struct Held<sy_inventory> : Holding {
    static constexpr std::string_view noun = "an inventory";
    Inventory inventory;
    Table<SlotId, std::string> slot_names;
};

template <>
struct Held<sy_stamina> : Holding {
    static constexpr std::string_view noun = "stamina";
    Stamina stamina;
};

template <>
struct Held<sy_scale_set> : Holding {
    static constexpr std::string_view noun = "a scale set";
    ScaleSet scales;
    ScaleSetSetup setup;
};

template <>
struct Held<sy_cast> : Holding {
    static constexpr std::string_view noun = "a cast";
    Cast cast;
};

template <>
struct Held<sy_minds> : Holding {
    static constexpr std::string_view noun = "minds";
    Minds minds;
    Cast cast;
    /// The map's size.
    Cell extent;
};

template <>
struct Held<sy_room> : Holding {
    static constexpr std::string_view noun = "a room";
    Room room;
    /// For reports.
    std::string file{};
    std::optional<std::size_t> level{};
};

template <>
struct Held<sy_replay> : Holding {
    static constexpr std::string_view noun = "a replay";
    Replay replay;
};

template <>
struct Held<sy_session> : Holding {
    static constexpr std::string_view noun = "a session";
    Session session;
    SessionOptions options;
    /// By the last `advance`.
    std::span<const ConfirmedTick> confirmed{};
};

/// A world of its own, or a view of a session's.
template <>
struct Held<sy_world> : Holding {
    static constexpr std::string_view noun = "a world";
    std::unique_ptr<World> own;
    std::shared_ptr<const Held<sy_session>> session{};
    std::optional<Recorder> recorder{};
    /// Those that can be returned to, oldest first, each after the number that the host has for it.
    std::vector<std::pair<std::int64_t, Checkpoint>> checkpoints{};
    std::int64_t checkpoints_taken = 0;
    /// Space for a step.
    std::vector<Command> commands{};
    std::vector<Reason> misreadings{};

    [[nodiscard]] const World& world() const { return own ? *own : session->session.world(); }
    [[nodiscard]] const Room& room() const { return world().room(); }
};

/// Its members are given in order.
template <class Handle, class... Members>
[[nodiscard]] std::shared_ptr<Held<Handle>> hold(SharedMemory memory, Members&&... members) {
    return std::make_shared<Held<Handle>>(
        Held<Handle>{Holding(std::move(memory)), std::forward<Members>(members)...});
}

/// The same with what a result has as its first member, if the request accepts it.
template <class Handle, class T, class Error, class... Members>
[[nodiscard]] std::shared_ptr<Held<Handle>> hold_accepted(Request& request, SharedMemory memory,
                                                          Result<T, Error> result, Members&&... members) {
    if (!request.accept(result)) return nullptr;
    return hold<Handle>(std::move(memory), std::move(*result), std::forward<Members>(members)...);
}

}  // namespace steelyard::capi
