#include "steelyard/paths/area_graph.hpp"

#include <algorithm>
#include <utility>

#include "base/table.hpp"
#include "paths/wave.hpp"

namespace steelyard {

struct AreaGraph::Data {
    struct Exit {
        AreaId to;
        LinkId link;
    };
    using Exits = Table<AreaId, std::vector<Exit>>;

    Data(std::size_t areas, std::vector<Link> all)
        : links(std::move(all)), exits(areas), component(areas, none), words((areas / 64) + 1) {
        Exits entrances(areas);
        for (const LinkId id : IdRange<LinkId>(links.size())) {
            const Link& link = links[id.index()];
            const auto lead = [&](AreaId from, AreaId to) {
                exits[from].push_back({to, id});
                entrances[to].push_back({from, id});
            };
            if (link.is_open) lead(link.from, link.to);
            if (link.is_open && link.is_two_way) lead(link.to, link.from);
        }
        // Kosaraju's order: a component is found after all those that it leads to.
        const std::vector<AreaId> order = finishing_order(entrances);
        for (std::size_t left = order.size(); left-- > 0;) {
            if (component[order[left]] == none) add_component(order[left]);
        }
    }

    static std::vector<AreaId> finishing_order(const Exits& ways) {
        std::vector<AreaId> order;
        std::vector<bool> is_visited(ways.size());
        std::vector<std::pair<AreaId, std::size_t>> path;
        const auto visit = [&](AreaId area) {
            if (!is_visited[area.index()]) path.emplace_back(area, 0);
            is_visited[area.index()] = true;
        };
        for (const AreaId root : ways.ids()) {
            for (visit(root); !path.empty();) {
                auto& [area, tried] = path.back();
                if (tried < ways[area].size()) {
                    visit(ways[area][tried++].to);
                } else {
                    order.push_back(area);
                    path.pop_back();
                }
            }
        }
        return order;
    }

    void add_component(AreaId root) {
        const std::size_t added = reaches.size() / words;
        reaches.resize(reaches.size() + words);
        reaches[(added * words) + (added / 64)] = std::uint64_t{1} << (added % 64);
        component[root] = added;
        for (std::vector<AreaId> open{root}; !open.empty();) {
            const AreaId area = open.back();
            open.pop_back();
            for (const Exit exit : exits[area]) {
                if (component[exit.to] == none) {
                    component[exit.to] = added;
                    open.push_back(exit.to);
                }
                if (leads_to(added, component[exit.to])) continue;
                for (std::size_t word = 0; word < words; ++word) {
                    reaches[(added * words) + word] |= reaches[(component[exit.to] * words) + word];
                }
            }
        }
    }

    [[nodiscard]] bool leads_to(std::size_t from, std::size_t to) const {
        return ((reaches[(from * words) + (to / 64)] >> (to % 64)) & 1U) != 0;
    }

    static constexpr std::size_t none = SIZE_MAX;

    std::vector<Link> links;
    Exits exits;
    /// Each area's strongly connected component.
    Table<AreaId, std::size_t> component;
    /// `reaches` has a bitset of `words` words for each component: the components that it leads to.
    std::size_t words;
    std::vector<std::uint64_t> reaches;
};

AreaGraph::AreaGraph(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Result<AreaGraph, std::string> AreaGraph::create(std::size_t areas, std::vector<Link> links) {
    if (areas > most_areas) return failure("there may be at most " + std::to_string(most_areas) + " areas");
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index];
        if (link.from.index() >= areas || link.to.index() >= areas) {
            return failure("link " + std::to_string(index) + " ends in an area that is not there");
        }
        if (link.length < 0 || link.length > longest_link) {
            return failure("the length of link " + std::to_string(index) + " must be from 0 to 10^12");
        }
    }
    return AreaGraph(std::make_shared<const Data>(areas, std::move(links)));
}

bool AreaGraph::connects(AreaId from, AreaId to) const {
    const Data& data = *data_;
    return data.exits.contains(from) && data.exits.contains(to) &&
           data.leads_to(data.component[from], data.component[to]);
}

AreaRoute AreaGraph::route(AreaId from, AreaId to) const {
    AreaRoute found;
    if (!connects(from, to)) return found;
    const Data& data = *data_;
    std::vector<std::int64_t> lengths(data.exits.size(), INT64_MAX);
    Table<AreaId, Data::Exit> back(data.exits.size());
    found.work = paths::Wave(std::pmr::get_default_resource())
                     .run([&](std::uint32_t area) -> std::int64_t& { return lengths[area]; },
                          [&](const auto& reach) { reach(from.index(), 0); },
                          [&](std::uint32_t area, std::int64_t length, const auto& reach) {
                              for (const auto [next, link] : data.exits[AreaId{area}]) {
                                  if (reach(next.index(), length + data.links[link.index()].length)) {
                                      back[next] = {AreaId{area}, link};
                                  }
                              }
                              return area != to.index();
                          });
    found.length = lengths[to.index()];
    found.areas.push_back(to);
    for (AreaId area = to; area != from; area = back[area].to) {
        found.areas.push_back(back[area].to);
        found.links.push_back(back[area].link);
    }
    std::ranges::reverse(found.areas);
    std::ranges::reverse(found.links);
    return found;
}

bool AreaGraph::set_open(LinkId link, bool is_open) {
    if (link.index() >= data_->links.size()) return false;
    if (data_->links[link.index()].is_open == is_open) return true;
    std::vector<Link> links = data_->links;
    links[link.index()].is_open = is_open;
    data_ = std::make_shared<const Data>(data_->exits.size(), std::move(links));
    return true;
}

}  // namespace steelyard
