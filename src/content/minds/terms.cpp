// What the names in the expressions of casts and stories stand for.

#include <algorithm>

#include <fmt/format.h>

#include "content/minds/cast_draft.hpp"
#include "content/spelling.hpp"

namespace steelyard::content {
namespace {

constexpr std::array<std::string_view, 1> any_body{"ACTOR"};
constexpr std::array<std::string_view, 1> any_role{"ROLE"};

/// The needs, traits and so on that this file can name.
KeyList own_members_of_characters(const CastDraft& draft) {
    KeyList valid;
    for (const auto& [name, noun] : draft.members) {
        const std::string_view written = draft.without_prefix(name);
        if (written.find('.') == std::string_view::npos) valid.push_back(written);
    }
    return valid;
}

TermContext::Found find_in_cast(const CastDraft& draft, const Frame& frame, std::string_view placeholder,
                                Word name) {
    const minds::CastDefinition& cast = draft.cast;
    const auto in = [&](const auto& table) -> TermContext::Found {
        if (const auto id = draft.find(table, name.text)) return id.index();
        // Only an argument's error is shown. A member is tried as each kind in turn.
        if (placeholder != "CHARACTER") return error_at(name, "");
        return error_at(name, no_such("character", name.text, draft.names_in(table)));
    };
    if (placeholder == "NEED") return in(cast.needs);
    if (placeholder == "TRAIT") return in(cast.traits);
    if (placeholder == "STAT") return in(cast.stats);
    if (placeholder == "SITUATION") return in(cast.situations);
    if (placeholder == "RELATION") return in(cast.relations);
    if (placeholder == "MEMORY") return in(cast.memories);
    if (placeholder == "CHARACTER") return in(cast.templates);
    if (placeholder == "OFFER") return found_at(name, draft.find_offer(name.text).map(&OfferId::index));
    if (const std::optional<std::uint32_t> role = frame.role(name.text)) return *role;
    return error_at(name, frame.no_such_role(name.text));
}

Resolved resolve_character(const CastDraft& draft, const Reference& reference, const Frame& frame,
                           std::uint32_t role) {
    const auto of_the_role = [&](Term term) { return with_roles(term, role); };
    const std::string_view member = reference.member.text;
    // This is a likely name for a need, and the content's own names come first.
    const bool is_taken = member == "temperature" && (draft.members.contains(draft.prefix + "temperature") ||
                                                      draft.members.contains("temperature"));
    if (!is_taken && std::ranges::count(members_of(any_body), member) > 0) {
        return draft.setting.resolve_body(reference).map(of_the_role);
    }
    if (member == "beside" && reference.argument && reference.argument->text == "player") {
        // The host says whether there is a player.
        return draft.setting.resolve({*reference.argument, {"load", reference.member.offset}, {}})
            .map([&](Term /*load*/) { return of_the_role(make_term(TermKind::beside, 1)); });
    }
    const auto find = [&](std::string_view placeholder, Word name) {
        return find_in_cast(draft, frame, placeholder, name);
    };
    return resolve_term(
        reference, {{"ROLE", "ACTOR"}, find, [&] { return own_members_of_characters(draft); }, suggestion});
}

Resolved resolve_object(const CastDraft& draft, const Reference& reference, KindId kind) {
    if (!kind) {
        return error_at(
            reference.name,
            "there is an 'object' only in an object's offers and timers, and not in 'advertises'");
    }
    const std::string prefix = draft.cast.kinds[kind].name + ".";
    const auto find = [&](std::string_view placeholder, Word name) -> TermContext::Found {
        if (placeholder == "THING") {
            return draft.setting.resolve_body({reference.name, reference.member, name}).map([](Term has) {
                return has.first;
            });
        }
        if (const auto id = draft.find_whole(draft.cast.object_vars, prefix + std::string(name.text))) {
            return id.index();
        }
        return error_at(name, "");
    };
    const auto own_members = [&] {
        KeyList vars;
        for (const minds::Var& var : draft.cast.object_vars) {
            if (var.kind == kind) vars.push_back(std::string_view(var.name).substr(prefix.size()));
        }
        return vars;
    };
    return resolve_term(reference, {{"object"}, find, own_members, suggestion});
}

/// `NAME.count`, for a template or a kind of object, unless the characters have a `count` of their own.
std::optional<Term> count_named(const CastDraft& draft, const Reference& reference) {
    if (reference.member.text != "count" || reference.argument) return std::nullopt;
    if (draft.members.contains(draft.prefix + "count") || draft.members.contains("count")) {
        return std::nullopt;
    }
    if (const TemplateId counted = draft.find(draft.cast.templates, reference.name.text)) {
        return make_term(TermKind::characters_counted, counted.index());
    }
    if (const KindId counted = draft.find(draft.cast.kinds, reference.name.text)) {
        return make_term(TermKind::objects_counted, counted.index());
    }
    return std::nullopt;
}

}  // namespace

Resolved CastDraft::resolve(const Reference& reference, const Frame& frame) const {
    const std::string_view name = reference.name.text;
    if (reference.member.text == Reference::draw) {
        if (!frame.allows_random) return error_at(reference.name, "");
        return make_term(frame.roles.empty() ? TermKind::world_draw : TermKind::own_draw, draws++);
    }
    // A name that the content has given to something is never taken from it.
    if (setting.has_name(name) || name == "player") return setting.resolve(reference);
    if (const auto count = count_named(*this, reference)) return *count;
    if (const auto role = frame.role(name)) return resolve_character(*this, reference, frame, *role);
    if (auto found = frame.more ? frame.more(reference) : std::nullopt) return std::move(*found);
    if (name == "object") return resolve_object(*this, reference, frame.kind);
    if (name == "clock") return resolve_term(reference, {{"clock"}, {}, {}, suggestion});
    if (members.contains(prefix + std::string(name)) || members.contains(std::string(name))) {
        return error_at(
            reference.name,
            fmt::format("say whose: '{}.{}'", frame.roles.empty() ? "ROLE" : frame.roles.front(), name));
    }
    if (frame.kind && cast.kinds[frame.kind].name == prefix + std::string(name)) {
        return error_at(reference.name, "in its own offers, an object is called 'object'");
    }
    // The host's own things have a body's members too, so it has the better guess at what was meant.
    const bool is_of_a_character =
        std::ranges::count(own_members_of_characters(*this), reference.member.text) > 0 ||
        std::ranges::count(members_of(any_role), reference.member.text) > 0;
    if (is_of_a_character || name == "self" || name == "other") {
        return error_at(reference.name, frame.no_such_role(name));
    }
    return setting.resolve(reference);
}

}  // namespace steelyard::content
