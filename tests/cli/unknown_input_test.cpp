// Whatever a file says either takes effect or is an error. These change every part of each kind of file in
// turn, and fail if the change is passed over.

#include <functional>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/toml/node.hpp"
#include "steelyard/minds/minds.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using content::Node;
using testing::HasSubstr;

std::string as_toml(const Node& node, bool is_root = false) {
    if (node.kind == Node::Kind::text) return "'''\n" + node.text + "'''";
    if (node.kind == Node::Kind::whole) return std::to_string(node.number);
    if (node.kind == Node::Kind::boolean) return node.number != 0 ? "true" : "false";
    if (node.kind == Node::Kind::date) return "1999-12-31";
    const bool is_table = node.kind == Node::Kind::table;
    std::string inside;
    for (const Node& child : node.children) {
        if (!inside.empty()) inside += is_root ? "\n" : ", ";
        if (is_table) inside += '"' + child.key + "\" = ";
        inside += as_toml(child);
    }
    if (is_root) return inside;
    return is_table ? "{" + inside + "}" : "[" + inside + "]";
}

/// Tries changes all over TOML files. Tables and keys that are like one already tried are left out.
class KeyAudit {
public:
    /// What a file comes to, or nothing if it has an error.
    using Loader = std::function<std::optional<Bytes>(const std::string& text)>;

    void run(const std::string& file, Loader load) {
        SCOPED_TRACE(file);
        load_ = std::move(load);
        content::ErrorLog::attempt(
            [&](content::ErrorLog& log) { root_ = content::parse_toml(read_text(project_path(file)), log); });
        original_ = load_(as_toml(root_, true));
        ASSERT_TRUE(original_);
        visit(root_, "", "");
    }

    int trials = 0;

private:
    /// `family` is the same for nodes whose paths differ only in the names that the author chose.
    void visit(Node& node, const std::string& path, const std::string& family) {
        const bool is_table = node.kind == Node::Kind::table;
        if (is_table && seen_.insert(family + " as a table").second) add_keys(node, path);
        for (std::size_t index = 0; index < node.children.size(); ++index) {
            const std::string key = node.children[index].key;
            const std::string where = fmt::format("{}/{}", path, key);
            const bool is_ours = schema_.find('"' + key + "\":") != std::string::npos;
            const std::string kin = fmt::format("{}/{}", family, is_ours ? key : "");
            if (seen_.insert(kin).second) {
                if (is_table) misspell(node, index, where);
                const Node kept = std::exchange(node.children[index], {.kind = Node::Kind::date, .key = key});
                EXPECT_FALSE(trial()) << where << " as a date";
                node.children[index] = kept;
            }
            visit(node.children[index], where, kin);
        }
    }

    /// A new name may be valid, but then it must change the result.
    void add_keys(Node& table, const std::string& path) {
        for (const Node::Kind kind : {Node::Kind::whole, Node::Kind::table}) {
            table.children.push_back({.kind = kind, .key = "zzq", .number = 1});
            EXPECT_TRUE(trial() != original_) << path << "/zzq added";
            table.children.pop_back();
        }
    }

    /// It must be an error, or else a new name, which is not the same as no entry.
    void misspell(Node& table, std::size_t index, const std::string& where) {
        const std::vector<Node> kept = table.children;
        table.children[index].key += kept[index].key.back();
        if (const std::optional<Bytes> misspelled = trial()) {
            table.children.erase(table.children.begin() + static_cast<std::ptrdiff_t>(index));
            EXPECT_TRUE(trial() != misspelled) << where << " misspelled";
        }
        table.children = kept;
    }

    std::optional<Bytes> trial() {
        ++trials;
        return load_(as_toml(root_, true));
    }

    /// It tells the format's keys from names.
    std::string schema_ = read_text(project_path("editors/room.schema.json"));
    Loader load_;
    Node root_;
    std::optional<Bytes> original_;
    std::set<std::string> seen_;
};

/// It looks for packs among the examples.
std::optional<Bytes> cooked_room_of(const std::string& text) {
    const auto room = RoomFile::from_text(text, project_path("examples/worlds/audit.toml"))
                          .and_then([](const RoomFile& file) { return file.room(); });
    return room ? std::optional(cook(*room)) : std::nullopt;
}

TEST(UnknownKeys, AreNoticedInRooms) {
    KeyAudit audit;
    for (const char* folder : {"examples/rooms", "examples/rules", "examples/coop"}) {
        std::set<std::filesystem::path> files;
        for (const auto& entry : std::filesystem::directory_iterator(project_path(folder))) {
            files.insert(entry);
        }
        for (const std::filesystem::path& file : files) {
            if (file.extension() == ".toml") audit.run(file.string(), cooked_room_of);
        }
    }
    for (const std::string stem : {"assay", "workshop", "yard"}) {
        audit.run(project_path("tests/fixtures/release-1/" + stem + ".toml").string(), cooked_room_of);
    }
    EXPECT_GT(audit.trials, 300);
}

TEST(UnknownKeys, AreNoticedInWorldsAndStories) {
    KeyAudit audit;
    for (const char* file : {"tests/fixtures/release-1/hamlet.toml", "tests/fixtures/release-1/fair.toml",
                             "examples/worlds/pet.toml", "examples/worlds/garage.toml",
                             "examples/worlds/household.toml", "examples/worlds/village.toml"}) {
        audit.run(file, cooked_room_of);
    }
    EXPECT_GT(audit.trials, 400);
}

TEST(UnknownKeys, AreNoticedInPacks) {
    Scratch scratch;
    const std::string world =
        scratch.write("world.toml", read_text(project_path("examples/worlds/household.toml")));
    KeyAudit audit;
    audit.run("examples/worlds/packs/kitchen.toml", [&](const std::string& text) {
        scratch.write("packs/kitchen.toml", text);
        const auto room = load_room(world);
        return room ? std::optional(cook(*room)) : std::nullopt;
    });
    EXPECT_GT(audit.trials, 30);
}

TEST(UnknownKeys, AreNoticedInZonesAndTheirRooms) {
    const std::string folder = "examples/zones/heavy-key/";
    const std::vector<std::string> files{"zone.toml", "gatehouse.toml", "shrine.toml"};
    Scratch scratch;
    KeyAudit audit;
    for (const std::string& changed : files) {
        for (const std::string& file : files) scratch.write(file, read_text(project_path(folder + file)));
        audit.run(folder + changed, [&](const std::string& text) {
            scratch.write(changed, text);
            const auto room = load_room(scratch.path("zone.toml"));
            return room ? std::optional(cook(*room)) : std::nullopt;
        });
    }
    EXPECT_GT(audit.trials, 30);
}

TEST(UnknownKeys, AreNoticedInCasts) {
    Scratch scratch;
    KeyAudit audit;
    for (const char* file : {"tests/fixtures/release-1/lodge.toml", "tests/fixtures/release-1/salon.toml"}) {
        audit.run(file, [&](const std::string& text) {
            const auto cast = load_cast(scratch.write("cast.toml", text));
            return cast ? std::optional(cook(*cast)) : std::nullopt;
        });
    }
    EXPECT_GT(audit.trials, 100);
}

TEST(KeysWithNoEffect, AreErrors) {
    const std::string world = R"(format = 1
        areas = ["hall"]
        needs.company = {}
        stats.gold.max = 9
        characters.ada = { at = "hall" }
        moves.chat.script = [{ wait = 1 }]
    )";
    EXPECT_THAT(errors_in(world), testing::IsEmpty());
    for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
             {world + "expect.min_actions = 2", "can be proved of a room, but not of a world"},
             {replaced(world, "wait = 1", "set = { gould = {} }"), "'gould' is given no value"},
             {replaced(world, "wait = 1", "set = { self.gold = 1, 'self.gold' = 2 }"), "is set twice"},
             {replaced(world, "{ at", "{ lacks = ['company'], needs = { company = 5 }, at"),
              "cannot both lack"}}) {
        EXPECT_THAT(errors_in(text), testing::ElementsAre(HasSubstr(error)));
    }
}

/// Each copy of the text that has one occurrence of a word misspelled.
std::vector<std::string> misspellings(const std::string& text, const std::vector<std::string>& words) {
    std::vector<std::string> copies;
    for (const std::string& word : words) {
        for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
            std::string& copy = copies.emplace_back(text);
            std::swap(copy[at + word.size() - 2], copy[at + word.size() - 1]);
        }
    }
    EXPECT_GE(copies.size(), words.size());
    return copies;
}

TEST(UnknownInput, NeverLosesAnItemOfATable) {
    Scratch scratch;
    for (
        const std::string table :
        {"name,weight\nRope,2 lb\nLamp,1 lb\n", "name\tweight\nRope\t2 lb\nname\tweight\nLamp\t1 lb\n",
         R"([{"name": "Rope", "weight": "2 lb"}, {"name": "Lamp", "weight": "1 lb"}])",
         R"({"a": {"b": [{"name": "Rope", "weight": "2 lb"}]}, "c": {"d": [{"name": "Lamp", "weight": "1 lb"}]}})",
         R"([{"pk": 1, "row": {"name": "Rope", "weight": "2 lb"}}, {"pk": 2, "row": {"name": "Lamp", "weight": "1 lb"}}])"}) {
        const auto status = [&](const std::string& text) {
            return steelyard({"import", scratch.write("items", text), "--unit", "lb"}).status;
        };
        EXPECT_EQ(status(table), 0) << table;
        for (const std::string& text : misspellings(table, {"name", "weight", " lb"})) {
            EXPECT_EQ(status(text), 2) << text;
        }
    }
}

TEST(UnknownInput, NeverLosesASokobanLevel) {
    const std::string level = "######\n#@$ .#\n######\n";
    for (const std::string stray : {"x", "\t", "?!?!", "\u00A0", "\nComment:\n", "\n\n"}) {
        for (std::size_t at = 0; at < level.size(); ++at) {
            const std::string text =
                fmt::format("{0}\n{1}\n{0}", level, std::string(level).insert(at, stray));
            EXPECT_GE(RoomFile::from_text(text, "set.sok").value().levels(), 3) << text;
        }
    }
}

TEST(UnknownInput, IsRefusedInAScript) {
    const std::string script = "take large 1 from hall\nput large on floor_pan\nwalk floor_pan\n";
    const auto answers = [](const std::string& lines) {
        return steelyard({"run", "--json", project_path("examples/rooms/scale-sanctum.toml").string()}, lines)
            .out;
    };
    EXPECT_THAT(answers(script), testing::Not(HasSubstr(R"("ok":false)")));
    std::vector<std::string> scripts =
        misspellings(script, {"take", "large", "from", "put", " on", "floor_pan", "walk"});
    for (std::size_t at = 0; at < script.size(); ++at) {
        if (script[at] == ' ' || script[at] == '\n') {
            scripts.push_back(std::string(script).insert(at, " zzq"));
        }
    }
    for (const std::string& lines : scripts) EXPECT_THAT(answers(lines), HasSubstr(R"("ok":false)")) << lines;
}

TEST(UnknownInput, IsNoticedInALogOfTelemetry) {
    Scratch scratch;
    const std::string line =
        R"({"event": "abandoned", "room": "Scale Sanctum", "scale": "pedestal", "reading": 5,)"
        R"( "right": 0, "state_hash": "ab", "time_ms": 9, "on_pan_ms": 4})";
    const auto status = [&](const std::string& log) {
        return steelyard({"telemetry", project_path("examples/rooms/scale-sanctum.toml").string(),
                          scratch.write("log.jsonl", log)})
            .status;
    };
    EXPECT_EQ(status(line), 0);
    for (const std::string& log :
         misspellings(line, {"event", "abandoned", "room", "scale", "pedestal", "reading", "right",
                             "state_hash", "time_ms", "on_pan_ms"})) {
        EXPECT_EQ(status(log), 2) << log;
    }
    EXPECT_EQ(status(R"({"event": "started", "scale": "pedestal", "reading": 5, "zoom": 2, "weight": 5})"
                     "\n"
                     R"({"event": "started", "quest": 3})"
                     "\n"
                     R"({"fps": 60, "scale": 2})"),
              0);
}

}  // namespace
}  // namespace steelyard::test
