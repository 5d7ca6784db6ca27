#include "content/items/workbook/package.hpp"

#include <filesystem>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "content/file.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

struct PrefixRemover final : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        const std::string_view name = node.name();
        if (const std::size_t colon = name.find(':'); colon != std::string_view::npos) {
            node.set_name(std::string(name.substr(colon + 1)).c_str());
        }
        return true;
    }
};

}  // namespace

void Package::spend(std::size_t bytes) {
    if (bytes > bytes_left_) {
        throw SheetError(fmt::format("a workbook may unpack to at most {} MiB",
                                     limits::workbook_bytes / limits::mebibyte));
    }
    bytes_left_ -= bytes;
}

std::unique_ptr<pugi::xml_document> Package::open(const std::string& part) {
    const auto bytes = parts_(part, bytes_left_ + 1);
    if (!bytes) throw SheetError("this is not a whole .xlsx workbook: " + bytes.error());
    spend(bytes->size());
    auto document = std::make_unique<pugi::xml_document>();
    // A run of rich text may be one space.
    const pugi::xml_parse_result parsed = document->load_buffer(
        bytes->data(), bytes->size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!parsed) {
        throw SheetError(fmt::format("this is not a whole .xlsx workbook: {} is not valid XML: {}",
                                     quote(part), parsed.description()));
    }
    PrefixRemover remover;
    document->traverse(remover);
    return document;
}

std::vector<Package::Link> Package::links_of(const std::string& part) {
    const std::size_t name_start = part.rfind('/') + 1;
    const std::string folder = part.substr(0, name_start);
    const auto document = open(fmt::format("{}_rels/{}.rels", folder, part.substr(name_start)));
    std::vector<Link> links;
    for (const pugi::xml_node link : document->document_element().children("Relationship")) {
        const std::string type = link.attribute("Type").value();
        const std::string target = link.attribute("Target").value();
        const std::filesystem::path path =
            utf8_path(target.starts_with('/') ? target.substr(1) : folder + target);
        spend(folder.size());
        links.push_back({link.attribute("Id").value(), type.substr(type.rfind('/') + 1),
                         utf8_text(path.lexically_normal())});
    }
    return links;
}

std::string_view link_id_of(const pugi::xml_node& element) {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (std::string_view(attribute.name()).ends_with(":id")) return attribute.value();
    }
    return {};
}

}  // namespace steelyard::content
