#include "content/minds/packs.hpp"

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/minds/cast_draft.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

namespace fs = std::filesystem;

/// A pack's entries in these become its world's own.
constexpr std::array<std::string_view, 2> shared_tables{"things", "vars"};

void mark_file(Node& node, std::size_t file) {
    node.position.file = node.key_position.file = file;
    for (Node& child : node.children) mark_file(child, file);
}

void add_shared_tables(Node& root, Node pack, std::size_t file, ErrorLog& log) {
    for (Node& table : pack.children) {
        if (std::ranges::count(shared_tables, table.key) == 0 || !is_a(Node::Kind::table, &table, log)) {
            continue;
        }
        mark_file(table, file);
        const auto own = std::ranges::find(root.children, table.key, &Node::key);
        if (own == root.children.end()) {
            root.children.push_back(std::move(table));
        } else if (own->kind == Node::Kind::table) {
            std::ranges::move(table.children, std::back_inserter(own->children));
        }
    }
}

void read_pack(CastDraft& draft, std::string_view text) {
    const std::string_view outer = std::exchange(draft.source, without_byte_order_mark(text));
    const Node root = parse_toml(draft.source, draft.log);
    read_cast_tables(draft, top_fields(root, "a pack", keys_of_a_pack_and(shared_tables), draft.log));
    draft.source = outer;
}

}  // namespace

std::vector<fs::path> pack_files(const fs::path& path, const Files& files) {
    return list_folder(path, ".toml", files).value_or(std::vector{path});
}

/// What is wrong with the list or with a file is left for `read_packs` to report.
std::optional<Node> with_shared_tables(const Node& root, const Files& files, ErrorLog& log) {
    const fs::path folder = folder_of(utf8_path(log.origin_at({}).file));
    std::optional<Node> joined;
    std::size_t packs = 0;
    for (const Node& entry : one_or_many(root.find("packs"))) {
        if (entry.kind != Node::Kind::text) continue;
        for (const fs::path& path : pack_files(folder / utf8_path(entry.text), files)) {
            if (++packs > limits::packs) return joined;
            const auto text = read_text(path, limits::pack_bytes, files);
            if (!text) continue;
            log.within(utf8_text(path), [&] {
                Node pack = parse_toml(without_byte_order_mark(*text), log);
                if (std::ranges::none_of(shared_tables,
                                         [&](std::string_view key) { return pack.find(key) != nullptr; })) {
                    return;
                }
                if (!joined) joined = root;
                add_shared_tables(*joined, std::move(pack), log.file_number(utf8_text(path)), log);
            });
        }
    }
    return joined;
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
