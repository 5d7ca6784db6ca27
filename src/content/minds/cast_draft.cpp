#include "content/minds/cast_draft.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/spelling.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

/// Gives nothing unless the text is a count and a unit.
std::optional<Tick> ticks_in(std::string_view text, Tick day) {
    constexpr std::int64_t hours_in_a_day = 24;
    constexpr std::int64_t minutes_in_a_day = 60 * hours_in_a_day;
    std::int32_t count = 0;
    const char* const first = text.data();
    const auto [stop, status] = std::from_chars(first, first + text.size(), count);
    if (status != std::errc{} || count < 0) return std::nullopt;
    std::string_view unit = trimmed(text.substr(static_cast<std::size_t>(stop - first)));
    if (unit.ends_with('s')) unit.remove_suffix(1);
    if (unit == "tick") return count;
    if (unit == "day") return count * day;
    const auto in_parts_of_a_day = [&](std::int64_t parts) { return ((count * day) + parts - 1) / parts; };
    if (unit == "hour") return in_parts_of_a_day(hours_in_a_day);
    if (unit == "minute") return in_parts_of_a_day(minutes_in_a_day);
    return std::nullopt;
}

}  // namespace

KeyList tables_of_a_cast() {
    return {"needs",    "traits",     "characters", "objects",    "stats",   "relations",
            "memories", "situations", "moves",      "influences", "desires", "work"};
}

KeyList tables_of_a_story() {
    return {"hooks", "events", "cards", "beats", "requests", "forms", "procedures"};
}

KeyList keys_of_a_pack_and(std::span<const std::string_view> more) {
    KeyList keys{"format"};
    keys.insert(keys.end(), more.begin(), more.end());
    std::ranges::copy(tables_of_a_cast(), std::back_inserter(keys));
    std::ranges::copy(tables_of_a_story(), std::back_inserter(keys));
    return keys;
}

std::string Frame::no_such_role(std::string_view name) const {
    const std::vector<std::string_view> valid(roles.begin(), roles.end());
    std::string help = suggestion(name, valid);
    if (help.empty()) {
        help = roles.empty() ? "; there are none here"
                             : fmt::format("; here there is only {}", fmt::join(roles, ", "));
    }
    return fmt::format("no role named {} is in scope{}", quote(name), help);
}

std::span<const Node> CastDraft::named_entries(const Node* table, std::size_t so_far, std::size_t most,
                                               std::string_view plural) const {
    const std::span<const Node> entries = entries_of(Node::Kind::table, table, log);
    if (so_far + entries.size() > most) {
        stop(entries[most - so_far].key_position, "there may be at most {} {}", most,
             plural.empty() ? table->key : plural);
    }
    for (const Node& entry : entries) check_name(entry);
    return entries;
}

Result<OfferId, std::string> CastDraft::find_offer(std::string_view name) const {
    for (const std::string& whole : {prefix + std::string(name), std::string(name)}) {
        if (const OfferId offer = indexes[&cast.offers].find_short(cast.offers, whole)) return offer;
    }
    std::vector<std::string_view> valid = names_in(cast.offers);
    for (const minds::Offer& offer : cast.offers) {
        const std::string_view last = std::string_view(offer.name).substr(offer.name.rfind('.') + 1);
        if (last == name) {
            return failure(fmt::format("several offers are named {}; say which, as in {}", quote(name),
                                       quote(offer.name)));
        }
        valid.push_back(last);
    }
    return failure(no_such("offer or move", name, valid));
}

std::string CastDraft::claim_member(const Node& entry, std::string_view noun) {
    for (const std::string& name : {prefix + entry.key, entry.key}) {
        const auto taken = members.find(name);
        if (taken == members.end() || taken->second == noun) continue;
        report(entry.key_position, "{} is already the name of a {}", quote(entry.key), taken->second);
    }
    return members.emplace(prefix + entry.key, noun).first->first;
}

StatId CastDraft::form(const Fields& fields) const {
    const StatId stat = named(cast.stats, "form", fields.find("form"));
    if (!stat || members.at(cast.stats[stat].name) == "form") return stat;
    fields.forbid("form", "takes a form, and that is a stat");
    return {};
}

std::vector<minds::NeedAmount> CastDraft::amounts(const Node* table, Range range) const {
    std::vector<minds::NeedAmount> read;
    for (const Node& entry : entries_of(Node::Kind::table, table, log)) {
        read.push_back({named(cast.needs, "need", entry.key, entry.key_position),
                        number_in(range, &entry, log).value_or(range.low)});
    }
    return read;
}

Tick CastDraft::span(const Node* node, Tick fallback, Tick least) const {
    if (node == nullptr) return fallback;
    Node in_ticks = *node;
    if (node->kind == Node::Kind::text) {
        const std::optional<Tick> ticks = ticks_in(trimmed(node->text), cast.settings.day);
        if (!ticks) {
            log.report(
                node->position,
                quote(node->key) +
                    R"( takes a number of ticks, or whole minutes, hours or days as text, such as "3 days")");
            return least;
        }
        in_ticks.kind = Node::Kind::whole;
        in_ticks.number = *ticks;
    }
    return number_in({least, minds::longest_span}, &in_ticks, log).value_or(least);
}

bool CastDraft::is_a_formula(const Node* node) const {
    if (node == nullptr || node->kind != Node::Kind::text) return false;
    const std::string_view text = trimmed(node->text);
    const std::string_view first_word = text.substr(0, text.find_first_of(". "));
    return text.find_first_of("(*/+") != std::string_view::npos ||
           text.find(" - ") != std::string_view::npos ||
           (is_name(first_word) &&
            (text.find('.') != std::string_view::npos || setting.has_name(first_word)));
}

StatId CastDraft::work(std::string_view name, TextPosition position) const {
    if (const StatId stat = find(cast.stats, name); stat && is_work(stat)) return stat;
    KeyList valid;
    for (const StatId stat : cast.stats.ids()) {
        if (is_work(stat)) valid.push_back(without_prefix(cast.stats[stat].name));
    }
    log.report(
        position,
        is_name(name)
            ? no_such("kind of work", name, valid) +
                  (valid.empty() ? fmt::format("; add [work.{}]", name) : "")
            : "a file can name only its own kinds of work and its world's; for a pack's, use 'other_work'");
    return {};
}

std::vector<std::string> CastDraft::strings(const Node* node) const {
    std::vector<std::string> found;
    for (const Node* const one : texts(node)) found.push_back(one->text);
    return found;
}

}  // namespace steelyard::content
