// Calls every function of the C interface with arguments that are drawn at random, sound and unsound alike.

#include <functional>
#include <map>
#include <set>
#include <typeindex>

#include <gmock/gmock.h>

#include "capi/c_support.hpp"
#include "support/dice.hpp"

namespace steelyard::test {
namespace {

template <class T, class... Choices>
concept OneOf = (std::same_as<T, Choices> || ...);

template <class T>
concept IsHandle =
    OneOf<T, sy_catalog*, sy_inventory*, sy_stamina*, sy_scale_set*, sy_cast*, sy_minds*, sy_room*, sy_world*,
          sy_replay*, sy_session*, sy_route_grid*, sy_distance_field*, sy_area_graph*, sy_clock*,
          sy_telemetry*, sy_loader*, sy_job*, sy_cell_grid*, sy_workers*>;

class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : dice_(seed) {
        for (const char* const path : {"tests/rooms/sanctum.toml", "tests/fixtures/release-1/yard.toml",
                                       "examples/worlds/kingdom.toml", "examples/worlds/household.toml",
                                       "examples/worlds/factory.toml"}) {
            add_world(c_world(path));
        }
        add_parts();
        add_helpers();
        stale_ = made_by(sy_stamina_create, nullptr).get();
    }

    /// Returns the status. It has checked that a bad handle was not taken for a good one.
    template <class... Parameters>
    sy_status call(sy_status (*function)(Parameters...)) {
        has_bad_handle_ = false;
        space_.clear();
        const std::tuple<Parameters...> arguments{any<Parameters>()...};
        const std::vector<sy_hash> before = hashes();
        const sy_status status = std::apply(function, arguments);
        if (status == SY_OK) {
            EXPECT_FALSE(has_bad_handle_);
            keep(std::get<sizeof...(Parameters) - 1>(arguments));
        } else {
            EXPECT_NE(status, SY_INTERNAL) << sy_last_error()->message;
            EXPECT_EQ(sy_last_error()->status, status);
            EXPECT_STRNE(sy_last_error()->message, "");
            EXPECT_EQ(hashes(), before) << sy_last_error()->message;
        }
        return status;
    }

private:
    /// It becomes whatever a field is.
    struct AnyField {
        Monkey* monkey;
        template <class T>
        operator T() const {
            return monkey->any<T>();
        }
    };

    template <class Struct, class... Fields>
    Struct filled(Fields... fields) {
        if constexpr (requires { Struct{fields..., AnyField{this}}; }) {
            return filled<Struct>(fields..., AnyField{this});
        } else {
            return Struct{fields...};
        }
    }

    template <class T>
    T* space(std::size_t count = 1) {
        const auto block = std::make_shared<std::vector<T>>(count);
        space_.push_back(block);
        return block->data();
    }

    template <class T>
    T any() {
        using Pointee = std::remove_pointer_t<T>;
        if constexpr (IsHandle<T>) {
            return static_cast<T>(any_handle(typeid(T)));
        } else if constexpr (std::integral<T>) {
            using Range = std::numeric_limits<T>;
            if (dice_.chance(65)) return static_cast<T>(dice_.between(0, dice_.chance(70) ? 2 : 120));
            return dice_.pick<T>({Range::min(), Range::min(), static_cast<T>(-1), Range::min() + 1,
                                  Range::max(), Range::max() - 1, Range::max() / 2, 1'000'000'001});
        } else if constexpr (std::same_as<T, const char*>) {
            return dice_.chance(10) ? nullptr : dice_.pick(dice_.chance(50) ? usual_words_ : words_);
        } else if constexpr (std::same_as<T, sy_bytes>) {
            return any_bytes();
        } else if constexpr (std::is_class_v<T>) {
            return any_list<T>();
        } else if constexpr (std::is_function_v<Pointee> || OneOf<T, void*, const sy_allocator*>) {
            return nullptr;
        } else if constexpr (std::same_as<T, const sy_check_options*>) {
            return any_brief_search();
        } else if constexpr (std::same_as<T, const sy_command*>) {
            return any_command();
        } else if constexpr (std::is_const_v<Pointee>) {
            return dice_.chance(30) ? nullptr : any_struct<std::remove_const_t<Pointee>>();
        } else {
            return dice_.chance(10) ? nullptr : space<Pointee>();
        }
    }

    template <class Struct>
    Struct* any_struct() {
        auto* const input = space<Struct>();
        *input = filled<Struct>();
        input->struct_size = dice_.chance(97) ? sizeof(Struct) : 4;
        return input;
    }

    /// At the default limits, a search of the yard or the kingdom would take minutes.
    const sy_check_options* any_brief_search() {
        auto* const options = any_struct<sy_check_options>();
        if (dice_.chance(70)) *options = usual(sy_check_options_init);
        options->max_moves = std::min<std::int64_t>(options->max_moves, 10'000);
        return options;
    }

    /// With every field drawn, it would always have one that its verb does not use.
    const sy_command* any_command() {
        auto* const command = any_struct<sy_command>();
        if (dice_.chance(10)) return dice_.chance(50) ? command : nullptr;
        *command = usual(sy_command_init);
        command->verb = static_cast<sy_verb>(dice_.between(0, SY_VERB_PULL));
        for (int fields = 0; fields < 2; ++fields) {
            *dice_.pick<std::int32_t*>({&command->actor, &command->actor, &command->thing,
                                        &command->direction, &command->to, &command->object}) =
                any<std::int32_t>();
        }
        return command;
    }

    template <class List>
    List any_list() {
        using Item = std::remove_cvref_t<decltype(*List::items)>;
        const auto count = static_cast<std::uint32_t>(dice_.between(0, 2));
        Item* const items = space<Item>(count);
        std::generate_n(items, count, [&] { return any<Item>(); });
        return {dice_.chance(5) ? nullptr : items, count};
    }

    sy_bytes any_bytes() {
        Bytes& bytes = *space<Bytes>();
        bytes = dice_.pick(written_);
        if (!bytes.empty() && dice_.chance(10)) bytes[dice_.bits() % bytes.size()] ^= 1U;
        return {dice_.chance(5) ? nullptr : bytes.data(), static_cast<std::uint32_t>(bytes.size())};
    }

    void* any_handle(std::type_index type) {
        if (dice_.chance(88)) return dice_.pick(handles_.at(type)).get();
        has_bad_handle_ = true;
        const std::type_index other = type == typeid(sy_room*) ? typeid(sy_world*) : typeid(sy_room*);
        return dice_.pick<void*>({nullptr, stale_, this, handles_.at(other).front().get()});
    }

    template <class Result>
    void keep(Result result) {
        if constexpr (IsHandle<std::remove_pointer_t<Result>>) {
            add(std::shared_ptr<std::remove_pointer_t<std::remove_pointer_t<Result>>>(*result, sy_release));
        } else if constexpr (std::same_as<Result, sy_bytes*>) {
            if (result != nullptr) written_.emplace_back(result->items, result->items + result->count);
        }
    }

    template <class Handle>
    Handle* add(const std::shared_ptr<Handle>& handle) {
        handles_[typeid(Handle*)].push_back(handle);
        return handle.get();
    }

    void add_world(const std::shared_ptr<sy_world>& world) {
        must(sy_world_record(add(world)));
        must(sy_world_step(world.get(), {}, nullptr));
        sy_room* const room = add(made_by(sy_world_room, world.get()));
        add(made_by(sy_replay_read, got(sy_world_replay, world.get())));
        if (got(sy_room_players, room).count == 0) return;
        const std::array names{"ada", "bo"};
        sy_session_options options = usual(sy_session_options_init);
        options.records = 1;
        if (got(sy_room_players, room).count > 1) options.actors = {names.data(), 2};
        add(made_by(sy_session_world, add(made_by(sy_session_create, world.get(), &options))));
    }

    void add_parts() {
        std::array items{usual(sy_item_init), usual(sy_item_init)};
        const sy_container inside = usual(sy_container_init);
        items[0].name = "gem";
        items[0].weight = 7;
        items[1].name = "plate";
        items[1].is_unique = 1;
        items[1].container = &inside;
        const std::array<const sy_item*, 2> listed{items.data(), &items[1]};
        sy_catalog* const catalog = add(made_by(sy_catalog_create, sy_item_list{listed.data(), 2}));
        for (const char* const item : {"gem", "plate"}) {
            must(sy_inventory_take(add(made_by(sy_inventory_create, catalog, nullptr, nullptr)), item, 3,
                                   nullptr, nullptr));
        }
        add(made_by(sy_stamina_create, nullptr));
        add_scales();
        const std::string lodge = project_path("tests/fixtures/release-1/lodge.toml").string();
        sy_cast* const cast = add(made_by(sy_load_cast, lodge.c_str()));
        sy_minds* const minds = add(made_by(sy_minds_create, cast, nullptr, nullptr, nullptr, nullptr));
        must(sy_minds_place(minds, "fridge", 1, 1, nullptr));
        must(sy_minds_add_character(minds, "lodger", 0, 0, nullptr));
    }

    void add_helpers() {
        const std::int32_t goal = 1;
        sy_route_grid* const grid =
            add(made_by(sy_route_grid_create, 5, 4, SY_GRID_STEPS_EIGHT, sy_numbers{}));
        add(made_by(sy_distance_field_create, grid, sy_numbers{&goal, 1}, sy_numbers{&goal, 1}));
        sy_area_link link = usual(sy_area_link_init);
        link.from = 0;
        link.to = 1;
        const auto* const links = &link;
        add(made_by(sy_area_graph_create, 3, sy_area_link_list{&links, 1}));
        add(made_by(sy_workers_create, +[](void* /*user*/, std::int64_t /*jobs*/) {}, nullptr));
        add(made_by(sy_world_cells, add(c_world("examples/worlds/hourglass.toml"))));
        sy_material gem = usual(sy_material_init);
        gem.name = "gem";
        gem.kind = SY_MATERIAL_KIND_LIQUID;
        const auto* const materials = &gem;
        sy_cell_rules rules = usual(sy_cell_rules_init);
        rules.materials = {&materials, 1};
        add(made_by(sy_cell_grid_create, &rules, 70, 40, SY_NONE));
        add(made_by(sy_clock_create, nullptr));
        add(made_by(sy_telemetry_create, "hall"));
        add(made_by(sy_loader_create, "gem", SY_CONTENT_KIND_ROOM));
        add(made_by(sy_job_start_check, c_room("tests/rooms/pit.toml").get(), nullptr));
    }

    void add_scales() {
        sy_pan_setup pan = usual(sy_pan_setup_init);
        sy_scale_setup scale = usual(sy_scale_setup_init);
        sy_signal_setup signal = usual(sy_signal_setup_init);
        scale.pan = pan.name = "plate";
        scale.name = "gauge";
        scale.target = 2;
        signal.name = "power";
        const auto* const pans = &pan;
        const auto* const scales = &scale;
        const auto* const signals = &signal;
        const sy_scale_set_setup setup{sizeof setup, {&pans, 1}, {&scales, 1}, {&signals, 1}};
        add(made_by(sy_scale_set_create, &setup));
    }

    std::vector<sy_hash> hashes() {
        std::vector<sy_hash> all;
        for (const auto& world : handles_[typeid(sy_world*)]) {
            all.push_back(got(sy_world_get_hash, static_cast<sy_world*>(world.get())));
        }
        for (const auto& minds : handles_[typeid(sy_minds*)]) {
            all.push_back(got(sy_minds_get_hash, static_cast<sy_minds*>(minds.get())));
        }
        return all;
    }

    Dice dice_;
    std::map<std::type_index, std::vector<std::shared_ptr<void>>> handles_;
    void* stale_ = nullptr;
    bool has_bad_handle_ = false;
    std::vector<std::shared_ptr<void>> space_;
    std::vector<Bytes> written_{{}};
    std::vector<const char*> usual_words_{"gem", "plate", "gauge", "ada", "bo", "power", "hunger", "drill"};
    std::vector<const char*> words_{"",
                                    "\xFF\xFE",
                                    "fridge",
                                    "lodger",
                                    "glutton",
                                    "fridge.snack",
                                    "gate",
                                    "bells",
                                    "2,2",
                                    "hall",
                                    "take large",
                                    "walk east",
                                    "wait",
                                    "reset",
                                    "ask me",
                                    "ada: wait 3",
                                    "put gem 99 on east",
                                    "place fridge at 3,4"};
};

/// Loading from a path, soaking, and the functions that are not calls on anything have tests of their own.
std::map<std::string, std::function<sy_status(Monkey&)>> c_functions() {
    std::map<std::string, std::function<sy_status(Monkey&)>> all;
    const auto add = [&]<class Function>(const std::string& name, Function* function) {
        if constexpr (!OneOf<Function, decltype(sy_version), decltype(sy_last_error), decltype(sy_release)>) {
            const bool soaks = name.ends_with("_soak") || name == "sy_record_soak_run";
            if (!name.starts_with("sy_load_") && !soaks) {
                all[name] = [=](Monkey& monkey) { return monkey.call(function); };
            }
        }
    };
#include "c_functions.inc"
    return all;
}

TEST(CMisuse, GetsAnErrorThatChangesNothingAndNeverACrash) {
    const auto all = c_functions();
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const auto& [name, call] : all) names.push_back(name);
    std::set<std::string> succeeded;
    std::set<std::string> failed;
    for (std::uint64_t seed = 0; seed < seeds(10); ++seed) {
        Monkey monkey(seed);
        Dice dice(~seed);
        for (int count = 0; count < 4000 && !HasFailure(); ++count) {
            const std::string name = dice.pick(names);
            SCOPED_TRACE(name + ", seed " + std::to_string(seed));
            (all.at(name)(monkey) == SY_OK ? succeeded : failed).insert(name);
        }
    }
    const auto functions = static_cast<int>(names.size());
    EXPECT_GE(std::ssize(failed), enough(functions));
    EXPECT_GT(std::ssize(succeeded), enough(functions * 4 / 5));
}

}  // namespace
}  // namespace steelyard::test
