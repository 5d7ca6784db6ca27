#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include <nlohmann/json.hpp>

#include "content/items/sheet.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Json = nlohmann::json;

/// An object or an array. A member that is one itself is listed with a stand-in for its value.
struct Container {
    std::size_t parent = SIZE_MAX;
    bool is_object = false;
    Cell key{};  ///< In its parent. In an array it has a position and no text.
    std::vector<std::pair<Cell, Cell>> members{};
};

/// Flattens a document, keeping what a DOM would lose: positions, numbers as written, and repeated keys.
class Flattener final : public Json::json_sax_t {
public:
    explicit Flattener(std::string_view text) : stream_(std::string(text)), locator_(text) {}

    Result<std::vector<Container>, SheetError> run() {
        constexpr bool ignore_comments = true;
        if (!Json::sax_parse(stream_, this, Json::input_format_t::json, true, ignore_comments)) {
            return failure(error_);
        }
        return std::move(containers_);
    }

    // clang-format off
    bool null() override { return add(""); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value), true); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value), true); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return add(text, true); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    // clang-format on

    bool key(string_t& text) override {
        key_ = cell(text);
        if (keys_.emplace(current_, text).second) return true;
        error_ = {key_.position, "the key " + quote(text) + " comes twice in one object"};
        return false;
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view what = error.what();
        error_ = {locator_.at(offset - 1),
                  "this is not valid JSON: " + std::string(what.substr(what.find(": ") + 1 + 1))};
        return false;
    }

private:
    /// At the last character that was read.
    Cell cell(std::string_view text, bool is_number = false) {
        const auto read =
            static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return {std::string(trimmed_of_all_spaces(text)), locator_.at(read - 1), is_number};
    }

    bool add(std::string_view text, bool is_number = false) {
        if (current_ != SIZE_MAX && containers_[current_].is_object) {
            containers_[current_].members.emplace_back(key_, cell(text, is_number));
        }
        return true;
    }

    bool open(bool is_object) {
        const bool has_key = current_ != SIZE_MAX && containers_[current_].is_object;
        add(is_object ? "{...}" : "[...]");
        containers_.push_back({current_, is_object, has_key ? key_ : cell("")});
        current_ = containers_.size() - 1;
        return true;
    }

    bool close() {
        current_ = containers_[current_].parent;
        return true;
    }

    std::istringstream stream_;
    Locator locator_;
    std::vector<Container> containers_;
    std::set<std::pair<std::size_t, std::string>> keys_;
    std::size_t current_ = SIZE_MAX;
    Cell key_;
    SheetError error_;
};

std::vector<Cell> keys_of(const std::vector<const Container*>& objects) {
    std::vector<Cell> keys;
    std::set<std::string_view> seen;
    for (const Container* object : objects) {
        for (const auto& [key, value] : object->members) {
            if (seen.insert(key.text).second) keys.push_back(key);
        }
    }
    return keys;
}

/// The objects that have a weight, and those beside them, which lack one. With none, every object.
std::vector<const Container*> items_among(const std::vector<Container>& containers,
                                          const ColumnChoice& choice) {
    std::set<std::size_t> lists;
    for (const Container& container : containers) {
        if (!Columns(keys_of({&container}), choice).weights.empty()) lists.insert(container.parent);
    }
    // A list beside one of items holds items too if they have names, though every weight in it be misspelled.
    std::set<std::size_t> holders;
    for (const std::size_t list : lists) {
        if (list != SIZE_MAX) holders.insert(containers[list].parent);
    }
    for (const Container& container : containers) {
        const bool is_beside =
            container.parent != SIZE_MAX && holders.contains(containers[container.parent].parent);
        if (is_beside && !Columns(keys_of({&container}), choice).names.empty()) {
            lists.insert(container.parent);
        }
    }
    std::vector<const Container*> items;
    for (const Container& container : containers) {
        if (container.is_object && (lists.empty() || lists.contains(container.parent))) {
            items.push_back(&container);
        }
    }
    return items;
}

/// An object with a weight and no name, inside one that has a name: the "stats" of an item, not an item.
const Container* first_nested(const std::vector<const Container*>& items,
                              const std::vector<Container>& containers, const ColumnChoice& choice) {
    std::set<std::size_t> seen;
    for (const Container* item : items) {
        const Columns own(keys_of({item}), choice);
        if (own.weights.empty() || !own.names.empty() || item->parent == SIZE_MAX ||
            !seen.insert(item->parent).second) {
            continue;
        }
        if (!Columns(keys_of({&containers[item->parent]}), choice).names.empty()) return item;
    }
    return nullptr;
}

Cell member_of(const Container& object, const std::vector<Cell>& keys,
               const std::vector<std::size_t>& columns, const Cell& otherwise) {
    for (const auto& [key, value] : object.members) {
        if (!columns.empty() && key.text == keys[columns.front()].text) return value;
    }
    return otherwise;
}

}  // namespace

Result<Sheet, SheetError> read_json_items(std::string_view text, const ColumnChoice& choice) {
    const auto containers = Flattener(text).run();
    if (!containers) return failure(containers.error());
    const std::vector<const Container*> items = items_among(*containers, choice);
    if (const Container* const nested = first_nested(items, *containers, choice)) {
        return failure(
            SheetError{nested->key.position, "the weight is inside " + quote(nested->key.text) +
                                                 ", apart from the item's name; put it beside the name"});
    }
    const std::vector<Cell> keys = keys_of(items);
    const Columns columns(keys, choice);

    Sheet sheet;
    if (containers->size() == 1 && columns.weights.empty() && columns.names.empty() && !choice.weight) {
        for (const auto& [name, weight] : containers->front().members) {
            ItemRow& row = sheet.rows.emplace_back();
            row.name = name;
            row.weight = weight;
        }
        return sheet;
    }
    const bool are_named_by_key = columns.weights.size() == 1 && columns.names.empty() && !choice.name &&
                                  !items.front()->key.text.empty();
    if (auto objection = columns.objection(keys, choice); objection && !are_named_by_key) {
        return failure(std::move(*objection));
    }

    sheet.weight_heading = keys[columns.weights.front()];
    sheet.unit = unit_in(sheet.weight_heading.text);
    for (const Container* item : items) {
        sheet.rows.push_back({member_of(*item, keys, columns.ids, item->key),
                              member_of(*item, keys, columns.names, item->key),
                              member_of(*item, keys, columns.weights, {"", item->key.position}),
                              member_of(*item, keys, columns.units, {})});
    }
    return sheet;
}

}  // namespace steelyard::content
