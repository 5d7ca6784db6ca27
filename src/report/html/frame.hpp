#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/markup.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::report {

/// What a section's heading and its row in the index say of one room or world.
struct PageEntry {
    std::string tone;  ///< The verdict's class in the style sheet.
    std::string verdict;
    std::string name;
    std::string file;
    std::optional<std::string> last_cell{};  ///< Only the index shows this.
};

/// What every page has. It loads nothing and runs nothing, and its policy tells the browser so.
class Page {
public:
    /// The title is the program's own, and the summary is printable already.
    Page(std::string_view title, const std::string& summary, const std::vector<Diagnostics>& unread);

    /// Starts a table that gets a row for each section that is added after it.
    void add_index(std::initializer_list<const char*> headings);
    /// The section's id is the noun and its number, as in "room-1". `figures` follows the file's name.
    [[nodiscard]] Element add_section(std::string_view noun, const PageEntry& entry,
                                      std::string_view figures);
    [[nodiscard]] std::string html() const;

private:
    std::string_view title_;
    pugi::xml_document document_;
    Element body_;
    std::optional<Element> index_;
    std::size_t sections_ = 0;
};

[[nodiscard]] Element add_figure(Element parent, std::string_view caption);

/// What stands between backticks is set as code.
void add_sentence(Element parent, std::string_view text);

}  // namespace steelyard::report
