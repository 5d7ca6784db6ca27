#include "content/toml/fields.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

std::string_view name_of(Node::Kind kind) {
    switch (kind) {
        case Node::Kind::table: return "a table";
        case Node::Kind::array: return "a list";
        case Node::Kind::text: return "text in quotes";
        case Node::Kind::whole: return "a whole number";
        case Node::Kind::fraction: return "a fraction";
        case Node::Kind::boolean: return "true or false";
        case Node::Kind::date: break;
    }
    return "a date or time";
}

}  // namespace

bool is_a(Node::Kind kind, const Node* node, ErrorLog& log) {
    if (node == nullptr) return false;
    if (node->kind == kind) return true;
    log.report(node->position, fmt::format("expected {} for {}, found {}", name_of(kind), quote(node->key),
                                           name_of(node->kind)));
    return false;
}

std::optional<std::int64_t> number_in(Range range, const Node* node, ErrorLog& log) {
    if (!is_a(Node::Kind::whole, node, log)) return std::nullopt;
    if (node->number >= range.low && node->number <= range.high) return node->number;
    std::string rule = fmt::format("may be at most {}", range.high);
    if (node->number < range.low) {
        rule = range.low == 0 ? "cannot be negative" : fmt::format("must be at least {}", range.low);
    }
    log.report(node->position, quote(node->key) + " " + rule);
    return std::nullopt;
}

std::span<const Node> entries_of(Node::Kind kind, const Node* node, ErrorLog& log) {
    return is_a(kind, node, log) ? node->children : std::span<const Node>{};
}

std::span<const Node> one_or_many(const Node* node) {
    if (node == nullptr) return {};
    return node->kind == Node::Kind::array ? std::span(node->children) : std::span(node, 1);
}

std::vector<const Node*> texts_among(std::span<const Node> nodes, ErrorLog& log) {
    std::vector<const Node*> texts;
    for (const Node& node : nodes) {
        if (is_a(Node::Kind::text, &node, log)) texts.push_back(&node);
    }
    return texts;
}

Fields::Fields(const Node* table, std::string what, const KeyList& keys, ErrorLog& log,
               std::span<const std::string_view> top_keys, std::span<const Stray> strays)
    : table_(is_a(Node::Kind::table, table, log) ? table : nullptr), what_(std::move(what)), log_(log) {
    for (const Node& entry : entries_of(Node::Kind::table, table_, log)) {
        if (std::ranges::find(keys, entry.key) != keys.end()) continue;
        if (const auto stray = std::ranges::find(strays, entry.key, &Stray::key); stray != strays.end()) {
            log.report(entry.key_position,
                       fmt::format("unknown key {} in {}; {}", quote(entry.key), what_, stray->advice));
            continue;
        }
        KeyList candidates = keys;
        std::erase_if(candidates, [this](std::string_view key) {
            return table_->has_foreign_keys && std::ranges::count(keys_with_a_prefix, key) > 0;
        });
        const auto meant = nearest_word(entry.key, candidates);
        if (table_->has_foreign_keys && (!meant || log.is_foreign(entry.key_position))) {
            log.pass_over(entry.key_position, entry.key);
            continue;
        }
        if (meant) misspelled_.push_back(*meant);
        std::string help = meant ? suggestion(entry.key, candidates)
                                 : fmt::format("; its keys are {}", fmt::join(keys, ", "));
        if (!meant && std::ranges::find(top_keys, entry.key) != top_keys.end()) {
            help = "; it belongs at the top of the file, before the first [table]";
        }
        log.report(entry.key_position, fmt::format("unknown key {} in {}{}", quote(entry.key), what_, help));
    }
}

const Node* Fields::find(std::string_view key) const {
    return table_ != nullptr ? table_->find(key) : nullptr;
}

bool Fields::is_misspelled(std::string_view key) const {
    return std::ranges::find(misspelled_, key) != misspelled_.end();
}

const Node* Fields::require(std::string_view key) const {
    report_missing({key}, quote(key));
    return find(key);
}

bool Fields::mentions_any(const KeyList& keys) const {
    return std::ranges::any_of(keys, [this](std::string_view key) { return mentions(key); });
}

void Fields::report_missing(const KeyList& keys, std::string_view wanted) const {
    if (table_ == nullptr || mentions_any(keys)) return;
    log_.report(table_->key_position, fmt::format("{} needs {}", what_, wanted));
}

const Node* Fields::one_of(std::span<const std::string_view> keys, std::string_view why) const {
    const Node* first = nullptr;
    for (const std::string_view key : keys) {
        if (first != nullptr) forbid(key, fmt::format("{} {}", why, quote(first->key)));
        if (first == nullptr) first = find(key);
    }
    return first;
}

std::int64_t Fields::number(std::string_view key, std::int64_t fallback, Range range) const {
    return number_in(range, find(key), log_).value_or(fallback);
}

bool Fields::flag(std::string_view key) const {
    const Node* const node = find(key);
    return is_a(Node::Kind::boolean, node, log_) && node->number != 0;
}

std::string Fields::text(std::string_view key, const std::string& fallback) const {
    const Node* const node = find(key);
    return is_a(Node::Kind::text, node, log_) ? node->text : fallback;
}

std::span<const Node> Fields::entries(std::string_view key) const {
    return entries_of(Node::Kind::table, find(key), log_);
}

std::span<const Node> Fields::list(std::string_view key) const {
    return entries_of(Node::Kind::array, find(key), log_);
}

std::vector<const Node*> Fields::texts(std::string_view key) const {
    return texts_among(list(key), log_);
}

void Fields::forbid(std::string_view key, std::string_view why) const {
    if (const Node* node = find(key)) log_.report(node->key_position, fmt::format("{} {}", quote(key), why));
}

void Fields::forbid_each(const KeyList& keys, std::string_view why) const {
    for (const std::string_view key : keys) forbid(key, why);
}

void Fields::forbid_but_default(std::string_view key, std::int64_t fallback, Range range,
                                std::string_view why) const {
    if (number(key, fallback, range) != fallback) forbid(key, why);
}

void Fields::forbid_flag(std::string_view key, std::string_view why) const {
    if (flag(key)) forbid(key, why);
}

}  // namespace steelyard::content
