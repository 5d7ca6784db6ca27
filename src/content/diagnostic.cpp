#include "steelyard/content/diagnostic.hpp"

#include <fmt/format.h>

#include "content/text.hpp"

namespace steelyard {

std::string Diagnostic::text() const {
    return content::printable(fmt::format("{}:{}:{}: error: {}", file, line, column, message));
}

}  // namespace steelyard
