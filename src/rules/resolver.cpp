#include "rules/resolver.hpp"

#include <algorithm>

namespace steelyard {
namespace {

/// A term's syntax, cut into `owner.member(argument)`. A part that it lacks is empty.
struct Syntax {
    explicit Syntax(TermKind of) : kind(of), owner(info_of(of).syntax) {
        const auto cut = [this](char at) {
            const std::string_view rest = owner.substr(std::min(owner.size(), owner.find(at)));
            owner.remove_suffix(rest.size());
            return rest.substr(rest.empty() ? 0 : 1);
        };
        argument = cut('(');
        argument = argument.substr(0, argument.find(')'));
        member = cut('.');
    }

    [[nodiscard]] static std::string joined(std::string_view name, std::string_view part,
                                            std::string_view within) {
        std::string text(name);
        if (!part.empty()) (text += '.') += part;
        if (!within.empty()) ((text += '(') += within) += ')';
        return text;
    }

    TermKind kind;
    std::string_view owner;
    std::string_view member;
    std::string_view argument;
};

bool is_placeholder(std::string_view word) {
    return !word.empty() && word.front() <= 'Z';
}

std::string in_quotes(std::string_view text) {
    return "'" + std::string(text) + "'";
}

/// Those with a placeholder for a member come first, so that content keeps a name when a term is added.
std::vector<Syntax> syntaxes_of(std::span<const std::string_view> owners) {
    std::vector<Syntax> found;
    for (const TermKind first : {TermKind::scale, TermKind::need, TermKind::mark}) {
        for (Term term = make_term(first); !info_of(term).syntax.empty(); ++term.kind) {
            const Syntax syntax(kind_of(term));
            if (std::ranges::count(owners, syntax.owner) == 0) continue;
            found.insert(is_placeholder(syntax.member) ? found.begin() : found.end(), syntax);
        }
    }
    return found;
}

Resolved term_with(const Syntax& syntax, const Reference& reference, const TermContext& context) {
    Term term = make_term(syntax.kind);
    for (const auto& [placeholder, written] : {std::pair{syntax.owner, reference.name},
                                               {syntax.member, reference.member},
                                               {syntax.argument, reference.argument.value_or(Word{})}}) {
        if (!is_placeholder(placeholder)) continue;
        const TermContext::Found index = context.find(placeholder, written);
        if (!index) return failure(index.error());
        const bool is_owner = written.offset == reference.name.offset;
        if (placeholder == "ROLE") {
            term = is_owner ? with_roles(term, *index) : with_roles(term, 0, *index);
        } else {
            const bool is_second = is_owner && (placeholder == "ACTOR" || !syntax.argument.empty());
            (is_second ? term.second : term.first) = *index;
        }
    }
    return term;
}

}  // namespace

Resolved resolve_term(const Reference& reference, const TermContext& context) {
    const auto& [name, member, argument, is_quoted] = reference;
    std::string meant;
    for (const Syntax& syntax : syntaxes_of(context.owners)) {
        const bool is_named = is_placeholder(syntax.member);
        if (is_named ? !context.find(syntax.member, member) : syntax.member != member.text) continue;
        if (syntax.argument.empty() != argument.has_value()) return term_with(syntax, reference, context);
        meant = Syntax::joined(name.text, member.text, syntax.argument);
    }
    if (!meant.empty()) return error_at(member, "write this as " + in_quotes(meant));
    if (member.text.empty()) {
        return error_at(name, in_quotes(name.text) + " is not a value" + usage_of(name.text, context));
    }

    std::vector<std::string_view> valid = members_of(context.owners);
    if (context.own_members) std::ranges::copy(context.own_members(), std::back_inserter(valid));
    if (context.suggest != nullptr) meant = context.suggest(member.text, valid);
    return error_at(member, in_quotes(name.text) + " has no " + in_quotes(member.text) +
                                (meant.empty() ? usage_of(name.text, context) : meant));
}

std::vector<std::string_view> members_of(std::span<const std::string_view> owners) {
    std::vector<std::string_view> members;
    for (const Syntax& syntax : syntaxes_of(owners)) {
        if (!syntax.member.empty() && !is_placeholder(syntax.member)) members.push_back(syntax.member);
    }
    return members;
}

std::string usage_of(std::string_view name, const TermContext& context) {
    std::vector<std::string> forms;
    for (const std::string_view member : context.own_members ? context.own_members() : members_of({})) {
        forms.push_back(Syntax::joined(name, member, {}));
    }
    for (const Syntax& syntax : syntaxes_of(context.owners)) {
        if (syntax.member.empty() || is_placeholder(syntax.member)) continue;
        forms.push_back(Syntax::joined(name, syntax.member, syntax.argument));
    }
    std::string usage;
    for (const std::string& form : forms) {
        const char* const separator = &form == &forms.back() ? " or " : ", ";
        usage += (usage.empty() ? "; write " : separator) + in_quotes(form);
    }
    return usage;
}

std::string text_of(Term term, const std::function<std::string(Noun, std::uint32_t index)>& name_of) {
    const TermInfo info = info_of(term);
    const Syntax syntax(kind_of(term));
    const std::string first = info.first.empty() ? "" : name_of(info.first, term.first);
    if (syntax.owner == "weather") return std::string(info.syntax);
    if (!info.is_about_an_actor() && info.second.empty()) return Syntax::joined(first, syntax.member, {});
    return Syntax::joined(name_of(info.second.empty() ? "actor" : info.second, term.second), syntax.member,
                          first);
}

}  // namespace steelyard
