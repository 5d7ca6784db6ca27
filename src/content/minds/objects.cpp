// Kinds of object, their offers and their scripts.

#include <algorithm>

#include <fmt/core.h>

#include "base/names.hpp"
#include "content/minds/cast_draft.hpp"
#include "content/room/common.hpp"
#include "content/room/names.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

using minds::CastDefinition;
using minds::Step;

minds::Post read_post(const Fields& fields) {
    return {fields.number("slots", 1, {1, CastDefinition::most_slots}),
            fields.number("queue", 0, {0, CastDefinition::most_slots})};
}

/// Reads the offers of one kind.
class OfferReader {
public:
    OfferReader(CastDraft& draft, KindId kind) : draft_(draft), log_(draft.log), kind_(kind) {}

    minds::Offer read(const Node& entry) {
        const Fields fields =
            draft_.fields_of(&entry, "the offer " + quote(entry.key),
                             {"advertises", "if", "consider", "script", "slots", "queue", "firm", "repairs"});
        minds::Offer offer{draft_.cast.kinds[kind_].name + "." + entry.key, kind_};
        offer.post = post_of(entry, fields);
        offer.advertises = read_advert(fields.require("advertises"));
        offer.condition = draft_.expression(fields.find("if"), kind_);
        for (const Node& factor :
             draft_.named_entries(fields.find("consider"), 0, CastDefinition::most_considerations)) {
            offer.considerations.push_back({factor.key, read_percentage(factor)});
        }
        offer.script = read_script(fields.require("script"));
        offer.is_firm = fields.flag("firm");
        offer.repairs = fields.flag("repairs");
        return offer;
    }

private:
    std::uint32_t post_of(const Node& entry, const Fields& fields) {
        if (fields.find("slots") == nullptr && fields.find("queue") == nullptr) return 0;
        std::vector<minds::Post>& posts = draft_.cast.kinds[kind_].posts;
        if (posts.size() == CastDefinition::most_posts) {
            log_.stop(
                entry.key_position,
                fmt::format("at most {} offers of one object may have slots of their own", posts.size() - 1));
        }
        posts.push_back(read_post(fields));
        return static_cast<std::uint32_t>(posts.size() - 1);
    }

    Expression read_percentage(const Node& factor) {
        using Operation = Expression::Operation;
        if (factor.kind == Node::Kind::fraction) {
            log_.report(factor.position,
                        "a consideration is a whole number from 0 to 100, as in 50 for a half");
            return Expression{};
        }
        Expression percent = draft_.expression(&factor, kind_);
        const Operation last = percent.code().back().operation;
        if (factor.kind == Node::Kind::boolean ||
            (last >= Operation::logical_not && last <= Operation::greater_or_equal)) {
            log_.report(factor.position,
                        "this is true or false, so it would count as 1 % or 0 %; multiply it by 100, or make "
                        "it the offer's 'if'");
        }
        return percent;
    }

    std::vector<minds::NeedAmount> read_advert(const Node* table) {
        std::vector<minds::NeedAmount> changes =
            draft_.amounts(table, {-minds::worst_level, minds::worst_level});
        if (table != nullptr && table->kind == Node::Kind::table &&
            std::ranges::none_of(changes, [](minds::NeedAmount change) { return change.amount < 0; })) {
            log_.report(table->position,
                        "this relieves no need, so nobody would choose it; a need falls as it is met, as in "
                        "{ hunger = -40 }");
        }
        return changes;
    }

    std::vector<Step> read_script(const Node* list) {
        std::vector<Step> script;
        if (!is_a(Node::Kind::array, list, log_)) return script;
        if (list->children.empty() || list->children.size() > CastDefinition::most_entries) {
            log_.report(list->position,
                        fmt::format("a script has from 1 to {} steps", CastDefinition::most_entries));
            return script;
        }
        for (const Node& entry : list->children) script.push_back(read_step(entry));
        return script;
    }

    Step read_step(const Node& entry) {
        const Fields fields = draft_.fields_of(
            &entry, "a step", {"wait", "go", "take", "put", "do", "count", "play", "change", "set", "if"});
        Step step;
        read_verb(fields, step);
        step.condition = draft_.expression(fields.find("if"), kind_);
        step.animation = read_animation(fields.find("play"));
        step.changes = draft_.amounts(fields.find("change"),
                                      {-CastDefinition::largest_change, CastDefinition::largest_change});
        for (const Node& target : entries_of(Node::Kind::table, fields.find("set"), log_)) {
            read_assignments(target, step);
        }
        return step;
    }

    void read_verb(const Fields& fields, Step& step) {
        constexpr std::array<std::string_view, 5> verbs{"wait", "go", "take", "put", "do"};
        const Node* given = nullptr;
        for (std::size_t index = 0; index < verbs.size(); ++index) {
            if (given != nullptr) {
                fields.forbid(verbs[index], "needs a step of its own, apart from " + quote(given->key));
            } else if (const Node* const found = fields.find(verbs[index])) {
                given = found;
                step.verb = static_cast<Step::Verb>(index);
            }
        }
        if (step.verb == Step::Verb::wait) {
            step.amount = fields.number("wait", 0, {0, CastDefinition::longest_span});
        } else if (is_a(Node::Kind::text, given, log_)) {
            const bool is_back =
                step.verb == Step::Verb::go && given->text == "object" && !draft_.setting.has_name("object");
            const bool is_to_a_kind = step.verb == Step::Verb::go && !draft_.setting.has_name(given->text) &&
                                      given->text.size() > 1 &&
                                      find_by_name(draft_.cast.kinds, draft_.prefix + given->text);
            if (is_to_a_kind) {
                log_.report(given->position,
                            R"(an object is not a place; go to its label, or to "object" for this one)");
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
        if (const AnimationId known = find_by_name(all, node->text)) return known;
        if (all.size() == CastDefinition::most_entries) {
            log_.stop(node->position, fmt::format("there may be at most {} animations", all.size()));
        }
        return all.add({node->text});
    }

    /// TOML makes a table of `object.stock = 1`, and a plain key of `"object.stock" = 1`.
    void read_assignments(const Node& entry, Step& step) {
        constexpr std::string_view own = "object.";
        if (entry.key == "object" && entry.kind == Node::Kind::table) {
            for (const Node& member : entry.children) read_own_assignment(member.key, member, step);
        } else if (entry.key.starts_with(own)) {
            read_own_assignment(std::string_view(entry.key).substr(own.size()), entry, step);
        } else if (entry.key == "self" && entry.kind == Node::Kind::table) {
            log_.report(entry.key_position,
                        "'set' is for vars; a need takes 'change', as in change = { hunger = -40 }");
        } else {
            step.set.push_back({draft_.setting.var(entry), draft_.expression(&entry, kind_)});
        }
    }

    void read_own_assignment(std::string_view member, const Node& entry, Step& step) {
        const auto target = draft_.resolve({.name = {"object"}, .member = {member}, .argument = {}}, kind_);
        if (target && (is(*target, minds::TermKind::object_var) || is(*target, minds::TermKind::broken))) {
            step.set.push_back({*target, draft_.expression(&entry, kind_)});
        } else {
            log_.report(entry.key_position,
                        target ? quote(member) + " cannot be set" : target.error().message);
        }
    }

    CastDraft& draft_;
    ErrorLog& log_;
    KindId kind_;
};

}  // namespace

void read_objects(CastDraft& draft, const Node* table) {
    CastDefinition& cast = draft.cast;
    for (const Node& entry : draft.named_entries(table, cast.kinds.size())) {
        const Fields fields = draft.fields_of(&entry, "the object " + quote(entry.key),
                                              {"at", "slots", "queue", "vars", "offers"});
        const std::string name = draft.prefix + entry.key;
        const KindId kind = cast.kinds.add({name, {read_post(fields)}});
        for (const Node& var : draft.named_entries(fields.find("vars"), cast.object_vars.size())) {
            const auto [key, start, min, max] = read_var(
                var, draft.fields_of(&var, "the var " + quote(var.key), {"start", "min", "max"}), draft.log);
            cast.object_vars.add({fmt::format("{}.{}", name, key), start, min, max, kind});
        }
        for (const Node& offer : draft.named_entries(fields.find("offers"), cast.offers.size())) {
            cast.offers.add(OfferReader(draft, kind).read(offer));
        }
        draft.setting.add_objects(kind, name, fields.find("at"));
    }
}

}  // namespace steelyard::content
