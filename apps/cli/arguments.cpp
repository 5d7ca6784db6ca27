#include <algorithm>
#include <charconv>
#include <ostream>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace steelyard::cli {
namespace {

/// CLI11 alone would take "-1" as a very large number, and "010" as eight.
CLI::Validator whole_number(bool may_be_zero, std::uint64_t largest = 999'999'999'999'999'999) {
    const auto tidy = [=](std::string& text) -> std::string {
        std::uint64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{} || end != text.data() + text.size() || number > largest ||
            (number == 0 && !may_be_zero)) {
            return std::string("expected a whole number from ") + (may_be_zero ? "0" : "1") + ", found '" +
                   text + "'";
        }
        text = std::to_string(number);
        return {};
    };
    return {tidy, ""};
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& value, const std::string& help,
                        bool may_be_zero = false) {
    return command.add_option(name, value, help)->transform(whole_number(may_be_zero))->type_name("N");
}

CLI::Option* add_seed(CLI::App& command, std::uint64_t& seed, const std::string& help) {
    return command.add_option("--seed", seed, help)
        ->transform(whole_number(true, UINT64_MAX))
        ->type_name("N");
}

/// CLI11 alone would take an empty name as no option at all, and write nothing.
CLI::Option* add_file(CLI::App& command, const std::string& name, std::optional<std::string>& path,
                      const std::string& help) {
    const auto objection = [](const std::string& text) {
        return std::string(text.empty() ? "the name is empty" : "");
    };
    return command.add_option(name, path, help)->check(objection)->type_name("FILE");
}

Shard shard_from(const std::string& text) {
    const std::size_t slash = text.find('/');
    std::string number = text.substr(0, slash);
    std::string count = slash != std::string::npos ? text.substr(slash + 1) : "";
    const CLI::Validator from_one = whole_number(false);
    if (!from_one(number).empty() || !from_one(count).empty() || std::stoull(number) > std::stoull(count)) {
        throw CLI::ValidationError("--shard",
                                   "expected I/N with I from 1 to N, as in 2/4, found '" + text + "'");
    }
    return {static_cast<std::size_t>(std::stoull(number)), static_cast<std::size_t>(std::stoull(count))};
}

void add_jobs(CLI::App& command, std::size_t& jobs, const std::string& help) {
    add_number(command, "-j,--jobs", jobs, help)
        ->check(CLI::Range(1, 256).description(""))
        ->capture_default_str();
}

void add_shard(CLI::App& command, Shard& shard, const std::string& help) {
    const auto read = [&shard](const std::string& text) { shard = shard_from(text); };
    command.add_option_function<std::string>("--shard", read, help)->type_name("I/N");
}

void add_max_seconds(CLI::App& command, std::optional<report::Seconds>& limit, const std::string& help) {
    const auto read = [&limit](std::uint64_t seconds) {
        limit = report::Seconds(static_cast<double>(seconds));
    };
    command.add_option_function<std::uint64_t>("--max-seconds", read, help)
        ->transform(whole_number(false))
        ->type_name("N");
}

CLI::App* add_soak(CLI::App& app, SoakRequest& request) {
    CLI::App& soak =
        *app.add_subcommand("soak", "Play worlds many times, and find what is wrong with their content");
    soak.add_option("PATH", request.paths, "World files, or directories of them")->required()->type_name("");
    add_number(soak, "--runs", request.runs,
               "How many seeds to play, over all shards; 100 for each unless given");
    add_jobs(soak, request.jobs, "Play so many seeds at once");
    add_shard(soak, request.shard, "Play only part I of N of the seeds, from 1");
    soak.add_flag("--json", request.json, "Print the results as JSON");
    add_file(soak, "--html", request.html, "Write a page with the findings, and plots of the five limits");
    add_file(soak, "--record", request.record, "Where each finding's replay goes; soak-replays unless given")
        ->type_name("DIR");
    soak.footer("Exit status: 2 if a file cannot be read or written, else 1 for a fault, else 0.");
    return &soak;
}

CLI::App* add_check(CLI::App& app, CheckRequest& request) {
    CLI::App& check = *app.add_subcommand(
        "check", "Prove that rooms can be solved, cannot trap the player and cannot be cheated");
    SearchLimits& limits = request.options.limits;
    check.add_option("PATH", request.paths, "Room files, Sokoban collections, or directories of them")
        ->required()
        ->type_name("");
    check.add_flag("--json", request.json, "Print the results as JSON");
    check.add_flag("--no-reset", request.options.no_reset,
                   "Check as if the rooms had no reset and no restart");
    add_number(check, "--level", request.level, "Check only this level of a collection, from 1");
    add_number(check, "--max-states", limits.states, "Give up rather than hold more states")
        ->capture_default_str();
    add_number(check, "--max-memory", limits.memory, "Give up rather than use more memory, as in 512M or 8G")
        ->transform(CLI::AsSizeValue(false).description(""))
        ->type_name("SIZE")
        ->default_str(std::to_string(limits.memory >> 30U) + "G");
    add_number(check, "--max-moves", limits.moves, "Give up rather than try more moves")
        ->capture_default_str();
    add_max_seconds(check, request.max_seconds, "Give up on a room after so long");
    check.add_flag("--shortest", request.options.shortest,
                   "Insist on traces with the fewest actions, even in a large game");
    add_file(check, "--record", request.record, "Write each trace as a replay in this directory")
        ->type_name("DIR");
    add_number(check, "--review-moves", request.options.review_moves,
               "The moves for each search for a cause or a warning", true)
        ->capture_default_str();
    check.add_flag("--strict", request.is_strict, "Count warnings as faults");
    add_file(check, "--sarif", request.sarif, "Write the findings as SARIF, for code scanning");
    add_file(check, "--junit", request.junit, "Write the rooms as JUnit test cases");
    add_file(check, "--html", request.html, "Write a page with each finding drawn");
    add_jobs(check, request.jobs, "Use so many threads: a room each, or shared among fewer rooms");
    add_shard(check, request.shard, "Check only part I of N, from 1");
    check.add_flag("--watch", request.watch, "Check again whenever a file is saved");
    check.footer(
        "Exit status: 2 if a file cannot be read, else 1 for a proven fault, else 3 if undecided, else 0.");
    return &check;
}

void add_room(CLI::App& command, std::string& room, std::size_t& level) {
    command.add_option("ROOM", room, "A room file, a cooked room or a Sokoban collection")
        ->required()
        ->type_name("");
    add_number(command, "--level", level, "The level of a collection, from 1")->capture_default_str();
}

void add_play_session(CLI::App& command, PlaySessionRequest& request) {
    add_room(command, request.room, request.level);
    add_file(command, "--load", request.load, "Start from this save");
    add_file(command, "--save", request.save, "Write a save of where play ends");
    add_file(command, "--record", request.record, "Write a replay");
    add_file(command, "--telemetry", request.telemetry, "Add what happens on the scales to this log");
    add_seed(command, request.seed, "Where a new world's random numbers start")->capture_default_str();
}

CLI::App* add_sums(CLI::App& app, SumsRequest& request) {
    CLI::App& sums = *app.add_subcommand(
        "sums", "Say whether some weights can make a sum or a balance, and in how many ways");
    add_number(sums, "WEIGHT", request.weights, "Whole numbers up to 10^12", true)->required()->type_name("");
    CLI::App& question = *sums.add_option_group("Question")->require_option(1);
    add_number(question, "--target", request.target, "Subsets with this sum", true);
    CLI::Option* const at_least =
        add_number(question, "--at-least", request.at_least, "Subsets with this sum or more", true);
    CLI::Option* const between =
        add_number(question, "--between", request.between, "Subsets with a sum in this band", true)
            ->type_name("LOW HIGH");
    question.add_flag("--partition", request.is_partition,
                      "Ways to split all the weights into two equal sides");
    add_number(sums, "--tolerance", request.tolerance,
               "How far the sum may be from the target, or one side from the other", true)
        ->excludes(at_least)
        ->excludes(between);
    sums.add_flag("--json", request.json, "Print the result as JSON");
    return &sums;
}

CLI::App* add_telemetry(CLI::App& app, TelemetryRequest& request) {
    CLI::App& telemetry =
        *app.add_subcommand("telemetry", "Say how players fared on a room's scales, from their logs");
    add_room(telemetry, request.room, request.level);
    telemetry.add_option("LOG", request.logs, "Files of JSON lines")->required()->type_name("");
    telemetry.add_flag("--json", request.json, "Print the result as JSON");
    telemetry.footer(
        "Exit status: 2 if a file or a line cannot be read, else 1 for an impossible reading, else 0.");
    return &telemetry;
}

CLI::App* add_run(CLI::App& app, RunRequest& request) {
    CLI::App& run = *app.add_subcommand("run", "Play commands from a script, one a line");
    add_play_session(run, request.session);
    run.add_option("SCRIPT", request.script, "The commands; standard input unless given")->type_name("");
    run.add_flag("--json", request.json, "Print a line of JSON for the start and for each command");
    return &run;
}

CLI::App* add_play(CLI::App& app, PlayRequest& request) {
    CLI::App& play = *app.add_subcommand("play", "Play a room in the terminal");
    add_play_session(play, request.session);
    add_max_seconds(play, request.max_seconds,
                    "Look for a hint for up to so long; a few seconds unless given");
    return &play;
}

CLI::App* add_simulate(CLI::App& app, SimulateRequest& request) {
    CLI::App& simulate =
        *app.add_subcommand("simulate", "Let a world's characters live, and tell what they do");
    simulate.add_option("WORLD", request.session.room, "A world's file, or a cooked one")
        ->required()
        ->type_name("");
    add_number(simulate, "--ticks", request.ticks, "How many to run; a day, and at least 1440, unless given",
               true);
    CLI::Option* const seed =
        add_seed(simulate, request.session.seed, "Where its random numbers start")->capture_default_str();
    simulate.add_option("--who", request.who, "Follow this character; the first eight unless given")
        ->type_name("NAME")
        ->allow_extra_args(false);
    add_file(simulate, "--load", request.session.load, "Start from this save")->excludes(seed);
    add_file(simulate, "--save", request.session.save, "Write a save of where it ends");
    add_file(simulate, "--record", request.session.record, "Write a replay, for 'why'");
    simulate.add_flag("--quiet", request.is_quiet, "Leave out the chronicle");
    simulate.add_flag("--story", request.is_only_story, "Follow nobody, and tell only the story")
        ->excludes("--who", "--quiet");
    CLI::Option* const json = simulate.add_flag("--json", request.json, "Print the result as JSON");
    CLI::Option* const watch =
        simulate.add_flag("--watch", request.watch, "Draw it as it runs")->excludes(json);
    add_number(simulate, "--speed", request.ticks_a_frame, "The ticks in each of ten frames a second")
        ->needs(watch)
        ->capture_default_str();
    return &simulate;
}

CLI::App* add_why(CLI::App& app, WhyRequest& request) {
    CLI::App& why = *app.add_subcommand(
        "why",
        "Say why a character in a replay does what it does, an event happened, or a machine stands still");
    why.add_option("REPLAY", request.replay, "The replay")->required()->type_name("");
    CLI::Option* const who = why.add_option("--who", request.who, "The character")->type_name("NAME");
    CLI::Option* const event =
        why.add_option("--event", request.event, "An event of the story")->type_name("NAME");
    add_number(why, "--tick", request.tick, "When; the last tick unless given", true)->type_name("TICK");
    CLI::Option* const why_not =
        why.add_option("--not", request.why_not, "Say why this offer lost, as in fridge.snack")
            ->type_name("OFFER")
            ->excludes(event);
    CLI::Option* const part =
        why.add_option("--part", request.part, "A machine, an inserter, a splitter or a belt")
            ->type_name("NAME")
            ->excludes(who, event, why_not);
    CLI::Option* const job =
        why.add_option("--job", request.job, "An offer: who is at it, and what keeps the others from it")
            ->type_name("OFFER")
            ->excludes(who, event, why_not, part);
    why.add_option("--cell", request.cell, "A cell of sand, water or heat: what last changed it")
        ->type_name("X,Y")
        ->delimiter(',')
        ->expected(2)
        ->excludes(who, event, why_not, part, job);
    why.add_flag("--json", request.json, "Print the result as JSON");
    return &why;
}

CLI::App* add_rates(CLI::App& app, RatesRequest& request) {
    CLI::App& rates =
        *app.add_subcommand("rates", "Say what a factory settles down to, and check the recipes and trades");
    rates.add_option("WORLD", request.room, "A world's or a room's file, or a cooked one")
        ->required()
        ->type_name("");
    add_number(rates, "--max-moves", request.moves,
               "Give up on a chain after so many; 50000000 unless given");
    rates.add_flag("--json", request.json, "Print the result as JSON");
    rates.footer(
        "Exit status: 2 if the file cannot be read, else 1 for a fault, else 3 if undecided, else 0.");
    return &rates;
}

CLI::App* add_cook(CLI::App& app, CookRequest& request) {
    CLI::App& cook = *app.add_subcommand("cook", "Write a room in the binary form that a game ships");
    add_room(cook, request.room, request.level);
    add_file(cook, "-o,--output", request.output,
             "Where to write it; beside the room, as NAME.cooked, unless given");
    return &cook;
}

CLI::App* add_replay(CLI::App& app, ReplayRequest& request) {
    CLI::App& replay = *app.add_subcommand("replay", "Play a replay again, and say whether it matches");
    replay.add_option("FILE", request.file, "The replay")->required()->type_name("");
    add_number(replay, "--to", request.to, "Show the state at this tick, from the key frame before it", true)
        ->type_name("TICK");
    add_file(replay, "--save", request.save, "Write a save of the last tick, or of the one given");
    CLI::Option* const room =
        add_file(replay, "--room", request.room, "Fail unless it was played in exactly this room");
    add_number(replay, "--level", request.level, "The level, if that room is a collection")->needs(room);
    CLI::Option* const list = replay.add_flag("--list", request.list, "Print its commands, as a script");
    replay.add_flag("--profile", request.profile, "Show each system's work");
    replay.add_flag("--json", request.json, "Print the result as JSON")->excludes(list);
    replay.footer("Exit status: 0 if it matches, 1 if it diverges, 2 if it cannot be read.");
    return &replay;
}

CLI::App* add_diff(CLI::App& app, DiffRequest& request) {
    CLI::App& diff = *app.add_subcommand(
        "diff", "Name the first tick, entity and field at which two replays or saves differ");
    diff.add_option("A", request.ours, "A replay or a save")->required()->type_name("");
    diff.add_option("B", request.theirs, "Another")->required()->type_name("");
    diff.add_flag("--json", request.json, "Print the result as JSON");
    diff.footer("Exit status: 0 if they are the same, 1 if they differ, 2 if one cannot be read.");
    return &diff;
}

CLI::App* add_new(CLI::App& app, NewRequest& request) {
    CLI::App& start = *app.add_subcommand("new", "Write a room or a world to start from");
    start.add_option("KIND", request.kind, "What to write")
        ->required()
        ->check(CLI::IsMember({"room", "world"}))
        ->type_name("");
    add_file(start, "FILE", request.file, "Where to write it; room.toml or world.toml unless given")
        ->type_name("");
    return &start;
}

CLI::App* add_import(CLI::App& app, ImportRequest& request) {
    CLI::App& table = *app.add_subcommand("import", "Print a table of items as a room's [things]");
    table.add_option("TABLE", request.table, "A CSV, TSV, JSON or .xlsx file")->required()->type_name("");
    table.add_option("--unit", request.unit, "What a weight of 1 stands for, as in g, oz, 0.1kg or 0.25lb")
        ->required()
        ->type_name("UNIT");
    table.add_option("--table-unit", request.table_unit, "The unit of weights that name none")
        ->type_name("UNIT");
    table.add_option("--name-column", request.name_column, "The heading of the names")->type_name("NAME");
    table.add_option("--weight-column", request.weight_column, "The heading of the weights")
        ->type_name("NAME");
    table.add_option("--sheet", request.sheet, "The sheet of a workbook that has several")->type_name("NAME");
    table.add_option("--decimal", request.decimal, "The decimal mark, which settles 1,250")
        ->check(CLI::IsMember({"point", "comma"}))
        ->type_name("");
    table.add_flag("--skip-bad", request.skip_bad, "Name the rows that cannot be read, and leave them out");
    table.add_flag("--round", request.round, "Round weights to the nearest unit");
    return &table;
}

ExitStatus dispatch(std::vector<std::string> arguments, const Console& console) {
    CLI::App app("Steelyard plays weight puzzles, and proves them before anyone else does.", "steelyard");
    app.set_version_flag("--version", "steelyard " STEELYARD_VERSION);
    app.require_subcommand(0, 1);
    // On Windows, a path that starts with a slash would be taken for an option.
    app.allow_windows_style_options(false);
    NewRequest start;
    CheckRequest check;
    SoakRequest soak;
    RunRequest run;
    PlayRequest play;
    SimulateRequest simulate;
    WhyRequest why;
    RatesRequest rates;
    CookRequest cook;
    ReplayRequest replay;
    DiffRequest diff;
    ImportRequest items;
    SumsRequest sums;
    TelemetryRequest telemetry;
    const CLI::App* const new_app = add_new(app, start);
    const CLI::App* const check_app = add_check(app, check);
    const CLI::App* const soak_app = add_soak(app, soak);
    const CLI::App* const run_app = add_run(app, run);
    const CLI::App* const play_app = add_play(app, play);
    const CLI::App* const simulate_app = add_simulate(app, simulate);
    const CLI::App* const why_app = add_why(app, why);
    const CLI::App* const rates_app = add_rates(app, rates);
    const CLI::App* const cook_app = add_cook(app, cook);
    const CLI::App* const replay_app = add_replay(app, replay);
    const CLI::App* const diff_app = add_diff(app, diff);
    const CLI::App* const import_app = add_import(app, items);
    const CLI::App* const sums_app = add_sums(app, sums);
    const CLI::App* const telemetry_app = add_telemetry(app, telemetry);

    try {
        std::ranges::reverse(arguments);
        app.parse(std::move(arguments));
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? ExitStatus::ok : ExitStatus::bad_input;
    }
    if (new_app->parsed()) return new_command(start, console);
    if (check_app->parsed()) return check_command(check, console);
    if (soak_app->parsed()) return soak_command(soak, console);
    if (run_app->parsed()) return run_command(run, console);
    if (play_app->parsed()) return play_command(play, console);
    if (simulate_app->parsed()) return simulate_command(simulate, console);
    if (why_app->parsed()) return why_command(why, console);
    if (rates_app->parsed()) return rates_command(rates, console);
    if (cook_app->parsed()) return cook_command(cook, console);
    if (replay_app->parsed()) return replay_command(replay, console);
    if (diff_app->parsed()) return diff_command(diff, console);
    if (import_app->parsed()) return import_command(items, console);
    if (sums_app->parsed()) return sums_command(sums, console);
    if (telemetry_app->parsed()) return telemetry_command(telemetry, console);
    console.err << app.help();
    return ExitStatus::bad_input;
}

}  // namespace

ExitStatus run_program(std::vector<std::string> arguments, const Console& console) {
    try {
        const ExitStatus status = dispatch(std::move(arguments), console);
        if (console.out.flush()) return status;
        console.err << "steelyard: error: cannot write the output\n";
        return ExitStatus::bad_input;
    } catch (const std::exception& error) {
        console.err << "steelyard: internal error: " << error.what() << "\n";
        return ExitStatus::internal_error;
    }
}

}  // namespace steelyard::cli
