#ifndef STEELYARD_C_SESSION_H
#define STEELYARD_C_SESSION_H

#include "steelyard/c/world.h"

// Replays, and play over a network.

/// A recording that has been read. It holds its own room.
typedef struct sy_replay sy_replay;
/// One world, kept the same on several machines by sending only commands. It has no sockets and no clock: the
/// host moves the packets, which may be lost, repeated or reordered.
typedef struct sy_session sy_session;

/// One value that is not the same in two states.
typedef struct sy_difference {
    uint32_t struct_size;
    const char* field;   ///< As in "actor.carries".
    const char* entity;  ///< Whose it is.
    SY_OPTIONAL const char* item;
    const char* ours;
    const char* theirs;
} sy_difference;
SY_LIST(sy_difference);

/// Where two runs begin to differ.
typedef struct sy_divergence {
    uint32_t struct_size;
    int64_t tick;         ///< The first at which they are known to differ.
    int64_t compared_at;  ///< The tick whose values are compared.
    sy_difference_list differences;
    sy_bool is_from_earlier_version;  ///< Rules have been corrected since, so this is no sign of a desync.
} sy_divergence;

/// Reads a replay, and checks its form without playing it. Damaged or hostile bytes give an error.
SY_API sy_status sy_replay_read(sy_bytes bytes, sy_replay** replay);
/// The tick of the world when the recording began.
SY_API sy_status sy_replay_get_first_tick(sy_replay* replay, int64_t* tick);
/// The tick of the world when the recording ended.
SY_API sy_status sy_replay_get_last_tick(sy_replay* replay, int64_t* tick);
/// Whether rules of its room have been corrected since it was made. It may still match.
SY_API sy_status sy_replay_get_is_from_earlier_version(sy_replay* replay, sy_bool* is_from_earlier_version);
/// The tick of the last key frame at or before this one, or else of the first.
SY_API sy_status sy_replay_key_frame_for(sy_replay* replay, int64_t tick, int64_t* key_frame);
/// The commands that took the world from the tick before to this one.
SY_API sy_status sy_replay_commands_of(sy_replay* replay, int64_t tick, sy_text_list* commands);
/// A new world as it was at a tick, which is clamped to the replay's. A replay from an earlier version is
/// played only as far as it matches, so the world's tick may be earlier than the one asked for.
SY_API sy_status sy_replay_world_at(sy_replay* replay, int64_t tick, sy_world** world);
/// A character's latest decision by a tick, which may be one to carry on. None if the replay does not hold
/// it.
SY_API sy_status sy_replay_why(sy_replay* replay, const char* actor, int64_t tick,
                               SY_OPTIONAL const char* offer, SY_OPTIONAL const sy_choice** choice);
/// Explains a story event's latest firing up to a tick. It gives nothing if the replay does not hold one.
SY_API sy_status sy_replay_why_event(sy_replay* replay, const char* name, int64_t tick,
                                     SY_OPTIONAL const sy_account** account);
/// Plays the whole replay, and compares every hash and key frame. It gives nothing if they all match.
SY_API sy_status sy_replay_verify(sy_replay* replay, SY_OPTIONAL const sy_divergence** divergence);

/// How a session deals with the network's delay.
typedef int32_t sy_session_mode;
enum {
    SY_SESSION_MODE_LOCKSTEP,  ///< A tick waits for every peer's commands.
    SY_SESSION_MODE_ROLLBACK,  ///< A tick runs on a guess, and runs again if that was wrong.
    SY_SESSION_MODE_SYNC_TEST  ///< Lockstep that also rolls back after every tick, runs again and compares.
};

/// Settings for a session. The actors and the match must be the same on every peer, and the rest may differ.
typedef struct sy_session_options {
    uint32_t struct_size;
    sy_text_list actors;   ///< The one that each peer commands. By default, the first player alone.
    int64_t match;         ///< A number that is new for each game keeps out stray packets.
    int32_t self;          ///< This peer's index among the actors.
    sy_session_mode mode;  ///< Rollback by default.
    int64_t input_delay;   ///< A command takes effect this many ticks late: 2 by default.
    int64_t max_rollback;  ///< How many ticks may rest on guesses: 8 by default.
    int64_t patience;      ///< A peer is lost after so many silent advances: 600 by default, or 0 for never.
    int32_t largest_packet;  ///< In bytes: 1,200 by default.
    sy_bool records;         ///< Whether to keep a replay.
} sy_session_options;
SY_API sy_status sy_session_options_init(sy_session_options* options, uint32_t struct_size);

/// A command of a tick that will not be rolled back.
typedef struct sy_confirmed_command {
    uint32_t struct_size;
    int64_t tick;
    const char* command;
    const sy_outcome* outcome;
} sy_confirmed_command;
SY_LIST(sy_confirmed_command);

/// What ended a session.
typedef int32_t sy_ending_cause;
enum {
    SY_ENDING_CAUSE_LEFT,           ///< The peer left. All stop at one tick, with the same world.
    SY_ENDING_CAUSE_LOST,           ///< The peer fell silent, or was dropped.
    SY_ENDING_CAUSE_OTHER_CONTENT,  ///< The peer has another room, or a version that cannot play with ours.
    SY_ENDING_CAUSE_OTHER_START,    ///< The peer began with another state, seed or list of actors.
    SY_ENDING_CAUSE_MISBEHAVED,     ///< The peer commanded another's actor, or broke the protocol.
    SY_ENDING_CAUSE_DESYNC          ///< The peer made another world of the same commands.
};

/// How a session ended.
typedef struct sy_session_ending {
    uint32_t struct_size;
    sy_ending_cause cause;
    int32_t peer;
    int64_t tick;  ///< For a desync, the first that differed. Otherwise the last that was confirmed.
    sy_difference_list differences;
    const char* text;  ///< All of this, in English.
} sy_session_ending;

/// Starts a session with its own copy of a world. Every peer must start from the same state.
SY_API sy_status sy_session_create(sy_world* world, SY_OPTIONAL const sy_session_options* options,
                                   sy_session** session);
/// Queues a command of this peer's actor. False if it names another's, or if this peer has left or ended.
SY_API sy_status sy_session_submit(sy_session* session, const char* command, sy_bool* is_queued);
/// Corrects any wrong prediction, then runs the next tick. False if it must wait for a peer, or has ended.
SY_API sy_status sy_session_advance(sy_session* session, sy_bool* has_ticked);
/// Lists the events of the ticks that the last advance made final. These are never rolled back.
SY_API sy_status sy_session_confirmed_events(sy_session* session, sy_game_event_list* events);
/// Lists the commands of the ticks that the last advance made final.
SY_API sy_status sy_session_confirmed_commands(sy_session* session, sy_confirmed_command_list* commands);
/// Takes a packet that the transport says is from that peer. Damaged or hostile bytes give an error.
SY_API sy_status sy_session_receive(sy_session* session, int32_t peer, sy_bytes packet);
/// What to send to another peer now. Ask once a frame.
SY_API sy_status sy_session_packet_for(sy_session* session, int32_t peer, sy_bytes* packet);
/// Stops this peer's commands, which ends the session for all. Keep advancing until it has ended.
SY_API sy_status sy_session_leave(sy_session* session);
/// Gives up on a peer, as when the transport has lost it.
SY_API sy_status sy_session_drop(sy_session* session, int32_t peer);
/// How the session ended. There is no value while it runs.
SY_API sy_status sy_session_get_ending(sy_session* session, SY_OPTIONAL const sy_session_ending** ending);
/// Whether the other peers have received everything from this one. After the end, keep exchanging packets
/// until this is true.
SY_API sy_status sy_session_get_is_delivered(sy_session* session, sy_bool* is_delivered);
/// A new handle that always shows the newest world, which may rest on guesses. It cannot change that world.
/// Ask once, and keep it.
SY_API sy_status sy_session_world(sy_session* session, sy_world** world);
/// A copy of the world at the confirmed tick, which is the one to save.
SY_API sy_status sy_session_confirmed_world(sy_session* session, sy_world** world);
/// The last tick that will not be rolled back.
SY_API sy_status sy_session_get_confirmed_tick(sy_session* session, int64_t* tick);
/// The last tick for which every peer is known to have the same hash.
SY_API sy_status sy_session_get_agreed_tick(sy_session* session, int64_t* tick);
/// How far this peer runs ahead of the slowest other. From 2 or so, run its clock a few percent slower.
SY_API sy_status sy_session_get_ticks_ahead(sy_session* session, int64_t* ticks);
/// How many ticks have been run again.
SY_API sy_status sy_session_get_ticks_rolled_back(sy_session* session, int64_t* ticks);
/// Gives a replay up to the confirmed tick. The options must have asked for a recording.
SY_API sy_status sy_session_replay(sy_session* session, sy_bytes* replay);

#endif
