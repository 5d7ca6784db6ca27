#include "steelyard/carry/catalog.hpp"

#include <algorithm>
#include <utility>

#include "base/checksum.hpp"
#include "carry/catalog_data.hpp"
#include "carry/item_data.hpp"

namespace steelyard {
namespace {

/// It also puts the item's data in order.
std::optional<std::string> validate_item(const CatalogData& catalog, Item& item) {
    if (!is_weight_of_one(item.weight)) return "must weigh from 0 to 10^12";
    if (item.max_stack < 1) return "must have a max_stack of 1 or more";
    if (!item.bonus.valid()) return "has a bonus of more than 10^12 in size";
    if (!put_in_order(item.data)) return "must have at most 256 pieces of data, each with a name of its own";
    return item.container ? catalog.validate(*item.container) : std::nullopt;
}

}  // namespace

std::optional<std::string> CatalogData::validate(const Container& inside) const {
    if (inside.limit < 0 || inside.slots < 0) return "cannot have a negative limit or number of slots";
    if (inside.contents_percent < 0 || inside.contents_percent > 100) {
        return "must have a contents_percent from 0 to 100";
    }
    for (const std::string& word : inside.accepts) {
        if (ids.contains(word) || tags.contains(word)) continue;
        return "accepts '" + word + "', which is no item's name or tag";
    }
    return std::nullopt;
}

Count largest_stack(const Item& item) {
    if (is_individual(item) || item.bonus != Bonus{}) return 1;
    return Item::most_in_stack / std::max<Weight>(1, item.weight);
}

bool names(const Container& inside, const Item& item) {
    return std::ranges::any_of(inside.accepts, [&](const std::string& word) {
        return word == item.name || std::ranges::find(item.tags, word) != item.tags.end();
    });
}

Catalog::Catalog(std::shared_ptr<const CatalogData> data) : data_(std::move(data)) {}

Result<Catalog, std::string> Catalog::create(std::vector<Item> items) {
    CatalogData data;
    for (Item& item : items) {
        if (item.name.empty()) {
            return failure("item " + std::to_string(data.items.size() + 1) + " has no name");
        }
        if (!data.ids.emplace(item.name, ItemId{data.items.size()}).second) {
            return failure("two items are named '" + item.name + "'");
        }
        data.tags.insert(item.tags.begin(), item.tags.end());
        data.stamps.add(static_cast<std::uint32_t>(checksum(item.name)));
        data.name_ranks.add(0);
        data.items.add(std::move(item));
    }
    for (const ItemId id : data.items.ids()) {
        Item& item = data.items[id];
        if (const auto flaw = validate_item(data, item)) {
            return failure("the item '" + item.name + "' " + *flaw);
        }
        data.stack_sizes.add(std::min(item.max_stack, largest_stack(item)));
        if (item.container) data.containers.push_back(id);
    }
    std::uint32_t rank = 0;
    for (const auto& [name, id] : data.ids) data.name_ranks[id] = rank++;
    return Catalog(std::make_shared<const CatalogData>(std::move(data)));
}

ItemId Catalog::find(std::string_view name) const {
    const auto found = data_->ids.find(name);
    return found != data_->ids.end() ? found->second : ItemId{};
}

IdRange<ItemId> Catalog::ids() const {
    return data_->items.ids();
}

const Item& Catalog::operator[](ItemId id) const {
    return data_->items[id];
}

}  // namespace steelyard
