// What the names in the expressions of casts and stories stand for.

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/minds/cast_draft.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using MindTerm = minds::TermKind;
using Resolved = Result<Term, ExpressionError>;
using Words = std::vector<std::string_view>;

constexpr std::array<std::string_view, 4> members_of_a_body{"load", "speed", "has", "at"};
constexpr std::array<std::string_view, 5> members_of_any_character{"gone", "is", "doing", "beside", "news"};

Resolved no_such_member(const Reference& reference, const Words& valid) {
    const auto [name, member] = std::pair{reference.name, reference.member};
    const std::string meant = suggestion(member.text, valid);
    const std::string help = meant.empty() ? fmt::format("; it has {}", fmt::join(valid, ", ")) : meant;
    if (member.text.empty()) return error_at(name, quote(name.text) + " is not a value" + help);
    return error_at(member, fmt::format("{} has no {}{}", quote(name.text), quote(member.text), help));
}

Resolved plain(const Reference& reference, MindTerm kind, std::uint32_t index = 0) {
    if (!reference.argument) return make_term(kind, index);
    return error_at(*reference.argument, quote(reference.member.text) + " takes no brackets");
}

Resolved wants_argument(const Reference& reference, std::string_view what) {
    return error_at(reference.member, fmt::format("write this as '{}.{}({})'", reference.name.text,
                                                  reference.member.text, what));
}

Resolved toward_a_role(const Reference& reference, const Frame& frame, MindTerm kind,
                       std::uint32_t index = 0) {
    if (!reference.argument) return wants_argument(reference, "ROLE");
    const std::optional<std::uint32_t> role = frame.role(reference.argument->text);
    if (!role) return error_at(*reference.argument, frame.no_such_role(reference.argument->text));
    return with_roles(make_term(kind, index), 0, *role);
}

Resolved resolve_built_in(const CastDraft& draft, const Reference& reference, const Frame& frame) {
    const std::string_view member = reference.member.text;
    if (member == "gone") return plain(reference, MindTerm::gone);
    if (member == "beside" && reference.argument && reference.argument->text == "player") {
        // The host says whether there is one.
        return draft.setting.resolve({*reference.argument, {"load"}, {}}).map([](Term /*load*/) {
            return make_term(MindTerm::beside, 1);
        });
    }
    if (member == "beside" || member == "news") {
        return toward_a_role(reference, frame, member == "news" ? MindTerm::news : MindTerm::beside);
    }
    if (!reference.argument) return wants_argument(reference, member == "is" ? "CHARACTER" : "OFFER");
    const Word argument = *reference.argument;
    if (member == "doing") {
        const auto offer = draft.find_offer(argument.text);
        if (!offer) return error_at(argument, offer.error());
        return make_term(MindTerm::doing, offer->index());
    }
    if (const TemplateId pattern = draft.find(draft.cast.templates, argument.text)) {
        return make_term(MindTerm::made_from, pattern.index());
    }
    return error_at(argument,
                    CastDraft::no_such("character", argument.text, draft.names_in(draft.cast.templates)));
}

Words members_of_characters(const CastDraft& draft) {
    Words valid(members_of_a_body.begin(), members_of_a_body.end());
    for (const auto& [name, noun] : draft.members) {
        const std::string_view written =
            std::string_view(name).substr(name.starts_with(draft.prefix) ? draft.prefix.size() : 0);
        if (written.find('.') == std::string_view::npos) valid.push_back(written);
    }
    valid.insert(valid.end(), members_of_any_character.begin(), members_of_any_character.end());
    return valid;
}

/// As if it were of the first role.
Resolved resolve_character(const CastDraft& draft, const Reference& reference, const Frame& frame) {
    const minds::CastDefinition& cast = draft.cast;
    const std::string_view member = reference.member.text;
    if (const auto id = draft.find(cast.needs, member)) return plain(reference, MindTerm::need, id.index());
    if (const auto id = draft.find(cast.traits, member)) return plain(reference, MindTerm::trait, id.index());
    if (const auto id = draft.find(cast.stats, member)) return plain(reference, MindTerm::stat, id.index());
    if (const auto id = draft.find(cast.situations, member)) {
        return plain(reference, MindTerm::situation, id.index());
    }
    if (const auto id = draft.find(cast.relations, member)) {
        return toward_a_role(reference, frame, MindTerm::relation, id.index());
    }
    if (const auto id = draft.find(cast.memories, member)) {
        return reference.argument ? toward_a_role(reference, frame, MindTerm::memory_about, id.index())
                                  : make_term(MindTerm::memory, id.index());
    }
    if (std::ranges::count(members_of_a_body, member) > 0) return draft.setting.resolve_body(reference);
    if (std::ranges::count(members_of_any_character, member) > 0) {
        return resolve_built_in(draft, reference, frame);
    }
    return no_such_member(reference, members_of_characters(draft));
}

Resolved resolve_object(const CastDraft& draft, const Reference& reference, KindId kind) {
    if (!kind) return error_at(reference.name, "there is an 'object' only in an object's offers");
    const std::string prefix = draft.cast.kinds[kind].name + ".";
    const auto& vars = draft.cast.object_vars;
    if (const auto id = draft.find_whole(vars, prefix + std::string(reference.member.text))) {
        return plain(reference, MindTerm::object_var, id.index());
    }
    if (reference.member.text == "broken") return plain(reference, MindTerm::broken);
    if (reference.member.text == "users") return plain(reference, MindTerm::users);
    Words valid{"broken", "users"};
    for (const minds::Var& var : vars) {
        if (var.kind == kind) valid.push_back(std::string_view(var.name).substr(prefix.size()));
    }
    return no_such_member(reference, valid);
}

Resolved resolve_clock(const Reference& reference) {
    if (reference.member.text == "tick") return plain(reference, MindTerm::tick);
    if (reference.member.text == "day") return plain(reference, MindTerm::day);
    return reference.member.text == "hour" ? plain(reference, MindTerm::hour)
                                           : no_such_member(reference, {"tick", "day", "hour"});
}

}  // namespace

Resolved CastDraft::resolve(const Reference& reference, const Frame& frame) const {
    const std::string_view name = reference.name.text;
    // A name that the content has given to something is never taken from it.
    if (setting.has_name(name) || name == "player") return setting.resolve(reference);
    if (const std::optional<std::uint32_t> role = frame.role(name)) {
        return resolve_character(*this, reference, frame).map([&](Term term) {
            return with_roles(term, *role);
        });
    }
    if (auto found = frame.more ? frame.more(reference) : std::nullopt) return std::move(*found);
    if (name == "object") return resolve_object(*this, reference, frame.kind);
    if (name == "clock") return resolve_clock(reference);
    if (members.contains(prefix + std::string(name)) || members.contains(std::string(name))) {
        return error_at(
            reference.name,
            fmt::format("say whose: '{}.{}'", frame.roles.empty() ? "ROLE" : frame.roles.front(), name));
    }
    if (frame.kind && cast.kinds[frame.kind].name == prefix + std::string(name)) {
        return error_at(reference.name, "in its own offers, an object is called 'object'");
    }
    // The host's own things have a body's members too, so it has the better guess at what was meant.
    const Words theirs = members_of_characters(*this);
    const bool is_of_a_character =
        std::ranges::count(std::span(theirs).subspan(members_of_a_body.size()), reference.member.text) > 0;
    if (is_of_a_character || name == "self" || name == "other") {
        return error_at(reference.name, frame.no_such_role(name));
    }
    return setting.resolve(reference);
}

}  // namespace steelyard::content
