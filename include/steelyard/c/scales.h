#ifndef STEELYARD_C_SCALES_H
#define STEELYARD_C_SCALES_H

#include "steelyard/c/base.h"

// Scales on the game's own physics. Entities and colliders are any numbers of the game's, and times are in
// milliseconds.

/// Pans, scales and signals. The game reports what touches what, and each entity counts once, on one pan.
/// Reports take effect at the next advance. Repeating one, or taking back one never made, does no harm.
typedef struct sy_scale_set sy_scale_set;

/// Somewhere that things are weighed.
typedef struct sy_pan_setup {
    uint32_t struct_size;
    const char* name;
    uint32_t accepts;  ///< A mask of the game's own kinds: by default, all. Anything else is refused.
    int32_t slots;     ///< Places to snap things to. With 0 there are none, and the pan is never full.
} sy_pan_setup;
SY_LIST(sy_pan_setup);
SY_API sy_status sy_pan_setup_init(sy_pan_setup* pan, uint32_t struct_size);

/// When a scale is on.
typedef int32_t sy_scale_rule;
enum {
    SY_SCALE_RULE_EQUALS,          ///< At the target, give or take the tolerance.
    SY_SCALE_RULE_AT_LEAST,        ///< From the target up.
    SY_SCALE_RULE_BETWEEN,         ///< From the target up to the top.
    SY_SCALE_RULE_BALANCE,         ///< With both pans level, give or take the tolerance. It has no target.
    SY_SCALE_RULE_REFERENCE,       ///< From the target up, shown as a beam against that mass.
    SY_SCALE_RULE_EXACT_REFERENCE  ///< At the target, give or take the tolerance, shown as a beam.
};

/// What a scale makes of an avatar that stands on it.
typedef int32_t sy_avatar_rule;
enum {
    SY_AVATAR_RULE_IGNORED,
    SY_AVATAR_RULE_BODY,
    SY_AVATAR_RULE_BODY_AND_LOAD,
    SY_AVATAR_RULE_STEPS_OFF  ///< The scale is not read, and asks them to step off.
};

/// The settings of one scale. It is an error to give a number that its rule does not use.
typedef struct sy_scale_setup {
    uint32_t struct_size;
    const char* name;
    const char* pan;  ///< For a balance, this is the left pan.
    SY_OPTIONAL const char* right_pan;
    sy_scale_rule rule;  ///< By default it must equal the target.
    SY_OPTIONAL int64_t target;
    SY_OPTIONAL int64_t top;
    SY_OPTIONAL int64_t tolerance;
    SY_OPTIONAL int64_t min_total;  ///< What a balance's two sides must come to: 1 by default.
    int64_t hysteresis;             ///< While it is on, the band is wider by this much at each end.
    sy_bool latch;                  ///< Once on, it stays on.
    SY_OPTIONAL const char* after;  ///< An expression. While it is false the scale is off, unless latched.
    uint32_t counts;                ///< A mask of kinds: by default, all. Anything else is passed over.
    sy_avatar_rule avatar;
    int64_t settle_time;  ///< It is read once all on it has been still this long: 250 by default.
    SY_OPTIONAL int64_t longest_wait;  ///< It is also read after this long without rest.
    SY_OPTIONAL int64_t full_tilt;     ///< The imbalance at which the beam is fully tilted.
    sy_bool hides_weights;
} sy_scale_setup;
SY_LIST(sy_scale_setup);
SY_API sy_status sy_scale_setup_init(sy_scale_setup* scale, uint32_t struct_size);

/// A value that is worked out from scales and other signals.
typedef struct sy_signal_setup {
    uint32_t struct_size;
    const char* name;
    SY_OPTIONAL const char* expression;  ///< With none, it is an input that the game sets.
} sy_signal_setup;
SY_LIST(sy_signal_setup);
SY_API sy_status sy_signal_setup_init(sy_signal_setup* signal, uint32_t struct_size);

/// All the pans, scales and signals of a set. Names are letters, digits and '_', and must be unique.
typedef struct sy_scale_set_setup {
    uint32_t struct_size;
    sy_pan_setup_list pans;
    sy_scale_setup_list scales;
    sy_signal_setup_list signals;
} sy_scale_set_setup;
SY_API sy_status sy_scale_set_setup_init(sy_scale_set_setup* setup, uint32_t struct_size);

/// What the scales need to know of an entity.
typedef struct sy_weighable {
    uint32_t struct_size;
    int64_t weight;  ///< For puzzles. It has nothing to do with the mass in the game's physics.
    uint32_t kinds;  ///< A mask: 1 by default.
    sy_bool is_hidden;
    sy_bool is_avatar;
    int64_t load;  ///< What an avatar carries out of sight.
} sy_weighable;
SY_API sy_status sy_weighable_init(sy_weighable* weighable, uint32_t struct_size);

/// What has happened on the scales.
typedef int32_t sy_scale_event_kind;
enum {
    SY_SCALE_EVENT_KIND_THING_REFUSED,     ///< The entity has landed on a pan that does not accept it.
    SY_SCALE_EVENT_KIND_STEP_OFF_CHANGED,  ///< The flag says whether to show the prompt.
    SY_SCALE_EVENT_KIND_SCALE_READ,        ///< It has come to rest. The amount is its reading.
    SY_SCALE_EVENT_KIND_SCALE_CHANGED,     ///< The flag says whether it is on.
    SY_SCALE_EVENT_KIND_SIGNAL_CHANGED     ///< The amount is its value, and the flag whether that is true.
};

/// Something that happened on the scales. Its kind says which of the other fields it uses.
typedef struct sy_scale_event {
    uint32_t struct_size;
    sy_scale_event_kind kind;
    const char* name;  ///< The name of the pan, the scale or the signal.
    SY_OPTIONAL int64_t entity;
    int64_t amount;
    sy_bool flag;
} sy_scale_event;
SY_LIST(sy_scale_event);

/// How a load stands against its target.
typedef int32_t sy_scale_zone;
enum {
    SY_SCALE_ZONE_UNDER,
    SY_SCALE_ZONE_NEAR,  ///< From 75 % of the target.
    SY_SCALE_ZONE_MET,
    SY_SCALE_ZONE_OVER
};

/// A load, made ready for a display.
typedef struct sy_scale_reading {
    uint32_t struct_size;
    int64_t left;  ///< This includes hidden weights, so show a player the text instead.
    int64_t right;
    sy_scale_zone zone;
    sy_fraction level;   ///< The analog output, from 0 to one.
    sy_fraction tilt;    ///< From minus one to one. It is positive when the pan, or the left one, sinks.
    const char* text;    ///< As in "5 / 8" or "? / 8".
    sy_hash state_hash;  ///< A hash of which weights lie on which side.
} sy_scale_reading;

/// A scale as of the last advance.
typedef struct sy_scale_view {
    uint32_t struct_size;
    const sy_scale_reading* live;     ///< What is on it now, bouncing or not.
    const sy_scale_reading* settled;  ///< What was on it when it was last read. The outputs follow this.
    int64_t target;
    int64_t low;  ///< The band of readings that turn it on.
    int64_t high;
    sy_bool is_on;
    sy_bool is_settling;
    sy_bool wants_step_off;
} sy_scale_view;

/// What one entity adds to a reading.
typedef struct sy_scale_share {
    uint32_t struct_size;
    int64_t entity;
    SY_OPTIONAL int64_t weight;  ///< None if it is hidden. Negative on a balance's right side.
} sy_scale_share;
SY_LIST(sy_scale_share);

/// Why a pan does not take a thing.
typedef int32_t sy_pan_refusal;
enum { SY_PAN_REFUSAL_NONE, SY_PAN_REFUSAL_UNKNOWN, SY_PAN_REFUSAL_NOT_ACCEPTED, SY_PAN_REFUSAL_FULL };

/// An entity that is on a pan, whether or not any scale counts it.
typedef struct sy_pan_entry {
    uint32_t struct_size;
    int64_t entity;
    const char* pan;
    int64_t weight;
    int64_t load;  ///< The weight of what it carries and holds.
    SY_OPTIONAL int32_t slot;
    sy_bool is_moving;
    sy_bool is_refused;
    sy_bool straddles;  ///< It rests on another pan too, and counts on this one alone.
} sy_pan_entry;
SY_LIST(sy_pan_entry);

/// Makes a set of scales that has no entities yet.
SY_API sy_status sy_scale_set_create(const sy_scale_set_setup* setup, sy_scale_set** scales);
/// Adds an entity, or changes it. Reports about an entity that has not been described are ignored.
SY_API sy_status sy_scale_set_describe(sy_scale_set* scales, int64_t entity, const sy_weighable* description);
/// Removes an entity and its contacts, as when it is destroyed or put in a bag.
SY_API sy_status sy_scale_set_remove(sy_scale_set* scales, int64_t entity);
/// Reports that an entity has begun to touch a pan. The collider tells its contacts apart. False if the
/// report is ignored.
SY_API sy_status sy_scale_set_touch(sy_scale_set* scales, int64_t entity, int64_t collider, const char* pan,
                                    sy_bool* is_taken);
/// Reports that a contact with a pan has ended.
SY_API sy_status sy_scale_set_leave(sy_scale_set* scales, int64_t entity, int64_t collider, const char* pan);
/// Reports that one entity rests on another, and so weighs on the pan under that one.
SY_API sy_status sy_scale_set_rest_on(sy_scale_set* scales, int64_t upper, int64_t collider, int64_t lower,
                                      sy_bool* is_taken);
/// Reports that a contact between two entities has ended.
SY_API sy_status sy_scale_set_lift_off(sy_scale_set* scales, int64_t upper, int64_t collider, int64_t lower);
/// Ends an entity's contacts, as for a teleport, or by default all contacts, as after loading.
SY_API sy_status sy_scale_set_forget_contacts(sy_scale_set* scales, SY_OPTIONAL int64_t entity);
/// Attaches a child to a parent. It is then on a pan whenever any part of the whole is. A cycle is ignored.
SY_API sy_status sy_scale_set_attach(sy_scale_set* scales, int64_t child, int64_t parent, sy_bool* is_taken);
/// Makes an entity held. It then touches nothing, and counts only as its holder's load. A cycle is ignored.
SY_API sy_status sy_scale_set_hold(sy_scale_set* scales, int64_t entity, int64_t holder, sy_bool* is_taken);
/// Frees an entity from its parent or its holder.
SY_API sy_status sy_scale_set_detach(sy_scale_set* scales, int64_t entity);
/// Says whether an entity is moving. A scale is read once everything on it is still.
SY_API sy_status sy_scale_set_set_moving(sy_scale_set* scales, int64_t entity, sy_bool is_moving,
                                         sy_bool* is_taken);
/// Sets a signal that has no expression.
SY_API sy_status sy_scale_set_set_input(sy_scale_set* scales, const char* signal, int64_t value);
/// Releases every latch. The game must put the things back itself.
SY_API sy_status sy_scale_set_reset(sy_scale_set* scales);
/// Takes in the reports, lets time pass, and gives what happened. Call it for each step of the physics.
SY_API sy_status sy_scale_set_advance(sy_scale_set* scales, int64_t time, sy_scale_event_list* events);
/// A scale's output.
SY_API sy_status sy_scale_set_is_on(sy_scale_set* scales, const char* scale, sy_bool* is_on);
/// A signal's value.
SY_API sy_status sy_scale_set_value(sy_scale_set* scales, const char* signal, int64_t* value);
/// All that a scale's display needs.
SY_API sy_status sy_scale_set_view(sy_scale_set* scales, const char* scale, const sy_scale_view** view);
/// What each entity adds to a scale's settled reading.
SY_API sy_status sy_scale_set_shares(sy_scale_set* scales, const char* scale, sy_scale_share_list* shares);
/// Says why a pan would refuse an entity. Ask before letting a player put a thing down.
SY_API sy_status sy_scale_set_objection(sy_scale_set* scales, const char* pan, int64_t entity,
                                        sy_pan_refusal* refusal);
/// Gives the lowest slot of a pan that nothing occupies, if there is one.
SY_API sy_status sy_scale_set_next_free_slot(sy_scale_set* scales, const char* pan,
                                             SY_OPTIONAL int32_t* slot);
/// Every entity that is on a pan.
SY_API sy_status sy_scale_set_debug_list(sy_scale_set* scales, sy_pan_entry_list* entries);
/// Saves the entities, contacts, latches and settle timers.
SY_API sy_status sy_scale_set_save(sy_scale_set* scales, sy_bytes* save);
/// Restores a save, and raises no events. Damaged or hostile bytes give an error and change nothing.
SY_API sy_status sy_scale_set_restore(sy_scale_set* scales, sy_bytes save);

#endif
