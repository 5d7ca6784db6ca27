#include "rules/effect.hpp"

#include "base/names.hpp"

namespace steelyard {
namespace {

void describe_members(Effect& effect, MemberVisitor& v) {
    switch (effect.kind) {
        case Effect::Kind::weigh: v.id_or_none(effect.scale); break;
        case Effect::Kind::go: v.id_or_none(effect.place); break;
        case Effect::Kind::set:
        case Effect::Kind::add: {
            std::uint32_t var = effect.target.first + 1;
            v.reference(var, "var", true);
            if (var != effect.target.first + 1) effect.target.first = var - 1;
            v.expression(effect.value);
            break;
        }
        case Effect::Kind::spend:
            v.id(effect.thing);
            v.number(effect.count, {0, Effect::max_count});
            break;
        case Effect::Kind::destroy: v.id_or_none(effect.thing); break;
        case Effect::Kind::spawn:
            v.id(effect.thing);
            v.id_or_none(effect.place);
            v.added("spawn.count", Mechanic::spawning, effect.count > 1,
                    [&](MemberVisitor& later) { later.number(effect.count, {0, Effect::max_count}); });
            break;
    }
}

}  // namespace

void describe_effects(std::vector<Effect>& effects, Effect::Kind kind, MemberVisitor& v) {
    const auto known = std::ranges::equal_range(effects, kind, {}, &Effect::kind);
    const std::size_t size = known.size();
    v.require(are_distinct(known, [](const Effect& one) { return std::pair{one.target.first, one.thing}; }),
              "has the same effect twice");
    // There is at most one of these two kinds, and a null id stands for none.
    const bool is_single = kind == Effect::Kind::weigh || kind == Effect::Kind::go;
    const std::size_t stored = is_single ? 1 : v.length(size, SIZE_MAX);
    for (Effect& effect : known) describe_members(effect, v);

    std::vector<Effect> decoded;
    for (std::size_t at = size; at < stored && !v.has_failed(); ++at) {
        Effect effect{kind, make_term(TermKind::var)};
        describe_members(effect, v);
        if (!is_single || effect.scale || effect.place) decoded.push_back(std::move(effect));
    }
    if (!decoded.empty()) effects.insert(known.end(), decoded.begin(), decoded.end());
}

}  // namespace steelyard
