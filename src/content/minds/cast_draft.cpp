#include "content/minds/cast_draft.hpp"

#include <fmt/format.h>

#include "base/names.hpp"
#include "content/room/common.hpp"
#include "content/room/names.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

using minds::TermKind;
using Resolved = Result<Term, ExpressionError>;
using Words = std::vector<std::string_view>;

template <class RowId, class Row>
RowId find_in(const Table<RowId, Row>& table, const std::string& prefix, std::string_view name) {
    const RowId own = find_by_name(table, prefix + std::string(name));
    return own || name.find('.') != std::string_view::npos ? own : find_by_name(table, name);
}

/// As they are written in the file that has this prefix.
template <class Rows>
void add_names(Words& words, const Rows& rows, std::string_view prefix) {
    for (const auto& row : rows) {
        const std::string_view name =
            std::string_view(row.name).substr(row.name.starts_with(prefix) ? prefix.size() : 0);
        if (is_name(name)) words.push_back(name);
    }
}

template <class RowId, class Row>
RowId named(const CastDraft& draft, const Table<RowId, Row>& table, std::string_view noun,
            std::string_view name, Position position) {
    const RowId id = find_in(table, draft.prefix, name);
    if (id) return id;
    Words valid;
    add_names(valid, table, draft.prefix);
    draft.log.report(position, fmt::format("no {} named {}{}", noun, quote(name), suggestion(name, valid)));
    return {};
}

Resolved no_such_member(const Reference& reference, const Words& valid) {
    const auto [name, member] = std::pair{reference.name, reference.member};
    const std::string meant = suggestion(member.text, valid);
    const std::string help = meant.empty() ? fmt::format("; it has {}", fmt::join(valid, ", ")) : meant;
    if (member.text.empty()) {
        return failure(ExpressionError{name.offset, quote(name.text) + " is not a value" + help});
    }
    return failure(ExpressionError{
        member.offset, fmt::format("{} has no {}{}", quote(name.text), quote(member.text), help)});
}

Resolved plain(const Reference& reference, TermKind kind, std::uint32_t index = 0) {
    if (!reference.argument) return make_term(kind, index);
    return failure(
        ExpressionError{reference.argument->offset, quote(reference.member.text) + " takes no brackets"});
}

Resolved resolve_self(const CastDraft& draft, const Reference& reference) {
    const std::string_view member = reference.member.text;
    if (const NeedId need = draft.find_need(member)) return plain(reference, TermKind::need, need.index());
    if (const TraitId trait = draft.find_trait(member)) {
        return plain(reference, TermKind::trait, trait.index());
    }
    Words valid{"load", "speed", "has", "at"};
    if (std::ranges::count(valid, member) > 0) return draft.setting.resolve(reference);
    add_names(valid, draft.cast.needs, draft.prefix);
    add_names(valid, draft.cast.traits, draft.prefix);
    return no_such_member(reference, valid);
}

Resolved resolve_object(const CastDraft& draft, const Reference& reference, KindId kind) {
    const std::string prefix = draft.cast.kinds[kind].name + ".";
    Words valid{"broken", "users"};
    for (const minds::ObjectVarId id : draft.cast.object_vars.ids()) {
        const minds::Var& var = draft.cast.object_vars[id];
        if (var.kind != kind) continue;
        valid.push_back(std::string_view(var.name).substr(prefix.size()));
        if (valid.back() == reference.member.text) return plain(reference, TermKind::object_var, id.index());
    }
    if (reference.member.text == "broken") return plain(reference, TermKind::broken);
    return reference.member.text == "users" ? plain(reference, TermKind::users)
                                            : no_such_member(reference, valid);
}

Resolved resolve_clock(const Reference& reference) {
    if (reference.member.text == "tick") return plain(reference, TermKind::tick);
    if (reference.member.text == "day") return plain(reference, TermKind::day);
    return reference.member.text == "hour" ? plain(reference, TermKind::hour)
                                           : no_such_member(reference, {"tick", "day", "hour"});
}

}  // namespace

std::span<const Node> CastDraft::named_entries(const Node* table, std::size_t so_far,
                                               std::size_t most) const {
    const std::span<const Node> entries = entries_of(Node::Kind::table, table, log);
    if (so_far + entries.size() > most) {
        log.stop(entries[most - so_far].key_position,
                 fmt::format("there may be at most {} {}", most, table->key));
    }
    for (const Node& entry : entries) {
        if (!is_name(entry.key)) log.report(entry.key_position, not_a_name(entry.key));
    }
    return entries;
}

NeedId CastDraft::find_need(std::string_view name) const {
    return find_in(cast.needs, prefix, name);
}

TraitId CastDraft::find_trait(std::string_view name) const {
    return find_in(cast.traits, prefix, name);
}

NeedId CastDraft::need(std::string_view name, Position position) const {
    return named(*this, cast.needs, "need", name, position);
}

TraitId CastDraft::trait(std::string_view name, Position position) const {
    return named(*this, cast.traits, "trait", name, position);
}

std::vector<minds::NeedAmount> CastDraft::amounts(const Node* table, Range range) const {
    std::vector<minds::NeedAmount> read;
    for (const Node& entry : entries_of(Node::Kind::table, table, log)) {
        read.push_back(
            {need(entry.key, entry.key_position), number_in(range, &entry, log).value_or(range.low)});
    }
    return read;
}

Resolved CastDraft::resolve(const Reference& reference, KindId kind) const {
    const std::string_view name = reference.name.text;
    // A name that the content has given to something is never taken from it.
    if (setting.has_name(name)) return setting.resolve(reference);
    if (name == "self") return resolve_self(*this, reference);
    if (name == "object") return resolve_object(*this, reference, kind);
    if (name == "clock") return resolve_clock(reference);
    if (find_need(name) || find_trait(name)) {
        return failure(ExpressionError{reference.name.offset, fmt::format("say whose: 'self.{}'", name)});
    }
    if (kind && cast.kinds[kind].name == prefix + std::string(name)) {
        return failure(
            ExpressionError{reference.name.offset, "in its own offers, an object is called 'object'"});
    }
    return setting.resolve(reference);
}

Expression CastDraft::expression(const Node* node, KindId kind) const {
    auto read =
        read_condition(node, [&](const Reference& written) { return resolve(written, kind); }, source, log);
    return read ? std::move(read->expression) : Expression{1};
}

}  // namespace steelyard::content
