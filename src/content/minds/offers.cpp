// Offers and their scripts, and the kinds of object that have them.

#include <algorithm>

#include <fmt/format.h>

#include "content/minds/cast_draft.hpp"
#include "content/room/names.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

using minds::Step;

minds::Post read_post(const Fields& fields) {
    minds::Post post;
    read_keys(fields, post);
    return post;
}

void read_duration(const CastDraft& draft, const Node* node, const Frame& frame, Tick least, Step& step) {
    if (draft.is_a_formula(node)) step.formula = draft.expression(node, frame.for_amounts());
    step.amount = step.formula ? 1 : draft.span(node, least, least);
}

/// One that hauls a list of things is an offer for each.
void read_objects_offer(CastDraft& draft, const Node& entry, KindId kind) {
    const std::string name = fmt::format("{}.{}", draft.cast.kinds[kind].name, entry.key);
    const Node* const hauls = entry.find("hauls");
    if (hauls == nullptr || hauls->children.empty() || hauls->kind != Node::Kind::array) {
        read_offer(draft, entry, {name, kind});
        return;
    }
    for (const Node* const thing : draft.texts(hauls)) {
        if (draft.cast.offers.size() == minds::most_entries) {
            draft.stop(thing->position, "there may be at most {} offers", minds::most_entries);
        }
        Node one = entry;
        *std::ranges::find(one.children, "hauls", &Node::key) = *thing;
        read_offer(draft, one, {fmt::format("{}_{}", name, thing->text), kind});
    }
}

void read_timer(CastDraft& draft, const Node& entry, KindId kind) {
    const Fields fields =
        draft.fields_of("timer", entry, keys_of_world_effects_and(KeyList{"after", "if", "set", "add"}));
    const Frame frame{{}, kind};
    Step step;
    read_duration(draft, fields.require("after"), frame, 1, step);
    step.condition = draft.expression(fields.find("if"), frame);
    if (!minds::reads_only_own_state(step.condition)) {
        fields.forbid("if", "of a timer can read only the object's own vars and 'object.broken'");
    }
    step.effects = draft.effects(fields, frame);
    step.world_effects = read_world_effects(draft, fields, frame);
    fields.report_missing(keys_of_world_effects_and(KeyList{"set", "add"}), "an effect, such as 'set'");
    draft.cast.timers.add(
        {fmt::format("{}.{}", draft.cast.kinds[kind].name, entry.key), kind, std::move(step)});
}

class OfferReader {
public:
    OfferReader(CastDraft& draft, const minds::Offer& like)
        : draft_(draft), log_(draft.log), frame_{{"self"}, like.kind}, is_move_(like.is_move()) {
        if (is_move_) frame_.roles.emplace_back("other");
    }

    minds::Offer read(const Node& entry, minds::Offer offer) {
        const Fields fields = fields_of(entry);
        if (offer.kind) offer.post = post_of(entry, fields);
        if (const Node* const work = fields.find("work"); is_a(Node::Kind::text, work, log_)) {
            offer.work = draft_.work(work->text, work->position);
        }
        const bool has_a_motive = is_move_ || fields.mentions("work");
        read_advert(has_a_motive ? fields.find("advertises") : fields.require("advertises"), has_a_motive,
                    offer);
        draft_.read(fields, offer, frame_);
        for (const Node& factor :
             draft_.named_entries(fields.find("consider"), 0, minds::most_considerations, "considerations")) {
            draft_.note(SoakPlan::Part::consideration, factor.key, "consideration", factor.key_position);
            offer.considerations.push_back({factor.key, read_percentage(factor)});
        }
        read_fetches(fields, offer.script);
        read_script(fields.mentions("hauls") ? fields.find("script") : fields.require("script"),
                    offer.script);
        const std::size_t steps = offer.script.size();
        read_script(fields.find("refused"), offer.script);
        offer.refusal_steps = static_cast<std::uint32_t>(offer.script.size() - steps);
        return offer;
    }

private:
    [[nodiscard]] Fields fields_of(const Node& entry) const {
        KeyList keys{"advertises", "if", "consider", "script", "firm", "work"};
        if (is_move_) keys.insert(keys.end(), {"answer", "refused"});
        if (frame_.kind) {
            std::ranges::copy(keys_of<minds::Post>({"repairs", "materials", "hauls"}),
                              std::back_inserter(keys));
        }
        return draft_.fields_of(is_move_ ? "move" : "offer", entry, keys);
    }

    std::uint32_t post_of(const Node& entry, const Fields& fields) {
        if (!fields.has("slots") && !fields.has("queue")) return 0;
        std::vector<minds::Post>& posts = draft_.cast.kinds[frame_.kind].posts;
        if (posts.size() == minds::most_posts) {
            draft_.stop(entry.key_position, "at most {} offers of one object may have slots of their own",
                        posts.size() - 1);
        }
        posts.push_back(read_post(fields));
        return static_cast<std::uint32_t>(posts.size() - 1);
    }

    Expression read_percentage(const Node& factor) {
        using Operation = Expression::Operation;
        if (factor.kind == Node::Kind::fraction) {
            draft_.report(factor.position,
                          "a consideration is a whole number from 0 to 100, as in 50 for a half");
            return Expression{};
        }
        Expression percent = draft_.expression(&factor, frame_);
        const Operation last = percent.code().back().operation;
        if (factor.kind == Node::Kind::boolean ||
            (last >= Operation::logical_not && last <= Operation::greater_or_equal)) {
            draft_.report(
                factor.position,
                "this is true or false, so it would count as 1 % or 0 %; multiply it by 100, or make "
                "it the offer's 'if'");
        }
        return percent;
    }

    /// An offer that advertises nothing at all is used only when it is ordered.
    void read_advert(const Node* table, bool has_a_motive, minds::Offer& offer) {
        const std::span<const Node> entries = entries_of(Node::Kind::table, table, log_);
        const auto is_a_formula = [this](const Node& entry) { return draft_.is_a_formula(&entry); };
        const bool has_formulas = std::ranges::any_of(entries, is_a_formula);
        for (const Node& entry : entries) {
            const std::int64_t points =
                is_a_formula(entry)
                    ? -1
                    : number_in(minds::any_points, &entry, log_).value_or(minds::any_points.low);
            offer.advertises.push_back(
                {draft_.named(draft_.cast.needs, "need", entry.key, entry.key_position), points});
            if (!has_formulas) continue;
            offer.formulas.push_back(is_a_formula(entry)
                                         ? draft_.expression(&entry, Frame{{"self"}}.for_amounts())
                                         : Expression{points});
        }
        if (!has_a_motive && !entries.empty() &&
            std::ranges::none_of(offer.advertises,
                                 [](minds::NeedAmount change) { return change.amount < 0; })) {
            log_.report(table->position,
                        "this relieves no need, so nobody would choose it; a need falls as it is met, as in "
                        "{ hunger = -40 }");
        }
    }

    /// `materials` and `hauls` become the first steps of the script.
    void read_fetches(const Fields& fields, std::vector<Step>& script) {
        constexpr std::array<std::string_view, 2> keys{"materials", "hauls"};
        const Node* const given =
            frame_.kind ? fields.one_of(keys, "needs an offer of its own, apart from") : nullptr;
        if (given == nullptr) return;
        if (!draft_.setting.is_a_world()) {
            fields.forbid(given->key, "needs a world");
            return;
        }
        for (const Node& entry : fields.entries("materials")) {
            Node name = entry;
            name.kind = Node::Kind::text;
            name.text = entry.key;
            name.position = entry.key_position;
            script.push_back({Step::Verb::fetch, draft_.setting.subject(Step::Verb::take, name),
                              number_in({1, RoomDefinition::max_count}, &entry, log_).value_or(1)});
        }
        const bool hauls = given->key == "hauls" && is_a(Node::Kind::text, given, log_);
        if (hauls) script.push_back({Step::Verb::fetch, draft_.setting.subject(Step::Verb::take, *given)});
        script.push_back({Step::Verb::go});
        if (hauls) script.push_back({Step::Verb::put, script.front().subject});
    }

    void read_script(const Node* list, std::vector<Step>& script) {
        if (!is_a(Node::Kind::array, list, log_)) return;
        if (list->children.empty() || script.size() + list->children.size() > minds::most_entries) {
            draft_.report(list->position, "a script has from 1 to {} steps", minds::most_entries);
            return;
        }
        for (const Node& entry : list->children) {
            if (&entry != list->children.data() && script.back().ends_the_task() &&
                script.back().is_unconditional()) {
                log_.report(
                    entry.position,
                    "this step would never run, since the one before removes the object or the character");
            }
            Step step = read_step(entry);
            const Node* const done = step.verb == Step::Verb::act ? entry.find("do") : nullptr;
            // A recipe's time comes first, so that an interrupted one makes nothing.
            if (const auto time =
                    done != nullptr ? draft_.setting.time_of_recipe(done->text) : std::nullopt) {
                script.push_back({.amount = std::min(*time, minds::longest_span),
                                  .condition = step.condition,
                                  .animation = std::exchange(step.animation, {})});
                step.is_prepared = true;
            }
            script.push_back(std::move(step));
        }
    }

    Step read_step(const Node& entry) {
        const Fields fields = draft_.fields_of(
            &entry, "a step",
            keys_of_world_effects_and(KeyList{"wait", "go", "take", "put", "do", "follow", "for", "count",
                                              "play", "change", "set", "add", "tell", "if"}));
        Step step;
        read_verb(fields, step);
        step.condition = draft_.expression(fields.find("if"), frame_);
        step.animation = read_animation(fields.find("play"));
        step.changes = draft_.amounts(fields.find("change"), {-minds::largest_change, minds::largest_change});
        step.effects = draft_.effects(fields, frame_);
        step.world_effects = read_world_effects(draft_, fields, frame_);
        if (!is_move_) {
            fields.forbid("tell", "is for a move, which has somebody to tell");
        } else if (const Node* const tell = fields.find("tell")) {
            step.tells = read_topics(*tell);
        }
        return step;
    }

    /// Reads `tell`, which is `true` or some tags.
    std::optional<std::vector<std::string>> read_topics(const Node& tell) {
        if (tell.kind == Node::Kind::boolean) {
            return tell.number != 0 ? std::optional(std::vector<std::string>{}) : std::nullopt;
        }
        for (const Node* const tag : draft_.texts(&tell)) {
            if (draft_.tags.contains(tag->text)) continue;
            log_.report(tag->position,
                        no_such("tag", tag->text, KeyList(draft_.tags.begin(), draft_.tags.end())));
        }
        return draft_.strings(&tell);
    }

    void read_verb(const Fields& fields, Step& step) {
        constexpr std::array<std::string_view, 6> verbs{"wait", "go", "take", "put", "do", "follow"};
        const Node* const given = fields.one_of(verbs, "needs a step of its own, apart from");
        if (given != nullptr) step.verb = static_cast<Step::Verb>(index_among(verbs, given->key).value_or(0));
        if (given != nullptr && given->key == "follow") {
            read_follow(fields, *given, step);
            return;
        }
        if (!fields.is_misspelled("follow")) fields.forbid("for", "goes with 'follow'");
        if (given == nullptr || step.verb == Step::Verb::wait) {
            read_duration(draft_, fields.find("wait"), frame_, 0, step);
        } else if (is_a(Node::Kind::text, given, log_)) {
            const bool is_back =
                step.verb == Step::Verb::go && given->text == "object" && !draft_.setting.has_name("object");
            const bool is_to_a_kind = step.verb == Step::Verb::go && !draft_.setting.has_name(given->text) &&
                                      given->text.size() > 1 &&
                                      draft_.find_whole(draft_.cast.kinds, draft_.prefix + given->text);
            if (is_to_a_kind) {
                log_.report(given->position,
                            R"(an object is not a place; go to its label, or to "object" for this one)");
            } else if (is_back && !frame_.kind) {
                draft_.report(given->position, "only an object's offers have an object to go to");
            } else if (!is_back) {
                step.subject = draft_.setting.subject(step.verb, *given);
            }
        }
        if (step.verb != Step::Verb::take && step.verb != Step::Verb::put) {
            fields.forbid("count", "is for 'take' and 'put'");
        } else if (const Node* const count = fields.find("count"); draft_.is_a_formula(count)) {
            step.amount = 1;
            step.formula = draft_.expression(count, frame_.for_amounts());
        } else if (count == nullptr || count->text != "all") {
            step.amount = fields.number("count", 1, {1, RoomDefinition::max_count});
        }
    }

    void read_follow(const Fields& fields, const Node& leader, Step& step) {
        step.verb = Step::Verb::follow;
        step.subject = leader.text == "player" ? 1 : 0;
        read_duration(draft_, fields.require("for"), frame_, 1, step);
        fields.forbid("count", "is for 'take' and 'put'");
        if (!draft_.setting.is_a_world()) {
            fields.forbid("follow", "needs a world");
        } else if (leader.text == "player" ? !draft_.setting.resolve({{leader.text}, {"load"}, {}})
                                           : leader.text != "other" || !is_move_) {
            fields.forbid("follow", R"(takes "other" in a move, or "player" in a world that has one)");
        }
    }

    AnimationId read_animation(const Node* node) {
        if (!is_a(Node::Kind::text, node, log_)) return {};
        if (!is_dotted_name(node->text)) log_.report(node->position, not_a_name(node->text));
        Table<AnimationId, minds::Animation>& all = draft_.cast.animations;
        if (const AnimationId known = draft_.find_whole(all, node->text)) return known;
        if (all.size() == minds::most_entries) {
            draft_.stop(node->position, "there may be at most {} animations", all.size());
        }
        return all.add({node->text});
    }

    CastDraft& draft_;
    ErrorLog& log_;
    Frame frame_;
    bool is_move_;
};

}  // namespace

void read_offer(CastDraft& draft, const Node& entry, const minds::Offer& like) {
    if (draft.find_whole(draft.cast.offers, like.name)) {
        draft.report(entry.key_position, "two offers would have the name {}", quote(like.name));
    }
    draft.note(SoakPlan::Part::offer, like.name, like.is_move() ? "move" : "offer", entry.key_position);
    // It is entered first, so that its own rules can name it.
    const OfferId id = draft.cast.offers.add(like);
    draft.cast.offers[id] = OfferReader(draft, like).read(entry, like);
}

void read_objects(CastDraft& draft, const Node* table) {
    minds::CastDefinition& cast = draft.cast;
    const std::span<const Node> entries =
        draft.named_entries(table, cast.kinds.size(), minds::most_entries, "kinds of object");
    // Any kind's rules can name any other.
    for (const Node& entry : entries) cast.kinds.add({draft.prefix + entry.key});
    for (const Node& entry : entries) {
        const Fields fields =
            draft.fields_of("object", entry, keys_of<minds::Post>({"at", "vars", "offers", "timers"}));
        const std::string name = draft.prefix + entry.key;
        draft.note(SoakPlan::Part::provider, name, "object", entry.key_position);
        const KindId kind{cast.kinds.size() - entries.size() +
                          static_cast<std::size_t>(&entry - entries.data())};
        cast.kinds[kind].posts = {read_post(fields)};
        for (const Node& var : draft.named_entries(fields.find("vars"), cast.object_vars.size(),
                                                   minds::most_entries, "vars of objects")) {
            VarDefinition own = read_var(draft, var, draft.fields_of("var", var, keys_of<VarDefinition>()));
            own.name.insert(0, name + ".");
            cast.object_vars.add({std::move(own), kind});
        }
        for (const Node& offer : draft.named_entries(fields.find("offers"), cast.offers.size())) {
            read_objects_offer(draft, offer, kind);
        }
        for (const Node& timer : draft.named_entries(fields.find("timers"), cast.timers.size())) {
            read_timer(draft, timer, kind);
        }
        draft.setting.add_objects(kind, name, fields.find("at"));
    }
}

}  // namespace steelyard::content
