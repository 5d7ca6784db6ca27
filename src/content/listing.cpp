#include "content/listing.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/minds/cast_draft.hpp"
#include "content/minds/packs.hpp"
#include "content/text.hpp"

namespace steelyard::content {

Listing listing_of(const std::filesystem::path& file) {
    Listing listing;
    if (extension_of(file) != ".toml") return listing;
    const auto text = read_text(file, limits::room_file_bytes);
    if (!text) return listing;
    const auto paths_in = [&](const Node* list) {
        std::vector<std::filesystem::path> paths;
        for (const Node& entry : list != nullptr ? std::span(list->children) : std::span<const Node>{}) {
            if (entry.kind == Node::Kind::text) paths.push_back(file.parent_path() / utf8_path(entry.text));
        }
        return paths;
    };
    ErrorLog::attempt([&](ErrorLog& log) {
        const Node root = parse_toml(without_byte_order_mark(*text), log);
        listing.parts = paths_in(root.find("rooms"));
        for (const std::filesystem::path& entry : paths_in(root.find("packs"))) {
            std::ranges::move(pack_files(entry, {}), std::back_inserter(listing.parts));
        }
        const std::vector<std::string_view> keys = keys_of_a_pack_and();
        listing.may_be_pack = std::ranges::all_of(
            root.children, [&](const Node& entry) { return std::ranges::count(keys, entry.key) > 0; });
    });
    return listing;
}

}  // namespace steelyard::content
