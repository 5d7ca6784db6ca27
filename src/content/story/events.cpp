// An event's table: its roles, its rules, its options and what follows it.

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "content/spelling.hpp"
#include "content/story/story_draft.hpp"
#include "content/text.hpp"
#include "steelyard/world/command.hpp"

namespace steelyard::content {
namespace {

using story::FollowUp;
using story::StoryEvent;

Fields fields_of(const StoryDraft& draft, const Node& entry, const EventPlan& plan) {
    std::vector<std::string_view> keys = plan.more_keys;
    const auto add = [&](std::initializer_list<std::string_view> more) { keys.insert(keys.end(), more); };
    add({"text", "if", "roles", "may_be_gone", "cooldown", "once", "set", "add", "then"});
    plan.is_option ? add({"label", "takes"}) : add({"chance", "weight", "instead"});
    if (plan.can_branch) add({"options", "pick", "consent", "within", "otherwise"});
    return {&entry, fmt::format("the {} {}", plan.noun, quote(entry.key)), keys_of_world_effects_and(keys),
            draft.log, keys_of_the_top};
}

Text label_from(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return {{{std::move(name)}}};
}

void allow_gone_roles(StoryDraft& draft, StoryEventId id, std::size_t roles) {
    for (story::Role& role : std::span(draft[id].roles).first(roles)) role.may_be_gone = true;
    for (const StoryEventId option : draft[id].options) allow_gone_roles(draft, option, roles);
}

class EventReader {
public:
    EventReader(StoryDraft& draft, const Node& entry, EventPlan plan)
        : draft_(draft),
          cast_(draft.cast),
          entry_(entry),
          fields_(fields_of(draft, entry, plan)),
          plan_(std::move(plan)) {}

    StoryEventId declare() {
        StoryEvent event = std::move(plan_.like);
        event.given = static_cast<std::uint32_t>(event.roles.size());
        declare_roles(event.roles);
        event.pick = read_pick(fields_.find("pick"), event.pick, draft_.log);
        id_ = draft_.add_event(std::move(event), entry_.key_position);
        if (!plan_.is_fallback) draft_.note(id_, plan_.noun, entry_.key_position);
        owner_of_effects_ = id_;
        declare_options();
        for (const Node& next : one_or_many(fields_.find("then"))) declare_if_inline(next, "then");
        if (const Node* const next = fields_.find("otherwise")) declare_if_inline(*next, "otherwise");
        if (const Node* const next = fields_.find("instead")) declare_if_inline(*next, "instead");
        return id_;
    }

    void read() {
        frame_ = draft_.frame_of(event().roles);
        frame_.words = plan_.words;
        read_conditions();
        if (owner_of_effects_ != id_) draft_.story.test_again_on_consent(id_);
        if (fields_.has("text")) event().text = cast_.text(fields_.find("text"), frame_);
        if (fields_.has("label")) event().label = cast_.text(fields_.find("label"), frame_);
        if (plan_.is_option && event().label.pieces.empty()) event().label = label_from(entry_.key);
        if (event().takes > Command::longest_wait) {
            fields_.forbid("takes", fmt::format("may be at most {} ticks", Command::longest_wait));
        }
        std::ranges::copy(cast_.effects(fields_, frame_),
                          std::back_inserter(draft_[owner_of_effects_].effects));
        draft_[owner_of_effects_].world_effects = read_world_effects(cast_, fields_, frame_);
        for (const Node& next : one_or_many(fields_.find("then"))) {
            if (const auto found = follow_up(next, event().roles.size())) {
                draft_[owner_of_effects_].follow_ups.push_back(*found);
            }
        }
        read_fallbacks();
    }

private:
    [[nodiscard]] StoryEvent& event() const { return draft_[id_]; }

    /// A list of names, or a table of what each must be.
    void declare_roles(std::vector<story::Role>& roles) const {
        const Node* const table = fields_.find("roles");
        const auto add = [&](const std::string& name, TextPosition position, const Node* from) {
            add_role(draft_, roles, name, position);
            roles.back().pattern = from != nullptr ? cast_.named(cast_.cast.templates, "character", from)
                                                   : cast_.find(cast_.cast.templates, name);
        };
        if (table != nullptr && table->kind == Node::Kind::table) {
            for (const Node& role : table->children) add(role.key, role.key_position, role.find("from"));
        } else {
            for (const Node* const name : cast_.texts(table)) {
                add(name->text, name->position, nullptr);
                if (!roles.back().pattern) report_near_miss(*name);
            }
        }
        for (const Node* const name : cast_.texts(fields_.find("may_be_gone"))) {
            const Frame frame = draft_.frame_of(roles);
            if (const auto role = frame.role(name->text)) {
                roles[*role].may_be_gone = true;
            } else {
                draft_.log.report(name->position, frame.no_such_role(name->text));
            }
        }
    }

    /// Anyone can play a role that has no template's name, which would hide a slip in one.
    void report_near_miss(const Node& role) const {
        if (draft_.open_roles.contains(role.text)) return;
        if (const auto meant = nearest_word(role.text, cast_.names_in(cast_.cast.templates))) {
            cast_.report(
                role.position,
                "did you mean the character {}? For a role that anyone can play, write roles.{} = true",
                quote(*meant), role.text);
        } else {
            draft_.open_roles.insert(role.text);
        }
    }

    void declare_options() {
        const auto adopt = [this](StoryEventId option) { event().options.push_back(option); };
        for (const Node& option : cast_.named_entries(fields_.find("options"), 0)) {
            adopt(declare_event(draft_, option,
                                {.like = sequel_to(event(), option.key),
                                 .noun = "option",
                                 .is_option = event().pick == story::Pick::player,
                                 .is_fallback = plan_.is_fallback,
                                 .words = plan_.words}));
        }
        if (event().options.empty() && !fields_.is_misspelled("options")) {
            fields_.forbid("pick", "needs 'options'");
        }
        if (!fields_.flag("consent")) return;
        fields_.forbid("options", "cannot be used with 'consent', which makes its own");
        for (const std::string name : {"allow", "refuse"}) {
            StoryEvent option = sequel_to(event(), name);
            option.label = label_from(name);
            adopt(draft_.add_event(std::move(option), entry_.key_position));
        }
        owner_of_effects_ = event().options.front();
    }

    /// A table that names no `event` is one itself.
    void declare_if_inline(const Node& next, const std::string& key) {
        if (next.kind != Node::Kind::table || next.find("event") != nullptr) return;
        const bool is_another = key == "then" && !inline_.empty();
        StoryEvent like = sequel_to(event(), is_another ? fmt::format("then_{}", inline_.size() + 1) : key);
        if (key == "instead") like.roles.resize(event().given);
        EventPlan plan{
            .like = std::move(like), .is_fallback = plan_.is_fallback || key != "then", .words = plan_.words};
        if (key == "then") plan.more_keys = {"after"};
        inline_[&next] = declare_event(draft_, next, std::move(plan));
    }

    void add_tests(const Node* node, const Frame& frame, std::uint32_t roles = 0) const {
        for (const Node& condition : one_or_many(node)) {
            story::Test test = draft_.test(condition, frame);
            test.roles = std::max(test.roles, roles);
            event().tests.push_back(std::move(test));
        }
    }

    void read_conditions() const {
        const Node* const table = fields_.find("roles");
        std::uint32_t cast = event().given;
        const bool is_table = table != nullptr && table->kind == Node::Kind::table;
        for (const Node& role : is_table ? table->children : std::span<const Node>{}) {
            const Frame so_far = draft_.frame_of(std::span(event().roles).first(++cast));
            if (role.kind != Node::Kind::table) {
                add_tests(&role, so_far, cast);
                continue;
            }
            const Fields fields = cast_.fields_of("role", role, {"from", "if", "best"});
            add_tests(fields.find("if"), so_far, cast);
            if (fields.has("best")) {
                event().roles[cast - 1].best = cast_.expression(fields.find("best"), so_far);
            }
        }
        add_tests(fields_.find("if"), frame_);
        cast_.read(fields_, event(), frame_);
    }

    void read_fallbacks() {
        if (const Node* const next = fields_.find("instead")) {
            event().instead = follow_up(*next, event().given);
            if (const auto& instead = event().instead) {
                allow_gone_roles(draft_, instead->event, draft_[instead->event].given);
            }
        }
        if (!event().prompts() && !fields_.is_misspelled("options")) {
            fields_.forbid_each({"within", "otherwise"}, "is for an event that waits for the player");
            return;
        }
        event().within = cast_.span(fields_.find("within"), 0, 1);
        if (const Node* const next = fields_.find("otherwise")) {
            event().otherwise = follow_up(*next, event().roles.size());
        }
        if (event().within > 0 || fields_.is_misspelled("within")) return;
        fields_.forbid("otherwise", "needs 'within'");
        const auto is_sure = [](const Node& option) {
            return std::ranges::none_of(std::array{"if", "roles", "cooldown", "once"},
                                        [&](const char* key) { return option.find(key) != nullptr; });
        };
        if (const Node* const options = fields_.find("options");
            options != nullptr && std::ranges::none_of(options->children, is_sure)) {
            cast_.report(entry_.key_position,
                         "every option of this event might be closed, and it would wait for ever; give "
                         "it one with no conditions, or a 'within'");
        }
    }

    /// The follow-up can be given only the first `roles` of this event's roles.
    std::optional<FollowUp> follow_up(const Node& next, std::size_t roles) {
        StoryEventId id;
        if (const auto own = inline_.find(&next); own != inline_.end()) {
            id = own->second;
        } else if (next.kind != Node::Kind::table) {
            id = draft_.event_named(next, id_);
        } else if (const Node* name =
                       cast_.fields_of(&next, "a follow-up", {"event", "after", "with"}).find("event")) {
            id = draft_.event_named(*name, id_);
        }
        if (!id) return std::nullopt;
        FollowUp found{id};
        read_delay(next.find("after"), found);
        pass_roles(draft_.frame_of(std::span(event().roles).first(roles)), next, found);
        return found;
    }

    void read_delay(const Node* after, FollowUp& next) const {
        const std::span<const Node> ends = one_or_many(after);
        if (after == nullptr) return;
        if (ends.empty() || ends.size() > 2) {
            cast_.report(after->position, "'after' takes a span of time, or the least and the most");
            return;
        }
        next.soonest = cast_.span(&ends.front(), 0);
        next.latest = ends.size() == 1 ? next.soonest : cast_.span(&ends.back(), 0);
        if (next.latest < next.soonest) {
            cast_.report(after->position, "'after' takes the least first, and then the most");
        }
    }

    void pass_roles(const Frame& ours, const Node& next, FollowUp& found) const {
        const StoryEvent& target = draft_[found.event];
        const Frame theirs = draft_.frame_of(std::span(target.roles).first(target.given));
        const Node* const with = next.find("with");
        for (const Node& renamed : entries_of(Node::Kind::table, with, draft_.log)) {
            if (!theirs.role(renamed.key)) {
                cast_.report(renamed.key_position, "{} is not given {}", quote(target.name),
                             quote(renamed.key));
            }
        }
        for (const std::string& name : theirs.roles) {
            const Node* const renamed = with != nullptr ? with->find(name) : nullptr;
            const bool is_renamed = renamed != nullptr && is_a(Node::Kind::text, renamed, draft_.log);
            const std::optional<std::uint32_t> role = ours.role(is_renamed ? renamed->text : name);
            found.roles.push_back(role.value_or(0));
            if (role) continue;
            draft_.log.report(is_renamed ? renamed->position : next.position,
                              is_renamed ? ours.no_such_role(renamed->text)
                                         : fmt::format("{} must be given {}, but {}", quote(target.name),
                                                       quote(name), ours.no_such_role(name)));
        }
    }

    StoryDraft& draft_;
    const CastDraft& cast_;
    const Node& entry_;
    Fields fields_;
    EventPlan plan_;
    StoryEventId id_;
    /// With `consent`, the option that allows it.
    StoryEventId owner_of_effects_;
    std::map<const Node*, StoryEventId> inline_;
    Frame frame_;
};

}  // namespace

StoryEventId declare_event(StoryDraft& draft, const Node& entry, EventPlan plan) {
    const auto reader = std::make_shared<EventReader>(draft, entry, std::move(plan));
    draft.later([reader] { reader->read(); });
    return reader->declare();
}

StoryEvent sequel_to(const StoryEvent& event, std::string_view name) {
    return {.name = fmt::format("{}.{}", event.name, name),
            .roles = event.roles,
            .given = static_cast<std::uint32_t>(event.roles.size())};
}

FollowUp plain_follow_up(const StoryDraft& draft, StoryEventId next, Tick delay) {
    FollowUp follow_up{next, {}, delay, delay};
    for (std::uint32_t role = 0; role < draft.story.events[next].given; ++role) {
        follow_up.roles.push_back(role);
    }
    return follow_up;
}

}  // namespace steelyard::content
