// Uses the shared library as an engine does: from threads that come and go, with paths in UTF-8. Run it in a
// folder that has the zone heavy-key as "clé 天秤".
#include <atomic>
#include <cstdio>
#include <string_view>
#include <thread>
#include <vector>

#include <steelyard.h>

namespace {

/// The failure belongs to the thread, and is destroyed when that ends.
bool names_the_missing_file() {
    sy_room* room = nullptr;
    return sy_load_room("clé 天秤/où.toml", SY_NO_ID, &room) != SY_OK &&
           std::string_view(sy_last_error()->message).find("clé 天秤/où.toml") != std::string_view::npos;
}

bool proves_the_zone() {
    sy_room* room = nullptr;
    const sy_check_result* result = nullptr;
    const bool is_proved = sy_load_room("clé 天秤/zone.toml", SY_NO_ID, &room) == SY_OK &&
                           sy_check(room, nullptr, nullptr, nullptr, &result) == SY_OK &&
                           result->verdict == SY_VERDICT_OK;
    sy_release(room);
    return is_proved;
}

}  // namespace

int main() {
    std::atomic<int> failures = 0;
    for (int round = 0; round < 8; ++round) {
        std::vector<std::jthread> threads(4);
        for (std::jthread& thread : threads) {
            thread = std::jthread([&] { failures += names_the_missing_file() && proves_the_zone() ? 0 : 1; });
        }
    }
    std::printf("%d failures\n", failures.load());
    return failures;
}
