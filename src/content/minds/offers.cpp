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

class OfferReader {
public:
    OfferReader(CastDraft& draft, const minds::Offer& like)
        : draft_(draft), log_(draft.log), frame_{{"self"}, like.kind}, is_move_(like.is_move()) {
        if (is_move_) frame_.roles.emplace_back("other");
    }

    minds::Offer read(const Node& entry, minds::Offer offer) {
        const Fields fields = fields_of(entry);
        if (offer.kind) offer.post = post_of(entry, fields);
        offer.advertises = read_advert(is_move_ ? fields.find("advertises") : fields.require("advertises"));
        draft_.read(fields, offer, frame_);
        for (const Node& factor :
             draft_.named_entries(fields.find("consider"), 0, minds::most_considerations, "considerations")) {
            draft_.note(SoakPlan::Part::consideration, factor.key, "consideration", factor.key_position);
            offer.considerations.push_back({factor.key, read_percentage(factor)});
        }
        read_script(fields.require("script"), offer.script);
        const std::size_t steps = offer.script.size();
        read_script(fields.find("refused"), offer.script);
        offer.refusal_steps = static_cast<std::uint32_t>(offer.script.size() - steps);
        return offer;
    }

private:
    [[nodiscard]] Fields fields_of(const Node& entry) const {
        KeyList keys{"advertises", "if", "consider", "script", "firm"};
        if (is_move_) keys.insert(keys.end(), {"answer", "refused"});
        if (frame_.kind) std::ranges::copy(keys_of<minds::Post>({"repairs"}), std::back_inserter(keys));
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

    std::vector<minds::NeedAmount> read_advert(const Node* table) {
        std::vector<minds::NeedAmount> changes = draft_.amounts(table, minds::any_points);
        if (!is_move_ && table != nullptr && table->kind == Node::Kind::table &&
            std::ranges::none_of(changes, [](minds::NeedAmount change) { return change.amount < 0; })) {
            log_.report(table->position,
                        "this relieves no need, so nobody would choose it; a need falls as it is met, as in "
                        "{ hunger = -40 }");
        }
        return changes;
    }

    void read_script(const Node* list, std::vector<Step>& script) {
        if (!is_a(Node::Kind::array, list, log_)) return;
        if (list->children.empty() || script.size() + list->children.size() > minds::most_entries) {
            draft_.report(list->position, "a script has from 1 to {} steps", minds::most_entries);
            return;
        }
        for (const Node& entry : list->children) script.push_back(read_step(entry));
    }

    Step read_step(const Node& entry) {
        const Fields fields = draft_.fields_of(
            &entry, "a step",
            {"wait", "go", "take", "put", "do", "count", "play", "change", "set", "add", "tell", "if"});
        Step step;
        read_verb(fields, step);
        step.condition = draft_.expression(fields.find("if"), frame_);
        step.animation = read_animation(fields.find("play"));
        step.changes = draft_.amounts(fields.find("change"), {-minds::largest_change, minds::largest_change});
        step.effects = draft_.effects(fields, frame_);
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
        constexpr std::array<std::string_view, 5> verbs{"wait", "go", "take", "put", "do"};
        const Node* const given = fields.one_of(verbs, "needs a step of its own, apart from");
        if (given != nullptr) step.verb = static_cast<Step::Verb>(index_among(verbs, given->key).value_or(0));
        if (given == nullptr || step.verb == Step::Verb::wait) {
            step.amount = draft_.span(fields.find("wait"), 0);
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
        } else if (const Node* const count = fields.find("count"); count == nullptr || count->text != "all") {
            step.amount = fields.number("count", 1, {1, RoomDefinition::max_count});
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
    for (const Node& entry :
         draft.named_entries(table, cast.kinds.size(), minds::most_entries, "kinds of object")) {
        const Fields fields =
            draft.fields_of("object", entry, keys_of<minds::Post>({"at", "vars", "offers"}));
        const std::string name = draft.prefix + entry.key;
        draft.note(SoakPlan::Part::provider, name, "object", entry.key_position);
        const KindId kind = cast.kinds.add({name, {read_post(fields)}});
        for (const Node& var : draft.named_entries(fields.find("vars"), cast.object_vars.size(),
                                                   minds::most_entries, "vars of objects")) {
            VarDefinition own = read_var(draft, var, draft.fields_of("var", var, keys_of<VarDefinition>()));
            own.name.insert(0, name + ".");
            cast.object_vars.add({std::move(own), kind});
        }
        for (const Node& offer : draft.named_entries(fields.find("offers"), cast.offers.size())) {
            read_offer(draft, offer, {fmt::format("{}.{}", name, offer.key), kind});
        }
        draft.setting.add_objects(kind, name, fields.find("at"));
    }
}

}  // namespace steelyard::content
