// The digests by which a save knows its events again after a patch.

#include <algorithm>
#include <map>

#include "base/checksum.hpp"
#include "base/mix.hpp"
#include "story/patches.hpp"

namespace steelyard::story {
namespace {

/// In an outline's text, it tells a blank from a role.
constexpr char blank_sign = '{';

/// Saves hold what these come to, so neither they nor what is fed to them may change.
struct Digest {
    std::uint64_t bits = 0;

    void add(std::int64_t number) { bits = mix(bits + static_cast<std::uint64_t>(number) + 1); }
    void add(std::string_view text) { bits = mix(bits + checksum(text)); }
    void add(Digest other) { bits = mix(bits + other.bits); }
};

class Outliner {
public:
    Outliner(const StoryDefinition& story, const NameOfTerm& name_of)
        : story_(story), name_of_(name_of), digests_(story.events.size()) {}

    std::vector<Outline> outlines() {
        std::map<std::string_view, StoryEventId> ids;
        for (const StoryEventId id : story_.events.ids()) {
            ids.emplace(story_.events[id].name, id);
            digest(story_.events[id], digests_[id]);
        }
        for (const StoryEvent& event : story_.events) {
            for (const FollowUp& next : event.follow_ups) add_delay(digests_[next.event].delay, next);
        }
        std::vector<Outline> all(story_.events.size());
        // From the last, since what is written within an event comes after it.
        for (std::size_t index = all.size(); index-- > 0;) {
            const StoryEvent& event = story_.events[StoryEventId{index}];
            Digests& own = digests_[StoryEventId{index}];
            own.rules.add(own.delay);
            const Digest gist = event.text.pieces.empty() ? own.targets : own.words;
            own.words.add(own.inner_words);
            Digest whole = own.words;
            whole.add(own.rules);
            all[index] = {
                std::to_string(gist.bits), std::to_string(own.rules.bits), std::to_string(whole.bits), {}};
            for (const Role& role : event.roles) all[index].roles.push_back(role.name);
            if (event.prompts()) all[index].blanks = blanks_of(event);
            if (const auto outer = ids.find(split_name(event.name).first); outer != ids.end()) {
                digests_[outer->second].targets.add(gist);
                digests_[outer->second].inner_words.add(own.words);
                digests_[outer->second].rules.add(own.rules);
            }
        }
        return all;
    }

private:
    struct Digests {
        Digest words;
        Digest inner_words;
        Digest targets;
        Digest rules;
        Digest delay;
    };

    static void add_delay(Digest& digest, const FollowUp& next) {
        digest.add(next.soonest);
        digest.add(next.latest);
    }

    /// With `roles`, those that it reads count by their names. Otherwise they count by their places.
    void add(Digest& digest, Term term, std::span<const Role> roles = {}) const {
        digest.add(roles.empty() ? term.kind : without_roles(term).kind);
        RoleSet read = roles_read_by(term);
        for (const std::uint32_t role : {first_role(term), second_role(term)}) {
            if (role < roles.size() && (read & only_role(role)) != 0) digest.add(roles[role].name);
            read &= ~only_role(role);
        }
        digest.add(name_of_(term));
    }

    void add(Digest& digest, const Expression& expression, std::span<const Role> roles = {}) const {
        for (const auto& [operation, term, constant] : expression.code()) {
            digest.add(static_cast<std::int64_t>(operation));
            operation == Expression::Operation::term ? add(digest, term, roles) : digest.add(constant);
        }
    }

    [[nodiscard]] std::vector<std::string> blanks_of(const StoryEvent& event) const {
        std::vector<std::string> blanks;
        for (const Text::Piece& piece : event.text.pieces) {
            if (!piece.value) continue;
            Digest digest;
            add(digest, *piece.value, event.roles);
            blanks.push_back(blank_sign + std::to_string(digest.bits));
        }
        return blanks;
    }

    /// One that is written within the event counts through its own digests, since its name is only a place.
    void add_sequel(const StoryEvent& event, const FollowUp& next, Digests& digests) const {
        const std::string& name = story_.events[next.event].name;
        if (split_name(name).first == event.name) return;
        digests.targets.add(name);
        digests.rules.add(name);
        add_delay(digests.rules, next);
    }

    /// A patch that reorders roles keeps the gist, and one that renames them keeps the rules.
    void digest(const StoryEvent& event, Digests& digests) const {
        for (const auto& [words, role, value] : event.text.pieces) {
            digests.words.add(words);
            if (role && *role < event.roles.size()) digests.words.add(event.roles[*role].name);
            if (value) add(digests.words, *value, event.roles);
        }
        for (const Effect& effect : event.effects) {
            add(digests.targets, effect.target, event.roles);
            add(digests.rules, effect.target);
            add(digests.rules, effect.value);
            digests.rules.add(effect.adds() ? 1 : 0);
        }
        for (const minds::WorldEffect& effect : event.world_effects) {
            digests.targets.add(static_cast<std::int64_t>(effect.kind));
            digests.rules.add(static_cast<std::int64_t>(effect.kind));
            add(digests.rules, effect.count);
        }
        for (const Test& test : event.tests) add(digests.rules, test.expression);
        for (const Role& role : event.roles) {
            if (role.pattern) add(digests.rules, make_term(TermKind::made_from, role.pattern.index()));
            if (role.best) add(digests.rules, *role.best);
            digests.rules.add(role.may_be_gone ? 1 : 0);
        }
        add(digests.rules, event.weight);
        for (const std::int64_t number :
             {event.chance, event.cooldown, event.within, std::int64_t{event.given},
              std::int64_t{event.is_once ? 1 : 0}, static_cast<std::int64_t>(event.pick)}) {
            digests.rules.add(number);
        }
        for (const FollowUp& next : event.follow_ups) add_sequel(event, next, digests);
        if (event.instead) add_sequel(event, *event.instead, digests);
        if (event.otherwise) add_sequel(event, *event.otherwise, digests);
    }

    const StoryDefinition& story_;
    const NameOfTerm& name_of_;
    Table<StoryEventId, Digests> digests_;
};

}  // namespace

std::string Outline::text() const {
    std::string joined = gist + ' ' + rules + ' ' + whole;
    for (const std::string& role : roles) joined += ' ' + role;
    for (const std::string& blank : blanks) joined += ' ' + blank;
    return joined;
}

Outline Outline::from_text(std::string_view text) {
    const auto next_word = [&] {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        return std::string(word);
    };
    Outline outline{next_word(), next_word(), next_word(), {}};
    while (!text.empty() && !text.starts_with(blank_sign) && outline.roles.size() < most_roles) {
        outline.roles.push_back(next_word());
    }
    while (text.starts_with(blank_sign)) outline.blanks.push_back(next_word());
    return outline;
}

std::vector<Outline> outlines_of(const StoryDefinition& story, const NameOfTerm& name_of) {
    return Outliner(story, name_of).outlines();
}

std::pair<std::string_view, std::string_view> split_name(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos) return {{}, name};
    return {name.substr(0, dot), name.substr(dot + 1)};
}

}  // namespace steelyard::story
