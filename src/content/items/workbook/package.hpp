#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include "content/items/workbook/workbook.hpp"
#include "content/limits.hpp"

// The XML parts of an .xlsx file, and the links between them, as ECMA-376 lays them out.
namespace steelyard::content {

class Package {
public:
    struct Link {
        std::string id;
        std::string type;  ///< The last word of its address, such as "worksheet".
        std::string part;
    };

    /// The reader must outlive it.
    explicit Package(const PartReader& parts) : parts_(parts) {}

    /// Elements lose their namespaces' prefixes, which differ from one program to the next.
    [[nodiscard]] std::unique_ptr<pugi::xml_document> open(const std::string& part);
    /// Lists the links of a part. An empty name stands for the package itself.
    [[nodiscard]] std::vector<Link> links_of(const std::string& part);
    /// Counts bytes against the limit on all that is unpacked.
    void spend(std::size_t bytes);

private:
    const PartReader& parts_;
    std::size_t bytes_left_ = limits::workbook_bytes;
};

/// The id of the `Link` that an element refers to.
[[nodiscard]] std::string_view link_id_of(const pugi::xml_node& element);

}  // namespace steelyard::content
