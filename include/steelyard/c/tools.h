#ifndef STEELYARD_C_TOOLS_H
#define STEELYARD_C_TOOLS_H

#include "steelyard/c/world.h"

// Loading, building, checking and describing. A library that is built as the runtime alone has none of these.

/// Reads a room, a zone or a world in TOML, a Tiled map, a cooked room, or one level of a Sokoban collection.
/// Levels count from 1, and the default is the first.
SY_API sy_status sy_load_room(const char* path, SY_OPTIONAL int32_t level, sy_room** room);
/// Reads a room from text that is in memory. The path is not opened. It gives the kind of file, names it in
/// errors, and says where on the disk to find packs and a zone's rooms. It is "room.toml" by default.
SY_API sy_status sy_parse_room(const char* text, SY_OPTIONAL const char* path, SY_OPTIONAL int32_t level,
                               sy_room** room);
/// Reads needs, characters and objects from a file that has no map, for minds that are used without a world.
SY_API sy_status sy_load_cast(const char* path, sy_cast** cast);

/// A file that the game has read by itself, as from a zip or an engine's pack.
typedef struct sy_content_file {
    uint32_t struct_size;
    const char* path;  ///< Use '/' between its parts. It may have a prefix such as "res://".
    sy_bytes contents;
} sy_content_file;
SY_LIST(sy_content_file);
SY_API sy_status sy_content_file_init(sy_content_file* file, uint32_t struct_size);

/// Loads a room without touching the disk. The files must include the one at `path` and all that it refers
/// to: packs, a zone's rooms, and a Tiled map's tilesets, templates and project.
SY_API sy_status sy_load_room_from(sy_content_file_list files, const char* path, SY_OPTIONAL int32_t level,
                                   sy_room** room);
/// Loads a cast without touching the disk. The files must include the one at `path` and its packs.
SY_API sy_status sy_load_cast_from(sy_content_file_list files, const char* path, sy_cast** cast);

/// One key of a room's file, with its value. Give at most one value. With none, the key is an empty table.
typedef struct sy_room_entry {
    uint32_t struct_size;
    /// A path such as "things.gem.weight" or "areas[0]". A list's elements count from 0 and are added in
    /// order. A part that holds a dot or a bracket goes in single or double quotes.
    const char* key;
    SY_OPTIONAL const char* text;  ///< This is never parsed as TOML, so it needs no escaping.
    SY_OPTIONAL int64_t number;
    SY_OPTIONAL sy_bool flag;
    SY_OPTIONAL sy_text_list texts;
    sy_bool is_empty_list;  ///< Set this for a list with no elements, since empty texts count as absent.
} sy_room_entry;
SY_LIST(sy_room_entry);
SY_API sy_status sy_room_entry_init(sy_room_entry* entry, uint32_t struct_size);

/// Makes a room, a world or a zone from the keys of a TOML file, with the same limits and errors. An error
/// starts with its key, and its line is the entry's number, from 1. Packs and a zone's rooms, which may be
/// cooked, come from the files and never from the disk.
SY_API sy_status sy_build_room(sy_room_entry_list entries, SY_OPTIONAL sy_content_file_list files,
                               sy_room** room);

/// A search that would pass a limit stops, and what it has not settled by then is undecided.
typedef struct sy_check_options {
    uint32_t struct_size;
    int64_t max_states;    ///< Held at one time: 50 million by default.
    int64_t max_memory;    ///< In bytes: 2 GiB by default, and at most 1 GiB in 32 bits.
    int64_t max_moves;     ///< Tried in all, which bounds the time: 2,000 million by default.
    int64_t review_moves;  ///< For each search for a cause or a warning: a million by default.
    sy_bool no_reset;      ///< Checks as if the room had no reset and no restart.
    /// The wall-clock time that the call may search for, with no limit by default. If it runs out after the
    /// verdict is settled, the verdict stands, and only the explanations and warnings are cut short.
    int64_t max_milliseconds;
    /// Insists on traces with the fewest actions. A room in which they cannot be found is then undecided.
    sy_bool shortest;
    /// How many threads may share the main search: 1 by default. The result is the same with any number.
    int32_t threads;
} sy_check_options;
SY_API sy_status sy_check_options_init(sy_check_options* options, uint32_t struct_size);

/// It is called many times a second, on the calling thread.
typedef void (*sy_progress)(void* user, int64_t states, int64_t moves);
/// It is called many times a second, on the calling thread, with whether the room is known to be winnable and
/// whether the verdict is settled. It returns true to stop the check, and is then not called again.
typedef sy_bool (*sy_should_stop)(void* user, int64_t states, int64_t moves, sy_bool has_solution,
                                  sy_bool has_verdict);

/// A room gets the first of these that applies.
typedef int32_t sy_verdict;
enum { SY_VERDICT_UNDECIDED, SY_VERDICT_UNSOLVABLE, SY_VERDICT_SOFTLOCK, SY_VERDICT_VIOLATED, SY_VERDICT_OK };

/// Commands that a world accepts one after another, walks included.
typedef struct sy_trace {
    uint32_t struct_size;
    sy_text_list commands;
    int64_t actions;            ///< How many of them are actions.
    SY_OPTIONAL int32_t fatal;  ///< The index, from 0, of the one that does the harm.
    /// Whether it is proven that no trace of its kind has fewer actions. In a large game it may not be.
    sy_bool is_shortest;
    /// The seed of the world to play it in. It is 0 unless the trace rests on a draw.
    int64_t seed;
} sy_trace;

/// How much a finding matters.
typedef int32_t sy_finding_level;
enum { SY_FINDING_LEVEL_FAULT, SY_FINDING_LEVEL_UNDECIDED, SY_FINDING_LEVEL_WARNING, SY_FINDING_LEVEL_NOTE };

/// One sentence of an explanation, and what it points to.
typedef struct sy_remark {
    uint32_t struct_size;
    const char* text;
    SY_OPTIONAL const char* file;
    SY_OPTIONAL int32_t line;  ///< In a room that is built from entries, the entry's number.
} sy_remark;
SY_LIST(sy_remark);

/// One thing to tell a designer.
typedef struct sy_finding {
    uint32_t struct_size;
    sy_finding_level level;
    const char* rule;     ///< A verdict, an expectation's key or a warning's name.
    const char* message;  ///< In English. It may quote a user's text.
    SY_OPTIONAL const char* file;
    SY_OPTIONAL int32_t line;
    sy_text_list reasons;  ///< Why; and for an undecided room, what to try.
    SY_OPTIONAL const sy_trace* trace;
    sy_remark_list remarks;  ///< The reasons again, with each one's place apart from its text.
    /// Tells it from other findings of the same rule. It is stable across edits elsewhere in the room.
    SY_OPTIONAL const char* subject;
} sy_finding;
SY_LIST(sy_finding);

/// One way that a room's secret weights can be.
typedef struct sy_secret_case {
    uint32_t struct_size;
    int64_t seed;  ///< A world with this seed has those weights.
} sy_secret_case;
SY_LIST(sy_secret_case);

/// A part of the strategy by which players who do not know a room's secret weights can be sure to win.
typedef struct sy_strategy_branch {
    uint32_t struct_size;
    SY_OPTIONAL int32_t parent;  ///< The index of the earlier branch that this follows. The first has none.
    sy_secret_case_list cases;   ///< Those that are still possible here.
    /// Unless these win, the last can turn out in several ways, and a branch follows for each. It may be
    /// refused in some of them.
    sy_text_list commands;
} sy_strategy_branch;
SY_LIST(sy_strategy_branch);

/// Why players who do not know a room's secret weights cannot be sure to win.
typedef struct sy_dilemma {
    uint32_t struct_size;
    const sy_trace* trace;      ///< A play that tells as many cases apart as it can, at each step.
    sy_secret_case_list cases;  ///< They look the same after it, and no play from there wins in all of them.
} sy_dilemma;

/// What a check has proven.
typedef struct sy_check_result {
    uint32_t struct_size;
    sy_verdict verdict;
    int64_t states;                        ///< The most that were held at one time.
    SY_OPTIONAL const sy_trace* solution;  ///< A win from the start.
    sy_finding_list findings;              ///< Faults first.
    const char* text;                      ///< What the program's check prints.
    const char* json;                      ///< What it prints as JSON.
    /// How many states a proof by decision diagrams covered, in decimal digits. There may be hundreds of
    /// digits.
    SY_OPTIONAL const char* covered;
    sy_strategy_branch_list strategy;       ///< It is empty unless the room has secrets and a sure win.
    SY_OPTIONAL const sy_dilemma* dilemma;  ///< Of a room with secrets that has no sure win.
} sy_check_result;

/// The result of a search for a hint. If it is decided and has no solution, the game provably cannot be won
/// from here.
typedef struct sy_hint {
    uint32_t struct_size;
    sy_bool is_decided;
    SY_OPTIONAL const sy_trace* solution;  ///< A win from here, without a restart.
} sy_hint;

/// Proves that a room or a story can be solved, cannot trap the player and cannot be cheated, or says why
/// not.
SY_API sy_status sy_check(sy_room* room, SY_OPTIONAL const sy_check_options* options,
                          SY_OPTIONAL sy_progress on_progress, void* user, const sy_check_result** result);
/// Checks a room until the callback says to stop. What is proven by then is reported, and the room is
/// undecided unless its verdict was settled.
SY_API sy_status sy_check_until(sy_room* room, SY_OPTIONAL const sy_check_options* options,
                                SY_OPTIONAL sy_should_stop should_stop, void* user,
                                const sy_check_result** result);
/// Searches on from a game in progress. Of the options, it uses the four limits and `shortest`.
SY_API sy_status sy_find_hint(sy_world* world, SY_OPTIONAL const sy_check_options* options,
                              const sy_hint** hint);

/// One line of a chronicle.
typedef struct sy_deed {
    uint32_t struct_size;
    SY_OPTIONAL const char* actor;  ///< None for what happens to the world.
    const char* text;
} sy_deed;
SY_LIST(sy_deed);

// These give the program's English, for editors and prototypes. The wording may change, and may quote a
// user's text.

/// Describes each part of a room's goal, as in "reach vault". The list is empty if there is no goal.
SY_API sy_status sy_describe_goal(sy_room* room, sy_text_list* parts);
/// Describes a number of ticks after a world's calendar start, as in "day 2 07:30".
SY_API sy_status sy_describe_time(sy_room* room, int64_t tick, const char** text);
/// Says why a command would be refused or cut short. It gives nothing if it would succeed in full.
SY_API sy_status sy_describe_refusal(sy_world* world, const char* command, SY_OPTIONAL const char** text);
/// The latest events, as told to one of the players.
SY_API sy_status sy_describe_events(sy_world* world, SY_OPTIONAL const char* actor, sy_text_list* clauses);
/// What some characters did in the latest tick, and what happened to the world around them.
SY_API sy_status sy_describe_deeds(sy_world* world, sy_text_list followed, sy_deed_list* deeds);

/// What the program's rates says of a room.
typedef struct sy_rates_result {
    uint32_t struct_size;
    int64_t faults;      ///< Parts that stop for good, things that nothing can make, and loops that gain.
    sy_bool is_decided;  ///< If false, there may be more faults.
    const char* text;
    const char* json;  ///< It has every figure.
} sy_rates_result;

/// Works out what each chain of a factory settles down to, and checks the recipes and trades. Each chain may
/// take 50,000,000 moves by default.
SY_API sy_status sy_rates(sy_room* room, SY_OPTIONAL int64_t max_moves, const sy_rates_result** result);

#endif
