#include <set>

#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

constexpr const char* sanctum_file = "examples/rooms/scale-sanctum.toml";
constexpr const char* yard_file = "tests/fixtures/release-1/yard.toml";
constexpr const char* household_file = "examples/worlds/household.toml";

sy_command c_command(sy_verb verb, std::int32_t thing = SY_NO_ID) {
    sy_command command = usual(sy_command_init);
    command.verb = verb;
    command.thing = thing;
    return command;
}

/// What a C program would write for a command of C++'s.
sy_command c_command(const Command& command) {
    const auto number = [](auto id) { return static_cast<std::int32_t>(id.index()); };
    const auto direction = command.from.direction ? command.from.direction : command.to.direction;
    return {.struct_size = sizeof(sy_command),
            .verb = static_cast<sy_verb>(command.verb),
            .actor = number(command.actor),
            .thing = number(command.thing),
            .amount = command.amount,
            .direction = direction ? static_cast<sy_direction>(*direction) : SY_NO_ID,
            .from = number(command.from.place),
            .to = number(command.to.place),
            .action = number(command.action),
            .object = number(command.object),
            .object_kind = number(command.kind),
            .character = number(command.character),
            .other = number(command.other),
            .option = number(command.option),
            .hook = number(command.hook),
            .key = command.key.empty() ? nullptr : command.key.c_str(),
            .text = command.text.empty() ? nullptr : command.text.c_str(),
            .made_from = number(command.made_from),
            .offer = number(command.offer),
            .stat = number(command.stat),
            .character_generation = command.character_generation.value_or(SY_NONE),
            .other_generation = command.other_generation.value_or(SY_NONE),
            .object_generation = command.object_generation.value_or(SY_NONE)};
}

TEST(CCommands, OfEveryVerbDoWhatTheirLinesDo) {
    const Room kingdom = load_room(project_path("examples/worlds/kingdom.toml")).value();
    const std::vector<std::pair<const char*, std::vector<std::string>>> plays{
        {sanctum_file,
         {"take large 2 from hall", "put large on floor_pan", "walk vault", "push small from hall to vault",
          "take small", "put small", "bring small 2", "set capacity 4", "ask me", "answer me well now",
          "restart"}},
        {yard_file,
         {"walk east", "push east", "bo: pull west", "take gem 2 from south", "put gem on north", "do ring",
          "cy: wait 3", "reset"}},
        {household_file,
         {"place fridge at 3,3", "move stove to 4,3", "break stove", "mend stove", "remove stove", "wall 5,5",
          "unwall 5,5", "interrupt bo"}},
        {"examples/worlds/colony.toml",
         {"add child at 3,3 from settler and settler_2@0 called Di", "rename new.1@0 Diana",
          "order new.1 tree.chop at tree@0", "order settler hearth.talk at hearth next",
          "set stat new.1 chop 9", "dismiss new.1@1", "dismiss new.1"}},
        {"examples/worlds/hourglass.toml", {"pour sand 9 at 2,7", "drain sand 3 at 2,7", "heat -5 at 2,7"}},
        {"examples/worlds/kingdom.toml",
         {"choose suitor.accept princess", "fire " + kingdom.name_of(HookId{0}) + " princess princess"}}};
    std::set<sy_verb> verbs;
    for (const auto& [path, lines] : plays) {
        const Room room = load_room(project_path(path)).value();
        const auto by_text = c_world(path);
        const auto by_id = made_by(sy_world_copy, by_text.get());
        const auto handle = made_by(sy_world_room, by_id.get());
        for (const std::string& line : lines) {
            SCOPED_TRACE(line);
            const Command read = command_in(room, line);
            const sy_command command = c_command(read);
            verbs.insert(command.verb);
            EXPECT_EQ(got(sy_room_line_of, handle.get(), &command), to_string(room, read));
            const sy_reason reason = got(sy_world_apply, by_text.get(), line.c_str())->reason;
            EXPECT_EQ(got(sy_world_preview_command, by_id.get(), &command)->reason, reason);
            EXPECT_EQ(got(sy_world_apply_command, by_id.get(), &command)->reason, reason);
            EXPECT_EQ(got(sy_world_get_hash, by_id.get()), got(sy_world_get_hash, by_text.get()));
        }
    }
    EXPECT_EQ(verbs.size(), SY_VERB_HEAT + 1);
}

TEST(CCommands, AreSteppedRecordedAndToldOfByIds) {
    const auto room = c_room(sanctum_file);
    const auto world = made_by(sy_world_create, room.get(), SY_NONE, nullptr);
    must(sy_world_record(world.get()));
    const std::int32_t large = got(sy_room_id_of, room.get(), SY_ID_KIND_THING, "large");
    const std::int32_t pan = got(sy_room_id_of, room.get(), SY_ID_KIND_PLACE, "floor_pan");
    std::array commands{c_command(SY_VERB_TAKE, large), c_command(SY_VERB_PUT, large),
                        c_command(SY_VERB_TAKE, 99)};
    commands[1].to = pan;
    const std::array<const sy_command*, 3> listed{commands.data(), &commands[1], &commands[2]};
    const sy_outcome_list outcomes =
        got(sy_world_step_commands, world.get(), sy_command_list{listed.data(), 3});
    EXPECT_EQ(outcomes.items[1]->moved, 1);
    EXPECT_EQ(outcomes.items[2]->reason, SY_REASON_UNKNOWN);

    const sy_game_event* const put = got(sy_world_events, world.get()).items[1];
    EXPECT_EQ(std::tuple(put->name_id, put->from_id, put->to_id), std::tuple(large, SY_NO_ID, pan));
    EXPECT_EQ(got(sy_world_count_lying, world.get(), pan, large), 1);
    EXPECT_EQ(got(sy_world_count_carried, world.get(), 0, large), 0);
    EXPECT_STREQ(got(sy_world_readout_by_id, world.get(), 0)->text, "5 / 8");
    EXPECT_FALSE(got(sy_world_is_open_by_id, world.get(), 0));
    const auto replay = made_by(sy_replay_read, got(sy_world_replay, world.get()));
    EXPECT_EQ(got(sy_replay_verify, replay.get()), nullptr);
    EXPECT_STREQ(got(sy_replay_commands_of, replay.get(), 1).items[0], "take large");
}

TEST(CColonies, ShowWhoWasAddedWhatIsRipeAndHowOldThingsAre) {
    const auto world = c_world("examples/worlds/colony.toml");
    ASSERT_TRUE(got(sy_world_apply, world.get(), "add child at 3,3 called Di")->ok);
    const sy_actor_view_list actors = got(sy_world_actors, world.get());
    ASSERT_EQ(actors.count, 9);
    EXPECT_EQ(std::pair(std::string(actors.items[8]->name), std::string(actors.items[8]->called)),
              std::pair(std::string("new.1"), std::string("Di")));
    EXPECT_STREQ(got(sy_world_actor, world.get(), "new.1")->template_name, "child");
    EXPECT_EQ(got(sy_world_positions, world.get())->x.items[8], 3);
    EXPECT_EQ(got(sy_world_object_var, world.get(), "field", "ripe"), 0);
    EXPECT_EQ(sy_world_object_var(world.get(), "field", "rip", nullptr), SY_UNKNOWN_NAME);
    EXPECT_EQ(got(sy_world_ages_lying, world.get(), "12,7").items[0]->age, 1);
    EXPECT_EQ(got(sy_world_ages_carried, world.get(), "new.1").count, 0);

    for (const char* const line : {"dismiss new.1", "wait 3"}) {
        ASSERT_TRUE(got(sy_world_apply, world.get(), line)->ok);
    }
    EXPECT_EQ(sy_world_actor(world.get(), "new.1", nullptr), SY_UNKNOWN_NAME);
    EXPECT_EQ(sy_world_actor_by_id(world.get(), 8, nullptr), SY_UNKNOWN_NAME);
    EXPECT_EQ(got(sy_world_positions, world.get())->place.items[8], -1);
}

TEST(CCommands, WithNoVerbOrAFieldThatDoesNothingFailAndRunNoTick) {
    const auto world = c_world(yard_file);
    const auto failure_of = [&](const sy_command& command) {
        const sy_command* const listed = &command;
        EXPECT_EQ(sy_world_step_commands(world.get(), {&listed, 1}, nullptr), SY_BAD_ARGUMENT);
        return std::string(sy_last_error()->message);
    };
    EXPECT_THAT(failure_of(usual(sy_command_init)), HasSubstr("verb is missing"));
    EXPECT_THAT(failure_of(c_command(SY_VERB_HEAT + 1)), HasSubstr("the verb must be"));
    EXPECT_THAT(failure_of(c_command(SY_VERB_WAIT, 0)), HasSubstr("no use for thing"));
    sy_command put = c_command(SY_VERB_PUT, 1);
    put.direction = SY_DIRECTION_EAST;
    put.to = 3;
    EXPECT_THAT(failure_of(put), HasSubstr("no use for to"));
    EXPECT_EQ(got(sy_world_get_tick, world.get()), 0);
}

TEST(CCommands, AtAWallAreRefusedAndDoNotActWhereTheActorStands) {
    const auto room = c_room(household_file);
    const auto world = made_by(sy_world_create, room.get(), SY_NONE, nullptr);
    sy_command wall = c_command(SY_VERB_WALL);
    wall.to = got(sy_room_cell, room.get(), 0, 0);
    EXPECT_EQ(wall.to, SY_NO_ID);
    EXPECT_EQ(got(sy_world_apply_command, world.get(), &wall)->reason, SY_REASON_UNKNOWN);
    EXPECT_EQ(got(sy_room_cell, room.get(), 3, 3), got(sy_room_id_of, room.get(), SY_ID_KIND_PLACE, "3,3"));
}

TEST(CCommands, InASessionAreThePeersOwnAndMayHoldAnyId) {
    const auto world = c_world(yard_file);
    const std::array actors{"ada", "bo"};
    sy_session_options options = usual(sy_session_options_init);
    options.actors = {actors.data(), 2};
    const auto first = made_by(sy_session_create, world.get(), &options);
    options.self = 1;
    const auto second = made_by(sy_session_create, world.get(), &options);
    sy_command walk = c_command(SY_VERB_WALK);
    walk.direction = SY_DIRECTION_SOUTH;
    const sy_command nonsense = c_command(SY_VERB_TAKE, -7);
    EXPECT_TRUE(got(sy_session_submit_command, second.get(), &walk));
    EXPECT_TRUE(got(sy_session_submit_command, second.get(), &nonsense));
    walk.actor = 0;
    EXPECT_FALSE(got(sy_session_submit_command, second.get(), &walk));
    for (int frame = 0; frame < 8; ++frame) {
        for (const auto& peer : {first, second}) must(sy_session_advance(peer.get(), nullptr));
        must(sy_session_receive(first.get(), 1, got(sy_session_packet_for, second.get(), 0)));
        must(sy_session_receive(second.get(), 0, got(sy_session_packet_for, first.get(), 1)));
    }
    EXPECT_EQ(got(sy_session_get_ending, first.get()), nullptr);
    const auto shown = made_by(sy_session_world, first.get());
    EXPECT_STREQ(got(sy_world_actor_by_id, shown.get(), 1)->place, "7,2");
}

TEST(CIds, OfEveryKindGoToTheirNamesAndBack) {
    std::set<sy_id_kind> met;
    for (const char* const path :
         {yard_file, household_file, "examples/worlds/kingdom.toml", "tests/fixtures/release-1/salon.toml"}) {
        const auto room = c_room(path);
        for (sy_id_kind kind = 0; kind <= SY_ID_KIND_TEMPLATE; ++kind) {
            const char* name = nullptr;
            for (std::int32_t id = 0; sy_room_name_of(room.get(), kind, id, &name) == SY_OK; ++id) {
                EXPECT_EQ(got(sy_room_id_of, room.get(), kind, name), id) << name;
                met.insert(kind);
            }
            EXPECT_EQ(sy_last_error()->status, SY_UNKNOWN_NAME);
            EXPECT_EQ(sy_room_name_of(room.get(), kind, SY_NO_ID, &name), SY_UNKNOWN_NAME);
            EXPECT_EQ(sy_room_id_of(room.get(), kind, "nothing_at_all", nullptr), SY_UNKNOWN_NAME);
        }
    }
    const auto wired =
        made_by(sy_parse_room, (read_text(project_path(sanctum_file)) + "[signals]\nlit = '3'").c_str(),
                nullptr, SY_NO_ID);
    const auto world = made_by(sy_world_create, wired.get(), SY_NONE, nullptr);
    EXPECT_EQ(
        got(sy_world_signal_by_id, world.get(), got(sy_room_id_of, wired.get(), SY_ID_KIND_SIGNAL, "lit")),
        3);
    met.insert(SY_ID_KIND_SIGNAL);
    EXPECT_EQ(met.size(), SY_ID_KIND_TEMPLATE + 1);
    EXPECT_EQ(sy_room_id_of(wired.get(), SY_ID_KIND_TEMPLATE + 1, "lit", nullptr), SY_BAD_ARGUMENT);
}

TEST(CIds, GiveWhatTheirNamesGive) {
    const auto room = c_room("examples/worlds/kingdom.toml");
    const auto kingdom = made_by(sy_world_create, room.get(), SY_NONE, nullptr);
    EXPECT_EQ(got(sy_world_var_by_id, kingdom.get(), 1),
              got(sy_world_value, kingdom.get(), got(sy_room_name_of, room.get(), SY_ID_KIND_VAR, 1)));

    const auto house = c_room(household_file);
    const auto world = made_by(sy_world_create, house.get(), SY_NONE, nullptr);
    for (int tick = 0; tick < 50; ++tick) must(sy_world_step_commands(world.get(), {}, nullptr));
    const std::int32_t bo = got(sy_room_id_of, house.get(), SY_ID_KIND_ACTOR, "bo");
    const std::int32_t hunger = got(sy_room_id_of, house.get(), SY_ID_KIND_NEED, "hunger");
    EXPECT_EQ(got(sy_world_need_by_id, world.get(), bo, hunger),
              got(sy_world_need, world.get(), "bo", "hunger"));
    EXPECT_STREQ(got(sy_world_task_by_id, world.get(), bo)->offer,
                 got(sy_world_task, world.get(), "bo")->offer);
    EXPECT_EQ(sy_world_need_by_id(world.get(), bo, 99, nullptr), SY_UNKNOWN_NAME);
    EXPECT_STREQ(sy_last_error()->message, "no need 99");
}

TEST(CIds, GiveEveryStatAndRelation) {
    const auto room = c_room("tests/fixtures/release-1/salon.toml");
    const auto world = made_by(sy_world_create, room.get(), SY_NONE, nullptr);
    for (int tick = 0; tick < 200; ++tick) must(sy_world_step_commands(world.get(), {}, nullptr));
    const char* const stat = got(sy_room_name_of, room.get(), SY_ID_KIND_STAT, 0);
    const char* const relation = got(sy_room_name_of, room.get(), SY_ID_KIND_RELATION, 0);
    const sy_text_list actors = got(sy_room_actors, room.get());
    for (std::int32_t one = 0; std::cmp_less(one, actors.count); ++one) {
        EXPECT_EQ(got(sy_world_stat_by_id, world.get(), one, 0),
                  got(sy_world_stat, world.get(), actors.items[one], stat));
        EXPECT_EQ(got(sy_world_relation_by_id, world.get(), one, 0, 1),
                  got(sy_world_relation, world.get(), actors.items[one], relation, actors.items[1]));
    }
}

TEST(CIds, OfMindsAloneAreThoseOfTheCast) {
    const auto cast =
        made_by(sy_load_cast, project_path("tests/fixtures/release-1/lodge.toml").string().c_str());
    const auto minds = made_by(sy_minds_create, cast.get(), nullptr, nullptr, nullptr, nullptr);
    const std::int32_t lodger = got(sy_minds_add_character, minds.get(), "lodger", 0, 0);
    must(sy_minds_set_need(minds.get(), lodger, got(sy_cast_needs, cast.get()).items[0], SY_ONE / 4));
    EXPECT_EQ(got(sy_minds_need_by_id, minds.get(), lodger, 0), SY_ONE / 4);
    EXPECT_EQ(sy_minds_need_by_id(minds.get(), lodger + 1, 0, nullptr), SY_UNKNOWN_NAME);
}

}  // namespace
}  // namespace steelyard::test
