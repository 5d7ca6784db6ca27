#include "content/minds/packs.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/minds/cast_draft.hpp"
#include "content/room/common.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

namespace fs = std::filesystem;

void read_pack(CastDraft& draft, std::string_view text) {
    const std::string_view outer = std::exchange(draft.source, without_byte_order_mark(text));
    const Node root = parse_toml(draft.source, draft.log);
    check_format(root, draft.log);
    const std::vector<std::string_view> keys = keys_of_a_pack_and();
    const Fields top(&root, "a pack", keys, draft.log);
    top.report_missing({"format"}, "'format = 1' at the top");
    read_cast_tables(draft, top);
    draft.source = outer;
}

}  // namespace

std::vector<fs::path> pack_files(const fs::path& path, const Files& files) {
    return list_folder(path, ".toml", files).value_or(std::vector{path});
}

void read_packs(CastDraft& draft, const Node* list, const Files& files) {
    const fs::path folder = folder_of(draft.log.origin_at({}).file);
    std::set<std::string> names;
    for (const Node& entry : entries_of(Node::Kind::array, list, draft.log)) {
        if (!is_a(Node::Kind::text, &entry, draft.log)) continue;
        for (const fs::path& path : pack_files(folder / entry.text, files)) {
            if (names.size() == limits::packs) {
                draft.log.stop(entry.position, fmt::format("there may be at most {} packs", limits::packs));
            }
            const std::string name = name_of_file(path);
            const auto text = read_text(path, limits::room_file_bytes, files);
            draft.setting.note_file(path.string());
            if (!text) {
                draft.log.report(entry.position,
                                 fmt::format("the pack {}: {}", quote(path.string()), text.error()));
            } else if (!is_name(name) || !names.insert(name).second) {
                draft.log.report(entry.position,
                                 fmt::format("a pack is named after its file, and {} {}", quote(name),
                                             is_name(name) ? "comes twice" : "is not a valid name"));
            } else {
                draft.prefix = name + ".";
                draft.log.within(path.string(), [&] { read_pack(draft, *text); });
            }
        }
    }
    draft.prefix.clear();
}

}  // namespace steelyard::content
