#include "content/items/json_tree.hpp"

#include <set>
#include <sstream>

#include <nlohmann/json.hpp>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Json = nlohmann::json;

class JsonFlattener final : public Json::json_sax_t {
public:
    explicit JsonFlattener(std::string_view text) : stream_(std::string(text)), locator_(text) {}

    std::vector<JsonContainer> run() {
        constexpr bool ignore_comments = true;
        Json::sax_parse(stream_, this, Json::input_format_t::json, true, ignore_comments);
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
        throw SheetError("the key " + quote(text) + " comes twice in one object", key_.position);
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view what = error.what();
        throw SheetError("this is not valid JSON: " + std::string(what.substr(what.find(": ") + 2)),
                         locator_.at(offset - 1));
    }

private:
    /// Makes a cell that is positioned at the last character that was read.
    Cell cell(std::string_view text, bool is_number = false) {
        const auto read =
            static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return {std::string(trimmed_of_all_spaces(text)), locator_.at(read - 1), is_number};
    }

    bool add(std::string_view text, bool is_number = false) {
        if (current_ == SIZE_MAX) return true;
        JsonContainer& container = containers_[current_];
        if (container.is_object) {
            container.members.emplace_back(key_, cell(text, is_number));
        } else if (!text.empty()) {
            container.values.push_back(cell(text, is_number));
        }
        return true;
    }

    bool open(bool is_object) {
        const bool has_key = current_ != SIZE_MAX && containers_[current_].is_object;
        if (has_key) add(is_object ? "{...}" : "[...]");
        const std::size_t depth = current_ != SIZE_MAX ? containers_[current_].depth + 1 : 0;
        containers_.push_back({current_, depth, is_object, has_key ? key_ : cell("")});
        current_ = containers_.size() - 1;
        return true;
    }

    bool close() {
        current_ = containers_[current_].parent;
        return true;
    }

    std::istringstream stream_;
    PositionFinder locator_;
    std::vector<JsonContainer> containers_;
    std::set<std::pair<std::size_t, std::string>> keys_;
    std::size_t current_ = SIZE_MAX;
    Cell key_;
};

}  // namespace

std::vector<JsonContainer> flatten_json(std::string_view text) {
    return JsonFlattener(text).run();
}

}  // namespace steelyard::content
