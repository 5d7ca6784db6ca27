#include "fuzz/targets.hpp"

#include <array>
#include <sstream>

#include "base/envelope.hpp"
#include "content/items/import.hpp"
#include "content/telemetry_log.hpp"
#include "fuzz/tiled_files.hpp"
#include "report/playtest_report.hpp"
#include "report/production/production_report.hpp"
#include "report/replay_report.hpp"
#include "report/scene.hpp"
#include "report/turn.hpp"
#include "session/recording.hpp"
#include "steelyard/content/builder.hpp"
#include "steelyard/minds/minds.hpp"
#include "steelyard/scales/scale_set.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/items.hpp"
#include "support/random_cells.hpp"
#include "support/random_factory.hpp"
#include "support/random_play.hpp"
#include "support/random_room.hpp"
#include "support/story.hpp"
#include "support/workbook.hpp"

namespace steelyard::test {
namespace {

constexpr SearchLimits brief{.states = 300, .memory = 1U << 22U, .moves = 3000};

Bytes bytes_from(const std::string& text) {
    return {text.begin(), text.end()};
}

Bytes body_of(ByteView sealed) {
    if (sealed.size() < envelope_head + envelope_tail) return {};
    return {sealed.begin() + envelope_head, sealed.end() - envelope_tail};
}

Room example_room(const std::string& stem) {
    return load_room(project_path("examples/" + stem + ".toml")).value();
}

const std::vector<Room>& sample_rooms() {
    static const std::vector<Room> rooms{
        fixture_room("workshop"),
        fixture_room("yard"),
        case_room("counterweight"),
        case_room("map-step-through"),
        case_room("sequence"),
        example_room("rules/melting-ice"),
        example_room("rules/filled-pit"),
        example_room("rules/unknown-pockets"),
        example_room("zones/heavy-key/zone"),
        room_from(hamlet_text()),
        room_from(fair_text()),
        example_room("rules/conveyor"),
        example_room("rules/burning-field"),
        example_room("rules/locked-door"),
        example_room("rules/pull"),
        room_from(random_factory(3, true)),
        load_room(project_path("tests/fixtures/format-6/outpost.toml")).value(),
        load_room(project_path("tests/fixtures/format-6/sluice.toml")).value()};
    return rooms;
}

/// Whatever a reader accepts must be fit to play, show, save and search.
void exercise(World world) {
    Dice dice(world.hash());
    const World first = world;
    for (int tick = 0; tick < 8; ++tick) world.step(random_commands(world, dice));
    const ActorId last{world.room().actors().end().index - 1};
    for (int tick = 0; tick < 40 && world.room().template_of(last); ++tick) world.step();
    require(world.why(last, OfferId{0}).tick == world.tick(), "it can say why");
    for (const StoryEventId event : world.room().story_events()) {
        require(world.why(event).verdicts.size() == 1, "it can say why of an event");
    }
    for (const PartId part : world.room().parts()) {
        require(world.why_part(part).front().part == part, "it can say why of a part");
    }
    for (const Recollection& memory : world.recall(last)) {
        require(memory.recency > 0, "what has faded is not recalled");
    }
    World rebuilt = world;
    WorldState::of(rebuilt).rebuild_caches();
    require(all_differences(world, rebuilt).empty(), "caches follow from state");
    require(!report::status_text(world).empty() && !report::turn_json(world, nullptr).empty(),
            "it can be shown");

    must(world.restore(first.save()));
    require(world.hash() == first.hash(), "a save opens as it was");
    std::ignore = find_hint(world, brief);
}

void exercise(const Room& room) {
    const Bytes cooked = cook(room);
    require(cook(must(read_cooked_room(cooked))) == cooked, "a room cooks to the same bytes again");
    exercise(World(room));
    std::ignore = check(room, {brief});
    require(!report::rates_text(economy::Rates(room, 2000)).empty(), "it has rates");
}

bool fuzz_save(ByteView input) {
    const Bytes save = seal(Format::save, input);
    std::ignore = compare_saves(save, save);
    bool is_accepted = false;
    for (const Room& room : sample_rooms()) {
        World world(room);
        const std::uint64_t before = world.hash();
        require(!world.restore(input), "bytes with no envelope are refused");
        if (world.restore(save)) {
            exercise(world);
            is_accepted = true;
        } else {
            require(world.hash() == before, "a refused save changes nothing");
        }
    }
    return is_accepted;
}

std::vector<Bytes> save_seeds() {
    std::vector<Bytes> seeds;
    for (const Room& room : sample_rooms()) {
        World world(room, Seed{7});
        play_randomly(world, 25, 1);
        seeds.push_back(body_of(world.save()));
    }
    return seeds;
}

std::vector<Bytes> replay_seeds() {
    std::vector<Bytes> seeds;
    for (const Room& room : sample_rooms()) {
        World world(room);
        seeds.push_back(
            body_of(play_randomly(world, 9, 2, {.hash_every = std::ssize(seeds), .key_frame_every = 6})));
    }
    return seeds;
}

bool fuzz_replay(ByteView input) {
    std::optional<Recording> recording = decoded<Recording>(input);
    if (recording) recording->cooked_room = seal(Format::cooked, body_of(recording->cooked_room));
    const auto replay =
        Replay::read(recording ? seal(Format::replay, encoded(*recording)) : seal(Format::replay, input));
    if (!replay) return false;
    // A short file can hold a long wait, which would only take time to play.
    if (replay->last_tick() - replay->first_tick() > 100'000) return true;

    static const Replay other = must(Replay::read(seal(Format::replay, replay_seeds().front())));
    const report::PlayedReplay played{"file", *replay, replay->world_at(replay->last_tick()),
                                      replay->verify()};
    require(!report::replay_text(played, true).empty(), "it can be shown");
    require(!replay->compare(*replay), "a replay is the same as itself");
    require(replay->compare(other).has_value() == other.compare(*replay).has_value(), "sameness is mutual");
    return true;
}

bool fuzz_cooked(ByteView input) {
    const auto room = read_cooked_room(seal(Format::cooked, input));
    if (room) exercise(*room);
    return room.has_value();
}

std::vector<Bytes> cooked_seeds() {
    std::vector<Bytes> seeds;
    for (const Room& room : sample_rooms()) seeds.push_back(body_of(cook(room)));
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        seeds.push_back(body_of(cook(room_from(random_room(seed)))));
    }
    return seeds;
}

bool fuzz_expression(ByteView input) {
    const std::string text(input.begin(), input.end());
    const auto expression = Expression::compile(text, [](const Reference& reference) {
        return Term{.first = static_cast<std::uint32_t>(reference.name.text.size())};
    });
    if (!expression) {
        for (const ExpressionError& error : expression.error()) {
            require(error.offset <= text.size(), "errors are in the text");
        }
        return false;
    }
    const auto value_of = [](Term term) {
        return std::array<std::int64_t, 4>{0, INT64_MAX, INT64_MIN, -1}[term.first % 4];
    };
    const Expression again =
        must(Expression::from_code({expression->code().begin(), expression->code().end()}));
    require(again.evaluate(value_of) == expression->evaluate(value_of), "its code is the same expression");
    return true;
}

std::vector<Bytes> expression_seeds() {
    return {bytes_from("not a or bb and min(ccc, 4) <= max(-1, 2) * (a % bb / 0)"),
            bytes_from("player.at(\"1,2\") != pan.has(gem) - 1000000000000 + true")};
}

bool fuzz_text(ByteView input, const std::filesystem::path& name) {
    const auto file = RoomFile::from_text({input.begin(), input.end()}, name);
    bool is_accepted = file.has_value();
    for (std::size_t level = 1; file && level <= std::min<std::size_t>(file->levels(), 4); ++level) {
        const auto room = file->room(level);
        if (room) exercise(*room);
        is_accepted = is_accepted && room;
    }
    return is_accepted;
}

/// Each line is a call: a key alone, or a key, '=' and a digit or a text.
bool fuzz_builder(ByteView input) {
    RoomBuilder builder;
    std::istringstream lines(std::string(input.begin(), input.end()));
    for (std::string line; std::getline(lines, line);) {
        const std::size_t equals = line.find('=');
        RoomBuilder::Value value;
        if (equals != std::string::npos) value = line.substr(equals + 1);
        if (equals + 2 == line.size() && line.back() >= '0' && line.back() <= '9') value = line.back() - '0';
        builder.set(line.substr(0, equals), value);
    }
    const auto room = builder.build(files_in_memory({}).value());
    if (room) exercise(*room);
    return room.has_value();
}

std::filesystem::path example_map(const std::string& extension) {
    return project_path("examples/tiled/storeroom." + extension);
}

bool fuzz_tiled(ByteView input) {
    const auto room = load_tiled_files(input);
    if (room) exercise(*room);
    return room.has_value();
}

std::vector<Bytes> sokoban_seeds() {
    return {bytes_from(read_text(project_path("examples/rooms/crates.xsb"))),
            bytes_from("; 1\r\nTitle: Runs\r\n5#|#@$.#|5#\r\n\r\n6#\n#+*$-#\n#4_#\n6#\nAuthor: none\n")};
}

std::vector<Bytes> room_seeds() {
    return {fixture_bytes("workshop.toml"),
            fixture_bytes("yard.toml"),
            bytes_from(random_room(1)),
            bytes_from(random_room(2)),
            bytes_from(hamlet_text()),
            bytes_from(fair_text()),
            bytes_from(random_room_with_dungeon_rules(1)),
            bytes_from(random_room_with_dungeon_rules(2)),
            bytes_from(random_coop_room(1)),
            bytes_from(random_factory(3, true)),
            bytes_from(read_text(project_path("tests/fixtures/format-6/outpost.toml"))),
            bytes_from(read_text(project_path("tests/fixtures/format-6/sluice.toml"))),
            bytes_from(read_text(project_path("examples/rules/three-props.toml")))};
}

ScaleSet sample_scales() {
    return ScaleSet::create(
               {{{"plate", 1, 2}, {"tray"}},
                {{"gauge", ScaleRule::equals(8), "plate"}, {"beam", ScaleRule::balance(), "plate", "tray"}},
                {{"lever"}, {"door", "gauge.level + beam.reading * lever"}}})
        .value();
}

bool fuzz_scales(ByteView input) {
    ScaleSet set = sample_scales();
    if (!set.restore(seal(Format::scales, input))) return false;
    for (const Millis time : {0, 250}) {
        for (const ScaleId scale : IdRange<ScaleId>(2)) {
            require(!set.view(scale).settled.text.empty(), "it can be shown");
        }
        set.advance(time);
        set.remove(1);
    }
    must(sample_scales().restore(set.save()));
    return true;
}

bool fuzz_inventory(ByteView input) {
    Inventory bag = carrier(10);
    if (!bag.restore(seal(Format::inventory, input))) return false;
    require(!bag.breakdown().empty(), "it can be shown");
    Inventory again = carrier(10);
    must(again.restore(bag.save()));
    require(again.stacks() == bag.stacks(), "a save opens as it was");
    require(again.breakdown() == bag.breakdown(), "a save keeps its data");
    require(again.sort(SortOrder::weight) && again.load() == bag.load(), "sorting loses nothing");
    // A patch can leave a stack that would take more slots than any inventory has.
    if (std::ranges::any_of(bag.stacks(), [](const Stack& stack) { return stack.count > 1000; })) return true;
    Inventory floor = ground();
    for (const Stack& stack : bag.stacks()) {
        std::ignore = again.move(stack.id, stack.count, hand);
        std::ignore = again.swap(stack.id, again.find(stack.item));
        std::ignore = again.move(stack.id, stack.count, anywhere);
        if (stack.depth == 0) require(floor.take(bag, {stack.id, no_limit}).has_value(), "it can be dropped");
    }
    bag.advance(1000);
    require(bag.load() == 0, "what holds nothing weighs nothing");
    return true;
}

std::vector<Bytes> inventory_seeds() {
    Inventory bag = well_stocked();
    bag.take(Specimen{.item = item("pike"), .data = {{"owner", "Ada"}}}, off_hand).value();
    return {body_of(fixture_bytes("bag.save")), body_of(bag.save())};
}

void exercise(Minds minds) {
    minds.place(KindId{0}, {2, 2});
    minds.add_character(TemplateId{0}, {1, 1});
    minds.add_character(TemplateId{0}, {1, 2});
    for (int tick = 0; tick < 40; ++tick) {
        minds.step();
        for (const ActorId actor : IdRange<ActorId>(4)) {
            minds.arrive(actor);
            require(minds.why(actor, OfferId{0}).tick == minds.tick(), "it can say why");
        }
    }
    const std::uint64_t hash = minds.hash();
    must(minds.restore(minds.save()));
    require(minds.hash() == hash, "a save opens as it was");
}

Minds few_minds(const Cast& cast) {
    return Minds::create(cast, {.characters = 4, .objects = 4}).value();
}

Cast lodge() {
    return must(read_cooked_cast(fixture_bytes("lodge.cooked")));
}

bool fuzz_cast(ByteView input) {
    const auto cast = read_cooked_cast(seal(Format::cast, input));
    if (cast) exercise(few_minds(*cast));
    return cast.has_value();
}

bool fuzz_minds(ByteView input) {
    static const std::array casts{lodge(), must(read_cooked_cast(fixture_bytes("salon.cooked")))};
    bool is_accepted = false;
    for (const Cast& cast : casts) {
        Minds minds = few_minds(cast);
        if (!minds.restore(seal(Format::minds, input))) continue;
        exercise(minds);
        is_accepted = true;
    }
    return is_accepted;
}

bool fuzz_cells(ByteView input) {
    bool is_accepted = false;
    for (const std::uint64_t seed : {6U, 7U}) {
        CellGrid grid = random_grid(seed, 12);
        if (!grid.restore(seal(Format::cells, input))) continue;
        for (int tick = 0; tick < 9; ++tick) grid.step();
        const std::uint64_t hash = grid.hash();
        require(grid.restore(grid.save()) && grid.hash() == hash, "cells that have run save and open again");
        is_accepted = true;
    }
    return is_accepted;
}

std::vector<Bytes> cell_seeds() {
    return {body_of(random_grid(6, 12).save()), body_of(random_grid(7, 12).save())};
}

content::ImportOptions in_quarter_pounds() {
    return {.unit = must(content::GameUnit::read("0.25lb")), .round = true};
}

bool is_sound_import(const Result<content::Import, Diagnostics>& table) {
    if (!table || table->items.size() > RoomDefinition::max_entries) return false;
    const Room room =
        room_from("format = 1\nmap = '.'\nplayer.at = '0,0'\ngoal.when = '0'\n" + table->toml());
    for (const ThingId thing : room.things()) {
        require(room.thing(thing).label == table->items[thing.index()].label, "a label stays text");
    }
    return table->bad_rows.empty();
}

bool fuzz_items(ByteView input) {
    return is_sound_import(
        content::import_items(std::string(input.begin(), input.end()), "items", in_quarter_pounds()));
}

/// The input is the parts, unpacked: a name and its XML, each ended by a form feed.
bool fuzz_workbook(ByteView input) {
    WorkbookParts parts;
    std::istringstream stream(std::string(input.begin(), input.end()));
    for (std::string name; std::getline(stream, name, '\f');) std::getline(stream, parts[name], '\f');
    const auto read = [&](const std::string& name, std::size_t most) -> Result<std::string, std::string> {
        if (!parts.contains(name)) return failure("it is missing");
        return parts[name].substr(0, most);
    };
    return is_sound_import(content::import_workbook(read, "items.xlsx", in_quarter_pounds()));
}

std::vector<Bytes> workbook_seeds() {
    std::string joined;
    for (const auto& [name, xml] : sample_workbook()) {
        joined.append(name).append("\f").append(xml).append("\f");
    }
    return {bytes_from(joined)};
}

bool fuzz_log(ByteView input) {
    report::PlaytestReport report{sample_rooms()[2]};
    search::Playtests playtests(report.room);
    const auto add = [&](const content::LoggedEvent& event) -> std::optional<std::string> {
        playtests.add(ScaleId{0}, event, "log");
        return std::nullopt;
    };
    const Diagnostics errors =
        content::read_telemetry_log(std::string(input.begin(), input.end()), "log", add);
    report.scales = playtests.summary();
    require(!report::playtest_text(report).empty() && !report::playtest_json(report).empty(),
            "it can be shown");
    return errors.empty();
}

std::vector<Bytes> log_seeds() {
    using Kind = TelemetryEvent::Kind;
    return {bytes_from(TelemetryEvent{Kind::solved, "room", "beam", {5, 5}, 7, 900, 800}.json_line() +
                       TelemetryEvent{Kind::abandoned, "room", "beam", {2, 91}, 9, 100, 50}.json_line())};
}

std::vector<Bytes> item_seeds() {
    return {
        bytes_from("Kit\n# arms\nid;Name;Weight (kg)\na;\"Pot; \"\"Iron\"\"\";4,5\n;Łuk;1½ "
                   "lb.\n;Note;—\n;Ore;1.250,5e-1 g\n"),
        bytes_from(
            R"({"arms": [{"name": "Club", "weight_oz": 1.5}, {"name": "Dart", "weight_oz": "1/4 lb"}]})"),
        bytes_from(
            R"({"unit": "oz", "rows": [{"id": "a", "fields": {"name": "Club", "weight": 2}}, {"fields": {"name": "Dart", "weight": 1}}]})")};
}

}  // namespace

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(std::string("a promise is broken: ") + promise);
}

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr std::array<FuzzTarget, 19> targets{{
        {"save", fuzz_save, save_seeds},
        {"replay", fuzz_replay, replay_seeds},
        {"packet", fuzz_session, session_seeds},
        {"expression", fuzz_expression, expression_seeds},
        {"cooked", fuzz_cooked, cooked_seeds},
        {"scales", fuzz_scales, [] { return std::vector<Bytes>{body_of(fixture_bytes("plate.save"))}; }},
        {"inventory", fuzz_inventory, inventory_seeds},
        {"cast", fuzz_cast,
         [] { return std::vector<Bytes>{body_of(cook(lodge())), body_of(fixture_bytes("salon.cooked"))}; }},
        {"minds", fuzz_minds,
         [] {
             return std::vector<Bytes>{body_of(fixture_bytes("lodge.save")),
                                       body_of(fixture_bytes("salon.save"))};
         }},
        {"cells", fuzz_cells, cell_seeds},
        {"items", fuzz_items, item_seeds},
        {"workbook", fuzz_workbook, workbook_seeds},
        {"log", fuzz_log, log_seeds},
        {"sokoban", [](ByteView input) { return fuzz_text(input, "levels.xsb"); }, sokoban_seeds},
        {"tmx", [](ByteView input) { return fuzz_text(input, example_map("tmx")); },
         [] { return std::vector<Bytes>{bytes_from(read_text(example_map("tmx")))}; }},
        {"tmj", [](ByteView input) { return fuzz_text(input, example_map("tmj")); },
         [] { return std::vector<Bytes>{bytes_from(read_text(example_map("tmj")))}; }},
        {"builder", fuzz_builder,
         [] {
             return std::vector<Bytes>{
                 bytes_from("areas[0]=a\nplayer.'at'=a\nthings.\"b\".weight=2\nvars.c\ngoal.when=c")};
         }},
        {"tiled", fuzz_tiled, tiled_seeds},
        {"room", [](ByteView input) { return fuzz_text(input, "room.toml"); }, room_seeds},
    }};
    return targets;
}

}  // namespace steelyard::test
