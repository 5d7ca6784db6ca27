// A procedure's steps are options that are always there. Marks say which are done, and which fault is hidden.

#include <algorithm>

#include "content/story/story_draft.hpp"
#include "content/text.hpp"
#include "rules/dependency_order.hpp"

namespace steelyard::content {
namespace {

using story::StoryEvent;
using Cue = story::Hook::Cue;

class ProcedureReader {
public:
    ProcedureReader(StoryDraft& draft, const Node& entry)
        : draft_(draft),
          cast_(draft.cast),
          entry_(entry),
          name_(cast_.prefix + entry.key),
          fields_(cast_.fields_of("procedure", entry, {"if", "steps", "faults", "done"})),
          steps_(cast_.named_entries(fields_.require("steps"), 0)),
          faults_(cast_.named_entries(fields_.find("faults"), 0)) {}

    void read() {
        if (cast_.setting.has_name(entry_.key)) {
            cast_.report(entry_.key_position, "{} is already the name of something else", quote(entry_.key));
        }
        faulty_ = new_mark("faulty", entry_.key_position);
        for (const Node& step : steps_) step_marks_.push_back(new_mark(step.key, step.key_position));
        for (const Node& fault : faults_) fault_marks_.push_back(new_mark(fault.key, fault.key_position));
        link_steps();
        report_circles();
        const Node* const done = fields_.find("done");
        if (done != nullptr) done_ = new_mark("done", done->key_position);
        read_beginning();
        for (std::size_t step = 0; step < steps_.size(); ++step) read_step(step);
        if (done != nullptr) read_done(*done);
    }

private:
    using Steps = std::vector<std::uint32_t>;

    /// What one step has to do with one fault.
    struct FaultLink {
        const Node* symptom = nullptr;
        bool mends = false;
    };

    void link_steps() {
        for (const Node& step : steps_) {
            step_numbers_.emplace(step.key, static_cast<std::uint32_t>(step_numbers_.size()));
        }
        before_.resize(steps_.size());
        fault_links_.resize(steps_.size());
        for (const Node& step : steps_) {
            after_.push_back(steps_named(step.find("after")));
            for (const std::size_t earlier : after_.back()) before_[earlier].insert(after_.size() - 1);
        }
        for (std::size_t fault = 0; fault < faults_.size(); ++fault) {
            const Node& entry = faults_[fault];
            for (const std::size_t step : steps_named(entry.find("mended_by"))) {
                fault_links_[step][fault].mends = true;
            }
            for (const Node& symptom : entries_of(Node::Kind::table, entry.find("symptoms"), draft_.log)) {
                if (const auto step = step_named(symptom.key, symptom.key_position)) {
                    fault_links_[*step][fault].symptom = &symptom;
                }
            }
        }
    }

    Term new_mark(const std::string& key, TextPosition position) {
        const story::MarkId id = draft_.add_mark(name_ + "." + key, position);
        return marks_.emplace_back(make_term(TermKind::mark, id.index()));
    }

    [[nodiscard]] story::Test test(Term mark, bool is_wanted = true) const {
        return StoryDraft::test(draft_.story.marks[story::MarkId{mark.first}].name, mark, is_wanted);
    }

    [[nodiscard]] std::optional<std::uint32_t> step_named(const std::string& name,
                                                          TextPosition position) const {
        if (const auto found = step_numbers_.find(name); found != step_numbers_.end()) return found->second;
        KeyList valid;
        for (const Node& step : steps_) valid.emplace_back(step.key);
        draft_.log.report(position, no_such("step", name, valid));
        return std::nullopt;
    }

    [[nodiscard]] Steps steps_named(const Node* list) const {
        Steps found;
        for (const Node* const name : cast_.texts(list)) {
            if (const auto step = step_named(name->text, name->position)) found.push_back(*step);
        }
        return found;
    }

    void report_circles() const {
        for (const Steps& circle : order_by_dependency(after_).circles) {
            std::string path;
            for (const std::size_t step : circle) path += steps_[step].key + " -> ";
            const Node& first = steps_[circle.front()];
            cast_.report(first.key_position, "{} comes after itself, in a circle: {}{}", quote(first.key),
                         path, first.key);
        }
    }

    /// It clears every mark, and draws a fault.
    void read_beginning() {
        StoryEvent begin{.name = name_ + ".begin",
                         .hook = draft_.own_hook({"start", Cue::start}, entry_.key_position),
                         .pick = story::Pick::least_seen};
        for (const Term mark : marks_) begin.effects.push_back(Effect::set(mark, 0));
        const StoryEventId id = draft_.add_event(std::move(begin), entry_.key_position);
        for (std::size_t index = 0; index < faults_.size(); ++index) {
            const Node& fault = faults_[index];
            if (fault.find("mended_by") == nullptr) {
                cast_.report(fault.key_position, "the fault {} needs 'mended_by'", quote(fault.key));
            }
            const StoryEvent like{.name = name_ + "." + fault.key,
                                  .effects = {Effect::set(fault_marks_[index], 1), Effect::set(faulty_, 1)}};
            const StoryEventId option = declare_event(
                draft_, fault,
                {.like = like, .noun = "fault", .more_keys = {"symptoms", "mended_by"}, .can_branch = false});
            draft_[id].options.push_back(option);
        }
    }

    /// The procedure's own `if` holds for each step, and for each undoing.
    void share_condition(StoryEventId id) {
        draft_.later([&draft = draft_, conditions = fields_.find("if"), id] {
            draft.add_tests(id, conditions, draft.frame_of({}));
        });
    }

    void read_step(std::size_t step) {
        const Node& entry = steps_[step];
        StoryEvent like{.name = name_ + "." + entry.key,
                        .hook = draft_.own_hook({"player", Cue::player}, entry.key_position),
                        .effects = {Effect::set(step_marks_[step], 1)},
                        .pick = story::Pick::first};
        const Node* const repeats = entry.find("repeats");
        if (!is_a(Node::Kind::boolean, repeats, draft_.log) || repeats->number == 0) {
            like.tests.push_back(test(step_marks_[step], false));
        }
        for (const std::size_t earlier : after_[step]) like.tests.push_back(test(step_marks_[earlier]));
        const StoryEventId id = declare_event(draft_, entry,
                                              {.like = std::move(like),
                                               .noun = "step",
                                               .more_keys = {"after", "repeats", "undo", "normal"},
                                               .is_option = true,
                                               .can_branch = false});
        share_condition(id);
        for (const auto& [fault, link] : fault_links_[step]) add_symptom(id, step, fault, link);
        if (const Node* const normal = entry.find("normal")) {
            add_finding(id, sequel_to(draft_[id], "normal"), normal);
        }
        if (const Node* const undo = entry.find("undo")) read_undo(id, step, *undo);
    }

    /// What a step shows is the first of its options that fits.
    void add_finding(StoryEventId step, StoryEvent finding, const Node* text) {
        const StoryEventId id = draft_.add_event(std::move(finding), entry_.key_position);
        if (text != nullptr) draft_.note(id, "finding", text->position);
        draft_[step].options.push_back(id);
        draft_.later([&draft = draft_, id, text] {
            draft[id].text = draft.cast.text(text, draft.frame_of(draft[id].roles));
        });
    }

    void add_symptom(StoryEventId id, std::size_t step, std::size_t fault, FaultLink link) {
        const auto [symptom, mends] = link;
        StoryEvent finding = sequel_to(draft_[id], faults_[fault].key);
        finding.tests = {test(fault_marks_[fault])};
        if (mends) finding.effects = {Effect::set(fault_marks_[fault], 0), Effect::set(faulty_, 0)};
        // A mending that has no symptom of its own must look like any other.
        add_finding(id, std::move(finding), symptom != nullptr ? symptom : steps_[step].find("normal"));
    }

    /// A step can be undone only once the later steps are undone.
    void read_undo(StoryEventId id, std::size_t step, const Node& label) {
        StoryEvent undo{.name = draft_[id].name + ".undo",
                        .hook = draft_[id].hook,
                        .tests = {test(step_marks_[step])},
                        .effects = {Effect::set(step_marks_[step], 0)}};
        for (const std::size_t later : before_[step]) {
            if (steps_[later].find("undo") != nullptr) undo.tests.push_back(test(step_marks_[later], false));
        }
        const StoryEventId back = draft_.add_event(std::move(undo), label.position);
        share_condition(back);
        draft_.later([&draft = draft_, id, back, &label] {
            draft[back].label = draft.cast.text(&label, draft.frame_of({}));
            draft[back].takes = draft[id].takes;
        });
    }

    /// Its mark keeps it from happening again when a step is undone and done anew.
    void read_done(const Node& done) {
        using Operation = Expression::Operation;
        std::vector<Expression::Instruction> all{{.constant = 1}};
        for (const Term mark : step_marks_) {
            all.insert(all.end(), {{Operation::term, mark}, {Operation::logical_and}});
        }
        story::Hook hook{.name = name_ + ".done",
                         .cue = Cue::when,
                         .watched = Expression::from_code(std::move(all)).value_or(Expression{})};
        declare_event(draft_, done,
                      {{.name = name_ + ".done",
                        .hook = draft_.add_hook(std::move(hook), done.key_position),
                        .tests = {test(done_, false)},
                        .effects = {Effect::set(done_, 1)}}});
    }

    StoryDraft& draft_;
    const CastDraft& cast_;
    const Node& entry_;
    std::string name_;
    Fields fields_;
    std::span<const Node> steps_;
    std::span<const Node> faults_;
    std::vector<Term> marks_;  ///< All of those below.
    Term faulty_;
    Term done_;
    std::vector<Term> step_marks_;
    std::vector<Term> fault_marks_;
    std::map<std::string_view, std::uint32_t> step_numbers_;
    // For each step: those that it comes after, those that come after it, and its bearing on each fault.
    std::vector<Steps> after_;
    std::vector<std::set<std::size_t>> before_;
    std::vector<std::map<std::size_t, FaultLink>> fault_links_;
};

}  // namespace

void read_procedures(StoryDraft& draft, const Node* table) {
    for (const Node& entry : draft.cast.named_entries(table, 0)) ProcedureReader(draft, entry).read();
}

}  // namespace steelyard::content
