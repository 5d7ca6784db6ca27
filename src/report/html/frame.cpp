#include "report/html/frame.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/html/style.hpp"

namespace steelyard::report {

Page::Page(std::string_view title, const std::string& summary, const std::vector<Diagnostics>& unread)
    : title_(title), body_(Element(document_).add("body")) {
    body_.add("h1").add_text(title);
    body_.add("p").add_lines(summary);
    for (const Diagnostics& errors : unread) {
        const Element text = body_.add("article", {{"class", "fault"}}).add("pre");
        for (const Diagnostic& error : errors) text.add_lines(error.text() + "\n");
    }
}

std::string Page::html() const {
    return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
</head>
{}
</html>
)",
                       title_, page_style,
                       text_of(document_, pugi::format_raw | pugi::format_no_empty_element_tags));
}

void add_sentence(Element parent, std::string_view text) {
    for (bool is_code = false; !text.empty(); is_code = !is_code) {
        const std::string_view part = text.substr(0, text.find('`'));
        (is_code ? parent.add("code") : parent).add_text(part);
        text.remove_prefix(std::min(text.size(), part.size() + 1));
    }
}

}  // namespace steelyard::report
