#include <algorithm>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "content/text.hpp"
#include "content/tiled/document.hpp"

namespace steelyard::content::tiled {
namespace {

/// Builds what the library's own parser would, but notes where each object starts and refuses a repeated key.
class JsonBuilder : public nlohmann::json_sax<Json> {
public:
    JsonBuilder(std::string_view text, Location start) : in_(std::string(text)), start_(start) {}

    [[nodiscard]] Json document() {
        Json::sax_parse(in_, this);
        return std::move(root_);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open({{location_key, last_byte_read()}}); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (open_.back()->contains(name)) throw Fault(quote(name) + " is given twice", last_byte_read());
        next_ = &(*open_.back())[name];
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's message starts with an id and a position, and may end with any amount of the file.
        std::string_view why = error.what();
        why = why.substr(0, why.find("; last read"));
        why.remove_prefix(why.find(why.find(": ") != std::string_view::npos ? ": " : "] ") + 2);
        throw Fault("not valid JSON: " + std::string(why), start_ + std::max<std::size_t>(bytes_read, 1) - 1);
    }

private:
    /// The parser reads nothing ahead of a bracket or a string.
    Location last_byte_read() {
        const std::streamoff read = in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        return start_ + static_cast<Location>(read) - 1;
    }

    bool add(Json value) {
        if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
        *next_ = std::move(value);
        return true;
    }

    bool open(Json container) {
        // An element of XML is an object within a list here.
        if (open_.size() > 2 * deepest_element) throw Fault("this is nested too deeply", last_byte_read());
        add(std::move(container));
        open_.push_back(next_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::istringstream in_;
    Location start_;
    Json root_;
    /// The lists and objects that are not yet closed, outermost first.
    std::vector<Json*> open_;
    /// Where the next value goes, unless that is in a list.
    Json* next_ = &root_;
};

}  // namespace

Json parse_json(std::string_view text, Location start) {
    return JsonBuilder(text, start).document();
}

}  // namespace steelyard::content::tiled
