#include "content/tiled/document.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"

namespace steelyard::content::tiled {

const Json& Documents::parse(std::string_view text, const std::filesystem::path& path) {
    text = without_byte_order_mark(text);
    File& file = files_.emplace_back(File{utf8_text(path), end_, {end_}});
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view glyph = first_code_point(rest);
        rest.remove_prefix(glyph.size());
        for (std::size_t byte = 1; byte < glyph.size(); ++byte) file.continuations.push_back(end_ + byte);
        end_ += glyph.size();
        if (glyph == "\n") file.line_starts.push_back(end_);
    }
    // An error can be at the end of a file.
    ++end_;
    const bool is_xml = is_among(extension_of(path), {".tmx", ".tsx", ".tx", ".xml"});
    file.root = is_xml ? parse_xml(text, file.start) : parse_json(text, file.start);
    return file.root;
}

const Json& Documents::open(const std::filesystem::path& path, std::string_view what) {
    const std::filesystem::path plain = utf8_path(normal_path(path));
    if (const auto known = opened_.find(plain); known != opened_.end()) return *known->second;
    includes_.insert(utf8_text(plain));
    const auto within = [&](std::string_view why) {
        return fmt::format("in the {} '{}': {}", what, normal_path(plain), why);
    };
    std::error_code ignored;
    if (!reader_ && !is_regular_file(plain, ignored)) throw Fault(within("there is no such file"));
    const auto text = read_text(plain, limits::tiled_bytes, reader_);
    if (!text) throw Fault(within(text.error()));
    try {
        return *opened_.emplace(plain, &parse(*text, plain)).first->second;
    } catch (const Fault& fault) {
        throw Fault(within(fault.what()), fault.location);
    }
}

Origin Documents::origin_of(Location location) const {
    const File& file = *std::prev(std::ranges::upper_bound(files_, location, {}, &File::start));
    const auto line = std::prev(std::ranges::upper_bound(file.line_starts, location));
    const auto continuations = std::ranges::lower_bound(file.continuations, location) -
                               std::ranges::lower_bound(file.continuations, *line);
    return {file.path, static_cast<std::size_t>(line - file.line_starts.begin()) + 1,
            static_cast<std::size_t>(location - *line) - static_cast<std::size_t>(continuations) + 1};
}

bool Documents::is_in_map(Location location) const {
    return files_.size() < 2 || location < files_[1].start;
}

const Json& empty_object() {
    static const Json none = Json::object();
    return none;
}

const Json& list_in(const Json& object, const char* key) {
    static const Json none = Json::array();
    const auto found = object.find(key);
    if (found == object.end()) return none;
    if (!found->is_array()) {
        throw Fault(quote(key) + " is not a list, as Tiled has written it since 1.2; save the file again",
                    location_of(object));
    }
    return *found;
}

const Json& member_in(const Json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end()) throw Fault(quote(key) + " is missing", location_of(object));
    return *found;
}

std::string text_in(const Json& object, const char* key) {
    if (const auto found = object.find(key); found != object.end() && !found->is_string()) {
        throw Fault(fmt::format("{} must be text, not {}", quote(key), found->type_name()),
                    location_of(object));
    }
    return object.value(key, "");
}

std::string name_in(const Json& object) {
    if (!object.contains("name")) throw Fault("'name' is missing", location_of(object));
    return text_in(object, "name");
}

double number_in(const Json& object, const char* key, double fallback) {
    if (const auto found = object.find(key); found != object.end() && !found->is_number()) {
        throw Fault(fmt::format("{} must be a number, not {}", quote(key), found->type_name()),
                    location_of(object));
    }
    const double number = object.value(key, fallback);
    const bool is_tile = std::string_view(key).ends_with("gid");
    if (is_tile ? number < 0 || number > UINT32_MAX : std::abs(number) > 1e9) {
        throw Fault(quote(key) + " is out of range", location_of(object));
    }
    return number;
}

std::string_view word_in(const Json& object, const char* key, std::initializer_list<std::string_view> words) {
    const std::string written = text_in(object, key);
    const auto* const found = written.empty() ? words.begin() : std::ranges::find(words, written);
    if (found != words.end()) return *found;
    throw Fault(
        fmt::format("{} is {}, and must be one of {}", quote(key), quote(written), fmt::join(words, ", ")),
        location_of(object));
}

}  // namespace steelyard::content::tiled
