#ifndef STEELYARD_C_STORY_H
#define STEELYARD_C_STORY_H

#include "steelyard/c/base.h"

// What a story shows. A story is a world, which need have no map.

/// One answer to a prompt.
typedef struct sy_prompt_option {
    uint32_t struct_size;
    const char* command;  ///< Give this to the world to choose it.
    const char* label;
    sy_bool is_open;  ///< Whether it can be chosen now.
} sy_prompt_option;
SY_LIST(sy_prompt_option);

/// An event that waits for the player.
typedef struct sy_prompt {
    uint32_t struct_size;
    SY_OPTIONAL const char* name;  ///< The event's name. Standing options have none.
    const char* text;
    SY_OPTIONAL int64_t deadline;  ///< The tick at which it lapses.
    sy_prompt_option_list options;
} sy_prompt;
SY_LIST(sy_prompt);

/// A var that ends a run of a deck when it is empty or full.
typedef struct sy_meter {
    uint32_t struct_size;
    const char* name;
    int64_t value;
    int64_t min;
    int64_t max;
    SY_OPTIONAL const char* ending;  ///< The ending's text, if it is empty or full.
} sy_meter;
SY_LIST(sy_meter);

/// Whether an event can happen, or why not.
typedef int32_t sy_event_standing;
enum {
    SY_EVENT_STANDING_FITS,
    SY_EVENT_STANDING_SPENT,         ///< It happens once, and has.
    SY_EVENT_STANDING_COOLING,       ///< Its cooldown is not over.
    SY_EVENT_STANDING_GONE,          ///< One of its characters has gone.
    SY_EVENT_STANDING_WAITING,       ///< It waits for the player already.
    SY_EVENT_STANDING_UNLUCKY,       ///< Its chance did not come up.
    SY_EVENT_STANDING_UNCAST,        ///< Nobody was found for a role.
    SY_EVENT_STANDING_CONDITION,     ///< A condition is false.
    SY_EVENT_STANDING_WEIGHTLESS,    ///< Its weight is 0 or less.
    SY_EVENT_STANDING_UNOBTAINABLE,  ///< It asks for what the player could not bring in time.
    SY_EVENT_STANDING_EMPTY_HANDED,  ///< The player is not beside the asker with what was asked for.
    SY_EVENT_STANDING_SEARCHING      ///< The search for its roles is a long one, and is not finished.
};

/// Who plays a part in an event.
typedef struct sy_role {
    uint32_t struct_size;
    const char* name;
    SY_OPTIONAL const char* actor;
} sy_role;
SY_LIST(sy_role);

/// One term of a condition.
typedef struct sy_term_value {
    uint32_t struct_size;
    const char* term;
    int64_t value;
} sy_term_value;
SY_LIST(sy_term_value);

/// A condition as it was written, and the value of each term in it.
typedef struct sy_condition {
    uint32_t struct_size;
    const char* expression;
    sy_bool holds;
    sy_term_value_list values;
} sy_condition;
SY_LIST(sy_condition);

/// How one event was judged.
typedef struct sy_event_verdict {
    uint32_t struct_size;
    sy_event_standing standing;
    const char* name;
    int64_t weight;
    sy_role_list roles;
    sy_condition_list conditions;
} sy_event_verdict;
SY_LIST(sy_event_verdict);

/// A hook or an event that led to another.
typedef struct sy_link {
    uint32_t struct_size;
    sy_bool is_hook;
    const char* name;
    int64_t tick;
} sy_link;
SY_LIST(sy_link);

/// Why an event happened, or does not.
typedef struct sy_account {
    uint32_t struct_size;
    SY_OPTIONAL int64_t tick;  ///< When it last happened.
    SY_OPTIONAL int64_t due;   ///< When it next falls due, if it is pending as a follow-up.
    sy_role_list roles;
    sy_link_list chain;  ///< What led to it.
    sy_event_verdict_list verdicts;
    sy_bool is_chain_cut;  ///< Whether there were earlier links, which are not kept.
} sy_account;

#endif
