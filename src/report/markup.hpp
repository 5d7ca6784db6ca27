#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include <pugixml.hpp>

#include "content/text.hpp"

namespace steelyard::report {

/// An element of XML or HTML. Pages are built as trees and never from strings, so users' text stays text.
class Element {
public:
    using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

    explicit Element(pugi::xml_node node) : node_(node) {}
    explicit Element(pugi::xml_document& document) : node_(document.root()) {}

    // NOLINTBEGIN(modernize-use-nodiscard): an element is often added for good.
    Element add(const char* tag, Attributes attributes = {}) const {
        pugi::xml_node child = pugi::xml_node(node_).append_child(tag);
        for (const auto& [name, value] : attributes) {
            child.append_attribute(name) = content::printable(value).c_str();
        }
        return Element(child);
    }

    /// Its lines must be printable already.
    Element add_lines(const std::string& lines) const {
        pugi::xml_node(node_).append_child(pugi::node_pcdata).set_value(lines.c_str());
        return *this;
    }

    Element add_text(std::string_view text) const { return add_lines(content::printable(text)); }
    // NOLINTEND(modernize-use-nodiscard)

private:
    pugi::xml_node node_;
};

[[nodiscard]] inline std::string text_of(const pugi::xml_document& document, unsigned int format) {
    // No stream is passed, so pugixml may have been built with another standard library.
    struct Writer final : pugi::xml_writer {
        void write(const void* data, std::size_t size) override {
            text.append(static_cast<const char*>(data), size);
        }

        std::string text;
    } writer;
    document.save(writer, "  ", format | pugi::format_no_declaration);
    return std::move(writer.text);
}

}  // namespace steelyard::report
