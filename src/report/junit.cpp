#include <algorithm>

#include "report/finding.hpp"
#include "report/markup.hpp"

namespace steelyard::report {
namespace {

/// A proven fault is a failure. A room that is undecided or cannot be read is an error.
const char* outcome_of(const CheckedRoom& checked, bool is_strict) {
    if (checked.result.has_fault() || (is_strict && !checked.result.warnings.empty())) return "failure";
    return checked.result.stopped_by ? "error" : nullptr;
}

void add_case(Element suite, const CheckedRoom& checked, bool is_strict) {
    const Element test = suite.add(
        "testcase", {{"name", checked.room.name()}, {"classname", checked.label()}, {"file", checked.file}});
    const std::vector<Finding> findings = findings_of(checked);
    if (const char* const outcome = outcome_of(checked, is_strict)) {
        test.add(outcome, {{"type", findings.front().rule}, {"message", findings.front().headline.text}})
            .add_lines(check_text(checked, false));
    } else if (!findings.empty()) {
        test.add("system-out").add_lines(check_text(checked, false));
    }
}

}  // namespace

std::string check_junit(const CheckedRooms& all) {
    const auto count = [&](std::string_view wanted) {
        return static_cast<std::size_t>(std::ranges::count_if(all.rooms, [&](const CheckedRoom& checked) {
            const char* const outcome = outcome_of(checked, all.is_strict);
            return outcome != nullptr && outcome == wanted;
        }));
    };
    const Element::Attributes totals{{"name", "steelyard"},
                                     {"tests", std::to_string(all.rooms.size() + all.unread.size())},
                                     {"failures", std::to_string(count("failure"))},
                                     {"errors", std::to_string(count("error") + all.unread.size())}};
    pugi::xml_document document;
    const Element suite = Element(document).add("testsuites", totals).add("testsuite", totals);
    for (const Diagnostics& errors : all.unread) {
        const Diagnostic& first = errors.front();
        const Element error = suite
                                  .add("testcase", {{"name", "line " + std::to_string(first.line)},
                                                    {"classname", first.file},
                                                    {"file", first.file}})
                                  .add("error", {{"type", "unreadable"}, {"message", first.message}});
        for (const Diagnostic& each : errors) error.add_lines(each.text() + "\n");
    }
    for (const CheckedRoom& checked : all.rooms) add_case(suite, checked, all.is_strict);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + text_of(document, pugi::format_indent);
}

}  // namespace steelyard::report
