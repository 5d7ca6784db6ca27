#include "capi/command.hpp"

#include <array>

namespace steelyard::capi {
namespace {

using Verb = Command::Verb;

static_assert(SY_VERB_HEAT == code_of(Verb::heat));

/// The fields of `sy_command` that depend on the verb, in order, each with a bit.
namespace field {
constexpr std::array names{"thing",  "amount",      "direction", "from",  "to",     "action",
                           "object", "object_kind", "character", "other", "option", "hook",
                           "key",    "text",        "made_from", "offer", "stat"};
constexpr unsigned thing = 1U << 0U;
constexpr unsigned amount = 1U << 1U;
constexpr unsigned direction = 1U << 2U;
constexpr unsigned from = 1U << 3U;
constexpr unsigned to = 1U << 4U;
constexpr unsigned action = 1U << 5U;
constexpr unsigned object = 1U << 6U;
constexpr unsigned object_kind = 1U << 7U;
constexpr unsigned character = 1U << 8U;
constexpr unsigned other = 1U << 9U;
constexpr unsigned option = 1U << 10U;
constexpr unsigned hook = 1U << 11U;
constexpr unsigned key = 1U << 12U;
constexpr unsigned text = 1U << 13U;
constexpr unsigned made_from = 1U << 14U;
constexpr unsigned offer = 1U << 15U;
constexpr unsigned stat = 1U << 16U;
}  // namespace field

/// A direction takes the place of `from` or `to`.
unsigned fields_used_by(Verb verb, bool has_direction) {
    using namespace field;
    switch (verb) {
        case Verb::walk: return has_direction ? direction : to;
        case Verb::push: return has_direction ? direction : thing | from | to;
        case Verb::take: return thing | amount | (has_direction ? direction : from);
        case Verb::put: return thing | amount | (has_direction ? direction : to);
        case Verb::pull: return direction;
        case Verb::act: return action;
        case Verb::reset:
        case Verb::restart: return 0;
        case Verb::set_capacity:
        case Verb::wait: return amount;
        case Verb::ask: return key;
        case Verb::answer: return key | text;
        case Verb::bring: return thing | amount;
        case Verb::place: return object_kind | to;
        case Verb::move: return object | to;
        case Verb::damage:
        case Verb::mend:
        case Verb::remove: return object;
        case Verb::wall:
        case Verb::unwall: return to;
        case Verb::interrupt:
        case Verb::dismiss: return character;
        case Verb::add: return made_from | to | text | character | other;
        case Verb::rename: return character | text;
        case Verb::order:
        case Verb::order_next: return character | offer | object | other;
        case Verb::set_stat: return character | field::stat | amount;
        case Verb::pour:
        case Verb::drain: return text | amount | to;
        case Verb::heat: return amount | to;
        case Verb::choose: return option | character;
        case Verb::fire: return hook | character | other;
    }
    return 0;
}

void refuse_unused_fields(Request& request, const sy_command& input, unsigned used) {
    const std::array<bool, field::names.size()> is_set{
        input.thing != SY_NO_ID,     input.amount != 1,
        input.direction != SY_NO_ID, input.from != SY_NO_ID,
        input.to != SY_NO_ID,        input.action != SY_NO_ID,
        input.object != SY_NO_ID,    input.object_kind != SY_NO_ID,
        input.character != SY_NO_ID, input.other != SY_NO_ID,
        input.option != SY_NO_ID,    input.hook != SY_NO_ID,
        input.key != nullptr,        input.text != nullptr,
        input.made_from != SY_NO_ID, input.offer != SY_NO_ID,
        input.stat != SY_NO_ID};
    for (std::size_t index = 0; index < is_set.size(); ++index) {
        if (is_set[index] && ((used >> index) & 1U) == 0) {
            request.fail(SY_BAD_ARGUMENT, std::string("this command has no use for ") += field::names[index]);
        }
    }
}

}  // namespace

Command command_of(Request& request, const sy_command* written, ActorId usual_actor) {
    if (!request.has(written, "the command")) return {};
    const sy_command& input = *written;
    request.require(input.verb != SY_NO_ID, "the command's verb is missing");
    const Verb verb = request.choice(input.verb, Verb::heat, "the verb");
    const unsigned used = fields_used_by(verb, input.direction != SY_NO_ID);
    refuse_unused_fields(request, input, used);
    const auto where = [&](std::int32_t place, unsigned its_field, bool takes_direction) -> Where {
        if (takes_direction && input.direction != SY_NO_ID) {
            return request.choice(input.direction, Direction::west, "the direction");
        }
        // Only a take or a put can leave its place out. For the rest, a null place gets the command refused.
        const bool is_own_place = place == SY_NO_ID && (verb == Verb::take || verb == Verb::put);
        return (used & its_field) == 0 || is_own_place ? Where{} : Where(id_from<PlaceId>(place));
    };
    const auto generation = [&](std::int64_t number, std::int32_t id) {
        request.require(number == SY_NONE || (id != SY_NO_ID && verb != Verb::choose),
                        "this command has no use for a generation");
        return number != SY_NONE ? std::optional(number) : std::nullopt;
    };
    return {.verb = verb,
            .actor = input.actor != SY_NO_ID ? id_from<ActorId>(input.actor) : usual_actor,
            .thing = id_from<ThingId>(input.thing),
            .action = id_from<ActionId>(input.action),
            .amount = input.amount,
            .from = where(input.from, field::from, verb == Verb::take),
            .to = where(input.to, field::to, verb != Verb::take),
            .key = given(input.key),
            .text = given(input.text),
            .object = id_from<ObjectId>(input.object),
            .kind = id_from<KindId>(input.object_kind),
            .character = id_from<ActorId>(input.character),
            .other = id_from<ActorId>(input.other),
            .option = id_from<StoryEventId>(input.option),
            .hook = id_from<HookId>(input.hook),
            .made_from = id_from<TemplateId>(input.made_from),
            .offer = id_from<OfferId>(input.offer),
            .stat = id_from<StatId>(input.stat),
            .character_generation = generation(input.character_generation, input.character),
            .other_generation = generation(input.other_generation, input.other),
            .object_generation = generation(input.object_generation, input.object)};
}

}  // namespace steelyard::capi

sy_status sy_command_init(sy_command* command, uint32_t struct_size) {
    return steelyard::capi::Request::init(command, struct_size,
                                          {.verb = SY_NO_ID,
                                           .actor = SY_NO_ID,
                                           .thing = SY_NO_ID,
                                           .amount = 1,
                                           .direction = SY_NO_ID,
                                           .from = SY_NO_ID,
                                           .to = SY_NO_ID,
                                           .action = SY_NO_ID,
                                           .object = SY_NO_ID,
                                           .object_kind = SY_NO_ID,
                                           .character = SY_NO_ID,
                                           .other = SY_NO_ID,
                                           .option = SY_NO_ID,
                                           .hook = SY_NO_ID,
                                           .made_from = SY_NO_ID,
                                           .offer = SY_NO_ID,
                                           .stat = SY_NO_ID,
                                           .character_generation = SY_NONE,
                                           .other_generation = SY_NONE,
                                           .object_generation = SY_NONE});
}
