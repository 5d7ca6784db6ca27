#pragma once

#include <deque>
#include <functional>

#include "base/table.hpp"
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
    /// One that the loader makes when it is first wanted, unless a file has taken its name.
    HookId own_hook(const story::Hook& hook, TextPosition position);

    /// Says that an author wrote it there, and expects it to happen.
    void note(StoryEventId event, std::string_view noun, TextPosition position) const {
        cast.note(SoakPlan::Part::event, story.events[event].name, noun, position);
    }

    /// `within` is an event whose options are looked at first.
    [[nodiscard]] StoryEventId event_named(const Node& name, StoryEventId within = {}) const;
    [[nodiscard]] HookId find_hook(std::string_view name) const;
    [[nodiscard]] story::StoryEvent& operator[](StoryEventId id) { return story.events[id]; }

    /// For expressions that can name those roles, and all that a story has.
    [[nodiscard]] Frame frame_of(std::span<const story::Role> roles) const;
    [[nodiscard]] story::Test test(const Node& node, const Frame& frame) const;
    /// One that the loader adds: that a term is other than 0, or with `is_wanted` false, that it is 0.
    [[nodiscard]] static story::Test test(const std::string& written, Term term, bool is_wanted = true);

    /// Has it run once all of this file's events are declared.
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
    template <class RowId>
    using Ids = std::map<std::string, RowId, std::less<>>;

    template <class RowId, class Row>
    RowId enter(Table<RowId, Row>& table, Ids<RowId>& ids, Row row, std::string_view plural,
                TextPosition position);
    template <class RowId>
    [[nodiscard]] RowId find(const Ids<RowId>& ids, std::string_view name) const;
    [[nodiscard]] std::optional<Resolved> resolve(const Reference& reference) const;
    void report_endless_circles() const;

    Ids<StoryEventId> events_;
    Ids<HookId> hooks_;
    Ids<story::MarkId> marks_;
    std::deque<std::function<void()>> later_;
    /// Of the last so many events, which are this file's.
    std::vector<TextPosition> positions_;
};

/// What an event is to be, beyond what its table says.
struct EventPlan {
    /// It has its name, and whatever else its maker settles: a hook, the roles that it is given, tests,
    /// effects.
    story::StoryEvent like;
    std::string_view noun = "event";
    /// Keys that its maker reads itself; and whether the player chooses it, which gives it others.
    std::vector<std::string_view> more_keys{};
    bool is_option = false;
    bool can_branch = true;
    /// It is there in case another cannot happen, so it need never happen itself.
    bool is_fallback = false;
    std::map<std::string, std::string, std::less<>> words{};
};

// events.cpp
/// Declares the event of a table, with its options. The rest is read `later`.
StoryEventId declare_event(StoryDraft& draft, const Node& entry, EventPlan plan);
/// One that follows from another, and is given all of its roles.
[[nodiscard]] story::StoryEvent sequel_to(const story::StoryEvent& event, std::string_view name);
[[nodiscard]] story::FollowUp follow_up_with_the_same_roles(const StoryDraft& draft, StoryEventId next,
                                                            Tick delay = 0);

// hooks.cpp
void read_hooks(StoryDraft& draft, const Node* table);
/// The `on` of that event: a hook's name, or its table.
[[nodiscard]] HookId read_on(StoryDraft& draft, const Node& on, const std::string& event);
[[nodiscard]] story::Pick read_pick(const Node* node, story::Pick fallback, ErrorLog& log);
/// Gives an event its hook, and the hook's roles.
void hang_on(const StoryDraft& draft, HookId hook, story::StoryEvent& event);
/// Reports a name that a role cannot have.
void add_role(const StoryDraft& draft, std::vector<story::Role>& roles, const std::string& name,
              TextPosition position);

// Each of these makes hooks and events of the tables of its name.
void read_deck(StoryDraft& draft, const Fields& top);
void read_director(StoryDraft& draft, const Fields& top);
void read_requests(StoryDraft& draft, const Node* table);
/// Before the characters, since each form is a stat.
void declare_forms(CastDraft& draft, const Node* table);
void read_forms(StoryDraft& draft, const Node* table);
void read_procedures(StoryDraft& draft, const Node* table);

/// `[soak]`, once every file is read.
void read_soak(StoryDraft& draft, const Node* table);

/// All of those, in a world's file or a pack.
void read_story_tables(StoryDraft& draft, const Fields& top);

}  // namespace steelyard::content
