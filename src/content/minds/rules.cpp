// Expressions, effects and texts, wherever a cast or a story has them.

#include <set>

#include "content/minds/cast_draft.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

class EffectReader {
public:
    EffectReader(const CastDraft& draft, const Frame& frame) : draft_(draft), frame_(frame.for_amounts()) {}

    /// TOML makes a table of `self.gold = 1`, and a plain key of `"self.gold" = 1`.
    void read(const Node* table, bool adds, const std::string& path = {}) {
        for (const Node& entry : entries_of(Node::Kind::table, table, draft_.log)) {
            if (entry.kind == Node::Kind::table && entry.children.empty()) {
                draft_.report(entry.key_position, "{} is given no value", quote(path + entry.key));
            } else if (entry.kind == Node::Kind::table) {
                read(&entry, adds, path + entry.key + ".");
            } else {
                if (!adds && !keys_set_.insert(path + entry.key).second) {
                    draft_.report(entry.key_position, "{} is set twice", quote(path + entry.key));
                }
                effects.push_back({adds ? Effect::Kind::add : Effect::Kind::set,
                                   target(path + entry.key, entry, adds), draft_.expression(&entry, frame_)});
            }
        }
    }

    std::vector<Effect> effects;

private:
    Term target(const std::string& key, const Node& entry, bool adds) {
        if (is_name(key) && !draft_.members.contains(key)) return draft_.setting.var(entry);
        const auto read = Expression::compile(key, draft_.resolver(frame_));
        if (!read) {
            draft_.log.report(entry.key_position, read.error().front().message);
            return {};
        }
        const Term term = read->code().front().term;
        // A var is named without any dot or bracket, and so is not met here.
        const Change change =
            read->code().size() == 1 && !is_host_term(term) ? info_of(term).change : Change::none;
        if (change == Change::none || is(term, TermKind::mark)) {
            draft_.report(entry.key_position, "{} cannot be set", quote(key));
        } else if (adds && change != Change::set_or_add) {
            draft_.report(entry.key_position, "{} cannot be added to; 'set' it to true or false", quote(key));
        }
        return term;
    }

    const CastDraft& draft_;
    Frame frame_;
    std::set<std::string> keys_set_;
};

void read_blank(const CastDraft& draft, const Frame& frame, const Node& node, std::size_t start,
                std::size_t end, Text& text) {
    const std::string_view inside = std::string_view(node.text).substr(start, end - start);
    const auto report = [&](std::size_t offset, const std::string& message) {
        draft.log.report(draft.position_in(node, start + offset), message);
    };
    const std::string_view word = trimmed(inside);
    Text::Piece& piece = text.pieces.back();
    if (const auto known = frame.words.find(word); known != frame.words.end()) {
        piece.words += known->second;
        return;
    }
    piece.role = frame.role(word);
    if (!piece.role) {
        if (auto value = Expression::compile(inside, draft.resolver(frame))) {
            piece.value = std::move(*value);
        } else if (is_name(word) && !draft.setting.has_name(word) &&
                   !draft.members.contains(std::string(word))) {
            report(0, quote(word) + " is no var, and " + frame.no_such_role(word));
        } else {
            for (const ExpressionError& error : value.error()) report(error.offset, error.message);
        }
    }
    text.pieces.emplace_back();
}

}  // namespace

std::vector<Effect> CastDraft::effects(const Fields& fields, const Frame& frame) const {
    EffectReader reader(*this, frame);
    reader.read(fields.find("set"), false);
    reader.read(fields.find("add"), true);
    return std::move(reader.effects);
}

Text CastDraft::text(const Node* node, const Frame& frame) const {
    Text read;
    if (!is_a(Node::Kind::text, node, log)) return read;
    read.pieces.emplace_back();
    const std::string& all = node->text;
    for (std::size_t at = 0; at < all.size(); ++at) {
        const bool is_doubled = (all[at] == '{' || all[at] == '}') && all[at + 1] == all[at];
        if (all[at] != '{' || is_doubled) {
            read.pieces.back().words += all[at];
            at += is_doubled ? 1 : 0;
            continue;
        }
        const std::size_t end = all.find('}', at);
        if (end == std::string::npos) {
            log.report(position_in(*node, at), "this '{' is never closed; write '{{' for a plain one");
            break;
        }
        read_blank(*this, frame, *node, at + 1, end, read);
        at = end;
    }
    return read;
}

}  // namespace steelyard::content
