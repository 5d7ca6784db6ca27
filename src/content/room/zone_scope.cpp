#include "content/room/zone_scope.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

/// The zone's positions mean nothing in a room's file.
void forget_positions(Node& node) {
    node.position = node.key_position = {};
    std::ranges::for_each(node.children, forget_positions);
}

Node& table_in(Node& root, std::string_view key) {
    const auto found = std::ranges::find(root.children, key, &Node::key);
    return found != root.children.end() ? *found : root.children.emplace_back(Node{.key = std::string(key)});
}

/// Tiled gives every flag of a class a default, so one that is false there says nothing.
void add_missing_keys(Node& table, const Node& given) {
    for (const Node& entry : given.children) {
        std::erase_if(table.children, [&](const Node& own) {
            return table.has_foreign_keys && own.key == entry.key && own.kind == Node::Kind::boolean &&
                   own.number == 0;
        });
        if (table.find(entry.key) == nullptr) table.children.push_back(entry);
    }
}

}  // namespace

void ZoneScope::declare(Symbol::Kind kind, Node stand_in) {
    forget_positions(stand_in);
    std::string name = stand_in.key;
    declarations_.emplace(std::move(name), Declaration{kind, std::move(stand_in)});
}

void ZoneScope::note_mentions(const Node& node, Borrowed& names) const {
    const auto note = [&](std::string_view word) {
        if (declarations_.contains(word)) names.emplace(word);
    };
    note(node.key);
    Lexer lexer(node.text);
    for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
        note(token.word.text);
    }
    for (const Node& child : node.children) note_mentions(child, names);
}

Node ZoneScope::lend_to(Node room, Borrowed& borrowed, ErrorLog& log) const {
    if (room.find("players") == nullptr) {
        Node settings = player_;
        forget_positions(settings);
        add_missing_keys(table_in(room, "player"), settings);
    }
    if (declarations_.empty()) return room;

    note_mentions(room, borrowed);
    Borrowed lacking = borrowed;
    for (const Kind kind : all_kinds_of_name()) {
        const auto table = std::ranges::find(room.children, table_of(kind), &Node::key);
        if (table == room.children.end()) continue;
        for (Node& entry : table->children) {
            const auto found = declarations_.find(kind == Kind::area ? entry.text : entry.key);
            if (found == declarations_.end()) continue;
            lacking.erase(found->first);
            if (kind == Kind::thing && found->second.kind == kind) {
                add_missing_keys(entry, found->second.stand_in);
            } else {
                log.report(entry.key_position,
                           fmt::format("{} is already the name of {} of the zone", quote(found->first),
                                       with_article(found->second.kind)));
            }
        }
    }
    for (const std::string& name : lacking) {
        const auto& [kind, stand_in] = declarations_.at(name);
        table_in(room, table_of(kind)).children.push_back(stand_in);
    }
    return room;
}

}  // namespace steelyard::content
