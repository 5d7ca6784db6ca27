#include "report/wording.hpp"

#include <fmt/core.h>

namespace steelyard::report {

std::string grouped(std::uint64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string percent(Fraction fraction) {
    return fmt::format("{}", static_cast<double>(fraction.parts) / Fraction::parts_in_percent);
}

std::string_view name_of(Burden burden) {
    if (burden == Burden::light) return "light";
    return burden == Burden::burdened ? "burdened" : "full";
}

}  // namespace steelyard::report
