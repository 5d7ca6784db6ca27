#include <ostream>

#include "cli/commands.hpp"
#include "report/production/production_report.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::cli {

ExitStatus rates_command(const RatesRequest& request, const Console& console) {
    const auto file = RoomFile::open(request.room);
    if (!console.accepts(file)) return ExitStatus::bad_input;
    const auto room = file->room(1);
    if (!console.accepts(room)) return ExitStatus::bad_input;
    const economy::Rates rates(*room, request.moves.value_or(economy::Rates::usual_work));
    console.out << (request.json ? report::rates_json(rates) + "\n" : report::rates_text(rates));
    if (rates.faults() > 0) return ExitStatus::fault;
    return rates.is_decided() ? ExitStatus::ok : ExitStatus::undecided;
}

}  // namespace steelyard::cli
