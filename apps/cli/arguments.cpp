#include <algorithm>
#include <ostream>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace steelyard::cli {
namespace {

/// CLI11 alone would take "-1" as a very large number, and "010" as eight.
CLI::Validator from_one() {
    const auto tidy = [](std::string& text) -> std::string {
        const std::size_t first = text.find_first_not_of('0');
        const bool is_valid = first != std::string::npos && text.size() - first < 19 &&
                              text.find_first_not_of("0123456789") == std::string::npos;
        if (!is_valid) return "expected a whole number from 1, found '" + text + "'";
        text.erase(0, first);
        return {};
    };
    return {tidy, ""};
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& value, const std::string& help) {
    return command.add_option(name, value, help)->transform(from_one())->type_name("N");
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
    check.footer(
        "Exit status: 2 if a file cannot be read, else 1 for a proven fault, else 3 if undecided, else 0.");
    return &check;
}

void add_room(CLI::App& command, std::string& room, std::size_t& level) {
    command.add_option("ROOM", room, "A room file or a Sokoban collection")->required()->type_name("");
    add_number(command, "--level", level, "The level of a collection, from 1")->capture_default_str();
}

CLI::App* add_run(CLI::App& app, RunRequest& request) {
    CLI::App& run = *app.add_subcommand("run", "Play commands from a script, one a line");
    add_room(run, request.room, request.level);
    run.add_option("SCRIPT", request.script, "The commands; standard input unless given")->type_name("");
    run.add_flag("--json", request.json, "Print a line of JSON for the start and for each command");
    return &run;
}

ExitStatus dispatch(std::vector<std::string> arguments, const Console& console) {
    CLI::App app("Steelyard plays weight puzzles, and proves them before anyone else does.", "steelyard");
    app.set_version_flag("--version", "steelyard " STEELYARD_VERSION);
    app.require_subcommand(0, 1);
    CheckRequest check;
    RunRequest run;
    PlayRequest play;
    const CLI::App* const check_app = add_check(app, check);
    const CLI::App* const run_app = add_run(app, run);
    CLI::App* const play_app = app.add_subcommand("play", "Play a room in the terminal");
    add_room(*play_app, play.room, play.level);

    try {
        std::ranges::reverse(arguments);
        app.parse(std::move(arguments));
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? ExitStatus::ok : ExitStatus::bad_input;
    }
    if (check_app->parsed()) return check_command(check, console);
    if (run_app->parsed()) return run_command(run, console);
    if (play_app->parsed()) return play_command(play, console);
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
