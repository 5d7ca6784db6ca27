// Slips in the tables of characters and objects, and in packs.

#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "support/life.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

TEST(WorldErrors, EachSlipGetsOneMessageOnItsLine) {
    const std::string offer = "objects.fridge.offers.snack.";
    const auto step = [](const std::string& keys) {
        return "objects.tap.offers.sip = { advertises.hunger = -1, script = [{ " + keys + " }] }";
    };
    const std::vector<std::pair<std::string, std::string>> slips{
        {"needs.thirst.curve = 'steep'", "'curve' takes"},
        {"needs.thirst.curve = [[0, 50], [100, 10]]", "must not fall"},
        {"needs.thirst.curve = [[0, 0]]", "two points"},
        {"needs.thirst.worst_in = 0", "at least 1"},
        {"traits.hunger = {}", "already the name of a need"},
        {"traits.greedy.hungr = 150", "did you mean 'hunger'"},
        {"characters.ada.traits = ['brave']", "no trait named 'brave'"},
        {"characters.bo = { at = '0,0', needs.hunger = [9, 1] }", "is empty"},
        {"characters.bo = {}", "needs 'at'"},
        {"characters.bo = { at = '0,0', count = 1000000 }", "at most 1000000 players and characters"},
        {"objects.new_1.at = '0,0'", ""},
        {"objects.'old sofa' = {}", "not a valid name"},
        {"objects.fridge.slot = 2", "did you mean 'slots'"},
        {"objects.tap.offers.sip = { advertises.hunger = 20, script = [{}] }", "relieves no need"},
        {"objects.tap.offers.sip = { advertises.hunger = -1, script = [] }", "from 1 to 4096 steps"},
        {offer + "if = 'hunger > 5'", "say whose: 'self.hunger'"},
        {offer + "if = 'self.hungry'", "did you mean 'hunger'"},
        {offer + "if = 'object.stock'", "write 'object.broken', 'object.users' or 'object.has(THING)'"},
        {offer + "if = 'clock.hours'", "did you mean 'hour'"},
        {offer + "if = 'player.load'", "no player"},
        {offer + "if = 'fridge.broken'", "is called 'object'"},
        {offer + "consider.late = 'clock.hour > 20'", "multiply it by 100"},
        {offer + "consider.late = 0.5", "whole number from 0 to 100"},
        {step("go = 'fridge'"), "an object is not a place"},
        {step("wait = 1, go = '1,0'"), "a step of its own"},
        {step("wait = 1, count = 2"), "is for 'take' and 'put'"},
        {step("take = 'cup'"), "no thing named 'cup'"},
        {step("tell = true"), "is for a move"},
        {step("set.object.users = 0"), "cannot be set"},
        {"goal.reach = '1,0'", "needs a player"},
        {"repeat = [47, 1]", "at most 512 by 512"},
        {"packs = ['nowhere.toml']", "the pack 'nowhere.toml'"},
    };
    for (const auto& [line, words] : slips) {
        EXPECT_THAT(errors_in(bedsit + line),
                    ElementsAre(AllOf(StartsWith(words.empty() ? "3:" : "10:"), HasSubstr(words))))
            << line;
    }
}

TEST(WorldErrors, TooManyRoutesAreRefusedWithAdvice) {
    const std::string vast = replaced(
        bedsit, "\"...........\"", "'''\n.....F..\n" + repeated("........\n", 7) + "'''\nrepeat = [64, 64]");
    EXPECT_THAT(errors_in(replaced(vast, "5,0", "F")), ElementsAre(HasSubstr("lower 'range'")));
}

TEST(Worlds, LeaveARoomItsOwnNames) {
    const World world(room_from(
        bedsit +
        "vars.clock = { start = 1 }\nvars.self = {}\nobjects.fridge.offers.snack.if = 'clock and not self'"));
    EXPECT_FALSE(candidate_for(world, "snack").is_ruled_out());
}

const std::string pet_pack = R"(format = 1
needs.hunger = { worst_in = 50 }
characters.cat = { at = "1,0" }
objects.fridge = { at = "2,0", offers.raid = { advertises.hunger = -9, if = "self.hunger > 5", script = [{ wait = 1 }] } }
)";

TEST(Packs, KeepTheirNamesApartHoweverTheyAreSaved) {
    Scratch scratch;
    const std::string world = scratch.write("house.toml", bedsit + "packs = ['packs']");
    scratch.write("packs/my-pets.toml", pet_pack);
    scratch.write("packs/notes.txt", "not a pack");
    scratch.write("packs/._my-pets.toml", "litter");
    const Room room = load_room(world).value();
    const Cast& cast = room.cast();
    EXPECT_EQ(cast.name_of(cast.find_offer("raid")), "my_pets.fridge.raid");
    EXPECT_EQ(cast.name_of(candidate_for(World(room), "raid").offer), "my_pets.fridge.raid");
    EXPECT_EQ(std::pair(cast.find_need("hunger"), cast.find_need("my_pets.hunger")),
              std::pair(NeedId{0}, NeedId{1}));
    EXPECT_EQ(room.name_of(room.find_actor("cat")), "my_pets.cat");
    EXPECT_TRUE(read_cooked_room(cook(room)));

    scratch.write("packs/my-pets.toml", "\xEF\xBB\xBF" + with_crlf(pet_pack));
    EXPECT_EQ(fingerprint(load_room(world).value()), fingerprint(room));
}

TEST(Packs, HaveTheirErrorsInTheirOwnFiles) {
    Scratch scratch;
    const std::string world =
        scratch.write("house.toml", bedsit + "packs = ['pets.toml']\nminds.patience = 0");
    const std::string pack = scratch.write("pets.toml", replaced(pet_pack, "self.hunger", "self.hunter"));
    const Diagnostics errors = load_room(world).error();
    ASSERT_EQ(errors.size(), 2);
    EXPECT_THAT(errors[0].text(), HasSubstr("house.toml:11:"));
    EXPECT_THAT(errors[1].text(), AllOf(HasSubstr("pets.toml:4:83:"), EndsWith("did you mean 'hunger'?")));
    EXPECT_THAT(load_room(pack).error().at(0).message, HasSubstr("list it in a world's 'packs'"));
}

TEST(Casts, ServeAloneButForWhatNeedsAWorld) {
    Scratch scratch;
    EXPECT_TRUE(load_cast(scratch.write("pets.toml", pet_pack)));
    for (const char* const step : {"take = 'bone'", "go = 'yard'", "if = 'self.load'"}) {
        const auto cast = load_cast(scratch.write("pets.toml", replaced(pet_pack, "wait = 1", step)));
        EXPECT_THAT(cast.error().at(0).message, HasSubstr("world")) << step;
    }
}

}  // namespace
}  // namespace steelyard::test
