#include "world/questions.hpp"

#include <algorithm>

#include "steelyard/world/command.hpp"

namespace steelyard {

bool is_key(std::string_view text) {
    const auto is_blank_or_control = [](char byte) {
        return static_cast<std::uint8_t>(byte) <= ' ' || byte == '\x7F';
    };
    return !text.empty() && text.size() <= Command::longest_key &&
           std::ranges::none_of(text, is_blank_or_control);
}

Questions::Questions(Store& store)
    : stage_{store.declare({.name = "question.stage",
                            .shape = Field::Shape::sparse,
                            .owner = stored_text,
                            .low = 0,
                            .high = with_host})},
      answer_{store.declare({.name = "question.answer",
                             .shape = Field::Shape::sparse,
                             .owner = stored_text,
                             .refers_to = stored_text})},
      queue_(store, "questions.queue", "questions.drawn", stored_text) {}

bool Questions::was_asked(const Store& store, std::string_view key) const {
    return store.get(stage_, store.find_text(key)) != unasked;
}

std::optional<std::string_view> Questions::answer_to(const Store& store, std::string_view key) const {
    const auto text = referent<TextId>(store.get(answer_, store.find_text(key)));
    if (!text) return std::nullopt;
    return store.texts()[text.index()];
}

std::vector<std::string> Questions::keys(const Store& store) const {
    std::vector<std::string> found;
    for (const auto [key, stage] : store.entries(stage_.field)) {
        if (stage == with_host) found.emplace_back(store.texts()[static_cast<std::size_t>(key)]);
    }
    return found;
}

void Questions::ask(Store& store, std::string_view key) const {
    if (was_asked(store, key)) return;
    const TextId id = store.intern(key);
    store.set(stage_, id, queued);
    queue_.add(store, id);
}

void Questions::answer(Store& store, std::string_view key, std::string_view text) const {
    const TextId id = store.intern(key);
    store.set(stage_, id, with_host);
    store.set(answer_, id, reference_to(store.intern(text)));
}

Work Questions::put(Store& store, const Budget& budget, std::pmr::vector<Event>& events) const {
    return queue_.serve(store, budget, [&](TextId key, Work /*allowed*/) {
        // The host may have answered while it waited.
        if (store.get(stage_, key) == queued) {
            store.set(stage_, key, with_host);
            events.emplace_back(QuestionAsked{std::string(store.texts()[key.index()])});
        }
        return Progress{};
    });
}

}  // namespace steelyard
