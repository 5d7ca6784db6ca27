#include <ostream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/zip_archive.hpp"
#include "content/file.hpp"
#include "content/items/import.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"
#include "report/wording.hpp"

namespace steelyard::cli {
namespace {

Result<content::ImportOptions, std::string> options_of(const ImportRequest& request) {
    constexpr std::string_view units = "mg, g, kg, t, oz or lb";
    const auto unit = content::GameUnit::read(request.unit);
    if (!unit) {
        return failure(fmt::format("--unit: expected {}, perhaps after a number as in 0.25lb; found {}",
                                   units, content::quote(request.unit)));
    }
    content::ImportOptions options{.unit = *unit,
                                   .columns = {request.name_column, request.weight_column},
                                   .round = request.round,
                                   .sheet = request.sheet};
    if (request.table_unit) {
        options.table_unit = content::unit_named(*request.table_unit);
        if (!options.table_unit) {
            return failure(fmt::format("--table-unit: expected {}; found {}", units,
                                       content::quote(*request.table_unit)));
        }
    }
    if (request.decimal) {
        options.decimal_mark =
            *request.decimal == "comma" ? content::DecimalMark::comma : content::DecimalMark::point;
    }
    return options;
}

Result<content::Import, Diagnostics> read_table(const std::string& path,
                                                const content::ImportOptions& options) {
    const auto text = content::read_within(path, content::limits::item_table_bytes);
    if (!text) return content::fault_of(path, text.error());
    if (!ZipArchive::is_zip(*text)) return content::import_items(*text, path, options);
    ZipArchive archive(*text);
    return content::import_workbook(
        [&](const std::string& name, std::size_t most) { return archive.read(name, most); }, path, options);
}

void show_as(std::string_view kind, const Diagnostics& remarks, const Console& console) {
    for (const auto& [file, line, column, message] : remarks) {
        console.err << content::printable(
                           fmt::format("{}:{}:{}: {}: {}", file, line, column, kind, message)) +
                           "\n";
    }
}

}  // namespace

ExitStatus import_command(const ImportRequest& request, const Console& console) {
    const auto options = options_of(request);
    if (!options) {
        console.err << content::printable(options.error()) << '\n';
        return ExitStatus::bad_input;
    }
    const auto table = read_table(request.table, *options);
    if (!console.accepts(table)) return ExitStatus::bad_input;

    show_as(request.skip_bad ? "skipped" : "error", table->bad_rows, console);
    show_as("note", table->notes, console);
    if (table->items.empty() || (!table->bad_rows.empty() && !request.skip_bad)) {
        console.err << fmt::format(
            "Nothing is imported: {} cannot be read{}.\n", report::counted(table->bad_rows.size(), "row"),
            table->items.empty() ? ", and there are no others" : "; mend them, or give --skip-bad");
        return ExitStatus::bad_input;
    }
    console.out << "# A weight of 1 is " << content::printable(request.unit) << ".\n" << table->toml();
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
