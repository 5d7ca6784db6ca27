#include "content/story/story_draft.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/text.hpp"
#include "rules/dependency_order.hpp"

namespace steelyard::content {
namespace {

bool always_fits(const story::StoryEvent& event) {
    const auto weight = event.weight.code();
    const bool has_constant_weight = weight.size() == 1 && weight.front().constant > 0;
    return event.tests.empty() && event.roles.size() == event.given && event.chance == 100 &&
           !event.is_once && event.cooldown == 0 && has_constant_weight && !event.prompts();
}

}  // namespace

template <class RowId, class Row>
RowId StoryDraft::enter(Table<RowId, Row>& table, Row row, std::string_view plural, TextPosition position) {
    if (table.size() == story::most_entries) {
        cast.stop(position, "a story may have at most {} {}", table.size(), plural);
    }
    if (cast.find_whole(table, row.name)) {
        cast.report(position, "two {} would have the name {}", plural, quote(row.name));
    }
    return table.add(std::move(row));
}

template <class RowId, class Row>
RowId StoryDraft::find(const Table<RowId, Row>& table, std::string_view name) const {
    const RowId own = cast.find_whole(table, cast.prefix + std::string(name));
    return own ? own : cast.find_whole(table, name);
}

StoryEventId StoryDraft::add_event(story::StoryEvent event, TextPosition position) {
    if (!event.family) event.family = StoryEventId{story.events.size()};
    positions_.push_back(position);
    return enter(story.events, std::move(event), "events", position);
}

HookId StoryDraft::add_hook(story::Hook hook, TextPosition position) {
    cast.note(SoakPlan::Part::hook, hook.name, "hook", position);
    return enter(story.hooks, std::move(hook), "hooks", position);
}

story::MarkId StoryDraft::add_mark(std::string name, TextPosition position) {
    return enter(story.marks, story::Mark{std::move(name)}, "steps or faults", position);
}

HookId StoryDraft::own_hook(const story::Hook& hook, TextPosition position) {
    const HookId id = cast.find_whole(story.hooks, hook.name);
    const bool is_ours = id && story.hooks[id].cue == hook.cue && story.hooks[id].roles == hook.roles &&
                         story.hooks[id].pick == hook.pick;
    return is_ours ? id : add_hook(hook, position);
}

HookId StoryDraft::find_hook(std::string_view name) const {
    return find(story.hooks, name);
}

StoryEventId StoryDraft::event_named(const Node& name, StoryEventId within) const {
    if (!is_a(Node::Kind::text, &name, log)) return {};
    const std::string path = within ? story.events[within].name + "." : "";
    if (const auto own = within ? cast.find_whole(story.events, path + name.text) : within) return own;
    if (const StoryEventId event = find(story.events, name.text)) return event;
    KeyList valid = cast.names_in(story.events);
    for (const StoryEventId option : within ? story.events[within].options : std::vector<StoryEventId>{}) {
        valid.push_back(std::string_view(story.events[option].name).substr(path.size()));
    }
    log.report(name.position, no_such("event", name.text, valid));
    return {};
}

std::optional<Resolved> StoryDraft::resolve(const Reference& reference) const {
    const auto [name, member] = std::pair{reference.name.text, reference.member.text};
    const std::string dotted = fmt::format("{}.{}", name, member);
    if (const story::MarkId mark = find(story.marks, dotted); mark && !reference.argument) {
        return make_term(TermKind::mark, mark.index());
    }
    if (member == "times") {
        const std::string whole =
            reference.argument ? fmt::format("{}.{}", name, reference.argument->text) : std::string(name);
        if (const auto event = find(story.events, whole)) return make_term(TermKind::times, event.index());
        return error_at(reference.name, no_such("event", whole, cast.names_in(story.events)));
    }
    // Each procedure has this mark.
    if (find(story.marks, fmt::format("{}.faulty", name))) {
        return error_at(reference.name, no_such("step or fault", dotted, cast.names_in(story.marks)));
    }
    return std::nullopt;
}

Frame StoryDraft::frame_of(std::span<const story::Role> roles) const {
    Frame frame{.more = [this](const Reference& reference) { return resolve(reference); }};
    for (const story::Role& role : roles) frame.roles.push_back(role.name);
    return frame;
}

story::Test StoryDraft::test(const Node& node, const Frame& frame) const {
    story::Test read;
    const auto note = [&](const Reference& reference) {
        std::string& written = read.terms.emplace_back(reference.name.text);
        if (!reference.member.text.empty()) written += fmt::format(".{}", reference.member.text);
        if (reference.argument) written += fmt::format("({})", reference.argument->text);
        auto term = cast.resolve(reference, frame);
        if (term && frame.role(reference.name.text)) {
            read.roles = std::max({read.roles, first_role(*term) + 1, second_role(*term) + 1});
        }
        return term;
    };
    if (auto condition = cast.read_condition(&node, note)) {
        read.text = std::move(condition->text);
        read.expression = std::move(condition->expression);
    }
    return read;
}

story::Test StoryDraft::test(const std::string& written, Term term, bool is_wanted) {
    using Operation = Expression::Operation;
    if (is_wanted) return {written, Expression{term}, {written}};
    return {"not " + written,
            Expression::from_code({{Operation::term, term}, {Operation::logical_not}}).value_or(Expression{}),
            {written}};
}

void StoryDraft::add_tests(StoryEventId event, const Node* conditions, const Frame& frame) {
    for (const Node* const one : cast.texts(conditions)) (*this)[event].tests.push_back(test(*one, frame));
}

void StoryDraft::finish_file() {
    for (; !later_.empty(); later_.pop_front()) later_.front()();
    report_endless_circles();
    positions_.clear();
    open_roles.clear();
}

/// A file cannot name the events of a later one, so any circle lies within one file.
void StoryDraft::report_endless_circles() const {
    const std::size_t first = story.events.size() - positions_.size();
    const auto event_at = [&](std::size_t index) -> const story::StoryEvent& {
        return story.events[StoryEventId{first + index}];
    };
    std::vector<std::vector<std::uint32_t>> leads_to(positions_.size());
    for (std::size_t index = 0; index < leads_to.size(); ++index) {
        for (const story::FollowUp& next : event_at(index).follow_ups) {
            if (next.latest == 0 && next.event.index() >= first && always_fits(story.events[next.event])) {
                leads_to[index].push_back(static_cast<std::uint32_t>(next.event.index() - first));
            }
        }
    }
    for (const std::vector<std::uint32_t>& circle : order_by_dependency(leads_to).circles) {
        std::string path;
        for (const std::uint32_t index : circle) path += event_at(index).name + " -> ";
        cast.report(positions_[circle.front()],
                    "these events would follow each other at once and for ever: {}{}; give one an "
                    "'after' or an 'if'",
                    path, event_at(circle.front()).name);
    }
}

void read_story_tables(StoryDraft& draft, const Fields& top) {
    for (const Node& entry : draft.cast.named_entries(top.find("hooks"), 0, story::most_entries)) {
        read_hook(draft, entry, draft.cast.prefix + entry.key);
    }
    for (const Node& entry : draft.cast.named_entries(top.find("events"), 0, story::most_entries)) {
        EventPlan plan{.like = {draft.cast.prefix + entry.key}, .more_keys = {"on", "given"}};
        if (const Node* const on = entry.find("on")) {
            attach_hook(draft, read_on(draft, *on, plan.like.name), plan.like);
            plan.is_option =
                plan.like.hook && draft.story.hooks[plan.like.hook].cue == story::Hook::Cue::player;
            if (const Node* const given = entry.find("given")) {
                draft.cast.report(given->key_position,
                                  "an event that is 'on' a hook is given the hook's roles");
            }
        } else {
            for (const Node* const name : draft.cast.texts(entry.find("given"))) {
                add_role(draft, plan.like.roles, name->text, name->position);
            }
        }
        declare_event(draft, entry, std::move(plan));
    }
    read_deck(draft, top);
    read_director(draft, top);
    read_requests(draft, top.find("requests"));
    read_forms(draft, top.find("forms"));
    read_procedures(draft, top.find("procedures"));
    draft.finish_file();
}

}  // namespace steelyard::content
