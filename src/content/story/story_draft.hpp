#pragma once

#include <deque>
#include <functional>

#include "content/minds/cast_draft.hpp"
#include "story/definition.hpp"

namespace steelyard::content {

/// A story while its files are being read. In each file every event is declared first, with its roles, so
/// that any can name any other. Their rules are read after that.
class StoryDraft {
public:
    explicit StoryDraft(CastDraft& cast_draft) : cast(cast_draft), log(cast_draft.log) {}

    /// Reports a name that is taken. It fills in the family, unless that is given.
    StoryEventId add_event(story::StoryEvent event, TextPosition position);
    HookId add_hook(story::Hook hook, TextPosition position);
    story::MarkId add_mark(std::string name, TextPosition position);
    /// Finds or adds a hook that the loader makes. It reports a file's own hook of that name.
    HookId own_hook(const story::Hook& hook, TextPosition position);

    /// Records where an author wrote an event, which a soak then expects to happen.
    void note(StoryEventId event, std::string_view noun, TextPosition position) const {
        cast.note(SoakPlan::Part::event, story.events[event].name, noun, position);
    }

    /// `within` is an event whose options are looked at first.
    [[nodiscard]] StoryEventId event_named(const Node& name, StoryEventId within = {}) const;
    [[nodiscard]] HookId find_hook(std::string_view name) const;
    [[nodiscard]] story::StoryEvent& operator[](StoryEventId id) { return story.events[id]; }

    /// The frame for expressions that can name these roles, and the story's events and marks.
    [[nodiscard]] Frame frame_of(std::span<const story::Role> roles) const;
    [[nodiscard]] story::Test test(const Node& node, const Frame& frame) const;
    /// Adds one condition, or a list of them, to an event. They must be text.
    void add_tests(StoryEventId event, const Node* conditions, const Frame& frame);
    /// Makes a test that a term is not 0. If `is_wanted` is false, it tests that the term is 0.
    [[nodiscard]] static story::Test test(const std::string& written, Term term, bool is_wanted = true);

    /// Defers work until all of this file's events are declared.
    void later(std::function<void()> work) { later_.push_back(std::move(work)); }
    void finish_file();

    CastDraft& cast;
    ErrorLog& log;
    story::StoryDefinition story;
    /// From `[deck]` and `[director]`, for cards and beats in any file.
    Tick cooldown_of_cards = 0;
    std::optional<Term> tension;
    /// The roles of this file whose names have been found to be near no template's.
    std::set<std::string> open_roles;

private:
    template <class RowId, class Row>
    RowId enter(Table<RowId, Row>& table, Row row, std::string_view plural, TextPosition position);
    template <class RowId, class Row>
    [[nodiscard]] RowId find(const Table<RowId, Row>& table, std::string_view name) const;
    [[nodiscard]] std::optional<Resolved> resolve(const Reference& reference) const;
    void report_endless_circles() const;

    std::deque<std::function<void()>> later_;
    /// Where this file's events were written. They are the last in the table.
    std::vector<TextPosition> positions_;
};

/// What an event is to be, beyond what its table says.
struct EventPlan {
    /// It has its name, and whatever else its maker settles: a hook, the roles that it is given, tests,
    /// effects.
    story::StoryEvent like;
    std::string_view noun = "event";
    /// Keys that its maker reads itself; and whether the player chooses it, which gives it others.
    KeyList more_keys{};
    bool is_option = false;
    bool can_branch = true;
    /// It is there in case another cannot happen, so it need never happen itself.
    bool is_fallback = false;
    std::map<std::string, std::string, std::less<>> words{};
};

/// Declares the event of a table, with its options. The rest is read `later`.
StoryEventId declare_event(StoryDraft& draft, const Node& entry, EventPlan plan);
/// Makes an event that follows from another, and is given all of that one's roles.
[[nodiscard]] story::StoryEvent sequel_to(const story::StoryEvent& event, std::string_view name);
[[nodiscard]] story::FollowUp plain_follow_up(const StoryDraft& draft, StoryEventId next, Tick delay = 0);

HookId read_hook(StoryDraft& draft, const Node& entry, std::string name);
/// Reads an event's `on`, which is a hook's name or its table.
[[nodiscard]] HookId read_on(StoryDraft& draft, const Node& on, const std::string& event);
[[nodiscard]] story::Pick read_pick(const Node* node, story::Pick fallback, ErrorLog& log);
/// Gives an event its hook, and the hook's roles.
void attach_hook(const StoryDraft& draft, HookId hook, story::StoryEvent& event);
/// Reports a name that a role cannot have.
void add_role(const StoryDraft& draft, std::vector<story::Role>& roles, const std::string& name,
              TextPosition position);

// Each of these makes hooks and events of the tables of its name.
void read_deck(StoryDraft& draft, const Fields& top);
void read_director(StoryDraft& draft, const Fields& top);
void read_requests(StoryDraft& draft, const Node* table);
/// Call this before reading characters, since each form is a stat.
void declare_forms(CastDraft& draft, const Node* table);
void read_forms(StoryDraft& draft, const Node* table);
void read_procedures(StoryDraft& draft, const Node* table);

/// `[soak]`, once every file is read.
void read_soak(StoryDraft& draft, const Node* table);

/// Reads all the story tables of a world's file or a pack.
void read_story_tables(StoryDraft& draft, const Fields& top);

}  // namespace steelyard::content
