#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/markup.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::report {

/// What every page has. It loads nothing and runs nothing, and its policy tells the browser so.
class Page {
public:
    /// The title is the program's own, and the summary is printable already.
    Page(std::string_view title, const std::string& summary, const std::vector<Diagnostics>& unread);

    [[nodiscard]] Element body() const { return body_; }
    [[nodiscard]] std::string html() const;

private:
    std::string_view title_;
    pugi::xml_document document_;
    Element body_;
};

/// What stands between backticks is set as code.
void add_sentence(Element parent, std::string_view text);

}  // namespace steelyard::report
