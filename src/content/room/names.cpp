#include "content/room/names.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/room/common.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

/// The noun of each kind. A kind's table is its noun in the plural.
constexpr std::array<std::string_view, 19> nouns{
    "area",     "thing", "pan",    "pit",     "scale",    "door",     "signal", "var",   "action", "player",
    "modifier", "place", "recipe", "machine", "inserter", "splitter", "belt",   "chest", "trigger"};

std::string_view noun(Kind kind) {
    return nouns[static_cast<std::size_t>(kind)];
}

std::size_t most_of(Kind kind) {
    if (kind == Kind::player) return limits::players;
    return kind == Kind::modifier ? limits::modifiers : limits::entries;
}

std::string_view name_of(const Node& entry, Kind kind) {
    return kind == Kind::area ? entry.text : entry.key;
}

/// As in "scale, signal or var".
std::string any_of(Names::Kinds kinds) {
    std::string text;
    std::size_t left = kinds.size();
    for (const Kind kind : kinds) {
        text += noun(kind);
        if (--left > 0) text += left == 1 ? " or " : ", ";
    }
    return text;
}

std::string_view article(Kind kind) {
    return noun(kind).starts_with('a') || noun(kind).starts_with('i') ? "an" : "a";
}

std::string already_taken(std::string_view name, const Symbol& first, const Symbol& second,
                          const ErrorLog& log) {
    const bool is_elsewhere = first.position.file != second.position.file;
    return fmt::format("{} is already the name of {}, on line {}{}", quote(name), with_article(first.kind),
                       first.position.line,
                       is_elsewhere ? " of " + quote(log.origin_at(first.position).file) : "");
}

}  // namespace

bool is_reserved(std::string_view name) {
    constexpr std::array<std::string_view, 9> words{"player", "anywhere", "from",  "on",  "to",
                                                    "north",  "east",     "south", "west"};
    return is_word_of_the_language(name) || std::ranges::find(words, name) != words.end();
}

std::string not_a_name(std::string_view word) {
    return quote(word) + " is not a valid name: use ASCII letters, digits and '_', and no digit first";
}

std::vector<Kind> all_kinds_of_name() {
    std::vector<Kind> kinds(nouns.size());
    std::ranges::generate(kinds, [index = 0]() mutable { return static_cast<Kind>(index++); });
    return kinds;
}

std::string table_of(Kind kind) {
    return fmt::format("{}s", noun(kind));
}

std::string with_article(Kind kind) {
    return fmt::format("{} {}", article(kind), noun(kind));
}

Names::Names(const Fields& top, ErrorLog& log) : entries_(nouns.size()) {
    std::vector<std::pair<std::string_view, Symbol>> declared;
    for (std::size_t index = 0; index < nouns.size(); ++index) {
        const auto kind = static_cast<Kind>(index);
        const bool listed = kind == Kind::area;
        const std::string key = table_of(kind);
        const Node::Kind shape = listed ? Node::Kind::array : Node::Kind::table;
        const Node* const table = top.find(key);
        const bool is_missed = top.is_misspelled(key) || (listed && !top.has("map"));
        if (table != nullptr ? table->kind != shape : is_missed) unread_.push_back(kind);
        for (const Node& entry : entries_of(shape, table, log)) {
            if (listed && !is_a(Node::Kind::text, &entry, log)) continue;
            if (entries_[index].size() == most_of(kind)) {
                log.stop(entry.key_position,
                         fmt::format("a room may have at most {} {}", most_of(kind), key));
            }
            const auto row = static_cast<std::uint32_t>(entries_[index].size());
            declared.emplace_back(name_of(entry, kind), Symbol{kind, row, entry.key_position});
            entries_[index].push_back(&entry);
        }
    }
    std::ranges::sort(declared, {}, [](const auto& named) {
        return std::pair{named.second.position.file, named.second.position};
    });
    for (const auto& [name, symbol] : declared) {
        const auto [first, is_new] = symbols_.emplace(name, symbol);
        if (!is_name(name)) {
            log.report(symbol.position, not_a_name(name));
        } else if (is_reserved(name)) {
            log.report(symbol.position, quote(name) + " is a reserved word and cannot be a name");
        } else if (!is_new) {
            log.report(symbol.position, already_taken(name, first->second, symbol, log));
        }
    }
}

const std::vector<const Node*>& Names::entries(Kind kind) const {
    return entries_[static_cast<std::size_t>(kind)];
}

const Symbol* Names::find(std::string_view name) const {
    const auto found = symbols_.find(name);
    return found != symbols_.end() ? &found->second : nullptr;
}

Result<Symbol, std::string> Names::look_up(std::string_view name, Kinds kinds,
                                           std::vector<std::string_view> also_valid) const {
    if (const Symbol* symbol = find(name)) {
        if (std::ranges::find(kinds, symbol->kind) != kinds.end()) return *symbol;
        return failure(fmt::format("{} is {}, not {} {}", quote(name), with_article(symbol->kind),
                                   article(*kinds.begin()), any_of(kinds)));
    }
    if (std::ranges::find_first_of(kinds, unread_) != kinds.end()) return failure(std::string());
    for (const Kind kind : kinds) {
        for (const Node* entry : entries(kind)) also_valid.push_back(name_of(*entry, kind));
    }
    return failure(no_such(any_of(kinds), name, also_valid));
}

}  // namespace steelyard::content
