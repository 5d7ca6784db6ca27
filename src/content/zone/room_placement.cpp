#include <stdexcept>
#include <utility>

#include "content/zone/joiner.hpp"

namespace steelyard::content {
namespace {

using Code = std::vector<Expression::Instruction>;

Expression expression_of(Code code) {
    std::optional<Expression> expression = Expression::from_code(std::move(code));
    if (!expression) throw std::logic_error("an expression of a zone nests too deeply");
    return std::move(*expression);
}

Term moved(Term term, const RoomPlacement& to) {
    const TermKind kind = kind_of(term);
    const auto thing = [&] { return to.things[ThingId{term.first}].index(); };
    switch (kind) {
        case TermKind::scale:
        case TermKind::reading: return make_term(kind, to.scale(ScaleId{term.first}).index());
        case TermKind::signal: return make_term(kind, to.signal(SignalId{term.first}).index());
        case TermKind::var: return make_term(kind, to.var(VarId{term.first}).index());
        case TermKind::pan_weight: return make_term(kind, to.pan(PanId{term.first}).index());
        case TermKind::site_has: return make_term(kind, thing(), to.site(SiteId{term.second}).index());
        case TermKind::thing_count:
        case TermKind::thing_weight:
        case TermKind::player_has: return make_term(kind, thing());
        case TermKind::player_at:
        case TermKind::pit_filled: return make_term(kind, to.site(SiteId{term.first}).index());
        case TermKind::player_load:
        case TermKind::player_speed: break;
    }
    return make_term(kind);
}

}  // namespace

Expression combined(const Expression& left, Expression::Operation operation, const Expression& right) {
    Code code(left.code().begin(), left.code().end());
    code.insert(code.end(), right.code().begin(), right.code().end());
    code.push_back({operation});
    return expression_of(std::move(code));
}

Expression RoomPlacement::operator()(const Expression& expression) const {
    Code code(expression.code().begin(), expression.code().end());
    for (Expression::Instruction& step : code) {
        if (step.operation == Expression::Operation::term) step.term = moved(step.term, *this);
    }
    return expression_of(std::move(code));
}

Condition RoomPlacement::operator()(const Condition& condition) const {
    return {name + ": " + condition.text, (*this)(condition.expression)};
}

Expression RoomPlacement::while_inside(const Expression& expression) const {
    return combined(expression, Expression::Operation::logical_and,
                    Expression{make_term(TermKind::player_at, whole.index())});
}

}  // namespace steelyard::content
