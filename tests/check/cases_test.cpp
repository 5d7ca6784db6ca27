#include <algorithm>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/answers.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using Json = nlohmann::ordered_json;

Json expected_answers() {
    return Json::parse(read_text(project_path("tests/rooms/expected.json")));
}

std::vector<std::string> case_stems() {
    std::vector<std::string> stems;
    for (const auto& entry : std::filesystem::directory_iterator(project_path("tests/rooms"))) {
        if (entry.path().extension() == ".toml") stems.push_back(entry.path().stem().string());
    }
    std::ranges::sort(stems);
    return stems;
}

class CaseRoom : public testing::TestWithParam<std::string> {};

TEST_P(CaseRoom, HasItsKnownAnswers) {
    const Json expected = expected_answers().at(GetParam() + ".toml");
    Answers right;
    if (!expected.at("solution").is_null()) right.solution = expected.at("solution").get<std::int64_t>();
    if (!expected.at("softlock").is_null()) right.softlock = expected.at("softlock").get<std::int64_t>();
    for (const auto& [name, actions] : expected.at("violations").items()) {
        right.violations.emplace_back(name, actions);
    }

    const Room room = case_room(GetParam());
    const CheckResult result = check(room);
    EXPECT_EQ(to_string(result.verdict()), expected.at("verdict").get<std::string>());
    EXPECT_EQ(answers_of(result), right);
    if (result.solution) {
        EXPECT_EQ(played(room, *result.solution).status(), Status::won);
    }
}

INSTANTIATE_TEST_SUITE_P(Rooms, CaseRoom, testing::ValuesIn(case_stems()), [](const auto& info) {
    std::string name = info.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST(CaseRooms, EveryAnswerHasItsRoom) {
    EXPECT_EQ(case_stems().size(), expected_answers().size());
}

}  // namespace
}  // namespace steelyard::test
