#include "world/systems/questions/question_system.hpp"

namespace steelyard {

std::unique_ptr<System> make_question_system(WorldState& state) {
    return std::make_unique<QuestionSystem>(state);
}

QuestionSystem::QuestionSystem(WorldState& state)
    : System(state),
      store_(state.store()),
      stage_{
          store_.declare(sparse_field("question.stage", stored_text).up_to(with_host).surviving_restart())},
      answer_{store_.declare(
          sparse_field("question.answer", stored_text).naming(stored_text).surviving_restart())},
      queue_(store_, "questions.queue", "questions.drawn", stored_text, /*survives_restart=*/true) {}

void QuestionSystem::tick(Phase phase) {
    if (phase != Phase::finish) return;
    count_tick(work_,
               queue_.serve(store_, state().data().question_budget, [this](TextId key, Work /*allowed*/) {
                   // The host may have answered while it waited.
                   if (store_.get(stage_, key) == queued) {
                       store_.set(stage_, key, with_host);
                       state().events().emplace_back(QuestionAsked{std::string(store_.texts()[key.index()])});
                   }
                   return Progress{};
               }));
}

void QuestionSystem::add_profile(std::vector<SystemWork>& lines) const {
    lines.emplace_back(work_).waiting = queue_.waiting(store_);
}

Plan QuestionSystem::plan(const Command& command) const {
    if (!is_key(command.key)) return refusal(Reason::text);
    if (command.verb == Command::Verb::ask) return {};
    if (command.text.empty() || command.text.size() > Command::longest_answer) return refusal(Reason::text);
    if (!was_asked(command.key)) return refusal(Reason::unasked);
    return answer_to(command.key) ? refusal(Reason::answered) : Plan{};
}

void QuestionSystem::ask(std::string_view key) {
    if (was_asked(key)) return;
    const TextId id = store_.intern(key);
    store_.set(stage_, id, queued);
    queue_.add(store_, id);
}

void QuestionSystem::answer(const std::string& key, std::string_view text) {
    const TextId id = store_.intern(key);
    store_.set(stage_, id, with_host);
    store_.set(answer_, id, reference_to(store_.intern(text)));
    state().events().emplace_back(QuestionAnswered{key});
}

bool QuestionSystem::was_asked(std::string_view key) const {
    return store_.get(stage_, store_.find_text(key)) != unasked;
}

std::optional<std::string_view> QuestionSystem::answer_to(std::string_view key) const {
    const auto text = referent<TextId>(store_.get(answer_, store_.find_text(key)));
    if (!text) return std::nullopt;
    return store_.texts()[text.index()];
}

std::vector<std::string> QuestionSystem::keys() const {
    std::vector<std::string> found;
    for (const auto [key, stage] : store_.entries(stage_.field)) {
        if (stage == with_host) found.emplace_back(store_.texts()[static_cast<std::size_t>(key)]);
    }
    return found;
}

}  // namespace steelyard
