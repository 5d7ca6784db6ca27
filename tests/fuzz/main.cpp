// libFuzzer's entry points. STEELYARD_FUZZ names the target, and its seeds are written to STEELYARD_CORPUS.

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

#include "fuzz/targets.hpp"

namespace {

using steelyard::test::FuzzTarget;

const FuzzTarget& chosen_target() {
    static const FuzzTarget target = [] {
        const char* const name = std::getenv("STEELYARD_FUZZ");
        const auto targets = steelyard::test::fuzz_targets();
        const auto found = std::ranges::find(targets, name != nullptr ? name : "", &FuzzTarget::name);
        if (found == targets.end()) throw std::invalid_argument("STEELYARD_FUZZ names no target");
        return *found;
    }();
    return target;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* const corpus = std::getenv("STEELYARD_CORPUS");
    if (corpus == nullptr) return 0;
    int number = 0;
    for (const steelyard::Bytes& seed : chosen_target().seeds()) {
        std::ofstream(std::filesystem::path(corpus) / ("seed-" + std::to_string(++number)), std::ios::binary)
            << std::string(seed.begin(), seed.end());
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target().run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
