#include "content/room/draft.hpp"

#include <utility>

#include <fmt/format.h>

#include "content/room/common.hpp"
#include "content/text.hpp"

namespace steelyard::content {

Fields Draft::fields_of(const Node* table, std::string what,
                        const std::vector<std::string_view>& keys) const {
    return {table, std::move(what), keys, log, keys_of_the_top};
}

Fields Draft::fields_of(Symbol::Kind kind, const Node& entry,
                        const std::vector<std::string_view>& keys) const {
    return fields_of(&entry, fmt::format("the {} {}", noun(kind), quote(entry.key)), keys);
}

SiteId Draft::site_or_report(const Geography::Found& found, TextPosition position) const {
    if (!found) log.report(position, found.error());
    return found ? *found : SiteId{};
}

SiteId Draft::surroundings(const Node* node, std::string_view keyword) {
    if (node != nullptr && !keyword.empty() && node->text == keyword) return {};
    return site_of(node, [&](std::string_view text) { return geography.surroundings(text, keyword); });
}

SiteId Draft::cells(const Node* node) {
    return site_of(node, [this](std::string_view text) { return geography.cells(text); });
}

SiteId Draft::site_of(const Node* node, const std::function<Geography::Found(std::string_view)>& find) {
    const auto one = [&](const Node* text) {
        return is_a(Node::Kind::text, text, log) ? site_or_report(find(text->text), text->position)
                                                 : SiteId{};
    };
    if (node == nullptr || node->kind != Node::Kind::array) return one(node);
    if (node->children.empty()) log.report(node->position, quote(node->key) + " lists no place");
    std::vector<SiteId> sites;
    for (const Node& entry : node->children) {
        if (const SiteId site = one(&entry)) sites.push_back(site);
    }
    if (sites.size() > 1) return geography.joined(sites);
    return sites.empty() ? SiteId{} : sites.front();
}

VarId Draft::progress_of(ScaleId scale) const {
    if (progress_vars.empty()) {
        std::size_t next = names.entries(Symbol::Kind::var).size();
        for (const Node* entry : names.entries(Symbol::Kind::scale)) {
            progress_vars.add(entry->find("readings") != nullptr ? VarId{next++} : VarId{});
        }
    }
    return progress_vars[scale];
}

PlaceId Draft::single_place(const Node* node, std::string_view keyword) {
    if (node == nullptr || !is_a(Node::Kind::text, node, log)) return {};
    const SiteId site = site_or_report(geography.places(node->text, keyword), node->position);
    if (!site || room.sites[site].places.empty()) return {};

    const std::vector<PlaceId>& places = room.sites[site].places;
    if (places.size() > 1) {
        log.report(node->position, fmt::format("{} must be a single place, but {} is {} cells",
                                               quote(node->key), quote(node->text), places.size()));
    } else if (room.places[places.front()].kind == Place::Kind::pit) {
        log.report(node->position,
                   fmt::format("{} cannot be in a pit, and {} is one", quote(node->key), quote(node->text)));
    } else {
        return places.front();
    }
    return {};
}

Resolver Draft::resolver() {
    return [this](const Reference& written) { return resolve_in_room(*this, written); };
}

std::optional<Condition> Draft::condition(const Node* node) {
    return read_condition(node, resolver(), source, log);
}

Expression Draft::expression(const Node* node, std::int64_t fallback) {
    auto read = condition(node);
    return read ? std::move(read->expression) : Expression{fallback};
}

}  // namespace steelyard::content
