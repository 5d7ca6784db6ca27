#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/checksum.hpp"
#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"
#include "report/finding.hpp"
#include "report/json.hpp"
#include "report/sarif_rules.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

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
/// repository. It cannot show a file through a link.
std::string uri_of(const std::string& file) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const auto resolved = [&](const fs::path& path) {
        // MinGW's library cannot resolve a path on a network share.
        const fs::path canonical = fs::weakly_canonical(path, ignored);
        return canonical.empty() ? path : canonical;
    };
    const fs::path whole = resolved(fs::absolute(content::utf8_path(file), ignored));
    const fs::path within = whole.lexically_relative(resolved(fs::current_path(ignored)));
    const bool is_within = !within.empty() && *within.begin() != "..";
    std::string uri = is_within ? "" : "file://";
    if (!is_within && whole.has_root_name()) uri += '/';
    for (const char c : content::utf8_text(is_within ? within : whole)) {
        const bool is_plain =
            (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
            std::string_view(is_within ? "/-._~" : "/-._~:").find(c) != std::string_view::npos;
        uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

/// Writes the results of one run.
class SarifResults {
public:
    void add(const Diagnostic& error) {
        const std::string message = content::printable(error.message);
        add("unreadable", "error", message, {error.file, error.line, error.column},
            uri_of(error.file) + "\n" + message);
    }

    void add(const CheckedRoom& checked, const Finding& finding, bool is_strict) {
        std::string_view level = finding.level == Finding::Level::note ? "note" : "error";
        if (finding.level == Finding::Level::warning && !is_strict) level = "warning";
        const Origin* const origin = finding.headline.origin != nullptr
                                         ? finding.headline.origin
                                         : origin_of(checked.room, Sources::whole);
        const std::string& name = checked.room.name();
        const std::string text = content::printable(name) + ": " + finding_text(checked, finding, "");
        Json& result = add(
            finding.rule, level, content::trimmed(text), origin != nullptr ? *origin : Origin{checked.file},
            fmt::format("{}\n{}\n{}", uri_of(checked.file), checked.level ? name : "", finding.subject));
        for (const Remark& reason : finding.reasons) {
            if (reason.origin == nullptr) continue;
            Json& related = result["relatedLocations"];
            Json location = location_of(*reason.origin);
            location.update(
                {{"id", related.size()}, {"message", message_of(content::printable(reason.text))}});
            related.push_back(location);
        }
        result["properties"] = {{"room", name}};
    }

    [[nodiscard]] const Json& json() const { return results_; }

private:
    /// Code scanning takes two results with one rule, file and `primaryLocationLineHash` for one alert, and
    /// would make that hash from the line alone. So it is made from `identity`, which says what the result is
    /// about and not where that is.
    Json& add(std::string_view rule, std::string_view level, std::string_view text, const Origin& origin,
              std::string_view identity) {
        const std::string hash = hexadecimal(checksum(fmt::format("{}\n{}", rule, identity)));
        results_.push_back(
            {{"ruleId", rule},
             {"ruleIndex", std::ranges::find(sarif_rules, rule, &SarifRule::id) - sarif_rules.begin()},
             {"level", level},
             {"message", message_of(text)},
             {"locations", Json::array({location_of(origin)})},
             {"partialFingerprints",
              {{"primaryLocationLineHash", fmt::format("{}:{}", hash, ++uses_of_hash_[hash])}}}});
        return results_.back();
    }

    /// Keeps the first byte of each code point, so a column is an index. An unreadable file counts as empty.
    const std::vector<std::string>& lines_of(const std::string& file) {
        const auto [entry, is_new] = lines_.try_emplace(file, 1);
        if (!is_new) return entry->second;
        const std::string text =
            content::read_text(content::utf8_path(file), content::limits::tiled_bytes).value_or("");
        for (std::string_view rest = content::without_byte_order_mark(text); !rest.empty();
             rest.remove_prefix(content::first_code_point(rest).size())) {
            if (rest.front() == '\n') {
                entry->second.emplace_back();
            } else {
                entry->second.back() += rest.front();
            }
        }
        return entry->second;
    }

    /// The region runs to the end of the word that begins there.
    Json location_of(const Origin& origin) {
        const std::size_t line = std::max<std::size_t>(origin.line, 1);
        const std::size_t column = std::max<std::size_t>(origin.column, 1);
        const std::vector<std::string>& lines = lines_of(origin.file);
        const std::string_view text = line <= lines.size() ? lines[line - 1] : std::string_view{};
        const std::string_view rest = text.substr(std::min(column - 1, text.size()));
        const std::size_t length = std::min(rest.find_first_of(" \t\r=:,.(){}[]<>", 1), rest.size());
        return {{"physicalLocation",
                 {{"artifactLocation", {{"uri", uri_of(origin.file)}}},
                  {"region",
                   {{"startLine", line},
                    {"startColumn", column},
                    {"endLine", line},
                    {"endColumn", column + length}}}}}};
    }

    Json results_ = Json::array();
    std::map<std::string, std::size_t> uses_of_hash_;
    std::map<std::string, std::vector<std::string>> lines_;
};

Json rule_json(const SarifRule& rule) {
    return {{"id", rule.id},
            {"shortDescription", message_of(rule.summary)},
            {"fullDescription", message_of(rule.description)},
            {"help", message_of(rule.help)}};
}

}  // namespace

std::string check_sarif(const CheckedRooms& all) {
    SarifResults results;
    for (const Diagnostics& errors : all.unread) {
        for (const Diagnostic& error : errors) results.add(error);
    }
    for (const CheckedRoom& checked : all.rooms) {
        for (const Finding& finding : findings_of(checked)) results.add(checked, finding, all.is_strict);
    }
    const Json driver{
        {"name", "Steelyard"}, {"version", STEELYARD_VERSION}, {"rules", array_of(sarif_rules, rule_json)}};
    const Json run{
        {"tool", {{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results.json()}};
    return on_one_line({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                        {"version", "2.1.0"},
                        {"runs", Json::array({run})}}) +
           "\n";
}

}  // namespace steelyard::report
