#include <regex>
#include <thread>

#include <gmock/gmock.h>

#include "capi/c_support.hpp"
#include "content/text.hpp"
#include "steelyard/carry/inventory.hpp"
#include "steelyard/story/views.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

constexpr const char* sanctum_path = "examples/rooms/scale-sanctum.toml";

std::string c_failure(sy_status status) {
    return status == SY_OK ? "no failure" : std::to_string(status) + ": " + sy_last_error()->message;
}

TEST(CHandles, ThatAreNullReleasedOrOfAnotherTypeAreRefused) {
    const auto room = c_room(sanctum_path);
    sy_world* const world = got(sy_world_create, room.get(), SY_NONE, nullptr);
    EXPECT_EQ(sy_release(world), SY_OK);
    EXPECT_EQ(sy_release(world), SY_BAD_HANDLE);
    std::int64_t tick = 5;
    EXPECT_THAT(c_failure(sy_world_get_tick(world, &tick)), HasSubstr("released"));
    EXPECT_EQ(tick, 0);
    EXPECT_THAT(c_failure(sy_world_get_tick(nullptr, &tick)), HasSubstr("null"));
    EXPECT_THAT(c_failure(sy_world_get_tick(reinterpret_cast<sy_world*>(room.get()), &tick)),
                HasSubstr("a room"));
}

TEST(CHandles, KeepAliveWhatTheyWereMadeFrom) {
    const auto view =
        made_by(sy_session_world, made_by(sy_session_create, c_world(sanctum_path).get(), nullptr).get());
    EXPECT_STREQ(got(sy_world_readout, view.get(), "pedestal")->text, "0 / 8");
    EXPECT_EQ(sy_world_apply(view.get(), "take large", nullptr), SY_REFUSED);
}

TEST(CHandles, AreBusyWithinTheirOwnCallbackAndOutliveAReleaseThere) {
    struct Host {
        sy_minds* minds;
        sy_status status;
    } host{};
    const auto walking_time = [](void* user, auto...) -> std::int64_t {
        Host& own = *static_cast<Host*>(user);
        own.status = sy_minds_step(own.minds, nullptr);
        sy_release(own.minds);
        return 1;
    };
    const auto cast =
        made_by(sy_load_cast, project_path("tests/fixtures/release-1/lodge.toml").string().c_str());
    host.minds = got(sy_minds_create, cast.get(), nullptr, sy_walking_time{walking_time}, &host, nullptr);
    must(sy_minds_place(host.minds, "fridge", 1, 1, nullptr));
    EXPECT_EQ(
        sy_minds_why(host.minds, got(sy_minds_add_character, host.minds, "lodger", 0, 0), nullptr, nullptr),
        SY_OK);
    EXPECT_EQ(host.status, SY_BUSY);
    EXPECT_EQ(sy_minds_step(host.minds, nullptr), SY_BAD_HANDLE);
}

TEST(CHandles, OfOneRoomRunOnSeveralThreadsEachWithItsOwnFailure) {
    const auto room = c_room("examples/worlds/household.toml");
    const auto day = [&](const char* stranger) {
        const auto world = made_by(sy_world_create, room.get(), 3, nullptr);
        sy_world_task(world.get(), stranger, nullptr);
        for (int tick = 0; tick < 300; ++tick) must(sy_world_step(world.get(), {}, nullptr));
        EXPECT_THAT(sy_last_error()->message, HasSubstr(stranger));
        return got(sy_world_get_hash, world.get());
    };
    sy_hash theirs = 0;
    std::thread other([&] { theirs = day("zed"); });
    const sy_hash ours = day("yves");
    other.join();
    EXPECT_EQ(ours, theirs);
}

TEST(CStructs, ThatWereNotStartedWithInitAreRefused) {
    const sy_stamina_rules zeroed{};
    sy_stamina* stamina = nullptr;
    EXPECT_THAT(c_failure(sy_stamina_create(&zeroed, &stamina)), HasSubstr("not initialised"));
    EXPECT_EQ(stamina, nullptr);
}

TEST(CResults, LastUntilTheSameFunctionSucceedsAgain) {
    const auto world = c_world(sanctum_path);
    const sy_readout* const readout = got(sy_world_readout, world.get(), "pedestal");
    for (const char* const command : {"take large", "put large on floor_pan"}) {
        EXPECT_TRUE(got(sy_world_apply, world.get(), command)->ok);
    }
    EXPECT_EQ(sy_world_readout(world.get(), "pedestral", nullptr), SY_UNKNOWN_NAME);
    EXPECT_STREQ(readout->text, "0 / 8");
    EXPECT_STREQ(got(sy_world_readout, world.get(), "pedestal")->text, "5 / 8");
}

TEST(CAllocator, GetsEveryBlockBackAndIsLeftAloneOnceWarm) {
    struct Heap {
        std::int64_t calls = 0;
        std::int64_t held = 0;
    } heap;
    const sy_allocator allocator{sizeof allocator, &heap,
                                 [](void* user, std::uint64_t size, std::uint64_t alignment) {
                                     ++static_cast<Heap*>(user)->calls;
                                     static_cast<Heap*>(user)->held += static_cast<std::int64_t>(size);
                                     return std::pmr::new_delete_resource()->allocate(size, alignment);
                                 },
                                 [](void* user, void* block, std::uint64_t size, std::uint64_t alignment) {
                                     static_cast<Heap*>(user)->held -= static_cast<std::int64_t>(size);
                                     std::pmr::new_delete_resource()->deallocate(block, size, alignment);
                                 }};
    auto world = made_by(sy_world_create, c_room(sanctum_path).get(), SY_NONE, &allocator);
    const auto fidget = [&] {
        for (const char* const command : {"take large", "put large"}) {
            EXPECT_TRUE(got(sy_world_apply, world.get(), command)->ok);
            EXPECT_GT(got(sy_world_events, world.get()).count, 0U);
            EXPECT_EQ(got(sy_world_positions, world.get())->place.count, 1U);
        }
    };
    fidget();
    const std::int64_t warm = heap.calls;
    for (int round = 0; round < 100; ++round) fidget();
    EXPECT_EQ(heap.calls, warm);
    EXPECT_GT(heap.held, 0);
    world.reset();
    EXPECT_EQ(heap.held, 0);
}

TEST(CAllocator, ThatRunsDryDoesNoHarm) {
    const sy_allocator dry{sizeof dry, nullptr, [](auto...) -> void* { return nullptr; },
                           [](auto...) { ADD_FAILURE(); }};
    const auto world = made_by(sy_world_create, c_room(sanctum_path).get(), SY_NONE, &dry);
    EXPECT_TRUE(got(sy_world_apply, world.get(), "take large")->ok);
}

template <class Enum>
void expect_the_same_words(const std::string& header, const std::string& prefix, Enum last, int first = 0) {
    const std::string text = read_text(project_path("include/steelyard/c/" + header));
    const std::regex enumerator(prefix + "([A-Z_]+)");
    int code = 0;
    for (std::sregex_iterator found(text.begin(), text.end(), enumerator), end; found != end;
         ++found, ++code) {
        if (code >= first) {
            EXPECT_EQ(content::lower_case(found->str(1)), to_string(static_cast<Enum>(code)));
        }
    }
    EXPECT_EQ(code - 1, static_cast<int>(last)) << prefix;
}

// The bindings' words come from these names, so they are the program's words too.
TEST(CEnums, HaveTheValuesAndTheWordsOfCpps) {
    expect_the_same_words("carry.h", "SY_BURDEN_", Burden::full);
    expect_the_same_words("carry.h", "SY_LIMIT_", Limit::filter);
    expect_the_same_words("choice.h", "SY_STAGE_", Task::Stage::performing);
    expect_the_same_words("choice.h", "SY_STANDING_", Candidate::Standing::reserved);
    expect_the_same_words("events.h", "SY_TASK_ENDING_", TaskEnding::refused);
    expect_the_same_words("room.h", "SY_DIRECTION_", Direction::west);
    expect_the_same_words("story.h", "SY_EVENT_STANDING_", Account::Standing::searching);
    expect_the_same_words("tools.h", "SY_VERDICT_", Verdict::ok);
    expect_the_same_words("world.h", "SY_REASON_", Reason::character, 1);
}

TEST(CVersion, IsTheHeaders) {
    EXPECT_EQ(sy_version(), SY_VERSION);
}

}  // namespace
}  // namespace steelyard::test
