#include "content/minds/packs.hpp"

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/minds/cast_draft.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

namespace fs = std::filesystem;

void read_pack(CastDraft& draft, std::string_view text) {
    const std::string_view outer = std::exchange(draft.source, without_byte_order_mark(text));
    const Node root = parse_toml(draft.source, draft.log);
    read_cast_tables(draft, top_fields(root, "a pack", keys_of_a_pack_and(), draft.log));
    draft.source = outer;
}

}  // namespace

std::vector<fs::path> pack_files(const fs::path& path, const Files& files) {
    return list_folder(path, ".toml", files).value_or(std::vector{path});
}

void read_packs(CastDraft& draft, const Node* list, const Files& files) {
    const fs::path folder = folder_of(utf8_path(draft.log.origin_at({}).file));
    std::set<std::string> names;
    for (const Node* const entry : texts_among(entries_of(Node::Kind::array, list, draft.log), draft.log)) {
        for (const fs::path& path : pack_files(folder / utf8_path(entry->text), files)) {
            if (names.size() == limits::packs) {
                draft.stop(entry->position, "there may be at most {} packs", limits::packs);
            }
            const std::string name = name_of_file(path);
            const auto text = read_text(path, limits::pack_bytes, files);
            draft.setting.note_file(utf8_text(path));
            if (!text) {
                draft.report(entry->position, "the pack {}: {}", quote(utf8_text(path)), text.error());
            } else if (!is_name(name) || !names.insert(name).second) {
                draft.report(entry->position, "a pack is named after its file, and {} {}", quote(name),
                             is_name(name) ? "comes twice" : "is not a valid name");
            } else {
                draft.prefix = name + ".";
                draft.log.within(utf8_text(path), [&] { read_pack(draft, *text); });
            }
        }
    }
    draft.prefix.clear();
}

}  // namespace steelyard::content
