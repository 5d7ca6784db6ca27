#include <algorithm>
#include <map>
#include <set>

#include "content/items/json_tree.hpp"
#include "content/items/sheet.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

std::vector<Cell> keys_in_objects(const std::vector<const JsonContainer*>& objects) {
    std::vector<Cell> keys;
    std::set<std::string_view> seen;
    for (const JsonContainer* object : objects) {
        for (const auto& [key, value] : object->members) {
            if (seen.insert(key.text).second) keys.push_back(key);
        }
    }
    return keys;
}

Cell member_of(const JsonContainer& object, const std::vector<Cell>& keys,
               const std::vector<std::size_t>& columns, const Cell& otherwise) {
    for (const auto& [key, value] : object.members) {
        if (!columns.empty() && key.text == keys[columns.front()].text) return value;
    }
    return otherwise;
}

/// Whether a key is at most so many edits from another. The first letter must agree, so that "height" is no
/// misspelled "weight".
bool is_misspelling(std::string_view key, std::string_view meant, std::size_t edits) {
    constexpr std::size_t longest_key = 40;
    return std::max(key.size(), meant.size()) <= longest_key &&
           lower_case(key.substr(0, 1)) == lower_case(meant.substr(0, 1)) &&
           edit_distance(lower_case(key), lower_case(meant), edits + 1) <= edits;
}

/// Finds the items of a document, at whatever depth they are.
class ItemFinder {
public:
    ItemFinder(const std::vector<JsonContainer>& all, const ColumnChoice& choice)
        : all_(all), choice_(choice), facts_(all.size()) {
        for (std::size_t index = 0; index < all.size(); ++index) note_members(index);
        note_misspelled_weights();
        for (std::size_t index = all.size(); index-- > 1;) {
            facts_[all[index].parent].holds_weight |= facts_[index].has_weight || facts_[index].holds_weight;
        }
        find_wrapper_key();
        find_items();
    }

    [[nodiscard]] Sheet read() const {
        if (const JsonContainer* const nested = first_nested()) {
            throw SheetError("the weight is inside " + quote(nested->key.text) +
                                 ", apart from the item's name; put it beside the name",
                             nested->key.position);
        }
        const std::vector<Cell> keys = keys_in_objects(items_);
        const Columns columns(keys, choice_);
        if (all_.size() == 1 && columns.weights.empty() && columns.names.empty() && !choice_.weight) {
            return read_weights_by_name();
        }
        const bool are_named_by_key = columns.weights.size() == 1 && columns.names.empty() && !choice_.name &&
                                      !key_of(*items_.front()).text.empty();
        if (!columns.has_one_of_each() && !are_named_by_key) throw columns.objection(keys, choice_);

        const Cell& heading = keys[columns.weights.front()];
        Sheet sheet{heading, unit_in(heading.text), columns.has_weight_units};
        for (const JsonContainer* item : items_) {
            const ContainerInfo& facts = facts_of(*item);
            sheet.has_weight_units |= facts.unit != nullptr && facts.is_weight_unit;
            // Where other rows have names, a wrapper's id does not stand in for one that is missing.
            const Cell& no_name =
                wrapper_key_.empty() || are_named_by_key ? key_of(*item) : all_[item->parent].key;
            const Cell no_weight = facts.misspelled_weight != nullptr
                                       ? Cell{"", facts.misspelled_weight->position, false,
                                              "is missing; this key looks like a misspelling of it"}
                                       : Cell{"", item->key.position};
            sheet.rows.push_back({member_of(*item, keys, columns.ids, key_of(*item)),
                                  member_of(*item, keys, columns.names, no_name),
                                  member_of(*item, keys, columns.weights, no_weight),
                                  facts.unit != nullptr ? *facts.unit : Cell{}});
        }
        add_strays(sheet.rows);
        return sheet;
    }

private:
    struct ContainerInfo {
        bool has_weight = false;  ///< It may be misspelled.
        bool has_name = false;
        bool has_label = false;     ///< A name other than an id.
        bool holds_weight = false;  ///< Something inside it has one.
        bool is_list = false;       ///< What is directly inside it are items.
        bool is_weight_unit = false;
        const Cell* id = nullptr;
        const Cell* misspelled_weight = nullptr;  ///< The key.
        /// Its own, or else that of the nearest object around it that is no item.
        const Cell* unit = nullptr;
    };

    [[nodiscard]] const ContainerInfo& facts_of(const JsonContainer& container) const {
        return facts_[static_cast<std::size_t>(&container - all_.data())];
    }

    void note_members(std::size_t index) {
        const JsonContainer& container = all_[index];
        std::vector<Cell> keys;
        keys.reserve(container.members.size());
        for (const auto& [key, value] : container.members) keys.push_back(key);
        const Columns columns(keys, choice_);
        ContainerInfo& facts = facts_[index];
        facts = {.has_weight = !columns.weights.empty(), .has_name = !columns.names.empty()};
        facts.has_label = facts.has_name && columns.names != columns.ids;
        if (facts.has_weight && weight_key_.empty()) weight_key_ = keys[columns.weights.front()].text;
        if (!columns.ids.empty()) facts.id = &container.members[columns.ids.front()].second;
        const Cell* const unit =
            columns.units.empty() ? nullptr : &container.members[columns.units.front()].second;
        // Around the items, "units" may as well be a list of them.
        if (unit != nullptr && (facts.has_weight || columns.has_weight_units || unit_named(unit->text))) {
            facts.unit = unit;
            facts.is_weight_unit = columns.has_weight_units;
        } else if (index > 0 && !facts_[container.parent].has_weight) {
            facts.unit = facts_[container.parent].unit;
            facts.is_weight_unit = facts_[container.parent].is_weight_unit;
        }
    }

    /// An object whose weight is misspelled is an item wherever it is, so that it gets an error.
    void note_misspelled_weights() {
        if (weight_key_.empty()) return;
        for (std::size_t index = 0; index < all_.size(); ++index) {
            ContainerInfo& facts = facts_[index];
            const std::size_t edits = facts.has_name && weight_key_.size() > 4 ? 2 : 1;
            for (const auto& [key, value] : all_[index].members) {
                if (facts.has_weight) break;
                if (!is_misspelling(key.text, weight_key_, edits) || !looks_like_weight(value.text)) continue;
                facts.has_weight = true;
                facts.misspelled_weight = &key;
            }
        }
    }

    /// Many exports wrap each row, as in {"pk": 1, "fields": {...}}. Every object with a weight then has the
    /// same key, or in a list most do, since a slip in one row must not change how the others are read. With
    /// only one row, it takes a name, a list and other members to show a wrapper.
    void find_wrapper_key() {
        std::vector<const JsonContainer*> weighed;
        std::map<std::string_view, std::size_t> uses;
        for (const JsonContainer& container : all_) {
            if (!facts_of(container).has_weight) continue;
            if (container.depth < 2 || !all_[container.parent].is_object) return;
            weighed.push_back(&container);
            ++uses[container.key.text];
        }
        const auto usual =
            std::ranges::find_if(uses, [&](const auto& use) { return 2 * use.second > weighed.size(); });
        if (usual == uses.end()) return;
        const JsonContainer& first = *weighed.front();
        const auto is_in_list = [&](const JsonContainer* item) {
            return item->depth == first.depth && !all_[all_[item->parent].parent].is_object;
        };
        const bool are_in_list = std::ranges::all_of(weighed, is_in_list);
        const bool is_wrapped = weighed.size() > 1 ? uses.size() == 1 || are_in_list
                                                   : are_in_list && facts_of(first).has_name &&
                                                         all_[first.parent].members.size() > 1;
        if (is_wrapped) wrapper_key_ = usual->first;
    }

    /// The objects that have a weight, and those beside them, which lack one. With no weights, every object.
    void find_items() {
        std::set<std::size_t> depths;
        for (const JsonContainer& container : all_) {
            if (facts_of(container).has_weight) depths.insert(container.depth);
        }
        for (const JsonContainer& container : all_) {
            // A list as deep as one of items holds items too if they have names, though every weight in it be
            // misspelled.
            const ContainerInfo& facts = facts_of(container);
            const bool is_like_item =
                facts.has_name && container.depth > 1 && depths.contains(container.depth);
            if (container.depth == 0 || !(facts.has_weight || is_like_item)) continue;
            const bool is_wrapper = !wrapper_key_.empty() && all_[container.parent].is_object;
            facts_[is_wrapper ? all_[container.parent].parent : container.parent].is_list = true;
        }
        for (const JsonContainer& container : all_) {
            if (container.is_object && (depths.empty() || is_item(container))) items_.push_back(&container);
        }
    }

    [[nodiscard]] bool is_item(const JsonContainer& object) const {
        if (facts_of(object).has_weight) return true;
        if (object.depth == 0) return false;
        if (wrapper_key_.empty()) return facts_[object.parent].is_list;
        return object.depth > 1 && facts_[all_[object.parent].parent].is_list &&
               (object.key.text == wrapper_key_ || facts_of(object).has_label);
    }

    /// What the document calls an item, apart from its members.
    [[nodiscard]] const Cell& key_of(const JsonContainer& item) const {
        if (wrapper_key_.empty()) return item.key;
        const Cell* const id = facts_[item.parent].id;
        return id != nullptr ? *id : all_[item.parent].key;
    }

    /// An object with a weight and no name, inside one that has a name: the "stats" of an item, not an item.
    [[nodiscard]] const JsonContainer* first_nested() const {
        const auto has_name = [&](const JsonContainer* item) { return facts_of(*item).has_name; };
        // An id around a row does not make its wrapper the item, if other rows have their names inside.
        const bool are_names_inside = !wrapper_key_.empty() && std::ranges::any_of(items_, has_name);
        const auto nested = std::ranges::find_if(items_, [&](const JsonContainer* item) {
            if (!facts_of(*item).has_weight || has_name(item) || item->depth == 0) return false;
            return are_names_inside ? facts_[item->parent].has_label : facts_[item->parent].has_name;
        });
        return nested != items_.end() ? *nested : nullptr;
    }

    [[nodiscard]] Sheet read_weights_by_name() const {
        Sheet sheet;
        for (const auto& [name, weight] : all_.front().members) sheet.rows.push_back({{}, name, weight});
        return sheet;
    }

    /// Adds a bad row for each entry of a list of items that is no item, and might be meant for one.
    void add_strays(std::vector<ItemRow>& rows) const {
        const auto add = [&](const Cell& cell) {
            rows.push_back(
                {.name = cell, .fault = "this is among the items, but is not written as they are"});
        };
        std::set<std::size_t> parents;
        for (const JsonContainer* item : items_) parents.insert(item->parent);
        for (std::size_t index = 0; index < all_.size(); ++index) {
            const JsonContainer& container = all_[index];
            const ContainerInfo& facts = facts_[index];
            if (index > 0 && facts_[container.parent].is_list && !facts.holds_weight) {
                if (!container.values.empty() && !all_[container.parent].is_object) {
                    add(container.values.front());
                }
                const bool is_bare_wrapper =
                    container.is_object && !wrapper_key_.empty() && !parents.contains(index);
                if (is_bare_wrapper) add({"{...}", container.key.position});
            }
            if (!facts.is_list || facts.has_weight) continue;
            std::ranges::for_each(container.values, add);
            for (const auto& [key, value] : container.members) {
                const bool is_version = lower_case(key.text).find("version") != std::string::npos;
                if (!is_version && looks_like_weight(value.text)) add(key);
            }
        }
    }

    const std::vector<JsonContainer>& all_;
    const ColumnChoice& choice_;
    std::vector<ContainerInfo> facts_;  ///< One for each container.
    std::string weight_key_;            ///< The first weight's key in the document.
    std::string wrapper_key_;           ///< Empty unless the items are wrapped.
    std::vector<const JsonContainer*> items_;
};

}  // namespace

Sheet read_json_items(std::string_view text, const ColumnChoice& choice) {
    return ItemFinder(flatten_json(text), choice).read();
}

}  // namespace steelyard::content
