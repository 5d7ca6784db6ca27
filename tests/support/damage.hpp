#pragma once

#include <string>

#include "steelyard/base/bytes.hpp"

namespace steelyard::test {

/// Calls `visit(damaged, how)` with every truncation, every flipped bit and byte, and a byte too many.
template <class Visitor>
void for_each_damage(const Bytes& whole, const Visitor& visit) {
    for (std::size_t size = 0; size < whole.size(); ++size) {
        const ByteView start = ByteView(whole).first(size);
        visit(Bytes(start.begin(), start.end()), "cut to " + std::to_string(size));
    }
    Bytes changed = whole;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        for (const int mask : {1, 2, 4, 8, 16, 32, 64, 128, 255}) {
            changed[at] = static_cast<std::uint8_t>(whole[at] ^ mask);
            visit(changed, "changed at " + std::to_string(at));
        }
        changed[at] = whole[at];
    }
    changed.push_back(0);
    visit(changed, "longer");
}

/// Whether the error says that the bytes are damaged, or not of their kind at all, and says so in words.
[[nodiscard]] inline bool names_the_damage(const ReadError& error) {
    const auto says = [&](const char* words) { return error.message.find(words) != std::string::npos; };
    if (error.kind == ReadError::Kind::damaged) return says("damaged") || says("cut short");
    return error.kind == ReadError::Kind::foreign && (says("does not begin like") || says("is empty"));
}

}  // namespace steelyard::test
