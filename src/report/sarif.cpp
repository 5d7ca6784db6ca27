#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "content/text.hpp"
#include "report/finding.hpp"
#include "report/json.hpp"
#include "world/definition.hpp"

namespace steelyard::report {
namespace {

struct Rule {
    std::string_view id;
    std::string_view description;
};

constexpr std::array<Rule, 21> rules{{
    {"unreadable", "A room file cannot be read."},
    {"unsolvable", "No sequence of commands wins."},
    {"softlock", "The player can get stuck."},
    {"never", "What should never hold can."},
    {"requires", "A solution avoids what is required."},
    {"min_actions", "A solution is too short."},
    {"unique", "A scale does not have exactly one combination."},
    {"undecided", "A limit ended the search with a question open."},
    {"cut_short", "The search for a warning or a cause was cut short."},
    {"dead_end", "Only a reset rescues a dead end."},
    {"destructible", "A needed thing can be destroyed."},
    {"body_weight", "The player's own weight can trip a scale."},
    {"carried_things", "What the player carries can trip a scale."},
    {"starts_on", "A scale is on at the start."},
    {"skippable", "A solution can skip a scale."},
    {"mixed_weights", "Hidden and shown weights are mixed in a room."},
    {"first_scale_hidden", "A zone's first scale hides its weights."},
    {"no_legend", "A zone's first scale has no legend."},
    {"mixed_units", "A zone's rooms use different units."},
    {"many_things", "A scale has more than six things."},
    {"many_targets", "A pan has three or more targets."},
}};
static_assert(std::ranges::all_of(warning_names, [](std::string_view name) {
    return std::ranges::count(rules, name, &Rule::id) == 1;
}));

/// In a SARIF message, braces are placeholders and square brackets make links.
Json message_of(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '[' || c == ']' || c == '\\') escaped += '\\';
        if (c == '{' || c == '}') escaped += c;
        escaped += c;
    }
    return {{"text", escaped}};
}

/// A path within the working directory is given from there, which is how code scanning finds it in a
/// repository.
std::string uri_of(const std::string& file) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path whole = fs::absolute(file, ignored).lexically_normal();
    const fs::path within = whole.lexically_relative(fs::current_path(ignored));
    const bool is_within = !within.empty() && *within.begin() != "..";
    std::string uri = is_within ? "" : "file://";
    if (!is_within && whole.has_root_name()) uri += '/';
    for (const char c : (is_within ? within : whole).generic_string()) {
        const bool is_plain =
            (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
            std::string_view(is_within ? "/-._~" : "/-._~:").find(c) != std::string_view::npos;
        uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

Json location_of(const Origin& origin) {
    return {{"physicalLocation",
             {{"artifactLocation", {{"uri", uri_of(origin.file)}}},
              {"region",
               {{"startLine", std::max<std::size_t>(origin.line, 1)},
                {"startColumn", std::max<std::size_t>(origin.column, 1)}}}}}};
}

Json result_of(std::string_view rule, std::string_view level, std::string_view text, const Origin& origin) {
    return {{"ruleId", rule},
            {"ruleIndex", std::ranges::find(rules, rule, &Rule::id) - rules.begin()},
            {"level", level},
            {"message", message_of(text)},
            {"locations", Json::array({location_of(origin)})}};
}

Json result_of(const CheckedRoom& checked, const Finding& finding, bool is_strict) {
    std::string_view level = finding.level == Finding::Level::note ? "note" : "error";
    if (finding.level == Finding::Level::warning && !is_strict) level = "warning";
    const Origin* const origin = finding.headline.origin != nullptr ? finding.headline.origin
                                                                    : origin_of(checked.room, Sources::whole);
    const std::string text =
        content::printable(checked.room.name()) + ": " + finding_text(checked, finding, "");
    Json result = result_of(finding.rule, level, content::trimmed(text),
                            origin != nullptr ? *origin : Origin{checked.file});
    for (const Remark& reason : finding.reasons) {
        if (reason.origin == nullptr) continue;
        Json& related = result["relatedLocations"];
        Json location = location_of(*reason.origin);
        location.update({{"id", related.size()}, {"message", message_of(content::printable(reason.text))}});
        related.push_back(location);
    }
    result["properties"] = {{"room", checked.room.name()}};
    return result;
}

}  // namespace

std::string check_sarif(const CheckedRooms& all) {
    Json results = Json::array();
    for (const Diagnostics& errors : all.unread) {
        for (const auto& [file, line, column, message] : errors) {
            results.push_back(
                result_of("unreadable", "error", content::printable(message), {file, line, column}));
        }
    }
    for (const CheckedRoom& checked : all.rooms) {
        for (const Finding& finding : findings_of(checked)) {
            results.push_back(result_of(checked, finding, all.is_strict));
        }
    }
    const Json driver{{"name", "Steelyard"},
                      {"version", STEELYARD_VERSION},
                      {"rules", array_of(rules, [](const Rule& rule) {
                           return Json{{"id", rule.id}, {"shortDescription", message_of(rule.description)}};
                       })}};
    const Json run{{"tool", {{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results}};
    return on_one_line({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                        {"version", "2.1.0"},
                        {"runs", Json::array({run})}}) +
           "\n";
}

}  // namespace steelyard::report
