#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "world/definition.hpp"
#include "world/design_notes.hpp"

namespace steelyard::report {

/// A kind of finding, as code scanning shows it.
struct SarifRule {
    std::string_view id;
    std::string_view summary;
    std::string_view description;
    /// What to do about it.
    std::string_view help;
};

inline constexpr std::array<SarifRule, 27> sarif_rules{{
    {"unreadable", "A room file cannot be read.", "The file has an error, so its room was not checked.",
     "Mend what the message names, and check again."},
    {"unsolvable", "No sequence of commands wins.",
     "It is proved that no state which the player can reach is won.",
     "Start with the root cause in the message. The lines after it follow from that."},
    {"softlock", "The player can get stuck.",
     "The room can be won, but some commands lead to a state from which it no longer can.",
     "Make the fatal command impossible or reversible, or let the player reset or restart. If the trap is "
     "meant, say so with allow_stuck."},
    {"never", "What should never hold can.", "Some play makes one of the room's 'never' expressions true.",
     "Follow the trace, and close the way that it takes."},
    {"requires", "A solution avoids what is required.",
     "Some play wins without making one of the room's 'requires' expressions true.",
     "Follow the trace, and close the shortcut that it takes."},
    {"min_actions", "A solution is too short.",
     "Some play wins in fewer actions than the room's 'min_actions'.",
     "Close the shortcut that the trace takes, or lower min_actions."},
    {"unique", "A scale does not have exactly one combination.",
     "A scale that the room expects to be unique has several combinations that can be reached, or none.",
     "Change a weight, the target or what the pan accepts. 'steelyard sums' lists what makes a target."},
    {"undecided", "A limit ended the search with a question open.",
     "The search stopped before it had proven the room sound or faulty.",
     "Follow the advice in the message, which is for this room."},
    {"cut_short", "The search for a warning or a cause was cut short.",
     "The verdict stands, but there may be more warnings or causes than are shown.",
     "Mend what is shown and check again, or do as the message says."},
    {"dead_end", "Only a reset or a restart rescues a dead end.",
     "The player can get into a state that can be won only by starting over, and may not know it.",
     "Make the fatal command impossible or reversible. If it is meant, add the warning to 'silence'."},
    {"destructible", "A needed thing can be destroyed.",
     "The player can destroy a thing without which the room can be won only by starting over.",
     "Keep the thing away from the pit or the action, or add a spare. If it is meant, add the warning to "
     "'silence'."},
    {"body_weight", "The player's own weight can trip a scale.",
     "The player's body can satisfy a scale that the room's things could satisfy without it.",
     "Turn include_avatar off, or change the target. If it is meant, add the warning to 'silence'."},
    {"carried_things", "What the player carries can trip a scale.",
     "Things from elsewhere, or a counted load, can satisfy a scale that the room's own things could.",
     "Limit the pan with 'accepts', or turn include_load off. If it is meant, add the warning to 'silence'."},
    {"starts_on", "A scale is on at the start.", "What lies on a scale at the start already satisfies it.",
     "Change the target or where the things start. If it is meant, add the warning to 'silence'."},
    {"skippable", "A solution can skip a scale.", "Some play wins without ever turning the scale on.",
     "Close the way round that the trace takes. If it is meant, add the warning to 'silence'."},
    {"mixed_weights", "Hidden and shown weights are mixed in a room.",
     "Some of a room's things or scales hide their weights, and others do not.",
     "Hide all or none, or put the shown things in the room's legend."},
    {"first_scale_hidden", "A zone's first scale hides its weights.",
     "The first scale that players meet hides what they need to learn the rule from.",
     "Show the weights of the first scale and of the things that it takes."},
    {"no_legend", "A zone's first scale has no legend.",
     "The room of the first scale that players meet does not tell them its unit.",
     "Give that room a legend."},
    {"mixed_units", "A zone's rooms use different units.",
     "The legends of two rooms of a zone name different units.",
     "Use one unit in all of the zone's legends."},
    {"many_things", "A scale has more than six things.",
     "More than six different things can count on one scale, which invites guessing.",
     "Take out things, or limit the pan with 'accepts'."},
    {"many_targets", "A pan has three or more targets.",
     "The scales that read one pan have three or more different targets, which is a lot to keep in mind.",
     "Spread the targets over more pans, or take one out."},
    {"unread", "A map has classes or properties that are not read.",
     "A Tiled map has a class or a property that is neither Steelyard's nor listed as the game's, so it has "
     "no effect on the room.",
     "Correct any that is a mistake, and list the game's own in the map's property 'steelyard.ignore'."},
    {"not_in_zone", "A room's setting has no effect in its zone.",
     "A zone's room has 'min_actions' or 'restart', which hold only when that room is checked alone.",
     "Give the zone's file its own."},
    {"dead", "An event, an option or an ending can never happen.",
     "It is proved that no choices and no draws lead to this part of a story.",
     "Mend its condition, or what should lead to it. If it is meant, add the warning to 'silence'."},
    {"unset", "A flag is read and never set.",
     "A rule reads a var or a stat that starts at 0, and to which nothing gives another value.",
     "Set it where it was meant to be set. If it is meant, add the warning to 'silence'."},
    {"first_player", "A rule reads only the first of several players.",
     "Outside an action or a trigger, 'player' is the first player, and the rule passes over the others.",
     "Name each player that the rule is about."},
    {"unproven", "It is undecided whether some of a story can happen.",
     "No play was found that shows these events, options or endings, and they were not proved to be dead.",
     "Run 'steelyard soak', or raise --review-moves."},
}};
static_assert(std::ranges::all_of(warning_names, [](std::string_view name) {
    return std::ranges::count(sarif_rules, name, &SarifRule::id) == 1;
}));

}  // namespace steelyard::report
