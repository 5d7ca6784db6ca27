#pragma once

#include <gmock/gmock.h>

#include "content/tiled/read_tiled.hpp"
#include "tiled_maps.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::test::tiled {

/// Each test runs in both of Tiled's forms. tiled_cells_test.cpp instantiates them all.
class TiledMap : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] Result<Room, Diagnostics> load() { return load_room(level.save(folder, GetParam())); }
    [[nodiscard]] Room room() {
        const auto loaded = load();
        if (!loaded) throw std::runtime_error(loaded.error().front().text());
        return *loaded;
    }
    [[nodiscard]] std::string picture() { return picture_of(load()); }
    [[nodiscard]] Verdict verdict() { return check(room()).verdict(); }
    [[nodiscard]] std::vector<std::string> unread() {
        const Room loaded = room();
        const auto& all = RoomData::of(loaded).notes->sources.unread;
        return all.empty() ? std::vector<std::string>{} : all.front().names;
    }
    /// Of the plain corridor with one more layer.
    [[nodiscard]] std::string picture_with(const Json& layer) {
        level.map = Level().map;
        level.add_layer(layer);
        return picture();
    }
    void add_rock(int x = 2) { level.add(object("thing", "rock", x, 0, {property("weight", 3)})); }

    Level level;
    Scratch folder;
};

}  // namespace steelyard::test::tiled
