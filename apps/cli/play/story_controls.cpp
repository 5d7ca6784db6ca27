#include "cli/play/story_controls.hpp"

#include <charconv>
#include <ostream>

#include "cli/play/story_menu.hpp"
#include "report/story/story_report.hpp"
#include "report/wording.hpp"
#include "world/room_data.hpp"

namespace steelyard::cli {
namespace {

class StoryPlayer {
public:
    StoryPlayer(PlaySession& session, const Console& console)
        : session_(session), world_(session.world()), console_(console) {}

    void play() {
        say(world_.room().name());
        if (world_.tick() == 0) step({});
        while (true) {
            wait_for_a_choice();
            const StoryMenu menu(world_);
            show(menu);
            session_.keep_up();
            const auto line = read_line(console_.in);
            if (!line || line->text == "q" || line->text == "quit") return;
            console_.out << '\n';
            obey(menu, line->text);
        }
    }

private:
    [[nodiscard]] bool is_playing() const { return world_.status() == Status::playing; }
    [[nodiscard]] Tick day() const { return CastData::of(world_.room().cast()).settings.day; }

    void say(std::string_view text) const {
        console_.out << report::wrapped(report::passage(text)) << "\n\n";
    }

    /// Returns whether anything was told, or asked. A prompt's words come with its options.
    bool step(std::span<const Command> commands) {
        session_.step(commands);
        bool is_eventful = false;
        for (const Event& event : world_.events()) {
            const auto* const fired = std::get_if<StoryEventFired>(&event);
            if (fired == nullptr) continue;
            const bool prompts = RoomData::of(world_.room()).story.events[fired->event].prompts();
            const std::string text = prompts ? "" : world_.text_of(*fired);
            if (!text.empty()) say(text);
            is_eventful = is_eventful || prompts || !text.empty();
        }
        return is_eventful;
    }

    /// False if nothing happened in all that time.
    bool wait_for_news(Tick ticks) {
        for (; ticks > 0 && is_playing(); --ticks) {
            if (step({})) return true;
        }
        return false;
    }

    /// This stops after a while, since a story may have nothing more to ask.
    void wait_for_a_choice() {
        constexpr Tick longest = 100'000;
        constexpr int most_passages = 50;
        const Tick until = world_.tick() + longest;
        for (int told = 0; told < most_passages && world_.tick() < until && is_playing() &&
                           StoryMenu(world_).commands.empty();) {
            told += step({}) ? 1 : 0;
        }
    }

    void show(const StoryMenu& menu) const {
        if (is_playing()) {
            console_.out << menu.text << (menu.must_choose ? "A number" : "A number, or Enter to wait");
        } else {
            for (const Meter& meter : world_.meters()) {
                if (!meter.ending.empty()) say(meter.ending);
            }
            console_.out << report::meters_text(world_)
                         << (world_.status() == Status::won ? "The end. You have won"
                                                            : "The end. r begins again");
        }
        console_.out << "; u undo, q quit: " << std::flush;
    }

    void give(const Command& command) {
        const Outcome outcome = world_.preview(command);
        if (!outcome.ok) {
            say("Refused: " + report::refusal_text(world_, command, outcome.reason) + ".");
            return;
        }
        history_.push_back(session_.checkpoint());
        step({&command, 1});
        while (is_playing() && world_.busy_for() > 0) step({});
    }

    void undo() {
        say(history_.empty() ? "There is nothing to undo." : "Undone.");
        if (history_.empty()) return;
        session_.rewind(history_.back());
        history_.pop_back();
    }

    void obey(const StoryMenu& menu, const std::string& line) {
        std::size_t number = 0;
        const bool is_a_number =
            std::from_chars(line.data(), line.data() + line.size(), number).ptr == line.data() + line.size();
        if (line == "u" || line == "undo") {
            undo();
        } else if (line.empty() && is_playing() && !menu.must_choose) {
            history_.push_back(session_.checkpoint());
            if (!wait_for_news(std::max<Tick>(1, day() / 8))) say("Time passes.");
        } else if (is_a_number) {
            number >= 1 && number <= menu.commands.size() ? give(menu.commands[number - 1])
                                                          : say("Choose a number from the list.");
        } else if (const auto command = parse_command(world_.room(), line == "r" ? "restart" : line)) {
            give(*command);
        } else {
            say(report::turn_text(world_, {line, std::nullopt, {.reason = command.error()}}));
        }
    }

    PlaySession& session_;
    const World& world_;
    const Console& console_;
    std::vector<Checkpoint> history_;
};

}  // namespace

void play_story(PlaySession& session, const Console& console) {
    StoryPlayer(session, console).play();
}

}  // namespace steelyard::cli
