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

void Page::add_index(std::initializer_list<const char*> headings) {
    const Element head = index_.emplace(body_.add("table")).add("tr");
    for (const char* heading : headings) head.add("th").add_text(heading);
}

Element Page::add_section(std::string_view noun, const PageEntry& entry, std::string_view figures) {
    const std::string id = fmt::format("{}-{}", noun, ++sections_);
    const auto add_badge = [&](Element parent) {
        parent.add("span", {{"class", "badge " + entry.tone}}).add_text(entry.verdict);
        return parent;
    };
    if (index_) {
        const Element row = index_->add("tr");
        add_badge(row.add("td"));
        row.add("td").add("a", {{"href", "#" + id}}).add_text(entry.name);
        row.add("td", {{"class", "aside"}}).add_text(entry.file);
        if (entry.last_cell) row.add("td").add_text(*entry.last_cell);
    }
    const Element section = body_.add("section", {{"id", id}});
    add_badge(section.add("h2")).add_text(entry.name);
    section.add("p", {{"class", "aside"}}).add_text(fmt::format("{}: {}", entry.file, figures));
    return section;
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

Element add_figure(Element parent, std::string_view caption) {
    const Element figure = parent.add("figure");
    figure.add("figcaption").add_text(caption);
    return figure;
}

void add_sentence(Element parent, std::string_view text) {
    for (bool is_code = false; !text.empty(); is_code = !is_code) {
        const std::string_view part = text.substr(0, text.find('`'));
        (is_code ? parent.add("code") : parent).add_text(part);
        text.remove_prefix(std::min(text.size(), part.size() + 1));
    }
}

}  // namespace steelyard::report
